//! All that does harm beside bullets and claws: things that explode or fall, fire, poison and missiles.

mod blast;
mod fire;
mod missile;
mod rooms;
mod things;

pub(crate) use blast::falloff;
pub use blast::{Force, HUGE_BLAST};
pub use fire::{Bottle, Fire};
pub use missile::Missile;
pub use things::{Condition, Placed};

#[derive(Clone, Debug, Default)]
pub(crate) struct Hazards {
    pub things: Vec<Placed>,
    pub missiles: Vec<Missile>,
    /// How many missiles there have been, which gives each its id.
    thrown: u32,
    pub bottles: Vec<Bottle>,
    pub fires: Vec<Fire>,
}
