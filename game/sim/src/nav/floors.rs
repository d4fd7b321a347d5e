//! The height of the ground. Each spot has one, so no one ever walks beneath anyone else.

use bevy_math::{Vec2, Vec3};

use super::Footprint;
use crate::{camera::lift, data::Floor};

/// Metres across a lane of a flight of stairs, and across the widest slope that counts as one.
const LANE: f32 = 0.8;
const WIDEST_FLIGHT: f32 = 8.0;

#[derive(Clone, Copy)]
struct Slab {
    footprint: Footprint,
    /// Its height at its centre, and what that gains in a metre ahead.
    height: f32,
    slope: f32,
}

impl Slab {
    /// Its height at a spot that is on it.
    fn under(&self, spot: Vec2) -> Option<f32> {
        let local = self.footprint.local(spot);
        local.abs().cmple(self.footprint.half).all().then_some(self.height + self.slope * local.y)
    }
}

#[derive(Clone)]
pub struct Floors(Vec<Slab>);

impl Floors {
    pub(crate) fn new(floors: &[Floor]) -> Self {
        let slab = |floor: &Floor| Slab {
            footprint: Footprint { centre: *floor.at, half: *floor.size / 2.0, ahead: floor.yaw.facing() },
            height: floor.from.midpoint(*floor.to),
            slope: (*floor.to - *floor.from) / floor.size.y,
        };
        Self(floors.iter().map(slab).collect())
    }

    pub fn height(&self, spot: Vec2) -> f32 {
        self.0.iter().filter_map(|slab| slab.under(spot)).fold(0.0, f32::max)
    }

    /// Which way is up from the ground at a spot.
    pub fn normal(&self, spot: Vec2) -> Vec3 {
        let highest = self.0.iter().filter_map(|it| Some((it.under(spot)?, it))).max_by(|a, b| a.0.total_cmp(&b.0));
        highest.map_or(Vec3::Y, |(_, slab)| lift(-slab.footprint.ahead * slab.slope, 1.0).normalize())
    }

    /// A spot, on the ground.
    pub fn on(&self, spot: Vec2) -> Vec3 {
        lift(spot, self.height(spot))
    }

    /// Each floor's eight corners. It reaches a little below the street, so that even a ramp's foot has a thickness.
    pub fn corners(&self) -> impl Iterator<Item = [Vec3; 8]> {
        self.0.iter().map(|&Slab { footprint: Footprint { centre, half, ahead }, height, slope }| {
            std::array::from_fn(|corner| {
                let [across, along] = [1, 2].map(|bit| if corner & bit == 0 { -1.0 } else { 1.0 });
                let top = if corner < 4 { height + slope * along * half.y } else { -0.5 };
                lift(centre + ahead.perp() * across * half.x + ahead * along * half.y, top)
            })
        })
    }

    /// For one who is on a flight of stairs and heading up or down it, a spot some way on in its own lane.
    pub(crate) fn lane(&self, at: Vec2, heading: Vec2, who: u32) -> Option<Vec2> {
        let is_flight = |slab: &&Slab| slab.slope.abs() > 0.1 && 2.0 * slab.footprint.half.x <= WIDEST_FLIGHT;
        let flight = self.0.iter().filter(is_flight).find(|slab| slab.under(at).is_some())?.footprint;
        let (lanes, onward) = ((2.0 * flight.half.x / LANE - 0.3).max(1.0) as u32, heading.dot(flight.ahead));
        let across = ((who % lanes) as f32 - (lanes - 1) as f32 / 2.0) * LANE;
        let along = flight.local(at).y + 1.5 * onward.signum();
        (onward.abs() > 0.4).then(|| flight.centre + flight.ahead.perp() * across + flight.ahead * along)
    }
}
