//! What a stray shot, or a zombie's entrance, does to the street: sparks and holes, and things that break.

use bevy::{ecs::system::SystemParam, prelude::*};
use red_ink_sim::{Outcome, Sim, camera::lift, data::Way, player::RANGE};

use super::{
    VfxRng,
    effects::{Effects, Particle, Stain},
    street::{Fixture, Fixtures, Surfaces, Thing},
};
use crate::{
    audio::Cue,
    base::Frame,
    run::{Run, SimEvent},
};

const SHARDS: &[&str] = &["fx_shard_0", "fx_shard_1"];
/// Metres past the rules' box within which the surface that is drawn may lie.
const DEEPER: f32 = 2.5;
/// Metres behind where an entrance ends, as docs/art.md gives them.
const HOLE_BEHIND: f32 = 0.7;
const WALL_BEHIND: f32 = 1.3;

#[derive(SystemParam)]
struct Street<'w> {
    surfaces: Res<'w, Surfaces>,
    fixtures: ResMut<'w, Fixtures>,
    effects: ResMut<'w, Effects>,
    rng: ResMut<'w, VfxRng>,
    cues: MessageWriter<'w, Cue>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, answer.in_set(Frame::React));
}

fn answer(mut events: MessageReader<SimEvent>, run: Res<Run>, mut street: Street, mut burns: Local<bool>) {
    let eye = run.sim().eye().position();
    for outcome in events.read() {
        match **outcome {
            Outcome::Fired { weapon, to } => {
                *burns = run.sim().data().weapons[weapon].pierces;
                // The rules know nothing of lamps and signs, so a shot at one may have met nothing at all.
                if to.distance(eye) > RANGE - 1.0 {
                    street.shoot(eye, to, Vec3::Y, *burns);
                }
            }
            Outcome::Ricochet { at, normal } => street.shoot(eye, at, normal, *burns),
            Outcome::BrokeIn { at, facing, way: Way::Ground } => {
                street.erupt(at.xz() - facing * HOLE_BEHIND, run.sim())
            }
            Outcome::BrokeIn { at, way: Way::Above, .. } => {
                street.shower(&["fx_rubble"], at + Vec3::Y * 3.0, Vec3::ZERO)
            }
            Outcome::BrokeIn { at, facing, way: Way::Hedge } => {
                street.shower(&["fx_leaf"], at + lift(facing * 0.8, 1.3), lift(facing * 2.2, 2.0))
            }
            Outcome::Opened(thing) => {
                let (centre, facing) = (thing.centre(run.sim().data()), lift(thing.facing, 0.0));
                let outwards = facing * facing.dot(eye - centre).signum();
                street.shower(&["fx_plank"], centre, outwards * 2.0 + Vec3::Y * 2.0);
            }
            Outcome::BrokeIn { at, facing, way: Way::Window } => {
                let Ok(inwards) = Dir3::new(lift(-facing, 0.0)) else { continue };
                if let Some((window, _)) =
                    street.fixtures.first_on(Ray3d::new(at + Vec3::Y * 1.6, inwards), 2.0 * WALL_BEHIND)
                {
                    street.wreck(window, -*inwards);
                }
            }
            _ => {}
        }
    }
}

