//! The real binary, run from a folder of its own with a data folder of its own.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use red_ink::{platform::Folder, save::SaveStore};
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_red-ink");

pub struct Shell(TempDir);

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures").join(name)
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let ran = Self {
            code: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        };
        assert!(!ran.err.contains("panicked"), "{ran:?}");
        ran
    }
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.code, Some(0), "{self:?}");
        self
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok().out).unwrap()
    }

    /// It exited with a code, printed no result, and its message holds each of some pieces.
    #[track_caller]
    pub fn refused(self, code: i32, pieces: &[&str]) {
        assert!(
            self.code == Some(code) && self.out.is_empty() && pieces.iter().all(|piece| self.err.contains(piece)),
            "{self:?} lacks {pieces:?}"
        );
    }
}

impl Shell {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name.replace('/', std::path::MAIN_SEPARATOR_STR))
    }

    pub fn store(&self) -> SaveStore {
        SaveStore::new(Folder(self.path("data")))
    }

    /// Every file of the data folder, by its name.
    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let files = fs::read_dir(self.path("data")).into_iter().flatten().flatten();
        files.filter_map(|file| Some((file.file_name().into_string().ok()?, fs::read(file.path()).ok()?))).collect()
    }

    /// One whose data folder is as 48b1e7f left it.
    pub fn released() -> Self {
        let shell = Self::new();
        for file in fs::read_dir(fixture("folder-v1")).unwrap().flatten() {
            shell.write(&format!("data/{}", file.file_name().display()), fs::read(file.path()).unwrap());
        }
        shell
    }

    pub fn score_file(&self) -> PathBuf {
        self.path("data/scores.json")
    }

    pub fn second_copy(&self) -> PathBuf {
        self.path("data/scores.copy.json")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        self.command_under(&[], arguments)
    }

    /// The binary as the argument of another program, if one is given.
    pub fn command_under(&self, program: &[&str], arguments: &[&str]) -> Command {
        let line = [program, &[BINARY], arguments].concat();
        let mut command = Command::new(line[0]);
        command.args(&line[1..]).arg("--data-dir").arg(self.path("data")).current_dir(self.0.path());
        command.env("XDG_RUNTIME_DIR", self.0.path()).env("LANGUAGE", "en").env_remove("DISPLAY");
        command
    }

    pub fn run_with(&self, arguments: &[&str]) -> Ran {
        self.command(arguments).output().unwrap().into()
    }

    /// Runs a line whose arguments hold no spaces.
    pub fn run(&self, line: &str) -> Ran {
        self.run_with(&line.split_whitespace().collect::<Vec<_>>())
    }

    pub fn add(&self, name: &str, score: u64) {
        self.run_with(&["scores", "add", "--name", name, "--score", &score.to_string()]).ok();
    }

    pub fn rows(&self) -> Vec<Value> {
        serde_json::from_value(self.run("scores list --json").json()).unwrap()
    }

    pub fn scores(&self) -> Vec<(String, u64)> {
        self.rows().iter().map(|row| (row["name"].as_str().unwrap().into(), row["score"].as_u64().unwrap())).collect()
    }

    pub fn names(&self) -> Vec<String> {
        self.scores().into_iter().map(|(name, _)| name).collect()
    }
}
