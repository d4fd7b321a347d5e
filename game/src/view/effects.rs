//! Shadows, stains, blood, sparks and beams: sprites in the world, all in one draw.

use std::collections::VecDeque;

use bevy::{
    mesh::{VertexBufferLayout, VertexFormat},
    prelude::*,
    render::render_resource::VertexStepMode,
};
use bytemuck::{Pod, Zeroable};
use red_ink_sim::eye::lift;

use super::{sheet::SpriteAtlas, world_shows};
use crate::{
    app::Frame,
    lens::Lens,
    page::Page,
    press::{self, Finish, Layer, Order, Span, Vertices},
    run::{Begin, Run},
    screens::Screen,
};

/// Just over the pavements.
pub(super) const STREET: f32 = 0.055;
const MOST_STAINS: usize = 160;
const MOST_MOTES: usize = 600;
/// Metres beyond which a shadow is too thin to see.
const SHADOWS_TO: f32 = 32.0;

/// Something short-lived that faces the eye.
#[derive(Clone, Copy)]
pub(super) struct Mote {
    pub sprite: &'static str,
    pub at: Vec3,
    pub velocity: Vec3,
    pub gravity: f32,
    /// Half its width, at the start and at the end.
    pub size: (f32, f32),
    /// Left out, it points the way that it flies.
    pub angle: Option<f32>,
    pub seconds: f32,
    /// Where its far end is, for a beam.
    pub reaches: Option<Vec3>,
    /// From 0 to 1 through its life.
    pub age: f32,
}

impl Mote {
    pub fn new(sprite: &'static str, at: Vec3, size: (f32, f32), seconds: f32) -> Self {
        Self { sprite, at, velocity: Vec3::ZERO, gravity: 0.0, size, angle: None, seconds, reaches: None, age: 0.0 }
    }
}

/// A mark that lies on a surface, and stays until it is the oldest.
#[derive(Clone, Copy)]
pub(super) struct Stain {
    pub sprite: &'static str,
    pub at: Vec3,
    pub normal: Vec3,
    pub radius: f32,
    pub angle: f32,
    /// From 0 to 1 as it spreads. Below 0 it has yet to appear.
    pub spread: f32,
}

#[derive(Resource, Default)]
pub(super) struct Effects {
    motes: Vec<Mote>,
    /// Born this frame, and not yet aged, so that even the briefest is seen once.
    fresh: Vec<Mote>,
    stains: VecDeque<Stain>,
}

impl Effects {
    pub fn emit(&mut self, mote: Mote) {
        if self.motes.len() + self.fresh.len() < MOST_MOTES {
            self.fresh.push(mote);
        }
    }

    pub fn stain(&mut self, stain: Stain) {
        if self.stains.len() == MOST_STAINS {
            self.stains.pop_front();
        }
        self.stains.push_back(stain);
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Quad {
    /// The fourth part is its opacity.
    centre: [f32; 4],
    across: [f32; 3],
    up: [f32; 3],
    texels: [f32; 4],
}

#[derive(Component)]
struct Quads;

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let (shader, atlas) =
        (press::shader(world, "effects.wgsl", include_str!("effects.wgsl")), world.resource::<SpriteAtlas>().0.clone());
    let formats = [VertexFormat::Float32x4, VertexFormat::Float32x3, VertexFormat::Float32x3, VertexFormat::Float32x4];
    let layout = VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, formats);
    world.spawn((
        Quads,
        Layer { order: Order::Effects, finish: Finish::Blended, shader, defs: &[], layout, atlas, tables: Vec::new() },
    ));
    app.init_resource::<Effects>()
        .add_observer(|_: On<Begin>, mut effects: ResMut<Effects>| *effects = default())
        .add_systems(Update, (age, draw).chain().in_set(Frame::Draw));
}

fn age(time: Res<Time>, effects: ResMut<Effects>) {
    let (Effects { motes, fresh, stains }, seconds) = (effects.into_inner(), time.delta_secs());
    motes.retain_mut(|mote| {
        mote.velocity.y -= mote.gravity * seconds;
        mote.at += mote.velocity * seconds;
        mote.age += seconds / mote.seconds;
        mote.age < 1.0 && mote.at.y > 0.0
    });
    motes.append(fresh);
    stains.iter_mut().for_each(|stain| stain.spread = (stain.spread + seconds * 1.2).min(1.0));
}

fn draw(
    effects: Res<Effects>,
    run: Res<Run>,
    lens: Res<Lens>,
    page: Res<Page>,
    screen: Res<State<Screen>>,
    layer: Single<(&mut Vertices, &mut Span), With<Quads>>,
    mut quads: Local<Vec<Quad>>,
) {
    let eye = lens.eye.position();
    quads.clear();
    let mut add = |sprite: &str, centre: Vec3, across: Vec3, up: Vec3, opacity: f32| {
        let Some(Rect { min, max }) = page.sprites().get(sprite).map(|sprite| sprite.texels().inflate(-1.0)) else {
            return;
        };
        quads.push(Quad {
            centre: centre.extend(opacity).into(),
            across: across.into(),
            up: up.into(),
            texels: [min.x, min.y, max.x, max.y],
        });
    };

    for stain in effects.stains.iter().filter(|stain| stain.spread > 0.0) {
        let across = Quat::from_axis_angle(stain.normal, stain.angle) * stain.normal.any_orthonormal_vector();
        let radius = stain.radius * EaseFunction::CubicOut.sample_clamped(stain.spread);
        // The mist that pales the far street pales what lies on it.
        let opacity = (1.5 - stain.at.distance(eye) / 28.0).clamp(0.0, 1.0);
        add(stain.sprite, stain.at, across * radius, stain.normal.cross(across) * radius, opacity);
    }

    let (right, ahead) = (lift(lens.eye.facing.perp(), 0.0), lift(lens.eye.facing, 0.0));
    for zombie in run.sim.zombies() {
        let at = zombie.at.lerp(zombie.was.0, run.lag);
        let (opacity, radius) =
            (1.0 - (at.distance(lens.eye.at) / SHADOWS_TO).powi(2), 2.1 * *run.sim.data().kinds[zombie.kind].radius);
        if opacity > 0.0 {
            add("fx_shadow", lift(at, STREET), right * radius, ahead * radius, opacity);
        }
    }

    for mote in &effects.motes {
        let size = mote.size.0.lerp(mote.size.1, EaseFunction::QuadraticOut.sample_clamped(mote.age));
        if let Some(end) = mote.reaches {
            let up = (end - mote.at).cross(eye - mote.at).normalize_or_zero();
            add(mote.sprite, mote.at.midpoint(end), (end - mote.at) / 2.0, up * size, 1.0);
        } else {
            let flight = Vec2::new(mote.velocity.dot(right), mote.velocity.y).normalize_or(Vec2::X);
            let turn = mote.angle.map_or(flight, Vec2::from_angle) * size;
            let opacity = (4.0 * (1.0 - mote.age)).min(1.0);
            add(mote.sprite, mote.at, right * turn.x + Vec3::Y * turn.y, Vec3::Y * turn.x - right * turn.y, opacity);
        }
    }

    let (mut vertices, mut span) = layer.into_inner();
    vertices.set(&quads);
    *span = Span { range: 0..6, instances: if world_shows(&screen) { quads.len() as u32 } else { 0 } };
}
