//! What perks let fly and set off. It comes many times a second, so it is small and brief, and hides no threat.

use bevy::prelude::*;
use red_ink_sim::{Outcome, data::Look};

use super::blasts::{BILE, FIREBALL};
use crate::{
    base::Settings,
    run::{SimEvent, ViewCamera},
    world::{
        VfxRng,
        effects::{Effects, Particle},
    },
};

/// The radians that half a puff may span, and the least seconds from one to the next.
const LARGEST_PUFF: f32 = 0.15;
const SOONEST_PUFF: f32 = 0.09;
const FLIGHT: f32 = 0.2;

pub(super) fn show(
    mut events: MessageReader<SimEvent>,
    (camera, settings, time): (Res<ViewCamera>, Res<Settings>, Res<Time>),
    (mut effects, mut rng): (ResMut<Effects>, ResMut<VfxRng>),
    mut since_puff: Local<f32>,
) {
    *since_puff += time.delta_secs();
    let eye = camera.eye.position();
    for outcome in events.read() {
        let Outcome::Perked { looks, from, to, radius, .. } = **outcome else { continue };
        if radius == 0.0 {
            // From the eye it would be seen end on.
            let hand = eye + camera.eye.through(Vec2::new(0.2 * settings.side(), -0.22) / camera.eye.zoom) * 1.5;
            streak(looks, if from.distance(eye) < 0.5 { hand } else { from }, to, &mut effects, &mut rng);
        } else if *since_puff >= SOONEST_PUFF {
            *since_puff = 0.0;
            let largest = LARGEST_PUFF / camera.eye.zoom / if settings.reduced_flashes { 3.0 } else { 1.0 };
            puff(looks, to, (0.4 * radius).min(largest * to.distance(eye)), radius, &mut effects, &mut rng);
        }
    }
}

fn streak(looks: Look, from: Vec3, to: Vec3, effects: &mut Effects, rng: &mut VfxRng) {
    let line = |sprite, from, to, width, seconds| Particle {
        reaches: Some(to),
        ..Particle::new(sprite, from, (width, 0.2 * width), seconds)
    };
    match looks {
        Look::Badge => {}
        Look::Beam => effects.emit(line(&["fx_beam"], from, to, 0.04, 0.4)),
        Look::Arc => {
            let [first, second] = [0.33, 0.66].map(|share| from.lerp(to, share) + rng.wobble(0.3));
            for (from, to) in [(from, first), (first, second), (second, to)] {
                effects.emit(line(&["fx_beam"], from, to, 0.05, FLIGHT));
            }
        }
        _ => {
            effects.emit(line(&["fx_spark"], from, to, 0.2, FLIGHT));
            let (sprite, size): (&[&str], _) = match looks {
                Look::Fist => (&["limb_arm"], 0.3),
                Look::Bone => (&["fx_chunk_1"], 0.2),
                _ => (&["fx_flash_0"], 0.16),
            };
            let flying = Particle::new(sprite, from, (size, size), FLIGHT).turned(rng.angle());
            effects.emit(Particle { velocity: (to - from) / FLIGHT, spin: 20.0, ..flying });
        }
    }
}

/// A cloud of that size, and bits that fly out as far as the effect reached.
fn puff(looks: Look, at: Vec3, size: f32, radius: f32, effects: &mut Effects, rng: &mut VfxRng) {
    let (cloud, bits): (&[&str], &[&str]) = match looks {
        Look::Fire => (FIREBALL, &["fx_ember"]),
        Look::Bile => (BILE, &["fx_bubble", "fx_acid_drop"]),
        Look::Frost => (&["fx_ring"], &["fx_shard_0", "fx_shard_1"]),
        _ => (&["fx_ring"], &["fx_puff", "fx_rubble"]),
    };
    effects.emit(Particle::new(cloud, at, (0.4 * size, size), 0.32).turned(rng.angle()));
    for _ in 0..(4.0 + 2.0 * radius.min(8.0)) as u8 {
        let out = Vec2::from_angle(rng.angle()) * radius.min(8.0) * rng.between(1.2, 2.4);
        let bit = Particle::new(rng.one_of(bits), at, (0.13, 0.1), 0.4);
        effects.emit(bit.thrown(Vec3::new(out.x, rng.between(1.0, 3.5), out.y)).turned(rng.angle()));
    }
}
