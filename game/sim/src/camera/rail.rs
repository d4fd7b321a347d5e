//! The rail: carries the eye from stand to stand, round each corner, and looks where it is going or where it has been.

use bevy_math::Vec2;

use crate::{
    TICK,
    camera::{Eye, framing::Framing, sight, turned},
    data::Level,
    nav::Ground,
    zombie::Zombie,
};

/// Metres a second, each second.
const ACCELERATION: f32 = 2.5;
/// It looks at the track this far on, so it turns before the corner and not after it.
const LOOK_AHEAD: f32 = 5.0;
/// The share of the way to that look by which it turns in a second, and the most radians.
const TURN: f32 = 3.5;
const FASTEST_TURN: f32 = 1.2;
/// The share of the way to the floor's height by which it rises in a second, which smooths the foot of a stair.
const RISE: f32 = 9.0;
/// It stops for a zombie this near in front.
const HALT_WITHIN: f32 = 5.0;
/// In a staged level it creeps on until one is this near, at this share of the gap each second.
const CREEPS_TO: f32 = 3.2;
const CREEP: f32 = 1.1;
/// Radians a second from which a ride counts as turning.
const SWERVE: f32 = 0.45;
/// Radians from straight ahead: what counts as in front, and what no screen is wide enough to show.
const IN_FRONT: f32 = 0.6;
const BEHIND: f32 = 1.3;
/// Metres beyond which a retreat has shaken off one who is out of sight, and anyone at all.
const SHAKEN_OFF: f32 = 25.0;
const LONG_GONE: f32 = 55.0;

#[derive(Clone, Debug)]
pub struct Rail {
    pub eye: Eye,
    /// The eye a tick ago, for drawing between ticks.
    pub was: Eye,
    /// The stand that it is at, or is going to.
    pub stand: usize,
    ride: Option<Ride>,
    /// At a stand of a staged level.
    framing: Option<Framing>,
    /// The player has asked for cuts in place of moves.
    pub(crate) by_cuts: bool,
}

#[derive(Clone, Debug)]
struct Ride {
    track: Vec<Vec2>,
    length: f32,
    /// The way that the eye faced as it set off, and the eye as it will be at the stand.
    outset: Vec2,
    goal: Eye,
    backwards: bool,
    is_staged: bool,
    top_speed: f32,
    travelled: f32,
    speed: f32,
}

impl Rail {
    pub(crate) fn parked(eye: Eye, stand: usize) -> Self {
        Self { eye, was: eye, stand, ride: None, framing: None, by_cuts: false }
    }

    pub fn is_riding(&self) -> bool {
        self.ride.is_some()
    }

    /// Whether it is on its way to another place: a stand, or a view.
    pub(crate) fn is_travelling(&self) -> bool {
        self.is_riding() || self.framing.is_some_and(|it| it.is_travelling())
    }

    /// Whether a staged level's picture is changing too fast for a blow to be fair.
    pub fn is_turning(&self) -> bool {
        let swerves = |ride: &Ride| ride.is_staged && self.was.facing.perp_dot(self.eye.facing).abs() > SWERVE * TICK;
        self.framing.is_some_and(|it| it.is_under_way()) || self.ride.as_ref().is_some_and(swerves)
    }

    /// The view that it is in, or is moving to.
    pub fn view(&self) -> Eye {
        self.framing.map_or(self.eye, |it| it.goal)
    }

    /// The same, but on a ride it is about where the eye will be in so many seconds.
    pub(crate) fn view_in(&self, seconds: f32) -> Eye {
        let Some(ride) = &self.ride else { return self.view() };
        // A fast retreat would leave one behind wherever it began.
        let metres = if ride.backwards { ride.speed.min(1.5) } else { ride.speed.max(ride.top_speed / 2.0) } * seconds;
        let travelled = (ride.travelled + metres).min(ride.length);
        let at = ride.point(travelled);
        Eye {
            at,
            facing: (ride.look_from(travelled, ride.length - travelled) - at).normalize_or(self.eye.facing),
            ..self.eye
        }
    }

