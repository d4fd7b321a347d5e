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

#[derive(Resource, ExtractResource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct FramePacing {
    /// The most frames in a second.
    pub cap: u32,
    /// The setting's, or less if frames have run late.
    pub render_scale: u32,
}

/// Steps the render scale down while frames are late.
#[derive(Resource, Default)]
pub(crate) struct DynamicResolution {
    frames: Vec<Duration>,
    /// The scale that it has stepped down to, and how long frames took before the first step.
    lowered: Option<(u32, Duration)>,
    /// Frames have been on time at a lowered scale.
    helped: bool,
    /// Fewer pixels did not help, as when a phone saves power by halving its refresh rate.
    beaten: bool,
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
            self.helped |= self.lowered.is_some();
            return;
        } else if self.beaten {
            return;
        }
        let (scale, at_first) = self.lowered.unwrap_or((settings.render_scale.0, median));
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
    presence: Res<Presence>,
    resolution: Res<DynamicResolution>,
    mut pacing: ResMut<FramePacing>,
) {
    pacing.set_if_neq(FramePacing {
        cap: if presence.is_away() { FRAMES_WHILE_AWAY } else { settings.frame_cap },
        render_scale: resolution.lowered.map_or(settings.render_scale.0, |(scale, _)| scale),
    });
}

fn tell_platform(platform: If<NonSend<Platform>>, pacing: Res<FramePacing>) {
    platform.cap_frames(pacing.cap);
}
