//! Reads an analysis file.

use toml::de::{DeTable, DeValue};

use super::declarations::{Action, Declarations, Foresight, Objective, Odds, Source, Step, Table, Verb};
use super::inputs::Inputs;
use super::reader::{Fields, Item, Reader};
use super::values::{Strings, is_cases};
use super::{keys, typos};
use crate::fault::{Fault, Span};
use crate::formula::{Formula, Name};

pub fn misplaced(key: &Name) -> Fault {
    Fault::input(format!("`{}` is a top-level key, but it stands below a section header", key.text))
        .at(key.span)
        .cure("move this line up, above the first [section] of the file")
}

/// The declarations, which are complete only if no error was added to `faults`.
pub fn read_analysis(inputs: &Inputs, file: u32, stem: &str, faults: &mut Vec<Fault>) -> Option<Declarations> {
    let table = typos::parse(inputs.text(file), file).map_err(|errors| faults.extend(errors)).ok()?;
    let mut reader = Reader::new(inputs.text(file), file);
    let declarations = reader.analysis(&table, stem);
    faults.append(&mut reader.faults);
    declarations
}

impl Reader<'_> {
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

    fn analysis(&mut self, table: &DeTable, stem: &str) -> Option<Declarations> {
        self.format(table)?;
        if let Some(item) = table.get("choose").filter(|_| !table.contains_key("step")) {
            let cure = "name the game first, and this file after --beginner";
            return self.refuse(self.span(item), "this looks like a strategy file, not an analysis", cure);
        }
        let top = self.fields_of(table, Span::new(self.file, 0..0), &[keys::TOP_LEVEL, keys::SECTIONS].concat());
        if top.get("format").is_none() {
            self.missing::<()>(
                &top,
                "the file does not say which format it has",
                "put this line at the very top: format = 1",
            );
        }
        let mut name = |key: &str| self.name(top.get(key)?);
        let (beginner, main_objective, opponent) = (name("beginner"), name("main_objective"), name("opponent"));
        let foresight = name("foresight").and_then(|name| self.foresight(name));
        Some(Declarations {
            name: self.text(&top, "name").unwrap_or_else(|| stem.into()),
            rules: self.text(&top, "rules"),
            source: self.text(&top, "source"),
            unit: self.text(&top, "unit").unwrap_or_else(|| "points".into()),
            beginner,
            main_objective,
            threshold: self.field(&top, "threshold"),
            foresight,
            players: self.field(&top, "players"),
            opponent,
            foresee_opponent: self.field(&top, "foresee_opponent"),
            parameters: self.named(top.get("parameters"), "[parameters] with dice = 6"),
            tables: self.sections(&top, "table", |reader, name, item| {
                Some(Table { name, entries: reader.named(Some(item), "[table.NAME] with red = 1") })
            }),
            defines: self.defines(top.get("define")),
            sources: self.sections(&top, "chance", Reader::source),
            state: self.named(top.get("state"), "[state] with total = 0"),
            steps: self.steps(&top).unwrap_or_default(),
            objectives: self.sections(&top, "objective", Reader::objective),
            strategies: self.sections(&top, "strategy", Reader::strategy_section),
            labels: std::mem::take(&mut self.labels),
            mentions: std::mem::take(&mut self.mentions),
            keys: table.keys().map(|key| key.get_ref().to_string()).collect(),
        })
    }

    fn foresight(&mut self, name: Name) -> Option<Foresight> {
        let readings = [Foresight::Branching, Foresight::Sequence];
        let unknown = Fault::input(format!("`{}` is not a reading of foresight", name.text)).at(name.span);
        let found = readings.into_iter().find(|reading| reading.name() == name.text);
        self.keep(found.ok_or_else(|| unknown.suggest(&name.text, readings.map(Foresight::name))))
    }

    fn sections<T>(&mut self, top: &Fields, key: &str, read: fn(&mut Self, Name, &Item) -> Option<T>) -> Vec<T> {
        let entries = self.entries(top.get(key), &format!("[{key}.NAME]"));
        let section = |(name, item): (Name, &Item)| match item.get_ref() {
            DeValue::Table(_) => read(self, name, item),
            _ if keys::is_top_level(&name.text) => self.keep(Err(misplaced(&name))),
            _ => self.refuse(
                name.span,
                format!("each {key} needs a name of its own"),
                format!("open it with [{key}.NAME]"),
            ),
        };
        entries.into_iter().filter_map(section).collect()
    }

    fn source(&mut self, name: Name, item: &Item) -> Option<Source> {
        let fields = self.fields(item, "[chance.die]", keys::SOURCE)?;
        let odds = self.one_of(&fields, &["weights", "probabilities", "copies"]).and_then(|(key, item)| {
            let odds = match key {
                "weights" => Odds::Weights,
                "probabilities" => Odds::Probabilities,
                _ => Odds::Copies,
            };
            Some((odds, self.formula(item, Strings::Formulas)?))
        });
        let (about, foreseen) = (self.text(&fields, "about"), self.field(&fields, "foreseen"));
        let faces =
            fields.get("faces").or_else(|| self.missing(&fields, "this source has no `faces`", "add faces = \"1..6\""));
        Some(Source { name, about, faces: self.formula(faces?, Strings::Labels)?, odds, foreseen })
    }

    fn objective(&mut self, name: Name, item: &Item) -> Option<Objective> {
        let fields = self.fields(item, "[objective.points]", keys::OBJECTIVE)?;
        let (key, goal) = self.one_of(&fields, &["maximize", "minimize"]).or_else(|| {
            self.missing(&fields, "this objective has neither `maximize` nor `minimize`", "add maximize = \"score\"")
        })?;
        let (about, formula) = (self.text(&fields, "about"), self.formula(goal, Strings::Formulas)?);
        Some(Objective { name, about, minimize: key == "minimize", formula })
    }

    fn steps(&mut self, top: &Fields) -> Option<Vec<Step>> {
        match top.get("step").map(|item| (item, item.get_ref())) {
            Some((_, DeValue::Array(items))) if !items.is_empty() => {
                Some(items.iter().filter_map(|item| self.step(item)).collect())
            }
            Some((item, DeValue::Table(_))) => {
                self.refuse(self.span(item), "each step opens with double brackets", "write: [[step]]")
            }
            _ => self.missing(
                top,
                "the file has no steps",
                "describe the course of play in sections that open with [[step]]",
            ),
        }
    }

    fn step(&mut self, item: &Item) -> Option<Step> {
        let fields = self.fields(item, "[[step]]", keys::STEP)?;
        let verb = self.one_of(&fields, &["draw", "choose"]);
        let needs = [("from", ""), ("seen_by", ""), ("count", "draw"), ("allow", "choose"), ("player", "choose")];
        for (key, needed) in needs {
            if let Some((name, _)) = fields.entry(key)
                && verb.map_or(!fields.mistyped, |(verb, _)| !needed.is_empty() && verb != needed)
            {
                let needed = if needed.is_empty() { "draw` or `choose" } else { needed };
                self.refuse::<()>(
                    name.span,
                    format!("`{key}` needs a step with `{needed}`"),
                    "add that, or remove this line",
                );
            }
        }
        let action = verb.and_then(|(verb, variable)| self.action(&fields, verb, variable));
        let own_name = fields.get("name").and_then(|item| self.name(item));
        Some(Step {
            name: own_name.or_else(|| Some(action.as_ref()?.variable.clone())),
            span: fields.span,
            about: self.text(&fields, "about"),
            action,
            gain: self.field(&fields, "gain"),
            show: self.field(&fields, "show"),
            set: self.named(fields.get("set"), "set.total = \"total + 1\""),
            next: fields.get("next").and_then(|item| self.next(item)).unwrap_or_default(),
        })
    }

    fn action(&mut self, fields: &Fields, verb: &str, variable: &Item) -> Option<Action> {
        let (verb, cure) = match verb {
            "draw" => (Verb::Draw { count: self.field(fields, "count") }, "name the source, as in from = \"die\""),
            _ => (
                Verb::Choose { allow: self.field(fields, "allow"), player: self.field(fields, "player") },
                "list the options, as in from = [\"stop\", \"again\"]",
            ),
        };
        let seen_by = self.field(fields, "seen_by");
        let from = fields.get("from").or_else(|| self.missing(fields, "this step has no `from`", cure))?;
        Some(Action { variable: self.name(variable)?, from: self.formula(from, Strings::Labels)?, seen_by, verb })
    }

    fn next(&mut self, item: &Item) -> Option<Vec<(Option<Formula>, Name)>> {
        match item.get_ref() {
            DeValue::Array(items) if is_cases(item) || items.is_empty() => {
                self.case_list(items)?.into_iter().map(|(when, then)| Some((when, self.name(then)?))).collect()
            }
            DeValue::String(_) => Some(vec![(None, self.name(item)?)]),
            _ => self.refuse(
                self.span(item),
                "`next` is a step's name, \"end\", or cases",
                "write it like next = [{ when = \"left > 0\", then = \"throw\" }]",
            ),
        }
    }
}
