//! The whole state of a run, how one begins, and what may be read of it.

use std::sync::Arc;

use bevy_math::Vec2;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::{
    Checkpoint, Outcome, Player, PlayerId, Setup, SimRng, TICK,
    body::{Body, Clip, Motion},
    camera::{Eye, Rail},
    data::{Data, Fault, Id, Level, Pressure, Stand, Way},
    hazards::{Bottle, Fire, Hazards, Missile, Placed},
    modes::{
        ModeState,
        siege::Camp,
        spawner::{Waves, standing},
        story::Deeds,
        survivor::{Plight, Survivor},
    },
    nav::{Ground, Navigation},
    perks::{Offer, Pending},
    player::{Opening, Players, Range},
    record::Prelude,
    safehouse::Haul,
    testing::report::Audit,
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
    pub(crate) setup: Setup,
    pub(crate) level: Id<Level>,
    pub(crate) navigation: Arc<Navigation>,
    /// The difficulty's, grown with each pick.
    pub(crate) pressure: Pressure,
    pub(crate) tick: u32,
    pub(crate) rng: SimRng,
    pub(crate) mode: ModeState,
    pub(crate) players: Players,
    pub(crate) rail: Rail,
    pub(crate) waves: Waves,
    /// In the order of their ids.
    pub(crate) zombies: Vec<Zombie>,
    pub(crate) spawned: u32,
    pub(crate) crowd: Crowd,
    pub(crate) duel: Option<Duel>,
    pub(crate) survivors: Vec<Survivor>,
    pub(crate) hazards: Hazards,
    pub(crate) offer: Option<Offer>,
    /// What perks are about to do.
    pub(crate) pending: Vec<Pending>,
    /// The player whose shot or perk is being worked out.
    pub(crate) acting: Option<PlayerId>,
    pub(crate) openings: Vec<Opening>,
    pub(crate) deeds: Deeds,
    pub(crate) haul: Haul,
    pub(crate) prelude: Prelude,
    pub(crate) ending: Option<Ending>,
    pub(crate) audit: Audit,
    /// What the stand or the wave began with.
    pub(crate) began_with: Option<Arc<Checkpoint>>,
    pub(crate) outcomes: Vec<Outcome>,
    /// Whose each outcome is. Those past its end are no one's.
    pub(crate) owners: Vec<Option<PlayerId>>,
}

impl Sim {
    /// Begins a run. A fault's place is the field of the set-up that is wrong.
    pub fn new(data: Arc<Data>, setup: Setup) -> Result<Self, Fault> {
        let setup = setup.settled(&data);
        let level = data.level(data.levels.find(&setup.level).map_err(|cause| Fault::new("level", cause))?, setup.mode);
        if !setup.mode.is_siege() && setup.wave.is_some() {
            return Err(Fault::new("wave", "only a Last Stand has one"));
        } else if setup.mode.is_siege() && setup.alone {
            return Err(Fault::new("alone", "only a stand of the story can be played alone"));
        } else if setup.mode.is_siege() && level.holdout.is_none() {
            let why = data.misfits.get(&setup.level).map(|fault| format!(" under this mod: {fault}"));
            return Err(Fault::new("mode", format!("`{}` has no Last Stand{}", setup.level, why.unwrap_or_default())));
        }
        let first = setup.stand.as_ref().map_or(Ok(0), |name| level.stand_named(name));
        let first = first.map_err(|cause| Fault::new("stand", cause))?;
        let navigation = Navigation::of(level, &data).clone();
        let mut sim = Self::empty(data.clone(), setup, navigation.clone(), navigation.eye(&level.stands[0]))?;
        sim.equip().map_err(|cause| Fault::new("perks", cause))?;
        sim.begin_mode(first)?;
        Ok(sim)
    }

    /// The first stand with its loiterers, to stand behind the menus.
    pub fn backdrop(&self) -> Self {
        let eye = self.navigation.eye(&self.level().stands[0]);
        let mut sim = Self { rail: Rail::parked(eye, 0), ending: None, ..self.emptied() };
        for entrance in standing(&self.level().loiterers, eye.at, &self.data) {
            sim.spawn(entrance).still = true;
        }
        sim
    }

