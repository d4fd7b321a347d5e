//! The sensible layout, for those who only want to shoot.

use super::{Camp, Order, Peg, Piece, Refusal, Ware};
use crate::Sim;

impl Sim {
    /// Wins back what is lost, and goes down the level's list until the scrap runs out. What the player has built
    /// elsewhere is left as it is. It also gives why it stopped.
    pub(super) fn suggestion(&self, mut camp: Camp) -> (Camp, Refusal) {
        let (data, Some(holdout)) = (&*self.data, &self.level().holdout) else { return (camp, Refusal::Pointless) };
        for building in 0..camp.buildings.len() as u8 {
            camp = self.after(&camp, Order::Retake(building)).unwrap_or(camp);
        }
        let mut listed = Vec::new();
        for (entry, ware) in holdout.layout.iter().filter_map(|it| Some((it, Ware::named(&it.is, data).ok()?))) {
            listed.push(ware);
            let (peg, wanted) = (Peg::near(*entry.at), listed.iter().filter(|&&it| it == ware).count());
            let place = Order::Place(ware, peg, entry.turn);
            let there =
                camp.pieces().find(|&(piece, _, at)| matches!(piece, Piece::Barricade(_)) && Peg::near(at) == peg);
            let bought = match (ware, there) {
                (Ware::Barricade(_), Some((piece, old, _))) if old.price(data) < ware.price(data) => {
                    self.after(&camp, Order::Sell(piece)).and_then(|sold| self.after(&sold, place))
                }
                (Ware::Barricade(_), Some((piece, ..))) => self.after(&camp, Order::Mend(piece)),
                (Ware::Barricade(_), None) => self.after(&camp, place),
                _ if camp.pieces().filter(|it| it.1 == ware).count() >= wanted => continue,
                _ => self.after(&camp, place),
            };
            match bought {
                Ok(bought) => camp = bought,
                Err(Refusal::NoScrap) => return (camp, Refusal::NoScrap),
                Err(_) => {}
            }
        }
        let has_lost_one = camp.buildings.iter().any(|it| !it.is_held());
        (camp, if has_lost_one { Refusal::NoScrap } else { Refusal::AllBuilt })
    }
}
