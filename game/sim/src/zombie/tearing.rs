//! When a zombie sets about a barricade.

use bevy_math::Vec2;

use super::{Surroundings, Zombie};
use crate::nav::Stuff;

/// Metres from its feet to a barricade's face at which it starts.
pub const TEARS_FROM: f32 = 0.65;
/// Seconds of getting nowhere after which it tears at whichever barricade is in reach.
const EXASPERATED: f32 = 9.0;

/// The barricade that it could begin on now, if any.
pub(super) fn chance(zombie: &Zombie, around: Surroundings) -> Option<u16> {
    let exasperated = zombie.course.stalled > EXASPERATED;
    if zombie.is_staggered() || zombie.still || zombie.course.tears.is_none() && !exasperated {
        return None;
    }
    around.ground.solids.barricades_near(zombie.at, TEARS_FROM).find_map(|contact| match contact.stuff {
        Stuff::Barricade(number) if exasperated || zombie.course.tears == Some(number) => Some(number),
        _ => None,
    })
}

/// The way to a barricade that still stands within so many metres.
pub(super) fn towards(number: u16, zombie: &Zombie, within: f32, around: Surroundings) -> Option<Vec2> {
    let mut near = around.ground.solids.barricades_near(zombie.at, within);
    near.find(|contact| contact.stuff == Stuff::Barricade(number)).map(|contact| -contact.away)
}

/// Whether it is heavy enough to go through any barricade sooner than round it.
pub(super) fn smashes(zombie: &Zombie, around: Surroundings) -> bool {
    *around.data.kinds[zombie.kind].weight >= *around.data.tuning.shove.too_heavy
}
