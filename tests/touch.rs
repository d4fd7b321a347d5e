use std::time::Duration;

use bevy::{
    input::{ButtonState, mouse::MouseButtonInput, touch::TouchPhase},
    prelude::*,
    time::TimeUpdateStrategy,
    window::WindowEvent,
};
use red_ink::{dev::Probe, run::Run};
use red_ink_sim::{Setup, body::Part};

use crate::{handset::*, shell::Shell};

const SKY: Vec2 = Vec2::new(1266.0, 300.0);

fn fight() -> Handset {
    Handset::new(launch(Setup { loadout: vec!["smg".into(), "railgun".into()], ..Setup::default() }))
}

fn heads(probe: &Probe) -> Vec<Vec2> {
    probe
        .targets
        .iter()
        .filter(|target| target.part == Part::Head)
        .map(|target| IVec2::from(target.at).as_vec2())
        .collect()
}

#[test]
fn a_shot_fires_on_touch_down_at_what_was_on_the_screen() {
    for size in [UVec2::new(2532, 1170), UVec2::new(2048, 1536), UVec2::new(1170, 2532)] {
        let mut game = Handset::new(launch(Setup::default()).with(|it| it.display.size = size));
        let head = heads(&game.frames(30))[0];
        let probe = game.down(0, head).frames(1);
        assert_eq!((probe.shots, probe.kills, probe.hud.score), (1, 1, 130), "{size}");
        assert_eq!(game.touch(0, TouchPhase::Ended, head).frames(30).shots, 1);
    }
}

#[test]
fn two_fingers_at_once_each_get_their_shot() {
    let mut game = fight();
    let heads = heads(&game.frames(30));
    let probe = game.down(0, heads[0]).down(1, heads[1]).frames(1);
    assert_eq!(probe.shots, 1, "they share the gun's rate");
    let probe = game.frames(12);
    assert_eq!((probe.shots, game.0.world().resource::<Run>().sim().player().score().stats.hits), (2, 2));
}

#[test]
fn one_finger_reloads_while_the_other_rests_and_a_resting_finger_blocks_nothing() {
    let mut game = fight();
    game.down(0, SKY).frames(20);
    assert_eq!(game.tap(SKY + 200.0).frames(20).hud.magazine, 10);
    let reload = game.button("reload");
    let probe = game.down(1, reload).frames(80);
    assert_eq!((probe.shots, probe.hud.magazine), (2, 12));
}

#[test]
fn a_touch_that_begins_on_a_control_is_never_a_shot() {
    let mut game = fight();
    assert_eq!(game.press("slot-2").hud.weapon, "smg");
    let reload = game.button("reload");
    assert_eq!(game.down(0, reload).touch(0, TouchPhase::Moved, SKY).frames(60).shots, 0);
}

#[test]
fn a_touch_that_begins_within_4_mm_of_the_edge_never_fires() {
    let mut game = fight();
    for grip in [
        Vec2::new(3.9 * MILLIMETRE, 600.0),
        Vec2::new(2532.0 - 3.9 * MILLIMETRE, 600.0),
        Vec2::new(1266.0, 1170.0 - 3.9 * MILLIMETRE),
    ] {
        assert_eq!(game.tap(grip).frames(20).shots, 0);
    }
    assert_eq!(game.tap(Vec2::new(4.1 * MILLIMETRE, 600.0)).frames(1).shots, 1);
}

#[test]
fn an_automatic_gun_fires_while_held_follows_the_newest_finger_and_stops_when_they_lift() {
    let mut game = fight();
    game.press("slot-2");
    game.frames(20);
    let held = game.down(0, SKY).frames(30);
    assert!((5..=7).contains(&held.shots) && held.hud.score == 0, "{held:?}");
    let swept = game.down(1, SKY).touch(1, TouchPhase::Moved, heads(&held)[0]).frames(15);
    assert!(swept.hud.score > 0);
    game.touch(0, TouchPhase::Ended, SKY).touch(1, TouchPhase::Canceled, SKY);
    let shots = game.frames(10).shots;
    assert_eq!(game.frames(30).shots, shots);
}

#[test]
fn a_swipe_along_the_strip_changes_weapon() {
    let mut game = fight();
    let (first, last) = (game.button("slot-1"), game.button("slot-3"));
    let probe = game.swipe(first, last - Vec2::Y * 150.0);
    assert_eq!((probe.hud.weapon.as_str(), probe.shots), ("railgun", 0));
}

#[test]
fn a_finger_gets_3_mm_of_assist_and_a_mouse_none() {
    // The highest pixel over the nearest head at which a shot still hits.
    let reach = |finger: bool| {
        let hits = |above: f32| {
            let mut game = fight();
            let (at, window) = (heads(&game.frames(1))[0] - Vec2::Y * above, Entity::PLACEHOLDER);
            if finger {
                game.down(0, at);
            } else {
                let click = MouseButtonInput { button: MouseButton::Left, state: ButtonState::Pressed, window };
                game.0.world_mut().write_message_batch([
                    CursorMoved { window, position: at / DENSITY, delta: None }.into(),
                    WindowEvent::from(click),
                ]);
            }
            game.frames(1).hud.score > 0
        };
        (0..7)
            .fold((0.0, 256.0), |(low, high): (f32, f32), _| {
                if hits(low.midpoint(high)) { (low.midpoint(high), high) } else { (low, low.midpoint(high)) }
            })
            .0
    };
    let assist = (reach(true) - reach(false)) / MILLIMETRE;
    assert!((2.7..3.3).contains(&assist), "{assist} mm");
}

