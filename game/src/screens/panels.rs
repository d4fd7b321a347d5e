//! The comic panels that open and close a chapter. They come up one by one, three to a page, and a tap skips them.
//! A player who would rather can have each wait for a tap.

use bevy::prelude::*;
use red_ink_sim::data::Panel;

use super::{Choice, add_screen, menu::Menu, play_chosen};
use crate::{
    assets::{GameData, Translations},
    base::{Hero, Screen, Settings},
    input::Presses,
    run::Run,
    save::Journal,
    ui::{Button, Painter, TextStyle, grown, palette::*},
};

/// Seconds from one panel to the next, and for which a full page is left up beyond that.
const BEAT: f32 = 2.2;
const PAGE_TURN: f32 = 3.5;
const FRAMES: [[(f32, f32); 4]; 3] = [
    [(52.0, 22.0), (330.0, 18.0), (308.0, 334.0), (54.0, 338.0)],
    [(346.0, 18.0), (548.0, 22.0), (566.0, 338.0), (324.0, 334.0)],
    [(564.0, 22.0), (794.0, 16.0), (790.0, 332.0), (582.0, 338.0)],
];
/// For a panel with no backdrop: its ground and its rays.
const BURSTS: [(Srgba, Srgba); 3] = [(TEAL, TEAL_SHADE), (VIOLET, VIOLET_SHADE), (RED, RED_SHADE)];
/// A backdrop's size.
const BACKDROP: Vec2 = Vec2::new(480.0, 240.0);

/// While panels wait: how many taps there have been, the screen's age at the last, and whether it brought the last panel.
#[derive(Resource, Default)]
struct Turned {
    taps: usize,
    at: f32,
    is_told: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Turned>();
    for screen in [Screen::Opening, Screen::Closing] {
        app.add_systems(OnEnter(screen), |mut turned: ResMut<Turned>| *turned = default());
    }
    add_screen(app, Screen::Opening, respond, draw);
    add_screen(app, Screen::Closing, respond, draw);
}

fn respond(
    presses: Res<Presses>,
    screen: Res<State<Screen>>,
    (run, settings, menu): (Res<Run>, Res<Settings>, Menu),
    mut turned: ResMut<Turned>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let last = run.sim().data().levels.iter().filter_map(|(_, level)| level.chapter).max();
    match (**screen, presses.first()) {
        (_, Some(Button::Next)) if settings.panels_wait && !turned.is_told => {
            (turned.taps, turned.at) = (turned.taps + 1, menu.age());
        }
        (Screen::Opening, Some(Button::Next)) => commands.run_system_cached(play_chosen),
        (Screen::Opening, Some(Button::Back)) => next.set(Screen::Loadout),
        (_, Some(Button::Next | Button::Back)) => {
            next.set(if run.sim().level().chapter == last { Screen::Credits } else { Screen::Results });
        }
        _ => {}
    }
}

fn draw(
    screen: Res<State<Screen>>,
    (choice, run, data, journal): (Res<Choice>, Res<Run>, Res<GameData>, Res<Journal>),
    (i18n, settings): (Res<Translations>, Res<Settings>),
    mut turned: ResMut<Turned>,
    mut menu: Menu,
) {
    let opening = *screen == Screen::Opening;
    let (level, rescued) = (run.sim().level(), journal.document().rescued.len());
    let ending = level.endings.iter().filter(|it| it.rescued <= rescued).max_by_key(|it| it.rescued);
    let panels: Vec<&Panel> = match opening {
        true => choice.level(&data).opening.iter().collect(),
        false => level.closing.iter().chain(ending.into_iter().flat_map(|it| &it.panels)).collect(),
    };
    let (whole, spread, page_seconds) = (menu.whole(), menu.spread(), FRAMES.len() as f32 * BEAT + PAGE_TURN);
    let last_page = panels.len().saturating_sub(1) / FRAMES.len();
    turned.is_told = turned.taps + 1 >= panels.len();
    let (page, age) = if settings.panels_wait {
        (
            turned.taps / FRAMES.len(),
            (turned.taps % FRAMES.len()) as f32 * BEAT + (menu.age() - turned.at).min(0.99 * BEAT),
        )
    } else {
        let page = ((menu.age() / page_seconds) as usize).min(last_page);
        (page, menu.age() - page as f32 * page_seconds)
    };
    menu.painter().fill(&whole, PAPER);
    menu.at(422.0, 180.0).vignette(PAPER_SHADE, 260.0, 330.0);

    for (index, (panel, frame)) in (0_u8..).zip(panels.iter().skip(page * FRAMES.len()).zip(FRAMES)) {
        let (frame, age) = (menu.outline(frame), age - f32::from(index) * BEAT);
        let backdrop = panel.backdrop.as_deref().filter(|&name| menu.ui.sprites().has(name));
        let mut painter = menu.painter();
        painter.fill(&grown(frame, 4.4), INK);
        painter.fill(&frame, NIGHT);
        if age >= 0.0 {
            let bounds = frame.iter().fold(Rect::EMPTY, |bounds, &corner| bounds.union_point(corner));
            painter.within(&frame, |painter| {
                picture(painter, panel, backdrop, BURSTS[usize::from(index)], bounds, age, journal.hero())
            });
            letter(&mut painter, panel, bounds, age, &i18n);
        }
    }
    let told = settings.panels_wait || page == last_page && age > 2.0 * BEAT;
    menu.at(790.0, 358.0).text(
        &i18n.say(if told { "panels-go-on" } else { "panels-skip" }),
        TextStyle::new(18.0, if told { RED } else { VIOLET }).right(),
    );
    menu.at(422.0, 195.0).button(Button::Next, 744.0, 330.0 * spread);
}

fn picture(
    painter: &mut Painter,
    panel: &Panel,
    backdrop: Option<&str>,
    burst: (Srgba, Srgba),
    bounds: Rect,
    age: f32,
    hero: Hero,
) {
    let centre = bounds.center();
    match backdrop {
        Some(backdrop) => {
            let cover = (bounds.size() / BACKDROP).max_element();
            painter.at(centre.x + 14.0 * ops::cos(age.min(10.0) * 0.3), centre.y).scaled(cover).sprite(backdrop);
        }
        None => {
            let mut ground = painter.at(centre.x, centre.y).turned(age * 3.0);
            ground
                .fill(&[(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|it| Vec2::from(it) * 600.0), burst.0);
            ground.rays(burst.1, 22);
        }
    }
    if let Some(figure) = &panel.figure {
        let name = figure.strip_prefix("hero_").map_or(figure.clone(), |mood| format!("{hero}_{mood}"));
        let risen = EaseFunction::CubicOut.sample_clamped(age / 0.35);
        painter.at(centre.x, bounds.max.y + 3.0 + 90.0 * (1.0 - risen)).scaled(1.04).sprite(&name);
    }
}

fn letter(painter: &mut Painter, panel: &Panel, bounds: Rect, age: f32, i18n: &Translations) {
    let (width, mut top) = (bounds.width() - 46.0, bounds.min.y + 8.0);
    let pop = |delay: f32| EaseFunction::BackOut.sample_clamped((age - delay) / 0.25);
    if let Some(caption) = &panel.caption {
        top += 10.0
            + painter.at(bounds.center().x, top).turned(-2.0).scaled(pop(0.1)).passage(
                &i18n.told(caption),
                15.0,
                width,
                YELLOW,
            );
    }
    if let Some(words) = &panel.says {
        let top = top.max(bounds.max.y - 300.0);
        painter.at(bounds.center().x, top).turned(2.0).scaled(pop(0.5)).balloon(&i18n.told(words), 16.0, width, 1.0);
    }
}
