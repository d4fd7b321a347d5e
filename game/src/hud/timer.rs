//! The LED clock, which counts the run's time, or overtime's, over grey unlit digits, and the pause button.

use bevy::prelude::*;
use red_ink_sim::TICK_RATE;

use super::Hud;
use crate::{
    assets::Translations,
    run::Run,
    ui::{Button, palette::YELLOW},
};

const SLOTS: [f32; 4] = [-28.5, -12.0, 12.0, 28.5];
const DIGITS: [&str; 10] = ["led_0", "led_1", "led_2", "led_3", "led_4", "led_5", "led_6", "led_7", "led_8", "led_9"];

pub(super) fn draw(run: Res<Run>, i18n: Res<Translations>, mut hud: Hud) {
    let ticks =
        run.sim().siege().filter(|siege| siege.overtime_ticks > 0).map_or(run.sim().ticks(), |it| it.overtime_ticks);
    let seconds = ((ticks / TICK_RATE) as usize).min(100 * 60 - 1);
    let mut top = hud.corner(0.5, 0.0);
    let mut clock = top.at(0.0, 17.0).scaled(0.78);
    clock.sprite("timer");
    for (slot, digit) in SLOTS.into_iter().zip([seconds / 600, seconds / 60 % 10, seconds % 60 / 10, seconds % 10]) {
        clock.at(slot, 0.0).tinted(DIGITS[digit], YELLOW);
    }
    if run.is_practice() && run.sim().setup().horde.is_none() {
        top.at(if run.sim().is_a_pair() { 92.0 } else { 46.0 }, 17.0).label(&i18n.say("practice"), 13.0);
    }

    if run.is_live() && run.sim().ending().is_none() {
        // The second player has the corner.
        let mut corner =
            if run.sim().is_a_pair() { hud.corner(0.5, 0.0).moved(88.0, 0.0) } else { hud.corner(1.0, 0.0) };
        corner.at(-24.0, 20.0).sprite("pause");
        corner.at(-24.0, 24.0).button(Button::Pause, 48.0, 48.0);
    }
}
