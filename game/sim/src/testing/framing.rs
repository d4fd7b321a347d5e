//! How a run is framed on a 6-inch phone: how large its nearest zombies are, where they are, and how still the camera is.

use bevy_math::Vec2;

use crate::{
    Sim,
    body::Part,
    camera::{Eye, SAFE_VIEW},
};

/// The phone, in millimetres.
const GLASS: Vec2 = Vec2::new(141.0, 65.15);
/// How many zombies the probe lists, and how many of the nearest of those count.
const LISTED: usize = 20;
const NEAREST: usize = 3;

/// Is shown a run now and then, and keeps the measures.
#[derive(Clone, Debug, Default)]
pub struct Framing {
    pub frames: u32,
    empty: u32,
    /// For each of the nearest in each frame: the millimetres from its head to its chest, and whether it is in the middle.
    gaps: Vec<f32>,
    in_the_middle: Vec<bool>,
    /// The view that the camera has kept to, and since which second.
    still: Option<(Eye, f32)>,
    pub longest_still: f32,
}

/// One zombie's parts that are in clear view: each with its metres from the eye, and its millimetres from the middle.
type Parts = Vec<(Part, f32, Vec2)>;

impl Framing {
    /// A frame with an offer is passed over, since its panels are what there is to shoot.
    pub fn note(&mut self, sim: &Sim) {
        if sim.offer().is_some() {
            self.still = None;
            return;
        }
        let eye = sim.eye();
        let millimetres = eye.zoom * GLASS.y / 2.0 / SAFE_VIEW.y;
        let parts = sim.in_view().take(LISTED).map(|zombie| {
            let posed = zombie.posed(sim.data());
            let clear = Part::ALL.iter().filter_map(|&part| Some((part, sim.clear_shot(&posed, part)?)));
            clear
                .filter_map(|(part, at)| Some((part, at.distance(eye.position()), eye.project(at)? * millimetres)))
                .collect()
        });
        let mut zombies: Vec<Parts> = parts.filter(|parts: &Parts| !parts.is_empty()).collect();
        let distance = |parts: &Parts| parts.iter().map(|it| it.1).fold(f32::MAX, f32::min);
        zombies.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        self.frames += 1;
        self.empty += u32::from(zombies.is_empty());
        for parts in zombies.iter().take(NEAREST) {
            let place = |part| parts.iter().find(|it| it.0 == part).map(|it| it.2);
            self.gaps.extend(place(Part::Head).zip(place(Part::Torso)).map(|(head, chest)| head.distance(chest)));
            self.in_the_middle.push(median(parts.iter().map(|it| it.2.x).collect()).abs() <= GLASS.x / 6.0);
        }
        let (view, since) = self.still.filter(|&(view, _)| view.is_much_like(eye)).unwrap_or((eye, sim.seconds()));
        (self.still, self.longest_still) = (Some((view, since)), self.longest_still.max(sim.seconds() - since));
    }

    /// Takes in another run's measures.
    pub fn add(&mut self, other: &Self) {
        (self.frames, self.empty) = (self.frames + other.frames, self.empty + other.empty);
        self.gaps.extend(&other.gaps);
        self.in_the_middle.extend(&other.in_the_middle);
        self.longest_still = self.longest_still.max(other.longest_still);
    }

    /// The median. A thumb can choose between the two from about 6 mm.
    pub fn head_to_chest_mm(&self) -> f32 {
        median(self.gaps.clone())
    }

    pub fn middle_third(&self) -> f32 {
        self.in_the_middle.iter().filter(|&&it| it).count() as f32 / self.in_the_middle.len() as f32
    }

    /// The share of frames with nothing to shoot.
    pub fn empty(&self) -> f32 {
        self.empty as f32 / self.frames as f32
    }
}

fn median(mut figures: Vec<f32>) -> f32 {
    figures.sort_by(f32::total_cmp);
    let middle = |index: usize| figures.get(index / 2).copied().unwrap_or(f32::NAN);
    middle(figures.len()).midpoint(middle(figures.len().saturating_sub(1)))
}
