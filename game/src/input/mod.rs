//! Fingers, mouse and keys, all turned into presses of buttons and commands for the simulation.

mod bindings;
mod guard;
mod keys;
mod pointers;

use bevy::{input::InputSystems, prelude::*};
pub use bindings::{Action, Binding, Bindings};
pub(crate) use guard::TapGuard;
pub(crate) use pointers::{Drag, Pointers};
use red_ink_sim::Command;

use crate::{page::Button, run::Run, screens::Screen};

/// The buttons pressed this frame, in order.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Presses(Vec<Button>);

/// Where screens answer presses: after all input, and before this frame's change of screen and its ticks.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Respond;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Presses>()
        .init_resource::<Pointers>()
        .init_resource::<TapGuard>()
        .add_systems(OnExit(Screen::Play), guard::leave_the_fight)
        .add_systems(First, |mut presses: ResMut<Presses>| presses.clear())
        .add_systems(PreUpdate, (guard::watch, pointers::read, keys::read).chain().after(InputSystems).before(Respond))
        .add_systems(PreUpdate, work_the_gun.in_set(Respond).run_if(in_state(Screen::Play)));
}

fn work_the_gun(presses: Res<Presses>, mut run: ResMut<Run>) {
    for button in presses.iter() {
        match *button {
            Button::Reload => run.give(Command::Reload),
            Button::Slot(slot) => run.give(Command::Select(slot)),
            _ => {}
        }
    }
}
