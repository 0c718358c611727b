//! A round as a list of sums on floats, whose terms have become columns of codes.
//!
//! Values count in a small unit, so that they are whole numbers. If floats hold all of those, nothing is ever rounded.
//! NaN stands for a fault, and minus infinity for an option that is not offered.

use std::rc::Rc;

use dashu_ratio::RBig;

use crate::engine::passengers::round::{FAULT, Node, NodeId, Round};
use crate::formula::{CodedColumn, ColumnId, Tabulator, TermId, Value};
use crate::net::Range;
use crate::number::Rational;

/// No value has more units than this, which leaves floats room to spare.
const MOST_UNITS_BITS: i64 = 51;

/// How one value is worked out. It names earlier ones by their place.
pub enum Sum {
    Fixed(f64),
    /// Adds an amount for each code.
    Add {
        column: ColumnId,
        amounts: Vec<f64>,
        then: usize,
    },
    /// Takes a case for each code.
    Switch {
        column: ColumnId,
        cases: Vec<usize>,
    },
    Best(Vec<usize>),
    Mean {
        weighted: Vec<(usize, f64)>,
        total: f64,
    },
}

const FAULTY: usize = 0;
const NOT_OFFERED: usize = 1;

pub struct Plan {
    pub columns: Vec<CodedColumn>,
    /// Each with the set of inputs that it depends on.
    pub sums: Vec<(Sum, u64)>,
    /// For each node that play may come to, the place of its sum.
    pub places: Vec<usize>,
    pub units_in_one: Rational,
    /// In units; `None` if nothing is rounded.
    pub error: Option<usize>,
    pub range: Range,
}

/// A round with the column of each node's term, and the values of its codes.
pub struct Tabulated<'r> {
    round: &'r Round,
    is_reached: Vec<bool>,
    coded: Vec<(ColumnId, Rc<[Value]>)>,
    /// Options that the round was built without, each with its list.
    pub missing: Vec<(TermId, Value)>,
}

fn least_common_multiple(a: Rational, b: &Rational) -> Rational {
    &a * &(&a / b).denominator()
}

fn case(cases: &[NodeId], number: &Value) -> NodeId {
    let Value::Number(Rational::Whole(number)) = number else { return FAULT };
    cases.get(*number as usize).copied().unwrap_or(FAULT)
}

