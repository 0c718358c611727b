//! Takes lists of open items apart, so that a term reads only the items that it needs.
//!
//! A fault in any item is a fault of its list, also where only another item is read. So each result is guarded by
//! whatever it has dropped.

use super::operation::Operation;
use super::residual::{Entry, MOST_UNROLLED, Specializer};
use super::term::{Partial, Term};
use crate::formula::builtin::Builtin;
use crate::formula::operator::Comparison;
use crate::formula::value::Value;

impl<'p> Specializer<'p> {
    /// The entries of a list that is known, or that was put together from its items.
    pub(super) fn entries(&self, list: &Partial) -> Option<Vec<Entry>> {
        let partial = |term: &u32| self.terms.partial(*term);
        match list {
            Partial::Known(Value::List(items)) if items.len() <= MOST_UNROLLED => {
                Some(items.iter().cloned().map(Partial::Known).map(Entry::kept).collect())
            }
            Partial::Open(term) if self.takes_lists_apart => match &self.terms.0[*term as usize] {
                Term::Apply(Operation::List, items) => Some(items.iter().map(partial).map(Entry::kept).collect()),
                Term::Apply(Operation::Kept, pairs) => {
                    Some(pairs.chunks(2).map(|it| Entry { is_kept: partial(&it[0]), item: partial(&it[1]) }).collect())
                }
                _ => None,
            },
            _ => None,
        }
    }

    pub(super) fn list(&mut self, entries: Vec<Entry>) -> Partial {
        if entries.iter().all(Entry::is_always_kept) {
            return self.apply(Operation::List, &entries.into_iter().map(|entry| entry.item).collect::<Vec<_>>());
        }
        self.apply(Operation::Kept, &entries.into_iter().flat_map(|it| [it.is_kept, it.item]).collect::<Vec<_>>())
    }

    /// Something that has a fault just where the value has one, and is no harder to work out.
    pub fn faults_of(&mut self, value: &Partial) -> Partial {
        if self.takes_lists_apart { self.is_sound(value) } else { value.clone() }
    }

    /// True, or a fault.
    fn is_sound(&mut self, value: &Partial) -> Partial {
        let Partial::Open(term) = value else {
            return if *value == Partial::FAULT { Partial::FAULT } else { Partial::truth(true) };
        };
        if self.takes_lists_apart && matches!(self.terms.0[*term as usize], Term::Input(_)) {
            return Partial::truth(true);
        }
        let Some(entries) = self.entries(value) else { return self.equal(value.clone(), value.clone()) };
        entries.into_iter().fold(Partial::truth(true), |all, Entry { is_kept, item }| {
            let own = self.either(is_kept, |this| this.is_sound(&item), |_| Partial::truth(true));
            self.pick(own, all, Partial::FAULT)
        })
    }

    /// `result`, or a fault where `dropped` has one. A list stays one that can be taken apart.
    pub(super) fn guarded(&mut self, result: Partial, dropped: &Partial) -> Partial {
        let is_sound = self.is_sound(dropped);
        if is_sound == Partial::truth(true) {
            return result;
        }
        match self.entries(&result).filter(|entries| self.takes_lists_apart && !entries.is_empty()) {
            Some(mut entries) => {
                let first = &mut entries[0];
                let part = if first.is_always_kept() { &mut first.item } else { &mut first.is_kept };
                *part = self.guarded(part.clone(), dropped);
                self.list(entries)
            }
            None => self.pick(is_sound, result, Partial::FAULT),
        }
    }

