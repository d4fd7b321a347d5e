//! The frame cap. Bevy's update modes only set the longest wait between frames, and not the shortest.

use std::time::Duration;

use bevy::{
    platform::time::Instant,
    prelude::*,
    render::{Render, RenderApp, RenderSystems},
};

use crate::platform::FramePacing;

pub(crate) fn plugin(app: &mut App) {
    // A browser's thread cannot sleep, so there the page holds frames back.
    if !cfg!(target_arch = "wasm32") {
        app.sub_app_mut(RenderApp).add_systems(Render, wait.in_set(RenderSystems::PostCleanup));
    }
}

/// It comes after the picture is out and before input is gathered, so a touch meets the frame that was seen.
fn wait(pacing: Res<FramePacing>, mut due: Local<Option<Instant>>) {
    let now = Instant::now();
    let next = due.map_or(now, |last| now.max(last + Duration::from_secs(1) / pacing.cap));
    std::thread::sleep(next - now);
    *due = Some(next);
}
