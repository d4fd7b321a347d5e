//! The shape of `rules/safehouse.ron`. Time is counted in runs played.

use std::{collections::BTreeMap, num::NonZeroU8};

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::{Amount, Data, Positive, Share};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Safehouse {
    pub salvage: Salvage,
    pub rooms: Vec<Room>,
    pub recipes: Vec<Recipe>,
    pub garden: Garden,
    pub hens: Hens,
    pub deer: Deer,
    pub pond: Fishing,
    /// The most of one sort of produce that keeps.
    pub pantry: u8,
}

/// What each of these pays.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Salvage {
    /// In every run, from its first kill.
    pub run: u16,
    pub stand: u16,
    pub wave: u16,
    pub star: u16,
    pub win: u16,
    /// Once each.
    pub chapter: u16,
    pub paper: u16,
    pub rescue: u16,
}

/// A place in the house or round it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub name: String,
    #[serde(default)]
    pub price: u16,
    /// The room that must be open before it can be. Left out, it is open from the start.
    #[serde(default)]
    pub through: Option<String>,
    #[serde(default)]
    pub gives: Option<Boon>,
    /// The survivor who works there, as `level/stand`, and what that adds.
    #[serde(default)]
    pub worker: Option<(String, Boon)>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Boon {
    /// Recipes can be made.
    Workbench,
    /// The share that comes off a recipe's salvage.
    Thrift(Share),
    /// In the garden, and from each harvest.
    Beds(u8),
    Harvest(u8),
    /// Runs that come off a crop's time.
    Growth(u8),
    /// In each run for which the hens are fed.
    Eggs(u8),
    /// For each visit to the pond.
    Shots(u8),
    /// Every run begins with it.
    Perk(String),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// That of its perk, its barricade or its outfit.
    pub name: String,
    pub makes: Craft,
    /// The paper that teaches it, as `level/paper`. Left out, it is known from the start.
    #[serde(default)]
    pub paper: Option<String>,
    pub salvage: u16,
    #[serde(default)]
    pub produce: BTreeMap<String, u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Craft {
    Fitting,
    Perk,
    Barricade,
    Outfit,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Garden {
    pub runs_a_season: NonZeroU8,
    pub crops: Vec<Crop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

/// Like all produce, it is named after the perk that it gives when it is packed.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crop {
    pub name: String,
    /// In which it can be sown.
    pub seasons: Vec<Season>,
    pub runs: NonZeroU8,
    pub yields: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hens {
    pub lay: String,
    /// Runs for which one crop feeds them.
    pub fed_for: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deer {
    /// Each one's round, a step to a run.
    pub paths: Vec<Vec<Haunt>>,
    /// What fresh tracks lead to.
    pub find: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Haunt {
    Wood,
    Ridge,
    Fence,
}

/// Metres and seconds.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fishing {
    pub gives: String,
    pub seconds: Positive,
    /// How many fish each has.
    pub shoals: Vec<u8>,
    /// Of a calm shoal: its radius, its speed and the time between its splashes.
    pub spread: Positive,
    pub speed: Positive,
    pub splashes: Positive,
    /// From where it lands, a shot stuns every fish within `reach`, and scares every shoal within `noise`.
    pub reach: Positive,
    pub noise: Positive,
    /// The time that the worst fright lasts.
    pub fright: Positive,
    /// The share by which each shot widens every shoal for good.
    pub wariness: Amount,
}

impl Boon {
    pub(crate) fn perk(&self) -> Option<&str> {
        if let Self::Perk(name) = self { Some(name) } else { None }
    }

    pub(crate) fn count(&self) -> Option<u8> {
        use Boon::*;
        if let Beds(count) | Harvest(count) | Growth(count) | Eggs(count) | Shots(count) = *self {
            Some(count)
        } else {
            None
        }
    }
}

impl Data {
    /// Whether what a recipe makes is there. A mod with its own barricades may lack it.
    pub fn can_make(&self, recipe: &Recipe) -> bool {
        match recipe.makes {
            Craft::Fitting | Craft::Perk => self.perks.find(&recipe.name).is_ok(),
            Craft::Barricade => self.materials.find(&recipe.name).is_ok(),
            Craft::Outfit => true,
        }
    }
}

impl Safehouse {
    /// The names of all that can be in the pantry.
    pub fn produce(&self) -> impl Iterator<Item = &str> {
        let crops = self.garden.crops.iter().map(|crop| &crop.name);
        crops.chain([&self.hens.lay, &self.pond.gives, &self.deer.find]).map(String::as_str)
    }

    /// The names of all that a run can take.
    pub fn goods(&self) -> impl Iterator<Item = &str> {
        let boons =
            self.rooms.iter().flat_map(|room| room.gives.iter().chain(room.worker.iter().map(|(_, boon)| boon)));
        let made = self.recipes.iter().map(|recipe| recipe.name.as_str());
        boons.filter_map(Boon::perk).chain(made).chain(self.produce())
    }

    pub fn room(&self, name: &str) -> Option<&Room> {
        self.rooms.iter().find(|room| room.name == name)
    }

    pub fn recipe(&self, name: &str) -> Option<&Recipe> {
        self.recipes.iter().find(|recipe| recipe.name == name)
    }

    pub fn crop(&self, name: &str) -> Option<&Crop> {
        self.garden.crops.iter().find(|crop| crop.name == name)
    }
}
