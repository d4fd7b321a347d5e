//! Where the player stands, and what every screen is sure to show from there.

use bevy_math::{Dir3, Vec2, Vec3, Vec3Swizzles, ops};

use crate::data::Stand;

pub const EYE_HEIGHT: f32 = 1.65;
/// The player is a ring of this radius, which no body enters and to which reach is measured.
pub const RING: f32 = 1.0;
/// Tangents of half the safe view, which is 72 degrees across and 45 high.
pub const SAFE_VIEW: Vec2 = Vec2::new(0.726_542_5, 0.414_213_57);

/// The camera. It is always level. On the ground a `Vec2` is (x, z), and `perp` points to the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    pub at: Vec2,
    pub facing: Vec2,
}

impl From<&Stand> for Eye {
    fn from(stand: &Stand) -> Self {
        Self { at: *stand.at, facing: stand.yaw.facing() }
    }
}

impl Eye {
    pub fn position(self) -> Vec3 {
        lift(self.at, EYE_HEIGHT)
    }

    /// Where a point lies on a screen one metre away (right, up), if it is in front.
    pub fn project(self, point: Vec3) -> Option<Vec2> {
        let offset = point.xz() - self.at;
        let depth = offset.dot(self.facing);
        (depth > 0.01).then(|| Vec2::new(self.facing.perp_dot(offset), point.y - EYE_HEIGHT) / depth)
    }

    /// The direction through a point of that screen.
    pub fn through(self, screen: Vec2) -> Dir3 {
        Dir3::new_unchecked(lift(self.facing + self.facing.perp() * screen.x, screen.y).normalize())
    }

    pub fn in_safe_view(self, point: Vec3) -> bool {
        self.project(point).is_some_and(|screen| screen.abs().cmple(SAFE_VIEW).all())
    }

    /// Radians from straight ahead to a spot, positive to the right.
    pub fn bearing(self, spot: Vec2) -> f32 {
        let offset = spot - self.at;
        ops::atan2(self.facing.perp_dot(offset), self.facing.dot(offset))
    }

    /// The spot at a bearing and a distance.
    pub fn spot(self, bearing: f32, distance: f32) -> Vec2 {
        self.at + turned(self.facing, bearing) * distance
    }
}

/// A spot on the ground, raised to a height.
pub fn lift(spot: Vec2, height: f32) -> Vec3 {
    Vec3::new(spot.x, height, spot.y)
}

/// A direction on the ground, turned to the right.
pub fn turned(direction: Vec2, radians: f32) -> Vec2 {
    let (sin, cos) = ops::sin_cos(radians);
    direction * cos + direction.perp() * sin
}

/// The angle about +Y that turns +Z into a direction on the ground.
pub fn yaw_of(direction: Vec2) -> f32 {
    ops::atan2(direction.x, direction.y)
}
