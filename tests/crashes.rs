//! Saves that are killed, raced and failed. An entry is acknowledged when `scores add` exits 0.

use std::{
    collections::HashMap,
    fs,
    process::Stdio,
    time::{Duration, Instant},
};

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::shell::{Ran, Shell};

const ADD: [&str; 6] = ["scores", "add", "--name", "NEW", "--score", "1"];

/// One call that a save makes on its folder.
#[derive(Debug)]
struct Call {
    name: String,
    /// Among all the process's calls of that name, from 1.
    nth: u32,
    line: String,
}

/// The file operations of one `scores add`, as strace sees them.
fn calls(shell: &Shell) -> Vec<Call> {
    let strace = ["strace", "-y", "-o", "trace", "-e", "trace=%file,%desc"];
    Ran::from(shell.command_under(&strace, &ADD).output().expect("tools/test installs strace")).ok();
    let (mut counts, folder) = (HashMap::new(), shell.path("").display().to_string());
    let trace = fs::read_to_string(shell.path("trace")).unwrap();
    let calls = trace.lines().filter_map(|line| {
        let name = line.split_once('(')?.0;
        let nth = *counts.entry(name).and_modify(|count| *count += 1).or_insert(1);
        let on_folder = line.contains(&format!("{folder}data")) || name == "fsync";
        // A message may quote the folder's name.
        (on_folder && name != "execve" && !line.starts_with("write(2<")).then(|| Call {
            name: name.into(),
            nth,
            line: line.into(),
        })
    });
    calls.collect()
}

