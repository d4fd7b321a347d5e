//! All that players stored with 48b1e7f opens whole. The fixtures were written by that game, and are never edited.

use std::fs;

use bevy::prelude::*;
use red_ink::{
    base::{Document, Hero, Screen, Settings},
    comic,
    run::Subject,
    save::{Progress, Runs},
};
use red_ink_sim::{Checkpoint, data::EDITION, record::Replay};
use serde_json::Value;

use crate::{
    desk::renderer,
    handset::*,
    replays::story,
    shell::{Shell, fixture},
};

fn json(name: &str) -> Value {
    serde_json::from_slice(&fs::read(fixture(name)).unwrap()).unwrap()
}

#[test]
fn every_released_replay_is_watched_to_its_end_and_has_its_page() {
    for file in fs::read_dir(fixture("replays-v3")).unwrap().flatten() {
        let (replay, start) = (Replay::read("", &fs::read(file.path()).unwrap()).unwrap(), launch(default()));
        let (sim, report) = (replay.begin("", &start.data).unwrap(), replay.report.clone());
        let mut game = Handset::new(start.with(|it| (it.start.sim, it.start.replay) = (sim, Some(replay))));
        assert_eq!(game.frames(60).screen, "watch");
        game.press("next");
        game.on("comic");
        assert_eq!(game.sim().report(), report, "{file:?}");
        assert!(matches!(story(&game)[..], [_, .., (Subject::End(_), _)]), "{file:?}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs a renderer")]
fn and_prints_it_from_the_command_line() {
    let (shell, _renderer) = (Shell::new(), renderer());
    for name in ["city-daily", "highway-continued-twice", "barn-resumed"] {
        let path = fixture(&format!("replays-v3/{name}.json"));
        let report = shell.run_with(&["replay", path.to_str().unwrap(), "--comic", "page.png"]).json();
        let page = image::open(shell.path("page.png")).unwrap().into_rgb8();
        let colours: std::collections::HashSet<_> = page.pixels().collect();
        assert_eq!(report["state_hash"], json(&format!("replays-v3/{name}.json"))["report"]["state_hash"]);
        assert!(page.dimensions() == comic::SIZE.into() && colours.len() > 10_000, "{name}");
    }
}

#[test]
fn a_released_mods_replay_plays_under_that_mod_alone() {
    let (shell, level) = (Shell::new(), fs::read_to_string(fixture("mod-v1/levels/encore.ron")).unwrap());
    shell.write("run.json", fs::read(fixture("mod-v1/replay.json")).unwrap());
    shell.write("mod/levels/encore.ron", &level);
    assert_eq!(shell.run("replay run.json --mod mod").json()["outcome"], "won");
    shell.run("replay run.json").refused(2, &["run.json", "other game data"]);
    shell.write("mod/levels/encore.ron", level.replace("count: 8", "count: 9"));
    shell.run("replay run.json --mod mod").refused(2, &["run.json", "other game data"]);
}

#[test]
fn a_released_data_folder_opens_whole() {
    let (shell, kept) = (Shell::released(), json("folder-v1/scores.json"));
    let mut game = Handset::new(saving(&shell, Screen::Scores, default()));
    assert_eq!(game.frames(5).notice, None);
    for entry in kept["entries"].as_array().unwrap() {
        let [level, mode, difficulty, name] =
            ["level", "mode", "difficulty", "name"].map(|key| entry[key].as_str().unwrap());
        game.press_each(&[if level == "city" { "level-1" } else { "level-2" }, mode, difficulty]);
        // It is of the day on which it was saved.
        while !says(&game.frames(0), name) {
            let way = if offers(&game.frames(0), "earlier") { "earlier" } else { "later" };
            game.press(way);
        }
        game.until(|probe| offers(probe, "watch"));
        game.press_each(&["watch", "next"]);
        assert_eq!((game.on("comic").hud.score, game.sim().data().edition), (entry["score"].as_u64().unwrap(), 1));
        assert!(story(&game).iter().all(|(_, caption)| !caption.contains("PLAYER")));
        game.press("next");
    }
    // A new run after all that is of the present edition.
    game.press_each(&["next", "next", "last-stand", "next", "next"]);
    assert_eq!((game.on("prepare").practice, game.sim().data().edition), (false, EDITION));
    let settings = game.0.world().resource::<Settings>().clone();
    game.close();

    assert_eq!((settings.frame_cap, settings.music.0, settings.hud_size.0), (30, 40, 115));
    let progress: Progress = shell.store().open().unwrap().document;
    assert!(progress.hero == Hero::Cole && progress.won.contains("city") && progress.died_at["city"] == "main");
    assert_eq!((progress.papers.len(), progress.rescued.len(), shell.rows().len()), (6, 2, 5));
    assert_eq!(shell.rows()[0]["day"], "2027-01-02");
    let replays =
        |shell: &Shell| shell.files().into_iter().filter(|it| it.0.starts_with("replay-")).collect::<Vec<_>>();
    assert!(replays(&shell) == replays(&Shell::released()));
}

#[test]
fn and_its_unfinished_run_goes_on_from_the_very_tick_to_the_same_entry() {
    let (shell, left) = (Shell::released(), json("folder-v1/runs.json")["unfinished"].take());
    let mut game = Handset::new(played_by("expert", saving(&shell, Screen::Title, default())));
    let back = game.go_on("continue");
    let recorded = json(&format!("folder-v1/replay-{}.json", left["id"].as_str().unwrap()));
    assert!(back.zombies_in_view > 0 && game.sim().state_hash() == recorded["report"]["state_hash"]);
    game.until(|probe| probe.stand != back.stand);
    game.close();

    let mut game = Handset::new(played_by("expert", saving(&shell, Screen::Title, default())));
    let again = game.go_on("continue");
    let entry = shell.rows().into_iter().find(|row| row["id"] == left["id"]).unwrap();
    assert!(again.hud.score > back.hud.score && entry["score"] == again.hud.score && shell.rows().len() == 5);
}

#[test]
fn a_run_kept_in_any_released_format_goes_on_from_its_checkpoint_if_that_is_all_there_is() {
    for version in 1..=Runs::VERSION {
        let (shell, name) = (Shell::new(), format!("runs-v{version}.json"));
        shell.write("data/runs.json", fs::read(fixture(&name)).unwrap());
        let unfinished = json(&name)["unfinished"].take();
        let newest = unfinished.as_array().and_then(|runs| runs.last()).unwrap_or(&unfinished);
        let mut game = Handset::new(saving(&shell, Screen::Title, default()));
        game.go_on("continue");
        assert_eq!(
            game.sim().checkpoint(),
            serde_json::from_value::<Option<Checkpoint>>(newest["checkpoint"].clone()).unwrap()
        );
    }
}
