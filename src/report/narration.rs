//! Tells a game move by move, for `play`.

use super::document::one_line;
use super::ledger::Ledger;
use super::play_tables::option;
use crate::analysis::{Analysis, Contest, Only};
use crate::fault::{Result, abridged};
use crate::formula::Value;
use crate::rules::{Game, Question, SCORE};
use crate::simulation::{Event, Round};

fn line(text: String) -> String {
    one_line(&text) + "\n"
}

pub fn opening(analysis: &Analysis, role: Option<Only>, seat: usize) -> String {
    let roles = &analysis.roles;
    let who = match role {
        None => "you".into(),
        Some(Only::Beginner) => format!("the beginner ({})", analysis.strategy_name(roles.beginner)),
        Some(Only::Optimal) => "the optimal player".into(),
        Some(Only::Clairvoyant) => format!("the clairvoyant ({} foresight)", roles.foresight.name()),
    };
    let against = roles.opponent.map_or_else(String::new, |opponent| {
        format!(" as player {}, against: {}", seat + 1, analysis.opponent_name(opponent))
    });
    let mut text = line(format!(
        "{}, played by {who}{against}. Seed {}; use --seed for another game.",
        analysis.declared.name, analysis.calculation.seed
    ));
    if role.is_none() {
        text.extend(
            analysis.declared.rules.iter().flat_map(|rules| rules.lines()).map(|rule| line(format!("  {rule}"))),
        );
        text += "At a choice, type an option, `?` for the best move, or `quit`.\n";
    }
    text + "\n"
}

/// `openly` also tells what the player does not see.
pub fn event(round: &Round, Event { turn, value, seen }: &Event, openly: bool) -> String {
    let game = round.rules.game;
    let (step, value) = (&game.steps[turn.step].name, game.program.show(value));
    let value = match (seen, openly) {
        (true, _) => value,
        (false, true) => format!("{value} (hidden from the player)"),
        (false, false) => "(hidden)".into(),
    };
    line(match turn.question {
        Question::Draw { source, .. } => format!("{step}: {} gives {value}", game.sources[source].name),
        Question::Choice { player, .. } if player == round.rules.setting.seat => {
            format!("{step}: the player picks {value}")
        }
        Question::Choice { .. } => format!("{step}: the opponent picks {value}"),
    })
}

/// What the steps since the last call have shown and gained. A gain could betray a hidden draw.
pub fn effects(round: &mut Round, openly: bool) -> String {
    let (game, seat) = (round.rules.game, round.rules.setting.seat);
    let mut text = String::new();
    for (step, gain, shown) in round.rules.trace.iter_mut().flat_map(std::mem::take) {
        let step = &game.steps[step].name;
        text.extend(shown.map(|shown| line(format!("  {step} shows {}", game.program.show(&shown)))));
        if !gain.is_zero() && (openly || !game.hides_from(seat)) {
            text += &line(format!("  gain at {step}: {}", if seat == 0 { gain } else { -&gain }));
        }
    }
    text
}

/// The player's choice, with its options.
pub fn question(round: &Round) -> Option<(String, Vec<String>)> {
    let (turn, rules) = (round.own_choice()?, &round.rules);
    let game = rules.game;
    let options: Vec<String> = turn.options().iter().map(|option| one_line(&game.program.show(option))).collect();
    let mut facts = rules.facts(turn.step);
    let chosen = game.steps[turn.step].action.as_ref().map(|action| &game.program.variables[action.slot]);
    facts.retain(|(name, _)| Some(name) != chosen);
    facts.retain(|(name, _)| {
        !game.hides_from(rules.setting.seat) && game.program.variables[..game.named_slots].contains(name)
    });
    let known = if facts.is_empty() { String::new() } else { line(format!("Now {}.", Game::listed(&facts))) };
    Some((known + &line(format!("Choose {}: {}", game.steps[turn.step].name, abridged(&options, 200))), options))
}

pub fn advice(contest: &Contest, seat: usize, round: &Round) -> Result<String> {
    let (optimal, node) = (contest.optimal(seat)?, round.node()?);
    let (view, ledger) = (&optimal.view, &mut Ledger::new(&contest.analysis.roles.threshold));
    let worth = |(it, edge)| {
        let value = optimal.worth(edge).map(|worth| ledger.value("", &contest.own_units(&worth)).plain());
        format!("{}: {}", option(view, node, it), value.unwrap_or("may never end".into()))
    };
    let worths: Vec<String> = view.net().edges(node).iter().enumerate().map(worth).collect();
    let (best, method) = (option(view, node, optimal.pick(node)?), optimal.value_at(node)?.method.name());
    Ok(line(format!("The best move is {best}. Expected from here on ({method}): {}", abridged(&worths, 12))))
}

pub fn ending(analysis: &Analysis, round: &Round) -> String {
    let objective = &analysis.game.objectives[analysis.roles.objective];
    let Value::Number(score) = &round.rules.variables[SCORE] else { return String::new() };
    let score = if round.rules.setting.seat == 0 { score.clone() } else { -score };
    let result = format!(" The objective {} comes to {}.", objective.name, &round.result * &objective.sign);
    let result = if objective.formula.is_variable(SCORE) { "" } else { &result };
    line(format!("Play ends. The player's score is {score} {}.{result}", analysis.declared.unit))
}
