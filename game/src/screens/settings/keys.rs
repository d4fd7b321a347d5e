//! The page of keys and mouse buttons, and the wait for a new one.

use bevy::{
    input::{keyboard::KeyboardInput, mouse::MouseButtonInput},
    prelude::*,
};
use strum::VariantArray;

use super::{Face, Leaf, ROWS, Stage};
use crate::{
    input::{Action, Binding, Pointers, Presses},
    page::{Button, Type, palette::*},
    save::Settings,
    tongue::Tongue,
};

/// While it waits, it takes every press for itself. Esc always goes back, and F3 is the testers'.
pub(super) fn listen(
    (mut keys, mut clicks): (MessageReader<KeyboardInput>, MessageReader<MouseButtonInput>),
    pointers: Res<Pointers>,
    (mut presses, mut leaf, mut settings): (ResMut<Presses>, ResMut<Leaf>, ResMut<Settings>),
) {
    let keys = keys.read().filter(|key| key.state.is_pressed() && !key.repeat).map(|key| key.key_code);
    let key = keys.filter(|key| !matches!(key, KeyCode::Escape | KeyCode::F3 | KeyCode::Unidentified(_))).last();
    let click = clicks.read().filter(|it| it.state.is_pressed() && pointers.drag(Button::Back).is_none()).last();
    let Some(action) = leaf.rebinding else { return };
    match key.map(Binding::from).or(click.map(|click| click.button.into())) {
        _ if presses.contains(&Button::Back) => leaf.rebinding = None,
        Some(binding) => {
            settings.bindings.bind(action, binding);
            leaf.rebinding = None;
        }
        None => {}
    }
    presses.clear();
}

pub(super) fn draw(stage: &mut Stage, settings: &Settings, tongue: &Tongue) {
    for (index, &action) in Action::VARIANTS.iter().enumerate() {
        let (left, y) = (78.0 + 356.0 * (index / 3) as f32, ROWS[index % 3]);
        let named = settings.bindings.of(action).iter().map(|binding| {
            let bare = binding.trim_start_matches("Key").trim_start_matches("Digit");
            tongue.name("binding", bare)
        });
        let words = Some(named.collect::<Vec<_>>().join(", ")).filter(|words| !words.is_empty());
        stage.at(left, y).text(&tongue.say(&format!("action-{action}")), Type::new(22.0, INK).left().within(130.0));
        let face = Face { colour: INK, type_size: 19.0, ..Face::plain(196.0) };
        stage.button(
            Button::Bind(action),
            &words.unwrap_or_else(|| tongue.say("bindings-none")),
            left + 236.0,
            y,
            face,
        );
    }
    stage.button(Button::Undo, &tongue.say("bindings-reset"), 670.0, ROWS[3], Face::plain(196.0));
}

pub(super) fn ask(action: Action, stage: &mut Stage, tongue: &Tongue) {
    stage.question();
    let words = tongue.with("bindings-listening", [("action", tongue.say(&format!("action-{action}")).into())]);
    stage.at(422.0, 120.0).passage(&words, 26.0, 400.0, YELLOW);
    stage.button(Button::Back, &tongue.say("cancel"), 422.0, 250.0, Face::plain(160.0));
}
