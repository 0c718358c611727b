//! Tables and charts of how results are spread, and of the lead after many plays.

use super::bins::bins;
use super::document::{Block, Chart, Mark, Plotted, Table, Text, paragraph, text};
use super::key::{Key, Quantity};
use super::ledger::Ledger;
use super::wording;
use crate::analysis::{Leads, Outcome, PlayerResults, Repetition, Side};
use crate::number::{Figure, Method};
use crate::skill::QUANTILES;

pub const PLAYERS: [(Quantity, &str); 3] =
    [(Quantity::Beginner, "Beginner"), (Quantity::Optimal, "Optimal play"), (Quantity::Clairvoyant, "Clairvoyant")];

/// One of the figures that each player has.
pub struct Statistic {
    /// In JSON, and in a report's ledger.
    pub key: &'static str,
    title: &'static str,
    is_percentage: bool,
    pub of: fn(&PlayerResults) -> Option<&Figure>,
}

pub const OF_RESULTS: [Statistic; 3] = [
    Statistic { key: "mean", title: "Mean", is_percentage: false, of: |it| Some(&it.mean) },
    Statistic { key: "deviation", title: "Standard deviation", is_percentage: false, of: |it| Some(&it.deviation) },
    Statistic {
        key: "chance_of_profit",
        title: "Chance of a result above 0",
        is_percentage: true,
        of: |it| Some(&it.chance_of_profit),
    },
];

pub const OF_WAGERS: [Statistic; 4] = [
    Statistic {
        key: "wagered",
        title: "Mean amount wagered",
        is_percentage: false,
        of: |it| Some(&it.wagers.as_ref()?.wagered),
    },
    Statistic {
        key: "return_to_player",
        title: "Return to player",
        is_percentage: true,
        of: |it| it.wagers.as_ref()?.return_to_player.as_ref(),
    },
    Statistic {
        key: "house_edge",
        title: "House edge",
        is_percentage: true,
        of: |it| it.wagers.as_ref()?.house_edge.as_ref(),
    },
    Statistic {
        key: "hit_frequency",
        title: "Hit frequency",
        is_percentage: true,
        of: |it| Some(&it.wagers.as_ref()?.hit_frequency),
    },
];

fn done(repetition: &Repetition) -> impl Iterator<Item = (Quantity, &'static str, &PlayerResults)> {
    PLAYERS.into_iter().zip(&repetition.players).filter_map(|((key, title), it)| Some((key, title, it.done()?)))
}

/// A value with its grade, and with its interval if it is sampled.
pub fn graded(ledger: &mut Ledger, key: Key, figure: &Figure, is_percentage: bool) -> Text {
    let is_sampled = !matches!(figure.method, Method::Exact | Method::Bounded) && !figure.rests_on_a_floor();
    if !is_percentage {
        return text![ledger.value(key, figure), " (", ledger.method(key, figure), ")"];
    }
    let places = if is_sampled { 2 } else { 4 };
    let interval = if is_sampled { text![", ", ledger.percent_interval(key, figure, places)] } else { Text::default() };
    text![ledger.percent_to(key, figure, places), " (", ledger.grade(key, figure), interval, ")"]
}

pub fn players(ledger: &mut Ledger, outcome: &Outcome, repetition: &Repetition) -> Vec<Block> {
    let has_wagers = done(repetition).any(|(.., results)| results.wagers.is_some());
    let row = |statistic: &Statistic| {
        let cells = done(repetition).map(|(player, _, results)| match (statistic.of)(results) {
            Some(figure) => graded(ledger, Key::Statistic(player, statistic.key), figure, statistic.is_percentage),
            None => text!["none: he may wager nothing"],
        });
        [text![statistic.title]].into_iter().chain(cells).collect()
    };
    let rows: Vec<Vec<Text>> = OF_RESULTS.iter().chain(OF_WAGERS.iter().filter(|_| has_wagers)).map(row).collect();
    let corner = format!("One play ({})", if outcome.in_units { &outcome.unit } else { &outcome.objective });
    let headings: Vec<&str> =
        [corner.as_str()].into_iter().chain(done(repetition).map(|(_, title, _)| title)).collect();
    let mut blocks: Vec<Block> =
        (headings.len() > 1).then(|| Block::Table(Table::new(&headings, rows))).into_iter().collect();
    blocks.extend(has_wagers.then(|| {
        paragraph(
            "Return to player is the mean amount paid back over the mean amount wagered, and the house edge is what it lacks \
             to 100%. A hit is a play that loses less than it wagered.",
        )
    }));
    for ((_, title), results) in PLAYERS.iter().zip(&repetition.players) {
        if let Side::NotDone(reason) = results {
            blocks.push(paragraph(format!("{title}: not done, since {reason}.")));
        }
    }
    let figures = done(repetition)
        .flat_map(|(.., it)| OF_RESULTS.iter().chain(&OF_WAGERS).filter_map(|statistic| (statistic.of)(it)));
    blocks.extend(wording::open_ended(figures).map(paragraph));
    blocks
}

