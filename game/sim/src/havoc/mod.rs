//! All that hurts zombies but bullets: things that explode or fall, fire, and poison.

mod blast;
mod fire;
mod things;

pub use blast::Force;
pub use fire::{Bottle, Fire};
pub use things::{Condition, Placed};
