//! Severed parts, which tumble as Rapier bodies in a physics world of their own, apart from the rules.

use bevy::prelude::*;
use bevy_rapier3d::prelude::{
    Ccd, Collider, Damping, Friction, NoUserData, RapierPhysicsPlugin, Restitution, RigidBody, TimestepMode, Velocity,
};
use red_ink_sim::{
    Outcome, TICK,
    body::{Motion, Parts},
    camera::lift,
};

use super::{Remains, blood, corpses::PALL};
use crate::{
    base::{Frame, Gore, Settings},
    run::{Begin, Run, SimEvent},
    world::{VfxRng, effects::Effects, horde::BodyInstance},
};

/// Past this many, the oldest goes.
const MOST: u32 = 40;
/// Seconds for which one trails blood.
const BLEEDS: f32 = 0.8;

#[derive(Component)]
#[require(Remains)]
struct LooseLimb {
    /// Counts the limbs.
    number: u32,
    /// From the part's centre to where its owner's feet were.
    to_feet: Isometry3d,
    bleeding: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(TimestepMode::Fixed { dt: TICK, substeps: 1 })
        .add_plugins(RapierPhysicsPlugin::<NoUserData>::default().in_fixed_schedule())
        .add_observer(lay_street)
        .add_systems(Update, (throw, follow).chain().in_set(Frame::React));
}

/// Gives limbs the level's own solids to bounce off.
fn lay_street(begin: On<Begin>, mut commands: Commands) {
    let map = &begin.sim.level().map;
    commands.spawn((Remains, Collider::cuboid(1000.0, 1.0, 1000.0), Transform::from_xyz(0.0, -1.0, 0.0)));
    for floor in begin.sim.ground().floors.corners().filter_map(|corners| Collider::convex_hull(&corners)) {
        commands.spawn((Remains, floor, Transform::IDENTITY));
    }
    for block in map.walls.iter().chain(&map.props).chain(&map.rails) {
        let half = lift(*block.size, *block.height) / 2.0;
        let place = Transform::from_translation(lift(*block.at, half.y))
            .with_rotation(Quat::from_rotation_y(block.yaw.to_radians()));
        commands.spawn((Remains, Collider::cuboid(half.x, half.y, half.z), place));
    }
}

fn throw(
    mut events: MessageReader<SimEvent>,
    (run, settings): (Res<Run>, Res<Settings>),
    mut rng: ResMut<VfxRng>,
    mut count: Local<u32>,
    mut commands: Commands,
) {
    for outcome in events.read() {
        let Outcome::Severed { zombie, part, along } = &**outcome else { continue };
        if blood::bursts(zombie, *part) || settings.gore == Gore::None {
            continue;
        }
        // It keeps one plain key of its owner's clip, and its collider is that key's hitboxes.
        let mut owner = **zombie;
        (owner.motion, owner.health.severed) =
            (Motion::new(owner.motion.now.clip, owner.motion.now.time), Parts::all_but(*part));
        let (posed, figure) =
            (owner.posed(run.sim().data()), BodyInstance { settled: true, ..BodyInstance::from(&owner) });
        let centre = posed.centre(*part);
        let capsules = posed
            .capsules()
            .map(|(_, [from, to], radius)| (-centre, Quat::IDENTITY, Collider::capsule(from, to, radius * 0.8)));
        *count += 1;
        commands.spawn((
            LooseLimb {
                number: *count,
                to_feet: Isometry3d::from_translation(-centre) * figure.place,
                bleeding: BLEEDS,
            },
            figure,
            Transform::from_translation(centre),
            RigidBody::Dynamic,
            Collider::compound(capsules.collect()),
            Velocity {
                linear: **along * rng.between(1.5, 3.5) + Vec3::Y * 3.2 + rng.wobble(1.3),
                angular: rng.wobble(11.0),
            },
            Damping { linear_damping: 0.2, angular_damping: 1.2 },
            (Restitution::coefficient(0.3), Friction::coefficient(0.9), Ccd::enabled()),
        ));
    }
}

fn follow(
    time: Res<Time>,
    mut limbs: Query<(Entity, &mut LooseLimb, &Transform, &mut BodyInstance)>,
    mut effects: ResMut<Effects>,
    mut rng: ResMut<VfxRng>,
    mut commands: Commands,
) {
    let newest = limbs.iter().map(|(_, limb, ..)| limb.number).max().unwrap_or(0);
    for (entity, mut limb, transform, mut figure) in &mut limbs {
        figure.place = transform.to_isometry() * limb.to_feet;
        figure.tint.smooth_nudge(&PALL, 0.7, time.delta_secs());
        limb.bleeding -= time.delta_secs();
        if limb.bleeding > 0.0 && rng.now_and_then(45.0, &time) {
            blood::spurt(transform.translation, Vec3::ZERO, 0.6, 1, &mut effects, &mut rng);
        }
        if limb.number + MOST <= newest {
            commands.entity(entity).despawn();
        }
    }
}
