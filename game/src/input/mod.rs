//! Fingers, mouse and keys, all turned into presses of buttons and commands for the simulation.

mod guard;
mod haptics;
mod keys;
mod pointers;

use bevy::{input::InputSystems, prelude::*};
pub(crate) use guard::TapGuard;
pub(crate) use pointers::{Drag, Pointers};
use red_ink_sim::Command;

use crate::{
    base::{Respond, Screen},
    run::Run,
    ui::Button,
};

/// The buttons pressed this frame, in order.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Presses(Vec<Button>);

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(haptics::plugin)
        .init_resource::<Presses>()
        .init_resource::<Pointers>()
        .init_resource::<TapGuard>()
        .add_systems(OnExit(Screen::Play), guard::leave_the_fight)
        .add_systems(First, |mut presses: ResMut<Presses>| presses.clear())
        .add_systems(PreUpdate, (guard::watch, pointers::read, keys::read).chain().after(InputSystems).before(Respond))
        .add_systems(PreUpdate, keys::learn_names.after(InputSystems).after(Respond))
        .add_systems(PreUpdate, work_the_gun.in_set(Respond).run_if(in_state(Screen::Play)));
}

fn work_the_gun(presses: Res<Presses>, mut run: ResMut<Run>) {
    for button in presses.iter() {
        match *button {
            Button::Reload => run.give(Command::Reload),
            Button::Power => run.give(Command::Power),
            Button::Slot(slot) => run.give(Command::Select(slot)),
            _ => {}
        }
    }
}
