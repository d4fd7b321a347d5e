//! The player's guns: when one fires, where the shot goes, and what it meets.

mod arsenal;
mod assist;
mod ray;
mod shot;

pub use arsenal::{Arsenal, Gun};
pub(crate) use ray::Range;
pub use ray::{Hit, RANGE};
