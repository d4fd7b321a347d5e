//! Lets zombies in, wave by wave, through a level's doors.

use bevy_math::{Vec2, Vec3};
use rand::{Rng, seq::IteratorRandom};

use crate::{
    Outcome, Sim, SimRng, TICK,
    camera::{Eye, sight},
    data::{Data, Door, Id, Kind, Level, Map, Overtime, Spawner, Spot, Way},
    modes::{ambush::Flanking, director::Director},
    nav::{FOOTING, Ground},
    zombie::{Entrance, Zombie},
};

/// A door stays shut while someone stands this near it.
const DOORWAY: f32 = 0.6;
/// Metres across a door that gives no width.
const NARROW: f32 = 0.9;

/// The least share of its door's clear way that a zombie walks straight in a Last Stand.
const FANS_OUT: f32 = 0.3;

/// Seconds past its spawner's interval for which one is held back.
const LEFT_OUT_AFTER: f32 = 1.0;
/// Metres that a zombie may have gone when it is first drawn.
const FIRST_STEP: [f32; 3] = [0.0, 0.035, 0.07];
/// The tangent of half the view across a 21:9 screen.
const WIDEST_SCREEN: f32 = 1.0;

#[derive(Clone, Debug)]
pub(crate) enum Source {
    Door(Door),
    Flank(Flanking),
}

/// Where one is to come in, and for how many metres it then goes straight.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub at: Vec2,
    pub facing: Vec2,
    pub metres: f32,
    pub way: Way,
}

impl Opening {
    pub fn taken_by(self, kind: Id<Kind>, data: &Data) -> Entrance {
        let (Self { at, facing, metres, way }, speed) = (self, *data.kinds[kind].speed);
        Entrance { kind, at, facing, straight_seconds: metres / (speed * Entrance::haste(way, speed)), way }
    }
}

/// A spawner at work.
#[derive(Clone, Debug)]
pub(crate) struct ActiveSpawner {
    pub source: Source,
    kinds: Vec<Id<Kind>>,
    pub straight: Option<f32>,
    interval: f32,
    next_in: f32,
    pub left: u32,
    /// Seconds for which the next has been held back. The first is never left out, so it has none.
    held: Option<f32>,
    /// Multiplies its rate.
    pub haste: f32,
    /// The director has no say in who comes.
    as_listed: bool,
    /// The building that they go for.
    pub raids: Option<usize>,
}

/// Zombies that stand about, facing a spot.
pub(crate) fn standing(zombies: &[(String, Spot)], facing: Vec2, data: &Data) -> Vec<Entrance> {
    let entrance = |(kind, at): &(String, Spot)| {
        let facing = (facing - **at).normalize_or(Vec2::Y);
        Some(Entrance { kind: data.kinds.find(kind).ok()?, at: **at, facing, straight_seconds: 0.0, way: Way::Walk })
    };
    zombies.iter().filter_map(entrance).collect()
}

impl ActiveSpawner {
    pub fn new(spawner: &Spawner, level: &Level, crowd: f32, data: &Data, rng: &mut SimRng) -> Self {
        let cast = (!spawner.or_kinds.is_empty()).then(|| spawner.casts().choose(rng)).flatten();
        let mut kinds: Vec<_> = cast.unwrap_or(&spawner.kinds).iter().flat_map(|kind| data.kinds.find(kind)).collect();
        let first = rng.random_range(0..kinds.len() as u32);
        kinds.rotate_left(first as usize);
        let count =
            spawner.up_to.map_or(spawner.count.get(), |most| rng.random_range(spawner.count.get()..=most.get()));
        let source = match spawner.flank {
            Some(flank) => Source::Flank(Flanking::new(flank, &spawner.by, rng)),
            None => {
                let door = level.map.doors[spawner.doors().choose(rng).unwrap_or(&spawner.door)];
                Source::Door(Door {
                    way: if spawner.dash && door.way == Way::Walk { Way::Dash } else { door.way },
                    ..door
                })
            }
        };
        Self {
            haste: 1.0,
            as_listed: level.holdout.is_some(),
            raids: level
                .holdout
                .iter()
                .flat_map(|it| &it.buildings)
                .position(|it| Some(&it.name) == spawner.raids.as_ref()),
            source,
            kinds,
            straight: spawner.straight.map(|seconds| *seconds),
            interval: 1.0 / (*spawner.rate * crowd),
            next_in: *spawner.delay,
            held: None,
            // One who comes alone does so on any difficulty.
            left: if count == 1 { 1 } else { ((count as f32 * crowd).round() as u32).max(1) },
        }
    }

