//! A recorded run: where it began and its commands, which are all that it takes to play it again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    Checkpoint, Command, Ending, Outcome, Setup, Sim, TICK_RATE,
    data::{Data, Fault, from_json},
    report::Report,
    siege::{Order, Ware},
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
    /// Where it begins, if an earlier start of the game left the run unfinished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    from: Option<Checkpoint>,
    /// How many times it was lost and continued.
    #[serde(default)]
    continues: u32,
    /// Whose run it was, for its comic page. The rules never read these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hero: Option<String>,
    pub ticks: u32,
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

/// Why a replay is not played.
#[derive(Debug, thiserror::Error)]
pub enum Unplayable {
    #[error("{file}, `version`: it follows version {version} of the rules, and this is version {VERSION}")]
    OtherRules { file: String, version: u32 },
    #[error("{file}, `data_hash`: it was recorded with other game data")]
    OtherData { file: String },
    #[error("{file}, `processor`: it was recorded on {processor}, and holds only there")]
    OtherProcessor { file: String, processor: String },
    #[error(transparent)]
    Damaged(#[from] Fault),
}

/// Steps a run, and collects its commands.
#[derive(Clone, Debug, Default)]
pub struct Recorder {
    /// As it began. A continue forgets the first stand and the revenant.
    setup: Option<Setup>,
    from: Option<Checkpoint>,
    continues: u32,
    commands: Vec<(u32, Command)>,
    heeded: Vec<Command>,
}

impl Recorder {
    /// For a run that goes on from a checkpoint.
    pub fn resuming(checkpoint: Checkpoint) -> Self {
        Self { from: Some(checkpoint), ..Self::default() }
    }

    /// The run was lost, and goes on as [`Sim::continued`] has it.
    pub fn note_continue(&mut self) {
        self.continues += 1;
    }

    /// Commands that could change nothing are left out, since a resting finger gives one on every tick.
    pub fn step<'a>(&mut self, sim: &'a mut Sim, commands: &[Command]) -> &'a [Outcome] {
        let is_heeded = |command: &&Command| match (command, sim.ending()) {
            (Command::Order(Order::Overtime), Some(Ending::Won)) => true,
            (_, Some(_)) => false,
            (Command::Hold(_), None) => sim.data().weapons[sim.arsenal().held().weapon].automatic,
            (_, None) => true,
        };
        self.setup.get_or_insert_with(|| sim.setup().clone());
        self.heeded.clear();
        self.heeded.extend(commands.iter().filter(is_heeded));
        self.commands.extend(self.heeded.iter().map(|&command| (sim.ticks(), command)));
        sim.step(&self.heeded)
    }

    /// The run so far.
    pub fn replay(&self, sim: &Sim) -> Replay {
        Replay {
            version: VERSION,
            data_hash: data_hash(sim.data()),
            processor: std::env::consts::ARCH.into(),
            setup: self.setup.as_ref().unwrap_or(sim.setup()).clone(),
            from: self.from.clone(),
            continues: self.continues,
            name: None,
            hero: None,
            ticks: sim.ticks(),
            report: sim.report(),
            commands: self.commands.clone(),
        }
    }
}

fn names_something(command: Command, data: &Data) -> bool {
    match command {
        Command::Select(slot) => usize::from(slot) <= Setup::PICKS,
        Command::Order(Order::Place(ware, ..)) => Ware::all(data).contains(&ware),
        _ => true,
    }
}

fn data_hash(data: &Data) -> String {
    format!("{:016x}", data.hash)
}

impl Replay {
    /// Reads a replay, and refuses one that could not play out here as it did when it was recorded.
    pub fn read(file: &str, bytes: &[u8], data: &Data) -> Result<Self, Unplayable> {
        let refuse = |field: &str, cause: String| Err(Fault::new(format!("{file}, `{field}`"), cause).into());
        let Versioned { version } = from_json(file, bytes)?;
        if version != VERSION {
            return Err(Unplayable::OtherRules { file: file.into(), version });
        }
        let replay: Self = from_json(file, bytes)?;

        if replay.data_hash != data_hash(data) {
            Err(Unplayable::OtherData { file: file.into() })
        } else if replay.processor != std::env::consts::ARCH {
            Err(Unplayable::OtherProcessor { file: file.into(), processor: replay.processor })
        } else if replay.ticks > LONGEST_RUN {
            refuse("ticks", format!("{} is more than the longest run, {LONGEST_RUN}", replay.ticks))
        } else if let Some(place) = replay.setup.roster.iter().find(|place| data.survivor(place).is_none()) {
            refuse("setup.roster", format!("there is no survivor at `{place}`"))
        } else if let Some(cause) = replay.setup.lost_revenant(data) {
            refuse("setup.revenant", cause)
        } else if !replay.commands.is_sorted_by_key(|&(tick, _)| tick) {
            refuse("commands", "they are not in the order of their ticks".into())
        } else if let Some(index) = replay.commands.iter().position(|&(_, command)| !names_something(command, data)) {
            refuse(&format!("commands[{index}]"), "there is no gun or piece of that number".into())
        } else {
            Ok(replay)
        }
    }

    /// The run as it began.
    pub fn begin(&self, data: Arc<Data>) -> Result<Sim, Fault> {
        match &self.from {
            Some(checkpoint) => Sim::resume(data, checkpoint),
            None => Sim::new(data, self.setup.clone()),
        }
    }

    /// Plays it through.
    pub fn play(self, data: Arc<Data>) -> Result<Report, Fault> {
        let mut sim = self.begin(data)?;
        let mut player = Player::new(self);
        while player.step(&mut sim) != Played::Out {}
        Ok(sim.report())
    }
}

/// Gives a run its recorded commands.
#[derive(Clone, Debug)]
pub struct Player {
    replay: Arc<Replay>,
    given: usize,
    continued: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    /// A tick, or one order, whose outcomes the run now has.
    Step,
    /// The run was lost, and has begun its stand again.
    Continue,
    /// There is no more.
    Out,
}

impl Player {
    pub fn new(replay: Replay) -> Self {
        Self { replay: Arc::new(replay), given: 0, continued: 0 }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn step(&mut self, sim: &mut Sim) -> Played {
        if let Some(again) = (self.continued < self.replay.continues).then(|| sim.continued()).flatten() {
            (*sim, self.continued) = (again, self.continued + 1);
            return Played::Continue;
        }
        let mut due = self.replay.commands[self.given..].iter().take_while(|&&(tick, _)| tick == sim.ticks());
        let (first, is_idle) = (due.next(), sim.ending().is_some() || sim.is_preparing());
        let commands: Vec<Command> = match first {
            None if is_idle => return Played::Out,
            _ if !is_idle && sim.ticks() >= self.replay.ticks => return Played::Out,
            // Orders take no time, and come one by one so that they can be watched.
            Some(&(_, order)) if is_idle && order != Command::Order(Order::Start) => vec![order],
            _ => first.into_iter().chain(due).map(|&(_, command)| command).collect(),
        };
        self.given += commands.len();
        sim.step(&commands);
        Played::Step
    }
}
