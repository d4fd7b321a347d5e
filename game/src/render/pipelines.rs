//! Describes every pipeline there is, and what each binds.

use bevy::{
    prelude::*,
    render::render_resource::{binding_types::*, *},
    shader::Shader,
};

use super::{AlphaMode, FrameUniform, Layer, Texture, shader};

pub(super) const DEPTH: TextureFormat = TextureFormat::Depth32Float;

/// What pipelines are made for.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Target {
    pub format: TextureFormat,
    pub msaa: Msaa,
    /// Each fragment adds to its pixel, in place of colouring it.
    pub counting: bool,
}

#[derive(Resource)]
pub(super) struct Shaders {
    /// The library that the layers' shaders import.
    _comic: Handle<Shader>,
    spread: Handle<Shader>,
    count: Handle<Shader>,
}

impl FromWorld for Shaders {
    fn from_world(world: &mut World) -> Self {
        Self {
            _comic: shader(world, "comic.wgsl", include_str!("comic.wgsl")),
            spread: shader(world, "canvas.wgsl", include_str!("canvas.wgsl")),
            count: shader(world, "count.wgsl", include_str!("count.wgsl")),
        }
    }
}

pub(super) fn frame_layout() -> BindGroupLayoutDescriptor {
    let entries = BindGroupLayoutEntries::single(ShaderStages::VERTEX_FRAGMENT, uniform_buffer::<FrameUniform>(false));
    BindGroupLayoutDescriptor::new("frame", &entries)
}

pub(super) fn layer_layout(layer: &Layer) -> BindGroupLayoutDescriptor {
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

pub(super) fn picture_layout() -> BindGroupLayoutDescriptor {
    let entries = (texture_2d(TextureSampleType::Float { filterable: true }), sampler(SamplerBindingType::Filtering));
    BindGroupLayoutDescriptor::new("picture", &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries))
}

pub(super) fn spread(format: TextureFormat, shaders: &Shaders) -> RenderPipelineDescriptor {
    let shader = shaders.spread.clone();
    RenderPipelineDescriptor {
        label: Some("spread".into()),
        layout: vec![picture_layout()],
        vertex: VertexState { shader: shader.clone(), ..default() },
        fragment: Some(FragmentState { shader, targets: vec![Some(format.into())], ..default() }),
        ..default()
    }
}

/// A layer's, for the pass that has the world in it.
pub(super) fn in_world(layer: &Layer, target: Target, shaders: &Shaders) -> RenderPipelineDescriptor {
    let opaque = matches!(layer.alpha_mode, AlphaMode::Solid | AlphaMode::Cutout);
    let defs = layer.defs.iter().copied().chain((layer.alpha_mode == AlphaMode::Cutout).then_some("CUTOUT"));
    let shader_defs: Vec<_> = defs.map(Into::into).collect();
    let add = BlendComponent { dst_factor: BlendFactor::One, ..BlendComponent::REPLACE };
    let (shader, blend) = match target.counting {
        true => (&shaders.count, Some(BlendState { color: add, alpha: BlendComponent::REPLACE })),
        false => (&layer.shader, (!opaque).then_some(BlendState::PREMULTIPLIED_ALPHA_BLENDING)),
    };
    RenderPipelineDescriptor {
        label: Some(format!("{:?}", layer.order).into()),
        layout: vec![frame_layout(), layer_layout(layer)],
        vertex: VertexState {
            shader: layer.shader.clone(),
            shader_defs: shader_defs.clone(),
            buffers: vec![layer.layout.clone()],
            ..default()
        },
        fragment: Some(FragmentState {
            shader: shader.clone(),
            shader_defs,
            targets: vec![Some(ColorTargetState { format: target.format, blend, write_mask: ColorWrites::ALL })],
            ..default()
        }),
        primitive: PrimitiveState { cull_mode: opaque.then_some(Face::Back), ..default() },
        depth_stencil: Some(DepthStencilState {
            format: DEPTH,
            // A count knows nothing of holes, so it lets no cut-out hide anything.
            depth_write_enabled: Some(layer.alpha_mode == AlphaMode::Solid || opaque && !target.counting),
            // Depth is reversed: nearer is greater.
            depth_compare: Some(match layer.alpha_mode {
                AlphaMode::Overlay => CompareFunction::Always,
                _ => CompareFunction::GreaterEqual,
            }),
            stencil: default(),
            bias: default(),
        }),
        multisample: MultisampleState { count: target.msaa.samples(), ..default() },
        ..default()
    }
}

/// An overlay's, for the pass that spreads a picture.
pub(super) fn over_picture(layer: &Layer, target: Target, shaders: &Shaders) -> RenderPipelineDescriptor {
    RenderPipelineDescriptor { depth_stencil: None, ..in_world(layer, Target { msaa: Msaa::Off, ..target }, shaders) }
}
