//! Turns TOML values into formulas: numbers, strings, arrays and cases.

use std::ops::Range;

use toml::de::DeValue;

use super::declarations::{Define, Named};
use super::reader::{Fields, Item, Reader};
use super::{keys, suspicious, typos};
use crate::fault::{Fault, Result, Span};
use crate::formula::{self, Form, Formula, Name, Syntax, Value};
use crate::number::Rational;

/// A formula that is the end of an input, from `start` on, as after `--set NAME=`.
pub fn read_formula(text: &str, file: u32, start: usize, warnings: &mut Vec<Fault>) -> Result<Formula> {
    let locate = |range: Range<usize>| Span::new(file, start + range.start..start + range.end);
    let syntax = formula::parse(&text[start..], &locate)?;
    warnings.extend(suspicious::in_formula(&text[start..]).map(|warning| warning.at(syntax.span)));
    Ok(Formula { syntax, text: text[start..].trim().into() })
}

/// Where the strings of an array are labels, and where they are formulas.
#[derive(Clone, Copy, PartialEq)]
pub enum Strings {
    Formulas,
    Labels,
}

/// For each byte of a string's content, and for its end, the offset in the string as typed.
fn offsets(typed: &str, content: &str) -> Vec<usize> {
    let quotes = if typed.len() >= 6 && (typed.starts_with("\"\"\"") || typed.starts_with("'''")) { 3 } else { 1 };
    let mut at = quotes + usize::from(quotes == 3 && typed[3..].starts_with('\n'));
    let escapes = typed.starts_with('"');
    let rest = |at: usize| typed.get(at..).unwrap_or("");
    let mut offsets = Vec::with_capacity(content.len() + 1);
    for letter in content.chars() {
        while escapes && rest(at).starts_with("\\\n") {
            at = typed.len() - rest(at + 1).trim_start().len();
        }
        offsets.extend(std::iter::repeat_n(at.min(typed.len()), letter.len_utf8()));
        at += match rest(at).as_bytes() {
            [b'\\', b'U', ..] if escapes => 10,
            [b'\\', b'u', ..] if escapes => 6,
            [b'\\', b'x', ..] if escapes => 4,
            [b'\\', ..] if escapes => 2,
            _ => letter.len_utf8(),
        };
    }
    offsets.push(at.min(typed.len()));
    offsets
}

pub fn is_cases(item: &Item) -> bool {
    item.get_ref().as_array().is_some_and(|items| items.iter().any(|item| item.get_ref().is_table()))
}

pub fn read_field(reader: &mut Reader, fields: &Fields, key: &str) -> Option<Formula> {
    read_value(reader, fields.get(key)?, Strings::Formulas)
}

pub fn read_value(reader: &mut Reader, item: &Item, strings: Strings) -> Option<Formula> {
    let span = reader.span(item);
    let typed = reader.typed(item);
    let literal = |value: Value| Some(Formula { syntax: Syntax::new(Form::Literal(value), span), text: typed.into() });
    match item.get_ref() {
        DeValue::String(text) => read_string(reader, text, item),
        DeValue::Boolean(truth) => literal(Value::Truth(*truth)),
        DeValue::Integer(integer) if integer.radix() != 10 => {
            match i64::from_str_radix(integer.as_str(), integer.radix()) {
                Ok(whole) => literal(Value::whole(whole)),
                Err(_) => {
                    reader.refuse(span, "this number is too large in this notation", "write it in decimal digits")
                }
            }
        }
        DeValue::Float(_) if typed.contains('n') => {
            reader.refuse(span, format!("`{typed}` is not a number that a game can use"), "write a number such as 0.5")
        }
        DeValue::Integer(_) | DeValue::Float(_) => literal(Value::Number(read_number(reader, typed, span)?)),
        DeValue::Datetime(_) => {
            let cure = match typed.split_once(':').filter(|_| typed.len() == 5) {
                Some((gain, stake)) => {
                    format!("for odds, give the net gain: {}", reader.corrected(span, &typos::odds(gain, stake).text))
                }
                None => "write a number, or put a formula in quotes".into(),
            };
            reader.refuse(span, format!("TOML reads `{typed}` as a time or a date"), cure)
        }
        DeValue::Array(items) if is_cases(item) => read_cases(reader, items, span, strings),
        DeValue::Array(items) => read_array(reader, items, span, strings),
        DeValue::Table(_) => reader.refuse(
            span,
            "a value is needed here, but this is a table",
            "put cases in square brackets, [{ when = \"...\", then = 1 }]; a point in a key also makes a table",
        ),
    }
}

