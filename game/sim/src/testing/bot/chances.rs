//! What a bot sees worth a shot beside zombies: a missile, a sign, a pickup, or a barrel in a crowd.

use bevy_math::Vec3Swizzles;
use rand::seq::IteratorRandom;

use super::{Bot, Intent};
use crate::{
    Sim,
    data::{Does, Style},
    player::{Shootable, What},
};

/// Metres beyond which a pickup is too small to notice.
const NOTICES: f32 = 12.0;

impl Bot {
    /// The missile that will land first.
    pub(super) fn parry(&self, sim: &Sim) -> Option<Intent> {
        let closing = |target: &Shootable| {
            sim.missiles().iter().find(|missile| What::Missile(missile.id) == target.what).map(|it| it.closing)
        };
        let missiles =
            sim.shootables().filter_map(|target| Some((closing(&target)?, self.aim_at_target(sim, &target)?)));
        missiles.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, intent)| intent)
    }

    /// Either way of a fork.
    pub(super) fn turn(&mut self, sim: &Sim) -> Option<Intent> {
        let signs = sim.shootables().filter(|target| matches!(target.what, What::Sign(_)));
        let sign = signs.choose(&mut self.rng).filter(|_| self.coming.is_empty())?;
        self.aim_at_target(sim, &sign)
    }

    /// Something that will take enough of them with it, or that the player is in need of.
    pub(super) fn seize(&self, sim: &Sim, at_leisure: bool) -> Option<Intent> {
        sim.shootables().find_map(|target| {
            let What::Thing(index) = target.what else { return None };
            let thing = &sim.things()[index];
            let (near, hurt) = (
                target.centre.distance(sim.eye().position()) < NOTICES,
                *sim.data().tuning.hearts - sim[self.player].hearts(),
            );
            // The larger the bang, the larger the crowd that it waits for.
            let crowded = |radius: f32| {
                let spot = sim.ground().floors.on(thing.at.xz());
                let within =
                    sim.zombies().iter().filter(|it| it.above(0.0).distance(spot) < 0.8 * radius && sim.shows(it));
                within.count() as f32
                    >= (radius * radius / 7.0).max(if self.skill.style == Style::Nearest { 4.0 } else { 3.0 })
            };
            let wanted = match sim.data().things[thing.is].does {
                _ if !sim.eye().in_safe_view(target.centre) => false,
                Does::Explode { radius, .. } | Does::Fall { radius, .. } => crowded(*radius),
                Does::Spill { fire } => crowded(2.0 * *fire.radius),
                Does::Heal { hearts } => near && hurt >= *hearts && (at_leisure || sim[self.player].hearts() <= 2.0),
                Does::Load { .. } | Does::Tell | Does::Open => near && at_leisure,
                Does::Burn { .. } => false,
            };
            wanted.then(|| self.aim_at_target(sim, &target))?
        })
    }

    /// Nothing, if a tap is already on its way there.
    fn aim_at_target(&self, sim: &Sim, target: &Shootable) -> Option<Intent> {
        let taken =
            self.coming.iter().any(|(_, it)| matches!(it, Intent::Shootable { what, .. } if *what == target.what));
        let screen =
            sim.eye().project(sim.clear_shot_at(target).filter(|_| !taken)?).filter(|&it| self.can_reach(it, sim))?;
        Some(Intent::Shootable { what: target.what, screen })
    }
}
