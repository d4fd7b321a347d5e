//! A recorded run: where it began and its commands, which are all that it takes to play it again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Playback, Played};
use crate::{
    Checkpoint, Command, PlayerId, Setup, Sim, TICK_RATE,
    body::Rounding,
    data::{Data, EDITION, Fault, from_json},
    modes::siege::{Order, Ware},
    testing::report::Report,
};

/// Of the file's shape. A change of the rules is a new edition, and leaves this as it is.
pub(super) const FORMAT: u32 = 4;
/// The first that was released. It names no edition, and its `data_hash` is of every file's bytes.
const FIRST_FORMAT: u32 = 3;
/// That hash of edition 1 with no mod.
const FIRST_FILES: &str = "cdbc8cba4a3623a8";
/// No run is simulated, recorded or replayed for longer: six hours.
pub const LONGEST_RUN: u32 = 6 * 3600 * TICK_RATE;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    pub(super) version: u32,
    #[serde(default = "first_edition")]
    pub edition: u32,
    /// The run's [fingerprint](Sim::fingerprint).
    pub(super) data_hash: String,
    #[serde(rename = "processor")]
    pub(super) rounding: Rounding,
    pub setup: Setup,
    /// Where it begins, if the run's earlier commands could not be followed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) from: Option<Checkpoint>,
    /// How many times it was lost and continued.
    #[serde(default)]
    pub(super) continues: u32,
    /// Whose run it was, for its comic page. The rules never read these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hero: Option<String>,
    pub ticks: u32,
    /// How it ended when it was recorded.
    pub report: Report,
    /// In the order of their ticks.
    pub(super) commands: Vec<Recorded>,
}

/// A command, after its tick and before its player, who is left out if it is the first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Recorded(
    pub u32,
    pub Command,
    #[serde(default, skip_serializing_if = "PlayerId::is_first")] pub PlayerId,
);

fn first_edition() -> u32 {
    1
}

/// The part of a replay that is read first, since another format may have another shape.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
    #[serde(default = "first_edition")]
    edition: u32,
}

/// Why a replay is not played.
#[derive(Debug, thiserror::Error)]
pub enum Unplayable {
    #[error("{file}, `version`: it is version {version}, and this Red Ink reads {FIRST_FORMAT} to {FORMAT}")]
    OtherFormat { file: String, version: u32 },
    #[error("{file}, `edition`: it follows edition {edition} of the rules, and this Red Ink has 1 to {EDITION}")]
    OtherEdition { file: String, edition: u32 },
    #[error("{file}, `data_hash`: it was recorded with other game data, such as a mod's")]
    OtherData { file: String },
    #[error(transparent)]
    Damaged(#[from] Fault),
}

impl Replay {
    /// Reads a replay, whether or not it can be played here.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Unplayable> {
        let Versioned { version, edition } = from_json(file, bytes)?;
        if !(FIRST_FORMAT..=FORMAT).contains(&version) {
            return Err(Unplayable::OtherFormat { file: file.into(), version });
        } else if !(1..=EDITION).contains(&edition) {
            return Err(Unplayable::OtherEdition { file: file.into(), edition });
        }
        let replay: Self = from_json(file, bytes)?;
        if replay.ticks > LONGEST_RUN {
            Err(within(file)(Fault::new(
                "ticks",
                format!("{} is more than the longest run, {LONGEST_RUN}", replay.ticks),
            )))
        } else if !replay.commands.is_sorted_by_key(|&Recorded(tick, ..)| tick) {
            Err(within(file)(Fault::new("commands", "they are not in the order of their ticks")))
        } else {
            Ok(replay)
        }
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a replay is plain data")
    }

    /// Whether the player has done nothing yet.
    pub fn is_empty(&self) -> bool {
        self.commands.iter().all(|it| matches!(it.1, Command::Cuts(_))) && self.report.score == 0
    }

    /// The run as it began, under its own edition of `data`. One that could not play out here as it did is refused.
    pub fn begin(&self, file: &str, data: &Arc<Data>) -> Result<Sim, Unplayable> {
        let is_first_format = self.version == FIRST_FORMAT;
        if is_first_format && self.data_hash != FIRST_FILES && !data.files.has_a_mod() {
            return Err(Unplayable::OtherData { file: file.into() });
        }
        let sim = self.set_up(data.as_recorded(self.edition, self.rounding)?).map_err(within(file))?;
        let is_its_own = match is_first_format {
            false => sim.fingerprint() == self.data_hash,
            // The hash of a mod and the old files together cannot be made again, so the only proof is to play it.
            true => !data.files.has_a_mod() || self.play(sim.clone()).state_hash() == self.report.state_hash,
        };
        if is_its_own { Ok(sim) } else { Err(Unplayable::OtherData { file: file.into() }) }
    }

    fn set_up(&self, data: Arc<Data>) -> Result<Sim, Fault> {
        if let Some(place) = self.setup.roster.iter().find(|place| data.survivor(place).is_none()) {
            Err(Fault::new("setup.roster", format!("there is no survivor at `{place}`")))
        } else if let Some(cause) = self.setup.lost_revenant(&data) {
            Err(Fault::new("setup.revenant", cause))
        } else if let Some(index) =
            self.commands.iter().position(|&recorded| !names_something(recorded, &self.setup, &data))
        {
            Err(Fault::new(format!("commands[{index}]"), "there is no player, gun or piece of that number"))
        } else if let Some(checkpoint) = &self.from {
            let is_its_own = checkpoint.setup.partner == self.setup.partner;
            is_its_own.then_some(()).ok_or(Fault::new("from.setup", "it has other players than the run"))?;
            Sim::resume(data, checkpoint)
        } else {
            Sim::new(data, self.setup.clone())
        }
    }

    /// Plays it through from its beginning.
    pub fn play(&self, mut sim: Sim) -> Sim {
        let mut playback = Playback::new(self.clone());
        while playback.step(&mut sim) != Played::Out {}
        sim
    }
}

fn within(file: &str) -> impl Fn(Fault) -> Unplayable {
    move |Fault { place, cause }| Fault::new(format!("{file}, `{place}`"), cause).into()
}

fn names_something(Recorded(_, command, player): Recorded, setup: &Setup, data: &Data) -> bool {
    match command {
        _ if player.index() > usize::from(setup.partner.is_some()) => false,
        Command::Select(slot) => usize::from(slot) <= Setup::PICKS,
        Command::Order(Order::Place(ware, ..) | Order::Wall(ware, ..)) => Ware::all(data).contains(&ware),
        _ => true,
    }
}
