//! A game whose files arrive late, as they do in a browser.

use std::{
    borrow::Cow,
    sync::{Arc, Mutex},
};

use red_ink::{
    app::Launch,
    assets::{AssetSource, AssetStore, Delay},
    base::Screen,
    run::{Begin, Purpose},
};
use red_ink_sim::{Setup, Sim};

use crate::handset::{Handset, launch, offers, says};

/// Holds back every path that has `late` in it, while there is a delay.
pub struct Line {
    late: &'static str,
    pub delay: Mutex<Option<Delay>>,
}

impl AssetSource for Line {
    fn read(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        AssetStore::default().read(path).filter(|_| self.request(path).is_none())
    }

    fn request(&self, path: &str) -> Option<Delay> {
        self.delay.lock().unwrap().filter(|_| path.contains(self.late))
    }

    fn retry(&self) {
        self.delay.lock().unwrap().iter_mut().for_each(|delay| *delay = Delay::Downloading(0.0));
    }
}

impl Line {
    pub fn holding(late: &'static str, launch: Launch) -> (Arc<Self>, Launch) {
        let line = Arc::new(Self { late, delay: Mutex::new(Some(Delay::Downloading(0.5))) });
        (line.clone(), launch.with(|it| it.assets = AssetStore(line)))
    }

    pub fn set(&self, delay: Option<Delay>) {
        *self.delay.lock().unwrap() = delay;
    }
}

/// In the City, from which a run in the Barn has just been begun.
fn waiting_for_the_barn() -> (Arc<Line>, Handset) {
    let (line, launch) = Line::holding("barn", launch(Setup::default()));
    let sim = Sim::new(launch.data.clone(), Setup { level: "barn".into(), ..Setup::default() }).unwrap();
    let mut game = Handset::new(launch);
    assert!(game.frames(60).seconds > 0.9);
    game.0.world_mut().trigger(Begin { sim, purpose: Purpose::New { is_practice: true } });
    (line, game)
}

#[test]
fn a_run_stands_still_behind_a_bar_until_its_scenery_is_here_and_no_tap_on_the_bar_is_a_shot() {
    let (line, mut game) = waiting_for_the_barn();
    game.frames(2);
    game.tap(bevy::math::Vec2::new(1200.0, 700.0));
    let probe = game.frames(120);
    assert!(says(&probe, "Fetching this chapter") && !offers(&probe, "pause"), "{probe:?}");
    assert_eq!(probe.seconds, 0.0);
    line.set(None);
    let probe = game.frames(60);
    assert!(probe.seconds > 0.9 && probe.shots == 0 && offers(&probe, "pause"), "{probe:?}");
}

#[test]
fn a_failed_download_can_be_tried_again_or_left_for_the_title() {
    let (line, mut game) = waiting_for_the_barn();
    line.set(Some(Delay::Failed));
    assert!(says(&game.frames(2), "The download failed"));
    game.press("next");
    assert!(says(&game.frames(2), "Fetching this chapter"));
    game.press("back");
    let probe = game.frames(2);
    assert!(probe.screen == "title" && offers(&probe, "settings"), "{probe:?}");
}

#[test]
fn the_game_goes_on_loading_until_it_has_what_its_first_stand_is_drawn_from() {
    for late in ["models/city", "textures/city", "cast", "bosses", "models/guns", "textures/things"] {
        let (line, launch) = Line::holding(late, launch(Setup::default()).with(|it| it.start.screen = Screen::Title));
        let mut game = Handset::new(launch);
        assert_eq!(game.frames(30).screen, "loading", "{late}");
        line.set(None);
        assert_eq!(game.frames(5).screen, "title", "{late}");
    }
}
