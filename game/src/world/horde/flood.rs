//! A stand's flood: thousands who pour down a far slope, beyond any gun, so the rules know nothing of them.

use bevy::prelude::*;
use red_ink_sim::{
    Sim,
    body::{Clip, Motion},
    camera::yaw_of,
    data::{Bend, Data, Flood},
};

use super::BodyInstance;
use crate::world::VfxRng;

const WALKS: [Clip; 3] = [Clip::WalkA, Clip::WalkB, Clip::WalkC];
/// Metres a second.
const PACES: (f32, f32) = (1.2, 2.2);

/// Those of one stream.
pub(super) struct Stream {
    /// The left and the right bank at each bend.
    banks: Vec<[Vec3; 2]>,
    walkers: Vec<Walker>,
}

struct Walker {
    figure: BodyInstance,
    /// From the left bank at 0 to the right at 1.
    across: f32,
    /// Bends passed as the run began, and passed each second.
    along: f32,
    pace: f32,
}

impl Stream {
    /// Those of the stand that is being fought, or ridden to. They are the same in every run.
    pub fn all(sim: &Sim) -> Vec<Self> {
        let mut rng = VfxRng::new(0);
        sim.stand().floods.iter().map(|flood| Self::new(flood, sim.data(), &mut rng)).collect()
    }

    fn new(flood: &Flood, data: &Data, rng: &mut VfxRng) -> Self {
        let bank = |Bend { left, right, up }: &Bend| [left, right].map(|at| Vec3::new(at.x, **up, at.y));
        let banks: Vec<_> = flood.course.iter().map(bank).collect();
        let reaches = (banks.len() - 1) as f32;
        let length: f32 = banks.windows(2).map(|two| middle(two[0]).distance(middle(two[1]))).sum();
        let bodies = data.kinds.find(&flood.kind).into_iter().flat_map(|kind| &data.kinds[kind].bodies);
        let bodies = bodies.flat_map(|name| data.bodies.find(name)).cycle();
        let walkers = bodies.zip(0..flood.count.get()).map(|(body, number)| {
            let motion = Motion::new(rng.pick(&WALKS), rng.between(0.0, 10.0));
            Walker {
                // The rules number their own zombies upwards, so these never have their wounds.
                figure: BodyInstance {
                    who: u32::MAX - number,
                    ..BodyInstance::living(body, Vec3::ZERO, Vec2::Y, motion)
                },
                across: (rng.between(0.0, 1.0) + rng.between(0.0, 1.0)) / 2.0,
                along: rng.between(0.0, reaches),
                pace: rng.between(PACES.0, PACES.1) * reaches / length.max(1.0),
            }
        });
        Self { walkers: walkers.collect(), banks }
    }

    /// Each starts again from the top when it comes to the end.
    pub fn figures(&self, seconds: f32) -> impl Iterator<Item = BodyInstance> {
        self.walkers.iter().map(move |&Walker { figure, across, along, pace }| {
            let along = (along + pace * seconds).rem_euclid((self.banks.len() - 1) as f32);
            let reach = (along as usize).min(self.banks.len() - 2);
            let [from, to] = [reach, reach + 1].map(|bend| self.banks[bend][0].lerp(self.banks[bend][1], across));
            let turn = Quat::from_rotation_y(yaw_of((to - from).xz()));
            BodyInstance {
                place: Isometry3d::new(from.lerp(to, along - reach as f32), turn),
                motion: Motion::new(figure.motion.now.clip, figure.motion.now.time + seconds),
                ..figure
            }
        })
    }
}

fn middle([left, right]: [Vec3; 2]) -> Vec3 {
    left.midpoint(right)
}
