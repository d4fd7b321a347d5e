//! The rules, as tests.

mod acting;
mod arsenal;
mod attacks;
mod barricades;
mod bosses;
mod campaign;
mod crowds;
mod daily;
mod data;
mod editions;
mod fairness;
mod guns;
mod hazards;
mod health;
mod kinds;
mod players;
mod railgun;
mod range;
mod resuming;
mod siege;
mod stairs;
mod steering;
mod story;
mod streak;
mod survivors;
mod yards;
