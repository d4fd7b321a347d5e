//! What a blast, a burst, a falling load or a lost plate throws about, and the marks that they leave.

use bevy::prelude::*;
use red_ink_sim::{Outcome, Sim, hazards::Force};

use crate::{
    base::Settings,
    run::{Run, SimEvent},
    world::{
        VfxRng,
        effects::{Effects, Particle, Stain},
        impacts::sparks,
    },
};

pub(crate) const FIREBALL: &[&str] =
    &["fx_blast_0", "fx_blast_1", "fx_blast_1", "fx_blast_2", "fx_blast_2", "fx_blast_3"];
pub(crate) const BILE: &[&str] = &["fx_goo_0", "fx_goo_1", "fx_goo_1", "fx_goo_2", "fx_goo_2"];
/// In radians: no one puff of a blast is larger, or it would hide the next threat.
const LARGEST_PUFF: f32 = 0.2;

pub(super) fn answer(
    mut events: MessageReader<SimEvent>,
    (run, settings): (Res<Run>, Res<Settings>),
    mut effects: ResMut<Effects>,
    mut rng: ResMut<VfxRng>,
) {
    let largest = if settings.reduced_flashes { LARGEST_PUFF / 3.0 } else { LARGEST_PUFF };
    events.read().for_each(|outcome| throw_about(outcome, run.sim(), largest, &mut effects, &mut rng));
}

/// `largest` is the radians that a puff may span.
pub(crate) fn throw_about(outcome: &Outcome, sim: &Sim, largest: f32, effects: &mut Effects, rng: &mut VfxRng) {
    match *outcome {
        Outcome::Blast { at, radius, force } => {
            blast(at, radius, force, largest * at.distance(sim.eye().position()), effects, rng);
            if force == Force::Bile {
                effects.stain(Stain::lying("fx_goo_pool", at.xz(), 1.5, 0.3, sim, rng));
            }
        }
        Outcome::Lit { at, radius } => {
            effects.stain(Stain::lying("fx_soot", at.xz(), radius * 1.1, 0.3, sim, rng));
            sparks(at + Vec3::Y * 0.3, Vec3::Y * 3.0, 8, effects, rng);
        }
        Outcome::Hit(hit) if hit.plated => sparks(hit.at, hit.normal * 3.0, 3, effects, rng),
        Outcome::Unplated(hit) => {
            let plate = Particle::new(&["fx_plate"], hit.at, (0.19, 0.19), 2.2);
            effects.emit(plate.thrown(Vec3::Y * 4.0 + *hit.along * 1.5 + rng.wobble(1.8)).tumbling(11.0));
        }
        Outcome::Shoved { at } => effects.emit(Particle::new(&["fx_ring"], at, (0.1, 0.5), 0.2).turned(rng.angle())),
        _ => {}
    }
}

fn blast(at: Vec3, radius: f32, force: Force, largest: f32, effects: &mut Effects, rng: &mut VfxRng) {
    let (puff, bits): (&[&str], &[&str]) = match force {
        Force::Fire => (FIREBALL, &["fx_rubble", "fx_plate", "fx_ember"]),
        Force::Bile => (BILE, &["fx_chunk_0", "fx_chunk_1", "fx_acid_drop"]),
        Force::Weight => (&["fx_puff"], &["fx_rubble"]),
    };
    let (size, seconds) = ((0.36 * radius).min(largest), 0.45 + 0.05 * radius);
    for index in 0..(3.0 + radius * 0.6) as u8 {
        // The first is its heart, and the rest billow out of it one after another.
        let out = if index == 0 { Vec3::ZERO } else { rng.wobble(0.36 * radius) };
        let rise = if force == Force::Weight { 0.0 } else { out.y.abs() };
        let cloud =
            Particle::new(puff, at + out.with_y(rise + size * 0.7), (size * 0.5, size), seconds).turned(rng.angle());
        effects.emit(Particle { velocity: Vec3::Y * rise * 0.8 + out * 0.4, age: -0.07 * f32::from(index), ..cloud });
    }
    for _ in 0..(6.0 + 2.0 * radius) as u8 {
        let size = rng.between(0.08, 0.14) * (0.7 + radius / 10.0);
        let bit = Particle::new(rng.one_of(bits), at + Vec3::Y * 0.8, (size, size), rng.between(1.2, 2.2));
        let speed = 2.2 * radius.sqrt();
        effects.emit(bit.thrown(Vec3::Y * speed + rng.wobble(speed)).tumbling(rng.between(-12.0, 12.0)));
    }
}
