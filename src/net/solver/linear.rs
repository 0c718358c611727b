//! Solves the sparse linear equations of a loop by elimination.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use crate::fault::{Fault, Result};
use crate::limits::ArithmeticLimit;
use crate::net::grade::too_large;
use crate::number::{Number, product_cost};

/// One unknown equals `constant` plus the sum of `factors` times the unknowns they belong to.
#[derive(Clone)]
pub struct Equation<N> {
    pub constant: N,
    factors: BTreeMap<usize, N>,
    /// Where the factors are probabilities, what they lack to 1. With it no subtraction is needed, which would lose
    /// most digits of a loop that is seldom left (the method of Grassmann, Taksar and Heyman).
    leaving: Option<N>,
}

impl<N: Number> Equation<N> {
    pub fn new(constant: N) -> Equation<N> {
        Equation { constant, factors: BTreeMap::new(), leaving: None }
    }

    /// For factors that sum to 1 with all that is given to `leaves_with`.
    pub fn of_chain(constant: N) -> Equation<N> {
        Equation { leaving: (!N::EXACT).then(N::zero), ..Equation::new(constant) }
    }

    pub fn leaves_with(&mut self, probability: &N) {
        if let Some(leaving) = &mut self.leaving {
            *leaving = leaving.plus(probability);
        }
    }

    pub fn add(&mut self, unknown: usize, factor: N) {
        let sum = self.factors.get(&unknown).map_or_else(|| factor.clone(), |known| known.plus(&factor));
        self.factors.insert(unknown, sum.reduced());
    }
}

/// Fails unless so many equations fit in `room`, with `grown` bytes of factors. Even the shortest equation takes a
/// whole node of each of two trees.
pub fn must_fit<N: Number>(equations: usize, grown: u64, room: u64) -> Result<()> {
    if equations as u64 * (350 + 16 * size_of::<N>() as u64) + grown <= room {
        return Ok(());
    }
    Err(Fault::limit(format!("the equations of a loop of {equations} positions do not fit in the memory that is left"))
        .cure("put a cap on the loop, or raise --max-memory"))
}

/// The equations are those of a chain that ends with probability 1, so no pivot is zero.
/// The work done is taken off `allowance`, and they may take `room` bytes.
pub fn solve_linear<N: Number>(
    mut equations: Vec<Equation<N>>,
    allowance: &mut ArithmeticLimit,
    room: u64,
) -> Result<Vec<N>> {
    let mut users = vec![BTreeSet::new(); equations.len()];
    for (row, equation) in equations.iter().enumerate() {
        equation.factors.keys().for_each(|unknown| _ = users[*unknown].insert(row));
    }
    // Taking the unknown that causes the fewest new factors first keeps the equations sparse.
    let mut queue: BinaryHeap<Reverse<(usize, usize)>> = (0..equations.len()).map(|row| Reverse((0, row))).collect();
    let mut eliminated = Vec::with_capacity(equations.len());
    let mut factors: usize = equations.iter().map(|equation| equation.factors.len()).sum();
    let mut digit_bytes = 0;
    while let Some(Reverse((promised, pivot))) = queue.pop() {
        let fill = users[pivot].len() * equations[pivot].factors.len();
        if fill > promised {
            queue.push(Reverse((fill, pivot)));
            continue;
        }
        let mut solved = std::mem::replace(&mut equations[pivot], Equation::new(N::zero()));
        if let Some(own) = solved.factors.remove(&pivot) {
            let rest = match &solved.leaving {
                Some(leaving) => solved.factors.values().fold(leaving.clone(), |sum, factor| sum.plus(factor)),
                None => N::one().minus(&own),
            };
            solved
                .factors
                .values_mut()
                .chain([&mut solved.constant])
                .chain(&mut solved.leaving)
                .for_each(|term| *term = term.over(&rest).reduced());
        }
        let bits = solved.factors.values().chain([&solved.constant]).map(N::bits).max().unwrap_or(0);
        allowance.work -= 5.0 * product_cost(bits as f64) * (fill + users[pivot].len() + solved.factors.len()) as f64;
        if allowance.work < 0.0 || bits > allowance.bits {
            return Err(too_large::<N>(crate::limits::LIMIT_EXACT));
        }
        // The trees' nodes are some two thirds full, and a few factors fit in the first.
        let beyond_first = factors.saturating_sub(4 * equations.len());
        digit_bytes += (solved.factors.len() + 2) * bits / 4;
        must_fit::<N>(equations.len(), (beyond_first * (32 + 2 * size_of::<N>()) + digit_bytes) as u64, room)?;
        for unknown in solved.factors.keys() {
            users[*unknown].remove(&pivot);
        }
        for row in std::mem::take(&mut users[pivot]) {
            let equation = &mut equations[row];
            let Some(share) = equation.factors.remove(&pivot) else { continue };
            factors -= 1;
            equation.constant = equation.constant.plus(&share.times(&solved.constant)).reduced();
            if let Some(leaving) = &solved.leaving {
                equation.leaves_with(&share.times(leaving));
            }
            for (unknown, factor) in &solved.factors {
                equation.add(*unknown, share.times(factor));
                factors += usize::from(users[*unknown].insert(row));
            }
        }
        eliminated.push((pivot, solved));
    }
    let mut values = vec![N::zero(); equations.len()];
    for (unknown, Equation { constant, factors, .. }) in eliminated.into_iter().rev() {
        values[unknown] =
            factors.iter().fold(constant, |sum, (other, factor)| sum.plus(&factor.times(&values[*other]))).reduced();
    }
    Ok(values)
}
