//! A GPU that is lost in the middle of a frame, in a real window.

use std::{
    env,
    process::Command,
    sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
};

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems, render_resource::PollType, renderer::RenderDevice, view::ExtractedWindows,
    },
    window::RawHandleWrapperHolder,
    winit::{WinitPlugin, WinitSettings},
};
use red_ink::{app, base::Screen};

use crate::{
    desk::{renderer, x_server},
    handset::in_the_old_street,
    shell::Shell,
};

/// Set in the process that has the window.
const IN_WINDOW: &str = "RED_INK_TEST_IN_WINDOW";

static FIGHTING: AtomicBool = AtomicBool::new(false);
/// Frames of the fight for which the window gave a texture.
static DRAWN: AtomicU32 = AtomicU32::new(0);
static LOSING: AtomicBool = AtomicBool::new(false);

/// winit takes its display from the environment and starts once in a process, so the test runs itself again.
#[test]
fn a_window_draws_again_after_each_loss_and_is_never_probed_with_a_second_surface() {
    if env::var_os(IN_WINDOW).is_some() {
        return play();
    }
    let (shell, _renderer) = (Shell::new(), renderer());
    let (_server, display) = x_server();
    let ran = Command::new("timeout")
        .arg("180")
        .arg(env::current_exe().unwrap())
        .args(["lost_gpu::a_window_draws_again", "--nocapture"])
        .envs([(IN_WINDOW, "1"), ("DISPLAY", display.as_str())])
        .env("XDG_RUNTIME_DIR", shell.path(""))
        .output()
        .unwrap();
    let log = String::from_utf8_lossy(&ran.stderr);
    assert!(ran.status.success() && log.matches("Caught DeviceLost").count() == 2, "{log}");
}

fn play() {
    let mut app = app::offscreen(in_the_old_street().with(|it| it.display.size = UVec2::new(320, 150)));
    app.add_plugins(WinitPlugin { run_on_any_thread: true })
        .insert_resource(WinitSettings::continuous())
        .add_systems(Update, watch);
    app.sub_app_mut(RenderApp).add_systems(
        Render,
        (lose.after(RenderSystems::Prepare).before(RenderSystems::Render), report.in_set(RenderSystems::Cleanup)),
    );
    assert!(app.run().is_success() && DRAWN.load(Relaxed) >= 15);
}

fn watch(screen: Res<State<Screen>>, holder: Single<&RawHandleWrapperHolder>, mut exit: MessageWriter<AppExit>) {
    FIGHTING.fetch_or(*screen.get() == Screen::Play, Relaxed);
    if DRAWN.load(Relaxed) >= 15 {
        assert!(holder.0.lock().unwrap().is_none());
        exit.write(AppExit::Success);
    }
}

/// After the window's texture is taken, and before it is presented.
fn lose(windows: Res<ExtractedWindows>, device: Res<RenderDevice>) {
    let draws = FIGHTING.load(Relaxed) && windows.windows.values().any(|window| window.swap_chain_texture.is_some());
    if draws && matches!(DRAWN.fetch_add(1, Relaxed), 4 | 9) {
        device.wgpu_device().destroy();
        LOSING.store(true, Relaxed);
    }
}

/// A destroyed device only reports its loss when it is next polled.
fn report(device: Res<RenderDevice>) {
    if LOSING.swap(false, Relaxed) {
        device.poll(PollType::wait_indefinitely()).ok();
    }
}
