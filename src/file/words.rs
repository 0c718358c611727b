//! Reads `[words.LANGUAGE]`: the author's plain words for the report. They change no figure.

use toml::de::DeValue;

use super::declarations::{Description, Words};
use super::keys;
use super::reader::{Fields, Item, Reader};
use crate::formula::Name;

pub fn read_words(reader: &mut Reader, top: &Fields) -> Vec<Words> {
    let sections = reader.entries(top.get("words"), "[words.en]");
    sections.into_iter().filter_map(|(language, item)| read_language(reader, language, item)).collect()
}

fn read_language(reader: &mut Reader, language: Name, item: &Item) -> Option<Words> {
    if language.text.len() != 2 || !language.text.bytes().all(|letter| letter.is_ascii_lowercase()) {
        let cause = format!("`{}` is not the code of a language", language.text);
        return reader.refuse(
            language.span,
            cause,
            "words stand under [words.en] or [words.nl], as in [words.en.names]",
        );
    }
    let fields = reader.fields(item, "[words.en]", keys::WORDS)?;
    let values = reader.entries(fields.get("values"), "[words.en.values.card] with 11 = \"jack\"");
    Some(Words {
        language: language.text,
        name: reader.text(&fields, "name"),
        rules: reader.text(&fields, "rules"),
        source: reader.text(&fields, "source"),
        unit: reader.text(&fields, "unit"),
        summary: reader.text(&fields, "summary"),
        chosen_by: reader.text(&fields, "chosen_by"),
        names: read_texts(reader, fields.get("names")),
        values: values.into_iter().map(|(variable, item)| (variable, read_texts(reader, Some(item)))).collect(),
        steps: read_texts(reader, fields.get("steps")),
        about: read_texts(reader, fields.get("about")),
        strategies: read_descriptions(reader, fields.get("strategies")),
        objectives: read_descriptions(reader, fields.get("objectives")),
    })
}

fn read_texts(reader: &mut Reader, item: Option<&Item>) -> Vec<(Name, String)> {
    let mut texts = Vec::new();
    for (name, item) in reader.entries(item, "left = \"dice left\"") {
        match reader.name(item) {
            Some(words) if words.text.trim().is_empty() => {
                reader.refuse::<()>(words.span, "these words are empty", "write some, or remove this line");
            }
            Some(words) => texts.push((name, words.text.trim().into())),
            None => {}
        }
    }
    texts
}

fn read_descriptions(reader: &mut Reader, item: Option<&Item>) -> Vec<(Name, Description)> {
    const EXAMPLE: &str = "timid = { name = \"small bets\", about = \"Always bets 1.\" }";
    let entries = reader.entries(item, EXAMPLE);
    let description = |(name, item): (Name, &Item)| {
        if let DeValue::String(text) = item.get_ref() {
            let text = Some(text.trim().to_string()).filter(|text| !text.is_empty());
            return Some((name, Description { name: text, about: None }));
        }
        let fields = reader.fields(item, EXAMPLE, keys::DESCRIPTION)?;
        Some((name, Description { name: reader.text(&fields, "name"), about: reader.text(&fields, "about") }))
    };
    entries.into_iter().filter_map(description).collect()
}
