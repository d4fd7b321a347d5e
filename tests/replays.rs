//! The replays that the tables keep, watching them, and the comic page.

use std::{fs, io, path::PathBuf};

use bevy::prelude::*;
use red_ink::{
    app,
    base::{Input, Screen},
    comic,
    comic::Comic,
    dev::{Offscreen, Probe},
    platform::{Folder, Storage},
    run::Subject,
    save::{Edit, Entry, SaveStore, ScoreBoard, Table},
};
use red_ink_sim::{Ending, Mode, Setup, testing::bot::Bot};
use serde_json::{Value, json};

use crate::{
    desk::{Desk, renderer},
    handset::*,
    shell::Shell,
};

fn replays(shell: &Shell) -> Vec<PathBuf> {
    let files = fs::read_dir(shell.path("data")).unwrap().map(|entry| entry.unwrap().path());
    files.filter(|path| path.file_name().unwrap().to_str().unwrap().starts_with("replay-")).collect()
}

pub fn story(game: &Handset) -> Vec<(Subject, String)> {
    game.0.world().resource::<Comic>().story().map(|(subject, caption)| (subject, caption.into())).collect()
}

/// Plays to the results, signs as Z, and waits for the table to offer the replay. Gives the score.
fn play_and_sign(game: &mut Handset) -> u64 {
    let score = game.until(|probe| probe.screen == "results").hud.score;
    game.press_each(&["next", "key-Z", "next"]);
    game.until(|probe| offers(probe, "watch"));
    score
}

#[test]
fn a_run_by_touch_with_a_continue_is_watched_from_its_table_to_the_same_end_and_the_same_page() {
    let shell = Shell::new();
    let mut game = Handset::new(saving(&shell, Screen::Play, Setup { revenant: Some("main".into()), ..default() }));
    for kills in [2, 9] {
        let mut probe = game.frames(1);
        while probe.screen == "play" {
            if let Some(target) = probe.targets.first().filter(|_| probe.kills < kills) {
                game.down(0, IVec2::from(target.at).as_vec2());
            }
            probe = game.frames(1);
        }
        if kills == 2 {
            game.press("continue");
        }
    }
    let score = play_and_sign(&mut game);
    game.press("comic");
    let page = story(&game);
    assert!(page.len() >= 4 && page[page.len() - 1].1.starts_with("Z lasted"), "{page:?}");
    game.close();

    let (saved, mut game) =
        (fs::read(shell.score_file()).unwrap(), Handset::new(saving(&shell, Screen::Scores, default())));
    game.until(|probe| offers(probe, "watch"));
    assert_eq!(game.press("watch").screen, "watch");
    let mut pace = |speed: &str| {
        game.press(speed);
        let from = game.frames(1).seconds;
        (game.frames(2).seconds - from).round()
    };
    assert_eq!(["speed-0", "speed-100", "speed-400"].map(&mut pace), [0.0, 1.0, 4.0]);
    assert_eq!((game.until(|probe| probe.screen == "comic").hud.score, story(&game)), (score, page.clone()));
    game.press_each(&["next", "watch", "next"]);
    game.until(|probe| probe.screen == "comic");
    assert_eq!(story(&game), page);
    game.close();
    assert_eq!((fs::read(shell.score_file()).unwrap(), replays(&shell).len()), (saved, 1));
    assert_eq!(shell.run_with(&["replay", replays(&shell)[0].to_str().unwrap()]).json()["score"], score);
}

#[test]
fn a_last_stand_that_was_left_and_gone_on_with_replays_whole() {
    let (shell, siege) = (Shell::new(), Setup { mode: Mode::LastStand, wave: Some(5), ..default() });
    let mut game = Handset::new(played_by("masher", saving(&shell, Screen::Play, siege)));
    game.until(|probe| probe.kills > 2);
    game.close();
    let replayed =
        || shell.run_with(&["replay", replays(&shell)[0].to_str().unwrap()]).json()["score"].as_u64().unwrap();
    assert_eq!(replayed(), shell.scores()[0].1);

    let mut game = Handset::new(played_by("masher", saving(&shell, Screen::Title, default())));
    game.go_on("continue");
    let score = play_and_sign(&mut game);
    game.press("watch");
    game.press("speed-400");
    assert_eq!(game.until(|probe| probe.screen == "comic").hud.score, score);
    game.close();
    assert_eq!(replayed(), score);
}

