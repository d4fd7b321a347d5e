//! Decides what plays, and how loudly, and writes that down as orders.
//!
//! bevy_kira_audio has no limiter, so the mixer looks ahead instead: it knows each voice's envelope, and a new one is
//! given only the room that is left.

use std::{cmp::Reverse, time::Duration};

use bevy::prelude::*;
use kira::{Decibels, Tween, sound::static_sound::StaticSoundData};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use red_ink_sim::camera::Eye;

use super::{
    Beds, Cue,
    cues::Rank,
    library::{Library, MUSIC, Take},
};
use crate::{
    base::Settings,
    platform::Presence,
    run::{Run, ViewCamera},
};

/// Amplitudes at full volume.
const EFFECTS_LEVEL: f32 = 0.62;
const MUSIC_LEVEL: f32 = 0.47;
/// What is left of the music's layers under a sting.
const DUCKED: f32 = 0.3;

/// Loops aside.
const MOST_VOICES: usize = 24;
/// Seconds before a cue may begin again, so that eight pellets make one thud.
const SOONEST_AGAIN: f32 = 0.06;
/// How much each take of a cue that still sounds takes off the power of the next.
const ECHO: f32 = 0.2;
/// Metres within which a sound is at its full level, and how far to one side it can be.
const CLOSE: f32 = 5.0;
const WIDEST_PAN: f32 = 0.7;

/// Peaks seldom coincide, so they are added as a norm of this order, between 1 for the worst case and 2 for the mean.
const NORM: f32 = 1.5;
const CEILING: f32 = 0.6;
/// Seconds of a new sound that hold its peak, and the spans in which they are fitted in.
const ATTACK: f32 = 0.48;
const SPAN: f32 = 0.06;
/// The share of its amplitude below which a voice that is crowded out is not worth playing.
const FAINTEST: f32 = 0.2;

/// Seconds in which a loop comes in or goes, and in which a voice is cut off without a click.
const FADE: f32 = 0.7;
const CUT: f32 = 0.02;

pub(super) type VoiceId = u64;

pub(super) enum MixCommand {
    /// The sound has all its settings in it.
    Start(VoiceId, Box<StaticSoundData>),
    Level(VoiceId, Decibels, Duration),
    Stop(VoiceId, Duration),
    /// It has played out.
    Forget(VoiceId),
}

struct Voice {
    id: VoiceId,
    name: String,
    take: Take,
    /// Its amplitude in the louder ear.
    level: f32,
    rate: f32,
    /// Seconds since it began, and those that it began at.
    age: f32,
    from: f32,
    /// A loop has none.
    rank: Option<Rank>,
}

impl Voice {
    /// The highest sample of a span that begins so many seconds from now.
    fn peak(&self, ahead: f32) -> f32 {
        let at = self.from + (self.age + ahead) * self.rate;
        let at = if self.rank.is_none() { at % self.take.seconds() } else { at };
        // A frame and the device's buffer make its place that much uncertain.
        self.level * self.take.peak(at - SPAN / 3.0, at + SPAN * self.rate)
    }
}

#[derive(Resource)]
pub(super) struct Mixer {
    /// Whether anything is there to take orders. With nothing, none is given, so none can pile up.
    pub heeded: bool,
    pub orders: Vec<MixCommand>,
    voices: Vec<Voice>,
    /// The loops that a silence cut off, and the second that each had reached.
    cut_off: Vec<(String, f32)>,
    begun: VoiceId,
    dice: Pcg32,
}

impl Default for Mixer {
    fn default() -> Self {
        let (heeded, orders, voices, cut_off, begun) = default();
        Self { heeded, orders, voices, cut_off, begun, dice: Pcg32::seed_from_u64(0) }
    }
}

fn decibels(amplitude: f32) -> Decibels {
    Decibels((20.0 * ops::log10(amplitude)).max(Decibels::SILENCE.0))
}

