//! Fishing with a gun. Shoals show only by their splashes, and every shot scatters them.

use std::{f32::consts::TAU, sync::Arc};

use bevy_math::{Vec2, ops};
use rand::{Rng, SeedableRng};

use crate::{SimRng, data::Data};

/// How many times wider and quicker the worst fright makes a shoal.
const SCATTER: f32 = 3.0;
/// Radians a second by which a shoal turns back from the bank, and wanders.
const TURNS: f32 = 2.0;
const WANDERS: f32 = 0.5;
/// Seconds for which a splash is remembered.
const SPLASH: f32 = 1.6;

pub struct Pond {
    data: Arc<Data>,
    rng: SimRng,
    shoals: Vec<Shoal>,
    splashes: Vec<Splash>,
    /// How many times wider than at first every shoal keeps.
    wariness: f32,
    seconds: f32,
    shots: u8,
    catch: u8,
}

pub struct Shoal {
    pub at: Vec2,
    pub heading: Vec2,
    /// From 0 to 1. While it is over a half, the shoal stays down and makes no splash.
    pub fright: f32,
    /// Seconds since it last splashed.
    pub dived: f32,
    next_splash: f32,
    /// Each one's place in the shoal, within a unit of its middle.
    fish: Vec<Vec2>,
}

#[derive(Clone, Copy)]
pub struct Splash {
    pub at: Vec2,
    /// How many are in its shoal.
    pub fish: usize,
    /// From 0 to 1.
    pub age: f32,
}

impl Pond {
    /// Of the open water, in metres round the origin.
    pub const HALF_SIZE: Vec2 = Vec2::new(11.0, 3.5);

    pub fn new(data: Arc<Data>, day: u32, shots: u8) -> Self {
        let (mut rng, rules) = (SimRng::seed_from_u64(day.into()), &data.safehouse.pond);
        let shoal = |&count: &u8| Shoal {
            at: 0.7 * Self::HALF_SIZE * Vec2::new(rng.random_range(-1.0..1.0), rng.random_range(-1.0..1.0)),
            heading: Vec2::from_angle(rng.random_range(0.0..TAU)),
            fright: 0.0,
            dived: f32::INFINITY,
            next_splash: rng.random_range(0.1..0.7) * *rules.splashes,
            fish: (0..count)
                .map(|fish| Vec2::from_angle(TAU * f32::from(fish) / f32::from(count)) * rng.random_range(0.6..1.0))
                .collect(),
        };
        let (shoals, seconds) = (rules.shoals.iter().map(shoal).collect(), *rules.seconds);
        Self { data, rng, shoals, splashes: Vec::new(), wariness: 1.0, seconds, shots, catch: 0 }
    }

    pub fn splashes(&self) -> &[Splash] {
        &self.splashes
    }

    /// Each fish, with its shoal.
    pub fn fish(&self) -> impl Iterator<Item = (Vec2, &Shoal)> {
        self.shoals
            .iter()
            .flat_map(move |shoal| shoal.fish.iter().map(move |&fish| (shoal.place(fish, self.spread()), shoal)))
    }

    /// Those that are left.
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    pub fn shots(&self) -> u8 {
        self.shots
    }

    pub fn catch(&self) -> u8 {
        self.catch
    }

    pub fn is_over(&self) -> bool {
        self.seconds == 0.0 || self.shots == 0 || self.shoals.is_empty()
    }

    fn spread(&self) -> f32 {
        *self.data.safehouse.pond.spread * self.wariness
    }

    pub fn advance(&mut self, seconds: f32) {
        let rules = &self.data.safehouse.pond;
        self.seconds = (self.seconds - if self.is_over() { 0.0 } else { seconds }).max(0.0);
        self.splashes.retain_mut(|splash| {
            splash.age += seconds / SPLASH;
            splash.age < 1.0
        });
        for shoal in &mut self.shoals {
            shoal.swim(seconds, *rules.speed);
            shoal.fright = (shoal.fright - seconds / *rules.fright).max(0.0);
            shoal.dived += seconds;
            shoal.next_splash -= seconds;
            if shoal.next_splash <= 0.0 && shoal.fright < 0.5 {
                (shoal.dived, shoal.next_splash) = (0.0, self.rng.random_range(0.7..1.3) * *rules.splashes);
                self.splashes.push(Splash { at: shoal.at, fish: shoal.fish.len(), age: 0.0 });
            }
        }
    }

    /// Gives where each fish that it stunned was. `None` once there is no more fishing.
    pub fn shoot(&mut self, at: Vec2) -> Option<Vec<Vec2>> {
        if self.is_over() {
            return None;
        }
        let (rules, spread, mut stunned) = (&self.data.safehouse.pond, self.spread(), Vec::new());
        for shoal in &mut self.shoals {
            let is_stunned = |fish: &Vec2| shoal.place(*fish, spread).distance(at) <= *rules.reach;
            let (hit, missed): (Vec<Vec2>, _) = shoal.fish.iter().copied().partition(is_stunned);
            stunned.extend(hit.into_iter().map(|fish| shoal.place(fish, spread)));
            shoal.fish = missed;
            let fright = 1.0 - shoal.at.distance(at) / *rules.noise;
            if fright > 0.0 {
                (shoal.fright, shoal.heading) = (shoal.fright.max(fright), (shoal.at - at).normalize_or(shoal.heading));
            }
        }
        self.shoals.retain(|shoal| !shoal.fish.is_empty());
        self.wariness += *rules.wariness;
        self.shots -= 1;
        self.catch = self.catch.saturating_add(stunned.len().try_into().unwrap_or(u8::MAX));
        Some(stunned)
    }
}

impl Shoal {
    fn place(&self, fish: Vec2, spread: f32) -> Vec2 {
        (self.at + fish * spread * (1.0 + SCATTER * self.fright)).clamp(-Pond::HALF_SIZE, Pond::HALF_SIZE)
    }

    fn swim(&mut self, seconds: f32, speed: f32) {
        let is_at_the_bank = (self.at / Pond::HALF_SIZE).abs().max_element() > 0.7;
        let turn = if is_at_the_bank {
            self.heading.angle_to(-self.at).clamp(-1.0, 1.0) * TURNS
        } else {
            ops::sin(self.at.element_sum()) * WANDERS
        };
        self.heading = Vec2::from_angle(turn * seconds).rotate(self.heading).normalize();
        let step = self.heading * speed * (1.0 + SCATTER * self.fright) * seconds;
        self.at = (self.at + step).clamp(-0.9 * Pond::HALF_SIZE, 0.9 * Pond::HALF_SIZE);
    }
}
