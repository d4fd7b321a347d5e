//! Two players: whose side a thing is on, bringing back one who is down, and the feats that take both.

use bevy_math::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::{Hit, Player, PlayerId, Score};
use crate::{
    Hero, Outcome, Sim, TICK,
    body::{Limb, Part},
    data::Weapon,
};

/// Radians from straight ahead within which a blow falls on whoever can best take it.
const BETWEEN: f32 = 0.08;

/// The second player's choices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Partner {
    pub hero: Hero,
    pub loadout: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// Each took one of a heavy zombie's arms.
    TugOfWar,
    /// One tripped a line, and the other skewered it.
    Bowled,
}

/// A hit on an arm or a leg, which the other player may follow up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Opening {
    by: PlayerId,
    tick: u32,
    hit: Hit,
}

impl Sim {
    pub fn is_a_pair(&self) -> bool {
        self.setup.partner.is_some()
    }

    pub fn players(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.players.ids().zip(self.players.iter())
    }

    /// The run's own: everyone's points and figures together, and the better streak.
    pub fn score(&self) -> Score {
        self.players.iter().map(|player| player.score).reduce(Score::with).unwrap_or_default()
    }

    /// Whose a place on the screen is, by how far right of the middle it lies. The last one standing has all of it.
    pub fn keeper_of(&self, rightwards: f32) -> PlayerId {
        let own = if rightwards > 0.0 && self.is_a_pair() { PlayerId::SECOND } else { PlayerId::FIRST };
        if self.is_a_pair() && self.players[own].is_down() { own.other() } else { own }
    }

    pub(crate) fn keeper_at(&self, spot: Vec2) -> PlayerId {
        self.keeper_of(self.eye().bearing(spot))
    }

    /// Whom a blow from there falls on.
    pub(crate) fn victim_of(&self, from: Vec3) -> PlayerId {
        let stoutest = self.players().max_by(|a, b| a.1.hearts.total_cmp(&b.1.hearts)).map(|(id, _)| id);
        stoutest.filter(|_| self.eye().bearing(from.xz()).abs() < BETWEEN).unwrap_or(self.keeper_at(from.xz()))
    }

    /// From 0 to 1, when one who is down is back.
    pub fn rally(&self, id: PlayerId) -> f32 {
        f32::from(self.players[id].rallied) / f32::from(self.data.pair.rally.hits.get())
    }

    /// A shot of one player's has hit something.
    pub(super) fn rally_the_other(&mut self, id: PlayerId) {
        let (rules, mercy) = (&self.data.pair.rally, *self.pressure.mercy);
        let Some(other) = self.players.get_mut(id.other()).filter(|other| other.is_down()) else { return };
        other.rallied += 1;
        if other.rallied >= rules.hits.get() {
            (other.hearts, other.mercy) = (rules.hearts.min(*self.data.tuning.hearts), mercy);
            self.outcomes.push(Outcome::Revived(id.other()));
        }
    }

    /// Looks among a shot's hits, before they are dealt, for one that follows up the other player's.
    pub(super) fn work_together(&mut self, id: PlayerId, weapon: &Weapon, hits: &mut Vec<Hit>) {
        let (data, tick) = (&*self.data, self.tick);
        let (rules, since) = (&data.pair.together, |opening: &Opening| (tick - opening.tick) as f32 * TICK);
        self.openings.retain(|opening| since(opening) <= rules.arms.max(*rules.trip));
        let is_heavy = |hit: &Hit| {
            let zombie = self.zombie(hit.zombie).filter(|zombie| !zombie.is_boss);
            zombie.is_some_and(|zombie| *data.kinds[zombie.kind].weight >= *data.tuning.shove.too_heavy)
        };
        let is_a_line = weapon.pierces && hits.iter().any(|hit| hit.zombie != hits[0].zombie);
        let feat = |opening: &Opening, hit: &Hit| match (opening.hit.part, hit.part) {
            (Part::LeftArm, Part::RightArm) | (Part::RightArm, Part::LeftArm)
                if opening.hit.zombie == hit.zombie && since(opening) <= *rules.arms && is_heavy(hit) =>
            {
                Some(Feat::TugOfWar)
            }
            (Part::LeftLeg | Part::RightLeg, _) if is_a_line && since(opening) <= *rules.trip => {
                (opening.hit.at.xz().distance(hit.at.xz()) <= *rules.reach).then_some(Feat::Bowled)
            }
            _ => None,
        };
        let mut theirs = self.openings.iter().filter(|opening| opening.by != id);
        let done =
            theirs.find_map(|opening| hits.iter().find_map(|hit| Some((feat(opening, hit)?, opening.hit, *hit))));
        let limbs = hits.iter().filter(|hit| matches!(hit.part.limb(), Some(Limb::Arm | Limb::Leg)));
        let Some((feat, first, second)) = done else {
            return self.openings.extend(limbs.map(|&hit| Opening { by: id, tick, hit }));
        };
        match feat {
            // No plate saves the arms from that.
            Feat::TugOfWar => {
                let zombie = self.zombies.iter_mut().find(|zombie| zombie.id == second.zombie);
                let health = zombie.map(|zombie| &mut zombie.health).expect("it was found to be heavy");
                let damage = health.main();
                [first, second].iter().for_each(|arm| _ = health.dent(arm.part, f32::MAX));
                hits.extend([first, second].map(|arm| Hit { damage, ..arm }));
            }
            Feat::Bowled => {
                let arsenal = &mut self.players[id].arsenal;
                arsenal.top_up(arsenal.held().weapon, 1);
            }
        }
        self.openings.clear();
        self.players.award(rules.points);
        self.outcomes.push(Outcome::Teamwork { feat, at: second.at });
    }
}
