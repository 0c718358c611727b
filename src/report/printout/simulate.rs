//! What `simulate` prints: the simulated games beside the computed values.

use serde_json::json;

use super::{Format, assumptions, csv};
use crate::analysis::{Analysis, Measure, Opinion};
use crate::fault::Result;
use crate::report::document::{Block, Table, paragraph, text};
use crate::report::ledger::Ledger;
use crate::report::render::terminal;
use crate::report::{data, tables, wording};

pub fn simulate(analysis: &Analysis, format: Format) -> Result<String> {
    let contest = analysis.main_contest()?;
    let measure = contest.headline()?;
    let opinions = contest.second_opinion()?;
    let pairs = || tables::figures(&measure).into_iter().zip(&opinions);
    Ok(match format {
        Format::Json => {
            let objective = &analysis.game.objectives[contest.objective].name;
            let mut json = json!({ "game": analysis.declared.name, "objective": objective, "foresight": analysis.roles.foresight });
            for ((key, _, computed), opinion) in pairs() {
                json[key] = match opinion {
                    Ok(it) => {
                        json!({ "computed": computed, "simulated": it.mean, "standard_deviation": it.deviation, "agrees": it.mean.agrees(computed) })
                    }
                    Err(reason) => json!({ "computed": computed, "not_done": reason }),
                };
            }
            data::pretty(&json)
        }
        Format::Csv => {
            let rows = pairs().flat_map(|((key, _, computed), opinion)| {
                let figures =
                    [("computed", computed)].into_iter().chain(opinion.iter().map(|it| ("simulated", &it.mean)));
                figures.map(move |(origin, figure)| {
                    [vec![key.into(), origin.into()], data::figure_cells(&json!(figure))].concat()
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

pub fn second_opinion(
    ledger: &mut Ledger,
    measure: &Measure,
    opinions: &[std::result::Result<Opinion, String>],
) -> Vec<Block> {
    let (mut rows, mut notes, mut agree) = (Vec::new(), Vec::new(), true);
    for ((key, title, computed), opinion) in tables::figures(measure).into_iter().zip(opinions) {
        let id = format!("second opinion/{key}");
        match opinion {
            Ok(Opinion { mean, .. }) => {
                agree &= mean.agrees(computed);
                let agrees = ledger.remark(&id, if mean.agrees(computed) { "yes" } else { "NO" });
                let computed = text![ledger.value(key, computed), " (", ledger.grade(key, computed), ")"];
                rows.push(vec![text![title], computed, ledger.value(&id, mean), ledger.certainty(&id, mean), agrees]);
            }
            Err(reason) => notes.push(paragraph(format!("Not done for {title}: {reason}."))),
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
    notes.push(paragraph(ledger.remark("second opinion", words)));
    let means = opinions.iter().flatten().map(|opinion| &opinion.mean);
    notes.extend(wording::open_ended(means).map(paragraph));
    if rows.is_empty() {
        return notes;
    }
    [vec![Block::Table(Table::new(&["Player", "#Computed", "#Simulated", "Simulated interval", "Agree"], rows))], notes]
        .concat()
}
