//! What the pause screen says of the run: its perks down both sides, and the stand's stars between them.

use red_ink_sim::Sim;

use super::menu::Menu;
use crate::{
    assets::Translations,
    save::Journal,
    ui::{Area, TextStyle, palette::*},
};

const ROWS: usize = 7;
const SIDES: [Area; 2] = [Area::new(52.0, 16.0, 292.0, 286.0), Area::new(556.0, 16.0, 796.0, 286.0)];
const STARS: Area = Area::new(312.0, 100.0, 540.0, 178.0);

pub(super) fn draw(menu: &mut Menu, sim: &Sim, journal: &Journal, i18n: &Translations) {
    // Two players have a side each.
    let sides = SIDES.len() / sim.players().count();
    let listed = sim.players().zip(SIDES.chunks(sides)).flat_map(|((_, player), sides)| {
        let perks = player.build().perks();
        perks[perks.len().saturating_sub(sides.len() * ROWS)..]
            .iter()
            .zip(sides.iter().flat_map(|side| side.rows(ROWS)))
    });
    for (&perk, row) in listed {
        let (perk, room, mut painter) = (&sim.data().perks[perk], row.width() - 50.0, menu.left_of(row));
        painter.at(21.0, 0.0).perk_badge(perk);
        painter.at(50.0, -12.0).text(&i18n.told(&perk.title), TextStyle::new(14.0, YELLOW).left().within(room));
        for (y, line) in [1.0, 12.0].into_iter().zip(painter.wrap(&i18n.told(&perk.line), 12.0, room)) {
            painter.at(50.0, y).text(&line, TextStyle::new(12.0, PAPER).left().within(room));
        }
    }
    let stand = sim.stand();
    for (place, (&star, row)) in stand.stars.iter().zip(STARS.rows(3)).enumerate() {
        let mut painter = menu.left_of(row);
        painter.at(8.0, 0.0).star(9.0, journal.has_star(&sim.setup().level, &stand.name, place));
        painter.at(24.0, 0.0).text(&i18n.star(star), TextStyle::new(15.0, PAPER).left().within(row.width() - 24.0));
    }
}
