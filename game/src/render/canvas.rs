//! The render targets. At a render scale of 100% the world is drawn straight to the window. At any other it is drawn
//! to a texture, which a second pass scales to the window under the UI.

use bevy::{
    prelude::*,
    render::{
        GpuResourceAppExt, Render, RenderSystems,
        camera::ExtractedCamera,
        render_resource::*,
        renderer::RenderDevice,
        texture::TextureCache,
        view::{ExtractedView, ExtractedWindows, ViewTarget, create_surfaces},
    },
};

use super::{
    ComicTargets, DebugRender, LARGEST_TEXTURE, comic_targets, pipelines,
    pipelines::{DEPTH, Shaders, Target},
};
use crate::platform::FramePacing;

/// A lost device starts this afresh.
#[derive(Resource, Default)]
pub(super) struct Canvas {
    pub target: Option<Target>,
    pub depth: Option<TextureView>,
    /// With multisampling.
    pub samples: Option<TextureView>,
    pub picture: Option<(TextureView, BindGroup)>,
    /// For the screen, and for the panel image.
    pub spread: Option<[CachedRenderPipelineId; 2]>,
}

/// The picture's size on a screen of so many pixels. It has more than the screen's only up to a point.
pub(crate) fn picture_size(display: Vec2, pacing: FramePacing, device: &RenderDevice) -> UVec2 {
    let longest =
        display.max_element().max(LARGEST_TEXTURE as f32).min(device.limits().max_texture_dimension_2d as f32);
    let scale = (pacing.render_scale as f32 / 100.0).min(longest / display.max_element());
    (display * scale).round().as_uvec2().max(UVec2::ONE)
}

pub(super) fn add_to(render_app: &mut SubApp) {
    render_app.init_gpu_resource::<Canvas>().add_systems(
        Render,
        (
            fit_surface.before(create_surfaces),
            shrink.in_set(RenderSystems::CreateViews),
            prepare.in_set(RenderSystems::PrepareResources),
        ),
    );
}

/// A window that is larger than any texture of this GPU gets a surface that is not.
fn fit_surface(device: Res<RenderDevice>, mut windows: ResMut<ExtractedWindows>, mut last: Local<UVec2>) {
    for window in windows.values_mut() {
        let wanted = UVec2::new(window.physical_width, window.physical_height);
        let size = wanted.min(UVec2::splat(device.limits().max_texture_dimension_2d));
        (window.physical_width, window.physical_height) = size.into();
        window.size_changed = std::mem::replace(&mut *last, size) != size;
    }
}

/// Bevy gives every view textures of its own, at this size. They are never drawn on, so they need not take memory.
fn shrink(mut camera: Single<&mut ExtractedCamera>) {
    camera.physical_target_size = Some(UVec2::ONE);
}

fn prepare(
    view: Single<(&ViewTarget, &ExtractedView, &Msaa)>,
    (pacing, debug, comic_targets, shaders): (Res<FramePacing>, Res<DebugRender>, Res<ComicTargets>, Res<Shaders>),
    (device, cache): (Res<RenderDevice>, Res<PipelineCache>),
    mut textures: ResMut<TextureCache>,
    mut canvas: ResMut<Canvas>,
) {
    let (display, view, &msaa) = *view;
    let Some(format) = display.out_texture_view_format() else { return };
    let target = Target { format, msaa, counting: debug.counting };
    if canvas.target.replace(target) != Some(target) {
        canvas.spread = Some(
            [format, comic_targets::FORMAT]
                .map(|format| cache.queue_render_pipeline(pipelines::spread(format, &shaders))),
        );
    }

    let size = comic_targets.size.unwrap_or(picture_size(view.viewport.zw().as_vec2(), *pacing, &device));
    let mut texture = |label, format, sample_count, usage| {
        let descriptor = TextureDescriptor {
            label: Some(label),
            size: Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count,
            dimension: TextureDimension::D2,
            format,
            usage: usage | TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
        };
        textures.get(&device, descriptor).default_view
    };
    // A tiled GPU gives no memory at all to what lasts only for one pass.
    canvas.depth = Some(texture("depth", DEPTH, msaa.samples(), TextureUsages::TRANSIENT));
    canvas.samples = (msaa != Msaa::Off).then(|| texture("samples", format, msaa.samples(), TextureUsages::TRANSIENT));
    let picture = (comic_targets.size.is_some() || size != view.viewport.zw())
        .then(|| texture("picture", format, 1, TextureUsages::TEXTURE_BINDING));
    if picture.as_ref().map(TextureView::id) != canvas.picture.as_ref().map(|(picture, _)| picture.id()) {
        canvas.picture = picture.map(|picture| {
            let smooth =
                SamplerDescriptor { mag_filter: FilterMode::Linear, min_filter: FilterMode::Linear, ..default() };
            let (layout, sampler) =
                (cache.get_bind_group_layout(&pipelines::picture_layout()), device.create_sampler(&smooth));
            let bindings =
                device.create_bind_group("picture", &layout, &BindGroupEntries::sequential((&picture, &sampler)));
            (picture, bindings)
        });
    }
}
