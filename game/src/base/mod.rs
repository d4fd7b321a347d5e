//! What every other layer may depend on.

mod bindings;
pub(crate) mod daily;
mod document;
mod error_log;
mod language;
mod load_queue;
mod missing;
mod notice;
mod options;
mod player;
mod screen;
mod seat;
mod sets;
mod settings;

use bevy::prelude::*;
pub use bindings::{Action, Binding, Bindings};
pub use document::{Document, LARGEST_FILE, Restored, SaveError, Version, decode, encode};
pub(crate) use error_log::{ErrorLog, log_layer};
pub use language::Language;
pub(crate) use load_queue::{LoadQueue, add_load_step};
pub(crate) use missing::Missing;
pub use notice::Phrase;
pub(crate) use notice::{Bulletin, Notice};
pub use options::{DisplayOptions, Folders, Preferences, RunOptions, Start};
pub(crate) use options::{mod_name, on_the_clock};
pub use player::{Hero, Input};
pub use screen::Screen;
pub(crate) use seat::Seat;
pub(crate) use sets::{Frame, Respond};
pub use settings::{Gore, Percent, Settings};

pub(crate) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Preferences>().settings.clone().unwrap_or_default();
    app.insert_resource(settings)
        .init_state::<Screen>()
        .init_resource::<ErrorLog>()
        .init_resource::<LoadQueue>()
        .init_resource::<Seat>()
        .add_message::<Notice>()
        .add_message::<Bulletin>()
        .configure_sets(
            Update,
            (Frame::Look, Frame::React, Frame::Draw, Frame::Hud, Frame::Screen, Frame::Wipe, Frame::Notice).chain(),
        );
}
