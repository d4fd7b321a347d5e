//! All that hurts zombies but bullets: things that explode or fall, fire, and poison.

mod blast;
mod fire;
mod things;

pub(crate) use blast::falloff;
pub use blast::{Force, HUGE_BLAST};
pub use fire::{Bottle, Fire};
pub use things::{Condition, Placed};
