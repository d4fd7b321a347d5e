//! The two images that the comic page is made on: the negative, which takes one panel's picture, and the print.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageSampler, ToExtents},
    prelude::*,
    render::{
        extract_resource::ExtractResource,
        render_resource::{TextureDimension, TextureFormat, TextureUsages},
    },
};

use crate::comic;

pub(super) const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;
const NEGATIVE: UVec2 = UVec2::new(1280, 720);

#[derive(Resource, ExtractResource, Clone)]
pub(crate) struct Exposure {
    /// In this frame the world is drawn at this size, into a corner of the negative and not onto the glass.
    pub size: Option<UVec2>,
    pub negative: Handle<Image>,
    pub print: Handle<Image>,
}

impl Exposure {
    /// The largest size of this shape, and no larger, that the negative holds.
    pub fn fitted(pixels: Vec2) -> UVec2 {
        (pixels * (NEGATIVE.as_vec2() / pixels).min_element().min(1.0)).as_uvec2()
    }

    /// How much of the negative is exposed.
    pub fn share(&self) -> Vec2 {
        self.size.unwrap_or_default().as_vec2() / NEGATIVE.as_vec2()
    }
}

impl FromWorld for Exposure {
    fn from_world(world: &mut World) -> Self {
        let [negative, print] = [NEGATIVE, comic::SIZE].map(|size| {
            let mut image =
                Image::new_uninit(size.to_extents(), TextureDimension::D2, FORMAT, RenderAssetUsages::default());
            image.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
            world.add_asset(Image { sampler: ImageSampler::linear(), ..image })
        });
        Self { size: None, negative, print }
    }
}
