//! Shadows, stains, blood, sparks and beams: sprites in the world, all in one draw.

mod particle;
mod quad;

use std::collections::VecDeque;

use bevy::prelude::*;
pub(crate) use particle::Particle;
use quad::{Cutout, Quad};
use red_ink_sim::{Sim, camera::lift};

use super::{Scene, VfxRng};
use crate::{
    base::{Frame, Gore, Settings},
    render,
    render::{AlphaMode, DrawOrder, FrameUniform, Layer, Span, Vertices},
    run::{Begin, ViewCamera},
    ui::{SpriteAtlas, Ui},
};

/// Just over the pavements.
const STREET: f32 = 0.055;
/// Of each size: more than the largest stand makes large ones.
const MOST_STAINS: usize = 256;
/// The radius from which a stain is large.
const LARGE_STAIN: f32 = 0.4;
/// The share of a stain's radius within which no other is laid, unless it is much larger.
const OVERLAP: f32 = 0.7;
const MOST_PARTICLES: usize = 800;
/// Metres beyond which a shadow is too thin to see.
const SHADOWS_TO: f32 = 32.0;

/// What the names of the sprites of blood and flesh begin with.
const GORE: [&str; 10] =
    ["fx_brain", "fx_burst", "fx_chunk", "fx_drop", "fx_eye", "fx_jaw", "fx_pool", "fx_skull", "fx_splat", "fx_spray"];

/// A mark that lies on a surface, and stays until it is the oldest.
#[derive(Clone, Copy)]
pub(crate) struct Stain {
    pub sprite: &'static str,
    pub at: Vec3,
    pub normal: Vec3,
    pub radius: f32,
    pub angle: f32,
    /// From 0 to 1 as it spreads. Below 0 it has yet to appear.
    pub spread: f32,
}

impl Stain {
    /// On the ground at a spot, whatever its height and its slope.
    pub fn lying(sprite: &'static str, spot: Vec2, radius: f32, spread: f32, sim: &Sim, rng: &mut VfxRng) -> Self {
        let floors = &sim.ground().floors;
        Self {
            sprite,
            at: floors.on(spot) + Vec3::Y * STREET,
            normal: floors.normal(spot),
            radius,
            angle: rng.angle(),
            spread,
        }
    }

    /// Whether another of its sort would add little but a layer of pixels to shade.
    fn covers(&self, other: &Self) -> bool {
        let sort = |stain: &Self| stain.sprite.trim_end_matches(char::is_numeric);
        self.at.distance(other.at) < OVERLAP * self.radius
            && self.radius > OVERLAP * other.radius
            && sort(self) == sort(other)
    }

    /// On a wall its sprite is upright, before it is turned by its angle.
    fn quad(&self) -> [Vec3; 3] {
        let level = Vec3::Y.cross(self.normal).try_normalize().unwrap_or(Vec3::X);
        let across = Quat::from_axis_angle(self.normal, self.angle) * level;
        let radius = self.radius * EaseFunction::CubicOut.sample_clamped(self.spread);
        [self.at, across * radius, self.normal.cross(across) * radius]
    }
}

/// Every list has all its room from the start, so that no fight allocates.
#[derive(Resource)]
pub(crate) struct Effects {
    particles: Vec<Particle>,
    /// Born this frame, and not yet aged, so that even the briefest is seen once.
    fresh: Vec<Particle>,
    /// For this frame alone.
    passing: Vec<Particle>,
    /// Large stains and small ones, so that a spray of pellets never wipes away a pool.
    stains: [VecDeque<Stain>; 2],
    quads: Vec<Quad>,
}

impl Default for Effects {
    fn default() -> Self {
        let particles = || Vec::with_capacity(MOST_PARTICLES);
        let stains = [(); 2].map(|()| VecDeque::with_capacity(MOST_STAINS));
        Self {
            particles: particles(),
            fresh: particles(),
            passing: particles(),
            stains,
            quads: Vec::with_capacity(4 * MOST_PARTICLES),
        }
    }
}

impl Effects {
    pub fn emit(&mut self, particle: Particle) {
        if self.particles.len() + self.fresh.len() < MOST_PARTICLES {
            self.fresh.push(particle);
        }
    }

    pub fn show(&mut self, particle: Particle) {
        self.passing.push(particle);
    }

    /// Moves on what has just been emitted, and keeps it there for this frame, as for a photograph.
    pub fn hold(&mut self, seconds: f32, sim: &Sim) {
        for mut particle in self.fresh.drain(..) {
            particle.floor = sim.ground().floors.height(particle.at.xz());
            self.passing.extend(particle.advance(seconds).then_some(particle));
        }
        self.stains.iter_mut().flatten().for_each(|stain| stain.spread = 1.0);
    }