/// The states that a save may find: no folder, a table, and a table whose file is damaged.
fn prepared(state: &str) -> (Shell, Vec<String>) {
    let shell = Shell::new();
    let names = if state == "new" { Vec::new() } else { vec!["OLD".to_owned(), "OLDER".to_owned()] };
    names.iter().for_each(|name| shell.add(name, 50));
    if state == "damaged" {
        fs::write(shell.score_file(), "{\"vers").unwrap();
    }
    (shell, names)
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs strace")]
fn no_entry_is_lost_whichever_file_operation_fails_or_is_the_last() {
    for state in ["new", "whole", "damaged"] {
        let calls = calls(&prepared(state).0);
        assert!(
            ["write", "fsync", "flock"].iter().all(|name| calls.iter().any(|call| call.name == *name)),
            "{calls:?}"
        );
        let template = prepared(state);
        for (call, fault) in calls
            .iter()
            .flat_map(|call| ["error=EIO", "error=ENOSPC", "error=EROFS", "signal=KILL"].map(|fault| (call, fault)))
        {
            let shell = Shell::new();
            for file in fs::read_dir(template.0.path("data")).into_iter().flatten().flatten() {
                fs::create_dir_all(shell.path("data")).unwrap();
                fs::copy(file.path(), shell.path("data").join(file.file_name())).unwrap();
            }
            let inject = format!("inject={}:{fault}:when={}", call.name, call.nth);
            let ran = Ran::from(shell.command_under(&["strace", "-o", "trace", "-e", &inject], &ADD).output().unwrap());
            let context = format!("{state}: {fault} at {call:?} gave {ran:?}");
            if ["write", "fsync", "rename"].iter().any(|name| call.name.starts_with(name)) {
                assert!(ran.code.is_none() || ran.code == Some(1) && ran.err.contains("scores"), "{context}");
            }

            // An acknowledged entry must be in the second copy too.
            if ran.code == Some(0) {
                fs::remove_file(shell.score_file()).unwrap();
            }
            let names = shell.names();
            let with_new = [&template.1[..], &["NEW".into()]].concat();
            assert!(names == with_new || names == template.1 && ran.code != Some(0), "{context}, and then {names:?}");
        }
    }
}

/// A power cut keeps only what was synced, so this is the order in which nothing acknowledged can be lost.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs strace")]
fn each_file_is_synced_before_it_is_renamed_and_its_folder_after() {
    let shell = Shell::new();
    let steps: Vec<String> = calls(&shell)
        .iter()
        .filter(|call| ["mkdir", "write", "fsync", "rename"].iter().any(|name| call.name.starts_with(name)))
        .map(|call| {
            let path = call.line.split(['"', '<', '>']).rfind(|piece| piece.starts_with('/')).unwrap();
            format!(
                "{} .{}",
                call.name.trim_end_matches("at2").trim_end_matches("at"),
                &path[shell.path("").as_os_str().len() - 1..]
            )
        })
        .collect();
    let replace = |name| {
        [
            format!("write ./data/{name}.draft"),
            format!("fsync ./data/{name}.draft"),
            format!("rename ./data/{name}"),
            "fsync ./data".into(),
        ]
    };
    assert_eq!(
        steps,
        [&["mkdir ./data".into(), "fsync .".into()][..], &replace("scores.copy.json"), &replace("scores.json")]
            .concat()
    );
}

#[test]
fn hundreds_of_kills_at_random_moments_of_saving_lose_nothing() {
    let (mut dice, mut kills) = (Pcg32::seed_from_u64(1), 0);
    // It lengthens after a kill and shortens after a miss, so it keeps to a save's length on any disk.
    let mut window = Duration::from_millis(2);
    while kills < 300 {
        // A fresh table each time round, so that none is ever full.
        let (shell, mut acknowledged) = (Shell::new(), Vec::new());
        let stamp = || {
            ["scores.copy.json.draft", "scores.copy.json"]
                .map(|name| fs::metadata(shell.path("data").join(name)).and_then(|file| file.modified()).ok())
        };
        for round in 0..90 {
            let (name, before) = (format!("N{round}"), stamp());
            let mut child = shell
                .command(&["scores", "add", "--name", &name, "--score", "1"])
                .stderr(Stdio::piped())
                .spawn()
                .unwrap();
            while stamp() == before && child.try_wait().unwrap().is_none() {}
            let until = Instant::now() + window.mul_f32(dice.random());
            while Instant::now() < until {}
            child.kill().unwrap();
            let ran = Ran::from(child.wait_with_output().unwrap());
            // On Windows a kill exits 1, as a failure does, but with no message.
            match ran.code.filter(|&code| !(cfg!(windows) && code == 1 && ran.err.is_empty())) {
                None => (kills, window) = (kills + 1, window.mul_f32(1.05)),
                Some(code) => {
                    assert_eq!(code, 0, "{ran:?}");
                    acknowledged.push(name);
                    window = window.mul_f32(0.85);
                }
            }
        }
        let listed = shell.run("scores list").ok();
        let mut names = shell.names();
        assert!(!listed.err.contains("damaged"), "a kill left half a file: {listed:?}");
        names.retain(|name| acknowledged.contains(name));
        assert_eq!(names, acknowledged);
    }
}

#[test]
fn forty_writers_at_once_lose_nothing() {
    let shell = Shell::new();
    let add = |n: u64| {
        shell.command(&["scores", "add", "--name", &format!("N{n}"), "--score", &n.to_string()]).spawn().unwrap()
    };
    let writers: Vec<_> = (0..40).map(add).collect();
    assert!(writers.into_iter().all(|mut writer| writer.wait().unwrap().success()));
    assert_eq!(shell.scores(), (0..40).rev().map(|n| (format!("N{n}"), n)).collect::<Vec<_>>());
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_fails_the_save_and_keeps_the_table() {
    let (shell, names) = prepared("whole");
    std::os::unix::fs::symlink("/dev/full", shell.path("data/scores.copy.json.draft")).unwrap();
    shell.run_with(&ADD).refused(1, &["scores.copy.json", "No space left"]);
    assert_eq!(shell.names(), names);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs strace")]
fn a_folder_that_cannot_be_written_still_gives_its_scores_even_from_the_second_copy() {
    let (shell, _) = prepared("damaged");
    let lock = shell.path("data/lock");
    let read_only = ["strace", "-o", "trace", "-P", lock.to_str().unwrap(), "-e", "inject=openat:error=EROFS"];
    Ran::from(shell.command_under(&read_only, &ADD).output().unwrap()).refused(1, &["Read-only"]);
    let listed = Ran::from(shell.command_under(&read_only, &["scores", "list"]).output().unwrap()).ok();
    assert!(listed.out.contains("OLDER") && listed.err.contains("could not be mended"), "{listed:?}");
}

/// `File::try_lock` fails on Windows for a file that is open only for appending.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs strace")]
fn the_lock_file_is_opened_as_windows_needs_it() {
    let calls = calls(&Shell::new());
    let open = calls.iter().find(|call| call.name.starts_with("open") && call.line.contains("data/lock")).unwrap();
    assert!(open.line.contains("O_RDWR") && !open.line.contains("O_APPEND"), "{open:?}");
}
