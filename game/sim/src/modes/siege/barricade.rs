//! Barricades: what wears them down, and how the routes follow.

use std::sync::Arc;

use bevy_math::{Vec2, Vec3, Vec3Swizzles};

use crate::{
    Outcome, Sim,
    data::{Data, Id, Material},
    hazards::falloff,
    nav::Footprint,
};

/// How many looks a standing barricade goes through. Routes weigh it afresh at each.
const STAGES: f32 = 3.0;
/// Cells of flow field that are mended in a tick. A whole yard takes a sixth of a second.
const MENDED_A_TICK: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Barricade {
    pub material: Id<Material>,
    pub footprint: Footprint,
    /// At 0 it is wreckage.
    pub health: f32,
    /// Seconds for which it burns on.
    pub burning: f32,
}

impl Barricade {
    /// Of one that the player places: its length and its depth.
    pub const SIZE: Vec2 = Vec2::new(4.0, 0.6);

    pub(crate) fn new(material: Id<Material>, footprint: Footprint, data: &Data) -> Self {
        Self { material, footprint, health: *data.materials[material].health, burning: 0.0 }
    }

    pub fn stands(&self) -> bool {
        self.health > 0.0
    }

    /// From 0, wreckage, to 1, whole.
    pub fn soundness(&self, data: &Data) -> f32 {
        self.health / *data.materials[self.material].health
    }

    /// From 0, wreckage, to 3, whole or nearly.
    pub fn stage(&self, data: &Data) -> usize {
        (self.soundness(data) * STAGES).ceil() as usize
    }

    /// The metres that a route counts for tearing through it, while it stands.
    pub(crate) fn toll(&self, health_a_metre: f32) -> Option<f32> {
        self.stands().then(|| self.health / health_a_metre)
    }
}

impl Sim {
    /// The quicker the dead tear, the less a route counts for a barricade.
    pub(super) fn health_a_metre(&self) -> f32 {
        *self.data.siegecraft.health_a_metre * self.grown(|it| it.tearing)
    }

    pub(crate) fn batter(&mut self, number: usize, damage: f32) {
        let (data, camp) = (&self.data, self.mode.camp());
        let barricade = &mut camp.barricades[number];
        let before = barricade.stage(data);
        barricade.health = (barricade.health - damage).max(0.0);
        if barricade.stage(data) != before {
            self.outcomes.extend((!barricade.stands()).then_some(Outcome::Breached(*barricade)));
            let breach = (!barricade.stands()).then_some(barricade.footprint.centre);
            camp.weakened.push(number as u16);
            self.mode.siege().into_iter().for_each(|siege| siege.breach = breach.or(siege.breach));
        }
    }

    /// The routes weigh each afresh when it is next battered down a stage.
    pub(crate) fn mend_barricades(&mut self, health: f32) {
        for number in 0..self.camp().barricades.len() {
            let barricade = &mut self.mode.camp().barricades[number];
            if barricade.stands() {
                barricade.health = (barricade.health + health).min(*self.data.materials[barricade.material].health);
            }
        }
    }

    pub(crate) fn blast_barricades(&mut self, at: Vec3, radius: f32, damage: f32) {
        for number in 0..self.camp().barricades.len() {
            if let Some(strength) =
                falloff(self.camp().barricades[number].footprint.distance(at.xz()).0.max(0.0), radius)
            {
                self.batter(number, damage * strength);
            }
        }
    }

    pub(crate) fn scorch_barricades(&mut self, at: Vec3, reach: f32, seconds: f32) {
        for number in 0..self.camp().barricades.len() {
            let barricade = &mut self.mode.camp().barricades[number];
            if self.data.materials[barricade.material].burns
                && barricade.stands()
                && barricade.footprint.distance(at.xz()).0 < reach
            {
                barricade.burning = barricade.burning.max(seconds);
            }
        }
    }

    pub(crate) fn burn_barricades(&mut self, seconds: f32) {
        for number in 0..self.camp().barricades.len() {
            let burning = &mut self.mode.camp().barricades[number].burning;
            if *burning > 0.0 {
                *burning -= seconds;
                self.batter(number, seconds * *self.data.tuning.burning.per_second);
            }
        }
    }

    /// Brings the ground and the routes up to date with the barricades, a little in each tick.
    pub(crate) fn reroute(&mut self) {
        if self.camp().weakened.is_empty() && self.navigation.fields().all(|flow| flow.is_settled()) {
            return;
        }
        let health_a_metre = self.health_a_metre();
        let navigation = Arc::make_mut(&mut self.navigation);
        let camp = self.mode.camp();
        for number in camp.weakened.drain(..) {
            navigation.weaken(number, camp.barricades[usize::from(number)].toll(health_a_metre));
        }
        navigation.mend(MENDED_A_TICK);
    }
}
