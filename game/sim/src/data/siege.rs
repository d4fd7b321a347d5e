//! The shapes of a Last Stand: `assets/last-stands/`, and the barricades, defenders and siege in `assets/rules/`.

use std::num::{NonZeroU16, NonZeroU32};

use serde::{Deserialize, Serialize};

use super::{Air, Amount, Level, Patch, Pitch, Placing, Positive, Share, Spot, Stand, Wave, Weapon, Yaw};

/// What a barricade is made of.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Material {
    pub price: u16,
    pub health: Positive,
    #[serde(default)]
    pub burns: bool,
    /// The damage that a zombie does itself with each blow.
    #[serde(default)]
    pub cuts: Amount,
    /// It is for sale only once it has been made at the safehouse.
    #[serde(default)]
    pub crafted: bool,
}

/// A sort of defender.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Role {
    pub price: u16,
    pub body: String,
    /// A rescued survivor with one of these bodies takes this role.
    pub recruits: Vec<String>,
    /// Metres to its right, up and ahead.
    #[serde(skip_serializing)]
    pub muzzle: (f32, Amount, Amount),
    pub range: Positive,
    pub prefers: Preference,
    /// The degrees by which a fresh recruit misses, and the most seconds by which the aim trails its mark.
    pub scatter: Amount,
    pub lag: Amount,
    /// Its magazine is one burst, and its reload the time between bursts.
    pub weapon: Weapon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Preference {
    Fastest,
    Armoured,
    Strongest,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Siegecraft {
    /// What a blow does to a barricade, for each unit of the zombie's weight.
    pub tearing: Positive,
    /// The health of a barricade that a route counts as one metre.
    pub health_a_metre: Positive,
    /// How many defenders may be posted at once.
    pub posts: u8,
    pub morale: Morale,
    /// The bursts that must hit for each rank, and the share by which a rank steadies the aim.
    pub hits_a_rank: NonZeroU32,
    pub rank_steadies: Amount,
    /// The blows that take a building, and the scrap that wins it back.
    pub building_blows: NonZeroU32,
    pub retaking: u16,
    pub workshop: Workshop,
    /// Hearts given back after a wave, and the kills' worth of ammo.
    pub heals: Amount,
    pub loads: Amount,
    /// For a wave, times its number, and for each building that is held through it.
    pub wave_points: u32,
    pub building_points: u32,
    /// Seconds in which overtime's rate doubles.
    pub overtime_doubles: Positive,
    /// No more come in while this many stand.
    pub most_at_once: NonZeroU16,
    /// A daily's waves follow from its date alone. Left out, the director and the fight's luck have a say in them.
    #[serde(default)]
    pub fixed_daily: bool,
}

/// Shares of full morale.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Morale {
    pub blow: Share,
    pub wave: Share,
    pub rest: Share,
    /// No one with less will take a post.
    pub weary: Share,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Workshop {
    pub price: u16,
    /// The share that it adds to each neighbour's scrap.
    pub raises: Amount,
}

/// One file of `assets/last-stands/`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LastStand {
    title: String,
    set_in: String,
    at: Spot,
    yaw: Yaw,
    #[serde(default)]
    pitch: Pitch,
    #[serde(default)]
    up: Amount,
    /// The camera turns and zooms to the fight.
    #[serde(default)]
    turns: bool,
    #[serde(default = "super::level::north")]
    north: Yaw,
    night: Air,
    dawn: Air,
    grades: [u64; 4],
    #[serde(default)]
    loiterers: Vec<(String, Spot)>,
    yard: Patch,
    scrap: u16,
    buildings: Vec<Premises>,
    defenders: Vec<Local>,
    #[serde(default)]
    things: Vec<Placing>,
    layout: Vec<Suggestion>,
    waves: Vec<Wave>,
    overtime: Overtime,
}

/// What a Last Stand has that a level of one stand has not.
#[derive(Debug, Serialize)]
pub struct Holdout {
    #[serde(skip)]
    pub dawn: Air,
    /// Where pieces may be placed.
    pub yard: Patch,
    pub turns: bool,
    pub scrap: u16,
    /// Each is the neighbour of the one before it and the one after.
    pub buildings: Vec<Premises>,
    pub defenders: Vec<Local>,
    /// The sensible layout, in the order in which it is bought.
    pub layout: Vec<Suggestion>,
    pub overtime: Overtime,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Premises {
    pub name: String,
    pub door: Spot,
    /// What it yields after each wave.
    pub scrap: u16,
}

/// A defender who is there without being rescued.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Local {
    #[serde(skip_serializing)]
    pub name: String,
    pub role: String,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Suggestion {
    /// A barricade's material, a role, or `workshop`.
    pub is: String,
    pub at: Spot,
    /// Eighths of a turn.
    #[serde(default)]
    pub turn: u8,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Overtime {
    pub doors: Vec<String>,
    pub kinds: Vec<String>,
    /// Zombies a second at first, from each door.
    pub rate: Positive,
}

impl LastStand {
    /// As a level of one stand, whose map is still to be read.
    pub fn into_level(self, story: &Level) -> Level {
        let Self {
            at,
            yaw,
            pitch,
            up,
            things,
            waves,
            dawn,
            yard,
            turns,
            scrap,
            buildings,
            defenders,
            layout,
            overtime,
            ..
        } = self;
        let (zoom, ambushes, extras, floods, rooms, stars) = Default::default();
        let (via, dark, ride, teaches, waiting, on_the_way, reinforcements, survivor, heals, next, fork) =
            Default::default();
        let name = "last-stand".into();
        #[rustfmt::skip]
        let stand = Stand {
            name, at, yaw, pitch, up, things, waves, zoom, ambushes, extras, floods, rooms, stars,
            via, dark, ride, teaches, waiting, on_the_way, reinforcements, survivor, heals, next, fork,
        };
        let (chapter, quiet, unlocks, opening, closing, endings, papers, map, navigation, last_stand) =
            Default::default();
        #[rustfmt::skip]
        let level = Level {
            title: self.title, set_in: self.set_in, air: self.night, grades: self.grades, loiterers: self.loiterers,
            world: story.world.clone(), speed: story.speed, stands: vec![stand], north: self.north, staging: None,
            holdout: Some(Holdout { dawn, yard, turns, scrap, buildings, defenders, layout, overtime }),
            chapter, quiet, unlocks, opening, closing, endings, papers, map, navigation, last_stand,
        };
        level
    }
}
