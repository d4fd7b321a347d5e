//! The menus without a pointer: a ring that the arrow keys or a pad move from button to button.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Presses, TapGuard};
use crate::{
    base::Screen,
    platform::DisplayMetrics,
    ui::{Button, Ui, palette::*},
};

/// How much more a button's distance to the side counts than its distance ahead.
const SIDEWAYS: f32 = 2.5;

/// `None` while a pointer is in use. It rests on the main button whenever its own is not there.
#[derive(Resource, Default)]
pub(crate) struct Focus(pub(super) Option<Button>);

impl Focus {
    pub fn on(&self, ui: &Ui) -> Option<(Button, Rect)> {
        let shown = |wanted: Button| ui.buttons().iter().copied().rfind(|&(button, _)| button == wanted);
        shown(self.0?).or_else(|| shown(Button::Next)).or(ui.buttons().first().copied())
    }
}

#[derive(SystemParam)]
pub(super) struct Navigation<'w> {
    pub focus: ResMut<'w, Focus>,
    ui: Res<'w, Ui>,
    screen: Res<'w, State<Screen>>,
    guard: ResMut<'w, TapGuard>,
    pub presses: ResMut<'w, Presses>,
}

impl Navigation<'_> {
    /// To the nearest button that lies that way. Y runs down.
    pub fn step(&mut self, way: Vec2) {
        self.focus.0.get_or_insert(Button::Next);
        let Some((_, from)) = self.focus.on(&self.ui) else { return };
        let distance = |to: Rect| {
            let (offset, gap) = (to.center() - from.center(), (to.min - from.max).max(from.min - to.max));
            let aside = gap.max(Vec2::ZERO).dot(way.perp().abs()) + 0.1 * offset.perp_dot(way).abs();
            (offset.dot(way) > 0.2 * from.half_size().min(to.half_size()).dot(way.abs()))
                .then_some(offset.dot(way) + SIDEWAYS * aside)
        };
        let ahead = self.ui.buttons().iter().filter_map(|&(button, rect)| Some((distance(rect)?, button)));
        self.focus.0 = ahead.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, button)| button).or(self.focus.0);
    }

    pub fn press(&mut self) {
        if self.guard.admits(None) {
            self.guard.note_press(**self.screen, None);
            self.presses.push(self.focus.on(&self.ui).map_or(Button::Next, |(button, _)| button));
        }
    }
}

pub(super) fn go_to_the_main_button(mut focus: ResMut<Focus>) {
    focus.0 = focus.0.map(|_| Button::Next);
}

pub(super) fn draw(focus: Res<Focus>, display: Res<DisplayMetrics>, mut ui: ResMut<Ui>) {
    let Some((_, Rect { min, max })) = focus.on(&ui) else { return };
    let (corners, mut painter) = ([min, max.with_y(min.y), max, min.with_y(max.y)], ui.painter(Vec2::ZERO, 1.0));
    for (width, colour) in [(7.0, INK), (3.5, Srgba::WHITE)] {
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let overhang = (to - from).normalize_or_zero() * width * display.pixels_per_dp / 2.0;
            painter.line(from - overhang, to + overhang, width * display.pixels_per_dp, colour);
        }
    }
}
