//! `check`: all that loading checks, and beyond that whatever would load but would be missing or stuck in play.

use std::{collections::HashSet, path::Path};

use red_ink_sim::data::{Data, Fault, Level};

use super::{
    Failure,
    failure::{print, tell},
};
use crate::{
    assets::{AssetStore, Translations, mods},
    audio::has_cue,
    base::Language,
    ui::Sprites,
};

pub(super) fn run(folder: Option<&Path>) -> Result<(), Failure> {
    let data = mods::load(folder)?;
    let faults = [dangling_names(&data), data.loose_ends_at_home(), data.unreachable_spawners()].concat();
    if !faults.is_empty() {
        return Err(folder.iter().fold(faults, |faults, folder| mods::in_folder(folder, faults)).into());
    }
    for fault in data.misfits.values() {
        tell(format_args!("A built-in Last Stand is left out, since it does not fit the mod: {fault}"));
    }
    let stands: usize = data.levels.iter().map(|(_, level)| level.stands.len()).sum();
    print(format_args!("No faults, in {} levels of {stands} stands.", data.levels.iter().count()))
}

/// All that a level has to say.
fn words_of(level: &Level) -> impl Iterator<Item = &String> {
    let panels = level.opening.iter().chain(&level.closing).flat_map(|it| it.caption.iter().chain(&it.says));
    let papers = level.papers.values().flat_map(|paper| [&paper.headline, &paper.text]);
    let buildings = level.holdout.iter().flat_map(|it| &it.buildings).map(|building| &building.name);
    let defenders = level.holdout.iter().flat_map(|it| &it.defenders).map(|defender| &defender.name);
    let stands = level.stands.iter().flat_map(|stand| {
        let (captions, labels) = (stand.waves.iter().flat_map(|it| &it.caption), stand.fork.iter().map(|it| &it.label));
        captions.chain(labels).chain(stand.survivor.iter().flat_map(|it| [&it.name, &it.thanks]))
    });
    panels.chain(papers).chain(buildings).chain(defenders).chain(stands).chain([&level.title])
}

/// The names that only the picture, the sound and the text look up.
fn dangling_names(data: &Data) -> Vec<Fault> {
    let (sprites, i18n, mut faults) = (Sprites::of(data), Translations::new(Language::En).modded(data), Vec::new());
    let things = AssetStore::default().model(data, "things");
    let models: HashSet<&str> = things.iter().flat_map(|file| file.nodes()).filter_map(|node| node.name()).collect();
    let mut need = |place: &str, sort: &str, name: &str| {
        let is_there = match sort {
            "sprite" => sprites.has(&name.replacen("hero_", "vera_", 1)),
            "sound" => has_cue(name, data),
            "message" => name.strip_prefix('@').is_none_or(|id| i18n.find(id).is_some()),
            _ => models.contains(name),
        };
        let cause = || format!("there is no {sort} `{name}`. docs/modding.md says how to add one");
        faults.extend((!is_there).then(|| Fault::new(place, cause())));
    };
    for (name, kind) in data.kinds.iter() {
        let place = format!("rules/kinds.ron, `{name}`");
        need(&place, "sound", &kind.voice);
        let captions = kind.boss.iter().flat_map(|boss| boss.phases.iter().map(|it| &it.caption).chain([&boss.title]));
        captions.for_each(|words| need(&place, "message", words));
    }
    data.weapons.iter().for_each(|(name, it)| need(&format!("rules/weapons.ron, `{name}`"), "message", &it.blurb));
    for (name, role) in data.roles.iter() {
        need(&format!("rules/defenders.ron, `{name}`"), "message", &role.weapon.blurb);
    }
    for (name, perk) in data.perks.iter() {
        let place = format!("rules/perks.ron, `{name}`");
        need(&place, "message", &perk.line);
        perk.picture.iter().for_each(|(sprite, ..)| need(&place, "sprite", sprite));
    }
    data.materials.iter().for_each(|(name, _)| need("rules/barricades.ron", "model for the thing", name));
    for (path, level) in data.every_level() {
        words_of(level).for_each(|words| need(&path, "message", words));
        let pictures = level.opening.iter().chain(&level.closing).flat_map(|it| it.backdrop.iter().chain(&it.figure));
        pictures.for_each(|name| need(&format!("{path}, panels"), "sprite", name));
        for stand in &level.stands {
            let drawn = stand.things.iter().map(|thing| &thing.is).chain(&stand.ride.on);
            drawn.for_each(|name| need(&format!("{path}, stand `{}`", stand.name), "model for the thing", name));
        }
    }
    faults
}
