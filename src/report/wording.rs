//! The sentences that every output shares. They say what the measure shows, and never what a game legally is.

use super::document::{Text, code, text};
use super::key::{Key, Quantity, Row};
use super::ledger::Ledger;
use super::table_wording;
use crate::analysis::{Alternative, Assumption, Estimated, Measure, Outcome, OwnParameter};
use crate::file::Foresight;
use crate::number::{Figure, Method};
use crate::skill::Verdict;

pub fn foresight(reading: Foresight) -> &'static str {
    match reading {
        Foresight::Branching => {
            "Two lines of play meet the same results for as long as they make the same draws; once they ask for \
             different draws, their futures are independent."
        }
        Foresight::Sequence => {
            "Each source has one fixed order of results, like a shuffled deck, and every draw takes the next ones."
        }
    }
}

pub fn conclusion(ledger: &mut Ledger, outcome: &Outcome) -> Option<Text> {
    let verdict = outcome.measure.verdict?;
    let threshold = outcome.threshold.plain(2);
    let skill = ledger.skill(Key::SKILL, &outcome.measure.skill);
    let word = ledger.verdict(Key::VERDICT, Some(verdict));
    Some(match (verdict, &outcome.measure.skill) {
        (Verdict::Below | Verdict::Above, _) => {
            let class = ledger.finding(Key::Class, if verdict == Verdict::Below { "chance" } else { "skill" });
            let subject = match outcome.measure.skill.as_ref().filter(|skill| skill.rests_on_a_floor()) {
                Some(skill) => text!["S is at least ", ledger.ends(Key::SKILL, skill)[0].clone(), ", and so is "],
                None => text!["S = ", skill, " is "],
            };
            text![
                subject,
                word,
                format!(" the {threshold} threshold, which classes the game as one of "),
                class,
                " under this measure."
            ]
        }
        (Verdict::On, _) => {
            text![
                "S = ",
                skill,
                " is exactly ",
                word,
                format!(" the {threshold} threshold, so this measure classes the game neither way.")
            ]
        }
        (_, Some(figure)) => text![
            "The verdict is ",
            word,
            ": the interval for S, ",
            ledger.interval(Key::SKILL, figure),
            format!(", holds the {threshold} threshold."),
        ],
        (_, None) => text![
            "S is ",
            word,
            ": the beginner, the optimal player and the clairvoyant all get the same result, so there is nothing to divide."
        ],
    })
}

/// What the figures can and cannot settle, if optimal play could not be worked out.
pub fn estimated(outcome: &Outcome) -> Option<Text> {
    let Estimated { cause, floor_from } = outcome.estimated.as_ref()?;
    let way = match floor_from {
        Some(strategy) => text![
            "So all that is known of O is that it lies between F and the best declared strategy, ",
            code(strategy),
            ". That gives a floor under S. A floor can show that S is above the threshold, and never that it is below. A \
             better strategy would raise it."
        ],
        None => text![
            "So openings were sampled, which are the draws before the first choice, and the rest was solved in full after \
             each. Each counts as one game. The players met the same openings, and the intervals of LE and RE come from their differences. These can \
             settle the verdict either way, with the stated confidence, and --samples narrows them."
        ],
    };
    Some(text![format!("Optimal play could not be worked out for the whole game: {cause}. "), way])
}

/// The alternatives under which the verdict is another, each with its S.
pub fn turning(ledger: &mut Ledger, kind: Assumption, alternatives: &[Alternative], headline: &Measure) -> Vec<Text> {
    let turns = alternatives.iter().filter_map(Alternative::done);
    let words = |(name, measure): (&String, &Measure)| {
        let row = Row::Alternative(kind, name);
        let skill = ledger.skill(Key::Figure(row, Quantity::Skill), &measure.skill);
        let verdict = ledger.verdict(Key::Verdict(row), measure.verdict);
        text![format!("the {kind} "), code(name), " (S = ", skill, ", ", verdict, ")"]
    };
    let is_turned = |measure: &Measure| measure.verdict != headline.verdict && !is_unsettled(measure, headline);
    turns.filter(|(_, measure)| is_turned(measure)).map(words).collect()
}

/// Whether an alternative's interval is too wide to say if the verdict stays.
pub fn is_unsettled(alternative: &Measure, headline: &Measure) -> bool {
    alternative.verdict == Some(Verdict::Undecided) && headline.verdict != alternative.verdict
}

/// For a comparison of games: which of some kinds of alternative turn one game's verdict.
pub fn turns_with(ledger: &mut Ledger, outcome: &Outcome, kinds: &[(Assumption, &[Alternative])]) -> Option<Text> {
    let all: Vec<Text> =
        kinds.iter().flat_map(|(kind, others)| turning(ledger, *kind, others, &outcome.measure)).collect();
    (!all.is_empty()).then(|| text![&outcome.game, ": the verdict turns with ", Text::joined(all, "; "), "."])
}

pub const NOT_TRIED: &str =
    "The other reading of foresight and other objectives were not tried; the command \"report\" tries them.";

pub const MAY_DECLINE: &str = "Before anything happens, the optimal player and the clairvoyant may decline to play, \
                               and then get 0. The beginner always plays.";

pub fn own_parameter(own: &OwnParameter) -> Text {
    let value = code(format!("{} = {}", own.name, own.value));
    let usual = code(&own.usual);
    text![code(&own.strategy), " plays with ", value, "; the optimal player and the clairvoyant have ", usual, "."]
}

/// Names the assumption behind an interval for results that have no limit.
pub fn open_ended<'f>(figures: impl IntoIterator<Item = &'f Figure>) -> Option<&'static str> {
    figures
        .into_iter()
        .any(|figure| matches!(figure.method, Method::Simulated(sampling) if sampling.open_ended))
        .then_some(
            "No limit is known for a game's result here, so the simulated intervals assume that no game yields far more than \
             the calculation has come across. A very rare and very large prize could make them too narrow.",
        )
}

/// What the headline figures rest on, a line each.
pub fn assumptions(outcome: &Outcome) -> Vec<Text> {
    let mut assumptions = vec![
        text!["Objective: ", objective(outcome)],
        text!["Beginner: ", code(&outcome.beginner)],
        text!["Foresight: ", outcome.foresight.name(), ". ", foresight(outcome.foresight)],
    ];
    assumptions.extend(table_wording::opponent(outcome).map(|opponent| text!["Opponent: ", opponent]));
    assumptions.extend(outcome.has_opposite_gains.then(|| text!["Gains: opposite. ", table_wording::OPPOSITE_GAINS]));
    assumptions.extend(outcome.may_decline.then(|| text!["May decline: yes. ", MAY_DECLINE]));
    assumptions.extend(outcome.own_parameters.iter().map(|own| text!["Own parameter: ", own_parameter(own)]));
    assumptions.extend(outcome.overrides.iter().map(|assignment| text!["Changed: ", code(assignment)]));
    assumptions
}

pub fn objective(outcome: &Outcome) -> Text {
    let unit = if outcome.in_units { format!(", counted in {}", outcome.unit) } else { String::new() };
    text![
        code(&outcome.objective),
        " (",
        &outcome.goal,
        unit,
        if outcome.minimizes { "; lower is better)" } else { ")" }
    ]
}
