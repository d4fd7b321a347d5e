//! The whole state of a run, how one begins, and what may be read of it.

use std::sync::Arc;

use bevy_math::Vec2;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::{
    Checkpoint, Dice, Mode, Outcome, Setup, TICK,
    body::{Body, Clip, Motion},
    data::{Data, Fault, Id, Level, Pressure, Stand, Way, Weapon},
    director::Director,
    eye::Eye,
    ground::Ground,
    gun::{Arsenal, Range},
    havoc::{Bottle, Fire, Placed},
    missile::Missile,
    rail::Rail,
    report::Audit,
    score::Score,
    script::{Script, Waves},
    siege::{Camp, Siege},
    site::Site,
    spawner::standing,
    survivor::{Plight, Survivor},
    zombie::{Duel, Entrance, Zombie, crowd::Crowd},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Won,
    Lost,
}

#[derive(Clone)]
pub struct Sim {
    pub(crate) data: Arc<Data>,
    pub(crate) site: Arc<Site>,
    pub(crate) setup: Setup,
    pub(crate) level: Id<Level>,
    pub(crate) script: Script,
    pub(crate) waves: Waves,
    pub(crate) director: Director,
    pub(crate) siege: Option<Siege>,
    pub(crate) camp: Camp,
    /// The barricades whose damage the routes have yet to hear of.
    pub(crate) weakened: Vec<u16>,
    pub(crate) tick: u32,
    pub(crate) dice: Dice,
    pub(crate) rail: Rail,
    /// In the order of their ids.
    pub(crate) zombies: Vec<Zombie>,
    pub(crate) spawned: u32,
    pub(crate) crowd: Crowd,
    pub(crate) duel: Option<Duel>,
    pub(crate) survivors: Vec<Survivor>,
    pub(crate) things: Vec<Placed>,
    pub(crate) missiles: Vec<Missile>,
    pub(crate) thrown: u32,
    pub(crate) bottles: Vec<Bottle>,
    pub(crate) fires: Vec<Fire>,
    /// The tick of the last shove.
    pub(crate) shoved: Option<u32>,
    pub(crate) arsenal: Arsenal,
    pub(crate) score: Score,
    pub(crate) hearts: f32,
    /// Seconds for which no attack may begin.
    pub(crate) mercy: f32,
    pub(crate) ending: Option<Ending>,
    pub(crate) audit: Audit,
    /// What the stand or the wave began with.
    pub(crate) began_with: Option<Arc<Checkpoint>>,
    pub(crate) outcomes: Vec<Outcome>,
}

impl Sim {
    /// Begins a run. A fault's place is the field of the set-up that is wrong.
    pub fn new(data: Arc<Data>, setup: Setup) -> Result<Self, Fault> {
        let setup = setup.settled(&data);
        let level = data.level(data.levels.find(&setup.level).map_err(|cause| Fault::new("level", cause))?, setup.mode);
        match (setup.mode, &level.holdout) {
            (Mode::Story, _) if setup.wave.is_some() => return Err(Fault::new("wave", "only a Last Stand has one")),
            (Mode::LastStand | Mode::Daily, None) => {
                let why = data.misfits.get(&setup.level).map(|fault| format!(" under this mod: {fault}"));
                return Err(Fault::new(
                    "mode",
                    format!("`{}` has no Last Stand{}", setup.level, why.unwrap_or_default()),
                ));
            }
            _ => {}
        }
        let first = setup.stand.as_ref().map_or(Ok(0), |name| level.stand_named(name));
        let first = first.map_err(|cause| Fault::new("stand", cause))?;
        let site = Site::of(level, &data).clone();
        let script = match setup.horde {
            Some(size) if size > Setup::LARGEST_HORDE => {
                return Err(Fault::new("horde", format!("{size} is more than {}", Setup::LARGEST_HORDE)));
            }
            Some(size) => Script::Horde(size),
            None if level.holdout.is_some() => Script::Siege,
            None => Script::Story,
        };
        let mut sim = Self::at(data.clone(), setup, site.clone(), site.eye(&level.stands[0]), script)?;
        if script == Script::Story {
            sim.things = Placed::all(level, &site.ground, &data);
            // A retreat is its stand's fight, so it is never skipped.
            let before = level.leading_to(first).next().filter(|_| level.stands[first].ride.backwards);
            sim.rail = Rail::parked(site.eye(&level.stands[before.unwrap_or(first)]), first);
            if before.is_some() { sim.set_off(first) } else { sim.open_stand(first == 0) }
        } else if script == Script::Siege {
            sim.lay_siege()?;
        }
        Ok(sim)
    }

