//! CFR+: the players take turns to shift towards the options that they regret not having picked. Each expects his last
//! regrets to come again, and slowly forgets the early ones. Both make it converge faster.
//!
//! For two players who share a fixed sum, the average of their strategies comes ever nearer to an equilibrium. In any
//! other game it need not, so the best profile that has been met is kept.

use std::ops::Range;

use super::sequences::SequenceForm;
use crate::net::Progress;
use crate::number::Rational;
use crate::rules::Mixes;

const MOST_ROUNDS: u64 = 200_000;
/// Payoffs and sequences that all rounds together may read, if their number is not given.
const WORK: u64 = 5_000_000_000;
/// The work ends once the gap is this small a part of what changes hands.
const SMALL_GAP: f64 = 5e-9;
/// Without a fixed sum it also ends once so many rounds have passed, and the last three quarters have not halved the gap.
const ROUNDS_BEFORE_STALL: u64 = 4_000;
/// Probabilities are multiples of one in so many.
const GRID: u32 = 1_000_000_000;
/// Options that are picked less often than one of these are dropped, if that does not widen the gap.
const RARE: [f64; 3] = [1e-3, 1e-5, 1e-7];

/// For each player and each of his sequences, a number.
type Profile = Vec<Vec<f64>>;

struct Table {
    /// For each player and situation, the sequence leading to it and those of its options.
    situations: Vec<Vec<(usize, Range<usize>)>>,
    /// For each payoff, a sequence of each player, and a gain for each.
    sequences: Vec<u32>,
    gains: Vec<f64>,
}

/// The mixes, and the rounds that were played. `converges` says that two players share a fixed sum.
pub fn solve(form: &SequenceForm, most_rounds: Option<u64>, converges: bool, progress: &Progress) -> (Mixes, u64) {
    let table = Table::of(form);
    let zeros: Profile = form.players.iter().map(|own| vec![0.0; own.count()]).collect();
    let round_work = table.sequences.len() * form.players.len() + 8 * zeros.iter().map(Vec::len).sum::<usize>();
    let may_stall = !converges && most_rounds.is_none();
    let most_rounds = most_rounds.unwrap_or((WORK / round_work as u64).clamp(1, MOST_ROUNDS));
    progress.begin("finding an equilibrium", most_rounds as usize);
    let (mut regrets, mut weights, mut average, mut worths) = (zeros.clone(), zeros.clone(), zeros.clone(), zeros);
    let mut current = table.frequencies(&weights);
    let mut best = (table.gap(&current), current.clone());
    let mut rounds = 0;
    let mut next_check = 1;
    let mut last_halving = (0, best.0);

    while rounds < most_rounds {
        rounds += 1;
        let age = rounds as f64 * (rounds as f64).sqrt();
        regrets.iter_mut().flatten().for_each(|regret| *regret *= age / (age + 1.0));
        for player in 0..form.players.len() {
            table.gains_of(player, &current, &mut worths[player]);
            table.learn(player, &mut worths[player], &mut regrets[player], &mut weights[player]);
            table.frequencies_of(player, &weights[player], &mut current[player]);
            // Later rounds count for more, since the early ones are far from an equilibrium.
            let weight = rounds as f64 * rounds as f64;
            average[player].iter_mut().zip(&current[player]).for_each(|(sum, frequency)| *sum += weight * frequency);
        }
        progress.advance(1);
        if rounds == next_check || rounds == most_rounds {
            next_check += 1 + rounds / 20;
            for profile in [table.frequencies(&average), current.clone()] {
                let gap = table.gap(&profile);
                if gap < best.0 {
                    best = (gap, profile);
                }
            }
            if best.0 < last_halving.1 / 2.0 {
                last_halving = (rounds, best.0);
            }
            let has_stalled = may_stall && rounds > ROUNDS_BEFORE_STALL.max(4 * last_halving.0);
            if has_stalled || best.0 <= SMALL_GAP * table.turnover(&best.1) {
                break;
            }
        }
    }
    let (gap, profile) = best;
    let mut tidied = RARE.iter().map(|rare| table.without_rare(&profile, *rare));
    let profile = tidied.find(|tidied| table.gap(tidied) <= gap).unwrap_or_else(|| profile.clone());
    let fraction = |share: f64| Rational::ratio((share * f64::from(GRID)).round() as i64, GRID);
    (
        form.players.iter().zip(&profile).flat_map(|(own, frequencies)| own.mixes(frequencies, fraction)).collect(),
        rounds,
    )
}

