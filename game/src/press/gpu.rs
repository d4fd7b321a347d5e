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
    Finish, FrameUniform, Indices, Layer, Order, Proof, Span, Texture, Vertices,
    canvas::Canvas,
    exposure,
    pipelines::{self, Shaders, Target, frame_layout, layer_layout},
};

/// A lost device starts this afresh, and every layer is then sent again.
#[derive(Resource, Default)]
pub(super) struct Plates {
    pub layers: BTreeMap<Order, Plate>,

    pub frame_bindings: Option<BindGroup>,
    frame: UniformBuffer<FrameUniform>,
}

pub(super) struct Plate {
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
        .init_resource::<Plates>()
        .add_systems(ExtractSchedule, send_buffers)
        .add_systems(Render, (make_pipelines, bind).in_set(RenderSystems::PrepareBindGroups));
}

/// Rendering is not pipelined, so the bytes go from the main world straight to the queue.
fn send_buffers(
    layers: Extract<Query<(Ref<Layer>, &Span, Ref<Vertices>, Option<Ref<Indices>>)>>,
    proof: Extract<Res<Proof>>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    mut plates: ResMut<Plates>,
) {
    // Extraction meets a new device a frame before Bevy resets its own GPU resources.
    if device.is_changed() {
        *plates = default();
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
        let plate = plates.layers.entry(layer.order).or_insert_with(|| Plate {
            layer: Layer::clone(&layer),
            span: Span::default(),
            vertices: None,
            indices: None,
            made_for: None,
            in_world: None,
            over_picture: None,
            bindings: None,
        });
        // One that supersedes another has new textures, and needs no new pipelines.
        if layer.is_added() {
            plate.layer.clone_from(&layer);
        }
        plate.span = if proof.without.contains(&layer.order) { Span::default() } else { span.clone() };

        if vertices.is_changed() || plate.vertices.is_none() {
            send(&mut plate.vertices, &vertices.0, BufferUsages::VERTEX);
        }
        if let Some(indices) = indices.filter(|indices| indices.is_changed() || plate.indices.is_none()) {
            send(&mut plate.indices, bytemuck::cast_slice(&indices.0), BufferUsages::INDEX);
        }
    }
}

/// Makes every layer's pipelines, whether it has anything to draw yet or not, and whatever the render scale.
fn make_pipelines(canvas: Res<Canvas>, shaders: Res<Shaders>, cache: Res<PipelineCache>, mut plates: ResMut<Plates>) {
    let Some(target) = canvas.target else { return };
    for plate in plates.layers.values_mut().filter(|plate| plate.made_for != Some(target)) {
        let (layer, finish) = (&plate.layer, plate.layer.finish);
        let flat = match finish {
            Finish::Printed => Some(Target { format: exposure::FORMAT, ..target }),
            _ => (finish == Finish::Overlay).then_some(target),
        };
        plate.in_world = (finish != Finish::Printed)
            .then(|| cache.queue_render_pipeline(pipelines::in_world(layer, target, &shaders)));
        plate.over_picture =
            flat.map(|target| cache.queue_render_pipeline(pipelines::over_picture(layer, target, &shaders)));
        plate.made_for = Some(target);
    }
}

fn bind(
    frame: Res<FrameUniform>,
    images: Res<RenderAssets<GpuImage>>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    cache: Res<PipelineCache>,
    plates: ResMut<Plates>,
) {
    let plates = plates.into_inner();
    plates.frame.set(frame.clone());
    plates.frame.write_buffer(&device, &queue);
    plates.frame_bindings.get_or_insert_with(|| {
        device.create_bind_group(
            "frame",
            &cache.get_bind_group_layout(&frame_layout()),
            &BindGroupEntries::single(&plates.frame),
        )
    });

    for plate in plates.layers.values_mut() {
        let textures = || {
            [&plate.layer.atlas]
                .into_iter()
                .chain(plate.layer.textures.iter().map(Texture::image))
                .filter_map(|handle| images.get(handle))
        };
        let ids = || textures().map(|image| image.texture.id());
        let current = plate.bindings.as_ref().is_some_and(|(made_from, _)| ids().eq(made_from.iter().copied()));
        if current || textures().count() <= plate.layer.textures.len() {
            continue;
        }
        let mut resources: Vec<_> = textures().map(|image| BindingResource::TextureView(&image.texture_view)).collect();
        resources.splice(1..1, textures().take(1).map(|atlas| BindingResource::Sampler(&atlas.sampler)));
        let entries: Vec<_> =
            (0..).zip(resources).map(|(binding, resource)| BindGroupEntry { binding, resource }).collect();
        let layout = cache.get_bind_group_layout(&layer_layout(&plate.layer));
        plate.bindings = Some((ids().collect(), device.create_bind_group("layer", &layout, &entries)));
    }
}
