//! An iPhone or an iPad, through UIKit.

mod alerts;
mod memory;
mod sheets;

use std::{cell::OnceCell, sync::Arc};

use bevy::{
    prelude::*,
    window::{ScreenEdge, WindowMode},
};
use objc2::rc::Retained;
use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};
use objc2_foundation::{MainThreadMarker, NSData, NSString, NSURL};
use objc2_ui_kit::{
    UIApplication, UIDevice, UIImage, UIImpactFeedbackGenerator, UIImpactFeedbackStyle, UIPasteboard,
    UIUserInterfaceIdiom, UIWindow,
};
use red_ink::platform::{Buzz, Delivery, Device, Folder, LARGEST_BACKUP, Storage, data_folder, read_at_most};
use sheets::FilePicker;

use crate::{MILLIMETRES_PER_INCH, unsized_window};

/// It is made before UIKit has started, so it takes nothing from UIKit until it is asked.
#[derive(Default)]
pub struct Ios {
    /// One for each `Buzz`.
    knockers: [OnceCell<Retained<UIImpactFeedbackGenerator>>; 3],
    picker: OnceCell<Retained<FilePicker>>,
}

impl Device for Ios {
    fn window(&self) -> Window {
        Window {
            // In any other mode, winit makes the window at the size that Bevy names.
            mode: WindowMode::BorderlessFullscreen(MonitorSelection::Primary),
            prefers_status_bar_hidden: true,
            // This dims the home indicator. Hiding it would let a single swipe leave the game again.
            preferred_screen_edges_deferring_system_gestures: ScreenEdge::All,
            ..unsized_window()
        }
    }

    fn storage(&self) -> Option<Arc<dyn Storage>> {
        data_folder().map(|folder| Arc::new(Folder(folder)) as _)
    }

    fn safe_area(&self) -> [f32; 4] {
        let Some(window) = ui_window() else { return [0.0; 4] };
        let (insets, scale) = (window.safeAreaInsets(), window.screen().scale());
        [insets.left, insets.top, insets.right, insets.bottom].map(|points| (points * scale) as f32)
    }

    fn pixels_per_millimetre(&self) -> Option<f32> {
        let screen = ui_window()?.screen();
        let panel = screen.nativeBounds().size;
        let idiom = UIDevice::currentDevice(main_thread()).userInterfaceIdiom();
        // Under Display Zoom, and on a few phones always, the picture is shrunk or stretched to the panel.
        let drawn_per_real = (screen.scale() / screen.nativeScale()) as f32;
        Some(pixels_per_inch(idiom, panel.width as u32, panel.height as u32) * drawn_per_real / MILLIMETRES_PER_INCH)
    }

    #[expect(unsafe_code, reason = "these bindings are all marked unsafe, and need only the main thread")]
    fn buzz(&self, buzz: Buzz) {
        let style = match buzz {
            Buzz::Light => UIImpactFeedbackStyle::Light,
            Buzz::Medium => UIImpactFeedbackStyle::Medium,
            Buzz::Heavy => UIImpactFeedbackStyle::Heavy,
        };
        #[expect(deprecated, reason = "its successor needs iOS 17.5")]
        let make = || unsafe { UIImpactFeedbackGenerator::initWithStyle(main_thread().alloc(), style) };
        let knocker = self.knockers[buzz as usize].get_or_init(make);
        unsafe {
            knocker.impactOccurred();
            // Another shot is likely, and a motor that is kept ready answers it sooner.
            knocker.prepare();
        }
    }

    #[expect(unsafe_code, reason = "the binding is marked unsafe, and needs only the main thread")]
    fn keep_awake(&self, awake: bool) {
        unsafe { UIApplication::sharedApplication(main_thread()).setIdleTimerDisabled(awake) }
    }

    #[expect(unsafe_code, reason = "these bindings are all marked unsafe, and need only the main thread")]
    fn copy(&self, words: &str) -> Option<Delivery> {
        // Reading the words back could ask the player for leave to paste.
        let copied = unsafe {
            let pasteboard = UIPasteboard::generalPasteboard();
            pasteboard.setString(Some(&NSString::from_str(words)));
            pasteboard.hasStrings()
        };
        Some(if copied { Delivery::Copied } else { Delivery::Uncopied })
    }

    #[expect(unsafe_code, reason = "the binding is marked unsafe, and takes any data")]
    fn share(&self, _name: &str, png: &[u8]) {
        match unsafe { UIImage::imageWithData(&NSData::with_bytes(png)) } {
            Some(picture) => sheets::share(Retained::into_super(picture)),
            None => alerts::mishap("The picture could not be shared."),
        }
    }

    /// The share sheet has *Save to Files*.
    #[expect(unsafe_code, reason = "the binding is marked unsafe, and takes any path")]
    fn export(&self, name: &str, json: &[u8]) {
        let path = std::env::temp_dir().join(name);
        match std::fs::write(&path, json) {
            Ok(()) => {
                let address = unsafe { NSURL::fileURLWithPath(&NSString::from_str(&path.to_string_lossy())) };
                sheets::share(Retained::into_super(address));
            }
            Err(error) => alerts::mishap(&format!("The backup could not be exported. {error}")),
        }
    }

    fn pick_file(&self) {
        self.picker.get_or_init(FilePicker::new).present();
    }

    fn picked_file(&self) -> Option<Result<Vec<u8>, String>> {
        let path = self.picker.get()?.take_picked()?;
        Some(read_at_most(&path, LARGEST_BACKUP).map_err(|error| error.to_string()))
    }

    /// winit's loop here ignores a request to exit.
    fn fail(&self, headline: &str, detail: &str) {
        alerts::tell(headline, detail, || std::process::exit(1));
    }

    fn memory(&self) -> Option<u64> {
        memory::footprint()
    }

    /// An ambient session obeys the silent switch, and leaves the player's own music playing.
    #[expect(unsafe_code, reason = "these bindings are all marked unsafe, and the category is the framework's own")]
    fn claim_sound(&self) {
        let claimed = unsafe {
            let Some(ambient) = AVAudioSessionCategoryAmbient else { return };
            let session = AVAudioSession::sharedInstance();
            session.setCategory_error(ambient).and_then(|()| session.setActive_error(true))
        };
        if let Err(error) = claimed {
            warn!("The audio session was refused: {error:?}");
        }
    }
}

fn main_thread() -> MainThreadMarker {
    MainThreadMarker::new().expect("UIKit's event loop is on the main thread")
}

#[expect(unsafe_code, deprecated, reason = "winit has no scenes, so the key window is the game's only one")]
fn ui_window() -> Option<Retained<UIWindow>> {
    unsafe { UIApplication::sharedApplication(main_thread()).keyWindow() }
}

/// UIKit does not say, but Apple's panels come in few densities. The size is the upright panel's.
fn pixels_per_inch(idiom: UIUserInterfaceIdiom, width: u32, height: u32) -> f32 {
    match (idiom, width, height) {
        // A mini from before 2021 has the pixels of a 9.7-inch iPad, and is taken for one.
        (UIUserInterfaceIdiom::Pad, 1488, _) => 326.0,
        (UIUserInterfaceIdiom::Pad, ..) => 264.0,
        (_, ..1080, _) => 326.0,
        (_, 1080, 1920) => 401.0,
        (_, 1080, _) => 476.0,
        _ => 460.0,
    }
}
