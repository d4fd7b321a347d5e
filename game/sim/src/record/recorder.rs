//! Steps a run, and collects its commands.

use super::{
    Replay,
    replay::{FORMAT, Recorded},
};
use crate::{Checkpoint, Command, Ending, Outcome, PlayerCommand, Sim, modes::siege::Order};

#[derive(Clone, Debug)]
pub struct Recorder {
    /// Its `ticks` and `report` are filled in when it is asked for.
    replay: Replay,
    heeded: Vec<PlayerCommand>,
}

/// Records on from the end of a replay.
impl From<Replay> for Recorder {
    fn from(replay: Replay) -> Self {
        Self { replay, heeded: Vec::new() }
    }
}

impl Recorder {
    /// For a run that has not yet had a step.
    pub fn new(sim: &Sim) -> Self {
        Self::from(Replay {
            version: FORMAT,
            edition: sim.data().edition,
            data_hash: sim.fingerprint(),
            rounding: sim.data().rounding,
            setup: sim.setup().clone(),
            from: None,
            continues: 0,
            name: None,
            hero: None,
            ticks: sim.ticks(),
            report: sim.report(),
            commands: Vec::new(),
        })
    }

    /// For a run that has just been made from a checkpoint.
    pub fn resuming(sim: &Sim, checkpoint: Checkpoint) -> Self {
        Self::from(Replay { from: Some(checkpoint), ..Self::new(sim).replay })
    }

    /// The run was lost, and goes on as [`Sim::continued`] has it.
    pub fn note_continue(&mut self) {
        self.replay.continues += 1;
    }

    /// Commands that changed nothing are left out, since a resting finger gives one on every tick.
    pub fn step<'a>(&mut self, sim: &'a mut Sim, commands: &[PlayerCommand]) -> &'a [Outcome] {
        let is_heeded = |given: &&PlayerCommand| match (given.command, sim.ending()) {
            (Command::Order(Order::Overtime), Some(Ending::Won)) => true,
            (_, Some(_)) => false,
            (Command::Hold(_), None) => sim.data().weapons[sim.players[given.player].arsenal.held().weapon].automatic,
            (_, None) => true,
        };
        self.heeded.clear();
        self.heeded.extend(commands.iter().filter(is_heeded));
        let tick = sim.ticks();
        let outcomes = sim.step(&self.heeded);
        let fired = outcomes.iter().any(|outcome| matches!(outcome, Outcome::Fired { .. }));
        let kept = self.heeded.iter().filter(|given| fired || !matches!(given.command, Command::Hold(_)));
        self.replay.commands.extend(kept.map(|given| Recorded(tick, given.command, given.player)));
        outcomes
    }

    /// The run so far.
    pub fn replay(&self, sim: &Sim) -> Replay {
        Replay { ticks: sim.ticks(), report: sim.report(), ..self.replay.clone() }
    }
}
