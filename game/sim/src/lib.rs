//! The rules of Red Ink.
//!
//! A [`Sim`] takes [`Command`]s, advances one fixed tick at a time, and reports [`Outcome`]s.
//! It has no renderer, window, audio, clock or disk, and the same set-up and commands always
//! give the same run. `tick.rs` is the place to start reading.

pub mod body;
pub mod bot;
mod checkpoint;
mod command;
pub mod data;
mod director;
pub mod eye;
pub mod ground;
pub mod gun;
pub mod havoc;
pub mod missile;
mod outcome;
pub mod rail;
pub mod replay;
pub mod report;
pub mod scenario;
pub mod score;
mod script;
mod setup;
pub mod siege;
pub mod sight;
mod sim;
mod site;
mod spawner;
pub mod streak;
pub mod survivor;
mod tick;
pub mod zombie;

pub use checkpoint::Checkpoint;
pub use command::{Aim, Command};
pub use outcome::Outcome;
pub use script::FORK_SECONDS;
pub use setup::{Difficulty, Mode, Setup};
pub use sim::{Ending, Sim};

/// Ticks in a second.
pub const TICK_RATE: u32 = 60;
/// Seconds in a tick.
pub const TICK: f32 = 1.0 / TICK_RATE as f32;

/// The generator behind every choice. It gives the same numbers on every platform.
type Dice = rand_pcg::Pcg32;
