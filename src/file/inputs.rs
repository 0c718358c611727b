//! The files and options that a run has read, and messages that point into them.

use std::io::{ErrorKind, Read};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::decode::decode;
use crate::fault::{Fault, Result, Severity, Span};
use crate::limits;

/// A file as it was given.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn read(path: &Path) -> Result<Input> {
        Ok(Input { name: path.display().to_string(), bytes: read_bytes(path, limits::FILE_BYTES)? })
    }

    /// The name without its folder.
    pub fn file_name(&self) -> &str {
        self.name.rsplit(std::path::is_separator).next().unwrap_or(&self.name)
    }

    pub fn stem(&self) -> &str {
        self.file_name().rsplit_once('.').map_or(self.file_name(), |(stem, _)| stem)
    }

    pub fn text(&self) -> String {
        decode(&self.bytes, 0).0
    }
}

pub fn read_bytes(path: &Path, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let shown = path.display();
    match std::fs::File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > most => {
            Err(Fault::limit(format!("{shown} is larger than {} MiB, which is the limit", most >> 20))
                .cure("check that it is the right file; write long lists as ranges or formulas"))
        }
        Ok(_) => Ok(bytes),
        Err(_) if path.is_dir() => Err(Fault::input(format!("{shown} is a folder")).cure("name a file inside it")),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let mut beside = ["txt", "TXT", "toml", "toml.txt"].iter().map(|ending| path.with_added_extension(ending));
            Err(Fault::input(format!("there is no file {shown}")).cure(match beside.find(|path| path.is_file()) {
                Some(found) => {
                    format!("there is {}; rename it or use that name (editors add and hide endings)", found.display())
                }
                None => "check the spelling and the folder".into(),
            }))
        }
        Err(error) => Err(Fault::input(format!("cannot read {shown}: {error}")).cure("check its permissions")),
    }
}

/// The name and clean text of each input, in the order that spans refer to them.
#[derive(Clone, Debug, Default)]
pub struct Inputs(Vec<(String, String)>);

impl Inputs {
    /// Decodes an input, and gives its number.
    pub fn add(&mut self, input: &Input) -> Result<u32> {
        let file = self.0.len() as u32;
        let (text, fault) = decode(&input.bytes, file);
        self.0.push((input.name.clone(), text));
        fault.map_or(Ok(file), Err)
    }

    pub fn text(&self, file: u32) -> &str {
        &self.0[file as usize].1
    }

    /// The line on which a span starts, counted from 1.
    pub fn line(&self, span: Span) -> usize {
        1 + self.text(span.file).bytes().take(span.start as usize).filter(|byte| *byte == b'\n').count()
    }

    pub fn message(&self, fault: &Fault) -> String {
        let fault = &fault.0;
        let level = if fault.severity == Severity::Warning { Level::WARNING } else { Level::ERROR };
        let mut corrected = None;
        let mut group = Group::with_title(level.primary_title(shortened(&fault.cause)));
        if let Some(span) = fault.span
            && let Some((name, text)) = self.0.get(span.file as usize)
        {
            // Offsets stay valid, since each control character gives way to as many bytes.
            let text: String = text.chars().fold(String::new(), |mut shown, letter| {
                match is_control(letter) {
                    true => shown.extend(std::iter::repeat_n('?', letter.len_utf8())),
                    false => shown.push(letter),
                }
                shown
            });
            let start = text.floor_char_boundary(span.start as usize);
            let line_end = text[start..].find('\n').map_or(text.len(), |length| start + length);
            let end = text.ceil_char_boundary((span.end as usize).clamp(start, line_end).min(start + 100));
            corrected = (!fault.slips.is_empty()).then(|| {
                let before = text[..start].rsplit('\n').next().unwrap_or("");
                let rest = fault
                    .slips
                    .iter()
                    .fold(text[start..line_end].to_string(), |rest, (typed, meant)| rest.replace(typed, meant));
                format!("write: {}", (before.to_string() + &rest).trim())
            });
            let mark = AnnotationKind::Primary.span(start..end);
            group = group.element(Snippet::source(text).path(printable(name)).fold(true).annotation(mark));
        }
        let notes = fault.notes.iter().map(|note| Level::NOTE.message(shortened(note)));
        let cure = fault.cure.iter().chain(&corrected).map(|cure| Level::HELP.message(shortened(cure)));
        Renderer::plain().render(&[group.elements(notes.chain(cure))])
    }
}

fn shortened(text: &str) -> String {
    let end = text.floor_char_boundary(2000);
    format!("{}{}", printable(&text[..end]), if end < text.len() { " ..." } else { "" })
}

/// Characters that steer a terminal or turn the direction of text, and those that XML forbids.
fn is_control(letter: char) -> bool {
    (letter.is_control() && !matches!(letter, '\n' | '\t'))
        || matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
}

/// Users' text with its control characters spelled out, so that it stays text wherever it is shown.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        match is_control(letter) {
            true => shown.push_str(&format!("\\u{:04X}", u32::from(letter))),
            false => shown.push(letter),
        }
    }
    shown
}
