//! What a frame may cost, in counts. The times are in `tools/bench`.

use red_ink::{
    app,
    base::{Percent, Screen, Settings},
    dev::{Offscreen, Probe},
    run::Run,
};
use red_ink_sim::{Mode, Setup, TICK_RATE};
use strum::VariantArray;

use crate::{desk::renderer, handset::launch, perks::wildest};

fn offscreen(bot: &str, size: [u32; 2], setup: Setup) -> Offscreen {
    let launch = launch(setup).with(|it| it.display.size = size.into());
    let bots = &launch.start.sim.data().bots;
    let bot = Some(bots[bots.find(bot).unwrap()].clone());
    Offscreen::open(app::offscreen(launch.clone().with(|it| it.run.bot = bot)), false).unwrap()
}

/// Plays on, and draws the last frame alone.
fn after(offscreen: &mut Offscreen, seconds: u32) -> Probe {
    (1..seconds * 4).for_each(|_| offscreen.frame(TICK_RATE / 4, false));
    offscreen.frame(TICK_RATE / 4, true);
    Probe::of(&mut offscreen.app)
}

#[test]
fn a_thousand_in_view_take_9_draws_and_350_000_triangles_at_most_however_many_have_fallen() {
    let _renderer = renderer();
    let mut offscreen = offscreen("expert", [420, 180], Setup { horde: Some(1000), ..Setup::default() });
    let frames = [1, 4, 15, 30, 60].map(|seconds| after(&mut offscreen, seconds));
    println!("{:?}", frames.each_ref().map(|probe| (probe.draw_calls, probe.triangles, probe.zombies_in_view)));
    assert!(frames[0].zombies_in_view > 950 && frames[4].kills > 100, "{}", frames[4].kills);
    for Probe { draw_calls, triangles, seconds, .. } in frames {
        assert!(draw_calls == 9 && (200_000..=350_000).contains(&triangles), "at {seconds} s");
    }
}

#[test]
fn ten_thousand_take_10_draws_and_400_000_triangles_at_most() {
    let _renderer = renderer();
    let mut offscreen = offscreen("expert", [420, 180], Setup { horde: Some(10_000), ..Setup::default() });
    for Probe { draw_calls, triangles, zombies_in_view, .. } in [1, 4, 10].map(|seconds| after(&mut offscreen, seconds))
    {
        println!("{draw_calls} draws, {triangles} triangles, {zombies_in_view} in view");
        assert!(draw_calls <= 10 && triangles <= 400_000 && zombies_in_view > 5000);
    }
}

#[test]
fn every_perk_at_once_costs_no_more_draws_or_triangles_than_a_whole_run_may() {
    let _renderer = renderer();
    for loadout in [["shotgun", "railgun"], ["smg", "molotov"]] {
        let setup = Setup { horde: Some(1000), loadout: loadout.map(String::from).into(), ..Setup::default() };
        let mut offscreen = offscreen("expert", [420, 180], wildest(setup));
        let loaded = Probe::of(&mut offscreen.app).pipelines;
        let frames = [4, 3, 3, 3, 3, 3].map(|seconds| after(&mut offscreen, seconds));
        println!("{:?}", frames.each_ref().map(|probe| (probe.draw_calls, probe.triangles, probe.kills)));
        assert!(frames[5].kills > 500, "{}", frames[5].kills);
        assert!(frames.iter().all(|it| it.draw_calls <= 12 && it.triangles <= 350_000 && it.pipelines == loaded));
    }
}

#[test]
fn the_bloodiest_frame_shades_two_and_a_half_fragments_a_pixel_at_most() {
    let _renderer = renderer();
    let loadout = vec!["shotgun".into(), "smg".into()];
    let mut offscreen = offscreen("expert", [420, 194], Setup { horde: Some(1000), loadout, ..Setup::default() });
    after(&mut offscreen, 30);
    // Blood is thickest just after a blast that kills, with the wounds of a minute of this on the screen and the street.
    let mut most = 0.0_f32;
    for _ in 0..8 {
        let kills = Probe::of(&mut offscreen.app).kills;
        while Probe::of(&mut offscreen.app).kills == kills {
            offscreen.frame(2, false);
        }
        (0..3).for_each(|_| offscreen.frame(2, false));
        most = most.max(offscreen.overdraw().unwrap());
    }
    println!("{most:.2} fragments a pixel");
    assert!((1.0..=2.5).contains(&most), "{most}");
}

/// The limit is on the median frame, and the busiest miss it.
#[test]
fn the_densest_scenery_shades_two_and_a_half_fragments_a_pixel_at_most() {
    let _renderer = renderer();
    for (level, stand) in [("city", "retreat"), ("barn", "maize"), ("barn", "circle")] {
        let setup = Setup { level: level.into(), stand: Some(stand.into()), ..Setup::default() };
        let mut offscreen = offscreen("average", [420, 194], setup);
        let look = |_| {
            after(&mut offscreen, 7);
            offscreen.overdraw().unwrap()
        };
        let mut frames: Vec<f32> = (0..5).map(look).collect();
        frames.sort_by(f32::total_cmp);
        println!("{stand}: {frames:.2?} fragments a pixel");
        assert!((1.0..=2.5).contains(&frames[2]) && frames[4] <= 3.0, "{frames:?} at {stand}");
    }
}

