//! Notices keep clear of the controls, can be put away, and speak a player's language.

use std::{fs, io, num::NonZeroU32};

use bevy::prelude::*;
use red_ink::{
    app::Launch,
    assets::i18n,
    base::{Language, Screen},
    dev::Probe,
    platform::Storage,
    save::SaveStore,
};
use strum::VariantArray;

use crate::{
    handset::*,
    layout::{SHAPES, check, on},
    shell::Shell,
};

/// A browser that lets the site keep nothing.
struct Blocked;

fn refuse<T>() -> io::Result<T> {
    Err(io::ErrorKind::PermissionDenied.into())
}

impl Storage for Blocked {
    fn place(&self, name: &str) -> String {
        name.into()
    }

    fn lock(&self) -> io::Result<Box<dyn Send>> {
        refuse()
    }

    fn read(&self, _: &str) -> io::Result<Option<Vec<u8>>> {
        refuse()
    }

    fn replace(&self, _: &str, _: &[u8]) -> io::Result<()> {
        refuse()
    }

    fn set_aside(&self, _: &str, _: &str) -> io::Result<()> {
        refuse()
    }

    fn list(&self) -> io::Result<Vec<(String, u64)>> {
        refuse()
    }

    fn remove(&self, _: &str) -> io::Result<()> {
        refuse()
    }
}

pub fn blocked(launch: Launch) -> Launch {
    launch.with(|it| {
        it.store = Some(SaveStore::new(Blocked));
        it.run.ticks_per_frame = NonZeroU32::new(6);
    })
}

fn is_plain(notice: &str) -> bool {
    !notice.contains(['/', '(', ')']) && !notice.contains(".json") && !notice.contains("denied")
}

#[test]
fn with_storage_blocked_the_notice_goes_by_itself_or_at_a_tap_and_comes_back_for_the_next_score() {
    let mut game = Handset::new(blocked(launch(default())));
    for is_dismissed in [false, true] {
        game.score();
        let notice = game.on("results").notice.unwrap();
        assert!(notice.starts_with("Not saved yet") && is_plain(&notice), "{notice}");
        while is_dismissed && game.press("dismiss").notice.is_some() {}
        assert!((0..if is_dismissed { 1 } else { 200 }).any(|_| game.frames(1).notice.is_none()));
        assert!((0..200).all(|_| game.frames(1).notice.is_none()));
        game.press("retry");
    }
}

#[test]
fn a_notice_covers_no_button_on_any_screen_in_any_language() {
    let covered = |probe: &Probe| {
        let rect = |[left, top, width, height]: [i32; 4]| IRect::new(left, top, left + width, top + height);
        let lines = probe.words.iter().zip(&probe.type_boxes).filter(|(words, _)| {
            words.len() > 12 && probe.notice.as_ref().is_some_and(|notice| notice.contains(*words))
        });
        let lines: Vec<IRect> = lines.map(|(_, it)| rect([it[0], it[1], it[2], it[3]])).collect();
        let buttons = probe.buttons.iter().filter(|button| button.id != "dismiss");
        buttons
            .filter(|it| lines.iter().any(|line| !line.intersect(rect(it.rect)).is_empty()))
            .map(|it| it.id.clone())
            .collect::<Vec<_>>()
    };
    let mut shown = 0;
    for (shape, &language) in
        SHAPES.into_iter().zip(Language::VARIANTS.iter().cycle()).chain([(SHAPES[0], &Language::Es)])
    {
        for &screen in &Screen::VARIANTS[2..] {
            let mut game = Handset::new(blocked(on(shape, screen)).with(|it| it.preferences.language = language));
            let probe =
                if matches!(screen, Screen::Scores | Screen::Levels) { game.press("daily") } else { game.frames(9) };
            assert_eq!(covered(&probe), [""; 0], "{screen} at {shape:?}");
            assert_eq!(probe.notice.is_some(), offers(&probe, "dismiss"));
            check(&probe, shape);
            shown += usize::from(probe.notice.is_some());
        }
    }
    assert!(shown > 70, "{shown}");
}

#[test]
fn damage_is_told_in_the_players_language_with_no_file_name() {
    for (files, english, spanish) in [
        (&["scores.json"][..], "has been mended", "se han reparado"),
        (&["scores.json", "scores.copy.json"], "too damaged", "sin remedio"),
        (&["runs.json"], "has been mended", "se han reparado"),
        (&["settings.json"], "defaults", "valores iniciales"),
    ] {
        for (language, piece) in [(Language::En, english), (Language::Es, spanish)] {
            let shell = Shell::released();
            files.iter().for_each(|name| fs::write(shell.path("data").join(name), "{").unwrap());
            let notice =
                Handset::new(saving(&shell, Screen::Title, default()).with(|it| it.preferences.language = language))
                    .frames(1)
                    .notice;
            assert!(notice.as_ref().is_some_and(|it| it.contains(piece) && is_plain(it)), "{notice:?}");
        }
    }
}

#[test]
fn each_reason_for_a_refusal_has_its_words() {
    for (what, reason) in ["not-saved", "unread", "not-imported"]
        .iter()
        .flat_map(|it| ["full", "blocked", "newer", "failed"].map(|why| (it, why)))
    {
        assert!(i18n::source(Language::En).contains(&format!("\n{what}-{reason} = ")), "{what}-{reason}");
    }
}
