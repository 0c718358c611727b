//! Parses TOML, and explains the slips that people make in it, with the corrected line.

use std::ops::Range;

use toml::de::{DeTable, Error};

use super::complaint::Complaint;
use crate::fault::{Fault, Span};

pub fn parse(text: &str, file: u32) -> Result<DeTable<'_>, Vec<Fault>> {
    let (table, errors) = DeTable::parse_recoverable(text);
    let first = errors.iter().filter(|error| !is_foreign_key(text, error)).min_by_key(|error| place(error).start);
    // Errors after the first mostly follow from it, unless they are slips in their own right.
    let Some(first) = first else { return Ok(table.into_inner()) };
    let mut faults = vec![match slip(text, file, first) {
        Some(slip) => slip.fault,
        None => invalid(file, first),
    }];
    for error in errors.iter().take(200).filter(|error| line(text, error).start > line(text, first).start) {
        if let Some(Slip { fault, may_be_prose: false }) = slip(text, file, error)
            && !faults.iter().any(|known| known.0.cure == fault.0.cure)
        {
            faults.push(fault);
        }
    }
    Err(faults)
}

fn place(error: &Error) -> Range<usize> {
    error.span().unwrap_or(0..0)
}

fn line(text: &str, error: &Error) -> Range<usize> {
    let at = text.floor_char_boundary(place(error).start);
    text[..at].rfind('\n').map_or(0, |end| end + 1)..text[at..].find('\n').map_or(text.len(), |length| at + length)
}

/// TOML wants quotes around a key such as `größe`, but there is no doubt what it means without them.
fn is_foreign_key(text: &str, error: &Error) -> bool {
    let Range { start, end } = place(error);
    let letters = &text[text.floor_char_boundary(start)..text.ceil_char_boundary(end)];
    Complaint::of(error) == Some(Complaint::KeyNeedsQuotes)
        && !letters.is_empty()
        && letters.chars().all(unicode_ident::is_xid_continue)
}

/// A mistake that people are known to make.
struct Slip {
    fault: Fault,
    /// After an unclosed quote, any line of a long text looks like this slip.
    may_be_prose: bool,
}

fn slip(text: &str, file: u32, error: &Error) -> Option<Slip> {
    let span = Span::new(file, place(error));
    let typed = &text[line(text, error)];
    let complaint = Complaint::of(error);
    if complaint == Some(Complaint::NestedTooDeeply) {
        let fault = Fault::limit("arrays or tables are nested too deeply").cure("remove brackets");
        return Some(Slip { fault: fault.at(span), may_be_prose: false });
    }
    if typed.trim_start().starts_with("```") || typed.trim_start().starts_with("~~~") {
        let fault = Fault::input("this line is a code fence, copied along from a chat or a web page")
            .cure("delete it, and the one at the other end of the file");
        return Some(Slip { fault: fault.at(span), may_be_prose: false });
    }
    let Correction { cause, text, may_be_prose } = correction(typed, complaint)?;
    Some(Slip { fault: Fault::input(cause).at(span).cure(format!("write: {}", text.trim())), may_be_prose })
}

/// For an error that is no known slip, the parser's own words.
fn invalid(file: u32, error: &Error) -> Fault {
    let cure = if Complaint::of(error) == Some(Complaint::DuplicateKey) {
        "give each key and section once; only [[step]] is repeated"
    } else {
        "write each line as key = value, put text in \"straight quotes\" and a label inside it in \
         'single' ones, and close every quote and bracket"
    };
    Fault::input(format!("this is not valid TOML: {}", error.message())).at(Span::new(file, place(error))).cure(cure)
}

/// What is wrong with a line or a value, and its text as it should be.
pub struct Correction {
    cause: String,
    pub text: String,
    may_be_prose: bool,
}

impl Correction {
    fn new(cause: impl Into<String>, text: impl Into<String>) -> Correction {
        Correction { cause: cause.into(), text: text.into(), may_be_prose: false }
    }
}