    /// Seconds for which that view has been held.
    pub(crate) fn held_for(&self) -> f32 {
        self.framing.map_or(0.0, |it| it.held_for())
    }

    /// Sets off for another view of the same stand, and says whether that is by a cut.
    pub(crate) fn frame(&mut self, view: Eye, cut: bool, ground: &Ground) -> bool {
        let framing = Framing::new(self.eye, view, cut || self.by_cuts, ground);
        if framing.is_a_cut() {
            (self.eye, self.was) = (view, view);
        }
        self.framing = Some(framing);
        framing.is_a_cut()
    }

    /// Is put straight back at its stand, while no time passes.
    pub(crate) fn park(&mut self, eye: Eye) {
        *self = Self { by_cuts: self.by_cuts, ..Self::parked(eye, self.stand) };
    }

    /// Goes to another stand with no ride.
    pub(crate) fn cut_to(&mut self, stand: usize, goal: Eye, ground: &Ground) {
        (self.stand, self.ride) = (stand, None);
        self.frame(goal, true, ground);
    }

    /// Metres a second.
    pub fn speed(&self) -> f32 {
        self.ride.as_ref().map_or(0.0, |ride| ride.speed)
    }

    /// The speed at which it draws away from what it faces.
    pub(crate) fn retreat(&self) -> f32 {
        self.ride.as_ref().filter(|ride| ride.backwards).map_or(0.0, |ride| ride.speed)
    }

    pub(crate) fn set_off(&mut self, level: &Level, stand: usize, goal: Eye) {
        let to = &level.stands[stand];
        let corners = [self.eye.at].into_iter().chain(to.via.iter().map(|via| **via)).chain([*to.at]);
        let track = (0..4).fold(corners.collect(), |track: Vec<Vec2>, _| rounded(&track));
        (self.stand, self.framing) = (stand, None);
        self.ride = Some(Ride {
            length: track.windows(2).map(|ends| ends[0].distance(ends[1])).sum(),
            track,
            outset: self.eye.facing,
            goal,
            backwards: to.ride.backwards,
            is_staged: level.staging.is_some(),
            top_speed: *to.ride.speed.unwrap_or(level.speed),
            travelled: 0.0,
            speed: 0.0,
        });
    }

    /// A tick at a stand of a staged level. Those whom a move has left behind go, unseen.
    pub(crate) fn hold(&mut self, ground: &Ground, zombies: &mut Vec<Zombie>, sheds: bool) {
        self.was = self.eye;
        self.eye = self.framing.get_or_insert(Framing::settled(self.eye)).advance(zombies, ground, self.by_cuts);
        if self.by_cuts {
            self.was = self.eye;
        }
        let (now, next) = (self.eye, self.view());
        zombies.retain(|zombie| {
            let is_behind = |eye: Eye| eye.bearing(zombie.at).abs() > BEHIND;
            let is_hopeless = sheds && zombie.at.distance(now.at) < HALT_WITHIN && is_behind(now) && is_behind(next);
            !is_hopeless || zombie.is_boss || zombie.is_coming_in() || !zombie.hunts_player()
        });
    }

