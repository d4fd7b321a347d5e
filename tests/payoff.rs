//! What a kill, a stand, a boss and a night are rewarded with on the screen.

use std::num::NonZeroU32;

use bevy::prelude::*;
use red_ink_sim::{Mode, Setup, body::Part};

use crate::handset::*;

fn expert(setup: Setup) -> Handset {
    Handset::new(played_by("expert", launch(setup).with(|it| it.run.ticks_per_frame = NonZeroU32::new(6))))
}

#[test]
fn a_kills_points_rise_from_it_and_go() {
    let mut game = Handset::new(launch(Setup::default()));
    let head = game.frames(0).targets.into_iter().find(|target| target.part == Part::Head).unwrap();
    let head = IVec2::from(head.at).as_vec2();
    let [first, later] =
        [game.tap(head).frames(2), game.frames(20)].map(|probe| probe.lettering("+130").unwrap().center());
    assert!(first.distance(head) < 8.0 * MILLIMETRE && later.y < first.y - 3.0 * MILLIMETRE, "{head} {first} {later}");
    assert!(!says(&game.frames(40), "+130"));
}

#[test]
fn a_tally_closes_each_stand_with_that_stands_own_figures() {
    let (mut game, mut kills) = (expert(Setup::default()), 0);
    for _ in 0..2 {
        let stand = game.frames(0).stand;
        let cleared = game.until(|probe| says(probe, "Hold your fire"));
        let tally = game.frames(9);
        let own = cleared.kills - std::mem::replace(&mut kills, cleared.kills);
        assert!(says(&tally, "Clear!") != says(&tally, "Untouched!"), "{:?}", tally.words);
        assert!(tally.words.contains(&own.to_string()), "{own}: {:?}", tally.words);
        game.until(|probe| probe.stand != stand);
    }
}

#[test]
fn each_boss_dies_in_four_views_with_no_hud_and_a_last_word_of_its_own() {
    for (level, word) in [("city", "Struck off!"), ("highway", "Written off!"), ("barn", "Cut down!")] {
        let data = launch(Setup::default()).start.sim.data().clone();
        let stand = data.levels[data.levels.find(level).unwrap()].stands.last().map(|stand| stand.name.clone());
        let mut game = expert(Setup { level: level.into(), stand, ..Setup::default() });
        game.until(|probe| probe.boss.is_some());
        game.until(|probe| probe.boss.is_none());
        let frames: Vec<_> = std::iter::repeat_with(|| game.frames(1)).take_while(|it| it.screen == "play").collect();
        let mut places: Vec<_> = frames.iter().map(|probe| probe.view.at).collect();
        places.dedup();
        assert_eq!(places.len(), 4, "{level}");
        assert!(frames.iter().all(|probe| !probe.pictures.contains(&"heart".into()) && !says(probe, "Cleared")));
        assert!(says(&frames[frames.len() - 1], word), "{level}");
    }
}

#[test]
fn a_last_stand_counts_its_wave_down_and_ends_on_the_heros_smile() {
    let mut game = expert(Setup { mode: Mode::LastStand, wave: Some(10), ..Setup::default() });
    game.until(|probe| probe.screen == "play" && probe.seconds > 1.0);
    for _ in 0..3 {
        let probe = game.frames(100);
        let left = format!("{} left", game.sim().left_in_wave());
        assert!(says(&probe, "10/10") && probe.words.contains(&left), "{:?}", probe.words);
    }
    let dawn = game.until(|probe| probe.screen != "play");
    assert!(dawn.screen == "dawn" && game.frames(1).pictures.contains(&"vera_smile".into()) && dawn.view.pitch >= 0.0);
}
