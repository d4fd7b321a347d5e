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

    pub fn is_answered_by(&self, run: &Run) -> bool {
        let (own, its) = (run.sim().setup(), self.sim.setup());
        run.is_live() && (own.seed, own.difficulty) == (its.seed, its.difficulty)
    }
}
