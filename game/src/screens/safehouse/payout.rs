//! The card on the results that says what a run brought home, and how near that puts the next thing. It is drawn
//! without the safehouse's sheet, which may not have arrived.

use bevy::prelude::*;

use super::{super::menu::Menu, want_words};
use crate::{
    assets::Translations,
    run::Run,
    save::Safehouse,
    ui::{Area, Button, Painter, TextStyle, grown, palette::*, slab},
};

pub(in crate::screens) fn draw(menu: &mut Menu, area: Area, run: &Run, safehouse: &Safehouse, i18n: &Translations) {
    let (household, size) = (safehouse.household(), area.size());
    let (paid, pop) = (household.home.paid(&run.id.to_string()), menu.pop(0.3));
    let risen = EaseFunction::CubicOut.sample_clamped(menu.age() - 0.4);
    menu.centre_of(area).button(Button::Safehouse, size.x, size.y);
    let (mut card, outline) = (menu.centre_of(area).turned(-1.5).scaled(pop), slab(size.x - 10.0, size.y - 8.0, 5));
    card.fill(&grown(outline, 3.6), PAPER);
    card.card(outline, NIGHT, 2.0, 0.0);
    let (mut card, room) = (card.moved(27.0 - size.x / 2.0, 0.0), size.x - 64.0);
    card.house();
    let style = |size, colour| TextStyle::new(size, colour).left().within(room);
    card.at(23.0, -10.0).text(&i18n.with("home-paid", [("count", paid.into())]), style(17.0, YELLOW));
    let Some(goal) = household.goal() else { return };
    let (held, price) = (household.salvage(), u64::from(household.price(goal)));
    let share = |salvage: u64| (salvage as f32 / price.max(1) as f32).min(1.0);
    let grown = share(held.saturating_sub(paid.into())).lerp(share(held), risen);
    for (share, colour) in [(1.0, UNLIT), (grown, YELLOW)] {
        card.line(Vec2::new(23.0, 16.0), Vec2::new(23.0 + room * share, 16.0), 3.5, colour);
    }
    let [title, _] = want_words(goal, household.data, i18n);
    card.at(23.0, 6.0).text(&format!("{title} {}/{price}", held.min(price)), style(13.0, PAPER));
}

impl Painter<'_> {
    /// With one window lit. It is about 34 across.
    fn house(&mut self) {
        self.fill(&[(-12.0, -2.0), (12.0, -2.0), (12.0, 14.0), (-12.0, 14.0)].map(Vec2::from), PAPER);
        self.fill(&[(0.0, -16.0), (17.0, -1.0), (-17.0, -1.0)].map(Vec2::from), TIMBER);
        self.at(0.0, 6.0).card(slab(8.0, 8.0, 0), YELLOW, 1.6, 0.0);
    }
}
