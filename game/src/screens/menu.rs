//! Where menus are laid out: a phone's 844 by 390 dp, fitted to the screen.
//! On a squarer screen places spread out downwards, while things keep their shapes.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    base::{Frame, Screen},
    input::{Pads, Pointers, TapGuard},
    platform::DisplayMetrics,
    ui::{Area, Button, DESIGN_SIZE, Painter, TextStyle, Ui, palette::*},
};

/// What menus leave empty at the menu's edges, and a notch may therefore have.
const SPARE: Vec2 = Vec2::new(94.0, 21.0);
/// What is kept of that on a screen with no notch. A short screen keeps all of its height.
const MARGIN: Vec2 = Vec2::new(22.0, SPARE.y);
const MOST_SPREAD: f32 = 1.45;
/// Well off any screen.
pub(super) const BLEED: f32 = 2000.0;

/// One row of buttons beside the heading, and one along the bottom.
pub(super) const HEADER: Area = Area::new(49.0, 13.0, 792.0, 61.0);
pub(super) const FOOTER: Area = Area::new(52.0, 319.0, 792.0, 367.0);

/// When the screen began.
#[derive(Resource, Default)]
struct Entered(f32);

#[derive(SystemParam)]
pub(super) struct Menu<'w> {
    pub ui: ResMut<'w, Ui>,
    pub display: Res<'w, DisplayMetrics>,
    pointers: Res<'w, Pointers>,
    pub pads: Res<'w, Pads>,
    pub guard: Res<'w, TapGuard>,
    time: Res<'w, Time<Real>>,
    entered: Res<'w, Entered>,
}

pub(super) fn plugin(app: &mut App) {
    let note = |time: Res<Time<Real>>, mut entered: ResMut<Entered>| entered.0 = time.elapsed_secs();
    app.init_resource::<Entered>().add_systems(Update, note.run_if(state_changed::<Screen>).before(Frame::Screen));
}

impl Menu<'_> {
    /// Seconds since this screen began.
    pub fn age(&self) -> f32 {
        self.time.elapsed_secs() - self.entered.0
    }

    /// From 0 to 1, with an overshoot, `delay` seconds into the screen.
    pub fn pop(&self, delay: f32) -> f32 {
        EaseFunction::BackOut.sample_clamped((self.age() - delay) / 0.28)
    }

    /// Pixels in a unit.
    pub fn scale(&self) -> f32 {
        (self.display.size / (DESIGN_SIZE - SPARE + MARGIN))
            .min(self.display.safe.size() / (DESIGN_SIZE - SPARE))
            .min_element()
    }

    /// How far places are spread downwards.
    pub fn spread(&self) -> f32 {
        (self.display.safe.height() / self.scale() / DESIGN_SIZE.y).clamp(1.0, MOST_SPREAD)
    }

    /// How far, in units, a pointer has dragged a button.
    pub fn drag(&self, button: Button) -> Option<Vec2> {
        self.pointers.drag(button).map(|pixels| pixels / self.scale())
    }

    /// The pixel at the menu's top left.
    pub fn origin(&self) -> Vec2 {
        let top_left = self.display.safe.center() - DESIGN_SIZE * Vec2::new(1.0, self.spread()) * self.scale() / 2.0;
        top_left.with_y(top_left.y.max(self.display.safe.min.y))
    }

    /// A painter there, for outlines.
    pub fn painter(&mut self) -> Painter<'_> {
        let (origin, scale) = (self.origin(), self.scale());
        self.ui.painter(origin, scale)
    }

    pub fn at(&mut self, x: f32, y: f32) -> Painter<'_> {
        let y = y * self.spread();
        self.painter().moved(x, y)
    }

    pub fn centre_of(&mut self, area: Area) -> Painter<'_> {
        self.at(area.centre().x, area.centre().y)
    }

    /// The middle of its left side.
    pub fn left_of(&mut self, area: Area) -> Painter<'_> {
        self.at(area.left, area.centre().y)
    }

    pub fn outline<const N: usize>(&self, corners: [(f32, f32); N]) -> [Vec2; N] {
        corners.map(|(x, y)| Vec2::new(x, y * self.spread()))
    }

    pub fn whole(&self) -> [Vec2; 4] {
        self.outline([(-BLEED, -BLEED), (BLEED, -BLEED), (BLEED, BLEED), (-BLEED, BLEED)])
    }

    /// A backdrop of slowly turning rays round a place.
    pub fn burst(&mut self, x: f32, y: f32, ground: Srgba, rays: Srgba) {
        let (whole, turn) = (self.whole(), self.age() * 1.5);
        self.painter().fill(&whole, ground);
        self.at(x, y).turned(turn).rays(rays, 26);
        self.at(x, y).vignette(INK, 230.0, 620.0);
    }

    /// A sheet of paper with a shadow, shaded in its lower right corner.
    pub fn sheet(&mut self, corners: [(f32, f32); 4]) -> [Vec2; 4] {
        let outline = self.outline(corners);
        self.painter().card(outline, PAPER, 4.0, 7.0);
        self.painter().dots(&outline, PAPER_SHADE, 5.0, |at| 0.9 - (outline[2] - at).element_sum() / 260.0);
        outline
    }

    /// Darkens all that has been drawn and takes its buttons away, for something that must be answered first.
    pub fn question(&mut self) {
        let whole = self.whole();
        self.ui.cover();
        self.painter().fill(&whole, INK.with_alpha(0.9));
    }

    /// A question on a sheet, with room beneath it for its answers.
    pub fn ask(&mut self, question: &str, detail: &str) {
        self.sheet([(150.0, 86.0), (700.0, 76.0), (690.0, 296.0), (144.0, 300.0)]);
        self.at(422.0, 118.0).text(question, TextStyle::new(36.0, RED).within(500.0));
        let mut painter = self.at(422.0, 178.0);
        let lines = painter.wrap(detail, 19.0, 490.0);
        for (row, line) in (0_u8..).zip(&lines) {
            let y = (f32::from(row) - (lines.len() - 1) as f32 / 2.0) * 22.0;
            painter.at(0.0, y).text(line, TextStyle::new(19.0, INK).within(490.0));
        }
    }

    /// The screen's title on a stroke of ink, with a way back if it has one.
    pub fn heading(&mut self, words: &str, back: bool) {
        let (left, slide) = (if back { 112.0 } else { 58.0 }, (1.0 - self.pop(0.0)) * -60.0);
        let mut painter = self.at(slide, 35.0).turned(-2.0);
        let width = left + painter.measure(words, 30.0) + 90.0;
        // The stroke begins far off the menu, so that it runs in from the edge of any screen.
        for (offset, colour) in [(6.0, RED), (0.0, INK)] {
            let mut stroke = painter.at(offset, offset * 0.8 + 5.0);
            stroke.fill(
                &[
                    Vec2::new(-BLEED, -22.0),
                    Vec2::new(width / 2.0, -22.0),
                    Vec2::new(width / 2.0, 22.0),
                    Vec2::new(-BLEED, 22.0),
                ],
                colour,
            );
            stroke.at(width / 2.0, 0.0).stretched(width / 440.0, 0.88).tinted("swipe", colour);
        }
        painter.at(left, 5.0).text(words, TextStyle::new(30.0, PAPER).left());
        if back {
            self.back_button();
        }
    }
}
