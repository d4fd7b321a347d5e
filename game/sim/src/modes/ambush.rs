//! Finds a way in beside the camera, wherever that is: round a corner, up through the ground, or down from above.

use std::ops::Range;

use bevy_math::{FloatPow, Vec2, Vec3, Vec3Swizzles};
use rand::{Rng, seq::IndexedRandom};

use super::spawner::Opening;
use crate::{
    Sim, SimRng,
    camera::{Eye, sight, turned},
    data::{Ambush, Flank, Way},
    nav::FOOTING,
};

/// Where one comes in with no zoom: metres from the eye, and radians to one side, which is outside the middle third.
const DISTANCES: Range<f32> = 4.0..5.6;
const BEARINGS: Range<f32> = 0.34..0.5;
/// The farthest that it may be with any zoom.
pub(super) const FARTHEST: f32 = 7.0;
/// Metres from the eye to the back rank.
const BACK_RANK: Range<f32> = 8.5..10.5;
/// Seconds that coming in takes, in which a ride goes on.
const COMES_IN: f32 = 0.8;
/// Spots that are tried in a tick. The later ones are nearer the middle, for narrow places.
const TRIES: u8 = 6;
/// Metres that are left round one who comes in, and round the hole that it climbs from.
const ROOM: f32 = 1.0;
const HOLE: (f32, f32) = (0.7, 0.55);
/// How far down the screen that may be, of the 0.41 that there is.
const LOWEST: f32 = 0.27;
/// Metres of a run in from the side that are tried, shortest first.
const RUN_UPS: [f32; 7] = [1.5, 2.0, 2.5, 3.0, 3.5, 4.2, 5.0];
/// Metres in which one who has dashed slows to a walk.
const SKID: f32 = 0.7;
/// Half the width and the height of a body with its arms out, none of which may be seen to appear.
const BULK: Vec2 = Vec2::new(0.5, 1.7);

/// A spawner's place on a flank.
#[derive(Clone, Debug)]
pub(crate) struct Flanking {
    /// 1 on the right and -1 on the left.
    pub side: f32,
    /// For those who come in pairs, whether the next is the first of one.
    leads: Option<bool>,
    /// Empty for the stand's own.
    pub by: Vec<Ambush>,
}

impl Flanking {
    pub fn new(flank: Flank, by: &[Ambush], rng: &mut SimRng) -> Self {
        let on_the_right = flank == Flank::Right || flank != Flank::Left && rng.random();
        Self {
            side: if on_the_right { 1.0 } else { -1.0 },
            leads: (flank == Flank::Both).then_some(true),
            by: by.into(),
        }
    }

    /// Moves on to the next zombie, and gives what multiplies the wait for it.
    pub fn next(&mut self) -> f32 {
        let Some(led) = self.leads else { return 1.0 };
        (self.side, self.leads) = (-self.side, Some(!led));
        if led { 0.1 } else { 1.9 }
    }
}

impl Sim {
    /// One of those ways in on that side of the coming view, so many metres `farther` than is usual, if there is
    /// room for it just now.
    pub(super) fn ambush(&mut self, side: f32, by: &[Ambush], farther: f32) -> Option<Opening> {
        let way = *by.choose(&mut self.rng)?;
        self.way_in(side, way, |rng, eye| (rng.random_range(DISTANCES) * eye.zoom.sqrt() + farther).min(FARTHEST))
    }

    /// The same, well behind the others. From so far, one who dropped in would be seen to begin in the air.
    pub(super) fn way_into_the_back_rank(&mut self, side: f32, by: &[Ambush]) -> Option<Opening> {
        let way = *by.choose(&mut self.rng).filter(|&&way| way != Ambush::Above)?;
        self.way_in(side, way, |rng, _| rng.random_range(BACK_RANK))
    }

    fn way_in(&mut self, side: f32, way: Ambush, distance: impl Fn(&mut SimRng, Eye) -> f32) -> Option<Opening> {
        let eye = self.rail.view_in(COMES_IN);
        (0..TRIES).find_map(|attempt| {
            let narrowed = 1.0 - 0.8 * (f32::from(attempt) / f32::from(TRIES - 1)).squared();
            let bearing = side * eye.across(self.rng.random_range(BEARINGS)) * narrowed;
            let at = Some(eye.spot(bearing, distance(&mut self.rng, eye))).filter(|&at| self.is_a_mark(at, eye))?;
            let facing = (eye.at - at).normalize();
            let (solids, floors) = (&self.ground().solids, &self.ground().floors);
            let hole = at - facing * HOLE.0;
            // One whose head came up under the HUD would be shot at before it was seen.
            let is_high_enough = eye.project(floors.on(at) + Vec3::Y * 0.3).is_some_and(|it| it.y * eye.zoom > -LOWEST);
            let can_dig = || {
                is_high_enough
                    && solids.nearest(hole, HOLE.1).is_none()
                    && (floors.height(hole) - floors.height(at)).abs() < 0.05
            };
            match way {
                Ambush::Side => self.run_up(at, side, eye),
                Ambush::Ground => can_dig().then_some(Opening { at, facing, metres: 0.0, way: Way::Ground }),
                Ambush::Above => Some(Opening { at, facing, metres: 0.0, way: Way::Above }),
            }
        })
    }

    /// Whether one could stand at a spot, be seen there, and come straight on from it.
    fn is_a_mark(&self, at: Vec2, eye: Eye) -> bool {
        let ground = self.ground();
        let zombies = self.zombies.iter().map(|it| it.at);
        let things = self.hazards.things.iter().map(|it| it.at.xz());
        // A survivor would have no chance against one who came up at their side.
        self.survivors.iter().all(|it| it.at.distance(at) > 2.5 * ROOM)
            && zombies.chain(things).all(|other| other.distance(at) > ROOM)
            && ground.solids.nearest(at, FOOTING + 0.1).is_none()
            && !ground.solids.wall_between(at, eye.at)
            && ground.depth(at) == 0.0
            && [0.9, 1.5].iter().all(|&up| {
                let point = ground.floors.on(at) + Vec3::Y * up;
                sight::is_in_view(eye, ground, point) && !self.is_shut_off(eye, point)
            })
    }

    /// The shortest straight run to a mark from somewhere that no screen shows.
    fn run_up(&self, mark: Vec2, side: f32, eye: Eye) -> Option<Opening> {
        let ground = self.ground();
        let is_hidden = |at: Vec2| {
            let across = (at - eye.at).normalize_or_zero().perp() * BULK.x;
            let points = [at - across, at, at + across].map(|it| ground.floors.on(it) + Vec3::Y * BULK.y);
            points.iter().all(|&point| !self.exposes(eye, point) && !self.exposes(self.eye(), point))
        };
        let outwards = [1.75, 1.4, 2.1].map(|radians| turned(eye.facing, side * radians));
        RUN_UPS.iter().flat_map(|&metres| outwards.map(|out| (metres, out))).find_map(|(metres, out)| {
            let at = mark + out * metres;
            let is_open = ground.solids.nearest(at, FOOTING + 0.05).is_none()
                && ground.grid.is_clear(mark, at)
                && ground.solids.feel(mark, out, metres, None).is_none()
                && (ground.floors.height(at) - ground.floors.height(mark)).abs() < 0.4
                && self.zombies.iter().all(|it| it.at.distance(at) > ROOM);
            let opening = Opening { at, facing: -out, metres: metres - SKID, way: Way::Dash };
            (is_open && is_hidden(at) && !self.sees_a_first_step(&opening)).then_some(opening)
        })
    }
}
