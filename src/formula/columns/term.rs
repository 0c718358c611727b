//! What is left of formulas once the shared variables are filled in. Equal terms are one term.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::operation::Operation;
use crate::formula::value::Value;

pub type TermId = u32;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Term<'p> {
    /// The variable in this slot, which differs from lane to lane.
    Input(usize),
    Constant(Value),
    Apply(Operation<'p>, SmallVec<[TermId; 3]>),
}

/// A value as far as it is known without the inputs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Partial {
    /// As a formula's result, `Unset` is a fault.
    Known(Value),
    Open(TermId),
}

impl Partial {
    pub const FAULT: Partial = Partial::Known(Value::Unset);

    pub fn whole(number: i64) -> Partial {
        Partial::Known(Value::whole(number))
    }

    pub fn truth(truth: bool) -> Partial {
        Partial::Known(Value::Truth(truth))
    }

    pub fn known(&self) -> Option<&Value> {
        match self {
            Partial::Known(value) => Some(value),
            Partial::Open(_) => None,
        }
    }
}

#[derive(Default)]
pub struct Terms<'p>(pub(super) IndexSet<Term<'p>, FxBuildHasher>);

impl<'p> Terms<'p> {
    pub(super) fn add(&mut self, term: Term<'p>) -> TermId {
        self.0.insert_full(term).0 as TermId
    }

    pub fn input(&mut self, slot: usize) -> TermId {
        self.add(Term::Input(slot))
    }

    pub fn id(&mut self, partial: &Partial) -> TermId {
        match partial {
            Partial::Known(value) => self.add(Term::Constant(value.clone())),
            Partial::Open(term) => *term,
        }
    }

    pub fn partial(&self, term: TermId) -> Partial {
        match &self.0[term as usize] {
            Term::Constant(value) => Partial::Known(value.clone()),
            _ => Partial::Open(term),
        }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}
