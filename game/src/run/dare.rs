//! The dare that has been taken up.

use std::sync::Arc;

use bevy::prelude::*;
use red_ink_sim::{
    Sim,
    data::Data,
    record::{BadDare, Dare},
};

use super::Run;

/// While this exists, each new run is its run.
#[derive(Resource)]
pub(crate) struct Dared {
    pub dare: Dare,
    pub sim: Sim,
}

impl Dared {
    pub fn read(code: &str, data: &Arc<Data>) -> Result<Self, BadDare> {
        let dare = Dare::read(code)?;
        Ok(Self { sim: dare.begin(data)?, dare })
    }

    /// `None` if the run is no answer to it, and `Some(None)` while there is nothing to compare.
    pub fn lead_of(&self, run: &Run) -> Option<Option<i128>> {
        let (own, its) = (run.sim().setup(), self.sim.setup());
        let is_an_answer = run.is_live() && (own.seed, own.difficulty) == (its.seed, its.difficulty);
        is_an_answer.then(|| self.dare.lead_of(run.sim()))
    }
}
