//! One view of a staged level: the move or the cut that reaches it, and the room that it gives to whoever comes close.

use bevy_math::{Vec2, ops};

use super::{ELBOWS, Eye, turned};
use crate::{TICK, nav::Ground, zombie::Zombie};

/// A move's mean pace, in metres and in radians a second, and the least and the most seconds that it takes.
const DOLLY: f32 = 2.8;
const PAN: f32 = 0.8;
const MOVE_SECONDS: (f32, f32) = (0.7, 2.2);
/// Seconds after a cut for which it counts as turning, while the player's eyes find the picture.
const CUT_SECONDS: f32 = 0.35;
/// A zombie is never made to look nearer than this many metres, so that its arms and legs stay in the picture.
const NEAREST: f32 = 3.2;
/// Radians from straight ahead within which a zombie is given room, and metres within which the view tilts to one.
const IN_FRONT: f32 = 0.7;
const TILTS_WITHIN: f32 = 4.0;
/// Radians above and below the middle of the view between which it keeps that one's head.
const HEADROOM: (f32, f32) = (0.2, -0.08);
/// The share of the way that the lens and the tilt go in a second: to make room, and back again.
const GIVES_WAY: f32 = 5.0;
const RECOVERS: f32 = 0.5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Framing {
    from: Eye,
    pub goal: Eye,
    is_a_cut: bool,
    /// Seconds since it began, and that getting there takes.
    seconds: f32,
    takes: f32,
    /// The most zoom that leaves room for the nearest zombie, and the radians by which the view is tilted to it.
    lens: f32,
    tilt: f32,
}

impl Framing {
    /// A move that would be long, or would pass through something, is a cut too.
    pub fn new(from: Eye, goal: Eye, cut: bool, ground: &Ground) -> Self {
        let (metres, radians) = (from.at.distance(goal.at), angle(from.facing, goal.facing).abs());
        let takes = (metres / DOLLY).max(radians.max(angle(from.slant, goal.slant).abs()) / PAN);
        let steps = (metres / 0.25).ceil() as u32;
        let brushes = |step| ground.solids.nearest(from.at.lerp(goal.at, step as f32 / steps as f32), ELBOWS).is_some();
        let is_a_cut = cut || takes > MOVE_SECONDS.1 || (1..steps).any(brushes);
        let takes = if is_a_cut { CUT_SECONDS } else { takes.max(MOVE_SECONDS.0) };
        Self { from, goal, is_a_cut, seconds: 0.0, takes, lens: goal.zoom.max(from.zoom), tilt: 0.0 }
    }

    /// One that the eye is at already.
    pub fn settled(eye: Eye) -> Self {
        Self { from: eye, goal: eye, is_a_cut: false, seconds: 0.0, takes: 0.0, lens: eye.zoom, tilt: 0.0 }
    }

    pub fn is_a_cut(&self) -> bool {
        self.is_a_cut
    }

    pub fn is_under_way(&self) -> bool {
        self.seconds < self.takes
    }

    pub fn is_travelling(&self) -> bool {
        self.is_under_way() && self.from.at != self.goal.at
    }

    pub fn held_for(&self) -> f32 {
        self.seconds - self.takes
    }

    /// The eye a tick later. With `by_cuts` it makes room in one step, and never drifts.
    pub fn advance(&mut self, zombies: &[Zombie], ground: &Ground, by_cuts: bool) -> Eye {
        self.seconds += TICK;
        let mut eye = if self.is_a_cut || !self.is_under_way() { self.goal } else { self.on_the_way(ground) };
        let (lens, tilt) = room_for(zombies, eye, ground);
        if !by_cuts {
            let pace = |gives_way: bool| TICK * if gives_way { GIVES_WAY } else { RECOVERS };
            self.lens += (lens.min(2.0) - self.lens) * pace(lens < self.lens);
            self.tilt += (tilt - self.tilt) * pace(tilt.abs() > self.tilt.abs());
        } else if lens < 0.85 * eye.zoom.min(self.lens) || tilt.abs() > self.tilt.abs() + 0.12 {
            (self.lens, self.tilt) = (1.0, 1.3 * tilt);
        }
        (eye.zoom, eye.slant) = (eye.zoom.min(self.lens), turned(eye.slant, self.tilt));
        eye
    }

    fn on_the_way(&self, ground: &Ground) -> Eye {
        let (Self { from, goal, .. }, time) = (*self, self.seconds / self.takes);
        let share = time * time * (3.0 - 2.0 * time);
        let facing = turned(from.facing, angle(from.facing, goal.facing) * share);
        let eye = Eye { facing: goal.facing, ..from }.towards(goal, share);
        Eye { facing, floor: eye.floor.max(ground.floors.height(eye.at)), ..eye }
    }
}

fn angle(from: Vec2, to: Vec2) -> f32 {
    ops::atan2(from.perp_dot(to), from.dot(to))
}

/// The most zoom, and the tilt, that keep the nearest zombie whole in the picture.
fn room_for(zombies: &[Zombie], eye: Eye, ground: &Ground) -> (f32, f32) {
    // A boss is about twice the size.
    let seems = |zombie: &Zombie| zombie.at.distance(eye.at) / if zombie.is_boss { 2.0 } else { 1.0 };
    let near = zombies.iter().filter(|it| seems(it) < 2.0 * NEAREST && !it.entering);
    let near = near.filter(|it| eye.bearing(it.at).abs() < IN_FRONT && !ground.solids.wall_between(it.at, eye.at));
    let Some(nearest) = near.min_by(|a, b| seems(a).total_cmp(&seems(b))) else { return (f32::MAX, 0.0) };
    let (lens, distance) = ((seems(nearest) / NEAREST).max(1.0), nearest.at.distance(eye.at));
    let head = angle(eye.slant, Vec2::new(distance, nearest.above(1.55).y - eye.position().y));
    let zoom = eye.zoom.min(lens);
    let tilt = head - head.clamp(HEADROOM.1 / zoom, HEADROOM.0 / zoom);
    (lens, if distance < TILTS_WITHIN && !nearest.is_boss { tilt } else { 0.0 })
}
