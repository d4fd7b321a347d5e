//! A Last Stand's night: preparing, a wave, its reckoning, and so on until dawn and through overtime.

mod barricade;
mod camp;
mod checkpoint;
mod defender;
mod lookout;
mod orders;
mod placing;
mod routes;
mod suggestion;

use std::sync::Arc;

pub use barricade::Barricade;
use bevy_math::{Vec2, Vec3Swizzles, ops};
pub use camp::{Building, Camp};
pub use checkpoint::SiegeCheckpoint;
pub use defender::{Defender, HIGHEST_RANK, Post};
pub use orders::{Order, Peg, Piece, Refusal, Ware};
pub use placing::ELBOW_ROOM;
use rand::{Rng, SeedableRng};
pub use routes::Route;

use super::{ModeState, Rules};
use crate::{
    Command, Ending, Mode, Outcome, PlayerCommand, Sim, SimRng, TICK,
    data::{Data, Fault},
    hazards::Placed,
    modes::spawner::ActiveSpawner,
    nav::Navigation,
    zombie::{Entrance, Target},
};

/// Seconds from a wave's last kill to preparing, in which a tapping thumb comes to rest.
const BREATHER: f32 = 2.5;
/// Where the lookout turns it is shorter, and while fewer than so many stand, or none shows, the rest come so many times sooner.
const SHORT_BREATHER: f32 = 1.5;
const HURRY: (f32, f32) = (3.0, 4.0);
/// So many of a wave's last slink off when none has shown for so many seconds, as a crawler behind a barn would not.
const STRAGGLERS: usize = 3;
const GIVEN_UP_AFTER: f32 = 10.0;
/// Orders that can be undone.
const REMEMBERED: usize = 200;

pub(super) const RULES: Rules = Rules {
    take_orders: Sim::take_orders,
    advance: Sim::tick_siege,
    tick_allies: Sim::tick_defenders,
    targets: Sim::offer_the_stakes,
    strike: Sim::strike_stake,
    leg_name: |sim, wave| if wave < sim.stand().waves.len() { format!("wave-{}", wave + 1) } else { "overtime".into() },
    ..Rules::PLAIN
};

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
enum Stake {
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
    /// The navigation with no barricades on it.
    bare: Arc<Navigation>,
    /// In the order of the navigation's `stakes`.
    stakes: Vec<Stake>,
    camp: Camp,
    /// What the camp was before each order that can be undone.
    history: Vec<Camp>,
    /// Where a barricade has just fallen.
    breach: Option<Vec2>,
}

impl Siege {
    pub fn is_overtime(&self) -> bool {
        self.wave >= self.waves
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }
}

impl ModeState {
    fn siege(&mut self) -> Option<&mut Siege> {
        if let Self::Siege(siege) = self { Some(siege) } else { None }
    }

    /// For changing a piece, which only a mode with a camp can have.
    fn camp(&mut self) -> &mut Camp {
        match self {
            Self::Siege(siege) => &mut siege.camp,
            Self::Scene(camp) => camp,
            _ => unreachable!("a mode with no camp has no pieces"),
        }
    }
}

impl Sim {
    /// Begins at the set-up's wave, with the scrap that the waves before it would have yielded.
    pub(super) fn begin_siege(&mut self) -> Result<(), Fault> {
        let (level, data) = (self.level(), &*self.data);
        let (Some(holdout), waves) = (&level.holdout, level.stands[0].waves.len()) else { return Ok(()) };
        let wave = self.setup.wave.unwrap_or(1) as usize;
        if !(1..=waves + 1).contains(&wave) {
            return Err(Fault::new("wave", format!("expected 1 to {waves}, or {} for overtime", waves + 1)));
        }
        let mut camp = Camp::new(holdout, &self.setup, data);
        camp.scrap += camp.income(holdout, data) * (wave as u32 - 1);
        let (stakes, history, overtime_ticks, size, breach) = Default::default();
        let (wave, phase, bare) = (wave - 1, Phase::Preparing, self.navigation.clone());
        let siege = Siege { wave, waves, phase, overtime_ticks, size, bare, stakes, camp, history, breach };
        self.mode = ModeState::Siege(siege.into());
        self.prepare_for(wave);
        Ok(())
    }

