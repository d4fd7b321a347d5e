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
pub mod audio;
pub mod cli;
pub mod comic;
mod daily;
pub mod device;
mod diagnostics;
mod game_data;
pub mod glass;
mod haptics;
mod hud;
pub mod input;
mod lens;
mod lifecycle;
mod modding;
mod outbox;
mod pace;
mod page;
pub mod phrase;
mod press;
pub mod probe;
pub mod run;
pub mod save;
pub mod screens;
mod slow_motion;
pub mod studio;
pub mod tongue;
mod view;
