//! For testers and tests: reading what is on the screen, and drawing it with no window.

mod offscreen;
mod probe;

pub use offscreen::{Offscreen, Undrawn};
pub(crate) use probe::plugin;
pub use probe::{Other, Probe, ProbeReader, ProbedBoss, ProbedButton, ProbedHud, ProbedSiege, Target};

pub use crate::render::DrawOrder;