impl Street<'_> {
    /// `to` and `normal` are where the rules say that the shot ended.
    fn shoot(&mut self, from: Vec3, to: Vec3, normal: Vec3, burns: bool) {
        let Ok((direction, distance)) = Dir3::new_and_length(to - from) else { return };
        let ray = Ray3d::new(from, direction);
        let landing = self.surfaces.cast(ray, distance + DEEPER);
        let range = landing.map_or(distance + DEEPER, |(at, _)| at.distance(from));
        if let Some((fixture, _)) = self.fixtures.first_on(ray, range + Surfaces::LIFT) {
            return self.wreck(fixture, -*direction);
        }
        let (at, normal) = landing.unwrap_or((to, normal));
        let (at, angle) = (at + normal * Surfaces::LIFT, self.rng.angle());
        let puff = Particle::new(&["fx_puff"], at + normal * 0.1, (0.06, 0.2), 0.3);
        self.effects.emit(Particle { velocity: normal * 0.6, ..puff.turned(angle) });
        sparks(at, normal * 3.5, if burns { 9 } else { 3 }, &mut self.effects, &mut self.rng);
        let (sprite, radius) = if burns { ("fx_scorch", 0.3) } else { ("fx_hole", 0.1) };
        if landing.is_some_and(|(at, _)| self.surfaces.is_flat(at, normal, 0.6 * radius)) {
            self.effects.stain(Stain { sprite, at, normal, radius, angle, spread: 1.0 });
        }
    }

    /// Breaks a fixture, whose pieces mostly fly one way.
    fn wreck(&mut self, index: usize, outwards: Vec3) {
        let (fixture, effects, rng) = (self.fixtures.wreck(index), &mut *self.effects, &mut *self.rng);
        let (centre, top) = (fixture.point(Vec3::ZERO), fixture.point(Vec3::Y));
        match fixture.is {
            Thing::Window => debris(fixture, SHARDS, 26, outwards * 2.2 + Vec3::Y, effects, rng),
            Thing::Lamp | Thing::Sign => {
                debris(fixture, SHARDS, 7, outwards, effects, rng);
                sparks(centre + outwards * 0.3, outwards + Vec3::Y * 1.5, 16, effects, rng);
            }
            Thing::Bin => {
                debris(fixture, &["fx_trash_0", "fx_trash_1", "fx_trash_2"], 9, Vec3::Y * 3.6, effects, rng);
                let lid = Particle::new(&["fx_lid"], top, (0.36, 0.36), 2.2);
                effects.emit(lid.thrown(Vec3::Y * 6.5 + rng.wobble(1.0)).tumbling(9.0));
                effects
                    .emit(Particle::new(&["fx_puff"], centre + outwards * 0.5, (0.45, 0.7), 0.3).turned(rng.angle()));
            }
            Thing::Hydrant => {
                effects.emit(Particle::new(&["fx_splash"], top + outwards * 0.3, (0.3, 0.7), 0.35).turned(0.0))
            }
        }
        let sound = match fixture.is {
            Thing::Window => "glass",
            Thing::Lamp | Thing::Sign => "fizz",
            Thing::Bin => "clang",
            Thing::Hydrant => "gush",
        };
        self.cues.write(Cue::nearby(sound, centre));
    }

    fn shower(&mut self, sprite: &'static [&'static str], at: Vec3, velocity: Vec3) {
        for _ in 0..9 {
            let size = self.rng.between(0.07, 0.16);
            let piece = Particle::new(sprite, at + self.rng.wobble(0.5), (size, size), self.rng.between(0.9, 1.5));
            self.effects.emit(piece.thrown(velocity + self.rng.wobble(1.4)).tumbling(self.rng.between(-9.0, 9.0)));
        }
    }

    fn erupt(&mut self, spot: Vec2, sim: &Sim) {
        let at = sim.ground().floors.on(spot) + Vec3::Y * 0.1;
        self.effects.stain(Stain::lying("fx_soot", spot, 0.75, 0.6, sim, &mut self.rng));
        for _ in 0..9 {
            let lump = Particle::new(&["fx_rubble"], at, (0.09, 0.09), 1.5);
            self.effects.emit(lump.thrown(Vec3::Y * 3.8 + self.rng.wobble(1.6)).tumbling(self.rng.between(-9.0, 9.0)));
        }
    }
}

fn debris(
    from: &Fixture,
    sprites: &'static [&'static str],
    count: u32,
    velocity: Vec3,
    effects: &mut Effects,
    rng: &mut VfxRng,
) {
    for _ in 0..count {
        let size = rng.between(0.08, 0.19);
        let piece =
            Particle::new(rng.one_of(sprites), from.point(rng.wobble(0.8)), (size, size), rng.between(1.2, 2.2));
        effects.emit(piece.thrown(velocity + rng.wobble(1.5)).tumbling(rng.between(-12.0, 12.0)));
    }
}

pub(super) fn sparks(at: Vec3, velocity: Vec3, count: u32, effects: &mut Effects, rng: &mut VfxRng) {
    for _ in 0..count {
        let spark = Particle::new(&["fx_spark"], at, (0.16, 0.06), rng.between(0.18, 0.18 + 0.04 * count as f32));
        effects.emit(spark.thrown(velocity + rng.wobble(2.2)));
    }
}
