//! The level as the rules meet it: solids for rays and bodies, and a flow field for routes.

mod floors;
mod flow;
mod grid;
mod navigation;
mod solids;
mod viewpoints;

use bevy_math::{Rect, Vec2};
pub use floors::Floors;
pub use flow::{Flow, Stretch};
pub use grid::Grid;
pub(crate) use navigation::Navigation;
pub use solids::{Contact, Impact, Solids, Stuff};

use crate::{
    data::{Block, Map, Patch},
    modes::siege::Barricade,
};

/// How near a zombie's feet come to a wall or a prop. It is one figure for all kinds, so one route serves them all.
pub const FOOTING: f32 = 0.3;
/// The share of its speed that a zombie keeps in water.
pub const WADING: f32 = 0.5;
/// Metres: how deep water is, and how far from its edge it gets so deep.
const DEPTH: f32 = 0.3;
const SHELVES: f32 = 0.8;

#[derive(Clone)]
pub struct Ground {
    pub solids: Solids,
    pub grid: Grid,
    pub floors: Floors,
    pub water: Vec<Footprint>,
}

impl Ground {
    /// Routes will reach every wall and each of `spots`.
    pub fn new(map: &Map, spots: impl Iterator<Item = Vec2>) -> Self {
        let floors = Floors::new(&map.floors);
        let walls: Vec<Footprint> = map.walls.iter().chain(&map.rails).map(Footprint::from).collect();
        let water: Vec<Footprint> = map.water.iter().map(Footprint::from).collect();
        Self { solids: Solids::new(map, &floors), grid: Grid::new(&walls, &water, spots), floors, water }
    }

    /// Puts up barricades, on ground that has none.
    pub(crate) fn fortify(&mut self, barricades: &[Barricade], health_a_metre: f32) {
        self.solids.fortify(barricades.iter().map(|it| it.footprint).collect());
        for (number, barricade) in (0..=u16::MAX).zip(barricades) {
            self.grid.raise(number, &barricade.footprint, barricade.toll(health_a_metre).unwrap_or(0.0));
        }
    }

    /// Lowers a barricade's toll, or with none takes it down. Gives the ground that has changed.
    pub(crate) fn weaken(&mut self, number: u16, toll: Option<f32>) -> Rect {
        let area = self.grid.clear(&self.solids.barricade(number));
        if toll.is_none() {
            self.solids.fell(number);
        }
        let near = self.solids.barricades_near(area.center(), area.size().length()).map(|contact| contact.stuff);
        for other in near.filter_map(Stuff::barricade) {
            let toll = toll.filter(|_| other == number).unwrap_or(self.grid.toll(other));
            self.grid.raise(other, &self.solids.barricade(other), toll);
        }
        area
    }

    /// Over all of the ground, to whichever target is nearest.
    pub(crate) fn flow_to(&self, shootables: &[Vec2]) -> Flow {
        Flow::new(&self.grid, shootables, Rect::from_corners(Vec2::splat(-1e5), Vec2::splat(1e5)))
    }

    /// Metres of water at a spot.
    pub fn depth(&self, spot: Vec2) -> f32 {
        let water = if self.grid.is_by_water(spot) { &self.water[..] } else { &[] };
        let inside = water.iter().map(|it| -it.distance(spot).0).fold(0.0, f32::max);
        DEPTH * (inside / SHELVES).min(1.0)
    }
}

/// A rectangle on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    pub centre: Vec2,
    pub half: Vec2,
    /// Its own +Z.
    pub ahead: Vec2,
}

impl From<&Patch> for Footprint {
    fn from(patch: &Patch) -> Self {
        Self { centre: *patch.at, half: *patch.size / 2.0, ahead: patch.yaw.facing() }
    }
}

impl From<&Block> for Footprint {
    fn from(block: &Block) -> Self {
        Self { centre: *block.at, half: *block.size / 2.0, ahead: block.yaw.facing() }
    }
}

impl Footprint {
    /// The upright rectangle round it.
    pub(crate) fn bounds(&self) -> Rect {
        let reach = self.ahead.perp().abs() * self.half.x + self.ahead.abs() * self.half.y;
        Rect { min: self.centre - reach, max: self.centre + reach }
    }

    pub fn corners(&self) -> [Vec2; 4] {
        let (across, along) = (self.ahead.perp() * self.half.x, self.ahead * self.half.y);
        [along - across, along + across, across - along, -along - across].map(|offset| self.centre + offset)
    }

    /// A spot, across it and along it from its centre.
    fn local(&self, spot: Vec2) -> Vec2 {
        let offset = spot - self.centre;
        Vec2::new(offset.dot(self.ahead.perp()), offset.dot(self.ahead))
    }

    /// How far a spot is from its edge, negative inside, and the quickest way out or away.
    pub fn distance(&self, spot: Vec2) -> (f32, Vec2) {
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
