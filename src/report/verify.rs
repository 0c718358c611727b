//! Recomputes a saved report from the inputs inside it, and names every figure that differs.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Value, json};

use super::ledger::{Ledger, is_faithful};
use super::record::{self, GameRecord, Record};
use super::render::{DATA_CLOSE, DATA_OPEN, unescape};
use super::whole::Report;
use crate::analysis::{Analysis, Error};
use crate::fault::Fault;
use crate::number::{Figure, Rational};

pub struct Verification {
    pub figures: usize,
    pub differences: Vec<String>,
    /// Whether the report has this version's wording, so that all its numbers could be compared.
    pub same_edition: bool,
    /// Lines of the visible text that this version would have worded otherwise.
    pub reworded: Vec<String>,
}

/// `prepare` sees each analysis before it is run.
pub fn verify(text: &str, threads: Option<usize>, prepare: impl Fn(&Analysis)) -> Result<Verification, Error> {
    let text = text.trim_start_matches('\u{FEFF}');
    let page = text.rsplit_once(DATA_OPEN).filter(|_| !text.trim_start().starts_with('{'));
    let data = page.map_or(text.into(), |(_, rest)| unescape(rest.split(DATA_CLOSE).next().unwrap_or(rest)));
    let (claimed, stored) = read(&data)?;
    let mut differences = Vec::new();
    for file in stored
        .games
        .iter()
        .flat_map(GameRecord::files)
        .filter(|file| record::sha256(&file.input().bytes) != file.sha256)
    {
        differences.push(format!("input {}: its text does not have the SHA-256 that the report states", file.name));
    }
    let load = |game: &GameRecord| load(game, threads).inspect(&prepare);
    let fresh = Report::of(&stored.games.iter().map(load).collect::<Result<Vec<_>, _>>()?, &stored.heading)?;
    let same_edition = (stored.edition, &stored.version) == (fresh.record.edition, &fresh.record.version);
    let (mut comparison, recomputed) = (Comparison { differences, figures: 0, same_edition }, json!(fresh.record));
    for place in 0..stored.games.len() {
        comparison.values(
            &format!("game {}/result", place + 1),
            &claimed["games"][place]["result"],
            &recomputed["games"][place]["result"],
        );
    }
    for section in
        ["figures", "findings", "remarks"].into_iter().filter(|section| same_edition || *section != "remarks")
    {
        comparison.values("", &claimed[section], &recomputed[section]);
    }
    let mut reworded = Vec::new();
    if page.is_some() {
        let fresh = fresh.html();
        comparison.page(text, &stored.ledger, &fresh);
        let usual: BTreeSet<String> = visible_lines(&fresh).into_iter().collect();
        reworded.extend(visible_lines(text).into_iter().filter(|line| same_edition && !usual.contains(line)));
    }
    let Comparison { differences, figures, .. } = comparison;
    Ok(Verification {
        reworded,
        figures,
        differences: differences.into_iter().collect::<indexmap::IndexSet<_>>().into_iter().collect(),
        same_edition,
    })
}

fn read(data: &str) -> Result<(Value, Record), Fault> {
    let unreadable = |error: serde_json::Error| {
        Fault::input(format!("this is not a report in its .html or .json form, or its data are damaged ({error})"))
            .cure("only those two forms hold the inputs; ask for one of them beside a PDF, Word or Markdown report")
    };
    let claimed: Value = serde_json::from_str(data).map_err(unreadable)?;
    if claimed["report_format"].as_u64().is_some_and(|format| format > record::REPORT_FORMAT.into()) {
        return Err(Fault::input("this report was written by a newer skillratio").cure("install a newer skillratio"));
    }
    // A figure that contradicts itself is named like any other that differs, and does not make the report unreadable.
    let mut sound = claimed.clone();
    if let Some(figures) = sound.get_mut("figures").and_then(Value::as_object_mut) {
        figures.retain(|_, figure| Figure::deserialize(&*figure).is_ok());
    }
    let record = Record::deserialize(sound).map_err(unreadable)?;
    Ok((claimed, record))
}

fn load(game: &GameRecord, threads: Option<usize>) -> Result<Analysis, Error> {
    let mut options = game.options.clone();
    options.threads = threads;
    // A report from the other side must not make this program read files of ours.
    let mut analysis =
        Analysis::sealed(game.file.input(), game.beginner_file.as_ref().map(|file| file.input()), &options)?;
    let share = |share: &String| Rational::parse(share).unwrap_or(Rational::Whole(-1));
    let entry = |(history, shares): (&String, &Vec<String>)| (history.clone(), shares.iter().map(share).collect());
    analysis.stored_plan = game.equilibrium.as_ref().map(|plan| plan.iter().map(entry).collect());
    if analysis.stored_plan.is_some() {
        analysis.run(|| analysis.equilibrium().map(drop))?;
    }
    Ok(analysis)
}

struct Comparison {
    differences: Vec<String>,
    figures: usize,
    same_edition: bool,
}

fn brief(figure: &Figure) -> String {
    match figure.fraction() {
        Some(fraction) if fraction.len() <= 60 => format!("{} (exactly {fraction})", figure.value()),
        Some(fraction) => {
            format!("{} (a fraction with SHA-256 {:.8}...)", figure.value(), record::sha256(fraction.as_bytes()))
        }
        None => format!("{} ({}, {} to {})", figure.value(), figure.method.name(), figure.low(), figure.high()),
    }
}

impl Comparison {
    fn differ(&mut self, name: &str, claimed: impl std::fmt::Display, found: impl std::fmt::Display) {
        self.differences.push(format!("{name}: the report has {claimed}, but recomputing gives {found}"));
    }

