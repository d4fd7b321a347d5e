//! The settings, from the title or from a pause: pages of dials and one of keys, under tabs.

mod diagnostics;
mod dials;
mod keys;
mod self_test;

use bevy::prelude::*;
use dials::{Dial, PAGES, RENDER_SCALE};

use super::{add_screen, buttons::ButtonStyle, menu::Menu};
use crate::{
    assets::Translations,
    base::{Action, Screen, Settings},
    input::Presses,
    platform::{FramePacing, Platform, Sharing},
    run::Run,
    screens::{menu::HEADER, settings::diagnostics::Diagnostics},
    ui::{Area, Button, TextStyle, palette::*},
};

/// The sheet inside its margins, and how many rows it has.
const BODY: Area = Area::new(78.0, 77.0, 770.0, 301.0);
const ROWS: usize = 4;
const KEYS: Button = Button::Tab("keys", 0);

#[derive(Resource)]
struct OpenTab {
    button: Button,
    /// The action that waits for its new key.
    rebinding: Option<Action>,
}

impl Default for OpenTab {
    fn default() -> Self {
        Self { button: Button::Tab(PAGES[0].0, 0), rebinding: None }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenTab>().add_systems(OnEnter(Screen::Settings), |mut tab: ResMut<OpenTab>| *tab = default());
    app.add_plugins(self_test::plugin);
    add_screen(app, Screen::Settings, (keys::listen, respond).chain(), draw);
}

fn respond(
    (presses, run, diagnostics): (Res<Presses>, Res<Run>, Diagnostics),
    (mut tab, mut settings, mut sharing): (ResMut<OpenTab>, ResMut<Settings>, Sharing),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    for button in presses.iter() {
        match *button {
            Button::Set(dial, stop) => dials::turn(dial, stop, &mut settings),
            Button::Tab(..) => tab.button = *button,
            Button::Bind(action) => tab.rebinding = Some(action),
            Button::Undo => settings.bindings = default(),
            Button::Diagnostics => sharing.copy_diagnostics(&diagnostics.report(&settings)),
            Button::SelfTest => commands.run_system_cached(self_test::begin),
            Button::Next | Button::Back => next.set(if run.is_live() { Screen::Pause } else { Screen::Title }),
            _ => {}
        }
    }
}

fn draw(
    (settings, tab, pacing, i18n): (Res<Settings>, Res<OpenTab>, Res<FramePacing>, Res<Translations>),
    (platform, run): (Option<NonSend<Platform>>, Res<Run>),
    mut menu: Menu,
) {
    menu.burst(422.0, 190.0, TEAL_SHADE, TEAL);
    menu.sheet([(56.0, 76.0), (790.0, 72.0), (786.0, 302.0), (60.0, 305.0)]);
    let mut tabs = Vec::new();
    for (page, dials) in PAGES.iter() {
        let dials: Vec<&Dial> = dials.iter().filter(|dial| !dial.is_for_desktops || platform.is_none()).collect();
        for (part, dials) in dials.chunks(ROWS).enumerate() {
            let (button, name) = (Button::Tab(page, part), i18n.name("page", page));
            tabs.push((button, if part == 0 { name } else { format!("{name} {}", part + 1) }));
            for (dial, area) in dials.iter().zip(BODY.rows(ROWS)).filter(|_| button == tab.button) {
                row(&mut menu, dial, area, &settings, *pacing, &i18n);
            }
        }
    }
    tabs.push((KEYS, i18n.say("page-keys")));
    if tab.button == KEYS {
        keys::draw(&mut menu, &settings, &i18n);
    }

    menu.heading(&i18n.say("settings"), true);
    let (mut corner, small) = (HEADER, ButtonStyle::DARK.sized(17.0));
    menu.button(Button::Diagnostics, &i18n.say("diagnostics"), corner.take_right(190.0), small);
    // It would take the place of a run that is paused.
    if !run.is_live() {
        menu.button(Button::SelfTest, &i18n.say("self-test"), corner.take_right(140.0).with_width(124.0), small);
    }
    let footer = menu.main_button(&i18n.say("done"));
    menu.tabs(&tabs, tab.button, footer);
    tab.rebinding.into_iter().for_each(|action| keys::ask(action, &mut menu, &i18n));
}

fn row(
    menu: &mut Menu,
    dial: &'static Dial,
    mut area: Area,
    settings: &Settings,
    pacing: FramePacing,
    i18n: &Translations,
) {
    let note = match dial.name {
        RENDER_SCALE if pacing.render_scale < settings.render_scale.0 => {
            i18n.with("render-scale-lowered", [("scale", pacing.render_scale.into())])
        }
        name => i18n.say(&format!("{name}-note")),
    };
    let label = area.take_left(244.0);
    let style = |size, colour| TextStyle::new(size, colour).left().within(label.width() - 12.0);
    menu.left_of(label).moved(0.0, -8.0).text(&i18n.say(dial.name), style(22.0, INK));
    menu.left_of(label).moved(0.0, 13.0).text(&note, style(13.0, RED_SHADE));
    let stops: Vec<_> = dial.stops.iter().map(|stop| (Button::Set(dial.name, &stop.id), stop.words(i18n))).collect();
    let chosen = Button::Set(dial.name, dial.stop(settings).map_or("", |stop| &stop.id));
    menu.tabs(&stops, chosen, area.take_left((112.0 * stops.len() as f32).min(area.width())));
}
