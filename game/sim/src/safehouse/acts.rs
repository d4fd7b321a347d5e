//! Everything that changes the safehouse.

use super::{Home, Household, LastRun, Sown, Story, Want};
use crate::data::{Boon, Craft, Data};

/// Doing one twice is the same as doing it once, and one that is not allowed does nothing. So an act can be checked
/// again against whatever another copy of the game has saved since.
#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    /// A run's id, and all that it has earned so far.
    Pay(String, u32, LastRun),
    /// A room or a recipe.
    Buy(String),
    /// Takes something that was made along on runs, or leaves it at home.
    Use(String, bool),
    Pack(Option<String>),
    /// A run has used the provision.
    Eat(String),
    Sow(u8, String),
    Harvest(u8),
    Feed,
    TakeTheEggs,
    FollowTheTracks,
    /// The whole of a day's catch so far.
    Land(u32, u8),
}

impl Home {
    /// Says whether it changed anything.
    pub fn act(&mut self, act: &Act, story: Story, data: &Data) -> bool {
        let changed = Household { home: self, story, data }.after(act).filter(|after| after != self);
        changed.map(|after| *self = Self { acts: self.acts.saturating_add(1), ..after }).is_some()
    }

    /// What is brought in is packed, if nothing else is.
    fn bring_in(&mut self, produce: &str, count: u8, data: &Data) {
        let stock = self.stock(produce).saturating_add(count).min(data.safehouse.pantry);
        if count > 0 && stock > 0 {
            self.stores.pantry.insert(produce.into(), stock);
            self.stores.packed.get_or_insert_with(|| produce.into());
        }
    }

    fn use_up(&mut self, produce: &str, count: u8) {
        match self.stock(produce).saturating_sub(count) {
            0 => _ = (self.stores.pantry.remove(produce), self.stores.packed.take_if(|packed| packed == produce)),
            left => _ = self.stores.pantry.insert(produce.into(), left),
        }
    }
}

impl Household<'_> {
    fn after(self, act: &Act) -> Option<Home> {
        let (rules, data, day, mut home) = (self.rules(), self.data, self.home.day(), self.home.clone());
        let only_if = |holds: bool| holds.then_some(());
        match act {
            Act::Pay(run, salvage, last_run) => {
                only_if(*salvage >= home.paid(run).max(1))?;
                if home.paid.insert(run.clone(), *salvage).is_none() {
                    self.pass_a_day(&mut home);
                }
                home.stores.last_run = Some(last_run.clone());
            }
            Act::Buy(name) => {
                let want = self.wants().find(|&want| want.name() == name && self.can_buy(want))?;
                home.bought.insert(name.clone(), self.price(want));
                if let Want::Recipe(recipe) = want {
                    recipe.produce.iter().for_each(|(produce, &count)| home.use_up(produce, count));
                    self.take_along(name, &mut home);
                }
            }
            Act::Use(name, _) if !home.has(name) || rules.recipe(name).is_none() => return None,
            Act::Use(name, true) => self.take_along(name, &mut home),
            Act::Use(name, false) => _ = home.stores.put_away.insert(name.clone()),
            Act::Pack(produce) => {
                only_if(produce.iter().all(|produce| home.stock(produce) > 0))?;
                home.stores.packed.clone_from(produce);
            }
            Act::Eat(produce) => {
                home.stores.packed.take_if(|packed| packed == produce)?;
                home.use_up(produce, 1);
            }
            Act::Sow(bed, name) => {
                let crop = rules.crop(name).filter(|crop| crop.seasons.contains(&self.season()))?;
                only_if(*bed < self.count(Boon::Beds))?;
                home.stores.beds.entry(*bed).or_insert(Sown { crop: name.clone(), left: self.runs_to_grow(crop) });
            }
            Act::Harvest(bed) => {
                let ripe = home.stores.beds.remove(bed).filter(|sown| sown.left == 0)?;
                home.bring_in(&ripe.crop, rules.crop(&ripe.crop).map_or(1, |crop| self.harvest_of(crop)), data);
            }
            Act::Feed => {
                only_if(!home.hens_are_fed() && self.count(Boon::Eggs) > 0)?;
                home.use_up(self.feed()?, 1);
                home.stores.fed = rules.hens.fed_for;
            }
            Act::TakeTheEggs => {
                let eggs = std::mem::take(&mut home.stores.eggs);
                home.bring_in(&rules.hens.lay, eggs, data);
            }
            Act::FollowTheTracks => {
                only_if(self.has_fresh_tracks())?;
                home.stores.foraged = Some(day);
                home.bring_in(&rules.deer.find, 1, data);
            }
            &Act::Land(its_day, catch) => {
                only_if(its_day == day && self.count(Boon::Shots) > 0)?;
                home.bring_in(&rules.pond.gives, catch.checked_sub(home.catch().unwrap_or(0))?, data);
                home.stores.fished = Some((day, catch));
            }
        }
        Some(home)
    }

    fn pass_a_day(self, Home { stores, .. }: &mut Home) {
        stores.beds.values_mut().for_each(|sown| sown.left = sown.left.saturating_sub(1));
        if let Some(fed) = stores.fed.checked_sub(1) {
            stores.fed = fed;
            stores.eggs = stores.eggs.saturating_add(self.count(Boon::Eggs)).min(self.rules().pantry);
        }
    }

    /// Only one outfit is worn.
    fn take_along(self, name: &str, home: &mut Home) {
        let outfits = || self.recipes().filter(|recipe| recipe.makes == Craft::Outfit).map(|recipe| &recipe.name);
        if outfits().any(|outfit| outfit == name) {
            home.stores.put_away.extend(outfits().filter(|outfit| self.home.has(outfit)).cloned());
        }
        home.stores.put_away.remove(name);
    }
}
