//! Where the frame on the screen was drawn from: turns the world into pixels, and a finger into a ray.

use bevy::prelude::*;
use red_ink_sim::{
    Aim, Ending,
    camera::{Eye, SAFE_VIEW},
    nav::Footprint,
};

use crate::{
    base::{Frame, Settings},
    platform::DisplayMetrics,
    run::Run,
};

/// Metres. The gun in hand is drawn small and close, so that nothing comes between it and the eye.
const NEAR_PLANE: f32 = 0.04;

/// The view from above: how far it hangs ahead of the player and over the ground, for each metre to the far side of the
/// yard, and the degrees that it looks up.
const ABOVE: (f32, f32, f32) = (0.14, 1.44, -76.0);
const SHALLOWEST_YARD: f32 = 15.0;
/// Seconds that it takes to rise there, or to come down.
const SWOOP: f32 = 0.8;
/// The degrees that it looks up at dawn, and the seconds that it takes to.
const SUNRISE: (f32, f32) = (1.0, 2.0);

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct ViewCamera {
    pub eye: Eye,
    /// From 0 at the player's eye to 1 in the view from above.
    pub lift: f32,
    /// Pixels across one metre, one metre away.
    pub focal: f32,
    centre: Vec2,
    /// Degrees by which the picture is tipped. Only a staged one is, and nothing is aimed or lettered through that.
    roll: f32,
    is_staged: bool,
}

impl ViewCamera {
    /// The closest view that holds the whole safe view.
    fn new(eye: Eye, lift: f32, yard: f32, size: Vec2) -> Self {
        let slant = Vec2::from_angle(ABOVE.2.to_radians());
        let above = Eye { at: eye.spot(0.0, ABOVE.0 * yard), floor: ABOVE.1 * yard, slant, zoom: 1.0, ..eye };
        let eye = if lift > 0.0 { eye.towards(above, EaseFunction::SmoothStep.sample_clamped(lift)) } else { eye };
        Self {
            eye,
            lift,
            focal: eye.zoom * (size / 2.0 / SAFE_VIEW).min_element(),
            centre: size / 2.0,
            roll: 0.0,
            is_staged: false,
        }
    }

    pub fn staged(eye: Eye, focal: f32, size: Vec2, roll: f32) -> Self {
        Self { eye, lift: 0.0, focal, centre: size / 2.0, roll, is_staged: true }
    }

    /// Whether it looks through the player's eyes, and so sees the gun.
    pub fn is_the_players(&self) -> bool {
        self.lift == 0.0 && !self.is_staged
    }

    pub fn pixel(&self, point: Vec3) -> Option<Vec2> {
        self.eye.project(point).map(|screen| self.centre + screen * Vec2::new(1.0, -1.0) * self.focal)
    }

    /// Of its picture, in pixels. A comic's panel has its own.
    pub fn size(&self) -> Vec2 {
        2.0 * self.centre
    }

    pub fn is_on_screen(&self, pixel: Vec2) -> bool {
        (pixel - self.centre).abs().cmple(self.centre).all()
    }

    /// The aim through a pixel, with so many pixels of assist round it.
    pub fn aim(&self, pixel: Vec2, assist: f32) -> Aim {
        // Away from the middle a pixel spans a smaller angle.
        Aim::new(self.direction(pixel), assist / self.focal / self.screen(pixel).extend(1.0).length())
    }

    pub fn direction(&self, pixel: Vec2) -> Dir3 {
        self.eye.through(self.screen(pixel))
    }

    fn screen(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.centre) * Vec2::new(1.0, -1.0) / self.focal
    }

    /// Whether any of an upright cylinder could be on the screen.
    pub fn could_show(&self, at: Vec2, radius: f32) -> bool {
        // Tilted, the corners of the screen reach farther round.
        let ahead = self.focal * self.eye.slant.x - self.centre.y * self.eye.slant.y.abs();
        let (offset, edge) = (at - self.eye.at, Vec2::new(ahead, self.centre.x).normalize());
        self.lift > 0.0
            || self.roll != 0.0
            || self.eye.facing.perp_dot(offset).abs() * edge.x - self.eye.facing.dot(offset) * edge.y < radius
    }

    /// Its own space has +X to the right, +Y up and -Z ahead.
    pub fn transform(&self) -> Transform {
        Transform::from_translation(self.eye.position()).looking_to(self.eye.through(Vec2::ZERO), Dir3::Y)
            * Transform::from_rotation(Quat::from_rotation_z(self.roll.to_radians()))
    }

    pub fn clip_from_world(&self) -> Mat4 {
        let height = 2.0 * ops::atan(self.centre.y / self.focal);
        Mat4::perspective_infinite_reverse_rh(height, self.centre.x / self.centre.y, NEAR_PLANE)
            * self.transform().to_matrix().inverse()
    }
}

pub(crate) fn plugin(app: &mut App) {
    let eye = app.world().resource::<Run>().sim().eye();
    app.insert_resource(ViewCamera::new(eye, 0.0, 0.0, Vec2::ONE)).add_systems(Update, follow_rail.in_set(Frame::Look));
}

fn follow_rail(
    (run, display, time, settings): (Res<Run>, Res<DisplayMetrics>, Res<Time>, Res<Settings>),
    mut camera: ResMut<ViewCamera>,
    mut dawn: Local<f32>,
) {
    let rise = if settings.camera_cuts { SWOOP } else { time.delta_secs() }
        / if run.sim().is_preparing() { SWOOP } else { -SWOOP };
    let lift = if run.sim().siege().is_some() { (camera.lift + rise).clamp(0.0, 1.0) } else { 0.0 };
    let (eye, stand) = (run.sim().eye().towards(run.sim().rail().was, run.lag()), run.sim().stand());
    // At dawn it turns to the sunrise.
    let is_dawn = run.sim().siege().is_some() && run.sim().ending() == Some(Ending::Won);
    *dawn = if is_dawn { (*dawn + time.delta_secs() / SUNRISE.1).min(1.0) } else { 0.0 };
    let sunrise = Eye { facing: stand.yaw.facing(), slant: Vec2::from_angle(SUNRISE.0.to_radians()), zoom: 1.0, ..eye };
    let turned = if settings.camera_cuts { dawn.ceil() } else { EaseFunction::SmoothStep.sample_clamped(*dawn) };
    let eye = if is_dawn { eye.towards(sunrise, turned) } else { eye };
    let corners = run.sim().level().holdout.iter().flat_map(|holdout| Footprint::from(&holdout.yard).corners());
    let yard = corners.map(|corner| stand.yaw.facing().dot(corner - *stand.at)).fold(SHALLOWEST_YARD, f32::max);
    *camera = ViewCamera::new(eye, lift, yard, display.size);
}
