//! One tick, in order.

use std::sync::Arc;

use crate::{
    Command, Ending, Outcome, Sim, TICK,
    script::Script,
    zombie::{self, Surroundings, attack, states},
};

impl Sim {
    /// Advances one tick. The order is the rules: a shot meets the world as it was last drawn,
    /// and a zombie shot this tick does not land its blow.
    pub fn step(&mut self, commands: &[Command]) -> &[Outcome] {
        self.outcomes.clear();
        if self.ending.is_none() {
            if let Some(shot) = self.arsenal.operate(commands, &self.data, &mut self.outcomes) {
                self.shoot(shot);
            }
            self.follow_script();
            self.move_zombies();
            self.keep_audit();
            self.tick += 1;
        }
        &self.outcomes
    }

    fn move_zombies(&mut self) {
        let (data, site) = (Arc::clone(&self.data), Arc::clone(&self.site));
        let pressure = data.tuning.pressure(self.setup.difficulty);
        let fair = !matches!(self.script, Script::Scene);
        let around = Surroundings {
            data: &data,
            ground: &site.ground,
            flow: &site.flows[self.rail.stand],
            eye: self.rail.eye,
            riding: self.rail.is_riding(),
            tempo: *pressure.tempo,
            fair,
        };
        self.mercy -= TICK;
        let permits = match fair {
            false => usize::MAX,
            true if self.mercy > 0.0 => 0,
            true => pressure.permits.get() as usize,
        };

        states::decide(&mut self.zombies, around, self.tick, permits, &mut self.outcomes);
        self.crowd.jostle(&mut self.zombies, around, self.tick);
        zombie::walk(&mut self.zombies, around);
        for index in 0..self.zombies.len() {
            if self.ending.is_none()
                && let Some(blow) = attack::strike(&mut self.zombies[index], around)
            {
                self.outcomes.push(Outcome::Wounded { from: self.zombies[index].at });
                self.mercy = *pressure.mercy;
                self.take(blow);
            }
        }
    }

    fn take(&mut self, blow: attack::Blow) {
        self.audit.note(blow.hearts.min(self.hearts), blow.seen);
        self.score.streak.wound(&mut self.outcomes);
        if let Script::Story { .. } = self.script {
            self.hearts = (self.hearts - blow.hearts).max(0.0);
            if self.hearts == 0.0 {
                self.end(Ending::Lost);
            }
        }
    }

    pub(crate) fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.outcomes.push(Outcome::Ended(ending));
    }
}
