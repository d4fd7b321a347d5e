use image::{RgbImage, imageops};
use red_ink::probe::Probe;
use red_ink_sim::body::Part;

use crate::{desk::renderer, shell::Shell};

fn capture(flags: &str) -> Shell {
    let (shell, _renderer) = (Shell::new(), renderer());
    let log = shell.run(&format!("capture --out . {flags}")).ok().err;
    assert!(!log.contains("ERROR"), "{log}");
    shell
}

fn frame(shell: &Shell, name: &str) -> (RgbImage, Probe) {
    let probe = serde_json::from_slice(&std::fs::read(shell.path(&format!("{name}.json"))).unwrap()).unwrap();
    (image::open(shell.path(&format!("{name}.png"))).unwrap().into_rgb8(), probe)
}

#[test]
fn a_capture_is_the_same_run_as_simulate_plays_and_a_film_is_a_sheet_of_frames() {
    let shell = capture("--bot average --seed 2 --at 6,40.5 --film 8..8.1 --size 320x180");
    for second in ["6", "40.5"] {
        let ((picture, probe), simulated) = (
            frame(&shell, second),
            shell.run(&format!("simulate --bot average --seed 2 --max-seconds {second}")).json(),
        );
        assert_eq!(
            (picture.dimensions(), probe.hud.score, probe.shots.into()),
            ((320, 180), simulated["score"].as_u64().unwrap(), simulated["shots"].as_u64().unwrap())
        );
    }
    assert_eq!(image::image_dimensions(shell.path("film.png")).unwrap(), (4 * 324, 2 * 184));
}

#[test]
fn each_part_is_drawn_where_its_hitbox_is() {
    let shell = capture("--bot idle --at 0,5.5 --size 960x444");
    let ((street, _), (picture, probe)) = (frame(&shell, "0"), frame(&shell, "5.5"));
    let near: Vec<_> = probe.targets.iter().filter(|target| target.distance < 7.0).collect();
    assert!(Part::ALL.iter().all(|&part| near.iter().any(|target| target.part == part)), "{near:?}");
    // One pixel could be ink in both.
    let patch =
        |picture: &RgbImage, [x, y]: [i32; 2]| imageops::crop_imm(picture, x as u32 - 1, y as u32 - 1, 3, 3).to_image();
    for target in near {
        assert!(patch(&street, target.at) != patch(&picture, target.at), "only the street shows at {target:?}");
    }
}

#[test]
fn every_screen_can_be_captured_within_the_draw_budget() {
    for screen in ["title", "levels", "loadout", "pause", "results", "name", "scores", "settings"] {
        let (picture, probe) = frame(&capture(&format!("--screen {screen} --bot idle --size 320x180")), screen);
        let yellow = picture.pixels().filter(|pixel| pixel[0] > 230 && pixel[1] > 215 && pixel[2] < 60).count();
        assert!(
            probe.screen == screen && (2..=20).contains(&probe.draw_calls) && yellow > 150,
            "{yellow} yellow pixels on {probe:?}"
        );
    }
}

/// A flash is a jump in brightness over a quarter of the screen.
#[test]
fn an_automatic_gun_in_a_crowd_makes_three_flashes_a_second_at_most() {
    let seconds: Vec<String> = (600..=660).step_by(2).map(|tick| format!("{:.3}", f64::from(tick) / 60.0)).collect();
    let shell =
        capture(&format!("--horde 60 --bot average --loadout smg,shotgun --size 256x128 --at {}", seconds.join(",")));
    let frames: Vec<(RgbImage, Probe)> = seconds.iter().map(|second| frame(&shell, second)).collect();
    let (first, last) = (&frames[0].1, &frames[frames.len() - 1].1);
    assert!(last.hud.weapon == "smg" && last.shots - first.shots >= 6, "{first:?} {last:?}");

    let patches: Vec<_> =
        frames.iter().map(|(picture, _)| imageops::grayscale(&imageops::thumbnail(picture, 16, 8))).collect();
    let brightened = |pair: &[image::GrayImage]| {
        pair[0].iter().zip(pair[1].iter()).filter(|(before, after)| after.saturating_sub(**before) > 20).count()
    };
    assert!(patches.windows(2).filter(|pair| brightened(pair) >= 16 * 8 / 4).count() <= 3);
}
