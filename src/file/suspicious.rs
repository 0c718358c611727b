//! Warnings for numbers that are valid but probably not what was meant.

use crate::fault::Fault;

/// Judges the text between the numbers of one array.
pub fn commas<'a>(gaps: impl Iterator<Item = &'a str> + Clone) -> Option<Fault> {
    let tight = gaps.clone().any(|gap| gap == ",");
    let spaced = gaps.into_iter().any(|gap| gap != "," && gap.trim_matches(' ') == ",");
    (tight && spaced).then(|| {
        Fault::warning("this list has commas both with and without a space, and each of them separates two numbers")
            .cure("write 0.25 for a decimal and 2500 for thousands, or put a space after every comma")
    })
}

/// A decimal ends in a needless zero after three places only when its point was meant to mark thousands.
pub fn thousands(number: &str) -> Option<Fault> {
    let (whole, decimals) = number.trim_start_matches(['-', '+']).split_once('.')?;
    let digits = whole.bytes().chain(decimals.bytes()).all(|byte| byte.is_ascii_digit());
    let grouped = (1..=3).contains(&whole.len()) && !whole.starts_with('0') && decimals.len() == 3;
    (digits && grouped && decimals.ends_with('0')).then(|| {
        let plain = number.trim_end_matches('0').trim_end_matches('.');
        Fault::warning(format!("`{number}` is read as {plain}: the point is a decimal point"))
            .cure(format!("write {} for thousands, or {plain} to silence this warning", number.replace('.', "")))
    })
}

/// The same checks, inside the text of a formula.
pub fn in_formula(text: &str) -> Option<Fault> {
    let numbers = text.split(|c: char| !c.is_alphanumeric() && c != '.').flat_map(|word| word.split(".."));
    let lists = text.split('[').skip(1).filter_map(|rest| rest.split_once(']'));
    let gaps = |list| str::split(list, |c: char| c.is_ascii_digit());
    numbers.filter_map(thousands).chain(lists.filter_map(|(list, _)| commas(gaps(list)))).next()
}
