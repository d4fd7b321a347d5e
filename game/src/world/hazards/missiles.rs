//! What is in the air: missiles coming in, and bottles going out.

use bevy::prelude::*;
use red_ink_sim::{Outcome, data::Shape};

use super::blasts::BILE;
use crate::{
    run::{Run, SimEvent, ViewCamera},
    world::{
        VfxRng,
        effects::{Effects, Particle},
    },
};

/// Half a missile's width, and the least and the most radians that that may look.
const SIZE: f32 = 0.3;
const LOOKS: (f32, f32) = (0.03, 0.17);

pub(super) fn fly(
    mut events: MessageReader<SimEvent>,
    (run, camera, time): (Res<Run>, Res<ViewCamera>, Res<Time>),
    mut effects: ResMut<Effects>,
    mut rng: ResMut<VfxRng>,
) {
    let seconds = time.elapsed_secs_wrapped();
    let size_at = |at: Vec3| {
        let distance = at.distance(camera.eye.position());
        SIZE.clamp(LOOKS.0 * distance, LOOKS.1 * distance)
    };
    for missile in run.sim().missiles() {
        let beat = seconds + missile.id as f32 * 0.37;
        let (sprite, angle): (&[&str], _) = match missile.is {
            Shape::Gob => (&["fx_gob"], beat * 3.0),
            Shape::Syringe => (&["fx_syringe"], beat * 9.0),
            Shape::Tyre => (&["fx_tyre"], beat * 7.0),
            Shape::Raven if (beat * 6.0).fract() < 0.5 => (&["fx_raven_0"], 0.0),
            Shape::Raven => (&["fx_raven_1"], 0.0),
        };
        let size = size_at(missile.at);
        effects.show(Particle::new(sprite, missile.at, (size, size), 1.0).turned(angle));
    }
    for bottle in run.sim().bottles() {
        effects.show(Particle::new(&["fx_bottle"], bottle.at(), (0.2, 0.2), 1.0).turned(seconds * -14.0));
        effects.emit(Particle::new(&["fx_ember"], bottle.at(), (0.07, 0.03), 0.3));
    }
    for outcome in events.read() {
        let Outcome::Splashed { at, is, .. } = **outcome else { continue };
        let (puff, bits): (&[&str], &[&str]) = match is {
            Shape::Gob => (BILE, &["fx_acid_drop"]),
            Shape::Syringe => (&["fx_spray_0"], &["fx_shard_0", "fx_shard_1"]),
            Shape::Tyre => (&["fx_puff"], &["fx_rubble", "fx_plate"]),
            Shape::Raven => (&["fx_spray_1"], &["fx_feather"]),
        };
        let size = size_at(at);
        effects.emit(Particle::new(puff, at, (size, size * 1.5), 0.22).turned(rng.angle()));
        for _ in 0..7 {
            let bit = Particle::new(rng.one_of(bits), at, (size * 0.3, size * 0.3), 0.7);
            effects.emit(bit.thrown(Vec3::Y * 1.5 + rng.wobble(2.0)).tumbling(rng.between(-9.0, 9.0)));
        }
    }
}
