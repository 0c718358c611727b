//! What `simulate` prints: the simulated games beside the computed values.

use serde_json::json;

use super::common::{Format, assumptions, csv, note_assumptions};
use crate::analysis::{self, Analysis, Measure, Opinion, Side};
use crate::fault::Result;
use crate::report::document::{Block, Table, paragraph, text};
use crate::report::key::Key;
use crate::report::ledger::Ledger;
use crate::report::render::terminal;
use crate::report::{data, tables, wording};

pub fn simulate(analysis: &Analysis, format: Format) -> Result<String> {
    let (measure, opinions) = analysis::simulate(analysis)?;
    let pairs = || tables::figures(&measure).into_iter().zip(&opinions);
    Ok(match format {
        Format::Json => {
            let objective = &analysis.game.objectives[analysis.roles.objective].name;
            let mut json = json!({ "game": analysis.declared.name, "objective": objective, "foresight": analysis.roles.foresight });
            note_assumptions(&mut json, analysis);
            for ((key, _, computed), opinion) in pairs() {
                json[key.name()] = match opinion {
                    Side::Done(it) => {
                        json!({ "computed": computed, "simulated": it.mean, "standard_deviation": it.deviation, "agrees": it.mean.agrees(computed) })
                    }
                    Side::NotDone(reason) => json!({ "computed": computed, "not_done": reason }),
                };
            }
            data::pretty(&json)
        }
        Format::Csv => {
            let rows = pairs().flat_map(|((key, _, computed), opinion)| {
                let figures =
                    [("computed", computed)].into_iter().chain(opinion.done().map(|it| ("simulated", &it.mean)));
                figures.map(move |(origin, figure)| {
                    [vec![key.name().into(), origin.into()], data::figure_cells(&json!(figure))].concat()
                })
            });
            csv(&[&["figure", "origin"][..], &data::FIGURE_COLUMNS].concat(), rows)
        }
        Format::Table => {
            let opinion = second_opinion(&mut Ledger::new(&analysis.roles.threshold), &measure, &opinions);
            terminal(&[vec![Block::Title(text![&analysis.declared.name]), assumptions(analysis)], opinion].concat())
        }
    })
}

pub fn second_opinion(ledger: &mut Ledger, measure: &Measure, opinions: &[Side<Opinion>]) -> Vec<Block> {
    let mut rows = Vec::new();
    let mut notes = Vec::new();
    let mut agree = true;
    for ((player, title, computed), opinion) in tables::figures(measure).into_iter().zip(opinions) {
        let key = Key::headline(player);
        let simulated = Key::SecondOpinion(player);
        match opinion {
            Side::Done(Opinion { mean, .. }) => {
                agree &= mean.agrees(computed);
                let agrees = ledger.remark(simulated, if mean.agrees(computed) { "yes" } else { "NO" });
                let computed = text![ledger.value(key, computed), " (", ledger.grade(key, computed), ")"];
                rows.push(vec![
                    text![title],
                    computed,
                    ledger.value(simulated, mean),
                    ledger.certainty(simulated, mean),
                    agrees,
                ]);
            }
            Side::NotDone(reason) => notes.push(paragraph(format!("Not done for {title}: {reason}."))),
        }
    }
    let words = match agree {
        _ if rows.is_empty() => "No simulation was completed, so there is no second opinion.",
        true if notes.is_empty() => "Each simulated interval takes in its computed value.",
        true => {
            "Each interval in the table takes in its computed value. For the other players there is no second opinion."
        }
        false => {
            "A computed value lies outside its simulated interval. Chance does that at most once in a hundred times; if \
                  it happens again with another seed, trust neither figure."
        }
    };
    notes.push(paragraph(ledger.remark(Key::OpinionsAgree, words)));
    let means = opinions.iter().filter_map(Side::done).map(|opinion| &opinion.mean);
    notes.extend(wording::open_ended(means).map(paragraph));
    if rows.is_empty() {
        return notes;
    }
    [vec![Block::Table(Table::new(&["Player", "#Computed", "#Simulated", "Simulated interval", "Agree"], rows))], notes]
        .concat()
}
