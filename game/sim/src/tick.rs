//! One tick, in order.

use std::sync::Arc;

use crate::{
    Command, Ending, Outcome, PlayerCommand, Sim,
    body::Part,
    camera::{RING, lift},
    data::Data,
    nav::{Flow, Navigation},
    zombie,
    zombie::{Duel, MOST_TARGETS, Surroundings, Target, attack, attack::Upshot, boss::BossAction, states},
};

impl Sim {
    /// Advances one tick, unless the player is preparing. The order is the rules: a shot meets the world as it was last drawn,
    /// and a zombie shot this tick does not land its blow.
    pub fn step(&mut self, commands: &[PlayerCommand]) -> &[Outcome] {
        self.outcomes.clear();
        self.owners.clear();
        let mode = self.mode.rules();
        for given in commands {
            if let Command::Cuts(wanted) = given.command {
                self.rail.by_cuts = wanted;
            }
        }
        let commands = (mode.take_orders)(self, commands);
        if self.ending.is_none() && !self.is_preparing() {
            let stand = self.rail.stand;
            self.tick_players(commands);
            self.tick_offer(commands);
            self.tick_perks();
            let aftermath = self.outcomes.len();
            self.tick_things();
            self.tick_fire();
            (mode.advance)(self);
            self.tick_survivors();
            (mode.tick_allies)(self);
            self.tick_zombies();
            self.reroute();
            self.tick_missiles();
            self.heed_the_aftermath(aftermath);
            self.note_deeds(stand);
            self.note_the_haul();
            self.tick_audit();
            self.tick += 1;
        }
        &self.outcomes
    }

    fn tick_zombies(&mut self) {
        let (data, navigation) = (Arc::clone(&self.data), Arc::clone(&self.navigation));
        let pressure = self.pressure;
        let to_view = navigation.flow_to_view(self.rail.stand, self.rail.view().at);
        let to_player = to_view.as_deref().unwrap_or(&navigation.home);
        let (targets, count) = self.targets(&navigation, to_player);
        let around = Surroundings {
            data: &data,
            ground: &navigation.ground,
            targets: &targets[..count],
            eye: self.rail.eye,
            home: if self.siege().is_some() { navigation.eye(self.stand()) } else { self.rail.eye },
            tempo: *pressure.tempo,
            besieged: self.siege().is_some(),
            staged: self.level().is_directed() && self.mode.rules().can_end,
            turning: self.rail.is_turning(),
        };
        self.players.tick_mercy();
        let permits = match self.mode.rules().is_fair {
            false => usize::MAX,
            true if self.players.have_mercy() || around.turning => 0,
            true => pressure.permits.get() as usize,
        };

        states::decide(&mut self.zombies, around, self.tick, permits, &mut self.outcomes);
        self.fight_boss(around, &data);
        self.crowd.jostle(&mut self.zombies, around, self.tick);
        zombie::walk(&mut self.zombies, around);
        self.land_blows(around);
    }

    /// The player, and then whatever the mode adds, and how many places that takes.
    fn targets<'a>(&self, navigation: &'a Navigation, flow: &'a Flow) -> ([Option<Target<'a>>; MOST_TARGETS], usize) {
        let eye = self.rail.eye;
        let (riding, retreat, fair) = (self.rail.is_travelling(), self.rail.retreat(), self.mode.rules().is_fair);
        let mut targets = [None; MOST_TARGETS];
        targets[0] =
            Some(Target { at: eye.at, floor: eye.floor, ring: RING, flow, riding, retreat, fair, lives: true });
        (self.mode.rules().targets)(self, navigation, &mut targets[1..]);
        (targets, targets.iter().rposition(Option::is_some).unwrap_or(0) + 1)
    }

    fn fight_boss(&mut self, around: Surroundings, data: &Data) {
        let hardness = *self.pressure().gauge;
        let Some(duel) = &mut self.duel else { return };
        let Some(boss) = self.zombies.iter_mut().find(|zombie| zombie.id == duel.zombie) else {
            self.duel = self.zombies.iter().find(|zombie| zombie.is_boss).map(|next| Duel::new(next.id));
            return;
        };
        let at = boss.above(0.0);
        match duel.fight(boss, around, hardness, &mut self.rng, &mut self.outcomes) {
            Some(BossAction::Blow(blow)) => self.wound(blow, at),
            Some(BossAction::Throw { from, missile, count }) => self.launch(from, missile, count),
            Some(BossAction::Call) => (self.mode.rules().reinforce)(self),
            Some(BossAction::Cancelled) => {
                self.outcomes.push(Outcome::Cancelled);
                self.players.award(data.tuning.points.cancel);
            }
            None => {}
        }
    }

    fn land_blows(&mut self, around: Surroundings) {
        let (mut bursting, mut is_any_cut) = (Vec::new(), false);
        for index in 0..self.zombies.len() {
            let Some(upshot) = attack::strike(&mut self.zombies[index], around) else { continue };
            let zombie = self.zombies[index];
            bursting.extend(matches!(upshot, Upshot::Burst(_)).then_some(zombie.id));
            match upshot {
                Upshot::Blow(blow) | Upshot::Burst(Some(blow)) if zombie.hunts_player() => {
                    self.wound(blow, zombie.above(0.0))
                }
                Upshot::Blow(_) | Upshot::Burst(Some(_)) => (self.mode.rules().strike)(self, zombie.target() - 1),
                Upshot::Tear(number) => {
                    let (number, weight) = (usize::from(number), *around.data.kinds[zombie.kind].weight);
                    let (material, at) =
                        (self.camp().barricades[number].material, zombie.above(0.8) + lift(zombie.facing * 0.6, 0.0));
                    self.outcomes.push(Outcome::Torn { material, at });
                    self.batter(number, *around.data.siegecraft.tearing * weight * self.grown(|it| it.tearing));
                    let cuts = *around.data.materials[material].cuts;
                    self.zombies[index].sap(cuts, around.data);
                    is_any_cut |= cuts > 0.0;
                }
                Upshot::Burst(None) => {}
                Upshot::Throw(missile) => self.launch(zombie.posed(around.data).centre(Part::Head), missile, 1),
            }
        }
        if !bursting.is_empty() {
            let first = self.outcomes.len();
            self.outcomes.extend(self.zombies.extract_if(.., |it| bursting.contains(&it.id)).map(Outcome::collapse));
            self.on_deaths(first);
        }
        if is_any_cut {
            self.remove_dead(|_| None);
        }
    }

    pub(crate) fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.outcomes.push(Outcome::Ended(ending));
    }
}
