//! Small random games, and their values by brute force. Shares no code with the product.

use std::collections::{BTreeMap, BTreeSet};

use dashu_ratio::RBig;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[derive(Clone)]
pub struct Source {
    pub weights: Vec<u32>,
    pub deck: bool,
    pub foreseen: bool,
}

/// A draw of a source and a count, or a choice of 0 or 1. With the sum of its result mod 3, and the state `x`,
/// it picks a gain and a new `x`, which picks the next step.
#[derive(Clone)]
pub struct Step {
    pub draw: Option<(usize, usize)>,
    pub hidden: bool,
    gains: [[i32; 3]; 3],
    states: [[usize; 3]; 3],
    next: [usize; 3],
}

#[derive(Clone)]
pub struct Game {
    pub sources: Vec<Source>,
    pub steps: Vec<Step>,
}

/// The draws made so far, each a source and a count.
type Path = Vec<(usize, usize)>;
/// Under branching, the results of the last draw of each path. Under sequence, each source's results, kept under
/// a path of that source alone.
type Future = BTreeMap<Path, Vec<usize>>;

#[derive(Clone, Default)]
struct Line {
    step: usize,
    x: usize,
    score: i32,
    path: Path,
    /// Each result so far, with its source.
    drawn: Vec<(usize, usize)>,
    seen: String,
}

fn whole(number: i32) -> RBig {
    RBig::from(number)
}

impl Game {
    pub fn random(seed: u64) -> Game {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let length = rng.random_range(3..=6);
        let source = |_| {
            let deck = rng.random_bool(0.3);
            let weights =
                (0..rng.random_range(2..=3)).map(|_| rng.random_range(1..=3) + if deck { 5 } else { 0 }).collect();
            Source { weights, deck, foreseen: true }
        };
        let sources: Vec<Source> = (0..1 + seed % 2).map(source).collect();
        let step = |index: usize| Step {
            draw: rng
                .random_bool(0.55)
                .then(|| (rng.random_range(0..sources.len()), [0, 1, 1, 1, 2, 2][rng.random_range(0..6)])),
            hidden: false,
            gains: [(); 3].map(|()| [(); 3].map(|()| rng.random_range(-4..=4))),
            states: [(); 3].map(|()| [(); 3].map(|()| rng.random_range(0..3))),
            next: [(); 3].map(|()| (index + [1, 1, 1, 2, 3][rng.random_range(0..5)]).min(length)),
        };
        Game { steps: (0..length).map(step).collect(), sources }
    }

    pub fn toml(&self, objective: &str) -> String {
        let mut text = format!("format = 1\nforesight = \"branching\"\nobjective.it.{objective}\nstate.x = 0\n");
        for (index, Source { weights, deck, foreseen }) in self.sources.iter().enumerate() {
            let odds = if *deck { "copies" } else { "weights" };
            text += &format!(
                "[chance.s{index}]\nfaces = \"0..{}\"\n{odds} = {weights:?}\nforeseen = {foreseen}\n",
                weights.len() - 1
            );
        }
        for (index, step) in self.steps.iter().enumerate() {
            let (action, value) = match step.draw {
                Some((source, count)) => (
                    format!("draw = \"v{index}\"\nfrom = \"s{source}\"\ncount = {count}"),
                    format!("sum(v{index}) mod 3"),
                ),
                None => (format!("choose = \"v{index}\"\nfrom = [0, 1]"), format!("v{index}")),
            };
            let name = |next: usize| if next == self.steps.len() { "end".into() } else { format!("v{next}") };
            let next: Vec<String> =
                (0..3).map(|x| format!("{{ when = \"x == {x}\", then = \"{}\" }}", name(step.next[x]))).collect();
            text += &format!(
                "[[step]]\n{action}\ngain = \"{:?}[x + 1][{value} + 1]\"\nset.x = \"{:?}[x + 1][{value} + 1]\"\nnext = [{}]\n{}",
                step.gains,
                step.states,
                next.join(", "),
                if step.hidden { "seen_by = []\n" } else { "" },
            );
        }
        text
    }

