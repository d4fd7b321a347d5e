//! The renderer: draws a frame as a short, fixed stack of [`Layer`]s, one draw call each.
//!
//! It keeps to what WebGL2 allows on every platform, so that testers see what players see.

mod canvas;
mod comic_targets;
mod faults;
pub(crate) mod frame_limiter;
mod gpu;
mod layer;
mod pass;
mod pipelines;
mod recovery;

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex},
};

use bevy::{
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        camera::CameraRenderGraph,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_resource::{ShaderType, WgpuFeatures, WgpuLimits},
        renderer::RenderGraph,
        settings::{RenderCreation, WgpuSettings, WgpuSettingsPriority},
    },
    shader::Shader,
};
pub(crate) use canvas::picture_size;
pub use comic_targets::COMIC_SIZE;
pub(crate) use comic_targets::ComicTargets;
pub(crate) use faults::FatalError;
pub use layer::DrawOrder;
pub(crate) use layer::{AlphaMode, Indices, Layer, Span, Texture, Vertices};
use red_ink_sim::data::Stand;

use crate::{
    assets::atlas::LARGEST_TEXTURE,
    platform::{FramePacing, Presence},
};

pub(crate) use red_ink_modding::limits::GUN_PARTS;

/// What every shader knows about the frame. It is `Frame` in `comic.wgsl`.
#[derive(Resource, ExtractResource, ShaderType, Clone, Default)]
pub(crate) struct FrameUniform {
    pub clip_from_world: Mat4,
    /// For each part of each player's gun.
    pub world_from_gun: [Mat4; 2 * GUN_PARTS],
    /// For the left and the right of the screen: an evolved gun's colour, and 1. For any other it is all 0.
    pub gun_paint: [Vec4; 2],
    /// The nearest lamps that have been shot out: the middle of the pool, and its radius, which is 0 for none.
    pub doused: [Vec4; 8],
    /// The fires that give most light, likewise.
    pub blazes: [Vec4; 2],
    /// The nearest zombies, behind which the scenery gives way: each one's middle and half its height, from -1 to 1
    /// across the screen, and its depth, which is 0 for none.
    pub figures: [Vec4; 8],
    /// Where the HUD has words, under which the scenery gives way altogether: each box's middle and half its sides.
    pub blanks: [Vec4; 3],
    /// Three for each room: its middle and half its sides; its own +Z, its floor, and its light; and where that light
    /// comes in, and how far it has spread. A room with no sides ends the list.
    pub rooms: [Vec4; 3 * Stand::MOST_ROOMS],
    /// The level's colours. Beside them are how thick its fog is, and how dark the stand is.
    pub mist: Vec3,
    pub fog: f32,
    pub haze: Vec3,
    pub dark: f32,
    pub light: Vec3,
    /// From 0 to 1, through a Last Stand's night.
    pub dawn: f32,
    pub lamp: Vec3,
    /// The muzzle flash's colour, and the metres that it reaches.
    pub flash: Vec4,
    pub eye: Vec3,
    pub seconds: f32,
    /// Towards the key light.
    pub key: Vec3,
    /// Pixels of the picture between halftone dots.
    pub dot_pitch: f32,
    /// Towards the rim light.
    pub rim: Vec3,
    /// The width of a zombie's outline one metre away.
    pub ink: f32,
    /// Of the screen, in pixels.
    pub size: Vec2,
    /// 1 paints each part of a zombie in a flat colour of its own.
    pub paint_parts: u32,
    /// 0 for red, 1 for black ink and 2 for none.
    pub gore: u32,
    /// From 0 to 1, how much of the scenery a finisher's rays have taken the place of.
    pub rays: f32,
    /// The picture's width over its height.
    pub aspect: f32,
}

/// How a capture differs from play.
#[derive(Resource, ExtractResource, Clone, Default)]
pub(crate) struct DebugRender {
    pub without: BTreeSet<DrawOrder>,
    /// Each pixel shows how many fragments were shaded for it.
    pub counting: bool,
    /// The scenery that buildings hide is drawn all the same.
    pub unculled: bool,
    /// The scenery under the HUD's words is drawn too.
    pub unblanked: bool,
}

/// What the last frame cost, counted as its draws were encoded.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct FrameStats {
    pub draw_calls: u32,
    pub triangles: u32,
    /// How many have been compiled so far.
    pub pipelines: usize,
    /// Every layer's pipeline and textures were ready.
    pub complete: bool,
}

impl FrameStats {
    fn count(&mut self, triangles: u32) {
        self.draw_calls += 1;
        self.triangles += triangles;
    }
}

/// Shared by the main world and the render world.
#[derive(Resource, Clone, Default)]
pub(crate) struct RenderStats(Arc<Mutex<FrameStats>>);

impl RenderStats {
    pub fn get(&self) -> FrameStats {
        *self.0.lock().expect("no holder of the stats panics")
    }

    fn set(&self, frame_stats: FrameStats) {
        *self.0.lock().expect("no holder of the stats panics") = frame_stats;
    }
}

pub(crate) fn renderer() -> RenderPlugin {
    // Pipelines are compiled while loading, and never on first use.
    RenderPlugin { render_creation: phone_limits(), synchronous_pipeline_compilation: true, ..default() }
}

/// WebGL2's, but for the size of a texture, which is whatever the GPU allows, since a window may need all of that.
fn phone_limits() -> RenderCreation {
    let limits = WgpuLimits { max_texture_dimension_2d: u32::MAX, ..WgpuLimits::downlevel_webgl2_defaults() };
    WgpuSettings {
        priority: WgpuSettingsPriority::Functionality,
        features: WgpuFeatures::empty(),
        disabled_features: Some(WgpuFeatures::all()),
        constrained_limits: Some(limits),
        ..default()
    }
    .into()
}

/// Adds a shader that is built into the binary.
pub(crate) fn shader(world: &mut World, name: &'static str, source: &'static str) -> Handle<Shader> {
    world.add_asset(Shader::from_wgsl(source, name))
}

pub(crate) fn plugin(app: &mut App) {
    let (stats, shaders) = (RenderStats::default(), pipelines::Shaders::from_world(app.world_mut()));
    app.insert_resource(stats.clone())
        .add_systems(Update, rest_while_hidden)
        .add_observer(layer::supersede)
        .init_resource::<FrameUniform>()
        .init_resource::<DebugRender>()
        .init_resource::<ComicTargets>()
        .add_plugins((
            ExtractResourcePlugin::<FrameUniform>::default(),
            ExtractResourcePlugin::<FramePacing>::default(),
            ExtractResourcePlugin::<DebugRender>::default(),
            ExtractResourcePlugin::<ComicTargets>::default(),
            faults::plugin,
        ));
    // Multisampling is where Android's drivers most often fail.
    let msaa = if cfg!(target_os = "android") { Msaa::Off } else { Msaa::Sample4 };
    app.world_mut().spawn((Camera::default(), CameraRenderGraph::new(RenderGraph), Projection::default(), msaa));

    let render_app = app.sub_app_mut(RenderApp);
    render_app.insert_resource(stats).insert_resource(shaders);
    pass::add_to(render_app);
    gpu::add_to(render_app);
    canvas::add_to(render_app);
    recovery::add_to(render_app);
}

fn rest_while_hidden(
    presence: Res<Presence>,
    stats: Res<RenderStats>,
    mut camera: Single<&mut Camera>,
    mut was: Local<bool>,
) {
    if std::mem::replace(&mut *was, presence.is_hidden()) != presence.is_hidden() {
        camera.is_active = !presence.is_hidden();
        stats.set(FrameStats::default());
    }
}
