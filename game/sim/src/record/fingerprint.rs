//! A hash of all that the rules read for one run, after parsing, by which a replay knows its own data.
//!
//! A field that only the picture, the sound or the text reads is marked `skip_serializing`, and so is left out.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use xxhash_rust::xxh3::Xxh3;

use crate::{
    Setup, Sim,
    data::{Level, Spawner, Table},
};

impl Sim {
    /// It is of the run as it was set up, so it is asked for before the first tick.
    pub fn fingerprint(&self) -> String {
        let (data, level, setup) = (&*self.data, self.level(), &self.setup);
        let mut kinds = kinds_named_by(level);
        kinds.extend(data.common_kind().map(|kind| data.kinds.name(kind)));
        kinds.extend(setup.revenant.as_ref().map(|_| Setup::REVENANT));
        kinds.extend(data.kinds.iter().map(|(name, _)| name).filter(|_| setup.horde.is_some()));
        let kinds = rows(&data.kinds, kinds);

        let roles = data.roles.iter().filter(|_| level.holdout.is_some());
        let survivors = level.stands.iter().flat_map(|stand| &stand.survivor).map(|survivor| &survivor.body);
        let bodies = kinds.values().flat_map(|kind| &kind.bodies).chain(survivors).chain(roles.map(|it| &it.1.body));
        let bodies = rows(&data.bodies, bodies.map(String::as_str));
        let things = level.stands.iter().flat_map(|stand| &stand.things).map(|thing| thing.is.as_str());
        let siege = level.holdout.as_ref().map(|holdout| {
            let roster = setup.roster.iter().filter_map(|place| data.survivor(place));
            json!({
                "holdout": holdout,
                "rules": data.siegecraft,
                "barricades": data.materials.iter().collect::<Vec<_>>(),
                "defenders": data.roles.iter().collect::<Vec<_>>(),
                "roster": roster.clone().map(|it| &it.body).collect::<Vec<_>>(),
                "roles": roster.flat_map(|it| &it.role).collect::<Vec<_>>(),
            })
        });
        let read = json!({
            "tuning": data.tuning,
            "pressure": self.pressure(),
            "weapons": self.players.iter().flat_map(|it| &it.arsenal.guns).map(|gun| &data.weapons[gun.weapon]).collect::<Vec<_>>(),
            "common_kind": data.common_kind().map(|kind| data.kinds.name(kind)),
            "kinds": kinds,
            "bodies": bodies.into_iter().map(|(name, body)| (name, body.digest.to_string())).collect::<Vec<_>>(),
            "things": rows(&data.things, things),
            "speed": level.speed,
            "quiet": level.quiet,
            "staging": level.staging,
            "stands": level.stands,
            "map": level.map,
            "siege": siege,
            "pair": self.is_a_pair().then_some(&data.pair),
            "builds": data.builds.as_ref().map(|builds| (builds, data.perks.iter().collect::<Vec<_>>())),
        });
        let mut hash = Xxh3::new();
        digest(&read, &mut hash);
        format!("{:016x}", hash.digest())
    }
}

fn kinds_named_by(level: &Level) -> BTreeSet<&str> {
    let spawned = level.stands.iter().flat_map(|stand| stand.spawners()).flat_map(Spawner::casts).flatten();
    let extras = level.stands.iter().flat_map(|stand| &stand.extras);
    let waiting = level.stands.iter().flat_map(|stand| &stand.waiting).map(|(kind, _)| kind);
    let overtime = level.holdout.iter().flat_map(|holdout| &holdout.overtime.kinds);
    spawned.chain(extras).chain(waiting).chain(overtime).map(String::as_str).collect()
}

fn rows<'a, T>(table: &'a Table<T>, names: impl IntoIterator<Item = &'a str>) -> BTreeMap<&'a str, &'a T> {
    names.into_iter().filter_map(|name| Some((name, &table[table.find(name).ok()?]))).collect()
}

/// A blank field is passed over, so that one which a later edition adds leaves the hash of older data as it was.
fn digest(value: &Value, hash: &mut Xxh3) {
    match value {
        Value::Object(fields) => {
            for (name, field) in fields.iter().filter(|(_, field)| !is_blank(field)).collect::<BTreeMap<_, _>>() {
                hash.update(name.as_bytes());
                digest(field, hash);
            }
        }
        Value::Array(items) => items.iter().for_each(|item| digest(item, hash)),
        Value::Number(number) => hash.update(&number.as_f64().unwrap_or_default().to_le_bytes()),
        Value::String(text) => hash.update(text.as_bytes()),
        &Value::Bool(flag) => hash.update(&[flag.into()]),
        Value::Null => {}
    }
    hash.update(b";");
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Object(fields) => fields.values().all(is_blank),
        Value::Array(items) => items.is_empty(),
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(text) => text.is_empty(),
        Value::Bool(flag) => !flag,
        Value::Null => true,
    }
}
