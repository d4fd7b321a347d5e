//! The screen as a thing in the hand: its pixels, its density and its safe area.

use bevy::{
    input::InputSystems,
    prelude::*,
    window::{OnMonitor, PrimaryWindow, WindowMode},
};

use crate::{
    base::{DisplayOptions, Settings},
    platform::{Platform, Strained},
};

/// A dp is a 160th of an inch.
const MILLIMETRES_PER_DP: f32 = 25.4 / 160.0;

#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct DisplayMetrics {
    /// In pixels, as every position on the screen is, from the top left.
    pub size: Vec2,
    pub pixels_per_dp: f32,
    pixels_per_millimetre: f32,
    /// Pixels in a unit of the window's own events.
    pub pixels_per_point: f32,
    /// Clear of notches and rounded corners.
    pub safe: Rect,
}

impl DisplayMetrics {
    pub fn millimetres(&self, millimetres: f32) -> f32 {
        millimetres * self.pixels_per_millimetre
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<DisplayMetrics>()
        .add_systems(PreUpdate, measure.in_set(InputSystems))
        .add_systems(Update, fill_the_screen.run_if(resource_changed::<Settings>.or_eager(resource_added::<Strained>)))
        .add_observer(outlive_the_monitor);
}

/// Bevy despawns a window with the monitor that it is linked to, as when a lid is closed or a cable pulled.
fn outlive_the_monitor(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

/// Only a desktop has the choice.
fn fill_the_screen(
    (settings, strained): (Res<Settings>, Option<Res<Strained>>),
    platform: Option<NonSend<Platform>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    if platform.is_none() {
        window.mode = if settings.full_screen && strained.is_none() { full } else { WindowMode::Windowed };
    }
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    options: Res<DisplayOptions>,
    platform: Option<NonSend<Platform>>,
    mut display: ResMut<DisplayMetrics>,
) {
    // A minimised window has no size.
    let size = window.physical_size().as_vec2().max(Vec2::ONE);
    let notch = platform.as_ref().map_or(Vec4::ZERO, |platform| platform.safe_area().into());
    let [left, top, right, bottom] = notch.max(options.safe_area.into()).into();
    let pixels_per_dp = options.scale.unwrap_or(window.scale_factor());
    let inset = |x, y| Vec2::new(x, y).min(size / 3.0);
    *display = DisplayMetrics {
        size,
        pixels_per_dp,
        pixels_per_millimetre: platform
            .and_then(|platform| platform.pixels_per_millimetre())
            .unwrap_or(pixels_per_dp / MILLIMETRES_PER_DP),
        pixels_per_point: window.scale_factor(),
        safe: Rect::from_corners(inset(left, top), size - inset(right, bottom)),
    };
}
