//! The menus without a pointer: a ring that the arrow keys or a pad move from button to button.
//! On a surface, such as a yard or the pond, a press gives them a point to move, and the next press taps there.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Pointers, Presses, TapGuard};
use crate::{
    base::Screen,
    platform::DisplayMetrics,
    ui::{Button, Ui, palette::*},
};

/// How much more a button's distance to the side counts than its distance ahead.
const SIDEWAYS: f32 = 2.5;
/// The share of a surface's width by which the point moves.
const STRIDE: f32 = 0.025;

#[derive(Resource, Default)]
pub(crate) struct Focus {
    /// `None` while a pointer is in use. It rests on the main button whenever its own is not there.
    pub(super) button: Option<Button>,
    /// In pixels. It is gone once it is moved off its surface.
    point: Option<Vec2>,
}

impl Focus {
    pub fn on(&self, ui: &Ui) -> Option<(Button, Rect)> {
        let shown = |wanted: Button| ui.buttons().iter().copied().rfind(|&(button, _)| button == wanted);
        shown(self.button?).or_else(|| shown(Button::Next)).or(ui.buttons().first().copied())
    }
}

#[derive(SystemParam)]
pub(super) struct Navigation<'w> {
    pub focus: ResMut<'w, Focus>,
    pointers: ResMut<'w, Pointers>,
    ui: Res<'w, Ui>,
    screen: Res<'w, State<Screen>>,
    guard: ResMut<'w, TapGuard>,
    pub presses: ResMut<'w, Presses>,
}

impl Navigation<'_> {
    /// To the nearest button that lies that way. Y runs down.
    pub fn step(&mut self, way: Vec2) {
        self.focus.button.get_or_insert(Button::Next);
        let Some((_, from)) = self.focus.on(&self.ui) else { return };
        self.focus.point = self.focus.point.map(|at| at + way * STRIDE * from.width()).filter(|&at| from.contains(at));
        if self.focus.point.is_some() {
            return;
        }
        let distance = |to: Rect| {
            let (offset, gap) = (to.center() - from.center(), (to.min - from.max).max(from.min - to.max));
            // One in the same row or column comes before any that is not.
            let gap = gap.dot(way.perp().abs());
            let aside =
                0.1 * offset.perp_dot(way).abs() + if gap > 0.0 { gap + from.half_size().min_element() } else { 0.0 };
            (offset.dot(way) > 0.2 * from.half_size().min(to.half_size()).dot(way.abs()))
                .then_some(offset.dot(way) + SIDEWAYS * aside)
        };
        let ahead = self.ui.buttons().iter().filter_map(|&(button, rect)| Some((distance(rect)?, button)));
        self.focus.button = ahead.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, button)| button).or(self.focus.button);
    }

    pub fn press(&mut self) {
        let (button, rect) = self.focus.on(&self.ui).unwrap_or((Button::Next, Rect::default()));
        if matches!(button, Button::Yard | Button::Water | Button::List) && self.focus.point.is_none() {
            self.focus.point = Some(rect.center());
        } else if self.guard.admits(None) {
            self.guard.note_press(**self.screen, None, &self.ui);
            self.pointers.tap(button, self.focus.point.unwrap_or(rect.center()));
            self.presses.push(button);
        }
    }
}

pub(super) fn go_to_the_main_button(mut focus: ResMut<Focus>) {
    *focus = Focus { button: focus.button.map(|_| Button::Next), point: None };
}

pub(super) fn draw(focus: Res<Focus>, display: Res<DisplayMetrics>, mut ui: ResMut<Ui>) {
    let Some((_, Rect { min, max })) = focus.on(&ui) else { return };
    focus.point.into_iter().for_each(|at| ui.painter(at, display.pixels_per_dp).sights(default(), PAPER));
    let (corners, mut painter) = ([min, max.with_y(min.y), max, min.with_y(max.y)], ui.painter(Vec2::ZERO, 1.0));
    for (width, colour) in [(7.0, INK), (3.5, Srgba::WHITE)] {
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let overhang = (to - from).normalize_or_zero() * width * display.pixels_per_dp / 2.0;
            painter.line(from - overhang, to + overhang, width * display.pixels_per_dp, colour);
        }
    }
}
