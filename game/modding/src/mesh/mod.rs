//! Triangles, each with its own corners and paint.

mod ink;
mod paint;
mod simplify;

use std::{collections::HashMap, hash::Hash};

use bevy_math::{Mat3, Mat4, Vec2, Vec3};
pub(crate) use ink::{inked, outline};
pub(crate) use paint::{Material, Paint};
pub(crate) use simplify::{blocked_out, simplified};

/// Two of the kinds in docs/art.md, and how many there are.
pub(crate) const SURFACE: u8 = 0;
pub(crate) const HULL: u8 = 1;
pub(crate) const KINDS: u8 = 8;

#[derive(Clone, Copy, Default)]
pub(crate) struct Corner {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    /// Linear.
    pub colour: Vec3,
    /// Lamplight on scenery, and the part's number on a body.
    pub tag: f32,
    pub kind: u8,
    pub dye: u8,
    pub sway: f32,
    pub bones: [usize; 4],
    pub weights: [f32; 4],
}

#[derive(Clone)]
pub(crate) struct Triangle {
    pub corners: [Corner; 3],
    pub paint: Paint,
}

impl Corner {
    pub fn at(position: Vec3) -> Self {
        Self { position, colour: Vec3::ONE, ..Self::default() }
    }

    pub fn is_weighted(&self) -> bool {
        self.weights.iter().sum::<f32>() > 1e-6
    }

    pub fn unweighted(self) -> Self {
        Self { bones: [0; 4], weights: [0.0; 4], ..self }
    }

    pub fn on_bone(self, bone: usize) -> Self {
        Self { bones: [bone, 0, 0, 0], weights: [1.0, 0.0, 0.0, 0.0], ..self }
    }

    pub fn influences(&self) -> impl Iterator<Item = (usize, f32)> + use<> {
        self.bones.into_iter().zip(self.weights).filter(|&(_, weight)| weight > 0.0)
    }

    /// On the `most` bones that weigh most, heaviest first.
    pub fn weighted(self, influences: impl Iterator<Item = (usize, f32)>, most: usize) -> Self {
        let mut sums = heaviest_first(influences);
        sums.truncate(most);
        let whole: f32 = sums.iter().map(|(_, weight)| weight).sum();
        let at = |index: usize| sums.get(index).map_or((0, 0.0), |&(bone, weight)| (bone, weight / whole));
        Self { bones: std::array::from_fn(|it| at(it).0), weights: std::array::from_fn(|it| at(it).1), ..self }
    }

    /// `place` gives the move of the first of its bones, of the second, and so on.
    pub fn skinned(self, place: impl Fn(usize) -> Mat4) -> Self {
        let whole: f32 = self.weights.iter().sum();
        self.moved((0..4).map(|index| place(index) * (self.weights[index] / whole)).sum())
    }

    fn moved(self, place: Mat4) -> Self {
        let normal = (Mat3::from_mat4(place).inverse().transpose() * self.normal).normalize_or(Vec3::Y);
        Self { position: place.transform_point3(self.position), normal, ..self }
    }

    /// The same for two corners only if they are alike in everything.
    pub fn bits(&self) -> impl Hash + Eq + use<> {
        let vectors = [self.position, self.normal, self.colour, self.uv.extend(self.tag)];
        let weights = self.weights.map(f32::to_bits);
        (
            vectors.map(|it| it.to_array().map(f32::to_bits)),
            self.kind,
            self.dye,
            self.sway.to_bits(),
            self.bones,
            weights,
        )
    }

    /// The same for corners that are in one place, to a tenth of a millimetre.
    pub fn spot(&self) -> [i64; 3] {
        (self.position * 1e4).round().as_i64vec3().into()
    }
}

impl Triangle {
    /// Whether it has a material of its own, and so none of what the game alone needs.
    pub fn is_ordinary(&self) -> bool {
        matches!(self.paint, Paint::Own(_))
    }

    pub fn map(&self, change: impl FnMut(Corner) -> Corner) -> Self {
        Self { corners: self.corners.map(change), paint: self.paint.clone() }
    }

    pub fn moved(&self, place: Mat4) -> Self {
        let moved = self.map(|corner| corner.moved(place));
        if place.determinant() < 0.0 { moved.flipped() } else { moved }
    }

    pub fn flipped(mut self) -> Self {
        self.corners.swap(1, 2);
        self
    }

    /// Its normal, as long as its area.
    pub fn area(&self) -> Vec3 {
        let [a, b, c] = self.corners.map(|corner| corner.position);
        (b - a).cross(c - a) / 2.0
    }

    pub fn flat(&self) -> Self {
        let normal = self.area().normalize_or(Vec3::Y);
        self.map(|corner| Corner { normal, ..corner })
    }

    /// The corner at these shares of its three, with the first's bones.
    pub fn within(&self, shares: Vec3) -> Corner {
        let [a, b, c] = self.corners;
        let mix = |of: fn(Corner) -> Vec3| of(a) * shares.x + of(b) * shares.y + of(c) * shares.z;
        let uv = mix(|it| it.uv.extend(0.0)).truncate();
        Corner { position: mix(|it| it.position), normal: mix(|it| it.normal), colour: mix(|it| it.colour), uv, ..a }
    }

    pub fn centre(&self) -> Corner {
        self.within(Vec3::splat(1.0 / 3.0))
    }
}

/// Sums the weights of each bone.
pub(crate) fn heaviest_first(influences: impl Iterator<Item = (usize, f32)>) -> Vec<(usize, f32)> {
    let mut sums: Vec<(usize, f32)> = Vec::new();
    for (bone, weight) in influences.filter(|&(_, weight)| weight > 0.0) {
        match sums.iter_mut().find(|(known, _)| *known == bone) {
            Some((_, sum)) => *sum += weight,
            None => sums.push((bone, weight)),
        }
    }
    sums.sort_by(|a, b| b.1.total_cmp(&a.1));
    sums
}

pub(crate) fn positions<'a>(triangles: impl IntoIterator<Item = &'a Triangle>) -> impl Iterator<Item = Vec3> {
    triangles.into_iter().flat_map(|triangle| triangle.corners.map(|corner| corner.position))
}

/// The least corner and the greatest. Both are the origin if there are no points.
pub(crate) fn bounds(points: impl Iterator<Item = Vec3>) -> (Vec3, Vec3) {
    points.map(|point| (point, point)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
}

/// The first item with each key, and for every item the number of that one.
pub(crate) fn weld<T, K: Hash + Eq>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> (Vec<T>, Vec<u32>) {
    let (mut firsts, mut numbers) = (Vec::new(), HashMap::new());
    let number = |item: T| {
        *numbers.entry(key(&item)).or_insert_with(|| {
            firsts.push(item);
            firsts.len() as u32 - 1
        })
    };
    let indices = items.map(number).collect();
    (firsts, indices)
}
