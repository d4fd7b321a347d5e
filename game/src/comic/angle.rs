//! Where each moment is drawn from. The scenery is built to be seen from the rail, so no angle looks back along it.

use bevy::prelude::*;
use red_ink_sim::{
    Ending, Outcome, Sim,
    body::Part,
    camera::{EYE_HEIGHT, Eye, lift, turned},
    zombie::Zombie,
};

use crate::run::{Moment, Subject, ViewCamera};

/// Metres of a line-up that are shown, and that the camera keeps from anything solid.
const LONGEST_LINE: f32 = 6.5;
const ELBOW_ROOM: f32 = 0.45;

/// A way of looking at a point.
#[derive(Clone, Copy)]
pub(crate) struct Angle {
    pub focus: Vec3,
    /// Degrees round from the player's own line to it, and by which the picture is tipped.
    swing: f32,
    roll: f32,
    /// Metres back from it, and over the floor beneath it.
    distance: f32,
    height: f32,
    /// Metres at the focus that the panel's height holds.
    frame: f32,
    /// The share of that distance in which zombies would only be in the way.
    clears: f32,
}

fn nearest(spot: Vec2, sim: &Sim) -> Option<&Zombie> {
    sim.zombies().iter().min_by(|a, b| a.at.distance(spot).total_cmp(&b.at.distance(spot)))
}

impl Angle {
    pub(super) fn on(moment: &Moment) -> Self {
        let (sim, eye) = (&*moment.sim, moment.sim.eye());
        let ahead = sim.ground().floors.on(eye.spot(0.0, 8.0));
        let wide = Self {
            focus: ahead + Vec3::Y * 2.2,
            swing: 8.0,
            roll: -3.0,
            distance: 8.0,
            height: 0.7,
            frame: 7.5,
            clears: 0.3,
        };
        let close = |focus: Vec3, frame: f32| Self {
            focus,
            swing: 32.0,
            roll: 7.0,
            distance: 3.0,
            height: 0.9,
            frame,
            clears: 0.85,
        };
        let giant = |boss: &Zombie| {
            let tops = boss
                .posed(sim.data())
                .capsules()
                .map(|(_, [from, to], radius)| from.y.max(to.y) + radius)
                .collect::<Vec<_>>();
            let tall = tops.into_iter().fold(boss.floor + 3.0, f32::max) - boss.floor;
            Self { swing: -20.0, roll: -8.0, distance: 5.5, height: 0.45, ..close(boss.above(0.7 * tall), 1.3 * tall) }
        };
        let found = sim.outcomes().iter().find_map(|outcome| match (moment.subject, outcome) {
            (Subject::FirstBlood, Outcome::Killed { zombie, .. }) => {
                Some(Self { swing: -28.0, roll: -4.0, ..close(zombie.above(1.2), 2.3) })
            }
            (Subject::Streak(..), Outcome::Killed { zombie, part, .. }) => {
                Some(close(zombie.posed(sim.data()).centre(*part).lerp(zombie.above(1.1), 0.3), 1.55))
            }
            (Subject::LineUp(_), Outcome::Killed { zombie: first, .. }) => {
                let last = moment.victims().last()?.above(1.2);
                let length = first.above(1.2).distance(last).min(LONGEST_LINE);
                let middle = close(first.above(1.2).move_towards(last, 0.38 * length), 2.5 + 0.14 * length);
                Some(Self {
                    swing: 52.0,
                    roll: -5.0,
                    distance: 3.4 + 0.45 * length,
                    height: 1.0,
                    clears: 1.0,
                    ..middle
                })
            }
            (Subject::Blast(_), &Outcome::Blast { at, radius, .. }) => {
                let size = (1.1 * radius).clamp(3.5, 13.0);
                Some(Self {
                    swing: -15.0,
                    distance: 1.3 * size,
                    clears: 0.85,
                    ..close(at + Vec3::Y * 0.3 * size, size)
                })
            }
            (Subject::Rescue(stand), _) => {
                let survivor = sim.survivors().iter().find(|it| it.stand == stand)?;
                Some(Self { swing: 12.0, roll: -3.0, height: 1.2, ..close(survivor.feet() + Vec3::Y * 1.45, 1.9) })
            }
            (Subject::Boss, _) => {
                let whole = giant(sim.boss()?.0);
                Some(Self { focus: whole.focus + Vec3::Y * 0.11 * whole.frame, frame: 0.66 * whole.frame, ..whole })
            }
            (Subject::End(Some(Ending::Won)), _) if sim.siege().is_none() => {
                moment.victims().find(|it| it.is_boss).map(|boss| Self { swing: 24.0, roll: 6.0, ..giant(boss) })
            }
            (Subject::CloseCall | Subject::End(Some(Ending::Lost)), &Outcome::Wounded { from }) => {
                let (zombie, side) =
                    (nearest(from, sim)?, if moment.subject == Subject::CloseCall { 1.0 } else { -1.0 });
                let face = close(zombie.posed(sim.data()).centre(Part::Head) - Vec3::Y * 0.1, 1.35);
                let face =
                    Self { swing: 14.0 * side, roll: 11.0 * side, distance: 1.9, height: 0.75, clears: 0.7, ..face };
                Some(if zombie.is_boss { Self { swing: 18.0 * side, ..giant(zombie) } } else { face })
            }
            _ => None,
        });
        match moment.subject {
            Subject::Crowd(_) => {
                let seen: Vec<&Zombie> = sim.in_view().collect();
                let (focus, spread) = seen.get(seen.len() / 3).map_or((ahead, 0), |it| (it.above(1.2), seen.len()));
                let frame = (2.8 + 0.3 * (spread as f32).sqrt()).min(7.0);
                Self {
                    focus,
                    swing: 10.0,
                    roll: 4.0,
                    distance: 1.35 * frame,
                    height: 1.2 + 0.35 * frame,
                    frame,
                    clears: 0.3,
                }
            }
            // From low down, barricades would hide all but the heads.
            Subject::LineUp(_) | Subject::Streak(..) | Subject::Blast(_) if !sim.camp().barricades.is_empty() => {
                Self { height: 2.7, ..found.unwrap_or(wide) }
            }
            _ => found.unwrap_or(wide),
        }
    }

