//! A Last Stand, as a player meets it: the menus, the view from above, dawn, the daily and the minimap.

use std::num::NonZeroU32;

use bevy::{input::touch::TouchPhase, prelude::*};
use red_ink::{
    app::Launch,
    base::Screen,
    dev::{Probe, ProbedSiege},
    run::Run,
};
use red_ink_sim::{Mode, Setup, modes::siege::Barricade};
use serde_json::json;

use crate::{desk::Desk, handset::*, shell::Shell};

fn last_stand(wave: u32) -> Launch {
    launch(Setup { mode: Mode::LastStand, wave: Some(wave), ..Setup::default() })
}

fn preparing(launch: Launch) -> Handset {
    let mut game = Handset::new(launch);
    assert_eq!(game.frames(60).screen, "prepare");
    game
}

fn siege(probe: &Probe) -> &ProbedSiege {
    probe.siege.as_ref().unwrap()
}

/// The pixel on the first route that is a share of the way from the player to where it came into the open.
fn on_the_way(probe: &Probe, share: f32) -> Vec2 {
    let route: Vec<Vec2> = siege(probe).routes[0].iter().map(|&at| IVec2::from(at).as_vec2()).collect();
    route[route.len() - 1].lerp(route[0], share)
}

#[test]
fn a_barricade_is_dragged_into_the_way_in_a_real_window_and_the_route_changes() {
    let shell = Shell::new();
    let mut desk = Desk::start(&shell, "--level city --mode last-stand --ticks-per-frame 20");
    let first = desk.on("prepare");
    let before = desk.wait(|probe| probe.frame > first.frame + 4);
    let (card, spot) = (centre_of(&before, "ware-1").as_ivec2(), on_the_way(&before, 0.5).as_ivec2());
    desk.xdotool(&format!("mousemove {} {} mousedown 1 mousemove {} {}", card.x, card.y, spot.x, spot.y));
    let dragging = desk.wait(|probe| siege(probe).routes != siege(&before).routes);
    assert!(siege(&dragging).pieces.is_empty());
    desk.xdotool("mouseup 1");
    let placed = desk.wait(|probe| siege(probe).pieces.len() == 1);
    assert_eq!((siege(&placed).scrap + 10, &siege(&placed).routes), (siege(&before).scrap, &siege(&dragging).routes));
    desk.press("next");
    let fight = desk.wait(|probe| probe.screen == "play" && probe.zombies_in_view > 0);
    assert!(siege(&fight).pieces[0].is == "wood" && fight.draw_calls <= 12);
    desk.kill();
}

#[test]
fn a_finger_places_turns_moves_sells_and_undoes_and_never_fires() {
    let mut game = preparing(last_stand(1));
    let (start, card) = (game.frames(0), game.button("ware-2"));
    let spot = on_the_way(&start, 0.55);
    let placed = game.swipe(card, spot);
    let at = IVec2::from(siege(&placed).pieces[0].at).as_vec2();
    // It rides clear of the finger.
    assert!((at.x - spot.x).abs() < 3.0 * MILLIMETRE && (3.0..9.0).contains(&((spot.y - at.y) / MILLIMETRE)));
    assert_eq!((siege(&placed).pieces[0].is.as_str(), siege(&start).scrap - siege(&placed).scrap), ("steel", 25));

    let ahead = |game: &Handset| game.0.world().resource::<Run>().sim().camp().barricades[0].footprint.ahead;
    let square_on = ahead(&game);
    game.tap(at).frames(2);
    let tapped = ahead(&game);
    game.press("turn");
    // It passes over any angle at which it would not fit.
    assert!(tapped.dot(square_on).abs() < 0.8 && ahead(&game).dot(tapped).abs() < 0.8);

    let moved = game.swipe(at, at + Vec2::X * 10.0 * MILLIMETRE);
    assert!((8.0..12.0).contains(&((siege(&moved).pieces[0].at[0] as f32 - at.x) / MILLIMETRE)));
    assert_eq!(siege(&game.press("sell")).scrap, siege(&start).scrap);
    assert_eq!(siege(&game.press("undo")).pieces[0].at, siege(&moved).pieces[0].at);
    let binned = game.swipe(IVec2::from(siege(&moved).pieces[0].at).as_vec2(), card);
    assert_eq!((siege(&binned).pieces.len(), binned.shots, binned.seconds), (0, 0, 0.0));
}

