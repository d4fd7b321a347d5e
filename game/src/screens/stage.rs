//! Where menus are laid out: a phone's 844 by 390 dp, fitted to the glass.
//! On a squarer screen places spread out downwards, while things keep their shapes.

use bevy::{ecs::system::SystemParam, prelude::*};

use strum::VariantArray;

use super::Screen;
use crate::{
    glass::Glass,
    input::{Pointers, TapGuard},
    page::{Button, Page, Pen, Type, grown, palette::*, slab},
    tongue::Tongue,
};

pub(crate) const STAGE: Vec2 = Vec2::new(844.0, 390.0);
/// What menus leave empty at the stage's edges, and a notch may therefore have.
const SPARE: Vec2 = Vec2::new(94.0, 21.0);
/// What is kept of that on a glass with no notch. A short glass keeps all of its height.
const MARGIN: Vec2 = Vec2::new(22.0, SPARE.y);
const MOST_SPREAD: f32 = 1.45;
/// Well off any screen.
pub(super) const BLEED: f32 = 2000.0;

/// When the screen began.
#[derive(Resource, Default)]
struct Entered(f32);

#[derive(SystemParam)]
pub(super) struct Stage<'w> {
    pub page: ResMut<'w, Page>,
    pub glass: Res<'w, Glass>,
    pointers: Res<'w, Pointers>,
    guard: Res<'w, TapGuard>,
    time: Res<'w, Time<Real>>,
    entered: Res<'w, Entered>,
}

pub(super) fn plugin(app: &mut App) {
    let note = |time: Res<Time<Real>>, mut entered: ResMut<Entered>| entered.0 = time.elapsed_secs();
    app.init_resource::<Entered>()
        .add_systems(Update, note.run_if(state_changed::<Screen>).before(crate::app::Frame::Screen));
}

/// A button's look. Yellow is the way forward, red is chosen, and paper and ink are at rest.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub colour: Srgba,
    pub size: Vec2,
    pub type_size: f32,
    pub tilt: f32,
}

impl Face {
    pub const MAIN: Self = Self { colour: YELLOW, size: Vec2::new(172.0, 54.0), type_size: 34.0, tilt: -2.0 };

    pub const fn plain(width: f32) -> Self {
        Self { colour: PAPER, size: Vec2::new(width, 48.0), type_size: 21.0, tilt: 0.0 }
    }
}

