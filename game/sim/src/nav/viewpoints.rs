//! The routes to the places that a stand's views are from. A level has a hundred, of half a megabyte each, so each is
//! surveyed only when it is needed. When that is makes no difference to a run.

use std::sync::{Arc, Mutex, MutexGuard};

use bevy_math::{Rect, Vec2};

use super::{Flow, Grid};

/// For each stand, its own place and then the others.
#[derive(Default)]
pub(super) struct Viewpoints(pub Vec<Vec<Viewpoint>>);

pub(super) struct Viewpoint {
    at: Vec2,
    haunt: Rect,
    /// It may be only begun.
    flow: Mutex<Option<Arc<Flow>>>,
}

impl Viewpoint {
    pub fn new(at: Vec2, haunt: Rect) -> Self {
        Self { at, haunt, flow: Mutex::new(None) }
    }

    fn flow(&self) -> MutexGuard<'_, Option<Arc<Flow>>> {
        self.flow.lock().expect("no survey panics")
    }

    /// Goes on for so many cells at most.
    fn survey(&self, grid: &Grid, cells: usize) -> Arc<Flow> {
        let mut kept = self.flow();
        let flow = kept.get_or_insert_with(|| Arc::new(Flow::begin(grid, &[self.at], self.haunt)));
        if !flow.is_settled() {
            Arc::make_mut(flow).spread(grid, cells);
        }
        flow.clone()
    }
}

impl Viewpoints {
    pub fn flow_to(&self, grid: &Grid, stand: usize, at: Vec2) -> Option<Arc<Flow>> {
        let own = self.0.get(stand)?;
        Some(own.iter().find(|it| it.at == at).or(own.first())?.survey(grid, usize::MAX))
    }

    /// Surveys so many more cells for a stand, or else for the one after it, and forgets every other stand's.
    pub fn prepare(&self, grid: &Grid, stand: usize, cells: usize) {
        let (behind, ahead) = self.0.split_at(stand.min(self.0.len()));
        let (near, beyond) = ahead.split_at(ahead.len().min(2));
        behind.iter().chain(beyond).flatten().for_each(|it| *it.flow() = None);
        let is_due = |it: &&Viewpoint| it.flow().as_ref().is_none_or(|flow| !flow.is_settled());
        if let Some(viewpoint) = near.iter().flatten().find(is_due) {
            viewpoint.survey(grid, cells);
        }
    }

    pub fn forget(&self) {
        self.0.iter().flatten().for_each(|it| *it.flow() = None);
    }
}
