//! The player's guns: when one fires, where the shot goes, and what it meets.

mod arsenal;
mod assist;
mod ray;
mod shot;
mod shove;
mod targets;

pub(crate) use arsenal::Pull;
pub use arsenal::{Arsenal, Gun};
pub use ray::{Hit, RANGE};
pub(crate) use ray::{Met, Range, scatter};
pub use targets::{Target, What};
