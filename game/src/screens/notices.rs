//! Tells the player one thing at a time, in whatever room the buttons leave. It waits until the fight is over.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{OnceSaved, menu::Menu};
use crate::{
    assets::Translations,
    base::{Bulletin, ErrorLog, Frame, Notice, Phrase, Respond, Screen},
    input::{Presses, TapGuard},
    run::Run,
    save::{
        Journal, SaveStatus, Scores,
        news::{NOT_SAVED, UNREAD},
    },
    ui::{Button, TextStyle, palette::*, slab},
};

const SECONDS: f32 = 9.0;
const TEXT_SIZE: f32 = 14.0;
const LINE: f32 = TEXT_SIZE * 1.15;
/// In menu units: the widths that a card may take, the room on it for its cross, and the least that a thumb needs.
const WIDTHS: [f32; 4] = [600.0, 420.0, 310.0, 240.0];
const CROSS: f32 = 22.0;
const TOUCHABLE: f32 = 56.0;
/// Between the places that are tried.
const STEP: f32 = 6.0;

#[derive(Resource, Default)]
pub(crate) struct Notices {
    /// Each with whether it is a bulletin.
    waiting: VecDeque<(Phrase, bool)>,
    /// For which the first has been up.
    seconds: f32,
    /// What is on the screen now, and whether that is the first of those waiting.
    pub shown: Option<String>,
    shows_the_first: bool,
}