    fn emptied(&self) -> Self {
        let (zombies, survivors, hazards, waves, duel, began_with, offer, pending) = Default::default();
        let (mode, navigation) = (ModeState::Scene(Camp::default()), self.bare_navigation().clone());
        Self { mode, navigation, waves, duel, zombies, survivors, hazards, began_with, offer, pending, ..self.clone() }
    }

    /// The same stand with no one at it but bodies that are posed by hand. It is for pictures, and not to be stepped.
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
        still.hazards.things.retain(|thing| !self.data.things[thing.is].does.is_pickup());
        for rescued in still.survivors.iter_mut().filter(|it| it.plight == Plight::Fleeing) {
            rescued.motion = Motion::new(Clip::Idle, 0.0);
        }
        still
    }

    /// A scene with no one in it but the players.
    pub(crate) fn empty(data: Arc<Data>, setup: Setup, navigation: Arc<Navigation>, eye: Eye) -> Result<Self, Fault> {
        Ok(Self {
            players: Players::new(&setup, &data).map_err(|cause| Fault::new("loadout", cause))?,
            level: data.levels.find(&setup.level).map_err(|cause| Fault::new("level", cause))?,
            navigation,
            pressure: *data.tuning.pressure(setup.difficulty),
            tick: 0,
            rng: SimRng::seed_from_u64(setup.seed),
            mode: ModeState::Scene(Camp::default()),
            rail: Rail::parked(eye, 0),
            waves: Waves::default(),
            zombies: Vec::new(),
            spawned: 0,
            crowd: Crowd::default(),
            duel: None,
            survivors: Vec::new(),
            hazards: Hazards::default(),
            offer: None,
            pending: Vec::new(),
            acting: None,
            openings: Vec::new(),
            deeds: Deeds::default(),
            haul: Haul::default(),
            prelude: Prelude::default(),
            ending: None,
            audit: Audit::default(),
            began_with: None,
            outcomes: Vec::new(),
            owners: Vec::new(),
            data,
            setup,
        })
    }

    pub(crate) fn spawn(&mut self, entrance: Entrance) -> &mut Zombie {
        let mut zombie =
            Zombie::standard(self.spawned, entrance, &self.data).varied(&self.zombies, &self.data, &mut self.rng);
        if self.level().is_directed() && !zombie.is_boss {
            zombie = zombie.unlike_its_neighbours(&self.zombies, &self.data);
        }
        self.keep_pace(&mut zombie);
        zombie.floor = self.navigation.ground.floors.height(zombie.at) + zombie.altitude();
        self.duel = self.duel.or(zombie.is_boss.then(|| Duel::new(zombie.id)));
        self.spawned += 1;
        self.zombies.push_mut(zombie)
    }

    pub(crate) fn range(&self) -> Range<'_> {
        Range(self)
    }

    pub(crate) fn pressure(&self) -> &Pressure {
        &self.pressure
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
        &self.hazards.things
    }

    pub fn missiles(&self) -> &[Missile] {
        &self.hazards.missiles
    }

    pub fn bottles(&self) -> &[Bottle] {
        &self.hazards.bottles
    }

    pub fn fires(&self) -> &[Fire] {
        &self.hazards.fires
    }

    pub fn ground(&self) -> &Ground {
        &self.navigation.ground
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

    pub fn is_shown_by_cuts(&self) -> bool {
        self.rail.by_cuts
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

    /// The first player.
    pub fn player(&self) -> &Player {
        &self.players[PlayerId::FIRST]
    }

    /// Those of the last step.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The same, each with the player whose shot, order or wound it came of, if any.
    pub fn outcomes_with_owners(&self) -> impl Iterator<Item = (Option<PlayerId>, &Outcome)> {
        self.owners.iter().copied().chain(std::iter::repeat(None)).zip(&self.outcomes)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }
}
