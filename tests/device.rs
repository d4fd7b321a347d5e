//! What the game asks of a phone, shown on a pretend one.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use bevy::{prelude::*, window::AppLifecycle};
use red_ink::{
    app::Launch,
    base::Screen,
    platform::{Buzz, Delivery, Device, Platform, Storage},
};
use red_ink_sim::Setup;

use crate::{handset::*, shell::Shell};

#[derive(Default)]
pub struct Facts {
    notch: [f32; 4],
    pixels_per_millimetre: Option<f32>,
    buzzes: Vec<Buzz>,
    awake: bool,
    sound_claims: u32,
    cap: u32,
    pub clipboard: String,
    answers_later: bool,
    delivery: Option<Delivery>,
    asked_to_keep: bool,
    pub failures: Vec<String>,
    pub exported: Option<(String, Vec<u8>)>,
    /// What the player will pick, and whether they have been asked to.
    pub file: Option<Vec<u8>>,
    picking: bool,
}

pub struct Pretend(pub Rc<RefCell<Facts>>);

impl Device for Pretend {
    fn window(&self) -> Window {
        default()
    }

    fn storage(&self) -> Option<Arc<dyn Storage>> {
        None
    }

    fn safe_area(&self) -> [f32; 4] {
        self.0.borrow().notch
    }

    fn pixels_per_millimetre(&self) -> Option<f32> {
        self.0.borrow().pixels_per_millimetre
    }

    fn buzz(&self, buzz: Buzz) {
        self.0.borrow_mut().buzzes.push(buzz);
    }

    fn keep_awake(&self, awake: bool) {
        self.0.borrow_mut().awake = awake;
    }

    fn claim_sound(&self) {
        self.0.borrow_mut().sound_claims += 1;
    }

    fn copy(&self, words: &str) -> Option<Delivery> {
        let mut facts = self.0.borrow_mut();
        facts.clipboard = words.into();
        (!facts.answers_later).then_some(Delivery::Copied)
    }

    fn share(&self, _: &str, _: &[u8]) {}

    fn delivery(&self) -> Option<Delivery> {
        self.0.borrow_mut().delivery.take()
    }

    fn keep_saves(&self) {
        self.0.borrow_mut().asked_to_keep = true;
    }

    fn fail(&self, headline: &str, detail: &str) {
        self.0.borrow_mut().failures.push(format!("{headline} {detail}"));
    }

    fn export(&self, name: &str, json: &[u8]) {
        self.0.borrow_mut().exported = Some((name.into(), json.into()));
    }

    fn pick_file(&self) {
        self.0.borrow_mut().picking = true;
    }

    fn picked_file(&self) -> Option<Result<Vec<u8>, String>> {
        let mut facts = self.0.borrow_mut();
        std::mem::take(&mut facts.picking).then(|| facts.file.take().map(Ok))?
    }

    fn cap_frames(&self, per_second: u32) {
        self.0.borrow_mut().cap = per_second;
    }
}

pub fn phone(launch: Launch) -> (Handset, Rc<RefCell<Facts>>) {
    let (mut game, facts) = (Handset::new(launch), Rc::<RefCell<Facts>>::default());
    game.0.insert_non_send(Platform(Box::new(Pretend(facts.clone()))));
    game.frames(1);
    (game, facts)
}

#[test]
fn the_hud_follows_the_notch_when_the_phone_is_turned_over() {
    let (mut game, facts) = phone(launch(Setup::default()));
    let mut margins = |notch| {
        facts.borrow_mut().notch = notch;
        game.frames(1);
        (game.button("slot-1").x, 2532.0 - game.button("pause").x)
    };
    let (left, right) = (margins([177.0, 0.0, 0.0, 63.0]), margins([0.0, 0.0, 177.0, 63.0]));
    assert!(left.0 - right.0 > 100.0 && right.1 - left.1 > 100.0, "{left:?} {right:?}");
}

#[test]
fn the_grip_is_4_real_millimetres_on_a_coarse_glass_and_a_fine_one() {
    for (pixels_per_millimetre, shots) in [(10.0, 1), (20.0, 0)] {
        let (mut game, facts) = phone(launch(Setup::default()));
        facts.borrow_mut().pixels_per_millimetre = Some(pixels_per_millimetre);
        game.frames(20);
        assert_eq!(game.tap(Vec2::new(60.0, 500.0)).frames(2).shots, shots);
    }
}

