//! Where a zombie means to go: its route, its lane in the view, and the bend that its whiskers add.

use bevy_math::Vec2;

use super::{
    State, Surroundings, Target, Zombie, attack,
    detour::{Detour, Footing},
    states::Turn,
    tearing,
    whiskers::{Feel, LENGTH},
};
use crate::{
    camera::{RING, turned},
    nav::{Contact, Stuff},
};

/// Between looks down the route: the least seconds, and the least turns to decide, so that far ones look seldom.
const LOOK_EVERY: f32 = 0.3;
const TURNS_PER_LOOK: f32 = 10.0;
/// How far ahead a straight way must have room for a body.
const STRAIGHT_FOR: f32 = 8.0;
/// Metres from its target at which it leaves its lane on a stair.
const ABREAST_TO: f32 = 4.0;
/// Metres from a barricade at which it gives up its own line of advance.
const HERDED_WITHIN: f32 = 1.5;
/// Metres within which its lane is one of the view of the moment.
const FOLLOWS_THE_VIEW: f32 = 4.5;
/// Bearings across the safe view, in radians.
const LANES: [f32; 5] = [-0.38, -0.19, 0.0, 0.19, 0.38];
/// In a staged level most are out to the sides, where each thumb has its own and covers none.
const WIDE_LANES: [f32; 5] = [-0.41, -0.33, 0.0, 0.33, 0.41];
/// The bend, in radians, for a hit at the whiskers' tips and for one at the body.
const LEAST_BEND: f32 = 0.25;
const MOST_BEND: f32 = 1.4;
/// Seconds for which it keeps to the side that it chose, so that it does not dither.
const RESOLVE: f32 = 0.8;
/// How far off a solid can be for a detour to follow it.
const EDGE_REACH: f32 = 1.5;
/// The most metres between two decisions along an edge. A far runner at full tilt would overshoot, and lose it.
const LONGEST_GROPE: f32 = 0.09;
/// Metres of getting no nearer after which it stops trusting its whiskers, and feels along the edge.
const FRUITLESS: f32 = 2.5;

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
    /// The nearest that it has been, and the metres that it has walked since.
    best: f32,
    wasted: f32,
    /// The barricade that its aim is at.
    pub tears: Option<u16>,
    /// It is going straight through a barricade, whatever the flow field says.
    smashing: bool,
    /// It has been close by a barricade.
    herded: bool,
    /// Seconds since it last gained a metre, and how far it then had to go.
    pub stalled: f32,
    milestone: f32,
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
    fn take(&mut self, lanes: [f32; 5], bearing: f32) -> Option<u8> {
        let cost = |&lane: &usize| f32::from(self.0[lane]) * 0.45 + (lanes[lane] - bearing).abs();
        let lane = (0..lanes.len()).min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        self.0[lane] += 1;
        Some(lane as u8)
    }
}

impl Course {
    pub fn new(at: Vec2) -> Self {
        Self {
            aim: at,
            left: f32::MAX,
            look_in: 0.0,
            lane: None,
            bend: 0.0,
            side: 1.0,
            resolve: 0.0,
            detour: None,
            best: f32::MAX,
            wasted: 0.0,
            tears: None,
            smashing: false,
            herded: false,
            stalled: 0.0,
            milestone: f32::MAX,
        }
    }

    /// How far off a whisker's hit still counts: not beyond the ring, nor beyond the next turn.
    pub fn counts_within(&self, at: Vec2, target: &Target) -> f32 {
        at.distance(self.aim).min(target.gap(at))
    }

    /// Whether it has begun to lose ground.
    pub fn strays(&self) -> bool {
        self.left > self.milestone + 0.5
    }

