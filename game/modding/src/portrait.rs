//! Draws a model as a sprite in the comic's style: three flat bands, halftone between them, and ink round the edge.

use bevy_math::{IVec2, Mat4, Quat, Rect, UVec2, Vec2, Vec3, Vec3Swizzles, ops};
use image::{Rgba, RgbaImage};

use crate::{
    mesh::{Material, Paint, SURFACE, Triangle},
    picture,
};

/// It is drawn this many times too large, and then shrunk.
const OVERSIZE: u32 = 2;
const LIGHT: Vec3 = Vec3::new(-0.45, 0.6, 0.66);
const BANDS: [Vec3; 3] = [Vec3::new(0.5, 0.5, 0.72), Vec3::new(0.78, 0.8, 0.9), Vec3::new(1.06, 1.03, 0.97)];
const INK: [u8; 3] = [18, 11, 22];

pub(crate) struct Portrait<'a> {
    /// Of the model, which is seen from +Z.
    pub turn: Quat,
    /// What is shown of it once it is turned, in metres. All of it, if `None`.
    pub frame: Option<Rect>,
    /// In pixels.
    pub size: UVec2,
    pub ink: f32,
    /// For the triangles that have no material of their own.
    pub atlas: &'a Material,
}

impl Portrait<'_> {
    pub fn of(&self, triangles: &[Triangle]) -> RgbaImage {
        let surfaces = triangles.iter().filter(|triangle| triangle.corners[0].kind == SURFACE);
        let turned: Vec<Triangle> = surfaces.map(|triangle| triangle.moved(Mat4::from_quat(self.turn))).collect();
        let whole = || crate::mesh::positions(&turned).fold(Rect::EMPTY, |frame, at| frame.union_point(at.xy()));
        let (frame, size, ink) = (self.frame.unwrap_or_else(whole), self.size * OVERSIZE, self.ink * OVERSIZE as f32);
        let margin = if self.frame.is_some() { 0.0 } else { 2.0 * ink + 4.0 };
        let scale = ((size.as_vec2() - margin) / frame.size().max(Vec2::splat(1e-6))).min_element();
        let pixel = |at: Vec3| size.as_vec2() / 2.0 + (at.xy() - frame.center()) * Vec2::new(scale, -scale);

        // How near each pixel is, in pixels, and its colour.
        let mut drawn: Vec<Option<(f32, [u8; 3])>> = vec![None; size.element_product() as usize];
        let index = |at: IVec2| {
            (at.cmpge(IVec2::ZERO).all() && at.cmplt(size.as_ivec2()).all())
                .then(|| (at.y * size.x as i32 + at.x) as usize)
        };
        for triangle in &turned {
            let [a, b, c] = triangle.corners.map(|corner| pixel(corner.position));
            let (from, to) =
                (a.min(b).min(c).as_ivec2().max(IVec2::ZERO), a.max(b).max(c).as_ivec2().min(size.as_ivec2()));
            for at in square(from, to) {
                let [a, b, c] = [a, b, c].map(|corner| corner - at.as_vec2() - 0.5);
                let areas = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
                let shares = areas / areas.element_sum();
                let Some(index) = index(at).filter(|_| shares.cmpge(Vec3::ZERO).all()) else { continue };
                let corner = triangle.within(shares);
                let material = if let Paint::Own(own) = &triangle.paint { own } else { self.atlas };
                let nearness = corner.position.z * scale;
                if let Some(texel) =
                    material.sample(corner.uv).filter(|_| drawn[index].is_none_or(|it| it.0 < nearness))
                {
                    let paint = Vec3::from(texel.map(f32::from)) * corner.colour.max(Vec3::ZERO).powf(1.0 / 2.2);
                    drawn[index] =
                        Some((nearness, (paint * band(corner.normal, at.as_vec2() / ink)).as_u8vec3().into()));
                }
            }
        }

        // Ink lies beside anything that stands well in front, and is thicker round the whole.
        let large = RgbaImage::from_fn(size.x, size.y, |x, y| {
            let (at, look) = (UVec2::new(x, y).as_ivec2(), |at: IVec2| drawn[index(at)?]);
            let round = |radius: f32| (0..16).map(move |step| Vec2::from_angle(step as f32 * 0.393) * radius);
            let near = |radius: f32| round(radius).filter_map(|step| look(at + step.round().as_ivec2()));
            let ([red, green, blue], alpha) = match look(at) {
                Some((own, _)) if near(0.45 * ink).any(|(other, _)| other - own > 3.5 * ink) => (INK, 255),
                Some((_, colour)) => (colour, 255),
                None => (INK, if near(ink).chain(near(0.5 * ink)).next().is_some() { 255 } else { 0 }),
            };
            Rgba([red, green, blue, alpha])
        });
        picture::resized(&large, self.size)
    }
}

fn square(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    (from.y..=to.y).flat_map(move |y| (from.x..=to.x).map(move |x| IVec2::new(x, y)))
}

/// The light on a surface, at a place that is measured in widths of ink.
fn band(normal: Vec3, at: Vec2) -> Vec3 {
    let dots = 0.5 * (ops::cos(2.6 * (at.x + at.y)) + ops::cos(2.6 * (at.x - at.y)));
    let light = normal.normalize_or(Vec3::Z).dot(LIGHT) + 0.09 * dots;
    BANDS[usize::from(light > 0.15) + usize::from(light > 0.55)]
}
