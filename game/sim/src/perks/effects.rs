//! What a perk does, once its moment has come.

use std::sync::Arc;

use bevy_math::{Dir3, Quat, Ray3d, Vec3, Vec3Swizzles};

use super::{Pending, moments::Site};
use crate::{
    Outcome, Sim,
    body::{Limb, Part},
    data::{Effect, Look, Moment, Positive, Weapon},
    hazards::falloff,
    player::Hit,
    zombie::Zombie,
};

/// How many more than it needs a bolt looks at, before it gives up on those behind cover.
const SPARE_TRIES: usize = 6;

impl Sim {
    pub(super) fn carry_out(&mut self, pending: Pending) {
        let (data, Pending { player, gun, perk, .. }) = (Arc::clone(&self.data), pending);
        let effect = data.perks[perk].knacks[pending.knack].does;
        let range = data.builds.as_ref().map_or(0.0, |builds| *builds.range);
        let is_far = pending.site.is_some_and(|site| site.at.distance(self.eye().position()) > range);
        match effect {
            Effect::Bolt { .. } | Effect::Burst { .. } | Effect::Freeze { .. } if is_far => return,
            Effect::Ignite { .. } | Effect::Infect { .. } | Effect::Pool { .. } if is_far => return,
            Effect::Bolt { looks, at, damage, reach, count } => {
                return self.loose_bolts(pending, looks, at, damage, *reach, count.get().into());
            }
            Effect::Load { rounds } => self.players[player].arsenal.top_up(gun, rounds.into()),
            Effect::Loot { kills } => self.players[player].arsenal.loot(*kills, &mut self.outcomes),
            Effect::Heal { hearts } => self.players[player].heal(*hearts, &data),
            Effect::Shield => self.players[player].shield = Some(perk),
            Effect::Mend { health } => self.mend_barricades(*health),
            _ => {
                let nearest = || self.in_view().next().map(|it| Site { at: it.above(1.1), zombie: None });
                return pending.site.or_else(nearest).into_iter().for_each(|site| self.act_at(site, effect, pending));
            }
        }
        let eye = self.eye().position();
        self.outcomes.push(Outcome::Perked { perk, looks: Look::Badge, from: eye, to: eye, radius: 0.0 });
    }

    /// The effects that need a place.
    fn act_at(&mut self, site: Site, effect: Effect, pending: Pending) {
        let (data, eye, by) = (Arc::clone(&self.data), self.eye(), Some(pending.gun));
        let burning = *data.tuning.burning.seconds;
        match effect {
            Effect::Burst { looks, radius, damage, push } => {
                self.touch_all(site, *radius, looks, pending, |zombie, strength| {
                    zombie.buffet((zombie.at - eye.at).normalize_or_zero() * *push * strength, &data);
                    zombie.sap(*damage * strength, &data);
                });
                self.remove_dead(|_| by);
            }
            Effect::Freeze { radius, seconds } => {
                self.touch_all(site, *radius, Look::Frost, pending, |it, _| it.chill(*seconds))
            }
            Effect::Ignite { radius } => {
                self.touch_all(site, *radius, Look::Fire, pending, |it, _| it.status.ignite(burning, by))
            }
            Effect::Infect { radius, poison } => {
                self.touch_all(site, *radius, Look::Bile, pending, |it, _| it.status.dose(poison, by))
            }
            Effect::Pool { fire } => {
                self.touch_all(site, *fire.radius, Look::Fire, pending, |it, _| it.status.ignite(burning, by));
                self.light(site.at.xz(), fire, by);
            }
            Effect::Line { turn, damage } if let Some(direction) = site.seen_from(eye.position()) => {
                let ray = Ray3d::new(eye.position(), Quat::from_rotation_y(-turn.to_radians()) * direction);
                let (weapon, mut hits) = (Weapon::bolt(damage, true), Vec::new());
                let to = ray.get_point(self.range().trace(ray, &weapon, &mut hits, &mut Vec::new()).0);
                self.outcomes.push(Outcome::Perked {
                    perk: pending.perk,
                    looks: Look::Beam,
                    from: ray.origin,
                    to,
                    radius: 0.0,
                });
                self.land(pending, &weapon, &mut hits);
            }
            _ => {}
        }
    }

