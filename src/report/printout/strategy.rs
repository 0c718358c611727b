//! What `strategy` prints: the best pick and the value of every option, with the beginner's mistakes.

use serde_json::{Value, json};

use super::common::{Format, assumptions, csv, note_assumptions};
use crate::analysis::{Analysis, Choice, Pick, Side, strategy_in_brief, whole_strategy};
use crate::fault::Result;
use crate::report::data;
use crate::report::document::{Block, paragraph, text};
use crate::report::ledger::Ledger;
use crate::report::play_tables::{self, situation};
use crate::report::render::terminal;

/// A table has at most `rows` situations; JSON and CSV have all.
pub fn strategy(analysis: &Analysis, rows: usize, format: Format) -> Result<String> {
    let not_done = analysis.roles.own_game(analysis.roles.beginner).map(|own| own.is_not_comparable().0.cause);
    Ok(match format {
        Format::Json => {
            let mut json = json!({ "game": analysis.declared.name, "situations": situations(analysis)? });
            note_assumptions(&mut json, analysis);
            if let Some(reason) = not_done {
                json["mistakes_not_done"] = json!(reason);
            }
            data::pretty(&json)
        }
        Format::Csv => {
            let more = ["best", "optimal_visits", "mistake_frequency", "mistake_cost", "mistake_method"];
            let columns = [&["seat", "situation", "option"][..], &data::FIGURE_COLUMNS[..5], &more].concat();
            let mut lines: Vec<Vec<String>> = situations(analysis)?.iter().flat_map(lines).collect();
            // Empty cells would say that he makes no mistake.
            for method in lines.iter_mut().filter_map(|line| line.last_mut()).filter(|_| not_done.is_some()) {
                *method = "not done".into();
            }
            csv(&columns, lines)
        }
        Format::Table => {
            let (strategy, mistakes) = strategy_in_brief(analysis, rows, rows.min(20))?;
            let ledger = &mut Ledger::new(&analysis.roles.threshold);
            let blocks = [
                vec![
                    Block::Title(text![&analysis.declared.name]),
                    assumptions(analysis),
                    Block::Heading(text!["Optimal strategy"]),
                ],
                play_tables::strategy(ledger, &strategy),
                vec![Block::Heading(text!["The beginner's costliest mistakes"])],
                match mistakes {
                    Side::Done(mistakes) => play_tables::costliest(ledger, mistakes.as_ref()),
                    Side::NotDone(reason) => vec![paragraph(format!("Not done: {reason}."))],
                },
            ];
            terminal(&blocks.concat())
        }
    })
}

fn situations(analysis: &Analysis) -> Result<Vec<Value>> {
    let option = |pick: &Pick| {
        let mistake = pick.mistaken.as_ref().map(|it| json!({ "frequency": it.frequency, "cost": it.cost }));
        json!({ "option": pick.option, "value": pick.value, "best": pick.is_best, "mistake": mistake })
    };
    let choice = |choice: Choice| {
        json!({
            "seat": choice.situation.seat.unwrap_or(0) + 1,
            "situation": situation(&choice.situation),
            "visits": choice.visits,
            "options": choice.options.iter().map(option).collect::<Vec<_>>(),
        })
    };
    Ok(whole_strategy(analysis)?.into_iter().map(choice).collect())
}

fn lines(situation: &Value) -> Vec<Vec<String>> {
    let text = |json: &Value| data::text_cell(json.as_str().unwrap_or(""));
    let number = |figure: &Value| data::figure_cells(figure).swap_remove(0);
    let line = |option: &Value| {
        let frequency = &option["mistake"]["frequency"];
        let cost = &option["mistake"]["cost"];
        let names = [situation["seat"].to_string(), text(&situation["situation"]), text(&option["option"])];
        let more = [
            option["best"].to_string(),
            number(&situation["visits"]),
            number(frequency),
            number(cost),
            text(&cost["method"]),
        ];
        [&names[..], &data::figure_cells(&option["value"])[..5], &more].concat()
    };
    situation["options"].as_array().into_iter().flatten().map(line).collect()
}