    pub fn siege(&self) -> Option<&Siege> {
        if let ModeState::Siege(siege) = &self.mode { Some(siege) } else { None }
    }

    /// It is empty in a mode that has none.
    pub fn camp(&self) -> &Camp {
        static NONE: Camp = Camp::EMPTY;
        match &self.mode {
            ModeState::Siege(siege) => &siege.camp,
            ModeState::Scene(camp) => camp,
            _ => &NONE,
        }
    }

    pub fn is_preparing(&self) -> bool {
        self.ending.is_none() && self.siege().is_some_and(|siege| siege.phase == Phase::Preparing)
    }

    pub(crate) fn bare_navigation(&self) -> &Arc<Navigation> {
        self.siege().map_or(&self.navigation, |siege| &siege.bare)
    }

    /// How many of this wave are standing or still to come.
    pub fn left_in_wave(&self) -> u32 {
        self.waves.active.iter().fold(self.zombies.len() as u32, |sum, spawner| sum.saturating_add(spawner.left))
    }

    /// From 0 at the first wave to 1 at dawn.
    pub fn night_gone(&self) -> f32 {
        self.siege().map_or(0.0, |siege| {
            let fought = 1.0 - self.left_in_wave() as f32 / siege.size.max(1) as f32;
            let fought = if siege.phase == Phase::Fighting { fought.max(0.0) } else { 0.0 };
            ((siege.wave as f32 + fought) / siege.waves as f32).min(1.0)
        })
    }

