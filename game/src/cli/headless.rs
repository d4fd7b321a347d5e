//! `simulate` and `scenario`: the rules with no renderer.

use std::{
    fs,
    fs::File,
    io,
    io::{BufWriter, Write},
    path::PathBuf,
    sync::Arc,
};

use clap::Args;
use red_ink_sim::{
    Hero, Setup, Sim, TICK_RATE,
    data::{Data, from_json},
    testing::{bot::Bot, report, scenario::Scene},
};
use serde::Serialize;

use super::{
    Failure,
    failure::{LARGEST_INPUT, print_json, read},
    flags,
    flags::RunFlags,
};

#[derive(Args)]
pub(super) struct Simulate {
    #[command(flatten)]
    run: RunFlags,
    /// Who plays: idle, masher, novice, average, expert, expert-arms or expert-legs
    #[arg(long, default_value = "average", value_name = "NAME")]
    bot: String,
    #[arg(long, default_value_t, value_parser = flags::one_of::<Hero>())]
    hero: Hero,
    /// The stars that the player has, which open more perks
    #[arg(long, default_value_t = 0, value_name = "N")]
    stars: u32,
    /// Write the run to this file, for `replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Cut the run short after this much game time
    #[arg(long = "max-seconds", default_value = "3600", value_name = "N", value_parser = flags::ticks)]
    max_ticks: u32,
}

impl Simulate {
    pub fn run(self, data: Arc<Data>) -> Result<(), Failure> {
        let skill = flags::bot(&self.bot, &data)?;
        let setup = Setup { hero: self.hero, stars: self.stars, ..self.run.sim(data.clone())?.setup().clone() };
        let mut sim = Sim::new(data, setup)?;
        let replay = Bot::new(&skill, sim.setup().seed).play(&mut sim, self.max_ticks);
        if let Some(path) = &self.record {
            fs::write(path, replay.to_json()).map_err(Failure::writing(path))?;
        }
        print_json(&replay.report)
    }
}

#[derive(Args)]
pub(super) struct Scenario {
    file: PathBuf,
    /// Write every zombie's place and state to this file, a line for each tenth of a second
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

impl Scenario {
    pub fn run(self, data: Arc<Data>) -> Result<(), Failure> {
        let scenario = from_json(&self.file.display().to_string(), &read(&self.file, LARGEST_INPUT)?)?;
        let mut scene = Scene::new(&scenario, data).map_err(Failure::within(&self.file))?;
        if let Some(path) = &self.trace {
            File::create(path)
                .and_then(|file| trace(&mut scene, BufWriter::new(file)))
                .map_err(Failure::writing(path))?;
        }
        print_json(&scene.finish())
    }
}

fn trace(scene: &mut Scene, mut out: impl Write) -> io::Result<()> {
    while !scene.is_over() {
        scene.step();
        if scene.sim.ticks().is_multiple_of(TICK_RATE / 10) {
            serde_json::to_writer(&mut out, &Moment::of(&scene.sim))?;
            writeln!(out)?;
        }
    }
    out.flush()
}

#[derive(Serialize)]
struct Moment {
    second: f64,
    /// Each one's id, x, y, z and state.
    zombies: Vec<(u32, f32, f32, f32, &'static str)>,
}

impl Moment {
    fn of(sim: &Sim) -> Self {
        let zombies =
            sim.zombies().iter().map(|zombie| (zombie.id, zombie.at.x, zombie.floor, zombie.at.y, zombie.state.into()));
        Self { second: report::seconds(sim.ticks()), zombies: zombies.collect() }
    }
}
