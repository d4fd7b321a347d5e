//! The credits, over the dawn.

use bevy::prelude::*;

use super::{add_screen, menu::Menu};
use crate::{
    assets::Translations,
    base::Screen,
    input::Presses,
    run::Run,
    save::Journal,
    ui::{Button, TextStyle, palette::*},
};

/// Units a second, and from one credit to the next.
const ROLL: f32 = 30.0;
const PITCH: f32 = 62.0;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Credits, respond, draw);
}

fn respond(presses: Res<Presses>, mut next: ResMut<NextState<Screen>>) {
    if matches!(presses.first(), Some(Button::Next | Button::Back)) {
        next.set(Screen::Results);
    }
}

fn draw(run: Res<Run>, journal: Res<Journal>, i18n: Res<Translations>, mut menu: Menu) {
    let (data, progress, spread) = (run.sim().data(), journal.document(), menu.spread());
    let stands = data.levels.iter().flat_map(|(name, level)| level.stands.iter().map(move |stand| (name, stand)));
    let saved = stands.filter(|(name, stand)| progress.rescued.contains(&format!("{name}/{}", stand.name)));
    let spawners =
        data.levels.iter().flat_map(|(_, level)| &level.stands).flat_map(|it| &it.waves).flat_map(|it| &it.spawners);
    let kinds = spawners.flat_map(|spawner| &spawner.kinds).flat_map(|kind| data.kinds.find(kind));
    let bosses = kinds.filter_map(|kind| Some(("credits-boss", i18n.told(&data.kinds[kind].boss.as_ref()?.title))));
    let mut credits = vec![("credits-starring", i18n.say(&format!("choice-{}", journal.hero())))];
    credits.extend(saved.filter_map(|(_, stand)| Some(("credits-rescued", i18n.told(&stand.survivor.as_ref()?.name)))));
    credits.extend(bosses);
    credits.extend(
        [
            ("credits-made", "@credits-project"),
            ("credits-built", "@credits-engines"),
            ("credits-font", "DejaVu Sans"),
            ("credits-thanks", "@credits-playing"),
        ]
        .map(|(role, name)| (role, i18n.told(name))),
    );

    let cover = (menu.display.size / Vec2::new(480.0, 240.0)).max_element();
    let bottom = menu.display.size * Vec2::new(0.5, 1.0);
    menu.ui.painter(bottom, cover).at(0.0, -120.0).sprite("page_dawn");
    menu.at(640.0, 96.0).turned(-4.0).scaled(0.62).sprite("logo");
    let sheet = menu.sheet([(56.0, 22.0), (340.0, 18.0), (332.0, 362.0), (58.0, 366.0)]);
    let rolled = (menu.age() * ROLL).min((credits.len() as f32 - 2.0) * PITCH);
    menu.painter().within(&sheet, |painter| {
        for (row, (role, name)) in (0_u8..).zip(&credits) {
            let mut line = painter.at(196.0, 150.0 * spread + f32::from(row) * PITCH - rolled);
            line.text(&i18n.say(role), TextStyle::new(14.0, RED));
            line.at(0.0, 22.0).text(name, TextStyle::new(25.0, INK).within(250.0));
        }
    });
    menu.main_button(&i18n.say("next"));
}
