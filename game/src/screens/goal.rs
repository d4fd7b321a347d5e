//! The next goal, which the results and the list of stands show beside their headings.

use bevy::prelude::*;
use red_ink_sim::data::Data;

use super::menu::Menu;
use crate::{
    assets::Translations,
    save::{Goal, Journal},
    ui::{TextStyle, palette::*, slab},
};

/// It is 250 wide, round `x`.
pub(super) fn draw(menu: &mut Menu, x: f32, journal: &Journal, data: &Data, i18n: &Translations) {
    let (Some(goal), grown) = (journal.goal(data), EaseFunction::CubicOut.sample_clamped(menu.age() / 0.9)) else {
        return;
    };
    let mut card = menu.at(x, 33.0).turned(-1.5);
    card.card(slab(244.0, 42.0, 2), NIGHT, 2.0, 2.0);
    let style = |size, colour| TextStyle::new(size, colour).left().within(184.0);
    match goal {
        Goal::Perk(perk, stars, share) => {
            let perk = &data.perks[perk];
            card.at(-96.0, 0.0).perk_badge(perk);
            card.at(-68.0, -9.0)
                .text(&i18n.with("goal-perk", [("perk", i18n.told(&perk.title).into())]), style(15.0, PAPER));
            for (share, colour) in [(1.0, UNLIT), (share * grown, YELLOW)] {
                card.line(Vec2::new(-68.0, 10.0), Vec2::new(112.0 * share - 68.0, 10.0), 7.0, colour);
            }
            card.at(56.0, 10.0).star(7.0, true);
            card.at(68.0, 10.0)
                .text(&format!("{}/{stars}", journal.stars(data) as u32), style(15.0, YELLOW).within(46.0));
        }
        Goal::Star(level, stand, star) => {
            card.at(-96.0, 0.0).star(20.0, false);
            card.at(-68.0, -9.0).text(&i18n.stand(level, &stand.name), style(15.0, YELLOW));
            card.at(-68.0, 9.0).text(&i18n.star(star), style(14.0, PAPER));
        }
    }
}
