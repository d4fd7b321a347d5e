//! Tells the shaders where the eye is and what the air is like, and shakes the picture without moving the aim.

use bevy::{prelude::*, render::renderer::RenderDevice};
use red_ink_sim::{
    Outcome,
    data::{Air, Colour},
};

use super::Scene;
use crate::{
    base::{Frame, Settings},
    platform::{DisplayMetrics, FramePacing},
    render::{FrameUniform, picture_size},
    run::{Run, SimEvent, ViewCamera},
};

/// Both lights turn with the eye, so that every stand is lit like a panel.
const KEY_LIGHT: Vec3 = Vec3::new(-0.56, 0.6, 0.57);
const RIM_LIGHT: Vec3 = Vec3::new(0.85, 0.35, -0.4);
/// In radians, so that the comic style looks the same on any screen.
const INK_WIDTH: f32 = 0.0014;
const DOT_PITCH: f32 = 0.0047;
const HARDEST_SHAKE: f32 = 0.016;

/// Metres from a dark stand at which the light begins to fail.
const DUSK: f32 = 12.0;

/// From 0 to 1. The shake is its square.
#[derive(Resource, Default)]
struct Trauma(f32);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trauma>().add_systems(Update, (jolt.in_set(Frame::React), (expose, tint).in_set(Frame::Draw)));
}

fn jolt(mut events: MessageReader<SimEvent>, run: Res<Run>, time: Res<Time>, mut trauma: ResMut<Trauma>) {
    trauma.0 = (trauma.0 - 2.2 * time.delta_secs()).max(0.0);
    for outcome in events.read() {
        trauma.0 = trauma.0.max(match **outcome {
            Outcome::Fired { weapon, .. } => 0.75 * *run.sim().data().weapons[weapon].kick,
            Outcome::Wounded { .. } => 1.0,
            Outcome::Blast { radius, .. } => (0.45 + radius / 20.0).min(1.2),
            Outcome::Roared { .. } | Outcome::Cancelled | Outcome::Shoved { .. } => 0.8,
            _ => 0.0,
        });
    }
}

fn expose(
    camera: Res<ViewCamera>,
    display: Res<DisplayMetrics>,
    (pacing, device): (Res<FramePacing>, Res<RenderDevice>),
    (trauma, settings): (Res<Trauma>, Res<Settings>),
    time: Res<Time>,
    mut frame: ResMut<FrameUniform>,
) {
    let (turn, seconds) = (camera.transform().rotation, time.elapsed_secs_wrapped());
    // Ink, dots and shake belong to the page, and do not grow with the zoom.
    let focal = camera.focal / camera.eye.zoom;
    let shake = Vec2::new(ops::sin(seconds * 71.0), ops::sin(seconds * 89.0 + 1.0))
        * trauma.0
        * trauma.0
        * HARDEST_SHAKE
        * settings.shake.share();
    *frame = FrameUniform {
        clip_from_world: Mat4::from_translation((shake * focal * 2.0 / display.size).extend(0.0))
            * camera.clip_from_world(),
        eye: camera.eye.position(),
        key: turn * KEY_LIGHT.normalize(),
        rim: turn * RIM_LIGHT.normalize(),
        ink: INK_WIDTH / camera.eye.zoom,
        dot_pitch: (DOT_PITCH * focal * picture_size(display.size, *pacing, &device).x as f32 / display.size.x)
            .max(3.0),
        size: display.size,
        seconds,
        gore: settings.gore as u32,
        // Off the screen, until the HUD says otherwise.
        blanks: [Vec4::new(9.0, 9.0, 1.0, 1.0); 3],
        ..*frame
    };
}

fn tint(scene: Scene, camera: Res<ViewCamera>, time: Res<Time>, mut frame: ResMut<FrameUniform>) {
    let (sim, night) = (scene.sim(), scene.sim().level().air);
    // Most of the light comes in the last few waves.
    let due = sim.night_gone() * sim.night_gone();
    let dawn = if (due - frame.dawn).abs() > 0.3 { due } else { frame.dawn.lerp(due, time.delta_secs().min(1.0)) };
    let morning = sim.level().holdout.as_ref().map_or(night, |holdout| holdout.dawn);
    let colour =
        |of: fn(Air) -> Colour| Vec3::from(of(night).map(|it| *it)).lerp(of(morning).map(|it| *it).into(), dawn);
    (frame.mist, frame.haze) = (colour(|air| air.mist), colour(|air| air.haze));
    (frame.light, frame.lamp) = (colour(|air| air.light), colour(|air| air.lamp));
    (frame.fog, frame.dawn) = (night.fog.lerp(*morning.fog, dawn) * (1.0 - camera.lift), dawn);
    let near = |at: Vec2| (1.3 - at.distance(sim.eye().at) / DUSK).clamp(0.0, 1.0);
    let around = sim.level().leading_to(sim.rail().stand).filter(|_| sim.rail().is_riding()).chain([sim.rail().stand]);
    frame.dark = around.map(|stand| &sim.level().stands[stand]).map(|it| *it.dark * near(*it.at)).fold(0.0, f32::max);
}
