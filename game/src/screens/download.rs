//! A bar over any screen while its run's scenery downloads, and a way on or back if that fails.

use bevy::prelude::*;

use super::{Choice, loading, menu::Menu};
use crate::{
    assets::{AssetStore, Delay, GameData, Translations, built_in},
    base::{Frame, Respond, Screen, Start},
    input::Presses,
    run::{Begin, Download, Purpose},
    ui::{Button, palette::*},
};

pub(super) fn plugin(app: &mut App) {
    let is_up = || resource_exists::<Download>.and_then(not(in_state(Screen::Loading)));
    app.configure_sets(PreUpdate, Respond.run_if(not(resource_exists::<Download>)))
        .add_systems(
            PreUpdate,
            (respond.run_if(is_up()), request_ahead.run_if(resource_changed::<Choice>)).after(Respond),
        )
        .add_systems(Update, draw.run_if(is_up()).after(Frame::Screen).before(Frame::Wipe));
}

/// The level that the menus are on is the likeliest to be played next.
fn request_ahead(choice: Res<Choice>, data: Res<GameData>, store: Res<AssetStore>) {
    store.request_all(&built_in::scenery(choice.level(&data), &data));
}

fn respond(
    (presses, store, first): (Res<Presses>, Res<AssetStore>, Res<Start>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    match presses.first() {
        Some(Button::Next) => store.retry(),
        // The level that the game started on is sure to be here.
        Some(Button::Back | Button::Pause) => {
            commands.trigger(Begin { sim: first.sim.clone(), purpose: Purpose::Backdrop });
            next.set(Screen::Title);
        }
        _ => {}
    }
}

fn draw(download: Res<Download>, i18n: Res<Translations>, mut menu: Menu) {
    menu.ui.cover();
    match download.delay {
        Delay::Downloading(share) => loading::bar(&mut menu, share, &i18n.say("downloading")),
        Delay::Failed => {
            menu.burst(422.0, 190.0, NIGHT, VIOLET_SHADE);
            menu.ask(&i18n.say("download-failed"), &i18n.say("download-advice"));
            menu.answers([(Button::Next, i18n.say("download-again"))]);
        }
    }
    menu.back_button();
}