pub fn histogram(outcome: &Outcome, repetition: &Repetition) -> Option<Block> {
    let weighted = |results: &PlayerResults| -> Vec<(f64, f64)> {
        results.distribution.iter().map(|(result, probability)| (result.to_f64(), probability.value())).collect()
    };
    let all: Vec<(f64, f64)> = done(repetition).flat_map(|(.., results)| weighted(results)).collect();
    let (edges, bins) = bins(Some(all).filter(|all| !all.is_empty())?);
    let shares = |results: &PlayerResults| {
        let mut shares = vec![0.0; bins.len()];
        weighted(results)
            .into_iter()
            .for_each(|(result, share)| shares[edges.partition_point(|edge| *edge <= result)] += share);
        shares
    };
    let name = |title: &str, results: &PlayerResults| format!("{title} ({})", results.chance_of_profit.method.name());
    let series = done(repetition).map(|(_, title, results)| (name(title, results), shares(results))).collect();
    let axis = format!("Result of one play ({})", if outcome.in_units { &outcome.unit } else { &outcome.objective });
    Some(Block::Chart(Chart::Histogram { axis, bins, series }, text!["The chance of each result."]))
}

pub fn lead_chart(ledger: &mut Ledger, leads: &Leads) -> Chart {
    let mark = |(plays, lead): &(u64, Figure)| Mark {
        label: plays.to_string(),
        place: Some([lead.value(), lead.low(), lead.high()]),
        shown: ledger.decimals(Key::LeadInChart(*plays), lead, 3),
        threshold: f64::from(QUANTILES[1].0) / 100.0,
    };
    Chart::Curve { plotted: Plotted::Lead, axis: "Plays each".into(), marks: leads.curve.iter().map(mark).collect() }
}

pub fn leads(ledger: &mut Ledger, repetition: &Repetition) -> Vec<Block> {
    let leads = match &repetition.leads {
        Side::Done(leads) => leads,
        Side::NotDone(reason) => return vec![paragraph(format!("Not done: {reason}."))],
    };
    let mut blocks = vec![paragraph(
        "The lead is the chance that, after so many independent plays each, the optimal player's total is better than the \
         beginner's. A tie counts half.",
    )];
    if let Some((plays, lead)) = &leads.asked {
        let lead = graded(ledger, Key::Lead(*plays), lead, true);
        blocks.push(Block::Conclusion(text![format!("After {plays} plays each, the lead is "), lead, "."]));
    }
    match &leads.plays_to_lead {
        None => blocks.push(paragraph("LE may be 0, so no number of plays is known to put the optimal player ahead.")),
        Some(needed) => {
            let row = |((percent, _), (plays, lead)): (&(u32, f64), &(u64, Option<Figure>))| {
                let lead =
                    lead.as_ref().map_or(text!["not done"], |lead| graded(ledger, Key::Lead(*plays), lead, true));
                vec![text![format!("{percent}%")], ledger.remark(Key::PlaysToLead(*percent), &plays.to_string()), lead]
            };
            let headings = ["For a lead of", "#Plays, approximately", "True lead after so many"];
            blocks.push(Block::Table(Table::new(&headings, QUANTILES.iter().zip(needed).map(row))));
            blocks.push(paragraph(
                "The numbers of plays come from the normal approximation, which is poor where rare prizes matter. The last \
                 column does not use it, and shows how good it is here.",
            ));
        }
    }
    if !leads.curve.is_empty() {
        let grades: indexmap::IndexSet<&str> = leads.curve.iter().map(|(_, lead)| lead.method.name()).collect();
        let caption =
            format!("The lead against the number of plays. The points are {}.", Vec::from_iter(grades).join(" or "));
        blocks.push(Block::Chart(lead_chart(ledger, leads), text![caption]));
    }
    blocks
}
