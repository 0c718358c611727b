//! Tables of the optimal strategy and of the beginner's mistakes.

use super::document::{Block, Table, Text, code, paragraph, text};
use super::ledger::Ledger;
use crate::analysis::Contest;
use crate::engine::{Play, View, decisions, mistakes};
use crate::fault::Result;
use crate::net::NodeId;
use crate::number::{Figure, Rational};
use crate::rules::Game;
use crate::skill::share;

/// Options whose values are shown in one row.
const OPTIONS_SHOWN: usize = 6;

/// A choice, in the words of the file: its step, and what the player knows.
pub fn situation(view: &View, node: NodeId) -> String {
    let game = view.graph.game;
    let step = view.net().turn(node).map_or("", |turn| &game.steps[turn.step].name);
    let seat = if game.players == 2 { format!("player {}, ", view.graph.setting.seat + 1) } else { String::new() };
    match Game::listed(&view.facts(node)) {
        facts if facts.is_empty() => format!("{seat}{step}"),
        facts => format!("{seat}{step}: {facts}"),
    }
}

pub fn option(view: &View, node: NodeId, option: usize) -> String {
    view.net().turn(node).map_or_else(String::new, |turn| view.graph.game.program.show(&turn.options()[option]))
}

/// The choices of one seat with more than one option, each with how often optimal play meets it, most often first.
pub fn choices(contest: &Contest, seat: usize) -> Result<Vec<(NodeId, Figure)>> {
    let (optimal, calculation) = (contest.optimal(seat)?, &contest.analysis.calculation);
    let net = optimal.view.net();
    let mut visits: rustc_hash::FxHashMap<NodeId, Figure> =
        decisions(&Play::optimal(optimal, calculation)?, calculation)?
            .into_iter()
            .map(|decision| (decision.node, decision.visits))
            .collect();
    let real = net.ids().filter(|node| net.is_choice(*node) && net.edges(*node).len() > 1);
    let mut choices: Vec<_> =
        real.map(|node| (node, visits.remove(&node).unwrap_or(Figure::exact(Rational::ZERO)))).collect();
    choices.sort_by(|a, b| b.1.estimate.cmp(&a.1.estimate));
    Ok(choices)
}

fn grades(figures: impl Iterator<Item = &'static str>) -> String {
    figures.collect::<indexmap::IndexSet<_>>().into_iter().collect::<Vec<_>>().join(" or ")
}

/// The optimal strategy in at most `most` rows.
pub fn strategy(ledger: &mut Ledger, contest: &Contest, most: usize) -> Result<Vec<Block>> {
    let (mut rows, mut all, mut methods) = (Vec::new(), 0, Vec::new());
    for seat in contest.seats() {
        let (optimal, mut choices) = (contest.optimal(seat)?, choices(contest, seat)?);
        let room = most.div_ceil(contest.seats().len());
        if choices.len() <= room {
            // A whole strategy reads best in the order of its situations.
            choices.sort_by_cached_key(|(node, _)| optimal.view.sort_key(*node));
        }
        let view = &optimal.view;
        all += choices.len();
        for (node, visits) in choices.iter().take(room) {
            let (place, best) = (situation(view, *node), optimal.pick(*node)?);
            let mut worths: Vec<_> =
                view.net().edges(*node).iter().map(|edge| optimal.worth(edge)).enumerate().collect();
            let unshown = worths.len().saturating_sub(OPTIONS_SHOWN);
            worths.sort_by_key(|(it, worth)| {
                (*it != best, std::cmp::Reverse(worth.as_ref().map(|worth| worth.estimate.clone())))
            });
            worths.truncate(OPTIONS_SHOWN);
            worths.sort_by_key(|(option, _)| *option);
            methods
                .extend(worths.iter().flat_map(|(_, worth)| worth).chain([visits]).map(|figure| figure.method.name()));
            let worth = |(it, worth): &(usize, Option<Figure>)| {
                let name = option(view, *node, *it);
                let value = worth
                    .as_ref()
                    .map(|worth| ledger.value(&format!("strategy/{place}/{name}"), &contest.own_units(worth)));
                text![code(name), ": ", value.unwrap_or(text!["may never end"])]
            };
            let worths = Text::joined(
                worths.iter().map(worth).chain((unshown > 0).then(|| text![format!("{unshown} more")])),
                "; ",
            );
            let pick = ledger.finding(&format!("strategy/{place}/pick"), &option(view, *node, best));
            rows.push(vec![text![&place], pick, worths, ledger.value(&format!("strategy/{place}/visits"), visits)]);
        }
    }
    if rows.is_empty() {
        return Ok(vec![paragraph("The player never has more than one option.")]);
    }
    let which = if rows.len() == all {
        format!("All {all} situations")
    } else {
        format!("The {} most visited of {all} situations", rows.len())
    };
    let counted = match contest.analysis.game.objectives[contest.objective].slope {
        Some(_) => "what the rest of the game adds to the objective with it, apart from the score so far,",
        None => "the objective's expected value with it",
    };
    let words = format!(
        "{which} with a choice. An option's value is {counted} if play is optimal afterwards. Among equal options the best \
         for the main objective is picked, and then the first listed. The figures are {}.",
        grades(methods.into_iter())
    );
    Ok(vec![
        paragraph(words),
        Block::Table(Table::new(&["Situation", "Best pick", "Value of each option", "#Times a game"], rows)),
    ])
}

