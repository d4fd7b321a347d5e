//! The settings, from the title or from a pause: five pages, with a tab for each.

mod dials;
mod keys;

use bevy::prelude::*;
use dials::{Dial, PAGES};

use super::{
    Screen, add_screen,
    stage::{Face, Stage},
};
use crate::{
    device::Platform,
    diagnostics::Diagnostics,
    input::{Action, Presses},
    outbox::Outbox,
    pace::Pace,
    page::{Button, Type, palette::*},
    run::Run,
    save::Settings,
    tongue::Tongue,
};

/// Where each row is, and where its buttons begin.
const ROWS: [f32; 4] = [105.0, 161.0, 217.0, 273.0];
const CHOICES: f32 = 322.0;
const KEYS: &str = "keys";

#[derive(Resource)]
struct Leaf {
    page: &'static str,
    /// The action that waits for its new key.
    rebinding: Option<Action>,
}

impl Default for Leaf {
    fn default() -> Self {
        Self { page: PAGES[0].0, rebinding: None }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Leaf>().add_systems(OnEnter(Screen::Settings), |mut leaf: ResMut<Leaf>| *leaf = default());
    add_screen(app, Screen::Settings, (keys::listen, respond).chain(), draw);
}

fn respond(
    (presses, run, diagnostics): (Res<Presses>, Res<Run>, Diagnostics),
    (mut leaf, mut settings, mut outbox): (ResMut<Leaf>, ResMut<Settings>, Outbox),
    mut next: ResMut<NextState<Screen>>,
) {
    for button in presses.iter() {
        match *button {
            Button::Set(dial, stop) => dials::turn(dial, stop, &mut settings),
            Button::Page(page) => leaf.page = page,
            Button::Bind(action) => leaf.rebinding = Some(action),
            Button::Undo => settings.bindings = default(),
            Button::Diagnostics => outbox.copy_diagnostics(&diagnostics.report(&settings)),
            Button::Next | Button::Back => next.set(if run.is_live() { Screen::Pause } else { Screen::Title }),
            _ => {}
        }
    }
}

fn draw(
    (settings, leaf, pace, tongue): (Res<Settings>, Res<Leaf>, Res<Pace>, Res<Tongue>),
    platform: Option<NonSend<Platform>>,
    mut stage: Stage,
) {
    stage.burst(422.0, 190.0, TEAL_SHADE, TEAL);
    stage.sheet([(56.0, 76.0), (790.0, 72.0), (786.0, 302.0), (60.0, 305.0)]);
    match PAGES.iter().find(|(page, _)| *page == leaf.page) {
        // A phone is always full screen, and a browser's page sees to that for itself.
        Some((_, dials)) => {
            for (dial, y) in dials.iter().filter(|it| it.name != "full-screen" || platform.is_none()).zip(ROWS) {
                row(&mut stage, dial, y, &settings, *pace, &tongue);
            }
        }
        None => keys::draw(&mut stage, &settings, &tongue),
    }

    stage.heading(&tongue.say("settings"), true);
    let face = Face { colour: INK, type_size: 17.0, ..Face::plain(190.0) };
    stage.button(Button::Diagnostics, &tongue.say("diagnostics"), 696.0, 37.0, face);
    let pages = PAGES.iter().map(|(page, _)| *page).chain([KEYS]);
    let tabs: Vec<_> = pages.map(|page| (Button::Page(page), tongue.name("page", page))).collect();
    stage.tabs(&tabs, Button::Page(leaf.page), 52.0, 343.0, 550.0);
    stage.button(Button::Next, &tongue.say("done"), 706.0, 341.0, Face::MAIN);
    leaf.rebinding.into_iter().for_each(|action| keys::ask(action, &mut stage, &tongue));
}

fn row(stage: &mut Stage, dial: &Dial, y: f32, settings: &Settings, pace: Pace, tongue: &Tongue) {
    let note = match dial.name {
        "render-scale" if pace.render_scale < settings.render_scale.0 => {
            tongue.with("render-scale-lowered", [("scale", pace.render_scale.into())])
        }
        name => tongue.say(&format!("{name}-note")),
    };
    let mut pen = stage.at(78.0, y);
    pen.at(0.0, -8.0).text(&tongue.say(dial.name), Type::new(22.0, INK).left().within(232.0));
    pen.at(0.0, 13.0).text(&note, Type::new(13.0, RED_SHADE).left().within(232.0));
    let words = |stop: &str| match stop.parse::<u32>() {
        Ok(_) => format!("{stop}{}", dial.unit),
        Err(_) => tongue.name(if dial.name == "language" { "language" } else { "stop" }, stop),
    };
    let stops: Vec<_> = dial.stops.iter().map(|&stop| (Button::Set(dial.name, stop), words(stop))).collect();
    let chosen = Button::Set(dial.name, dial.stop(settings).unwrap_or_default());
    stage.tabs(&stops, chosen, CHOICES, y, (112.0 * stops.len() as f32).min(448.0));
}
