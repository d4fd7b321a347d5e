//! Every figure, kind, weapon, body and level, read and checked once.

mod channel;
mod checks;
mod fault;
mod files;
mod kinds;
mod level;
pub(crate) mod limits;
mod map;
mod model;
mod numbers;
mod pair;
mod perks;
mod presentation;
mod rules;
mod safehouse;
mod siege;
mod staging;
mod stars;
mod table;

use std::{collections::BTreeMap, sync::Arc};

pub use channel::{Channel, Keys};
pub use fault::{Fault, from_json, from_ron, text};
pub use files::Files;
pub use kinds::{Armour, Boss, Feat, Kind, Missile, Move, Phase, Pools, Shape, Trick};
pub use level::{Lesson, Level, Placing, Ride, Spawner, Stand, Stranded, Turning, Wave};
pub use map::{Block, Door, Floor, Lamp, Map, Patch, Way};
pub use model::open_model;
pub use numbers::{Amount, Pitch, Positive, Share, Size, Spot, Yaw, Zoom};
pub use pair::Pair;
pub use perks::{Builds, Comes, Effect, Figure, Growth, Knack, Look, Moment, Offers, Perk, School, Sort};
pub use presentation::{Air, Bend, Colour, Epilogue, Flood, Panel, Paper};
pub use rules::{Ammo, Blaze, Does, Poison, Pressure, Skill, Steering, Style, Thing, Tuning, Weapon};
pub use safehouse::{Boon, Craft, Crop, Haunt, Recipe, Room, Safehouse, Salvage, Season};
use serde::de::DeserializeOwned;
pub use siege::{Holdout, Material, Overtime, Preference, Role, Siegecraft, Suggestion};
pub use staging::{Ambush, Flank, Staging, View};
pub use stars::{Deed, Star};
pub use table::{Id, Table};

use crate::{
    Mode,
    body::{Body, Rounding},
};

/// The present edition of the rules. A released one never changes: docs/replays.md says how the next is made.
pub const EDITION: u32 = 2;

pub struct Data {
    pub tuning: Tuning,
    pub kinds: Table<Kind>,
    pub weapons: Table<Weapon>,
    pub things: Table<Thing>,
    pub perks: Table<Perk>,
    /// Edition 1 has none, and so no perks, powers or holsters.
    pub builds: Option<Builds>,
    pub pair: Pair,
    pub bots: Table<Skill>,
    pub materials: Table<Material>,
    pub roles: Table<Role>,
    pub siegecraft: Siegecraft,
    pub safehouse: Safehouse,
    pub bodies: Table<Body>,
    /// In the order of their chapters.
    pub levels: Table<Level>,
    pub edition: u32,
    pub rounding: Rounding,
    /// The present ones, in any edition, since the art is taken from them.
    pub files: Files,
    /// The built-in Last Stands that a mod has no use for, by level, each with the first reason.
    pub misfits: BTreeMap<String, Fault>,
}

impl Data {
    /// Gives the first fault, if there is any.
    pub fn load(files: Files) -> Result<Self, Fault> {
        Self::check(files).map_err(|mut faults| faults.swap_remove(0))
    }

    /// Gives the first fault of each file that cannot be read, or else every fault in what they say.
    pub fn check(files: Files) -> Result<Self, Vec<Fault>> {
        Self::read(files, Rounding::default())
    }

