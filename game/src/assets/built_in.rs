//! The game's own models, textures, sounds and font, by their paths under `assets/`.
//! They are generated files, so one that cannot be read is a broken build. A mod's are checked as it is read.

use red_ink_modding::finish::sprites;
use red_ink_sim::data::{Data, Level};

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub(crate) static DISPLAY_FONT: &[u8] = include_bytes!("../../../assets/fonts/display.ttf");
pub(crate) static SPRITE_INDEX: &[u8] = include_bytes!("../../../assets/textures/sprites.ron");
/// The safehouse's sprites have a texture of their own, which is loaded at the first visit.
pub(crate) const SHEET: &str = "safehouse";
pub(crate) static SHEET_INDEX: &[u8] = include_bytes!("../../../assets/textures/safehouse.ron");

pub(super) fn embedded(path: &str) -> Option<&'static [u8]> {
    CONTENTS.get(PATHS.binary_search(&path).ok()?).copied()
}

/// What a mod's art is finished from.
pub(super) fn art(path: &str) -> Option<&'static [u8]> {
    match path {
        sprites::INDEX => Some(SPRITE_INDEX),
        sprites::SHEET_INDEX => Some(SHEET_INDEX),
        _ => embedded(path),
    }
}

/// Whether the game or its mod has a file, though it may not have arrived yet.
pub(crate) fn exists(data: &Data, path: &str) -> bool {
    PATHS.binary_search(&path).is_ok() || data.files.bytes(path).is_ok()
}

pub(crate) fn model_path(name: &str) -> String {
    format!("models/{name}.glb")
}

pub(crate) fn texture_path(name: &str) -> String {
    format!("textures/{name}.png")
}

/// A Last Stand's scenery is painted from its level's atlas, unless it has its own.
pub(crate) fn atlas_of<'a>(level: &'a Level, data: &Data) -> &'a str {
    if exists(data, &texture_path(&level.set_in)) { &level.set_in } else { &level.world }
}

/// The paths of a level's model and atlas.
pub(crate) fn scenery(level: &Level, data: &Data) -> [String; 2] {
    [model_path(&level.set_in), texture_path(atlas_of(level, data))]
}
