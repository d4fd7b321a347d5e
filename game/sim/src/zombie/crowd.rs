//! Keeps zombies out of one another. Whoever is nearer the target has the right of way,
//! so there is always one who can move, and a crowd cannot lock.

use bevy_math::{IVec2, Vec2};

use super::{State, Surroundings, Zombie, decision_period};
use crate::{TICK, camera::turned, data::Data};

/// No smaller than the widest pair of bodies.
const CELL: f32 = 1.25;
/// As many as can stand round one body. It bounds what a crush can cost.
const MOST_TOUCHING: usize = 6;
/// Metres a second of jostling for each metre of overlap.
const FIRMNESS: f32 = 9.0;
/// In ticks. A push that was kept for longer would overshoot.
const LONGEST_PERIOD: u32 = 4;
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
    /// It has a neighbour on every side.
    hemmed_in: bool,
}

impl Queue {
    /// Whether the crowd, and not its own choice, says where it goes.
    pub fn carries(&self, pace: f32) -> bool {
        self.hemmed_in || self.speed_limit() < 0.5 * pace
    }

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
    /// In the zombies' own order.
    unsorted: Vec<Neighbour>,
    /// The largest radius of any.
    widest: f32,
}

impl Crowd {
    pub fn jostle(&mut self, zombies: &mut [Zombie], around: Surroundings, tick: u32) {
        self.sort(zombies, around.data);
        let mut touching = [Neighbour::default(); MOST_TOUCHING];
        for (zombie, me) in zombies.iter_mut().zip(&self.unsorted) {
            // Away from the fight each feels for its neighbours in turn, and keeps the push that they gave it meanwhile.
            let period = decision_period(me.at.distance(around.eye.at)).min(LONGEST_PERIOD);
            if !(tick + zombie.id).is_multiple_of(period) {
                continue;
            }
            let (mut jostle, mut leader) = (Vec2::ZERO, None::<&Neighbour>);
            let touching = self.touching(me, &mut touching);
            zombie.queue.hemmed_in = touching.len() == MOST_TOUCHING;
            for other in touching {
                let (towards, distance) = (other.at - me.at).normalize_and_length();
                let towards = if distance > 0.0 { towards } else { apart(me.index, other.index) };
                let gives_way = (other.rank, other.index) < (me.rank, me.index);
                let overlap = (me.radius + other.radius - distance).max(0.0);
                jostle -= towards * overlap * FIRMNESS * if gives_way { 1.0 } else { 0.1 };
                let slower = |than: &Neighbour| other.velocity.dot(zombie.heading) < than.velocity.dot(zombie.heading);
                if gives_way && towards.dot(zombie.heading) > AHEAD && leader.is_none_or(slower) {
                    leader = Some(other);
                }
            }
            zombie.queue.jostle = jostle;
            zombie.queue_behind(leader, period as f32 * TICK);
        }
    }

    fn bucket(&self, cell: IVec2) -> usize {
        // A row's cells stay side by side, which is kind to the cache.
        cell.y.wrapping_mul(0x9E37).wrapping_add(cell.x) as usize & (self.starts.len() - 2)
    }

    /// Notes where everyone stands now.
    pub fn sort(&mut self, zombies: &[Zombie], data: &Data) {
        self.unsorted.clear();
        self.unsorted.extend((0..).zip(zombies).map(|(index, zombie)| zombie.as_neighbour(index, data)));
        self.widest = self.unsorted.iter().map(|it| it.radius).fold(0.0, f32::max);
        self.starts.clear();
        self.starts.resize(zombies.len().next_power_of_two().max(4) + 1, 0);
        for neighbour in &self.unsorted {
            let bucket = self.bucket(neighbour.cell);
            self.starts[bucket] += 1;
        }
        for bucket in 1..self.starts.len() {
            self.starts[bucket] += self.starts[bucket - 1];
        }
        self.sorted.resize(zombies.len(), Neighbour::default());
        for neighbour in &self.unsorted {
            let bucket = self.bucket(neighbour.cell);
            self.starts[bucket] -= 1;
            self.sorted[self.starts[bucket] as usize] = *neighbour;
        }
    }

