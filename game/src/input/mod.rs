//! Fingers, mouse, keys and gamepads, all turned into presses of buttons and commands for the simulation.

mod focus;
mod guard;
mod haptics;
mod keys;
mod pads;
mod pointers;

use bevy::{input::InputSystems, prelude::*};
pub(crate) use focus::Focus;
pub(crate) use guard::TapGuard;
pub(crate) use pads::Pads;
pub(crate) use pointers::{Drag, Pointers};
use red_ink_sim::Command;

use crate::{
    base::{Frame, Respond, Screen},
    platform::Presence,
    run::Run,
    ui::Button,
};

/// The buttons pressed this frame, in order.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Presses(Vec<Button>);

pub(crate) fn plugin(app: &mut App) {
    let in_a_menu = || not(in_state(Screen::Play));
    app.add_plugins(haptics::plugin)
        .init_resource::<Presses>()
        .init_resource::<Pointers>()
        .init_resource::<TapGuard>()
        .init_resource::<Focus>()
        .init_resource::<Pads>()
        .add_systems(OnExit(Screen::Play), guard::leave_the_fight)
        .add_systems(First, |mut presses: ResMut<Presses>| presses.clear())
        .add_systems(
            PreUpdate,
            (
                guard::watch,
                pointers::read,
                pads::read,
                pointers::hold,
                pads::work_the_menus.run_if(in_a_menu()).run_if(|presence: Res<Presence>| !presence.is_away()),
                keys::read,
            )
                .chain()
                .after(InputSystems)
                .before(Respond),
        )
        .add_systems(Update, focus::go_to_the_main_button.run_if(state_changed::<Screen>).in_set(Frame::Look))
        .add_systems(Update, (focus::draw.run_if(in_a_menu()), pads::draw).chain().after(Frame::Notice))
        .add_systems(PreUpdate, keys::learn_names.after(InputSystems).after(Respond))
        .add_systems(PreUpdate, work_the_gun.in_set(Respond).run_if(in_state(Screen::Play)));
}

fn work_the_gun(presses: Res<Presses>, mut run: ResMut<Run>) {
    for (button, player) in presses.iter().map(|button| button.with_its_player()) {
        match button {
            Button::Reload => run.give_as(player, Command::Reload),
            Button::Power => run.give_as(player, Command::Power),
            Button::Slot(slot) => run.give_as(player, Command::Select(slot)),
            _ => {}
        }
    }
}
