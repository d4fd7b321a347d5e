//! Which view a staged stand is in: each wave's first as it begins, and then another whenever one has been held too long.

use crate::{
    Outcome, Sim, TICK, TICK_RATE,
    camera::{Eye, turned},
    data::{Staging, Stand, View},
    zombie::Zombie,
};

/// Seconds for which a view is kept past its time, so that an attack can be seen through.
const OVERRUN: f32 = 3.0;
/// Radians of a glance, which stands in for a second view where a wave has only one. That is over twice the turn that
/// counts as a change, so it is unlike every picture that was like this one.
const GLANCE: f32 = 0.3;
/// Seconds after which a picture that has not really changed is turned, whatever is going on.
const LONGEST_STILL: u32 = 12;
const LOOKS_A_SECOND: u32 = 2;
/// One who stays within so many metres of the ring, and so many radians aside, for so many seconds is turned to.
const BESIDE: (f32, f32) = (2.0, 0.5);
const CORNERED_FOR: f32 = 2.5;
/// Radians by which the turn stops short of it.
const SHORT_OF: f32 = 0.2;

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

/// Each picture of the last seconds that the camera has kept to ever since. A slow drift leaves the first of them behind,
/// so no single one would do.
pub(super) type Stills = [Option<Eye>; (LONGEST_STILL * LOOKS_A_SECOND) as usize];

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
        if overdue < 0.0 || self.is_at_a_choice() || overdue < OVERRUN && is_attacked() {
            return;
        }
        let shots = Shots { taken: shots.taken + 1, ..shots };
        self.story().shots = shots;
        let view = shots.view(stand);
        let mut eye = self.navigation.view(stand, &view);
        if shots.views(stand).len() > 1 {
            return self.move_to(eye, view.cut);
        } else if !shots.taken.is_multiple_of(2) {
            eye = self.glancing(eye);
        }
        self.move_to(eye, false);
    }

    /// Views that follow one another may be much alike, or be made so by the room that the camera gives.
    pub(super) fn break_the_stillness(&mut self) {
        if !self.tick.is_multiple_of(TICK_RATE / LOOKS_A_SECOND) {
            return;
        }
        let (eye, stills) = (self.eye(), &mut self.story().stills);
        *stills = stills.map(|still| still.filter(|it| it.is_much_like(eye)));
        stills.rotate_right(1);
        let has_kept_still = stills[0].replace(eye).is_some();
        if has_kept_still && !self.rail.is_riding() && !self.rail.is_turning() && self.choosing().is_none() {
            self.move_to(self.glancing(self.rail.view()), false);
        }
    }

    /// A view, turned a little to its busier side.
    fn glancing(&self, view: Eye) -> Eye {
        let lean: f32 = self.zombies.iter().map(|it| view.bearing(it.at) / it.at.distance(view.at)).sum();
        Eye { facing: turned(view.facing, GLANCE.copysign(lean)), ..view }
    }

    /// Beside a wall there may be no way round the player's ring into the picture, so the picture goes to the zombie.
    pub(super) fn turn_to_the_cornered(&mut self) {
        let view = self.rail.view();
        let is_cornered = |it: &&Zombie| {
            it.hunts_player() && !it.is_coming_in() && it.gap(view) < BESIDE.0 && view.bearing(it.at).abs() > BESIDE.1
        };
        let found =
            self.zombies.iter().find(is_cornered).map(|it| (it.id, it.at)).filter(|_| !self.rail.is_travelling());
        let is_attacked = self.zombies.iter().any(|it| it.threat().is_some());
        let cornered = &mut self.story().cornered;
        let seconds = |id| cornered.filter(|it| it.0 == id).map_or(0.0, |it| it.1) + TICK;
        *cornered = found.map(|(id, _)| (id, seconds(id)));
        if let Some((_, at)) = found.filter(|_| cornered.is_some_and(|it| it.1 > CORNERED_FOR) && !is_attacked) {
            *cornered = None;
            let bearing = view.bearing(at);
            let facing = turned(view.facing, bearing - SHORT_OF.copysign(bearing));
            self.move_to(Eye { facing, zoom: 1.0, ..view }, false);
        }
    }

    fn move_to(&mut self, view: Eye, cut: bool) {
        if view != self.rail.view() && self.rail.frame(view, cut, &self.navigation.ground) {
            self.outcomes.push(Outcome::Cut);
        }
    }
}