    /// The first stand with its loiterers, to stand behind the menus.
    pub fn backdrop(&self) -> Self {
        let eye = self.site.eye(&self.level().stands[0]);
        let mut sim = Self { rail: Rail::parked(eye, 0), ending: None, ..self.emptied() };
        for entrance in standing(&self.level().loiterers, eye.at, &self.data) {
            sim.spawn(entrance).still = true;
        }
        sim
    }

    fn emptied(&self) -> Self {
        let (zombies, survivors, things, missiles, bottles, fires, waves, duel, siege, camp, weakened) =
            Default::default();
        let (script, site) = (Script::Scene, self.bare_site().clone());
        Self {
            script,
            site,
            waves,
            duel,
            siege,
            camp,
            weakened,
            zombies,
            survivors,
            things,
            missiles,
            bottles,
            fires,
            began_with: None,
            ..self.clone()
        }
    }

    /// The same stand with no one at it but figures that are posed by hand. It is for pictures, and not to be stepped.
    pub fn posing(&self, models: &[(Id<Body>, Vec2, Vec2, Motion)]) -> Self {
        let (data, kinds) = (&self.data, &self.data.kinds);
        let zombies = (0..).zip(models).filter_map(|(id, &(body, at, facing, motion))| {
            let wearer = kinds.ids().find(|&kind| kinds[kind].bodies.iter().any(|name| name == data.bodies.name(body)));
            let kind = wearer.or(data.common_kind())?;
            let mut zombie =
                Zombie::standard(id, Entrance { kind, at, facing, straight_seconds: 0.0, way: Way::Walk }, data);
            (zombie.body, zombie.motion, zombie.floor) = (body, motion, self.ground().floors.height(at));
            Some(zombie)
        });
        Self { zombies: zombies.collect(), ..self.emptied() }
    }

    /// This moment posed for a picture: with only some of its zombies, without the pickups, which never hold still,
    /// and with whoever is rescued on their feet.
    pub fn still(&self, keep: impl FnMut(&Zombie) -> bool) -> Self {
        let mut still = self.clone();
        still.zombies.retain(keep);
        still.things.retain(|thing| !self.data.things[thing.is].does.is_pickup());
        for rescued in still.survivors.iter_mut().filter(|it| it.plight == Plight::Fleeing) {
            rescued.motion = Motion::new(Clip::Idle, 0.0);
        }
        still
    }

    pub(crate) fn at(data: Arc<Data>, setup: Setup, site: Arc<Site>, eye: Eye, script: Script) -> Result<Self, Fault> {
        Ok(Self {
            arsenal: Arsenal::new(&carried(&data, &setup).map_err(|cause| Fault::new("loadout", cause))?, &data),
            hearts: *data.tuning.hearts,
            dice: Dice::seed_from_u64(setup.seed),
            level: data.levels.find(&setup.level).map_err(|cause| Fault::new("level", cause))?,
            site,
            waves: Waves::default(),
            director: Director::default(),
            siege: None,
            camp: Camp::default(),
            weakened: Vec::new(),
            rail: Rail::parked(eye, 0),
            tick: 0,
            zombies: Vec::new(),
            spawned: 0,
            crowd: Crowd::default(),
            duel: None,
            survivors: Vec::new(),
            things: Vec::new(),
            missiles: Vec::new(),
            thrown: 0,
            bottles: Vec::new(),
            fires: Vec::new(),
            shoved: None,
            score: Score::default(),
            mercy: 0.0,
            ending: None,
            audit: Audit::default(),
            began_with: None,
            outcomes: Vec::new(),
            data,
            setup,
            script,
        })
    }