fn correction(typed: &str, complaint: Option<Complaint>) -> Option<Correction> {
    let bare: String = pieces(typed).iter().filter(|(_, quoted)| !quoted).map(|(piece, _)| *piece).collect();
    let curly_close = typed.matches('"').count() % 2 == 1 && typed.contains(['“', '”']);
    if bare.contains(['“', '”', '„', '‘', '’']) || curly_close {
        let straight = typed.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'");
        return Some(Correction::new("these are curly quotes, as a word processor makes them", straight));
    }
    let special = |c: char| !c.is_ascii() && (c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}'));
    if bare.contains(special) {
        return Some(Correction::new(
            "this line holds a no-break space or another special space",
            typed.replace(special, " "),
        ));
    }
    if bare.trim() == "[step]" {
        return Some(Correction::new("each step opens with double brackets", "[[step]]"));
    }
    if complaint == Some(Complaint::DuplicateKey) {
        return None;
    }
    let (key, value) = typed.split_once('=').filter(|(key, _)| !key.contains(['[', '{'])).unwrap_or(("", typed));
    let whole = value.split('#').next().unwrap_or(value).trim();
    if let Some(inner) = whole.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|it| it.contains('"')) {
        return Some(Correction::new(
            "a label inside a formula takes single quotes, or none",
            format!("{key}= \"{}\"", inner.replace('"', "'")),
        ));
    }
    if bare.contains(char::is_alphabetic) && typed.contains("\"\"") {
        return None;
    }
    if !key.is_empty() && !whole.is_empty() && !whole.starts_with(['[', '{', '"', '\'']) {
        let correction = mended(whole)?;
        return Some(Correction { text: format!("{key}= {}", correction.text), ..correction });
    }
    if key.is_empty() && whole.starts_with('[') && !whole.contains(',') {
        return None;
    }
    let correction = mended_items(value)?;
    let text = match key.trim() {
        "" => return Some(correction),
        // Under these keys a quoted item would be a label, so the whole list becomes one formula.
        "faces" | "from" if whole.contains(['/', '%']) && !whole.contains('"') => format!("{key}= \"{whole}\""),
        _ => format!("{key}={}", correction.text),
    };
    Some(Correction { text, ..correction })
}

/// A line up to its comment, cut into quoted and unquoted pieces.
fn pieces(mut rest: &str) -> Vec<(&str, bool)> {
    let mut pieces = Vec::new();
    loop {
        let (bare, tail) = rest.split_at(rest.find(['"', '\'', '#']).unwrap_or(rest.len()));
        pieces.push((bare, false));
        let Some(quote) = tail.chars().next().filter(|first| *first != '#') else { return pieces };
        let (quoted, tail) = tail.split_at(tail[1..].find(quote).map_or(tail.len(), |length| length + 2));
        pieces.push((quoted, true));
        rest = tail;
    }
}

/// Mends every unquoted item of an array or inline table.
fn mended_items(value: &str) -> Option<Correction> {
    let mut first = None;
    let mut corrected = String::new();
    for (piece, quoted) in pieces(value) {
        for item in piece.split_inclusive(|c| !quoted && ",[]{}=".contains(c)) {
            let word = item.trim_end_matches([',', '[', ']', '{', '}']).trim();
            match mended(word).filter(|_| !quoted && !word.ends_with('=') && !word.contains(' ')) {
                Some(correction) => {
                    corrected.push_str(&item.replacen(word, &correction.text, 1));
                    first.get_or_insert(correction);
                }
                None => corrected.push_str(item),
            }
        }
    }
    Some(Correction { text: corrected, ..first? })
}

/// Mends an unquoted value.
fn mended(word: &str) -> Option<Correction> {
    let digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = word.trim_start_matches(['-', '+']);
    let around = |sign: char| unsigned.split_once(sign).filter(|(a, b)| digits(a.trim()) && digits(b.trim()));
    if word.is_empty() || toml::de::DeValue::parse(word).is_ok() {
        return None;
    }
    Some(if matches!(word.to_lowercase().as_str(), "true" | "false") {
        Correction::new(format!("`{word}` must be written in small letters"), word.to_lowercase())
    } else if let Some((gain, stake)) = around(':') {
        odds(gain.trim(), stake.trim())
    } else if let Some((whole, tail)) = around(',') {
        match tail.len() == 3 && whole != "0" {
            true => Correction::new(
                format!("a number cannot hold a comma; if `{word}` is a decimal, write it with a point"),
                word.replace(',', ""),
            ),
            false => Correction::new("a decimal is written with a point, not a comma", word.replace(',', ".")),
        }
    } else if unsigned.strip_prefix('.').is_some_and(digits) {
        Correction::new("a decimal needs a digit before its point", word.replace('.', "0."))
    } else if word.starts_with('−') && toml::de::DeValue::parse(&word.replace('−', "-")).is_ok() {
        Correction::new("outside a formula, a minus is typed as a hyphen", word.replace('−', "-"))
    } else if digits(unsigned) {
        let cause = "a number cannot start with 0; a decimal takes a point, not a comma, and a label takes quotes";
        Correction::new(cause, format!("\"{word}\""))
    } else if around('/').is_some() {
        Correction::new("a fraction must be in quotes", format!("\"{word}\""))
    } else if word.ends_with('%') {
        Correction::new("a percentage must be in quotes", format!("\"{}\"", word.replace(" %", "%").replace(',', ".")))
    } else {
        let quoted = format!("\"{}\"", word.trim_end_matches('"').replace('"', "'"));
        Correction { may_be_prose: true, ..Correction::new("text and formulas must be in quotes", quoted) }
    })
}

/// For odds typed as `35:1`.
pub fn odds(gain: &str, stake: &str) -> Correction {
    let cause = format!("odds cannot be written as {gain}:{stake}; give the net gain on a stake of 1");
    match stake.trim_start_matches('0') {
        "1" => Correction::new(cause, gain.trim_start_matches('0')),
        stake => Correction::new(cause, format!("\"{gain}/{stake}\"")),
    }
}
