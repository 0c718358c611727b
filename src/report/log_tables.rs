//! What is said of a log, in the terminal and in reports alike.

use super::document::{Block, Table, Text, code, paragraph, strong, text};
use super::key::{Key, Quantity};
use super::ledger::Ledger;
use super::result_tables::graded;
use crate::analysis::{Attainment, LogSummary, Outcome, PlayerLoss};
use crate::fault::abridged;
use crate::number::Rational;
use crate::skill::Verdict;

/// With fewer players than this, an interval over players says little.
const FEW_PLAYERS: u64 = 10;

fn heading(title: &str) -> Block {
    Block::Subheading(text![title])
}

/// `named` are the players who are to be listed.
pub fn observed(
    ledger: &mut Ledger,
    outcome: &Outcome,
    log: &LogSummary,
    attained: &Attainment,
    named: &[PlayerLoss],
) -> Vec<Block> {
    let mut blocks = vec![paragraph(extent(log))];
    blocks.extend(warnings(log));
    blocks.push(figures(ledger, outcome, log, attained));
    blocks.push(paragraph(intervals(log)));
    blocks.push(Block::Conclusion(conclusion(ledger, outcome, attained)));
    blocks.extend(players(ledger, log, named));
    blocks.extend(mistakes(ledger, log));
    blocks.extend(fit(ledger, log));
    blocks
}

fn extent(log: &LogSummary) -> String {
    let mut words = match log.players {
        Some(players) => format!("Plays in the log: {}. Players: {players}.", log.plays),
        None => format!("Plays in the log: {}. It does not name their players.", log.plays),
    };
    if log.incomplete > 0 {
        words += &format!(
            " Plays that lack some draw, so that their results could not be checked in full: {}.",
            log.incomplete
        );
    }
    if !log.ignored_columns.is_empty() {
        words += &format!(" Columns that are not read: {}.", abridged(&log.ignored_columns, 12));
    }
    words
}

pub fn warnings(log: &LogSummary) -> Vec<Block> {
    let mut blocks = Vec::new();
    if log.left_out > 0 {
        let count = strong(format!("Plays left out, because the model does not allow them: {}.", log.left_out));
        blocks.push(paragraph(text![
            count,
            " If they are real, the model is not the game, and leaving them out can bias every figure."
        ]));
        blocks.push(Block::List(log.left_out_because.iter().map(Text::from).collect()));
    }
    if log.repeated > 0 {
        let count = strong(format!("Plays that repeat an earlier one in every cell that is read: {}.", log.repeated));
        blocks.push(paragraph(text![
            count,
            " They are counted. If they were exported twice, every test and interval is too sure."
        ]));
    }
    if log.fits_poorly() {
        let warning = strong("Warning: the logged draws fit the model poorly.");
        blocks.push(paragraph(text![
            warning,
            " The machine or the model may be wrong, and then so are the values of the options."
        ]));
    }
    blocks
}

fn figures(ledger: &mut Ledger, outcome: &Outcome, log: &LogSummary, attained: &Attainment) -> Block {
    let measure = &outcome.measure;
    let all = [
        (
            Key::headline(Quantity::Beginner),
            "Declared beginner (B)",
            text!["Expected result with the strategy ", code(&outcome.beginner)],
            measure.beginner.as_ref(),
        ),
        (
            Key::headline(Quantity::Optimal),
            "Optimal play (O)",
            text!["Expected result of the best play"],
            measure.optimal.as_ref(),
        ),
        (
            Key::headline(Quantity::Clairvoyant),
            "Clairvoyant (F)",
            text!["The same with foresight"],
            measure.clairvoyant.as_ref(),
        ),
        (Key::Log("loss"), "Loss", text!["What a logged play gives away against optimal play"], Some(&log.loss)),
        (
            Key::Log("observed"),
            "Observed",
            text!["O less the loss: what these players can expect"],
            Some(&attained.observed),
        ),
        (Key::Log("skill"), "Relative skill (S)", text!["With these players as the beginner"], attained.skill.as_ref()),
        (
            Key::Log("attained_skill"),
            "Attained skill",
            text!["How far they get from B towards F; it may be negative"],
            attained.attained_skill.as_ref(),
        ),
    ];
    let row = |(key, title, meaning, figure): (Key, &str, Text, Option<&_>)| match figure {
        Some(figure) => {
            let value = if matches!(key, Key::Log("skill")) {
                ledger.skill(key, &attained.skill)
            } else {
                ledger.value(key, figure)
            };
            vec![text![title], meaning, value, ledger.method(key, figure)]
        }
        None => vec![text![title], meaning, text!["undefined"], Text::default()],
    };
    Block::Table(Table::new(&["Figure", "Meaning", "#Value", "Method"], all.map(row)))
}

fn intervals(log: &LogSummary) -> String {
    let basis = match log.players {
        None => "They treat the plays as independent, which makes them too narrow if few people made many plays.",
        Some(1) => "They hold for this one player, and say nothing of others.",
        Some(..FEW_PLAYERS) => "They are taken over players, who are so few that the intervals are wide and uncertain.",
        Some(_) => "They are taken over players, since the plays of one person are not independent.",
    };
    format!(
        "A pick's loss is the value of the best option less that of the one taken, so the luck of the draws is gone from it. \
         The observed intervals are approximate, have 99% confidence apart from any simulated figure that they rest on, and \
         assume that the log is representative. {basis}"
    )
}