    pub(crate) fn spawn(&mut self, entrance: Entrance) -> &mut Zombie {
        let mut zombie =
            Zombie::standard(self.spawned, entrance, &self.data).varied(&self.zombies, &self.data, &mut self.dice);
        zombie.floor = self.site.ground.floors.height(zombie.at);
        self.duel = self.duel.or(zombie.is_boss.then(|| Duel::new(zombie.id)));
        self.spawned += 1;
        self.zombies.push_mut(zombie)
    }

    pub(crate) fn range(&self) -> Range<'_> {
        Range(self)
    }

    pub(crate) fn pressure(&self) -> &Pressure {
        self.data.tuning.pressure(self.setup.difficulty)
    }

    pub fn data(&self) -> &Arc<Data> {
        &self.data
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn level(&self) -> &Level {
        self.data.level(self.level, self.setup.mode)
    }

    /// The stand that the rail is at, or is going to.
    pub fn stand(&self) -> &Stand {
        &self.level().stands[self.rail.stand]
    }

    /// How many of the stand's waves have begun.
    pub fn wave(&self) -> usize {
        self.waves.begun
    }

    /// Seconds left in which to choose a way at a fork.
    pub fn choosing(&self) -> Option<f32> {
        self.waves.choosing
    }

    /// The boss, with how its fight stands.
    pub fn boss(&self) -> Option<(&Zombie, &Duel)> {
        self.duel.as_ref().and_then(|duel| Some((self.zombie(duel.zombie)?, duel)))
    }

    pub fn is_revenant(&self, zombie: &Zombie) -> bool {
        self.data.kinds.name(zombie.kind) == Setup::REVENANT
    }

    pub fn survivors(&self) -> &[Survivor] {
        &self.survivors
    }

    pub fn things(&self) -> &[Placed] {
        &self.things
    }

    pub fn missiles(&self) -> &[Missile] {
        &self.missiles
    }

    pub fn bottles(&self) -> &[Bottle] {
        &self.bottles
    }

    pub fn fires(&self) -> &[Fire] {
        &self.fires
    }

    pub fn ground(&self) -> &Ground {
        &self.site.ground
    }

    pub fn ticks(&self) -> u32 {
        self.tick
    }

    pub fn seconds(&self) -> f32 {
        self.tick as f32 * TICK
    }

    pub fn rail(&self) -> &Rail {
        &self.rail
    }

    pub fn eye(&self) -> Eye {
        self.rail.eye
    }

    pub fn zombies(&self) -> &[Zombie] {
        &self.zombies
    }

    pub fn zombie(&self, id: u32) -> Option<&Zombie> {
        self.zombies.binary_search_by_key(&id, |zombie| zombie.id).ok().map(|index| &self.zombies[index])
    }

    pub fn arsenal(&self) -> &Arsenal {
        &self.arsenal
    }

    /// Those of the last step.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    pub fn score(&self) -> &Score {
        &self.score
    }

    pub fn hearts(&self) -> f32 {
        self.hearts
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }
}

fn carried(data: &Data, setup: &Setup) -> Result<Vec<Id<Weapon>>, String> {
    let mut weapons = vec![data.weapons.find(Setup::SIDEARM)?];
    for name in &setup.loadout {
        let weapon = data.weapons.find(name)?;
        if weapons.contains(&weapon) {
            return Err(format!("`{name}` is carried already"));
        }
        weapons.push(weapon);
    }
    if setup.loadout.len() > Setup::PICKS {
        return Err(format!("no more than {} weapons are carried beside the {}", Setup::PICKS, Setup::SIDEARM));
    }
    Ok(weapons)
}
