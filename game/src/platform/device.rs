//! All that the game asks of the phone, tablet or browser that it runs on. A desktop needs none of it.

use std::sync::Arc;

use bevy::prelude::*;
use strum::{Display, EnumString};

use crate::{
    base::Screen,
    platform::{Presence, Storage, came_back},
};

/// `mobile/` has Android's and iOS's, and `web/` the browser's. Every call is made on the thread of the event loop.
pub trait Device: 'static {
    /// How the window is to be made.
    fn window(&self) -> Window;

    /// Where the player's scores and settings are kept.
    fn storage(&self) -> Option<Arc<dyn Storage>>;

    /// Pixels to keep clear at the left, top, right and bottom. It is asked on every frame.
    fn safe_area(&self) -> [f32; 4];

    /// Of the real screen, if the system knows. It is asked on every frame.
    fn pixels_per_millimetre(&self) -> Option<f32>;

    fn buzz(&self, buzz: Buzz);

    fn keep_awake(&self, awake: bool);

    /// Takes up the audio session: before the first sound, and whenever the player comes back.
    fn claim_sound(&self);

    /// Puts words on the clipboard, and says how that went, if it knows at once.
    fn copy(&self, words: &str) -> Option<Delivery>;

    /// The address that the game was opened at.
    fn site(&self) -> Option<String> {
        None
    }

    /// Offers a PNG file to other apps, or to be saved.
    fn share(&self, name: &str, png: &[u8]);

    /// Has the player choose where to keep a JSON file, outside the app's own storage.
    fn export(&self, name: &str, json: &[u8]);

    /// How the last copy, share or export went, once, unless the system has shown that. It is asked on every frame.
    fn delivery(&self) -> Option<Delivery> {
        None
    }

    /// Has the player choose a file, which `picked_file` then gives once.
    fn pick_file(&self);

    /// Its contents, up to one byte past `LARGEST_BACKUP`, or why they cannot be read. It is asked on every
    /// frame of the score screen.
    fn picked_file(&self) -> Option<Result<Vec<u8>, String>>;

    /// Tells the system the frame cap. A browser cannot sleep between frames, so its page must hold them back.
    fn cap_frames(&self, _per_second: u32) {}

    /// Asks the system never to clear the saves to make room. It may put that to the player.
    fn keep_saves(&self) {}

    /// Tells the player that the game cannot go on, with none of the game's own drawing, and then ends it. All is saved.
    fn fail(&self, headline: &str, detail: &str);

    /// Bytes that the game takes, where the system's own way of counting is not the resident size.
    fn memory(&self) -> Option<u64> {
        None
    }
}

/// How something that was handed out of the game fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Delivery {
    Copied,
    Uncopied,
    Downloaded,
    Unshared,
}

/// How hard a knock the hand feels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Buzz {
    Light,
    Medium,
    Heavy,
}

/// A non-send resource, so that whatever uses it runs on the main thread.
#[derive(Deref)]
pub struct Platform(pub Box<dyn Device>);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (keep_awake, claim_sound.run_if(came_back)));
}

/// A fight can go a long while with no touch, as the rail moves on. A menu may dim like any other app.
fn keep_awake(
    platform: If<NonSend<Platform>>,
    screen: Res<State<Screen>>,
    presence: Res<Presence>,
    mut was: Local<bool>,
) {
    let awake = matches!(**screen, Screen::Play | Screen::Countdown | Screen::Watch) && !presence.is_away();
    if std::mem::replace(&mut *was, awake) != awake {
        platform.keep_awake(awake);
    }
}

fn claim_sound(platform: If<NonSend<Platform>>) {
    platform.claim_sound();
}