    /// For a panel of so many pixels, with the focus a share of its width right of the middle. The angle gives way,
    /// little by little, to one from which the focus can be seen.
    pub fn camera(self, sim: &Sim, size: Vec2, aside: f32) -> ViewCamera {
        let (ground, line) = (sim.ground(), (self.focus.xz() - sim.eye().at).normalize_or(sim.eye().facing));
        let floor = ground.floors.height(self.focus.xz());
        let place = |(swing, distance): (f32, f32)| {
            let at = self.focus.xz() - turned(line, (swing * self.swing).to_radians()) * distance * self.distance;
            lift(at, floor.max(ground.floors.height(at)) + self.height)
        };
        let is_clear = |from: &Vec3| {
            let sees = |point: Vec3| {
                Dir3::new_and_length(point - *from)
                    .is_ok_and(|(way, far)| ground.solids.cast(Ray3d::new(*from, way), 0.8 * far, false).is_none())
            };
            ground.solids.nearest(from.xz(), ELBOW_ROOM).is_none()
                && sees(self.focus)
                && sees(self.focus - Vec3::Y * 0.4)
        };
        let tries =
            [1.0, 0.75, 0.55].into_iter().flat_map(|distance| [1.0, -1.0, 0.5, -0.5].map(|swing| (swing, distance)));
        let from = tries.chain([(0.0, 1.0)]).map(place).find(is_clear).unwrap_or(sim.eye().position());

        let sight = self.focus - from;
        let focal = size.y * sight.length() / self.frame;
        let facing = turned(sight.xz().normalize_or(line), -ops::atan(aside * size.x / focal));
        let slant = Vec2::new(sight.xz().length(), sight.y).normalize_or(Vec2::X);
        ViewCamera::staged(
            Eye { at: from.xz(), facing, floor: from.y - EYE_HEIGHT, slant, zoom: 1.0 },
            focal,
            size,
            self.roll,
        )
    }

    pub fn is_blocked_by(self, zombie: &Zombie, camera: &ViewCamera) -> bool {
        let depth = |spot: Vec2| (spot - camera.eye.at).dot(camera.eye.facing);
        !zombie.is_boss && depth(zombie.at) < self.clears * depth(self.focus.xz())
    }
}
