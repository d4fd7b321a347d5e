//! A player's hearts: the blows that take them, the mercy that follows one, and healing.

use bevy_math::{Vec3, Vec3Swizzles};

use super::{Player, Players};
use crate::{
    Ending, Outcome, Sim, TICK,
    data::{Data, Figure, Look},
    zombie::attack::Blow,
};

impl Player {
    pub(crate) fn heal(&mut self, hearts: f32, data: &Data) {
        self.hearts = (self.hearts + hearts * self.build.figure(Figure::Healing, None, data)).min(*data.tuning.hearts);
    }
}

impl Players {
    pub fn heal(&mut self, hearts: f32, data: &Data) {
        self.0.iter_mut().for_each(|player| player.heal(hearts, data));
    }

    pub fn fewest_hearts(&self) -> f32 {
        self.iter().map(Player::hearts).fold(f32::MAX, f32::min)
    }

    pub fn tick_mercy(&mut self) {
        self.0.iter_mut().for_each(|player| player.mercy -= TICK);
    }

    /// Whether anyone was wounded so lately that no attack may begin.
    pub fn have_mercy(&self) -> bool {
        self.iter().any(|player| player.mercy > 0.0)
    }
}

impl Sim {
    pub(crate) fn wound(&mut self, blow: Blow, from: Vec3) {
        let id = self.victim_of(from);
        if self.ending.is_some() {
            return;
        }
        let (mercy, can_die) = (*self.pressure().mercy, self.mode.rules().can_end);
        if let Some(perk) = self.players[id].shield.take() {
            self.players[id].mercy = mercy;
            return self.outcomes.push(Outcome::Perked { perk, looks: Look::Badge, from, to: from, radius: 0.0 });
        }
        let harm = self.players[id].build.figure(Figure::Harm, None, &self.data) * self.grown(|it| it.harm);
        let blow = Blow { hearts: blow.hearts * harm, ..blow };
        self.audit.note(blow.hearts.min(self.players[id].hearts), blow.seen);
        self.waves.director.wound(blow.hearts, &self.data);
        let mercy = mercy * self.reprieve(self.players[id].hearts - blow.hearts);
        self.as_player(id, |Self { players, outcomes, .. }| {
            let player = &mut players[id];
            outcomes.push(Outcome::Wounded { from: from.xz() });
            player.score.streak.wound(outcomes);
            player.mercy = mercy;
            if can_die {
                player.hearts = (player.hearts - blow.hearts).max(0.0);
            }
        });
        if self.players.iter().all(|player| player.hearts == 0.0) {
            self.end(Ending::Lost);
        } else if self.players[id].is_down() {
            self.players[id].rallied = 0;
            self.outcomes.push(Outcome::Downed(id));
        }
    }
}
