//! The player's guns: when one fires, where the shot goes, and what it meets.

mod arsenal;
mod assist;
mod ray;

pub(crate) use arsenal::Shot;
pub use arsenal::{Arsenal, Gun};
pub(crate) use assist::assisted;
pub use ray::{Hit, RANGE};
pub(crate) use ray::{Range, scatter};
