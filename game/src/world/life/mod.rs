//! What stirs in the street of its own accord: embers, blown paper, burst hydrants and crows.

mod crows;

use bevy::prelude::*;
use red_ink_sim::camera::lift;

use super::{
    VfxRng,
    effects::{Effects, Particle},
    street::{Fixtures, Marks, Thing},
};
use crate::{
    base::Frame,
    run::{Run, ViewCamera},
};

/// Metres beyond which none of it is worth a particle.
const SEEN_WITHIN: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(crows::plugin).add_systems(Update, stir.in_set(Frame::React));
}

fn stir(
    (run, camera, time): (Res<Run>, Res<ViewCamera>, Res<Time>),
    marks: Res<Marks>,
    fixtures: Res<Fixtures>,
    mut effects: ResMut<Effects>,
    mut rng: ResMut<VfxRng>,
) {
    let is_seen = |at: &Vec3| at.xz().distance(camera.eye.at) < SEEN_WITHIN && camera.could_show(at.xz(), 3.0);
    // The wind is always from the left, whichever way the eye faces.
    let wind = lift(camera.eye.facing.perp(), 0.0);

    for &fire in marks.fires.iter().filter(|at| is_seen(at)) {
        if rng.now_and_then(5.0, &time) {
            let ember = Particle::new(&["fx_ember"], fire + rng.wobble(0.4), (0.08, 0.04), rng.between(1.0, 2.2));
            effects.emit(Particle { velocity: Vec3::Y * 1.7 + wind * 0.5 + rng.wobble(0.5), ..ember });
        }
    }

    let burst = fixtures.all.iter().filter(|fixture| fixture.is == Thing::Hydrant && fixture.broken);
    for spout in burst.map(|hydrant| hydrant.point(Vec3::Y)).filter(is_seen) {
        if rng.now_and_then(50.0, &time) {
            let water = Particle::new(rng.one_of(&["fx_water", "fx_water", "fx_splash"]), spout, (0.1, 0.22), 1.2);
            effects.emit(water.thrown(Vec3::Y * 6.5 + wind * 0.3 + rng.wobble(0.55)));
        }
    }

    // A gust lifts a sheet off the street. It stays below every head.
    if rng.now_and_then(0.7, &time) {
        let at = run.sim().ground().floors.on(camera.eye.spot(rng.between(-0.8, 0.3), rng.between(5.0, 13.0)))
            + Vec3::Y * 0.02;
        let sheet = Particle::new(&["fx_paper"], at, (0.13, 0.22), 4.0).turned(rng.angle());
        let velocity = wind * rng.between(1.2, 2.2) + Vec3::Y * rng.between(0.6, 0.95);
        effects.emit(Particle {
            velocity,
            gravity: 0.5,
            spin: rng.between(-3.0, -1.0),
            flutter: rng.between(3.0, 6.0),
            ..sheet
        });
    }
}