impl Notices {
    fn put_away(&mut self) {
        (_, self.seconds) = (self.waiting.pop_front(), 0.0);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(PreUpdate, dismiss.in_set(Respond))
        .add_systems(Update, (queue, choose, draw, draw_hold_fire).chain().in_set(Frame::Notice));
}

fn dismiss(presses: Res<Presses>, mut notices: ResMut<Notices>) {
    if presses.contains(&Button::Dismiss) && notices.shows_the_first {
        notices.put_away();
    }
}

fn queue(
    (mut new, mut bulletins): (MessageReader<Notice>, MessageReader<Bulletin>),
    (saves, time, errors): (SaveStatus, Res<Time<Real>>, Res<ErrorLog>),
    mut notices: ResMut<Notices>,
) {
    // Time counts only while it is up, and a long frame counts as a short one.
    notices.seconds += if notices.shows_the_first { time.delta_secs().min(0.1) } else { 0.0 };
    if notices.seconds > SECONDS {
        notices.put_away();
    }
    // The log is for whoever mends the game. The diagnostics have this even when there is no log.
    let log = |phrase: &Phrase| {
        for (_, cause) in phrase.variables.iter().filter(|&&(name, _)| name == "cause") {
            warn!("{}: {cause}", phrase.id);
            errors.note(format!("{}: {cause}", phrase.id));
        }
    };
    for Notice(phrase) in new.read() {
        if notices.waiting.iter().all(|(said, _)| said != phrase) {
            log(phrase);
        }
        // That the saves cannot be read goes without saying once one has been refused.
        notices.waiting.retain(|(said, _)| !(phrase.id.starts_with(NOT_SAVED) && said.id.starts_with(UNREAD)));
        if notices.waiting.iter().all(|(said, _)| said.id != phrase.id) {
            notices.waiting.push_back((phrase.clone(), false));
        }
    }
    for Bulletin(phrase) in bulletins.read() {
        log(phrase);
        notices.waiting.retain(|&(_, is_bulletin)| !is_bulletin);
        notices.waiting.push_front((phrase.clone(), true));
        notices.seconds = 0.0;
    }
    if !saves.is_failing() {
        notices.waiting.retain(|(phrase, _)| !phrase.id.starts_with(NOT_SAVED));
    }
}

/// Whether a tap anywhere means something else, or nothing can be read.
fn is_busy(screen: Screen) -> bool {
    use Screen::*;
    matches!(screen, Loading | Resuming | Opening | Closing | Play | Countdown | Prepare | Watch)
}

fn choose(
    (scores, journal, run): (Res<Scores>, Res<Journal>, Res<Run>),
    (screen, waiting_for_save, i18n): (Res<State<Screen>>, Option<Res<OnceSaved>>, Res<Translations>),
    mut notices: ResMut<Notices>,
) {
    let is_saving = (scores.is_undecided() || run.is_over() && journal.is_undecided()) && waiting_for_save.is_none();
    (notices.shown, notices.shows_the_first) = match notices.waiting.front() {
        Some((bulletin, true)) => (Some(i18n.phrase(bulletin)), true),
        _ if is_busy(**screen) => (None, false),
        _ if is_saving => (Some(i18n.say("saving")), false),
        first => (first.map(|(notice, _)| i18n.phrase(notice)), first.is_some()),
    };
}

/// The highest place for a card of that size that covers no button, and of those the nearest the middle.
fn room_for(size: Vec2, area: Rect, buttons: &[Rect]) -> Option<Rect> {
    let steps = ((area.size() - size) / STEP).floor();
    let across = (0..=steps.x as i32 / 2).flat_map(|step| [-step, step]).filter(|_| steps.x >= 0.0);
    let mut places = (0..=steps.y as i32).flat_map(|down| across.clone().map(move |across| IVec2::new(across, down)));
    let card = |place: IVec2| {
        Rect::from_center_size(Vec2::new(area.center().x, area.min.y + size.y / 2.0) + place.as_vec2() * STEP, size)
    };
    places.find(|&place| buttons.iter().all(|button| button.intersect(card(place)).is_empty())).map(card)
}

fn draw(notices: Res<Notices>, screen: Res<State<Screen>>, mut menu: Menu) {
    let Some(words) = &notices.shown else { return };
    let scale = menu.scale();
    let in_units = |rect: Rect| Rect::from_corners(rect.min / scale, rect.max / scale);
    let area = in_units(menu.display.safe).inflate(-2.0);
    let buttons: Vec<Rect> = menu.ui.buttons().iter().map(|&(_, rect)| in_units(rect)).collect();
    // Over a fight it must not take a shot for itself.
    let can_be_dismissed = notices.shows_the_first && !is_busy(**screen);
    let (cross, least) = if can_be_dismissed { (CROSS, TOUCHABLE) } else { (0.0, 0.0) };

    let mut painter = menu.ui.painter(Vec2::ZERO, scale);
    let shapes = WIDTHS.map(|width| {
        let (room, lines) = (width - 24.0 - cross, painter.wrap(words, TEXT_SIZE, width - 24.0 - cross));
        let width = lines.iter().map(|line| painter.measure(line, TEXT_SIZE)).fold(0.0, f32::max).min(room);
        (Vec2::new(width + 24.0 + cross, (lines.len() as f32 * LINE + 12.0).max(least)), lines)
    });
    let fits = shapes.iter().filter_map(|(size, lines)| Some((room_for(*size, area, &buttons)?, lines)));
    let highest = fits.min_by_key(|(card, _)| card.min.y.round() as i32);
    // A screen that is all one button has no room, and has it at the top.
    let anywhere = || shapes.iter().find_map(|(size, lines)| Some((room_for(*size, area, &[])?, lines)));
    let Some((card, lines)) = highest.or_else(anywhere) else { return };

    let (size, mut painter) = (card.size(), painter.at(card.center().x, card.center().y));
    painter.card(slab(size.x - 10.0, lines.len() as f32 * LINE + 8.0, 1), YELLOW, 2.4, 2.0);
    for (row, line) in (0_u8..).zip(lines) {
        let y = (f32::from(row) - (lines.len() - 1) as f32 / 2.0) * LINE;
        painter.at(-cross / 2.0, y).text(line, TextStyle::new(TEXT_SIZE, INK).within(size.x - 24.0 - cross));
    }
    if can_be_dismissed {
        painter.at(size.x / 2.0 - 19.0, 0.0).text("×", TextStyle::new(24.0, RED));
        painter.button(Button::Dismiss, size.x, size.y);
    }
}

/// Says why the buttons do not answer.
fn draw_hold_fire(guard: Res<TapGuard>, i18n: Res<Translations>, mut menu: Menu) {
    if guard.is_hammered() {
        menu.at(422.0, 286.0).turned(-3.0).caption(&i18n.say("hold-fire"), 26.0);
    }
}
