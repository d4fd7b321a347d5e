//! The shapes of `assets/levels/`, which says what happens, and `assets/maps/`, which says where.

use std::{collections::BTreeMap, num::NonZeroU32};

use serde::Deserialize;

use super::{Amount, Fault, Files, Kind, Positive, Size, Spot, Table, Yaw};
use crate::body::Clip;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub title: String,
    /// The rail's speed between stands.
    pub speed: Positive,
    /// The scores that earn C, B, A and S.
    pub grades: [u64; 4],
    /// Who loiters at the first stand behind the title screen.
    pub loiterers: Vec<(String, Spot)>,
    pub stands: Vec<Stand>,
    /// Read from the file of the same name in `maps/`.
    #[serde(skip)]
    pub map: Map,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stand {
    pub name: String,
    /// The corners that the rail rounds on its way here.
    #[serde(default)]
    pub via: Vec<Spot>,
    pub at: Spot,
    pub yaw: Yaw,
    /// Who is already standing about, out of sight or at the first stand, as the rail sets off for this one.
    #[serde(default)]
    pub waiting: Vec<(String, Spot)>,
    /// Spawners that start as the rail sets off for this stand.
    #[serde(default)]
    pub on_the_way: Vec<Spawner>,
    pub waves: Vec<Wave>,
    /// Hearts given back when it is cleared.
    #[serde(default)]
    pub heals: Amount,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// It begins once the wave before has all come out, and no more than this many stand.
    #[serde(default)]
    pub when_left: u32,
    #[serde(default)]
    pub caption: Option<String>,
    pub spawners: Vec<Spawner>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawner {
    pub door: String,
    #[serde(default)]
    pub delay: Amount,
    /// Zombies a second.
    pub rate: Positive,
    pub count: NonZeroU32,
    /// Taken in turn.
    pub kinds: Vec<String>,
    /// Seconds of walking dead straight. Left out, it is as long as the door's clear way takes.
    #[serde(default)]
    pub straight: Option<Amount>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Map {
    pub walls: Vec<Block>,
    pub props: Vec<Block>,
    pub lamps: Vec<Lamp>,
    pub doors: BTreeMap<String, Door>,
}

/// A box that stands on the ground.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    pub at: Spot,
    pub size: Size,
    #[serde(default)]
    pub yaw: Yaw,
    pub height: Positive,
}

/// A pool of light.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lamp {
    pub at: Spot,
    pub radius: Positive,
}

/// Where zombies come in: a hidden place with `clear` metres of open ground ahead of it, or where an entrance ends.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Door {
    pub at: Spot,
    pub yaw: Yaw,
    pub clear: Amount,
    #[serde(default)]
    pub way: Way,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    #[default]
    Walk,
    Ground,
    Window,
    Car,
}

impl Way {
    pub fn clip(self) -> Option<Clip> {
        match self {
            Self::Walk => None,
            Self::Ground => Some(Clip::EnterGround),
            Self::Window => Some(Clip::EnterWindow),
            Self::Car => Some(Clip::EnterCar),
        }
    }
}

impl Level {
    /// Reads a level and its map, and checks that every name in it stands for something.
    pub(super) fn read(files: &Files, name: &str, kinds: &Table<Kind>) -> Result<Self, Fault> {
        let path = format!("levels/{name}.ron");
        let level = Self { map: files.read(&format!("maps/{name}.ron"))?, ..files.read(&path)? };
        if level.stands.is_empty() {
            return Err(Fault::new(path, "a level needs at least one stand"));
        }
        let check_kinds = |zombies: &[(String, Spot)], place: &str| {
            let found = zombies.iter().try_for_each(|(kind, _)| kinds.find(kind).map(drop));
            found.map_err(|cause| Fault::new(format!("{path}, {place}"), cause))
        };
        check_kinds(&level.loiterers, "loiterers")?;
        for stand in &level.stands {
            check_kinds(&stand.waiting, &format!("stand `{}`, waiting", stand.name))?;
            let waves = stand.waves.iter().zip(1..).map(|(wave, n)| (format!("wave {n}"), &wave.spawners));
            for (group, spawners) in waves.chain([("on the way".into(), &stand.on_the_way)]) {
                spawners
                    .iter()
                    .try_for_each(|spawner| spawner.check(&level.map, kinds))
                    .map_err(|cause| Fault::new(format!("{path}, stand `{}`, {group}", stand.name), cause))?;
            }
        }
        Ok(level)
    }
}

impl Spawner {
    fn check(&self, map: &Map, kinds: &Table<Kind>) -> Result<(), String> {
        if !map.doors.contains_key(&self.door) {
            return Err(format!("the map has no door `{}`", self.door));
        }
        if self.kinds.is_empty() {
            return Err(format!("the spawner at `{}` has no kinds", self.door));
        }
        self.kinds.iter().try_for_each(|kind| kinds.find(kind).map(drop))
    }
}
