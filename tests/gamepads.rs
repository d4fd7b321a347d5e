//! Gamepads and the keyboard alone, through the messages that the engine gets from the real ones.

use std::{collections::BTreeSet, num::NonZeroU32};

use bevy::{
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, GamepadRumbleRequest, RawGamepadAxisChangedEvent,
        RawGamepadButtonChangedEvent, RawGamepadEvent,
    },
    prelude::*,
};
use red_ink::{
    base::{Screen, Settings},
    dev::Probe,
};
use red_ink_sim::{Mode, Setup, body::Part};
use strum::VariantArray;

use crate::{
    comfort::key,
    handset::*,
    layout::{SHAPES, on},
    lifecycle::focus,
    pairs::paired,
    shell::Shell,
};

const ARROWS: [(KeyCode, GamepadButton); 4] = [
    (KeyCode::ArrowLeft, GamepadButton::DPadLeft),
    (KeyCode::ArrowRight, GamepadButton::DPadRight),
    (KeyCode::ArrowUp, GamepadButton::DPadUp),
    (KeyCode::ArrowDown, GamepadButton::DPadDown),
];

/// With its place among those that are in use.
#[derive(Clone, Copy)]
struct Pad(Entity, usize);

#[derive(Component)]
struct Shaken;

impl Handset {
    fn connect(&mut self, Pad(pad, _): Pad, connection: GamepadConnection) -> Probe {
        let event = GamepadConnectionEvent::new(pad, connection);
        self.0.world_mut().write_message(event.clone());
        self.0.world_mut().write_message(RawGamepadEvent::Connection(event));
        self.frames(3)
    }

    fn plug_in(&mut self, place: usize) -> Pad {
        let pad = Pad(self.0.world_mut().spawn_empty().id(), place);
        self.connect(pad, GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None });
        pad
    }

    fn push(&mut self, Pad(pad, _): Pad, button: GamepadButton) -> Probe {
        while self.frames(0).guarded {
            self.frames(1);
        }
        for value in [1.0, 0.0] {
            self.0
                .world_mut()
                .write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
            self.frames(1);
        }
        self.frames(1)
    }

    fn tilt(&mut self, Pad(pad, _): Pad, tilt: Vec2) -> Probe {
        for (axis, value) in [(GamepadAxis::LeftStickX, tilt.x), (GamepadAxis::LeftStickY, -tilt.y)] {
            self.0.world_mut().write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
        }
        self.frames(1)
    }

    /// Works the stick until the crosshair is on something that may be moving.
    fn steer(&mut self, pad: Pad, mark: impl Fn(&Probe) -> Option<Vec2>) {
        let mut probe = self.tilt(pad, Vec2::X * 0.3);
        while let Some(off) = Some(mark(&probe).map(|at| at - IVec2::from(probe.crosshairs[pad.1]).as_vec2()))
            .filter(|off| off.is_none_or(|off| off.length() > 12.0))
        {
            let off = off.unwrap_or_default();
            probe = self.tilt(pad, off.normalize_or_zero() * (0.4 + off.length() / 200.0).min(1.0));
            assert!(probe.frame < 20_000);
        }
        self.tilt(pad, Vec2::ZERO);
    }

    /// By the d-pad: up or down to its row, unless that has led back here, and then across.
    fn choose(&mut self, pad: Pad, id: &str) -> Probe {
        let mut visited = BTreeSet::new();
        for _ in 0..30 {
            let probe = self.frames(0);
            let focus = probe.focus.clone().unwrap_or("next".into());
            if focus == id {
                return self.push(pad, GamepadButton::South);
            }
            let off = centre_of(&probe, id) - centre_of(&probe, &focus);
            let is_upright = visited.insert(focus) && off.y.abs() > 60.0;
            let way = if is_upright { 2 + usize::from(off.y > 0.0) } else { usize::from(off.x > 0.0) };
            self.push(pad, ARROWS[way].1);
        }
        panic!("the d-pad never came to `{id}`");
    }
}

fn a_head(probe: &Probe) -> Option<Vec2> {
    probe.targets.iter().find(|target| target.part == Part::Head).map(|target| IVec2::from(target.at).as_vec2())
}

#[test]
fn a_pad_leads_from_the_title_to_a_saved_score() {
    let shell = Shell::new();
    let mut game =
        Handset::new(saving(&shell, Screen::Title, default()).with(|it| it.run.ticks_per_frame = NonZeroU32::new(1)));
    let pad = game.plug_in(0);
    assert_eq!(game.choose(pad, "levels").screen, "levels");
    assert_eq!(game.push(pad, GamepadButton::East).screen, "title");
    assert_eq!(game.push(pad, GamepadButton::South).screen, "play");
    game.0.add_systems(Last, |mut rumbles: MessageReader<GamepadRumbleRequest>, mut commands: Commands| {
        rumbles.read().for_each(|rumble| _ = commands.entity(rumble.gamepad()).insert(Shaken));
    });
    while game.frames(0).kills == 0 {
        game.steer(pad, a_head);
        game.push(pad, GamepadButton::RightTrigger2);
    }
    assert!(game.0.world().entity(pad.0).contains::<Shaken>());
    assert_eq!(game.push(pad, GamepadButton::DPadUp).hud.weapon, "shotgun");
    let score = game.push(pad, GamepadButton::Start).hud.score;
    game.choose(pad, "give-up");
    game.choose(pad, "give-up");
    game.on("results");
    game.choose(pad, "next");
    ["key-P", "key-A", "key-D", "next"].into_iter().for_each(|id| drop(game.choose(pad, id)));
    game.on("scores");
    assert_eq!((shell.scores(), &shell.rows()[0]["input"]), (vec![("PAD".into(), score)], &"touch".into()));
}

