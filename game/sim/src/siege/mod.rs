//! A Last Stand's night: preparing, a wave, its reckoning, and so on until dawn and through overtime.

mod barricade;
mod camp;
mod defender;
mod kept;
mod orders;
mod routes;
mod suggestion;

use std::sync::Arc;

pub use barricade::Barricade;
use bevy_math::{Vec3Swizzles, ops};
pub use camp::{Building, Camp};
pub use defender::{Defender, HIGHEST_RANK, Post};
pub use kept::Kept;
pub use orders::{ELBOW_ROOM, Order, Peg, Piece, Refusal, Ware};
use rand::SeedableRng;
pub use routes::Route;

use crate::{Command, Dice, Ending, Mode, Outcome, Sim, TICK, data::Fault, havoc::Placed, site::Site, spawner::Tap};

/// Seconds from a wave's last kill to preparing, in which a tapping thumb comes to rest.
const BREATHER: f32 = 2.5;
/// So many of a wave's last slink off when none has shown for so many seconds, as a crawler behind a barn would not.
const STRAGGLERS: usize = 3;
const GIVEN_UP_AFTER: f32 = 10.0;
/// Orders that can be undone.
const REMEMBERED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// No time passes.
    Preparing,
    Fighting,
    /// Seconds left of the breather.
    Cleared(f32),
}

/// Someone or something beside the player that zombies go for in this wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stake {
    Defender(usize),
    Building(usize),
}

#[derive(Clone)]
pub struct Siege {
    /// The wave that is being prepared for or fought, from 0. One past the last is overtime.
    pub wave: usize,
    /// How many there are until dawn.
    pub waves: usize,
    pub phase: Phase,
    pub overtime_ticks: u32,
    /// How many this wave began with.
    size: u32,
    /// The site with no barricades on it.
    bare: Arc<Site>,
    /// In the order of the site's `stakes`.
    pub(crate) stakes: Vec<Stake>,
    history: Vec<Camp>,
}

impl Siege {
    pub fn is_overtime(&self) -> bool {
        self.wave >= self.waves
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }
}

impl Sim {
    /// Begins at the set-up's wave, with the scrap that the waves before it would have yielded.
    pub(crate) fn lay_siege(&mut self) -> Result<(), Fault> {
        let (level, data) = (self.level(), &*self.data);
        let (Some(holdout), waves) = (&level.holdout, level.stands[0].waves.len()) else { return Ok(()) };
        let wave = self.setup.wave.unwrap_or(1) as usize;
        if !(1..=waves + 1).contains(&wave) {
            return Err(Fault::new("wave", format!("expected 1 to {waves}, or {} for overtime", waves + 1)));
        }
        let mut camp = Camp::new(holdout, &self.setup, data);
        camp.scrap += camp.income(holdout, data) * (wave as u32 - 1);
        let (stakes, history, overtime_ticks, size) = Default::default();
        let (wave, phase, bare) = (wave - 1, Phase::Preparing, self.site.clone());
        (self.camp, self.siege) =
            (camp, Some(Siege { wave, waves, phase, overtime_ticks, size, bare, stakes, history }));
        self.prepare_for(wave);
        Ok(())
    }

    pub fn siege(&self) -> Option<&Siege> {
        self.siege.as_ref()
    }

    pub fn camp(&self) -> &Camp {
        &self.camp
    }

    pub fn is_preparing(&self) -> bool {
        self.ending.is_none() && self.siege.as_ref().is_some_and(|siege| siege.phase == Phase::Preparing)
    }

    pub(crate) fn bare_site(&self) -> &Arc<Site> {
        self.siege.as_ref().map_or(&self.site, |siege| &siege.bare)
    }

    /// How many of this wave are standing or still to come.
    pub fn left_in_wave(&self) -> u32 {
        self.waves.taps.iter().fold(self.zombies.len() as u32, |sum, tap| sum.saturating_add(tap.left))
    }

