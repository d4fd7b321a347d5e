//! `--mod` and `check`, by the walk-through of docs/modding.md.

use red_ink_sim::Setup;

use crate::{handset::*, shell::Shell};

const MANUAL: &str = include_str!("../docs/modding.md");
const LEVEL: &str = "mod/levels/encore.ron";

/// The n-th block of RON in the manual.
fn example(index: usize) -> &'static str {
    MANUAL.split("```ron\n").nth(1 + index).unwrap().split("```").next().unwrap()
}

fn with_the_level() -> Shell {
    let shell = Shell::new();
    shell.write(LEVEL, example(0));
    shell
}

#[test]
fn the_manuals_level_and_its_new_kind_play_with_no_rust() {
    let shell = with_the_level();
    let play = || shell.run("simulate --mod mod --level encore --bot expert").json();
    let plain = play();
    assert!(plain["outcome"] == "won" && plain["path"].as_array().unwrap().len() == 2, "{plain}");

    let kinds = include_str!("../assets/rules/kinds.ron").replacen("{\n", &format!("{{\n{}", example(1)), 1);
    shell.write("mod/rules/kinds.ron", kinds);
    shell.write(LEVEL, example(0).replace("\"runner\"", "\"bridezilla\""));
    assert!(shell.run("check mod").ok().out.contains("4 levels"));
    assert!(play()["outcome"] == "won" && play()["shots"] != plain["shots"]);
    shell.run("scores add --mod mod --level encore --name ACE --score 1").ok();
    shell.run("simulate --level encore").refused(2, &["--level", "encore"]);
}

#[test]
fn a_level_saved_on_windows_beside_an_editors_litter_reads_the_same() {
    let shell = with_the_level();
    let score = || shell.run("simulate --mod mod --level encore").json()["score"].clone();
    let plain = score();
    shell.write(LEVEL, format!("\u{feff}{}", example(0).replace('\n', "\r\n")));
    ["._encore.ron", "encore.ron~", "Thumbs.db"]
        .iter()
        .for_each(|it| shell.write(&format!("mod/levels/{it}"), [0, 5, 22]));
    assert_eq!(score(), plain);
}

#[test]
fn each_fault_is_named_with_its_file_its_place_and_its_cause() {
    const WOOD: &str = r#""wood": (price: 10, health: 400)"#;
    assert!(Shell::new().run("check").ok().out.starts_with("No faults"));
    Shell::new().run("check nowhere").refused(2, &["nowhere", "No such file"]);
    let level = example(0);
    for (file, contents, pieces) in [
        (LEVEL, level.replace("speed: 3", "speed: -3"), &["mod/levels/encore.ron:3:", "out of range"][..]),
        (
            LEVEL,
            level.replace("main-bus", "tram").replace("barrel", "anvil"),
            &["no door `tram`", "unknown thing `anvil`"],
        ),
        (LEVEL, level.replace("\"city\"", "\"moon\""), &["mod/levels/encore.ron, line 2", "no maps/moon.ron"]),
        ("mod/encore.ron", level.into(), &["mod/encore.ron", "belongs in"]),
        ("mod/Last_Stand/city.ron", "()".into(), &["mod/Last_Stand", "`last-stands`"]),
        (
            "mod/rules/barricades.ron",
            format!("{{{WOOD},\n{WOOD}}}"),
            &["mod/rules/barricades.ron:2:", "`wood` is here twice"],
        ),
        ("mod/rules/kind.ron", "{}".into(), &["mod/rules/kind.ron", "kinds.ron"]),
        ("mod/models/city.glb", "glTF".into(), &["mod/models/city.glb"]),
        ("mod/textures/city.png", "PNG".into(), &["mod/textures/city.png"]),
    ] {
        let shell = with_the_level();
        shell.write(file, contents);
        shell.run("check mod").refused(2, pieces);
        shell.run("simulate --mod mod").refused(2, pieces);
    }
}

#[test]
fn a_file_that_is_saved_in_mid_fight_begins_the_stand_again_and_a_bad_one_changes_nothing() {
    let shell = with_the_level();
    let mut game = Handset::new(launch(Setup::default()).with(|it| it.folders.mod_folder = Some(shell.path("mod"))));
    let weapons = include_str!("../assets/rules/weapons.ron");
    shell.write("mod/rules/weapons.ron", weapons.replace("magazine: 12", "magazine: 99"));
    let probe = game.until(|probe| probe.notice.is_some());
    assert_eq!((probe.screen.as_str(), probe.hud.magazine), ("play", 99));

    shell.write("mod/rules/weapons.ron", weapons.replace("magazine: 12", "magazine: zero"));
    let probe = game.until(|probe| probe.notice.as_ref().is_some_and(|notice| notice.contains("weapons.ron:6")));
    assert_eq!((probe.screen.as_str(), probe.hud.magazine), ("play", 99));
}
