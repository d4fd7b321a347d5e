//! The system sets that order a frame.

use bevy::prelude::*;

/// Where screens answer presses: after all input, and before this frame's change of screen and its ticks.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Respond;

/// The order of a frame's `Update`, which follows its input and its ticks.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Frame {
    /// Sets the camera where the eye is.
    Look,
    /// Answers what happened: gore, sounds, words.
    React,
    /// Fills the layers of the picture.
    Draw,
    /// Draws the UI: the HUD, then the screen over it, the wipe between screens, and notices over all.
    Hud,
    Screen,
    Wipe,
    Notice,
}
