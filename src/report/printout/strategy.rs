//! What `strategy` prints: the best pick and the value of every option, with the beginner's mistakes.

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::{Format, assumptions, csv};
use crate::analysis::{Analysis, Contest};
use crate::engine::mistakes;
use crate::fault::Result;
use crate::net::NodeId;
use crate::number::{Figure, Rational};
use crate::report::data;
use crate::report::document::{Block, text};
use crate::report::ledger::Ledger;
use crate::report::play_tables::{self, choices, option, situation};
use crate::report::render::terminal;

/// A table has at most `rows` situations; JSON and CSV have all.
pub fn strategy(analysis: &Analysis, rows: usize, format: Format) -> Result<String> {
    let contest = analysis.main_contest()?;
    Ok(match format {
        Format::Json => data::pretty(&json!({ "game": analysis.declared.name, "situations": situations(&contest)? })),
        Format::Csv => {
            let more = ["best", "optimal_visits", "mistake_frequency", "mistake_cost", "mistake_method"];
            let columns = [&["seat", "situation", "option"][..], &data::FIGURE_COLUMNS[..5], &more].concat();
            csv(&columns, situations(&contest)?.iter().flat_map(lines))
        }
        Format::Table => {
            let ledger = &mut Ledger::new(&analysis.roles.threshold);
            let blocks = [
                vec![
                    Block::Title(text![&analysis.declared.name]),
                    assumptions(analysis),
                    Block::Heading(text!["Optimal strategy"]),
                ],
                play_tables::strategy(ledger, &contest, rows)?,
                vec![Block::Heading(text!["The beginner's costliest mistakes"])],
                play_tables::costliest(ledger, &contest, rows.min(20))?,
            ];
            terminal(&blocks.concat())
        }
    })
}

fn situations(contest: &Contest) -> Result<Vec<Value>> {
    let (analysis, mut all) = (contest.analysis, Vec::new());
    let seat_share = Rational::ratio(1, contest.seats().len() as u32);
    for seat in contest.seats() {
        let (optimal, play) = (contest.optimal(seat)?, contest.play(seat, analysis.roles.beginner)?);
        let view = &optimal.view;
        // The beginner may tell apart situations that are one to optimal play.
        let mut made: FxHashMap<(NodeId, usize), [Figure; 2]> = FxHashMap::default();
        for mistake in mistakes(&play, optimal, &analysis.calculation)? {
            let key = (view.counterpart(&play.view, mistake.node)?, mistake.picked);
            let [frequency, cost] = made.entry(key).or_insert([Rational::ZERO; 2].map(Figure::exact));
            *frequency = frequency.plus(&mistake.frequency.scaled(&seat_share));
            *cost = cost.plus(&mistake.cost.scaled(&seat_share));
        }
        for (node, visits) in choices(contest, seat)? {
            let best = optimal.pick(node)?;
            let options = view.net().edges(node).iter().enumerate().map(|(it, edge)| {
                let value = optimal.worth(edge).map(|worth| contest.own_units(&worth));
                let mistake =
                    made.get(&(node, it)).map(|[frequency, cost]| json!({ "frequency": frequency, "cost": cost }));
                json!({ "option": option(view, node, it), "value": value, "best": it == best, "mistake": mistake })
            });
            all.push(json!({ "seat": seat + 1, "situation": situation(view, node), "visits": visits, "options": options.collect::<Vec<_>>() }));
        }
    }
    Ok(all)
}

fn lines(situation: &Value) -> Vec<Vec<String>> {
    let text = |json: &Value| data::text_cell(json.as_str().unwrap_or(""));
    let number = |figure: &Value| data::figure_cells(figure).swap_remove(0);
    let line = |option: &Value| {
        let (frequency, cost) = (&option["mistake"]["frequency"], &option["mistake"]["cost"]);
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
