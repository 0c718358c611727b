//! From declarations to positions, draws and choices: all that the evaluators see.

mod belief;
mod budget;
mod build;
mod chunk;
mod expand;
mod explore;
mod graph;
mod key;
mod layout;
mod lint;
mod model;
mod names;
mod net;
mod order;
mod rules;
mod source;
mod strategy;
mod view;
mod wording;

pub use belief::{Belief, split};
pub use budget::{Budget, Progress};
pub use build::build;
pub use chunk::{Chunk, Effect, To};
pub use explore::{Explored, explore};
pub use graph::{Graph, Hop};
pub use key::{Reading, Writing};
pub use layout::{Layout, Opponent, Plan, Setting};
pub use lint::{readable, unused};
pub use model::{Game, Objective, RANDOM, SCORE};
pub use names::is_reserved;
pub use net::{Asking, END, Edge, Net, NodeId, Question, ROOT, Shape, Terms};
pub use order::Component;
pub use rules::{Answer, Rules};
pub use source::{Faces, Outcomes, Source};
pub use strategy::Mix;
pub use view::View;
