//! Decides what plays, and how loudly, and writes that down as orders.
//!
//! bevy_kira_audio has no limiter, so the mixer looks ahead instead: it knows each voice's envelope, and a new one is
//! given only the room that is left.

use std::{cmp::Reverse, time::Duration};

use bevy::prelude::*;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use red_ink_sim::camera::Eye;

use super::{
    Beds, Cue, MixCommand, Playback, VoiceId,
    cues::Rank,
    library::{Library, STING, Take},
    music::Music,
};
use crate::{
    assets::AssetStore,
    base::Settings,
    platform::Presence,
    run::{Run, ViewCamera},
};

/// Amplitudes at full volume.
const EFFECTS_LEVEL: f32 = 0.62;
const MUSIC_LEVEL: f32 = 0.47;
/// What is left of the music under a sting.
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

/// Seconds in which a loop swells or goes, in which it begins, and in which a voice is cut off without a click.
const FADE: f32 = 0.7;
const FADE_IN: f32 = 0.175;
const CUT: f32 = 0.02;

struct Voice {
    id: VoiceId,
    name: String,
    take: Take,
    /// Its amplitude in the louder ear.
    level: f32,
    rate: f32,
    /// Seconds since it began.
    age: f32,
    /// A loop has none.
    rank: Option<Rank>,
}

impl Voice {
    /// The highest sample of a span that begins so many seconds from now.
    fn peak(&self, ahead: f32) -> f32 {
        let at = (self.age + ahead) * self.rate;
        let at = if self.rank.is_none() { at % self.take.seconds } else { at };
        // A frame and the device's buffer make its place that much uncertain.
        self.level * self.take.envelope.peak(at - SPAN / 3.0, at + SPAN * self.rate)
    }
}

#[derive(Resource)]
pub(super) struct Mixer {
    /// Whether anything is there to take orders. With nothing, none is given, so none can pile up.
    pub heeded: bool,
    pub orders: Vec<MixCommand>,
    voices: Vec<Voice>,
    pub music: Option<Music>,
    begun: VoiceId,
    dice: Pcg32,
}

impl Default for Mixer {
    fn default() -> Self {
        let (heeded, orders, voices, music, begun) = default();
        Self { heeded, orders, voices, music, begun, dice: Pcg32::seed_from_u64(0) }
    }
}