    fn read(files: Files, rounding: Rounding) -> Result<Self, Vec<Fault>> {
        let mut faults = Vec::new();
        let bodies = [Body::CAST, Body::BOSSES].into_iter().flat_map(|folder| {
            files.names(folder, ".glb").map(move |name| (name.to_owned(), format!("{folder}{name}.glb")))
        });
        let bodies =
            bodies.filter_map(|(name, path)| Some((name, kept(Body::read(&files, path, rounding), &mut faults)?)));
        let bodies = Table::new("body", bodies);
        let levels = files.names("levels/", ".ron");
        let mut levels: Vec<_> =
            levels.filter_map(|name| Some((name.to_owned(), kept(level(&files, name), &mut faults)?))).collect();
        levels.sort_by_key(|(_, level)| (level.chapter.is_none(), level.chapter));

        let tuning = kept(files.read("rules/tuning.ron"), &mut faults);
        let kinds = kept(table(&files, "rules/kinds.ron", "kind"), &mut faults);
        let weapons = kept(table(&files, "rules/weapons.ron", "weapon"), &mut faults);
        let things = kept(growing_table(&files, "rules/things.ron", "thing"), &mut faults);
        let perks = kept(growing_table(&files, "rules/perks.ron", "perk"), &mut faults);
        let builds = files.bytes("rules/builds.ron").ok().map(|_| files.read("rules/builds.ron"));
        let builds = kept(builds.transpose(), &mut faults);
        let bots = kept(table(&files, "rules/bots.ron", "bot"), &mut faults);
        let materials = kept(table(&files, "rules/barricades.ron", "barricade"), &mut faults);
        let roles = kept(table(&files, "rules/defenders.ron", "defender"), &mut faults);
        let siegecraft = kept(files.read("rules/siege.ron"), &mut faults);
        let pair = kept(files.read("rules/pair.ron"), &mut faults);
        let safehouse = kept(files.read("rules/safehouse.ron"), &mut faults);
        let strays =
            files.names("last-stands/", ".ron").filter(|name| files.bytes(&format!("levels/{name}.ron")).is_err());
        faults.extend(strays.map(|name| Fault::new(last_stand_path(name), format!("there is no level `{name}`"))));

        let whole = || {
            let (tuning, kinds, weapons, things, bots) = (tuning?, kinds?, weapons?, things?, bots?);
            let (materials, roles, siegecraft, levels) = (materials?, roles?, siegecraft?, Table::new("level", levels));
            Some(Self {
                tuning,
                kinds,
                weapons,
                things,
                perks: perks?,
                builds: builds?,
                pair: pair?,
                bots,
                materials,
                roles,
                siegecraft,
                safehouse: safehouse?,
                bodies,
                levels,
                edition: EDITION,
                rounding,
                files,
                misfits: BTreeMap::new(),
            })
        };
        let Some(mut data) = whole().filter(|_| faults.is_empty()) else { return Err(faults) };
        data.keep_to_limits().map_err(|fault| vec![fault])?;
        data.drop_misfits();
        Some(data.faults()).filter(|faults| !faults.is_empty()).map_or(Ok(data), Err)
    }

    /// The same game and mod, under an edition of the rules.
    pub fn in_edition(self: &Arc<Self>, edition: u32) -> Result<Arc<Self>, Fault> {
        self.as_recorded(edition, Rounding::default())
    }

    /// The same game and mod, as a replay had them.
    pub fn as_recorded(self: &Arc<Self>, edition: u32, rounding: Rounding) -> Result<Arc<Self>, Fault> {
        if (edition, rounding) == (self.edition, self.rounding) {
            return Ok(self.clone());
        }
        let data = Self::read(self.files.of_edition(edition), rounding).map_err(|mut faults| faults.swap_remove(0))?;
        Ok(Arc::new(Self { edition, files: self.files.clone(), ..data }))
    }

    /// A level as a mode plays it.
    pub fn level(&self, id: Id<Level>, mode: Mode) -> &Level {
        self.levels[id].last_stand.as_deref().filter(|_| mode.is_siege()).unwrap_or(&self.levels[id])
    }

    /// Each level and each Last Stand, with its file.
    pub fn every_level(&self) -> impl Iterator<Item = (String, &Level)> {
        self.levels.iter().flat_map(|(name, level)| {
            let last_stand = level.last_stand.as_deref().map(|it| (last_stand_path(name), it));
            [(format!("levels/{name}.ron"), level)].into_iter().chain(last_stand)
        })
    }

    /// The survivor at a place that is written as `level/stand`.
    pub fn survivor(&self, place: &str) -> Option<&Stranded> {
        let (level, stand) = place.split_once('/')?;
        let level = &self.levels[self.levels.find(level).ok()?];
        level.stands[level.stand_named(stand).ok()?].survivor.as_ref()
    }

