//! Which view a staged stand is in: each wave's first as it begins, and then another whenever one has been held too long.

use crate::{
    Outcome, Sim,
    camera::{Eye, turned},
    data::{Staging, Stand, View},
};

/// Seconds for which a view is kept past its time, so that an attack can be seen through.
const OVERRUN: f32 = 3.0;
/// Radians of a glance, which stands in for a second view where a wave has only one.
const GLANCE: f32 = 0.2;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shots {
    /// The last wave that had views. Before any has, there is only the stand's own.
    wave: Option<usize>,
    /// How many of them have been held.
    taken: usize,
}

impl Shots {
    fn views(self, stand: &Stand) -> &[View] {
        self.wave.map_or(&[], |wave| &stand.waves[wave].views)
    }

    fn view(self, stand: &Stand) -> View {
        self.views(stand).iter().cycle().nth(self.taken).copied().unwrap_or_default()
    }
}

impl Sim {
    pub(super) fn open_on(&mut self, wave: usize, stand: &Stand) {
        if let Some(view) = stand.waves[wave].views.first() {
            self.story().shots = Shots { wave: Some(wave), taken: 0 };
            self.move_to(self.navigation.view(stand, view), view.cut);
        }
    }

    /// A fork's signs stand in the stand's own view.
    pub(super) fn face_the_fork(&mut self, stand: &Stand) {
        if self.level().staging.is_some() {
            self.story().shots = Shots::default();
            self.move_to(self.navigation.eye(stand), false);
        }
    }

    pub(super) fn cue_the_next_view(&mut self, stand: &Stand, staging: &Staging) {
        let shots = self.story().shots;
        let overdue = self.rail.held_for() - *shots.view(stand).hold.unwrap_or(staging.hold);
        let is_attacked = || !self.hazards.missiles.is_empty() || self.zombies.iter().any(|it| it.threat().is_some());
        if overdue < 0.0 || self.choosing().is_some() || overdue < OVERRUN && is_attacked() {
            return;
        }
        let shots = Shots { taken: shots.taken + 1, ..shots };
        self.story().shots = shots;
        let view = shots.view(stand);
        let mut eye = self.navigation.view(stand, &view);
        if shots.views(stand).len() > 1 {
            return self.move_to(eye, view.cut);
        } else if !shots.taken.is_multiple_of(2) {
            let lean: f32 = self.zombies.iter().map(|it| eye.bearing(it.at) / it.at.distance(eye.at)).sum();
            eye.facing = turned(eye.facing, GLANCE.copysign(lean));
        }
        self.move_to(eye, false);
    }

    fn move_to(&mut self, view: Eye, cut: bool) {
        if view != self.rail.view() && self.rail.frame(view, cut, &self.navigation.ground) {
            self.outcomes.push(Outcome::Cut);
        }
    }
}
