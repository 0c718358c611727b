//! From declarations to a game that can be played without being stored. `Position` is where play stands.

mod build;
mod cells;
mod coverage;
mod deck;
mod decline;
mod game;
mod history;
mod layout;
mod lint;
mod names;
mod needless;
mod ordered;
mod peeking;
mod position;
mod question;
mod scope;
mod shuffle;
mod source;
mod strategy;
mod variables;
mod wager;
mod witness;
mod wording;

pub use build::build;
pub use coverage::Coverage;
pub use decline::{DECLINE, PLAY};
pub use game::{Action, Game, Objective, RANDOM, Rule, SCORE, SomeSources, Step, Strategy, Verb};
pub use history::{History, Plan};
pub use layout::{Layout, Opponent, Setting};
pub use lint::{idle_cases, readable, unused};
pub use names::is_reserved;
pub use needless::needless_positions;
pub use position::{Answer, Arrival, Gains, Position};
pub use question::{Question, Turn, count_of, player_of};
pub use source::{Faces, Outcome, Outcomes, Source, cards_in, with_cards};
pub use strategy::Mix;