    /// Visits the index of each zombie within reach of a spot, perhaps twice, and of any that are just beyond it.
    pub fn for_each_near(&self, spot: Vec2, reach: f32, mut visit: impl FnMut(usize)) {
        let reach = reach + HEADWAY;
        let mut among = |some: &[Neighbour]| {
            some.iter()
                .filter(|it| it.at.distance_squared(spot) <= reach * reach)
                .for_each(|it| visit(it.index as usize));
        };
        let [first, last] = [spot - reach, spot + reach].map(cell_of);
        if (last.as_vec2() - first.as_vec2() + 1.0).element_product() >= self.sorted.len() as f32 {
            return among(&self.sorted);
        }
        cells(first, last).for_each(|cell| among(self.sharing_a_bucket(cell)));
    }

    fn sharing_a_bucket(&self, cell: IVec2) -> &[Neighbour] {
        let bucket = self.bucket(cell);
        &self.sorted[self.starts[bucket] as usize..self.starts[bucket + 1] as usize]
    }

    /// Finds those that one touches, or is about to, beginning with its own cell.
    fn touching<'a>(&self, me: &Neighbour, found: &'a mut [Neighbour; MOST_TOUCHING]) -> &'a [Neighbour] {
        let (mut count, reach) = (0, me.radius + self.widest + HEADWAY);
        let [first, last] = [me.at - reach, me.at + reach].map(cell_of);
        for cell in [me.cell].into_iter().chain(cells(first, last).filter(|&cell| cell != me.cell)) {
            for other in self.sharing_a_bucket(cell) {
                let near = me.radius + other.radius + HEADWAY;
                if other.at.distance_squared(me.at) <= near * near && other.cell == cell && other.index != me.index {
                    found[count] = *other;
                    count += 1;
                    if count == MOST_TOUCHING {
                        return found;
                    }
                }
            }
        }
        &found[..count]
    }
}

/// Counted from a corner beyond any ground, so that a cast rounds down.
fn cell_of(spot: Vec2) -> IVec2 {
    (spot / CELL + 4096.0).as_ivec2()
}

fn cells(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..last.y + 1).flat_map(move |y| (first.x..last.x + 1).map(move |x| IVec2::new(x, y)))
}

/// A direction from one of two zombies on the very same spot to the other.
fn apart(me: u32, other: u32) -> Vec2 {
    turned(Vec2::X, (me + other) as f32) * if me < other { 1.0 } else { -1.0 }
}

impl Zombie {
    fn as_neighbour(&self, index: u32, data: &Data) -> Neighbour {
        let attacks = matches!(self.state, State::Attack(_));
        let squeeze = if self.queue.is_stepping_past() { SQUEEZE } else { 1.0 };
        Neighbour {
            at: self.at,
            velocity: self.facing * self.speed,
            cell: cell_of(self.at),
            radius: data.kinds[self.kind].radius.min(CELL / 2.0 - HEADWAY) * squeeze,
            rank: match () {
                () if self.is_rooted() || self.is_boss => -3.0,
                () if attacks => -2.0,
                // It is walking against the stream, and would be held in its dead end.
                () if self.course.is_detour() => -1.0,
                () => self.way_left(),
            },
            index,
            // There is room beside one who tears at a barricade.
            mobbing: !self.is_rooted()
                && self.tearing().is_none()
                && (attacks || self.throttle == 0.0 || self.queue.mobbing),
        }
    }

    fn queue_behind(&mut self, leader: Option<&Neighbour>, seconds: f32) {
        let queue = &mut self.queue;
        let leader =
            leader.filter(|_| self.throttle > 0.0 && !self.is_boss && !matches!(self.state, State::Spawn { .. }));
        queue.behind = leader.map(|leader| leader.velocity.dot(self.heading).max(0.0));
        queue.mobbing = leader.is_some_and(|leader| leader.mobbing);
        let held_up = queue.behind.is_some_and(|speed| speed < self.pace * 0.6) && !queue.mobbing;
        queue.waited = match queue.waited {
            waited if waited < 0.0 => (waited + seconds).min(0.0),
            waited if waited >= PATIENCE => -STEP_PAST,
            waited if held_up => waited + seconds,
            _ => 0.0,
        };
        if let Some(leader) = leader.filter(|_| queue.is_stepping_past()) {
            let side = -self.heading.perp_dot(leader.at - self.at).signum();
            queue.jostle += self.heading.perp() * side * self.pace * 0.8;
        }
    }
}
