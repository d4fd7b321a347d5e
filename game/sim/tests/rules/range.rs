//! What the tests stand on: made-up scenes, and a shooting range that is a real level.

use std::sync::{Arc, LazyLock};

use bevy_math::{Dir3, Vec3};
use red_ink_sim::{
    Aim, Command, Difficulty, Hero, Outcome, PlayerId, Setup, Sim, TICK_RATE,
    body::Part,
    data::{Data, Files},
    player::What,
    record::Replay,
    testing::{
        bot::Bot,
        scenario::{Findings, Scene},
    },
};
use serde_json::Value;

pub static DATA: LazyLock<Arc<Data>> = LazyLock::new(|| load(Files::built_in()));

pub fn load(files: Files) -> Arc<Data> {
    Arc::new(Data::load(files).unwrap())
}

/// The files, with a piece of one text replaced.
pub fn edited(files: Files, path: &str, from: &str, to: &str) -> Files {
    let text = String::from_utf8(files.bytes(path).unwrap().to_vec()).unwrap();
    assert!(text.contains(from), "{path} has no `{from}`");
    files.with(path, text.replace(from, to))
}

/// The files with no offer after a stand and no hero's gifts, so that a figure is just what its table says.
pub fn plain(files: Files) -> Files {
    let files = edited(files, "rules/builds.ron", "offers: (", "// offers: (");
    edited(files, "rules/perks.ron", "comes: with(vera)", "comes: daily")
}

pub fn scene_with(data: &Arc<Data>, scenario: Value) -> Scene {
    Scene::new(&serde_json::from_value(scenario).unwrap(), data.clone()).unwrap()
}

pub fn scene(scenario: Value) -> Scene {
    scene_with(&DATA, scenario)
}

pub fn findings(scenario: Value) -> Findings {
    scene(scenario).finish()
}

pub fn bot_run(data: &Arc<Data>, bot: &str, setup: Setup, seconds: u32) -> Replay {
    let bot = Bot::new(&data.bots[data.bots.find(bot).unwrap()], setup.seed);
    bot.play(&mut Sim::new(data.clone(), setup).unwrap(), seconds * TICK_RATE)
}

/// A run as it ends when its replay has been through a file.
pub fn replayed(replay: &Replay, data: &Arc<Data>) -> Sim {
    let read = Replay::read("run.json", &replay.to_json()).unwrap();
    read.play(read.begin("run.json", data).unwrap())
}

/// One stand at the origin, facing -Z.
pub struct Range {
    pub sim: Sim,
    /// Everything that has happened.
    pub outcomes: Vec<Outcome>,
}

pub struct Plan<'a> {
    pub zombies: &'a [(&'a str, f32, f32)],
    pub walls: &'a str,
    pub props: &'a str,
    /// More fields of the map, and of the stand.
    pub map: &'a str,
    pub stand: &'a str,
    pub loadout: [&'a str; 2],
    pub perks: &'a [&'a str],
    pub hero: Hero,
    pub difficulty: Difficulty,
    pub seed: u64,
    pub files: Files,
}

impl Default for Plan<'_> {
    fn default() -> Self {
        let files = plain(Files::built_in());
        Self {
            zombies: &[],
            walls: "",
            props: "",
            map: "",
            stand: "",
            loadout: ["smg", "railgun"],
            perks: &[],
            hero: Hero::Vera,
            difficulty: Difficulty::Normal,
            seed: 1,
            files,
        }
    }
}

impl Plan<'_> {
    /// Zombies that stay where they are put, so that a test may take its time.
    pub fn dummies(self) -> Self {
        let files = ["speed: 1.0,", "speed: 1.1,", "speed: 0.7,", "speed: 0.9,", "speed: 0.8,"].iter();
        Self {
            files: files.fold(self.files, |files, speed| edited(files, "rules/kinds.ron", speed, "speed: 0.001,")),
            ..self
        }
    }

    pub fn open(self) -> Range {
        let waiting: String = self.zombies.iter().map(|(kind, x, z)| format!("(\"{kind}\", ({x}, {z})),")).collect();
        // A spawner that never comes due keeps the stand from being cleared.
        let level = format!(
            r#"(title: "Range", speed: 1, grades: (1, 2, 3, 4), loiterers: [], stands: [(name: "range", at: (0, 0), yaw: 180,
                {} waiting: [{waiting}], waves: [(when_left: 999, spawners: [(door: "far", delay: 9999, rate: 1, count: 1, kinds: ["shambler"])])])])"#,
            self.stand
        );
        let map = format!(
            r#"(walls: [{}], props: [{}], {} lamps: [], doors: {{"far": (at: (20, -30), yaw: 0, clear: 0)}})"#,
            self.walls, self.props, self.map
        );
        let loadout = self.loadout.map(String::from).into();
        let perks = self.perks.iter().map(|&name| name.into()).collect();
        let setup =
            Setup { loadout, perks, hero: self.hero, difficulty: self.difficulty, seed: self.seed, ..Setup::default() };
        Range::of(self.files, &level, &map, setup)
    }
}

