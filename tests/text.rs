//! The languages: that they say the same things, and that what they say fits.

use std::{collections::BTreeMap, fs, num::NonZeroU32, path::Path};

use bevy::prelude::*;
use red_ink::{
    assets::{Translations, i18n},
    base::{Language, Percent, Screen, Settings},
    dev::Probe,
};
use red_ink_sim::{Mode, Setup};
use strum::VariantArray;

use crate::{
    handset::*,
    layout::{SHAPES, check, on},
    shell::Shell,
};

/// Each message's variables, by its id.
fn messages(language: Language) -> BTreeMap<&'static str, Vec<&'static str>> {
    let lines =
        i18n::source(language).lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = "));
    let variables = |text: &'static str| {
        let mut names: Vec<_> = text.split('$').skip(1).flat_map(|rest| rest.split(' ').next()).collect();
        names.sort_unstable();
        names
    };
    lines.map(|(id, text)| (id, variables(text))).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(Language::En);
    assert!(english.len() > 400);
    for &language in Language::VARIANTS {
        assert_eq!(messages(language), english);
        let i18n = Translations::new(language);
        english.keys().for_each(|id| assert!(i18n.find(id).is_some(), "{id}"));
    }
}

/// Each string that is the first argument of one of these calls, with its file.
fn named_in_the_code(calls: &[&str]) -> Vec<(String, String)> {
    let (mut paths, mut named) = (vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")], Vec::new());
    while let Some(path) = paths.pop() {
        paths.extend(fs::read_dir(&path).into_iter().flatten().map(|entry| entry.unwrap().path()));
        let source: String = fs::read_to_string(&path).unwrap_or_default().split_whitespace().collect();
        for call in calls {
            let opening = format!("{call}(\"");
            let names = source.split(&opening).skip(1).flat_map(|rest| rest.split('"').next());
            named.extend(names.map(|name| (name.into(), path.display().to_string())));
        }
    }
    named
}

#[test]
fn every_message_that_the_code_names_is_there() {
    let (english, named) =
        (messages(Language::En), named_in_the_code(&["i18n.say", "i18n.with", "Phrase::new", "Phrase::because"]));
    assert!(named.len() > 100);
    named.iter().for_each(|(id, file)| assert!(english.contains_key(id.as_str()), "{file}: {id}"));
}

#[test]
fn every_sprite_that_the_code_names_is_there() {
    let index =
        concat!(include_str!("../assets/textures/sprites.ron"), include_str!("../assets/textures/safehouse.ron"));
    let named = named_in_the_code(&[".sprite", ".tinted", ".cropped"]);
    assert!(named.len() > 40);
    named.iter().for_each(|(name, file)| assert!(index.contains(&format!("\"{name}\":")), "{file}: {name}"));
}

#[test]
fn the_language_is_the_systems_until_the_player_chooses_one() {
    let mut game = Handset::new(
        launch(Setup::default())
            .with(|it| (it.start.screen, it.preferences.language) = (Screen::Settings, Language::Es)),
    );
    assert!(game.press("page-comfort").lettering("Ajustes").is_some());
    assert!(game.press("language-en").lettering("Settings").is_some());
    assert!(game.press("language-auto").lettering("Ajustes").is_some());

    for (locale, words) in [("es_MX.UTF-8", "Jugar"), ("fi_FI.UTF-8", "Play")] {
        let (shell, _renderer) = (Shell::new(), crate::desk::renderer());
        let mut capture = shell.command(&["capture", "--screen", "title", "--size", "64x64", "--out", "."]);
        assert!(capture.env_remove("LANGUAGE").env("LC_ALL", locale).env("LANG", locale).status().unwrap().success());
        assert!(fs::read_to_string(shell.path("title.json")).unwrap().contains(words));
    }
}

/// What is wrong with the lettering of a frame.
pub fn faults(probe: &Probe) -> Vec<String> {
    let (glass, english) = (Rect::from_corners(Vec2::ZERO, UVec2::from(probe.size).as_vec2()), messages(Language::En));
    let rect = |[left, top, width, height, _]: [i32; 5]| IRect::new(left, top, left + width, top + height).as_rect();
    let set: Vec<_> = probe.words.iter().zip(&probe.type_boxes).map(|(words, &it)| (words, rect(it), it[4])).collect();
    let mut faults = Vec::new();
    for (index, &(words, rect, squeeze)) in set.iter().enumerate() {
        let mut fault = |is: bool, what: &str| faults.extend(is.then(|| format!("{}: `{words}` {what}", probe.screen)));
        fault(glass.union(rect) != glass, "runs off the glass");
        fault(squeeze < 55, "is squeezed to half its size");
        fault(words.starts_with('@') || words.contains(['{', '$']), "is not filled in");
        fault(words.contains('-') && english.contains_key(words.as_str()), "is an id");
        for (other, over, _) in &set[index + 1..] {
            fault(rect.intersect(*over).size().min_element() > 1.0, &format!("lies under `{other}`"));
        }
    }
    faults
}

#[test]
fn no_words_are_clipped_or_overlap_in_any_language_or_left_handed() {
    let (shell, mut found) = (Shell::new(), Vec::new());
    (1..=9).for_each(|score| shell.add("WWWWWWWWWWWW", 111_111 * score));
    let papers = ["city/vermilion", "city/discharged", "city/harrow", "city/highway"];
    let progress =
        serde_json::json!({"version": 1, "hero": "cole", "won": [], "papers": papers, "rescued": [], "died_at": {}});
    shell.write("data/progress.json", progress.to_string());
    for (&language, shape) in Language::VARIANTS.iter().flat_map(|it| [0, 2, 4].map(|shape| (it, SHAPES[shape]))) {
        let settings = Settings { left_handed: true, hud_size: Percent(115), language: Some(language), ..default() };
        for &screen in &Screen::VARIANTS[2..] {
            let (settings, store) = (Some(settings.clone()), Some(shell.store()));
            let store = store.filter(|_| !screen.is_fight());
            let mut game =
                Handset::new(on(shape, screen).with(|it| (it.preferences.settings, it.store) = (settings, store)));
            let tour: &[&str] = match screen {
                Screen::Settings => &["page-sound", "page-hands", "page-comfort", "page-keys", "bind-reload"],
                Screen::Levels => &["daily", "last-stand", "level-2", "level-3"],
                Screen::Papers => &["down"],
                Screen::Loadout => &["card-1-right", "card-1-right", "card-2-right"],
                Screen::Prepare => &["ware-1", "ware-3", "ware-5", "suggest"],
                Screen::Scores => &["clear", "next", "backup", "next", "daily"],
                _ => &[],
            };
            let first = game.frames(if screen == Screen::Opening { 400 } else { 60 });
            check(&first, shape);
            found.extend(faults(&first));
            for button in tour {
                game.press(button);
                found.extend(faults(&game.frames(60)));
            }
        }
    }
    found.sort();
    found.dedup();
    assert_eq!(found, [""; 0]);
}

/// What hangs on a zombie or a sign may cross other words, and is short. The narrator's lines are long.
#[test]
fn nor_do_a_whole_storys_captions_panels_and_results_in_spanish() {
    let mut found = Vec::new();
    for (level, mode) in
        ["city", "highway", "barn"].into_iter().flat_map(|it| [(it, Mode::Story), (it, Mode::LastStand)])
    {
        let sim = launch(Setup { level: level.into(), mode, difficulty: red_ink_sim::Difficulty::Easy, ..default() })
            .start
            .sim;
        let launch = on(SHAPES[0], Screen::Play).with(|it| {
            it.start.sim = sim;
            it.preferences.language = Language::Es;
            it.run.ticks_per_frame = NonZeroU32::new(40);
        });
        let mut game = Handset::new(played_by("expert", launch));
        loop {
            let mut probe = game.frames(1);
            if !matches!(probe.screen.as_str(), "play" | "prepare") {
                break;
            }
            let long = std::mem::take(&mut probe.words).into_iter().zip(std::mem::take(&mut probe.type_boxes));
            (probe.words, probe.type_boxes) = long.filter(|(words, _)| words.len() > 26).unzip();
            found.extend(faults(&probe));
        }
        while game.frames(0).screen != "scores" {
            (0..9).for_each(|_| found.extend(faults(&game.frames(5))));
            game.press("next");
        }
    }
    found.sort();
    found.dedup();
    assert_eq!(found, [""; 0]);
}

#[test]
fn a_caption_keeps_clear_of_the_score_and_the_multiplier_on_a_narrow_screen() {
    for shape in [SHAPES[0], SHAPES[4], ([1536, 2048], 2.0, [0.0; 4])] {
        let settings = Settings { hud_size: Percent(115), language: Some(Language::Es), ..default() };
        let launch = on(shape, Screen::Play)
            .with(|it| (it.preferences.settings, it.run.ticks_per_frame) = (Some(settings), NonZeroU32::new(30)));
        let (mut game, mut captions) = (Handset::new(played_by("expert", launch)), 0);
        while game.frames(0).seconds < 150.0 {
            let mut probe = game.frames(1);
            let (score, multiplier) = (probe.hud.score.to_string(), format!("×{}", probe.hud.multiplier));
            let is_in_the_corner = |words: &str, top: i32| {
                (top as f32) < 100.0 * shape.1 && (words == multiplier || words.replace('.', "") == score)
            };
            let all = std::mem::take(&mut probe.words).into_iter().zip(std::mem::take(&mut probe.type_boxes));
            (probe.words, probe.type_boxes) =
                all.filter(|(words, rect)| words.len() > 26 || is_in_the_corner(words, rect[1])).unzip();
            captions += usize::from(probe.words.len() == 3);
            assert_eq!(faults(&probe), [""; 0], "{shape:?}");
        }
        assert!(captions > 10, "{captions}");
    }
}
