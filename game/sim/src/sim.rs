//! The whole state of a run, how one begins, and what may be read of it.

use std::sync::Arc;

use bevy_math::Vec2;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::{
    Dice, Outcome, Setup, TICK,
    body::{Body, Motion},
    data::{Data, Fault, Id, Level, Pressure, Way, Weapon},
    eye::Eye,
    ground::{Flow, Ground},
    gun::{Arsenal, Range},
    rail::Rail,
    report::Audit,
    score::Score,
    script::Script,
    spawner::{Waves, standing},
    zombie::{Entrance, Zombie, crowd::Crowd},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Won,
    Lost,
}

/// The ground, with the flow field to each stand. It never changes, so copies of a run share it.
pub(crate) struct Site {
    pub ground: Ground,
    pub flows: Vec<Flow>,
}

#[derive(Clone)]
pub struct Sim {
    pub(crate) data: Arc<Data>,
    pub(crate) site: Arc<Site>,
    pub(crate) setup: Setup,
    pub(crate) script: Script,
    pub(crate) tick: u32,
    pub(crate) dice: Dice,
    pub(crate) rail: Rail,
    /// In the order of their ids.
    pub(crate) zombies: Vec<Zombie>,
    pub(crate) spawned: u32,
    pub(crate) crowd: Crowd,
    pub(crate) arsenal: Arsenal,
    pub(crate) score: Score,
    pub(crate) hearts: f32,
    /// Seconds for which no attack may begin.
    pub(crate) mercy: f32,
    pub(crate) ending: Option<Ending>,
    pub(crate) audit: Audit,
    pub(crate) outcomes: Vec<Outcome>,
}

impl Sim {
    /// Begins a run. A fault's place is the field of the set-up that is wrong.
    pub fn new(data: Arc<Data>, setup: Setup) -> Result<Self, Fault> {
        let id = data.levels.find(&setup.level).map_err(|cause| Fault::new("level", cause))?;
        let Level { map, stands, .. } = &data.levels[id];
        let spots = stands.iter().map(|stand| *stand.at).chain(map.doors.values().map(|door| *door.at));
        let ground = Ground::new(&map.walls, &map.props, spots);
        let flows = stands.iter().map(|stand| Flow::new(&ground.grid, *stand.at)).collect();
        let eye = Eye::from(&stands[0]);
        let crowd = *data.tuning.pressure(setup.difficulty).crowd;
        let script = match setup.horde {
            Some(size) if size > Setup::LARGEST_HORDE => {
                return Err(Fault::new("horde", format!("{size} is more than {}", Setup::LARGEST_HORDE)));
            }
            Some(size) => Script::Horde(size),
            None => {
                Script::Story { level: id, waves: Waves::on_the_way_to(&stands[0], &data.levels[id], crowd, &data) }
            }
        };
        Self::at(data, setup, Site { ground, flows }, eye, script)
    }

    /// The first stand with its loiterers, to stand behind the menus.
    pub fn backdrop(&self) -> Self {
        let (data, level) = (&self.data, self.level());
        let eye = Eye::from(&level.stands[0]);
        let mut sim =
            Self { script: Script::Scene, rail: Rail::parked(eye), zombies: Vec::new(), ending: None, ..self.clone() };
        for entrance in standing(&level.loiterers, eye.at, data) {
            sim.spawn(entrance).still = true;
        }
        sim
    }

    /// The same stand with no one at it but figures that are posed by hand. It is for pictures, and not to be stepped.
    pub fn posing(&self, models: &[(Id<Body>, Vec2, Vec2, Motion)]) -> Self {
        let (data, kinds) = (&self.data, &self.data.kinds);
        let zombies = (0..).zip(models).filter_map(|(id, &(body, at, facing, motion))| {
            let kind =
                kinds.ids().find(|&kind| kinds[kind].bodies.iter().any(|name| name == data.bodies.name(body)))?;
            let mut zombie =
                Zombie::standard(id, Entrance { kind, at, facing, straight_seconds: 0.0, way: Way::Walk }, data);
            (zombie.body, zombie.motion) = (body, motion);
            Some(zombie)
        });
        Self { script: Script::Scene, zombies: zombies.collect(), ..self.clone() }
    }

    pub(crate) fn at(data: Arc<Data>, setup: Setup, site: Site, eye: Eye, script: Script) -> Result<Self, Fault> {
        Ok(Self {
            arsenal: Arsenal::new(&carried(&data, &setup).map_err(|cause| Fault::new("loadout", cause))?, &data),
            hearts: *data.tuning.hearts,
            dice: Dice::seed_from_u64(setup.seed),
            site: Arc::new(site),
            rail: Rail::parked(eye),
            tick: 0,
            zombies: Vec::new(),
            spawned: 0,
            crowd: Crowd::default(),
            score: Score::default(),
            mercy: 0.0,
            ending: None,
            audit: Audit::default(),
            outcomes: Vec::new(),
            data,
            setup,
            script,
        })
    }

    pub(crate) fn spawn(&mut self, entrance: Entrance) -> &mut Zombie {
        let zombie =
            Zombie::standard(self.spawned, entrance, &self.data).varied(&self.zombies, &self.data, &mut self.dice);
        self.spawned += 1;
        self.zombies.push_mut(zombie)
    }

    pub(crate) fn range(&self) -> Range<'_> {
        Range { zombies: &self.zombies, solids: &self.site.ground.solids, data: &self.data }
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
        &self.data.levels[self.data.levels.find(&self.setup.level).expect("a run begins only in a known level")]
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
