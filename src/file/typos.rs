//! Parses TOML, and explains the slips that people make in it, with the corrected line.

use std::ops::Range;

use toml::de::{DeTable, Error};

use crate::fault::{Fault, Result, Span};

pub fn parse(text: &str, file: u32) -> std::result::Result<DeTable<'_>, Vec<Fault>> {
    let (table, errors) = DeTable::parse_recoverable(text);
    let first = errors.iter().filter(|error| !is_foreign_key(text, error)).min_by_key(|error| place(error).start);
    // Errors after the first mostly follow from it, unless they are slips in their own right.
    let Some(first) = first else { return Ok(table.into_inner()) };
    let mut faults = vec![explain(text, file, first).unwrap_or_else(|fault| fault)];
    for error in errors.iter().take(200).filter(|error| line(text, error).start > line(text, first).start) {
        if let Ok(fault) = explain(text, file, error)
            && !faults.iter().any(|known| known.0.cure == fault.0.cure)
            && !fault.0.cause.starts_with("text and formulas")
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
    error.message().starts_with("invalid unquoted key")
        && !letters.is_empty()
        && letters.chars().all(unicode_ident::is_xid_continue)
}

/// `Ok` with a slip that is known, `Err` with the parser's own words.
fn explain(text: &str, file: u32, error: &Error) -> Result<Fault> {
    let span = Span::new(file, place(error));
    let typed = &text[line(text, error)];
    let message = error.message();
    if message.contains("recurs") {
        let fault = Fault::limit("arrays or tables are nested too deeply").cure("remove brackets");
        return Ok(fault.at(span));
    }
    if typed.trim_start().starts_with("```") || typed.trim_start().starts_with("~~~") {
        let fault = Fault::input("this line is a code fence, copied along from a chat or a web page");
        return Ok(fault.at(span).cure("delete it, and the one at the other end of the file"));
    }
    if let Some((cause, corrected)) = correction(typed, message) {
        return Ok(Fault::input(cause).at(span).cure(format!("write: {}", corrected.trim())));
    }
    let cure = match message.starts_with("duplicate key") {
        true => "give each key and section once; only [[step]] is repeated",
        false => {
            "write each line as key = value, put text in \"straight quotes\" and a label inside it in \
                  'single' ones, and close every quote and bracket"
        }
    };
    Err(Fault::input(format!("this is not valid TOML: {message}")).at(span).cure(cure))
}

fn correction(typed: &str, message: &str) -> Option<(String, String)> {
    let bare: String = pieces(typed).iter().filter(|(_, quoted)| !quoted).map(|(piece, _)| *piece).collect();
    let curly_close = typed.matches('"').count() % 2 == 1 && typed.contains(['“', '”']);
    if bare.contains(['“', '”', '„', '‘', '’']) || curly_close {
        let straight = typed.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'");
        return Some(("these are curly quotes, as a word processor makes them".into(), straight));
    }
    let special = |c: char| !c.is_ascii() && (c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}'));
    if bare.contains(special) {
        return Some(("this line holds a no-break space or another special space".into(), typed.replace(special, " ")));
    }
    if bare.trim() == "[step]" {
        return Some(("each step opens with double brackets".into(), "[[step]]".into()));
    }
    if message.starts_with("duplicate key") {
        return None;
    }
    let (key, value) = typed.split_once('=').filter(|(key, _)| !key.contains(['[', '{'])).unwrap_or(("", typed));
    let whole = value.split('#').next().unwrap_or(value).trim();
    if let Some(inner) = whole.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|it| it.contains('"')) {
        return Some((
            "a label inside a formula takes single quotes, or none".into(),
            format!("{key}= \"{}\"", inner.replace('"', "'")),
        ));
    }
    if bare.contains(char::is_alphabetic) && typed.contains("\"\"") {
        return None;
    }
    if !key.is_empty() && !whole.is_empty() && !whole.starts_with(['[', '{', '"', '\'']) {
        let (cause, corrected) = mended(whole)?;
        return Some((cause, format!("{key}= {corrected}")));
    }
    if key.is_empty() && whole.starts_with('[') && !whole.contains(',') {
        return None;
    }
    let (cause, corrected) = mended_items(value)?;
    Some((
        cause,
        match key.trim() {
            "" => corrected,
            // Under these keys a quoted item would be a label, so the whole list becomes one formula.
            "faces" | "from" if whole.contains(['/', '%']) && !whole.contains('"') => format!("{key}= \"{whole}\""),
            _ => format!("{key}={corrected}"),
        },
    ))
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
fn mended_items(value: &str) -> Option<(String, String)> {
    let (mut cause, mut corrected) = (None, String::new());
    for (piece, quoted) in pieces(value) {
        for item in piece.split_inclusive(|c| !quoted && ",[]{}=".contains(c)) {
            let word = item.trim_end_matches([',', '[', ']', '{', '}']).trim();
            match mended(word).filter(|_| !quoted && !word.ends_with('=') && !word.contains(' ')) {
                Some((why, better)) => {
                    cause.get_or_insert(why);
                    corrected.push_str(&item.replacen(word, &better, 1));
                }
                None => corrected.push_str(item),
            }
        }
    }
    Some((cause?, corrected))
}

/// What is wrong with an unquoted value, and the value as it should be.
fn mended(word: &str) -> Option<(String, String)> {
    let digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = word.trim_start_matches(['-', '+']);
    let around = |sign: char| unsigned.split_once(sign).filter(|(a, b)| digits(a.trim()) && digits(b.trim()));
    if word.is_empty() || toml::de::DeValue::parse(word).is_ok() {
        return None;
    }
    Some(if matches!(word.to_lowercase().as_str(), "true" | "false") {
        (format!("`{word}` must be written in small letters"), word.to_lowercase())
    } else if let Some((gain, stake)) = around(':') {
        odds(gain.trim(), stake.trim())
    } else if let Some((whole, tail)) = around(',') {
        match tail.len() == 3 && whole != "0" {
            true => (
                format!("a number cannot hold a comma; if `{word}` is a decimal, write it with a point"),
                word.replace(',', ""),
            ),
            false => ("a decimal is written with a point, not a comma".into(), word.replace(',', ".")),
        }
    } else if unsigned.strip_prefix('.').is_some_and(digits) {
        ("a decimal needs a digit before its point".into(), word.replace('.', "0."))
    } else if word.starts_with('−') && toml::de::DeValue::parse(&word.replace('−', "-")).is_ok() {
        ("outside a formula, a minus is typed as a hyphen".into(), word.replace('−', "-"))
    } else if digits(unsigned) {
        let cause = "a number cannot start with 0; a decimal takes a point, not a comma, and a label takes quotes";
        (cause.into(), format!("\"{word}\""))
    } else if around('/').is_some() {
        ("a fraction must be in quotes".into(), format!("\"{word}\""))
    } else if word.ends_with('%') {
        ("a percentage must be in quotes".into(), format!("\"{}\"", word.replace(" %", "%").replace(',', ".")))
    } else {
        ("text and formulas must be in quotes".into(), format!("\"{}\"", word.trim_end_matches('"').replace('"', "'")))
    })
}

/// The cause and the corrected value for odds typed as `35:1`.
pub fn odds(gain: &str, stake: &str) -> (String, String) {
    let cause = format!("odds cannot be written as {gain}:{stake}; give the net gain on a stake of 1");
    match stake.trim_start_matches('0') {
        "1" => (cause, gain.trim_start_matches('0').into()),
        stake => (cause, format!("\"{gain}/{stake}\"")),
    }
}
