//! The simulated games beside the computed values.

use super::document::{Block, Table, paragraph, text};
use super::key::Key;
use super::language::say;
use super::ledger::Ledger;
use super::{tables, wording};
use crate::analysis::{Measure, Opinion, Side};
use crate::number::Method;

pub fn second_opinion(ledger: &mut Ledger, measure: &Measure, opinions: &[Side<Opinion>]) -> Vec<Block> {
    let mut rows = Vec::new();
    let mut notes = Vec::new();
    let mut agree = true;
    let mut is_simulated_twice = false;
    for ((player, computed), opinion) in tables::figures(measure).into_iter().zip(opinions) {
        let title = tables::title(ledger.language(), player);
        let key = Key::headline(player);
        let simulated = Key::SecondOpinion(player);
        match opinion {
            Side::Done(Opinion { mean, .. }) => {
                agree &= mean.agrees(computed);
                is_simulated_twice |= matches!(computed.method, Method::Simulated(_)) && mean != computed;
                let agrees = ledger.remark(simulated, say!(ledger, "opinion-agrees", agrees = mean.agrees(computed)));
                let computed = text![ledger.value(key, computed), " (", ledger.grade(key, computed), ")"];
                rows.push(vec![
                    title,
                    computed,
                    ledger.value(simulated, mean),
                    ledger.certainty(simulated, mean),
                    agrees,
                ]);
            }
            Side::NotDone(reason) => notes.push(paragraph(say!(ledger, "not-done-for", what = title, reason = reason))),
        }
    }
    let finding = match agree {
        _ if rows.is_empty() => "opinion-none",
        true if notes.is_empty() => "opinion-all-agree",
        true => "opinion-some-agree",
        false => "opinion-disagrees",
    };
    notes.push(paragraph(ledger.remark(Key::OpinionsAgree, say!(ledger, finding))));
    notes.extend(is_simulated_twice.then(|| paragraph(say!(ledger, "opinion-simulated-twice"))));
    let means = opinions.iter().filter_map(Side::done).map(|opinion| &opinion.mean);
    notes.extend(wording::open_ended(ledger.language(), means).map(paragraph));
    if rows.is_empty() {
        return notes;
    }
    [vec![Block::Table(Table::new(&ledger.columns("columns-opinion"), rows))], notes].concat()
}