#[test]
fn two_strokes_draw_a_lane_and_no_pieces_buttons_ever_cover_a_piece() {
    let mut game = preparing(last_stand(4));
    let pieces = |probe: &Probe| siege(probe).pieces.iter().map(|it| IVec2::from(it.at).as_vec2()).collect::<Vec<_>>();
    let suggested = game.press("suggest");
    let is_lengthways = |it: &&Barricade| game.sim().turn_of(it.footprint.ahead) == 2;
    let lane = game.sim().camp().barricades.iter().zip(pieces(&suggested)).filter(|(it, _)| is_lengthways(it));
    let lane: Vec<Vec2> = lane.map(|(_, at)| at).take(2).collect();
    for at in pieces(&suggested) {
        let chosen = game.tap(at).frames(2);
        let buttons = chosen.buttons.iter().filter(|it| ["turn", "mend", "sell"].contains(&it.id.as_str()));
        let rects: Vec<Rect> =
            buttons.map(|it| it.rect).map(|[x, y, w, h]| IRect::new(x, y, x + w, y + h).as_rect()).collect();
        assert!(!rects.is_empty() && rects.iter().all(|rect| pieces(&chosen).iter().all(|&it| !rect.contains(it))));
    }
    game.press("undo");

    let half = Vec2::Y * 4.0 * MILLIMETRE;
    lane.iter().for_each(|&at| drop(game.swipe(at - half, at + half)));
    let turns: Vec<u8> = game.sim().camp().barricades.iter().map(|it| game.sim().turn_of(it.footprint.ahead)).collect();
    assert_eq!(turns, [2, 2]);
}

#[test]
fn a_piece_that_cannot_go_where_it_is_held_says_why_and_is_not_bought() {
    let mut game = preparing(last_stand(1));
    let (start, card) = (game.frames(0), game.button("ware-1"));
    let feet = on_the_way(&start, 0.0) + Vec2::Y * 2.0 * MILLIMETRE;
    let held = game.down(1, card).touch(1, TouchPhase::Moved, feet).frames(2);
    assert!(held.words.iter().any(|words| words.contains("too")), "{:?}", held.words);
    let dropped = game.touch(1, TouchPhase::Ended, feet).frames(2);
    assert_eq!((siege(&dropped).pieces.len(), siege(&dropped).scrap), (0, siege(&start).scrap));
}

#[test]
fn two_taps_accept_the_sensible_layout_and_start_the_wave_and_the_next_is_prepared_for() {
    let mut game = preparing(last_stand(1).with(|it| it.run.ticks_per_frame = NonZeroU32::new(6)));
    assert!(siege(&game.press("suggest")).pieces.len() >= 6);
    assert_eq!(game.press("next").screen, "play");
    let mut probe = game.frames(1);
    while probe.screen == "play" {
        if let Some(target) = probe.targets.first() {
            game.tap(IVec2::from(target.at).as_vec2());
        }
        probe = game.frames(2);
    }
    assert_eq!((probe.screen.as_str(), siege(&probe).wave), ("prepare", 2));
}

#[test]
fn dawn_keeps_the_score_in_its_own_table_and_overtime_adds_to_the_same_entry() {
    let (shell, launch) = (Shell::new(), last_stand(10));
    let bots = &launch.start.sim.data().bots;
    let (bot, store) = (Some(bots[bots.find("expert").unwrap()].clone()), Some(shell.store()));
    let mut game = Handset::new(launch.clone().with(|it| {
        it.run.bot = bot;
        it.store = store;
        it.run.ticks_per_frame = NonZeroU32::new(30);
    }));
    let dawn = game.until(|probe| probe.screen == "dawn" && is_settled(probe));
    assert_eq!((&shell.rows()[0]["mode"], &shell.rows()[0]["score"]), (&json!("last-stand"), &json!(dawn.hud.score)));
    assert_eq!(siege(&game.press("continue")).wave, 11);
    let end = game.until(|probe| probe.screen == "results" && is_settled(probe));
    assert!(end.hud.score > dawn.hud.score && end.words.iter().any(|words| words.ends_with("of overtime")));
    assert!(end.buttons.iter().all(|button| button.id != "continue"));
    assert_eq!(shell.scores(), [("PLAYER".into(), end.hud.score)]);
    // It is not the story's chapter that was won.
    assert!(shell.store().open::<red_ink::save::Progress>().unwrap().document.won.is_empty());
}

