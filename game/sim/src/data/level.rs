//! The shape of `assets/levels/`, which says what happens.

use std::{
    collections::BTreeMap,
    num::NonZeroU32,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};

use super::{
    Air, Ambush, Amount, Epilogue, Flank, Flood, Holdout, Map, Panel, Paper, Patch, Pitch, Positive, Share, Spot,
    Staging, Star, View, Yaw, Zoom,
};
use crate::nav::Navigation;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub title: String,
    /// Its place in the story. One that has none comes after those that have.
    #[serde(default)]
    pub chapter: Option<NonZeroU32>,
    /// The name of its map and its scenery. Left out, it is its own.
    #[serde(default)]
    pub set_in: String,
    /// The rail's speed between stands.
    pub speed: Positive,
    /// Seconds with no zombie in view, after which the director raises one from the ground.
    #[serde(default)]
    pub quiet: Option<Positive>,
    #[serde(default)]
    pub staging: Option<Staging>,
    /// The scores that earn C, B, A and S.
    pub grades: [u64; 4],
    /// The levels and the weapons that are locked until it has been won.
    #[serde(default)]
    pub unlocks: Vec<String>,
    #[serde(default)]
    pub air: Air,
    /// The yaw of north, for the minimap.
    #[serde(default = "north")]
    pub north: Yaw,
    #[serde(default)]
    pub opening: Vec<Panel>,
    #[serde(default)]
    pub closing: Vec<Panel>,
    /// One of these follows the closing panels.
    #[serde(default)]
    pub endings: Vec<Epilogue>,
    #[serde(default)]
    pub papers: BTreeMap<String, Paper>,
    /// Who loiters at the first stand behind the title screen.
    pub loiterers: Vec<(String, Spot)>,
    pub stands: Vec<Stand>,
    #[serde(skip)]
    pub map: Map,
    /// The name of its atlas and its sounds, which a Last Stand shares with its level.
    #[serde(skip)]
    pub world: String,
    /// Its Last Stand, which is a level of one stand with a `holdout`.
    #[serde(skip)]
    pub last_stand: Option<Box<Level>>,
    #[serde(skip)]
    pub holdout: Option<Holdout>,
    /// Surveyed when it is first played.
    #[serde(skip)]
    pub(crate) navigation: OnceLock<Arc<Navigation>>,
}

pub(super) fn north() -> Yaw {
    Yaw::try_from(180.0).unwrap_or_default()
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stand {
    pub name: String,
    /// The corners that the rail rounds on its way here.
    #[serde(default)]
    pub via: Vec<Spot>,
    pub at: Spot,
    pub yaw: Yaw,
    #[serde(default)]
    pub pitch: Pitch,
    #[serde(default)]
    pub zoom: Option<Zoom>,
    /// Metres by which the player stands over the floor, on a lookout.
    #[serde(default)]
    pub up: Amount,
    /// The ways in that suit the place. Left out, they are from the side and from the ground.
    #[serde(default)]
    pub ambushes: Vec<Ambush>,
    /// The kinds of the director's extras. Left out, they are the rank and file.
    #[serde(default)]
    pub extras: Vec<String>,
    /// Each is dark until light reaches it through something that has been opened.
    #[serde(default, skip_serializing)]
    pub rooms: Vec<Patch>,
    /// How little can be seen but by the muzzle's flash.
    #[serde(default, skip_serializing)]
    pub dark: Share,
    #[serde(default, skip_serializing)]
    pub floods: Vec<Flood>,
    #[serde(default)]
    pub ride: Ride,
    /// What the HUD points out here, until the player has done it.
    #[serde(default, skip_serializing)]
    pub teaches: Vec<Lesson>,
    #[serde(default, skip_serializing)]
    pub stars: Vec<Star>,
    /// Who is already standing about, out of sight or at the first stand, as the rail sets off for this one.
    #[serde(default)]
    pub waiting: Vec<(String, Spot)>,
    /// Spawners that start as the rail sets off for this stand.
    #[serde(default)]
    pub on_the_way: Vec<Spawner>,
    pub waves: Vec<Wave>,
    /// Spawners that start whenever a boss calls for help.
    #[serde(default)]
    pub reinforcements: Vec<Spawner>,
    #[serde(default)]
    pub things: Vec<Placing>,
    #[serde(default)]
    pub survivor: Option<Stranded>,
    /// Hearts given back when it is cleared.
    #[serde(default)]
    pub heals: Amount,
    /// The stand that follows, if it is not the next in the list.
    #[serde(default)]
    pub next: Option<String>,
    /// The ways on from here, of which a shot picks one.
    #[serde(default)]
    pub fork: Vec<Turning>,
}

/// How the rail comes to a stand.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ride {
    /// It faces the way that it came, and halts for no one.
    pub backwards: bool,
    /// There is no ride: the picture cuts to the stand.
    pub cut: bool,
    pub speed: Option<Positive>,
    /// What the player rides on.
    pub on: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Tap,
    Reload,
    Streak,
    Railgun,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turning {
    pub to: String,
    #[serde(skip_serializing)]
    pub label: String,
    /// Where its sign stands.
    pub at: Spot,
}

/// One of `rules/things.ron`, in its place.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placing {
    pub is: String,
    pub at: Spot,
    #[serde(default)]
    pub yaw: Yaw,
    /// Metres over the floor.
    #[serde(default)]
    pub up: Amount,
    /// It cannot go off until this wave has begun.
    #[serde(default)]
    pub wave: Option<NonZeroU32>,
    #[serde(default, skip_serializing)]
    pub paper: Option<String>,
}