    fn after(&self, line: &Line, results: &[usize]) -> Line {
        let (step, value, mut next) = (&self.steps[line.step], results.iter().sum::<usize>() % 3, line.clone());
        next.score += step.gains[line.x][value];
        next.x = step.states[line.x][value];
        next.step = step.next[next.x];
        if let Some((source, count @ 1..)) = step.draw {
            next.path.push((source, count));
            next.drawn.extend(results.iter().map(|result| (source, *result)));
        }
        if !results.is_empty() {
            let mut sorted = results.to_vec();
            sorted.sort();
            next.seen += &format!("{}={:?};", line.step, Some(sorted).filter(|_| !step.hidden));
        }
        next
    }

    /// Every ordered result of a draw, with its probability, once `gone` have left the source.
    fn results(&self, source: usize, count: usize, gone: &[usize]) -> Vec<(Vec<usize>, RBig)> {
        let Source { weights, deck, .. } = &self.sources[source];
        (0..count).fold(vec![(Vec::new(), RBig::ONE)], |shorter, _| {
            let longer = shorter.iter().flat_map(|(results, probability): &(Vec<usize>, RBig)| {
                let taken =
                    |face: usize| gone.iter().chain(results).filter(|card| *deck && **card == face).count() as i32;
                let left: Vec<i32> = (0..weights.len()).map(|face| weights[face] as i32 - taken(face)).collect();
                let total = whole(left.iter().sum());
                (0..)
                    .zip(left)
                    .filter(|(_, left)| *left > 0)
                    .map(move |(face, left)| ([&results[..], &[face]].concat(), probability * whole(left) / &total))
            });
            longer.collect()
        })
    }

    fn moves(&self, line: &Line) -> Vec<(Line, RBig)> {
        let Some((source, count)) = self.steps[line.step].draw else {
            return [0, 1].map(|pick| (self.after(line, &[pick]), RBig::from_parts(1.into(), 2_u8.into()))).into();
        };
        let gone: Vec<usize> = line.drawn.iter().filter(|it| it.0 == source).map(|it| it.1).collect();
        self.results(source, count, &gone)
            .into_iter()
            .map(|(results, probability)| (self.after(line, &results), probability))
            .collect()
    }

    fn lines(&self) -> Vec<Line> {
        let (mut lines, mut done) = (vec![Line::default()], 0);
        while let Some(line) = lines.get(done).cloned() {
            lines.extend(
                (line.step < self.steps.len()).then(|| self.moves(&line)).into_iter().flatten().map(|(next, _)| next),
            );
            done += 1;
        }
        lines
    }

    /// The mean payoff if `pick` picks; where it gives none, both options are equally likely.
    fn mean(&self, line: &Line, payoff: fn(i32) -> i32, pick: &dyn Fn(&Line) -> Option<usize>) -> RBig {
        match self.steps.get(line.step).map(|step| step.draw.is_none().then(|| pick(line)).flatten()) {
            None => whole(payoff(line.score)),
            Some(Some(option)) => self.mean(&self.after(line, &[option]), payoff, pick),
            Some(None) => {
                self.moves(line).iter().fold(RBig::ZERO, |sum, (next, it)| sum + it * self.mean(next, payoff, pick))
            }
        }
    }

    pub fn random_player(&self, payoff: fn(i32) -> i32) -> RBig {
        self.mean(&Line::default(), payoff, &|_| None)
    }

    /// Tries every way to pick on what has been seen; `None` if there are too many.
    pub fn optimal(&self, payoff: fn(i32) -> i32) -> Option<RBig> {
        let choices =
            self.lines().into_iter().filter(|line| self.steps.get(line.step).is_some_and(|step| step.draw.is_none()));
        let situations: Vec<_> =
            choices.map(|line| (line.step, line.seen)).collect::<BTreeSet<_>>().into_iter().collect();
        let value = |strategy: usize| {
            let pick = |line: &Line| {
                situations.iter().position(|it| it.0 == line.step && it.1 == line.seen).map(|bit| strategy >> bit & 1)
            };
            self.mean(&Line::default(), payoff, &pick)
        };
        (situations.len() <= 7).then(|| (0..1 << situations.len()).map(value).max())?
    }

