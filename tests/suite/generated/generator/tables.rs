//! Games whose steps look up all that they do in tables, by their result and a state variable `x`.

use proptest::array::uniform3;
use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::plans::{self, MEMORIES};
use super::{objectives, sometimes, weights};
use crate::generated::formula::{Formula, Function, Name, call, if_else, label, list, look_up, number, read};
use crate::generated::model::{Action, Game, Objective, Seat, Source, Step};

pub const STEPS: [Name; 6] = ["v0", "v1", "v2", "v3", "v4", "v5"];
const SOURCES: [Name; 2] = ["s0", "s1"];

/// What games are made of. Each share is that of the sources, steps or games that have the feature.
#[derive(Clone, Copy)]
pub struct Mix {
    pub players: usize,
    pub most_steps: usize,
    /// How many of the two are drawn from.
    pub sources: usize,
    pub decks: f64,
    /// Of the second source. The first is always foreseen.
    pub unforeseen: f64,
    pub hidden: f64,
    pub shows: f64,
    /// Steps whose `next`, source or count depends on `x`.
    pub forks: f64,
    pub most_strategies: usize,
    pub optimal_picks: bool,
    pub foresee_opponent: f64,
}

impl Mix {
    /// One player who sees everything, and begins at random.
    pub const OPEN: Mix = Mix {
        players: 1,
        most_steps: 6,
        sources: 2,
        decks: 0.35,
        unforeseen: 0.0,
        hidden: 0.0,
        shows: 0.0,
        forks: 0.4,
        most_strategies: 0,
        optimal_picks: true,
        foresee_opponent: 0.0,
    };
    pub const HIDDEN: Mix = Mix { hidden: 0.7, shows: 0.25, ..Mix::OPEN };
    pub const TWO_PLAYERS: Mix = Mix { players: 2, most_steps: 5, hidden: 0.5, most_strategies: 2, ..Mix::HIDDEN };
}

/// Indexed by `x` and by the step's result.
type Table = [[i32; 3]; 3];

#[derive(Clone, Debug)]
enum Kind {
    /// The source, and the count if there is one, for each `x`.
    Draw([(usize, Option<i32>); 3]),
    /// Option 2 is not allowed when `x` has the barred value.
    Choose {
        seat: Seat,
        options: Vec<i32>,
        barred: Option<i32>,
    },
    Plain,
}

/// Who sees a result: always the same seats, or all when `x` has the revealing value.
#[derive(Clone, Debug)]
struct Secret {
    seats: Vec<Seat>,
    revealing: Option<i32>,
}

/// A step before it has a place in a game.
#[derive(Clone, Debug)]
struct Sketch {
    kind: Kind,
    secret: Option<Secret>,
    gains: Option<Table>,
    states: Option<Table>,
    shows: Option<Table>,
    /// How many steps are skipped, for each new `x`.
    skips: Option<[usize; 3]>,
}

fn table(entries: std::ops::RangeInclusive<i32>) -> impl Strategy<Value = Table> {
    uniform3(uniform3(entries))
}

fn draws(mix: Mix) -> impl Strategy<Value = Kind> {
    let draw = || (0..mix.sources, select(vec![None, None, None, None, Some(1), Some(2), Some(2), Some(0)]));
    (draw(), sometimes(mix.forks, draw())).prop_map(|(usual, other)| Kind::Draw([usual, other.unwrap_or(usual), usual]))
}

fn choices(mix: Mix) -> impl Strategy<Value = Kind> {
    let options = select(vec![vec![0, 1], vec![1, 0], vec![0, 1], vec![2, 0, 1]]);
    (1..=mix.players, options, sometimes(0.5, 0..3)).prop_map(|(seat, options, barred)| Kind::Choose {
        seat,
        options,
        barred,
    })
}

fn sketches(mix: Mix, kinds: impl Strategy<Value = Kind>) -> impl Strategy<Value = Sketch> {
    let seats = proptest::sample::subsequence(Vec::from_iter(1..=mix.players), 0..mix.players);
    let secret = (seats, sometimes(0.3, 0..3)).prop_map(|(seats, revealing)| Secret { seats, revealing });
    // A random table soon forgets earlier results, and then it does not matter who saw them.
    let adding = Just([[0, 1, 2], [1, 2, 0], [2, 0, 1]]);
    (
        kinds,
        sometimes(mix.hidden, secret),
        sometimes(0.85, table(-4..=4)),
        sometimes(0.95, prop_oneof![adding, table(0..=2)]),
        sometimes(mix.shows, table(0..=2)),
        sometimes(mix.forks, uniform3(select(vec![0, 0, 1, 2]))),
    )
        .prop_map(|(kind, secret, gains, states, shows, skips)| Sketch {
            kind,
            secret,
            gains,
            states,
            shows,
            skips,
        })
}

/// Draws and choices mostly take turns, because foresight needs a draw after a choice, and hiding one before it.
fn outlines(mix: Mix) -> impl Strategy<Value = Vec<Sketch>> {
    let choice = |share: f64| sometimes(share, sketches(mix, choices(mix)));
    let draw = |share: f64| sometimes(share, sketches(mix, draws(mix)));
    let plain = sometimes(0.1, sketches(mix, Just(Kind::Plain)));
    let reply = choice(if mix.players > 1 { 0.5 } else { 0.1 });
    let round = (draw(0.85), draw(0.15), plain, choice(0.85), reply).prop_map(<[_; 5]>::from);
    (choice(0.35), vec(round, 1..=3), sketches(mix, draws(mix))).prop_map(move |(first, rounds, last)| {
        let middle = rounds.into_iter().flatten().flatten();
        first.into_iter().chain(middle).chain([last]).take(mix.most_steps).collect()
    })
}

