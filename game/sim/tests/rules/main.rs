//! The rules, as tests.

mod acting;
mod attacks;
mod city;
mod crowds;
mod data;
mod fairness;
mod guns;
mod health;
mod railgun;
mod range;
mod steering;
mod streak;
mod yards;
