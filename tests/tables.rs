//! Which runs count, and in which table.

use std::fs;

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date, tz::Offset};
use red_ink::{base::Screen, cli};
use red_ink_sim::{Mode, Setup};
use serde_json::json;

use crate::{
    desk::Desk,
    handset::*,
    shell::{Shell, fixture},
};

fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}

/// As a web address would start it.
fn linked(flags: &str, has_the_probe: bool, shell: &Shell) -> Handset {
    let flags = flags.split(' ').chain(["--ticks-per-frame=30", "--size=2532x1170"]).map(String::from).collect();
    let launch = cli::launch(flags, has_the_probe, red_ink_sim::data::Files::built_in()).unwrap();
    Handset::new(launch.with(|it| (it.store, it.preferences.language) = (Some(shell.store()), default())))
}

/// Scores, and plays on to the results.
fn play_out(game: &mut Handset) -> u64 {
    if game.frames(1).screen == "prepare" {
        game.press("next");
    }
    game.score();
    if game.until(|probe| probe.screen != "play").screen == "closing" {
        game.press("next");
    }
    game.on("results").hud.score
}

#[test]
fn a_run_that_testers_flags_made_is_practice_says_so_and_changes_nothing() {
    for flags in [
        "--bot=expert --stand=roof",
        "--bot=masher --level=city",
        "--stand=alley",
        "--mode=last-stand --wave=5",
        "--level=city --mode=daily --date=2026-05-05",
        "--level=barn",
        "--level=city --loadout=molotov",
        "--bot=masher --level=city --ranked",
    ] {
        let shell = Shell::released();
        let (before, mut game) = (shell.files(), linked(flags, false, &shell));
        assert!(play_out(&mut game) > 0);
        let results = game.frames(0);
        game.sign("X");
        game.close();
        let mut after = shell.files();
        after.remove("lock");
        assert!(after == before && says(&results, "Practice"), "{flags}");
    }
    assert!(says(&linked("--stand=alley", false, &Shell::new()).frames(1), "Practice"));
}

#[test]
fn a_run_that_the_menus_could_have_begun_counts_and_so_does_any_that_a_tester_ranks() {
    let todays = format!("--level=city --mode=daily --date={}", today());
    for flags in [
        "--level=highway --loadout=acid --seed=4",
        "--stand=main",
        "--mode=last-stand --wave=1",
        &todays,
        "--bot=masher --level=barn --ranked",
    ] {
        let shell = Shell::new();
        shell.write("data/progress.json", fs::read(fixture("progress-v1.json")).unwrap());
        let mut game = linked(flags, true, &shell);
        let score = play_out(&mut game);
        assert!(!says(&game.frames(0), "Practice") && shell.scores() == [("PLAYER".into(), score)], "{flags}");
    }
}