    pub fn stain(&mut self, stain: Stain) {
        if self.stains.iter().flatten().any(|old| old.covers(&stain)) {
            return;
        }
        let stains = &mut self.stains[usize::from(stain.radius < LARGE_STAIN)];
        if stains.len() == MOST_STAINS {
            stains.pop_front();
        }
        stains.push_back(stain);
    }
}

#[derive(Component)]
struct Quads;

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let (shader, atlas) = (
        render::shader(world, "effects.wgsl", include_str!("effects.wgsl")),
        world.resource::<SpriteAtlas>().0.clone(),
    );
    world.spawn((
        Quads,
        Layer {
            order: DrawOrder::Effects,
            alpha_mode: AlphaMode::Blended,
            shader,
            defs: &[],
            layout: Quad::layout(),
            atlas,
            textures: Vec::new(),
        },
    ));
    app.init_resource::<Effects>()
        .add_observer(|_: On<Begin>, mut effects: ResMut<Effects>| *effects = default())
        .add_systems(Update, (age, draw).chain().in_set(Frame::Draw));
}

fn age(time: Res<Time>, scene: Scene, effects: ResMut<Effects>) {
    let (Effects { particles, fresh, stains, .. }, seconds) = (effects.into_inner(), time.delta_secs());
    particles.retain_mut(|particle| particle.advance(seconds));
    fresh.iter_mut().for_each(|particle| particle.floor = scene.sim().ground().floors.height(particle.at.xz()));
    particles.append(fresh);
    stains.iter_mut().flatten().for_each(|stain| stain.spread = (stain.spread + seconds * 1.2).min(1.0));
}

fn draw(
    effects: ResMut<Effects>,
    scene: Scene,
    camera: Res<ViewCamera>,
    (ui, frame, settings): (Res<Ui>, Res<FrameUniform>, Res<Settings>),
    layer: Single<(&mut Vertices, &mut Span), With<Quads>>,
) {
    let (Effects { particles, passing, stains, quads, .. }, eye) = (effects.into_inner(), camera.eye.position());
    quads.clear();
    // Most quads have the sprite of the one before.
    let mut last = ("", None, false);
    let mut add = |sprite: &'static str, [centre, across, up]: [Vec3; 3], opacity: f32| {
        if sprite != last.0 {
            let is_gore = settings.gore != Gore::Red && GORE.iter().any(|it| sprite.starts_with(it));
            last = (sprite, ui.sprites().get(sprite).map(|it| Cutout::of(&it)), is_gore);
        }
        let (_, Some(cutout), is_gore) = last else { return };
        let reach = (2.0 * (across.length_squared() + up.length_squared())).sqrt();
        if opacity > 0.0 && !(is_gore && settings.gore == Gore::None) && camera.could_show(centre.xz(), reach) {
            quads.push(cutout.placed([centre, across, up], opacity.min(1.0) * if is_gore { -1.0 } else { 1.0 }));
        }
    };

    for stain in stains.iter().flatten().filter(|stain| stain.spread > 0.0) {
        // The mist that pales the far street pales what lies on it, and the dark hides it.
        let distance = stain.at.distance(eye);
        add(
            stain.sprite,
            stain.quad(),
            (1.5 - distance / 28.0).min(1.0) - frame.dark * ((distance - 4.5) / 4.0).clamp(0.0, 1.0),
        );
    }

    let floors = &scene.sim().ground().floors;
    let (right, ahead) = (lift(camera.eye.facing.perp(), 0.0), lift(camera.eye.facing, 0.0));
    let faded = |at: Vec2| at.distance_squared(camera.eye.at) / (SHADOWS_TO * SHADOWS_TO);
    for zombie in scene.sim().zombies().iter().filter(|it| !it.entering && faded(it.at) < 1.0) {
        let (at, radius) =
            (zombie.at.lerp(zombie.was.0, scene.lag()), 2.1 * *scene.sim().data().kinds[zombie.kind].radius);
        let normal = if zombie.floor > 0.0 { floors.normal(at) } else { Vec3::Y };
        let lie = |side: Vec3| side.reject_from_normalized(normal) * radius;
        add(
            if zombie.is_wading() { "fx_ripple" } else { "fx_shadow" },
            [lift(at, zombie.floor.max(0.0) + STREET), lie(right), lie(ahead)],
            1.0 - faded(at),
        );
    }

    for particle in passing.drain(..).chain(particles.iter().copied()).filter(|particle| particle.age >= 0.0) {
        add(particle.sprite(), particle.quad(eye, right), 1.0);
    }

    let (mut vertices, mut span) = layer.into_inner();
    vertices.set(quads);
    *span = Span { range: 0..Quad::VERTICES, instances: if scene.is_seen() { quads.len() as u32 } else { 0 } };
}
