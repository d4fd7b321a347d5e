//! The comic page, as large as the glass allows, to read and to share.

use bevy::prelude::*;

use super::{
    Screen, add_screen,
    stage::{Face, Stage},
};
use crate::{
    comic::{self, Comic},
    input::Presses,
    outbox::Outbox,
    page::{Button, Pen, palette::*},
    tongue::Tongue,
};

/// The screen that it leads back to.
#[derive(Resource)]
struct Origin(Screen);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Origin(Screen::Scores));
    for (from, back) in
        [(Screen::Results, Screen::Results), (Screen::Scores, Screen::Scores), (Screen::Watch, Screen::Scores)]
    {
        app.add_systems(OnExit(from), move |mut origin: ResMut<Origin>| origin.0 = back);
    }
    add_screen(app, Screen::Comic, respond, draw);
}

fn respond(presses: Res<Presses>, origin: Res<Origin>, mut comic: ResMut<Comic>, mut next: ResMut<NextState<Screen>>) {
    match presses.first() {
        Some(Button::Share) => comic.wanted = true,
        Some(Button::Rename) => next.set(Screen::Name),
        Some(Button::Next | Button::Back) => next.set(origin.0),
        _ => {}
    }
}

/// The print, so many units wide, round the pen. Gives its height.
pub(super) fn show(pen: &mut Pen, width: f32) -> f32 {
    let half = comic::SIZE.as_vec2() * width / comic::SIZE.x as f32 / 2.0;
    let outline = [-half, half.with_y(-half.y), half, half.with_x(-half.x)];
    pen.card(outline, PAPER, 3.0, 6.0);
    pen.photograph(outline, |at| (at / half + 1.0) / 2.0);
    outline.iter().zip(outline.iter().cycle().skip(1)).for_each(|(&from, &to)| pen.line(from, to, 1.5, INK));
    2.0 * half.y
}

/// On a squarer glass the buttons go beneath it, and not beside it.
fn draw(tongue: Res<Tongue>, outbox: Outbox, mut stage: Stage) {
    stage.burst(422.0, 190.0, RED, RED_SHADE);
    let (share, done) = (tongue.say(if outbox.shares() { "comic-share" } else { "comic-save" }), tongue.say("done"));
    let sign = tongue.say("rename");
    let main = Face { size: Vec2::new(104.0, 54.0), type_size: 26.0, ..Face::MAIN };
    if stage.spread() > 1.3 {
        show(&mut stage.at(422.0, 164.0), 744.0);
        stage.button(Button::Rename, &sign, 350.0, 343.0, Face::plain(160.0));
        stage.button(Button::Share, &share, 520.0, 343.0, Face::plain(160.0));
        stage.button(Button::Next, &done, 706.0, 341.0, Face::MAIN);
    } else {
        show(&mut stage.at(365.0, 186.0), 622.0);
        stage.button(Button::Rename, &sign, 741.0, 222.0, Face::plain(104.0));
        stage.button(Button::Share, &share, 741.0, 280.0, Face::plain(104.0));
        stage.button(Button::Next, &done, 741.0, 341.0, main);
    }
}
