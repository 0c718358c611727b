//! Turns a file's bytes into text, however an editor saved it.

use unicode_normalization::UnicodeNormalization;

use crate::fault::{Fault, Span};

const SAVE_AS_TEXT: &str = "save it as plain text with the encoding UTF-8";

/// The clean text, or as much of it as a message can show, with the fault.
pub fn decode(bytes: &[u8], file: u32) -> (String, Option<Fault>) {
    let refuse = |cause: &str| (String::new(), Some(Fault::input(cause).cure(SAVE_AS_TEXT).at(Span::new(file, 0..0))));
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            return refuse("this is a Word or other office document, not a text file");
        }
        [b'{', b'\\', b'r', b't', b'f', ..] => return refuse("this is an RTF (rich text) document, not a text file"),
        [b'%', b'P', b'D', b'F', ..] => return refuse("this is a PDF document, not a text file"),
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => return refuse("this file is encoded as UTF-32"),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if bytes.contains(&0) => {
            return refuse("this file holds zero bytes: it is not text, or it is UTF-16 without a byte order mark");
        }
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => Some(text.into()),
            Err(_) => return legacy(bytes, file),
        },
    };
    match text.as_deref().map(clean) {
        None => refuse("this file is marked as UTF-16, but is damaged or cut short"),
        Some(text) if text.trim().is_empty() => {
            let fault =
                Fault::input("the file is empty").cure("save your text first, or start with `skillratio new FILE`");
            (text, Some(fault.at(Span::new(file, 0..0))))
        }
        Some(text) => (text, None),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, rest) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok().filter(|_| rest.is_empty())
}

/// Which legacy encoding was meant cannot be known, so none is guessed.
fn legacy(bytes: &[u8], file: u32) -> (String, Option<Fault>) {
    let text = clean(&String::from_utf8_lossy(bytes));
    let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
    let fault = Fault::input("this file is not UTF-8; it was probably saved as Windows-1252 (\"ANSI\")")
        .at(Span::new(file, at..at))
        .cure(format!("{SAVE_AS_TEXT}; in Notepad that is a choice in the Save As window"));
    (text, Some(fault))
}

/// One kind of line end, no trailing spaces, no byte order mark, and accents composed.
fn clean(text: &str) -> String {
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\r\n", "\n").replace("\r\n", "\n");
    let lines: Vec<&str> = text.split(['\n', '\r']).map(|line| line.trim_end_matches([' ', '\t'])).collect();
    lines.join("\n").nfc().collect()
}
