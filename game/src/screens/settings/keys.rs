//! The page of keys and buttons, and the wait for a new one.

use bevy::{
    input::{gamepad::GamepadButtonStateChangedEvent, keyboard::KeyboardInput, mouse::MouseButtonInput},
    prelude::*,
};
use strum::VariantArray;

use super::{BODY, ButtonStyle, Menu, OpenTab, ROWS};
use crate::{
    assets::Translations,
    base::{Action, Binding, Settings},
    input::{Pointers, Presses},
    screens::buttons::HEIGHT,
    ui::{Area, Button, TextStyle, palette::*},
};

const KEY_WIDTH: f32 = 196.0;

/// While it waits, it takes every press for itself. Esc and a pad's B always go back, and F3 is the testers'.
pub(super) fn listen(
    (mut keys, mut clicks): (MessageReader<KeyboardInput>, MessageReader<MouseButtonInput>),
    mut pads: MessageReader<GamepadButtonStateChangedEvent>,
    pointers: Res<Pointers>,
    (mut presses, mut tab, mut settings): (ResMut<Presses>, ResMut<OpenTab>, ResMut<Settings>),
) {
    let keys = keys.read().filter(|key| key.state.is_pressed() && !key.repeat).map(|key| key.key_code);
    let key = keys.filter(|key| !matches!(key, KeyCode::Escape | KeyCode::F3 | KeyCode::Unidentified(_))).last();
    let click = clicks.read().filter(|it| it.state.is_pressed() && pointers.drag(Button::Back).is_none()).last();
    let pad = pads.read().filter(|it| it.state.is_pressed()).last().map(|it| it.button);
    let pad = pad.filter(|&button| button != GamepadButton::East).map(Binding::from);
    let Some(action) = tab.rebinding else { return };
    let click = click.map(|click| click.button.into()).filter(|_| !presses.contains(&Button::Back));
    match key.map(Binding::from).or(pad).or(click) {
        None if presses.contains(&Button::Back) => tab.rebinding = None,
        Some(binding) => {
            settings.bindings.bind(action, binding);
            tab.rebinding = None;
        }
        None => {}
    }
    presses.clear();
}

/// A gamepad's buttons are named only while there is one.
pub(super) fn draw(menu: &mut Menu, settings: &Settings, i18n: &Translations) {
    let has_a_pad = !menu.pads.is_empty();
    let reset = { BODY }.take_bottom(BODY.height() / ROWS as f32).take_right(KEY_WIDTH).with_height(HEIGHT);
    for (&action, mut cell) in Action::VARIANTS.iter().zip(BODY.grid(2, ROWS)) {
        let named = settings.bindings.of(action).iter().filter(|it| has_a_pad || !it.is_on_a_pad()).map(|binding| {
            // Most keys are called what is printed on them.
            let bare = binding.trim_start_matches("Key").trim_start_matches("Digit");
            let printed = settings.key_names.get(binding).map(char::to_string);
            printed.or_else(|| i18n.find(&format!("binding-{bare}"))).unwrap_or_else(|| bare.into())
        });
        let words = Some(named.collect::<Vec<_>>().join(", ")).filter(|words| !words.is_empty());
        let (words, key) = (words.unwrap_or_else(|| i18n.say("bindings-none")), cell.take_right(KEY_WIDTH));
        let label = cell.with_width(cell.width() - 20.0);
        let style = TextStyle::new(22.0, INK).left().within(label.width());
        menu.left_of(label).text(&i18n.say(&format!("action-{action}")), style);
        menu.button(Button::Bind(action), &words, key.with_height(HEIGHT), ButtonStyle::DARK);
    }
    menu.button(Button::Undo, &i18n.say("bindings-reset"), reset, ButtonStyle::PLAIN);
}

pub(super) fn ask(action: Action, menu: &mut Menu, i18n: &Translations) {
    menu.question();
    let words = i18n.with("bindings-listening", [("action", i18n.say(&format!("action-{action}")).into())]);
    menu.at(422.0, 120.0).passage(&words, 26.0, 400.0, YELLOW);
    menu.button(Button::Back, &i18n.say("cancel"), Area::around(422.0, 250.0, 160.0, HEIGHT), ButtonStyle::PLAIN);
}