#[test]
fn a_replay_that_cannot_be_played_is_refused_with_the_reason_and_its_score_stays() {
    let shell = Shell::new();
    let mut game = Handset::new(played_by("masher", saving(&shell, Screen::Play, default())));
    let score = play_and_sign(&mut game);
    game.close();
    let (file, whole) = (&replays(&shell)[0], fs::read(&replays(&shell)[0]).unwrap());
    for (key, value, reason) in [
        ("edition", json!(99), "another version of the game"),
        ("data_hash", json!("0"), "other game data"),
        ("commands", json!(7), "cannot be read"),
    ] {
        let mut replay: Value = serde_json::from_slice(&whole).unwrap();
        replay[key] = value;
        fs::write(file, replay.to_string()).unwrap();
        let mut game = Handset::new(saving(&shell, Screen::Scores, default()));
        game.until(|probe| offers(probe, "watch"));
        let probe = game.press("watch");
        assert!(probe.screen == "scores" && probe.notice.as_ref().unwrap().contains(reason), "{probe:?}");
    }
    assert_eq!(shell.scores(), [("Z".into(), score)]);
    shell.run("scores clear --input touch --yes").ok();
    assert!(replays(&shell).is_empty());
}

/// A folder with little room for replays.
struct Cramped(Folder, u64);

impl Storage for Cramped {
    fn place(&self, name: &str) -> String {
        self.0.place(name)
    }

