//! Where a zombie means to go: its route, its lane in the view, the bend that its whiskers add,
//! and the detour that it takes after a bump.

use bevy_math::{Vec2, ops};

use super::{
    Surroundings, Zombie, attack,
    states::Turn,
    whiskers::{Feel, LENGTH},
};
use crate::{
    eye::{Eye, RING, turned},
    ground::{Contact, FOOTING, Stuff},
};

/// Seconds between looks down the route.
const LOOK_EVERY: f32 = 0.3;
/// How far ahead a straight way must have room for a body.
const STRAIGHT_FOR: f32 = 8.0;
/// Bearings across the safe view, in radians.
const LANES: [f32; 5] = [-0.38, -0.19, 0.0, 0.19, 0.38];
/// The bend, in radians, for a hit at the whiskers' tips and for one at the body.
const LEAST_BEND: f32 = 0.25;
const MOST_BEND: f32 = 1.4;
/// Seconds for which it keeps to the side that it chose, so that it does not dither.
const RESOLVE: f32 = 0.8;
/// How far from a solid a detour runs.
const BERTH: f32 = FOOTING + 0.06;
/// Metres that a detour goes one way before it tries the other for twice as long.
const PATIENCE: f32 = 7.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Course {
    /// Its target, its place in a lane, or its route's next turn.
    aim: Vec2,
    /// Walking distance to the target.
    pub left: f32,
    look_in: f32,
    lane: Option<u8>,
    /// Radians to the right of the route.
    bend: f32,
    /// 1 to go round things on the right, -1 on the left, and how long that choice still stands.
    side: f32,
    resolve: f32,
    detour: Option<Detour>,
}

/// Following the edge of whatever is in the way, which gets out of a dead end that whiskers cannot.
#[derive(Clone, Copy, Debug)]
struct Detour {
    /// It ends once the way is clear and the target is nearer than this.
    nearer_than: f32,
    walked: f32,
    patience: f32,
}

/// How many have taken each lane.
pub(crate) struct Lanes([u16; LANES.len()]);

impl Lanes {
    pub(super) fn count(zombies: &[Zombie]) -> Self {
        let mut taken = [0; LANES.len()];
        zombies.iter().filter_map(|zombie| zombie.course.lane).for_each(|lane| taken[usize::from(lane)] += 1);
        Self(taken)
    }

    /// Takes the emptiest lane that is not far from a bearing.
    fn take(&mut self, bearing: f32) -> Option<u8> {
        let cost = |&lane: &usize| f32::from(self.0[lane]) * 0.45 + (LANES[lane] - bearing).abs();
        let lane = (0..LANES.len()).min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        self.0[lane] += 1;
        Some(lane as u8)
    }
}

impl Course {
    pub fn new(at: Vec2) -> Self {
        Self { aim: at, left: f32::MAX, look_in: 0.0, lane: None, bend: 0.0, side: 1.0, resolve: 0.0, detour: None }
    }

    /// How far off a whisker's hit still counts: not beyond the ring, nor beyond the next turn.
    pub fn counts_within(&self, at: Vec2, eye: Eye) -> f32 {
        at.distance(self.aim).min(at.distance(eye.at) - RING)
    }

    pub fn straighten(&mut self, turn: &Turn) {
        self.ease_bend(0.0, 0.4, turn);
        self.resolve -= turn.seconds;
    }

    /// `settled` is the cosine between where it faces and where it wants to: in mid-turn, whiskers feel the wrong ground.
    pub fn bend_by(&mut self, feel: Feel, settled: f32, turn: &Turn) {
        if self.detour.is_some() || settled < 0.8 {
            return;
        }
        let lean = feel.right - feel.left;
        let blocked = feel.ahead < LENGTH;
        if lean != 0.0 && (self.resolve <= 0.0 || !blocked && lean.abs() > 1.0) {
            self.side = lean.signum();
        }
        self.resolve = RESOLVE;
        let closeness = 1.0 - feel.nearest() / LENGTH;
        // A whisker's tip is wide of the body, so a far hit on one alone asks for little.
        let urgency = if blocked { closeness } else { closeness * closeness };
        let most = if blocked { LEAST_BEND } else { 0.0 } + (MOST_BEND - LEAST_BEND) * urgency;
        self.ease_bend(self.side * most, 1.0, turn);
    }

    fn ease_bend(&mut self, to: f32, haste: f32, turn: &Turn) {
        let step = turn.around.data.tuning.steering.bend.to_radians() * haste * turn.seconds;
        self.bend += (to - self.bend).clamp(-step, step);
    }
}

