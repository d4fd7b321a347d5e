//! Asks before a new run takes the place of the one that is unfinished in its mode.

use bevy::prelude::*;

use super::{
    Choice, Screen, add_screen,
    resuming::resume,
    stage::{Face, Stage},
    start::{IfUnfinished, start},
};
use crate::{
    game_data::GameData,
    input::Presses,
    page::{Button, palette::*},
    save::{Autosave, Unfinished},
    tongue::Tongue,
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Replace, respond, draw);
}

fn respond(presses: Res<Presses>, choice: Res<Choice>, mut next: ResMut<NextState<Screen>>, mut commands: Commands) {
    match presses.first() {
        Some(Button::Next) => commands.run_system_cached_with(start, (Screen::Play, IfUnfinished::Replace)),
        Some(Button::Continue) => commands.run_system_cached_with(resume, choice.mode),
        Some(Button::Back) => next.set(Screen::Levels),
        _ => {}
    }
}

fn draw(choice: Res<Choice>, autosave: Res<Autosave>, data: Res<GameData>, tongue: Res<Tongue>, mut stage: Stage) {
    stage.burst(422.0, 190.0, VIOLET, VIOLET_SHADE);
    let left = autosave.offer(choice.mode, &data).map_or(String::new(), |Unfinished { checkpoint, score, .. }| {
        let level = data.levels.find(&checkpoint.setup.level).map(|level| data.level(level, choice.mode));
        let level = level.map_or(checkpoint.setup.level.clone(), |level| tongue.told(&level.title));
        tongue.with("replace-left", [("level", level.into()), ("score", tongue.number(*score).into())])
    });
    stage.ask(&tongue.say("replace-question"), &left);
    stage.button(Button::Back, "<", 75.0, 37.0, Face { type_size: 28.0, ..Face::plain(52.0) });
    stage.answers([(Button::Continue, tongue.say("fight-on")), (Button::Next, tongue.say("replace-new"))]);
}
