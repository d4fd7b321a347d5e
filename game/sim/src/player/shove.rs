//! The shove: what a tap on a zombie at arm's length does while the gun is being reloaded.

use bevy_math::{Ray3d, Vec3Swizzles};

use super::{Met, PlayerId, assist::assisted};
use crate::{
    Aim, Outcome, Sim, TICK,
    data::Figure,
    zombie::{Zombie, attack::REACH},
};

impl Sim {
    /// Seconds until there can be another.
    pub fn shove_in(&self, player: PlayerId) -> f32 {
        let every = *self.data.tuning.shove.every * self.players[player].build.figure(Figure::Shove, None, &self.data);
        self.players[player].shoved.map_or(0.0, |tick| (every - (self.tick - tick) as f32 * TICK).max(0.0))
    }

    pub fn can_shove(&self, player: PlayerId, zombie: &Zombie) -> bool {
        let light = !zombie.is_boss && *self.data.kinds[zombie.kind].weight < *self.data.tuning.shove.too_heavy;
        light && zombie.gap(self.eye()) <= REACH && self.shove_in(player) == 0.0
    }

    pub(crate) fn shove(&mut self, player: PlayerId, aim: Aim) {
        let ray = assisted(self.range(), Ray3d::new(self.eye().position(), aim.direction()), aim.assist(), None);
        let victim = match self.range().seen(ray) {
            Some(Met::Zombie(hit)) => {
                self.zombies.iter().position(|it| it.id == hit.zombie && self.can_shove(player, it))
            }
            _ => None,
        };
        let Some(index) = victim else { return self.outcomes.push(Outcome::Dry) };
        let zombie = &mut self.zombies[index];
        zombie.buffet(ray.direction.xz().normalize_or_zero() * *self.data.tuning.shove.push, &self.data);
        self.outcomes.push(Outcome::Shoved { at: zombie.above(1.3) });
        self.players[player].shoved = Some(self.tick);
    }
}