#[test]
fn a_bot_is_not_offered_the_players_unfinished_run() {
    assert!(!offers(&linked("--bot=expert", false, &Shell::released()).frames(1), "continue"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Xvfb")]
fn a_bots_win_in_a_real_window_unlocks_nothing_and_leaves_the_unfinished_run() {
    let shell = Shell::new();
    shell.write("data/runs.json", fs::read(fixture("runs-v1.json")).unwrap());
    let mut desk = Desk::start(&shell, "--bot expert --stand roof --ticks-per-frame 600");
    desk.on("closing");
    desk.kill();
    assert!(shell.rows().is_empty() && !shell.path("data/progress.json").exists());
    assert!(fs::read_to_string(shell.path("data/runs.json")).unwrap().contains("47610"));
}

#[test]
fn a_run_with_no_shot_is_filed_by_the_device_that_was_used_and_one_with_no_score_not_at_all() {
    let shell = Shell::new();
    let mut game = Handset::new(saving(&shell, Screen::Title, default()));
    game.press("next");
    game.on("results");
    assert!(!says(&game.press("next"), "New record"));
    game.close();
    assert!(shell.rows().is_empty());

    // Its defenders score for it.
    let mut game =
        Handset::new(saving(&shell, Screen::Play, Setup { mode: Mode::LastStand, wave: Some(7), ..default() }));
    game.press_each(&["suggest", "next"]);
    game.until(|probe| probe.hud.score > 0);
    let end = game.press("pause");
    game.close();
    assert!(end.shots == 0 && end.hud.score > 0 && shell.rows()[0]["input"] == "touch", "{:?}", shell.rows());
}

#[test]
fn a_mods_runs_have_tables_and_unfinished_runs_of_their_own() {
    let shell = Shell::new();
    for (folder, score) in [("gentle", 5), ("cruel", 7)] {
        shell.write(&format!("{folder}/rules/tuning.ron"), include_str!("../assets/rules/tuning.ron"));
        shell.run(&format!("scores add --mod {folder}/ --input touch --name {folder} --score {score}")).ok();
    }
    let under = |folder: Option<&str>, screen| {
        Handset::new(
            saving(&shell, screen, default()).with(|it| it.folders.mod_folder = folder.map(|it| shell.path(it))),
        )
    };
    let mut game = under(Some("gentle"), Screen::Play);
    game.score();
    game.close();
    let rows: Vec<_> = shell.rows().iter().map(|row| json!([row["mod"], row["rank"], row["name"]])).collect();
    assert_eq!(rows, [json!(["cruel", 1, "cruel"]), json!(["gentle", 1, "PLAYER"]), json!(["gentle", 2, "gentle"])]);

    for (folder, is_its_own) in [(Some("gentle"), true), (Some("cruel"), false), (None, false)] {
        let mut game = under(folder, Screen::Title);
        assert_eq!(offers(&game.frames(1), "continue"), is_its_own);
        game.press_each(&["scores", "touch"]);
        assert_eq!(says(&game.frames(1), "gentle"), is_its_own);
    }
}

#[test]
fn what_a_released_game_kept_of_a_mods_own_level_is_found_under_that_mod() {
    let shell = Shell::new();
    for (name, from, to) in [("scores", "\"city\"", "\"encore\""), ("runs", "\"city\"", "\"encore\"")] {
        let kept = fs::read_to_string(fixture(&format!("{name}-v1.json"))).unwrap();
        shell.write(&format!("data/{name}.json"), kept.replace(from, to));
    }
    assert!(!offers(&Handset::new(saving(&shell, Screen::Title, default())).frames(1), "continue"));
    let level = fs::read(fixture("mod-v1/levels/encore.ron")).unwrap();
    let data = red_ink_sim::data::Data::load(red_ink_sim::data::Files::built_in().with("levels/encore.ron", level));
    let (data, mod_folder) = (data.unwrap().into(), Some(shell.path("encore-mod")));
    let mut game = Handset::new(
        saving(&shell, Screen::Title, default()).with(|it| (it.data, it.folders.mod_folder) = (data, mod_folder)),
    );
    assert_eq!(game.go_on("continue").level, "encore");
    game.close();
    assert!(shell.rows().iter().all(|row| row["level"] == "encore" && row["mod"] == "encore-mod"));
}

#[test]
fn each_day_has_its_own_table_and_the_card_shows_the_date_the_guns_and_todays_best() {
    let shell = Shell::new();
    shell.run("scores add --mode daily --name OLD --score 9000 --date 2026-03-07").ok();
    shell.run("scores add --mode daily --name NEW --score 500").ok();
    let rows: Vec<_> = shell.rows().iter().map(|row| json!([row["day"], row["rank"]])).collect();
    assert_eq!(rows, [json!(["2026-03-07", 1]), json!([today(), 1])]);

    let mut game = Handset::new(saving(&shell, Screen::Levels, default()));
    let card = game.press("daily");
    game.press_each(&["next", "next"]);
    let date = today().strftime("%d %b %Y").to_string();
    assert!([&date, "Today's best", "500"].iter().all(|it| says(&card, it)) && !says(&card, "9,000"), "{card:?}");
    assert!(game.sim().setup().loadout.iter().all(|gun| card.pictures.contains(gun)));

    let mut game = Handset::new(saving(&shell, Screen::Scores, default()));
    let shown = |probe: red_ink::dev::Probe| ["NEW", "OLD", "07 Mar 2026"].map(|it| says(&probe, it));
    assert_eq!([shown(game.frames(1)), shown(game.press("earlier"))], [[true, false, false], [false, true, true]]);
}
