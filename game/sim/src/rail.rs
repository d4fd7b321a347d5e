//! The rail: carries the eye from stand to stand, round each corner, and looks where it is going.

use bevy_math::Vec2;

use crate::{
    TICK,
    data::{Level, Stand},
    eye::{Eye, turned},
    zombie::Zombie,
};

/// Metres a second, each second.
const ACCELERATION: f32 = 2.5;
/// It looks at the track this far on, so it turns before the corner and not after it.
const LOOK_AHEAD: f32 = 5.0;
/// The share of the way to that look by which it turns in a second.
const TURN: f32 = 3.5;
/// It stops for a zombie this near in front.
const HALT_WITHIN: f32 = 5.0;
/// Radians from straight ahead: what counts as in front, and what no screen is wide enough to show.
const IN_FRONT: f32 = 0.6;
const BEHIND: f32 = 1.3;

#[derive(Clone, Debug)]
pub struct Rail {
    pub eye: Eye,
    /// The eye a tick ago, for drawing between ticks.
    pub was: Eye,
    /// The stand that it is at, or is going to.
    pub stand: usize,
    ride: Option<Ride>,
}

#[derive(Clone, Debug)]
struct Ride {
    track: Vec<Vec2>,
    length: f32,
    /// The way that the stand faces.
    onward: Vec2,
    travelled: f32,
    speed: f32,
}

impl Rail {
    pub(crate) fn parked(eye: Eye) -> Self {
        Self { eye, was: eye, stand: 0, ride: None }
    }

    pub fn is_riding(&self) -> bool {
        self.ride.is_some()
    }

    /// Metres a second.
    pub fn speed(&self) -> f32 {
        self.ride.as_ref().map_or(0.0, |ride| ride.speed)
    }

    pub(crate) fn set_off(&mut self, to: &Stand) {
        let corners = [self.eye.at].into_iter().chain(to.via.iter().map(|via| **via)).chain([*to.at]);
        let track = (0..4).fold(corners.collect(), |track: Vec<Vec2>, _| rounded(&track));
        let length = track.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
        self.stand += 1;
        self.ride = Some(Ride { track, length, onward: to.yaw.facing(), travelled: 0.0, speed: 0.0 });
    }

    /// Moves on by a tick, and removes the zombies that it leaves behind.
    pub(crate) fn advance(&mut self, level: &Level, zombies: &mut Vec<Zombie>) {
        self.was = self.eye;
        let Some(ride) = &mut self.ride else { return };
        let mut barred = false;
        zombies.retain_mut(|zombie| {
            let bearing = self.was.bearing(zombie.at).abs();
            zombie.met |= bearing < IN_FRONT;
            barred |= bearing < IN_FRONT && zombie.at.distance(self.was.at) < HALT_WITHIN;
            !zombie.met || bearing < BEHIND
        });

        let left = ride.length - ride.travelled;
        let wanted = if barred { 0.0 } else { level.speed.min((ACCELERATION * left).sqrt()) };
        ride.speed += (wanted - ride.speed).clamp(-3.0 * ACCELERATION * TICK, ACCELERATION * TICK);
        ride.travelled = (ride.travelled + ride.speed * TICK).min(ride.length);
        self.eye.at = ride.point(ride.travelled);

        let look = ride.point(ride.travelled + LOOK_AHEAD);
        let bearing = self.eye.bearing(look);
        self.eye.facing = turned(self.eye.facing, bearing * TURN * TICK).normalize();
        if left < 1e-3 && bearing.abs() < 1e-3 {
            self.ride = None;
        }
    }
}

impl Ride {
    /// The point so many metres along the track, which runs on past the stand the way that it faces.
    fn point(&self, mut metres: f32) -> Vec2 {
        for ends in self.track.windows(2) {
            let length = ends[0].distance(ends[1]);
            if metres < length {
                return ends[0].lerp(ends[1], metres / length);
            }
            metres -= length;
        }
        self.track[self.track.len() - 1] + self.onward * metres
    }
}

/// Cuts every corner once, by a metre and a half at most, and keeps both ends.
fn rounded(track: &[Vec2]) -> Vec<Vec2> {
    let cut = |corner: Vec2, towards: Vec2| corner.move_towards(towards, (corner.distance(towards) / 4.0).min(1.5));
    let cuts = track.windows(3).flat_map(|three| [cut(three[1], three[0]), cut(three[1], three[2])]);
    [track[0]].into_iter().chain(cuts).chain([track[track.len() - 1]]).collect()
}