    fn take_orders<'a>(&mut self, mut commands: &'a [PlayerCommand]) -> &'a [PlayerCommand] {
        while (self.is_preparing() || self.ending.is_some())
            && let Some(&PlayerCommand { player, command }) = commands.split_off_first()
        {
            let Command::Order(order) = command else { continue };
            match (order, self.ending) {
                (Order::Overtime, Some(Ending::Won)) => {
                    self.ending = None;
                    self.prepare_for(self.stand().waves.len());
                }
                (_, Some(_)) => {}
                (Order::Start, None) => self.begin_wave(),
                (order, None) => self.as_player(player, |sim| sim.obey(order)),
            }
        }
        commands
    }

    fn obey(&mut self, order: Order) {
        let (tried, Some(siege)) = (self.trying(order), self.mode.siege()) else { return };
        let camp = if order == Order::Undo { siege.history.pop().ok_or(Refusal::Pointless) } else { tried };
        self.outcomes.push(Outcome::Ordered(order, camp.as_ref().err().copied()));
        if let Ok(camp) = camp {
            let before = std::mem::replace(&mut siege.camp, camp);
            siege.history.extend((order != Order::Undo).then_some(before));
            siege.history.drain(..siege.history.len().saturating_sub(REMEMBERED));
        }
    }

    /// Clears the yard, and settles who will come by which door, so that the player can be shown.
    fn prepare_for(&mut self, wave: usize) {
        let data = Arc::clone(&self.data);
        let level = data.level(self.level, self.setup.mode);
        let (Some(siege), Some(holdout)) = (self.mode.siege(), &level.holdout) else { return };
        (siege.wave, siege.phase, self.navigation) = (wave, Phase::Preparing, siege.bare.clone());
        self.rail.park(self.navigation.eye(&level.stands[0]));
        siege.camp.barricades.retain(Barricade::stands);
        siege.camp.barricades.iter_mut().for_each(|it| it.burning = 0.0);
        for defender in &mut siege.camp.defenders {
            // One who is worn out hands the gun back, and the rest face front.
            let (weary, price) = (defender.is_weary(&data), data.roles[defender.role].price);
            siege.camp.scrap += defender.post.take_if(|_| weary).map_or(0, |_| u32::from(price));
            defender.post = defender.post.map(|post| Post::new(post.feet, self.rail.eye.facing));
        }
        (siege.stakes, siege.camp.weakened, self.hazards.fires, self.hazards.bottles, self.survivors) =
            Default::default();
        self.hazards.things = Placed::all(level, &self.navigation.ground, &data);
        self.audit.reach(wave, self.tick, self.score().points);
        self.waves.begun = wave;
        match level.stands[0].waves.get(wave) {
            Some(listed) if self.setup.mode == Mode::Daily && data.siegecraft.fixed_daily => {
                // Each wave has a generator of its own, which nothing in the fight draws on.
                let mut rng = SimRng::seed_from_u64(self.setup.seed ^ (wave as u64 + 1) << 32);
                let crowd = *self.pressure().crowd;
                self.waves.active =
                    listed.spawners.iter().map(|it| ActiveSpawner::new(it, level, crowd, &data, &mut rng)).collect();
            }
            Some(listed) => self.start_spawners(&listed.spawners),
            None => self.waves.active = ActiveSpawner::endless(&holdout.overtime, &level.map, &data),
        }
    }

    fn begin_wave(&mut self) {
        self.pass_checkpoint();
        let (size, health_a_metre) = (self.left_in_wave(), self.health_a_metre());
        let Some(siege) = self.mode.siege() else { return };
        let camp = &mut siege.camp;
        camp.defenders.iter_mut().for_each(|defender| defender.served = defender.post.is_some());
        let posts = camp
            .defenders
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((Stake::Defender(index), it.post?.feet.xz())));
        let is_raided = |index: usize| self.waves.active.iter().any(|spawner| spawner.raids == Some(index));
        let raided = camp.buildings.iter().enumerate().filter(|&(index, it)| it.is_held() && is_raided(index));
        let (stakes, spots): (Vec<_>, Vec<_>) =
            posts.chain(raided.map(|(index, it)| (Stake::Building(index), it.door))).unzip();

        let mut ground = siege.bare.ground.clone();
        ground.fortify(&camp.barricades, health_a_metre);
        self.navigation = Arc::new(Navigation::besieged(ground, self.rail.eye.at, &spots));
        (siege.phase, siege.size, siege.stakes, siege.history) = (Phase::Fighting, size, stakes, Vec::new());
        let wave = siege.wave;
        self.waves.begun = wave + 1;
        self.outcomes.push(Outcome::WaveBegan);
        self.outcomes.extend(self.stand().waves.get(wave).and_then(|it| it.caption.clone()).map(Outcome::Caption));
    }

    fn tick_siege(&mut self) {
        let data = Arc::clone(&self.data);
        self.waves.director.watch(self.players.fewest_hearts(), &data);
        if self.level().is_directed() {
            self.keep_a_lookout();
        }
        if self.advance_phase() {
            self.let_the_wave_in(&data);
        }
    }

    fn let_the_wave_in(&mut self, data: &Data) {
        for index in 0..self.waves.active.len() {
            if self.zombies.len() >= data.siegecraft.most_at_once.get().into() {
                break;
            }
            let spawner = &mut self.waves.active[index];
            let Some(mut entrance) = spawner.release(&self.zombies, &mut self.waves.director, data, &mut self.rng)
            else {
                continue;
            };
            let (share, player, ground) = (self.rng.random(), self.rail.eye.at, &self.navigation.ground);
            let metres = spawner.door().map_or(0.0, |door| door.fan_out(entrance.at, share, player, ground));
            let speed = *data.kinds[entrance.kind].speed;
            entrance.straight_seconds =
                spawner.straight.unwrap_or(metres / (speed * Entrance::haste(entrance.way, speed)));
            let raided = spawner.raids.map(Stake::Building);
            let stake = self.siege().and_then(|siege| siege.stakes.iter().position(|&stake| Some(stake) == raided));
            self.let_in(entrance).raid(stake);
        }
        self.waves.active.retain(|spawner| spawner.left > 0);
    }

    /// Says whether more may come in.
    fn advance_phase(&mut self) -> bool {
        if self.waves.active.is_empty()
            && self.zombies.len() <= STRAGGLERS
            && self.audit.lull_seconds() > GIVEN_UP_AFTER
        {
            self.zombies.clear();
        }
        let fewest = HURRY.0 * self.grown(|it| it.near) / self.pressure().crowd.min(1.0).sqrt();
        let hurries =
            self.level().is_directed() && ((self.zombies.len() as f32) < fewest || self.audit.lull_seconds() > 0.0);
        let (left, rules) = (self.left_in_wave() as usize + self.hazards.missiles.len(), &self.data.siegecraft);
        let Some(siege) = self.mode.siege() else { return false };
        match siege.phase {
            Phase::Fighting if siege.is_overtime() => {
                siege.overtime_ticks = siege.overtime_ticks.saturating_add(1);
                let haste = ops::exp2((siege.overtime_ticks as f32 * TICK / *rules.overtime_doubles).min(10.0));
                self.waves.active.iter_mut().for_each(|spawner| spawner.haste = haste);
                return true;
            }
            Phase::Fighting if left > 0 => {
                let haste = if hurries { HURRY.1 } else { 1.0 };
                self.waves.active.iter_mut().for_each(|spawner| spawner.haste = haste);
                return true;
            }
            Phase::Fighting => self.reckon(),
            Phase::Cleared(..=0.0) if self.offer.is_none() => {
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
        let (Some(siege), Some(holdout)) = (self.mode.siege(), holdout) else { return };
        (siege.wave, siege.phase) =
            (siege.wave + 1, Phase::Cleared(if holdout.turns { SHORT_BREATHER } else { BREATHER }));
        let (wave, is_dawn, scrap) = (siege.wave as u32, siege.is_overtime(), siege.camp.income(holdout, &data));
        siege.camp.scrap = siege.camp.scrap.saturating_add(scrap);
        self.players.award(rules.wave_points.saturating_mul(wave));
        for building in siege.camp.buildings.iter_mut().filter(|it| it.is_held()) {
            building.blows = rules.building_blows.get();
            self.players.award(rules.building_points);
        }
        for defender in &mut siege.camp.defenders {
            let change = if defender.served { -*rules.morale.wave } else { *rules.morale.rest };
            defender.morale = (defender.morale + change).clamp(0.0, 1.0);
        }
        self.players.heal(*rules.heals * *self.pressure().healing, &data);
        self.players.loot(*rules.loads, &mut self.outcomes);
        self.outcomes.push(Outcome::WaveCleared { scrap });
        if is_dawn {
            self.end(Ending::Won);
        } else {
            self.make_an_offer();
        }
    }

    fn offer_the_stakes<'a>(&self, navigation: &'a Navigation, targets: &mut [Option<Target<'a>>]) {
        let Some(Siege { stakes, camp, .. }) = self.siege() else { return };
        for (target, (&stake, flow)) in targets.iter_mut().zip(stakes.iter().zip(&navigation.stakes)) {
            *target = match stake {
                Stake::Defender(index) => camp.defenders[index].post.map(|post| Target::standing(post.feet, flow)),
                Stake::Building(index) => Some(camp.buildings[index])
                    .filter(|building| building.is_held())
                    .map(|it| Target { lives: false, ..Target::standing(navigation.ground.floors.on(it.door), flow) }),
            };
        }
    }

    fn strike_stake(&mut self, place: usize) {
        let Some(siege) = self.mode.siege() else { return };
        match siege.stakes[place] {
            Stake::Defender(index) => self.hurt_defender(index),
            Stake::Building(index) => {
                let building = &mut siege.camp.buildings[index];
                if let Some(blows) = building.blows.checked_sub(1) {
                    building.blows = blows;
                    self.outcomes.push(Outcome::Raided { building: index, taken: blows == 0 });
                }
            }
        }
    }
}
