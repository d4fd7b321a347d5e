//! How loud a sound is from moment to moment, by which the mixer knows how much room is left.

use super::Samples;

/// Seconds in a step.
const STEP: f32 = 0.02;

/// The peak of each step.
#[derive(Default)]
pub(super) struct Envelope(Vec<f32>);

impl Envelope {
    pub fn extend(&mut self, samples: &Samples) {
        let step = (STEP * samples.rate as f32).round() as usize;
        let steps = samples.left.chunks(step).zip(samples.right_or_mono().chunks(step));
        let peak = |samples: &[f32]| samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        self.0.extend(steps.map(|(left, right)| peak(left).max(peak(right))));
    }

    pub fn seconds(&self) -> f32 {
        self.0.len() as f32 * STEP
    }

    /// Forgets all but so many seconds at its end.
    pub fn keep_last(&mut self, seconds: f32) {
        self.0.drain(..self.0.len().saturating_sub((seconds / STEP) as usize));
    }

    /// The highest sample from one second to another.
    pub fn peak(&self, from: f32, to: f32) -> f32 {
        let steps = self.0.iter().take((to / STEP) as usize + 1).skip((from / STEP) as usize);
        steps.copied().fold(0.0, f32::max)
    }
}
