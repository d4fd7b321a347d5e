//! A bad data file names its place and its cause.

use red_ink_sim::data::{Data, Files};

use crate::range::*;

fn fault(path: &str, from: &str, to: &str) -> String {
    Data::load(edited(Files::built_in(), path, from, to)).err().expect("it should be refused").to_string()
}

fn line_of(path: &str, text: &str) -> usize {
    let files = Files::built_in();
    str::from_utf8(files.bytes(path).unwrap()).unwrap().lines().position(|line| line.contains(text)).unwrap() + 1
}

#[test]
fn a_bad_figure_or_key_is_refused_with_its_line() {
    for (path, from, to, cause) in [
        ("rules/kinds.ron", "speed: 3.0", "speed: -3.0", "-3 is out of range"),
        ("rules/kinds.ron", "speed: 3.0", "speed: NaN", "NaN is out of range"),
        ("rules/kinds.ron", "speed: 3.0", "sped: 3.0", "sped"),
        ("rules/weapons.ron", "magazine: 12", "magazine: 0", "nonzero"),
        ("rules/tuning.ron", "hearts: 5,", "hearts: five,", "Expected"),
        ("levels/city.ron", "at: (0, 0)", "at: (0, inf)", "out of range"),
    ] {
        let fault = fault(path, from, to);
        assert!(fault.starts_with(&format!("{path}:{}:", line_of(path, from))) && fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_name_that_stands_for_nothing_is_refused_with_its_place() {
    assert_eq!(
        fault("levels/city.ron", "\"main-bus\"", "\"main-tram\""),
        "levels/city.ron, stand `main`, wave 6: the map has no door `main-tram`"
    );
    assert_eq!(
        fault("levels/city.ron", "[\"runner\"]", "[\"sprinter\"]"),
        "levels/city.ron, stand `lot`, wave 1: unknown kind `sprinter`, expected one of: bloater, brute, diehard, harvester, pile-up, revenant, riot, runner, shambler, spitter, surgeon"
    );
    assert!(
        fault("rules/kinds.ron", "\"jogger\"", "\"walker\"")
            .starts_with("rules/kinds.ron, `runner`: unknown body `walker`")
    );
}

#[test]
fn a_sidearm_that_could_run_out_is_refused() {
    assert!(
        fault("rules/weapons.ron", "magazine: 12,", "magazine: 12, ammo: (start: 1, most: 1, per_kill: 1),")
            .contains("unwinnable")
    );
}

#[test]
fn a_broken_model_is_refused() {
    let path = "models/cast/runner.glb";
    let whole = Files::built_in().bytes(path).unwrap().to_vec();
    for length in [0, 11, 500, whole.len() / 2] {
        assert_eq!(Data::load(Files::built_in().with(path, &whole[..length])).err().unwrap().place, path);
    }
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let path = "rules/kinds.ron";
    let text =
        format!("\u{feff}{}", str::from_utf8(Files::built_in().bytes(path).unwrap()).unwrap().replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        let data = load(Files::built_in().with(path, bytes));
        assert_eq!(*data.kinds[data.kinds.find("runner").unwrap()].speed, 3.0);
    }
}

#[test]
fn a_check_names_every_fault_and_not_only_the_first() {
    let stands = r#"
        (name: "a", at: (0, 0), yaw: 0, next: "c", things: [(is: "anvil", at: (0, 5)), (is: "flier", at: (0, 5), paper: "lost")],
            waves: [(spawners: [(door: "main-bus", or: ["hatch"], rate: 1, count: 2, kinds: ["surgeon"])])]),
        (name: "b", at: (0, 0), yaw: 0, next: "a", waves: [],
            survivor: (name: "Ada", body: "cop", at: (0, 5), wave: 1, thanks: "")),
        (name: "c", at: (0, 0), yaw: 0, waves: [])"#;
    let faults = Data::check(Files::built_in().with("levels/city.ron", level(stands))).err().unwrap();
    let causes = [
        "no door `hatch`",
        "comes alone",
        "unknown thing `anvil`",
        "no paper `lost`",
        "no stand leads",
        "come later",
        "no wave 1",
        "no clip `cower`",
    ];
    assert_eq!(faults.len(), causes.len(), "{faults:#?}");
    assert!(faults.iter().zip(causes).all(|(fault, cause)| fault.cause.contains(cause)), "{faults:#?}");
}
