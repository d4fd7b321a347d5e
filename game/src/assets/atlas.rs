//! The big textures. Their pixels are on the GPU alone, which halves what they cost.
//! Each one's PNG is kept, to unpack again if the GPU is lost.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    platform::collections::HashMap,
    prelude::*,
    render::{
        MainWorld, RenderApp,
        render_asset::AssetExtractionSystems,
        render_resource::{Extent3d, TextureDimension, TextureFormat},
        renderer::RenderDevice,
    },
};
use image::RgbaImage;
use red_ink_sim::data::Data;

use crate::assets::built_in;

/// Pixels on a side. The picture is a texture too, so no window may be larger.
pub(crate) const LARGEST_TEXTURE: u32 = 4096;

/// Beyond this the cells of an atlas would run into one another.
pub(crate) const MIP_LEVELS: u32 = 5;

struct Packed {
    png: Vec<u8>,
    premultiplied: bool,
}

impl Packed {
    /// With mipmaps. It is not marked as sRGB, because the inks are mixed as they look.
    fn unpack(&self) -> Image {
        let mut picture = image::load_from_memory(&self.png).expect("a texture is a PNG").into_rgba8();
        if self.premultiplied {
            for [red, green, blue, alpha] in picture.as_chunks_mut().0 {
                [*red, *green, *blue] =
                    [*red, *green, *blue].map(|channel| (u16::from(channel) * u16::from(*alpha) / 255) as u8);
            }
        }
        let size = Extent3d { width: picture.width(), height: picture.height(), depth_or_array_layers: 1 };
        let mut image =
            Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8Unorm, RenderAssetUsages::RENDER_WORLD);
        let levels: Vec<RgbaImage> =
            std::iter::successors(Some(picture), |level| Some(halved(level))).take(MIP_LEVELS as usize).collect();
        image.data = Some(levels.iter().map(|level| level.as_raw().as_slice()).collect::<Vec<_>>().concat());
        image.texture_descriptor.mip_level_count = MIP_LEVELS;
        image.sampler = ImageSampler::linear();
        image
    }
}

fn halved(picture: &RgbaImage) -> RgbaImage {
    image::imageops::thumbnail(picture, picture.width() / 2, picture.height() / 2)
}

#[derive(Resource, Default)]
pub(crate) struct Atlases(HashMap<AssetId<Image>, Packed>);

impl Atlases {
    /// The atlas of the model of that name.
    pub fn of_model(&mut self, data: &Data, name: &str, images: &mut Assets<Image>) -> Handle<Image> {
        let png = built_in::texture(data, name).expect("each model has its atlas").to_vec();
        self.add(Packed { png, premultiplied: false }, images)
    }

    /// Premultiplied, so that its mipmaps have no fringes.
    pub fn of_sprites(&mut self, images: &mut Assets<Image>) -> Handle<Image> {
        self.add(Packed { png: built_in::texture_file("sprites.png").to_vec(), premultiplied: true }, images)
    }

    fn add(&mut self, packed: Packed, images: &mut Assets<Image>) -> Handle<Image> {
        let atlas = images.add(packed.unpack());
        self.0.retain(|&id, _| images.contains(id));
        self.0.insert(atlas.id(), packed);
        atlas
    }
}

/// For code that has the whole world.
pub(crate) fn with<T>(world: &mut World, add: impl FnOnce(&mut Atlases, &mut Assets<Image>) -> T) -> T {
    world.resource_scope(|world, mut atlases: Mut<Atlases>| add(&mut atlases, &mut world.resource_mut()))
}

pub(crate) fn plugin(app: &mut App) {
    let unpack_again = unpack_again.before(AssetExtractionSystems).run_if(resource_exists_and_changed::<RenderDevice>);
    app.init_resource::<Atlases>().sub_app_mut(RenderApp).add_systems(ExtractSchedule, unpack_again);
}

/// Bevy sends every image to a new device, and would send these blank.
fn unpack_again(mut main_world: ResMut<MainWorld>) {
    with(&mut main_world, |atlases, images| {
        for (&id, packed) in &atlases.0 {
            if let Some(image) = images.get_mut_untracked(id).filter(|image| image.data.is_none()) {
                *image = packed.unpack();
            }
        }
    });
}