#[test]
fn an_offer_and_the_hud_shade_two_fragments_a_pixel_at_most() {
    let _renderer = renderer();
    let mut offscreen = offscreen("average", [420, 194], Setup::default());
    let offers = |offscreen: &Offscreen| offscreen.app.world().resource::<Run>().sim().offer().is_some();
    while !offers(&offscreen) {
        offscreen.frame(TICK_RATE / 10, false);
    }
    offscreen.frame(TICK_RATE / 2, false);
    assert!(offers(&offscreen));
    let whole = offscreen.overdraw().unwrap();
    offscreen.hide_ui();
    let share = whole - offscreen.overdraw().unwrap();
    println!("{share:.2} fragments a pixel");
    assert!((0.5..=2.0).contains(&share), "{share}");
}

#[test]
fn a_whole_run_of_each_level_and_every_menu_take_12_draws_at_most_and_compile_no_pipeline_after_loading() {
    let _renderer = renderer();
    for (level, draws) in [("city", 12), ("highway", 12), ("barn", 12)] {
        let mut offscreen = offscreen("expert", [160, 74], Setup { level: level.into(), ..Setup::default() });
        let loaded = Probe::of(&mut offscreen.app).pipelines;
        let mut frames = vec![after(&mut offscreen, 1)];
        while frames[frames.len() - 1].screen == "play" {
            let scale = Settings::RENDER_SCALES[frames.len() % Settings::RENDER_SCALES.len()];
            offscreen.app.world_mut().resource_mut::<Settings>().render_scale = Percent(scale);
            frames.push(after(&mut offscreen, 12));
        }
        for &screen in Screen::VARIANTS {
            offscreen.app.world_mut().resource_mut::<bevy::prelude::NextState<Screen>>().set(screen);
            frames.push(after(&mut offscreen, 1));
        }
        let most = |count: fn(&Probe) -> u32| frames.iter().map(count).max();
        println!("{level}: {:?} draws, {:?} triangles", most(|it| it.draw_calls), most(|it| it.triangles));
        assert_eq!(most(|it| it.draw_calls), Some(draws), "{level}");
        assert!(loaded > 0 && frames.iter().any(|probe| probe.boss.is_some()));
        for Probe { draw_calls, pipelines, screen, seconds, .. } in frames {
            assert!(draw_calls > 0 && pipelines == loaded, "{level}, {screen} at {seconds} s");
        }
    }
}

#[test]
fn a_last_stand_takes_12_draws_at_most_from_preparing_to_the_end_of_overtime() {
    let _renderer = renderer();
    for level in ["city", "highway", "barn"] {
        let setup = Setup { level: level.into(), mode: Mode::LastStand, wave: Some(11), ..Setup::default() };
        let mut offscreen = offscreen("expert", [160, 74], setup);
        offscreen.app.world_mut().resource_mut::<Settings>().render_scale = Percent(75);
        let mut frames = vec![after(&mut offscreen, 2)];
        while frames[frames.len() - 1].screen != "results" {
            frames.push(after(&mut offscreen, 8));
        }
        let most = |count: fn(&Probe) -> usize| frames.iter().map(count).max().unwrap();
        println!(
            "{level}: {} draws, {} triangles, {} in view",
            most(|it| it.draw_calls as _),
            most(|it| it.triangles as _),
            most(|it| it.zombies_in_view)
        );
        assert!(frames[0].screen == "prepare" && most(|it| it.zombies_in_view) > 300);
        assert!(most(|it| it.draw_calls as _) <= 12 && most(|it| it.triangles as _) <= 350_000);
    }
}

#[test]
fn the_scenery_that_is_left_out_behind_buildings_could_not_have_been_seen() {
    let _renderer = renderer();
    let mut offscreen = offscreen("expert", [420, 180], Setup::default());
    let mut triangles = [0, 0];
    for frame in 0.. {
        // A stand holds each view for a while, so most looks are taken on the way between them.
        offscreen.frame(TICK_RATE / 2, false);
        let sim = offscreen.app.world().resource::<Run>().sim();
        if sim.ending().is_some() {
            break;
        } else if frame % if sim.rail().speed() > 0.0 { 6 } else { 22 } != 0 {
            continue;
        }
        let [(all, probe), (culled, lean)] = [true, false].map(|drawn| {
            offscreen.draw_hidden(drawn);
            offscreen.shoot().unwrap()
        });
        let differing = all.pixels().zip(culled.pixels()).filter(|(all, culled)| all != culled).count();
        assert!(differing <= 20, "{differing} pixels at {} s", probe.seconds);
        triangles = [triangles[0] + probe.triangles, triangles[1] + lean.triangles];
    }
    println!("{triangles:?}");
    assert!(triangles[1] < triangles[0] * 9 / 10);
}
