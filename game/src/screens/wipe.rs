//! The turn from one screen to the next: three slanting panels sweep off the screen. A press never waits for them.

use bevy::prelude::*;

use super::menu::Menu;
use crate::{
    base::{Frame, Screen},
    ui::{grown, palette::*},
};

const SECONDS: f32 = 0.3;
/// From the bottom panel to the top one, which leaves first.
const PANELS: [Srgba; 3] = [PAPER, RED, INK];

/// Whether the last change of screen had a wipe.
#[derive(Resource, Default)]
struct Wiping(bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wiping>().add_systems(Update, (begin, draw).chain().in_set(Frame::Wipe));
}

/// A fight that is already on the screen is never covered, and nor is one that the command line asked for.
fn begin(mut changes: MessageReader<StateTransitionEvent<Screen>>, mut wiping: ResMut<Wiping>) {
    for change in changes.read() {
        wiping.0 = change.exited.zip(change.entered).is_some_and(|(from, to)| {
            from != to && !(to.is_fight() && (from.is_fight() || matches!(from, Screen::Loading | Screen::Dawn)))
        });
    }
}

fn draw(wiping: Res<Wiping>, mut menu: Menu) {
    let (age, size, scale) = (menu.age(), menu.display.size, menu.scale());
    if !wiping.0 || age > 1.4 * SECONDS {
        return;
    }
    let (lean, mut painter) = (size.y * 0.3, menu.ui.painter(Vec2::ZERO, 1.0));
    for (colour, delay) in PANELS.into_iter().zip([0.4, 0.2, 0.0]) {
        let edge = (size.x + 2.0 * lean) * EaseFunction::QuadraticOut.sample_clamped(age / SECONDS - delay);
        let panel = [(edge, 0.0), (3.0 * size.x + lean, 0.0), (3.0 * size.x + lean, size.y), (edge - lean, size.y)]
            .map(Vec2::from);
        painter.fill(&grown(panel, 5.0 * scale), INK);
        painter.fill(&panel, colour);
        painter.dots(&panel, RED_SHADE, 7.0 * scale, |at| 0.7 - (at.x + at.y * 0.3 - edge) / (120.0 * scale));
    }
}