#[test]
fn a_pad_that_is_unplugged_pauses_the_fight() {
    let mut game = Handset::new(launch(default()));
    let pad = game.plug_in(0);
    assert_eq!(game.push(pad, GamepadButton::LeftTrigger2).screen, "play");
    assert_eq!(game.connect(pad, GamepadConnection::Disconnected).screen, "pause");
}

#[test]
fn a_pads_button_is_rebound_and_leaves_the_keys_alone_and_older_settings_gain_a_pad() {
    let mut game = Handset::new(launch(default()).with(|it| it.start.screen = Screen::Settings));
    let pad = game.plug_in(0);
    game.press_each(&["page-keys", "bind-reload"]);
    assert!(says(&game.push(pad, GamepadButton::West), "Right click, R, X"));

    let old: Settings = serde_json::from_str(r#"{"bindings": {"reload": ["KeyE"]}}"#).unwrap();
    assert_eq!(
        serde_json::to_value(old).unwrap()["bindings"]["reload"],
        serde_json::json!(["KeyE", "PadLeftTrigger2"])
    );
}

#[test]
fn of_two_players_the_second_has_the_last_pad() {
    for count in [1, 2] {
        let mut game = Handset::new(launch(paired(default())));
        let pads: Vec<_> = (0..count).map(|place| game.plug_in(place)).collect();
        pads.iter().for_each(|&pad| drop(game.push(pad, GamepadButton::RightTrigger2)));
        let probe = game.push(pads[count - 1], GamepadButton::DPadRight);
        assert_eq!((probe.players[0].magazine, &*probe.players[1].weapon), (13 - count as u32, "railgun"));
    }
}

#[test]
fn a_pads_stick_points_at_the_yard_and_builds() {
    let mut game = Handset::new(launch(Setup { mode: Mode::LastStand, ..default() }));
    let pad = game.plug_in(0);
    game.frames(90);
    game.steer(pad, |probe| Some(centre_of(probe, "suggest")));
    game.push(pad, GamepadButton::South);
    assert!(!game.frames(5).siege.unwrap().pieces.is_empty());
}

#[test]
fn the_arrow_keys_reach_every_button_of_every_menu_and_enter_presses_it() {
    for &screen in Screen::VARIANTS[2..].iter().filter(|it| !matches!(it, Screen::Play | Screen::Countdown)) {
        let mut game = Handset::new(on(SHAPES[0], screen));
        let mut left: Vec<_> = game.frames(30).buttons.into_iter().map(|button| button.id).collect();
        let mut dice = 1_u32;
        for _ in 0..4000 {
            dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let (code, window) = (ARROWS[(dice >> 30) as usize].0, Entity::PLACEHOLDER);
            let (logical_key, state) = (bevy::input::keyboard::Key::Dead(None), bevy::input::ButtonState::Pressed);
            let arrow = bevy::input::keyboard::KeyboardInput {
                key_code: code,
                logical_key,
                state,
                text: None,
                repeat: true,
                window,
            };
            game.0.world_mut().write_message(arrow);
            let focus = game.frames(1).focus;
            left.retain(|id| Some(id) != focus.as_ref());
            if left.is_empty() {
                break;
            }
        }
        assert_eq!(left, [""; 0], "{screen}");
    }
    let mut game = Handset::new(on(SHAPES[0], Screen::Title));
    key(&mut game, KeyCode::ArrowDown);
    let focus = game.frames(1).focus.unwrap();
    assert!(focus != "next" && key(&mut game, KeyCode::Enter).screen == focus);
}

#[test]
fn the_keys_alone_place_a_barricade() {
    let mut game = Handset::new(launch(Setup { mode: Mode::LastStand, ..default() }));
    game.frames(90);
    let go =
        |game: &mut Handset, way, id: &str| (0..9).any(|_| key(game, way).focus.is_some_and(|it| it.starts_with(id)));
    assert!(go(&mut game, KeyCode::ArrowLeft, "ware"));
    assert!(go(&mut game, KeyCode::ArrowLeft, "ware-1") || go(&mut game, KeyCode::ArrowUp, "ware-1"));
    key(&mut game, KeyCode::Enter);
    assert!(go(&mut game, KeyCode::ArrowRight, "yard"));
    key(&mut game, KeyCode::Enter);
    let is_placed = (0..12).any(|_| {
        key(&mut game, KeyCode::ArrowLeft);
        !key(&mut game, KeyCode::Enter).siege.unwrap().pieces.is_empty()
    });
    assert!(is_placed);
}

#[test]
fn a_pad_does_nothing_to_a_window_in_the_background_and_a_double_press_ends_no_run() {
    let mut game = Handset::new(launch(default()));
    let pad = game.plug_in(0);
    game.score();
    game.push(pad, GamepadButton::Start);
    game.choose(pad, "give-up");
    game.0.world_mut().write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
        pad.0,
        GamepadButton::South,
        1.0,
    )));
    assert!(says(&game.frames(40), "End this run?"));
    game.0.world_mut().write_message_batch([true, false].map(focus));
    game.frames(2);
    (0..2).for_each(|_| assert!(says(&game.push(pad, GamepadButton::South), "End this run?")));
}
