//! A directed level: its views, its ambushes, its pacing, its seeds and its dark rooms.

use std::collections::BTreeSet;

use bevy_math::{Vec2, Vec3};
use red_ink_sim::{
    Command, Outcome, PlayerId, Setup, Sim, TICK_RATE,
    body::Part,
    data::{Data, Files, Way},
    player::What,
    record::Recorder,
    testing::{bot::Bot, continuity::Continuity, framing::Framing},
};

use crate::range::*;

const NEVER: &str = r#"(door: "far", delay: 999, rate: 1, count: 1, kinds: ["shambler"])"#;

fn map(solids: &str) -> String {
    let solids = if solids.is_empty() { "walls: [], props: []" } else { solids };
    format!(
        r#"({solids}, lamps: [], doors: {{"far": (at: (0, 40), yaw: 180, clear: 0, width: 4), "open": (at: (0, -6), yaw: 0, clear: 0),
            "wing": (at: (-12, -5), yaw: 90, clear: 10)}})"#
    )
}

fn staged(stand: &str, fewest: u8) -> String {
    let staging = format!("speed: 3, staging: (fewest: {fewest}, most: (1, 6), every: 0.5, hold: 9),");
    level(&format!(r#"(name: "a", at: (0, 0), yaw: 180, {stand})"#)).replace("speed: 3,", &staging)
}

fn open(stand: &str, solids: &str, seed: u64) -> Range {
    Range::of(hardy(), &staged(stand, 0), &map(solids), Setup { seed, ..Setup::default() })
}

fn through(views: &str, more: &str) -> String {
    format!("{more} waves: [(when_left: 99, views: [{views}], spawners: [{NEVER}])]")
}

fn cuts(range: &Range) -> usize {
    range.count(|it| matches!(it, Outcome::Cut))
}

fn play(range: &mut Range, bot: &str, seconds: u32, mut watch: impl FnMut(&Sim)) {
    let mut bot = Bot::new(&DATA.bots[DATA.bots.find(bot).unwrap()], 1);
    while range.sim.ending().is_none() && range.sim.ticks() < seconds * TICK_RATE {
        let command = bot.act(&range.sim).pop().map(|given| given.command);
        range.step(command.as_slice());
        watch(&range.sim);
    }
}

#[test]
fn a_wave_moves_smoothly_to_its_first_view_and_to_each_other_in_turn() {
    let mut range = open(&through("(at: (2, -3), yaw: 200, pitch: -6, zoom: 1.5), (hold: 2)", ""), "", 1);
    let mut continuity = Continuity::default();
    play(&mut range, "idle", 3, |sim| continuity.note(sim));
    let eye = range.sim.eye();
    assert_eq!((eye.at, cuts(&range), continuity.faults.len()), (Vec2::new(2.0, -3.0), 0, 0));
    assert!((eye.zoom - 1.5).abs() < 0.01 && (eye.slant.to_angle().to_degrees() + 6.0).abs() < 0.01, "{eye:?}");
    range.wait(9.0);
    assert_eq!(range.sim.eye().at, Vec2::ZERO);
    range.wait(4.0);
    assert_eq!(range.sim.eye().at, Vec2::new(2.0, -3.0));
}

#[test]
fn a_move_is_a_cut_if_it_is_asked_to_be_is_long_or_would_pass_through_something() {
    let post = "walls: [], props: [(at: (0, -2), size: (0.3, 0.3), height: 3)]";
    for (view, solids, expected) in
        [("at: (0, -4)", "", 0), ("at: (0, -4), cut: true", "", 1), ("at: (0, -9)", "", 1), ("at: (0, -4)", post, 1)]
    {
        let range = open(&through(&format!("({view})"), ""), solids, 1);
        assert_eq!((cuts(&range), range.sim.eye().at.y < -3.9), (expected, expected == 1), "{view} {solids}");
    }
}

#[test]
fn for_comfort_every_move_is_a_cut_and_the_picture_is_otherwise_still() {
    let mut range = open(&through("(hold: 1), (yaw: 200, zoom: 1.6, hold: 1)", ""), "", 1);
    range.step(&[Command::Cuts(true)]);
    range.wait(1.0);
    let mut pictures = BTreeSet::new();
    play(&mut range, "idle", 10, |sim| _ = pictures.insert(format!("{:?} {:?}", sim.eye(), sim.rail().was)));
    assert!(pictures.len() == 2 && cuts(&range) >= 5, "{pictures:#?}");
}

#[test]
fn a_run_that_turns_the_cuts_on_half_way_replays() {
    let mut sim = Sim::new(DATA.clone(), Setup::default()).unwrap();
    let (mut bot, mut recorder) = (Bot::new(&DATA.bots[DATA.bots.find("average").unwrap()], 1), Recorder::new(&sim));
    for tick in 0..60 * TICK_RATE {
        let cuts = (tick == 20 * TICK_RATE).then_some(Command::Cuts(true).by(PlayerId::FIRST));
        let commands: Vec<_> = cuts.into_iter().chain(bot.act(&sim)).collect();
        recorder.step(&mut sim, &commands);
    }
    assert_eq!(replayed(&recorder.replay(&sim), &DATA).report(), sim.report());
    assert_ne!(bot_run(&DATA, "average", Setup::default(), 60).report, sim.report());
}

#[test]
fn a_wave_with_one_view_is_never_still_for_long() {
    let (mut range, mut framing) = (open(&through("(zoom: 1.2)", ""), "", 1), Framing::default());
    play(&mut range, "idle", 60, |sim| framing.note(sim));
    assert!((8.0..11.0).contains(&framing.longest_still), "{}", framing.longest_still);
}

#[test]
fn no_blow_lands_during_a_turn_or_within_0_7_s_of_one() {
    let crowd =
        r#"waiting: [("runner", (0, -3)), ("shambler", (1, -3)), ("shambler", (-1, -3)), ("spitter", (0, -8))],"#;
    // Each wave begins on its own clock, whatever attack is under way.
    let wave = |(yaw, delay)| {
        format!(
            r#"(when_left: 99, views: [(yaw: {yaw})], spawners: [(door: "far", delay: {delay}, rate: 1, count: 1, kinds: ["brute"])]),"#
        )
    };
    let waves: String = [172, 188].repeat(15).into_iter().zip([1.3, 3.3, 1.6, 2.9, 4.1].repeat(6)).map(wave).collect();
    let mut range = open(&format!("{crowd} waves: [{waves}]"), "", 1);
    let (mut turned, mut gaps, mut interrupted) = (0, Vec::new(), 0);
    play(&mut range, "idle", 75, |sim| {
        if sim.rail().is_turning() {
            turned = sim.ticks();
            interrupted += sim.zombies().iter().filter(|it| it.threat().is_some()).count();
        }
        gaps.extend(
            sim.outcomes().iter().filter(|it| matches!(it, Outcome::Wounded { .. })).map(|_| sim.ticks() - turned),
        );
    });
    assert!(interrupted > 0 && gaps.len() > 5 && gaps.iter().all(|&ticks| ticks >= 41), "{interrupted} {gaps:?}");
}

#[test]
fn the_camera_zooms_out_and_tilts_to_keep_an_attacker_in_the_safe_view() {
    let mut range = open(&through("(zoom: 2, pitch: 14, hold: 99)", r#"waiting: [("shambler", (0.5, -9))],"#), "", 1);
    range.wait(2.0);
    assert!(range.sim.eye().zoom > 1.7);
    range.wait_until(|sim| sim.zombies()[0].threat().is_some());
    let eye = range.sim.eye();
    assert!(eye.zoom < 1.05 && [Part::Head, Part::Torso].iter().all(|&part| eye.in_safe_view(range.centre(0, part))));
}

#[test]
fn a_zoom_narrows_the_safe_view() {
    let mut range = open(&through("(zoom: 2, cut: true)", ""), "", 1);
    range.wait(1.0);
    let at = |across: f32| range.sim.eye().in_safe_view(Vec3::new(across, 1.65, -10.0));
    assert_eq!((at(3.6), at(3.7)), (true, false));
}

#[test]
fn zombies_find_a_view_that_is_round_a_corner_from_its_stand() {
    let wall = "walls: [(at: (5, -10), size: (1, 30), height: 3)], props: []";
    let mut range =
        open(&through("(at: (10, -15), yaw: 180, hold: 99)", r#"waiting: [("runner", (0, -15))],"#), wall, 1);
    range.wait_until(|sim| sim.report().hearts_lost > 0.0);
    assert_eq!(range.sim.report().stuck_zombies, 0);
}

#[test]
fn looking_ahead_changes_nothing_in_a_run_however_seldom_it_is_done() {
    let hashes = [1, 97, u32::MAX].map(|every| {
        let data = std::sync::Arc::new(Data::load(Files::built_in()).unwrap());
        let mut bot = Bot::new(&data.bots[data.bots.find("expert").unwrap()], 1);
        let mut sim = Sim::new(data, Setup::default()).unwrap();
        for tick in 1..120 * TICK_RATE {
            if tick.is_multiple_of(every) {
                sim.look_ahead();
            }
            let command = bot.act(&sim);
            sim.step(command.as_slice());
        }
        assert_ne!(sim.stand().name, sim.level().stands[0].name);
        sim.state_hash()
    });
    assert!(hashes.iter().all(|hash| *hash == hashes[0]), "{hashes:?}");
}

#[test]
fn the_camera_turns_to_one_who_is_pinned_beside_it() {
    let wall = "walls: [(at: (0, -1.65), size: (3.4, 0.3), height: 0.6), (at: (1.9, 0), size: (0.3, 20), height: 3)], props: []";
    let mut range = open(&through("(hold: 99)", r#"waiting: [("shambler", (1.4, -1.1))],"#), wall, 1);
    range.wait(2.0);
    assert!(!range.sim.shows(&range.sim.zombies()[0]));
    range.wait(3.0);
    assert!(range.sim.shows(&range.sim.zombies()[0]));
}

#[test]
fn spawners_that_are_due_together_keep_to_the_limit() {
    let spawner = r#"(flank: both, by: [above], rate: 9, count: 9, kinds: ["shambler"]),"#;
    let mut range = open(&format!("waves: [(spawners: [{}])]", spawner.repeat(3)), "", 1);
    range.wait(3.0);
    assert_eq!(range.alive().len(), 1);
}

#[test]
fn each_ambush_comes_in_unseen_on_its_own_side_at_3_to_7_m() {
    for (by, way) in [("side", Way::Dash), ("ground", Way::Ground), ("above", Way::Above)] {
        for ((flank, side), seed) in [("left", -1.0), ("right", 1.0)].repeat(3).into_iter().zip(1..) {
            let spawner =
                format!(r#"(flank: {flank}, by: [{by}], delay: 0.2, rate: 1, count: 1, kinds: ["shambler"])"#);
            let mut range = open(&format!("pitch: -6, waves: [(spawners: [{spawner}])]"), "", seed);
            let mut continuity = Continuity::default();
            while !range.sim.zombies().first().is_some_and(|it| range.sim.shows(it) && !it.entering) {
                continuity.note(&range.sim);
                range.step(&[]);
            }
            let (eye, at) = (range.sim.eye(), range.sim.zombies()[0].at);
            assert!(range.count(|it| matches!(it, Outcome::BrokeIn { way: its, .. } if *its == way)) == 1, "{by}");
            assert!((3.0..7.5).contains(&at.length()) && eye.bearing(at) * side > 0.29, "{by} {flank}: {at}");
            assert!(continuity.faults.is_empty(), "{:?}", continuity.faults);
        }
    }
}

#[test]
fn one_whose_door_is_in_view_comes_in_another_way_unless_a_shut_door_hides_it() {
    for (things, walks) in [("", false), (r#"(is: "door", at: (0, -5))"#, true)] {
        let spawner = r#"(door: "open", delay: 0.1, rate: 1, count: 1, kinds: ["shambler"])"#;
        let mut range = open(&format!("things: [{things}], waves: [(spawners: [{spawner}])]"), "", 1);
        range.wait_until(|sim| !sim.zombies().is_empty());
        assert_eq!(range.sim.zombies()[0].at.distance(Vec2::new(0.0, -6.0)) < 0.6, walks);
        range.wait(3.0);
        assert_eq!(range.count(|it| matches!(it, Outcome::Opened(_))), usize::from(walks));
    }
}

#[test]
fn the_continuity_check_sees_one_appear_from_nowhere() {
    let stand = r#"(name: "a", at: (0, 0), yaw: 180,
        waves: [(spawners: [(door: "open", delay: 1, rate: 1, count: 1, kinds: ["shambler"])])])"#;
    let (mut range, mut continuity) =
        (Range::of(hardy(), &level(stand), &map(""), Setup::default()), Continuity::default());
    play(&mut range, "idle", 2, |sim| continuity.note(sim));
    assert!(continuity.faults.iter().any(|fault| fault.contains("one appears")), "{continuity:?}");
}

#[test]
fn a_player_who_struggles_meets_fewer_at_once_and_fewer_in_all() {
    let stand = r#"pitch: -6, waves: [(spawners: [(flank: both, rate: 1, count: 40, kinds: ["shambler"])])]"#;
    let [novice, expert] = ["novice", "expert"].map(|bot| {
        let (mut range, mut most) = (Range::of(hardy(), &staged(stand, 2), &map(""), Setup::default()), 0);
        let near = |sim: &Sim| sim.zombies().iter().filter(|it| it.at.distance(sim.eye().at) < 8.0).count();
        play(&mut range, bot, 200, |sim| most = most.max(near(sim)));
        (range.sim.seconds(), range.sim.report().kills, most)
    });
    assert!(novice.0 < 2.0 * expert.0 && 5 * novice.1 < 4 * expert.1, "{novice:?} {expert:?}");
    assert!(novice.2 <= 3 && (4..=6).contains(&expert.2), "{novice:?} {expert:?}");
}

#[test]
fn a_player_who_keeps_emptying_the_picture_is_sent_a_back_rank_if_they_can_cope_and_the_wave_is_not_calm() {
    let back_rank = |limits: &str, calm: bool| {
        let spawner = r#"(flank: both, rate: 1, count: 40, kinds: ["shambler"])"#;
        let stand = format!("pitch: -6, ambushes: [ground], waves: [(calm: {calm}, spawners: [{spawner}])]");
        let level = staged(&stand, 2).replace("(1, 6)", limits);
        let (mut range, mut most) = (Range::of(hardy(), &level, &map(""), Setup::default()), 0);
        let far = |sim: &Sim| sim.zombies().iter().filter(|it| it.at.distance(sim.eye().at) > 8.0).count();
        play(&mut range, "expert", 200, |sim| most = most.max(far(sim)));
        most
    };
    let sent = [back_rank("(1, 6)", false), back_rank("(1, 6)", true), back_rank("(1, 2)", false)];
    assert!(matches!(sent, [2..=4, 0, 0]), "{sent:?}");
}

#[test]
fn a_reprieve_gives_longer_between_blows_only_to_a_player_who_is_down_to_two_hearts() {
    let level = staged(&through("()", r#"waiting: [("runner", (0, -3))],"#), 0);
    let [plain, reprieved] = ["hold: 9", "hold: 9, reprieve: 3"].map(|fields| {
        let mut range = Range::of(Files::built_in(), &level.replace("hold: 9", fields), &map(""), Setup::default());
        let mut blows = Vec::new();
        play(&mut range, "idle", 60, |sim| {
            blows.extend(sim.outcomes().iter().filter(|it| matches!(it, Outcome::Wounded { .. })).map(|_| sim.ticks()));
        });
        blows
    });
    assert_eq!((plain.len(), &plain[..3]), (5, &reprieved[..3]));
    assert!(reprieved[3] > plain[3] + 4 * TICK_RATE, "{plain:?} {reprieved:?}");
}

#[test]
fn extras_fill_a_slow_wave_unless_it_is_calm_and_end_with_it() {
    let run = |calm: bool| {
        let spawner = r#"(flank: left, delay: 20, rate: 1, count: 1, kinds: ["shambler"])"#;
        let stand = format!("pitch: -6, waves: [(calm: {calm}, spawners: [{spawner}])]");
        let (mut range, mut framing) =
            (Range::of(hardy(), &staged(&stand, 3), &map(""), Setup::default()), Framing::default());
        play(&mut range, "average", 60, |sim| framing.note(sim));
        (range.sim.report().kills, framing.empty(), range.sim.ending().is_some())
    };
    let (busy, calm) = (run(false), run(true));
    assert!(busy.0 > 8 && busy.1 < 0.35 && busy.2 && calm.0 == 1 && calm.1 > 0.8, "{busy:?} {calm:?}");
}

#[test]
fn the_seed_orders_loose_waves_drops_chancy_ones_and_picks_kinds_and_counts() {
    let wave = |name: &str, more: &str| format!(r#"(when_left: 99, caption: "{name}", {more} spawners: []),"#);
    let waves =
        [wave("a", ""), wave("b", "loose: true,"), wave("c", "loose: true,"), wave("d", "chance: 0.5,"), wave("e", "")];
    let order = |seed| {
        let mut range = open(&format!("waves: [{}]", waves.concat()), "", seed);
        range.wait(1.0);
        range
            .outcomes
            .iter()
            .filter_map(|it| if let Outcome::Caption(name) = it { Some(name.as_str()) } else { None })
            .collect()
    };
    let orders: BTreeSet<String> = (1..=30).map(order).collect();
    assert_eq!(orders, ["abcde", "abce", "acbde", "acbe"].map(String::from).into());

    let spawner = r#"(door: "far", rate: 1, delay: 9, count: 4, up_to: 6, kinds: ["riot"], or_kinds: [["brute"]])"#;
    let cast = |seed| open(&format!("waves: [(spawners: [{spawner}])]"), "", seed).sim.forecast()[0];
    assert_eq!((1..=60).map(cast).map(|(kind, count)| (kind.index(), count)).collect::<BTreeSet<_>>().len(), 6);
}

#[test]
fn neighbours_have_different_bodies_or_else_different_walks() {
    for (kind, count) in [("shambler", 8), ("riot", 3)] {
        let row: String = (0..count).map(|x| format!(r#"("{kind}", ({x}, -20)),"#)).collect();
        for seed in 1..=10 {
            let mut range = open(&through("", &format!("waiting: [{row}],")), "", seed);
            range.wait(1.0);
            let looks = range.sim.zombies().iter().map(|it| (it.body.index(), it.motion.now.clip as usize));
            assert_eq!(looks.collect::<BTreeSet<_>>().len(), count, "{kind}, seed {seed}");
        }
    }
}

#[test]
fn one_who_meets_a_prop_on_its_first_straight_walk_goes_round_it() {
    let post = "walls: [], props: [(at: (-10, -5), size: (0.5, 2), height: 1)]";
    let spawner = r#"(door: "wing", rate: 1, count: 1, kinds: ["shambler"], straight: 20)"#;
    let stand = format!("waves: [(spawners: [{spawner}])]");
    let stuck = |level: String| {
        let mut range = Range::of(hardy(), &level, &map(post), Setup::default());
        range.wait(18.0);
        range.sim.report().stuck_zombies
    };
    // It still sticks in a level that is not directed, as edition 1's replays need it to.
    let undirected = level(&format!(r#"(name: "a", at: (0, 0), yaw: 180, {stand})"#));
    assert_eq!([stuck(staged(&stand, 0)), stuck(undirected)], [0, 1]);
}

#[test]
fn light_spreads_from_room_to_room_through_what_has_been_opened() {
    let house = r#"rooms: [(at: (0, -2), size: (6, 6)), (at: (0, -8), size: (6, 6))],
        things: [(is: "door", at: (0, -5)), (is: "shutters", at: (3, -4), yaw: 90, up: 0.9)],"#;
    let mut range = open(&through("", house), "", 1);
    let mut after_shooting = |thing| {
        range.fire_at_target(|what| what == What::Thing(thing));
        let [hall, parlour, ..] = range.sim.room_lights(0);
        [hall, parlour].map(|level| (level * 100.0).round())
    };
    assert_eq!([after_shooting(0), after_shooting(1)], [[0.0, 0.0], [70.0, 49.0]]);
}

#[test]
fn a_fault_in_the_staging_is_named() {
    let flank = r#"(flank: left, rate: 1, count: 2, kinds: ["shambler"])"#;
    let waves = |spawner: &str| format!("waves: [(spawners: [{spawner}])]");
    let plain = |stand: &str| level(&format!(r#"(name: "a", at: (0, 0), yaw: 180, {stand})"#));
    let flood = |kind: &str, count: u32, bends: usize| {
        let course = "(left: (-9, -120), right: (9, -120), up: 9),".repeat(bends);
        staged(&through("", &format!(r#"floods: [(kind: "{kind}", count: {count}, course: [{course}])],"#)), 0)
    };
    for (level, cause) in [
        (flood("shambler", 9, 1), "two bends or more"),
        (flood("ghoul", 9, 2), "unknown kind `ghoul`"),
        (flood("surgeon", 9, 2), "a boss cannot be in a flood"),
        (flood("shambler", 100_001, 2), "zombies in its floods"),
        (staged(&through("(zoom: 3)", ""), 0), "a zoom is from 1 to 2"),
        (staged(&waves(&flank.replace("flank: left,", "")), 0), "either a `door` or a `flank`"),
        (staged(&waves(&flank.replace("count: 2", "count: 2, up_to: 1")), 0), "no less than `count`"),
        (staged(&waves(&flank.replace("kinds:", r#"or_kinds: [["ghoul"]], kinds:"#)), 0), "unknown kind `ghoul`"),
        (staged(&through("", r#"extras: ["ghoul"],"#), 0), "unknown kind `ghoul`"),
        (staged(&through("", "up: 2,"), 0), "no blow could reach"),
        (staged(&through("(at: (0, -9.5))", ""), 0), "within 0.8 m of a solid"),
        (plain(&waves(flank)), "a `flank` needs"),
        (plain(&through("(zoom: 2)", "")), "`views` need"),
    ] {
        let map = map("walls: [(at: (0, -10), size: (4, 0.2), height: 3)], props: []");
        let files = Files::built_in().with("levels/range.ron", level).with("maps/range.ron", map);
        let faults = Data::check(files).map_or_else(|faults| faults, |data| data.unreachable_spawners());
        assert!(faults.iter().any(|fault| fault.cause.contains(cause)), "{cause}: {faults:?}");
    }
}
