//! A dare: a run's set-up, its player's name and its score at each stand, as a code short enough for a link.

use std::{collections::BTreeSet, sync::Arc};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    Difficulty, Hero, Mode, Setup, Sim,
    data::{Data, EDITION},
    player::Partner,
};

/// A code is this byte, a [`Dare`] as postcard has it, and four bytes of their hash, all in base64url.
const FORMAT: u8 = 1;
/// Characters. No dare that the game makes comes near it.
const LONGEST: usize = 2048;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dare {
    /// A stranger's words, which are only ever shown.
    pub name: String,
    pub score: u64,
    /// The score on setting off for each stand or wave, by its number.
    splits: Vec<(u16, u64)>,
    edition: u32,
    /// The start of the run's fingerprint.
    data_hash: u32,
    level: String,
    mode: Mode,
    difficulty: Difficulty,
    seed: u64,
    players: Vec<(Hero, Vec<String>)>,
    stars: u32,
    revenant: Option<String>,
    /// The set-up's `roster` and `home`, each name by its [`tag`].
    roster: Vec<u16>,
    home: Vec<u16>,
}

/// What a dare needs of a run from before it was last continued.
#[derive(Clone, Debug, Default)]
pub(crate) struct Prelude {
    revenant: Option<String>,
    splits: Vec<(usize, u64)>,
}

impl Sim {
    pub(crate) fn as_prelude(&self) -> Prelude {
        let revenant = self.prelude.revenant.clone().or(self.setup.revenant.clone());
        Prelude { revenant, splits: self.splits().collect() }
    }

    /// Each stand or wave that it has set off for, with its score at that moment.
    fn splits(&self) -> impl Iterator<Item = (usize, u64)> {
        self.prelude.splits.iter().copied().chain(self.milestones())
    }
}

/// Why a code is no dare that can be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BadDare {
    #[error("it is damaged, or was not copied whole")]
    Damaged,
    #[error("it is from a newer Red Ink")]
    Newer,
    #[error("it was made with other game data, such as a mod's")]
    OtherData,
}

fn tag(name: &str) -> u16 {
    xxh3_64(name.as_bytes()) as u16
}

fn check(bytes: &[u8]) -> [u8; 4] {
    (xxh3_64(bytes) as u32).to_le_bytes()
}

fn data_hash(begun: &Sim) -> u32 {
    xxh3_64(begun.fingerprint().as_bytes()) as u32
}

impl Dare {
    /// `None` for a run that did not begin at the beginning.
    pub fn of(sim: &Sim, name: &str) -> Option<Self> {
        let setup = Setup { revenant: sim.as_prelude().revenant, ..sim.setup().clone() };
        let begun = Sim::new(sim.data().clone(), setup.clone()).ok()?;
        let Setup { horde: None, stand: None, wave: None, alone: false, .. } = setup else { return None };
        let partner = setup.partner.map(|partner| (partner.hero, partner.loadout));
        setup.perks.is_empty().then(|| Self {
            name: name.into(),
            score: sim.score().points,
            splits: sim.splits().map(|(stand, score)| (stand as u16, score)).collect(),
            edition: sim.data().edition,
            data_hash: data_hash(&begun),
            level: setup.level,
            mode: setup.mode,
            difficulty: setup.difficulty,
            seed: setup.seed,
            players: [(setup.hero, setup.loadout)].into_iter().chain(partner).collect(),
            stars: setup.stars,
            revenant: setup.revenant,
            roster: setup.roster.iter().map(|place| tag(place)).collect(),
            home: setup.home.iter().map(|name| tag(name)).collect(),
        })
    }

    pub fn code(&self) -> String {
        let mut bytes = postcard::to_extend(self, vec![FORMAT]).expect("a dare is plain data");
        bytes.extend(check(&bytes));
        URL_SAFE_NO_PAD.encode(bytes)
    }

    /// From a code, or from a link that has one.
    pub fn read(text: &str) -> Result<Self, BadDare> {
        let code = text.rsplit("dare=").next().and_then(|rest| rest.split(['&', '#']).next()).unwrap_or_default();
        // Mail wraps a long line.
        let code: String = code.split_whitespace().flat_map(str::chars).take(LONGEST + 1).collect();
        let bytes = URL_SAFE_NO_PAD.decode(&code).ok().filter(|_| code.len() <= LONGEST).ok_or(BadDare::Damaged)?;
        let whole = bytes.split_last_chunk().filter(|&(body, its_check)| check(body) == *its_check);
        match whole.and_then(|(body, _)| body.split_first()) {
            Some((&FORMAT, dare)) => postcard::from_bytes(dare).map_err(|_| BadDare::Damaged),
            Some((format, _)) if *format > FORMAT => Err(BadDare::Newer),
            _ => Err(BadDare::Damaged),
        }
    }

    /// The very run that was played, under its own edition of `data`.
    pub fn begin(&self, data: &Arc<Data>) -> Result<Sim, BadDare> {
        let data = match self.edition {
            1..=EDITION => data.in_edition(self.edition).map_err(|_| BadDare::OtherData)?,
            0 => return Err(BadDare::Damaged),
            _ => return Err(BadDare::Newer),
        };
        let named = |tags: &[u16], known: Vec<String>| {
            let name = |&its: &u16| known.iter().find(|name| tag(name) == its).cloned().ok_or(BadDare::OtherData);
            let is_repeated = tags.iter().collect::<BTreeSet<_>>().len() < tags.len();
            if is_repeated {
                return Err(BadDare::Damaged);
            }
            tags.iter().map(name).collect::<Result<Vec<_>, _>>()
        };
        let stands = data.levels.iter().flat_map(|(name, level)| level.stands.iter().map(move |stand| (name, stand)));
        let places = stands.filter(|(_, it)| it.survivor.is_some()).map(|(level, it)| format!("{level}/{}", it.name));
        let ([(hero, loadout)] | [(hero, loadout), _]) = &self.players[..] else { return Err(BadDare::Damaged) };
        let setup = Setup {
            level: self.level.clone(),
            mode: self.mode,
            difficulty: self.difficulty,
            seed: self.seed,
            hero: *hero,
            loadout: loadout.clone(),
            partner: self.players.get(1).cloned().map(|(hero, loadout)| Partner { hero, loadout }),
            stars: self.stars,
            revenant: self.revenant.clone(),
            roster: named(&self.roster, places.collect())?,
            home: named(&self.home, data.safehouse.goods().map(String::from).collect())?,
            ..Setup::default()
        };
        Sim::new(data, setup).ok().filter(|sim| data_hash(sim) == self.data_hash).ok_or(BadDare::OtherData)
    }

    /// By how much a run is ahead: at its end, or at the last stand that both set off for. `None` before there is one.
    pub fn lead_of(&self, sim: &Sim) -> Option<i128> {
        let theirs = |stand: usize| self.splits.iter().rfind(|split| usize::from(split.0) == stand).map(|it| it.1);
        let last = sim.splits().filter_map(|(stand, own)| Some((own, theirs(stand)?))).last();
        let is_past_them = sim.splits().any(|(stand, _)| self.splits.iter().all(|it| usize::from(it.0) < stand));
        let scores = if sim.ending().is_some() || is_past_them { Some((sim.score().points, self.score)) } else { last };
        scores.filter(|&scores| scores != (0, 0)).map(|(own, theirs)| i128::from(own) - i128::from(theirs))
    }
}
