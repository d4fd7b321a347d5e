//! Red Ink: everything round the rules.
//!
//! ```text
//! touch, mouse, bot or replay -> Command -> Sim::step -> state + Outcomes -> world, HUD, audio, haptics, save
//! ```
//!
//! The simulation decides. Everything here presents, and nothing presents back into it.
//!
//! The modules are layers, in order: each imports only from those before it. `tools/layers.py` reads the order from
//! this file and checks it. The blank lines keep rustfmt from sorting them.

/// System sets, the screen state, options, settings, notices and the load queue.
pub mod base;

/// The device, its display, lifecycle, frame rate, storage and sharing.
pub mod platform;

/// Built-in files, atlases, models, mods and translations.
pub mod assets;

/// The renderer: layers, passes and pipelines.
mod render;

/// The one-draw UI: painter, text, widgets and layout.
mod ui;

/// The run in progress, with its camera, time scale and highlights.
pub mod run;

/// Scores, progress, settings, unfinished runs and replays on the disk.
pub mod save;

/// Fingers, mouse and keys in, and haptics out.
mod input;

/// Cues, music and the mixer.
pub mod audio;

/// The 3D picture.
mod world;

/// What is drawn over a fight.
mod hud;

/// A run's comic page.
pub mod comic;

/// Menus and the other screens.
mod screens;

/// The probe, and offscreen capture.
pub mod dev;

/// Puts the Bevy app together.
pub mod app;

/// The command line.
pub mod cli;
