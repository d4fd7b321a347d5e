//! What the player may order while preparing, what it costs, and why it may be refused.

use bevy_math::{Vec2, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Barricade, Camp};
use crate::{
    Sim,
    data::{Data, Id, Material, Role},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// Buys it, turned by so many eighths.
    Place(Ware, Peg, u8),
    /// Buys a wall of barricades from one peg towards another, or as much of it as fits and can be paid for.
    Wall(Ware, Peg, Peg),
    Move(Piece, Peg),
    Turn(Piece),
    Sell(Piece),
    Mend(Piece),
    /// Wins a building back.
    Retake(u8),
    /// Buys as much of the sensible layout as there is scrap for.
    Suggest,
    Undo,
    /// Starts the wave.
    Start,
    /// Goes on after dawn.
    Overtime,
}

/// What can be bought. A number is a place in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ware {
    Barricade(u8),
    Defender(u8),
    Workshop,
}

/// What has been placed. A number is a place in the camp's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Piece {
    Barricade(u8),
    Defender(u8),
    Workshop(u8),
}

/// A place on the ground, in half metres. Two barricades that are a peg apart still let no one through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Peg(pub i16, pub i16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    NoScrap,
    OutsideTheYard,
    TooNear,
    /// Something of the scenery's.
    InTheWay,
    NoWayThere,
    OffTheGround,
    OnADoorstep,
    OnAPiece,
    NoRoomToTurn,
    OutOfSight,
    /// Everyone of that role is posted, or else those who are not must rest.
    AllPosted,
    AllResting,
    HasAWorkshop,
    /// The sensible layout has nothing more to add.
    AllBuilt,
    NoMorePosts,
    NoMoreBarricades,
    NoBuilding,
    /// It names nothing, or would change nothing.
    Pointless,
}

impl Peg {
    pub fn near(spot: Vec2) -> Self {
        let halves = (spot * 2.0).round();
        Self(halves.x as i16, halves.y as i16)
    }

    pub fn spot(self) -> Vec2 {
        Vec2::new(self.0.into(), self.1.into()) / 2.0
    }
}

impl Ware {
    pub(crate) const WORKSHOP: &str = "workshop";

    /// The cheapest of each sort first.
    pub fn all(data: &Data) -> Vec<Self> {
        let materials = data.materials.ids().map(|id| Self::Barricade(id.index() as u8));
        let roles = data.roles.ids().map(|id| Self::Defender(id.index() as u8));
        let mut wares: Vec<Self> = materials.chain([Self::Workshop]).chain(roles).collect();
        wares.sort_by_key(|ware| (matches!(ware, Self::Defender(_)), *ware == Self::Workshop, ware.price(data)));
        wares
    }

    pub fn named(name: &str, data: &Data) -> Result<Self, String> {
        Self::all(data).into_iter().find(|ware| ware.name(data) == name).ok_or_else(|| {
            let known: Vec<&str> = Self::all(data).iter().map(|ware| ware.name(data)).collect();
            format!("unknown piece `{name}`, expected one of: {}", known.join(", "))
        })
    }

    pub fn name(self, data: &Data) -> &str {
        let name = self.material(data).map(|it| data.materials.name(it));
        name.or(self.role(data).map(|it| data.roles.name(it))).unwrap_or(Self::WORKSHOP)
    }

    pub fn price(self, data: &Data) -> u32 {
        let price = self.material(data).map(|it| data.materials[it].price);
        price.or(self.role(data).map(|it| data.roles[it].price)).unwrap_or(data.siegecraft.workshop.price).into()
    }

    pub fn material(self, data: &Data) -> Option<Id<Material>> {
        if let Self::Barricade(index) = self { data.materials.ids().nth(index.into()) } else { None }
    }

    pub fn role(self, data: &Data) -> Option<Id<Role>> {
        if let Self::Defender(index) = self { data.roles.ids().nth(index.into()) } else { None }
    }
}

pub(super) fn unless(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(refusal)
}

impl Camp {
    /// Every piece that is placed, with what it is and where.
    pub fn pieces(&self) -> impl Iterator<Item = (Piece, Ware, Vec2)> {
        let barricades = (0..=u8::MAX).zip(&self.barricades).map(|(index, it)| {
            (Piece::Barricade(index), Ware::Barricade(it.material.index() as u8), it.footprint.centre)
        });
        let defenders = (0..=u8::MAX).zip(&self.defenders).filter_map(|(index, it)| {
            Some((Piece::Defender(index), Ware::Defender(it.role.index() as u8), it.post?.feet.xz()))
        });
        let workshops = (0..=u8::MAX).zip(&self.buildings).filter(|(_, it)| it.workshop);
        barricades
            .chain(defenders)
            .chain(workshops.map(|(index, it)| (Piece::Workshop(index), Ware::Workshop, it.door)))
    }

    pub fn find(&self, piece: Piece) -> Option<(Ware, Vec2)> {
        self.pieces().find(|it| it.0 == piece).map(|(_, ware, at)| (ware, at))
    }

