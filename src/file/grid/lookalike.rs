//! Text that is no number, but that would be misread if it passed for a label.

const MONTHS: [&str; 16] =
    ["jan", "feb", "mar", "mrt", "apr", "may", "mei", "jun", "jul", "aug", "sep", "sept", "oct", "okt", "nov", "dec"];
const CURRENCIES: [&str; 8] = ["$", "€", "£", "¥", "USD", "EUR", "GBP", "CHF"];

pub const MEND_DATE: &str =
    "spreadsheet programs turn 1/2 or 3-4 into a date; format the cell as a number or as text, and type it again";
pub const MEND_ERROR: &str = "mend the cell's formula, or type its value";

/// What the text seems to be, and the cure.
pub fn lookalike(text: &str) -> Option<(&'static str, &'static str)> {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        Some(("which is not UTF-8", "save the file as \"CSV UTF-8\" or as .xlsx"))
    } else if is_error(text) {
        Some(("which is a spreadsheet's error", MEND_ERROR))
    } else if text.len() > 1 && text.starts_with('=') {
        Some(("which is a formula without its value", "type the value, or save the file from a spreadsheet program"))
    } else if is_date(text) {
        Some(("which looks like a date", MEND_DATE))
    } else if text.contains(':') && text.split(':').all(|part| is_digits(part.trim())) {
        Some(("which is a time or odds", "write the number that is paid, such as 1.5 for odds of 3:2"))
    } else if is_money(text) {
        Some(("which has a currency", "write the number alone, and name the currency in the header"))
    } else {
        None
    }
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Errors are spelled in the language of the program, as in #DIV/0!, #NAAM? and #NV.
fn is_error(text: &str) -> bool {
    match text.strip_prefix('#') {
        Some(rest) => rest.ends_with(['!', '?', '#']) || ["N/A", "N/B", "N/D", "NV"].contains(&rest),
        None => text.strip_prefix("Err:").is_some_and(is_digits),
    }
}

/// A line of symbols such as 7-7-7 is not one.
fn is_date(text: &str) -> bool {
    let parts: Vec<&str> = text.split(['-', '/', '.', ',', ' ', ':']).filter(|part| !part.is_empty()).collect();
    let is_month = |part: &&str| MONTHS.contains(&part.to_lowercase().as_str());
    if parts.iter().any(is_month) {
        return parts.len() > 1 && parts.iter().all(|part| is_month(part) || is_digits(part));
    }
    let day = text.split([' ', 'T']).next().unwrap_or(text);
    ['-', '/', '.'].into_iter().any(|mark| {
        let lengths: Option<Vec<usize>> = day.split(mark).map(|part| is_digits(part).then_some(part.len())).collect();
        matches!(lengths.as_deref(), Some([4, 1..=2, 1..=2] | [1..=2, 1..=2, 2 | 4]))
    })
}

fn is_money(text: &str) -> bool {
    CURRENCIES.iter().filter_map(|currency| text.split_once(currency)).any(|(before, after)| {
        let amount = [before, after].concat();
        is_digits(&amount.replace([' ', '.', ',', '-', '(', ')'], ""))
    })
}
