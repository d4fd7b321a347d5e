//! A list that follows a finger, and glides on when it is flicked.

use bevy::prelude::*;

/// How quickly a glide dies away, and how quickly a finger's speed is taken up.
const FRICTION: f32 = 3.5;
const GRIP: f32 = 25.0;

/// In rows.
#[derive(Default)]
pub(super) struct Scroll {
    pub top: f32,
    speed: f32,
    /// How far the finger that is on it had dragged, a frame ago.
    dragged: f32,
}

impl Scroll {
    pub fn at(top: f32) -> Self {
        Self { top, ..default() }
    }

    /// Moves on by a frame, within a list whose top row may be `last` at most, and gives the top row.
    pub fn follow(&mut self, dragged: Option<f32>, last: f32, seconds: f32) -> f32 {
        let step = dragged.map_or(self.speed * seconds, |dragged| dragged - self.dragged);
        match dragged {
            Some(_) => self.speed.smooth_nudge(&(step / seconds.max(1e-3)), GRIP, seconds),
            None => self.speed.smooth_nudge(&0.0, FRICTION, seconds),
        }
        self.dragged = dragged.unwrap_or(0.0);
        self.top = (self.top + step).clamp(0.0, last);
        self.top
    }
}
