//! Who chose that beginner? Every strategy with its S, the break-even beginner, and the learning curve.

use super::model::{about, define};
use super::parts::{if_done, subheading};
use crate::analysis::{Assumption, BreakEven, Dossier, Measure};
use crate::file::{Rule, Strategy};
use crate::number::Method;
use crate::report::document::{Block, Chart, Plotted, Text, code, paragraph, text};
use crate::report::key::{Key, Quantity, Row};
use crate::report::ledger::Ledger;
use crate::report::tables;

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
    blocks.extend(tables::alternatives(ledger, Assumption::Beginner, &dossier.beginners));
    blocks.extend(break_even_beginner(ledger, dossier));
    blocks.extend(dossier.analysis.declared.strategies.iter().flat_map(rules));
    blocks.push(subheading("As the beginner learns"));
    blocks.extend(if_done(&dossier.learning, |measures| learning(ledger, measures)));
    blocks
}

fn break_even_beginner(ledger: &mut Ledger, dossier: &Dossier) -> Option<Block> {
    let BreakEven::At(value) = dossier.break_even.as_ref()? else {
        return Some(paragraph(
            "Foresight adds nothing here, so B* equals O: every beginner who makes any mistake gives S = 1.",
        ));
    };
    Some(paragraph(text![
        "The break-even beginner has B* = ",
        ledger.value(Key::BreakEven, value),
        " (",
        ledger.method(Key::BreakEven, value),
        format!(
            "). Any beginner who does worse than that puts S above {}, and any who does \
             better puts it below. B* is only a boundary: the game need not allow play that is so poor.",
            dossier.outcome.threshold.plain(2)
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
    let own_parameters = strategy.parameters.iter().map(|own| {
        text!["For this player alone, the parameter ", code(&own.name.text), " is ", code(&own.formula.text), "."]
    });
    let items: Vec<Text> = own_parameters
        .chain(choices)
        .chain(strategy.defines.iter().map(|it| text!["Here ", define(it), "."]))
        .collect();
    let mut blocks = vec![Block::Subheading(text!["The strategy ", code(&strategy.name.text)])];
    blocks.extend(strategy.about.is_some().then(|| paragraph(about(&strategy.about))));
    blocks.extend((!items.is_empty()).then_some(Block::List(items)));
    blocks
}

fn learning(ledger: &mut Ledger, measures: &[Measure]) -> Vec<Block> {
    let mark = |(tenth, measure): (usize, &Measure)| {
        let label = format!("{}%", 10 * tenth);
        ledger.mark(Key::Figure(Row::Learning(10 * tenth), Quantity::Skill), &label, &measure.skill)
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
    vec![Block::Chart(
        Chart::Curve { plotted: Plotted::Skill, axis: "Optimal picks in place of his own".into(), marks },
        text![caption],
    )]
}
