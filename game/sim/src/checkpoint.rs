//! What it takes to go on with a run from the start of its stand.
//!
//! Players store these, so everything is held by name, and whatever a later game no longer has is passed over.

use std::{collections::BTreeMap, sync::Arc};

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::{
    Dice, Setup, Sim,
    data::{Data, Fault, Positive},
    eye::Eye,
    rail::Rail,
    replay::LONGEST_RUN,
    score::Figures,
    script::Script,
    spawner::Waves,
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
    pub figures: Figures,
    /// All the rounds of each limited weapon, loaded or not.
    pub ammo: BTreeMap<String, u32>,
}

impl Sim {
    /// `None` once the run has ended, and for a scene that is no run.
    pub fn checkpoint(&self) -> Option<Checkpoint> {
        let rounds = self
            .arsenal
            .guns
            .iter()
            .filter_map(|gun| Some((self.data.weapons.name(gun.weapon).into(), gun.loaded + gun.reserve()?)));
        (matches!(self.script, Script::Story { .. }) && self.ending.is_none()).then_some(Checkpoint {
            setup: self.setup.clone(),
            stand: self.level().stands[self.rail.stand].name.clone(),
            ticks: self.tick,
            hearts: self.hearts.try_into().ok()?,
            score: self.score.points,
            figures: self.score.figures,
            ammo: rounds.collect(),
        })
    }

    /// The stand begins again, with no streak.
    pub fn resume(data: Arc<Data>, checkpoint: &Checkpoint) -> Result<Self, Fault> {
        let mut sim = Self::new(data.clone(), Setup { horde: None, ..checkpoint.setup.clone() })?;
        let found = sim.level().stands.iter().enumerate().skip(1).find(|(_, stand)| stand.name == checkpoint.stand);
        if let Some((index, eye)) = found.map(|(index, stand)| (index, Eye::from(stand))) {
            sim.rail = Rail::parked(eye);
            sim.rail.stand = index;
            if let Script::Story { waves, .. } = &mut sim.script {
                *waves = Waves::default();
            }
        }
        sim.tick = checkpoint.ticks.min(LONGEST_RUN);
        sim.dice = Dice::seed_from_u64(checkpoint.setup.seed.wrapping_add(checkpoint.ticks.into()));
        sim.hearts = checkpoint.hearts.min(*data.tuning.hearts);
        (sim.score.points, sim.score.figures) = (checkpoint.score, checkpoint.figures);
        for gun in &mut sim.arsenal.guns {
            if let Some(&rounds) = checkpoint.ammo.get(data.weapons.name(gun.weapon)) {
                gun.restock(rounds, &data.weapons[gun.weapon]);
            }
        }
        Ok(sim)
    }
}
