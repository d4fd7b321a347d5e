//! Blood along each shot, and sparks and holes where one misses.

use std::f32::consts::TAU;

use bevy::prelude::*;
use red_ink_sim::{Outcome, body::Part, gun::Hit};

use crate::{
    app::Frame,
    run::{Happened, Run},
    view::{
        Whim,
        effects::{Effects, Mote, STREET, Stain},
    },
};

const GRAVITY: f32 = 11.0;
pub(super) const POOLS: [&str; 3] = ["fx_pool_0", "fx_pool_1", "fx_pool_2"];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spill.in_set(Frame::React));
}

fn spill(mut happened: MessageReader<Happened>, run: Res<Run>, mut effects: ResMut<Effects>, mut whim: ResMut<Whim>) {
    let (effects, whim) = (&mut *effects, &mut *whim);
    for outcome in happened.read() {
        match &**outcome {
            Outcome::Hit(hit) => wound(hit, effects, whim),
            Outcome::Severed { zombie, part, along } => {
                let at = zombie.posed(run.sim.data()).joint(*part);
                let size = if *part == Part::Head { 0.42 } else { 0.32 } * restraint(zombie.gap(run.sim.eye()));
                effects.emit(Mote {
                    angle: Some(whim.between(0.0, TAU)),
                    ..Mote::new("fx_spray_1", at - *along * 0.25, (size * 0.5, size), 0.22)
                });
                spurt(at, Vec3::Y * 3.2 + **along, 1.8, 12, effects, whim);
                for sprite in ["fx_chunk_0", "fx_chunk_1", "fx_chunk_0"] {
                    let velocity = Vec3::Y * 2.5 + *along * 1.5 + whim.wobble(2.2);
                    effects.emit(Mote { velocity, gravity: GRAVITY, ..Mote::new(sprite, at, (0.075, 0.075), 1.2) });
                }
            }
            &Outcome::Ricochet { at, normal } => ricochet(at, normal, effects, whim),
            _ => {}
        }
    }
}

/// Shrinks a splash that is so near that it would hide the next threat.
fn restraint(metres: f32) -> f32 {
    (metres / 6.0).clamp(0.4, 1.0)
}

fn wound(hit: &Hit, effects: &mut Effects, whim: &mut Whim) {
    // Far hits are drawn larger than life, or a phone would not show them.
    let size = (0.15 + hit.distance * 0.011) * restraint(hit.distance);
    let spray = Mote::new("fx_spray_0", hit.at - *hit.along * 0.2, (size * 0.5, size), 0.16);
    effects.emit(Mote { angle: Some(whim.between(0.0, TAU)), ..spray });
    spurt(hit.at, *hit.along * 2.2 + hit.normal + Vec3::Y * 1.2, 1.7, 4, effects, whim);
    if whim.between(0.0, 1.0) < 0.3 {
        let at = (hit.at + *hit.along * whim.between(0.6, 1.8) + whim.wobble(0.3)).with_y(STREET);
        let (sprite, radius, angle) = (whim.pick(&POOLS), whim.between(0.16, 0.32), whim.between(0.0, TAU));
        effects.stain(Stain { sprite, at, normal: Vec3::Y, radius, angle, spread: -0.4 });
    }
}

/// Throws drops with a velocity, give or take `wildness`.
pub(super) fn spurt(at: Vec3, velocity: Vec3, wildness: f32, drops: u32, effects: &mut Effects, whim: &mut Whim) {
    for _ in 0..drops {
        let (size, velocity) = (whim.between(0.04, 0.1), velocity + whim.wobble(wildness));
        effects.emit(Mote {
            velocity,
            gravity: GRAVITY,
            ..Mote::new("fx_drop", at, (size, size * 0.5), whim.between(0.4, 0.8))
        });
    }
}

fn ricochet(at: Vec3, normal: Vec3, effects: &mut Effects, whim: &mut Whim) {
    let (at, angle) = (at + normal * STREET, whim.between(0.0, TAU));
    effects.emit(Mote {
        velocity: normal * 0.6,
        angle: Some(angle),
        ..Mote::new("fx_puff", at + normal * 0.1, (0.06, 0.2), 0.3)
    });
    for _ in 0..3 {
        let velocity = normal * 3.5 + whim.wobble(2.2);
        effects.emit(Mote { velocity, gravity: GRAVITY, ..Mote::new("fx_spark", at, (0.16, 0.06), 0.22) });
    }
    // A wreck's box is only roughly its shape, so a hole on one could hang in the air.
    if at.y < 2.0 * STREET {
        effects.stain(Stain { sprite: "fx_hole", at, normal, radius: 0.11, angle, spread: 1.0 });
    }
}
