//! Gives a run its recorded commands.

use std::sync::Arc;

use super::{Recorder, Replay, replay::Recorded};
use crate::{Command, PlayerCommand, Sim, modes::siege::Order};

#[derive(Clone, Debug)]
pub struct Playback {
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

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self { replay: Arc::new(replay), given: 0, continued: 0 }
    }

    /// From 0 to 1.
    pub fn progress(&self, sim: &Sim) -> f32 {
        let first = self.replay.from.as_ref().map_or(0, |checkpoint| checkpoint.ticks);
        (sim.ticks().saturating_sub(first) as f32 / self.replay.ticks.saturating_sub(first).max(1) as f32).min(1.0)
    }

    /// Once it is out, records on from there, unless the run has parted ways with what was recorded.
    pub fn record_on(&self, sim: &Sim) -> Option<Recorder> {
        (sim.state_hash() == self.replay.report.state_hash).then(|| Recorder::from((*self.replay).clone()))
    }

    pub fn step(&mut self, sim: &mut Sim) -> Played {
        if let Some(again) = (self.continued < self.replay.continues).then(|| sim.continued()).flatten() {
            (*sim, self.continued) = (again, self.continued + 1);
            return Played::Continue;
        }
        let due = self.replay.commands[self.given..].iter().take_while(|&&Recorded(tick, ..)| tick == sim.ticks());
        let mut due = due.map(|&Recorded(_, command, player)| command.by(player));
        let (first, is_idle) = (due.next(), sim.ending().is_some() || sim.is_preparing());
        let commands: Vec<PlayerCommand> = match first {
            None if is_idle => return Played::Out,
            _ if !is_idle && sim.ticks() >= self.replay.ticks => return Played::Out,
            // Orders take no time, and come one by one so that they can be watched.
            Some(order) if is_idle && order.command != Command::Order(Order::Start) => vec![order],
            _ => first.into_iter().chain(due).collect(),
        };
        self.given += commands.len();
        sim.step(&commands);
        Played::Step
    }
}