    /// The same result from smaller terms, if there is such a way. Some operand is open.
    pub(super) fn apart(&mut self, operation: &Operation<'p>, operands: &[Partial]) -> Option<Partial> {
        match (operation, operands) {
            (Operation::Builtin(Builtin::Append), [list, item]) => {
                let mut entries = self.entries(list)?;
                entries.push(Entry::kept(item.clone()));
                Some(self.list(entries))
            }
            (Operation::Builtin(Builtin::HasCount), [list @ Partial::Open(_), count]) => {
                let length = self.entries(list).filter(|entries| entries.iter().all(Entry::is_always_kept))?.len();
                let as_long = Partial::Known(Value::list(vec![Value::whole(0); length]));
                let has_count = self.builtin(Builtin::HasCount, &[as_long, count.clone()]);
                Some(self.guarded(has_count, list))
            }
            (Operation::Builtin(Builtin::Replace), [list, index, new]) => {
                let items = self.items_at(list, index)?;
                let items = items.into_iter().map(|(is_it, old)| Entry::kept(self.pick(is_it, new.clone(), old)));
                let entries = items.collect();
                let replaced = self.list(entries);
                Some(self.guarded(replaced, list))
            }
            (Operation::Index, [list @ Partial::Open(_), index]) => {
                let items = self.items_at(list, index)?.into_iter();
                let item = items.fold(Partial::FAULT, |other, (is_it, item)| self.pick(is_it, item, other));
                Some(self.guarded(item, list))
            }
            (Operation::Compare(comparison @ (Comparison::In | Comparison::NotIn)), [item, list]) => {
                let count = self.entry_by_entry(Builtin::CountOf, list, std::slice::from_ref(item))?;
                let test = if *comparison == Comparison::In { Comparison::Unequal } else { Comparison::Equal };
                Some(self.apply(Operation::Compare(test), &[count, Partial::whole(0)]))
            }
            (Operation::Builtin(builtin @ (Builtin::Min | Builtin::Max)), [_, _, _, ..]) => {
                operands.iter().cloned().reduce(|a, b| self.builtin(*builtin, &[a, b]))
            }
            (Operation::Builtin(Builtin::Min | Builtin::Max), [_, _]) => None,
            (Operation::Builtin(builtin), [list, rest @ ..]) => self.entry_by_entry(*builtin, list, rest),
            _ => None,
        }
    }

    /// Each item of a list, with whether `index` is its place.
    fn items_at(&mut self, list: &Partial, index: &Partial) -> Option<Vec<(Partial, Partial)>> {
        let entries = self.entries(list).filter(|it| !it.is_empty() && it.iter().all(Entry::is_always_kept))?;
        let places = Value::list((1..=entries.len() as i64).map(Value::whole).collect());
        let place = self.apply(Operation::Index, &[Partial::Known(places), index.clone()]);
        let pair = |(own, entry): (i64, Entry)| (self.equal(place.clone(), Partial::whole(own)), entry.item);
        Some((1..).zip(entries).map(pair).collect())
    }

    /// A function to which the order of a list's items means nothing, by taking in one item at a time.
    fn entry_by_entry(&mut self, builtin: Builtin, list: &Partial, rest: &[Partial]) -> Option<Partial> {
        use Builtin::*;
        let entries = self.entries(list).filter(|entries| list.known().is_none() && entries.len() > 1)?;
        if matches!(builtin, Min | Max) && entries.iter().all(Entry::is_always_kept) {
            return entries.into_iter().map(|entry| entry.item).reduce(|a, b| self.builtin(builtin, &[a, b]));
        }
        if builtin == Size && entries.iter().all(Entry::is_always_kept) {
            return Some(self.guarded(Partial::whole(entries.len() as i64), list));
        }
        let singles: Vec<Partial> = entries.into_iter().map(|entry| self.list(vec![entry])).collect();
        let with_rest = |list: Partial| [&[list], rest].concat();
        match builtin {
            Sum | Size | Count | CountOf => Some(singles.into_iter().fold(Partial::whole(0), |sum, single| {
                let own = self.builtin(builtin, &with_rest(single));
                self.sum(sum, own)
            })),
            Any | All => {
                let each: Vec<Partial> = singles.into_iter().map(|single| self.builtin(builtin, &[single])).collect();
                // False sorts before true.
                each.into_iter().reduce(|a, b| self.builtin(if builtin == Any { Max } else { Min }, &[a, b]))
            }
            Min | Max | Sorted | Distinct | Highest | Lowest | Groups | LongestRun | Subsets | Join => {
                let mut needed = Partial::Known(Value::list(Vec::new()));
                for single in singles {
                    let joined = self.builtin(Join, &[needed, single]);
                    needed = match builtin {
                        Min => self.builtin(Lowest, &[joined, Partial::whole(1)]),
                        Max => self.builtin(Highest, &[joined, Partial::whole(1)]),
                        Distinct | Highest | Lowest => self.builtin(builtin, &with_rest(joined)),
                        _ => joined,
                    };
                }
                Some(self.builtin(builtin, &with_rest(needed)))
            }
            _ => None,
        }
    }

    fn builtin(&mut self, builtin: Builtin, operands: &[Partial]) -> Partial {
        self.apply(Operation::Builtin(builtin), operands)
    }

    fn equal(&mut self, a: Partial, b: Partial) -> Partial {
        self.apply(Operation::Compare(Comparison::Equal), &[a, b])
    }
}
