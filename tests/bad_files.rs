//! Scenarios, replays and mods that are past a limit, malformed, or only saved another way.

use std::{fs, fs::File};

use serde_json::{Value, json};

use crate::{artist::edited, shell::Shell};

const SCENARIO: &str = include_str!("fixtures/scenario.json");
const CITY: &str = include_str!("../assets/levels/city.ron");
const KINDS: &str = include_str!("../assets/rules/kinds.ron");
const WEAPONS: &str = include_str!("../assets/rules/weapons.ron");
const SHAMBLER: &[u8] = include_bytes!("../assets/models/cast/shambler.glb");
const SQUARE: &str = include_str!("../assets/last-stands/city.ron");
const MAP: &str = include_str!("../assets/maps/city.ron");

/// With its first `from` changed.
#[track_caller]
fn changed(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "{from}");
    text.replacen(from, to, 1)
}

fn with_mod(path: &str, contents: impl AsRef<[u8]>) -> Shell {
    let shell = Shell::new();
    shell.write(&format!("mod/{path}"), contents);
    shell
}

#[test]
fn a_scenario_or_a_replay_past_a_limit_is_refused() {
    let shell = Shell::new();
    for (key, count, entry) in [
        ("zombies", 100_001, json!({})),
        ("walls", 100_001, json!({"at": [0, 0], "size": [1, 1]})),
        ("water", 5, json!({"at": [0, 0], "size": [1000, 1000]})),
        ("barricades", 50_001, json!({"at": [0, 0], "size": [1, 1]})),
    ] {
        shell.write("scene.json", json!({"seconds": 1, key: vec![entry; count]}).to_string());
        shell.run("scenario scene.json").refused(2, &["scene.json", key, "the limit is"]);
    }
    for command in ["scenario", "replay"] {
        File::create(shell.path("huge.json")).unwrap().set_len(1 << 36).unwrap();
        shell.run(&format!("{command} huge.json")).refused(2, &["huge.json", "32 MiB"]);
        shell.write("deep.json", format!("{{\"version\": 4, \"zombies\": {}", "[".repeat(1_000_000)));
        shell.run(&format!("{command} deep.json")).refused(2, &["deep.json", "line 1"]);
    }
    for number in ["1e39", "1e999", "NaN", "-Infinity"] {
        shell.write("scene.json", changed(SCENARIO, "0.5", number));
        shell.run("scenario scene.json").refused(2, &["scene.json", "line 6"]);
    }
}

#[test]
fn a_replay_reads_the_same_as_people_save_it_and_no_key_or_number_slips_by() {
    let shell = Shell::new();
    let report = shell.run("simulate --max-seconds 8 --record run.json").json();
    let replay: Value = serde_json::from_slice(&fs::read(shell.path("run.json")).unwrap()).unwrap();
    let pretty = format!("\u{feff}{replay:#}\n");
    let utf_16: Vec<u8> = pretty.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [pretty.replace('\n', "\r\n").into_bytes(), pretty.replace('\n', "\r").into_bytes(), utf_16] {
        shell.write("saved.json", saved);
        assert_eq!(shell.run("replay saved.json").json(), report);
    }
    for (pointer, key, value, cause) in [
        ("", "colour", json!(1), "unknown field `colour`"),
        ("/report", "colour", json!(1), "unknown field `colour`"),
        ("/report", "hearts_lost", json!(1e39), "out of range at line 1"),
        ("/setup", "loadout", json!(["spoon"]), "unknown weapon `spoon`"),
        ("/setup", "roster", json!(["city/moon"]), "no survivor at `city/moon`"),
        ("/setup", "revenant", json!("moon"), "unknown stand `moon`"),
        ("/commands/0", "1", json!({"select": 200}), "commands[0]"),
        ("/setup", "horde", json!(99_999), "20000"),
    ] {
        let mut edited = replay.clone();
        match edited.pointer_mut(pointer).unwrap() {
            Value::Array(list) => list[key.parse::<usize>().unwrap()] = value,
            object => object[key] = value,
        }
        shell.write("edited.json", edited.to_string());
        shell.run("replay edited.json").refused(2, &["edited.json", cause]);
    }
}

#[test]
fn a_mod_past_a_limit_or_with_a_number_that_is_not_finite_is_refused() {
    let many: String =
        (0..251).map(|n| format!("\"bot{n}\": (style: Random, reaction: 1, scatter: 1, taps: 1),")).collect();
    for (path, contents, cause) in [
        ("levels/city.ron", changed(CITY, "count: 6", "count: 4000000000"), "the limit is 100000"),
        ("levels/city.ron", changed(CITY, "speed: ", "speed: inf, quiet: "), "out of range"),
        ("levels/city.ron", changed(CITY, "yaw: 180", "yaw: NaN"), "not an angle"),
        ("levels/city.ron", changed(CITY, "speed: ", "sped: "), "sped"),
        ("levels/city.ron", format!("{CITY}{}", " ".repeat(4 << 20)), "4 MiB"),
        ("levels/city.ron", format!("(stands: {}", "[(".repeat(500_000)), "city.ron:1:"),
        ("rules/weapons.ron", changed(WEAPONS, "pellets: 8", "pellets: 999999999"), "the limit is 1000"),
        ("rules/bots.ron", format!("{{{many}}}"), "the limit is 250"),
    ] {
        with_mod(path, contents).run("simulate --mod mod").refused(2, &[&format!("mod/{path}"), cause]);
    }
    let shell = with_mod("maps/spare.ron", "");
    (0..1000).for_each(|n| shell.write(&format!("mod/maps/{n}.ron"), ""));
    shell.run("check mod").refused(2, &["mod", "1000 files"]);
}

