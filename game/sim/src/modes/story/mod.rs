//! The story: the rail goes from stand to stand, each has its waves, and a fork is chosen by a shot.

use std::sync::Arc;

use rand::Rng;

use super::{ModeState, Rules, spawner::standing, survivor::Survivor};
use crate::{
    Ending, Outcome, Setup, Sim, TICK,
    camera::Rail,
    data::{Fault, Stand},
    hazards::Placed,
    nav::Navigation,
    zombie::{Entrance, Target},
};

/// Seconds after which a fork that no one has shot at picks for itself.
pub const FORK_SECONDS: f32 = 7.0;

pub(super) const RULES: Rules = Rules {
    advance: Sim::tick_story,
    targets: Sim::offer_the_survivor,
    strike: |sim, _| sim.hurt_survivor(),
    reinforce: |sim| sim.start_spawners(&Arc::clone(&sim.data).levels[sim.level].stands[sim.rail.stand].reinforcements),
    ..Rules::PLAIN
};

/// It begins afresh at each stand.
#[derive(Clone, Debug, Default)]
pub(crate) struct Story {
    /// Those who are standing about as the rail sets off, and come in at once.
    waiting: Vec<Entrance>,
    /// Seconds left to choose a way on, once the stand is cleared.
    choosing: Option<f32>,
}

impl Sim {
    pub(super) fn begin_story(&mut self, first: usize) -> Result<(), Fault> {
        let data = Arc::clone(&self.data);
        let level = &data.levels[self.level];
        self.hazards.things = Placed::all(level, self.ground(), &data);
        // A retreat is its stand's fight, so it is never skipped.
        let before = level.leading_to(first).next().filter(|_| level.stands[first].ride.backwards);
        self.rail = Rail::parked(self.navigation.eye(&level.stands[before.unwrap_or(first)]), first);
        if before.is_some() {
            self.set_off(first)
        } else {
            self.open_stand(first == 0)
        }
        Ok(())
    }

    /// Seconds left in which to choose a way at a fork.
    pub fn choosing(&self) -> Option<f32> {
        if let ModeState::Story(story) = &self.mode { story.choosing } else { None }
    }

    fn story(&mut self) -> &mut Story {
        let ModeState::Story(story) = &mut self.mode else { unreachable!("only the story follows its rules") };
        story
    }

    fn tick_story(&mut self) {
        let data = Arc::clone(&self.data);
        self.waves.director.watch(self.players.fewest_hearts(), &data);
        self.rail.advance(&self.navigation.ground, &mut self.zombies);
        if !self.rail.is_riding() {
            self.press_on(&data.levels[self.level].stands[self.rail.stand]);
        }
        let mut entrances = Vec::from_iter(self.break_the_quiet());
        entrances.append(&mut self.story().waiting);
        let Self { waves, zombies, rng, rail, navigation, .. } = self;
        // A stand's doors are hidden from it, but the rail may pass any of them.
        let unwatched = (waves.active.iter_mut()).filter(|spawner| {
            !(rail.is_riding() && spawner.is_due() && spawner.is_watched(rail.eye, &navigation.ground))
        });
        entrances.extend(unwatched.filter_map(|spawner| spawner.release(zombies, &mut waves.director, &data, rng)));
        waves.active.retain(|spawner| spawner.left > 0);
        entrances.into_iter().for_each(|entrance| _ = self.let_in(entrance));
    }

    /// No one is set upon before the player is there to help.
    fn offer_the_survivor<'a>(&self, navigation: &'a Navigation, targets: &mut [Option<Target<'a>>]) {
        let survivor =
            self.stranded().zip(navigation.flows[self.rail.stand].1.as_ref()).filter(|_| !self.rail.is_riding());
        targets[0] = survivor.map(|(survivor, flow)| Target::standing(survivor.feet(), flow));
    }

    /// Begins the stand's next wave if it is due, or leaves the stand if it is cleared.
    fn press_on(&mut self, stand: &Stand) {
        if let Some(seconds) = &mut self.story().choosing {
            *seconds -= TICK;
            if *seconds <= 0.0 {
                let turning = self.rng.random_range(0..stand.fork.len() as u32);
                self.take_turning(turning as usize);
            }
            return;
        }
        let (alive, wave) = (self.zombies.len() + self.story().waiting.len(), stand.waves.get(self.waves.begun));
        if !self.waves.active.is_empty() || alive > wave.map_or(0, |wave| wave.when_left as usize) {
            return;
        }
        if let Some(wave) = wave {
            self.waves.begun += 1;
            self.outcomes.extend(wave.caption.clone().map(Outcome::Caption));
            self.start_spawners(&wave.spawners);
            return self.raise_revenant(stand);
        } else if !self.hazards.missiles.is_empty() {
            return;
        }
        self.players.heal(*stand.heals * *self.pressure().healing, &self.data);
        self.rescue();
        match self.level().onward(self.rail.stand)[..] {
            [] => self.end(Ending::Won),
            [next] => {
                self.outcomes.push(Outcome::StandCleared);
                self.set_off(next);
            }
            _ => {
                self.outcomes.push(Outcome::Forked);
                self.story().choosing = Some(FORK_SECONDS);
            }
        }
    }

    pub(crate) fn take_turning(&mut self, turning: usize) {
        if self.choosing().is_some() {
            self.outcomes.push(Outcome::Turned);
            self.set_off(self.level().onward(self.rail.stand)[turning]);
        }
    }

    fn set_off(&mut self, stand: usize) {
        let level = &self.data.levels[self.level];
        self.rail.set_off(level, stand, self.navigation.eye(&level.stands[stand]));
        self.open_stand(true);
    }

    /// Readies the rail's stand, with or without those who are met on the way to it.
    fn open_stand(&mut self, on_the_way: bool) {
        let data = Arc::clone(&self.data);
        let stand = &data.levels[self.level].stands[self.rail.stand];
        (self.mode, self.waves.active, self.waves.begun) = (ModeState::Story(Story::default()), Vec::new(), 0);
        self.audit.reach(self.rail.stand, self.tick, self.player().score.points);
        self.pass_checkpoint();
        self.survivors.extend(Survivor::at(self.rail.stand, stand, &self.navigation.ground, &data));
        if on_the_way {
            self.story().waiting = standing(&stand.waiting, *stand.at, &data);
            self.start_spawners(&stand.on_the_way);
        }
    }

    /// It comes with the first wave of the stand at which the last run ended.
    fn raise_revenant(&mut self, stand: &Stand) {
        let here = self.waves.begun == 1 && self.setup.revenant.as_ref() == Some(&stand.name);
        let revenant = self.data.kinds.find(Setup::REVENANT).ok().filter(|_| here);
        let spawner = revenant.zip(self.waves.active.first()).map(|(kind, spawner)| spawner.and_one(kind));
        self.waves.active.extend(spawner);
    }
}
