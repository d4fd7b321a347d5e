use serde_json::{Value, json};

use crate::shell::Shell;

const SCENARIO: &str = include_str!("fixtures/scenario.json");

#[test]
fn a_bad_flag_is_named_with_its_cause() {
    let shell = Shell::new();
    for (line, pieces) in [
        ("simulate --bot wizard", &["--bot", "wizard", "expert"][..]),
        ("simulate --level moon", &["--level", "moon", "city"]),
        ("simulate --loadout smg,bazooka", &["--loadout", "bazooka"]),
        ("simulate --loadout smg,smg", &["--loadout", "already"]),
        ("simulate --loadout smg,shotgun,railgun", &["--loadout", "no more than 2"]),
        ("simulate --difficulty brutal", &["--difficulty", "normal"]),
        ("simulate --max-seconds NaN", &["--max-seconds", "expected seconds"]),
        ("simulate --horde 999999", &["--horde", "20000"]),
        ("--seed 3 simulate", &["--seed", "after `simulate`"]),
        ("play --size 0x720", &["--size", "1280x720"]),
        ("play --scale inf", &["--scale"]),
        ("--safe-area 1,2,3", &["--safe-area", "four"]),
        ("play --ticks-per-frame 0", &["--ticks-per-frame"]),
        ("play --probe nowhere/probe.json", &["--probe", "nowhere"]),
        ("capture --screen attic", &["--screen", "title"]),
        ("capture --film 5..2", &["--film", "before"]),
        ("scores add --name THIRTEENCHARS --score 1", &["--name", "12"]),
        ("scores add --name A --score -1", &["--score"]),
        ("scores add --name A --score 18446744073709551616", &["--score", "too large"]),
        ("scores add --name A --score 1 --level moon", &["--level", "moon"]),
    ] {
        shell.run(line).refused(2, pieces);
    }
    assert!(!shell.path("data").exists());
}

#[test]
fn simulate_prints_its_report_and_saves_no_score() {
    let shell = Shell::new();
    let (cut, lost) = (shell.run("simulate --max-seconds 5").json(), shell.run("simulate --bot idle").json());
    assert_eq!((&cut["outcome"], &cut["seconds"], &lost["outcome"]), (&json!("cut"), &json!(5.0), &json!("lost")));
    for key in ["score", "kills", "shots", "hits", "hearts_lost", "unseen_hits", "stuck_zombies", "longest_lull"] {
        assert!(cut[key].is_number(), "{key}");
    }
    assert!(!shell.path("data").exists());
}

#[test]
fn a_replay_prints_what_simulate_did_and_fails_if_it_ends_otherwise() {
    let shell = Shell::new();
    let simulated = shell.run("simulate --bot expert --max-seconds 40 --record run.json").json();
    assert_eq!(shell.run("replay run.json").json(), simulated);

    let recorded: Value = serde_json::from_slice(&std::fs::read(shell.path("run.json")).unwrap()).unwrap();
    let with = |pointer: &str, value: Value| {
        let mut edited = recorded.clone();
        *edited.pointer_mut(pointer).unwrap() = value;
        shell.write("edited.json", edited.to_string());
        shell.run("replay edited.json")
    };
    let parted = with("/setup/seed", json!(2));
    assert!(parted.code == Some(1) && parted.err.contains("did not end as recorded"), "{parted:?}");
    with("/version", json!(99)).refused(2, &["edited.json", "version 99"]);
    with("/edition", json!(99)).refused(2, &["edited.json", "edition 99"]);
    with("/data_hash", json!("0")).refused(2, &["edited.json", "other game data"]);
    with("/setup/level", json!("moon")).refused(2, &["edited.json", "level", "moon"]);
    with("/commands/0/0", json!(9999)).refused(2, &["edited.json", "order"]);
    with("/commands/0/1", json!("dance")).refused(2, &["edited.json", "dance", "column"]);
    with("/ticks", json!(u32::MAX)).refused(2, &["edited.json", "ticks"]);
    shell.run("replay missing.json").refused(2, &["missing.json"]);
}

