//! Watches a run for what would break the spell: a camera that lurches or brushes a wall, and a zombie that appears
//! from nowhere or vanishes.

use std::collections::BTreeSet;

use bevy_math::{Vec3, Vec3Swizzles};

use crate::{
    Outcome, Sim, TICK,
    camera::{ELBOWS, Eye},
    data::Way,
};

/// Metres and radians in a second.
const FASTEST: (f32, f32) = (4.5, 1.25);
/// Metres beyond which a zombie is a few pixels tall.
const SPECK: f32 = 50.0;

#[derive(Clone, Debug, Default)]
pub struct Continuity {
    /// Each zombie's id and head, and the eye, a tick ago.
    before: Option<(Vec<(u32, Vec3)>, Eye)>,
    spawned: u32,
    pub faults: BTreeSet<String>,
}

impl Continuity {
    /// Is shown a run after each step.
    pub fn note(&mut self, sim: &Sim) {
        let (now, heads) = (sim.eye(), sim.zombies().iter().map(|it| (it.id, it.above(1.5))).collect());
        let spawned = std::mem::replace(&mut self.spawned, sim.spawned);
        let Some((before, was)) = self.before.replace((heads, now)) else { return };
        let wave = sim.listed_wave().map_or("on the way".into(), |wave| format!("wave {}", wave + 1));
        let mut fault = |what: &str, at: Vec3| {
            let (level, stand, at) = (&sim.setup().level, &sim.stand().name, (at.xz() / 2.0).round() * 2.0);
            self.faults.insert(format!("{level}, {stand}, {wave}: {what} near {at}"));
        };
        let is_a_cut = sim.outcomes().iter().any(|it| matches!(it, Outcome::Cut));
        let turn = now.facing.perp_dot(was.facing).abs();
        if !is_a_cut && (now.at.distance(was.at) > FASTEST.0 * TICK || turn > FASTEST.1 * TICK) {
            fault("the camera lurches", now.position());
        }
        if sim.ground().solids.nearest(now.at, ELBOWS - 0.01).is_some() {
            fault("the camera brushes a solid", now.position());
        }
        let shows = |point: Vec3| {
            !is_a_cut && sim.exposes(now, point) && now.project(point).is_some_and(|it| it.y.abs() < 0.55)
        };
        for zombie in sim.zombies().iter().filter(|it| it.id >= spawned) {
            let in_leaves = |it: &Outcome| matches!(it, Outcome::BrokeIn { way: Way::Hedge, .. });
            let appears = match zombie.entering {
                true => {
                    sim.shows(zombie) && !sim.is_shut_off(now, zombie.posed(sim.data()).centre(crate::body::Part::Head))
                }
                false => shows(zombie.above(1.5)) && !sim.outcomes().iter().any(in_leaves),
            };
            if appears && !is_a_cut {
                fault("one appears", zombie.above(0.0));
            }
        }
        let killed =
            |id| sim.outcomes().iter().any(|it| matches!(it, Outcome::Killed { zombie, .. } if zombie.id == id));
        for (_, head) in before.into_iter().filter(|&(id, _)| sim.zombie(id).is_none() && !killed(id)) {
            if shows(head) && head.xz().distance(now.at) < SPECK {
                fault("one vanishes", head);
            }
        }
    }
}
