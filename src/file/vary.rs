//! Reads `[vary]`: for some parameters, the other values that are plausible.

use toml::de::DeValue;

use super::declarations::Named;
use super::reader::{Fields, Item, Reader};
use super::values::{Strings, is_cases, read_value};
use crate::fault::Fault;
use crate::formula::{Form, Formula, Syntax, Value};
use crate::limits;
use crate::number::Rational;

const CURE: &str = "list the values, as in max_stake = [1, 2, 10]";

/// One entry for each value.
pub fn read_vary(reader: &mut Reader, top: &Fields, parameters: &[Named]) -> Vec<Named> {
    let mut settings = Vec::new();
    for (name, item) in reader.entries(top.get("vary"), "[vary] with max_stake = [1, 2, 10]") {
        let names = parameters.iter().map(|parameter| parameter.name.text.as_str());
        if !names.clone().any(|known| known == name.text) {
            let fault = Fault::input(format!("there is no parameter called `{}`", name.text)).at(name.span);
            let has_none = parameters.is_empty();
            let cure = "declare it under [parameters], and use its name in the formulas";
            reader.faults.push(if has_none { fault.cure(cure) } else { fault.suggest(&name.text, names) });
            continue;
        }
        let values = read_values(reader, item).unwrap_or_default();
        settings.extend(values.into_iter().map(|formula| Named { name: name.clone(), formula }));
        if settings.len() > limits::VARIED_VALUES {
            let cause = format!("[vary] takes at most {} values in all", limits::VARIED_VALUES);
            reader.faults.push(Fault::limit(cause).at(name.span).cure("use fewer; `sweep` takes more"));
            break;
        }
    }
    settings
}

fn read_values(reader: &mut Reader, item: &Item) -> Option<Vec<Formula>> {
    match item.get_ref() {
        DeValue::Array(items) if items.is_empty() || is_cases(item) => {
            reader.refuse(reader.span(item), "this gives no values to try", CURE)
        }
        DeValue::Array(items) => items.iter().map(|item| read_value(reader, item, Strings::Formulas)).collect(),
        _ => {
            let formula = read_value(reader, item, Strings::Formulas)?;
            match formula.syntax.form.is_range() {
                true => whole_numbers(&formula.syntax).or_else(|| {
                    reader.refuse(formula.syntax.span, "this range must go up between whole numbers", CURE)
                }),
                false => Some(vec![formula]),
            }
        }
    }
}

/// Each number of a range such as `2..12`, but no more than it takes to pass the limit.
fn whole_numbers(range: &Syntax) -> Option<Vec<Formula>> {
    let Form::Arithmetic(_, ends) = &range.form else { return None };
    let whole = |end: &Syntax| match end.form {
        Form::Literal(Value::Number(Rational::Whole(number))) => Some(number),
        _ => None,
    };
    let numbers = Some(whole(&ends[0])?..=whole(&ends[1])?).filter(|numbers| !numbers.is_empty())?;
    let formula = |number: i64| Formula {
        syntax: Syntax::new(Form::Literal(Value::whole(number)), range.span),
        text: number.to_string(),
    };
    Some(numbers.take(limits::VARIED_VALUES + 1).map(formula).collect())
}
