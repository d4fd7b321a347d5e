//! Keeps a tap that was meant for one screen from pressing a button on the next.

use bevy::prelude::*;

use crate::{
    base::Screen,
    platform::DisplayMetrics,
    ui::{Button, Ui},
};

/// Seconds for which the thumbs must rest after a fight before any button answers.
const REST: f64 = 0.8;
/// Seconds in which no one can have seen that the screen has changed.
const GLANCE: f64 = 0.4;
/// Millimetres between the two halves of a double tap.
const SAME_PLACE: f32 = 8.0;

#[derive(Resource, Default)]
pub(crate) struct TapGuard {
    now: f64,
    in_a_fight: bool,
    /// No button answers until then.
    shut_until: f64,
    /// A tap has been turned away since the fight.
    is_hammered: bool,
    last_press: Option<Press>,
    /// The last press has brought up other controls, and its second half may still come.
    expects_a_double: bool,
    reach: f32,
}

#[derive(Clone, Copy)]
struct Press {
    when: f64,
    screen: Screen,
    /// A key has no place.
    at: Option<(Vec2, Button)>,
    /// How many buttons there were.
    buttons: usize,
}

impl TapGuard {
    /// Whether a touch that comes down there, or with no place the Enter key, may do anything.
    pub(super) fn admits(&mut self, at: Option<Vec2>) -> bool {
        if self.is_shut() {
            (self.shut_until, self.is_hammered) = (self.now + REST, true);
            return false;
        }
        let first = self.last_press.filter(|_| self.expects_a_double).map(|press| press.at.map(|(at, _)| at));
        match (first, at) {
            (Some(Some(first)), Some(at)) => first.distance(at) > self.reach,
            (Some(None), None) => false,
            _ => true,
        }
    }

    /// A shot, a reload or a change of gun.
    pub(super) fn note_fighting(&mut self) {
        self.shut_until = self.now + REST;
    }

    pub(super) fn note_press(&mut self, screen: Screen, at: Option<(Vec2, Button)>, ui: &Ui) {
        self.last_press = Some(Press { when: self.now, screen, at, buttons: ui.buttons().len() });
    }

    /// A fight has just left the screen, and no button answers yet.
    pub fn is_shut(&self) -> bool {
        !self.in_a_fight && self.now < self.shut_until
    }

    /// And a thumb is keeping it so.
    pub fn is_hammered(&self) -> bool {
        self.is_shut() && self.is_hammered
    }

    /// Whether any button that is showing might turn a press away.
    pub fn is_up(&self, screen: Screen, ui: &Ui) -> bool {
        let near = |at: Vec2| ui.buttons().iter().any(|(_, rect)| rect.inflate(self.reach).contains(at));
        let doubles = |press: Press| self.could_be_doubled(press, screen, ui) && press.at.is_none_or(|it| near(it.0));
        screen != Screen::Play && (self.now < self.shut_until || self.last_press.is_some_and(doubles))
    }

    fn could_be_doubled(&self, press: Press, screen: Screen, ui: &Ui) -> bool {
        let has_others =
            press.at.map_or(press.buttons != ui.buttons().len(), |(at, was)| ui.button_at(at) != Some(was));
        let is_changed = press.screen != screen || has_others;
        screen != Screen::Play && self.now < press.when + GLANCE && is_changed
    }
}

/// Before the frame's input.
pub(super) fn watch(
    (time, screen, ui, display): (Res<Time<Real>>, Res<State<Screen>>, Res<Ui>, Res<DisplayMetrics>),
    mut guard: ResMut<TapGuard>,
) {
    (guard.now, guard.reach) = (time.elapsed_secs_f64(), display.millimetres(SAME_PLACE));
    guard.in_a_fight = *screen == Screen::Play;
    guard.is_hammered &= guard.is_shut();
    guard.expects_a_double = guard.last_press.is_some_and(|press| guard.could_be_doubled(press, **screen, &ui));
}

/// Unless the player paused it, a fight ends with no warning, perhaps under a thumb that is already on its way down.
pub(super) fn leave_the_fight(screen: Res<State<Screen>>, mut guard: ResMut<TapGuard>) {
    guard.in_a_fight = false;
    if *screen != Screen::Pause {
        guard.shut_until = guard.shut_until.max(guard.now + GLANCE);
    }
}
