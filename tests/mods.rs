//! `--mod` and `check`, by the walk-through of docs/modding.md.

use red_ink::{app, assets::Translations, base::Language, dev::Offscreen};
use red_ink_sim::Setup;

use crate::{artist::*, desk::renderer, handset::*, shell::Shell};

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

    let kinds =
        include_str!("../assets/rules/kinds.ron").replacen("{\n", &format!("{{\n\"bridezilla\": {},", example(1)), 1);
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
        ("mod/sprites/pistol.png", "PNG".into(), &["mod/sprites/pistol.png", "neither PNG nor JPEG"]),
        ("mod/sounds/pistol-1.ogg", "OggS".into(), &["mod/sounds/pistol-1.ogg", "not Ogg Vorbis"]),
        ("mod/sounds/pistol.wav", "RIFF".into(), &["mod/sounds/pistol.wav", "save it as Ogg Vorbis"]),
        ("mod/text/en.ftl", "one = One\ntwo: Two\n".into(), &["mod/text/en.ftl:2"]),
        ("mod/text/fr.ftl", "un = Un".into(), &["mod/text/fr.ftl", "text/en.ftl and text/es.ftl"]),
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

#[test]
fn a_row_is_added_or_replaced_by_itself_and_a_fault_in_it_names_its_own_file() {
    let shell = with_the_level();
    shell.write(
        "mod/rules/weapons/pistol.ron",
        "(blurb: \"\", damage: 25, pellets: 1, rate: 6, magazine: 99, reload: 1, push: 0, kick: 0)",
    );
    shell.write("mod/rules/kinds/bridezilla.ron", example(1));
    let (data, stock) = (loaded(&shell), launch(Setup::default()).data);
    assert_eq!(data.weapons[data.weapons.find("pistol").unwrap()].magazine.get(), 99);
    assert_eq!(
        [data.weapons.ids().count(), data.kinds.ids().count()],
        [stock.weapons.ids().count(), stock.kinds.ids().count() + 1]
    );

    shell.write("mod/rules/kinds/bridezilla.ron", example(1).replace("\"bride\"", "\"groom\""));
    shell.run("check mod").refused(2, &["mod/rules/kinds/bridezilla.ron, line 2", "unknown body `groom`"]);
    shell.write("mod/rules/weapon/laser.ron", "()");
    std::fs::remove_dir_all(shell.path("mod/rules/weapons")).unwrap();
    shell.run("check mod").refused(2, &["mod/rules/weapon", "`rules/weapons`"]);
}

#[test]
fn a_mod_brings_messages_in_each_language_and_its_own_stand_in_for_one_that_it_lacks() {
    let shell = with_the_level();
    shell.write(LEVEL, example(0).replace("\"Once more, with feeling.\"", "\"@encore\""));
    shell.run("check mod").refused(2, &["no message `@encore`"]);
    shell.write("mod/text/en.ftl", "\u{feff}encore = Again!\r\nloadout-go = Onward\r\n");
    shell.run("check mod").ok();
    let data = loaded(&shell);
    let said = |language, id| Translations::new(language).modded(&data).say(id);
    assert_eq!([said(Language::En, "encore"), said(Language::En, "loadout-go")], ["Again!", "Onward"]);
    assert_eq!(said(Language::Es, "encore"), "Again!");
    assert_eq!(said(Language::Es, "loadout-go"), Translations::new(Language::Es).say("loadout-go"));
}

#[test]
fn a_mods_sound_is_heard_in_place_of_the_games() {
    let (shell, _renderer) = (Shell::new(), renderer());
    shell.write("mod/sounds/yodel.ogg", asset("sounds/wail-1.ogg"));
    shell.write("mod/rules/kinds/bridezilla.ron", example(1).replace("shriek", "yodel"));
    shell.run("check mod").ok();
    let mix = |flag: &str| {
        shell.run(&format!("capture {flag} --seed 1 --at 2 --size 128x64 --audio mix.wav")).ok();
        std::fs::read(shell.path("mix.wav")).unwrap()
    };
    let plain = mix("");
    assert!(mix("--mod mod") == plain);
    shell.write("mod/sounds/pistol-7.ogg", asset("sounds/home-hen-1.ogg"));
    assert!(mix("--mod mod") != plain);
}

#[test]
fn a_sprite_that_is_saved_in_mid_fight_takes_the_place_and_the_size_of_the_games() {
    let (shell, _renderer) = (with_the_level(), renderer());
    let launch = launch(Setup::default()).with(|it| {
        (it.folders.mod_folder, it.display.size) = (Some(shell.path("mod")), [844, 390].into());
    });
    let mut offscreen = Offscreen::open(app::offscreen(launch), false).unwrap();
    assert!(magenta(&offscreen.shoot().unwrap().0).is_empty());
    std::fs::create_dir(shell.path("mod/sprites")).unwrap();
    image::RgbImage::from_pixel(1060, 740, [255, 0, 255].into()).save(shell.path("mod/sprites/pistol.png")).unwrap();
    (0..90).for_each(|_| offscreen.frame(1, false));
    let (picture, probe) = offscreen.shoot().unwrap();
    let pixels = magenta(&picture);
    assert!(
        (500..5000).contains(&pixels.len()) && pixels.iter().all(|it| it.y > 290),
        "{} {:?}",
        pixels.len(),
        probe.notice
    );
}