fn sources(mix: Mix) -> impl Strategy<Value = Vec<Source>> {
    let source = |name: Name, unforeseen: f64| {
        (weights(), weighted(mix.decks), weighted(unforeseen)).prop_map(move |(weights, deck, unforeseen)| Source {
            deck,
            foreseen: !unforeseen,
            ..Source::die(name, &weights)
        })
    };
    (source(SOURCES[0], 0.0), source(SOURCES[1], mix.unforeseen)).prop_map(|(first, second)| vec![first, second])
}

pub fn games(mix: Mix) -> impl Strategy<Value = Game> {
    let objectives = prop_oneof![5 => objectives(), 1 => Just(Objective::maximize(read("score") * (read("x") - 1)))];
    let parts = (sources(mix), outlines(mix), objectives);
    (parts, plans::casts(mix)).prop_map(move |((mut sources, sketches, objective), cast)| {
        for (place, source) in sources.iter_mut().enumerate().filter(|(_, source)| source.deck) {
            stock(source, sketches.iter().map(|sketch| sketch.most_drawn(place)).sum());
        }
        let remembering = if mix.most_strategies > 0 { mix.players } else { 0 };
        let steps =
            sketches.iter().enumerate().map(|(place, it)| it.step(place, sketches.len(), mix.players, remembering));
        let state = ["x"].iter().chain(&MEMORIES[..remembering]).map(|name| (*name, number(0))).collect();
        cast.join(Game { players: mix.players, state, objective, ..Game::new(sources, steps.collect()) })
    })
}

/// Adds cards until the deck cannot run out.
fn stock(deck: &mut Source, needed: usize) {
    while deck.faces.iter().map(|(_, copies)| copies).sum::<usize>() < needed {
        deck.faces.iter_mut().for_each(|(_, copies)| *copies += 1);
    }
}

/// The step's result as a number.
pub fn result_of(step: &Step) -> Formula {
    match step.action {
        None => number(0),
        Some(Action::Draw { count: Some(_), .. }) => call(Function::Sum, [read(step.name)]),
        Some(_) => read(step.name),
    }
}

/// The entry for `x`. It is written as a constant if all are equal, because the engine treats constants apart.
fn by_state<T: PartialEq>(entries: [T; 3], formula: impl Fn(T) -> Formula) -> Formula {
    if entries.iter().all(|entry| *entry == entries[0]) {
        let [first, ..] = entries;
        return formula(first);
    }
    look_up(entries.map(formula), read("x"))
}

fn seat_list(seats: impl IntoIterator<Item = Seat>) -> Formula {
    list(seats.into_iter().map(|seat| seat as i32))
}

impl Sketch {
    fn most_drawn(&self, source: usize) -> usize {
        let Kind::Draw(draws) = &self.kind else { return 0 };
        draws
            .iter()
            .filter(|(from, _)| *from == source)
            .map(|(_, count)| count.unwrap_or(1) as usize)
            .max()
            .unwrap_or(0)
    }

    fn action(&self, name: Name) -> Option<Action> {
        match &self.kind {
            Kind::Plain => None,
            Kind::Draw(draws) => {
                let counted = draws.iter().any(|(_, count)| count.is_some());
                let count = counted.then(|| by_state(draws.map(|(_, count)| count.unwrap_or(1)), number));
                Some(Action::Draw { from: by_state(draws.map(|(source, _)| SOURCES[source]), label), count })
            }
            Kind::Choose { seat, options, barred } => {
                let highest = |barred: i32| if_else(read("x").equals(barred), 1, 2);
                let allow = barred.filter(|_| options.contains(&2)).map(|barred| highest(barred).at_least(read(name)));
                Some(Action::Choose { player: number(*seat as i32), from: list(options.clone()), allow })
            }
        }
    }

    fn is_always_seen_by(&self, seat: Seat) -> bool {
        let chooses = matches!(self.kind, Kind::Choose { seat: chooser, .. } if chooser == seat);
        chooses || self.secret.as_ref().is_none_or(|secret| secret.seats.contains(&seat))
    }

    /// The first `remembering` seats add what they see to their memories, which is all that strategies read.
    fn step(&self, place: usize, length: usize, players: usize, remembering: usize) -> Step {
        let mut step = Step { action: self.action(STEPS[place]), ..Step::plain(STEPS[place]) };
        let result = result_of(&step);
        let entry = |table: Table| look_up(table.map(|row| look_up(row, result.clone())), read("x"));
        step.gain = self.gains.map(entry);
        step.show = self.shows.map(entry);
        step.set.extend(self.states.map(|states| ("x", entry(states))));
        for (x, skip) in (0..).zip(self.skips.unwrap_or_default()).filter(|(_, skip)| *skip > 0) {
            step.next.push((read("x").equals(x), STEPS[..length].get(place + 1 + skip).copied().unwrap_or("end")));
        }
        if step.action.is_some() {
            step.seen_by = self.secret.clone().map(|Secret { seats, revealing }| match revealing {
                None => seat_list(seats),
                Some(x) => if_else(read("x").equals(x), seat_list(1..=players), seat_list(seats)),
            });
            for memory in (1..=remembering).filter(|seat| self.is_always_seen_by(*seat)).map(|seat| MEMORIES[seat - 1])
            {
                step.set.push((memory, (read(memory) + result.clone()) % 3));
            }
        }
        step
    }
}