    /// Moves on by a tick, and removes the zombies that it leaves behind.
    pub(crate) fn advance(&mut self, ground: &Ground, zombies: &mut Vec<Zombie>) {
        self.was = self.eye;
        let (Some(ride), eye) = (&mut self.ride, &mut self.eye) else { return };
        let mut nearest = f32::MAX;
        zombies.retain_mut(|zombie| {
            let (bearing, distance) = (eye.bearing(zombie.at).abs(), zombie.at.distance(eye.at));

            zombie.met |= bearing < IN_FRONT && distance < SHAKEN_OFF || distance < HALT_WITHIN && !ride.backwards;
            if bearing < IN_FRONT && distance < 2.0 * HALT_WITHIN && !ground.solids.wall_between(zombie.at, eye.at) {
                nearest = nearest.min(distance);
            }
            let hidden = || bearing > BEHIND || !sight::is_uncovered(*eye, ground, zombie.above(1.8));
            !zombie.met
                || match ride.backwards {
                    true => distance < SHAKEN_OFF || distance < LONG_GONE && !hidden(),
                    false => bearing < BEHIND,
                }
        });

        let left = ride.length - ride.travelled;
        let allowed = match ride {
            Ride { backwards: true, .. } => f32::MAX,
            Ride { is_staged: true, .. } => (nearest - CREEPS_TO).clamp(0.0, 100.0) * CREEP,
            _ if nearest < HALT_WITHIN => 0.0,
            _ => f32::MAX,
        };
        let wanted = ride.top_speed.min((ACCELERATION * left).sqrt()).min(allowed);
        let zoom = ride.goal.zoom.min((nearest / CREEPS_TO).max(1.0));
        eye.zoom += (zoom - eye.zoom) * TICK * if zoom < eye.zoom { TURN } else { 1.0 };
        ride.speed += (wanted - ride.speed).clamp(-3.0 * ACCELERATION * TICK, ACCELERATION * TICK);
        ride.travelled = (ride.travelled + ride.speed * TICK).min(ride.length);
        eye.at = ride.point(ride.travelled);

        let look = ride.look_from(ride.travelled, left);
        let bearing = eye.bearing(look);
        eye.facing = turned(eye.facing, (bearing * TURN).clamp(-FASTEST_TURN, FASTEST_TURN) * TICK).normalize();

        let floor = ground.floors.height(eye.at);
        let climb = Vec2::new(LOOK_AHEAD, 0.7 * (ground.floors.height(look) - floor)).normalize();
        let slant = if left < LOOK_AHEAD / 2.0 || ride.backwards { ride.goal.slant } else { climb };
        eye.slant = eye.slant.lerp(slant, TURN * TICK).normalize();
        eye.floor += (floor + ride.goal.floor - ground.floors.height(ride.goal.at) - eye.floor) * RISE * TICK;
        if left < 1e-3 && bearing.abs() < 1e-3 && eye.slant.distance(slant) < 1e-3 {
            self.framing = ride.is_staged.then(|| Framing::new(*eye, ride.goal, false, ground));
            self.ride = None;
        }
    }
}

impl Ride {
    /// What it looks at from so many metres along, with so many left.
    fn look_from(&self, travelled: f32, left: f32) -> Vec2 {
        let (here, there) = (self.point(travelled), self.point(travelled + LOOK_AHEAD));
        let ahead = if self.backwards { self.point(travelled - LOOK_AHEAD) } else { there };
        // A stand that faces back the way that it was reached would have it look at its own feet.
        let arriving = left < LOOK_AHEAD && (self.backwards || here.distance(there) < LOOK_AHEAD / 2.0);
        if arriving { here + self.goal.facing * LOOK_AHEAD } else { ahead }
    }

    /// The point so many metres along the track, which runs straight on before its start, and past the stand the way that it faces.
    fn point(&self, mut metres: f32) -> Vec2 {
        if metres < 0.0 {
            let back = (self.track[0] - self.track[1]).normalize_or(self.outset);
            return self.track[0] - back * metres;
        }
        for ends in self.track.windows(2) {
            let length = ends[0].distance(ends[1]);
            if metres < length {
                return ends[0].lerp(ends[1], metres / length);
            }
            metres -= length;
        }
        self.goal.at + self.goal.facing * metres
    }
}

/// Cuts every corner once, by a metre and a half at most, and keeps both ends.
fn rounded(track: &[Vec2]) -> Vec<Vec2> {
    let cut = |corner: Vec2, towards: Vec2| corner.move_towards(towards, (corner.distance(towards) / 4.0).min(1.5));
    let cuts = track.windows(3).flat_map(|three| [cut(three[1], three[0]), cut(three[1], three[2])]);
    [track[0]].into_iter().chain(cuts).chain([track[track.len() - 1]]).collect()
}
