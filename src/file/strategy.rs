//! Reads strategies, from an analysis file or from a file of their own.

use toml::de::DeValue;

use super::declarations::{Rule, Strategy};
use super::inputs::Inputs;
use super::reader::{Fields, Item, Reader};
use super::values::{Strings, is_cases};
use super::{keys, typos};
use crate::fault::{Fault, Span};
use crate::formula::Name;

/// The strategy, which is complete only if no error was added to `faults`.
pub fn read_strategy_file(inputs: &Inputs, file: u32, stem: &str, faults: &mut Vec<Fault>) -> Option<Strategy> {
    let table = typos::parse(inputs.text(file), file).map_err(|errors| faults.extend(errors)).ok()?;
    let mut reader = Reader::new(inputs.text(file), file);
    let span = Span::new(file, 0..0);
    let strategy = reader.format(&table).and_then(|()| {
        if let Some(item) = table.get("strategy").or(table.get("step")) {
            let cause = "a strategy file holds one strategy's keys at its top level, and no sections of an analysis";
            return reader.refuse(reader.span(item), cause, "keep only `name`, `about`, `define` and `choose` lines");
        }
        let fields = reader.fields_of(&table, span, &[keys::STRATEGY_FILE, keys::STRATEGY].concat());
        let name = fields.get("name").and_then(|item| reader.name(item)).filter(|name| !name.text.trim().is_empty());
        Some(reader.strategy(name.unwrap_or(Name { text: stem.into(), span }), &fields))
    });
    faults.append(&mut reader.faults);
    strategy
}

impl Reader<'_> {
    pub fn strategy_section(&mut self, name: Name, item: &Item) -> Option<Strategy> {
        let fields = self.fields(item, "[strategy.NAME]", keys::STRATEGY)?;
        Some(self.strategy(name, &fields))
    }

    fn strategy(&mut self, name: Name, fields: &Fields) -> Strategy {
        let choices = self.entries(fields.get("choose"), "choose.move = \"stop\"");
        Strategy {
            name,
            about: self.text(fields, "about"),
            defines: self.defines(fields.get("define")),
            choices: choices.into_iter().map(|(variable, item)| (variable, self.rules(item))).collect(),
        }
    }

    fn rules(&mut self, item: &Item) -> Vec<Rule> {
        match item.get_ref() {
            DeValue::Array(items) if is_cases(item) => items.iter().filter_map(|item| self.rule(item)).collect(),
            DeValue::Table(_) => self.rule(item).into_iter().collect(),
            _ => {
                let (span, pick) = (self.span(item), self.formula(item, Strings::Formulas));
                pick.into_iter().map(|pick| Rule { span, when: None, chance: None, prefers: false, pick }).collect()
            }
        }
    }

    fn rule(&mut self, item: &Item) -> Option<Rule> {
        let fields = self.fields(item, "{ when = \"x > 3\", then = \"stop\" }", keys::RULE)?;
        let (when, chance) = (self.field(&fields, "when"), self.field(&fields, "chance"));
        let (key, pick) = self
            .one_of(&fields, &["then", "prefer"])
            .or_else(|| self.missing(&fields, "this rule has neither `then` nor `prefer`", "add then = ..."))?;
        let pick = self.formula(pick, Strings::Formulas)?;
        Some(Rule { span: fields.span, when, chance, prefers: key == "prefer", pick })
    }
}