pub(super) fn mix(
    mut cues: MessageReader<Cue>,
    (beds, settings, presence, run): (Res<Beds>, Res<Settings>, Res<Presence>, Res<Run>),
    (camera, time): (Res<ViewCamera>, Res<Time<Real>>),
    (mut mixer, mut library): (ResMut<Mixer>, ResMut<Library>),
) {
    mixer.advance(time.delta_secs());
    if presence.is_away() || !mixer.heeded {
        cues.clear();
        return mixer.silence();
    }
    // The ear hears a square law as even steps.
    let volume = |name: &str| match name.starts_with(MUSIC) {
        true => MUSIC_LEVEL * settings.music.share().powi(2),
        false => EFFECTS_LEVEL * settings.effects.share().powi(2),
    };
    mixer.lay_beds(&beds, volume, time.delta_secs(), &mut library);
    let mut wanted: Vec<&Cue> = cues.read().collect();
    wanted.sort_by_key(|cue| Reverse(cue.rank));
    // From above, places are still heard as they will be from the stand.
    let ear = if camera.lift > 0.0 { run.sim().eye() } else { camera.eye };
    wanted.into_iter().for_each(|cue| mixer.play(cue, volume(&cue.name), ear, &mut library));
}

impl Mixer {
    fn advance(&mut self, seconds: f32) {
        self.voices.iter_mut().for_each(|voice| voice.age += seconds.max(f32::EPSILON));
        let ended =
            self.voices.extract_if(.., |voice| voice.rank.is_some() && voice.age * voice.rate > voice.take.seconds());
        self.orders.extend(ended.map(|voice| MixCommand::Forget(voice.id)));
    }

    fn silence(&mut self) {
        for voice in self.voices.drain(..) {
            self.orders.push(MixCommand::Stop(voice.id, Duration::from_secs_f32(CUT)));
            let reached = (voice.from + voice.age) % voice.take.seconds();
            self.cut_off.extend(voice.rank.is_none().then_some((voice.name, reached)));
        }
    }

    fn start(&mut self, voice: Voice, sound: StaticSoundData) {
        self.begun += 1;
        self.orders.push(MixCommand::Start(self.begun, Box::new(sound)));
        self.voices.push(Voice { id: self.begun, ..voice });
    }

    fn lay_beds(&mut self, beds: &Beds, volume: impl Fn(&str) -> f32, seconds: f32, library: &mut Library) {
        let is_unwanted = |voice: &mut Voice| voice.rank.is_none() && beds.wanted.iter().all(|it| it.0 != voice.name);
        let fade = Duration::from_secs_f32(FADE);
        self.orders.extend(self.voices.extract_if(.., is_unwanted).map(|voice| MixCommand::Stop(voice.id, fade)));
        let stung = self.voices.iter().any(|it| it.rank.is_some() && it.name.starts_with(MUSIC) && it.peak(0.3) > 0.03);
        // A piece's layers begin together, to be in step.
        let layers = beds.wanted.iter().filter(|(name, _)| name.starts_with(MUSIC));
        let is_piece_whole = layers.filter(|(name, _)| library.bed(name).is_none()).count() == 0;
        for (name, level) in beds.wanted.iter().filter(|(name, _)| is_piece_whole || !name.starts_with(MUSIC)) {
            let due = level * volume(name) * if stung && name.starts_with(MUSIC) { DUCKED } else { 1.0 };
            match self.voices.iter_mut().find(|voice| voice.rank.is_none() && voice.name == *name) {
                Some(voice) if voice.level != due => {
                    voice.level += (due - voice.level).clamp(-seconds / FADE, seconds / FADE);
                    self.orders.push(MixCommand::Level(voice.id, decibels(voice.level), Duration::from_secs_f32(SPAN)));
                }
                Some(_) => {}
                None => {
                    let Some(take) = library.bed(name).cloned() else { continue };
                    let from = self.cut_off.iter().find(|it| it.0 == *name).map_or(0.0, |it| it.1);
                    let sound = take.sound.loop_region(..).start_position(f64::from(from)).volume(decibels(due));
                    let voice =
                        Voice { id: 0, name: name.clone(), take, level: due, rate: 1.0, age: 0.0, from, rank: None };
                    self.start(voice, sound.fade_in_tween(Tween { duration: fade / 4, ..default() }));
                }
            }
        }
        self.cut_off.clear();
    }