#[test]
fn a_scenario_prints_its_findings_and_traces_each_tenth_of_a_second() {
    let shell = Shell::new();
    shell.write("scene.json", SCENARIO);
    let found = shell.run("scenario scene.json --trace trace.jsonl").json();
    let pools =
        json!({"main": 75.0, "head": 0.0, "left-arm": 50.0, "right-arm": 50.0, "left-leg": 50.0, "right-leg": 50.0});
    let (walker, target, hit) = (&found["zombies"][0], &found["zombies"][1], &found["shots"][0]["hits"][0]);
    assert_eq!(
        (&target["dead"], &target["severed"], &target["pools"], &target["arrived"]),
        (&json!(true), &json!(["head"]), &pools, &Value::Null)
    );
    assert_eq!((&hit["zombie"], &hit["part"], &hit["damage"]), (&json!(1), &json!("head"), &json!(25.0)));

    let trace = std::fs::read_to_string(shell.path("trace.jsonl")).unwrap();
    let moments: Vec<Value> = trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&moments[0]["second"], &moments[0]["zombies"][1]), (&json!(0.1), &json!([1, 8.0, 0.0, 0.0, "walk"])));
    assert!((moments.len() as f64 / 10.0 - walker["arrived"].as_f64().unwrap()).abs() < 0.11);

    shell.write("windows.json", format!("\u{feff}{}", SCENARIO.replace('\n', "\r\n")));
    assert_eq!(shell.run("scenario windows.json").json(), found);
}

#[test]
fn a_bad_scenario_is_refused_with_the_place_and_the_cause() {
    let shell = Shell::new();
    for (from, to, pieces) in [
        ("\"seconds\": 30,", "", &["missing field `seconds`"][..]),
        ("\"seconds\": 30", "\"seconds\": 900000", &["`seconds`", "at most"]),
        ("[4, 1]", "[4, -1]", &["line 2", "out of range"]),
        ("[1, -3]", "[1e30, -3]", &["line 3", "out of range"]),
        ("\"props\"", "\"propps\"", &["line 3", "propps"]),
        ("shambler", "vampire", &["zombies[0].kind", "vampire"]),
        ("pistol", "spoon", &["shots[0].weapon", "spoon"]),
        ("\"zombie\": 1", "\"zombie\": 2", &["shots[0].zombie", "no zombie 2"]),
        ("head", "tail", &["line 6", "tail"]),
        ("}]}", "", &["line 7", "EOF"]),
    ] {
        shell.write("scene.json", SCENARIO.replace(from, to));
        shell.run("scenario scene.json").refused(2, &[&["scene.json"], pieces].concat());
    }
    shell.write("scene.json", [0xff, 0x00, 0x80]);
    shell.run("scenario scene.json").refused(2, &["scene.json", "not UTF-8"]);
}

