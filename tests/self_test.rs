//! The self-test: its fixed minute, and its report.

use bevy::{prelude::*, window::AppLifecycle};
use red_ink::base::Screen;
use red_ink_sim::Setup;

use crate::{device::phone, handset::*, shell::Shell};

#[test]
fn the_self_test_plays_the_same_minute_whatever_the_thumbs_do_and_keeps_nothing() {
    let shell = Shell::new();
    let ends = [false, true].map(|meddles| {
        let (mut game, facts) = phone(saving(&shell, Screen::Settings, Setup::default()));
        game.press("self-test");
        let mut last = game.sim().report();
        while game.frames(0).screen == "play" {
            last = game.sim().report();
            meddles.then(|| game.tap(Vec2::new(1266.0, 600.0)));
            game.frames(1);
        }
        assert!(says(&game.on("self-test"), "60 s of 60") && last.kills > 200, "{last:?}");
        game.press("diagnostics");
        let report = facts.take().clipboard;
        let held =
            ["Red Ink 0.", "median 500.0 ms", "100%: ", "draw calls", " MB", "Renderer:", "A trial save: read back"];
        assert!(held.iter().all(|it| report.contains(it)), "{report}");
        game.press_each(&["next", "next"]);
        assert!(!offers(&game.on("title"), "continue"));
        game.close();
        last
    });
    assert_eq!(ends[0], ends[1]);
    assert!(shell.scores().is_empty() && !shell.path("data/self-test.txt").exists());
}

#[test]
fn a_pause_cuts_the_self_test_short_and_a_save_that_fails_is_reported() {
    let shell = Shell::new();
    std::fs::create_dir_all(shell.path("data/self-test.txt.draft")).unwrap();
    let mut game = Handset::new(saving(&shell, Screen::Settings, Setup::default()));
    game.press("self-test");
    game.until(|probe| probe.seconds > 5.0);
    game.press("pause");
    let report = game.on("self-test");
    assert!(says(&report, "s of 60") && !says(&report, "60 s of 60") && says(&report, "FAILED"), "{:?}", report.words);
}

#[test]
fn a_call_ends_the_self_test_at_its_report_and_coming_back_starts_no_fight() {
    let shell = Shell::new();
    let mut game = Handset::new(saving(&shell, Screen::Settings, Setup::default()));
    game.press("self-test");
    for lifecycle in [AppLifecycle::Suspended, AppLifecycle::Running] {
        game.0.world_mut().write_message(lifecycle);
        assert!((0..10).all(|_| game.frames(1).screen == "self-test"));
    }
}

#[test]
fn the_self_test_is_not_offered_over_a_paused_run() {
    let mut game = Handset::new(launch(Setup::default()));
    game.press_each(&["pause", "settings"]);
    assert!(!offers(&game.on("settings"), "self-test"));
}
