//! What is thrown at the player. It can be shot down, and like any blow it lands only if it was seen coming.

use bevy_math::{Vec2, Vec3};
use rand::Rng;

use crate::{
    Outcome, PlayerId, Sim, TICK,
    camera::{lift, sight},
    data,
    zombie::attack::Blow,
};

/// Metres in front of the eye at which one lands, and how far from the middle of the view it may.
const LANDS_AT: f32 = 1.1;
const SCATTER: Vec2 = Vec2::new(0.3, 0.08);
/// How far it swings out from the straight line, across and up, as shares of its flight.
const SWERVE: Vec2 = Vec2::new(0.16, 0.085);
/// Seconds between those of one volley.
const STAGGER: f32 = 0.55;

#[derive(Clone, Copy, Debug)]
pub struct Missile {
    pub id: u32,
    pub is: data::Shape,
    pub at: Vec3,
    /// From 0 as it leaves to 1 as it lands.
    pub closing: f32,
    from: Vec3,
    /// Where on the screen it is bound for, and how far to the right it swings on the way, from -1 to 1.
    mark: Vec2,
    swerve: f32,
    seconds: f32,
    hearts: f32,
    seen: f32,
}

impl Sim {
    pub(crate) fn launch(&mut self, from: Vec3, missile: data::Missile, count: u32) {
        self.outcomes.push(Outcome::Thrown { from, is: missile.is });
        for index in 0..count {
            let swerve = if count == 1 { 0.0 } else { 2.0 * index as f32 / (count - 1) as f32 - 1.0 };
            self.hazards.thrown += 1;
            self.hazards.missiles.push(Missile {
                id: self.hazards.thrown,
                is: missile.is,
                at: from,
                closing: 0.0,
                from,
                mark: (Vec2::new(self.rng.random(), self.rng.random()) * 2.0 - 1.0) * SCATTER,
                swerve,
                seconds: (*missile.seconds + STAGGER * index as f32) / *self.pressure().tempo,
                hearts: *missile.hearts,
                seen: 0.0,
            });
        }
    }

    pub(crate) fn tick_missiles(&mut self) {
        let eye = self.rail.eye;
        for missile in &mut self.hazards.missiles {
            missile.closing = (missile.closing + TICK / missile.seconds).min(1.0);
            let (to, share) = (eye.position() + eye.through(missile.mark / eye.zoom) * LANDS_AT, missile.closing);
            let aside = lift(eye.facing.perp() * missile.swerve * SWERVE.x, SWERVE.y) / eye.zoom;
            // It slows as it nears, or on the screen it would do all its growing in the last instant.
            let along = 1.0 - (1.0 - share) * (1.0 - 0.45 * share);
            let arc = 4.0 * along * (1.0 - along) * (1.0 - along) * missile.from.distance(to);
            missile.at = missile.from.lerp(to, along) + aside * arc;
            let in_view = !self.mode.rules().is_fair || sight::is_in_view(eye, &self.navigation.ground, missile.at);
            missile.seen = if in_view && !self.rail.is_turning() { missile.seen + TICK } else { 0.0 };
        }
        while let Some(index) = self.hazards.missiles.iter().position(|missile| missile.closing == 1.0) {
            let Missile { at, is, hearts, seen, .. } = self.hazards.missiles.remove(index);
            self.outcomes.push(Outcome::Splashed { at, is, shot: false });
            if seen >= *self.data.tuning.warning && !self.players.have_mercy() {
                self.wound(Blow { hearts, seen }, at);
            }
        }
    }

    pub(crate) fn shoot_down(&mut self, player: PlayerId, id: u32) {
        if let Some(index) = self.hazards.missiles.iter().position(|missile| missile.id == id) {
            let Missile { at, is, .. } = self.hazards.missiles.remove(index);
            self.outcomes.push(Outcome::Splashed { at, is, shot: true });
            self.players[player].score.award(self.data.tuning.points.missile);
        }
    }
}
