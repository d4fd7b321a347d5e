//! Tells the player when a save was mended, is slow, or has failed. It waits until the fight is over.

use bevy::prelude::*;

use super::{OnceSaved, Screen, stage::Stage};
use crate::{
    app::Frame,
    diagnostics::Errors,
    page::{Type, palette::*, slab},
    phrase::Phrase,
    run::Run,
    save::{Journal, Scores},
    tongue::Tongue,
};

const SECONDS: f32 = 9.0;
const WIDTH: f32 = 600.0;
const TYPE_SIZE: f32 = 14.0;

/// Something to be said once.
#[derive(Message)]
pub(crate) struct Notice(pub Phrase);

/// Something to be said at once, even over a fight, in place of whatever is being said.
#[derive(Message)]
pub(crate) struct Bulletin(pub Phrase);

#[derive(Resource, Default)]
pub(crate) struct Notices {
    urgent: bool,
    waiting: Vec<Phrase>,
    seconds_left: f32,
    /// What is on the screen now.
    pub shown: Option<String>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>()
        .add_message::<Bulletin>()
        .init_resource::<Notices>()
        .init_resource::<Errors>()
        .add_systems(Update, (choose, draw).chain().in_set(Frame::Notice));
}

fn choose(
    (mut new, mut bulletins): (MessageReader<Notice>, MessageReader<Bulletin>),
    (scores, journal): (Res<Scores>, Res<Journal>),
    (screen, run): (Res<State<Screen>>, Res<Run>),
    waiting_for_save: Option<Res<OnceSaved>>,
    (time, tongue, errors): (Res<Time<Real>>, Res<Tongue>, Res<Errors>),
    mut notices: ResMut<Notices>,
) {
    // Time counts only while it is up, and a long frame counts as a short one.
    if notices.shown.take().is_some() {
        notices.seconds_left -= time.delta_secs().min(0.1);
    }
    if notices.seconds_left <= 0.0 {
        (notices.waiting, notices.urgent) = (Vec::new(), false);
    }
    // The log is for whoever mends the game, so it is in English. The diagnostics have this even when there is no log.
    let log = |phrase: &Phrase| {
        let words = Tongue::new(default()).phrase(phrase);
        warn!("{words}");
        errors.note(words);
    };
    for Bulletin(words) in bulletins.read() {
        words.variables.iter().filter(|&&(name, _)| name == "cause").for_each(|_| log(words));
        (notices.waiting, notices.seconds_left, notices.urgent) = (vec![words.clone()], SECONDS, true);
    }
    for Notice(words) in new.read() {
        log(words);
        notices.waiting.push(words.clone());
        notices.seconds_left = SECONDS;
    }
    notices.shown = match scores.failure().or(journal.failure()) {
        _ if matches!(**screen, Screen::Loading | Screen::Play | Screen::Countdown | Screen::Watch)
            && !notices.urgent =>
        {
            None
        }
        Some(error) => Some(tongue.phrase(&Phrase::because("not-saved", error))),
        None if (scores.is_undecided() || run.is_over() && journal.is_undecided()) && waiting_for_save.is_none() => {
            Some(tongue.say("saving"))
        }
        None => notices.waiting.iter().map(|phrase| tongue.phrase(phrase)).reduce(|all, next| format!("{all} {next}")),
    };
}

fn draw(notices: Res<Notices>, mut stage: Stage) {
    let Some(words) = &notices.shown else { return };
    let mut pen = stage.at(422.0, 6.0);
    let lines = pen.wrap(words, TYPE_SIZE, WIDTH);
    let width = lines.iter().map(|line| pen.measure(line, TYPE_SIZE)).fold(0.0, f32::max).min(WIDTH);
    let height = lines.len() as f32 * TYPE_SIZE * 1.15 + 12.0;
    pen.at(0.0, height / 2.0).card(slab(width + 32.0, height, 1), YELLOW, 2.4, 3.0);
    for (row, line) in lines.iter().enumerate() {
        pen.at(0.0, 6.0 + (row as f32 + 0.5) * TYPE_SIZE * 1.15).text(line, Type::new(TYPE_SIZE, INK).within(WIDTH));
    }
}