    fn play(&mut self, cue: &Cue, volume: f32, ear: Eye, library: &mut Library) {
        let takes = library.takes(&cue.name);
        let last = self.voices.iter().rfind(|voice| voice.name == cue.name);
        if takes.is_empty() || volume == 0.0 || last.is_some_and(|voice| voice.age < SOONEST_AGAIN) {
            return;
        }
        // No take follows itself while it can still be heard.
        let is_last =
            |take: &Take| last.is_some_and(|it| std::sync::Arc::ptr_eq(&it.take.sound.frames, &take.sound.frames));
        let drawn = self.dice.random_range(0..takes.len() as u32) as usize;
        let take = takes[(drawn + usize::from(is_last(&takes[drawn]))) % takes.len()].clone();
        let rate = cue.pitch.unwrap_or_else(|| self.dice.random_range(0.94..1.06));
        let (pan, distance) =
            cue.at.map_or((0.0, 0.0), |at| (WIDEST_PAN * ops::sin(ear.bearing(at)), at.distance(ear.at)));
        // kira pans at equal power, which raises one ear.
        let (level, raised) = (volume * (CLOSE / distance.max(CLOSE)).sqrt(), (1.0 + pan.abs()).sqrt());
        // A burst of one sound would be as loud as all its tails together.
        let echoes = self.voices.iter().filter(|voice| voice.name == cue.name).count();
        let (name, level) = (cue.name.clone(), level / (1.0 + ECHO * echoes as f32).sqrt());
        let mut voice =
            Voice { id: 0, name, take, level: level * raised, rate, age: 0.0, from: 0.0, rank: Some(cue.rank) };
        let share = self.room_for(&voice).max(if cue.rank >= Rank::Gun { 0.35 } else { 0.0 });
        if share >= FAINTEST && self.make_way_for(cue.rank) {
            voice.level *= share;
            let sound = voice.take.sound.volume(decibels(level * share)).panning(pan).playback_rate(f64::from(rate));
            self.start(voice, sound);
        }
    }

    /// The share of its amplitude at which a new voice keeps the mix under the ceiling.
    fn room_for(&self, new: &Voice) -> f32 {
        let spans = (0..(ATTACK / SPAN) as u8).map(|span| f32::from(span) * SPAN);
        let share = |ahead: f32| {
            let taken: f32 = self.voices.iter().map(|voice| ops::powf(voice.peak(ahead), NORM)).sum();
            ops::powf((ops::powf(CEILING, NORM) - taken).max(0.0), 1.0 / NORM) / new.peak(ahead).max(1e-3)
        };
        spans.filter(|&ahead| new.peak(ahead) > 0.02).map(share).fold(1.0, f32::min)
    }

    /// At the cap, the oldest of the least important gives way, unless the new one matters less still.
    fn make_way_for(&mut self, rank: Rank) -> bool {
        let shots = || self.voices.iter().enumerate().filter_map(|(index, voice)| Some((voice.rank?, index, voice)));
        if shots().count() < MOST_VOICES {
            return true;
        }
        // One that has only just been ordered cannot be stopped yet.
        let least = shots().filter(|&(its, _, voice)| its <= rank && voice.age > 0.0).min_by_key(|it| (it.0, it.1));
        let Some(index) = least.map(|it| it.1) else { return false };
        self.orders.push(MixCommand::Stop(self.voices.remove(index).id, Duration::from_secs_f32(CUT)));
        true
    }
}
