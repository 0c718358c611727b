//! Who chose that beginner? Every strategy with its S, the break-even beginner, and the learning curve.

use super::model::{about, define};
use super::{or_not_done, subheading};
use crate::analysis::Measure;
use crate::file::{Rule, Strategy};
use crate::number::Method;
use crate::report::document::{Block, Chart, Text, code, paragraph, text};
use crate::report::dossier::Dossier;
use crate::report::ledger::Ledger;
use crate::report::tables;
use crate::skill::break_even;

pub fn beginner(ledger: &mut Ledger, dossier: &Dossier) -> Vec<Block> {
    let outcome = &dossier.outcome;
    let fixed = if outcome.opponent.is_some() { " The opponent stays the same throughout." } else { "" };
    let mut blocks = vec![paragraph(text![
        "The rules do not define a beginner: he is an assumption of whoever wrote the analysis, and the worse he plays, the \
         higher S is. The headline figure uses ",
        code(&outcome.beginner),
        ". The table has every declared strategy, and ",
        code("random"),
        ", which picks each allowed option equally often.",
        fixed,
    ])];
    blocks.extend(tables::alternatives(ledger, "beginner", &dossier.beginners));
    blocks.extend(break_even_beginner(ledger, dossier));
    blocks.extend(dossier.analysis.declared.strategies.iter().flat_map(rules));
    blocks.push(subheading("As the beginner learns"));
    blocks.extend(or_not_done(dossier.learning.clone().map(|measures| learning(ledger, &measures))));
    blocks
}

fn break_even_beginner(ledger: &mut Ledger, dossier: &Dossier) -> Option<Block> {
    let (contest, outcome) = (&dossier.contest, &dossier.outcome);
    let (optimal, random_effect) =
        (contest.own_units(outcome.measure.optimal.as_ref()?), outcome.measure.random_effect.as_ref()?);
    outcome.measure.skill.as_ref()?;
    if random_effect.most.is_zero() {
        return Some(paragraph(
            "Foresight adds nothing here, so B* equals O: every beginner who makes any mistake gives S = 1.",
        ));
    }
    let value = contest.own_units(&break_even(&optimal, random_effect, &outcome.threshold));
    Some(paragraph(text![
        "The break-even beginner has B* = ",
        ledger.value("break-even beginner", &value),
        " (",
        ledger.method("break-even beginner", &value),
        format!(
            "). Any beginner who does worse than that puts S above {}, and any who does \
             better puts it below. B* is only a boundary: the game need not allow play that is so poor.",
            outcome.threshold.plain(2)
        ),
    ]))
}

fn rules(strategy: &Strategy) -> Vec<Block> {
    let rule = |(place, rule): (usize, &Rule)| {
        let when = rule.when.as_ref().map_or_else(Text::default, |when| text!["if ", code(&when.text), ", "]);
        let chance =
            rule.chance.as_ref().map_or_else(Text::default, |it| text!["with probability ", code(&it.text), " "]);
        let verb = if rule.prefers { "pick the option with the highest " } else { "pick " };
        text![if place > 0 { "otherwise " } else { "" }, when, chance, verb, code(&rule.pick.text)]
    };
    let choices = strategy.choices.iter().map(|(variable, rules)| {
        text!["For ", code(&variable.text), ": ", Text::joined(rules.iter().enumerate().map(rule), "; "), "."]
    });
    let items: Vec<Text> = choices.chain(strategy.defines.iter().map(|it| text!["Here ", define(it), "."])).collect();
    let mut blocks = vec![Block::Subheading(text!["The strategy ", code(&strategy.name.text)])];
    blocks.extend(strategy.about.is_some().then(|| paragraph(about(&strategy.about))));
    blocks.extend((!items.is_empty()).then_some(Block::List(items)));
    blocks
}

fn learning(ledger: &mut Ledger, measures: &[Measure]) -> Vec<Block> {
    let mark = |(tenth, measure): (usize, &Measure)| {
        let label = format!("{}%", 10 * tenth);
        ledger.mark(&format!("learning {label}/skill"), &label, &measure.skill)
    };
    let marks = measures.iter().enumerate().map(mark).collect();
    let methods = measures.iter().flat_map(|measure| &measure.skill).map(|skill| skill.method);
    let method = methods.reduce(|a, b| a.and(b)).unwrap_or(Method::Exact);
    let bounds = match method == Method::Bounded {
        true => " Where the bounds are too wide to give a value, the point lies at the lower one.",
        false => "",
    };
    let caption = format!(
        "S if, at each choice, the beginner takes the optimal pick this often and otherwise follows his own rules. Where his \
         rules give no valid pick, he takes the optimal one. The points are {}; the lines only join them.{bounds}",
        method.name()
    );
    vec![Block::Chart(Chart::Curve { axis: "Optimal picks in place of his own".into(), marks }, text![caption])]
}