/// Moves a level as far towards another as a frame of so many seconds may, and gives the order if it moved.
fn fade(voice: VoiceId, level: &mut f32, due: f32, seconds: f32) -> Option<MixCommand> {
    (*level != due).then(|| {
        *level = due.clamp(*level - seconds / FADE, *level + seconds / FADE);
        MixCommand::Level(voice, *level, Duration::from_secs_f32(SPAN))
    })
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
    let music = MUSIC_LEVEL * settings.music.share().powi(2);
    let effects = EFFECTS_LEVEL * settings.effects.share().powi(2);
    let volume = |name: &str| if name.starts_with(STING) { music } else { effects };
    mixer.lay_music(beds.piece.filter(|_| music > 0.0), music, time.delta_secs(), &library.store);
    mixer.lay_loops(&beds.loops, effects, time.delta_secs(), &library);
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
            self.voices.extract_if(.., |voice| voice.rank.is_some() && voice.age * voice.rate > voice.take.seconds);
        self.orders.extend(ended.map(|voice| MixCommand::Forget(voice.id)));
    }

    /// The music keeps its place.
    fn silence(&mut self) {
        let music = self.music.as_mut().filter(|music| music.level > 0.0).map(|music| {
            music.level = 0.0;
            music.voice
        });
        let voices = self.voices.drain(..).map(|voice| voice.id).chain(music);
        self.orders.extend(voices.map(|voice| MixCommand::Stop(voice, Duration::from_secs_f32(CUT))));
    }

    fn start(&mut self, voice: Voice, how: Playback) {
        self.begun += 1;
        self.orders.push(MixCommand::Start(self.begun, how));
        self.voices.push(Voice { id: self.begun, ..voice });
    }

    fn lay_music(&mut self, wanted: Option<(&'static str, [f32; 3])>, volume: f32, seconds: f32, store: &AssetStore) {
        if let Some(old) = self.music.take_if(|music| wanted.is_none_or(|(piece, _)| piece != music.piece)) {
            self.orders.push(MixCommand::Stop(old.voice, Duration::from_secs_f32(FADE)));
        }
        let Some((piece, layers)) = wanted else { return };
        let stung = self.voices.iter().any(|it| it.name.starts_with(STING) && it.peak(0.3) > 0.03);
        let due = volume * if stung { DUCKED } else { 1.0 };
        let music = self.music.get_or_insert_with(|| Music::new(piece));
        if !music.open(layers, store) {
            return;
        }
        if music.level == 0.0 {
            self.begun += 1;
            (music.voice, music.level, music.queued) = (self.begun, due, Some(0.0));
            let fade_in = MixCommand::Level(music.voice, due, Duration::from_secs_f32(FADE_IN));
            self.orders.extend([MixCommand::Stream(music.voice), fade_in]);
        }
        let voice = music.voice;
        self.orders.extend(fade(voice, &mut music.level, due, seconds));
        music.advance(seconds, layers, |chunk| self.orders.push(MixCommand::Feed(voice, chunk)));
    }

    fn lay_loops(&mut self, wanted: &[(&str, f32)], volume: f32, seconds: f32, library: &Library) {
        let is_unwanted = |voice: &mut Voice| voice.rank.is_none() && wanted.iter().all(|it| it.0 != voice.name);
        let stop = |voice: Voice| MixCommand::Stop(voice.id, Duration::from_secs_f32(FADE));
        self.orders.extend(self.voices.extract_if(.., is_unwanted).map(stop));
        for (name, level) in wanted.iter().map(|&(name, level)| (name, level * volume)) {
            if let Some(voice) = self.voices.iter_mut().find(|voice| voice.rank.is_none() && voice.name == name) {
                self.orders.extend(fade(voice.id, &mut voice.level, level, seconds));
            } else if let Some(take) = library.bed(name).cloned() {
                let looped = Some(Duration::from_secs_f32(FADE_IN));
                let how = Playback { take: take.number, level, pan: 0.0, rate: 1.0, looped };
                self.start(Voice { id: 0, name: name.into(), take, level, rate: 1.0, age: 0.0, rank: None }, how);
            }
        }
    }

    fn play(&mut self, cue: &Cue, volume: f32, ear: Eye, library: &mut Library) {
        let takes = library.takes(&cue.name);
        let last = self.voices.iter().rfind(|voice| voice.name == cue.name);
        if takes.is_empty() || volume == 0.0 || last.is_some_and(|voice| voice.age < SOONEST_AGAIN) {
            return;
        }
        // No take follows itself while it can still be heard.
        let is_last = |take: &Take| last.is_some_and(|it| it.take.number == take.number);
        let drawn = self.dice.random_range(0..takes.len() as u32) as usize;
        let take = takes[(drawn + usize::from(is_last(&takes[drawn]))) % takes.len()].clone();
        let rate = cue.pitch.unwrap_or_else(|| self.dice.random_range(0.94..1.06));
        let (pan, distance) =
            cue.at.map_or((0.0, 0.0), |at| (WIDEST_PAN * ops::sin(ear.bearing(at)), at.distance(ear.at)));
        // Panning at equal power raises one ear.
        let (level, raised) = (volume * (CLOSE / distance.max(CLOSE)).sqrt(), (1.0 + pan.abs()).sqrt());
        // A burst of one sound would be as loud as all its tails together.
        let echoes = self.voices.iter().filter(|voice| voice.name == cue.name).count();
        let (name, level) = (cue.name.clone(), level / (1.0 + ECHO * echoes as f32).sqrt());
        let mut voice = Voice { id: 0, name, take, level: level * raised, rate, age: 0.0, rank: Some(cue.rank) };
        let share = self.room_for(&voice).max(if cue.rank >= Rank::Gun { 0.35 } else { 0.0 });
        if share >= FAINTEST && self.make_way_for(cue.rank) {
            voice.level *= share;
            let how = Playback { take: voice.take.number, level: level * share, pan, rate, looped: None };
            self.start(voice, how);
        }
    }

    /// The share of its amplitude at which a new voice keeps the mix under the ceiling.
    fn room_for(&self, new: &Voice) -> f32 {
        let spans = (0..(ATTACK / SPAN) as u8).map(|span| f32::from(span) * SPAN);
        let share = |ahead: f32| {
            let music = self.music.iter().map(|music| music.peak(ahead - SPAN / 3.0, ahead + SPAN));
            let peaks = self.voices.iter().map(|voice| voice.peak(ahead)).chain(music);
            let taken: f32 = peaks.map(|peak| ops::powf(peak, NORM)).sum();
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
