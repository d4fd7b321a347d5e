//! Numbers that cannot hold nonsense. A bad one is refused while it is read, so the fault has a place.

use std::ops::Deref;

use bevy_math::{Vec2, ops};
use serde::{Deserialize, Serialize};

/// Beyond this a figure is a slip of the hand, and sums of such figures stay finite.
const LARGEST: f32 = 1e6;
/// Metres from the origin to the edge of the largest ground.
const FARTHEST: f32 = 2_000.0;

macro_rules! number {
    ($(#[$meta:meta])* $name:ident($inner:ty as $read:literal), $holds:expr, $rule:literal) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(try_from = $read)]
        pub struct $name($inner);

        impl TryFrom<$inner> for $name {
            type Error = String;

            fn try_from(value: $inner) -> Result<Self, String> {
                let holds: fn($inner) -> bool = $holds;
                holds(value).then_some(Self(value)).ok_or_else(|| format!(concat!("{} ", $rule), value))
            }
        }

        impl Deref for $name {
            type Target = $inner;

            fn deref(&self) -> &$inner {
                &self.0
            }
        }
    };
}

number!(
    /// More than zero.
    Positive(f32 as "f32"),
    |value| value > 0.0 && value <= LARGEST,
    "is out of range: it must be more than 0, and a million at most"
);
number!(
    /// Zero or more.
    #[derive(Default)]
    Amount(f32 as "f32"),
    |value| (0.0..=LARGEST).contains(&value),
    "is out of range: it must be from 0 to a million"
);
number!(
    /// Degrees about +Y: 0 faces +Z and 90 faces +X.
    #[derive(Default)]
    Yaw(f32 as "f32"),
    |value| value.abs() <= LARGEST,
    "is not an angle in degrees"
);
number!(
    /// Degrees above the level.
    #[derive(Default)]
    Pitch(f32 as "f32"),
    |value| value.abs() <= 30.0,
    "is out of range: it must be within 30 degrees of level"
);
number!(
    /// How much larger a lens makes things.
    Zoom(f32 as "f32"),
    |value| (1.0..=2.0).contains(&value),
    "is out of range: a zoom is from 1 to 2"
);
number!(
    /// From none to all.
    #[derive(Default)]
    Share(f32 as "f32"),
    |value| (0.0..=1.0).contains(&value),
    "is out of range: it must be from 0 to 1"
);
number!(
    /// A place on the ground, as (x, z).
    #[derive(Default)]
    Spot(Vec2 as "Vec2"),
    |value| value.abs().cmple(Vec2::splat(FARTHEST)).all(),
    "is out of range: a place must be within 2000 m of the origin on each axis"
);
number!(
    /// A footprint, as (width, depth).
    Size(Vec2 as "Vec2"),
    |value| value.cmpgt(Vec2::ZERO).all() && value.cmple(Vec2::splat(2.0 * FARTHEST)).all(),
    "is out of range: each side must be more than 0, and 4000 m at most"
);

impl Yaw {
    pub fn facing(self) -> Vec2 {
        ops::sin_cos(self.0.to_radians()).into()
    }
}

impl Positive {
    /// The product, kept in range.
    pub fn times(self, factor: f32) -> Self {
        Self((self.0 * factor).clamp(f32::MIN_POSITIVE, LARGEST))
    }
}

impl Amount {
    /// The product, kept in range.
    pub fn times(self, factor: f32) -> Self {
        Self((self.0 * factor).clamp(0.0, LARGEST))
    }
}
