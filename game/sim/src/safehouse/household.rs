//! How things stand at the safehouse: what is open, who lives there, what can be had, and what a run takes.

use strum::VariantArray;

use super::{Home, Story};
use crate::{
    Setup,
    data::{Boon, Craft, Crop, Data, Haunt, Recipe, Room, Safehouse, Season},
};

#[derive(Clone, Copy)]
pub struct Household<'a> {
    pub home: &'a Home,
    pub story: Story<'a>,
    pub data: &'a Data,
}

/// Something that salvage buys.
#[derive(Clone, Copy)]
pub enum Want<'a> {
    Room(&'a Room),
    Recipe(&'a Recipe),
}

impl<'a> Want<'a> {
    pub fn name(self) -> &'a str {
        match self {
            Self::Room(room) => &room.name,
            Self::Recipe(recipe) => &recipe.name,
        }
    }
}

impl<'a> Household<'a> {
    pub fn rules(self) -> &'a Safehouse {
        &self.data.safehouse
    }

    /// In hand. The story's finds are counted afresh each time, so a save from before the safehouse has its share.
    pub fn salvage(self) -> u64 {
        let (rates, Story { won, papers, rescued }) = (&self.rules().salvage, self.story);
        let finds = [(won, rates.chapter), (papers, rates.paper), (rescued, rates.rescue)];
        let found: u64 = finds.iter().map(|&(all, each)| all.len() as u64 * u64::from(each)).sum();
        let [paid, spent] =
            [&self.home.paid, &self.home.bought].map(|book| book.values().copied().map(u64::from).sum::<u64>());
        (found + paid).saturating_sub(spent)
    }

    pub fn is_open(self, room: &Room) -> bool {
        room.through.is_none() || self.home.has(&room.name)
    }

    /// Whether a room's survivor has been rescued. Until it is open, they wait in the first room.
    pub fn has_worker(self, room: &Room) -> bool {
        room.worker.as_ref().is_some_and(|(place, _)| self.story.rescued.contains(place))
    }

    fn boons(self) -> impl Iterator<Item = &'a Boon> {
        self.rules().rooms.iter().filter(move |room| self.is_open(room)).flat_map(move |room| {
            room.gives.iter().chain(room.worker.iter().filter(move |_| self.has_worker(room)).map(|(_, boon)| boon))
        })
    }

    /// The sum of every boon of one sort, such as `Boon::Beds`.
    pub fn count(self, sort: fn(u8) -> Boon) -> u8 {
        let counts = self.boons().filter_map(|boon| boon.count().filter(|&count| *boon == sort(count)));
        counts.fold(0, u8::saturating_add)
    }

    pub fn season(self) -> Season {
        let seasons = self.home.day() / u32::from(self.rules().garden.runs_a_season.get());
        Season::VARIANTS[seasons as usize % Season::VARIANTS.len()]
    }

    pub fn runs_to_grow(self, crop: &Crop) -> u8 {
        crop.runs.get().saturating_sub(self.count(Boon::Growth)).max(1)
    }

    pub fn harvest_of(self, crop: &Crop) -> u8 {
        crop.yields.saturating_add(self.count(Boon::Harvest))
    }

    /// What the hens would be fed: the crop of which there is most, sparing what is packed.
    pub fn feed(self) -> Option<&'a str> {
        let spare = |name: &&str| self.home.stock(name).saturating_sub((self.home.packed() == Some(name)).into());
        let crops = self.rules().garden.crops.iter().map(|crop| crop.name.as_str());
        crops.filter(|name| self.home.stock(name) > 0).max_by_key(spare)
    }

    /// Where each deer is on a day.
    pub fn deer(self, day: u32) -> impl Iterator<Item = Haunt> {
        self.rules().deer.paths.iter().filter_map(move |path| Some(path[(day as usize).checked_rem(path.len())?]))
    }

    /// Deer were at the fence yesterday and are gone, and no one has followed them.
    pub fn has_fresh_tracks(self) -> bool {
        let (day, came) = (self.home.day(), |day| self.deer(day).any(|haunt| haunt == Haunt::Fence));
        day.checked_sub(1).is_some_and(came) && !came(day) && self.home.stores.foraged != Some(day)
    }

    /// Less any for what a mod has done away with.
    pub fn recipes(self) -> impl Iterator<Item = &'a Recipe> {
        self.rules().recipes.iter().filter(|recipe| self.data.can_make(recipe))
    }

    pub fn knows(self, recipe: &Recipe) -> bool {
        recipe.paper.as_ref().is_none_or(|paper| self.story.papers.contains(paper))
    }

    pub fn is_in_use(self, recipe: &Recipe) -> bool {
        self.home.has(&recipe.name) && !self.home.stores.put_away.contains(&recipe.name)
    }

    pub fn outfit(self) -> Option<&'a str> {
        self.recipes().find(|it| it.makes == Craft::Outfit && self.is_in_use(it)).map(|it| it.name.as_str())
    }

    pub fn price(self, want: Want) -> u32 {
        let thrift = self.boons().filter_map(|boon| if let Boon::Thrift(share) = boon { Some(**share) } else { None });
        match want {
            Want::Room(room) => room.price.into(),
            Want::Recipe(it) => thrift.fold(f32::from(it.salvage), |price, off| price * (1.0 - off)).round() as u32,
        }
    }

    /// Whether it is for sale, whatever it costs.
    pub fn is_in_reach(self, want: Want) -> bool {
        let is_open = |name: &String| self.rules().room(name).is_some_and(|room| self.is_open(room));
        !self.home.has(want.name())
            && match want {
                Want::Room(room) => room.through.as_ref().is_some_and(is_open),
                Want::Recipe(recipe) => self.knows(recipe) && self.boons().any(|boon| *boon == Boon::Workbench),
            }
    }

    pub fn has_the_produce(self, want: Want) -> bool {
        let Want::Recipe(recipe) = want else { return true };
        recipe.produce.iter().all(|(name, &count)| self.home.stock(name) >= count)
    }

    pub fn can_buy(self, want: Want) -> bool {
        self.is_in_reach(want) && self.has_the_produce(want) && self.salvage() >= u64::from(self.price(want))
    }

    pub fn wants(self) -> impl Iterator<Item = Want<'a>> {
        self.rules().rooms.iter().map(Want::Room).chain(self.recipes().map(Want::Recipe))
    }

    /// The cheapest thing that only salvage is wanted for, or failing that the cheapest that is for sale.
    pub fn goal(self) -> Option<Want<'a>> {
        let in_reach = self.wants().filter(|&want| self.is_in_reach(want));
        in_reach.min_by_key(|&want| (!self.has_the_produce(want), self.price(want)))
    }

    /// A run with what it takes from home. Of the fittings, that is those for the guns that it carries.
    pub fn equipping(self, setup: Setup) -> Setup {
        let data = self.data;
        let guns = || setup.guns().map(String::as_str).chain([Setup::SIDEARM]);
        let carries = |sort| guns().any(|gun| data.weapons.find(gun).is_ok_and(|it| data.weapons[it].sort() == sort));
        let has_a_use = |name: &&str| data.perks.find(name).ok().and_then(|it| data.perks[it].gun).is_none_or(carries);
        let perks = self.boons().filter_map(Boon::perk);
        let made = self.recipes().filter(|recipe| self.is_in_use(recipe)).map(|recipe| recipe.name.as_str());
        let home = perks.chain(made).chain(self.home.packed()).filter(has_a_use).map(String::from).collect();
        Setup { home, ..setup }
    }
}