    /// The kind with the most bodies is the rank and file.
    pub(crate) fn common_kind(&self) -> Option<Id<Kind>> {
        self.kinds.ids().max_by_key(|&kind| self.kinds[kind].bodies.len())
    }

    /// The level that must be won to unlock a level or a weapon, if any.
    pub fn unlocked_by(&self, name: &str) -> Option<Id<Level>> {
        self.levels.ids().find(|&id| self.levels[id].unlocks.iter().any(|unlocked| unlocked == name))
    }
}

fn kept<T>(read: Result<T, Fault>, faults: &mut Vec<Fault>) -> Option<T> {
    read.map_err(|fault| faults.push(fault)).ok()
}

fn table<T: DeserializeOwned>(files: &Files, path: &str, noun: &'static str) -> Result<Table<T>, Fault> {
    with_single_rows(files.read::<table::Rows<T>>(path)?.0, files, path, noun)
}

/// A table that other built-in files refer to. A mod's rows are added to the game's own, or take their places.
fn growing_table<T: DeserializeOwned>(files: &Files, path: &str, noun: &'static str) -> Result<Table<T>, Fault> {
    let mut all = BTreeMap::new();
    for files in [&files.without_the_mod(), files].into_iter().filter(|files| files.bytes(path).is_ok()) {
        all.append(&mut files.read::<table::Rows<T>>(path)?.0);
    }
    with_single_rows(all, files, path, noun)
}

/// `rules/kinds/NAME.ron` adds one row to `rules/kinds.ron`, or takes the place of one.
fn with_single_rows<T: DeserializeOwned>(
    mut rows: BTreeMap<String, T>,
    files: &Files,
    path: &str,
    noun: &'static str,
) -> Result<Table<T>, Fault> {
    let folder = path.replace(".ron", "/");
    for name in files.names(&folder, ".ron") {
        rows.insert(name.into(), files.read(&format!("{folder}{name}.ron"))?);
    }
    Ok(Table::new(noun, rows))
}

fn level(files: &Files, name: &str) -> Result<Level, Fault> {
    let level = on_its_map(files, &format!("levels/{name}.ron"), |path| {
        let level: Level = files.read(path)?;
        let set_in = if level.set_in.is_empty() { name.to_owned() } else { level.set_in.clone() };
        Ok(Level { world: set_in.clone(), set_in, ..level })
    })?;
    let path = last_stand_path(name);
    let read = |path: &str| Ok(files.read::<siege::LastStand>(path)?.into_level(&level));
    let last_stand = files.bytes(&path).is_ok().then(|| on_its_map(files, &path, read));
    Ok(Level { last_stand: last_stand.transpose()?.map(Box::new), ..level })
}

/// A mod's copy of a map may be from before the built-in level's newer doors. It gets the latest edition of that level
/// whose doors it has.
fn on_its_map(files: &Files, path: &str, read: impl Fn(&str) -> Result<Level, Fault>) -> Result<Level, Fault> {
    let level = read(path)?;
    let map_path = format!("maps/{}.ron", level.set_in);
    let missing = |_| Fault::new(path, format!("it is set in `{}`, and there is no {map_path}", level.set_in));
    files.bytes(&map_path).map_err(missing)?;
    let map: Map = files.read(&map_path)?;
    let fits = |level: &Level| {
        let mut doors = level.stands.iter().flat_map(Stand::spawners).flat_map(Spawner::doors);
        doors.all(|door| map.doors.contains_key(door))
    };
    let mut earlier = (1..EDITION).rev().filter_map(|edition| read(&format!("editions/{edition}/{path}")).ok());
    let is_outgrown = files.is_built_in(path) && !files.is_built_in(&map_path) && !fits(&level);
    let level = is_outgrown.then(|| earlier.find(fits)).flatten().unwrap_or(level);
    Ok(Level { map, ..level })
}

fn last_stand_path(level: &str) -> String {
    format!("last-stands/{level}.ron")
}
