//! The menus' buttons: alone, in rows, and as tabs.

use bevy::prelude::*;
use strum::VariantArray;

use super::menu::{FOOTER, HEADER, Menu};
use crate::{
    assets::Translations,
    ui::{Area, Button, TextStyle, grown, palette::*, slab},
};

/// The least that a thumb needs, and a main button's.
pub(super) const HEIGHT: f32 = 48.0;
pub(super) const MAIN_HEIGHT: f32 = 54.0;
const MAIN_WIDTH: f32 = 172.0;
/// Between a main button and whatever else is in its row.
const GAP: f32 = 18.0;

/// Yellow is the way forward, red is chosen, and paper and ink are at rest.
#[derive(Clone, Copy)]
pub(super) struct ButtonStyle {
    pub colour: Srgba,
    pub text_size: f32,
    /// In degrees.
    pub tilt: f32,
}

impl ButtonStyle {
    pub const MAIN: Self = Self { colour: YELLOW, text_size: 34.0, tilt: -2.0 };
    pub const PLAIN: Self = Self { colour: PAPER, text_size: 21.0, tilt: 0.0 };
    pub const DARK: Self = Self { colour: INK, text_size: 19.0, tilt: 0.0 };
    const CHOSEN: Self = Self { colour: RED, tilt: -3.0, ..Self::DARK };

    pub const fn sized(self, text_size: f32) -> Self {
        Self { text_size, ..self }
    }

    pub const fn tilted(self, tilt: f32) -> Self {
        Self { tilt, ..self }
    }
}

/// A place in the footer, grown to a main button's height. It grows mostly upwards, to stay in the safe area.
pub(super) fn tall(area: Area) -> Area {
    Area { top: area.bottom + 1.0 - MAIN_HEIGHT, bottom: area.bottom + 1.0, ..area }
}

impl Menu<'_> {
    pub fn button(&mut self, button: Button, words: &str, area: Area, style: ButtonStyle) {
        let (pressed, opacity) = (self.drag(button).is_some(), if self.guard.is_shut() { 0.35 } else { 1.0 });
        let (size, colour) = (area.size(), if pressed && style.colour != YELLOW { RED } else { style.colour });
        self.centre_of(area).button(button, size.x, size.y);
        let mut painter =
            self.centre_of(area).turned(style.tilt).scaled(if pressed { 0.94 } else { 1.0 }).faded(opacity);
        let outline = slab(size.x - 9.0, size.y - 8.0, words.len() + area.centre().x as usize);
        if colour == INK {
            painter.fill(&grown(outline, 1.4), PAPER);
            painter.fill(&outline, INK);
        } else if colour == YELLOW {
            painter.at(1.0, 1.0).fill(&grown(outline, 5.2), PAPER);
            painter.card(outline, YELLOW, 2.4, 2.0);
            painter.dots(&outline, YELLOW_SHADE, 4.0, |at| (at / size).element_sum() + 0.1);
        } else {
            painter.card(outline, colour, 2.4, 2.0);
        }
        let text = TextStyle::new(style.text_size, if colour == INK || colour == RED { PAPER } else { INK });
        let text = text.within(size.x - 20.0);
        painter.text(words, if colour == RED { text.edged() } else { text });
        // What is chosen is not told by its colour alone.
        if style.colour == RED {
            painter.at(0.0, size.y / 2.0 - 10.0).fill(&slab(0.5 * size.x.min(70.0), 3.0, 1), PAPER);
        }
    }

    /// The way forward, at the right of the footer. Gives what is left of that.
    pub fn main_button(&mut self, words: &str) -> Area {
        self.main_button_of_width(words, MAIN_WIDTH)
    }

    pub fn main_button_of_width(&mut self, words: &str, width: f32) -> Area {
        let mut footer = FOOTER;
        self.button(Button::Next, words, tall(footer.take_right(width)), ButtonStyle::MAIN);
        footer.take_right(GAP);
        footer
    }

    pub fn back_button(&mut self) {
        self.back_button_in(&mut { HEADER });
    }

    /// Takes its room from the left of a row.
    pub fn back_button_in(&mut self, row: &mut Area) {
        self.button(Button::Back, "<", row.take_left(52.0), ButtonStyle::PLAIN.sized(28.0));
    }

    /// A question's answers, the main one last. They are clear of the corners, where the button that led here is.
    pub fn answers<const N: usize>(&mut self, answers: [(Button, String); N]) {
        let row = Area::around(420.0, 254.0, 516.0, MAIN_HEIGHT);
        for (place, ((button, words), column)) in (1..).zip(answers.iter().zip(row.columns(N))) {
            let style = if place == N { ButtonStyle::MAIN.sized(30.0) } else { ButtonStyle::PLAIN };
            self.button(*button, words, column.with_width((column.width() - 14.0).min(196.0)), style);
        }
    }

    /// A row of buttons with their words, of which one is chosen.
    pub fn tabs(&mut self, all: &[(Button, impl AsRef<str>)], chosen: Button, row: Area) {
        for ((button, words), area) in all.iter().zip(row.with_height(HEIGHT).columns(all.len())) {
            let style = if *button == chosen { ButtonStyle::CHOSEN } else { ButtonStyle::DARK };
            self.button(*button, words.as_ref(), area, style);
        }
    }

    /// Tabs for every variant of an enum, by the messages `choice-NAME`.
    pub fn variants<T: VariantArray + Copy + Into<&'static str>>(
        &mut self,
        chosen: T,
        button: fn(T) -> Button,
        i18n: &Translations,
        row: Area,
    ) {
        let all: Vec<_> = T::VARIANTS.iter().map(|&it| (button(it), i18n.name("choice", it.into()))).collect();
        self.tabs(&all, button(chosen), row);
    }
}