impl<'r> Tabulated<'r> {
    pub fn of(round: &'r Round, tabulator: &mut Tabulator) -> Option<Tabulated<'r>> {
        let count = round.nodes.len();
        let (mut is_reached, mut coded) = (vec![false; count], vec![(0, Rc::from([])); count]);
        let mut missing = Vec::new();
        is_reached[round.root as usize] = true;
        for (id, node) in round.nodes.iter().enumerate().rev() {
            if !is_reached[id] {
                continue;
            }
            if let Node::Gain { amount: term, .. }
            | Node::Check { term, .. }
            | Node::Options { missing: term, .. }
            | Node::Switch { number: term, .. }
            | Node::Offer { condition: term, .. } = node
            {
                coded[id] = tabulator.column(*term)?;
            }
            if let Node::Options { list, .. } = node {
                missing.extend(coded[id].1.iter().flat_map(Value::items).map(|option| (*list, option.clone())));
            }
            node.children().into_iter().for_each(|child| is_reached[child as usize] = true);
        }
        Some(Tabulated { round, is_reached, coded, missing })
    }

    fn reached(&self) -> impl Iterator<Item = (usize, &Node)> {
        self.round.nodes.iter().enumerate().filter(|(id, _)| self.is_reached[*id])
    }

    fn gains(&self, node: usize) -> impl Iterator<Item = &Rational> {
        let values = if matches!(self.round.nodes[node], Node::Gain { .. }) { &self.coded[node].1[..] } else { &[] };
        values.iter().filter_map(|value| if let Value::Number(gain) = value { Some(gain) } else { None })
    }

    /// The most that gains of one sign can add up to, in size.
    fn reach(&self, sign: f64) -> f64 {
        let most = |node: NodeId| self.gains(node as usize).map(|gain| sign * gain.to_f64()).fold(0.0, f64::max);
        // The sum is rounded to nearest at each step.
        self.round.longest_way(most) * (1.0 + 1e-6)
    }

    /// What makes every value a whole number, if floats hold those and the sums in a mean.
    fn common_denominator(&self, largest: f64) -> Option<Rational> {
        let mut denominators = vec![Rational::ONE; self.round.nodes.len()];
        for (id, node) in self.reached() {
            let later = node.children().into_iter().map(|child| denominators[child as usize].clone());
            let total = Rational::from(RBig::from(self.round.odds[id].total.clone())).max(Rational::ONE);
            let common =
                later.chain(self.gains(id).map(Rational::denominator)).try_fold(Rational::ONE, |all, own| {
                    Some(least_common_multiple(all, &own)).filter(|common| common.bits() < 64)
                })?;
            denominators[id] = &common * &total;
        }
        let denominator = denominators.swap_remove(self.round.root as usize);
        let total = self.reached().map(|(id, _)| self.round.odds[id].total.to_f64().value()).fold(1.0, f64::max);
        (denominator.to_f64() * total * largest.max(1.0) < (1u64 << MOST_UNITS_BITS) as f64).then_some(denominator)
    }

    /// `None` if floats cannot hold the gains.
    pub fn plan(&self, tabulator: Tabulator, may_be_exact: bool) -> Option<Plan> {
        let range = Range { low: -self.reach(-1.0), high: self.reach(1.0), open_ended: false };
        let largest = Some(range.high.max(-range.low)).filter(|largest| *largest < 1e290)?;
        let denominator = self.common_denominator(largest).filter(|_| may_be_exact);
        // A rounding is at most half a unit, and a mean or a maximum never enlarges an error. The last cuts to a unit.
        let roundings = self.round.longest_way(|node| match &self.round.nodes[node as usize] {
            Node::Draw(results) => results.len() as f64 + 2.0,
            Node::Gain { .. } => 2.0,
            _ => 0.0,
        });
        let error = denominator.is_none().then_some(roundings as usize + 1);
        let bits = Rational::of_float(largest)?.ceil().bits() as i64;
        let mut plan = Plan {
            columns: Vec::new(),
            sums: vec![(Sum::Fixed(f64::NAN), 0), (Sum::Fixed(f64::NEG_INFINITY), 0)],
            places: vec![FAULTY; self.round.nodes.len()],
            units_in_one: denominator.unwrap_or_else(|| Rational::Whole(2).power(MOST_UNITS_BITS - bits)),
            error,
            range,
        };
        for (id, node) in self.reached() {
            plan.places[id] = self.place(id, node, &mut plan);
        }
        plan.columns = tabulator.finish(plan.sums.iter().filter_map(|(sum, _)| sum.column()));
        for place in 0..plan.sums.len() {
            let sum = &plan.sums[place].0;
            let own = sum.column().map_or(0, |column| plan.columns[column].inputs);
            plan.sums[place].1 = sum.parts().into_iter().fold(own, |all, part| all | plan.sums[part].1);
        }
        Some(plan)
    }

    /// Adds a node's sum, unless it has the value of another.
    fn place(&self, id: usize, node: &Node, plan: &mut Plan) -> usize {
        let (column, values) = (self.coded[id].0, self.coded[id].1.iter());
        let place = |node: &NodeId| plan.places[*node as usize];
        let switch = |case: &dyn Fn(&Value) -> usize| Sum::Switch { column, cases: values.clone().map(case).collect() };
        let sum = match node {
            Node::End => Sum::Fixed(0.0),
            Node::Fault => return FAULTY,
            Node::Exit { .. } => unreachable!("a round with open draws goes on to the end of play"),
            Node::Opening { then } => return place(then),
            Node::Gain { then, .. } => {
                let units = |value: &Value| match value {
                    Value::Number(gain) => (gain * &plan.units_in_one).to_f64(),
                    _ => f64::NAN,
                };
                Sum::Add { column, amounts: values.clone().map(units).collect(), then: place(then) }
            }
            Node::Check { then, .. } | Node::Options { then, .. } => {
                switch(&|value| if *value == Value::Unset { FAULTY } else { place(then) })
            }
            Node::Offer { then, .. } => switch(&|value| match value {
                Value::Truth(true) => place(then),
                Value::Truth(false) => NOT_OFFERED,
                _ => FAULTY,
            }),
            Node::Switch { cases, .. } => switch(&|number| place(&case(cases, number))),
            Node::Choice(options) => Sum::Best(options.iter().map(place).collect()),
            Node::Draw(results) => {
                let (odds, places) = (&self.round.odds[id], results.iter().map(|(result, _)| place(result)));
                match plan.error {
                    Some(_) => Sum::Mean { weighted: places.zip(odds.floats.iter().copied()).collect(), total: 1.0 },
                    None => Sum::Mean {
                        weighted: places.zip(odds.weights.iter().map(|weight| weight.to_f64().value())).collect(),
                        total: odds.total.to_f64().value(),
                    },
                }
            }
        };
        if let Sum::Switch { cases, .. } = &sum
            && cases.iter().all(|case| *case == cases[0])
        {
            return cases[0];
        }
        plan.sums.push((sum, 0));
        plan.sums.len() - 1
    }
}

impl Sum {
    fn column(&self) -> Option<ColumnId> {
        if let Sum::Add { column, .. } | Sum::Switch { column, .. } = self { Some(*column) } else { None }
    }

    fn parts(&self) -> Vec<usize> {
        match self {
            Sum::Fixed(_) => Vec::new(),
            Sum::Add { then, .. } => vec![*then],
            Sum::Switch { cases: parts, .. } | Sum::Best(parts) => parts.clone(),
            Sum::Mean { weighted, .. } => weighted.iter().map(|(part, _)| *part).collect(),
        }
    }

    /// In passes over the lanes.
    pub fn cost(&self) -> usize {
        if self.column().is_some() { 2 } else { self.parts().len() }
    }
}
