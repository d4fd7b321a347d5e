//! What it takes to begin a stand or a wave again: for a continue, and for a run whose commands cannot be followed.
//!
//! Players store these, so everything is held by name, and whatever a later game no longer has is passed over.

use std::{collections::BTreeMap, sync::Arc};

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::{
    Ending, PlayerId, Setup, Sim, SimRng,
    data::{Data, Fault, Positive},
    modes::siege::SiegeCheckpoint,
    player::{Player, RunStats, Score},
    record::LONGEST_RUN,
    safehouse::Haul,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
    pub setup: Setup,
    /// The stand that it was at, or on its way to.
    pub stand: String,
    pub ticks: u32,
    pub hearts: Positive,
    pub score: u64,
    pub figures: RunStats,
    /// All the rounds of each limited weapon, loaded or not.
    pub ammo: BTreeMap<String, u32>,
    /// In the order in which they were picked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub perks: Vec<String>,
    /// All of the above, from `hearts` on, are the first player's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<Kit>,
    #[serde(default, skip_serializing_if = "Haul::is_empty")]
    pub haul: Haul,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub siege: Option<SiegeCheckpoint>,
}

/// One player's part of a checkpoint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    hearts: Positive,
    score: u64,
    figures: RunStats,
    ammo: BTreeMap<String, u32>,
    perks: Vec<String>,
}

impl Checkpoint {
    fn kits(&self) -> impl Iterator<Item = Kit> {
        let Self { hearts, score, figures, .. } = *self;
        let first = Kit { hearts, score, figures, ammo: self.ammo.clone(), perks: self.perks.clone() };
        [first].into_iter().chain(self.partner.clone())
    }

    /// Everyone's together.
    pub fn total(&self) -> Score {
        let scores = self.kits().map(|kit| Score { points: kit.score, stats: kit.figures, ..Score::default() });
        scores.fold(Score::default(), Score::with)
    }
}

impl Sim {
    /// Where the run would begin again. Nothing that was won or lost since its stand or wave began is in it.
    /// `None` once there is no going on, and for a scene that is no run.
    pub fn checkpoint(&self) -> Option<Checkpoint> {
        match self.ending {
            Some(Ending::Lost) => self.after_a_continue(),
            // Dawn may be followed by overtime.
            Some(Ending::Won) => self.siege().and_then(|_| self.checkpoint_with(Self::kit)),
            None if self.is_preparing() => self.checkpoint_with(Self::kit),
            None => self.began_with.as_deref().cloned(),
        }
    }

    pub(crate) fn pass_checkpoint(&mut self) {
        self.began_with = self.checkpoint_with(Self::kit).map(Arc::new);
    }

    /// One who is down begins again as if they had been brought back.
    fn kit(&self, id: PlayerId) -> Kit {
        let player = &self.players[id];
        let guns = player.arsenal.guns.iter();
        let rounds =
            guns.filter_map(|gun| Some((self.data.weapons.name(gun.weapon).into(), gun.loaded + gun.reserve()?)));
        Kit {
            hearts: player.hearts.try_into().unwrap_or(self.data.pair.rally.hearts),
            score: player.score.points,
            figures: player.score.stats,
            ammo: rounds.collect(),
            perks: self.picks_of(id),
        }
    }

    fn kit_after_a_continue(&self, id: PlayerId) -> Kit {
        let mut kit = self.kit(id);
        kit.ammo.retain(|name, &mut rounds| {
            let weapon = self.data.weapons.find(name).map(|weapon| &self.data.weapons[weapon]);
            weapon.is_ok_and(|it| it.ammo.is_some_and(|ammo| rounds > ammo.start + it.magazine.get()))
        });
        Kit { hearts: self.data.tuning.hearts, score: kit.score / 2, ..kit }
    }

    fn checkpoint_with(&self, kit: fn(&Self, PlayerId) -> Kit) -> Option<Checkpoint> {
        let Kit { hearts, score, figures, ammo, perks } = kit(self, PlayerId::FIRST);
        self.mode.rules().can_end.then_some(Checkpoint {
            setup: Setup { stand: None, revenant: None, wave: None, ..self.setup.clone() },
            stand: self.stand().name.clone(),
            ticks: self.tick,
            hearts,
            score,
            figures,
            ammo,
            perks,
            partner: self.is_a_pair().then(|| kit(self, PlayerId::SECOND)),
            haul: self.haul,
            siege: self.siege_checkpoint(),
        })
    }

    /// A lost run, at the start of the stand where it was lost: with full health, no less ammo than a run begins
    /// with, and half its score. A Last Stand has no second chance, nor has a stand that is played alone.
    pub fn continued(&self) -> Option<Self> {
        let again = Self::resume(self.data.clone(), &self.after_a_continue()?).ok()?;
        Some(Self { prelude: self.as_prelude(), ..again })
    }

    /// Where a continue would begin, one difficulty down. From there it is another run, for another table.
    pub fn easier_continue(&self) -> Option<Checkpoint> {
        let mut checkpoint = self.after_a_continue()?;
        checkpoint.setup.difficulty = checkpoint.setup.difficulty.easier()?;
        checkpoint.haul = Haul::default();
        Some(checkpoint)
    }

    fn after_a_continue(&self) -> Option<Checkpoint> {
        let is_lost = self.players.iter().all(Player::is_down);
        self.checkpoint_with(Self::kit_after_a_continue).filter(|it| is_lost && it.siege.is_none() && !self.setup.alone)
    }

    /// The stand begins again, with no streak.
    pub fn resume(data: Arc<Data>, checkpoint: &Checkpoint) -> Result<Self, Fault> {
        let level = data.levels.find(&checkpoint.setup.level).map(|level| data.level(level, checkpoint.setup.mode));
        let known = |stand: &String| level.as_ref().is_ok_and(|level| level.stand_named(stand).is_ok());
        let stand = Some(checkpoint.stand.clone()).filter(known);
        let overtime = level.as_ref().map_or(1, |level| level.stands[0].waves.len() as u32 + 1);
        let wave = checkpoint.siege.as_ref().map(|kept| kept.wave.clamp(1, overtime));
        let perks = checkpoint.perks.iter().filter(|name| data.perks.find(name).is_ok()).cloned().collect();
        let mut sim = Self::new(data.clone(), Setup { horde: None, stand, wave, perks, ..checkpoint.setup.clone() })?;
        (sim.setup.stand, sim.setup.wave, sim.setup.perks) = (None, None, checkpoint.setup.perks.clone());
        checkpoint.siege.iter().for_each(|siege| sim.restore_siege(siege));
        (sim.tick, sim.haul) = (checkpoint.ticks.min(LONGEST_RUN), checkpoint.haul);
        sim.rng = SimRng::seed_from_u64(checkpoint.setup.seed.wrapping_add(checkpoint.ticks.into()));
        for (id, kit) in sim.players.ids().zip(checkpoint.kits()) {
            // The first player's came with the set-up, since a Last Stand's routes depend on them.
            kit.perks
                .iter()
                .filter(|_| !id.is_first())
                .flat_map(|name| data.perks.find(name))
                .for_each(|perk| sim.grant(id, perk));
            let player = &mut sim.players[id];
            player.hearts = kit.hearts.min(*data.tuning.hearts);
            (player.score.points, player.score.stats) = (kit.score, kit.figures);
            for gun in &mut player.arsenal.guns {
                if let Some(&rounds) = kit.ammo.get(data.weapons.name(gun.weapon)) {
                    gun.restock(rounds);
                }
            }
        }
        sim.pass_checkpoint();
        Ok(sim)
    }
}