fn read_number(reader: &mut Reader, typed: &str, span: Span) -> Option<Rational> {
    reader.faults.extend(suspicious::thousands(typed).map(|warning| warning.at(span)));
    reader.keep(formula::number(&typed.replace('_', "")).map_err(|fault| fault.at(span)))
}

fn read_string(reader: &mut Reader, text: &str, item: &Item) -> Option<Formula> {
    let offsets = offsets(reader.typed(item), text);
    let start = item.span().start;
    let file = reader.file;
    let locate = |range: Range<usize>| Span::new(file, start + offsets[range.start]..start + offsets[range.end]);
    let syntax = reader.keep(formula::parse(text, &locate))?;
    reader.faults.extend(suspicious::in_formula(text).map(|warning| warning.at(syntax.span)));
    let mut locals = Vec::new();
    syntax.walk(&mut |part| match &part.form {
        Form::Each(_, clauses) => locals.extend(clauses.iter().map(|clause| (&clause.name.text, part.span))),
        Form::Name(text) if locals.iter().any(|(local, scope)| *local == text && part.span.end <= scope.end) => {}
        Form::Index(_) => reader.indexed.extend(part.indexed_by_label()),
        Form::Call(name, _) => _ = reader.calls.insert(name.text.clone()),
        Form::Name(text) | Form::Label(text) => reader.mentions.push(Name { text: text.clone(), span: part.span }),
        _ => {}
    });
    Some(Formula { syntax, text: text.split_whitespace().collect::<Vec<_>>().join(" ") })
}

fn read_array(reader: &mut Reader, items: &[Item], span: Span, strings: Strings) -> Option<Formula> {
    let is_number = |item: &Item| item.get_ref().is_integer() || item.get_ref().is_float();
    let text = reader.text;
    let gaps = items.windows(2).filter(|pair| pair.iter().all(is_number));
    let gaps = gaps.filter_map(|pair| text.get(pair[0].span().end..pair[1].span().start));
    reader.faults.extend(suspicious::commas(gaps).map(|warning| warning.at(span)));
    let mut labels = Vec::new();
    let mut part = |item: &Item| match item.get_ref() {
        DeValue::String(label) if strings == Strings::Labels => {
            labels.push(Name { text: label.to_string(), span: reader.span(item) });
            let text = if formula::is_name(label) { label.to_string() } else { format!("'{label}'") };
            Some(Formula { syntax: Syntax::new(Form::Label(label.to_string()), reader.span(item)), text })
        }
        _ => read_value(reader, item, strings),
    };
    let parts: Vec<Option<Formula>> = items.iter().map(&mut part).collect();
    reader.labels.push(labels);
    let (syntax, texts): (Vec<_>, Vec<_>) =
        parts.into_iter().map(|part| part.map(|part| (part.syntax, part.text))).collect::<Option<_>>()?;
    Some(Formula { syntax: Syntax::new(Form::List(syntax), span), text: format!("[{}]", texts.join(", ")) })
}