    fn values(&mut self, name: &str, claimed: &Value, found: &Value) {
        let within = |key: &str| if name.is_empty() { key.into() } else { format!("{name}/{key}") };
        match (claimed, found) {
            (Value::Object(keys), _) if let Ok(found_figure) = Figure::deserialize(found) => {
                self.figures += 1;
                match Figure::deserialize(claimed) {
                    Ok(figure) if figure.agrees(&found_figure) => {}
                    Ok(figure) => self.differ(name, brief(&figure), brief(&found_figure)),
                    Err(_) => self.differ(
                        name,
                        format!("{}, which does not fit its own fraction or interval", claimed["value"]),
                        brief(&found_figure),
                    ),
                }
                keys.get("name").into_iter().for_each(|own| self.values(&within("name"), own, &found["name"]));
            }
            (Value::Object(claimed), Value::Object(found)) => {
                // Another edition may word its prose differently, and may have further figures.
                for (key, value) in claimed
                    .iter()
                    .filter(|(key, _)| self.same_edition || !["conclusion", "not_done"].contains(&key.as_str()))
                    .collect::<Vec<_>>()
                {
                    self.values(&within(key), value, found.get(key).unwrap_or(&json!("nothing of that name")));
                }
                for key in
                    found.keys().filter(|key| self.same_edition && !claimed.contains_key(*key)).collect::<Vec<_>>()
                {
                    self.differences.push(format!("{}: the report leaves this out", within(key)));
                }
            }
            (Value::Array(claimed), Value::Array(found)) if claimed.len() == found.len() => {
                for (place, (claimed, found)) in claimed.iter().zip(found).enumerate() {
                    self.values(&within(found["name"].as_str().unwrap_or(&(place + 1).to_string())), claimed, found);
                }
            }
            _ if claimed == found => {}
            _ => self.differ(name, format!("{:.200}", claimed.to_string()), format!("{:.200}", found.to_string())),
        }
    }

    /// Checks what a reader sees against the report's data, and against the page that recomputing gives.
    fn page(&mut self, page: &str, ledger: &Ledger, fresh: &str) {
        let mut shown = BTreeSet::new();
        for (id, part, text) in facts(page) {
            let faithful = match part.as_str() {
                "finding" => ledger.findings.get(&id) == Some(&text),
                "remark" => ledger.remarks.get(&id) == Some(&text),
                _ => ledger.figures.get(&id).is_some_and(|figure| is_faithful(&text, &part, figure)),
            };
            if !faithful {
                self.differences
                    .push(format!("{id}: the visible text has {text:.200}, which is not what the report's data say"));
            }
            shown.insert(id);
        }
        let all = ledger.figures.keys().chain(ledger.findings.keys()).chain(ledger.remarks.keys());
        self.differences.extend(
            all.filter(|id| !shown.contains(*id))
                .map(|id| format!("{id}: the visible text no longer marks this figure")),
        );
        if self.same_edition {
            let (own, expected) = (loose_numbers(page), loose_numbers(fresh));
            for (word, lines) in &own {
                let usual = expected.get(word).map_or(&[][..], Vec::as_slice);
                let odd = lines
                    .iter()
                    .find(|line| !usual.contains(line))
                    .or(lines.last())
                    .filter(|_| lines.len() > usual.len());
                self.differences.extend(
                    odd.map(|line| format!("the visible text has {word} where recomputing does not, in: {line:.160}")),
                );
            }
            let lost = expected.iter().filter(|(word, lines)| own.get(*word).map_or(0, Vec::len) < lines.len());
            self.differences.extend(
                lost.map(|(word, lines)| format!("the visible text has lost a {word}, as in: {:.160}", lines[0])),
            );
        }
    }
}

/// The name, the part and the text of each marked figure.
fn facts(page: &str) -> impl Iterator<Item = (String, String, String)> {
    page.split(" data-figure=\"").skip(1).filter_map(|rest| {
        let (id, rest) = rest.split_once("\" data-part=\"")?;
        let (part, rest) = rest.split_once('"')?;
        let text = rest.split_once('>')?.1.split("</").next()?;
        Some((unescape(id), part.into(), unescape(text)))
    })
}

/// What a reader sees outside the marked figures, line by line.
fn visible_lines(page: &str) -> Vec<String> {
    let body = page.split_once("<body").map_or(page, |(_, body)| body);
    let (before, rest) = body.rsplit_once(DATA_OPEN).unwrap_or((body, ""));
    let lines = before.lines().chain(rest.split_once(DATA_CLOSE).map_or("", |(_, after)| after).lines());
    let words = |line: &str| {
        let pieces = line.split('<').map(|piece| piece.split_once('>').unwrap_or(("", piece)));
        let texts =
            pieces.filter(|(tag, _)| !tag.contains("data-figure=")).flat_map(|(_, text)| text.split_whitespace());
        unescape(&texts.collect::<Vec<_>>().join(" "))
    };
    lines.map(words).collect()
}

/// The numbers in those lines, each with the lines in which it stands.
fn loose_numbers(page: &str) -> BTreeMap<String, Vec<String>> {
    let mut numbers: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for line in visible_lines(page) {
        let words = line.split(|letter: char| !letter.is_alphanumeric() && !"./-".contains(letter));
        for number in words.filter(|word| word.contains(|letter: char| letter.is_ascii_digit())) {
            numbers.entry(number.trim_end_matches('.').into()).or_default().push(format!("{line:.160}"));
        }
    }
    numbers
}
