//! The gun in hand: it turns to each shot, kicks, flashes, and dips to reload.

use std::{
    collections::HashMap,
    f32::consts::{PI, TAU},
    ops::Range,
};

use bevy::prelude::*;
use red_ink_sim::Outcome;

use super::{
    Whim,
    effects::{Effects, Mote},
    model,
    street::{SceneryShader, Vertex},
};
use crate::{
    app::Frame,
    art,
    glass::Glass,
    lens::Lens,
    press::{Finish, FrameUniform, Indices, Order, Span, Vertices},
    run::{Begin, Happened, Run},
    screens::Screen,
};

/// The gun is drawn this much smaller and nearer, which looks the same and keeps claws from passing through it.
const SHRINK: f32 = 0.4;
/// Where the grip is held in the eye's space, on a screen that shows just the safe view's height.
const GRIP: Vec3 = Vec3::new(0.23, -0.265, -0.68);
/// Where it points between shots.
const AT_EASE: Vec3 = Vec3::new(0.0, -0.6, -6.0);

struct Model {
    indices: Range<u32>,
    muzzle: Vec3,
}

#[derive(Component)]
struct Rack(HashMap<String, Model>);

#[derive(Resource, Default)]
struct Hand {
    /// In the eye's space, from where it points at ease.
    reach: Vec3,
    /// Both die away from about 1.
    recoil: f32,
    lowered: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>()
        .add_observer(|_: On<Begin>, mut hand: ResMut<Hand>| *hand = Hand { lowered: 1.0, ..default() })
        .add_systems(Startup, load)
        .add_systems(Update, wield.in_set(Frame::React));
}

fn load(shader: Res<SceneryShader>, mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    let file = model::open(art::GUNS);
    let (mut vertices, mut indices, mut rack) = (Vec::new(), Vec::new(), HashMap::new());
    for node in file.nodes() {
        let (Some(name), Some(mesh), Some(muzzle)) = (node.name(), node.mesh(), node.children().next()) else {
            continue;
        };
        let first = indices.len() as u32;
        for piece in model::pieces(&file, &mesh) {
            indices.extend(piece.indices.iter().map(|index| index + vertices.len() as u32));
            vertices.extend(piece.corners.into_iter().map(|corner| Vertex::new(corner, false)));
        }
        rack.insert(
            name.to_owned(),
            Model { indices: first..indices.len() as u32, muzzle: muzzle.transform().decomposed().0.into() },
        );
    }
    let layer = shader.layer(Order::Gun, Finish::Solid, &["GUN"], images.add(art::atlas(art::picture("guns"))));
    commands.spawn((layer, Vertices::of(&vertices), Indices(indices), Rack(rack)));
}

fn wield(
    mut happened: MessageReader<Happened>,
    (run, lens, glass, time, screen): (Res<Run>, Res<Lens>, Res<Glass>, Res<Time>, Res<State<Screen>>),
    rack: Single<(&Rack, &mut Span)>,
    mut hand: ResMut<Hand>,
    mut frame: ResMut<FrameUniform>,
    mut effects: ResMut<Effects>,
    mut whim: ResMut<Whim>,
) {
    let (data, arsenal, eye) = (run.sim.data(), run.sim.arsenal(), lens.transform());
    let (weapon, fade) = (&data.weapons[arsenal.held().weapon], |rate: f32| ops::exp(-rate * time.delta_secs()));
    *hand =
        Hand { reach: hand.reach * fade(1.2), recoil: hand.recoil * fade(11.0), lowered: hand.lowered * fade(12.0) };
    let mut shot = None;
    for outcome in happened.read() {
        match **outcome {
            Outcome::Fired { to, .. } => {
                hand.reach = (eye.rotation.inverse() * (to - eye.translation)).normalize() * AT_EASE.length() - AT_EASE;
                hand.recoil = 0.25 + *weapon.kick;
                shot = Some(to);
            }
            Outcome::Switched(_) => hand.lowered = 1.0,
            _ => {}
        }
    }

    let (rack, mut span) = rack.into_inner();
    let held = rack.0.get(data.weapons.name(arsenal.held().weapon)).filter(|_| screen.is_fight());
    *span = held.map_or_else(Span::default, |model| Span::once(model.indices.clone()));
    let Some(model) = held else { return };

    let reloading = arsenal.reload_progress(data).map_or(0.0, |progress| (ops::sin(progress * PI) * 2.2).min(1.0));
    let (seconds, stride) = (time.elapsed_secs_wrapped(), run.sim.rail().speed() / 3.0);
    let sway = Vec3::new(
        ops::sin(seconds * 4.5) * 0.008 * stride,
        ops::sin(seconds * 9.0) * 0.006 * stride + ops::sin(seconds * 1.7) * 0.002,
        0.0,
    );
    // On a taller screen it stays at the bottom edge.
    let taller = (glass.size.y / 2.0 / lens.focal - red_ink_sim::eye::SAFE_VIEW.y) * GRIP.z;
    let drop = Vec3::Y * (taller - 0.22 * hand.lowered - 0.03 * reloading);
    let grip =
        GRIP + drop + sway + hand.reach.with_z(0.0) * Vec3::new(0.02, 0.006, 0.0) + Vec3::Z * 0.055 * hand.recoil;
    let tilt =
        Quat::from_euler(EulerRot::XYZ, 0.12 * hand.recoil - 0.22 * reloading, 0.35 * reloading, 0.5 * reloading);
    let pose =
        Transform::from_translation(grip).looking_at(AT_EASE + hand.reach, Dir3::Y) * Transform::from_rotation(tilt);
    let in_world = eye * Transform::from_scale(Vec3::splat(SHRINK)) * pose;
    frame.world_from_gun = in_world.to_matrix();

    let Some(to) = shot else { return };
    // The flash is small: it must never be a jump in brightness over much of the screen.
    let (muzzle, size) = (in_world.transform_point(model.muzzle), SHRINK * (0.055 + 0.06 * *weapon.kick));
    let flash = Mote::new(whim.pick(&["fx_flash_0", "fx_flash_1"]), muzzle, (size, size * 1.25), 0.06);
    effects.emit(Mote { angle: Some(whim.between(0.0, TAU)), ..flash });
    // A trail starts out in the world, where the muzzle seems to be.
    let from = eye.translation + (muzzle - eye.translation).normalize() * 1.5;
    if weapon.pierces {
        effects.emit(Mote { reaches: Some(to), ..Mote::new("fx_beam", from, (0.045, 0.0), 0.4) });
    } else {
        effects.emit(Mote { reaches: Some(to), ..Mote::new("fx_spark", from, (0.04, 0.02), 0.05) });
    }
}
