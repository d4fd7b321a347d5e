//! A recorded run: its set-up and its commands, which are all that it takes to play it again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    Command, Setup, Sim, TICK_RATE,
    data::{Data, Fault, from_json},
    report::Report,
};

/// Goes up with any change to the rules or to this shape.
const VERSION: u32 = 3;
/// No run is simulated, recorded or replayed for longer: six hours.
pub const LONGEST_RUN: u32 = 6 * 3600 * TICK_RATE;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    version: u32,
    data_hash: String,
    /// Vector arithmetic rounds differently on each kind of processor.
    processor: String,
    pub setup: Setup,
    ticks: u32,
    /// How it ended when it was recorded.
    pub report: Report,
    /// Each with its tick, in order.
    commands: Vec<(u32, Command)>,
}

/// The part of a replay that is read first, since another version may have another shape.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// Collects a run's commands as it is played.
#[derive(Clone, Debug, Default)]
pub struct Recorder(Vec<(u32, Command)>);

impl Recorder {
    /// Notes the commands that `sim` is about to be given.
    pub fn note(&mut self, sim: &Sim, commands: &[Command]) {
        self.0.extend(commands.iter().map(|&command| (sim.ticks(), command)));
    }

    pub fn finish(self, sim: &Sim) -> Replay {
        Replay {
            version: VERSION,
            data_hash: data_hash(sim.data()),
            processor: std::env::consts::ARCH.into(),
            setup: sim.setup().clone(),
            ticks: sim.ticks(),
            report: sim.report(),
            commands: self.0,
        }
    }
}

fn data_hash(data: &Data) -> String {
    format!("{:016x}", data.hash)
}

impl Replay {
    /// Reads a replay, and refuses one that could not play out here as it did when it was recorded.
    pub fn read(file: &str, bytes: &[u8], data: &Data) -> Result<Self, Fault> {
        let refuse = |field: &str, cause: String| Err(Fault::new(format!("{file}, `{field}`"), cause));
        let Versioned { version } = from_json(file, bytes)?;
        if version != VERSION {
            return refuse(
                "version",
                format!("it follows version {version} of the rules, and this is version {VERSION}"),
            );
        }
        let replay: Self = from_json(file, bytes)?;
        if replay.data_hash != data_hash(data) {
            return refuse("data_hash", "it was recorded with other game data".into());
        }
        if replay.processor != std::env::consts::ARCH {
            return refuse("processor", format!("it was recorded on {}, and holds only there", replay.processor));
        }
        if replay.ticks > LONGEST_RUN {
            return refuse("ticks", format!("{} is more than the longest run, {LONGEST_RUN}", replay.ticks));
        }
        if !replay.commands.is_sorted_by_key(|&(tick, _)| tick) {
            return refuse("commands", "they are not in the order of their ticks".into());
        }
        Ok(replay)
    }

    /// Plays it through.
    pub fn play(&self, data: Arc<Data>) -> Result<Report, Fault> {
        let mut sim = Sim::new(data, self.setup.clone())?;
        let (mut recorded, mut commands) = (self.commands.iter().peekable(), Vec::new());
        loop {
            commands.clear();
            while let Some(&(_, command)) = recorded.next_if(|&&(tick, _)| tick == sim.ticks()) {
                commands.push(command);
            }
            let idle = sim.ending().is_some() || sim.is_preparing();
            if sim.ticks() >= self.ticks && !idle || idle && commands.is_empty() {
                break;
            }
            sim.step(&commands);
        }
        Ok(sim.report())
    }
}
