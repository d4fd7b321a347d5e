//! Mirrors the layers on the GPU: their buffers, pipelines and bind groups.

use std::collections::BTreeMap;

use bevy::{
    prelude::*,
    render::{
        Extract, Render, RenderSystems,
        render_asset::RenderAssets,
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
        texture::GpuImage,
    },
};

use super::{
    AlphaMode, DebugRender, DrawOrder, FrameUniform, Indices, Layer, Span, Texture, Vertices,
    canvas::Canvas,
    comic_targets, pipelines,
    pipelines::{Shaders, Target, frame_layout, layer_layout},
};

/// A lost device starts this afresh, and every layer is then sent again.
#[derive(Resource, Default)]
pub(super) struct GpuLayers {
    pub layers: BTreeMap<DrawOrder, GpuLayer>,

    pub frame_bindings: Option<BindGroup>,
    frame: UniformBuffer<FrameUniform>,
}

pub(super) struct GpuLayer {
    pub layer: Layer,
    pub span: Span,
    pub vertices: Option<Buffer>,
    pub indices: Option<Buffer>,
    made_for: Option<Target>,
    pub in_world: Option<CachedRenderPipelineId>,
    pub over_picture: Option<CachedRenderPipelineId>,
    /// With the textures that it was made from.
    pub bindings: Option<(Vec<TextureId>, BindGroup)>,
}

pub(super) fn add_to(render_app: &mut SubApp) {
    render_app
        .init_resource::<GpuLayers>()
        .add_systems(ExtractSchedule, send_buffers)
        .add_systems(Render, (make_pipelines, bind).in_set(RenderSystems::PrepareBindGroups));
}

/// Rendering is not pipelined, so the bytes go from the main world straight to the queue.
fn send_buffers(
    layers: Extract<Query<(Ref<Layer>, &Span, Ref<Vertices>, Option<Ref<Indices>>)>>,
    debug: Extract<Res<DebugRender>>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    mut gpu_layers: ResMut<GpuLayers>,
) {
    // Extraction meets a new device a frame before Bevy resets its own GPU resources.
    if device.is_changed() {
        *gpu_layers = default();
    }
    let send = |buffer: &mut Option<Buffer>, bytes: &[u8], usage: BufferUsages| {
        if buffer.as_ref().is_none_or(|buffer| buffer.size() < bytes.len() as u64) {
            let (size, usage) =
                ((bytes.len() * 3 / 2).next_multiple_of(4096).max(4096) as u64, usage | BufferUsages::COPY_DST);
            *buffer =
                Some(device.create_buffer(&BufferDescriptor { label: None, size, usage, mapped_at_creation: false }));
        }
        buffer.iter().for_each(|buffer| queue.write_buffer(buffer, 0, bytes));
    };
    for (layer, span, vertices, indices) in &layers {
        let gpu_layer = gpu_layers.layers.entry(layer.order).or_insert_with(|| GpuLayer {
            layer: Layer::clone(&layer),
            span: Span::default(),
            vertices: None,
            indices: None,
            made_for: None,
            in_world: None,
            over_picture: None,
            bindings: None,
        });
        // One that takes another's place has new textures, and needs no new pipelines.
        if layer.is_changed() {
            gpu_layer.layer.clone_from(&layer);
        }
        gpu_layer.span = if debug.without.contains(&layer.order) { Span::default() } else { span.clone() };

        if vertices.is_changed() || gpu_layer.vertices.is_none() {
            send(&mut gpu_layer.vertices, bytemuck::cast_slice(&vertices.0), BufferUsages::VERTEX);
        }
        if let Some(indices) = indices.filter(|indices| indices.is_changed() || gpu_layer.indices.is_none()) {
            send(&mut gpu_layer.indices, bytemuck::cast_slice(&indices.0), BufferUsages::INDEX);
        }
    }
}

/// Makes every layer's pipelines, whether it has anything to draw yet or not, and whatever the render scale.
fn make_pipelines(
    canvas: Res<Canvas>,
    shaders: Res<Shaders>,
    cache: Res<PipelineCache>,
    mut gpu_layers: ResMut<GpuLayers>,
) {
    let Some(target) = canvas.target else { return };
    for gpu_layer in gpu_layers.layers.values_mut().filter(|gpu_layer| gpu_layer.made_for != Some(target)) {
        let (layer, alpha_mode) = (&gpu_layer.layer, gpu_layer.layer.alpha_mode);
        let flat = match alpha_mode {
            AlphaMode::OntoComic => Some(Target { format: comic_targets::FORMAT, ..target }),
            _ => (alpha_mode == AlphaMode::Overlay).then_some(target),
        };
        gpu_layer.in_world = (alpha_mode != AlphaMode::OntoComic)
            .then(|| cache.queue_render_pipeline(pipelines::in_world(layer, target, &shaders)));
        gpu_layer.over_picture =
            flat.map(|target| cache.queue_render_pipeline(pipelines::over_picture(layer, target, &shaders)));
        gpu_layer.made_for = Some(target);
    }
}

fn bind(
    frame: Res<FrameUniform>,
    images: Res<RenderAssets<GpuImage>>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    cache: Res<PipelineCache>,
    gpu_layers: ResMut<GpuLayers>,
) {
    let gpu_layers = gpu_layers.into_inner();
    gpu_layers.frame.set(frame.clone());
    gpu_layers.frame.write_buffer(&device, &queue);
    gpu_layers.frame_bindings.get_or_insert_with(|| {
        device.create_bind_group(
            "frame",
            &cache.get_bind_group_layout(&frame_layout()),
            &BindGroupEntries::single(&gpu_layers.frame),
        )
    });

    for gpu_layer in gpu_layers.layers.values_mut() {
        let textures = || {
            [&gpu_layer.layer.atlas]
                .into_iter()
                .chain(gpu_layer.layer.textures.iter().map(Texture::image))
                .filter_map(|handle| images.get(handle))
        };
        let ids = || textures().map(|image| image.texture.id());
        let current = gpu_layer.bindings.as_ref().is_some_and(|(made_from, _)| ids().eq(made_from.iter().copied()));
        if current || textures().count() <= gpu_layer.layer.textures.len() {
            continue;
        }
        let mut resources: Vec<_> = textures().map(|image| BindingResource::TextureView(&image.texture_view)).collect();
        resources.splice(1..1, textures().take(1).map(|atlas| BindingResource::Sampler(&atlas.sampler)));
        let entries: Vec<_> =
            (0..).zip(resources).map(|(binding, resource)| BindGroupEntry { binding, resource }).collect();
        let layout = cache.get_bind_group_layout(&layer_layout(&gpu_layer.layer));
        gpu_layer.bindings = Some((ids().collect(), device.create_bind_group("layer", &layout, &entries)));
    }
}
