//! Draws the UI. A painter has a place, an angle, a scale and an opacity, and hands out others relative to it.

use bevy::{math::Affine2, prelude::*};

use super::{Button, DrawList, Lettering, Vertex, sprites::Sprites};

/// Beyond this, neighbouring buttons would overlap.
const MOST_GROWTH: f32 = 1.16;

pub(crate) struct Painter<'a> {
    sprites: &'a Sprites,
    pub(super) list: &'a mut DrawList,
    to_pixels: Affine2,
    opacity: f32,
}

/// A corner of a shape: where it is, and what is blended across the shape from it.
#[derive(Clone, Copy)]
pub(super) struct ShapeVertex {
    at: Vec2,
    texel_fill: Vec4,
}

impl<'a> Painter<'a> {
    pub(super) fn new(sprites: &'a Sprites, list: &'a mut DrawList, origin: Vec2, scale: f32) -> Self {
        Self {
            sprites,
            list,
            to_pixels: Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, origin),
            opacity: 1.0,
        }
    }

    /// Another painter, moved. Y runs down.
    pub fn at(&mut self, x: f32, y: f32) -> Painter<'_> {
        Painter { sprites: self.sprites, list: self.list, to_pixels: self.to_pixels, opacity: self.opacity }.moved(x, y)
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self { to_pixels: self.to_pixels * Affine2::from_translation(Vec2::new(x, y)), ..self }
    }

    /// Clockwise.
    pub fn turned(self, degrees: f32) -> Self {
        Self { to_pixels: self.to_pixels * Affine2::from_angle(degrees.to_radians()), ..self }
    }

    pub fn scaled(self, by: f32) -> Self {
        self.stretched(by, by)
    }

    pub fn stretched(self, across: f32, down: f32) -> Self {
        Self { to_pixels: self.to_pixels * Affine2::from_scale(Vec2::new(across, down)), ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity.clamp(0.0, 1.0), ..self }
    }

    /// Notes words that are being set, and says whether they would show at all.
    pub(super) fn note(&mut self, words: &str, bounds: Rect, squeeze: f32) -> bool {
        let shows = self.shows() && !words.is_empty();
        let (centre, size) =
            (self.to_pixels.transform_point2(bounds.center()), bounds.size() * self.to_pixels.matrix2.x_axis.length());
        let clip = &self.list.clip;
        let is_inside =
            clip.iter().zip(clip.iter().cycle().skip(1)).all(|(&from, &to)| (to - from).perp_dot(centre - from) >= 0.0);
        self.list.words.extend((shows && is_inside).then(|| Lettering {
            words: words.into(),
            bounds: Rect::from_center_size(centre, size),
            squeeze,
        }));
        shows
    }

    fn shows(&self) -> bool {
        self.opacity > 0.0 && self.to_pixels.matrix2.determinant() != 0.0
    }

    /// Makes a rectangle round this spot answer to a finger. On a small phone it reaches a little past what is drawn.
    pub fn button(&mut self, button: Button, width: f32, height: f32) {
        let size = Vec2::new(width, height) * self.to_pixels.matrix2.x_axis.length();
        let size = size.max(Vec2::splat(self.list.least_target).min(size * MOST_GROWTH));
        self.list.buttons.push((button, Rect::from_center_size(self.to_pixels.translation, size)));
    }

    /// Draws inside a convex, clockwise outline alone.
    pub fn within(&mut self, outline: &[Vec2], draw: impl FnOnce(&mut Self)) {
        self.list.clip.extend(outline.iter().map(|&at| self.to_pixels.transform_point2(at)));
        draw(self);
        self.list.clip.clear();
    }

    /// Whether there is a sprite of that name.
    pub fn knows(&self, name: &str) -> bool {
        self.sprites.has(name)
    }

    /// One that the artist has marked on a picture, and its centre.
    pub fn place(&self, name: &str) -> Option<Rect> {
        self.sprites.place(name)
    }

    pub fn spot(&self, name: &str) -> Option<Vec2> {
        self.place(name).map(|place| place.center())
    }

    pub fn sprite(&mut self, name: &str) {
        self.tinted(name, Srgba::WHITE);
    }

    pub fn tinted(&mut self, name: &str, colour: Srgba) {
        if let Some(sprite) = self.sprites.get(name) {
            self.quad(sprite.texels(), sprite.pivot(), 1.0 / sprite.density, sprite.fill(), colour);
        }
    }

    /// Only a share of a sprite's width, from the left.
    pub fn cropped(&mut self, name: &str, share: f32) {
        if let Some(sprite) = self.sprites.get(name) {
            let mut texels = sprite.texels();
            texels.max.x = texels.min.x.lerp(texels.max.x, share.clamp(0.0, 1.0));
            self.quad(texels, sprite.pivot(), 1.0 / sprite.density, sprite.fill(), Srgba::WHITE);
        }
    }

    /// A convex shape. The UI is not multisampled, so each side has a fringe that fades over one pixel.
    pub fn fill(&mut self, outline: &[Vec2], colour: Srgba) {
        let corner = self.flat();
        self.shape(outline.iter().map(|&at| corner(at, 0.0)), colour);
        self.fringe(outline, colour, corner);
    }

    /// A convex shape, but for a hole that something else is to cover.
    pub fn fill_around(&mut self, outline: [Vec2; 4], hole: [Vec2; 4], colour: Srgba) {
        let corner = self.flat();
        for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let side = [outline[from], outline[to], hole[to], hole[from]];
            self.shape(side.into_iter().map(|at| corner(at, 0.0)), colour);
        }
        self.fringe(&outline, colour, corner);
    }

    /// Makes the corners of a flat colour, from where each is and how far it has faded.
    fn flat(&self) -> impl Fn(Vec2, f32) -> ShapeVertex + use<> {
        let white = self.sprites.get("white").map_or(Vec2::ZERO, |white| white.texels().center());
        move |at, bare| ShapeVertex { at, texel_fill: white.extend(0.0).extend(bare) }
    }

    fn fringe(&mut self, outline: &[Vec2], colour: Srgba, corner: impl Fn(Vec2, f32) -> ShapeVertex) {
        let sides = || outline.iter().zip(outline.iter().cycle().skip(1));
        let turning = sides().map(|(from, to)| from.perp_dot(*to)).sum::<f32>().signum();
        for (&from, &to) in sides() {
            let out = (from - to).perp() * turning;
            let pixel = out * self.to_pixels.transform_vector2(out).length_recip();
            if pixel.is_finite() {
                let fringe = [corner(from, 0.0), corner(from + pixel, 1.0), corner(to + pixel, 1.0), corner(to, 0.0)];
                self.shape(fringe.into_iter(), colour);
            }
        }
    }

    /// A small shape with no fringe, for when there are hundreds.
    pub fn patch(&mut self, outline: [Vec2; 4], colour: Srgba) {
        let corner = self.flat();
        self.shape(outline.into_iter().map(|at| corner(at, 0.0)), colour);
    }

    /// A convex shape in halftone dots `pitch` apart. Each corner's density runs from 0, bare, to 1, dots touching.
    pub fn dots(&mut self, outline: &[Vec2], colour: Srgba, pitch: f32, density: impl Fn(Vec2) -> f32) {
        let pitch = (pitch * self.to_pixels.matrix2.x_axis.length()).max(2.0);
        self.shape(
            outline.iter().map(|&at| ShapeVertex { at, texel_fill: Vec4::new(0.0, 0.0, pitch, density(at)) }),
            colour,
        );
    }

    /// A convex piece of the layer's image. `place` gives where a corner is on that, from 0 to 1 each way.
    pub fn image_quad(&mut self, outline: [Vec2; 4], place: impl Fn(Vec2) -> Vec2) {
        let corners = outline.into_iter().map(|at| ShapeVertex { at, texel_fill: place(at).extend(-2.0).extend(0.0) });
        self.shape(corners, Srgba::WHITE);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Srgba) {
        let side = (to - from).normalize_or_zero().perp() * width / 2.0;
        self.fill(&[from - side, to - side, to + side, from + side], colour);
    }

    pub(super) fn quad(&mut self, texels: Rect, pivot: Vec2, scale: f32, fill: Vec2, colour: Srgba) {
        let corners = [texels.min, texels.min.with_x(texels.max.x), texels.max, texels.min.with_y(texels.max.y)];
        self.shape(
            corners.into_iter().map(|texel| ShapeVertex {
                at: (texel - pivot) * scale,
                texel_fill: texel.extend(fill.x).extend(fill.y),
            }),
            colour,
        );
    }

    fn shape(&mut self, corners: impl Iterator<Item = ShapeVertex>, colour: Srgba) {
        if !self.shows() {
            return;
        }
        let colour = colour.with_alpha(colour.alpha * self.opacity).to_u8_array();
        let corners = corners.map(|corner| ShapeVertex { at: self.to_pixels.transform_point2(corner.at), ..corner });
        let DrawList { vertices, clip, offcuts: [whole, kept], .. } = &mut *self.list;
        if clip.is_empty() {
            return fan(corners, colour, vertices);
        }
        whole.extend(corners);
        for (&from, &to) in clip.iter().zip(clip.iter().cycle().skip(1)) {
            cut(whole, from, to, kept);
            std::mem::swap(whole, kept);
        }
        fan(whole.drain(..), colour, vertices);
    }
}

fn fan(corners: impl Iterator<Item = ShapeVertex>, colour: [u8; 4], vertices: &mut Vec<Vertex>) {
    let mut corners = corners.map(|ShapeVertex { at, texel_fill }| Vertex {
        pixel: at.into(),
        texel: texel_fill.xy().into(),
        fill: texel_fill.zw().into(),
        colour,
    });
    let (Some(first), Some(mut last)) = (corners.next(), corners.next()) else { return };
    for corner in corners {
        vertices.extend([first, last, corner]);
        last = corner;
    }
}

/// What lies to the right of a line, by Sutherland and Hodgman's method.
fn cut(corners: &[ShapeVertex], from: Vec2, to: Vec2, kept: &mut Vec<ShapeVertex>) {
    let inside = |corner: &ShapeVertex| (to - from).perp_dot(corner.at - from);
    kept.clear();
    for (this, next) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        kept.extend((inside(this) >= 0.0).then_some(*this));
        if (inside(this) >= 0.0) != (inside(next) >= 0.0) {
            let share = inside(this) / (inside(this) - inside(next));
            kept.push(ShapeVertex {
                at: this.at.lerp(next.at, share),
                texel_fill: this.texel_fill.lerp(next.texel_fill, share),
            });
        }
    }
}
