//! The rules of Red Ink.
//!
//! A [`Sim`] takes [`PlayerCommand`]s, advances one fixed tick at a time, and reports [`Outcome`]s.
//! It has no renderer, window or audio, reads no clock or file, and the same set-up and commands always
//! give the same run. `tick.rs` is the place to start reading.

pub mod body;
pub mod camera;
mod command;
pub mod data;
pub mod hazards;
pub mod modes;
pub mod nav;
mod outcome;
pub mod perks;
pub mod player;
pub mod record;
pub mod safehouse;
mod sim;
pub mod testing;
mod tick;
pub mod zombie;

pub use command::{Aim, Command, PlayerCommand};
pub use modes::Mode;
pub use outcome::Outcome;
pub use player::{Player, PlayerId};
pub use record::{Checkpoint, Difficulty, Hero, Setup};
pub use sim::{Ending, Sim};

/// Ticks in a second.
pub const TICK_RATE: u32 = 60;
/// Seconds in a tick.
pub const TICK: f32 = 1.0 / TICK_RATE as f32;

/// The generator behind every random choice. It gives the same numbers on every platform.
type SimRng = rand_pcg::Pcg32;
