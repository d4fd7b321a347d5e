//! What drives a run: a level's stands in turn, a siege, a horde that is kept topped up, or nothing.

use std::sync::Arc;

use rand::Rng;

use crate::{
    Ending, Outcome, Setup, Sim, TICK,
    data::{Data, Spawner, Stand, Way},
    siege::Stake,
    spawner::{Tap, join_horde, standing},
    survivor::Survivor,
    zombie::{Entrance, Zombie},
};

/// Seconds after which a fork that no one has shot at picks for itself.
pub const FORK_SECONDS: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Script {
    Story,
    Siege,
    /// The first stand, with this many kept alive and no death.
    Horde(u32),
    /// Only those who were there at the start. The player faces no one and cannot die.
    Scene,
}

impl Script {
    /// Whether it can be won or lost.
    pub fn is_in_earnest(self) -> bool {
        matches!(self, Self::Story | Self::Siege)
    }

    /// Whether attackers must keep to the safe view.
    pub fn is_fair(self) -> bool {
        self != Self::Scene
    }
}

/// How far the stand has got.
#[derive(Clone, Debug, Default)]
pub(crate) struct Waves {
    pub taps: Vec<Tap>,
    /// How many have begun.
    pub begun: usize,
    /// Those who come in at once.
    waiting: Vec<Entrance>,
    /// Seconds left to choose a way on, once it is cleared.
    pub choosing: Option<f32>,
}

impl Sim {
    /// Moves the rail and lets zombies in.
    pub(crate) fn follow_script(&mut self) {
        let data = Arc::clone(&self.data);
        let mut entrances = Vec::new();
        match self.script {
            Script::Scene => {}
            Script::Horde(size) => entrances.extend(
                (self.zombies.len()..size as usize)
                    .map_while(|_| join_horde(size, self.rail.eye, &self.site, &data, &mut self.dice)),
            ),
            Script::Siege => {
                self.director.watch(self.hearts, &data);
                self.let_the_wave_in(&data);
            }
            Script::Story => {
                self.director.watch(self.hearts, &data);
                self.rail.advance(&self.site.ground, &mut self.zombies);
                if !self.rail.is_riding() {
                    self.press_on(&data.levels[self.level].stands[self.rail.stand]);
                }
                entrances.extend(self.break_the_quiet());
                let Self { waves, zombies, director, dice, rail, site, .. } = self;
                entrances.append(&mut waves.waiting);
                // A stand's doors are hidden from it, but the rail may pass any of them.
                let taps = waves
                    .taps
                    .iter_mut()
                    .filter(|tap| !(rail.is_riding() && tap.is_due() && tap.is_watched(rail.eye, &site.ground)));
                entrances.extend(taps.filter_map(|tap| tap.release(zombies, director, &data, dice)));
                waves.taps.retain(|tap| tap.left > 0);
            }
        }
        for entrance in entrances {
            self.let_in(entrance);
        }
    }

    fn let_in(&mut self, entrance: Entrance) -> &mut Zombie {
        if entrance.way != Way::Walk {
            let at = self.site.ground.floors.on(entrance.at);
            self.outcomes.push(Outcome::BrokeIn { at, facing: entrance.facing, way: entrance.way });
        }
        self.spawn(entrance)
    }

    fn let_the_wave_in(&mut self, data: &Data) {
        for index in 0..if self.wear_on() { self.waves.taps.len() } else { 0 } {
            if self.zombies.len() >= data.siegecraft.most_at_once.get().into() {
                break;
            }
            let tap = &mut self.waves.taps[index];
            let Some(mut entrance) = tap.release(&self.zombies, &mut self.director, data, &mut self.dice) else {
                continue;
            };
            let metres = tap.fan_out(entrance.at, self.dice.random(), self.rail.eye.at, &self.site.ground);
            entrance.straight_seconds = tap.straight.unwrap_or(metres / *data.kinds[entrance.kind].speed);
            let mut stakes = self.siege.iter().flat_map(|siege| &siege.stakes);
            let stake = stakes.position(|&stake| Some(stake) == tap.raids.map(Stake::Building));
            self.let_in(entrance).raid(stake);
        }
        self.waves.taps.retain(|tap| tap.left > 0);
    }

    /// Begins the stand's next wave if it is due, or leaves the stand if it is cleared.
    fn press_on(&mut self, stand: &Stand) {
        if let Some(seconds) = &mut self.waves.choosing {
            *seconds -= TICK;
            if *seconds <= 0.0 {
                let turning = self.dice.random_range(0..stand.fork.len() as u32);
                self.take_turning(turning as usize);
            }
            return;
        }
        let (alive, wave) = (self.zombies.len() + self.waves.waiting.len(), stand.waves.get(self.waves.begun));
        if !self.waves.taps.is_empty() || alive > wave.map_or(0, |wave| wave.when_left as usize) {
            return;
        }
        if let Some(wave) = wave {
            self.waves.begun += 1;
            self.outcomes.extend(wave.caption.clone().map(Outcome::Caption));
            self.open_taps(&wave.spawners);
            return self.raise_revenant(stand);
        } else if !self.missiles.is_empty() {
            return;
        }
        self.heal(*stand.heals * *self.pressure().healing);
        self.rescue();
        match self.level().onward(self.rail.stand)[..] {
            [] => self.end(Ending::Won),
            [next] => {
                self.outcomes.push(Outcome::StandCleared);
                self.set_off(next);
            }
            _ => {
                self.outcomes.push(Outcome::Forked);
                self.waves.choosing = Some(FORK_SECONDS);
            }
        }
    }

    pub(crate) fn take_turning(&mut self, turning: usize) {
        if self.waves.choosing.is_some() {
            self.outcomes.push(Outcome::Turned);
            self.set_off(self.level().onward(self.rail.stand)[turning]);
        }
    }

    pub(crate) fn set_off(&mut self, stand: usize) {
        let level = &self.data.levels[self.level];
        self.rail.set_off(level, stand, self.site.eye(&level.stands[stand]));
        self.open_stand(true);
    }

    /// Readies the rail's stand, with or without those who are met on the way to it.
    pub(crate) fn open_stand(&mut self, on_the_way: bool) {
        let data = Arc::clone(&self.data);
        let stand = &data.levels[self.level].stands[self.rail.stand];
        self.audit.reach(self.rail.stand, self.tick, self.score.points);
        self.pass_checkpoint();
        self.waves = Waves::default();
        self.survivors.extend(Survivor::at(self.rail.stand, stand, &self.site.ground, &data));
        if on_the_way {
            self.waves.waiting = standing(&stand.waiting, *stand.at, &data);
            self.open_taps(&stand.on_the_way);
        }
    }

    pub(crate) fn open_taps(&mut self, spawners: &[Spawner]) {
        let (crowd, level) = (self.director.crowd(self.pressure()), self.data.level(self.level, self.setup.mode));
        self.waves.taps.extend(spawners.iter().map(|it| Tap::new(it, level, crowd, &self.data, &mut self.dice)));
    }

    /// It comes with the first wave of the stand at which the last run ended.
    fn raise_revenant(&mut self, stand: &Stand) {
        let here = self.waves.begun == 1 && self.setup.revenant.as_ref() == Some(&stand.name);
        let revenant = self.data.kinds.find(Setup::REVENANT).ok().filter(|_| here);
        let tap = revenant.zip(self.waves.taps.first()).map(|(kind, tap)| tap.and_one(kind));
        self.waves.taps.extend(tap);
    }
}