impl Stage<'_> {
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
        (self.glass.size / (STAGE - SPARE + MARGIN)).min(self.glass.safe.size() / (STAGE - SPARE)).min_element()
    }

    /// How far places are spread downwards.
    pub fn spread(&self) -> f32 {
        (self.glass.safe.height() / self.scale() / STAGE.y).clamp(1.0, MOST_SPREAD)
    }

    /// How far, in units, a pointer has dragged a button.
    pub fn drag(&self, button: Button) -> Option<Vec2> {
        self.pointers.drag(button).map(|pixels| pixels / self.scale())
    }

    /// The pixel at the stage's top left.
    pub fn origin(&self) -> Vec2 {
        let top_left = self.glass.safe.center() - STAGE * Vec2::new(1.0, self.spread()) * self.scale() / 2.0;
        top_left.with_y(top_left.y.max(self.glass.safe.min.y))
    }

    /// A pen there, for outlines.
    pub fn pen(&mut self) -> Pen<'_> {
        let (origin, scale) = (self.origin(), self.scale());
        self.page.pen(origin, scale)
    }

    pub fn at(&mut self, x: f32, y: f32) -> Pen<'_> {
        let y = y * self.spread();
        self.pen().moved(x, y)
    }

    pub fn outline<const N: usize>(&self, corners: [(f32, f32); N]) -> [Vec2; N] {
        corners.map(|(x, y)| Vec2::new(x, y * self.spread()))
    }

    pub fn whole(&self) -> [Vec2; 4] {
        self.outline([(-BLEED, -BLEED), (BLEED, -BLEED), (BLEED, BLEED), (-BLEED, BLEED)])
    }

    /// A page of slowly turning rays round a place.
    pub fn burst(&mut self, x: f32, y: f32, ground: Srgba, rays: Srgba) {
        let (whole, turn) = (self.whole(), self.age() * 1.5);
        self.pen().fill(&whole, ground);
        self.at(x, y).turned(turn).rays(rays, 26);
        self.at(x, y).vignette(INK, 230.0, 620.0);
    }

    /// A sheet of paper with a shadow, shaded in its lower right corner.
    pub fn sheet(&mut self, corners: [(f32, f32); 4]) -> [Vec2; 4] {
        let outline = self.outline(corners);
        self.pen().card(outline, PAPER, 4.0, 7.0);
        self.pen().dots(&outline, PAPER_SHADE, 5.0, |at| 0.9 - (outline[2] - at).element_sum() / 260.0);
        outline
    }

    /// Darkens all that has been drawn and takes its buttons away, for something that must be answered first.
    pub fn question(&mut self) {
        let whole = self.whole();
        self.page.cover();
        self.pen().fill(&whole, INK.with_alpha(0.9));
    }

    /// A question on a sheet, with room beneath it for its answers.
    pub fn ask(&mut self, question: &str, detail: &str) {
        self.sheet([(150.0, 86.0), (700.0, 76.0), (690.0, 296.0), (144.0, 300.0)]);
        self.at(422.0, 118.0).text(question, Type::new(36.0, RED).within(500.0));
        let mut pen = self.at(422.0, 178.0);
        let lines = pen.wrap(detail, 19.0, 490.0);
        for (row, line) in (0_u8..).zip(&lines) {
            let y = (f32::from(row) - (lines.len() - 1) as f32 / 2.0) * 22.0;
            pen.at(0.0, y).text(line, Type::new(19.0, INK).within(490.0));
        }
    }

    /// The last is the main one. They are clear of the corners, where the button that led here is.
    pub fn answers<const N: usize>(&mut self, answers: [(Button, String); N]) {
        let pitch = 516.0 / N as f32;
        for (index, (button, words)) in answers.iter().enumerate() {
            let size = Vec2::new((pitch - 14.0).min(196.0), 54.0);
            let face = if index + 1 == N { Face { type_size: 30.0, ..Face::MAIN } } else { Face::plain(0.0) };
            self.button(*button, words, 162.0 + (index as f32 + 0.5) * pitch, 254.0, Face { size, ..face });
        }
    }

    /// The screen's title on a stroke of ink, with a way back if it has one.
    pub fn heading(&mut self, words: &str, back: bool) {
        let (left, slide) = (if back { 112.0 } else { 58.0 }, (1.0 - self.pop(0.0)) * -60.0);
        let mut pen = self.at(slide, 35.0).turned(-2.0);
        let width = left + pen.measure(words, 30.0) + 90.0;
        // The stroke begins far off the stage, so that it runs in from the edge of any glass.
        for (offset, colour) in [(6.0, RED), (0.0, INK)] {
            let mut stroke = pen.at(offset, offset * 0.8 + 5.0);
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
        pen.at(left, 5.0).text(words, Type::new(30.0, PAPER).left());
        if back {
            self.button(Button::Back, "<", 75.0, 37.0, Face { type_size: 28.0, ..Face::plain(52.0) });
        }
    }

    pub fn button(&mut self, button: Button, words: &str, x: f32, y: f32, face: Face) {
        let (pressed, opacity) = (self.drag(button).is_some(), if self.guard.is_shut() { 0.35 } else { 1.0 });
        let Face { size, type_size, tilt, .. } = face;
        let colour = if pressed && face.colour != YELLOW { RED } else { face.colour };
        self.at(x, y).button(button, size.x, size.y);
        let mut pen = self.at(x, y).turned(tilt).scaled(if pressed { 0.94 } else { 1.0 }).faded(opacity);
        let outline = slab(size.x - 9.0, size.y - 8.0, words.len() + x as usize);
        if colour == INK {
            pen.fill(&grown(outline, 1.4), PAPER);
            pen.fill(&outline, INK);
        } else if colour == YELLOW {
            pen.at(1.0, 1.0).fill(&grown(outline, 5.2), PAPER);
            pen.card(outline, YELLOW, 2.4, 2.0);
            pen.dots(&outline, YELLOW_SHADE, 4.0, |at| (at / size).element_sum() + 0.1);
        } else {
            pen.card(outline, colour, 2.4, 2.0);
        }
        let style =
            Type::new(type_size, if colour == INK || colour == RED { PAPER } else { INK }).within(size.x - 20.0);
        pen.text(words, if colour == RED { style.edged() } else { style });
        // What is chosen is not told by its colour alone.
        if face.colour == RED {
            pen.at(0.0, size.y / 2.0 - 10.0).fill(&slab(0.5 * size.x.min(70.0), 3.0, 1), PAPER);
        }
    }

    /// A row of buttons with their words, of which one is chosen.
    pub fn tabs(&mut self, all: &[(Button, impl AsRef<str>)], chosen: Button, left: f32, y: f32, width: f32) {
        let each = width / all.len() as f32;
        for (index, (button, words)) in all.iter().enumerate() {
            let (colour, tilt) = if *button == chosen { (RED, -3.0) } else { (INK, 0.0) };
            let face = Face { colour, tilt, type_size: 19.0, ..Face::plain(each) };
            self.button(*button, words.as_ref(), left + (index as f32 + 0.5) * each, y, face);
        }
    }

    /// Tabs for every variant of an enum, by the messages `choice-NAME`.
    pub fn variants<T: VariantArray + Copy + Into<&'static str>>(
        &mut self,
        chosen: T,
        button: fn(T) -> Button,
        tongue: &Tongue,
        left: f32,
        y: f32,
        width: f32,
    ) {
        let all: Vec<_> = T::VARIANTS.iter().map(|&it| (button(it), tongue.name("choice", it.into()))).collect();
        self.tabs(&all, button(chosen), left, y, width);
    }
}