/// The probability of each option, which is the same for all if none has any weight.
fn shares(weights: &[f64]) -> impl Iterator<Item = f64> {
    let total: f64 = weights.iter().sum();
    weights.iter().map(move |weight| if total > 0.0 { weight / total } else { 1.0 / weights.len() as f64 })
}

impl Table {
    fn of(form: &SequenceForm) -> Table {
        let players = form.players.len();
        Table {
            situations: form.players.iter().map(|own| own.situations.values().cloned().collect()).collect(),
            sequences: form.payoffs.keys().flat_map(|sequences| &sequences[..players]).copied().collect(),
            gains: form.payoffs.values().flat_map(|gains| &gains[..players]).copied().collect(),
        }
    }

    fn payoffs(&self) -> impl Iterator<Item = (&[u32], &[f64])> {
        self.sequences.chunks_exact(self.situations.len()).zip(self.gains.chunks_exact(self.situations.len()))
    }

    /// How often a player plays each sequence, if he picks options in proportion to these weights.
    fn frequencies_of(&self, player: usize, weights: &[f64], frequencies: &mut [f64]) {
        frequencies[0] = 1.0;
        for (before, options) in &self.situations[player] {
            let reach = frequencies[*before];
            frequencies[options.clone()]
                .iter_mut()
                .zip(shares(&weights[options.clone()]))
                .for_each(|(frequency, share)| *frequency = reach * share);
        }
    }

    fn frequencies(&self, weights: &Profile) -> Profile {
        let mut profile = weights.clone();
        (0..profile.len()).for_each(|player| self.frequencies_of(player, &weights[player], &mut profile[player]));
        profile
    }

    fn without_rare(&self, profile: &Profile, rare: f64) -> Profile {
        let mut weights = profile.clone();
        for (own, situations) in weights.iter_mut().zip(&self.situations) {
            for (_, options) in situations {
                let most = own[options.clone()].iter().copied().fold(0.0, f64::max);
                own[options.clone()]
                    .iter_mut()
                    .filter(|weight| **weight < rare * most)
                    .for_each(|weight| *weight = 0.0);
            }
        }
        self.frequencies(&weights)
    }

    /// What each sequence of a player gains before he next picks, against the others' frequencies.
    fn gains_of(&self, player: usize, profile: &Profile, worths: &mut [f64]) {
        worths.fill(0.0);
        for (sequences, gains) in self.payoffs() {
            let others = (0..sequences.len()).filter(|other| *other != player);
            let reach: f64 = others.map(|other| profile[other][sequences[other] as usize]).product();
            worths[sequences[player] as usize] += reach * gains[player];
        }
    }

    /// Adds a round's regrets, last situation first, and gives the weights for the next round.
    fn learn(&self, player: usize, worths: &mut [f64], regrets: &mut [f64], weights: &mut [f64]) {
        for (before, options) in self.situations[player].iter().rev() {
            let played = shares(&weights[options.clone()]).zip(&worths[options.clone()]);
            let mean: f64 = played.map(|(share, worth)| share * worth).sum();
            for option in options.clone() {
                let regret = worths[option] - mean;
                regrets[option] = (regrets[option] + regret).max(0.0);
                weights[option] = (regrets[option] + regret).max(0.0);
            }
            worths[*before] += mean;
        }
    }

    /// What best replies gain over a profile, for all players together.
    fn gap(&self, profile: &Profile) -> f64 {
        let gain_of_best_reply = |player: usize| {
            let mut worths = vec![0.0; profile[player].len()];
            self.gains_of(player, profile, &mut worths);
            let result: f64 = worths.iter().zip(&profile[player]).map(|(worth, frequency)| worth * frequency).sum();
            for (before, options) in self.situations[player].iter().rev() {
                worths[*before] += worths[options.clone()].iter().copied().fold(f64::NEG_INFINITY, f64::max);
            }
            worths[0] - result
        };
        (0..profile.len()).map(gain_of_best_reply).sum()
    }

    /// The expected size of all gains and losses.
    fn turnover(&self, profile: &Profile) -> f64 {
        let size = |(sequences, gains): (&[u32], &[f64])| {
            let reach: f64 = sequences.iter().zip(profile).map(|(sequence, own)| own[*sequence as usize]).product();
            reach * gains.iter().map(|gain| gain.abs()).sum::<f64>()
        };
        self.payoffs().map(size).sum()
    }
}