    /// Overtime's, which never run dry.
    pub fn endless(overtime: &Overtime, map: &Map, data: &Data) -> Vec<Self> {
        let spawner = |door: &String| Self {
            source: Source::Door(map.doors[door]),
            kinds: overtime.kinds.iter().flat_map(|kind| data.kinds.find(kind)).collect(),
            straight: None,
            interval: 1.0 / *overtime.rate,
            next_in: 0.0,
            held: None,
            left: u32::MAX,
            haste: 1.0,
            as_listed: true,
            raids: None,
        };
        overtime.doors.iter().map(spawner).collect()
    }

    pub fn door(&self) -> Option<Door> {
        if let Source::Door(door) = self.source { Some(door) } else { None }
    }

    /// How many of a kind it has still to let in.
    pub fn count_of(&self, kind: Id<Kind>) -> u32 {
        let turns = (0..).zip(&self.kinds).filter(|&(_, &its)| its == kind);
        turns.map(|(turn, _)| self.left.saturating_sub(turn).div_ceil(self.kinds.len() as u32)).sum()
    }

    /// One more, of another kind, by the same door.
    pub fn and_one(&self, kind: Id<Kind>) -> Self {
        Self { kinds: vec![kind], left: 1, ..self.clone() }
    }

    pub fn is_due(&self) -> bool {
        self.next_in <= TICK
    }

    /// Seconds for which the next has been kept waiting.
    pub fn overdue(&self) -> f32 {
        -self.next_in
    }

    /// Keeps the next waiting for a tick. One who would miss the turn after is left out, so that a wave which is too
    /// much for the player grows thinner, and not longer.
    pub fn hold_back(&mut self) {
        self.held = self.held.map(|seconds| seconds + TICK);
        if self.held.is_some_and(|seconds| seconds > self.interval + LEFT_OUT_AFTER) {
            self.kinds.rotate_left(1);
            (self.left, self.held) = (self.left - 1, Some(LEFT_OUT_AFTER));
        }
    }

    /// Counts a tick, and says whether the next is due.
    pub fn count_down(&mut self) -> bool {
        self.next_in -= TICK * self.haste;
        self.next_in <= 0.0
    }

    /// Whoever comes out of its door this tick.
    pub fn release(
        &mut self,
        zombies: &[Zombie],
        director: &mut Director,
        data: &Data,
        rng: &mut SimRng,
    ) -> Option<Entrance> {
        let opening = self.door().filter(|_| self.count_down())?.opening(zombies, rng)?;
        Some(self.send(opening, director, data, rng))
    }

    pub(super) fn send(
        &mut self,
        opening: Opening,
        director: &mut Director,
        data: &Data,
        rng: &mut SimRng,
    ) -> Entrance {
        // Wild kinds among hundreds would be dozens.
        let as_listed = self.as_listed || self.door().is_some_and(|door| door.width.is_some());
        let kind = if as_listed { self.kinds[0] } else { director.cast(self.kinds[0], data, rng) };
        self.kinds.rotate_left(1);
        (self.left, self.held) = (self.left - 1, Some(0.0));
        self.next_in = self.interval * rng.random_range(0.7..1.3);
        if let Source::Flank(flanking) = &mut self.source {
            self.next_in *= flanking.next();
        }
        let entrance = opening.taken_by(kind, data);
        Entrance { straight_seconds: self.straight.unwrap_or(entrance.straight_seconds), ..entrance }
    }
}

