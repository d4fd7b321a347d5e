//! One tick, in order.

use std::sync::Arc;

use bevy_math::Ray3d;

use crate::{
    Command, Ending, Outcome, Sim, TICK,
    body::Limb,
    data::{Id, Weapon},
    ground::Stuff,
    gun::{self, Hit, RANGE, Shot},
    sim::Script,
    spawner::{self, Waves},
    streak::Mark,
    zombie::{self, Surroundings, attack, states, wounds},
};

impl Sim {
    /// Advances one tick. The order is the rules: a shot meets the world as it was last drawn,
    /// and a zombie shot this tick does not land its blow.
    pub fn step(&mut self, commands: &[Command]) -> &[Outcome] {
        self.outcomes.clear();
        if self.ending.is_none() {
            if let Some(shot) = self.arsenal.operate(commands, &self.data, &mut self.outcomes) {
                self.shoot(shot);
            }
            self.follow_script();
            self.move_zombies();
            self.keep_audit();
            self.tick += 1;
        }
        &self.outcomes
    }

    fn shoot(&mut self, shot: Shot) {
        let weapon = &self.data.weapons[shot.weapon];
        let aimed = Ray3d::new(self.eye().position(), shot.aim.direction());
        let aimed = gun::assisted(self.range(), aimed, shot.aim.assist(), self.score.streak.limb);
        let rays: Vec<Ray3d> = (0..weapon.pellets.get())
            .map(|pellet| *weapon.bloom * shot.heat + if pellet == 0 { 0.0 } else { *weapon.spread })
            .map(|degrees| Ray3d { direction: gun::scatter(aimed.direction, degrees, &mut self.dice), ..aimed })
            .collect();
        self.fire(shot.weapon, &rays);
    }

    /// Traces every pellet, then wounds, scores and loots. The first ray is the one under the aim.
    pub(crate) fn fire(&mut self, id: Id<Weapon>, rays: &[Ray3d]) -> Vec<Hit> {
        let data = Arc::clone(&self.data);
        let (weapon, mut hits) = (&data.weapons[id], Vec::new());
        for (pellet, &ray) in rays.iter().enumerate() {
            let impact = self.range().trace(ray, weapon, &mut hits);
            if pellet == 0 {
                let on_prop =
                    || self.ground().solids.cast(ray, RANGE, false).is_some_and(|first| first.stuff == Stuff::Prop);
                let mark = match hits.first() {
                    Some(hit) => hit.part.limb().map_or(Mark::Neutral, Mark::Limb),
                    None if on_prop() => Mark::Neutral,
                    None => Mark::Miss,
                };
                let stopped = hits.first().filter(|_| !weapon.pierces).map(|hit| hit.distance);
                let to = ray.get_point(stopped.or(impact.map(|impact| impact.distance)).unwrap_or(RANGE));
                self.outcomes.push(Outcome::Fired { weapon: id, to });
                self.score.streak.count(mark, weapon.automatic, self.tick, &mut self.outcomes);
            }
            self.outcomes
                .extend(impact.map(|it| Outcome::Ricochet { at: ray.get_point(it.distance), normal: it.normal }));
        }

        let fatal = wounds::deal(&mut self.zombies, &hits, weapon, &data, &mut self.outcomes);
        self.score.tally(&hits, &fatal, weapon.pierces, &data.tuning);
        if weapon.pierces && fatal.len() > 1 {
            self.outcomes.push(Outcome::LineUp { kills: fatal.len() as u32, at: hits[0].at });
        }
        let loot =
            fatal.iter().map(|part| if part.limb() == Some(Limb::Arm) { *data.tuning.wounds.arm_ammo } else { 1.0 });
        self.arsenal.loot(loot.sum(), &data, &mut self.outcomes);
        hits
    }

    /// Moves the rail and lets zombies in.
    fn follow_script(&mut self) {
        let (crowd, data) = (*self.pressure().crowd, &self.data);
        let entrances = match &mut self.script {
            Script::Scene => Vec::new(),
            Script::Horde(size) => (self.zombies.len()..*size as usize)
                .map_while(|_| {
                    spawner::join_horde(
                        *size,
                        self.rail.eye,
                        &self.site.ground,
                        &self.site.flows[0],
                        data,
                        &mut self.dice,
                    )
                })
                .collect(),
            Script::Story { level, waves } => {
                let level = &data.levels[*level];
                self.rail.advance(level, &mut self.zombies);
                let stand = &level.stands[self.rail.stand];
                if !self.rail.is_riding()
                    && waves.press_on(stand, level, crowd, data, self.zombies.len(), &mut self.outcomes)
                {
                    self.hearts = (self.hearts + *stand.heals).min(*data.tuning.hearts);
                    if let Some(next) = level.stands.get(self.rail.stand + 1) {
                        self.outcomes.push(Outcome::StandCleared);
                        self.rail.set_off(next);
                        *waves = Waves::on_the_way_to(next, level, crowd, data);
                    } else {
                        return self.end(Ending::Won);
                    }
                }
                waves.release(&self.zombies, data, &mut self.dice)
            }
        };
        for entrance in entrances {
            self.spawn(entrance);
        }
    }

    fn move_zombies(&mut self) {
        let (data, site) = (Arc::clone(&self.data), Arc::clone(&self.site));
        let pressure = data.tuning.pressure(self.setup.difficulty);
        let fair = !matches!(self.script, Script::Scene);
        let around = Surroundings {
            data: &data,
            ground: &site.ground,
            flow: &site.flows[self.rail.stand],
            eye: self.rail.eye,
            riding: self.rail.is_riding(),
            tempo: *pressure.tempo,
            fair,
        };
        self.mercy -= TICK;
        let permits = match fair {
            false => usize::MAX,
            true if self.mercy > 0.0 => 0,
            true => pressure.permits.get() as usize,
        };

        states::decide(&mut self.zombies, around, self.tick, permits, &mut self.outcomes);
        self.crowd.jostle(&mut self.zombies, &data);
        zombie::walk(&mut self.zombies, around);
        for index in 0..self.zombies.len() {
            if self.ending.is_none()
                && let Some(blow) = attack::strike(&mut self.zombies[index], around)
            {
                self.outcomes.push(Outcome::Wounded { hearts: blow.hearts, from: self.zombies[index].at });
                self.mercy = *pressure.mercy;
                self.take(blow);
            }
        }
    }

    fn take(&mut self, blow: attack::Blow) {
        self.audit.note(blow.hearts.min(self.hearts), blow.seen);
        self.score.streak.wound(&mut self.outcomes);
        if let Script::Story { .. } = self.script {
            self.hearts = (self.hearts - blow.hearts).max(0.0);
            if self.hearts == 0.0 {
                self.end(Ending::Lost);
            }
        }
    }

    fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.outcomes.push(Outcome::Ended(ending));
    }
}
