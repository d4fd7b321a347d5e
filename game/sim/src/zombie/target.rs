//! Whom a zombie goes for, when there is more than one to choose from.

use bevy_math::{Vec2, Vec3, Vec3Swizzles};

use super::{Course, State, Zombie};
use crate::nav::{Flow, Grid};

pub(crate) const MOST_TARGETS: usize = 16;
/// Seconds between looks.
const LOOK_EVERY: f32 = 5.0;
/// It changes only for one who is this many metres closer, or this share.
const CLOSER_BY: f32 = 3.0;
const CLOSER_SHARE: f32 = 0.2;
/// It looks at once if someone is within this many metres, on a floor that is within this many of its own.
const UNDER_ITS_NOSE: f32 = 3.0;
pub(crate) const SAME_FLOOR: f32 = 1.5;

/// Someone to go for, as they stood at the start of the tick.
#[derive(Clone, Copy)]
pub(crate) struct Target<'a> {
    pub at: Vec2,
    pub floor: f32,
    /// Reach is measured to a ring of this radius.
    pub ring: f32,
    /// Leads to where they are, or to the stand that they are going to.
    pub flow: &'a Flow,
    /// They are between stands, so the flow field does not lead to them.
    pub riding: bool,
    /// The speed at which they draw away.
    pub retreat: f32,
    /// Attackers must keep to the safe view. A survivor has none, nor has the player in a made-up scene.
    pub fair: bool,
    /// A building does not, and draws only those who were sent for it.
    pub lives: bool,
}

impl<'a> Target<'a> {
    /// One who is struck at arm's length, where the player is kept at a distance that shows the attacker whole.
    pub fn standing(feet: Vec3, flow: &'a Flow) -> Self {
        Self { at: feet.xz(), floor: feet.y, ring: -0.1, flow, riding: false, retreat: 0.0, fair: false, lives: true }
    }

    /// Metres from a spot to the ring.
    pub fn gap(&self, from: Vec2) -> f32 {
        from.distance(self.at) - self.ring
    }

    /// Walking distance, if there is a way.
    pub(super) fn way_from(&self, spot: Vec2, grid: &Grid) -> Option<f32> {
        if self.riding { Some(spot.distance(self.at)) } else { self.flow.distance(grid, spot) }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Choice {
    /// Its place among the targets. `None` until it first looks.
    index: Option<u8>,
    look_in: f32,
}

impl Zombie {
    /// Its target's place in the list, which begins with the player.
    pub(crate) fn target(&self) -> usize {
        self.choice.index.unwrap_or(0).into()
    }

    pub fn hunts_player(&self) -> bool {
        self.target() == 0
    }

    pub(super) fn look_again(&mut self) {
        self.choice.look_in = 0.0;
    }

    /// How near it had got to one target says nothing of another.
    fn start_afresh(&mut self) {
        (self.course, self.watch) = (Course::new(self.at), Default::default());
    }

    /// Sends it for a building, by that one's place among the stakes.
    pub(crate) fn raid(&mut self, stake: Option<usize>) {
        self.choice.index = stake.map(|stake| stake as u8 + 1);
    }

    pub(super) fn choose(&mut self, targets: &[Option<Target>], grid: &Grid, seconds: f32) {
        let own = targets.get(self.target()).and_then(Option::as_ref);
        if own.is_none() {
            self.choice = Choice::default();
            self.call_off_attack();
            self.start_afresh();
        }
        self.choice.look_in -= seconds;
        let living =
            || (0_u8..).zip(targets).filter_map(|(index, it)| Some((index, it.as_ref().filter(|it| it.lives)?)));
        let startles = |(index, it): (u8, &Target)| {
            usize::from(index) != self.target()
                && it.at.distance(self.at) < UNDER_ITS_NOSE
                && (it.floor - self.floor).abs() < SAME_FLOOR
        };
        // Only someone under its nose turns a raider from its building.
        let raids = own.is_some_and(|it| !it.lives);
        let due = self.choice.look_in <= 0.0 && !raids || living().any(startles);
        if targets.len() == 1 || !due || matches!(self.state, State::Attack(_)) {
            return;
        }
        let way = |it: &Target| it.way_from(self.at, grid).unwrap_or(f32::MAX);
        let (nearest, least) =
            living().map(|(index, it)| (index, way(it))).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
        let keeps = own.is_some_and(|old| way(old) - least < CLOSER_BY.min(way(old) * CLOSER_SHARE));
        let index = self.choice.index.filter(|_| keeps).unwrap_or(nearest);
        if usize::from(index) != self.target() {
            self.start_afresh();
        }
        self.choice = Choice { index: Some(index), look_in: LOOK_EVERY };
    }
}
