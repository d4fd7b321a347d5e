//! Where a piece may stand, and the true reason why it may not.

use std::f32::consts::FRAC_PI_4;

use bevy_math::{Vec2, Vec3, Vec3Swizzles, ops};

use super::{Barricade, Camp, Peg, Post, Refusal, Ware, lookout::WIDEST_TURN, orders::unless};
use crate::{
    Sim,
    camera::{Eye, sight, turned},
    nav::Footprint,
};

pub const MOST_BARRICADES: usize = 32;
/// Metres that are kept clear: round the player, so that an attacker is seen whole, round a door, and round a post.
pub const ELBOW_ROOM: f32 = 4.5;
const DOORSTEP: f32 = 1.2;
const POST_ROOM: f32 = 0.7;
/// Metres from a building's door within which a workshop is for that building.
const FORECOURT: f32 = 5.0;
/// The least and the most metres from one barricade of a wall to the next. On a slant the pegs are coarser.
const CLOSEST: f32 = 3.0;
const FARTHEST: [f32; 2] = [4.0, 3.5];

impl Sim {
    /// The way that a barricade faces after so many eighths of a turn from square on to the player.
    pub fn bearing_of(&self, turn: u8) -> Vec2 {
        turned(self.stand().yaw.facing(), f32::from(turn % 4) * FRAC_PI_4)
    }

    pub fn turn_of(&self, ahead: Vec2) -> u8 {
        (self.stand().yaw.facing().angle_to(ahead) / FRAC_PI_4).round().rem_euclid(4.0) as u8
    }

    /// The place and the turn of each barricade of a wall. It begins at `from`, and takes the nearest of their angles.
    pub fn wall(&self, from: Peg, to: Peg) -> impl Iterator<Item = (Peg, u8)> + use<> {
        let (stroke, facing) = (to.spot() - from.spot(), self.stand().yaw.facing());
        let eighths = (ops::atan2(facing.perp_dot(stroke), facing.dot(stroke)) / FRAC_PI_4).round();
        let (along, turn) = (turned(facing, eighths * FRAC_PI_4), (eighths + 2.0).rem_euclid(4.0) as u8);
        let between_the_ends = stroke.dot(along) - Barricade::SIZE.x;
        let farthest = FARTHEST[usize::from(turn % 2)];
        // A stroke that is a little too long does not buy another.
        let more = ((between_the_ends - 1.0) / farthest).ceil().clamp(0.0, MOST_BARRICADES as f32);
        let step = (between_the_ends / more.max(1.0)).clamp(CLOSEST, farthest);
        (0..=more as u8).map(move |index| {
            (Peg::near(from.spot() + along * (Barricade::SIZE.x / 2.0 + step * f32::from(index))), turn)
        })
    }

    /// Whether the yard itself bars a ware from a peg, whatever has been built and however it is turned.
    pub fn bars(&self, ware: Ware, peg: Peg) -> bool {
        let spot = peg.spot();
        match ware {
            Ware::Barricade(_) => (0..4).all(|turn| self.check_footprint(self.footprint(peg, turn)).is_err()),
            Ware::Defender(_) => self.check_post(spot).is_err(),
            Ware::Workshop => {
                !self.camp().buildings.iter().any(|it| it.is_held() && it.door.distance(spot) < FORECOURT)
            }
        }
    }

    pub fn footprint(&self, peg: Peg, turn: u8) -> Footprint {
        Footprint { centre: peg.spot(), half: Barricade::SIZE / 2.0, ahead: self.bearing_of(turn) }
    }

    /// Places a ware without paying for it.
    pub(super) fn place(&self, camp: &mut Camp, ware: Ware, peg: Peg, turn: u8) -> Result<(), Refusal> {
        let data = &*self.data;
        match ware {
            Ware::Barricade(_) => {
                unless(camp.barricades.len() < MOST_BARRICADES, Refusal::NoMoreBarricades)?;
                let material = ware.material(data).filter(|_| self.is_for_sale(ware)).ok_or(Refusal::Pointless)?;
                camp.barricades.push(Barricade::new(material, self.footprint(peg, turn), data));
                self.check_barricade(camp, camp.barricades.len() - 1)
            }
            Ware::Defender(_) => {
                let posted = camp.defenders.iter().filter(|it| it.post.is_some()).count();
                unless(posted < data.siegecraft.posts.into(), Refusal::NoMorePosts)?;
                let role = ware.role(data).ok_or(Refusal::Pointless)?;
                let rests = camp.defenders.iter().any(|it| it.role == role && it.post.is_none());
                let volunteer = camp.volunteer(role, data);
                self.post(camp, volunteer.ok_or(if rests { Refusal::AllResting } else { Refusal::AllPosted })?, peg)
            }
            Ware::Workshop => {
                let gap = |door: Vec2| door.distance(peg.spot());
                let nearest = camp.buildings.iter_mut().min_by(|a, b| gap(a.door).total_cmp(&gap(b.door)));
                let building =
                    nearest.filter(|it| gap(it.door) < FORECOURT && it.is_held()).ok_or(Refusal::NoBuilding)?;
                unless(!std::mem::replace(&mut building.workshop, true), Refusal::HasAWorkshop)
            }
        }
    }

