//! The page's last panel: the run as a dare, in a QR code.

use bevy::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::ui::{Painter, TextStyle, grown, palette::*};

/// Modules of white that a reader needs all round.
const QUIET: i32 = 4;

pub(super) struct DarePanel {
    code: QrCode,
    taunt: String,
    advice: String,
}

impl DarePanel {
    /// In the page's units.
    pub const WIDTH: f32 = 146.0;

    pub fn new(link: &str, taunt: String, advice: String) -> Option<Self> {
        QrCode::encode_text(link, QrCodeEcc::Low).ok().map(|code| Self { code, taunt, advice })
    }

    /// A unit is `unit` pixels, and each module is a whole number of those.
    pub fn draw(&self, painter: &mut Painter, frame: Rect, unit: f32) {
        let square = |min: Vec2, max: Vec2| [min, max.with_y(min.y), max, min.with_y(max.y)];
        painter.fill(&grown(square(frame.min, frame.max), 2.8), INK);
        painter.fill(&square(frame.min, frame.max), YELLOW);
        let (size, middle) = (self.code.size(), frame.center());
        let module = (frame.width() * unit / (size + 2 * QUIET) as f32).floor() / unit;
        let corner = (middle - module * size as f32 / 2.0).round();
        let at = |x: i32, y: i32| corner + IVec2::new(x, y).as_vec2() * module;
        painter.patch(square(at(-QUIET, -QUIET), at(size + QUIET, size + QUIET)), Srgba::WHITE);
        for (x, y) in (0..size * size).map(|it| (it % size, it / size)).filter(|&(x, y)| self.code.get_module(x, y)) {
            painter.patch(square(at(x, y), at(x + 1, y + 1)), INK);
        }
        let (room, margin) = (frame.width() - 10.0, (frame.height() - frame.width()) / 4.0);
        painter.at(middle.x, frame.min.y + margin).text(&self.taunt, TextStyle::new(26.0, RED).within(room));
        painter.at(middle.x, frame.max.y - margin).text(&self.advice, TextStyle::new(13.0, INK).within(room));
    }
}
