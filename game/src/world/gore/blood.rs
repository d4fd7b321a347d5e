//! Blood: along each shot, out of each stump, and onto the street and the walls.

use bevy::prelude::*;
use red_ink_sim::{Outcome, Sim, body::Part, player::Hit, zombie::Zombie};

use crate::{
    base::Frame,
    run::{Run, SimEvent},
    world::{
        VfxRng,
        effects::{Effects, Particle, Stain},
        street::Surfaces,
    },
};

pub(super) const POOLS: [&str; 3] = ["fx_pool_0", "fx_pool_1", "fx_pool_2"];
const SPLATS: [&str; 3] = ["fx_splat_0", "fx_splat_1", "fx_splat_2"];
const BURST: &[&str] = &["fx_burst_0", "fx_burst_1", "fx_burst_1", "fx_burst_2", "fx_burst_2"];
const MEAT: [&[&str]; 3] = [&["fx_chunk_0"], &["fx_chunk_1"], &["fx_chunk_0"]];
const SKULL: [&[&str]; 7] =
    [&["fx_eye"], &["fx_eye"], &["fx_jaw"], &["fx_brain"], &["fx_brain"], &["fx_skull"], &["fx_skull"]];
/// Metres that blood is thrown to reach a wall.
const THROW: f32 = 3.5;
/// Metres beyond which that would not be seen, and a blast may kill hundreds at once.
const SPLATTERS_TO: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, answer.in_set(Frame::React));
}

/// Most heads burst. The rest come off whole, and fly.
pub(super) fn bursts(zombie: &Zombie, part: Part) -> bool {
    part == Part::Head && !zombie.id.is_multiple_of(3)
}

fn answer(
    mut events: MessageReader<SimEvent>,
    run: Res<Run>,
    surfaces: Res<Surfaces>,
    mut effects: ResMut<Effects>,
    mut rng: ResMut<VfxRng>,
) {
    events.read().for_each(|outcome| spill(outcome, run.sim(), &surfaces, &mut effects, &mut rng));
}

pub(crate) fn spill(outcome: &Outcome, sim: &Sim, surfaces: &Surfaces, effects: &mut Effects, rng: &mut VfxRng) {
    match outcome {
        Outcome::Hit(hit) if !hit.plated => wound(hit, sim, effects, rng),
        Outcome::SurvivorHurt(survivor) => spurt(survivor.feet() + Vec3::Y * 1.3, Vec3::Y * 2.0, 1.8, 14, effects, rng),
        &Outcome::Severed { ref zombie, part, along } => {
            let (posed, restraint) = (zombie.posed(sim.data()), restraint(zombie.gap(sim.eye())));
            let (at, splash, size, gibs): (_, &[&str], _, &[&[&str]]) = match bursts(zombie, part) {
                true => (posed.centre(part), BURST, 0.62, &SKULL),
                false => (posed.joint(part), &["fx_spray_1"], 0.36, &MEAT),
            };
            let size = size * restraint;
            effects.emit(Particle::new(splash, at - *along * 0.25, (size * 0.6, size), 0.26).turned(rng.angle()));
            spurt(at, Vec3::Y * 3.2 + *along, 1.8, 12, effects, rng);
            for sprite in gibs {
                let gib = Particle::new(sprite, at, (0.085, 0.085), rng.between(1.6, 2.6));
                effects.emit(
                    gib.thrown(Vec3::Y * 2.8 + *along * 1.5 + rng.wobble(2.4)).tumbling(rng.between(-14.0, 14.0)),
                );
            }
        }
        Outcome::Killed { zombie, part, along } if zombie.gap(sim.eye()) < SPLATTERS_TO => {
            splatter(zombie.posed(sim.data()).centre(*part), *along, surfaces, effects, rng);
        }
        _ => {}
    }
}

/// Shrinks a splash that is so near that it would hide the next threat.
fn restraint(metres: f32) -> f32 {
    (metres / 6.0).clamp(0.4, 1.0)
}

fn wound(hit: &Hit, sim: &Sim, effects: &mut Effects, rng: &mut VfxRng) {
    // Far hits are drawn larger than life, or a phone would not show them.
    let size = (0.15 + hit.distance * 0.011) * restraint(hit.distance);
    effects
        .emit(Particle::new(&["fx_spray_0"], hit.at - *hit.along * 0.2, (size * 0.5, size), 0.16).turned(rng.angle()));
    spurt(hit.at, *hit.along * 2.2 + hit.normal + Vec3::Y * 1.2, 1.7, 4, effects, rng);
    if rng.between(0.0, 1.0) < 0.3 {
        let at = (hit.at + *hit.along * rng.between(0.6, 1.8) + rng.wobble(0.3)).xz();
        effects.stain(Stain::lying(rng.pick(&POOLS), at, rng.between(0.16, 0.32), -0.4, sim, rng));
    }
}

/// Marks the first upright thing that a wide fan of blood can reach.
fn splatter(at: Vec3, along: Dir3, surfaces: &Surfaces, effects: &mut Effects, rng: &mut VfxRng) {
    let radius = rng.between(0.32, 0.62);
    let landing = [0.2, 0.9, 1.4, 1.4].into_iter().find_map(|fan| {
        let thrown = Quat::from_rotation_y(rng.between(-fan, fan)) * *along + Vec3::Y * rng.between(-0.3, 0.1);
        let (at, normal) = surfaces.cast(Ray3d::new(at, Dir3::new(thrown).ok()?), THROW)?;
        let radius = [radius, radius / 2.0].into_iter().find(|&radius| surfaces.is_flat(at, normal, 0.7 * radius))?;
        (normal.y.abs() < 0.5).then_some((at, normal, radius))
    });
    if let Some((at, normal, radius)) = landing {
        let (sprite, at) = (rng.pick(&SPLATS), at + normal * Surfaces::LIFT);
        effects.stain(Stain { sprite, at, normal, radius, angle: 0.0, spread: 0.35 });
    }
}

/// Throws drops with a velocity, give or take `wildness`.
pub(super) fn spurt(at: Vec3, velocity: Vec3, wildness: f32, drops: u32, effects: &mut Effects, rng: &mut VfxRng) {
    for _ in 0..drops {
        let size = rng.between(0.04, 0.1);
        let drop = Particle::new(&["fx_drop"], at, (size, size * 0.5), rng.between(0.4, 0.8));
        effects.emit(drop.thrown(velocity + rng.wobble(wildness)));
    }
}
