//! What this frame draws: the run, or a still that stands in for it.

use bevy::{ecs::system::SystemParam, prelude::*};
use red_ink_sim::Sim;

use crate::{
    base::Screen,
    run::{Download, Run},
};

/// A comic panel's moment, which is drawn in place of the run and leaves it untouched.
#[derive(Resource, Default)]
pub(crate) struct Still(pub Option<Sim>);

/// Systems in `Frame::Draw` read this, and not `Run`.
#[derive(SystemParam)]
pub(super) struct Scene<'w> {
    run: Res<'w, Run>,
    still: Res<'w, Still>,
    screen: Res<'w, State<Screen>>,
    download: Option<Res<'w, Download>>,
}

impl Scene<'_> {
    pub fn sim(&self) -> &Sim {
        self.still.0.as_ref().unwrap_or(self.run.sim())
    }

    /// The share of a tick by which it is drawn behind the simulation.
    pub fn lag(&self) -> f32 {
        if self.still.0.is_some() { 0.0 } else { self.run.lag() }
    }

    pub fn is_a_still(&self) -> bool {
        self.still.0.is_some()
    }

    /// Behind a full-screen menu only a still is drawn.
    pub fn is_seen(&self) -> bool {
        let is_open = matches!(**self.screen, Screen::Title | Screen::Dawn) || self.screen.is_fight();
        is_open && self.download.is_none() || self.still.0.is_some()
    }
}
