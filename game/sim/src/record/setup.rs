//! Everything that is chosen before a run begins.

use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumCount, EnumString, IntoStaticStr, VariantArray};

use crate::{Mode, PlayerId, SimRng, data::Data, player::Partner};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub fn easier(self) -> Option<Self> {
        Self::VARIANTS.get((self as usize).checked_sub(1)?).copied()
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumCount,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Hero {
    #[default]
    Vera,
    Cole,
}

impl Hero {
    pub fn other(self) -> Self {
        if self == Self::Vera { Self::Cole } else { Self::Vera }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub level: String,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub seed: u64,
    /// The weapons carried beside the sidearm.
    pub loadout: Vec<String>,
    /// Turns the run into a stress scene: this many zombies at the first stand, and no death.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub horde: Option<u32>,
    /// Begins the run at this stand, and not the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stand: Option<String>,
    /// The stand at which the player last died, where the revenant waits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revenant: Option<String>,
    /// Begins a Last Stand at this wave, and not the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wave: Option<u32>,
    /// The survivors who have been rescued in the story, as `level/stand`, and so join a Last Stand's defenders.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub roster: Vec<String>,
    #[serde(default)]
    pub hero: Hero,
    /// The second player, if two play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<Partner>,
    /// The percent of full speed at which it is played, if that is less. The rules never read it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub speed: Option<u8>,
    /// Those that the player has earned, which open more perks.
    #[serde(default)]
    pub stars: u32,
    /// Begins the run with these already picked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub perks: Vec<String>,
    /// What it takes from the safehouse: fittings, a provision, rooms' gifts, an outfit, and crafted perks and barricades.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub home: Vec<String>,
    /// The run is won when its first stand is cleared.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub alone: bool,
}

impl Setup {
    /// The weapon that is always carried.
    pub const SIDEARM: &str = "pistol";
    /// The kind that the player comes back as.
    pub const REVENANT: &str = "revenant";
    /// How many more are carried beside it.
    pub const PICKS: usize = 2;
    pub const LARGEST_HORDE: u32 = 20_000;

    /// Why the revenant has nowhere to wait, if its level has no such stand.
    pub(crate) fn lost_revenant(&self, data: &Data) -> Option<String> {
        data.level(data.levels.find(&self.level).ok()?, self.mode).stand_named(self.revenant.as_ref()?).err()
    }

    pub fn hero_of(&self, player: PlayerId) -> Hero {
        self.partner.as_ref().filter(|_| !player.is_first()).map_or(self.hero, |partner| partner.hero)
    }

    /// Everyone's.
    pub fn guns(&self) -> impl Iterator<Item = &String> {
        self.loadout.iter().chain(self.partner.iter().flat_map(|partner| &partner.loadout))
    }

    pub fn takes(&self, name: &str) -> bool {
        self.home.iter().any(|taken| taken == name)
    }

    /// As it is played. A save may name stands that this data lacks, and those are passed over.
    ///
    /// A daily is the same for everyone, so it has one player, its own guns and every perk, and takes nothing from the save.
    pub fn settled(mut self, data: &Data) -> Self {
        self.roster.retain(|place| data.survivor(place).is_some());
        if self.lost_revenant(data).is_some() {
            self.revenant = None;
        }
        if self.mode != Mode::Daily {
            return self;
        }
        let mut picks: Vec<&str> =
            data.weapons.iter().map(|(name, _)| name).filter(|&it| it != Self::SIDEARM).collect();
        let mut rng = SimRng::seed_from_u64(self.seed);
        let draws =
            (0..Self::PICKS.min(picks.len())).map(|_| picks.remove(rng.random_range(0..picks.len() as u32) as usize));
        let loadout = draws.map(String::from).collect();
        Self { loadout, roster: Vec::new(), home: Vec::new(), partner: None, stars: u32::MAX, ..self }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            level: "city".into(),
            mode: Mode::default(),
            difficulty: Difficulty::default(),
            seed: 1,
            loadout: vec!["shotgun".into(), "railgun".into()],
            horde: None,
            stand: None,
            revenant: None,
            wave: None,
            roster: Vec::new(),
            hero: Hero::default(),
            partner: None,
            speed: None,
            stars: 0,
            perks: Vec::new(),
            home: Vec::new(),
            alone: false,
        }
    }
}
