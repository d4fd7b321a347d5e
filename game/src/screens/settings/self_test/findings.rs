//! What the self-test measures, and its report.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;

use crate::{base::Phrase, render::FrameStats};

#[derive(Resource, Default)]
pub(super) struct Findings {
    /// From each frame's start to the next one's.
    frames: Vec<Duration>,
    /// The time spent at each render scale.
    scales: BTreeMap<u32, Duration>,
    /// The most of each in any frame.
    draw_calls: u32,
    triangles: u32,
    zombies: usize,
    pub memory: Option<u64>,
    /// Seconds of the fight that were played.
    pub played: f32,
    pub renderer: Option<String>,
    /// How long a save took to write and read back, or why it did not.
    pub save: Option<Result<Duration, String>>,
}

impl Findings {
    pub fn note(&mut self, frame: Duration, scale: u32, stats: FrameStats, zombies: usize) {
        self.frames.push(frame);
        *self.scales.entry(scale).or_default() += frame;
        self.draw_calls = self.draw_calls.max(stats.draw_calls);
        self.triangles = self.triangles.max(stats.triangles);
        self.zombies = self.zombies.max(zombies);
    }

    pub fn finish(&mut self) {
        self.frames.sort_unstable();
    }

    /// Each row's label, and what it says.
    pub fn rows(&self) -> [(&'static str, Phrase); 7] {
        let milliseconds = |time: Duration| format!("{:.1}", time.as_secs_f64() * 1000.0);
        let percentile = |percent: usize| {
            milliseconds(
                self.frames.get(self.frames.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default(),
            )
        };
        let scales = self.scales.iter().rev().map(|(scale, time)| format!("{scale}%: {:.0} s", time.as_secs_f64()));
        let scales = Some(scales.collect::<Vec<_>>().join(", ")).filter(|scales| !scales.is_empty());
        let plain = |text: Option<String>| {
            text.map_or(Phrase::new("found-nothing"), |text| Phrase::new("found-plain").with("text", text))
        };
        let played = Phrase::new("found-played").with("seconds", self.played.round()).with("frames", self.frames.len());
        let frames = [("median", 50), ("p95", 95), ("p99", 99), ("worst", 100)]
            .into_iter()
            .fold(Phrase::new("found-frames"), |phrase, (name, percent)| phrase.with(name, percentile(percent)));
        let load = Phrase::new("found-load")
            .with("draws", self.draw_calls)
            .with("triangles", self.triangles)
            .with("zombies", self.zombies);
        let save = match &self.save {
            Some(Ok(took)) => Phrase::new("found-saved").with("milliseconds", milliseconds(*took)),
            Some(Err(cause)) => Phrase::because("found-unsaved", cause),
            None => Phrase::new("found-nothing"),
        };
        [
            ("self-test-played", played),
            ("self-test-frames", frames),
            ("self-test-scale", plain(scales)),
            ("self-test-load", load),
            ("self-test-memory", plain(self.memory.map(|bytes| format!("{} MB", bytes / 1_000_000)))),
            ("self-test-renderer", plain(self.renderer.clone())),
            ("self-test-save", save),
        ]
    }
}
