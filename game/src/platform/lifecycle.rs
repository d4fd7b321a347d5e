//! Whether the player is there. A call, the home button, a hidden tab or a lost focus takes them away.
//!
//! A phone gives the game one frame after it is suspended, so all that depends on this happens in that frame.

use bevy::{
    input::InputSystems,
    prelude::*,
    window::{AppLifecycle, WindowFocused, WindowOccluded},
};

use crate::base::RunOptions;

/// The game cannot go on. From the next frame it is as if the player had gone for good.
#[derive(Resource, Default)]
pub(crate) struct Halted;

#[derive(Resource, Default)]
pub(crate) struct Presence {
    halted: bool,
    suspended: bool,
    occluded: bool,
    /// `None` until the window first has the focus, which with no window manager is never.
    focused: Option<bool>,
    /// They went away this frame, even if they are back already.
    went: bool,
    came: bool,
}

impl Presence {
    pub fn is_away(&self) -> bool {
        self.is_hidden() || self.focused == Some(false)
    }

    /// None of the game can be seen.
    pub fn is_hidden(&self) -> bool {
        self.suspended || self.occluded || self.halted
    }

    fn change(&mut self, change: impl FnOnce(&mut Self)) {
        let was_away = self.is_away();
        change(self);
        self.went |= self.is_away() && !was_away;
        self.came = !self.is_away() && (was_away || self.came);
    }
}

pub(crate) fn went_away(presence: Res<Presence>) -> bool {
    presence.went
}

pub(crate) fn came_back(presence: Res<Presence>) -> bool {
    presence.came
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Presence>().add_systems(PreUpdate, follow.in_set(InputSystems));
}

fn follow(
    mut lifecycle: MessageReader<AppLifecycle>,
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    (options, halted): (Res<RunOptions>, Option<Res<Halted>>),
    mut presence: ResMut<Presence>,
) {
    (presence.went, presence.came) = (false, false);
    presence.change(|presence| presence.halted = halted.is_some());
    for stage in lifecycle.read() {
        presence.change(|presence| {
            presence.suspended = matches!(stage, AppLifecycle::WillSuspend | AppLifecycle::Suspended)
        });
    }
    for &WindowOccluded { occluded, .. } in occlusion.read() {
        presence.change(|presence| presence.occluded = occluded);
    }
    // A bot plays on while its watcher looks at another window.
    for &WindowFocused { focused, .. } in focus.read().filter(|_| options.bot.is_none()) {
        presence.change(|presence| presence.focused = (focused || presence.focused.is_some()).then_some(focused));
    }
}
