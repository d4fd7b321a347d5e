//! Exporting and importing everything, from the score screen and from the command line.

use bevy::prelude::*;
use red_ink::{
    app::Launch,
    base::{Hero, Screen, Settings},
    save::{Progress, Runs},
};

use crate::{device::phone, handset::*, notices::blocked, shell::Shell};

/// A released folder, whose unfinished run has been played on a little.
fn well_used() -> (Shell, u64) {
    let shell = Shell::released();
    let mut game = Handset::new(saving(&shell, Screen::Title, default()));
    game.go_on("continue");
    game.on("play");
    game.score();
    let score = game.press("pause").hud.score;
    game.close();
    (shell, score)
}

fn export(launch: Launch) -> Vec<u8> {
    let (mut game, facts) = phone(launch);
    game.press_each(&["backup", "export"]);
    let (name, backup) = facts.take().exported.unwrap();
    assert!(name.starts_with("red-ink-2") && name.ends_with(".json"));
    backup
}

fn import(shell: &Shell, backup: &[u8]) -> (Handset, String) {
    let (mut game, facts) = phone(saving(shell, Screen::Scores, default()));
    facts.borrow_mut().file = Some(backup.into());
    game.press_each(&["backup", "import"]);
    let notice = game.frames(2).notice.unwrap();
    game.press("next");
    (game, notice)
}

#[test]
fn a_phone_with_empty_storage_gets_everything_back_at_once_and_a_second_import_changes_nothing() {
    let ((old, left_at), new) = (well_used(), Shell::new());
    let backup = export(saving(&old, Screen::Scores, default()));
    let (mut game, notice) = import(&new, &backup);
    assert!(notice.contains("is in") && game.frames(1).frame_cap == 30 && new.rows() == old.rows(), "{notice}");
    game.press_each(&["touch", "easy"]);
    game.until(|probe| offers(probe, "watch"));
    game.press_each(&["watch", "next"]);
    assert_eq!(game.on("comic").hud.score, 84_770);
    game.close();

    let files = new.files();
    import(&new, &backup).0.close();
    assert!(new.files() == files && files.keys().eq(old.files().keys()));
    assert_eq!(new.store().open::<Progress>().unwrap().document, old.store().open().unwrap().document);
    let back = Handset::new(saving(&new, Screen::Title, default())).go_on("continue");
    assert!(back.hud.score == left_at && back.notice.is_none());
}

#[test]
fn an_import_takes_nothing_away() {
    let ((old, left_at), here) = (well_used(), Shell::new());
    old.run("scores export --all all.json").ok();
    here.write("data/settings.json", r#"{"version": 2, "frame_cap": 120}"#);
    here.write(
        "data/progress.json",
        r#"{"version": 1, "hero": "vera", "won": ["barn"], "papers": [], "rescued": [], "died_at": {}}"#,
    );
    let mut game = Handset::new(saving(&here, Screen::Play, default()));
    game.score();
    let own = game.press("pause").hud.score;
    game.close();
    here.run_with(&["scores", "import", old.path("all.json").to_str().unwrap()]).ok();

    let store = here.store();
    let (settings, progress) = (store.open::<Settings>().unwrap().document, store.open::<Progress>().unwrap().document);
    assert_eq!((settings.frame_cap, settings.music.0, progress.won.len(), progress.hero), (120, 40, 2, Hero::Vera));
    // The story's one place is taken, so the other device's run leaves only its score.
    assert_eq!(
        store.open::<Runs>().unwrap().document.unfinished.iter().map(|run| run.score).collect::<Vec<_>>(),
        [own]
    );
    assert!(here.rows().len() == 6 && here.scores().contains(&("ZED".into(), left_at)));
}

#[test]
fn what_storage_would_not_take_can_still_be_exported() {
    let (mut game, facts) = phone(blocked(launch(default())));
    game.score();
    let score = game.on("results").hud.score;
    game.sign("ME");
    game.press_each(&["backup", "export"]);
    let elsewhere = Shell::new();
    import(&elsewhere, &facts.take().exported.unwrap().1);
    assert_eq!(elsewhere.scores(), [("ME".into(), score)]);
}

#[test]
fn what_is_no_backup_is_refused_whole_and_one_saved_on_windows_is_read() {
    let (shell, backup) = (Shell::new(), export(saving(&Shell::released(), Screen::Scores, default())));
    let text = String::from_utf8(backup).unwrap();
    for (file, piece) in [
        (String::new(), "not a Red Ink backup"),
        (text[..text.len() / 2].into(), "not a Red Ink backup"),
        (text.replace("\"hero\":\"cole\",\"won", "\"hero\":7,\"won"), "not a Red Ink backup"),
        (text.replace("\"backup\":1", "\"backup\":9"), "newer"),
        (text.replace("\"runs\":{\"version\":3", "\"runs\":{\"version\":99"), "newer"),
    ] {
        let notice = import(&shell, file.as_bytes()).1;
        assert!(notice.contains(piece) && shell.files().is_empty(), "{notice}");
    }
    let pretty = format!("\u{feff}{:#}", text.parse::<serde_json::Value>().unwrap()).replace('\n', "\r\n");
    import(&shell, &pretty.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(shell.rows().len(), 5);
}

#[test]
fn a_desktop_takes_a_file_that_is_dropped_on_the_score_screen() {
    let (old, new) = (Shell::released(), Shell::new());
    old.run("scores export scores.json").ok();
    let mut game = Handset::new(saving(&new, Screen::Scores, default()));
    game.0
        .world_mut()
        .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: old.path("scores.json") });
    game.frames(2);
    assert_eq!(new.rows(), old.rows());
}

/// With no desktop portal, the file chooser is zenity, for which a script stands in.
#[test]
#[cfg(target_os = "linux")]
fn a_real_window_exports_a_file_and_imports_the_one_that_is_chosen() {
    use std::{fs, os::unix::fs::PermissionsExt};

    use crate::desk::Desk;

    let (old, new) = (Shell::released(), Shell::new());
    let mut desk = Desk::start(&old, "");
    ["scores", "backup", "export"].into_iter().for_each(|id| desk.press(id));
    let notice = desk.wait(|probe| probe.notice.is_some()).notice.unwrap();
    desk.kill();

    new.write("bin/zenity", format!("#!/bin/sh\necho '{}'\n", notice.trim_start_matches("Saved as ")));
    fs::set_permissions(new.path("bin/zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    let (path, no_bus) = (new.path("bin"), format!("unix:path={}", new.path("no-bus").display()));
    let mut desk =
        Desk::start_with(&new, "", &[("PATH", path.to_str().unwrap()), ("DBUS_SESSION_BUS_ADDRESS", &no_bus)]);
    ["scores", "backup", "import"].into_iter().for_each(|id| desk.press(id));
    desk.wait(|probe| probe.notice.as_ref().is_some_and(|notice| notice.contains("is in")));
    assert_eq!(new.rows(), old.rows());
}
