//! One channel of a glTF animation, whose keys may be at any times.

use bevy_math::{Isometry3d, Quat, Vec3};
use gltf::animation::{Interpolation, util::ReadOutputs};

use crate::body::Rounding;

/// Seconds in a clip at most.
const LONGEST: f32 = 60.0;

#[derive(Clone)]
pub enum Keys {
    Moves(Vec<Vec3>),
    Turns(Vec<Quat>),
}

#[derive(Clone)]
pub struct Channel {
    /// In order, and one for each key.
    pub times: Vec<f32>,
    pub keys: Keys,
    /// Each key holds until the next.
    pub is_stepped: bool,
}

impl Channel {
    /// `None` for one that scales or morphs. A spline is read as straight lines between its keys.
    pub fn read(channel: &gltf::animation::Channel, blob: Option<&[u8]>) -> Result<Option<Self>, String> {
        let (reader, interpolation) = (channel.reader(|_| blob), channel.sampler().interpolation());
        let (first, step) = if interpolation == Interpolation::CubicSpline { (1, 3) } else { (0, 1) };
        let keys = match reader.read_outputs() {
            Some(ReadOutputs::Translations(moves)) => {
                Keys::Moves(moves.skip(first).step_by(step).map(Vec3::from).collect())
            }
            Some(ReadOutputs::Rotations(turns)) => {
                Keys::Turns(turns.into_f32().skip(first).step_by(step).map(Quat::from_array).collect())
            }
            _ => return Ok(None),
        };
        let times: Vec<f32> = reader.read_inputs().into_iter().flatten().collect();
        match &keys {
            _ if channel.sampler().output().count() != step * times.len() || !times.is_sorted() => {
                Err("a channel needs one time for each key, in order".into())
            }
            _ if times.iter().any(|time| time.abs() > LONGEST) => Err(format!("it lasts over {LONGEST} seconds")),
            Keys::Turns(turns) if turns.iter().any(|turn| turn.length() < 0.01) => {
                Err("a key's rotation is all zeros".into())
            }
            _ => Ok(Some(Self { times, keys, is_stepped: interpolation == Interpolation::Step })),
        }
    }

    /// The first time and the last among some channels.
    pub fn span<'a>(channels: impl Iterator<Item = &'a Self> + Clone) -> Option<(f32, f32)> {
        let times = channels.flat_map(|channel| channel.times.iter().copied());
        times.clone().reduce(f32::min).zip(times.reduce(f32::max))
    }

    /// The same motion, as so many evenly spaced keys. If it has that many already, they are kept to the bit.
    pub fn resampled(&self, (start, end): (f32, f32), count: usize) -> Self {
        let times: Vec<f32> = (0..count).map(|key| (end - start) * key as f32 / (count - 1) as f32).collect();
        let places = times.iter().map(|time| {
            let after = self.times.partition_point(|&own| own <= start + time);
            let (from, to) = (after.saturating_sub(1), after.min(self.times.len() - 1));
            let share = (start + time - self.times[from]) / (self.times[to] - self.times[from]);
            (from, to, if from == to || self.is_stepped { 0.0 } else { share })
        });
        let keys = match &self.keys {
            keys if self.times.len() == count => keys.clone(),
            Keys::Moves(moves) => {
                Keys::Moves(places.map(|(from, to, share)| moves[from].lerp(moves[to], share)).collect())
            }
            Keys::Turns(turns) => Keys::Turns(
                places.map(|(from, to, share)| Rounding::default().lerp(turns[from], turns[to], share)).collect(),
            ),
        };
        Self { times, keys, is_stepped: false }
    }

    /// Sets one place from each key.
    pub fn apply<'a>(&self, places: impl Iterator<Item = &'a mut Isometry3d>, rounding: Rounding) {
        match &self.keys {
            Keys::Moves(moves) => places.zip(moves).for_each(|(place, &at)| place.translation = at.into()),
            Keys::Turns(turns) => {
                places.zip(turns).for_each(|(place, &turn)| place.rotation = rounding.normalize(turn))
            }
        }
    }
}
