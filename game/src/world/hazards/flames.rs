//! Pools of fire and their light, and the zombies that burn or bubble.

use bevy::prelude::*;
use red_ink_sim::{Sim, body::Part, hazards::Fire};

use crate::{
    render::FrameUniform,
    run::{Run, ViewCamera},
    world::{
        VfxRng,
        effects::{Effects, Particle},
    },
};

const FLAMES: [&[&str]; 3] = [&["fx_flame_0"], &["fx_flame_1"], &["fx_flame_2"]];
/// Radians between one flame of a pool and the next, which spreads any number evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;
/// How many of the afflicted show it.
const MOST_AFFLICTED: usize = 60;

/// A flame of so many metres' half height that stands on a point. `phase` keeps it out of step with its neighbours.
pub(crate) fn flame(foot: Vec3, size: f32, phase: f32, seconds: f32) -> Particle {
    let beat = seconds * 10.0 + phase * 7.3;
    let size = size * (1.0 + 0.12 * ops::sin(beat.floor() * 2.1 + phase));
    Particle::new(FLAMES[beat as usize % FLAMES.len()], foot + Vec3::Y * size * 0.9, (size, size), 1.0).turned(0.0)
}

/// The flames of one pool.
pub(crate) fn blaze(&Fire { at, radius, left, .. }: &Fire, sim: &Sim, seconds: f32, effects: &mut Effects) {
    let count = (2.5 + 3.2 * radius).min(32.0);
    for index in (0..count as u8).map(f32::from) {
        let out = (index / count).sqrt();
        let spot = at.xz() + Vec2::from_angle(index * GOLDEN_ANGLE + at.x) * out * radius * 0.9;
        // Near the eye it stays below every waist, so it hides no target.
        let tallest = (0.25 + 0.2 * radius).min(0.06 + 0.06 * spot.distance(sim.eye().at));
        let size = tallest * (1.2 - 0.5 * out) * (left / (0.4 + 1.2 * out)).min(1.0);
        effects.show(flame(sim.ground().floors.on(spot), size, index + at.z.abs(), seconds));
    }
}

pub(super) fn burn(
    run: Res<Run>,
    camera: Res<ViewCamera>,
    time: Res<Time>,
    mut effects: ResMut<Effects>,
    mut rng: ResMut<VfxRng>,
) {
    let sim = run.sim();
    for fire @ &Fire { at, radius, .. } in
        sim.fires().iter().filter(|it| camera.could_show(it.at.xz(), it.radius + 2.0))
    {
        blaze(fire, sim, time.elapsed_secs_wrapped(), &mut effects);
        if rng.now_and_then(3.0 * radius, &time) {
            let ember = Particle::new(&["fx_ember"], at + rng.wobble(radius * 0.7).with_y(0.8), (0.1, 0.04), 1.6);
            effects.emit(Particle { velocity: Vec3::Y * (1.6 + 0.3 * radius) + rng.wobble(0.6), ..ember });
        }
    }
    for zombie in sim.zombies().iter().filter(|zombie| zombie.status.any()).take(MOST_AFFLICTED) {
        if zombie.status.burning > 0.0 {
            // It stands behind the body, so that it hides no limb that a thumb might want.
            let chest = zombie.posed(sim.data()).centre(Part::Torso);
            let behind = (chest - camera.eye.position()).normalize_or_zero() * 0.25;
            let size = 0.6 * zombie.status.burning.clamp(0.5, 1.0);
            let foot = chest + behind - Vec3::Y * size * 0.3;
            effects.show(flame(foot, size, zombie.id as f32, time.elapsed_secs_wrapped()));
        }
        if zombie.status.poisoned > 0.0 && rng.now_and_then(9.0, &time) {
            let bubble = Particle::new(&["fx_bubble"], zombie.above(1.3) + rng.wobble(0.35), (0.04, 0.1), 0.7);
            effects.emit(Particle { velocity: Vec3::Y * 0.9, ..bubble.turned(0.0) });
        }
    }
}

/// The fires that loom largest light what is round them.
pub(super) fn light(run: Res<Run>, camera: Res<ViewCamera>, mut frame: ResMut<FrameUniform>) {
    frame.blazes = default();
    let loom = |blaze: Vec4| blaze.w / blaze.xyz().distance(camera.eye.position());
    for fire in run.sim().fires() {
        let blaze = fire.at.extend((1.6 * fire.radius + 2.5) * fire.left.min(1.0));
        let least = frame.blazes.iter_mut().min_by(|a, b| loom(**a).total_cmp(&loom(**b)));
        least.filter(|least| loom(**least) < loom(blaze)).into_iter().for_each(|least| *least = blaze);
    }
}
