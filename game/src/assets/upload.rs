//! Fills the big textures on the GPU, one at a time, from whatever makes their texels. None is kept in memory.
//! A lost GPU's textures come back blank, and are filled in the same way.

use std::sync::Arc;

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::HashSet,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_asset::RenderAssets,
        render_resource::*,
        renderer::RenderQueue,
        texture::GpuImage,
    },
};

/// Bytes of scratch space that are kept between fills. They hold a chapter's atlas, for which a browser's memory would
/// otherwise have to grow, since by then no gap in it is so large.
const KEPT: usize = if cfg!(target_arch = "wasm32") { 4 * 2048 * 2048 } else { 0 };

type Fill = Arc<dyn Fn(&Upload, &mut Vec<u8>) + Send + Sync>;

#[derive(Resource, ExtractResource, Clone, Default)]
pub(crate) struct Uploads(Vec<(AssetId<Image>, Fill)>);

impl Uploads {
    /// `fill` is called once for each GPU that the image comes to, with some empty scratch space.
    pub fn add(
        &mut self,
        images: &mut Assets<Image>,
        blank: Image,
        fill: impl Fn(&Upload, &mut Vec<u8>) + Send + Sync + 'static,
    ) -> Handle<Image> {
        let image = images.add(blank);
        self.0.retain(|&(id, _)| images.contains(id));
        self.0.push((image.id(), Arc::new(fill)));
        image
    }
}

/// An image with no texels of its own.
pub(crate) fn blank(width: u32, height: u32, format: TextureFormat) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::default())
}

/// A texture that is being filled.
pub(crate) struct Upload<'a> {
    texture: &'a Texture,
    queue: &'a RenderQueue,
}

impl Upload<'_> {
    fn size(&self, mip_level: u32) -> Extent3d {
        self.texture.size().mip_level_size(mip_level, TextureDimension::D2)
    }

    /// Sends one whole level.
    pub fn send(&self, mip_level: u32, bytes: &[u8]) {
        let size = self.size(mip_level);
        let layout = TexelCopyBufferLayout { bytes_per_row: Some(bytes.len() as u32 / size.height), ..default() };
        self.queue.write_texture(
            TexelCopyTextureInfo { mip_level, ..self.texture.as_image_copy() },
            bytes,
            layout,
            size,
        );
    }

    /// The same, for four bytes a texel.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn send_picture(&self, mip_level: u32, bytes: &[u8]) {
        self.send(mip_level, bytes);
    }

    /// wgpu would stage a copy in WebAssembly's memory, which a browser never gets back.
    #[cfg(target_arch = "wasm32")]
    pub fn send_picture(&self, mip_level: u32, bytes: &[u8]) {
        use web_sys::{ImageData, js_sys::Uint8ClampedArray};
        use wgpu::{CopyExternalImageSourceInfo, ExternalImageSource, Origin2d, PredefinedColorSpace};

        let size = self.size(mip_level);
        let Ok(picture) = ImageData::new_with_js_u8_clamped_array(&Uint8ClampedArray::from(bytes), size.width) else {
            return self.send(mip_level, bytes);
        };
        let source = ExternalImageSource::ImageData(picture);
        let level = TexelCopyTextureInfo { mip_level, ..self.texture.as_image_copy() };
        self.queue.copy_external_image_to_texture(
            &CopyExternalImageSourceInfo { source, origin: Origin2d::ZERO, flip_y: false },
            level.to_tagged(PredefinedColorSpace::Srgb, false),
            size,
        );
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Uploads>()
        .add_plugins(ExtractResourcePlugin::<Uploads>::default())
        .sub_app_mut(RenderApp)
        .add_systems(Render, fill.in_set(RenderSystems::PrepareResources));
}

fn fill(
    uploads: Res<Uploads>,
    images: Res<RenderAssets<GpuImage>>,
    queue: Res<RenderQueue>,
    mut filled: Local<HashSet<TextureId>>,
    mut scratch: Local<Vec<u8>>,
) {
    for (image, fill) in uploads.0.iter().filter_map(|(id, fill)| Some((images.get(*id)?, fill))) {
        if filled.insert(image.texture.id()) {
            fill(&Upload { texture: &image.texture, queue: &queue }, &mut scratch);
            scratch.clear();
            scratch.shrink_to(KEPT);
        }
    }
}