impl Door {
    /// A spot in it, unless someone is standing there.
    pub(super) fn opening(&self, zombies: &[Zombie], rng: &mut SimRng) -> Option<Opening> {
        let (Self { way, width, .. }, facing) = (*self, self.yaw.facing());
        // An entrance must line up with its hole, its window or its car.
        let across = if way.is_on_foot() { rng.random_range(-0.5..0.5) * width.map_or(NARROW, |it| *it) } else { 0.0 };
        let at = *self.at + facing.perp() * across;
        let is_free = zombies.iter().all(|zombie| zombie.at.distance_squared(at) >= DOORWAY * DOORWAY);
        is_free.then_some(Opening { at, facing, metres: *self.clear, way })
    }

    /// In a Last Stand, the metres for which one walks straight from a spot in it, for a share from 0 to 1.
    /// It stops short of anything in its way, and of passing the player by.
    pub(crate) fn fan_out(&self, from: Vec2, share: f32, player: Vec2, ground: &Ground) -> f32 {
        let facing = self.yaw.facing();
        let metres = self.clear.min(facing.dot(player - from)).max(0.0) * (FANS_OUT + (1.0 - FANS_OUT) * share);
        let hits = [-1.0, 0.0, 1.0]
            .map(|side| ground.solids.feel(from + facing.perp() * side * FOOTING, facing, metres + 1.0, None));
        hits.into_iter().flatten().fold(metres, |metres, hit| metres.min(hit - 1.0)).max(0.0)
    }
}

/// The spawners that are at work, and how far the stand has got.
#[derive(Clone, Debug, Default)]
pub(crate) struct Waves {
    pub active: Vec<ActiveSpawner>,
    /// How many have begun.
    pub begun: usize,
    pub director: Director,
}

impl Sim {
    /// Whether the widest screen would show a point.
    pub(crate) fn exposes(&self, eye: Eye, point: Vec3) -> bool {
        eye.project(point).is_some_and(|screen| screen.x.abs() < eye.across(WIDEST_SCREEN))
            && sight::is_uncovered(eye, self.ground(), point)
            && !self.is_shut_off(eye, point)
    }

    /// Whether it would show the head of one who came in on foot, in the very tick of its coming.
    pub(super) fn sees_a_first_step(&self, opening: &Opening) -> bool {
        let head = |metres: f32| self.ground().floors.on(opening.at + opening.facing * metres) + Vec3::Y * 1.5;
        FIRST_STEP.into_iter().any(|metres| self.exposes(self.eye(), head(metres)))
    }

    /// Whether it would show one appearing from nowhere at a door.
    pub(crate) fn watches(&self, eye: Eye, door: &Door) -> bool {
        // Metres behind the door and up, to the top of its head and chest. One who climbs a car begins crouched beyond it.
        let parts = match door.way {
            Way::Walk | Way::Dash => [(0.0, 1.5), (0.0, 1.2)],
            Way::Car => [(2.9, 1.0), (3.4, 0.75)],
            Way::Window | Way::Ground | Way::Hedge | Way::Above => return false,
        };
        let (facing, width) = (door.yaw.facing(), door.width.map_or(NARROW, |it| *it));
        [-0.5, -0.25, 0.0, 0.25, 0.5].into_iter().flat_map(|across| parts.map(|part| (across, part))).any(
            |(across, (behind, height))| {
                let spot = *door.at - facing * behind + facing.perp() * across * width;
                self.exposes(eye, self.ground().floors.on(spot) + Vec3::Y * height)
            },
        )
    }

    pub(super) fn start_spawners(&mut self, spawners: &[Spawner]) {
        let (crowd, level) = (self.waves.director.crowd(self.pressure()), self.data.level(self.level, self.setup.mode));
        let started = spawners.iter().map(|it| ActiveSpawner::new(it, level, crowd, &self.data, &mut self.rng));
        self.waves.active.extend(started);
    }

    pub(super) fn let_in(&mut self, entrance: Entrance) -> &mut Zombie {
        if entrance.way != Way::Walk {
            let at = self.navigation.ground.floors.on(entrance.at);
            self.outcomes.push(Outcome::BrokeIn { at, facing: entrance.facing, way: entrance.way });
        }
        self.spawn(entrance)
    }
}
