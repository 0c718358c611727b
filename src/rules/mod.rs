//! From declarations to a game that can be played without being stored. `Position` is where play stands.

mod build;
mod cells;
mod coverage;
mod deck;
mod decline;
mod gains;
mod game;
mod history;
mod layout;
mod lint;
mod names;
mod needless;
mod ordered;
mod peeking;
mod plan;
mod position;
mod question;
mod replay;
mod scope;
mod shuffle;
mod source;
mod spelling;
mod strategy;
mod variables;
mod wager;
mod witness;
mod wording;
mod words;

pub use build::build;
pub use coverage::Coverage;
pub use decline::{DECLINE, PLAY};
pub use game::{Action, Game, Objective, RANDOM, Rule, SCORE, SomeSources, Step, Strategy, Verb};
pub use history::History;
pub use layout::{Layout, Opponent, Setting};
pub use lint::{idle_cases, readable, unused};
pub use names::is_reserved;
pub use needless::needless_positions;
pub use plan::{Mixes, Picks, Plan};
pub use position::{Answer, Arrival, Gains, Position, Traced};
pub use question::{Question, Turn, count_of, player_of};
pub use replay::{Flaw, Line, LoggedVariables, Move, Replayer};
pub use source::{Faces, Outcome, Outcomes, Source, cards_in, with_cards};
pub use spelling::{NOTHING, Spelling};
pub use strategy::Mix;

pub use words::stray_words;
