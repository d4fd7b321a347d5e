//! One shot from trigger to score.

use bevy_math::Ray3d;

use super::{Hit, PlayerId, RANGE, What, arsenal::Shot, assist::assisted, ray::scatter};
use crate::{
    Outcome, Sim,
    body::Limb,
    data::{Figure, Id, Weapon},
    nav::Stuff,
    player::streak::Mark,
    zombie::wounds,
};

impl Sim {
    pub(crate) fn shoot(&mut self, player: PlayerId, shot: Shot) {
        let weapon = &*shot.figures;
        let aimed = Ray3d::new(self.eye().position(), shot.aim.direction());
        let aimed = assisted(self.range(), aimed, shot.aim.assist(), self.players[player].score.streak.limb);
        let rays: Vec<Ray3d> = (0..weapon.pellets.get())
            .map(|pellet| *weapon.bloom * shot.heat + if pellet == 0 { 0.0 } else { *weapon.spread })
            .map(|degrees| Ray3d { direction: scatter(aimed.direction, degrees, &mut self.rng), ..aimed })
            .collect();
        self.fire(player, shot.weapon, weapon, &rays);
    }

    /// Traces every pellet, then wounds, scores and loots. The first ray is the one under the aim.
    pub(crate) fn fire(&mut self, player: PlayerId, id: Id<Weapon>, weapon: &Weapon, rays: &[Ray3d]) -> Vec<Hit> {
        let (mut hits, mut struck) = (Vec::new(), Vec::new());
        if let Some(fire) = weapon.fire {
            let (distance, _) = self.range().trace(rays[0], weapon, &mut hits, &mut struck);
            let to = self.throw(rays[0].get_point(distance - 0.1), fire, id);
            self.outcomes.push(Outcome::Fired { weapon: id, to });
            let is_a_hit = self.zombies.iter().any(|zombie| zombie.above(0.0).distance(to) < *fire.radius);
            self.players[player].score.count_shot(is_a_hit);
            return Vec::new();
        }
        for (pellet, &ray) in rays.iter().enumerate() {
            let (distance, impact) = self.range().trace(ray, weapon, &mut hits, &mut struck);
            if pellet == 0 {
                let on_prop =
                    || self.ground().solids.cast(ray, RANGE, false).is_some_and(|first| first.stuff == Stuff::Prop);
                let mark = match hits.first() {
                    // A boss chooses where it can be hurt, so it holds the streak wherever that is.
                    Some(hit) if self.duel.is_some_and(|duel| duel.zombie == hit.zombie) => Mark::Neutral,
                    Some(hit) => hit.part.limb().map_or(Mark::Neutral, Mark::Limb),
                    None if !struck.is_empty() || on_prop() => Mark::Neutral,
                    None => Mark::Miss,
                };
                self.outcomes.push(Outcome::Fired { weapon: id, to: ray.get_point(distance) });
                self.players[player].score.streak.count(mark, weapon.automatic, self.tick, &mut self.outcomes);
            }
            self.outcomes
                .extend(impact.map(|it| Outcome::Ricochet { at: ray.get_point(it.distance), normal: it.normal }));
        }

        let on_a_limb = self.players[player].build.figure(Figure::LimbDamage, Some(weapon.sort()), &self.data);
        let limbs = hits.iter_mut().filter(|hit| matches!(hit.part.limb(), Some(Limb::Arm | Limb::Leg)));
        limbs.for_each(|hit| hit.damage *= on_a_limb);
        self.players[player].score.count_shot(!hits.is_empty() || struck.iter().any(|&what| what != What::Survivor));
        if self.is_a_pair() && !hits.is_empty() {
            self.rally_the_other(player);
            self.work_together(player, weapon, &mut hits);
        }
        let kills = self.strike(player, id, weapon, &mut hits, 1.0);
        if kills > 0 {
            self.charge_up(player, kills);
            self.pay_for_a_quick_change(player);
        }
        struck.into_iter().for_each(|what| self.hit_shootable(player, what));
        hits
    }

    /// Deals the hits of a shot or of a perk, scores them as `gun`'s, takes a share of their ammo, and gives how many they killed.
    pub(crate) fn strike(
        &mut self,
        id: PlayerId,
        gun: Id<Weapon>,
        weapon: &Weapon,
        hits: &mut [Hit],
        share: f32,
    ) -> u32 {
        let boss = self.duel.filter(|_| self.is_a_pair()).map(|duel| duel.zombie);
        hits.iter_mut()
            .filter(|hit| Some(hit.zombie) == boss)
            .for_each(|hit| hit.damage *= *self.data.pair.bosses_take);
        let (first, data, player) = (self.outcomes.len(), &*self.data, &mut self.players[id]);
        let fatal = wounds::deal(&mut self.zombies, hits, weapon, Some(gun), data, &mut self.outcomes);
        let kills = fatal.len() as u32;
        if let Some(duel) = &mut self.duel {
            duel.hurt +=
                hits.iter().filter(|it| it.zombie == duel.zombie && !it.plated).map(|it| it.damage).sum::<f32>();
        }
        player.score.tally(hits, &fatal, weapon.pierces, &data.tuning);
        self.outcomes.extend((weapon.pierces && kills > 1).then_some(Outcome::LineUp { kills }));
        let loot =
            fatal.iter().map(|part| if part.limb() == Some(Limb::Arm) { *data.tuning.wounds.arm_ammo } else { 1.0 });
        player.arsenal.loot(share * loot.sum::<f32>(), &mut self.outcomes);
        player.arsenal.credit(gun, kills);
        self.on_deaths(first);
        kills
    }

    fn pay_for_a_quick_change(&mut self, id: PlayerId) {
        if let Some(builds) = self.data.builds.as_ref().filter(|_| self.players[id].arsenal.take_freshness()) {
            self.players[id].score.award(builds.quick_change.points);
            self.outcomes.push(Outcome::QuickChange);
        }
    }
}
