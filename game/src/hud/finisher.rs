//! The lettering of a boss's finisher, which takes the place of the HUD: a panel's border, its sounds and its last word.

use bevy::prelude::*;

use super::Hud;
use crate::{
    assets::Translations,
    run::{Finisher, Run},
    ui::{TextStyle, palette::*},
};

/// Each panel's sound, where on the screen it stands, and its tilt. They keep to the sides, clear of the boss.
const SOUNDS: [(&str, Vec2, f32); 4] = [
    ("word_BLAM", Vec2::new(0.17, 0.3), -12.0),
    ("word_KRAK", Vec2::new(0.83, 0.68), 10.0),
    ("word_SHRIP", Vec2::new(0.16, 0.66), -8.0),
    ("word_KABOOM", Vec2::new(0.85, 0.2), 9.0),
];
/// Seconds into the fall at which the last word is stamped, and the units of the border.
const STAMPED_AT: f32 = 1.2;
const BORDER: f32 = 7.0;

pub(super) fn draw(finisher: If<Res<Finisher>>, run: Res<Run>, i18n: Res<Translations>, mut hud: Hud) {
    let (size, scale) = (hud.display.size, hud.scale());
    let corners = [Vec2::ZERO, size.with_y(0.0), size, size.with_x(0.0), Vec2::ZERO];
    for (width, colour) in [(BORDER + 3.0, INK), (BORDER, PAPER)] {
        let mut painter = hud.ui.painter(Vec2::ZERO, 1.0);
        corners.windows(2).for_each(|ends| painter.line(ends[0], ends[1], 2.0 * width * scale, colour));
    }
    let (sprite, at, tilt) = SOUNDS[finisher.panel()];
    let grown = EaseFunction::BackOut.sample_clamped(0.3 + finisher.age() / 0.2);
    hud.pixel(size * at).turned(tilt).scaled(1.7 * grown).sprite(sprite);

    let stamped = EaseFunction::BackOut.sample_clamped((finisher.seconds - Finisher::FALLS_AT - STAMPED_AT) / 0.3);
    let own = format!("finisher-{}", run.sim().data().kinds.name(finisher.boss().kind));
    let words = i18n.find(&own).unwrap_or_else(|| i18n.say("cleared"));
    let mut corner = hud.corner(0.0, 1.0);
    let mut last = corner.at(190.0, -52.0).turned(-6.0).scaled(stamped);
    last.at(0.0, 0.0).stretched(0.98, 1.35).tinted("swipe", INK);
    last.text(&words, TextStyle::new(50.0, YELLOW).shouted().within(330.0));
}
