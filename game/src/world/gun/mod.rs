//! The gun in hand: it turns to each shot, sways with the rail, and plays its own clips to fire and reload.

mod muzzle;
mod rack;

use bevy::prelude::*;
use rack::{Casing, Rack};
use red_ink_sim::{
    Outcome, TICK,
    camera::SAFE_VIEW,
    data::{Id, Weapon},
};
use uuid::Uuid;

use super::street::SceneryShader;
use crate::{
    assets::{AssetStore, atlas::Atlases},
    base::{Frame, Screen, Settings, add_load_step},
    platform::DisplayMetrics,
    render::{AlphaMode, DrawOrder, FrameUniform, Indices, Span, Vertices},
    run::{Begin, Run, SimEvent, ViewCamera},
};

/// The gun is drawn this much smaller and nearer, which looks the same and keeps claws from passing through it.
const SHRINK: f32 = 0.4;
/// Where the grip is held in the eye's space, on a screen that shows just the safe view's height.
const GRIP: Vec3 = Vec3::new(0.3, -0.315, -0.78);
/// Where it points between shots.
const AT_EASE: Vec3 = Vec3::new(0.0, -0.6, -6.0);

#[derive(Resource, Default)]
struct Hand {
    /// In the eye's space, from where it points at ease.
    reach: Vec3,
    /// Dies away from 1 as a gun is drawn.
    lowered: f32,
    /// Seconds since this gun last fired.
    fired: Option<f32>,
    /// How far through the clip of its last reload it is. From 1 on, that is at rest.
    reloaded: f32,
    /// In the world.
    muzzle: Vec3,
    port: Vec3,
    /// What leaves the port in this frame.
    ejecting: Option<Casing>,
}

/// What the layer's indices are of: a run, its gun, and whether that is in the left hand.
#[derive(Component, Default)]
struct Drawn(Option<(Uuid, Id<Weapon>, bool)>);

pub(super) fn plugin(app: &mut App) {
    add_load_step(app, "loading-guns", load);
    app.init_resource::<Hand>()
        .add_observer(|_: On<Begin>, mut hand: ResMut<Hand>| *hand = Hand { lowered: 1.0, ..default() })
        .add_systems(Update, (wield, muzzle::blaze).chain().in_set(Frame::React));
}

pub(super) fn load(
    (run, store): (Res<Run>, Res<AssetStore>),
    shader: Res<SceneryShader>,
    mut atlases: Atlases,
    mut commands: Commands,
) {
    let Some(file) = store.model(run.sim().data(), "guns") else { return };
    let mut vertices = Vec::new();
    let rack = Rack::read(&file, &mut vertices);
    let layer =
        shader.layer(DrawOrder::Gun, AlphaMode::Solid, &["GUN", "ACTOR"], atlases.of_model(run.sim().data(), "guns"));
    commands.spawn((layer, Vertices::of(vertices), Indices::default(), Drawn::default(), rack));
}

