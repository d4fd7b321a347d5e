//! Replays outlive updates: the released ones play for good, and a replay is tied only to what its rules read.

use std::{fs, path::Path};

use red_ink_sim::{
    Mode, Setup, Sim,
    data::{EDITION, Files},
    record::{Replay, Unplayable},
    testing::report::Verdict,
};
use strum::VariantArray;

use crate::range::*;

/// As 48b1e7f recorded them.
#[expect(clippy::disallowed_methods, reason = "the fixtures are files")]
fn released() -> Vec<(String, Replay)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/replays-v3");
    let read = |file: fs::DirEntry| {
        let name = file.file_name().into_string().unwrap();
        let replay = Replay::read(&name, &fs::read(file.path()).unwrap()).unwrap();
        (name, replay)
    };
    fs::read_dir(folder).unwrap().flatten().map(read).collect()
}

fn text(path: &str) -> String {
    String::from_utf8(Files::built_in().bytes(path).unwrap().into()).unwrap()
}

/// The game's own files, after an update that replaces a piece of one.
fn updated(path: &str, from: &str, to: &str) -> Files {
    assert!(text(path).contains(from), "{path} has no `{from}`");
    Files::built_in().updated(path, text(path).replacen(from, to, 1))
}

#[test]
fn every_released_replay_ends_as_recorded() {
    let released = released();
    assert_eq!(released.len(), 19);
    for (name, replay) in released {
        let sim = replay.begin(&name, &DATA).unwrap();
        assert_eq!((sim.data().edition, replay.play(sim).report()), (1, replay.report), "{name}");
    }
}

#[test]
fn the_released_dailies_would_not_under_the_present_edition() {
    let dailies: Vec<_> = released().into_iter().filter(|(_, replay)| replay.setup.mode == Mode::Daily).collect();
    assert_eq!(dailies.len(), 3);
    for (name, replay) in dailies {
        assert_ne!(
            replay.play(Sim::new(DATA.clone(), replay.setup.clone()).unwrap()).report(),
            replay.report,
            "{name}"
        );
    }
}

/// The fixtures cannot take every door or meet every figure, so this holds all that edition 1's rules read.
#[test]
fn a_released_edition_never_changes() {
    let (data, mut prints) = (DATA.in_edition(1).unwrap(), String::new());
    for (level, _) in data.levels.iter() {
        for mode in [Mode::Story, Mode::LastStand] {
            let runs = red_ink_sim::Difficulty::VARIANTS.iter().zip([
                ["shotgun", "railgun"],
                ["smg", "acid"],
                ["molotov", "smg"],
            ]);
            for (&difficulty, loadout) in runs {
                let (loadout, revenant) = (loadout.map(String::from).into(), Some("main".into()));
                let setup = Setup { level: level.into(), mode, difficulty, loadout, revenant, ..Setup::default() };
                prints += &Sim::new(data.clone(), setup).unwrap().fingerprint()[..4];
            }
        }
    }
    let keep = "copy the file that you changed, as it was, to assets/editions/1/. docs/replays.md says how";
    assert_eq!(prints, "8bca5f502458ceaca73d49dd3a24fc4c1bd6577895fbb6ba8021a22710d5221d51a2f28b", "{keep}");
}

#[test]
fn a_replay_outlasts_any_change_that_its_rules_do_not_read() {
    let replay = bot_run(&DATA, "average", Setup::default(), 20);
    let mut repainted = Files::built_in().bytes("models/cast/shambler.glb").unwrap().to_vec();
    let dyes = repainted.windows(6).position(|it| it == b"\"dyes\"").unwrap();
    repainted[dyes + 1] = b'e';
    for files in [
        updated("levels/city.ron", "stands: [", "// A comment.\r\n  stands : ["),
        updated("levels/city.ron", "speed: 3.5", "speed: 3.500"),
        updated("levels/city.ron", "@city-main-1", "Other words"),
        updated("levels/city.ron", "grades: (", "grades: (1"),
        updated("levels/barn.ron", "up_to: ", "up_to: 1"),
        updated("last-stands/city.ron", "up_to: ", "up_to: 1"),
        updated("rules/weapons.ron", "magazine: 36", "magazine: 37"),
        updated("rules/tuning.ron", "hard: (permits: 3", "hard: (permits: 4"),
        updated("rules/siege.ron", "posts: 4", "posts: 3"),
        Files::built_in().updated("models/cast/shambler.glb", repainted),
        Files::built_in()
            .with("levels/encore.ron", text("levels/city.ron").replace("title:", "set_in: \"city\", title:")),
    ] {
        assert_eq!(replayed(&replay, &load(files)).report(), replay.report);
    }
}

