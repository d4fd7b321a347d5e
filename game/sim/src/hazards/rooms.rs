//! How much light has reached each dark room, through the doors and shutters that are open. No rule depends on it.

use bevy_math::{Vec2, Vec3Swizzles};

use super::Condition;
use crate::{
    Sim,
    data::{Does, Stand},
    nav::Footprint,
};

/// The share of the light on one side of an opening that it lets in to the other. Outside has 1.
const LETS_IN: f32 = 0.7;
/// Metres before and behind an opening at which its two sides are looked for.
const THRESHOLD: f32 = 0.5;

impl Sim {
    /// From 0 to 1, for each of a stand's rooms in order.
    pub fn room_lights(&self, stand: usize) -> [f32; Stand::MOST_ROOMS] {
        let rooms = &self.level().stands[stand].rooms;
        let room_at = |spot: Vec2| rooms.iter().position(|room| Footprint::from(room).distance(spot).0 <= 0.0);
        let is_open = |it: &&super::Placed| {
            it.condition == Condition::Spent && matches!(self.data.things[it.is].does, Does::Open)
        };
        let mut lights = [0.0_f32; Stand::MOST_ROOMS];
        // Each pass carries the light one room farther.
        for _ in rooms {
            let before = std::mem::take(&mut lights);
            for opening in self.things().iter().filter(is_open) {
                let [front, back] =
                    [THRESHOLD, -THRESHOLD].map(|metres| room_at(opening.at.xz() + opening.facing * metres));
                for (room, other) in [(front, back), (back, front)] {
                    let beyond = other.map_or(1.0, |other| before[other]);
                    // Light does not come back from a room that it went on to.
                    if let Some(room) = room.filter(|&room| other.is_none() || beyond > before[room]) {
                        lights[room] = (lights[room] + LETS_IN * beyond).min(1.0);
                    }
                }
            }
        }
        lights
    }
}