/// A survivor, who is rescued by living through a wave.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stranded {
    #[serde(skip_serializing)]
    pub name: String,
    pub body: String,
    /// Their role in a Last Stand, once rescued. Left out, it is the one that `recruits` their body.
    #[serde(default)]
    pub role: Option<String>,
    pub at: Spot,
    pub wave: NonZeroU32,
    #[serde(skip_serializing)]
    pub thanks: String,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// It begins once the wave before has all come out, and no more than this many stand.
    #[serde(default)]
    pub when_left: u32,
    #[serde(default, skip_serializing)]
    pub caption: Option<String>,
    /// The camera takes the first as the wave begins, and the rest in turn for as long as it lasts.
    #[serde(default)]
    pub views: Vec<View>,
    /// The seed orders each run of loose waves.
    #[serde(default)]
    pub loose: bool,
    /// That it comes at all.
    #[serde(default)]
    pub chance: Option<Share>,
    /// The director sends no extras.
    #[serde(default)]
    pub calm: bool,
    pub spawners: Vec<Spawner>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawner {
    /// It has this or a `flank`.
    #[serde(default)]
    pub door: String,
    /// Doors that the seed may pick in its place.
    #[serde(default)]
    pub or: Vec<String>,
    /// They come out of the door at a run.
    #[serde(default)]
    pub dash: bool,
    #[serde(default)]
    pub flank: Option<Flank>,
    /// How they come in on that flank. Left out, it is by the stand's `ambushes`.
    #[serde(default)]
    pub by: Vec<Ambush>,
    #[serde(default)]
    pub delay: Amount,
    /// Zombies a second.
    pub rate: Positive,
    pub count: NonZeroU32,
    /// The seed picks a count from `count` to this.
    #[serde(default)]
    pub up_to: Option<NonZeroU32>,
    /// Taken in turn, from one that the seed picks.
    pub kinds: Vec<String>,
    /// Lists that the seed may pick in place of `kinds`.
    #[serde(default)]
    pub or_kinds: Vec<Vec<String>>,
    /// Seconds of walking dead straight. Left out, it is as long as the door's clear way takes.
    #[serde(default)]
    pub straight: Option<Amount>,
    /// In a Last Stand, the building that they go for.
    #[serde(default)]
    pub raids: Option<String>,
}

impl Level {
    /// Whether its camera moves at a stand.
    pub fn is_directed(&self) -> bool {
        self.staging.is_some() || self.holdout.as_ref().is_some_and(|holdout| holdout.turns)
    }

    pub fn stand_named(&self, name: &str) -> Result<usize, String> {
        self.stands.iter().position(|stand| stand.name == name).ok_or_else(|| {
            let known: Vec<&str> = self.stands.iter().map(|stand| stand.name.as_str()).collect();
            format!("unknown stand `{name}`, expected one of: {}", known.join(", "))
        })
    }

    /// The stands that may follow one. The last has none.
    pub fn onward(&self, from: usize) -> Vec<usize> {
        let stand = &self.stands[from];
        let named: Vec<usize> = stand.exits().flat_map(|name| self.stand_named(name)).collect();
        if named.is_empty() { (from + 1..self.stands.len()).take(1).collect() } else { named }
    }

    /// The stands that may come before one.
    pub fn leading_to(&self, stand: usize) -> impl Iterator<Item = usize> {
        (0..stand).filter(move |&from| self.onward(from).contains(&stand))
    }
}

impl Stand {
    /// As many as the shader has room for.
    pub const MOST_ROOMS: usize = 6;

    pub(super) fn exits(&self) -> impl Iterator<Item = &String> {
        self.fork.iter().map(|turning| &turning.to).chain(&self.next)
    }

    pub(crate) fn views(&self) -> impl Iterator<Item = &View> {
        self.waves.iter().flat_map(|wave| &wave.views)
    }

    pub(crate) fn ambushes(&self) -> &[Ambush] {
        if self.ambushes.is_empty() { &[Ambush::Side, Ambush::Ground] } else { &self.ambushes }
    }

    pub(crate) fn spawners(&self) -> impl Iterator<Item = &Spawner> {
        self.waves.iter().flat_map(|wave| &wave.spawners).chain(&self.on_the_way).chain(&self.reinforcements)
    }
}

impl Spawner {
    pub(crate) fn doors(&self) -> impl Iterator<Item = &String> {
        // The seed's pick among these depends on their number being known, so this is not a filter.
        self.flank.is_none().then_some(&self.door).into_iter().chain(&self.or)
    }

    pub(crate) fn most(&self) -> u32 {
        self.up_to.unwrap_or(self.count).get()
    }

    pub(crate) fn casts(&self) -> impl Iterator<Item = &Vec<String>> {
        [&self.kinds].into_iter().chain(&self.or_kinds)
    }
}