impl Zombie {
    /// Measures the way left, and now and then looks down it.
    pub(super) fn plot(&mut self, turn: &mut Turn) {
        let Surroundings { ground, flow, eye, riding, fair, data, .. } = turn.around;
        let distance = self.at.distance(eye.at);
        self.course.left = if riding { None } else { flow.distance(&ground.grid, self.at) }.unwrap_or(distance);
        self.course.look_in -= turn.seconds;
        if self.course.look_in > 0.0 && self.at.distance(self.course.aim) > 0.4 {
            return;
        }
        self.course.look_in = LOOK_EVERY / self.pace.max(1.0);

        let straight = !ground.solids.wall_between(self.at, eye.at)
            && ground.grid.is_clear(self.at, self.at.move_towards(eye.at, STRAIGHT_FOR.min(distance - RING).max(0.0)));
        if !straight {
            self.course.aim = flow.next_turn(&ground.grid, self.at).unwrap_or(eye.at);
            return;
        }
        if fair && self.course.lane.is_none() && distance < *data.tuning.steering.fan_from {
            self.course.lane = turn.lanes.take(eye.bearing(self.at));
        }
        let in_lane = self.course.lane.map(|lane| eye.spot(LANES[usize::from(lane)], (distance - 2.5).max(RING + 0.7)));
        self.course.aim = in_lane.filter(|&spot| ground.grid.is_clear(self.at, spot)).unwrap_or(eye.at);
    }

    /// Turns its course into a heading and a throttle.
    pub(super) fn follow_course(&mut self, turn: &Turn) {
        let Surroundings { eye, data, .. } = turn.around;
        // With a permit to be had it walks into reach. Otherwise it waits a step back, where it hides less.
        let stop_at = if turn.permits > 0 { attack::REACH - 0.1 } else { *data.tuning.steering.wait_at };
        let to_go = self.gap(eye) - stop_at;
        let presses = to_go < 1.0 && attack::has_opening(self, turn.around);
        if presses && to_go <= 0.0 {
            (self.heading, self.throttle) = ((eye.at - self.at).normalize_or(self.facing), 0.0);
            return;
        }
        let route = (self.course.aim - self.at).normalize_or(self.facing);
        self.heading = self.detour_heading(route, turn).unwrap_or_else(|| turned(route, self.course.bend));
        self.throttle = if presses { (to_go * 4.0 / self.pace + 0.3).min(1.0) } else { 1.0 };
    }

    /// Sets off along the edge of what it bumped, whichever way is nearer its route.
    pub(super) fn begin_detour(&mut self, with: Contact, turn: &Turn) {
        if self.course.detour.is_some() {
            return;
        }
        let lean = (self.course.aim - self.at).normalize_or_zero().dot(-with.away.perp());
        if lean.abs() > 0.2 {
            self.course.side = lean.signum();
        }
        // The route knows walls, so after one of those any clear way will do.
        let known = with.stuff == Stuff::Wall || turn.around.riding;
        let nearer_than = if known { f32::MAX } else { self.course.left - 0.2 };
        (self.course.bend, self.course.look_in) = (0.0, 0.0);
        self.course.detour = Some(Detour { nearer_than, walked: 0.0, patience: PATIENCE });
    }

    fn detour_heading(&mut self, route: Vec2, turn: &Turn) -> Option<Vec2> {
        let mut detour = self.course.detour.take()?;
        let solids = &turn.around.ground.solids;
        let edge = solids.nearest(self.at, 1.5)?;
        let clear_for = |metres: f32| {
            (1..=(metres / 0.3) as u8)
                .all(|step| solids.nearest(self.at + route * f32::from(step) * 0.3, FOOTING - 0.02).is_none())
        };
        // A way that is clear for long enough to end nearer is as good as being nearer.
        let needed = (self.course.left - detour.nearer_than).max(0.0) + 0.9;
        let in_sight = self.course.counts_within(self.at, turn.around.eye) - 0.6;
        if detour.walked > 0.3 && needed < LENGTH && clear_for(needed.min(in_sight).max(0.3)) {
            return None;
        }
        detour.walked += self.speed.max(0.2) * turn.seconds;
        if detour.walked > detour.patience {
            (detour.walked, detour.patience) = (0.0, detour.patience * 2.5);
            self.course.side = -self.course.side;
        }
        self.course.detour = Some(detour);
        let along = -edge.away.perp() * self.course.side;
        Some(turned(along, self.course.side * ops::atan((BERTH - edge.distance) * 3.0)))
    }
}
