//! The picture: the world, printed at the render scale, and then spread over the glass beneath the page.

use bevy::{
    prelude::*,
    render::{
        GpuResourceAppExt, Render, RenderSystems,
        camera::ExtractedCamera,
        render_resource::{binding_types::*, *},
        renderer::RenderDevice,
        view::ViewTarget,
    },
};

use super::LARGEST_TEXTURE;
use crate::pace::Pace;

#[derive(Resource)]
struct PictureShader(Handle<Shader>);

/// A lost device starts this afresh.
#[derive(Resource, Default)]
pub(super) struct Picture {
    /// With the format of the glass that it was made for.
    pub pipeline: Option<(TextureFormat, CachedRenderPipelineId)>,
    /// With the texture that it was made from.
    pub bindings: Option<(TextureViewId, BindGroup)>,
}

/// The picture's size on a glass of so many pixels.
pub(crate) fn picture_size(glass: Vec2, pace: Pace) -> UVec2 {
    let scale = (pace.render_scale as f32 / 100.0).min(LARGEST_TEXTURE as f32 / glass.max_element());
    (glass * scale).round().as_uvec2().max(UVec2::ONE)
}

pub(super) fn add_to(render_app: &mut SubApp, shader: Handle<Shader>) {
    render_app.insert_resource(PictureShader(shader)).init_gpu_resource::<Picture>().add_systems(
        Render,
        (resize.in_set(RenderSystems::CreateViews), prepare.in_set(RenderSystems::PrepareResources)),
    );
}

/// Bevy makes a view's own textures at this size, which it extracts afresh each frame.
fn resize(mut camera: Single<&mut ExtractedCamera>, pace: Res<Pace>) {
    camera.physical_target_size = camera.physical_target_size.map(|glass| picture_size(glass.as_vec2(), *pace));
}

fn prepare(
    target: Single<&ViewTarget>,
    shader: Res<PictureShader>,
    device: Res<RenderDevice>,
    pipelines: Res<PipelineCache>,
    mut picture: ResMut<Picture>,
) {
    let Some(format) = target.out_texture_view_format() else { return };
    if picture.pipeline.is_none_or(|(made_for, _)| made_for != format) {
        let pipeline = RenderPipelineDescriptor {
            label: Some("picture".into()),
            layout: vec![layout()],
            vertex: VertexState { shader: shader.0.clone(), ..default() },
            fragment: Some(FragmentState { shader: shader.0.clone(), targets: vec![Some(format.into())], ..default() }),
            ..default()
        };
        picture.pipeline = Some((format, pipelines.queue_render_pipeline(pipeline)));
    }
    let view = target.main_texture_view();
    if picture.bindings.as_ref().is_none_or(|(made_from, _)| *made_from != view.id()) {
        let smooth = SamplerDescriptor { mag_filter: FilterMode::Linear, min_filter: FilterMode::Linear, ..default() };
        let sampler = device.create_sampler(&smooth);
        let entries = BindGroupEntries::sequential((view, &sampler));
        let bindings = device.create_bind_group("picture", &pipelines.get_bind_group_layout(&layout()), &entries);
        picture.bindings = Some((view.id(), bindings));
    }
}

fn layout() -> BindGroupLayoutDescriptor {
    let entries = (texture_2d(TextureSampleType::Float { filterable: true }), sampler(SamplerBindingType::Filtering));
    BindGroupLayoutDescriptor::new("picture", &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries))
}
