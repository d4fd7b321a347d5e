//! Score files that are damaged, edited by hand, newer, or older.

use std::{fs, path::Path};

use red_ink::{base::Document, save::ScoreBoard};
use serde_json::{Value, json};

use crate::shell::Shell;

fn table() -> Shell {
    let shell = Shell::new();
    [("ACE", 900), ("TIED", 500), ("TIED LATER", 500)].into_iter().for_each(|(name, score)| shell.add(name, score));
    shell.run("scores add --name THUMB --score 7 --input touch").ok();
    shell
}

fn edit(shell: &Shell, change: impl FnOnce(&mut Value)) {
    let mut file: Value = serde_json::from_slice(&fs::read(shell.score_file()).unwrap()).unwrap();
    change(&mut file);
    // This also sorts the keys and drops every space.
    fs::write(shell.score_file(), file.to_string()).unwrap();
}

const DAMAGE: [(&str, fn(Vec<u8>) -> Vec<u8>); 8] = [
    ("emptied", |_| Vec::new()),
    ("cut short", |bytes| bytes[..bytes.len() / 2].to_vec()),
    ("cut by a bracket", |bytes| bytes[..bytes.len() - 2].to_vec()),
    ("zeroed", |bytes| vec![0; bytes.len()]),
    ("garbled", |bytes| bytes.iter().map(|byte| byte.wrapping_mul(37)).collect()),
    ("garbled in one key", |bytes| {
        String::from_utf8(bytes).unwrap().replacen("\"figures\"", "\"fiqures\"", 1).into_bytes()
    }),
    ("another program's", |_| br#"{"volume": 3}"#.to_vec()),
    ("swollen", |_| vec![b' '; 17 << 20]),
];

#[test]
fn any_damage_to_either_file_is_mended_from_the_other_and_the_damaged_file_is_kept() {
    let shell = table();
    let rows = shell.rows();
    for path in [shell.score_file(), shell.second_copy()] {
        for (number, (kind, damage)) in (1..).zip(DAMAGE) {
            let damaged = damage(fs::read(&path).unwrap());
            fs::write(&path, &damaged).unwrap();
            let (listed, aside) = (shell.run("scores list --json"), format!("{}.damaged-{number}", path.display()));
            assert!(
                listed.err.contains(&aside) && (path != shell.score_file() || listed.err.contains("Restored 4")),
                "{kind}: {listed:?}"
            );
            assert_eq!(listed.json(), json!(rows), "{kind}");
            assert!(fs::read(aside).unwrap() == damaged, "{kind}");
            assert_eq!(shell.run("scores list").err, "", "{kind}");
        }
    }
}

#[test]
fn either_file_is_brought_back_if_it_is_deleted() {
    let shell = table();
    let rows = shell.rows();
    for path in [shell.second_copy(), shell.score_file(), shell.second_copy()] {
        fs::remove_file(&path).unwrap();
        assert_eq!(shell.run("scores list").err.contains("Restored 4"), path == shell.score_file());
        assert!(path.exists() && shell.rows() == rows);
    }
}

#[test]
fn an_older_file_put_back_loses_no_later_entry() {
    let shell = table();
    let older = fs::read(shell.score_file()).unwrap();
    shell.add("LATEST", 1000);
    fs::write(shell.score_file(), older).unwrap();
    assert_eq!(shell.names()[..2], ["LATEST", "ACE"]);
}

#[test]
fn a_file_that_cannot_be_read_is_never_overwritten_even_with_no_second_copy() {
    let shell = table();
    [shell.score_file(), shell.second_copy()].iter().for_each(|path| fs::write(path, "precious, but broken").unwrap());
    shell.add("NEW", 1);
    assert_eq!(shell.names(), ["NEW"]);
    for name in ["data/scores.json.damaged-1", "data/scores.copy.json.damaged-1"] {
        assert_eq!(fs::read_to_string(shell.path(name)).unwrap(), "precious, but broken");
    }
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten_or_thinned() {
    for newer in ["data/scores.json", "data/scores.copy.json"] {
        let shell = table();
        shell.run("scores export carried.json").ok();
        shell.write(newer, r#"{"version": 99, "entries": [{"medals": 3}]}"#);
        let files = || [shell.score_file(), shell.second_copy()].map(|path| fs::read(path).unwrap());
        let before = files();
        for line in [
            "scores add --name A --score 1",
            "scores clear --yes",
            "scores import carried.json",
            &format!("scores export {newer}"),
        ] {
            shell.run(line).refused(1, &[newer.trim_start_matches("data/"), "newer"]);
        }
        assert!(shell.run("scores list").err.contains("newer"));
        assert!(files() == before);
    }
}

#[test]
fn a_file_edited_by_hand_reads_as_it_was_meant() {
    let shell = table();
    edit(&shell, |file| {
        let entries = file["entries"].as_array_mut().unwrap();
        entries[0]["name"] = json!("=Zoë \"Z\"");
        entries[1]["level"] = json!(" City");
        let mut copied = entries[3].clone();
        (copied["name"], copied["score"]) = (json!("PASTED"), json!(8));
        entries.push(copied);
    });
    let text =
        format!("\u{feff}{}\r\n\r\n", fs::read_to_string(shell.score_file()).unwrap().replace(",\"", " ,\r\n\t\""));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        fs::write(shell.score_file(), bytes).unwrap();
        assert_eq!(shell.run("scores list").ok().err, "");
        assert_eq!(shell.names(), ["=Zoë \"Z\"", "TIED", "TIED LATER", "PASTED", "THUMB"]);
    }
    fs::remove_file(shell.score_file()).unwrap();
    assert_eq!(shell.names()[0], "=Zoë \"Z\"", "the edit reached the second copy");
}

#[test]
fn a_clock_set_wrong_loses_and_reorders_nothing() {
    let shell = table();
    let names = shell.names();
    edit(&shell, |file| {
        for (entry, date) in (0..).zip(["soon", "9999-12-31T23:59:59Z", "1970-01-01T00:00:00Z"]) {
            file["entries"][entry]["date"] = json!(date);
        }
    });
    shell.add("TIED LAST", 500);
    assert_eq!(shell.names(), [&names[..3], &["TIED LAST".into()], &names[3..]].concat());
}

/// Each fixture was written by the game at that format version, and is never edited.
#[test]
fn every_released_format_opens_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures");
    for version in 1..=ScoreBoard::VERSION {
        let (shell, fixture) = (Shell::new(), fs::read(fixtures.join(format!("scores-v{version}.json"))).unwrap());
        fs::create_dir(shell.path("data")).unwrap();
        fs::write(shell.score_file(), &fixture).unwrap();
        shell.add("NEW", 1);

        let (fixture, rows) = (serde_json::from_slice::<Value>(&fixture).unwrap(), shell.rows());
        let entries = fixture["entries"].as_array().unwrap();
        assert!(entries.len() >= 5 && rows.len() == entries.len() + 1);
        for entry in entries {
            let row = rows.iter().find(|row| row["id"] == entry["id"]).unwrap();
            assert!(entry.as_object().unwrap().iter().all(|(key, value)| row[key] == *value), "{entry} became {row}");
        }
        assert_eq!(
            serde_json::from_slice::<Value>(&fs::read(shell.score_file()).unwrap()).unwrap()["last_name"],
            fixture["last_name"]
        );
    }
}

#[test]
fn no_single_flipped_bit_doubles_an_entry_or_destroys_what_was_acknowledged() {
    let shell = table();
    let (whole, board) = (fs::read(shell.score_file()).unwrap(), shell.store().open::<ScoreBoard>().unwrap().document);
    let standing = |board: &ScoreBoard| {
        board.entries().iter().map(|entry| (entry.id.clone(), entry.table.clone(), entry.score)).collect::<Vec<_>>()
    };
    // The first entry, and all that comes before it.
    for (at, bit) in (0..whole.len() / 4 + 40).map(|at| (at, 1 << (at % 3))) {
        let (shell, mut flipped) = (Shell::new(), whole.clone());
        flipped[at] ^= bit;
        fs::create_dir(shell.path("data")).unwrap();
        fs::write(shell.score_file(), flipped).unwrap();
        fs::write(shell.second_copy(), &whole).unwrap();
        let kept = |name: &str| fs::read(shell.path(name)).is_ok_and(|bytes| bytes == whole);
        match shell.store().open::<ScoreBoard>() {
            Ok(opened) if standing(&opened.document) == standing(&board) => {}
            Ok(opened) => assert!(
                opened.document.entries().len() == 4
                    && kept("data/scores.copy.json.before-edit-1")
                    && !opened.repairs.is_empty(),
                "byte {at}"
            ),
            Err(error) => assert!(kept("data/scores.copy.json"), "byte {at}: {error}"),
        }
    }
}

#[test]
fn a_file_that_cannot_be_opened_does_not_hide_the_other() {
    let shell = table();
    let rows = shell.rows();
    fs::remove_file(shell.score_file()).unwrap();
    fs::create_dir(shell.score_file()).unwrap();
    assert_eq!(shell.rows(), rows);
    let cause = if cfg!(windows) { "os error 5" } else { "directory" };
    shell.run("scores add --name A --score 1").refused(1, &["scores.json", cause]);
}

#[test]
fn an_import_that_would_swell_the_file_past_its_limit_changes_nothing() {
    let shell = table();
    let rows = shell.rows();
    let entry = |n: u32| json!({"id": n.to_string(), "level": (n / 100).to_string(), "mode": "", "difficulty": "", "input": "", "name": "", "score": 1, "date": ""});
    shell.write(
        "many.json",
        json!({"version": 1, "last_name": "", "entries": (0..70_000).map(entry).collect::<Value>()}).to_string(),
    );
    shell.run("scores import many.json").refused(2, &["16 MiB"]);
    assert_eq!(shell.rows(), rows);
}

#[test]
fn exporting_after_a_total_loss_does_not_wipe_the_last_export() {
    let shell = table();
    let rows = shell.rows();
    shell.run("scores export kept.json").ok();
    fs::remove_dir_all(shell.path("data")).unwrap();
    shell.run("scores export kept.json").refused(1, &["kept.json", "import"]);
    shell.run("scores import kept.json").ok();
    assert_eq!(shell.rows(), rows);
}

#[test]
fn a_file_of_an_old_format_is_saved_under_the_present_number() {
    let shell = Shell::released();
    shell.add("NEW", 1);
    for file in [shell.score_file(), shell.second_copy()] {
        let saved: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
        assert!(saved["version"] == ScoreBoard::VERSION && saved.to_string().contains("\"day\""), "{saved}");
    }
    shell.write("data/settings.json", fs::read(crate::shell::fixture("settings-v1.json")).unwrap());
    shell.store().update(|_: &mut red_ink::base::Settings| {}).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&shell.files()["settings.json"]).unwrap()["version"], 3);
}

#[test]
#[cfg(unix)]
fn a_score_file_that_is_a_symbolic_link_stays_one_and_its_target_is_what_is_saved() {
    let (shell, target) = (Shell::new(), "synced/best.json");
    ["data", "synced"].iter().for_each(|folder| fs::create_dir(shell.path(folder)).unwrap());
    std::os::unix::fs::symlink(format!("../{target}"), shell.score_file()).unwrap();
    let holds =
        |name: &str| shell.score_file().is_symlink() && fs::read_to_string(shell.path(target)).unwrap().contains(name);
    for name in ["FIRST", "SECOND"] {
        shell.add(name, 1);
        assert!(holds(name));
    }
    shell.write(target, "damaged");
    shell.add("THIRD", 1);
    assert!(holds("FIRST") && holds("THIRD") && shell.files()["scores.json.damaged-1"] == b"damaged");
}
