//! Where the player stands, and what every screen is sure to show from there.

use bevy_math::{Dir3, Vec2, Vec3, Vec3Swizzles, ops};

pub const EYE_HEIGHT: f32 = 1.65;
/// Metres by which a vehicle lifts it.
pub const RIDE_HEIGHT: f32 = 0.35;
/// The player is a ring of this radius, which no body enters and to which reach is measured.
pub const RING: f32 = 1.0;
/// Metres that the eye keeps from any solid.
pub const ELBOWS: f32 = 0.8;
/// Tangents of half the safe view, which is 72 degrees across and 45 high.
pub const SAFE_VIEW: Vec2 = Vec2::new(0.726_542_5, 0.414_213_57);

/// The camera, which never rolls. On the ground a `Vec2` is (x, z), and `perp` points to the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    pub at: Vec2,
    pub facing: Vec2,
    /// The height of what the player stands on.
    pub floor: f32,
    /// The cosine and the sine of the angle by which it looks up.
    pub slant: Vec2,
    /// From 1 to 2. It narrows the safe view, and leaves the screen that is one metre away as it is.
    pub zoom: f32,
}

impl Eye {
    /// On flat ground, and looking straight ahead.
    pub fn level(at: Vec2, facing: Vec2) -> Self {
        Self { at, facing, floor: 0.0, slant: Vec2::X, zoom: 1.0 }
    }

    pub fn position(self) -> Vec3 {
        lift(self.at, self.floor + EYE_HEIGHT)
    }

    /// Where a point lies on a screen one metre away (right, up), if it is in front.
    pub fn project(self, point: Vec3) -> Option<Vec2> {
        let offset = point - self.position();
        let side_on = Vec2::new(offset.xz().dot(self.facing), offset.y);
        let depth = self.slant.dot(side_on);
        (depth > 0.01).then(|| Vec2::new(self.facing.perp_dot(offset.xz()), self.slant.perp_dot(side_on)) / depth)
    }

    /// The direction through a point of that screen.
    pub fn through(self, screen: Vec2) -> Dir3 {
        let side_on = self.slant + self.slant.perp() * screen.y;
        Dir3::new_unchecked(lift(self.facing * side_on.x + self.facing.perp() * screen.x, side_on.y).normalize())
    }

    /// The eye a share of the way to another.
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self {
            at: self.at.lerp(other.at, share),
            facing: self.facing.lerp(other.facing, share).normalize(),
            floor: self.floor + (other.floor - self.floor) * share,
            slant: self.slant.lerp(other.slant, share).normalize(),
            zoom: self.zoom + (other.zoom - self.zoom) * share,
        }
    }

    /// A metre, eight degrees or a tenth of zoom makes a new picture.
    pub fn is_much_like(self, other: Self) -> bool {
        self.at.distance(other.at) < 1.0
            && self.facing.dot(other.facing).min(self.slant.dot(other.slant)) > ops::cos(8_f32.to_radians())
            && (self.zoom / other.zoom - 1.0).abs() < 0.1
    }

    pub fn in_safe_view(self, point: Vec3) -> bool {
        self.project(point).is_some_and(|screen| screen.abs().cmple(SAFE_VIEW / self.zoom).all())
    }

    /// Radians from straight ahead to a spot, positive to the right.
    pub fn bearing(self, spot: Vec2) -> f32 {
        let offset = spot - self.at;
        ops::atan2(self.facing.perp_dot(offset), self.facing.dot(offset))
    }

    /// The bearing that lies as far across this view as `unzoomed` does across one with no zoom.
    pub fn across(self, unzoomed: f32) -> f32 {
        unzoomed / self.zoom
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
