//! A Last Stand as a checkpoint keeps it. Players store this, so all is held by name, and is checked as it comes back.

use std::collections::BTreeMap;

use bevy_math::Vec3Swizzles;
use serde::{Deserialize, Serialize};

use super::{Peg, Ware};
use crate::{Sim, data::Share};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SiegeCheckpoint {
    /// Counts from 1. One past the last is overtime.
    pub wave: u32,
    overtime_ticks: u32,
    scrap: u32,
    /// Each one's material, place, turn and soundness.
    barricades: Vec<(String, Peg, u8, Share)>,
    /// Each one's morale, hits and post.
    defenders: BTreeMap<String, (Share, u32, Option<Peg>)>,
    lost: Vec<String>,
    workshops: Vec<String>,
}

impl Sim {
    pub(crate) fn siege_checkpoint(&self) -> Option<SiegeCheckpoint> {
        let (siege, holdout, data) = (self.siege()?, self.level().holdout.as_ref()?, &*self.data);
        let share = |figure: f32| Share::try_from(figure).unwrap_or_default();
        let barricades = self.camp().barricades.iter().filter(|it| it.stands()).map(|it| {
            let (name, at) = (data.materials.name(it.material).into(), Peg::near(it.footprint.centre));
            (name, at, self.turn_of(it.footprint.ahead), share(it.soundness(data)))
        });
        let defenders = self.camp().defenders.iter().map(|it| {
            (it.name.to_string(), (share(it.morale), it.hits, it.post.map(|post| Peg::near(post.feet.xz()))))
        });
        let buildings = || self.camp().buildings.iter().zip(&holdout.buildings);
        Some(SiegeCheckpoint {
            wave: siege.wave as u32 + 1,
            overtime_ticks: siege.overtime_ticks,
            scrap: self.camp().scrap,
            barricades: barricades.collect(),
            defenders: defenders.collect(),
            lost: buildings().filter(|(it, _)| !it.is_held()).map(|(_, it)| it.name.clone()).collect(),
            workshops: buildings().filter(|(it, _)| it.workshop).map(|(_, it)| it.name.clone()).collect(),
        })
    }

    /// A piece that no longer fits is paid back.
    pub(crate) fn restore_siege(&mut self, kept: &SiegeCheckpoint) {
        let (data, Some(holdout)) = (&*self.data, &self.level().holdout) else { return };
        let (mut camp, mut owed) = (self.camp().clone(), 0);
        for (building, premises) in camp.buildings.iter_mut().zip(&holdout.buildings) {
            building.workshop = kept.workshops.contains(&premises.name);
            building.blows = if kept.lost.contains(&premises.name) { 0 } else { building.blows };
        }
        for (name, peg, turn, soundness) in &kept.barricades {
            let Ok(ware @ Ware::Barricade(_)) = Ware::named(name, data) else { continue };
            let mut with = camp.clone();
            match (self.place(&mut with, ware, *peg, *turn), with.barricades.last_mut()) {
                (Ok(()), Some(barricade)) => {
                    barricade.health *= **soundness;
                    camp = with;
                }
                _ => owed += ware.price(data),
            }
        }
        camp.barricades.retain(|it| it.stands());
        for index in 0..camp.defenders.len() {
            let defender = &mut camp.defenders[index];
            let Some(&(morale, hits, post)) = kept.defenders.get(&*defender.name) else { continue };
            let price = data.roles[defender.role].price;
            (defender.morale, defender.hits) = (*morale, hits);
            let weary = defender.is_weary(data);
            let full = camp.defenders.iter().filter(|it| it.post.is_some()).count() >= data.siegecraft.posts.into();
            if post.is_some_and(|peg| weary || full || self.post(&mut camp, index, peg).is_err()) {
                owed += u32::from(price);
            }
        }
        camp.scrap = kept.scrap.saturating_add(owed);
        if let Some(siege) = self.mode.siege() {
            (siege.camp, siege.overtime_ticks) = (camp, kept.overtime_ticks);
        }
    }
}
