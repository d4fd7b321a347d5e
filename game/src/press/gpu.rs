//! Mirrors the layers on the GPU: their buffers, pipelines and bind groups.

use std::collections::BTreeMap;

use bevy::{
    prelude::*,
    render::{
        Extract, Render, RenderSystems,
        render_asset::RenderAssets,
        render_resource::{binding_types::*, *},
        renderer::{RenderDevice, RenderQueue},
        texture::{CachedTexture, GpuImage, TextureCache},
        view::ViewTarget,
    },
};

use super::{Finish, FrameUniform, Indices, Layer, Order, Proof, Span, Texture, Vertices};

const DEPTH: TextureFormat = TextureFormat::Depth32Float;

/// A lost device starts this afresh, and every layer is then sent again.
#[derive(Resource, Default)]
pub(super) struct Plates {
    pub layers: BTreeMap<Order, Plate>,
    pub depth: Option<CachedTexture>,
    pub frame_bindings: Option<BindGroup>,
    frame: UniformBuffer<FrameUniform>,
}

pub(super) struct Plate {
    pub layer: Layer,
    pub span: Span,
    pub vertices: Option<Buffer>,
    pub indices: Option<Buffer>,
    /// With the target that it was made for.
    pub pipeline: Option<((TextureFormat, Msaa), CachedRenderPipelineId)>,
    /// With the textures that it was made from.
    pub bindings: Option<(Vec<TextureId>, BindGroup)>,
}

pub(super) fn add_to(render_app: &mut SubApp) {
    render_app.init_resource::<Plates>().add_systems(ExtractSchedule, send_buffers).add_systems(
        Render,
        (prepare_target.in_set(RenderSystems::PrepareResources), bind.in_set(RenderSystems::PrepareBindGroups)),
    );
}

/// Rendering is not pipelined, so the bytes go from the main world straight to the queue.
fn send_buffers(
    layers: Extract<Query<(&Layer, &Span, Ref<Vertices>, Option<Ref<Indices>>)>>,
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
            layer: layer.clone(),
            span: Span::default(),
            vertices: None,
            indices: None,
            pipeline: None,
            bindings: None,
        });
        plate.span = if proof.without.contains(&layer.order) { Span::default() } else { span.clone() };
        plate.layer.atlas.clone_from(&layer.atlas);
        if vertices.is_changed() || plate.vertices.is_none() {
            send(&mut plate.vertices, &vertices.0, BufferUsages::VERTEX);
        }
        if let Some(indices) = indices.filter(|indices| indices.is_changed() || plate.indices.is_none()) {
            send(&mut plate.indices, bytemuck::cast_slice(&indices.0), BufferUsages::INDEX);
        }
    }
}

/// Makes the depth buffer, and every layer's pipeline whether it has anything to draw yet or not.
fn prepare_target(
    view: Single<(&ViewTarget, &Msaa)>,
    device: Res<RenderDevice>,
    pipelines: Res<PipelineCache>,
    mut textures: ResMut<TextureCache>,
    mut plates: ResMut<Plates>,
) {
    let (view, &msaa) = *view;
    let depth = TextureDescriptor {
        label: Some("depth"),
        size: view.main_texture().size(),
        mip_level_count: 1,
        sample_count: msaa.samples(),
        dimension: TextureDimension::D2,
        format: DEPTH,
        usage: TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    };
    plates.depth = Some(textures.get(&device, depth));
    let Some(glass) = view.out_texture_view_format() else { return };
    for plate in plates.layers.values_mut() {
        let target =
            if plate.layer.finish == Finish::Overlay { (glass, Msaa::Off) } else { (view.main_texture_format(), msaa) };
        if plate.pipeline.is_none_or(|(made_for, _)| made_for != target) {
            plate.pipeline = Some((target, pipelines.queue_render_pipeline(pipeline(&plate.layer, target))));
        }
    }
}

fn bind(
    frame: Res<FrameUniform>,
    images: Res<RenderAssets<GpuImage>>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    pipelines: Res<PipelineCache>,
    plates: ResMut<Plates>,
) {
    let plates = plates.into_inner();
    plates.frame.set(frame.clone());
    plates.frame.write_buffer(&device, &queue);
    plates.frame_bindings.get_or_insert_with(|| {
        device.create_bind_group(
            "frame",
            &pipelines.get_bind_group_layout(&frame_layout()),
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
        let layout = pipelines.get_bind_group_layout(&layer_layout(&plate.layer));
        plate.bindings = Some((ids().collect(), device.create_bind_group("layer", &layout, &entries)));
    }
}

fn frame_layout() -> BindGroupLayoutDescriptor {
    let entries = BindGroupLayoutEntries::single(ShaderStages::VERTEX_FRAGMENT, uniform_buffer::<FrameUniform>(false));
    BindGroupLayoutDescriptor::new("frame", &entries)
}

fn layer_layout(layer: &Layer) -> BindGroupLayoutDescriptor {
    let picture =
        |binding| texture_2d(TextureSampleType::Float { filterable: true }).build(binding, ShaderStages::FRAGMENT);
    let table =
        |binding| texture_2d(TextureSampleType::Float { filterable: false }).build(binding, ShaderStages::VERTEX);
    let mut entries = vec![picture(0), sampler(SamplerBindingType::Filtering).build(1, ShaderStages::FRAGMENT)];
    entries.extend((2..).zip(&layer.textures).map(|(binding, texture)| match texture {
        Texture::Table(_) => table(binding),
        Texture::Picture(_) => picture(binding),
    }));
    BindGroupLayoutDescriptor::new("layer", &entries)
}

fn pipeline(layer: &Layer, (format, msaa): (TextureFormat, Msaa)) -> RenderPipelineDescriptor {
    let opaque = matches!(layer.finish, Finish::Solid | Finish::Cutout);
    let defs = layer.defs.iter().copied().chain((layer.finish == Finish::Cutout).then_some("CUTOUT"));
    let (shader, shader_defs) = (layer.shader.clone(), defs.map(Into::into).collect::<Vec<_>>());
    let blend = (!opaque).then_some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    RenderPipelineDescriptor {
        label: Some(format!("{:?}", layer.order).into()),
        layout: vec![frame_layout(), layer_layout(layer)],
        vertex: VertexState {
            shader: shader.clone(),
            shader_defs: shader_defs.clone(),
            buffers: vec![layer.layout.clone()],
            ..default()
        },
        fragment: Some(FragmentState {
            shader,
            shader_defs,
            targets: vec![Some(ColorTargetState { format, blend, write_mask: ColorWrites::ALL })],
            ..default()
        }),
        primitive: PrimitiveState { cull_mode: opaque.then_some(Face::Back), ..default() },
        depth_stencil: (layer.finish != Finish::Overlay).then(|| DepthStencilState {
            format: DEPTH,
            depth_write_enabled: Some(opaque),
            // Depth is reversed: nearer is greater.
            depth_compare: Some(CompareFunction::GreaterEqual),
            stencil: default(),
            bias: default(),
        }),
        multisample: MultisampleState { count: msaa.samples(), ..default() },
        ..default()
    }
}
