//! An iPhone or an iPad, through UIKit.

use std::cell::OnceCell;

use bevy::{
    prelude::*,
    window::{ScreenEdge, WindowMode},
};
use objc2::rc::Retained;
use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};
use objc2_foundation::{CGRect, CGSize, MainThreadMarker, NSArray, NSData, NSString};
use objc2_ui_kit::{
    UIActivityViewController, UIApplication, UIDevice, UIImage, UIImpactFeedbackGenerator, UIImpactFeedbackStyle,
    UIPasteboard, UIUserInterfaceIdiom, UIWindow,
};
use red_ink::{
    device::{Buzz, Device},
    save::{self, Folder, Vault},
};

use crate::{MILLIMETRES_PER_INCH, unsized_window};

/// It is made before UIKit has started, so it takes nothing from UIKit until it is asked.
#[derive(Default)]
pub struct Ios {
    /// One for each `Buzz`.
    knockers: [OnceCell<Retained<UIImpactFeedbackGenerator>>; 3],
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

    fn vault(&self) -> Option<Vault> {
        save::data_folder().map(|folder| Vault::new(Folder(folder)))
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
    fn copy(&self, words: &str) {
        unsafe { UIPasteboard::generalPasteboard().setString(Some(&NSString::from_str(words))) }
    }

    #[expect(unsafe_code, reason = "these bindings are all marked unsafe, and any object may be an activity's item")]
    fn share(&self, _name: &str, png: &[u8]) {
        let Some((window, root)) = ui_window().and_then(|it| Some((it.clone(), it.rootViewController()?))) else {
            return;
        };
        unsafe {
            let Some(picture) = UIImage::imageWithData(&NSData::with_bytes(png)) else { return };
            let items = NSArray::from_vec(vec![Retained::cast(picture)]);
            let sheet = UIActivityViewController::initWithActivityItems_applicationActivities(
                main_thread().alloc(),
                &items,
                None,
            );
            // An iPad shows it as a popover, which throws unless it is told where.
            if let Some(popover) = sheet.popoverPresentationController() {
                popover.setSourceView(Some(&window));
                popover.setSourceRect(CGRect::new(window.center(), CGSize::ZERO));
            }
            root.presentViewController_animated_completion(&sheet, true, None);
        }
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
