//! The two images that the comic page is made on: one for a panel's picture, and one for the whole page.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageSampler, ToExtents},
    prelude::*,
    render::{
        extract_resource::ExtractResource,
        render_resource::{TextureDimension, TextureFormat, TextureUsages},
    },
};

pub(super) const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;
/// In pixels. It is `COMIC_SIZE` in `ui.wgsl`.
pub const COMIC_SIZE: UVec2 = UVec2::new(1920, 1080);
const PANEL_SIZE: UVec2 = UVec2::new(1280, 720);

#[derive(Resource, ExtractResource, Clone)]
pub(crate) struct ComicTargets {
    /// In this frame the world is drawn at this size, into a corner of the panel image and not onto the screen.
    pub size: Option<UVec2>,
    pub panel_image: Handle<Image>,
    pub page_image: Handle<Image>,
}

impl ComicTargets {
    /// The largest size of this shape, and no larger, that the panel image holds.
    pub fn fitted(pixels: Vec2) -> UVec2 {
        (pixels * (PANEL_SIZE.as_vec2() / pixels).min_element().min(1.0)).as_uvec2()
    }

    /// How much of the panel image is in use.
    pub fn share(&self) -> Vec2 {
        self.size.unwrap_or_default().as_vec2() / PANEL_SIZE.as_vec2()
    }
}

impl FromWorld for ComicTargets {
    fn from_world(world: &mut World) -> Self {
        let [panel_image, page_image] = [PANEL_SIZE, COMIC_SIZE].map(|size| {
            let mut image =
                Image::new_uninit(size.to_extents(), TextureDimension::D2, FORMAT, RenderAssetUsages::default());
            image.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
            world.add_asset(Image { sampler: ImageSampler::linear(), ..image })
        });
        Self { size: None, panel_image, page_image }
    }
}
