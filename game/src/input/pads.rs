//! Gamepads. Each has a crosshair, which aims as a finger does in a fight and is a pointer in the menus.

use bevy::{input::touch::TouchPhase, prelude::*};
use red_ink_sim::{PlayerId, Sim};

use super::{
    focus::Navigation,
    pointers::{PointerInput, Source},
};
use crate::{
    base::{Action, Screen},
    platform::{DisplayMetrics, Presence},
    run::Run,
    ui::{Button, Ui, palette::*},
};

/// Heights of the screen in a second, at full tilt. It grows with the square of the tilt, so a light touch is fine.
const SPEED: f32 = 1.9;
const DEAD_ZONE: f32 = 0.15;
const WAYS: [(GamepadButton, Vec2); 4] = [
    (GamepadButton::DPadLeft, Vec2::NEG_X),
    (GamepadButton::DPadRight, Vec2::X),
    (GamepadButton::DPadUp, Vec2::NEG_Y),
    (GamepadButton::DPadDown, Vec2::Y),
];

/// Those that are plugged in, in the order of their entities, which outlast being unplugged.
#[derive(Resource, Default)]
pub(crate) struct Pads(Vec<Pad>);

struct Pad {
    entity: Entity,
    /// As a share of the screen, from its top left.
    crosshair: Vec2,
    is_used: bool,
    /// A stick has moved since the d-pad last did, on this screen.
    is_pointing: bool,
}

impl Pads {
    /// Of two players, the second has the last pad, and the first has the mouse and any other.
    pub(super) fn player_of(&self, pad: Entity, sim: &Sim) -> PlayerId {
        let is_last = self.0.iter().take(PlayerId::COUNT).next_back().is_some_and(|last| last.entity == pad);
        if is_last && sim.is_a_pair() { PlayerId::SECOND } else { PlayerId::FIRST }
    }

    /// Those that have been picked up, each with its player and its crosshair's pixel.
    pub fn in_use(&self, sim: &Sim, display: &DisplayMetrics) -> impl Iterator<Item = (Entity, PlayerId, Vec2)> {
        let used = self.0.iter().filter(|pad| pad.is_used);
        used.map(move |pad| (pad.entity, self.player_of(pad.entity, sim), pad.crosshair * display.size))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

pub(super) fn read(
    gamepads: Query<(Entity, &Gamepad)>,
    time: Res<Time<Real>>,
    presence: Res<Presence>,
    mut input: PointerInput,
) {
    let (pads, is_fighting) = (&mut input.pads.0, *input.screen == Screen::Play);
    let is_unplugged = pads.extract_if(.., |pad| !gamepads.contains(pad.entity)).filter(|pad| pad.is_used).count() > 0;
    for (entity, _) in &gamepads {
        if let Err(place) = pads.binary_search_by_key(&entity.index(), |pad| pad.entity.index()) {
            pads.insert(place, Pad { entity, crosshair: Vec2::splat(0.5), is_used: false, is_pointing: false });
        }
    }
    input
        .presses
        .extend((is_unplugged && matches!(**input.screen, Screen::Play | Screen::Countdown)).then_some(Button::Pause));

    // A pad goes on talking to a window that is in the background.
    for (entity, gamepad) in gamepads.iter().filter(|_| !presence.is_away()) {
        let (size, is_a_new_screen) = (input.display.size, input.screen.is_changed());
        let Some(pad) = input.pads.0.iter_mut().find(|pad| pad.entity == entity) else { continue };
        let tilt = (gamepad.left_stick() + gamepad.right_stick()).clamp_length_max(1.0) * Vec2::new(1.0, -1.0);
        let push = (tilt.length() - DEAD_ZONE).max(0.0) / (1.0 - DEAD_ZONE);
        let step = tilt * push * SPEED * time.delta_secs() * size.y / size.max(Vec2::ONE);
        pad.crosshair = (pad.crosshair + step).clamp(Vec2::ZERO, Vec2::ONE);
        pad.is_used |= push > 0.0 || gamepad.get_just_pressed().next().is_some();
        pad.is_pointing = push > 0.0 || pad.is_pointing && !is_a_new_screen;
        pad.is_pointing &= !gamepad.any_just_pressed(WAYS.map(|(button, _)| button));

        let (source, at, is_pointing) = (Source::Pad(entity), pad.crosshair * size, pad.is_pointing);
        let player = input.pads.player_of(entity, input.run.sim());
        (push > 0.0).then(|| *input.focus = default());
        input.follow(source, TouchPhase::Moved, at);
        let changes = gamepad.get_just_pressed().map(|&button| (button, TouchPhase::Started));
        for (button, phase) in changes.chain(gamepad.get_just_released().map(|&button| (button, TouchPhase::Ended))) {
            match input.settings.bindings.action(button) {
                _ if !is_fighting && button == GamepadButton::South && is_pointing => input.follow(source, phase, at),
                _ if !is_fighting => {}
                Some(Action::Fire) => input.follow(source, phase, at),
                Some(action) if phase == TouchPhase::Started => {
                    input.presses.extend(Button::of(action).map(|it| it.of_player(player)))
                }
                _ => {}
            }
        }
    }
}

pub(super) fn work_the_menus(
    gamepads: Query<&Gamepad>,
    pads: Res<Pads>,
    screen: Res<State<Screen>>,
    mut menu: Navigation,
) {
    let waits_on_the_fight = matches!(**screen, Screen::Pause | Screen::Prepare | Screen::Countdown);
    for (pad, gamepad) in pads.0.iter().filter_map(|pad| Some((pad, gamepads.get(pad.entity).ok()?))) {
        for &button in gamepad.get_just_pressed() {
            match button {
                GamepadButton::South if !pad.is_pointing => {
                    menu.focus.button.get_or_insert(Button::Next);
                    menu.press();
                }
                GamepadButton::East => menu.presses.push(Button::Back),
                GamepadButton::Start if waits_on_the_fight => menu.presses.push(Button::Back),
                _ => WAYS.iter().filter(|(its, _)| *its == button).for_each(|&(_, way)| menu.step(way)),
            }
        }
    }
}

pub(super) fn draw(
    (pads, run, display): (Res<Pads>, Res<Run>, Res<DisplayMetrics>),
    screen: Res<State<Screen>>,
    mut ui: ResMut<Ui>,
) {
    for pad in pads.0.iter().filter(|pad| pad.is_pointing || pad.is_used && *screen == Screen::Play) {
        let player = pads.player_of(pad.entity, run.sim());
        let mut painter = ui.painter(pad.crosshair * display.size, display.size.min_element() / 420.0);
        painter.sights(player, if run.sim().is_a_pair() { colour_of(player) } else { PAPER });
    }
}
