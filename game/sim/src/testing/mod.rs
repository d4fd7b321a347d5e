//! What tests and testers measure the game with: bots, made-up scenes, and the audit of a run.

pub mod bot;
pub mod career;
pub mod continuity;
pub mod framing;
mod lanes;
pub mod report;
pub mod scenario;
