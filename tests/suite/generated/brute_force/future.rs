//! What the clairvoyant knows beforehand, as docs/method.md describes it.

use std::collections::BTreeMap;

use dashu_ratio::RBig;
use skillratio::Foresight;

use super::rules::{Draw, results};
use super::tree::Branch;
use crate::generated::formula::Value;
use crate::generated::model::Source;

/// A future is settled only as far as some line of play asks for it.
#[derive(Clone)]
pub struct Future {
    reading: Foresight,
    /// Under `branching`, the result of the last draw of each series of draws.
    by_series: BTreeMap<Vec<Draw>, Vec<Value>>,
    /// Under `sequence`, the order of each source after each number of shuffles.
    by_source: BTreeMap<(usize, usize), Vec<Value>>,
    /// The opponent's pick in each of his situations.
    picks: BTreeMap<usize, usize>,
}

/// The ways to settle what was asked for, each with its probability.
pub type Unsettled = Vec<(Future, RBig)>;

impl Future {
    pub fn open(reading: Foresight) -> Future {
        Future { reading, by_series: BTreeMap::new(), by_source: BTreeMap::new(), picks: BTreeMap::new() }
    }

    fn with(&self, settle: impl FnOnce(&mut Future)) -> Future {
        let mut future = self.clone();
        settle(&mut future);
        future
    }

    pub fn branch<'a>(
        &self,
        source: &Source,
        earlier: &[Draw],
        draw: Draw,
        branches: &'a [Branch],
    ) -> Result<&'a Branch, Unsettled> {
        let drawn = if self.reading == Foresight::Sequence {
            self.next_in_order(source, earlier, draw)?
        } else {
            self.last_of_series([earlier, &[draw]].concat(), branches)?
        };
        Ok(branches.iter().find(|branch| branch.drawn == drawn).unwrap())
    }

    fn last_of_series(&self, series: Vec<Draw>, branches: &[Branch]) -> Result<Vec<Value>, Unsettled> {
        let settled = |branch: &Branch| {
            let future = self.with(|future| future.by_series.extend([(series.clone(), branch.drawn.clone())]));
            (future, branch.probability.clone())
        };
        self.by_series.get(&series).cloned().ok_or_else(|| branches.iter().map(settled).collect())
    }

    fn next_in_order(&self, source: &Source, earlier: &[Draw], draw: Draw) -> Result<Vec<Value>, Unsettled> {
        let counts: Vec<usize> = earlier.iter().filter(|it| it.source == draw.source).map(|it| it.count).collect();
        let key = (draw.source, counts.iter().filter(|count| **count == 0).count());
        let order = self.by_source.get(&key).map_or(&[][..], Vec::as_slice);
        let taken: usize = counts.iter().rev().take_while(|count| **count > 0).sum();
        let Some(drawn) = order.get(taken..taken + draw.count) else {
            let longer = |next| self.with(|future| future.by_source.entry(key).or_default().extend(next));
            let nexts = results(source, 1, order).into_iter();
            return Err(nexts.map(|(next, probability)| (longer(next), probability)).collect());
        };
        let mut drawn = drawn.to_vec();
        drawn.sort();
        Ok(drawn)
    }

    pub fn pick(&self, situation: usize, odds: &[RBig]) -> Result<usize, Unsettled> {
        let settled = |pick: usize| (self.with(|future| future.picks.extend([(situation, pick)])), odds[pick].clone());
        let possible = (0..odds.len()).filter(|pick| !odds[*pick].is_zero());
        self.picks.get(&situation).copied().ok_or_else(|| possible.map(settled).collect())
    }
}
