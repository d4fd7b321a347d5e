//! The story: the rail goes from stand to stand, each has its waves, and a fork is chosen by a shot.

mod camera;
mod pacing;
mod stars;

use std::sync::Arc;

use rand::{Rng, seq::SliceRandom};
pub use stars::Deeds;

use super::{ModeState, Rules, spawner::standing, survivor::Survivor};
use crate::{
    Ending, Outcome, Setup, Sim, SimRng, TICK,
    camera::Rail,
    data::{Fault, Stand, Wave},
    hazards::Placed,
    modes::spawner::ActiveSpawner,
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
    is_cleared: bool,
    /// Seconds left to choose a way on, once the stand is cleared.
    choosing: Option<f32>,
    /// The stand's waves in this run's order, with a gap for each that does not come.
    order: Vec<Option<usize>>,
    shots: camera::Shots,
    /// One who is stuck beside the player, and for how many seconds.
    cornered: Option<(u32, f32)>,
    stills: camera::Stills,
    extras: pacing::Extras,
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
        let level = &data.levels[self.level];
        match level.staging {
            Some(_) if !self.rail.is_riding() => self.rail.hold(&self.navigation.ground, &mut self.zombies, true),
            _ => self.rail.advance(&self.navigation.ground, &mut self.zombies),
        }
        if !self.rail.is_riding() {
            self.press_on(&level.stands[self.rail.stand]);
        }
        let mut entrances = Vec::from_iter(self.break_the_quiet());
        entrances.append(&mut self.story().waiting);
        let stand = &level.stands[self.rail.stand];
        let mut active = std::mem::take(&mut self.waves.active);
        if level.staging.is_none() {
            entrances.extend(active.iter_mut().filter_map(|spawner| self.release_unwatched(spawner)));
        }
        entrances.into_iter().for_each(|entrance| _ = self.let_in(entrance));
        // Each comes in at once, so that the next spawner counts it.
        for (spawner, staging) in active.iter_mut().zip(level.staging.iter().cycle()) {
            self.pace(spawner, stand, staging).into_iter().for_each(|entrance| _ = self.let_in(entrance));
        }
        active.retain(|spawner| spawner.left > 0);
        self.waves.active = active;
        if let Some(staging) = level.staging.filter(|_| self.ending.is_none()) {
            self.judge_the_player(&staging);
            self.turn_to_the_cornered();
            self.cue_the_next_view(stand, &staging);
            self.break_the_stillness();
            self.send_an_extra(stand, &staging);
            self.fill_the_back_rank(stand, &staging);
        }
    }

    /// A stand's doors are hidden from it, but the rail may pass any of them.
    fn release_unwatched(&mut self, spawner: &mut ActiveSpawner) -> Option<Entrance> {
        if self.rail.is_riding() && spawner.is_due() && self.watches(self.eye(), &spawner.door()?) {
            return None;
        }
        spawner.release(&self.zombies, &mut self.waves.director, &self.data, &mut self.rng)
    }

    /// Which of the stand's waves is being fought, as its file counts them from 0.
    pub fn listed_wave(&self) -> Option<usize> {
        let ModeState::Story(story) = &self.mode else { return self.waves.begun.checked_sub(1) };
        story.order[..self.waves.begun].iter().rev().find_map(|&wave| wave)
    }

    /// No one is set upon before the player is there to help.
    fn offer_the_survivor<'a>(&self, navigation: &'a Navigation, targets: &mut [Option<Target<'a>>]) {
        let survivor = self
            .stranded()
            .zip(navigation.rescues[self.rail.stand].as_ref().map(|it| &it.to_survivor))
            .filter(|_| !self.rail.is_riding());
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
        } else if self.story().is_cleared {
            return self.leave(stand);
        }
        let begun = self.waves.begun;
        let next = self.story().order.iter().enumerate().skip(begun).find_map(|(place, wave)| Some((place, (*wave)?)));
        let (alive, wave) = (self.zombies.len() + self.story().waiting.len(), next.map(|(_, wave)| &stand.waves[wave]));
        // A wave that does not need the picture to itself does not wait for the back rank.
        let left = wave.filter(|it| it.when_left > 0).map_or(0, |it| it.when_left as usize + self.back_rank());
        if !self.waves.active.is_empty() || alive > left {
            return;
        }
        if let (Some(wave), Some((place, listed))) = (wave, next) {
            self.waves.begun = place + 1;
            self.open_on(listed, stand);
            self.outcomes.extend(wave.caption.clone().map(Outcome::Caption));
            self.start_spawners(&wave.spawners);
            return self.raise_revenant(stand, begun == 0);
        } else if !self.hazards.missiles.is_empty() {
            return;
        }
        self.players.heal(*stand.heals * *self.pressure().healing, &self.data);
        self.rescue();
        if self.setup.alone || self.level().onward(self.rail.stand).is_empty() {
            return self.end(Ending::Won);
        }
        self.story().is_cleared = true;
        self.outcomes.push(Outcome::StandCleared);
        self.make_an_offer();
        self.leave(stand);
    }

    /// Goes on from a cleared stand, once any offer has been taken.
    fn leave(&mut self, stand: &Stand) {
        match self.level().onward(self.rail.stand)[..] {
            _ if self.offer.is_some() => {}
            [next] => self.set_off(next),
            _ => {
                self.outcomes.push(Outcome::Forked);
                self.story().choosing = Some(FORK_SECONDS);
                self.face_the_fork(stand);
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
        let goal = self.navigation.eye(&level.stands[stand]);
        if level.stands[stand].ride.cut {
            self.rail.cut_to(stand, goal, &self.navigation.ground);
            self.outcomes.push(Outcome::Cut);
        } else {
            self.rail.set_off(level, stand, goal);
        }
        self.open_stand(true);
    }

    /// Readies the rail's stand, with or without those who are met on the way to it.
    fn open_stand(&mut self, on_the_way: bool) {
        let data = Arc::clone(&self.data);
        let stand = &data.levels[self.level].stands[self.rail.stand];
        let story = Story { order: order(&stand.waves, &mut self.rng), ..Story::default() };
        (self.mode, self.waves.active, self.waves.begun) = (ModeState::Story(Box::new(story)), Vec::new(), 0);
        self.audit.reach(self.rail.stand, self.tick, self.score().points);
        self.pass_checkpoint();
        self.survivors.extend(Survivor::at(self.rail.stand, stand, &self.navigation.ground, &data));
        if on_the_way {
            self.story().waiting = standing(&stand.waiting, *stand.at, &data);
            self.start_spawners(&stand.on_the_way);
        }
    }

    /// It comes with the first wave of the stand at which the last run ended.
    fn raise_revenant(&mut self, stand: &Stand, is_first: bool) {
        let here = is_first && self.setup.revenant.as_ref() == Some(&stand.name);
        let revenant = self.data.kinds.find(Setup::REVENANT).ok().filter(|_| here);
        let spawner = revenant.zip(self.waves.active.first()).map(|(kind, spawner)| spawner.and_one(kind));
        self.waves.active.extend(spawner);
    }
}

/// Shuffles each run of loose waves, and leaves out those whose chance does not come up.
fn order(waves: &[Wave], rng: &mut SimRng) -> Vec<Option<usize>> {
    let mut order: Vec<usize> = (0..waves.len()).collect();
    order.chunk_by_mut(|&a, &b| waves[a].loose && waves[b].loose).for_each(|loose| loose.shuffle(rng));
    let comes = |wave: usize| waves[wave].chance.is_none_or(|chance| rng.random::<f32>() < *chance).then_some(wave);
    order.into_iter().map(comes).collect()
}
