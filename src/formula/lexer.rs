//! Cuts a formula into tokens.

use std::ops::Range;

use crate::fault::{Fault, Result, Span};
use crate::limits;
use crate::number::Rational;

pub const KEYWORDS: [&str; 12] =
    ["if", "then", "else", "or", "and", "not", "in", "mod", "for", "where", "true", "false"];

/// Longer signs come first, so that `<=` is not read as `<` and `=`.
const SIGNS: [(&str, &str); 25] = [
    ("==", "=="),
    ("!=", "!="),
    ("<=", "<="),
    (">=", ">="),
    ("..", ".."),
    ("=", "=="),
    ("<", "<"),
    (">", ">"),
    ("+", "+"),
    ("-", "-"),
    ("*", "*"),
    ("/", "/"),
    ("^", "^"),
    ("(", "("),
    (")", ")"),
    ("[", "["),
    ("]", "]"),
    (",", ","),
    ("−", "-"),
    ("×", "*"),
    ("⋅", "*"),
    ("÷", "/"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(Rational),
    Name(String),
    Label(String),
    /// A keyword or a sign.
    Fixed(&'static str),
    End,
}

/// Gives the place in the file of a range of the formula's bytes.
pub type Locate<'a> = &'a dyn Fn(Range<usize>) -> Span;

fn starts_name(letter: char) -> bool {
    letter == '_' || unicode_ident::is_xid_start(letter)
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(starts_name) && text.chars().all(unicode_ident::is_xid_continue)
}

/// Reads the digits of a number, within the limit on its size.
pub fn number(digits: &str) -> Result<Rational> {
    let number = if digits.len() > limits::FORMULA_NUMBER_BITS { None } else { Rational::parse(digits) };
    number.filter(|number| number.bits() <= limits::FORMULA_NUMBER_BITS).ok_or_else(too_large)
}

pub fn too_large() -> Fault {
    let digits = limits::digits(limits::FORMULA_NUMBER_BITS);
    Fault::limit(format!("this number would have more than {digits} digits, which is the limit"))
        .cure("use a smaller number, or cap the variable that grows")
}

pub fn tokens(text: &str, locate: Locate) -> Result<Vec<(Token, Span)>> {
    let mut tokens = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        if matches!(first, ' ' | '\t' | '\n' | '\r') {
            at += 1;
            continue;
        }
        let (token, length) = token(&text[at..], first).map_err(|fault| fault.at(locate(at..at + first.len_utf8())))?;
        tokens.push((token, locate(at..at + length)));
        at += length;
    }
    tokens.push((Token::End, locate(at..at)));
    Ok(tokens)
}

fn token(rest: &str, first: char) -> Result<(Token, usize)> {
    let run =
        |from: usize, belongs: fn(char) -> bool| rest[from..].find(|c| !belongs(c)).map_or(rest.len(), |n| from + n);
    if first.is_ascii_digit() {
        let mut end = run(0, |c| c.is_ascii_digit());
        if rest[end..].strip_prefix('.').is_some_and(|after| after.starts_with(|c: char| c.is_ascii_digit())) {
            end = run(end + 1, |c| c.is_ascii_digit());
        }
        let value = number(&rest[..end])?;
        return Ok(match rest[end..].starts_with('%') {
            true => (Token::Number(&value / &Rational::Whole(100)), end + 1),
            false => (Token::Number(value), end),
        });
    }
    if starts_name(first) {
        let word = &rest[..run(0, unicode_ident::is_xid_continue)];
        let keyword = KEYWORDS.iter().find(|keyword| **keyword == word);
        return Ok((keyword.map_or_else(|| Token::Name(word.into()), |keyword| Token::Fixed(keyword)), word.len()));
    }
    if first == '\'' || first == '"' {
        let unclosed = || Fault::input("this label has no closing quote").cure("write it like 'full house'");
        let length = rest[1..].find(first).ok_or_else(unclosed)?;
        return Ok((Token::Label(rest[1..=length].into()), length + 2));
    }
    if let Some((typed, meant)) =
        [("=>", ">="), ("=<", "<="), ("<>", "!=")].into_iter().find(|(it, _)| rest.starts_with(it))
    {
        return Err(Fault::input(format!("`{typed}` is not an operator"))
            .cure(format!("use `{meant}`"))
            .mend(typed, meant));
    }
    match SIGNS.iter().find(|(typed, _)| rest.starts_with(typed)) {
        Some((typed, sign)) => Ok((Token::Fixed(sign), typed.len())),
        None => Err(stray(first)),
    }
}

fn stray(sign: char) -> Fault {
    const CURLY: [char; 5] = ['‘', '’', '“', '”', '„'];
    let (what, cure) = match sign {
        _ if CURLY.contains(&sign) => ("a curly quote".into(), "write labels with straight quotes, like 'full house'"),
        _ if sign.is_whitespace() => ("a no-break space or another special space".into(), "type an ordinary space"),
        '–' | '—' => ("a dash".into(), "write `-` for minus, or `..` for a range such as 1..6"),
        '%' => ("`%` apart from a number".into(), "write a percentage like 35%, and a remainder with `mod`"),
        ':' => ("`:`".into(), "for odds of 35:1 write the net gain, 35; for a ratio write 35/1"),
        '.' => ("a point without digits on both sides".into(), "write a decimal like 0.5, and a range like 1..6"),
        '&' | '|' | '!' => (format!("`{sign}`"), "write `and`, `or` and `not`"),
        _ => (format!("`{sign}` (U+{:04X})", u32::from(sign)), "remove it; a label with such a sign goes in 'quotes'"),
    };
    let fault = Fault::input(format!("a formula cannot hold {what}")).cure(cure);
    match sign {
        _ if CURLY.contains(&sign) => CURLY.iter().fold(fault, |fault, quote| fault.mend(*quote, "'")),
        _ if sign.is_whitespace() => fault.mend(sign, " "),
        _ => fault,
    }
}
