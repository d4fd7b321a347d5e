//! The game in a real window, on an X server of its own, with real clicks and keys.
//! It waits on the probe and never on the clock, since a software renderer may take any time.

use std::{
    fs,
    fs::File,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread::sleep,
    time::{Duration, Instant},
};

use red_ink::dev::Probe;

use crate::{
    handset::{centre_of, is_settled},
    shell::Shell,
};

/// Only a hang takes this long.
const GIVE_UP: Duration = Duration::from_secs(180);

/// The software renderer uses every core, so two at once would only slow each other.
pub fn renderer() -> MutexGuard<'static, ()> {
    static RENDERER: Mutex<()> = Mutex::new(());
    RENDERER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Killed outright when it is dropped.
pub struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// With its display's name.
pub fn x_server() -> (Process, String) {
    let mut server = Command::new("Xvfb");
    server
        .args(["-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut server = Process(server.spawn().expect("tools/test installs Xvfb"));
    let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    (server, display)
}

pub struct Desk<'a> {
    game: Process,
    _server: Process,
    _renderer: MutexGuard<'static, ()>,
    display: String,
    shell: &'a Shell,
}

impl<'a> Desk<'a> {
    pub fn start(shell: &'a Shell, flags: &str) -> Self {
        Self::start_with(shell, flags, &[])
    }

    pub fn start_with(shell: &'a Shell, flags: &str, environment: &[(&str, &str)]) -> Self {
        Self::open(shell, &format!("play {flags}"), environment)
    }

    pub fn open(shell: &'a Shell, command: &str, environment: &[(&str, &str)]) -> Self {
        let renderer = renderer();
        let (server, display) = x_server();

        fs::remove_file(shell.path("probe.json")).ok();
        let arguments: Vec<&str> =
            command.split_whitespace().chain("--size 480x270 --probe probe.json".split(' ')).collect();
        let mut game = shell.command(&arguments);
        game.env("DISPLAY", &display)
            .envs(environment.iter().copied())
            .stderr(File::create(shell.path("log")).unwrap());
        Self { game: Process(game.spawn().unwrap()), _server: server, _renderer: renderer, display, shell }
    }

    /// Kills the game with no warning, as a crash or the system would.
    pub fn kill(self) {
        assert!(!self.log().contains("ERROR"), "{}", self.log());
    }

    fn log(&self) -> String {
        fs::read_to_string(self.shell.path("log")).unwrap()
    }

    pub fn wait(&mut self, until: impl Fn(&Probe) -> bool) -> Probe {
        let began = Instant::now();
        loop {
            let probe: Option<Probe> =
                fs::read(self.shell.path("probe.json")).ok().map(|bytes| serde_json::from_slice(&bytes).unwrap());
            match probe {
                Some(probe) if until(&probe) => return probe,
                _ => assert!(
                    self.game.0.try_wait().unwrap().is_none() && began.elapsed() < GIVE_UP,
                    "{probe:?}\n{}",
                    self.log()
                ),
            }
            sleep(Duration::from_millis(10));
        }
    }

    pub fn on(&mut self, screen: &str) -> Probe {
        self.wait(|probe| probe.screen == screen && is_settled(probe))
    }

    pub fn after(&mut self, earlier: &Probe) -> Probe {
        self.wait(|probe| probe.frame > earlier.frame)
    }

    pub fn xdotool(&self, line: &str) {
        assert!(
            Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &self.display).status().unwrap().success()
        );
    }

    /// With no window manager, the window is at the screen's corner.
    pub fn click(&self, [x, y]: [i32; 2]) {
        self.xdotool(&format!("mousemove {x} {y} click 1"));
    }

    pub fn press(&mut self, id: &str) {
        let probe = self.wait(|probe| probe.buttons.iter().any(|button| button.id == id));
        self.click(centre_of(&probe, id).as_ivec2().into());
    }

    /// Gives the focus to the root window.
    pub fn look_away(&self) {
        self.xdotool("search --maxdepth 0 --name .* windowfocus");
    }

    /// With no window manager, nothing gives the window the keyboard either.
    pub fn keys(&self, keys: &str) {
        self.xdotool("search --name Red.Ink windowfocus --sync");
        self.xdotool(&format!("key {keys}"));
    }
}
