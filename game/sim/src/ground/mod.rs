//! The level as the rules meet it: solids for rays and bodies, and a flow field for routes.

mod floors;
mod flow;
mod grid;
mod solids;

use bevy_math::Vec2;
pub use floors::Floors;
pub use flow::Flow;
pub use grid::Grid;
pub use solids::{Contact, Impact, Solids, Stuff};

use crate::data::{Block, Map};

/// How near a zombie's feet come to a wall or a prop. It is one figure for all kinds, so one route serves them all.
pub const FOOTING: f32 = 0.3;

pub struct Ground {
    pub solids: Solids,
    pub grid: Grid,
    pub floors: Floors,
}

impl Ground {
    /// Routes will reach every wall and each of `spots`.
    pub fn new(map: &Map, spots: impl Iterator<Item = Vec2>) -> Self {
        let floors = Floors::new(&map.floors);
        Self { solids: Solids::new(map, &floors), grid: Grid::new(map.walls.iter().chain(&map.rails), spots), floors }
    }
}

/// A block seen from above.
#[derive(Clone, Copy)]
struct Footprint {
    centre: Vec2,
    half: Vec2,
    /// The block's own +Z.
    ahead: Vec2,
}

impl From<&Block> for Footprint {
    fn from(block: &Block) -> Self {
        Self { centre: *block.at, half: *block.size / 2.0, ahead: block.yaw.facing() }
    }
}

impl Footprint {
    /// Half the sides of the upright rectangle round it.
    fn reach(&self) -> Vec2 {
        self.ahead.perp().abs() * self.half.x + self.ahead.abs() * self.half.y
    }

    /// A spot, across it and along it from its centre.
    fn local(&self, spot: Vec2) -> Vec2 {
        let offset = spot - self.centre;
        Vec2::new(offset.dot(self.ahead.perp()), offset.dot(self.ahead))
    }

    /// How far a spot is from its edge, negative inside, and the quickest way out or away.
    fn distance(&self, spot: Vec2) -> (f32, Vec2) {
        let (across, local) = (self.ahead.perp(), self.local(spot));
        let beyond = local.abs() - self.half;
        let outside = beyond.max(Vec2::ZERO);
        let (distance, away) = match outside.length() {
            0.0 if beyond.x > beyond.y => (beyond.x, Vec2::X),
            0.0 => (beyond.y, Vec2::Y),
            distance => (distance, outside / distance),
        };
        let away = away * local.signum();
        (distance, across * away.x + self.ahead * away.y)
    }
}
