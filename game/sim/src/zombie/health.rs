//! The main pool and the five part pools, and what a hit does to them.

use strum::EnumCount;

use crate::{
    body::{Limb, Part, Parts},
    data::{Kind, Pools},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Health {
    /// By part. The torso's is the main pool.
    pools: [f32; Part::COUNT],
    /// What each part's plate can still take.
    plates: [f32; Part::COUNT],
    tough: bool,
    pub severed: Parts,
}

impl Health {
    pub(super) fn new(kind: &Kind) -> Self {
        let Pools { main, head, arm, leg } = kind.pools;
        let plates = [kind.armour.map_or(0.0, |armour| *armour.plate); Part::COUNT];
        Self {
            pools: [main, head, arm, arm, leg, leg].map(|pool| *pool),
            plates,
            tough: kind.tough,
            severed: Parts::default(),
        }
    }

    pub(crate) fn toughen(&mut self, factor: f32) {
        self.pools[Part::Torso as usize] *= factor;
    }

    pub fn main(&self) -> f32 {
        self.pool(Part::Torso)
    }

    pub fn pool(&self, part: Part) -> f32 {
        self.pools[part as usize]
    }

    pub fn is_dead(&self) -> bool {
        self.main() == 0.0 || self.severed.iter().any(|part| !self.tough || part == Part::Head)
    }

    pub fn lost(&self, limb: Limb) -> usize {
        self.severed.iter().filter(|part| part.limb() == Some(limb)).count()
    }

    pub fn crawls(&self) -> bool {
        self.severed.has(Part::LeftLeg) || self.severed.has(Part::RightLeg)
    }

    pub fn plated(&self) -> Parts {
        Part::ALL.iter().copied().filter(|&part| self.plates[part as usize] > 0.0 && !self.severed.has(part)).collect()
    }

    /// The parts that have no plate: on a boss, its open weak points.
    pub fn bared(self) -> impl Iterator<Item = Part> {
        Part::ALL.iter().copied().filter(move |&part| self.plates[part as usize] <= 0.0)
    }

    /// Batters a part's plate, and says whether that took it off.
    pub(crate) fn dent(&mut self, part: Part, damage: f32) -> bool {
        self.plates[part as usize] -= damage;
        self.plates[part as usize] <= 0.0
    }

    /// Opens these of a boss's weak points, and shuts the rest.
    pub(super) fn bare(&mut self, open: Parts) {
        self.plates = std::array::from_fn(|part| if open.has(Part::ALL[part]) { 0.0 } else { f32::INFINITY });
    }

    /// Drains the part's pool and the main pool alike, and says whether that took the part off.
    pub(crate) fn drain(&mut self, part: Part, damage: f32) -> bool {
        let mut drain = |part: Part| self.pools[part as usize] = (self.pools[part as usize] - damage).max(0.0);
        drain(Part::Torso);
        if part == Part::Torso {
            return false;
        }
        drain(part);
        let severs = self.pool(part) == 0.0 && !self.severed.has(part);
        if severs {
            self.severed.add(part);
        }
        severs
    }
}
