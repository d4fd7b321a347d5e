//! Lets zombies in, wave by wave, through a level's doors.

use bevy_math::{Vec2, Vec3};
use rand::{Rng, seq::IteratorRandom};

use crate::{
    Outcome, Sim, SimRng, TICK,
    camera::{Eye, sight},
    data::{Data, Door, Id, Kind, Level, Map, Overtime, Spawner, Spot, Way},
    modes::director::Director,
    nav::{FOOTING, Ground},
    zombie::{Entrance, Zombie},
};

/// A door stays shut while someone stands this near it.
const DOORWAY: f32 = 0.6;
/// Metres across a door that gives no width.
const NARROW: f32 = 0.9;

/// The least share of its door's clear way that a zombie walks straight in a Last Stand.
const FANS_OUT: f32 = 0.3;

/// The tangent of half the view across a 21:9 screen.
const WIDEST_SCREEN: f32 = 1.0;

/// A spawner at work.
#[derive(Clone, Debug)]
pub(crate) struct ActiveSpawner {
    pub door: Door,
    kinds: Vec<Id<Kind>>,
    pub straight: Option<f32>,
    interval: f32,
    next_in: f32,
    pub left: u32,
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
        let mut kinds: Vec<_> = spawner.kinds.iter().flat_map(|kind| data.kinds.find(kind)).collect();
        let first = rng.random_range(0..kinds.len() as u32);
        kinds.rotate_left(first as usize);
        let count = spawner.count.get();
        Self {
            haste: 1.0,
            as_listed: level.holdout.is_some(),
            raids: level
                .holdout
                .iter()
                .flat_map(|it| &it.buildings)
                .position(|it| Some(&it.name) == spawner.raids.as_ref()),
            door: level.map.doors[spawner.doors().choose(rng).unwrap_or(&spawner.door)],
            kinds,
            straight: spawner.straight.map(|seconds| *seconds),
            interval: 1.0 / (*spawner.rate * crowd),
            next_in: *spawner.delay,
            // One who comes alone does so on any difficulty.
            left: if count == 1 { 1 } else { ((count as f32 * crowd).round() as u32).max(1) },
        }
    }

    /// Overtime's, which never run dry.
    pub fn endless(overtime: &Overtime, map: &Map, data: &Data) -> Vec<Self> {
        let spawner = |door: &String| Self {
            door: map.doors[door],
            kinds: overtime.kinds.iter().flat_map(|kind| data.kinds.find(kind)).collect(),
            straight: None,
            interval: 1.0 / *overtime.rate,
            next_in: 0.0,
            left: u32::MAX,
            haste: 1.0,
            as_listed: true,
            raids: None,
        };
        overtime.doors.iter().map(spawner).collect()
    }

    /// In a Last Stand, the metres for which one walks straight from a spot in its door, for a share from 0 to 1.
    /// It stops short of anything in its way, and of passing the player by.
    pub fn fan_out(&self, from: Vec2, share: f32, player: Vec2, ground: &Ground) -> f32 {
        let facing = self.door.yaw.facing();
        let metres = self.door.clear.min(facing.dot(player - from)).max(0.0) * (FANS_OUT + (1.0 - FANS_OUT) * share);
        let hits = [-1.0, 0.0, 1.0]
            .map(|side| ground.solids.feel(from + facing.perp() * side * FOOTING, facing, metres + 1.0, None));
        hits.into_iter().flatten().fold(metres, |metres, hit| metres.min(hit - 1.0)).max(0.0)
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

    /// Whether the widest screen would show one appearing from nowhere at its door.
    pub fn is_watched(&self, eye: Eye, ground: &Ground) -> bool {
        // Metres behind the door and up, to the top of its head and chest. One who climbs a car begins crouched beyond it.
        let parts = match self.door.way {
            Way::Walk => [(0.0, 1.5), (0.0, 1.2)],
            Way::Car => [(2.9, 1.0), (3.4, 0.75)],
            Way::Window | Way::Ground => return false,
        };
        let (facing, width) = (self.door.yaw.facing(), self.door.width.map_or(NARROW, |it| *it));
        [-0.5, -0.25, 0.0, 0.25, 0.5].into_iter().flat_map(|across| parts.map(|part| (across, part))).any(
            |(across, (behind, height))| {
                let spot = *self.door.at - facing * behind + facing.perp() * across * width;
                let point = ground.floors.on(spot) + Vec3::Y * height;
                eye.project(point).is_some_and(|screen| screen.x.abs() < WIDEST_SCREEN)
                    && sight::is_uncovered(eye, ground, point)
            },
        )
    }

    /// Whoever comes out this tick.
    pub fn release(
        &mut self,
        zombies: &[Zombie],
        director: &mut Director,
        data: &Data,
        rng: &mut SimRng,
    ) -> Option<Entrance> {
        self.next_in -= TICK * self.haste;
        if self.next_in > 0.0 {
            return None;
        }
        let Door { way, width, .. } = self.door;
        // An entrance must line up with its hole, its window or its car.
        let across = if way == Way::Walk { rng.random_range(-0.5..0.5) * width.map_or(NARROW, |it| *it) } else { 0.0 };
        let facing = self.door.yaw.facing();
        let at = *self.door.at + facing.perp() * across;
        if zombies.iter().any(|zombie| zombie.at.distance_squared(at) < DOORWAY * DOORWAY) {
            return None;
        }
        // Wild kinds among hundreds would be dozens.
        let kind =
            if width.is_some() || self.as_listed { self.kinds[0] } else { director.cast(self.kinds[0], data, rng) };
        self.kinds.rotate_left(1);
        self.left -= 1;
        self.next_in = self.interval * rng.random_range(0.7..1.3);
        let straight_seconds = self.straight.unwrap_or(*self.door.clear / *data.kinds[kind].speed);
        Some(Entrance { kind, at, facing, straight_seconds, way })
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