/// The beginner's `most` costliest mistakes, and the rest in one row.
pub fn costliest(ledger: &mut Ledger, contest: &Contest, most: usize) -> Result<Vec<Block>> {
    let (analysis, seat_share) = (contest.analysis, Rational::ratio(1, contest.seats().len() as u32));
    let plays = contest.seats().map(|seat| contest.play(seat, analysis.roles.beginner)).collect::<Result<Vec<_>>>()?;
    let mut all = Vec::new();
    for (seat, play) in plays.iter().enumerate() {
        all.extend(
            mistakes(play, contest.optimal(seat)?, &analysis.calculation)?
                .into_iter()
                .map(|mistake| (&play.view, mistake)),
        );
    }
    if all.is_empty() {
        return Ok(vec![paragraph("The beginner makes no mistake: wherever he has a choice, he picks a best option.")]);
    }
    all.sort_by(|a, b| b.1.cost.estimate.cmp(&a.1.cost.estimate));
    let sum = |from: usize| {
        all.iter().skip(from).fold(Figure::exact(Rational::ZERO), |sum, (_, mistake)| sum.plus(&mistake.cost))
    };
    let whole = sum(0);
    let cost = |ledger: &mut Ledger, id: &str, cost: &Figure| {
        let rest = whole.minus(cost).narrowed_from(&Rational::ZERO);
        let share = rest.and_then(|rest| share(cost, &rest)).unwrap_or(Figure::exact(Rational::ZERO));
        vec![
            ledger.value(&format!("{id}/cost"), &cost.scaled(&seat_share)),
            ledger.percent(&format!("{id}/share"), &share),
        ]
    };
    let mut rows = Vec::new();
    for (view, mistake) in all.iter().take(most) {
        let (place, picked) = (situation(view, mistake.node), option(view, mistake.node, mistake.picked));
        let id = format!("mistake/{place}/{picked}");
        let best = ledger.finding(&format!("{id}/best"), &option(view, mistake.node, mistake.best));
        let frequency = ledger.value(&format!("{id}/frequency"), &mistake.frequency.scaled(&seat_share));
        let loss = ledger.value(&format!("{id}/loss"), &mistake.loss);
        rows.push(
            [vec![text![place], text![picked], best, frequency, loss], cost(ledger, &id, &mistake.cost)].concat(),
        );
    }
    let summary = |name: String| [vec![text![name]], vec![Text::default(); 4]].concat();
    if all.len() > most {
        rows.push(
            [
                summary(format!("The other {} mistakes", all.len() - most)),
                cost(ledger, &format!("mistakes after {most}"), &sum(most)),
            ]
            .concat(),
        );
    }
    rows.push([summary("All mistakes".into()), cost(ledger, "all mistakes", &whole)].concat());
    let words = format!(
        "A mistake's loss is what it gives away each time if play is optimal afterwards. Its cost is that loss times how often \
         it is made, and the costs of all mistakes add up to LE. The figures are {}.",
        whole.method.name()
    );
    let headings = ["Situation", "His pick", "Best pick", "#Times a game", "#Loss", "#Cost", "#Share of LE"];
    Ok(vec![paragraph(words), Block::Table(Table::new(&headings, rows))])
}
