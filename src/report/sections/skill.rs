//! Where is the skill? The beginner's mistakes, the optimal strategy, and how results are spread.

use super::parts::{if_done, not_done, subheading};
use crate::analysis::{Dossier, Opinion};
use crate::report::document::{Block, Chart, Table, text};
use crate::report::key::{Key, Quantity};
use crate::report::ledger::Ledger;
use crate::report::{play_tables, sampled_tables, tables};

const MOST_BINS: usize = 28;

pub fn skill(ledger: &mut Ledger, dossier: &Dossier) -> Vec<Block> {
    let (title, mistakes, strategy) = match &dossier.sampled_strategy {
        Some(sampled) => (
            sampled_tables::MISTAKES_TITLE,
            sampled_tables::mistakes(ledger, sampled),
            sampled_tables::strategy(ledger, sampled),
        ),
        None => (
            "The beginner's costliest mistakes",
            if_done(&dossier.mistakes, |mistakes| play_tables::costliest(ledger, mistakes.as_ref())),
            if_done(&dossier.strategy, |strategy| play_tables::strategy(ledger, strategy)),
        ),
    };
    [
        vec![subheading(title)],
        mistakes,
        vec![subheading("The optimal strategy")],
        strategy,
        vec![subheading("How results are spread")],
        spread(ledger, dossier),
    ]
    .concat()
}

fn spread(ledger: &mut Ledger, dossier: &Dossier) -> Vec<Block> {
    let players = tables::figures(&dossier.outcome.measure).into_iter().zip(&dossier.opinions);
    let players: Vec<(Quantity, &str, &Opinion)> =
        players.filter_map(|((key, title, _), it)| Some((key, title, it.done()?))).collect();
    if players.is_empty() {
        return not_done("games take too long to simulate");
    }
    let (edges, bins) = bins(players.iter().flat_map(|(.., opinion)| &opinion.results).copied().collect());
    let shares = |opinion: &Opinion| {
        let mut shares = vec![0.0; bins.len()];
        opinion.results.iter().for_each(|result| shares[edges.partition_point(|edge| edge <= result)] += 1.0);
        shares.iter().map(|games| games / opinion.results.len() as f64).collect()
    };
    let series = players.iter().map(|(_, title, opinion)| (title.to_string(), shares(opinion))).collect();
    let outcome = &dossier.outcome;
    let axis = format!("Result of one game ({})", if outcome.in_units { &outcome.unit } else { &outcome.objective });
    let rows = players.iter().map(|(key, title, opinion)| {
        let deviation = ledger.remark(Key::Deviation(*key), &format!("{:.3}", opinion.deviation));
        vec![text![title], ledger.value(Key::SecondOpinion(*key), &opinion.mean), deviation]
    });
    let table = Table::new(&["Player", "#Mean, simulated", "#Standard deviation, simulated"], rows);
    let caption = text!["The share of games with each result, in the simulated games of section 7."];
    vec![Block::Chart(Chart::Histogram { axis, bins, series }, caption), Block::Table(table)]
}

fn short(number: f64) -> String {
    format!("{number:.4}").trim_end_matches('0').trim_end_matches('.').to_string()
}

/// The boundaries between the bins, and each bin's label. Few results get a bin each; many get bins of a round
/// width, with the rarest gathered at the ends.
fn bins(mut results: Vec<f64>) -> (Vec<f64>, Vec<String>) {
    results.sort_by(f64::total_cmp);
    let (low, high) = (results[results.len() / 1000], results[results.len() - 1 - results.len() / 1000]);
    results.dedup();
    if results.len() <= MOST_BINS {
        return (results[1..].to_vec(), results.iter().map(|result| short(*result)).collect());
    }
    let (low, high) =
        if high - low < 1e-9 * (1.0 + high.abs()) { (results[0], results[results.len() - 1]) } else { (low, high) };
    let rough = ((high - low) / (MOST_BINS - 2) as f64).max(1e-4).max(1e-9 * high.abs());
    let power = 10_f64.powi(rough.log10().floor() as i32);
    let whole = results.iter().all(|result| result.fract() == 0.0);
    let width =
        [1.0, 2.0, 5.0].map(|step| step * power).into_iter().find(|width| *width >= rough).unwrap_or(10.0 * power);
    let width = if whole { width.max(1.0) } else { width };
    let edges: Vec<f64> = ((low / width).floor() as i64 + 1
        ..=((high / width).floor() as i64).max((low / width).floor() as i64 + 1))
        .map(|step| step as f64 * width)
        .collect();
    let between = |pair: &[f64]| match (whole, width == 1.0) {
        (true, true) => short(pair[0]),
        (true, false) => format!("{} to {}", short(pair[0]), short(pair[1] - 1.0)),
        (false, _) => format!("{} to <{}", short(pair[0]), short(pair[1])),
    };
    let (first, last) = (format!("<{}", short(edges[0])), format!("≥{}", short(edges[edges.len() - 1])));
    let labels = [first].into_iter().chain(edges.windows(2).map(between)).chain([last]).collect();
    (edges, labels)
}
