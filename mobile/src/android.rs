//! An Android phone or tablet. Whatever needs the UI thread is asked of `RedInkActivity`, in Java.

use std::sync::Arc;

use bevy::{
    android::{ANDROID_APP, android_activity::AndroidApp},
    prelude::*,
    window::WindowFocused,
};
use jni::{
    Env, JavaVM,
    errors::Result,
    jni_sig, jni_str,
    objects::{JByteArray, JIntArray, JObject},
    refs::Global,
};
use red_ink::platform::{Buzz, Delivery, Device, Folder, LARGEST_BACKUP, Storage};

use crate::{MILLIMETRES_PER_INCH, unsized_window};

pub fn plugin(app: &mut App) {
    app.add_systems(First, follow_size.run_if(on_message::<WindowFocused>));
}

/// winit drops a change of size that comes while the activity is paused.
fn follow_size(mut window: Single<&mut Window>) {
    let Some(native) = ANDROID_APP.get().and_then(AndroidApp::native_window) else { return };
    // A window that is going gives an error code for each side.
    let size = IVec2::new(native.width(), native.height());
    if size.min_element() > 0 && size.as_uvec2() != window.physical_size() {
        window.resolution.set_physical_resolution(size.x as u32, size.y as u32);
    }
}

pub struct Android {
    app: &'static AndroidApp,
    vm: JavaVM,
}

impl Android {
    pub fn new() -> Option<Self> {
        Some(Self { app: ANDROID_APP.get()?, vm: JavaVM::singleton().ok()? })
    }

    /// Nothing that the activity does is worth a run, so a Java exception is only logged.
    fn with_activity<T>(&self, call: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Option<T> {
        let raw = self.app.activity_as_ptr().cast();
        let result = self.vm.attach_current_thread(|env| {
            #[expect(unsafe_code, reason = "the app holds this global reference, and the cast only borrows it")]
            let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&raw) }?;
            call(env, &activity)
        });
        result.inspect_err(|error| warn_once!("A call to the activity failed: {error}")).ok()
    }
}

impl Device for Android {
    fn window(&self) -> Window {
        unsized_window()
    }

    /// The system's backup takes in this folder.
    fn storage(&self) -> Option<Arc<dyn Storage>> {
        self.app.internal_data_path().map(|folder| Arc::new(Folder(folder)) as _)
    }

    fn safe_area(&self) -> [f32; 4] {
        let edges = self.with_activity(|env, activity| {
            let array = env.call_method(activity, jni_str!("safeArea"), jni_sig!("()[I"), &[])?.l()?;
            let mut edges = [0; 4];
            env.cast_local::<JIntArray>(array)?.get_region(env, 0, &mut edges)?;
            Ok(edges)
        });
        edges.unwrap_or_default().map(|pixels| pixels as f32)
    }

    fn pixels_per_millimetre(&self) -> Option<f32> {
        let per_inch = self.with_activity(|env, activity| {
            env.call_method(activity, jni_str!("pixelsPerInch"), jni_sig!("()F"), &[])?.f()
        });
        Some(per_inch? / MILLIMETRES_PER_INCH)
    }

    fn buzz(&self, buzz: Buzz) {
        // `HapticFeedbackConstants`, which each maker tunes to its motor.
        let feedback: i32 = match buzz {
            Buzz::Light => 6,  // CONTEXT_CLICK
            Buzz::Medium => 1, // VIRTUAL_KEY
            Buzz::Heavy => 0,  // LONG_PRESS
        };
        self.with_activity(|env, activity| {
            env.call_method(activity, jni_str!("buzz"), jni_sig!("(I)V"), &[feedback.into()])?.v()
        });
    }

    fn keep_awake(&self, awake: bool) {
        self.with_activity(|env, activity| {
            env.call_method(activity, jni_str!("keepAwake"), jni_sig!("(Z)V"), &[awake.into()])?.v()
        });
    }

    /// Asking for the audio focus would stop the player's own music.
    fn claim_sound(&self) {}

    fn copy(&self, words: &str) -> Option<Delivery> {
        let copied = self.with_activity(|env, activity| {
            let words = env.new_string(words)?;
            env.call_method(activity, jni_str!("copy"), jni_sig!("(Ljava/lang/String;)V"), &[(&words).into()])?.v()
        });
        Some(copied.map_or(Delivery::Uncopied, |()| Delivery::Copied))
    }

    fn share(&self, name: &str, png: &[u8]) {
        self.with_activity(|env, activity| {
            let (name, png) = (env.new_string(name)?, env.byte_array_from_slice(png)?);
            let arguments = [(&name).into(), (&png).into()];
            env.call_method(activity, jni_str!("share"), jni_sig!("(Ljava/lang/String;[B)V"), &arguments)?.v()
        });
    }

    fn export(&self, name: &str, json: &[u8]) {
        self.with_activity(|env, activity| {
            let (name, json) = (env.new_string(name)?, env.byte_array_from_slice(json)?);
            let arguments = [(&name).into(), (&json).into()];
            env.call_method(activity, jni_str!("export"), jni_sig!("(Ljava/lang/String;[B)V"), &arguments)?.v()
        });
    }

    fn pick_file(&self) {
        let most = LARGEST_BACKUP as i32 + 1;
        self.with_activity(|env, activity| {
            env.call_method(activity, jni_str!("pickFile"), jni_sig!("(I)V"), &[most.into()])?.v()
        });
    }

    /// The activity itself tells of a file that cannot be read.
    fn picked_file(&self) -> Option<std::result::Result<Vec<u8>, String>> {
        let contents = self.with_activity(|env, activity| {
            let array = env.call_method(activity, jni_str!("pickedFile"), jni_sig!("()[B"), &[])?.l()?;
            if array.is_null() {
                return Ok(None);
            }
            let array = env.cast_local::<JByteArray>(array)?;
            env.convert_byte_array(array).map(Some)
        });
        contents.flatten().map(Ok)
    }

    fn fail(&self, headline: &str, detail: &str) {
        let asked = self.with_activity(|env, activity| {
            let (headline, detail) = (env.new_string(headline)?, env.new_string(detail)?);
            let arguments = [(&headline).into(), (&detail).into()];
            env.call_method(
                activity,
                jni_str!("fail"),
                jni_sig!("(Ljava/lang/String;Ljava/lang/String;)V"),
                &arguments,
            )?
            .v()
        });
        if asked.is_none() {
            std::process::exit(1);
        }
    }

    /// Android holds a game's screen at 60 Hz unless it asks for more.
    fn cap_frames(&self, per_second: u32) {
        let hertz = per_second.max(60) as f32;
        self.with_activity(|env, activity| {
            env.call_method(activity, jni_str!("preferRefreshRate"), jni_sig!("(F)V"), &[hertz.into()])?.v()
        });
    }
}
