//! Runs a property on the same games every time, and counts how often they had what the property is about.

use std::cell::RefCell;
use std::collections::BTreeMap;

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

#[derive(Default)]
pub struct Tally(RefCell<BTreeMap<&'static str, usize>>);

impl Tally {
    pub fn note(&self, feature: &'static str, present: bool) {
        *self.0.borrow_mut().entry(feature).or_default() += usize::from(present);
    }

    /// Fails if the generator has stopped making the games that the test is for.
    #[track_caller]
    pub fn require(&self, least: &[(&str, usize)]) {
        let counts = self.0.borrow();
        println!("{counts:?}");
        for (feature, least) in least {
            let count = counts.get(feature).copied().unwrap_or(0);
            assert!(count >= *least, "\"{feature}\" in {count} games, and not in {least}");
        }
    }
}

/// Panics with the smallest game found on which `property` panics.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, games: S, property: impl Fn(&S::Value, &Tally)) -> Tally {
    let config = Config { cases, failure_persistence: None, max_shrink_iters: 1000, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let tally = Tally::default();
    let verdict = runner.run(&games, |game| {
        property(&game, &tally);
        Ok(())
    });
    if let Err(failure) = verdict {
        panic!("{failure}");
    }
    tally
}