/// A level of these stands.
pub fn level(stands: &str) -> String {
    format!(r#"(title: "Range", speed: 3, grades: (1, 2, 3, 4), loiterers: [], stands: [{stands}])"#)
}

/// The files, with a player who outlives any test.
pub fn hardy() -> Files {
    edited(Files::built_in(), "rules/tuning.ron", "hearts: 5,", "hearts: 9999,")
}

impl Range {
    /// A run of any level on any map, one tick in.
    pub fn of(files: Files, level: &str, map: &str, setup: Setup) -> Self {
        let data = load(files.with("levels/range.ron", level).with("maps/range.ron", map));
        let mut range =
            Self { sim: Sim::new(data, Setup { level: "range".into(), ..setup }).unwrap(), outcomes: Vec::new() };
        range.step(&[]);
        range
    }

    /// Fires at a point as soon as the gun is ready.
    pub fn fire_at(&mut self, at: Vec3) {
        self.wait_until(|sim| sim.player().arsenal().ready_in() == 0.0);
        self.step(&[Command::Fire(self.aim(at, 0.0))]);
    }

    /// Fires at the first target that is of some sort.
    pub fn fire_at_target(&mut self, is: impl Fn(What) -> bool) {
        self.wait_until(|sim| sim.player().arsenal().ready_in() == 0.0);
        let target = self.sim.shootables().find(|target| is(target.what)).expect("there is no such target");
        self.fire_at(self.sim.clear_shot_at(&target).unwrap_or(target.centre));
    }

    pub fn alive(&self) -> Vec<u32> {
        self.sim.zombies().iter().map(|zombie| zombie.id).collect()
    }

    pub fn step(&mut self, commands: &[Command]) {
        let commands: Vec<_> = commands.iter().map(|command| command.by(PlayerId::FIRST)).collect();
        self.outcomes.extend_from_slice(self.sim.step(&commands));
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds * TICK_RATE as f32) as u32).for_each(|_| self.step(&[]));
    }

    pub fn wait_until(&mut self, done: impl Fn(&Sim) -> bool) {
        let deadline = self.sim.ticks() + 60 * TICK_RATE;
        while !done(&self.sim) {
            assert!(self.sim.ticks() < deadline && self.sim.ending().is_none(), "it never came about");
            self.step(&[]);
        }
    }

    pub fn take_up(&mut self, slot: u8) {
        self.step(&[Command::Select(slot)]);
        self.wait_until(|sim| sim.player().arsenal().ready_in() == 0.0);
    }

    pub fn centre(&self, zombie: u32, part: Part) -> Vec3 {
        self.sim.zombie(zombie).unwrap().posed(self.sim.data()).centre(part)
    }

    pub fn aim(&self, at: Vec3, assist: f32) -> Aim {
        Aim::new(Dir3::new(at - self.sim.eye().position()).unwrap(), assist)
    }

    /// Shoots a part as soon as the gun is ready and the part is in the clear.
    pub fn shoot(&mut self, zombie: u32, part: Part) {
        self.wait_until(|sim| {
            sim.player().arsenal().ready_in() == 0.0
                && sim.clear_shot(&sim.zombie(zombie).unwrap().posed(sim.data()), part).is_some()
        });
        self.step(&[Command::Fire(self.aim(self.centre(zombie, part), 0.0))]);
    }

    pub fn at_the_sky(&self) -> Aim {
        self.aim(Vec3::new(0.0, 9.0, -20.0), 0.0)
    }

    pub fn count(&self, is: impl Fn(&Outcome) -> bool) -> usize {
        self.outcomes.iter().filter(|outcome| is(outcome)).count()
    }

    pub fn last_hit(&self) -> Option<(u32, Part)> {
        self.outcomes
            .iter()
            .rev()
            .find_map(|outcome| if let Outcome::Hit(hit) = outcome { Some((hit.zombie, hit.part)) } else { None })
    }
}