#[test]
fn scores_are_listed_by_table_and_rank() {
    let shell = Shell::new();
    assert_eq!((shell.run("scores list").ok().out.trim(), shell.rows().len()), ("No scores yet.", 0));
    assert_eq!(shell.run("scores path").ok().out.trim(), shell.score_file().to_str().unwrap());
    [("LOW", 5), ("FIRST", 1234), ("SECOND", 1234)].into_iter().for_each(|(name, score)| shell.add(name, score));
    shell.run("scores add --name THUMB --score 7 --input touch --difficulty hard").ok();

    let rows: Vec<Value> = shell
        .rows()
        .iter()
        .map(|row| json!([row["level"], row["mode"], row["difficulty"], row["input"], row["rank"], row["name"]]))
        .collect();
    let row = |difficulty, input, rank, name| json!(["city", "story", difficulty, input, rank, name]);
    assert_eq!(
        rows,
        [
            row("hard", "touch", 1, "THUMB"),
            row("normal", "mouse", 1, "FIRST"),
            row("normal", "mouse", 2, "SECOND"),
            row("normal", "mouse", 3, "LOW")
        ]
    );
    assert!(shell.run("scores list").ok().out.contains("1,234"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux has XDG_DATA_HOME")]
fn with_no_flag_scores_go_in_the_platforms_folder() {
    let shell = Shell::new();
    let path = std::process::Command::new(crate::shell::BINARY)
        .args(["scores", "path"])
        .env("XDG_DATA_HOME", shell.path("home"))
        .output()
        .unwrap();
    assert_eq!(String::from_utf8(path.stdout).unwrap().trim(), shell.path("home/redink/scores.json").to_str().unwrap());
}

#[test]
fn any_name_stays_text_and_any_score_stays_whole() {
    let shell = Shell::new();
    let names = ["=SUM(A1)", "\"O'Hara\"", "张伟", "مريم", "-rf \\ ,", "007", "null", "👨‍👩‍👧‍👦éééééééééé!"];
    (0..).zip(names).for_each(|(less, name)| shell.add(name, u64::MAX - less));
    assert_eq!(
        shell.scores(),
        (0..).zip(names).map(|(less, name)| (name.to_owned(), u64::MAX - less)).collect::<Vec<_>>()
    );
    let listed = shell.run("scores list").ok().out;
    assert!(names.iter().all(|name| listed.contains(name)));
    shell.run_with(&["scores", "add", "--name", "A\u{1b}[2J", "--score", "1"]).refused(2, &["control"]);
}

#[test]
fn importing_merges_by_id_so_nothing_doubles() {
    let (here, there) = (Shell::new(), Shell::new());
    here.add("HERE", 10);
    there.add("THERE", 20);
    let carried = there.path("carried.json");
    there.run("scores export carried.json").ok();
    for _ in 0..2 {
        here.run_with(&["scores", "import", carried.to_str().unwrap()]).ok();
        assert_eq!(here.names(), ["THERE", "HERE"]);
    }
    here.run_with(&["scores", "export", carried.to_str().unwrap()]).ok();
    there.run("scores import carried.json").ok();
    assert_eq!(there.rows(), here.rows());
}

#[test]
#[cfg(target_os = "linux")]
fn an_export_goes_through_a_link_or_a_pipe_and_replaces_neither() {
    let shell = Shell::new();
    shell.add("ACE", 10);
    shell.write("kept.json", "");
    for (link, to) in [("link", "kept.json"), ("pipe", "/proc/self/fd/1")] {
        std::os::unix::fs::symlink(to, shell.path(link)).unwrap();
    }
    shell.run("scores export link").ok();
    assert_eq!(shell.run("scores export pipe").ok().out, std::fs::read_to_string(shell.path("kept.json")).unwrap());
    assert!(shell.path("link").is_symlink() && shell.path("pipe").is_symlink());
}

#[test]
fn importing_what_is_not_a_score_file_changes_nothing() {
    let shell = Shell::new();
    shell.add("ACE", 10);
    let before = std::fs::read(shell.score_file()).unwrap();
    for (contents, cause) in [
        ("", "EOF"),
        ("[1, 2]", "line 1"),
        (SCENARIO, "version"),
        (r#"{"version": 1}"#, "missing field"),
        (r#"{"version": 7}"#, "newer"),
    ] {
        shell.write("other.json", contents);
        shell.run("scores import other.json").refused(2, &["other.json", cause]);
    }
    // Windows would really take the room.
    let huge = if cfg!(windows) { 1 << 27 } else { 1 << 36 };
    std::fs::File::create(shell.path("other.json")).unwrap().set_len(huge).unwrap();
    shell.run("scores import other.json").refused(2, &["other.json", "64 MiB"]);
    assert_eq!(std::fs::read(shell.score_file()).unwrap(), before);
}

#[test]
fn clearing_a_table_must_be_confirmed_and_then_stays_cleared() {
    let shell = Shell::new();
    shell.add("ACE", 10);
    shell.run("scores add --name HARD --score 1 --difficulty hard").ok();
    shell.run("scores clear").refused(2, &["--yes", "1 entries"]);
    assert_eq!(shell.rows().len(), 2);
    shell.run("scores clear --yes").ok();
    std::fs::remove_file(shell.score_file()).unwrap();
    assert_eq!(shell.names(), ["HARD"]);
}
