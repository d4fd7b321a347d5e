//! The safehouse's rules: what a run brings home, what can be done with it, and what the next run takes.
//!
//! [`Home`] is all that is saved. [`Household`] reads it, and an [`Act`] changes it.

mod acts;
mod haul;
mod household;
mod pond;

use std::collections::{BTreeMap, BTreeSet};

pub use acts::Act;
pub use haul::{Haul, LastRun};
pub use household::{Household, Want};
pub use pond::{Pond, Shoal, Splash};
use serde::{Deserialize, Serialize};

/// Salvage is never stored as a balance. It is all that runs have paid less all that was spent, each under its own
/// name, so nothing can be counted twice.
///
/// All is held by name, so whatever a mod added is kept by a game that does not know it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Home {
    /// By each run's id.
    paid: BTreeMap<String, u32>,
    /// Each room and recipe, with what it cost.
    bought: BTreeMap<String, u32>,
    /// How many acts have changed anything.
    acts: u64,
    stores: Stores,
}

/// What comes and goes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stores {
    /// What has been made, and is left at home.
    put_away: BTreeSet<String>,
    pantry: BTreeMap<String, u8>,
    /// It is still in the pantry.
    packed: Option<String>,
    /// From the left.
    beds: BTreeMap<u8, Sown>,
    /// Runs for which the hens are still fed, and what lies in the nest.
    fed: u8,
    eggs: u8,
    /// The day on which tracks were last followed.
    foraged: Option<u32>,
    /// The day of the last visit to the pond, and its catch.
    fished: Option<(u32, u8)>,
    last_run: Option<LastRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sown {
    pub crop: String,
    /// Runs until it is ripe.
    pub left: u8,
}

/// What the player has done in the story. Levels go by name, papers as `level/paper` and survivors as `level/stand`.
#[derive(Clone, Copy)]
pub struct Story<'a> {
    pub won: &'a BTreeSet<String>,
    pub papers: &'a BTreeSet<String>,
    pub rescued: &'a BTreeSet<String>,
}

impl Stores {
    /// The larger stock of each thing, and a crop for each bed that is bare.
    fn take_in(&mut self, other: &Self) {
        for (produce, &count) in &other.pantry {
            self.pantry.entry(produce.clone()).and_modify(|own| *own = count.max(*own)).or_insert(count);
        }
        other.beds.iter().for_each(|(&bed, sown)| _ = self.beds.entry(bed).or_insert(sown.clone()));
        (self.fed, self.eggs) = (self.fed.max(other.fed), self.eggs.max(other.eggs));
    }
}

impl Home {
    /// Takes in another copy: every payment and purchase of either, and the stores of the one that has done more. If
    /// the other has had runs of its own, what it has grown is kept too. Gives how many payments and purchases were new.
    pub fn merge(&mut self, other: &Self) -> usize {
        let before = self.paid.len() + self.bought.len();
        let (ahead, behind) = if other.acts > self.acts { (other, &*self) } else { (&*self, other) };
        let mut stores = ahead.stores.clone();
        if behind.paid.keys().any(|run| !ahead.paid.contains_key(run)) {
            stores.take_in(&behind.stores);
        }
        (self.acts, self.stores) = (ahead.acts, stores);
        for (run, &salvage) in &other.paid {
            self.paid.entry(run.clone()).and_modify(|paid| *paid = salvage.max(*paid)).or_insert(salvage);
        }
        other.bought.iter().for_each(|(name, &price)| _ = self.bought.entry(name.clone()).or_insert(price));
        self.paid.len() + self.bought.len() - before
    }

    /// What a run has paid so far.
    pub fn paid(&self, run: &str) -> u32 {
        self.paid.get(run).copied().unwrap_or(0)
    }

    /// A day passes with each run that pays.
    pub fn day(&self) -> u32 {
        self.paid.len() as u32
    }

    pub fn has(&self, name: &str) -> bool {
        self.bought.contains_key(name)
    }

    pub fn stock(&self, produce: &str) -> u8 {
        self.stores.pantry.get(produce).copied().unwrap_or(0)
    }

    pub fn packed(&self) -> Option<&str> {
        self.stores.packed.as_deref()
    }

    pub fn bed(&self, bed: u8) -> Option<&Sown> {
        self.stores.beds.get(&bed)
    }

    pub fn hens_are_fed(&self) -> bool {
        self.stores.fed > 0
    }

    pub fn eggs(&self) -> u8 {
        self.stores.eggs
    }

    /// Today's, once a shot has been fired at the pond.
    pub fn catch(&self) -> Option<u8> {
        self.stores.fished.filter(|&(day, _)| day == self.day()).map(|(_, catch)| catch)
    }

    pub fn last_run(&self) -> Option<&LastRun> {
        self.stores.last_run.as_ref()
    }
}
