//! The big textures. Their pixels are on the GPU alone, which halves what they cost.
//! Each one's file is kept, to unpack again if the GPU is lost.

use std::borrow::Cow;

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    math::{U8Vec4, U16Vec4},
    platform::collections::HashMap,
    prelude::*,
    render::{
        MainWorld, RenderApp,
        render_asset::AssetExtractionSystems,
        render_resource::{Extent3d, TextureDimension, TextureFormat},
        renderer::RenderDevice,
    },
};
use red_ink_sim::data::Data;

use super::{AssetStore, built_in};

/// Pixels on a side. The picture is a texture too, so no window may be larger.
pub(crate) const LARGEST_TEXTURE: u32 = 4096;

/// Beyond this the cells of an atlas would run into one another.
pub(crate) const MIP_LEVELS: u32 = 5;

type Texel = [u8; 4];

struct Packed {
    /// PNG, or in a browser the same pixels as WebP.
    file: Cow<'static, [u8]>,
    premultiplied: bool,
}

impl Packed {
    /// With mipmaps. It is not marked as sRGB, because the inks are mixed as they look.
    fn unpack(&self) -> Image {
        let picture = image::load_from_memory(&self.file).expect("a texture is a picture").into_rgba8();
        let size = Extent3d { width: picture.width(), height: picture.height(), depth_or_array_layers: 1 };
        let mut bytes = picture.into_raw();
        if self.premultiplied {
            for [red, green, blue, alpha] in bytes.as_chunks_mut::<4>().0.iter_mut().filter(|[.., alpha]| *alpha < 255)
            {
                [*red, *green, *blue] =
                    [*red, *green, *blue].map(|channel| (u16::from(channel) * u16::from(*alpha) / 255) as u8);
            }
        }
        add_mipmaps(&mut bytes, size.width as usize, size.height as usize);
        let mut image =
            Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8Unorm, RenderAssetUsages::RENDER_WORLD);
        image.data = Some(bytes);
        image.texture_descriptor.mip_level_count = MIP_LEVELS;
        image.sampler = ImageSampler::linear();
        image
    }
}

/// In the picture's own buffer, since a browser never gets back the memory that a copy would take.
fn add_mipmaps(bytes: &mut Vec<u8>, width: usize, height: usize) {
    let area = |level: u32| (width >> level) * (height >> level);
    let length = size_of::<Texel>() * (0..MIP_LEVELS).map(area).sum::<usize>();
    bytes.reserve_exact(length - bytes.len());
    bytes.resize(length, 0);
    let mut rest: &mut [Texel] = bytes.as_chunks_mut().0;
    for level in 0..MIP_LEVELS - 1 {
        let (width, (larger, smaller)) = (width >> level, rest.split_at_mut(area(level)));
        rest = smaller;
        for (rows, halved) in larger.chunks_exact(2 * width).zip(rest.chunks_exact_mut(width / 2)) {
            let [upper, lower] = [&rows[..width], &rows[width..]].map(|row| row.as_chunks().0);
            for ((&[a, b], &[c, d]), texel) in upper.iter().zip(lower).zip(halved) {
                *texel = mean([a, b, c, d]);
            }
        }
    }
}

fn mean(texels: [Texel; 4]) -> Texel {
    let sum: U16Vec4 = texels.into_iter().map(|texel| U8Vec4::from(texel).as_u16vec4()).sum();
    ((sum + 2) / 4).as_u8vec4().into()
}

#[derive(Resource)]
pub(crate) struct Atlases {
    store: AssetStore,
    packed: HashMap<AssetId<Image>, Packed>,
}

impl FromWorld for Atlases {
    fn from_world(world: &mut World) -> Self {
        Self { store: world.resource::<AssetStore>().clone(), packed: default() }
    }
}

impl Atlases {
    /// The atlas of the model of that name.
    pub fn of_model(&mut self, data: &Data, name: &str, images: &mut Assets<Image>) -> Handle<Image> {
        let file = self.store.file(data, &built_in::texture_path(name)).expect("each model has its atlas");
        self.add(Packed { file, premultiplied: false }, images)
    }

    /// Premultiplied, so that its mipmaps have no fringes.
    pub fn of_sprites(&mut self, images: &mut Assets<Image>) -> Handle<Image> {
        let file = self.store.read(&built_in::texture_path("sprites")).expect("the game starts with its sprites");
        self.add(Packed { file, premultiplied: true }, images)
    }

    fn add(&mut self, packed: Packed, images: &mut Assets<Image>) -> Handle<Image> {
        let atlas = images.add(packed.unpack());
        self.packed.retain(|&id, _| images.contains(id));
        self.packed.insert(atlas.id(), packed);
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
        for (&id, packed) in &atlases.packed {
            if let Some(image) = images.get_mut_untracked(id).filter(|image| image.data.is_none()) {
                *image = packed.unpack();
            }
        }
    });
}
