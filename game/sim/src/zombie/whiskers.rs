//! The three Rapier rays with which a zombie feels its way. They meet walls, props and barricades, never zombies.

use bevy_math::Vec2;

use super::Zombie;
use crate::nav::{FOOTING, Ground};

pub const LENGTH: f32 = 4.0;
/// How far to the side a whisker's tip lies on open ground.
const WIDEST: f32 = 1.0;

#[derive(Clone, Copy, Debug)]
pub struct Whisker {
    pub from: Vec2,
    pub direction: Vec2,
}

/// Left, ahead and right.
#[derive(Clone, Copy, Debug)]
pub struct Whiskers(pub [Whisker; 3]);

/// How far each ray ran: its whole length if it met nothing that counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feel {
    pub left: f32,
    pub ahead: f32,
    pub right: f32,
}

impl Feel {
    pub fn nearest(self) -> f32 {
        self.left.min(self.ahead).min(self.right)
    }
}

impl Whiskers {
    pub fn of(zombie: &Zombie, ground: &Ground) -> Self {
        let Zombie { at, facing, .. } = *zombie;
        // In a doorway, or coming up to one, they draw in until they are no wider than the body.
        let room = [0.0, 0.4, 0.8].map(|share| ground.grid.room_at(at + facing * LENGTH * share));
        let tip = (room.into_iter().fold(f32::MAX, f32::min) - 0.2).clamp(FOOTING, WIDEST);
        let shoulder = FOOTING * 0.95;
        Self([-1.0, 0.0, 1.0].map(|side| Whisker {
            from: at + facing.perp() * side * shoulder,
            direction: (facing * LENGTH + facing.perp() * side * (tip - shoulder)).normalize(),
        }))
    }

    /// Casts all three. Hits farther than `within` do not count, nor does the barricade that it `tears`.
    pub fn feel(self, ground: &Ground, within: f32, tears: Option<u16>) -> Option<Feel> {
        let hits = self.0.map(|whisker| {
            ground.solids.feel(whisker.from, whisker.direction, LENGTH, tears).filter(|&hit| hit < within)
        });
        let [left, ahead, right] = hits.map(|hit| hit.unwrap_or(LENGTH));
        hits.iter().any(Option::is_some).then_some(Feel { left, ahead, right })
    }
}
