//! The rules, as tests.

mod acting;
mod arsenal;
mod attacks;
mod bosses;
mod campaign;
mod crowds;
mod data;
mod fairness;
mod guns;
mod havoc;
mod health;
mod kinds;
mod railgun;
mod range;
mod stairs;
mod steering;
mod story;
mod streak;
mod survivors;
mod yards;