fn wield(
    mut events: MessageReader<SimEvent>,
    (run, camera, display, time, screen): (
        Res<Run>,
        Res<ViewCamera>,
        Res<DisplayMetrics>,
        Res<Time>,
        Res<State<Screen>>,
    ),
    (rack, settings): (Single<(&Rack, &mut Drawn, &mut Indices, &mut Span)>, Res<Settings>),
    mut hand: ResMut<Hand>,
    mut frame: ResMut<FrameUniform>,
) {
    let (data, arsenal, eye, seconds) =
        (run.sim().data(), run.sim().player().arsenal(), camera.transform(), time.delta_secs());
    let (reloading, mirror) = (arsenal.reload_progress(), Vec3::ONE.with_x(settings.side()));
    // It comes back to the middle to reload, where that can be seen.
    hand.reach.smooth_nudge(&Vec3::ZERO, if reloading.is_some() { 7.0 } else { 1.2 }, seconds);
    hand.lowered.smooth_nudge(&0.0, 12.0, seconds);
    hand.lowered = if camera.lift > 0.0 { 1.0 } else { hand.lowered };
    // A reload that is cut short races through the rest of its clip.
    hand.reloaded = reloading.unwrap_or(if hand.reloaded > 0.0 { hand.reloaded + 4.0 * seconds } else { 0.0 });
    let mut was = hand.fired;
    hand.fired = was.map(|since| since + seconds);
    for outcome in events.read() {
        match **outcome {
            Outcome::Fired { to, .. } => {
                hand.reach =
                    mirror * (eye.rotation.inverse() * (to - eye.translation)).normalize() * AT_EASE.length() - AT_EASE;
                // It never rises over the heads on the horizon, and the frame of the shot has the kick in it already.
                hand.reach.y = hand.reach.y.min(0.0);
                (was, hand.fired) = (None, Some(TICK));
            }
            Outcome::Shoved { .. } => hand.lowered = -0.8,
            Outcome::Switched(_) => (hand.lowered, hand.fired, hand.reloaded) = (1.0, None, 0.0),
            _ => {}
        }
    }

    let thrown = data.weapons[arsenal.held().weapon].fire.is_some();
    let has_left_the_hand = thrown && arsenal.held().is_spent() && hand.fired.is_none_or(|since| since > 0.2);
    let (rack, mut drawn, mut indices, mut span) = rack.into_inner();
    let held = rack
        .0
        .get(data.weapons.name(arsenal.held().weapon))
        .filter(|_| screen.is_fight() && camera.is_the_players() && !has_left_the_hand);
    let wanted = Some((run.id, arsenal.held().weapon, settings.left_handed));
    if let Some(gun) = held.filter(|_| drawn.0 != wanted) {
        (drawn.0, indices.0) = (wanted, gun.indices(run.hero, run.sim().setup()));
        // In the left hand it is seen in a mirror, which turns every triangle over.
        indices.0.as_chunks_mut::<3>().0.iter_mut().filter(|_| settings.left_handed).for_each(|it| it.swap(1, 2));
    }
    *span = Span::once(0..held.map_or(0, |_| indices.0.len() as u32));
    let due = held.and_then(|gun| gun.ejection).filter(|it| was < Some(it.eject) && hand.fired >= Some(it.eject));
    hand.ejecting = due.map(|ejection| ejection.casing);
    let Some(gun) = held else { return };

    let (clock, stride) = (time.elapsed_secs_wrapped(), run.sim().rail().speed() / 3.0);
    let bob = ops::sin(clock * 9.0) * 0.006 * stride + ops::sin(clock * 1.7) * 0.002;
    let sway = Vec3::new(ops::sin(clock * 4.5) * 0.008 * stride, bob, 0.0);
    let grip = GRIP - Vec3::Y * 0.22 * hand.lowered + sway + hand.reach * Vec3::new(0.02, 0.006, 0.0);
    let aimed = Transform::from_translation(grip).looking_at(AT_EASE + hand.reach, Dir3::Y);

    let fire = gun.fire.sample(hand.fired.map_or(1.0, |since| since / gun.fire.seconds));
    let reload = gun.reload.sample(hand.reloaded);
    let posed = |node: usize| Transform::from_isometry(reload[node] * fire[node] * gun.rest[node]);
    // On a taller screen it slides down to the bottom edge, by a shear, so that it keeps its shape.
    // The lens is for the street, so the gun is narrowed by as much as the zoom would widen it.
    let (zoom, half_height) = (camera.eye.zoom, display.size.y / 2.0 / camera.focal);
    let slide =
        Mat4::from_cols(Vec4::X / zoom, Vec4::Y / zoom, Vec4::Z.with_y(half_height - SAFE_VIEW.y / zoom), Vec4::W);
    let whole = eye.with_scale(mirror * SHRINK).to_matrix() * slide * (aimed * posed(0)).to_matrix();
    frame.gun_paint = arsenal.held().paint(data).map_or(Vec4::ZERO, |colour| colour.extend(1.0));
    frame.world_from_gun = std::array::from_fn(|part| whole * posed(1 + part).to_matrix());
    (hand.muzzle, hand.port) = (whole.transform_point3(gun.muzzle), whole.transform_point3(gun.port));
}
