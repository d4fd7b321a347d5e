//! Lets zombies in: wave by wave through a level's doors, or as a horde that is kept topped up.

use bevy_math::{Vec2, Vec3};
use rand::{Rng, seq::IteratorRandom};

use crate::{
    Dice, TICK,
    data::{Data, Door, Id, Kind, Level, Map, Overtime, Spawner, Spot, Way},
    director::Director,
    eye::Eye,
    ground::{FOOTING, Ground},
    sight,
    site::Site,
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
pub(crate) struct Tap {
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

impl Tap {
    pub fn new(spawner: &Spawner, level: &Level, crowd: f32, data: &Data, dice: &mut Dice) -> Self {
        let mut kinds: Vec<_> = spawner.kinds.iter().flat_map(|kind| data.kinds.find(kind)).collect();
        let first = dice.random_range(0..kinds.len() as u32);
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
            door: level.map.doors[spawner.doors().choose(dice).unwrap_or(&spawner.door)],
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
        let tap = |door: &String| Self {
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
        overtime.doors.iter().map(tap).collect()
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
        dice: &mut Dice,
    ) -> Option<Entrance> {
        self.next_in -= TICK * self.haste;
        if self.next_in > 0.0 {
            return None;
        }
        let Door { way, width, .. } = self.door;
        // An entrance must line up with its hole, its window or its car.
        let across = if way == Way::Walk { dice.random_range(-0.5..0.5) * width.map_or(NARROW, |it| *it) } else { 0.0 };
        let facing = self.door.yaw.facing();
        let at = *self.door.at + facing.perp() * across;
        if zombies.iter().any(|zombie| zombie.at.distance_squared(at) < DOORWAY * DOORWAY) {
            return None;
        }
        // Wild kinds among hundreds would be dozens.
        let kind =
            if width.is_some() || self.as_listed { self.kinds[0] } else { director.cast(self.kinds[0], data, dice) };
        self.kinds.rotate_left(1);
        self.left -= 1;
        self.next_in = self.interval * dice.random_range(0.7..1.3);
        let straight_seconds = self.straight.unwrap_or(*self.door.clear / *data.kinds[kind].speed);
        Some(Entrance { kind, at, facing, straight_seconds, way })
    }
}

/// A place in view for one more of a horde of `size`, which stands deeper the larger it is.
pub(crate) fn join_horde(size: u32, eye: Eye, site: &Site, data: &Data, dice: &mut Dice) -> Option<Entrance> {
    let (ground, flow) = (&site.ground, &site.flows[0].0);
    let depth = (size as f32).sqrt().mul_add(1.5, 6.0).min(52.0);
    let at = (0..200).find_map(|_| {
        let at = eye.spot(dice.random_range(-0.6..0.6), 4.0 + depth * dice.random::<f32>().sqrt());
        let open = ground.solids.nearest(at, FOOTING).is_none() && flow.distance(&ground.grid, at).is_some();
        (open && sight::is_in_view(eye, ground, ground.floors.on(at) + Vec3::Y * 1.2)).then_some(at)
    })?;
    // A few are of the other kinds that do nothing but walk and swing.
    let is_plain = |kind: &Kind| kind.boss.is_none() && kind.trick.is_none() && *kind.loot == 0.0;
    let any = data.kinds.ids().filter(|&kind| is_plain(&data.kinds[kind])).nth(dice.random_range(0..25_u32) as usize);
    Some(Entrance {
        kind: any.or(data.common_kind())?,
        at,
        facing: (eye.at - at).normalize(),
        straight_seconds: 0.0,
        way: Way::Walk,
    })
}
