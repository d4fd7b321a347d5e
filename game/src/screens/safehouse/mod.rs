//! The safehouse's screens, and what they share: their sheet of sprites, the purse and the names of things.

mod folk;
mod garden;
mod house;
mod page;
mod pantry;
pub(super) mod payout;
mod pond;
mod workbench;
mod yard;

use bevy::prelude::*;
pub(crate) use pond::Angling;
use red_ink_sim::{
    data::{Boon, Craft, Data},
    safehouse::{Household, Want},
};

use super::menu::Menu;
use crate::{
    assets::{AssetStore, Translations, built_in},
    base::{Frame, Screen},
    run::Download,
    ui::{Area, Painter, TextStyle, grown, palette::*, slab},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((page::plugin, workbench::plugin, garden::plugin, pond::plugin, pantry::plugin))
        .add_systems(Update, fetch.run_if(state_changed::<Screen>).before(Frame::Screen));
}

/// The sheet is no part of a browser's first download, so it may still be on its way.
fn fetch(screen: Res<State<Screen>>, store: Res<AssetStore>, mut commands: Commands) {
    if screen.is_at_home()
        && let Some(download) = Download::of([built_in::texture_path(built_in::SHEET)], &store)
    {
        commands.insert_resource(download);
    }
}

/// A perk's title and line.
fn perk_words(name: &str, data: &Data, i18n: &Translations) -> [String; 2] {
    let perk = data.perks.find(name).ok().map(|perk| &data.perks[perk]);
    perk.map_or([name.into(), String::new()], |perk| [&perk.title, &perk.line].map(|words| i18n.told(words)))
}

fn boon_words(boon: &Boon, data: &Data, i18n: &Translations) -> String {
    let counting = |id: &str, count: u8| i18n.with(id, [("count", count.into())]);
    match *boon {
        Boon::Workbench => i18n.say("boon-workbench"),
        Boon::Thrift(share) => counting("boon-thrift", (100.0 * *share).round() as u8),
        Boon::Beds(count) => counting("boon-beds", count),
        Boon::Harvest(count) => counting("boon-harvest", count),
        Boon::Growth(count) => counting("boon-growth", count),
        Boon::Eggs(count) => counting("boon-eggs", count),
        Boon::Shots(count) => counting("boon-shots", count),
        Boon::Perk(ref name) => perk_words(name, data, i18n)[1].clone(),
    }
}

/// Its title, and what it is good for.
fn want_words(want: Want, data: &Data, i18n: &Translations) -> [String; 2] {
    match want {
        Want::Room(room) => {
            let boon = room.gives.as_ref().map(|boon| boon_words(boon, data, i18n));
            [i18n.name("room", &room.name), boon.unwrap_or_default()]
        }
        Want::Recipe(recipe) => match recipe.makes {
            Craft::Fitting | Craft::Perk => perk_words(&recipe.name, data, i18n),
            Craft::Barricade => [i18n.name("piece", &recipe.name), i18n.name("made", &recipe.name)],
            Craft::Outfit => [i18n.name("outfit", &recipe.name), i18n.name("made", &recipe.name)],
        },
    }
}

impl Painter<'_> {
    /// What a mod has added has no picture of its own.
    fn sprite_or(&mut self, name: &str, stand_in: &str) {
        self.sprite(if self.knows(name) { name } else { stand_in });
    }

    /// About 48 across.
    fn item(&mut self, name: &str) {
        self.sprite_or(&format!("item_{name}"), "item_lunchbox");
    }

    /// An item and a figure on a label, which is yellow when it is a way forward.
    fn tag(&mut self, item: &str, figure: &str, face: Srgba) {
        let width = self.measure(figure, 19.0) + 38.0;
        let outline = slab(width, 25.0, figure.len());
        self.card(outline, face, 2.0, 1.5);
        if face == NIGHT {
            self.fill(&outline, PAPER_SHADE);
            self.fill(&grown(outline, -1.2), NIGHT);
        }
        self.at(14.0 - width / 2.0, -1.0).scaled(0.56).item(item);
        let ink = if face == NIGHT { PAPER } else { INK };
        self.at(30.0 - width / 2.0, 0.0).text(figure, TextStyle::new(19.0, ink).left());
    }

    /// Bobs to ask for a tap.
    fn beckon(&mut self, item: &str, age: f32) {
        let mut bubble = self.at(0.0, 3.0 * ops::sin(age * 5.0));
        for (grow, colour) in [(2.2, INK), (0.0, YELLOW)] {
            bubble.disc(15.0 + grow, colour);
            bubble.fill(&grown([Vec2::new(-6.0, 11.0), Vec2::new(6.0, 11.0), Vec2::Y * 22.0], grow), colour);
        }
        bubble.scaled(0.55).item(item);
    }
}

impl Menu<'_> {
    /// The salvage in hand and the season, at the top right.
    fn purse(&mut self, household: Household, i18n: &Translations) {
        let season: &str = household.season().into();
        let mut card = self.at(712.0, 36.0).turned(-1.5);
        card.fill(&grown(slab(156.0, 38.0, 3), 3.6), PAPER);
        card.card(slab(156.0, 38.0, 3), NIGHT, 2.0, 0.0);
        card.at(-56.0, 0.0).scaled(0.8).item("salvage");
        let salvage = i18n.number(household.salvage());
        card.at(-32.0, 0.0).text(&salvage, TextStyle::new(28.0, YELLOW).left().within(66.0));
        card.at(56.0, 0.0).scaled(0.66).sprite(&format!("season_{season}"));
    }

    /// A close-up that covers a panel. Gives how much it was enlarged.
    fn scene(&mut self, name: &str, panel: Area) -> f32 {
        let Area { left, top, right, bottom } = panel;
        let outline =
            self.outline([(left + 4.0, top + 3.0), (right, top), (right - 4.0, bottom - 3.0), (left, bottom)]);
        let size = self.ui.sprites().size(name);
        let (spread, mut painter) = (self.spread(), self.painter());
        painter.fill(&grown(outline, 6.0), PAPER);
        painter.fill(&grown(outline, 3.0), INK);
        let (centre, scale) = (panel.centre(), (panel.size() * Vec2::new(1.0, spread) / size).max_element());
        painter.within(&outline, |painter| painter.at(centre.x, centre.y * spread).scaled(scale).sprite(name));
        scale
    }

    /// The panel for a close-up that must show whole, in the middle of an area.
    fn fitting(&self, name: &str, area: Area) -> Area {
        let size = self.ui.sprites().size(name);
        area.with_height(area.height().min(area.width() * size.y / size.x / self.spread()))
    }
}
