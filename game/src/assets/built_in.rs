//! The models, textures, sounds and font that are built into the binary.
//! They are the project's own generated files, so one that cannot be read is a broken build.
//! A mod's are checked as it is read.

use include_dir::{Dir, include_dir};
use red_ink_sim::data::{Data, Level};

pub(crate) static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../assets/sounds");
pub(crate) static MUSIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/../assets/music");
static TEXTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../assets/textures");
pub(crate) static DISPLAY_FONT: &[u8] = include_bytes!("../../../assets/fonts/display.ttf");
/// The bodies are the simulation's, and are not here.
static MODELS: [(&str, &[u8]); 8] = [
    ("guns", include_bytes!("../../../assets/models/guns.glb")),
    ("things", include_bytes!("../../../assets/models/things.glb")),
    ("city", include_bytes!("../../../assets/models/city.glb")),
    ("highway", include_bytes!("../../../assets/models/highway.glb")),
    ("barn", include_bytes!("../../../assets/models/barn.glb")),
    ("city-night", include_bytes!("../../../assets/models/city-night.glb")),
    ("highway-night", include_bytes!("../../../assets/models/highway-night.glb")),
    ("barn-night", include_bytes!("../../../assets/models/barn-night.glb")),
];

/// A mod's, or else the built-in one.
pub(crate) fn model<'a>(data: &'a Data, name: &str) -> Option<&'a [u8]> {
    let built_in = MODELS.iter().find(|&&(its, _)| its == name).map(|&(_, bytes)| bytes);
    data.files.bytes(&format!("models/{name}.glb")).ok().or(built_in)
}

/// A mod's, or else the built-in one.
pub(crate) fn texture<'a>(data: &'a Data, name: &str) -> Option<&'a [u8]> {
    let built_in = TEXTURES.get_file(format!("{name}.png")).map(|file| file.contents());
    data.files.bytes(&format!("textures/{name}.png")).ok().or(built_in)
}

/// A Last Stand's scenery is painted from its level's atlas, unless it has its own.
pub(crate) fn atlas_of<'a>(level: &'a Level, data: &Data) -> &'a str {
    if texture(data, &level.set_in).is_some() { &level.set_in } else { &level.world }
}

pub(crate) fn texture_file(name: &str) -> &'static [u8] {
    TEXTURES.get_file(name).unwrap_or_else(|| panic!("textures/{name} is not built in")).contents()
}
