//! What a frame may cost, in counts. The times are in `tools/bench`.

use red_ink::{
    app::{self, Launch},
    probe::Probe,
    save::{Percent, Settings},
    screens::Screen,
    studio::Studio,
};
use red_ink_sim::{Mode, Setup, TICK_RATE};
use strum::VariantArray;

use crate::{desk::renderer, handset::launch};

fn studio(bot: &str, size: [u32; 2], setup: Setup) -> Studio {
    let launch = Launch { size: size.into(), ..launch(setup) };
    let bots = &launch.sim.data().bots;
    let bot = Some(bots[bots.find(bot).unwrap()].clone());
    Studio::open(app::offscreen(Launch { bot, ..launch.clone() }), false).unwrap()
}

/// Plays on, and draws the last frame alone.
fn after(studio: &mut Studio, seconds: u32) -> Probe {
    (1..seconds * 4).for_each(|_| studio.frame(TICK_RATE / 4, false));
    studio.frame(TICK_RATE / 4, true);
    Probe::of(&mut studio.app)
}

#[test]
fn a_thousand_in_view_take_12_draws_and_350_000_triangles_at_most_however_many_have_fallen() {
    let _renderer = renderer();
    let mut studio = studio("expert", [420, 180], Setup { horde: Some(1000), ..Setup::default() });
    let frames = [1, 4, 15, 30, 60].map(|seconds| after(&mut studio, seconds));
    println!("{:?}", frames.each_ref().map(|probe| (probe.draw_calls, probe.triangles, probe.zombies_in_view)));
    assert!(frames[0].zombies_in_view > 950 && frames[4].kills > 100, "{}", frames[4].kills);
    for Probe { draw_calls, triangles, seconds, .. } in frames {
        assert!((5..=12).contains(&draw_calls) && (200_000..=350_000).contains(&triangles), "at {seconds} s");
    }
}

#[test]
fn the_bloodiest_frame_shades_two_and_a_half_fragments_a_pixel_at_most() {
    let _renderer = renderer();
    let loadout = vec!["shotgun".into(), "smg".into()];
    let mut studio = studio("expert", [420, 194], Setup { horde: Some(1000), loadout, ..Setup::default() });
    after(&mut studio, 30);
    // Blood is thickest just after a blast that kills, with the wounds of a minute of this on the glass and the street.
    let mut most = 0.0_f32;
    for _ in 0..8 {
        let kills = Probe::of(&mut studio.app).kills;
        while Probe::of(&mut studio.app).kills == kills {
            studio.frame(2, false);
        }
        (0..3).for_each(|_| studio.frame(2, false));
        most = most.max(studio.overdraw().unwrap());
    }
    println!("{most:.2} fragments a pixel");
    assert!((1.0..=2.5).contains(&most), "{most}");
}

/// These miss the 2.5 of a bloody frame, by their scenery alone. This only keeps them from getting worse.
#[test]
fn the_densest_scenery_shades_under_four_fragments_a_pixel() {
    let _renderer = renderer();
    for (level, stand) in [("city", "retreat"), ("barn", "maize"), ("barn", "circle")] {
        let setup = Setup { level: level.into(), stand: Some(stand.into()), ..Setup::default() };
        let mut studio = studio("average", [420, 194], setup);
        let look = |_| {
            after(&mut studio, 9);
            studio.overdraw().unwrap()
        };
        let most = (0..4).map(look).fold(0.0, f32::max);
        println!("{stand}: {most:.2} fragments a pixel");
        assert!((1.0..4.0).contains(&most), "{most} at {stand}");
    }
}

#[test]
fn a_whole_run_of_each_level_and_every_menu_keep_to_20_draws_and_compile_no_pipeline_after_loading() {
    let _renderer = renderer();
    for level in ["city", "highway", "barn"] {
        let mut studio = studio("expert", [160, 74], Setup { level: level.into(), ..Setup::default() });
        let loaded = Probe::of(&mut studio.app).pipelines;
        let mut frames = vec![after(&mut studio, 1)];
        while frames[frames.len() - 1].screen == "play" {
            let scale = Settings::RENDER_SCALES[frames.len() % Settings::RENDER_SCALES.len()];
            studio.app.world_mut().resource_mut::<Settings>().render_scale = Percent(scale);
            frames.push(after(&mut studio, 12));
        }
        for &screen in Screen::VARIANTS {
            studio.app.world_mut().resource_mut::<bevy::prelude::NextState<Screen>>().set(screen);
            frames.push(after(&mut studio, 1));
        }
        let most = |count: fn(&Probe) -> u32| frames.iter().map(count).max();
        println!("{level}: {:?} draws, {:?} triangles", most(|it| it.draw_calls), most(|it| it.triangles));
        assert!(loaded > 0 && frames.iter().any(|probe| probe.boss.is_some()));
        for Probe { draw_calls, pipelines, screen, seconds, .. } in frames {
            assert!((1..=20).contains(&draw_calls) && pipelines == loaded, "{level}, {screen} at {seconds} s");
        }
    }
}

#[test]
fn a_last_stand_keeps_to_20_draws_from_preparing_to_a_thousand_in_overtime() {
    let _renderer = renderer();
    for level in ["city", "highway", "barn"] {
        let setup = Setup { level: level.into(), mode: Mode::LastStand, wave: Some(11), ..Setup::default() };
        let mut studio = studio("expert", [160, 74], setup);
        studio.app.world_mut().resource_mut::<Settings>().render_scale = Percent(75);
        let mut frames = vec![after(&mut studio, 2)];
        while frames[frames.len() - 1].screen != "results" {
            frames.push(after(&mut studio, 8));
        }
        let most = |count: fn(&Probe) -> usize| frames.iter().map(count).max().unwrap();
        println!(
            "{level}: {} draws, {} triangles, {} in view",
            most(|it| it.draw_calls as _),
            most(|it| it.triangles as _),
            most(|it| it.zombies_in_view)
        );
        assert!(frames[0].screen == "prepare" && most(|it| it.zombies_in_view) > 300);
        assert!(most(|it| it.draw_calls as _) <= 20 && most(|it| it.triangles as _) <= 350_000);
    }
}

#[test]
fn the_scenery_that_is_left_out_behind_buildings_could_not_have_been_seen() {
    let _renderer = renderer();
    let mut studio = studio("expert", [420, 180], Setup::default());
    let mut triangles = [0, 0];
    for frame in 0.. {
        // A stand's view never changes, so most looks are taken on the way between them.
        studio.frame(TICK_RATE / 2, false);
        let sim = &studio.app.world().resource::<red_ink::run::Run>().sim;
        if sim.ending().is_some() {
            break;
        } else if frame % if sim.rail().speed() > 0.0 { 4 } else { 50 } != 0 {
            continue;
        }
        let [(all, probe), (culled, lean)] = [true, false].map(|drawn| {
            studio.draw_hidden(drawn);
            studio.shoot().unwrap()
        });
        let differing = all.pixels().zip(culled.pixels()).filter(|(all, culled)| all != culled).count();
        assert!(differing <= 20, "{differing} pixels at {} s", probe.seconds);
        triangles = [triangles[0] + probe.triangles, triangles[1] + lean.triangles];
    }
    println!("{triangles:?}");
    assert!(triangles[1] < triangles[0] * 9 / 10);
}