    pub(super) fn post(&self, camp: &mut Camp, index: usize, peg: Peg) -> Result<(), Refusal> {
        let spot = peg.spot();
        self.check_post(spot)?;
        camp.defenders[index].post = None;
        let crowded = camp.barricades.iter().any(|it| it.footprint.distance(spot).0 < POST_ROOM)
            || camp.defenders.iter().filter_map(|it| it.post).any(|it| it.feet.xz().distance(spot) < 2.0 * POST_ROOM);
        unless(!crowded, Refusal::OnAPiece)?;
        camp.defenders[index].post = Some(Post::new(self.ground().floors.on(spot), self.eye().facing));
        Ok(())
    }

    fn check_post(&self, spot: Vec2) -> Result<(), Refusal> {
        let (ground, eye) = (&self.bare_navigation().ground, self.eye());
        self.check_ground(spot, 0.25)?;
        unless(spot.distance(eye.at) > ELBOW_ROOM, Refusal::TooNear)?;
        unless(self.level().map.doors.values().all(|door| door.at.distance(spot) >= DOORSTEP), Refusal::OnADoorstep)?;
        // The player must be able to come to their aid.
        let turn = if self.level().is_directed() { eye.bearing(spot).clamp(-WIDEST_TURN, WIDEST_TURN) } else { 0.0 };
        let eye = Eye { facing: turned(eye.facing, turn), ..eye };
        unless(sight::is_in_view(eye, ground, ground.floors.on(spot) + Vec3::Y * 1.6), Refusal::OutOfSight)
    }

    /// It must be in the yard, clear of every solid, and somewhere that can be walked to.
    fn check_ground(&self, spot: Vec2, room: f32) -> Result<(), Refusal> {
        let (navigation, yard) =
            (self.bare_navigation(), self.level().holdout.as_ref().ok_or(Refusal::Pointless)?.yard);
        unless(Footprint::from(&yard).distance(spot).0 <= 0.0, Refusal::OutsideTheYard)?;
        unless(navigation.ground.solids.nearest(spot, room).is_none(), Refusal::InTheWay)?;
        unless(navigation.home.distance(&navigation.ground.grid, spot).is_some(), Refusal::NoWayThere)
    }

    fn check_footprint(&self, own: Footprint) -> Result<(), Refusal> {
        self.check_ground(own.centre, 0.1)?;
        unless(own.distance(self.eye().at).0 > ELBOW_ROOM, Refusal::TooNear)?;
        unless(self.ground().floors.height(own.centre) <= 0.0, Refusal::OffTheGround)?;
        let doors = self.level().map.doors.values().map(|door| *door.at);
        let mut doors = doors.chain(self.camp().buildings.iter().map(|it| it.door));
        unless(doors.all(|door| own.distance(door).0 >= DOORSTEP), Refusal::OnADoorstep)
    }

    /// Its ends may run into a wall or another barricade, which is how a way is sealed.
    pub(super) fn check_barricade(&self, camp: &Camp, index: usize) -> Result<(), Refusal> {
        let own = camp.barricades[index].footprint;
        self.check_footprint(own)?;
        let mut posts = camp.defenders.iter().filter_map(|it| Some(it.post?.feet.xz()));
        let others = camp.barricades.iter().enumerate().filter(|&(other, _)| other != index);
        let blocked = posts.any(|post| own.distance(post).0 < POST_ROOM)
            || others
                .map(|(_, it)| it.footprint)
                .any(|it| it.distance(own.centre).0.min(own.distance(it.centre).0) < 0.25);
        unless(!blocked, Refusal::OnAPiece)
    }
}