/// Each case's condition, and its `then` as yet unread.
pub fn read_case_list<'a, 'i>(
    reader: &mut Reader,
    items: &'a [Item<'i>],
) -> Option<Vec<(Option<Formula>, &'a Item<'i>)>> {
    let mut open = true;
    let case = |item: &'a Item<'i>| {
        let fields = reader.fields(item, "{ when = \"x > 0\", then = 1 }", keys::CASE)?;
        if !std::mem::replace(&mut open, fields.get("when").is_some()) {
            let warning = Fault::warning("this case is never tried, because the one before it always holds");
            reader.faults.push(warning.at(fields.span).cure("put the case without `when` last"));
        }
        let then = fields.get("then").or_else(|| reader.missing(&fields, "this case has no `then`", "add then = ..."));
        Some((read_field(reader, &fields, "when"), then?))
    };
    items.iter().map(case).collect::<Vec<_>>().into_iter().collect()
}

fn read_cases(reader: &mut Reader, items: &[Item], span: Span, strings: Strings) -> Option<Formula> {
    let cases = read_case_list(reader, items)?;
    let cases: Vec<_> =
        cases.into_iter().map(|(when, then)| Some((when, read_value(reader, then, strings)?))).collect();
    let mut syntax = Vec::new();
    let mut texts = Vec::new();
    for case in cases {
        let (when, then) = case?;
        texts.push(match &when {
            Some(when) => format!("if {} then {}", when.text, then.text),
            None => then.text,
        });
        syntax.push((when.map(|when| when.syntax), then.syntax));
    }
    Some(Formula { syntax: Syntax::new(Form::Cases(syntax), span), text: texts.join("; otherwise ") })
}

/// The formulas of a table such as `[parameters]`.
pub fn read_named(reader: &mut Reader, item: Option<&Item>, example: &str) -> Vec<Named> {
    let entries = reader.entries(item, example);
    entries
        .into_iter()
        .filter_map(|(name, item)| Some(Named { formula: read_entry(reader, &name, item)?, name }))
        .collect()
}

fn read_entry(reader: &mut Reader, name: &Name, item: &Item) -> Option<Formula> {
    if item.get_ref().is_table() && name.text.parse::<i64>().is_ok() {
        let key = reader.line(name.span).split('=').next().unwrap_or("").trim();
        let cause = format!("`{key}` cannot be a key: TOML reads its point as a table inside a table");
        return reader.refuse(name.span, cause, "keys are whole numbers or labels; count in cents, or use cases");
    }
    let before = reader.faults.len();
    let formula = read_value(reader, item, Strings::Formulas);
    if formula.is_none() && ["name", "rules", "source", "unit"].contains(&name.text.as_str()) {
        reader.faults.truncate(before);
        reader.faults.push(keys::misplaced(name));
    }
    formula
}

pub fn read_defines(reader: &mut Reader, item: Option<&Item>) -> Vec<Define> {
    let named = read_named(reader, item, "[define] with gap = \"high - low\"");
    named.into_iter().filter_map(|Named { name, formula }| read_define(reader, name, formula)).collect()
}

fn read_define(reader: &mut Reader, key: Name, body: Formula) -> Option<Define> {
    let name = |text: &str| Name { text: text.trim().into(), span: key.span };
    let Some((head, rest)) = key.text.split_once('(') else {
        return Some(Define { name: key, arguments: Vec::new(), body });
    };
    let list = rest.trim_end().strip_suffix(')');
    let arguments: Vec<Name> = list.iter().flat_map(|list| list.split_terminator(',')).map(name).collect();
    let sound = |(index, argument): (usize, &Name)| {
        formula::is_name(&argument.text)
            && !formula::KEYWORDS.contains(&argument.text.as_str())
            && arguments[..index].iter().all(|earlier| earlier.text != argument.text)
    };
    if list.is_none() || !arguments.iter().enumerate().all(sound) {
        return reader.refuse(
            key.span,
            "a function's arguments must be different names",
            "write it like \"best(h, a)\"",
        );
    }
    let within = body.syntax.span.start..body.syntax.span.end;
    let is_argument = |it: &Name| within.contains(&it.span.start) && arguments.iter().any(|own| own.text == it.text);
    reader.mentions.retain(|mention| !is_argument(mention));
    Some(Define { name: name(head), arguments, body })
}
