//! One tick, in order.

use std::sync::Arc;

use bevy_math::{Vec3, Vec3Swizzles};

use crate::{
    Command, Ending, Outcome, Sim, TICK,
    body::Part,
    data::Data,
    eye::{RING, lift},
    gun::Pull,
    script::Script,
    siege::Stake,
    site::Site,
    zombie::{
        self, Duel, MOST_QUARRIES, Quarry, Surroundings,
        attack::{self, Blow, Upshot},
        boss::Deed,
        states,
    },
};

impl Sim {
    /// Advances one tick, unless the player is preparing. The order is the rules: a shot meets the world as it was last drawn,
    /// and a zombie shot this tick does not land its blow.
    pub fn step(&mut self, commands: &[Command]) -> &[Outcome] {
        self.outcomes.clear();
        let commands = self.take_orders(commands);
        if self.ending.is_none() && !self.is_preparing() {
            match self.arsenal.operate(commands, &self.data, &mut self.outcomes) {
                Some(Pull::Shot(shot)) => self.shoot(shot),
                Some(Pull::Jab(aim)) => self.shove(aim),
                None => {}
            }
            self.mind_things();
            self.burn();
            self.follow_script();
            self.mind_survivors();
            self.mind_defenders();
            self.move_zombies();
            self.reroute();
            self.fly_missiles();
            self.keep_audit();
            self.tick += 1;
        }
        &self.outcomes
    }

    fn move_zombies(&mut self) {
        let (data, site) = (Arc::clone(&self.data), Arc::clone(&self.site));
        let pressure = data.tuning.pressure(self.setup.difficulty);
        let (quarries, count) = self.quarries(&site);
        let around = Surroundings {
            data: &data,
            ground: &site.ground,
            quarries: &quarries[..count],
            eye: self.rail.eye,
            tempo: *pressure.tempo,
            besieged: self.siege.is_some(),
        };
        self.mercy -= TICK;
        let permits = match self.script.is_fair() {
            false => usize::MAX,
            true if self.mercy > 0.0 => 0,
            true => pressure.permits.get() as usize,
        };

        states::decide(&mut self.zombies, around, self.tick, permits, &mut self.outcomes);
        self.fight_boss(around, &data);
        self.crowd.jostle(&mut self.zombies, around, self.tick);
        zombie::walk(&mut self.zombies, around);
        self.land_blows(around);
    }

    /// The player, and then any survivor or each of a siege's stakes, and how many places that takes.
    fn quarries<'a>(&self, site: &'a Site) -> ([Option<Quarry<'a>>; MOST_QUARRIES], usize) {
        let (eye, (flow, to_survivor)) = (self.rail.eye, &site.flows[self.rail.stand]);
        let (riding, retreat, fair) = (self.rail.is_riding(), self.rail.retreat(), self.script.is_fair());
        let mut quarries = [None; MOST_QUARRIES];
        quarries[0] =
            Some(Quarry { at: eye.at, floor: eye.floor, ring: RING, flow, riding, retreat, fair, lives: true });
        // No one is set upon before the player is there to help.
        let survivor = self.stranded().zip(to_survivor.as_ref()).filter(|_| !riding);
        quarries[1] = survivor.map(|(survivor, flow)| Quarry::standing(survivor.feet(), flow));
        let stakes = self.siege.iter().flat_map(|siege| &siege.stakes).zip(&site.stakes);
        for (quarry, (&stake, flow)) in quarries[1..].iter_mut().zip(stakes) {
            *quarry = match stake {
                Stake::Defender(index) => self.camp.defenders[index].post.map(|post| Quarry::standing(post.feet, flow)),
                Stake::Building(index) => Some(self.camp.buildings[index])
                    .filter(|building| building.is_held())
                    .map(|it| Quarry { lives: false, ..Quarry::standing(site.ground.floors.on(it.door), flow) }),
            };
        }
        (quarries, quarries.iter().rposition(Option::is_some).unwrap_or(0) + 1)
    }

    fn fight_boss(&mut self, around: Surroundings, data: &Data) {
        let hardness = *self.pressure().gauge;
        let Some(duel) = &mut self.duel else { return };
        let Some(boss) = self.zombies.iter_mut().find(|zombie| zombie.id == duel.zombie) else {
            self.duel = self.zombies.iter().find(|zombie| zombie.is_boss).map(|next| Duel::new(next.id));
            return;
        };
        let at = boss.above(0.0);
        match duel.fight(boss, around, hardness, &mut self.dice, &mut self.outcomes) {
            Some(Deed::Blow(blow)) => self.take(blow, at),
            Some(Deed::Throw { from, missile, count }) => self.launch(from, missile, count),
            Some(Deed::Call) if self.script == Script::Story => {
                self.open_taps(&data.levels[self.level].stands[self.rail.stand].reinforcements);
            }
            Some(Deed::Cancelled) => {
                self.outcomes.push(Outcome::Cancelled);
                self.score.award(data.tuning.points.cancel);
            }
            Some(Deed::Call) | None => {}
        }
    }

    fn land_blows(&mut self, around: Surroundings) {
        let mut bursting = Vec::new();
        for index in 0..self.zombies.len() {
            let Some(upshot) = attack::strike(&mut self.zombies[index], around) else { continue };
            let zombie = self.zombies[index];
            bursting.extend(matches!(upshot, Upshot::Burst(_)).then_some(zombie.id));
            match upshot {
                Upshot::Blow(blow) | Upshot::Burst(Some(blow)) if zombie.hunts_player() => {
                    self.take(blow, zombie.above(0.0))
                }
                Upshot::Blow(_) | Upshot::Burst(Some(_)) => match &self.siege {
                    Some(siege) => self.strike_stake(siege.stakes[zombie.quarry() - 1]),
                    None => self.hurt_survivor(),
                },
                Upshot::Tear(number) => {
                    let (number, weight) = (usize::from(number), *around.data.kinds[zombie.kind].weight);
                    let (material, at) =
                        (self.camp.barricades[number].material, zombie.above(0.8) + lift(zombie.facing * 0.6, 0.0));
                    self.outcomes.push(Outcome::Torn { material, at });
                    self.batter(number, *around.data.siegecraft.tearing * weight);
                }
                Upshot::Burst(None) => {}
                Upshot::Throw(missile) => self.launch(zombie.posed(around.data).centre(Part::Head), missile, 1),
            }
        }
        if !bursting.is_empty() {
            let first = self.outcomes.len();
            self.outcomes.extend(self.zombies.extract_if(.., |it| bursting.contains(&it.id)).map(Outcome::collapse));
            self.mourn(first);
        }
    }

    pub(crate) fn take(&mut self, blow: Blow, from: Vec3) {
        if self.ending.is_some() {
            return;
        }
        self.outcomes.push(Outcome::Wounded { from: from.xz() });
        self.mercy = *self.pressure().mercy;
        self.audit.note(blow.hearts.min(self.hearts), blow.seen);
        self.director.wound(blow.hearts, &self.data);
        self.score.streak.wound(&mut self.outcomes);
        if self.script.is_in_earnest() {
            self.hearts = (self.hearts - blow.hearts).max(0.0);
            if self.hearts == 0.0 {
                self.end(Ending::Lost);
            }
        }
    }

    pub(crate) fn heal(&mut self, hearts: f32) {
        self.hearts = (self.hearts + hearts).min(*self.data.tuning.hearts);
    }

    pub(crate) fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.outcomes.push(Outcome::Ended(ending));
    }
}
