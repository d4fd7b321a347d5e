//! The models, textures, sounds and font that are built into the binary.
//! They are the project's own generated files, so one that cannot be read is a broken build.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use image::RgbaImage;
use include_dir::{Dir, include_dir};

pub(crate) static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../assets/sounds");
static TEXTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../assets/textures");
pub(crate) static DISPLAY_FONT: &[u8] = include_bytes!("../../assets/fonts/display.ttf");
pub(crate) static GUNS: &[u8] = include_bytes!("../../assets/models/guns.glb");
static SCENERY: [(&str, &[u8]); 1] = [("city", include_bytes!("../../assets/models/city.glb"))];

/// Beyond this the cells of an atlas would run into one another.
const MIP_LEVELS: u32 = 5;

pub(crate) fn scenery(level: &str) -> Option<&'static [u8]> {
    SCENERY.iter().find(|(name, _)| *name == level).map(|&(_, bytes)| bytes)
}

pub(crate) fn texture_file(name: &str) -> &'static [u8] {
    TEXTURES.get_file(name).unwrap_or_else(|| panic!("textures/{name} is not built in")).contents()
}

pub(crate) fn picture(name: &str) -> RgbaImage {
    image::load_from_memory(texture_file(&format!("{name}.png"))).expect("a built-in texture is a PNG").into_rgba8()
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
