use std::{fs, fs::File, io::Read, process::Command, sync::mpsc, thread, time::Duration};

use red_ink::dev::Probe;
use red_ink_sim::body::Part;

use crate::{desk::Desk, shell::Shell};

/// The most that a frame of the City takes, as `budget.rs` holds it.
const DRAW_BUDGET: u32 = 12;

fn says(probe: &Probe, words: &str) -> bool {
    probe.words.iter().any(|said| said == words)
}

#[test]
fn a_score_clicked_for_from_the_title_is_there_after_a_kill_and_a_restart() {
    let shell = Shell::new();
    let mut desk = Desk::start(&shell, "--ticks-per-frame 12 --seed 3");
    desk.on("title");
    desk.press("next");
    let mut probe = desk.on("play");
    while probe.kills < 2 {
        assert!(probe.screen == "play" && probe.draw_calls <= DRAW_BUDGET, "{probe:?}");
        probe
            .targets
            .iter()
            .filter(|target| target.part == Part::Torso)
            .take(1)
            .for_each(|target| desk.click(target.at));
        probe = desk.after(&probe);
    }
    let score = desk.on("results").hud.score;
    desk.press("next");
    desk.on("name");
    desk.press("key-Z");
    desk.press("key-E");
    desk.wait(|probe| says(probe, "ZE"));
    desk.keys("x BackSpace d");
    desk.wait(|probe| says(probe, "ZED"));
    desk.press("next");
    desk.on("scores");
    desk.kill();

    assert!(score >= 160);
    assert_eq!(shell.scores(), [("ZED".into(), score)]);
    let mut desk = Desk::start(&shell, "");
    desk.press("scores");
    let table = desk.on("scores");
    assert!(
        says(&table, "ZED") && table.words.iter().any(|words| words.replace(',', "") == score.to_string()),
        "{table:?}"
    );
    desk.kill();
}

#[test]
fn a_kill_on_the_results_or_in_the_middle_of_name_entry_leaves_the_score_there_once() {
    for in_name_entry in [false, true] {
        let shell = Shell::new();
        let mut desk = Desk::start(&shell, "--level city --bot masher --ranked --ticks-per-frame 300");
        let score = desk.on("results").hud.score;
        if in_name_entry {
            desk.press("next");
            desk.press("key-Q");
            desk.wait(|probe| probe.words.iter().any(|words| words == "1 of 12"));
        }
        desk.kill();
        assert!(score > 0);
        assert_eq!(shell.scores(), [("PLAYER".into(), score)]);
    }
}

#[test]
fn a_kill_with_no_warning_costs_five_seconds_at_most_and_the_run_goes_on_exactly() {
    let (shell, flags) = (Shell::new(), "--bot expert --ranked --ticks-per-frame 20");
    let mut desk = Desk::start(&shell, &format!("--level city {flags}"));
    let last_seen = desk.wait(|probe| probe.seconds > 26.0);
    desk.kill();

    let mut desk = Desk::start(&shell, flags);
    desk.press("continue");
    let back = desk.on("countdown");
    assert!(back.seconds > last_seen.seconds - 5.0 && back.hud.score > 0, "{back:?}");
    desk.wait(|probe| probe.seconds > back.seconds);
    desk.kill();
    let never_stopped = shell.run(&format!("simulate --bot expert --max-seconds {}", back.seconds)).json();
    assert_eq!([&never_stopped["score"], &never_stopped["shots"]], [back.hud.score, back.shots.into()]);
}

#[test]
fn the_keyboard_and_the_right_button_work_the_gun_the_pause_and_the_overlay() {
    let shell = Shell::new();
    let mut desk = Desk::start(&shell, "--horde 3 --ticks-per-frame 20");
    desk.on("play");
    desk.keys("2");
    desk.wait(|probe| probe.hud.weapon == "shotgun");
    desk.click([240, 60]);
    desk.wait(|probe| probe.hud.magazine == 5);
    desk.xdotool("click 3");
    desk.wait(|probe| (probe.hud.magazine, probe.hud.reserve) == (6, Some(23)));
    desk.xdotool("click 5");
    desk.wait(|probe| probe.hud.weapon == "railgun");
    desk.keys("F3");
    desk.wait(|probe| says(probe, "main-bus") && probe.words.iter().any(|words| words.contains("draws")));
    desk.keys("Escape");
    let paused = desk.on("pause");
    assert_eq!(desk.after(&paused).seconds, paused.seconds);
    desk.kill();
}