    pub fn is_detour(&self) -> bool {
        self.detour.is_some()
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
        let (lean, blocked) = (feel.right - feel.left, feel.ahead < LENGTH);
        // At the very tips, both sides feel alike.
        if self.resolve <= 0.0 && lean.abs() < 0.15 && feel.nearest() > 0.8 * LENGTH {
            return;
        }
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
        let (Surroundings { ground, eye, data, .. }, target) = (turn.around, turn.around.target(self));
        let (&Target { at: goal, flow, riding, fair, .. }, distance) = (target, self.at.distance(target.at));
        self.course.left = target.way_from(self.at, &ground.grid).filter(|_| !self.course.smashing).unwrap_or(distance);
        self.course.stalled += turn.seconds;
        if self.course.left < self.course.milestone - 1.0 {
            (self.course.milestone, self.course.stalled) = (self.course.left, 0.0);
        }
        if turn.around.turning && self.hunts_player() && !turn.around.besieged {
            self.course.lane = None;
        }
        let gained = self.course.left < self.course.best - 0.1;
        if gained
            || riding
            || self.queue.is_waiting()
            || self.throttle == 0.0
            || matches!(self.state, State::Spawn { .. } | State::Attack(_))
        {
            (self.course.best, self.course.wasted) = (self.course.left, 0.0);
        }
        self.course.wasted += self.speed.max(0.3) * turn.seconds;
        self.course.look_in -= turn.seconds;
        if self.course.look_in > 0.0 && self.at.distance(self.course.aim) > 0.4 {
            return;
        }
        self.course.look_in = LOOK_EVERY.max(TURNS_PER_LOOK * turn.seconds) / self.pace.max(1.0);

        if !self.course.herded && ground.solids.barricades_near(self.at, HERDED_WITHIN).next().is_some() {
            (self.course.herded, self.course.lane) = (true, None);
        }
        let walled = ground.solids.wall_between(self.at, goal);
        let barricade = ground.solids.first_barricade(self.at, goal - self.at, 1.0, None);
        let smashed = barricade.filter(|_| !walled && tearing::smashes(self, turn.around));
        if std::mem::replace(&mut self.course.smashing, smashed.is_some()) != smashed.is_some() {
            // The way left is measured differently from now on.
            (self.course.left, self.course.best, self.course.milestone) = (f32::MAX, f32::MAX, f32::MAX);
            self.watch = Default::default();
        }
        if let Some((number, share)) = smashed {
            (self.course.aim, self.course.tears) = (self.at.lerp(goal, share), Some(number));
            return;
        }
        let straight = !walled
            && barricade.is_none()
            && !self.is_wading()
            && ground.grid.shores(self.at, goal) == 0
            && ground.grid.is_clear(self.at, self.at.move_towards(goal, STRAIGHT_FOR.min(distance - RING).max(0.0)));
        let stretch = if straight { None } else { flow.next_stretch(&ground.grid, self.at) };
        (self.course.aim, self.course.tears) = stretch.map_or((goal, None), |it| (it.to, it.tears));
        let on_stairs = ground.floors.lane(self.at, (self.course.aim - self.at).normalize_or_zero(), self.id);
        if let Some(lane) = on_stairs.filter(|&lane| distance > ABREAST_TO && ground.grid.is_clear(self.at, lane)) {
            self.course.aim = lane;
            return;
        } else if !straight {
            return;
        }
        // A siege's horde spreads over open ground from the first, so that it takes a funnel to line it up.
        let roams = turn.around.besieged && !self.course.herded;
        // It does not wheel about whenever the lookout turns.
        let eye = if distance > FOLLOWS_THE_VIEW { turn.around.home } else { eye };
        let lanes = if turn.around.staged && !turn.around.besieged { WIDE_LANES } else { LANES };
        if fair && self.course.lane.is_none() && (roams || distance < *data.tuning.steering.fan_from) {
            self.course.lane = turn.lanes.take(lanes, eye.bearing(self.at) * eye.zoom);
        }
        // It aims a little past its lane, or it would arrive before it was in it.
        let past = |lane: f32| lane + (1.5 * (lane - eye.bearing(self.at))).clamp(-0.2, 0.2);
        let (aside, nearer) = match roams {
            true => ((self.id as f32 * 0.618).fract() * 0.19 - 0.095, (distance - 2.5).min(0.7 * distance)),
            false => (0.0, distance - 2.5),
        };
        let bearing = |lane: u8| eye.across((lanes[usize::from(lane)] + aside).clamp(-0.42, 0.42));
        // Where a wall takes its lane, a staged level's zombie keeps as far out as there is room to.
        let shares: &[f32] = if turn.around.staged { &[1.0, 0.7, 0.35, 0.0] } else { &[1.0] };
        let in_lane = |share: &f32| Some(eye.spot(past(bearing(self.course.lane?) * share), nearer.max(RING + 0.7)));
        let clear = shares.iter().filter_map(in_lane).find(|&spot| ground.grid.is_clear(self.at, spot));
        self.course.aim = clear.unwrap_or(goal);
    }

    /// Turns its course into a heading and a throttle.
    pub(super) fn follow_course(&mut self, turn: &Turn) {
        let (data, target) = (turn.around.data, turn.around.target(self));
        // With a permit to be had it walks into reach. Otherwise it waits a step back, where it hides less.
        let stop_at = if turn.permits_attack(self) { attack::REACH - 0.1 } else { *data.tuning.steering.wait_at };
        let to_go = target.gap(self.at) - stop_at;
        let presses = to_go < 1.0 && attack::has_opening(self, turn.around);
        if presses && to_go <= 0.0 || attack::has_range(self, turn.around) {
            self.heading = (target.at - self.at).normalize_or(self.facing);
            self.throttle = (target.retreat / self.pace).min(0.9);
            return;
        }
        if self.course.wasted > FRUITLESS
            && self.course.detour.is_none()
            && let Some(edge) = turn.around.ground.solids.nearest(self.at, EDGE_REACH)
        {
            self.begin_detour(edge, turn);
        }
        let route = (self.course.aim - self.at).normalize_or(self.facing);
        self.heading = self.detour_heading(route, turn).unwrap_or_else(|| turned(route, self.course.bend));
        self.throttle = if presses { ((to_go * 4.0 + target.retreat) / self.pace + 0.3).min(1.0) } else { 1.0 };
        if self.course.detour.is_some_and(|detour| !detour.cutting) {
            self.throttle = self.throttle.min(LONGEST_GROPE / (self.pace * turn.seconds));
        }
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
        let known = with.stuff != Stuff::Prop && self.course.wasted < FRUITLESS || turn.around.target(self).riding;
        let nearer_than = if known { f32::MAX } else { self.course.best.min(self.course.left) - 0.3 };
        (self.course.bend, self.course.look_in) = (0.0, 0.0);
        self.course.detour = Some(Detour::new(self.at, with, self.course.side, nearer_than));
    }

    fn detour_heading(&mut self, route: Vec2, turn: &Turn) -> Option<Vec2> {
        let footing = Footing {
            at: self.at,
            route,
            left: self.course.left,
            straight_for: self.course.counts_within(self.at, turn.around.target(self)) - attack::REACH,
            stepped: self.speed.max(0.2) * turn.seconds,
        };
        let heading = self.course.detour.as_mut()?.heading(footing, &turn.around.ground.solids);
        if heading.is_none() {
            (self.course.detour, self.course.wasted) = (None, 0.0);
        }
        heading
    }
}