#[test]
fn check_finds_dangling_names_and_unreachable_spawners_in_a_mod_that_still_plays() {
    let ring = [(0, -9, 60, 1), (0, 9, 60, 1), (-9, 0, 1, 60), (9, 0, 1, 60)];
    let ring: String =
        ring.map(|(x, z, width, depth)| format!("(at: ({x}, {z}), size: ({width}, {depth}), height: 3),")).concat();
    for (path, contents, pieces) in [
        (
            "maps/city.ron",
            changed(MAP, "walls: [", &format!("walls: [{ring}")),
            ["stand `main`", "from the door `main-bus`"],
        ),
        (
            "levels/city.ron",
            changed(CITY, "@city-main-1", "@city-main-99"),
            ["mod/levels/city.ron", "no message `@city-main-99`"],
        ),
        ("levels/city.ron", changed(CITY, "page_hospital", "page_moon"), ["panels", "no sprite `page_moon`"]),
        (
            "levels/city.ron",
            changed(CITY, "backwards: true", "on: \"yak\", backwards: true"),
            ["stand `retreat`", "`yak`"],
        ),
        (
            "last-stands/city.ron",
            changed(SQUARE, "(-9.4, -17.5)", "(-13, -17.5)"),
            ["line 12", "no way leads to the door"],
        ),
        ("rules/kinds.ron", changed(KINDS, "\"shriek\"", "\"yodel\""), ["`runner`", "no sound `yodel`"]),
    ] {
        let shell = with_mod(path, contents);
        shell.run("check mod").refused(2, &pieces);
        shell.run("simulate --mod mod --max-seconds 1").ok();
    }
}

/// Fills the start of the accessor whose number is at a place in the JSON.
fn filled(pointer: &'static str, byte: u8) -> Vec<u8> {
    edited(SHAMBLER, |json, buffer| {
        let number = |value: &Value| value.as_u64().unwrap_or(0) as usize;
        let accessor = &json["accessors"][number(json.pointer(pointer).unwrap())];
        let start = number(&json["bufferViews"][number(&accessor["bufferView"])]["byteOffset"]);
        buffer[start + number(&accessor["byteOffset"])..][..64].fill(byte);
    })
}

#[test]
fn a_damaged_model_is_refused_and_never_panics() {
    let with = |pointer: &'static str, value: Value| {
        edited(SHAMBLER, |json, _| *json.pointer_mut(pointer).unwrap() = value.clone())
    };
    for (model, cause) in [
        (filled("/skins/0/inverseBindMatrices", 0), "inverse bind matrix"),
        (filled("/skins/0/inverseBindMatrices", 0xff), "not finite"),
        (filled("/animations/0/samplers/1/output", 0), "all zeros"),
        (with("/meshes/0/primitives/0/attributes/POSITION", json!(99_999)), "accessor 99999"),
        (with("/animations/0/channels/0/target/node", json!(99_999)), "not there"),
        (with("/animations/0/channels/0/target/path", json!("rotation")), "wrong type"),
        (with("/accessors/0/count", json!(0)), "is empty"),
        ([&SHAMBLER[..8], &[0; 4], &SHAMBLER[12..]].concat(), "no length"),
    ] {
        with_mod("models/cast/shambler.glb", model).run("check mod").refused(2, &["shambler.glb", cause]);
    }
    with_mod("models/cast/shambler.glb", edited(SHAMBLER, |_, _| {})).run("check mod").ok();
}

#[test]
fn a_mod_is_the_same_data_however_it_is_saved() {
    for saved in [CITY.replace('\n', "\r\n"), CITY.replace('\n', "\r"), format!("\u{feff}{CITY}")] {
        let shell = with_mod("levels/city.ron", saved);
        shell.run("simulate --max-seconds 3 --record run.json").ok();
        shell.run("replay run.json --mod mod").ok();
    }
}

#[test]
fn a_fault_in_a_name_has_its_line() {
    let level = changed(CITY, "door: \"alley-left\"", "door: \"tram\"");
    let line = level.lines().position(|line| line.contains("\"tram\"")).unwrap() + 1;
    with_mod("levels/city.ron", level)
        .run("check mod")
        .refused(2, &[&format!("line {line}: the map has no door `tram`")]);
}

#[test]
fn a_last_stand_that_does_not_fit_a_mod_says_why() {
    let shell = with_mod("rules/kinds.ron", KINDS.replace("\"riot\": (", "\"swat\": ("));
    for level in ["city", "highway", "barn"] {
        let path = format!("levels/{level}.ron");
        let text = fs::read_to_string(format!("{}/../assets/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        shell.write(&format!("mod/{path}"), text.replace("\"riot\"", "\"swat\""));
    }
    shell.run("check mod").ok();
    shell.run("simulate --mod mod --mode daily").refused(2, &["last-stands/city.ron", "unknown kind `riot`"]);
    let wood = with_mod("rules/barricades.ron", r#"{"wood": (price: 10, health: 400)}"#);
    wood.run("check mod").refused(2, &["last-stands/city.ron, layout", "unknown piece `steel`"]);
}

#[test]
fn a_key_that_cannot_be_bound_is_refused() {
    let shell = Shell::new();
    for key in ["KeyQQ", "Escape", "MouseTail"] {
        shell.write("keys.json", json!({"version": 2, "bindings": {"fire": [key]}}).to_string());
        shell.run("capture --settings keys.json").refused(2, &["keys.json", key]);
    }
}
