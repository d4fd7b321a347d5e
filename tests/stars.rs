//! Stars, the next goal, a stand that is played alone, and the story's endings.

use bevy::prelude::*;
use red_ink::{base::Screen, dev::Probe, save::Progress};
use red_ink_sim::Setup;
use serde_json::json;

use crate::{handset::*, shell::Shell};

fn saved(shell: &Shell) -> Progress {
    shell.store().open().unwrap().document
}

fn with_progress(won: &[&str], rescued: &[&str], kills: u64) -> Shell {
    let shell = Shell::new();
    let progress = json!({"version": 2, "hero": "vera", "won": won, "papers": [], "rescued": rescued, "died_at": {}, "kills": kills});
    shell.write("data/progress.json", progress.to_string());
    shell
}

#[test]
fn a_cleared_stands_stars_are_on_the_disk_at_once_and_the_next_run_is_dealt_by_them() {
    let shell = Shell::new();
    let mut game = Handset::new(played_by("expert", saving(&shell, Screen::Play, default())));
    game.until(|probe| probe.hud.perks.len() == 3 && is_settled(probe));
    game.close();
    let progress = saved(&shell);
    assert!(progress.reached.len() == 3 && progress.stars.len() >= 3 && progress.kills > 100, "{progress:?}");

    let mut game = Handset::new(saving(&shell, Screen::Loadout, default()));
    while game.press("next").screen != "play" {}
    assert_eq!(game.sim().setup().stars as u64, progress.stars.len() as u64 + progress.kills / 1000);
}

#[test]
fn a_lost_run_moves_the_goal_that_the_results_show() {
    let shell = with_progress(&[], &[], 1999);
    let mut game = Handset::new(saving(&shell, Screen::Play, default()));
    while game.score().kills == 0 {}
    let results = game.on("results");
    assert!(says(&results, "Next: Static") && says(&results, "2/3"), "{:?}", results.words);
    game.close();
    assert_eq!(saved(&shell).kills, 1999 + u64::from(results.kills));
}

#[test]
fn a_stand_that_was_reached_is_played_alone_for_a_best_score_of_its_own() {
    let shell = Shell::new();
    let mut game = Handset::new(saving(&shell, Screen::Levels, default()));
    game.press("stands");
    assert!(says(&game.press("stand-2"), "Reach it in the story first") && game.press("next").screen == "stands");
    game.close();

    let shell = with_progress(&["city"], &[], 0);
    let mut game = Handset::new(saving(&shell, Screen::Levels, default()).with(|it| it.run.ranked = false));
    game.press_each(&["level-1", "stands", "stand-2"]);
    let fight = game.press("next");
    assert_eq!((fight.screen.as_str(), fight.stand.as_str(), fight.practice), ("play", "alley", false));
    game.close();

    let mut game = Handset::new(played_by("expert", saving(&shell, Screen::Levels, default())));
    game.press_each(&["level-1", "stands", "stand-2", "next"]);
    let after = game.on("stands");
    game.close();
    assert!(says(&after, "Best alone") && after.hud.score > 0 && shell.rows().is_empty(), "{:?}", after.words);
    assert_eq!(saved(&shell).bests["city/alley/normal"], after.hud.score);
}

#[test]
fn the_ending_goes_by_how_many_were_rescued() {
    let everyone = ["city/a", "city/b", "highway/a", "highway/b", "barn/a", "barn/b"];
    for (rescued, word) in [(2, "No one"), (3, "too slow"), (5, "too slow"), (6, "seven")] {
        let shell = with_progress(&["city", "highway"], &everyone[..rescued], 0);
        let setup = Setup { level: "barn".into(), stand: Some("circle".into()), ..default() };
        let mut game = Handset::new(played_by("expert", saving(&shell, Screen::Play, setup)));
        let mut pages: Vec<Probe> = vec![game.on("closing")];
        while !says(&pages[pages.len() - 1], "Tap to go on") {
            pages.push(game.frames(1));
        }
        let told: Vec<String> = pages.iter().flat_map(|page| page.words.clone()).collect();
        let endings = ["No one", "too slow", "seven"].into_iter().filter(|it| told.join(" ").contains(it));
        assert_eq!(endings.collect::<Vec<_>>(), [word], "{told:?}");
    }
}