#[test]
fn each_gun_and_a_line_up_has_a_pattern_of_its_own() {
    let mut patterns = Vec::new();
    for gun in ["pistol", "shotgun", "smg", "railgun", "acid", "molotov"] {
        let loadout = (gun != "pistol").then(|| gun.to_owned()).into_iter().collect();
        let (mut game, facts) = phone(launch(Setup { horde: Some(0), loadout, ..default() }));
        game.press(if gun == "pistol" { "slot-1" } else { "slot-2" });
        game.frames(30);
        game.tap(Vec2::new(1266.0, 300.0)).frames(30);
        patterns.push(facts.take().buzzes);
    }
    let (mut game, facts) = phone(launch(Setup { horde: Some(300), ..default() }));
    game.press("slot-3");
    game.frames(30);
    assert!(game.tap(Vec2::new(1266.0, 590.0)).frames(30).kills >= 3);
    patterns.push(facts.take().buzzes);
    assert!(patterns.iter().all(|pattern| patterns.iter().filter(|&it| it == pattern).count() == 1), "{patterns:?}");
    assert!(patterns[6].starts_with(&[Buzz::Heavy, Buzz::Medium, Buzz::Medium]) && !patterns.contains(&Vec::new()));
}

#[test]
fn the_diagnostics_hold_the_settings_and_the_last_errors_and_no_name_or_folder() {
    let shell = Shell::new();
    shell.add("ZEBEDEE", 987_654);
    shell.write("data/settings.json", r#"{"version": 2, "music": "ZEBEDEE"}"#);
    shell.write("data/runs.json", r#"{"version": 2, "ZEBEDEE": null}"#);
    let store = Some(shell.store());
    let (mut game, facts) =
        phone(launch(Setup::default()).with(|it| (it.start.screen, it.store) = (Screen::Settings, store)));
    game.press("frame-cap-30");
    assert!(game.press("diagnostics").notice.unwrap().starts_with("Copied"));
    let (copied, folder) = (facts.take().clipboard, shell.path("").display().to_string());
    let held = ["Red Ink 0.", "device: linux", "2532", "renderer:", "\"frame_cap\":30", "damaged. DATA/settings.json"];
    assert!(held.iter().all(|it| copied.contains(it)), "{copied}");
    assert!(["ZEBEDEE", "987", &folder].iter().all(|it| !copied.contains(it)), "{copied}");
}

#[test]
fn nothing_is_called_copied_or_shared_until_the_system_says_how_it_went() {
    for (delivery, words) in [
        (Delivery::Copied, "Copied"),
        (Delivery::Uncopied, "The clipboard cannot be reached"),
        (Delivery::Downloaded, "It is in your downloads"),
        (Delivery::Unshared, "It could not be shared"),
    ] {
        let (mut game, facts) = phone(launch(Setup::default()).with(|it| it.start.screen = Screen::Settings));
        facts.borrow_mut().answers_later = true;
        assert_eq!(game.press("diagnostics").notice, None);
        facts.borrow_mut().delivery = Some(delivery);
        assert!(game.frames(2).notice.unwrap().starts_with(words));
    }
}

#[test]
fn the_system_is_asked_to_keep_the_saves_only_when_there_is_a_score_and_no_fight() {
    let shell = Shell::new();
    let (mut game, facts) = phone(saving(&shell, Screen::Settings, Setup::default()));
    game.press_each(&["next", "next"]);
    game.on("play");
    game.score();
    game.press_each(&["pause", "settings", "next"]);
    assert!(!facts.borrow().asked_to_keep);
    game.press("leave");
    game.on("title");
    assert!(facts.borrow().asked_to_keep);
}

#[test]
fn a_shot_and_a_wound_are_felt_unless_haptics_are_off() {
    let (mut game, facts) = phone(launch(Setup::default()));
    let sky = Vec2::new(1266.0, 300.0);
    game.tap(sky).until(|probe| probe.hud.hearts < 5.0);
    game.frames(12);
    assert_eq!(facts.borrow().buzzes, [Buzz::Medium, Buzz::Heavy, Buzz::Heavy]);

    for button in ["pause", "settings", "haptics-off", "next", "next"] {
        game.press(button);
    }
    assert_eq!(game.tap(sky).until(|probe| probe.hud.hearts == 0.0).shots, 2);
    assert_eq!(facts.borrow().buzzes.len(), 3);
}

#[test]
fn the_screen_is_kept_awake_in_a_fight_alone() {
    assert!(!phone(launch(Setup::default()).with(|it| it.start.screen = Screen::Title)).1.borrow().awake);
    let (mut game, facts) = phone(launch(Setup::default()));
    assert!(facts.borrow().awake);
    game.press("pause");
    assert!(!facts.borrow().awake);
}

#[test]
fn frames_slow_while_the_player_is_away_and_the_sound_is_claimed_again_on_coming_back() {
    let (mut game, facts) = phone(launch(Setup::default()));
    for (stage, expected) in [(AppLifecycle::Suspended, (10, 0)), (AppLifecycle::Running, (60, 1))] {
        game.0.world_mut().write_message(stage);
        game.frames(1);
        assert_eq!((facts.borrow().cap, facts.borrow().sound_claims), expected);
    }
}
