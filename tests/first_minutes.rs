//! A newcomer's way in: one tap to the fight, no scolding, and an easier continue.

use bevy::prelude::*;
use red_ink::base::Screen;
use red_ink_sim::{Difficulty, Setup, body::Part};
use serde_json::json;

use crate::{handset::*, shell::Shell};

#[test]
fn a_first_start_is_one_tap_from_the_fight_and_later_ones_offer_the_choices() {
    let shell = Shell::new();
    let mut game = Handset::new(saving(&shell, Screen::Title, Setup::default()));
    assert!(offers(&game.frames(0), "levels"));
    let fight = game.press("next");
    assert_eq!((fight.screen.as_str(), fight.level.as_str(), fight.practice), ("play", "city", false));
    game.score();
    game.close();

    let mut game = Handset::new(saving(&shell, Screen::Title, Setup::default()));
    assert!(!offers(&game.frames(0), "levels") && game.press("next").screen == "levels");
}

#[test]
fn an_easier_continue_has_its_own_entry_and_replay_and_leaves_the_lost_runs_alone() {
    let shell = Shell::new();
    let mut game = Handset::new(saving(&shell, Screen::Play, Setup::default()));
    game.score();
    let lost = game.on("results").hud.score;
    let again = game.press("easier");
    assert_eq!((again.hud.hearts, again.hud.score, game.sim().setup().difficulty), (5.0, lost / 2, Difficulty::Easy));
    game.score();
    let last = game.on("results");
    assert!(offers(&last, "continue") && !offers(&last, "easier"));
    game.close();

    let rows = shell.rows();
    let entry = |difficulty| rows.iter().find(|row| row["difficulty"] == json!(difficulty)).unwrap();
    assert_eq!(
        (rows.len(), &entry("normal")["score"], &entry("easy")["score"]),
        (2, &json!(lost), &json!(last.hud.score))
    );
    let replay = format!("replay data/replay-{}.json", entry("easy")["id"].as_str().unwrap());
    assert_eq!(shell.run(&replay).json()["score"], json!(last.hud.score));
}

#[test]
fn wrong_limb_waits_for_a_streak_that_is_worth_losing() {
    for (multiplier, is_told) in [(2, false), (5, true)] {
        let mut game = Handset::new(launch(Setup { horde: Some(12), ..default() }));
        let mut shoot = |part: Part| {
            while game.sim().player().arsenal().ready_in() > 0.0 {
                game.frames(1);
            }
            let probe = game.until(|probe| probe.targets.iter().any(|target| target.part == part));
            let target = probe.targets.iter().find(|target| target.part == part).unwrap();
            game.tap(IVec2::from(target.at).as_vec2()).frames(2)
        };
        while shoot(Part::Head).hud.multiplier < multiplier {}
        let strayed = shoot(Part::LeftLeg);
        assert_eq!((strayed.hud.multiplier, says(&strayed, "Wrong limb")), (multiplier - 1, is_told));
    }
}
