//! One zombie, and what it knows of the world when it makes up its mind.

pub(crate) mod attack;
pub(crate) mod boss;
mod course;
pub(crate) mod crowd;
mod detour;
mod gait;
mod health;
mod posed;
pub(crate) mod states;
mod status;
mod target;
mod tearing;
pub mod whiskers;
pub(crate) mod wounds;

use std::ops::Range;

pub use attack::Swing;
use bevy_math::{Vec2, Vec3};
pub use boss::Duel;
use course::Course;
pub(crate) use course::Lanes;
pub(crate) use gait::walk;
pub use health::Health;
pub use posed::Posed;
use rand::{Rng, seq::IndexedRandom};
pub use states::{State, decision_period};
pub use status::StatusEffects;
pub(crate) use target::{MOST_TARGETS, SAME_FLOOR, Target};

use crate::{
    SimRng,
    body::{Body, Clip, Motion},
    camera::{Eye, RING, lift},
    data::{Data, Id, Kind, Way},
    nav::{Contact, Ground},
};

#[derive(Clone, Copy, Debug)]
pub struct Zombie {
    /// Counts up from 0 in the order of spawning, which is also the order of the list.
    pub id: u32,
    pub kind: Id<Kind>,
    pub body: Id<Body>,
    /// Scales the body, hitboxes and all.
    pub size: f32,
    pub at: Vec2,
    /// The height of the ground under it.
    pub floor: f32,
    /// Metres of water that it stands in.
    depth: f32,
    pub facing: Vec2,
    /// `at` and `facing` a tick ago, for drawing between ticks.
    pub was: (Vec2, Vec2),
    /// Its speed when nothing holds it up.
    pub pace: f32,
    pub speed: f32,
    pub state: State,
    pub health: Health,
    pub status: StatusEffects,
    /// A [`Duel`] decides for it, and not the five states.
    pub is_boss: bool,
    pub motion: Motion,
    /// Never leaves its spot.
    pub still: bool,
    /// Is still coming up from the ground, through a window or over a car, to where it already counts as being.
    pub entering: bool,
    /// Seconds until it lands, if it is dropping in. Its `floor` is in the air until then.
    aloft: f32,
    /// What it has decided: where to face, and what share of its pace to go at.
    heading: Vec2,
    throttle: f32,
    course: Course,
    choice: target::Choice,
    /// Seconds until it can throw again.
    resting: f32,
    queue: crowd::Queue,
    /// The walk that it was born with, or the clip that a boss is to play.
    stride: Clip,
    /// What it walked into since it last decided.
    bump: Option<Contact>,
    /// How far it can still move before it could meet a solid.
    leeway: f32,
    /// Velocity from being shot.
    push: Vec2,
    frozen: f32,
    /// Counts down through a stagger, and on below zero through its poise.
    stagger: f32,
    pub(crate) watch: crate::testing::report::Progress,
    /// Has been in front of the rail, so that it can be left behind.
    pub(crate) met: bool,
}

/// Where and how a zombie comes in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entrance {
    pub kind: Id<Kind>,
    pub at: Vec2,
    pub facing: Vec2,
    pub straight_seconds: f32,
    pub way: Way,
}

impl Entrance {
    /// What multiplies the speed of one who comes in this way. A dash is at a run, unless the zombie is too slow for that.
    pub fn haste(way: Way, speed: f32) -> f32 {
        if matches!(way, Way::Dash | Way::Hedge) { (DASH / speed).clamp(1.0, DASH) } else { 1.0 }
    }
}

/// Metres a second.
const DASH: f32 = 2.8;
const WALKS: [Clip; 3] = [Clip::WalkA, Clip::WalkB, Clip::WalkC];
/// How many of the latest to come in a new one is compared with.
const NEIGHBOURS: usize = 24;
const SIZES: Range<f32> = 0.95..1.05;
const PACES: Range<f32> = 0.9..1.1;

impl Zombie {
    /// The first body of its kind, at exactly the kind's size and speed.
    pub(crate) fn standard(id: u32, entrance: Entrance, data: &Data) -> Self {
        let Entrance { kind, at, facing, straight_seconds, way } = entrance;
        let figures = &data.kinds[kind];
        let (throttle, dashes) = (Entrance::haste(way, *figures.speed), matches!(way, Way::Dash | Way::Hedge));
        let clip = if dashes || way == Way::Above { Clip::Run } else { way.clip().unwrap_or(Clip::Idle) };
        Self {
            id,
            kind,
            body: body(data, &figures.bodies[0]),
            size: 1.0,
            at,
            floor: 0.0,
            depth: 0.0,
            facing,
            was: (at, facing),
            pace: *figures.speed,
            speed: if dashes { throttle * *figures.speed } else { 0.0 },
            state: State::Spawn { seconds: straight_seconds },
            health: Health::new(figures),
            status: StatusEffects::default(),
            is_boss: figures.boss.is_some(),
            motion: Motion::new(clip, 0.0),
            still: false,
            entering: !way.is_on_foot(),
            aloft: if way == Way::Above { gait::DROP_SECONDS } else { 0.0 },
            heading: facing,
            throttle: if straight_seconds > 0.0 { throttle } else { 0.0 },
            course: Course::new(at),
            choice: target::Choice::default(),
            resting: 0.0,
            queue: crowd::Queue::default(),
            stride: WALKS[0],
            bump: None,
            leeway: 0.0,
            push: Vec2::ZERO,
            frozen: 0.0,
            stagger: f32::MIN,
            watch: Default::default(),
            met: false,
        }
    }

