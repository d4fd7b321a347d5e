//! Keeps zombies out of one another. Whoever is nearer the target has the right of way,
//! so there is always one who can move, and a crowd cannot lock.

use bevy_math::{IVec2, Vec2};

use super::{State, Zombie};
use crate::{TICK, data::Data, eye::turned};

/// No smaller than the widest pair of bodies.
const CELL: f32 = 1.25;
/// Metres a second of jostling for each metre of overlap.
const FIRMNESS: f32 = 9.0;
/// It follows one that is ahead within this cosine and this gap.
const AHEAD: f32 = 0.7;
const HEADWAY: f32 = 0.08;
/// Seconds in a queue before it steps past, and how long it tries for.
const PATIENCE: f32 = 1.0;
const STEP_PAST: f32 = 1.1;
/// The share of its width that it takes while it shoulders by.
const SQUEEZE: f32 = 0.6;

/// A zombie's place among the others.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Queue {
    /// The velocity that its neighbours give it.
    pub jostle: Vec2,
    /// The speed of the one that it is held up behind.
    behind: Option<f32>,
    /// Counts up while it is held up, and down from below zero while it steps past.
    waited: f32,
    /// It is at the back of those who wait at the player, where there is no getting past.
    mobbing: bool,
}

impl Queue {
    pub fn speed_limit(&self) -> f32 {
        self.behind.filter(|_| !self.is_stepping_past()).unwrap_or(f32::MAX)
    }

    pub fn is_waiting(&self) -> bool {
        self.behind.is_some() || self.is_stepping_past()
    }

    fn is_stepping_past(&self) -> bool {
        self.waited < 0.0
    }
}

/// What neighbours need to know of one another.
#[derive(Clone, Copy, Default)]
struct Neighbour {
    at: Vec2,
    velocity: Vec2,
    cell: IVec2,
    radius: f32,
    /// The lower has the right of way.
    rank: f32,
    index: u32,
    mobbing: bool,
}

/// A spatial hash, sorted afresh each tick into storage that is kept.
#[derive(Clone, Default)]
pub(crate) struct Crowd {
    starts: Vec<u32>,
    sorted: Vec<Neighbour>,
}

impl Crowd {
    pub fn jostle(&mut self, zombies: &mut [Zombie], data: &Data) {
        self.sort(zombies, data);
        for me in &self.sorted {
            let zombie = &mut zombies[me.index as usize];
            let (mut jostle, mut leader) = (Vec2::ZERO, None::<&Neighbour>);
            for other in self.around(me.cell).filter(|other| other.index != me.index) {
                let (offset, touching) = (other.at - me.at, me.radius + other.radius);
                if offset.length_squared() > (touching + HEADWAY) * (touching + HEADWAY) {
                    continue;
                }
                let gives_way = (other.rank, other.index) < (me.rank, me.index);
                let towards = offset.try_normalize().unwrap_or_else(|| apart(me.index, other.index));
                let overlap = (touching - offset.length()).max(0.0);
                jostle -= towards * overlap * FIRMNESS * if gives_way { 1.0 } else { 0.1 };
                let slower = |than: &Neighbour| other.velocity.dot(zombie.heading) < than.velocity.dot(zombie.heading);
                if gives_way && towards.dot(zombie.heading) > AHEAD && leader.is_none_or(slower) {
                    leader = Some(other);
                }
            }
            zombie.queue.jostle = jostle;
            zombie.queue_behind(leader);
        }
    }

    fn bucket(&self, cell: IVec2) -> usize {
        // A row's cells stay side by side, which is kind to the cache.
        cell.y.wrapping_mul(0x9E37).wrapping_add(cell.x) as usize & (self.starts.len() - 2)
    }

    fn sort(&mut self, zombies: &[Zombie], data: &Data) {
        let cell = |zombie: &Zombie| (zombie.at / CELL).floor().as_ivec2();
        self.starts.clear();
        self.starts.resize((zombies.len() * 2).next_power_of_two().max(4) + 1, 0);
        for zombie in zombies {
            let bucket = self.bucket(cell(zombie));
            self.starts[bucket] += 1;
        }
        for bucket in 1..self.starts.len() {
            self.starts[bucket] += self.starts[bucket - 1];
        }
        self.sorted.resize(zombies.len(), Neighbour::default());
        for (index, zombie) in (0..).zip(zombies) {
            let (bucket, attacks) = (self.bucket(cell(zombie)), matches!(zombie.state, State::Attack(_)));
            let squeeze = if zombie.queue.is_stepping_past() { SQUEEZE } else { 1.0 };
            self.starts[bucket] -= 1;
            self.sorted[self.starts[bucket] as usize] = Neighbour {
                at: zombie.at,
                velocity: zombie.facing * zombie.speed,
                cell: cell(zombie),
                radius: data.kinds[zombie.kind].radius.min(CELL / 2.0 - HEADWAY) * squeeze,
                rank: match () {
                    () if zombie.is_rooted() => -3.0,
                    () if attacks => -2.0,
                    // It is walking against the stream, and would be held in its dead end.
                    () if zombie.course.is_detour() => -1.0,
                    () => zombie.way_left(),
                },
                index,
                mobbing: !zombie.is_rooted() && (attacks || zombie.throttle == 0.0 || zombie.queue.mobbing),
            };
        }
    }

    fn around(&self, home: IVec2) -> impl Iterator<Item = &Neighbour> {
        (-1..=1).flat_map(move |y| (-1..=1).map(move |x| home + IVec2::new(x, y))).flat_map(move |cell| {
            let bucket = self.bucket(cell);
            let found = &self.sorted[self.starts[bucket] as usize..self.starts[bucket + 1] as usize];
            found.iter().filter(move |other| other.cell == cell)
        })
    }
}

/// A direction from one of two zombies on the very same spot to the other.
fn apart(me: u32, other: u32) -> Vec2 {
    turned(Vec2::X, (me + other) as f32) * if me < other { 1.0 } else { -1.0 }
}

impl Zombie {
    fn queue_behind(&mut self, leader: Option<&Neighbour>) {
        let queue = &mut self.queue;
        let leader = leader.filter(|_| self.throttle > 0.0 && !matches!(self.state, State::Spawn { .. }));
        queue.behind = leader.map(|leader| leader.velocity.dot(self.heading).max(0.0));
        queue.mobbing = leader.is_some_and(|leader| leader.mobbing);
        let held_up = queue.behind.is_some_and(|speed| speed < self.pace * 0.6) && !queue.mobbing;
        queue.waited = match queue.waited {
            waited if waited < 0.0 => (waited + TICK).min(0.0),
            waited if waited >= PATIENCE => -STEP_PAST,
            waited if held_up => waited + TICK,
            _ => 0.0,
        };
        if let Some(leader) = leader.filter(|_| queue.is_stepping_past()) {
            let side = -self.heading.perp_dot(leader.at - self.at).signum();
            queue.jostle += self.heading.perp() * side * self.pace * 0.8;
        }
    }
}
