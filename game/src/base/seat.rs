//! What the next run begins with.

use bevy::prelude::*;

use super::{Hero, Input};

/// The save layer keeps the hero up to date, and the input layer the device.
#[derive(Resource, Default)]
pub(crate) struct Seat {
    pub hero: Hero,
    /// The one that was used last.
    pub device: Input,
}
