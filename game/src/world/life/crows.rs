//! Crows, which peck on their perches until a shot or the rail comes too near.

use std::f32::consts::PI;

use bevy::prelude::*;
use red_ink_sim::{Outcome, camera::lift};

use crate::{
    audio::Cue,
    base::Frame,
    run::{Begin, SimEvent, ViewCamera},
    world::{
        VfxRng,
        effects::{Effects, Particle},
        street::Marks,
    },
};

const SITTING: [&[&str]; 2] = [&["fx_crow_sit_0"], &["fx_crow_sit_1"]];
const FLYING: [&[&str]; 4] = [&["fx_crow_fly_0"], &["fx_crow_fly_1"], &["fx_crow_fly_2"], &["fx_crow_fly_1"]];
/// Half a crow's width.
const SIZE: f32 = 0.27;
/// Metres from the eye within which a shot scatters them, and within which they go without one.
const EARSHOT: f32 = 17.0;
const SHY: f32 = 3.5;
const FLIGHT_SECONDS: f32 = 5.0;

struct Crow {
    at: Vec3,
    /// Its own, from 0 to 1: which way it faces, when it pecks, and how slow it is to take fright.
    temper: f32,
    /// Seconds since it left its perch, from below zero.
    flown: Option<f32>,
}

#[derive(Resource, Default)]
struct Crows(Vec<Crow>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Crows>()
        .add_observer(|_: On<Begin>, mut marks: ResMut<Marks>| marks.set_changed())
        .add_systems(Update, (perch.run_if(resource_changed::<Marks>), live).chain().in_set(Frame::React));
}

fn perch(marks: Res<Marks>, mut rng: ResMut<VfxRng>, mut crows: ResMut<Crows>) {
    let crow = |&feet: &Vec3| Crow { at: feet + Vec3::Y * SIZE, temper: rng.between(0.0, 1.0), flown: None };
    crows.0 = marks.perches.iter().map(crow).collect();
}

fn live(
    mut events: MessageReader<SimEvent>,
    (camera, time): (Res<ViewCamera>, Res<Time>),
    mut crows: ResMut<Crows>,
    mut effects: ResMut<Effects>,
    mut cues: MessageWriter<Cue>,
) {
    let shots = events.read().filter(|outcome| matches!(***outcome, Outcome::Fired { .. })).count();
    let (alarm, seconds) = (if shots > 0 { EARSHOT } else { SHY }, time.delta_secs());
    crows.0.retain_mut(|crow| {
        // Those round a corner stay, to be seen scattering later.
        if crow.flown.is_none() && crow.at.xz().distance(camera.eye.at) < alarm && camera.could_show(crow.at.xz(), 0.0)
        {
            crow.flown = Some(-0.3 * crow.temper - 1e-3);
        }
        let was = crow.flown.unwrap_or(f32::MIN);
        crow.flown = crow.flown.map(|flown| flown + seconds);
        let side = if crow.temper < 0.5 { 1.0 } else { -1.0 };
        let (sprites, size) = match crow.flown.filter(|&flown| flown >= 0.0) {
            Some(flown) => {
                if was < 0.0 {
                    cues.write(Cue::nearby("caw", crow.at));
                    let feather = Particle::new(&["fx_feather"], crow.at, (0.11, 0.11), 2.0).turned(crow.temper);
                    effects.emit(Particle { velocity: Vec3::NEG_Y * 0.4, flutter: 5.0, spin: 1.0, ..feather });
                }
                let onwards = camera.eye.facing.perp() * side * (1.0 + crow.temper) + camera.eye.facing * 1.5;
                crow.at += lift(onwards, 2.6) * (0.6 + flown.min(1.0)) * seconds;
                (FLYING[(flown * 16.0) as usize % FLYING.len()], 1.4 * SIZE * (FLIGHT_SECONDS - flown).min(1.0))
            }
            None => {
                (SITTING[usize::from(ops::sin(time.elapsed_secs_wrapped() * 2.3 + crow.temper * 50.0) > 0.75)], SIZE)
            }
        };
        effects.show(Particle {
            tilt: if side > 0.0 { 0.0 } else { PI },
            ..Particle::new(sprites, crow.at, (size, size), 1.0).turned(0.0)
        });
        crow.flown.is_none_or(|flown| flown + seconds < FLIGHT_SECONDS)
    });
}
