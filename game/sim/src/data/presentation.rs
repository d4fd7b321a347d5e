//! The parts of a level that the rules never read: its colours, its comic panels, its papers and its floods.

use std::num::NonZeroU32;

use serde::Deserialize;

use super::{Amount, Spot};

/// Red, green and blue, as they look.
pub type Colour = [Amount; 3];

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Air {
    /// The fog that lies low, and the fog above it.
    pub mist: Colour,
    pub haze: Colour,
    /// Multiplies the light on the scenery.
    pub light: Colour,
    pub lamp: Colour,
    /// For each metre.
    pub fog: Amount,
}

impl Default for Air {
    /// Dusk.
    fn default() -> Self {
        let amount = |figure: f32| Amount::try_from(figure).unwrap_or_default();
        Self {
            mist: [0.447, 0.741, 0.722].map(amount),
            haze: [0.294, 0.227, 0.471].map(amount),
            light: [1.0; 3].map(amount),
            lamp: [1.0, 0.702, 0.278].map(amount),
            fog: amount(0.022),
        }
    }
}

/// Its pictures are sprites. A figure named `hero_MOOD` is whichever hero was chosen.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Panel {
    /// Left out, it is a burst of rays.
    pub backdrop: Option<String>,
    pub figure: Option<String>,
    pub caption: Option<String>,
    pub says: Option<String>,
}

/// An ending, for a player who has rescued at least so many in the whole story.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Epilogue {
    pub rescued: usize,
    pub panels: Vec<Panel>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paper {
    pub headline: String,
    pub text: String,
}

/// A stream of zombies too far off to shoot, who walk its course over and over.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flood {
    pub kind: String,
    pub count: NonZeroU32,
    pub course: Vec<Bend>,
}

/// A line across a flood.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bend {
    pub left: Spot,
    pub right: Spot,
    /// Metres over the ground.
    pub up: Amount,
}
