//! All that the player has to hold out with, and the scrap that it yields.

use bevy_math::Vec2;

use super::{Barricade, Defender};
use crate::{
    Setup,
    data::{Data, Holdout},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Camp {
    pub scrap: u32,
    pub barricades: Vec<Barricade>,
    /// The roster, posted or not.
    pub defenders: Vec<Defender>,
    pub buildings: Vec<Building>,
    /// The barricades whose damage the routes have yet to hear of.
    pub(super) weakened: Vec<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Building {
    pub door: Vec2,
    /// That its door can still take. At 0 the horde has it.
    pub blows: u32,
    pub workshop: bool,
}

impl Building {
    pub fn is_held(&self) -> bool {
        self.blows > 0
    }
}

impl Camp {
    pub(super) const EMPTY: Self = Self::of(Vec::new());

    /// One of barricades alone.
    pub(crate) const fn of(barricades: Vec<Barricade>) -> Self {
        Self { scrap: 0, barricades, defenders: Vec::new(), buildings: Vec::new(), weakened: Vec::new() }
    }

    pub(super) fn new(holdout: &Holdout, setup: &Setup, data: &Data) -> Self {
        let locals =
            holdout.defenders.iter().filter_map(|it| Some(Defender::new(&it.name, data.roles.find(&it.role).ok()?)));
        // One who has come through the story is a rank above the rest.
        let rescued = setup.roster.iter().filter_map(|place| {
            let survivor = data.survivor(place)?;
            let own = survivor.role.as_ref().and_then(|role| data.roles.find(role).ok());
            let role = own.or(data.roles.ids().find(|&role| data.roles[role].recruits.contains(&survivor.body)))?;
            Some(Defender { hits: data.siegecraft.hits_a_rank.get(), ..Defender::new(&survivor.name, role) })
        });
        let blows = data.siegecraft.building_blows.get();
        Self {
            scrap: holdout.scrap.into(),
            barricades: Vec::new(),
            weakened: Vec::new(),
            defenders: rescued.chain(locals).take(u8::MAX.into()).collect(),
            buildings: holdout.buildings.iter().map(|it| Building { door: *it.door, blows, workshop: false }).collect(),
        }
    }

    /// Whether a working workshop stands next door to a building. Two do no more than one.
    pub fn is_served(&self, building: usize) -> bool {
        let neighbours = [building.wrapping_sub(1), building + 1].into_iter().filter_map(|it| self.buildings.get(it));
        neighbours.into_iter().any(|it| it.workshop && it.is_held())
    }

    /// What a building will yield after the wave, if it is held.
    pub fn yield_of(&self, building: usize, holdout: &Holdout, data: &Data) -> u32 {
        let raised = if self.is_served(building) { *data.siegecraft.workshop.raises } else { 0.0 };
        let scrap = f32::from(holdout.buildings[building].scrap) * (1.0 + raised);
        if self.buildings[building].is_held() { scrap.round() as u32 } else { 0 }
    }

    pub fn income(&self, holdout: &Holdout, data: &Data) -> u32 {
        (0..self.buildings.len()).map(|building| self.yield_of(building, holdout, data)).sum()
    }
}
