//! Every figure, kind, weapon, body and level, read and checked once.

mod fault;
mod figures;
mod files;
mod level;
mod rules;
mod table;

use std::collections::BTreeMap;

pub use fault::{Fault, from_json, from_ron};
pub use figures::{Amount, Positive, Size, Spot, Yaw};
pub use files::Files;
pub use level::{Block, Door, Lamp, Level, Map, Spawner, Stand, Wave, Way};
pub use rules::{Ammo, Kind, Pools, Pressure, Skill, Steering, Style, Tuning, Weapon};
use serde::de::DeserializeOwned;
pub use table::{Id, Table};

use crate::{Setup, body::Body};

const KINDS: &str = "rules/kinds.ron";
const WEAPONS: &str = "rules/weapons.ron";

pub struct Data {
    pub tuning: Tuning,
    pub kinds: Table<Kind>,
    pub weapons: Table<Weapon>,
    pub bots: Table<Skill>,
    pub bodies: Table<Body>,
    pub levels: Table<Level>,
    /// Changes with any byte of any file, so that a replay knows its own rules.
    pub hash: u64,
    pub files: Files,
}

impl Data {
    pub fn load(files: Files) -> Result<Self, Fault> {
        let bodies = files.names("models/cast/", ".glb").map(|name| {
            let path = Body::path(name);
            Ok((name.to_owned(), Body::from_glb(files.bytes(&path)?).map_err(|cause| Fault::new(path, cause))?))
        });
        let bodies = Table::new("body", bodies.collect::<Result<Vec<_>, Fault>>()?);

        let kinds: Table<Kind> = table(&files, KINDS, "kind")?;
        for id in kinds.ids() {
            check_kind(&kinds[id], &bodies)
                .map_err(|cause| Fault::new(format!("{KINDS}, `{}`", kinds.name(id)), cause))?;
        }

        let weapons: Table<Weapon> = table(&files, WEAPONS, "weapon")?;
        let sidearm = weapons.find(Setup::SIDEARM).map_err(|cause| Fault::new(WEAPONS, cause))?;
        if weapons[sidearm].ammo.is_some() {
            let cause = "it must have no `ammo`: a sidearm that runs out could leave a run unwinnable";
            return Err(Fault::new(format!("{WEAPONS}, `{}`", Setup::SIDEARM), cause));
        }

        let levels =
            files.names("levels/", ".ron").map(|name| Ok((name.to_owned(), Level::read(&files, name, &kinds)?)));
        Ok(Self {
            levels: Table::new("level", levels.collect::<Result<Vec<_>, Fault>>()?),
            tuning: files.read("rules/tuning.ron")?,
            bots: table(&files, "rules/bots.ron", "bot")?,
            hash: files.hash(),
            kinds,
            weapons,
            bodies,
            files,
        })
    }
}

fn table<T: DeserializeOwned>(files: &Files, path: &str, noun: &'static str) -> Result<Table<T>, Fault> {
    Ok(Table::new(noun, files.read::<BTreeMap<String, T>>(path)?))
}

fn check_kind(kind: &Kind, bodies: &Table<Body>) -> Result<(), String> {
    let Pools { main, head, arm, leg } = kind.pools;
    if [head, arm, leg].iter().any(|pool| **pool >= *main) {
        return Err("each part's pool must be smaller than the main pool".into());
    }
    if kind.bodies.is_empty() {
        return Err("it needs at least one body".into());
    }
    kind.bodies.iter().try_for_each(|body| bodies.find(body).map(drop))
}