    /// The same zombie with a size, a pace and a walk of its own, and a body that its neighbours do not have.
    pub(crate) fn varied(self, others: &[Self], data: &Data, rng: &mut SimRng) -> Self {
        if self.is_boss {
            return self;
        }
        let bodies = &data.kinds[self.kind].bodies;
        let from_any = bodies.iter().cycle().skip(rng.random_range(0..bodies.len() as u32) as usize).take(bodies.len());
        // Those who came in last are the ones that it will be seen beside.
        let recent = &others[others.len().saturating_sub(bodies.len() - 1)..];
        let unlike = from_any.map(|name| body(data, name)).find(|&body| recent.iter().all(|other| other.body != body));
        let phase = rng.random_range(0.0..10.0);
        Self {
            body: unlike.unwrap_or(self.body),
            size: rng.random_range(SIZES),
            pace: self.pace * rng.random_range(PACES),
            stride: WALKS.choose(rng).copied().unwrap_or(self.stride),
            motion: if self.entering { self.motion } else { Motion::new(self.motion.now.clip, phase) },
            ..self
        }
    }

    /// The same zombie with the body and the walk that those round it have least of.
    pub(crate) fn unlike_its_neighbours(self, others: &[Self], data: &Data) -> Self {
        // One who walks in will have other neighbours by the time that it is seen, so those who came last count too.
        let recent = others.iter().rev().take(NEIGHBOURS);
        let likeness = |is_like: &dyn Fn(&Self) -> bool| -> f32 {
            recent.clone().filter(|it| is_like(it)).map(|it| 1.0 / (1.0 + it.at.distance(self.at))).sum()
        };
        let bodies = [self.body].into_iter().chain(data.kinds[self.kind].bodies.iter().map(|name| body(data, name)));
        let bodies = bodies.map(|body| (body, likeness(&|it| it.body == body)));
        let body = bodies.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(self.body, |it| it.0);
        let strides = [self.stride].into_iter().chain(WALKS);
        let strides = strides.map(|stride| (stride, likeness(&|it| (it.body, it.stride) == (body, stride))));
        Self { body, stride: strides.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(self.stride, |it| it.0), ..self }
    }

    /// Metres from its feet at which it breaks a door or a shutter. One who comes in by a window counts as being inside.
    pub(crate) fn reach_through(&self) -> f32 {
        if self.motion.now.clip == Clip::EnterWindow { 1.5 } else { 0.7 }
    }

    /// Whether it is still making its entrance, or its first straight walk.
    pub(crate) fn is_coming_in(&self) -> bool {
        matches!(self.state, State::Spawn { .. })
    }

    /// The point so many metres over its feet.
    pub fn above(&self, height: f32) -> Vec3 {
        lift(self.at, self.floor + height)
    }

    /// Metres from its feet to the player's ring.
    pub fn gap(&self, eye: Eye) -> f32 {
        self.at.distance(eye.at) - RING
    }

    pub fn is_wading(&self) -> bool {
        self.depth > 0.0
    }

    /// Whether it is attacking the player, and so holds a permit.
    pub(crate) fn is_on_the_player(&self) -> bool {
        matches!(self.state, State::Attack(_)) && self.hunts_player() && self.tearing().is_none()
    }

    /// Nothing can move it from its spot.
    fn is_rooted(&self) -> bool {
        self.still || self.entering
    }

    pub fn is_staggered(&self) -> bool {
        self.stagger > 0.0
    }

    /// The attack on someone whose blow is still to come.
    pub fn threat(&self) -> Option<&Swing> {
        self.swing().filter(|swing| swing.on == attack::Victim::Someone)
    }

    /// The barricade that it is tearing at.
    pub fn tearing(&self) -> Option<u16> {
        match self.state {
            State::Attack(Swing { on: attack::Victim::Barricade(number), .. }) => Some(number),
            _ => None,
        }
    }

    /// Any attack whose blow is still to come.
    fn swing(&self) -> Option<&Swing> {
        match &self.state {
            State::Attack(swing) if !swing.spent => Some(swing),
            _ => None,
        }
    }

    /// Whether it is trying to get nearer, and no other zombie is in its way.
    pub(crate) fn means_to_advance(&self) -> bool {
        let busy = self.is_rooted() || self.is_staggered() || self.queue.is_waiting() || self.throttle == 0.0;
        !busy && self.status.chilled <= 0.0 && !self.is_boss && !matches!(self.state, State::Attack(_))
    }

    /// Walking distance to its target.
    pub(crate) fn way_left(&self) -> f32 {
        self.course.left
    }
}

fn body(data: &Data, name: &str) -> Id<Body> {
    data.bodies.find(name).expect("loading checks every kind's bodies")
}

/// The one snapshot of the world that every zombie reads in a tick.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub data: &'a Data,
    pub ground: &'a Ground,
    /// The player, and then anyone else who can be gone for. One who has fallen leaves a gap.
    pub targets: &'a [Option<Target<'a>>],
    pub eye: Eye,
    /// The stand's own view, wherever the camera has turned.
    pub home: Eye,
    pub tempo: f32,
    /// It is a Last Stand.
    pub besieged: bool,
    /// The level's camera moves, and its zombies keep to the sides of the view.
    pub staged: bool,
    /// No one counts as seen while the camera turns.
    pub turning: bool,
}

impl<'a> Surroundings<'a> {
    /// One whose target has just fallen has the player's until it next decides.
    pub fn target(&self, zombie: &Zombie) -> &'a Target<'a> {
        let own = self.targets.get(zombie.target()).and_then(Option::as_ref);
        own.or(self.targets[0].as_ref()).expect("the player is always there")
    }
}