    /// From 0 at the first wave to 1 at dawn.
    pub fn night_gone(&self) -> f32 {
        self.siege.as_ref().map_or(0.0, |siege| {
            let fought = 1.0 - self.left_in_wave() as f32 / siege.size.max(1) as f32;
            let fought = if siege.phase == Phase::Fighting { fought.max(0.0) } else { 0.0 };
            ((siege.wave as f32 + fought) / siege.waves as f32).min(1.0)
        })
    }

    /// Carries out the orders that are given while no time passes, and gives the commands that follow them.
    pub(crate) fn take_orders<'a>(&mut self, mut commands: &'a [Command]) -> &'a [Command] {
        while (self.is_preparing() || self.ending.is_some())
            && let Some(command) = commands.split_off_first()
        {
            let (&Command::Order(order), Some(siege)) = (command, &self.siege) else { continue };
            match (order, self.ending) {
                (Order::Overtime, Some(Ending::Won)) => {
                    self.ending = None;
                    self.prepare_for(siege.waves);
                }
                (_, Some(_)) => {}
                (Order::Start, None) => self.begin_wave(),
                (order, None) => self.obey(order),
            }
        }
        commands
    }

    fn obey(&mut self, order: Order) {
        let (tried, Some(siege)) = (self.trying(order), &mut self.siege) else { return };
        let camp = if order == Order::Undo { siege.history.pop().ok_or(Refusal::Pointless) } else { tried };
        self.outcomes.push(Outcome::Ordered(order, camp.as_ref().err().copied()));
        if let Ok(camp) = camp {
            let before = std::mem::replace(&mut self.camp, camp);
            siege.history.extend((order != Order::Undo).then_some(before));
            siege.history.drain(..siege.history.len().saturating_sub(REMEMBERED));
        }
    }

    /// Clears the yard, and settles who will come by which door, so that the player can be shown.
    fn prepare_for(&mut self, wave: usize) {
        let data = Arc::clone(&self.data);
        let level = data.level(self.level, self.setup.mode);
        let (Some(siege), Some(holdout)) = (&mut self.siege, &level.holdout) else { return };
        (siege.wave, siege.phase, self.site) = (wave, Phase::Preparing, siege.bare.clone());
        self.camp.barricades.retain(Barricade::stands);
        self.camp.barricades.iter_mut().for_each(|it| it.burning = 0.0);
        for defender in &mut self.camp.defenders {
            // One who is worn out hands the gun back, and the rest face front.
            let (weary, price) = (defender.is_weary(&data), data.roles[defender.role].price);
            self.camp.scrap += defender.post.take_if(|_| weary).map_or(0, |_| u32::from(price));
            defender.post = defender.post.map(|post| Post::new(post.feet, self.rail.eye.facing));
        }
        (siege.stakes, self.fires, self.bottles, self.survivors, self.weakened) = Default::default();
        self.things = Placed::all(level, &self.site.ground, &data);
        self.audit.reach(wave, self.tick, self.score.points);
        self.waves.begun = wave;
        match level.stands[0].waves.get(wave) {
            Some(listed) if self.setup.mode == Mode::Daily && data.siegecraft.fixed_daily => {
                // Each wave has dice of its own, which nothing in the fight draws on.
                let mut dice = Dice::seed_from_u64(self.setup.seed ^ (wave as u64 + 1) << 32);
                let crowd = *self.pressure().crowd;
                self.waves.taps =
                    listed.spawners.iter().map(|it| Tap::new(it, level, crowd, &data, &mut dice)).collect();
            }
            Some(listed) => self.open_taps(&listed.spawners),
            None => self.waves.taps = Tap::endless(&holdout.overtime, &level.map, &data),
        }
    }

    fn begin_wave(&mut self) {
        self.pass_checkpoint();
        let (size, camp) = (self.left_in_wave(), &mut self.camp);
        let Some(siege) = &mut self.siege else { return };
        camp.defenders.iter_mut().for_each(|defender| defender.served = defender.post.is_some());
        let posts = camp
            .defenders
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((Stake::Defender(index), it.post?.feet.xz())));
        let is_raided = |index: usize| self.waves.taps.iter().any(|tap| tap.raids == Some(index));
        let raided = camp.buildings.iter().enumerate().filter(|&(index, it)| it.is_held() && is_raided(index));
        let (stakes, spots): (Vec<_>, Vec<_>) =
            posts.chain(raided.map(|(index, it)| (Stake::Building(index), it.door))).unzip();

        let mut ground = siege.bare.ground.clone();
        ground.fortify(&camp.barricades, &self.data);
        self.site = Arc::new(Site::besieged(ground, self.rail.eye.at, &spots));
        (siege.phase, siege.size, siege.stakes, siege.history) = (Phase::Fighting, size, stakes, Vec::new());
        let wave = siege.wave;
        self.waves.begun = wave + 1;
        self.outcomes.push(Outcome::WaveBegan);
        self.outcomes.extend(self.stand().waves.get(wave).and_then(|it| it.caption.clone()).map(Outcome::Caption));
    }

    /// One tick of the night's own course. Says whether more may come in.
    pub(crate) fn wear_on(&mut self) -> bool {
        if self.waves.taps.is_empty() && self.zombies.len() <= STRAGGLERS && self.audit.lull_seconds() > GIVEN_UP_AFTER
        {
            self.zombies.clear();
        }
        let (left, rules) = (self.left_in_wave() as usize + self.missiles.len(), &self.data.siegecraft);
        let Some(siege) = &mut self.siege else { return false };
        match siege.phase {
            Phase::Fighting if siege.is_overtime() => {
                siege.overtime_ticks = siege.overtime_ticks.saturating_add(1);
                let haste = ops::exp2((siege.overtime_ticks as f32 * TICK / *rules.overtime_doubles).min(10.0));
                self.waves.taps.iter_mut().for_each(|tap| tap.haste = haste);
                return true;
            }
            Phase::Fighting if left > 0 => return true,
            Phase::Fighting => self.reckon(),
            Phase::Cleared(..=0.0) => {
                let wave = siege.wave;
                self.prepare_for(wave);
            }
            Phase::Cleared(seconds) => siege.phase = Phase::Cleared(seconds - TICK),
            Phase::Preparing => {}
        }
        false
    }

    /// Pays for the wave that has just been cleared, and takes its toll.
    fn reckon(&mut self) {
        let data = Arc::clone(&self.data);
        let (rules, holdout) = (&data.siegecraft, &data.level(self.level, self.setup.mode).holdout);
        let (Some(siege), Some(holdout)) = (&mut self.siege, holdout) else { return };
        (siege.wave, siege.phase) = (siege.wave + 1, Phase::Cleared(BREATHER));
        let (wave, is_dawn, scrap) = (siege.wave as u32, siege.is_overtime(), self.camp.income(holdout, &data));
        self.camp.scrap = self.camp.scrap.saturating_add(scrap);
        self.score.award(rules.wave_points.saturating_mul(wave));
        for building in self.camp.buildings.iter_mut().filter(|it| it.is_held()) {
            building.blows = rules.building_blows.get();
            self.score.award(rules.building_points);
        }
        for defender in &mut self.camp.defenders {
            let change = if defender.served { -*rules.morale.wave } else { *rules.morale.rest };
            defender.morale = (defender.morale + change).clamp(0.0, 1.0);
        }
        self.heal(*rules.heals * *self.pressure().healing);
        self.arsenal.loot(*rules.loads, &data, &mut self.outcomes);
        self.outcomes.push(Outcome::WaveCleared { scrap });
        if is_dawn {
            self.end(Ending::Won);
        }
    }

    /// A blow on whatever has this place among the stakes.
    pub(crate) fn strike_stake(&mut self, stake: Stake) {
        match stake {
            Stake::Defender(index) => self.hurt_defender(index),
            Stake::Building(index) => {
                let building = &mut self.camp.buildings[index];
                if let Some(blows) = building.blows.checked_sub(1) {
                    building.blows = blows;
                    self.outcomes.push(Outcome::Raided { building: index, taken: blows == 0 });
                }
            }
        }
    }
}
