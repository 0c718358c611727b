//! A whole report, from which every format is rendered.

use serde_json::json;

use super::basis::Basis;
use super::document::{Block, Text, paragraph, text};
use super::ledger::Ledger;
use super::log_record::LogSource;
use super::record::{self, GameRecord, Heading, Record};
use super::{data, render, sections, tables, wording};
use crate::analysis::{Analysis, Attainment, Dossier, Error, Outcome};
use crate::fault::Fault;
use crate::file::one_line;

/// The formats of a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReportFormat {
    /// One self-contained page.
    Html,
    /// The page, printed by an installed Chromium, Chrome or Edge.
    Pdf,
    /// A Word document.
    Docx,
    /// Markdown.
    Markdown,
    /// The inputs and every figure.
    Json,
}

impl ReportFormat {
    /// Fails now if rendering would fail for want of a browser.
    pub(crate) fn check(self) -> Result<(), Fault> {
        (self == ReportFormat::Pdf).then(render::find_browser).transpose().map(drop)
    }
}

/// The document that `skillratio report` writes.
pub struct Report {
    title: String,
    blocks: Vec<Block>,
    pub(super) record: Record,
    /// One for each game.
    pub(super) bases: Vec<Basis>,
}

impl Report {
    /// Does all calculations for one game, or for several with their comparison.
    pub fn of(analyses: &[Analysis], heading: &Heading) -> Result<Report, Error> {
        Report::with_log(analyses, heading, None)
    }

    pub(crate) fn with_log(analyses: &[Analysis], heading: &Heading, log: Option<&LogSource>) -> Result<Report, Error> {
        Report::by_version(analyses, heading, log, env!("CARGO_PKG_VERSION"))
    }

    /// The report as another version of this edition writes it.
    pub(super) fn by_version(
        analyses: &[Analysis],
        heading: &Heading,
        log: Option<&LogSource>,
        version: &str,
    ) -> Result<Report, Error> {
        if analyses.is_empty() || analyses.iter().any(|analysis| analysis.options.only.is_some()) {
            return Err(Fault::input("a report needs a game, and all three players").cure("leave out --only").into());
        }
        if log.is_some() && analyses.len() > 1 {
            return Err(Fault::input("a log belongs to one game").cure("write a report on that game alone").into());
        }
        let mut ledger = Ledger::default();
        let mut parts = Vec::new();
        let mut bases = Vec::new();
        let mut games = Vec::new();
        let mut turns = Vec::new();
        for (place, analysis) in analyses.iter().enumerate() {
            ledger.turn_to(&tables::prefix(place), &analysis.roles.threshold);
            let mut dossier = analysis.run(|| Dossier::of(analysis, log.and_then(LogSource::options)))?;
            let log = log.map(|log| log.record(dossier.log.take())).transpose()?;
            let observed = log
                .as_ref()
                .map(|log| Ok::<_, Fault>((log, Attainment::of(&dossier.outcome, &log.summary.loss)?)))
                .transpose()?;
            turns.extend(wording::turns_with(&mut ledger, &dossier.outcome, &dossier.alternatives()));
            parts.push(sections::game(&mut ledger, &dossier, observed.as_ref()));
            games.push(GameRecord::of(analysis, data::outcome(&dossier.outcome), log));
            bases.push(Basis::of(dossier));
        }
        let outcomes: Vec<&Outcome> = bases.iter().map(|basis| &basis.outcome).collect();
        let (subject, repeat) = match &outcomes[..] {
            [only] => (
                only.game.clone(),
                Block::Heading(text![format!("{}. Can it be repeated?", 8 + usize::from(log.is_some()))]),
            ),
            several => (format!("{} games", several.len()), Block::Part(text!["Can it be repeated?"])),
        };
        let title = one_line(&format!("Relative skill in {subject}"));
        let mut blocks = vec![Block::Title(text![&title])];
        let origin = [("Case", &heading.case), ("Author", &heading.author), ("Date", &heading.date)];
        let origin: Vec<Text> =
            origin.iter().filter_map(|(key, value)| Some(text![key, ": ", value.as_ref()?])).collect();
        blocks.extend((!origin.is_empty()).then(|| paragraph(Text::joined(origin, "  ·  "))));
        if outcomes.len() > 1 {
            blocks.extend(comparison(&mut ledger, &outcomes));
            blocks.extend((!turns.is_empty()).then_some(Block::List(turns)));
        }
        for (outcome, part) in outcomes.iter().zip(parts) {
            blocks.extend((outcomes.len() > 1).then(|| Block::Part(text![&outcome.game])).into_iter().chain(part));
        }
        let record = Record {
            report_format: record::REPORT_FORMAT,
            edition: record::EDITION,
            version: version.into(),
            command: record::command(&games, heading),
            heading: heading.clone(),
            games,
            ledger,
        };
        blocks.extend([sections::closing(&record, repeat), sections::inputs(&record)].concat());
        Ok(Report { title, blocks, record, bases })
    }

    pub(super) fn html(&self) -> String {
        render::html(&self.title, &self.blocks, &self.json())
    }

    pub(super) fn json(&self) -> String {
        data::pretty(&json!(self.record))
    }

    /// The bytes of the report's file. All formats but PDF are the same from run to run.
    pub fn render(&self, format: ReportFormat) -> Result<Vec<u8>, Error> {
        Ok(match format {
            ReportFormat::Html => self.html().into(),
            ReportFormat::Pdf => render::pdf(&self.html())?,
            ReportFormat::Docx => render::docx(&self.title, self.record.heading.author.as_deref(), &self.blocks)?,
            ReportFormat::Markdown => render::markdown(&self.blocks).into(),
            ReportFormat::Json => self.json().into(),
        })
    }
}

fn comparison(ledger: &mut Ledger, outcomes: &[&Outcome]) -> Vec<Block> {
    let (chart, table) = tables::comparison(ledger, outcomes);
    vec![
        Block::Heading(text!["The games compared"]),
        paragraph(
            "Relative skill, S, runs from 0 (all chance) to 1 (all skill). A game whose S is below the threshold is classed as \
             one of chance under this measure. Each S rests on its own game's beginner, objective and reading of foresight, so \
             read a game's first page before relying on its place here.",
        ),
        Block::Chart(chart, text!["The games by falling S."]),
        Block::Table(table),
    ]
}