    /// What selling it gives back: its price, less what it would cost to mend.
    pub fn worth(&self, piece: Piece, data: &Data) -> Option<u32> {
        Some(self.find(piece)?.0.price(data) - self.mending(piece, data))
    }

    pub fn mending(&self, piece: Piece, data: &Data) -> u32 {
        let Piece::Barricade(index) = piece else { return 0 };
        let cost = |it: &Barricade| f32::from(data.materials[it.material].price) * (1.0 - it.soundness(data));
        self.barricades.get(usize::from(index)).map_or(0, |it| cost(it).ceil() as u32)
    }

    /// Who would take a post in a role: the freshest, and of those the most practised.
    pub fn volunteer(&self, role: Id<Role>, data: &Data) -> Option<usize> {
        let fit = self
            .defenders
            .iter()
            .enumerate()
            .filter(|(_, it)| it.role == role && it.post.is_none() && !it.is_weary(data));
        fit.max_by(|(_, a), (_, b)| a.morale.total_cmp(&b.morale).then(a.hits.cmp(&b.hits))).map(|(index, _)| index)
    }

    fn pay(&mut self, scrap: u32) -> Result<(), Refusal> {
        self.scrap = self.scrap.checked_sub(scrap).ok_or(Refusal::NoScrap)?;
        Ok(())
    }
}

impl Sim {
    pub fn wares(&self) -> Vec<Ware> {
        Ware::all(&self.data).into_iter().filter(|&ware| self.is_for_sale(ware)).collect()
    }

    pub(super) fn is_for_sale(&self, ware: Ware) -> bool {
        let data = &*self.data;
        ware.material(data).is_none_or(|it| !data.materials[it].crafted || self.setup.takes(ware.name(data)))
    }

    /// The camp as an order would leave it. Nothing is changed, so that a drag can be shown before it is dropped.
    pub fn trying(&self, order: Order) -> Result<Camp, Refusal> {
        self.after(self.camp(), order)
    }

    pub(super) fn after(&self, before: &Camp, order: Order) -> Result<Camp, Refusal> {
        let (data, mut camp) = (&*self.data, before.clone());
        if let Order::Move(piece, _) | Order::Turn(piece) | Order::Sell(piece) | Order::Mend(piece) = order {
            camp.find(piece).ok_or(Refusal::Pointless)?;
        }
        match order {
            Order::Place(ware, peg, turn) => {
                self.place(&mut camp, ware, peg, turn)?;
                camp.pay(ware.price(data))?;
            }
            Order::Wall(ware, from, to) => {
                let mut refusal = Refusal::Pointless;
                for (peg, turn) in self.wall(from, to) {
                    match self.after(&camp, Order::Place(ware, peg, turn)) {
                        Ok(longer) => camp = longer,
                        Err(why) if refusal == Refusal::Pointless => refusal = why,
                        Err(_) => {}
                    }
                }
                unless(camp != *before, refusal)?;
            }
            Order::Move(Piece::Barricade(index), peg) => {
                camp.barricades[usize::from(index)].footprint.centre = peg.spot();
                self.check_barricade(&camp, index.into())?;
            }
            Order::Move(Piece::Defender(index), peg) => self.post(&mut camp, index.into(), peg)?,
            Order::Move(Piece::Workshop(index), peg) => {
                camp.buildings[usize::from(index)].workshop = false;
                self.place(&mut camp, Ware::Workshop, peg, 0)?;
            }
            // It passes over any angle at which it would not fit.
            Order::Turn(Piece::Barricade(index)) => {
                let fits = (1..4).any(|_| {
                    let ahead = &mut camp.barricades[usize::from(index)].footprint.ahead;
                    *ahead = self.bearing_of(self.turn_of(*ahead) + 1);
                    self.check_barricade(&camp, index.into()).is_ok()
                });
                unless(fits, Refusal::NoRoomToTurn)?;
            }
            Order::Sell(piece) => {
                camp.scrap = camp.scrap.saturating_add(camp.worth(piece, data).unwrap_or(0));
                match piece {
                    Piece::Barricade(index) => drop(camp.barricades.remove(index.into())),
                    Piece::Defender(index) => camp.defenders[usize::from(index)].post = None,
                    Piece::Workshop(index) => camp.buildings[usize::from(index)].workshop = false,
                }
            }
            Order::Mend(piece @ Piece::Barricade(index)) => {
                camp.pay(camp.mending(piece, data))?;
                let barricade = &mut camp.barricades[usize::from(index)];
                barricade.health = *data.materials[barricade.material].health;
            }
            Order::Retake(index) => {
                let lost = camp.buildings.get_mut(usize::from(index)).filter(|it| !it.is_held());
                lost.ok_or(Refusal::Pointless)?.blows = data.siegecraft.building_blows.get();
                camp.pay(data.siegecraft.retaking.into())?;
            }
            Order::Suggest => {
                let why;
                (camp, why) = self.suggestion(camp);
                unless(camp != *before, why)?;
            }
            Order::Turn(_) | Order::Mend(_) | Order::Undo | Order::Start | Order::Overtime => {}
        }
        unless(camp != *before, Refusal::Pointless).map(|()| camp)
    }
}