/// Counts in the Vulkan driver, with Mesa's overlay layer.
#[test]
fn no_frame_passes_the_draw_budget_and_the_counter_agrees_with_the_driver() {
    for flags in ["--horde 200", "--level city"] {
        let shell = Shell::new();
        let counts = shell.path("draws.csv");
        let columns = "frame,draw,draw_indexed,draw_indirect,draw_indexed_indirect,dispatch";
        let config = format!("output_file={},no_display,fps_sampling_period=1,{columns}", counts.display());
        let environment = [("VK_INSTANCE_LAYERS", "VK_LAYER_MESA_overlay"), ("VK_LAYER_MESA_OVERLAY_CONFIG", &config)];
        let mut desk = Desk::start_with(&shell, &format!("{flags} --bot average --ticks-per-frame 45"), &environment);
        let mut probe = desk.on("play");
        let mut counted = probe.draw_calls;
        while probe.seconds < 24.0 {
            probe = desk.after(&probe);
            counted = counted.max(probe.draw_calls);
        }
        desk.kill();

        let table = fs::read_to_string(counts).unwrap();
        let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split(", ").collect()).collect();
        let column = |name| {
            let index = rows[0].iter().position(|&heading| heading == name).unwrap();
            rows[1..].iter().filter(|row| row.len() == rows[0].len()).map(move |row| row[index].parse::<u32>().unwrap())
        };
        let draws = column("draw")
            .zip(column("draw_indexed"))
            .zip(column("frame"))
            .filter_map(|((plain, indexed), frames)| (plain + indexed).checked_div(frames));
        assert_eq!(draws.max(), Some(counted), "{flags}");
        assert!((5..=DRAW_BUDGET).contains(&counted) && probe.kills > 5, "{probe:?}");
        assert_eq!(["draw_indirect", "draw_indexed_indirect", "dispatch"].into_iter().flat_map(column).sum::<u32>(), 0);
    }
}

/// Makes the device of `alsa.conf` ALSA's file plugin, writing to a pipe that is read at about a speaker's pace.
/// Gives the peak of each piece that is read.
fn plug_in_speaker(shell: &Shell) -> mpsc::Receiver<f32> {
    let pipe = shell.path("speaker");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let config = format!("pcm.!default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format raw }}");
    // ALSA notices a new file sooner than a new date.
    shell.write("alsa.draft", config);
    fs::rename(shell.path("alsa.draft"), shell.path("alsa.conf")).unwrap();
    let (send, peaks) = mpsc::channel();
    thread::spawn(move || {
        let mut samples = [0.0_f32; 4800];
        while let Ok(mut speaker) = File::open(&pipe) {
            while speaker.read_exact(bytemuck::cast_slice_mut(&mut samples)).is_ok() {
                if send.send(samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()))).is_err() {
                    return;
                }
                thread::sleep(Duration::from_millis(50));
            }
        }
    });
    peaks
}

fn listen(peaks: &mpsc::Receiver<f32>) -> impl Iterator<Item = f32> {
    std::iter::from_fn(move || peaks.recv_timeout(Duration::from_secs(60)).ok()).take(1200)
}

#[test]
fn a_speaker_is_heard_that_comes_after_the_start_or_after_one_that_stopped_with_no_error() {
    let shell = Shell::new();
    shell.write("alsa.conf", "# No device.\n");
    let config = shell.path("alsa.conf");
    let mut desk = Desk::start_with(&shell, "--horde 0", &[("ALSA_CONFIG_PATH", config.to_str().unwrap())]);
    desk.on("play");
    let first = plug_in_speaker(&shell);
    assert!(listen(&first).any(|peak| peak > 0.0));

    // A pipe that is open and not read takes no more sound, like an iPhone's speaker after a call.
    let _stalled = File::open(shell.path("speaker")).unwrap();
    fs::remove_file(shell.path("speaker")).unwrap();
    let second = plug_in_speaker(&shell);
    drop(first);
    assert!(listen(&second).any(|peak| peak > 0.0));
    desk.kill();
}

#[test]
fn a_shot_is_heard_over_the_street_and_nothing_while_the_player_is_away() {
    let shell = Shell::new();
    let (peaks, config) = (plug_in_speaker(&shell), shell.path("alsa.conf"));
    let heard = || listen(&peaks);

    shell.write("data/settings.json", r#"{"version": 2, "music": 0}"#);
    let mut desk = Desk::start_with(&shell, "--horde 0", &[("ALSA_CONFIG_PATH", config.to_str().unwrap())]);
    let began = desk.on("play");
    let street = heard().skip_while(|&peak| peak == 0.0).take(20).chain(peaks.try_iter()).fold(0.0, f32::max);
    assert!(street > 0.0 && street < 0.1, "{street}");
    desk.wait(|probe| probe.frame > began.frame + 10);
    desk.click([240, 60]);
    assert!(heard().any(|peak| peak > 0.2));

    desk.keys("F3");
    desk.wait(|probe| probe.words.iter().any(|words| words.contains("draws")));
    desk.look_away();
    desk.on("pause");
    assert!(heard().skip_while(|&peak| peak > 0.0).take(20).eq([0.0; 20]));
    desk.keys("F3");
    desk.on("countdown");
    assert!(heard().any(|peak| peak > 0.0));

    // The speaker is unplugged.
    drop(peaks);
    let unplugged = desk.on("play");
    desk.click([240, 60]);
    desk.wait(|probe| probe.shots > unplugged.shots && probe.seconds > unplugged.seconds + 3.0);
    desk.kill();
}

#[test]
fn with_no_display_it_says_so() {
    Shell::new().run("play").refused(1, &["display"]);
}

#[test]
fn a_window_of_any_width_goes_on_drawing() {
    let shell = Shell::new();
    let mut desk = Desk::start(&shell, "--horde 1");
    desk.on("play");
    // The second is more than the software renderer's largest texture.
    for width in [5120, 16_500] {
        desk.xdotool(&format!("search --name Red.Ink windowsize {width} 70"));
        let wide = desk.wait(|probe| probe.size[0] == width);
        let later = desk.wait(|probe| probe.frame > wide.frame + 15);
        assert!(later.draw_calls > 0 && later.notice.is_none(), "{later:?}");
    }
    desk.kill();
}
