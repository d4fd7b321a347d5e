//! The comic page, as large as the screen allows, to read and to share.

use bevy::prelude::*;

use super::{
    add_screen,
    buttons::{ButtonStyle, HEIGHT, MAIN_HEIGHT},
    menu::Menu,
};
use crate::{
    assets::Translations,
    base::Screen,
    comic,
    comic::Comic,
    input::Presses,
    platform::Sharing,
    ui::{Area, Button, Painter, palette::*},
};

/// For the buttons, beside the page.
const MARGIN: Area = Area::new(689.0, 13.0, 793.0, 373.0);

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

fn respond(
    presses: Res<Presses>,
    origin: Res<Origin>,
    mut sharing: Sharing,
    mut comic: ResMut<Comic>,
    mut next: ResMut<NextState<Screen>>,
) {
    match presses.first() {
        Some(Button::Share) => comic.wanted = true,
        Some(Button::Dare) if let Some(link) = &comic.dare => sharing.copy(link, "dare-copied"),
        Some(Button::Rename) => next.set(Screen::Name),
        Some(Button::Next | Button::Back) => next.set(origin.0),
        _ => {}
    }
}

/// The page image, so many units wide, round the painter. Gives its height.
pub(super) fn show(painter: &mut Painter, width: f32) -> f32 {
    let half = comic::SIZE.as_vec2() * width / comic::SIZE.x as f32 / 2.0;
    let outline = [-half, half.with_y(-half.y), half, half.with_x(-half.x)];
    painter.card(outline, PAPER, 3.0, 6.0);
    painter.image_quad(outline, |at| (at / half + 1.0) / 2.0);
    outline.iter().zip(outline.iter().cycle().skip(1)).for_each(|(&from, &to)| painter.line(from, to, 1.5, INK));
    2.0 * half.y
}

/// On a squarer screen the buttons go beneath it, and not beside it.
fn draw(comic: Res<Comic>, i18n: Res<Translations>, sharing: Sharing, mut menu: Menu) {
    menu.burst(422.0, 190.0, RED, RED_SHADE);
    let share = (Button::Share, if sharing.shares() { "comic-share" } else { "comic-save" });
    let (others, done) = ([share, (Button::Rename, "rename")], i18n.say("done"));
    let others = others.into_iter().chain(comic.dare.as_ref().map(|_| (Button::Dare, "dare-give")));
    if menu.spread() > 1.3 {
        show(&mut menu.at(422.0, 164.0), 744.0);
        let mut footer = menu.main_button(&done);
        for (button, words) in others {
            menu.button(button, &i18n.say(words), footer.take_right(170.0).with_width(160.0), ButtonStyle::PLAIN);
        }
    } else {
        show(&mut menu.at(365.0, 186.0), 622.0);
        let mut margin = MARGIN;
        let main = margin.take_bottom(64.0).with_height(MAIN_HEIGHT);
        menu.button(Button::Next, &done, main, ButtonStyle::MAIN.sized(26.0));
        for (button, words) in others {
            menu.button(button, &i18n.say(words), margin.take_bottom(58.0).with_height(HEIGHT), ButtonStyle::PLAIN);
        }
    }
}
