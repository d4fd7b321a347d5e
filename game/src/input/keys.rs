//! The keyboard and the wheel, as presses of the same buttons that a finger has.

use bevy::{
    input::{
        keyboard::{Key, KeyboardInput},
        mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    },
    prelude::*,
};

use super::focus::Navigation;
use crate::{
    base::{Action, Binding, Screen, Settings},
    run::Run,
    ui::Button,
};

const COMMANDS: [KeyCode; 4] = [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];

fn arrow(key: KeyCode) -> Option<Vec2> {
    match key {
        KeyCode::ArrowLeft => Some(Vec2::NEG_X),
        KeyCode::ArrowRight => Some(Vec2::X),
        KeyCode::ArrowUp => Some(Vec2::NEG_Y),
        KeyCode::ArrowDown => Some(Vec2::Y),
        _ => None,
    }
}

pub(super) fn read(
    mut keys: MessageReader<KeyboardInput>,
    wheel: Res<AccumulatedMouseScroll>,
    screen: Res<State<Screen>>,
    (run, settings): (Res<Run>, Res<Settings>),
    mut rolled: Local<f32>,
    held: Res<ButtonInput<KeyCode>>,
    mut menu: Navigation,
) {
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        let presses = &mut menu.presses;
        match (**screen, key.key_code, &key.logical_key) {
            (Screen::Name, _, Key::Backspace) => presses.push(Button::RubOut),
            (screen, code, _)
                if screen != Screen::Play
                    && let Some(way) = arrow(code) =>
            {
                menu.step(way)
            }
            _ if key.repeat => {}
            (_, KeyCode::F3, _) => presses.push(Button::Overlay),
            (Screen::Play, _, Key::Escape | Key::BrowserBack) => presses.push(Button::Pause),
            (Screen::Play, code, _) => presses.extend(settings.bindings.action(code).and_then(Button::of)),
            (_, _, Key::Escape | Key::BrowserBack) => presses.push(Button::Back),
            (_, _, Key::Enter) => menu.press(),
            (Screen::Title, _, Key::Character(letter))
                if letter.eq_ignore_ascii_case("v") && held.any_pressed(COMMANDS) =>
            {
                presses.push(Button::Paste)
            }
            (Screen::Prepare | Screen::Countdown | Screen::Pause, code, _) => {
                presses.extend((settings.bindings.action(code) == Some(Action::Pause)).then_some(Button::Back));
            }
            (Screen::Name, ..) => presses
                .extend(key.text.iter().flat_map(|text| text.chars()).flat_map(char::to_uppercase).map(Button::Key)),
            _ => {}
        }
    }

    // A touchpad sends a stream of small steps, where a wheel sends one for each notch.
    *rolled += wheel.delta.y
        / if wheel.unit == MouseScrollUnit::Pixel { MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR } else { 1.0 };
    if rolled.abs() >= 1.0 {
        let (arsenal, down) = (run.sim().player().arsenal(), std::mem::take(&mut *rolled) < 0.0);
        let count = arsenal.guns.len();
        let mut onward = (1..count).map(|step| (arsenal.slot + if down { step } else { count - step }) % count);
        menu.presses.extend(match **screen {
            Screen::Play => onward.find(|&slot| !arsenal.guns[slot].is_spent()).map(|slot| Button::Slot(slot as u8)),
            _ => Some(Button::Scroll { down }),
        });
    }
}

/// A binding is a place on the keyboard. What is printed there is only known from what the key types.
pub(super) fn learn_names(
    mut keys: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    mut settings: ResMut<Settings>,
) {
    use KeyCode::{AltLeft, AltRight, ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight};
    let is_bare =
        !held.any_pressed([ShiftLeft, ShiftRight, AltLeft, AltRight, ControlLeft, ControlRight, SuperLeft, SuperRight]);
    for key in keys.read().filter(|key| key.state.is_pressed() && is_bare) {
        let typed = match &key.logical_key {
            Key::Character(text) => text.to_uppercase().parse().or(text.parse()).ok(),
            &Key::Dead(accent) => accent,
            _ => None,
        };
        let (Some(name), Some(_)) = (typed, settings.bindings.action(key.key_code)) else { continue };
        // The number row has its digits on every keyboard, even where they need Shift.
        let binding = Binding::from(key.key_code);
        let is_known =
            binding.starts_with("Digit") || binding.starts_with("Numpad") || *binding == format!("Key{name}");
        match (is_known, settings.key_names.get(&binding)) {
            (true, Some(_)) => _ = settings.key_names.remove(&binding),
            (false, known) if known != Some(&name) => _ = settings.key_names.insert(binding, name),
            _ => {}
        }
    }
}
