//! What is written down about a run: how it was set up, where its stand began, and every command.

mod checkpoint;
mod dare;
mod fingerprint;
mod playback;
mod recorder;
mod replay;
mod setup;

pub use checkpoint::Checkpoint;
pub(crate) use dare::Prelude;
pub use dare::{BadDare, Dare};
pub use playback::{Playback, Played};
pub use recorder::Recorder;
pub use replay::{LONGEST_RUN, Replay, Unplayable};
pub use setup::{Difficulty, Hero, Setup};