    fn lock(&self) -> io::Result<Box<dyn Send>> {
        self.0.lock()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn replace(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.0.replace(name, contents)
    }

    fn set_aside(&self, name: &str, aside: &str) -> io::Result<()> {
        self.0.set_aside(name, aside)
    }

    fn list(&self) -> io::Result<Vec<(String, u64)>> {
        self.0.list()
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn room_for_replays(&self) -> u64 {
        self.1
    }
}

#[test]
fn only_the_top_ten_keep_replays_and_the_lowest_ranks_give_way_at_the_cap() {
    let (shell, start) = (Shell::new(), played_by("average", launch(Setup::default())));
    let replay = Bot::new(&start.run.bot.unwrap(), 1).play(&mut start.start.sim.clone(), 300);
    let (size, store) = (replay.to_json().len() as u64, shell.store());
    for (input, score) in (1..=12).map(|score| (Input::Touch, score)).chain([(Input::Mouse, 0), (Input::Touch, 2)]) {
        let entry = Entry::new(uuid::Uuid::new_v4(), Table::of(&default(), input, None), "A", score, default());
        store.update(|board: &mut ScoreBoard| board.apply(&Edit::Merge(vec![entry.clone()]))).unwrap();
        let mut replay = replay.clone();
        replay.report.score = score;
        store.shelve(vec![(entry.id, replay)]).unwrap();
    }
    let kept = || {
        let rows = shell
            .rows()
            .into_iter()
            .filter(|row| shell.path(&format!("data/replay-{}.json", row["id"].as_str().unwrap())).exists());
        rows.map(|row| row["score"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!((kept(), replays(&shell).len()), (vec![0, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3], 11));
    SaveStore::new(Cramped(Folder(shell.path("data")), 4 * size + 99)).shelve(Vec::new()).unwrap();
    assert_eq!((kept(), shell.rows().len()), (vec![0, 12, 11, 10], 14));
}

#[test]
fn a_page_has_the_best_moments_of_its_own_run_in_order() {
    let mut game = Handset::new(played_by("expert", saving(&Shell::new(), Screen::Play, default())));
    game.until(|probe| probe.screen == "closing");
    game.press("next");
    let (figures, page) = (game.0.world().resource::<red_ink::run::Run>().sim().player().score().stats, story(&game));
    let subjects: Vec<Subject> = page.iter().map(|panel| panel.0).collect();
    assert!(matches!(subjects[..], [_, _, _, _, _, Subject::End(Some(Ending::Won))]), "{page:?}");
    let place = |is: fn(&Subject) -> bool| subjects.iter().position(is).unwrap();
    assert!(place(|it| matches!(it, Subject::Rescue(_))) < place(|it| *it == Subject::Boss), "{page:?}");
    assert!(subjects.contains(&Subject::LineUp(figures.longest_line_up)) && subjects.contains(&Subject::Boss));
    assert!(subjects.iter().any(|it| matches!(*it, Subject::Streak(_, length) if length + 3 >= figures.best_streak)));

    let mut game = Handset::new(launch(Setup::default()));
    game.press_each(&["pause", "give-up"]);
    assert_eq!(story(&game), [(Subject::End(None), "PLAYER slips away at 0:00...".into())]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs a renderer")]
fn the_page_that_the_game_saves_is_the_one_that_replay_prints_and_keeps_to_the_draw_budget() {
    let (shell, _renderer) = (Shell::new(), renderer());
    let launch = saving(&shell, Screen::Play, default()).with(|it| {
        it.display.size = UVec2::new(320, 180);
        it.folders.pictures = Some(shell.path("pictures"));
    });
    let mut offscreen = Offscreen::open(app::offscreen(played_by("masher", launch)), false).unwrap();
    offscreen.go_to(Screen::Results);
    let pipelines = Probe::of(&mut offscreen.app).pipelines;
    let draws = (0..6).map(|_| {
        offscreen.frame(0, true);
        let probe = Probe::of(&mut offscreen.app);
        assert_eq!(probe.pipelines, pipelines);
        probe.draw_calls
    });
    assert_eq!(draws.max(), Some(9));
    let png = offscreen.comic().unwrap();
    offscreen.app.world_mut().write_message(AppExit::Success);
    offscreen.frame(0, false);
    let saved = shell.path(&format!("pictures/red-ink-city-{}.png", shell.scores()[0].1));
    assert_eq!(fs::read(&saved).unwrap(), png);

    shell.run_with(&["replay", replays(&shell)[0].to_str().unwrap(), "--comic", "again.png"]).ok();
    let [saved, again] = [saved, shell.path("again.png")].map(|path| image::open(path).unwrap().into_rgb8());
    let colours: std::collections::HashSet<_> = saved.pixels().collect();
    let differing = saved.pixels().zip(again.pixels()).filter(|(saved, again)| saved != again).count();
    assert!(saved.dimensions() == comic::SIZE.into() && colours.len() > 10_000 && differing == 0, "{differing}");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Xvfb")]
fn replay_watch_plays_in_a_window_and_saves_its_page_but_no_score() {
    let shell = Shell::new();
    let report = shell.run("simulate --bot masher --record run.json").json();
    let mut desk = Desk::open(&shell, "replay run.json --watch", &[]);
    desk.wait(|probe| probe.screen == "watch" && probe.seconds > 0.2);
    desk.press("next");
    assert_eq!(desk.on("comic").hud.score, report["score"]);
    desk.press("share");
    desk.wait(|probe| probe.notice.as_ref().is_some_and(|notice| notice.contains(".png")));
    desk.kill();
    let page = shell.path(&format!("data/red-ink-city-{}.png", report["score"]));
    assert!(image::image_dimensions(page).unwrap() == comic::SIZE.into() && shell.rows().is_empty());
}

#[test]
fn an_entry_is_renamed_afterwards_and_its_page_and_its_replay_carry_the_name() {
    let shell = Shell::new();
    let mut game = Handset::new(played_by("masher", saving(&shell, Screen::Play, default())));
    game.on("results");
    // From the page itself, before it is shared, and with the continue still on offer.
    game.press_each(&["comic", "rename", "key-A", "next"]);
    game.on("comic");
    assert!(story(&game).last().unwrap().1.starts_with("A lasted") && offers(&game.press("next"), "continue"));
    game.sign("");
    game.close();

    shell.add("NEWER", 1);
    let mut game = Handset::new(saving(&shell, Screen::Scores, default()));
    game.press("touch");
    let row = game.until(|probe| offers(probe, "watch")).lettering("A").unwrap().center();
    game.tap(row).frames(2);
    game.press_each(&["rename", "key-B", "next"]);
    game.on("scores");
    game.press_each(&["watch", "next"]);
    game.on("comic");
    assert!(story(&game).last().unwrap().1.starts_with("B lasted"));
    game.close();
    let replay: Value = serde_json::from_slice(&fs::read(&replays(&shell)[0]).unwrap()).unwrap();
    assert_eq!((shell.names(), &replay["name"]), (vec!["NEWER".to_owned(), "B".into()], &json!("B")));
    assert_eq!(shell.store().open::<ScoreBoard>().unwrap().document.last_name, "A");
}
