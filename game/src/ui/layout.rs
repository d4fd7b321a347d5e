//! Rows and columns, made by cutting rectangles. It keeps no tree, so a screen lays itself out afresh as it draws.

use bevy::prelude::*;

/// A rectangle. Y runs down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub const fn new(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self { left, top, right, bottom }
    }

    pub const fn around(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, x + width / 2.0, y + height / 2.0)
    }

    pub const fn width(self) -> f32 {
        self.right - self.left
    }

    pub const fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub const fn size(self) -> Vec2 {
        Vec2::new(self.width(), self.height())
    }

    pub const fn centre(self) -> Vec2 {
        Vec2::new(self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    /// About the same centre.
    pub const fn with_width(self, width: f32) -> Self {
        Self::around(self.centre().x, self.centre().y, width, self.height())
    }

    /// About the same centre.
    pub const fn with_height(self, height: f32) -> Self {
        Self::around(self.centre().x, self.centre().y, self.width(), height)
    }

    /// Cuts a piece off, and keeps the rest.
    pub const fn take_left(&mut self, width: f32) -> Self {
        self.left += width;
        Self { left: self.left - width, right: self.left, ..*self }
    }

    pub const fn take_right(&mut self, width: f32) -> Self {
        self.right -= width;
        Self { left: self.right, right: self.right + width, ..*self }
    }

    pub const fn take_top(&mut self, height: f32) -> Self {
        self.top += height;
        Self { top: self.top - height, bottom: self.top, ..*self }
    }

    pub const fn take_bottom(&mut self, height: f32) -> Self {
        self.bottom -= height;
        Self { top: self.bottom, bottom: self.bottom + height, ..*self }
    }

    /// Of equal width, from the left.
    pub fn columns(mut self, count: usize) -> impl Iterator<Item = Self> {
        let width = self.width() / count as f32;
        (0..count).map(move |_| self.take_left(width))
    }

    /// Of equal height, from the top.
    pub fn rows(mut self, count: usize) -> impl Iterator<Item = Self> {
        let height = self.height() / count as f32;
        (0..count).map(move |_| self.take_top(height))
    }

    /// Down the first column, then down the next.
    pub fn grid(self, columns: usize, rows: usize) -> impl Iterator<Item = Self> {
        self.columns(columns).flat_map(move |column| column.rows(rows))
    }
}
