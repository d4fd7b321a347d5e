//! The models, textures, sounds and font that are built into the binary.
//! They are the project's own generated files, so one that cannot be read is a broken build.
//! A mod's are checked as it is read.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use image::RgbaImage;
use include_dir::{Dir, include_dir};
use red_ink_sim::data::Data;

pub(crate) static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../assets/sounds");
static TEXTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../assets/textures");
pub(crate) static DISPLAY_FONT: &[u8] = include_bytes!("../../assets/fonts/display.ttf");
/// The bodies are the simulation's, and are not here.
static MODELS: [(&str, &[u8]); 5] = [
    ("guns", include_bytes!("../../assets/models/guns.glb")),
    ("things", include_bytes!("../../assets/models/things.glb")),
    ("city", include_bytes!("../../assets/models/city.glb")),
    ("highway", include_bytes!("../../assets/models/highway.glb")),
    ("barn", include_bytes!("../../assets/models/barn.glb")),
];

/// Beyond this the cells of an atlas would run into one another.
pub(crate) const MIP_LEVELS: u32 = 5;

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

pub(crate) fn texture_file(name: &str) -> &'static [u8] {
    TEXTURES.get_file(name).unwrap_or_else(|| panic!("textures/{name} is not built in")).contents()
}

pub(crate) fn picture(png: &[u8]) -> RgbaImage {
    image::load_from_memory(png).expect("a texture is a PNG").into_rgba8()
}

/// The atlas of the model of that name.
pub(crate) fn atlas_of(data: &Data, name: &str) -> Image {
    atlas(picture(texture(data, name).expect("each model has its atlas")))
}

/// A picture with mipmaps. It is not marked as sRGB, because the inks are mixed as they look.
pub(crate) fn atlas(picture: RgbaImage) -> Image {
    let size = Extent3d { width: picture.width(), height: picture.height(), depth_or_array_layers: 1 };
    let mut image =
        Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8Unorm, RenderAssetUsages::default());
    let levels: Vec<RgbaImage> =
        std::iter::successors(Some(picture), |level| Some(halved(level))).take(MIP_LEVELS as usize).collect();
    image.data = Some(levels.iter().map(|level| level.as_raw().as_slice()).collect::<Vec<_>>().concat());
    image.texture_descriptor.mip_level_count = MIP_LEVELS;
    image.sampler = ImageSampler::linear();
    image
}

fn halved(picture: &RgbaImage) -> RgbaImage {
    image::imageops::thumbnail(picture, picture.width() / 2, picture.height() / 2)
}
