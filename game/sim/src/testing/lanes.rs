//! Whether a Last Stand's routes go down the lane that its barricades make.

use bevy_math::Vec2;

use crate::{Sim, modes::siege::Camp};

/// The most metres between the two walls of a lane.
const WIDEST: f32 = 2.1;

impl Sim {
    /// The share of the coming wave, raiders aside, whose route runs between two walls that lie side by side, and
    /// tears through nothing.
    pub fn share_down_the_lane(&self, camp: &Camp) -> f32 {
        let walls = || camp.barricades.iter().map(|it| it.footprint);
        let pairs = walls().flat_map(|a| walls().map(move |b| (a, b))).filter(|(a, b)| {
            let across = b.centre - a.centre;
            a.ahead.dot(b.ahead).abs() > 0.99 && across.length() < WIDEST && a.ahead.dot(across) > 0.9 * across.length()
        });
        let gates: Vec<(Vec2, Vec2)> =
            pairs.filter(|(a, b)| a.centre != b.centre).map(|(a, b)| (a.centre, b.centre)).collect();
        let (mut down, mut all) = (0.0, 0.0);
        for route in self.routes(camp).iter().filter(|route| !route.raid) {
            let mut legs = route.turns.windows(2).map(|ends| (ends[0].to, ends[1].to));
            let passes = legs.any(|leg| gates.iter().any(|&gate| straddles(leg, gate) && straddles(gate, leg)));
            all += route.zombies;
            down += if passes && route.turns.iter().all(|turn| turn.tears.is_none()) { route.zombies } else { 0.0 };
        }
        down / all
    }
}

/// Whether the ends of one line lie on either side of another.
fn straddles((a, b): (Vec2, Vec2), (from, to): (Vec2, Vec2)) -> bool {
    (to - from).perp_dot(a - from) * (to - from).perp_dot(b - from) <= 0.0
}
