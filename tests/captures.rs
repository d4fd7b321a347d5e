use image::{RgbImage, imageops};
use red_ink::probe::Probe;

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
fn a_gif_has_twenty_frames_a_second_and_a_clip_is_a_sheet_of_its_own() {
    let shell = capture("--gif 1..1.5 --no-hud --size 128x64");
    let mut gif = gif::Decoder::new(std::fs::File::open(shell.path("film.gif")).unwrap()).unwrap();
    let delays: Vec<u16> = std::iter::from_fn(|| gif.read_next_frame().unwrap().map(|frame| frame.delay)).collect();
    assert_eq!(delays, [5; 10]);

    let sheet = image::open(capture("--clip death-thrown --body chef --size 128x64").path("death-thrown.png")).unwrap();
    assert!(
        (sheet.width(), sheet.height()) == (4 * 132, 6 * 68)
            && sheet.crop_imm(0, 0, 128, 64) != sheet.crop_imm(0, 68, 128, 64)
    );
    Shell::new().run("capture --clip run --body nobody").refused(2, &["--body", "nobody", "chef"]);
}

#[test]
fn every_screen_can_be_captured_within_the_draw_budget() {
    for screen in ["loading", "title", "levels", "loadout", "pause", "results", "name", "scores", "settings"] {
        let (picture, probe) = frame(&capture(&format!("--screen {screen} --bot idle --size 320x180")), screen);
        let yellow = picture.pixels().filter(|pixel| pixel[0] > 230 && pixel[1] > 215 && pixel[2] < 60).count();
        assert!(
            probe.screen == screen && (1..=20).contains(&probe.draw_calls) && yellow > 150,
            "{yellow} yellow pixels on {probe:?}"
        );
    }
}

/// A flash is a jump in brightness over a quarter of the screen.
#[test]
fn an_automatic_gun_in_a_crowd_makes_three_flashes_a_second_at_most() {
    let seconds: Vec<String> = (660..=720).step_by(2).map(|tick| format!("{:.3}", f64::from(tick) / 60.0)).collect();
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