    /// Does something to the nearest within a radius, with its strength at each.
    fn touch_all(&mut self, site: Site, radius: f32, looks: Look, pending: Pending, touch: impl Fn(&mut Zombie, f32)) {
        self.outcomes.push(Outcome::Perked { perk: pending.perk, looks, from: site.at, to: site.at, radius });
        let is_limited = |_: &_| self.data.perks[pending.perk].knacks[pending.knack].on != Moment::Power;
        let most = self.data.builds.as_ref().filter(is_limited).map_or(usize::MAX, |builds| builds.crowd.get().into());
        // One who is still making an entrance is left to be seen.
        let near =
            self.zombies.iter_mut().filter(|it| !it.entering && (it.at - site.at.xz()).abs().max_element() < radius);
        // It is measured to the nearest point from the feet to the head.
        let strength =
            |it: &Zombie| falloff(it.above((site.at.y - it.floor).clamp(0.0, 1.7)).distance(site.at), radius);
        let mut touched: Vec<_> = near.filter_map(|zombie| Some((strength(zombie)?, zombie))).collect();
        touched.sort_by(|a, b| b.0.total_cmp(&a.0));
        touched.into_iter().take(most).for_each(|(strength, zombie)| touch(zombie, strength));
    }

    /// With no site they come from the player, and go only to those in view. One who is coming in is left to be seen.
    fn loose_bolts(
        &mut self,
        pending: Pending,
        looks: Look,
        limb: Option<Limb>,
        damage: Positive,
        reach: f32,
        count: usize,
    ) {
        let Site { at: from, zombie: spared } =
            pending.site.unwrap_or(Site { at: self.eye().position(), zombie: None });
        let others = self.zombies.iter().filter(|it| Some(it.id) != spared);
        let mut near: Vec<_> =
            others.map(|it| (it.above(1.0).distance_squared(from), it)).filter(|it| it.0 < reach * reach).collect();
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        let is_open = |zombie: &&Zombie| match pending.site {
            Some(_) if !zombie.is_coming_in() => !self.ground().solids.wall_between(from.xz(), zombie.at),
            _ => self.shows(zombie),
        };
        let marks = near.into_iter().map(|(_, zombie)| zombie).take(count + SPARE_TRIES).filter(is_open);
        let hits = marks.filter_map(|zombie| self.hit_on(zombie, limb, from)).map(|hit| Hit { damage: *damage, ..hit });
        let mut hits: Vec<Hit> = hits.take(count).collect();
        self.outcomes.extend(hits.iter().map(|hit| Outcome::Perked {
            perk: pending.perk,
            looks,
            from,
            to: hit.at,
            radius: 0.0,
        }));
        self.land(pending, &Weapon::bolt(damage, false), &mut hits);
    }

    fn land(&mut self, pending: Pending, weapon: &Weapon, hits: &mut [Hit]) {
        let Some(builds) = &self.data.builds else { return };
        let is_on_the_boss = |hit: &&mut Hit| self.duel.as_ref().is_some_and(|duel| duel.zombie == hit.zombie);
        hits.iter_mut().filter(is_on_the_boss).for_each(|hit| hit.damage *= *builds.bosses_take);
        self.strike(pending.player, pending.gun, weapon, hits, *builds.ammo);
    }

    /// On a boss it finds an open weak point.
    fn hit_on(&self, zombie: &Zombie, limb: Option<Limb>, from: Vec3) -> Option<Hit> {
        let open = zombie.health.bared().filter(|_| zombie.is_boss);
        let meant = Part::ALL.iter().copied().filter(|&part| part.limb() == limb && !zombie.health.severed.has(part));
        let (part, posed) = (open.chain(meant).next().unwrap_or(Part::Torso), zombie.posed(&self.data));
        let direction = Dir3::new(posed.centre(part) - from).ok()?;
        // It begins clear of the body, wherever it comes from.
        let ray = Ray3d::new(posed.centre(part) - direction * 3.0, direction);
        posed.cast(ray, 6.0).filter(|hit| hit.part == part).min_by(|a, b| a.distance.total_cmp(&b.distance))
    }
}
