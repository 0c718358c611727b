//! Turns a file's bytes into text, however an editor saved it.

use encoding_rs::UTF_8;
use unicode_normalization::UnicodeNormalization;

use crate::fault::{Fault, Span};

const SAVE_AS_TEXT: &str = "save it as plain text with the encoding UTF-8";

/// The clean text, or as much of it as a message can show, with the fault.
pub fn decode(bytes: &[u8], file: u32) -> (String, Option<Fault>) {
    let refuse = |cause: &str| (String::new(), Some(Fault::input(cause).cure(SAVE_AS_TEXT).at(Span::new(file, 0..0))));
    if let Some(cause) = other_format(bytes) {
        return refuse(cause);
    }
    // A byte order mark makes this UTF-16. Which legacy encoding was meant cannot be known, so none is guessed.
    let (text, encoding, is_damaged) = UTF_8.decode(bytes);
    if encoding == UTF_8 && bytes.contains(&0) {
        return refuse("this file holds zero bytes: it is not text, or it is UTF-16 without a byte order mark");
    }
    if encoding != UTF_8 && is_damaged {
        return refuse("this file is marked as UTF-16, but is damaged or cut short");
    }
    let text = clean(&text);
    if is_damaged {
        let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let fault = Fault::input("this file is not UTF-8; it was probably saved as Windows-1252 (\"ANSI\")")
            .cure(format!("{SAVE_AS_TEXT}; in Notepad that is a choice in the Save As window"));
        return (text, Some(fault.at(Span::new(file, at..at))));
    }
    if text.trim().is_empty() {
        let fault = Fault::input("the file is empty").cure("save your text first, or start with `skillratio new FILE`");
        return (text, Some(fault.at(Span::new(file, 0..0))));
    }
    (text, None)
}

/// Names a format that cannot be read, by its first bytes.
fn other_format(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            Some("this is a Word or other office document, not a text file")
        }
        [b'{', b'\\', b'r', b't', b'f', ..] => Some("this is an RTF (rich text) document, not a text file"),
        [b'%', b'P', b'D', b'F', ..] => Some("this is a PDF document, not a text file"),
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => Some("this file is encoded as UTF-32"),
        _ => None,
    }
}

/// One kind of line end, no trailing spaces, no byte order mark, and accents composed.
fn clean(text: &str) -> String {
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\r\n", "\n").replace("\r\n", "\n");
    let lines: Vec<&str> = text.split(['\n', '\r']).map(|line| line.trim_end_matches([' ', '\t'])).collect();
    lines.join("\n").nfc().collect()
}
