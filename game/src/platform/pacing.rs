//! What frames may cost the battery: how often they come, and how many pixels the picture has.

use std::time::Duration;

use bevy::{prelude::*, render::extract_resource::ExtractResource};

use crate::{
    base::{Frame, Screen, Settings, on_the_clock},
    platform::{Platform, Presence},
};

/// Enough to notice that the player is back.
const FRAMES_WHILE_AWAY: u32 = 10;
/// Frames are judged by their median over this long, so that a hitch counts for nothing.
const TRIAL: Duration = Duration::from_secs(1);
const FEWEST_FRAMES: usize = 5;
/// A frame is late when it takes this much of its due time.
const LATE: f32 = 1.2;
/// No one knows whether the display can do more than this, so no frame is late for missing more.
const SURE_RATE: u32 = 60;
/// Trials on time after which a lowered scale steps up, and how often that wait can double.
const PATIENCE: u32 = 3;
const MOST_SETBACKS: u32 = 5;
const STRAINED_SCALE: u32 = 50;

#[derive(Resource, ExtractResource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct FramePacing {
    /// The most frames in a second.
    pub cap: u32,
    /// The setting's, or less if frames have run late.
    pub render_scale: u32,
}

/// The GPU has failed once, so the picture stays plain until the game is started again.
#[derive(Resource)]
pub(crate) struct Strained;

/// Steps the render scale down while frames are late, and up again while they are not.
#[derive(Resource, Default)]
pub(crate) struct DynamicResolution {
    frames: Vec<Duration>,
    /// The scale that it has stepped down to, and how long frames took before the first step.
    lowered: Option<(u32, Duration)>,
    /// Frames have been on time at a lowered scale.
    helped: bool,
    /// Fewer pixels did not help, as when a phone saves power by halving its refresh rate.
    beaten: bool,
    /// Trials on time in a row, at this scale.
    calm: u32,
    /// The last step was up, and has yet to prove itself.
    is_rising: bool,
    /// Steps up that were taken back, in a row. Each doubles the wait for the next.
    setbacks: u32,
}

impl DynamicResolution {
    fn watch(&mut self, frame: Duration, settings: &Settings) {
        self.frames.push(frame);
        if self.frames.len() < FEWEST_FRAMES || self.frames.iter().sum::<Duration>() < TRIAL {
            return;
        }
        // In pairs, since 60 a second on a 90 Hz screen is a short frame and a long one in turn.
        let mut pairs: Vec<Duration> = self.frames.windows(2).map(|pair| (pair[0] + pair[1]) / 2).collect();
        pairs.sort_unstable();
        let median = pairs[pairs.len() / 2];
        self.frames.clear();
        if median.as_secs_f32() * (settings.frame_cap.min(SURE_RATE) as f32) < LATE {
            self.rise(settings.render_scale.0);
        } else if !self.beaten {
            self.fall(settings.render_scale.0, median);
        }
    }

    /// A frame that waits for the screen does not show how much time it had to spare, so the only way to know is to try.
    fn rise(&mut self, wanted: u32) {
        (self.calm, self.beaten) = (self.calm + 1, false);
        if self.is_rising && self.calm >= PATIENCE {
            (self.is_rising, self.setbacks) = (false, 0);
        }
        let Some((scale, at_first)) = self.lowered else { return };
        self.helped = true;
        if self.calm >= PATIENCE << self.setbacks {
            let higher = Settings::RENDER_SCALES.into_iter().find(|&stop| scale < stop && stop < wanted);
            (self.lowered, self.calm, self.is_rising) = (higher.map(|scale| (scale, at_first)), 0, true);
        }
    }

    fn fall(&mut self, wanted: u32, median: Duration) {
        self.setbacks = (self.setbacks + u32::from(self.is_rising)).min(MOST_SETBACKS);
        (self.calm, self.is_rising) = (0, false);
        self.helped &= self.lowered.is_some();
        let (scale, at_first) = self.lowered.unwrap_or((wanted, median));
        match Settings::RENDER_SCALES.into_iter().rfind(|&stop| stop < scale) {
            Some(lower) => self.lowered = Some((lower, at_first)),
            None if !self.helped && median > at_first.mul_f32(0.9) => (self.lowered, self.beaten) = (None, true),
            None => {}
        }
    }
}

pub(crate) fn plugin(app: &mut App) {
    let Settings { frame_cap: cap, render_scale, .. } = default();

    app.insert_resource(FramePacing { cap, render_scale: render_scale.0 })
        .init_resource::<DynamicResolution>()
        .add_systems(
            Update,
            (
                (|mut resolution: ResMut<DynamicResolution>| *resolution = default())
                    .run_if(resource_changed::<Settings>),
                watch.run_if(in_state(Screen::Play).and_then(on_the_clock)),
                set,
                tell_platform.run_if(resource_changed::<FramePacing>),
            )
                .chain()
                .in_set(Frame::Look),
        );
}

fn watch(time: Res<Time<Real>>, settings: Res<Settings>, mut resolution: ResMut<DynamicResolution>) {
    resolution.watch(time.delta(), &settings);
}

fn set(
    settings: Res<Settings>,
    (presence, strained): (Res<Presence>, Option<Res<Strained>>),
    resolution: Res<DynamicResolution>,
    mut pacing: ResMut<FramePacing>,
) {
    let render_scale = resolution.lowered.map_or(settings.render_scale.0, |(scale, _)| scale);
    pacing.set_if_neq(FramePacing {
        cap: if presence.is_away() { FRAMES_WHILE_AWAY } else { settings.frame_cap },
        render_scale: strained.map_or(render_scale, |_| render_scale.min(STRAINED_SCALE)),
    });
}

fn tell_platform(platform: If<NonSend<Platform>>, pacing: Res<FramePacing>) {
    platform.cap_frames(pacing.cap);
}
