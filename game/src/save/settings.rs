//! Reads the settings, and saves a change on the frame that makes it.

use bevy::prelude::*;

use super::{Reading, SaveStore, news};
use crate::base::{Notice, Phrase, Preferences, Settings};

/// The settings as they were last read, and as they were last offered to the disk.
#[derive(Resource)]
struct OnDisk {
    read: Settings,
    offered: Settings,
}

pub(super) fn plugin(app: &mut App) {
    let given = app.world().resource::<Settings>().clone();
    app.insert_resource(OnDisk { read: given.clone(), offered: given })
        .add_systems(Startup, open.in_set(Reading))
        .add_systems(Update, open.in_set(Reading))
        .add_systems(Last, keep.run_if(|settings: Res<Settings>, disk: Res<OnDisk>| *settings != disk.offered));
}

/// Takes up what another copy of the game has changed, and keeps whatever this one could not save.
fn adopt(saved: Settings, settings: &mut ResMut<Settings>, disk: &mut OnDisk) {
    let mut merged = saved.clone();
    merged.take_changes(&disk.read, settings);
    *disk = OnDisk { read: saved, offered: merged.clone() };
    settings.set_if_neq(merged);
}

fn open(
    (store, preferences): (Option<Res<SaveStore>>, Res<Preferences>),
    mut settings: ResMut<Settings>,
    mut disk: ResMut<OnDisk>,
    mut notices: MessageWriter<Notice>,
) {
    match store.as_deref().filter(|_| preferences.settings.is_none()).map(|store| store.open::<Settings>()) {
        Some(Ok(opened)) => {
            let reset = || Notice(Phrase::because("settings-reset", news::in_full(&opened.repairs)));
            notices.write_batch((!opened.repairs.is_empty()).then(reset));
            adopt(opened.document, &mut settings, &mut disk);
        }
        // Whatever is wrong with the folder, the scores' own notice tells the player.
        Some(Err(error)) => warn!("the settings could not be read: {error}"),
        None => {}
    }
}

/// They only change on a menu, where a frame can wait for the disk.
fn keep(
    (store, preferences): (Option<Res<SaveStore>>, Res<Preferences>),
    mut settings: ResMut<Settings>,
    mut disk: ResMut<OnDisk>,
    mut notices: MessageWriter<Notice>,
) {
    disk.offered.clone_from(&settings);
    let save = |store: &SaveStore| store.update(|saved: &mut Settings| saved.take_changes(&disk.read, &settings));
    match store.as_deref().map(save) {
        Some(Ok(opened)) => {
            disk.read.clone_from(&settings);
            if preferences.settings.is_none() {
                adopt(opened.document, &mut settings, &mut disk);
            }
        }
        Some(Err(error)) => _ = notices.write(Notice(Phrase::because("settings-unsaved", error))),
        None => {}
    }
}
