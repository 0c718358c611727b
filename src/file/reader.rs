//! Walks TOML tables, refusing unknown keys and collecting every fault on the way.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::keys::{Key, is_top_level, misplaced};
use crate::fault::{Fault, Result, Span};
use crate::formula::Name;

pub type Item<'i> = Spanned<DeValue<'i>>;

pub struct Reader<'t> {
    pub text: &'t str,
    pub file: u32,
    /// Errors and warnings.
    pub faults: Vec<Fault>,
    pub labels: Vec<Vec<Name>>,
    pub mentions: Vec<Name>,
    pub calls: std::collections::BTreeSet<String>,
    pub indexed: Vec<(String, Name)>,
}

/// A table whose keys have been checked.
pub struct Fields<'a, 'i> {
    pub span: Span,
    entries: Vec<(Name, &'a Item<'i>)>,
    /// After an unknown key, a missing one is most likely the same mistake.
    pub mistyped: bool,
}

impl<'a, 'i> Fields<'a, 'i> {
    pub fn entry(&self, key: &str) -> Option<&(Name, &'a Item<'i>)> {
        self.entries.iter().find(|(name, _)| name.text == key)
    }

    pub fn get(&self, key: &str) -> Option<&'a Item<'i>> {
        self.entry(key).map(|(_, item)| *item)
    }
}

impl<'t> Reader<'t> {
    pub fn new(text: &'t str, file: u32) -> Reader<'t> {
        Reader {
            text,
            file,
            faults: Vec::new(),
            labels: Vec::new(),
            mentions: Vec::new(),
            calls: Default::default(),
            indexed: Vec::new(),
        }
    }

    pub fn span<T>(&self, item: &Spanned<T>) -> Span {
        Span::new(self.file, item.span())
    }

    pub fn typed(&self, item: &Item) -> &'t str {
        self.text.get(item.span()).unwrap_or("")
    }

    /// The whole line on which a span starts.
    pub fn line(&self, span: Span) -> &'t str {
        let start = self.text[..span.start as usize].rfind('\n').map_or(0, |end| end + 1);
        self.text[start..].lines().next().unwrap_or("")
    }

    /// The line of a span, with other text in the span's place.
    pub fn corrected(&self, span: Span, better: &str) -> String {
        let before = self.text[..span.start as usize].rsplit('\n').next().unwrap_or("");
        let after = self.text[span.end as usize..].lines().next().unwrap_or("");
        format!("{before}{better}{after}").trim().into()
    }

    pub fn keep<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|fault| self.faults.push(fault)).ok()
    }

    pub fn refuse<T>(&mut self, span: Span, cause: impl Into<String>, cure: impl Into<String>) -> Option<T> {
        self.keep(Err(Fault::input(cause).at(span).cure(cure)))
    }

    /// Comes before all else, since a newer format may have keys that this one lacks.
    pub fn format(&mut self, table: &DeTable) -> Option<()> {
        let Some(item) = table.get("format") else { return Some(()) };
        match self.typed(item).trim_matches(['"', '\'']).trim().parse::<f64>() {
            Ok(1.0) => Some(()),
            Ok(format) if format > 1.0 => self.refuse(
                self.span(item),
                format!("this file has format {format}, which is newer than this version of skillratio can read"),
                "install a newer skillratio; this one reads format = 1",
            ),
            _ => self.refuse(self.span(item), "this is not a known format", "write: format = 1"),
        }
    }

    pub fn entries_of<'a, 'i>(&self, table: &'a DeTable<'i>) -> Vec<(Name, &'a Item<'i>)> {
        let mut entries: Vec<_> = table
            .iter()
            .map(|(key, item)| (Name { text: key.get_ref().to_string(), span: self.span(key) }, item))
            .collect();
        entries.sort_by_key(|(name, _)| name.span);
        entries
    }

    /// The entries of a table whose keys are the user's own names. `example` shows how it is written.
    pub fn entries<'a, 'i>(&mut self, item: Option<&'a Item<'i>>, example: &str) -> Vec<(Name, &'a Item<'i>)> {
        let Some(item) = item else { return Vec::new() };
        match item.get_ref() {
            DeValue::Table(table) => self.entries_of(table),
            _ => self.not_a_table(item, example).unwrap_or_default(),
        }
    }

    fn not_a_table<T>(&mut self, item: &Item, example: &str) -> Option<T> {
        let cause = format!("a table of keys is needed here, but this is a TOML {}", item.get_ref().type_str());
        self.refuse(self.span(item), cause, format!("write it like {example}"))
    }

    pub fn fields<'a, 'i>(&mut self, item: &'a Item<'i>, example: &str, keys: &[Key]) -> Option<Fields<'a, 'i>> {
        match item.get_ref() {
            DeValue::Table(table) => Some(self.fields_of(table, self.span(item), keys)),
            _ => self.not_a_table(item, example),
        }
    }

    pub fn fields_of<'a, 'i>(&mut self, table: &'a DeTable<'i>, span: Span, keys: &[Key]) -> Fields<'a, 'i> {
        let keys: Vec<&str> = keys.iter().map(|(name, ..)| *name).collect();
        let (entries, unknown): (Vec<_>, Vec<_>) =
            self.entries_of(table).into_iter().partition(|(name, _)| keys.contains(&name.text.as_str()));
        for (name, _) in &unknown {
            let fault = Fault::input(format!("unknown key `{}`", name.text)).at(name.span);
            let lower = name.text.to_lowercase();
            self.faults.push(if keys.contains(&lower.as_str()) {
                fault.cure("keys are in small letters").mend(&name.text, lower)
            } else if is_top_level(&name.text) && !keys.contains(&"format") {
                misplaced(name)
            } else if keys.contains(&"set") && crate::fault::nearest(&name.text, &keys).is_none() {
                fault.cure(format!("to assign, write set.{} = ...; a step's keys are: {}", name.text, keys.join(", ")))
            } else {
                fault.suggest(&name.text, keys.iter().copied())
            });
        }
        Fields { span, entries, mistyped: !unknown.is_empty() }
    }

    pub fn missing<T>(&mut self, fields: &Fields, cause: &str, cure: &str) -> Option<T> {
        if fields.mistyped { None } else { self.refuse(fields.span, cause, cure) }
    }

    /// The one key of `keys` that the table has, if any.
    pub fn one_of<'k, 'a, 'i>(&mut self, fields: &Fields<'a, 'i>, keys: &[&'k str]) -> Option<(&'k str, &'a Item<'i>)> {
        let mut found = keys.iter().filter_map(|key| Some((*key, fields.entry(key)?)));
        let (first, (_, item)) = found.next()?;
        if let Some((second, (name, _))) = found.next() {
            self.refuse::<()>(name.span, format!("`{first}` and `{second}` cannot go together"), "keep one of them");
        }
        Some((first, item))
    }

    pub fn name(&mut self, item: &Item) -> Option<Name> {
        match item.get_ref() {
            DeValue::String(text) => Some(Name { text: text.to_string(), span: self.span(item) }),
            _ => self.refuse(self.span(item), "text in quotes is needed here", "write it like \"this\""),
        }
    }

    pub fn text(&mut self, fields: &Fields, key: &str) -> Option<String> {
        Some(self.name(fields.get(key)?)?.text.trim().to_string()).filter(|text| !text.is_empty())
    }
}
