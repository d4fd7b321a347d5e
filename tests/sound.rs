//! The mix, rendered through kira with no GPU and no device.

use std::{collections::HashSet, mem::discriminant};

use bevy::{prelude::*, time::TimeUpdateStrategy, window::AppLifecycle};
use ebur128::{EbuR128, Mode as Meter};
use red_ink::{
    app::Launch,
    audio::{Beds, OfflineMix, cues_of, has_cue, offline_plugin},
    base::{Hero, Percent, Screen, Settings},
    run::{Begin, Purpose},
};
use red_ink_sim::{Difficulty, Mode, Outcome, Setup, Sim, TICK_RATE, testing::bot::Bot};
use strum::EnumCount;

use crate::{desk::renderer, downloads::Line, handset::*, shell::Shell};

fn taping(launch: Launch) -> Handset {
    let mut game = Handset::unstarted(launch);
    game.0.add_plugins(offline_plugin);
    game
}

/// The samples of the next so many frames.
fn listen(game: &mut Handset, frames: u32) -> Vec<f32> {
    game.0.world_mut().resource_mut::<OfflineMix>().samples.clear();
    game.frames(frames);
    game.0.world().resource::<OfflineMix>().samples.clone()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// LUFS, and the true peak in dB.
fn measure(samples: &[f32]) -> (f64, f64) {
    let mut meter = EbuR128::new(2, OfflineMix::RATE, Meter::I | Meter::TRUE_PEAK).unwrap();
    meter.add_frames_f32(samples).unwrap();
    (meter.loudness_global().unwrap(), 20.0 * meter.true_peak(0).unwrap().max(meter.true_peak(1).unwrap()).log10())
}

#[track_caller]
fn assert_well_mixed(samples: &[f32], what: &str) {
    let (loudness, true_peak) = measure(samples);
    let quietest = samples.chunks_exact(2 * OfflineMix::RATE as usize).map(peak).fold(1.0, f32::min);
    println!("{what}: {loudness:.1} LUFS, {true_peak:.1} dBTP, and its quietest second peaks at {quietest:.2}");
    assert!((-18.0..=-15.0).contains(&loudness) && true_peak < -1.0 && quietest > 0.01, "{what}");
}

#[test]
fn capture_writes_a_minute_of_fighting_at_the_right_loudness() {
    let (shell, _renderer) = (Shell::new(), renderer());
    shell.run("capture --bot average --at 60 --size 64x64 --audio mix.wav").ok();
    let mut file = hound::WavReader::open(shell.path("mix.wav")).unwrap();
    assert_eq!((file.spec().channels, file.duration() / OfflineMix::RATE), (2, 60));
    let samples: Vec<f32> = file.samples::<i16>().map(|sample| f32::from(sample.unwrap()) / 32768.0).collect();
    assert_well_mixed(&samples, "the City");
}

#[test]
fn so_are_a_horde_a_boss_and_a_siege_and_the_voices_are_capped() {
    let smg = vec!["smg".into(), "molotov".into()];
    for (what, setup) in [
        ("a horde", Setup { level: "highway".into(), stand: Some("overpass".into()), ..Setup::default() }),
        ("a boss", Setup { level: "barn".into(), stand: Some("circle".into()), loadout: smg, ..Setup::default() }),
        ("a siege", Setup { mode: Mode::LastStand, wave: Some(9), ..Setup::default() }),
    ] {
        let mut game = taping(played_by("expert", launch(setup)));
        game.until(|probe| probe.seconds > 5.0);
        assert_well_mixed(&listen(&mut game, 60 * TICK_RATE), what);
        assert!((10..=24 + 4).contains(&game.0.world().resource::<OfflineMix>().most_voices));
    }
}

#[test]
fn every_outcome_has_a_sound_that_is_built_in() {
    let (data, mut sorts) = (launch(Setup::default()).start.sim.data().clone(), HashSet::new());
    let story = |level: &str, guns: [&str; 2]| Setup {
        level: level.into(),
        loadout: guns.map(String::from).into(),
        ..default()
    };
    for (bot, setup) in [
        ("expert", story("city", ["shotgun", "railgun"])),
        ("average", story("highway", ["acid", "smg"])),
        ("average", story("barn", ["molotov", "shotgun"])),
        ("masher", Setup { stand: Some("back-doors".into()), ..default() }),
        ("masher", Setup { mode: Mode::LastStand, difficulty: Difficulty::Easy, wave: Some(6), ..default() }),
        ("idle", Setup { mode: Mode::LastStand, wave: Some(8), ..default() }),
        ("average", Setup { mode: Mode::LastStand, wave: Some(7), ..default() }),
    ] {
        let (mut bot, mut sim) =
            (Bot::new(&data.bots[data.bots.find(bot).unwrap()], 1), Sim::new(data.clone(), setup).unwrap());
        while sim.ending().is_none() {
            let command = bot.act(&sim);
            sim.step(command.as_slice());
            for outcome in sim.outcomes() {
                let (first, second) =
                    cues_of(outcome, &sim, if sim.ticks() % 2 == 0 { Hero::Vera } else { Hero::Cole });
                assert!([first].iter().chain(&second).all(|cue| has_cue(&cue.name, sim.data())), "{outcome:?}");
                sorts.insert(discriminant(outcome));
            }
        }
    }
    let (sim, at) = (Sim::new(data, Setup::default()).unwrap(), Vec3::ZERO);
    let of_a_pair = [
        Outcome::Downed(default()),
        Outcome::Revived(default()),
        Outcome::Teamwork { feat: red_ink_sim::player::Feat::Bowled, at },
    ];
    for rare in of_a_pair.into_iter().chain([
        Outcome::Dry,
        Outcome::Shoved { at },
        Outcome::DefenderHurt { defender: 0, at, fled: false },
    ]) {
        assert!(has_cue(&cues_of(&rare, &sim, Hero::Vera).0.name, sim.data()));
        sorts.insert(discriminant(&rare));
    }
    assert_eq!(sorts.len(), Outcome::COUNT);
}

fn piece(game: &Handset) -> (&'static str, [f32; 3]) {
    game.0.world().resource::<Beds>().piece.unwrap()
}

fn level(game: &Handset, bed: &str) -> Option<f32> {
    game.0.world().resource::<Beds>().loops.iter().find(|(name, _)| *name == bed).map(|&(_, level)| level)
}

#[test]
fn the_layers_follow_the_intensity_up_and_down_and_the_horde_swells_with_its_size() {
    let only_music = Some(Settings { effects: Percent(0), ..default() });
    let heard = [0, 4, 300].map(|horde| {
        let mut game = taping(
            launch(Setup { horde: Some(horde), ..default() }).with(|it| it.preferences.settings = only_music.clone()),
        );
        game.frames(3 * TICK_RATE);
        let [first, second, third] = piece(&game).1;
        let layers = [first, second, third, level(&game, "horde-far").unwrap()];
        (layers, measure(&listen(&mut game, 8 * TICK_RATE)).0, game)
    });
    let [(calm, quiet, _), (busy, middling, _), (wild, loud, mut game)] = heard;
    assert_eq!((calm, [busy[0], busy[1], busy[3]], &wild[..3]), ([1.0, 0.0, 0.0, 0.0], [1.0, 1.0, 0.0], &[1.0; 3][..]));
    assert!(
        busy[2] < 1.0 && wild[3] > 1.0 && quiet + 1.0 < middling && middling < loud,
        "{busy:?} {quiet} {middling} {loud}"
    );

    let sim = launch(Setup { horde: Some(0), ..default() }).start.sim;
    game.0.world_mut().trigger(Begin { sim, purpose: Purpose::Continued });
    game.frames(TICK_RATE);
    assert_eq!(piece(&game).1[2], 1.0);
    game.frames(12 * TICK_RATE);
    assert_eq!(piece(&game).1[1], 0.0);
}

#[test]
fn the_title_a_level_and_a_boss_each_have_their_music() {
    let mut game =
        taping(launch(Setup { level: "barn".into(), ..default() }).with(|it| it.start.screen = Screen::Title));
    game.frames(5);
    assert!(piece(&game).0 == "title" && level(&game, "barn").is_some());
    let mut game = taping(launch(Setup { stand: Some("roof".into()), ..default() }));
    game.frames(5);
    assert_eq!(piece(&game).0, "city");
    game.until(|probe| probe.boss.as_ref().is_some_and(|boss| !boss.open.is_empty()));
    assert_eq!(piece(&game).0, "boss");
}

#[test]
fn each_volume_works_alone_and_all_is_silent_while_the_player_is_away() {
    let shot = |music, effects| {
        let settings = Some(Settings { music: Percent(music), effects: Percent(effects), ..default() });
        let mut game =
            taping(launch(Setup { horde: Some(0), ..default() }).with(|it| it.preferences.settings = settings));
        game.frames(60);
        let before = peak(&listen(&mut game, 60));
        game.tap(Vec2::new(1266.0, 300.0));
        (before, peak(&listen(&mut game, 20)), game)
    };
    let ((street, full, mut game), (_, half, _), (tune, over_it, _)) = (shot(0, 100), shot(0, 50), shot(100, 0));
    assert!(full > 2.0 * street && (3.0..5.0).contains(&(full / half)), "{street} {full} {half}");
    assert!(tune > 0.03 && over_it < 1.5 * tune && shot(0, 0).1 == 0.0, "{tune} {over_it}");

    game.0.world_mut().write_message(AppLifecycle::Suspended);
    game.frames(4);
    assert_eq!(peak(&listen(&mut game, 60)), 0.0);
    game.0.world_mut().write_message(AppLifecycle::Running);
    assert!(peak(&listen(&mut game, 60)) > 0.01);
}

#[test]
fn a_piece_whose_layer_arrives_late_begins_whole_in_the_middle_of_the_fight_and_sounds_the_same() {
    let only_music = Some(Settings { effects: Percent(0), ..default() });
    let start = launch(Setup { horde: Some(0), ..default() }).with(|it| it.preferences.settings = only_music);
    let first_second = |game: &mut Handset| {
        let samples = listen(game, 6 * TICK_RATE);
        let begins = samples.iter().position(|&sample| sample != 0.0).expect("there is music");
        measure(&samples[begins & !1..][..2 * OfflineMix::RATE as usize]).0
    };
    let usual = first_second(&mut taping(start.clone()));
    let (line, late) = Line::holding("music/city-3", start);
    let mut game = taping(late);
    assert_eq!(peak(&listen(&mut game, 2 * TICK_RATE)), 0.0);
    line.set(None);
    let loudness = first_second(&mut game);
    assert!((loudness - usual).abs() < 0.2, "{loudness} {usual}");
}

/// A piece's first layer, as kira decodes it whole: left and right in turn.
fn decoded(piece: &str) -> Vec<f32> {
    let path = format!("{}/../assets/music/{piece}-1.ogg", env!("CARGO_MANIFEST_DIR"));
    let sound = kira::sound::static_sound::StaticSoundData::from_file(path).unwrap();
    assert_eq!(sound.sample_rate, OfflineMix::RATE);
    sound.frames.iter().flat_map(|frame| [frame.left, frame.right]).collect()
}

#[test]
fn the_music_is_its_file_in_stereo_sample_for_sample_round_the_loop_and_through_frames_of_a_second() {
    let only_music = Some(Settings { effects: Percent(0), ..default() });
    let mut game =
        taping(launch(Setup { horde: Some(0), ..default() }).with(|it| it.preferences.settings = only_music));
    let file = decoded("city");
    let seconds = file.len() as u32 / 2 / OfflineMix::RATE;
    game.frames(3 * TICK_RATE);
    let mut heard = listen(&mut game, TICK_RATE);
    for _ in 0..seconds {
        game.0.insert_resource(TimeUpdateStrategy::FixedTimesteps(TICK_RATE));
        heard.extend(listen(&mut game, 1));
        game.0.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        heard.extend(listen(&mut game, TICK_RATE / 2));
    }
    assert!(heard.len() > file.len());

    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let opening = &heard[..400];
    let likeness = |&at: &usize| dot(opening, &file[at..]) / dot(&file[at..][..400], &file[at..]).sqrt().max(1e-6);
    let first_seconds = (0..8 * OfflineMix::RATE as usize).step_by(2);
    let from = first_seconds.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap();
    let level = dot(opening, opening) / dot(opening, &file[from..]);
    let errors = heard.iter().zip(file.iter().cycle().skip(from)).map(|(heard, due)| heard - level * due);
    let sides: Vec<f32> = heard.chunks(2).map(|frame| frame[0] - frame[1]).collect();
    assert!(peak(&errors.collect::<Vec<_>>()) < 1e-3 && peak(&sides) > 0.01, "from {from} at {level}");
}
