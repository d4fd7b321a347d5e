//! Red Ink: everything round the rules.
//!
//! ```text
//! touch, mouse or bot -> Command -> Sim::step -> state + Outcomes -> view, HUD, audio, haptics, save
//! ```
//!
//! The simulation decides. Everything here presents, and nothing presents back into it.

pub mod app;
mod art;
mod atlas;
mod audio;
pub mod cli;
mod daily;
pub mod device;
pub mod glass;
mod haptics;
mod hud;
mod input;
mod lens;
mod lifecycle;
mod modding;
mod pace;
mod page;
mod press;
pub mod probe;
pub mod run;
pub mod save;
pub mod screens;
mod slow_motion;
pub mod studio;
pub mod tongue;
mod view;