    /// Lists every future; `None` if there are too many.
    fn futures(&self, sequence: bool) -> Option<Vec<(Future, RBig)>> {
        let lines = self.lines();
        let longest = |source: usize| {
            lines.iter().map(|line| line.drawn.iter().filter(|it| it.0 == source).count()).max().unwrap()
        };
        let paths: BTreeSet<Path> = match sequence {
            true => (0..self.sources.len()).map(|source| vec![(source, longest(source))]).collect(),
            false => lines.iter().map(|line| line.path.clone()).filter(|path| !path.is_empty()).collect(),
        };
        let mut futures = vec![(Future::new(), RBig::ONE)];
        for path in paths.iter().filter(|path| self.sources[path[path.len() - 1].0].foreseen) {
            let (source, count) = path[path.len() - 1];
            let longer = futures.iter().flat_map(|(future, probability)| {
                let earlier = (1..path.len()).filter(|length| path[length - 1].0 == source);
                let gone: Vec<usize> = earlier.flat_map(|length| future[&path[..length]].clone()).collect();
                self.results(source, count, &gone).into_iter().map(move |(results, it)| {
                    (future.clone().into_iter().chain([(path.clone(), results)]).collect(), probability * it)
                })
            });
            futures = longer.collect();
            if futures.len() > 1500 {
                return None;
            }
        }
        Some(futures)
    }

    /// The best that can be done in one future, from lines that the player cannot tell apart.
    fn best(&self, lines: Vec<(Line, RBig)>, future: &Future, sequence: bool, payoff: fn(i32) -> i32) -> RBig {
        let go_on = |moves: Vec<(Line, RBig)>| {
            let (mut ended, mut groups, mut moves) = (RBig::ZERO, BTreeMap::<_, Vec<_>>::new(), moves);
            while let Some((line, weight)) = moves.pop() {
                match self.steps.get(line.step) {
                    None => ended += weight * whole(payoff(line.score)),
                    Some(Step { draw: Some((_, 0)), .. }) => moves.push((self.after(&line, &[]), weight)),
                    Some(_) => groups.entry((line.step, line.seen.clone())).or_default().push((line, weight)),
                }
            }
            groups.into_values().fold(ended, |sum, group| sum + self.best(group, future, sequence, payoff))
        };
        let each = |results: &[usize]| {
            lines.iter().map(|(line, weight)| (self.after(line, results), weight.clone())).collect()
        };
        let first = &lines[0].0;
        match self.steps[first.step].draw {
            None => go_on(each(&[0])).max(go_on(each(&[1]))),
            Some((source, count)) if count == 0 || !self.sources[source].foreseen => go_on(
                lines
                    .iter()
                    .flat_map(|(line, weight)| self.moves(line).into_iter().map(move |(next, it)| (next, weight * it)))
                    .collect(),
            ),
            Some((source, count)) if sequence => {
                let order = future.iter().find(|(path, _)| path[0].0 == source).unwrap().1;
                go_on(each(&order[first.drawn.iter().filter(|it| it.0 == source).count()..][..count]))
            }
            Some(draw) => go_on(each(&future[&[&first.path[..], &[draw]].concat()])),
        }
    }

    pub fn clairvoyant(&self, sequence: bool, payoff: fn(i32) -> i32) -> Option<RBig> {
        let best = |(future, probability): &(Future, RBig)| {
            self.best(vec![(Line::default(), probability.clone())], future, sequence, payoff)
        };
        Some(self.futures(sequence)?.iter().map(best).fold(RBig::ZERO, |sum, value| sum + value))
    }
}
