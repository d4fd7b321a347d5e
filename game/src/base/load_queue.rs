//! The heavy work of starting, as a queue of one-shot systems. The loading screen runs one a frame.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemId, prelude::*};

/// Removed once the game has loaded.
#[derive(Resource, Default)]
pub(crate) struct LoadQueue {
    /// Each with the id of the message that is shown while it runs.
    left: VecDeque<(&'static str, SystemId)>,
    count: usize,
}

impl LoadQueue {
    pub fn pop(&mut self) -> Option<SystemId> {
        self.left.pop_front().map(|(_, step)| step)
    }

    /// The message of the next step.
    pub fn caption(&self) -> Option<&'static str> {
        self.left.front().map(|&(caption, _)| caption)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - self.left.len() as f32 / self.count.max(1) as f32
    }
}

pub(crate) fn add_load_step<M>(app: &mut App, caption: &'static str, step: impl IntoSystem<(), (), M> + 'static) {
    let step = app.register_system(step);
    let mut queue = app.world_mut().resource_mut::<LoadQueue>();
    queue.left.push_back((caption, step));
    queue.count += 1;
}