pub fn conclusion(ledger: &mut Ledger, outcome: &Outcome, attained: &Attainment) -> Text {
    let threshold = outcome.threshold.plain(2);
    let word = ledger.verdict(Key::Log("verdict"), Some(attained.verdict));
    let opening = "With the logged players as the beginner, ";
    match (&attained.skill, attained.verdict) {
        (None, _) => text![opening, "S is ", word, ": they lose nothing, and foresight adds nothing."],
        (Some(skill), Verdict::Undecided) => {
            let interval = ledger.interval(Key::Log("skill"), skill);
            text![
                opening,
                "the verdict is ",
                word,
                ": the interval for S, ",
                interval,
                format!(", holds the {threshold} threshold.")
            ]
        }
        (skill, _) => text![
            opening,
            "S = ",
            ledger.skill(Key::Log("skill"), skill),
            " is ",
            word,
            format!(" the {threshold} threshold.")
        ],
    }
}

fn players(ledger: &mut Ledger, log: &LogSummary, named: &[PlayerLoss]) -> Vec<Block> {
    let Some(beat) = &log.beat_beginner else { return Vec::new() };
    let mut lines = vec![text![
        "The share of players whose own loss is smaller than the declared beginner's is ",
        graded(ledger, Key::Log("beat_beginner"), &beat.share, true),
        format!(
            ". Few plays make a player's loss uncertain; those whose whole interval lies below the beginner's loss number {}, \
             and those above it {}.",
            beat.clearly_better, beat.clearly_worse
        ),
    ]];
    lines.extend(log.loss_percentiles.map(|[tenth, quarter, half, three_quarters, nine_tenths]| {
        text![format!(
            "As observed, a tenth of the players lose at most {tenth:.4} a play, a quarter {quarter:.4}, half {half:.4}, three \
             quarters {three_quarters:.4} and nine tenths {nine_tenths:.4}."
        )]
    }));
    lines.push(match &log.change_with_experience {
        None => text!["Too few players have several plays to show whether they improve."],
        Some(change) => {
            let finding = match change {
                _ if change.holds(&Rational::ZERO) => "That shows no change with experience.",
                _ if change.estimate.is_negative() => "So players improve with experience.",
                _ => "So players get worse with experience.",
            };
            let change = graded(ledger, Key::Log("change_with_experience"), change, false);
            text![
                "Each time that the number of a player's plays doubles, his loss changes by ",
                change,
                ". ",
                finding,
                " This takes the order of the log for the order of play."
            ]
        }
    });
    let mut blocks = vec![heading("The players"), Block::List(lines)];
    if !named.is_empty() {
        let row = |it: &PlayerLoss| {
            vec![text![&it.player], text![it.plays.to_string()], graded(ledger, Key::Unnamed, &it.loss, false)]
        };
        blocks.push(Block::Table(Table::new(&["Player", "#Plays", "Loss"], named.iter().map(row))));
    }
    blocks
}

fn mistakes(ledger: &mut Ledger, log: &LogSummary) -> Vec<Block> {
    let title = heading("The costliest mistakes in the log");
    if log.mistakes.is_empty() {
        return vec![title, paragraph("Every logged pick is a best one.")];
    }
    let rows = log.mistakes.iter().map(|it| {
        let loss = graded(ledger, Key::Unnamed, &it.loss, false);
        vec![
            text![&it.situation],
            text![&it.picked],
            text![&it.best],
            text![it.times.to_string()],
            loss,
            text![format!("{:.1}%", 100.0 * it.share)],
        ]
    });
    vec![
        title,
        Block::Table(Table::new(
            &["Situation", "Pick", "Best pick", "#Times", "Loss each time", "#Share of all loss"],
            rows,
        )),
    ]
}

fn fit(ledger: &mut Ledger, log: &LogSummary) -> Vec<Block> {
    let mut blocks = vec![heading("Do the draws fit the model?")];
    let rows = log.fit.iter().map(|test| {
        let (p_value, finding) = match test.p_value {
            None => (String::new(), "too few draws"),
            Some(p_value) if p_value < 1e-6 => ("below 0.000001".into(), "POOR"),
            Some(p_value) => (format!("{p_value:.6}"), if test.is_poor { "POOR" } else { "no misfit found" }),
        };
        let farthest = format!("{}: {} times, against {:.1}", test.farthest, test.observed, test.expected);
        vec![
            code(&test.variable),
            code(&test.source),
            text![test.draws.to_string()],
            text![test.plays_without.to_string()],
            text![farthest],
            text![p_value],
            text![finding],
        ]
    });
    blocks.push(match log.fit.is_empty() {
        true => paragraph("No draw is logged in a way that can be tested."),
        false => Block::Table(Table::new(
            &["Variable", "Source", "#Faces drawn", "#Plays without it", "Farthest from the model", "#p-value", "Fit"],
            rows,
        )),
    });
    blocks.push(paragraph(match &log.luck {
        None => text!["Too many plays are incomplete, so the mean result was not tested at all."],
        Some(luck) => text![
            "On average the plays came to ",
            graded(ledger, Key::Log("luck"), &luck.per_play, false),
            " more than the model expects of the picks that were made. ",
            if luck.is_poor {
                "That is too much for luck: the fit is POOR."
            } else {
                "This cautious test, at 99.9% confidence, does not rule out luck."
            },
        ],
    }));
    blocks.push(paragraph(
        "A true model is warned of in about two logs in a thousand. The tests look at how often each face comes up, and at \
         the mean result, so passing them does not prove the model.",
    ));
    blocks
}