#[test]
fn an_endless_weapon_has_no_counter_and_no_splash() {
    let mut game = fight();
    let (pistol, smg) = (game.frames(0), game.press("slot-2"));
    let has_splash = |probe: &Probe| probe.pictures.iter().any(|picture| picture == "ammo_splash");
    assert!(has_splash(&smg) && !has_splash(&pistol));
    assert_eq!(Vec::from_iter(smg.words.iter().filter(|word| !pistol.words.contains(word))), ["216"]);
    assert_eq!(smg.words.len(), pistol.words.len() + 1);
}

#[test]
fn the_streak_shows_its_limb_and_why_it_broke_and_is_hidden_while_there_is_none() {
    let mut game = fight();
    let shows = |probe: &Probe| ["brain", "limb_head"].map(|name| probe.pictures.iter().any(|picture| picture == name));
    let mut probe = game.frames(30);
    for _ in 0..3 {
        assert_eq!(shows(&probe), [false; 2]);
        probe = game.tap(heads(&probe)[0]).frames(12);
    }
    assert!(shows(&probe) == [true; 2] && probe.words.contains(&"×2".into()), "{probe:?}");
    let probe = game.tap(SKY).frames(2);
    assert!(shows(&probe) == [false; 2] && probe.words.contains(&"Missed!".into()), "{probe:?}");
}

#[test]
fn an_attacker_wears_a_threat_mark_for_0_7_s_before_its_blow() {
    let mut game = fight();
    let marked = game.until(|probe| probe.pictures.iter().any(|picture| picture == "threat_corner"));
    assert!(game.until(|probe| probe.hud.hearts < 5.0).seconds - marked.seconds >= 0.7);
}

#[test]
fn one_seed_gives_one_state_hash_at_any_frame_rate() {
    let simulated = Shell::new().run("simulate --bot novice --difficulty hard --seed 4").json();
    for milliseconds in [&[41.7][..], &[16.0], &[6.9], &[3.0, 90.0, 17.0, 230.0]] {
        let launch = launch(Setup { seed: 4, difficulty: red_ink_sim::Difficulty::Hard, ..Setup::default() });
        let bots = &launch.start.sim.data().bots;
        let mut game = Handset::new(launch.clone().with(|it| {
            it.run.bot = Some(bots[bots.find("novice").unwrap()].clone());
            it.run.ticks_per_frame = None;
        }));
        for &frame in milliseconds.iter().cycle() {
            game.0
                .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(frame / 1000.0)))
                .update();
            if game.0.world().resource::<Run>().sim().ending().is_some() {
                break;
            }
        }
        assert_eq!(
            game.0.world().resource::<Run>().sim().state_hash(),
            simulated["state_hash"],
            "frames of {milliseconds:?} ms"
        );
    }
}

#[test]
fn every_screen_shows_the_whole_safe_view_and_only_as_much_more_as_its_shape_needs() {
    let (half_across, half_up) = (36_f32.to_radians().tan(), 22.5_f32.to_radians().tan());
    for (size, focal) in
        [([2532, 1170], 585.0 / half_up), ([2048, 1536], 1024.0 / half_across), ([1170, 2532], 585.0 / half_across)]
    {
        let mut game = Handset::new(in_the_old_street().with(|it| it.display.size = size.into()));
        let (probe, sim) = (game.frames(1), &game.0.world().resource::<Run>().sim());
        assert!(probe.targets.len() > 10);
        for target in probe.targets {
            let part = sim.zombie(target.zombie).unwrap().posed(sim.data()).centre(target.part);
            let expected = UVec2::from(size).as_vec2() / 2.0 + Vec2::new(part.x, 1.65 - part.y) / -part.z * focal;
            assert!(IVec2::from(target.at).as_vec2().distance(expected) < 1.0, "{size:?}: {target:?}");
        }
    }
}

#[test]
fn a_long_line_up_slows_the_game_for_a_moment_and_a_short_one_does_not() {
    let launch = launch(Setup { stand: Some("gate".into()), ..Setup::default() });
    let bots = &launch.start.sim.data().bots;
    let bot = Some(bots[bots.find("expert").unwrap()].clone());
    let mut game = Handset::new(launch.clone().with(|it| (it.run.bot, it.run.ticks_per_frame) = (bot, None)));
    game.0.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60));
    let longest = |game: &Handset| game.0.world().resource::<Run>().sim().player().score().stats.longest_line_up;
    let (began, mut frames) = (game.frames(0).seconds, 0.0);
    while longest(&game) < 4 {
        game.0.update();
        frames += 1.0;
        assert!(frames < 20_000.0);
    }
    let [at, soon, later] = [0, 20, 24].map(|frames| game.frames(frames).seconds);
    assert!((at - began - frames / 60.0).abs() < 0.05 && soon - at < 0.12, "{at} {soon}");
    assert!(game.frames(20).seconds - later > 0.3);
}
