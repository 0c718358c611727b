//! A second opinion on the computed values, from games played by the rules with random numbers.

use super::contest::{Contest, Setup};
use super::options::Only;
use super::outcome::Measure;
use super::run::Analysis;
use super::side::Side;
use crate::engine::Seer;
use crate::fault::Result;
use crate::number::Figure;
use crate::simulation::{Player, Sample, Simulator};

/// One player's simulated games, in the objective's own units and from all seats together.
pub struct Opinion {
    pub mean: Figure,
    pub deviation: f64,
    pub results: Vec<f64>,
}

/// The computed measure, and the opinions on its B, O and F.
pub fn simulate(analysis: &Analysis) -> Result<(Measure, Vec<Side<Opinion>>)> {
    let contest = analysis.main_contest()?;
    Ok((contest.headline()?, second_opinion(&contest)?))
}

/// The beginner's, the optimal player's and the clairvoyant's games, or why they were too long to play.
pub fn second_opinion(contest: &Contest) -> Result<Vec<Side<Opinion>>> {
    let opinion = |role: Only| {
        let seats = contest.seats().map(|seat| sample(contest, role, seat)).collect::<Result<_>>()?;
        Ok(pooled(contest, seats))
    };
    [Only::Beginner, Only::Optimal, Only::Clairvoyant]
        .into_iter()
        .map(|role| Side::within_limits(opinion(role)))
        .collect()
}

fn sample(contest: &Contest, role: Only, seat: usize) -> Result<Sample> {
    let own = contest.with_parameters_of(contest.setup.roles.beginner).filter(|_| role == Only::Beginner);
    let contest = own.as_ref().unwrap_or(contest);
    let Setup { game, roles, calculation, .. } = contest.setup;
    let optimal = if role == Only::Clairvoyant { contest.optimal_in_full(seat)? } else { contest.optimal(seat)? };
    let seer;
    let player = match role {
        Only::Beginner => Player::Strategy(roles.beginner),
        Only::Optimal => Player::Optimal,
        Only::Clairvoyant => {
            seer = Seer::new(optimal, roles.foresight, calculation);
            Player::Clairvoyant(&seer)
        }
    };
    Simulator::new(game, contest.setting(seat).clone(), Some(optimal)).sample(player, calculation)
}

fn pooled(contest: &Contest, seats: Vec<Sample>) -> Opinion {
    let mean = Figure::mean(&seats.iter().map(|seat| seat.mean.clone()).collect::<Vec<_>>());
    let variance = |seat: &Sample| seat.deviation.powi(2) + (seat.mean.value() - mean.value()).powi(2);
    let deviation = (seats.iter().map(variance).sum::<f64>() / seats.len() as f64).sqrt();
    let sign = contest.setup.game.objectives[contest.objective].sign.to_f64();
    let each = seats.iter().map(|seat| seat.results.len()).min().unwrap_or(0);
    let results = seats.iter().flat_map(|seat| &seat.results[..each]).map(|result| sign * result + 0.0).collect();
    Opinion { mean: contest.own_units(&mean), deviation, results }
}
