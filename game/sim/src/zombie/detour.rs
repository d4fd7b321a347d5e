//! Feeling along the edge of whatever is in the way. Whiskers alone would circle in a dead end for ever;
//! this leaves the edge only to get nearer than it has ever been, so it always gets out.

use std::f32::consts::TAU;

use bevy_math::Vec2;

use crate::{
    camera::turned,
    nav::{Contact, FOOTING, Solids},
};

/// Metres that it goes one way before it tries the other, for longer each time.
const PATIENCE: f32 = 12.0;
/// Metres of patience that a cut costs when it ends at an edge again. A route through a prop invites the same one for ever.
const FALSE_START: f32 = 3.0;
/// How far ahead it feels for its footing, and in how many directions.
const GROPE: f32 = 0.4;
const DIRECTIONS: u8 = 24;
/// The farthest that it will look for a way off the edge.
const LONGEST_CUT: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Detour {
    /// It ends once the target is nearer than this.
    nearer_than: f32,
    /// A spot that it cannot stand on, which it keeps to one hand.
    pivot: Vec2,
    /// 1 to go round on the right, -1 on the left.
    side: f32,
    /// It has left the edge, and is walking straight down its route.
    pub cutting: bool,
    walked: f32,
    patience: f32,
    /// Its last heading, and the radians that it has turned towards its pivot hand in all.
    heading: Vec2,
    wound: f32,
}

/// Where a zombie is on its way.
#[derive(Clone, Copy)]
pub(super) struct Footing {
    pub at: Vec2,
    pub route: Vec2,
    /// Metres to the target, and to where the route stops being straight.
    pub left: f32,
    pub straight_for: f32,
    /// Metres since it last decided.
    pub stepped: f32,
}

impl Detour {
    pub fn new(at: Vec2, edge: Contact, side: f32, nearer_than: f32) -> Self {
        Self {
            nearer_than,
            pivot: at - edge.away * edge.distance,
            side,
            cutting: false,
            walked: 0.0,
            patience: PATIENCE,
            heading: edge.away.perp() * -side,
            wound: 0.0,
        }
    }

    /// The way to go, or `None` once the detour has done its work.
    pub fn heading(&mut self, footing: Footing, solids: &Solids) -> Option<Vec2> {
        let Footing { at, route, left, straight_for, stepped } = footing;
        // At first it spurns a gap that it would only just fit. It may have come in by one, so later it takes any.
        let room = if self.patience > PATIENCE { FOOTING - 0.002 } else { FOOTING + 0.02 };
        let is_free = |direction: Vec2, metres: f32| {
            (1..=(metres / 0.2).ceil() as u8)
                .all(|step| solids.nearest(at + direction * 0.2 * f32::from(step), room).is_none())
        };
        self.walked += stepped;
        let to_gain = (left - self.nearer_than).max(0.0);
        // A whole turn means that it has lost the edge that matters, and is circling some island.
        let cut = if self.cutting || self.wound > TAU { 0.2 } else { (to_gain + GROPE).min(straight_for).max(0.2) };
        let was_cutting = self.cutting;
        self.cutting = self.walked > 0.3 && cut < LONGEST_CUT && is_free(route, cut);
        if self.cutting {
            return (to_gain > 0.0).then_some(route);
        }
        if was_cutting {
            (self.pivot, self.heading, self.wound) = (at + route * GROPE, route, 0.0);
            self.walked += FALSE_START;
        }
        if self.walked > self.patience {
            (self.walked, self.patience, self.side) = (0.0, self.patience * 4.0, -self.side);
            self.wound = 0.0;
        }

        // A pivot beyond a thin post may be open ground, round which it would turn for ever.
        if solids.nearest(self.pivot, room).is_none()
            && let Some(edge) = solids.nearest(at, 2.0 * GROPE + room)
        {
            self.pivot = at - edge.away * edge.distance;
        }
        // It sweeps from the pivot to the first direction in which it could stand.
        let mut direction = (self.pivot - at).normalize_or(route);
        for _ in 0..DIRECTIONS {
            if is_free(direction, GROPE) {
                break;
            }
            self.pivot = at + direction * GROPE;
            direction = turned(direction, self.side * TAU / f32::from(DIRECTIONS));
        }
        self.wound -= self.side * self.heading.angle_to(direction);
        self.heading = direction;
        Some(direction)
    }
}
