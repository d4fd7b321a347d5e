//! Lets zombies in: wave by wave through a level's doors, or as a horde that is kept topped up.

use bevy_math::Vec2;
use rand::Rng;

use crate::{
    Dice, Outcome, TICK,
    data::{Data, Door, Id, Kind, Level, Spawner, Spot, Stand, Way},
    eye::{Eye, lift},
    ground::FOOTING,
    sight,
    sim::Site,
    zombie::{Entrance, Zombie},
};

/// A door stays shut while someone stands this near it.
const DOORWAY: f32 = 0.6;

/// A spawner at work.
#[derive(Clone, Debug)]
struct Tap {
    door: Door,
    kinds: Vec<Id<Kind>>,
    straight: Option<f32>,
    interval: f32,
    next_in: f32,
    out: u32,
    count: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Waves {
    taps: Vec<Tap>,
    /// How many of this stand's waves have begun.
    begun: usize,
    /// Those who come in at once.
    waiting: Vec<Entrance>,
}

/// Zombies that stand about, facing a spot.
pub(crate) fn standing(zombies: &[(String, Spot)], facing: Vec2, data: &Data) -> Vec<Entrance> {
    let entrance = |(kind, at): &(String, Spot)| {
        let facing = (facing - **at).normalize_or(Vec2::Y);
        Some(Entrance { kind: data.kinds.find(kind).ok()?, at: **at, facing, straight_seconds: 0.0, way: Way::Walk })
    };
    zombies.iter().filter_map(entrance).collect()
}

impl Waves {
    /// The spawners for the ride to a stand.
    pub fn on_the_way_to(stand: &Stand, level: &Level, crowd: f32, data: &Data) -> Self {
        Self {
            taps: stand.on_the_way.iter().map(|spawner| Tap::new(spawner, level, crowd, data)).collect(),
            begun: 0,
            waiting: standing(&stand.waiting, *stand.at, data),
        }
    }

    /// Begins the stand's next wave if it is due, and says whether the stand is cleared.
    pub fn press_on(
        &mut self,
        stand: &Stand,
        level: &Level,
        crowd: f32,
        data: &Data,
        alive: usize,
        outcomes: &mut Vec<Outcome>,
    ) -> bool {
        let alive = alive + self.waiting.len();
        let Some(wave) = stand.waves.get(self.begun) else { return self.taps.is_empty() && alive == 0 };
        if self.taps.is_empty() && alive <= wave.when_left as usize {
            self.taps.extend(wave.spawners.iter().map(|spawner| Tap::new(spawner, level, crowd, data)));
            self.begun += 1;
            outcomes.extend(wave.caption.clone().map(Outcome::Caption));
        }
        false
    }

    /// Those who come out this tick.
    pub fn release(&mut self, zombies: &[Zombie], data: &Data, dice: &mut Dice) -> Vec<Entrance> {
        let mut entrances = std::mem::take(&mut self.waiting);
        entrances.extend(self.taps.iter_mut().filter_map(|tap| tap.release(zombies, data, dice)));
        self.taps.retain(|tap| tap.out < tap.count);
        entrances
    }
}

impl Tap {
    fn new(spawner: &Spawner, level: &Level, crowd: f32, data: &Data) -> Self {
        Self {
            door: level.map.doors[&spawner.door],
            kinds: spawner.kinds.iter().flat_map(|kind| data.kinds.find(kind)).collect(),
            straight: spawner.straight.map(|seconds| *seconds),
            interval: 1.0 / (*spawner.rate * crowd),
            next_in: *spawner.delay,
            out: 0,
            count: ((spawner.count.get() as f32 * crowd).round() as u32).max(1),
        }
    }

    fn release(&mut self, zombies: &[Zombie], data: &Data, dice: &mut Dice) -> Option<Entrance> {
        self.next_in -= TICK;
        if self.next_in > 0.0 {
            return None;
        }
        let (facing, way) = (self.door.yaw.facing(), self.door.way);
        // An entrance must line up with its hole, its window or its car.
        let at = *self.door.at + facing.perp() * if way == Way::Walk { dice.random_range(-0.45..0.45) } else { 0.0 };
        if zombies.iter().any(|zombie| zombie.at.distance(at) < DOORWAY) {
            return None;
        }
        let kind = self.kinds[self.out as usize % self.kinds.len()];
        self.out += 1;
        self.next_in = self.interval * dice.random_range(0.7..1.3);
        let straight_seconds = self.straight.unwrap_or(*self.door.clear / *data.kinds[kind].speed);
        Some(Entrance { kind, at, facing, straight_seconds, way })
    }
}

/// A place in view for one more of a horde of `size`, which stands deeper the larger it is.
pub(crate) fn join_horde(size: u32, eye: Eye, site: &Site, data: &Data, dice: &mut Dice) -> Option<Entrance> {
    let (ground, flow) = (&site.ground, &site.flows[0]);
    let depth = (size as f32).sqrt().mul_add(1.5, 6.0).min(52.0);
    let at = (0..200).find_map(|_| {
        let at = eye.spot(dice.random_range(-0.6..0.6), 4.0 + depth * dice.random::<f32>().sqrt());
        let open = ground.solids.nearest(at, FOOTING).is_none() && flow.distance(&ground.grid, at).is_some();
        (open && sight::is_in_view(eye, ground, lift(at, 1.2))).then_some(at)
    })?;
    // The kind with the most bodies is the rank and file.
    let common = data.kinds.ids().max_by_key(|&kind| data.kinds[kind].bodies.len())?;
    let any = data.kinds.ids().nth(dice.random_range(0..20_u32) as usize);
    Some(Entrance {
        kind: any.unwrap_or(common),
        at,
        facing: (eye.at - at).normalize(),
        straight_seconds: 0.0,
        way: Way::Walk,
    })
}
