//! F as the mean over sampled futures, each played perfectly on the stored network.

use super::random::Random;
use super::sampling::{Role, Trial, purpose, sample};
use crate::engine::{Foreknowledge, Seer};
use crate::fault::Result;
use crate::net::Calculation;
use crate::number::{Figure, Interval};

pub fn by_sampled_futures(seer: &Seer, calculation: &Calculation) -> Result<Figure> {
    if !seer.sees_all {
        seer.optimal.prepare()?;
    }
    let range = seer.graph.range(&calculation.budget);
    let purpose = purpose(Role::Measure, seer.graph.setting.seat);
    Ok(sample(calculation, purpose, range, || Foreknowledge::new(seer, Random::new(seer.graph.game)))?.mean)
}

impl Trial for Foreknowledge<'_, Random<'_>> {
    fn reseed(&mut self, seed: u64, stream: u64) {
        self.future.chance.reseed(seed, stream);
    }

    fn play(&mut self) -> Result<(Interval, u64)> {
        self.future.forget();
        self.moves = 0;
        Ok((self.result()?, self.moves))
    }
}