#[test]
fn the_menus_lead_to_a_last_stand_whose_roster_has_the_rescued_and_to_the_daily_of_the_date() {
    let shell = Shell::new();
    let progress =
        json!({"version": 1, "hero": "vera", "won": [], "papers": [], "rescued": ["city/back-doors"], "died_at": {}});
    shell.write("data/progress.json", progress.to_string());
    for (mode, defenders, seed) in [("last-stand", 4, 1), ("daily", 3, 20270214)] {
        let (store, date) = (Some(shell.store()), "2027-02-14".parse().ok());
        let mut game = Handset::new(launch(Setup::default()).with(|it| {
            it.store = store;
            it.run.date = date;
            it.start.screen = Screen::Levels;
        }));
        game.press(mode);
        let shown = game.press("next").pictures;
        assert_eq!(game.press("next").screen, "prepare");
        let sim = &game.0.world().resource::<Run>().sim();
        assert_eq!(
            (sim.setup().mode.to_string().as_str(), sim.camp().defenders.len(), sim.setup().seed),
            (mode, defenders, seed)
        );
        assert!(sim.setup().loadout.iter().all(|gun| shown.contains(&format!("big_{gun}"))));
    }
}

#[test]
fn a_daily_is_the_same_run_all_day_and_another_the_next() {
    let hash = |flags: &str| {
        Shell::new().run(&format!("simulate --mode daily --max-seconds 20 {flags}")).json()["state_hash"].clone()
    };
    assert_eq!(hash("--date 2027-03-01"), hash("--date 2027-03-01 --seed 9 --loadout smg"));
    assert_ne!(hash("--date 2027-03-01"), hash("--date 2027-03-02"));
    Shell::new().run("simulate --mode daily --date tomorrow").refused(2, &["--date"]);
    Shell::new().run("simulate --mode last-stand --wave 12").refused(2, &["--wave", "11 for overtime"]);
}

#[test]
fn the_minimap_s_north_follows_the_eye_round() {
    let north = |setup: Setup| {
        let probe = Handset::new(launch(setup)).frames(3);
        let [north, east, south, west] = ["N", "E", "S", "W"].map(|point| probe.lettering(point).unwrap().center());
        assert!((north - south).normalize().perp().dot((east - west).normalize()) > 0.99);
        (north - south).normalize().round()
    };
    // Main Street runs north, and the alley west.
    assert_eq!(north(Setup::default()), Vec2::NEG_Y);
    assert_eq!(north(Setup { stand: Some("alley".into()), ..Setup::default() }), Vec2::X);
}

#[test]
fn going_on_with_a_daily_unlocks_none_of_its_guns() {
    let (shell, data) = (Shell::new(), launch(Setup::default()).start.sim.data().clone());
    let mut dailies = (20270301..20270329).map(|seed| Setup { mode: Mode::Daily, seed, ..default() }.settled(&data));
    let daily = dailies.find(|daily| daily.loadout.contains(&"acid".into())).unwrap();
    let date = daily.seed.to_string().parse().ok();
    let saving = |launch| Launch { store: Some(shell.store()), ..launch };
    let mut game = Handset::new(saving(launch(daily).with(|it| it.run.date = date)));
    game.until(|probe| probe.screen == "prepare");
    game.close();

    let mut game = Handset::new(saving(launch(Setup::default()).with(|it| it.start.screen = Screen::Title)));
    game.go_on("continue");
    assert!(game.sim().setup().loadout.contains(&"acid".into()));
    game.press_each(&["pause", "give-up"]);
    game.until(|probe| probe.screen == "results");
    game.press_each(&["back", "story"]);
    let guns = game.press("next").pictures;
    assert!(guns.contains(&"big_shotgun".into()) && !guns.contains(&"big_acid".into()), "{guns:?}");
}
