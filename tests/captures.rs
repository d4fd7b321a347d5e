use image::RgbImage;
use red_ink::dev::Probe;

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
        let draws = match screen {
            "title" => 7,
            "pause" => 9,
            // The UI covers the world, which is then not drawn.
            _ => 1,
        };
        let (picture, probe) = frame(&capture(&format!("--screen {screen} --bot idle --size 320x180")), screen);
        let yellow = picture.pixels().filter(|pixel| pixel[0] > 230 && pixel[1] > 215 && pixel[2] < 60).count();
        assert!(
            probe.screen == screen && probe.draw_calls == draws && yellow > 150,
            "{yellow} yellow pixels on {probe:?}"
        );
    }
}
