//! The cases in which S says little, although it is computed rightly.

use super::contest::Contest;
use super::outcome::{Alternative, Caution, Measure, Outcome};
use super::side::Side;
use crate::number::{Figure, Method, Rational};
use crate::rules::RANDOM;

/// F is at the ceiling if it gets within this part of the way from O.
const NEAR_CEILING: f64 = 0.01;

/// Adds the baseline of random play, and the cautions that need no other game than the contest's own.
pub fn with_cautions(contest: &Contest, mut outcome: Outcome) -> Outcome {
    if contest.setup.roles.beginner != RANDOM && outcome.measure.verdict.is_some() {
        outcome.baseline = Some(Alternative::new("random", Side::of(contest.with_beginner(&outcome.measure, RANDOM))));
    }
    outcome.cautions = cautions(contest, &outcome);
    outcome
}

fn cautions(contest: &Contest, outcome: &Outcome) -> Vec<Caution> {
    let Measure {
        beginner: Some(beginner),
        optimal: Some(optimal),
        clairvoyant: Some(clairvoyant),
        random_effect: Some(random_effect),
        skill: Some(_),
        ..
    } = &outcome.measure
    else {
        return Vec::new();
    };
    let mut cautions = Vec::new();
    let is_zero = random_effect.estimate.is_zero() || random_effect.method == Method::Bounded;
    if is_zero && random_effect.least.is_zero() {
        cautions.push(Caution::NoRandomEffect);
    } else if is_at_ceiling(contest, optimal, clairvoyant) {
        cautions.push(Caution::AtCeiling);
    }
    // Random play has the file's parameters, so a beginner with his own may trail it without picking any worse.
    if contest.must_be_comparable(contest.setup.roles.beginner).is_ok()
        && let Some(random) = outcome.baseline.as_ref().and_then(|baseline| baseline.done()?.1.beginner.as_ref())
        && contest.own_units(random).minus(&contest.own_units(beginner)).least > Rational::ZERO
    {
        cautions.push(Caution::WorseThanRandom { random: Box::new(random.clone()) });
    }
    cautions
}

/// The ceiling is the best result that any play can have, averaged over the seats.
fn is_at_ceiling(contest: &Contest, optimal: &Figure, clairvoyant: &Figure) -> bool {
    let ranges: Vec<_> = contest.seats().map(|seat| contest.seat(seat).range()).collect();
    if ranges.iter().any(|range| range.open_ended) {
        return false;
    }
    let ceiling = ranges.iter().map(|range| range.high).sum::<f64>() / ranges.len() as f64;
    let [optimal, clairvoyant] = [optimal, clairvoyant].map(|figure| contest.own_units(figure).value());
    ceiling - clairvoyant <= NEAR_CEILING * (ceiling - optimal)
}