#[test]
fn and_is_refused_after_one_that_they_do() {
    let replay = bot_run(&DATA, "average", Setup::default(), 1);
    let other_body = Files::built_in().bytes("models/cast/brute.glb").unwrap().to_vec();
    for files in [
        updated("levels/city.ron", "count: ", "count: 1"),
        updated("maps/city.ron", "height: ", "height: 1"),
        updated("rules/weapons.ron", "magazine: 12", "magazine: 13"),
        updated("rules/kinds.ron", "speed: 3", "speed: 4"),
        updated("rules/things.ron", "radius: ", "radius: 1"),
        updated("rules/tuning.ron", "normal: (permits: 2", "normal: (permits: 4"),
        Files::built_in().updated("models/cast/shambler.glb", other_body),
    ] {
        assert!(matches!(replay.begin("run.json", &load(files)), Err(Unplayable::OtherData { .. })));
    }
}

#[test]
fn an_edition_has_the_files_that_it_keeps_none_that_came_later_and_any_mod_over_them() {
    let (weapons, kept) = ("rules/weapons.ron", |path: &str| format!("editions/{}/{path}", EDITION - 1));
    let later_level = text("levels/city.ron").replace("title:", "set_in: \"city\", title:");
    let files = updated(weapons, "magazine: 12", "magazine: 13")
        .updated(&kept(weapons), text(weapons))
        .updated("levels/sequel.ron", later_level)
        .updated(&kept("levels/sequel.ron"), "");
    let facts = |files: &Files, edition| {
        let data = load(files.clone()).in_edition(edition).unwrap();
        (data.weapons[data.weapons.find("pistol").unwrap()].magazine.get(), data.levels.find("sequel").is_ok())
    };
    assert_eq!([facts(&files, EDITION), facts(&files, EDITION - 1)], [(13, true), (12, false)]);
    assert_eq!(facts(&edited(files, weapons, "magazine: 13", "magazine: 99"), EDITION - 1), (99, false));
}

#[test]
fn a_mod_that_holds_any_one_released_file_still_plays() {
    let kept = ["levels/barn", "maps/city", "maps/barn", "maps/highway-night", "last-stands/city", "rules/kinds"];
    let kept = kept.map(|name| (format!("{name}.ron"), text(&format!("editions/1/{name}.ron"))));
    let old_things =
        text("rules/things.ron").lines().filter(|line| !line.contains("does: open")).collect::<Vec<_>>().join("\n");
    for (path, contents) in kept.into_iter().chain([("rules/things.ron".into(), old_things)]) {
        let data = load(Files::built_in().with(&path, contents));
        assert!(data.unreachable_spawners().is_empty() && data.misfits.is_empty(), "{path}");
    }
}

/// Old replays are watched in the present scenery, and mods' levels are set in it.
#[test]
fn the_released_levels_can_still_be_won_on_the_present_maps() {
    for (level, _) in DATA.levels.iter() {
        for (folder, mode) in [("levels", Mode::Story), ("last-stands", Mode::LastStand)] {
            let path = format!("{folder}/{level}.ron");
            let data = load(hardy().with(&path, text(&format!("editions/1/{path}"))));
            let report = bot_run(&data, "expert", Setup { level: level.into(), mode, ..Setup::default() }, 1200).report;
            assert_eq!((report.outcome, report.stuck_zombies), (Verdict::Won, 0), "{path}");
        }
    }
}
