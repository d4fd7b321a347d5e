//! Which clip a body is playing, what it is fading from, and the flinch and the gaze on top.

use bevy_math::Vec3;

use super::{Clip, Part};

const FADE_SECONDS: f32 = 0.18;
const FLINCH_SECONDS: f32 = 0.3;
/// Radians that a neck will turn, and how many in a second.
const WIDEST_GAZE: f32 = 1.0;
const GAZE_SPEED: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playhead {
    pub clip: Clip,
    pub time: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub now: Playhead,
    pub(super) before: Playhead,
    /// How much of `before` still shows.
    pub(super) fade: f32,
    fade_seconds: f32,
    /// Radians by which the head is turned to its own left.
    pub(super) gaze: f32,
    /// How far `now` moved in the last step.
    step: f32,
    flinch: Option<Flinch>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Flinch {
    part: Part,
    /// A scaled axis in the body's space.
    turn: Vec3,
    /// From 1 at the hit to 0.
    left: f32,
}

impl Motion {
    pub fn new(clip: Clip, time: f32) -> Self {
        let now = Playhead { clip, time };
        Self { now, before: now, fade: 0.0, fade_seconds: FADE_SECONDS, gaze: 0.0, step: 0.0, flinch: None }
    }

    /// Fades into a clip from `time`.
    pub fn play(&mut self, clip: Clip, time: f32) {
        self.play_over(clip, time, FADE_SECONDS);
    }

    /// The same, with a fade of its own length.
    pub fn play_over(&mut self, clip: Clip, time: f32, seconds: f32) {
        (self.before, self.now, self.fade, self.fade_seconds) = (self.now, Playhead { clip, time }, 1.0, seconds);
    }

    /// Turns the head a while longer towards an angle.
    pub fn look(&mut self, angle: f32, seconds: f32) {
        let step = GAZE_SPEED * seconds;
        self.gaze += (angle.clamp(-WIDEST_GAZE, WIDEST_GAZE) - self.gaze).clamp(-step, step);
    }

    /// Moves the clip on by `step`, while `seconds` pass for the fade and the flinch.
    pub fn advance(&mut self, step: f32, seconds: f32) {
        self.now.time += step;
        self.step = step;
        self.fade = (self.fade - seconds / self.fade_seconds).max(0.0);
        self.flinch = self
            .flinch
            .map(|flinch| Flinch { left: flinch.left - seconds / FLINCH_SECONDS, ..flinch })
            .filter(|flinch| flinch.left > 0.0);
    }

    /// The motion as it was a share of the last step ago, for drawing between ticks.
    pub fn rewound(mut self, share: f32) -> Self {
        self.now.time -= self.step * share;
        self
    }

    /// Snaps a part back along a shot, which is given in the body's space.
    pub fn strike(&mut self, part: Part, along: Vec3) {
        // A head or a chest stands above its joint, and a limb hangs below.
        let lever = match part {
            Part::Torso => 0.25,
            Part::Head => 0.55,
            Part::LeftArm | Part::RightArm => -0.7,
            Part::LeftLeg | Part::RightLeg => -0.3,
        };
        self.flinch = Some(Flinch { part, turn: Vec3::Y.cross(along) * lever, left: 1.0 });
    }

    pub(super) fn flinch(&self) -> Option<(Part, Vec3)> {
        self.flinch.map(|flinch| (flinch.part, flinch.turn * flinch.left * flinch.left))
    }

    /// Whether the pose is one clip's and nothing more.
    pub fn is_plain(&self) -> bool {
        self.fade == 0.0 && self.flinch.is_none() && self.gaze.abs() < 0.05
    }
}
