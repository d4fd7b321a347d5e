//! Asks before a new run takes the place of the one that is unfinished in its mode.

use bevy::{ecs::system::SystemParam, prelude::*};
use red_ink_sim::Mode;

use super::{
    Choice, add_screen,
    menu::Menu,
    resuming::resume,
    start::{IfUnfinished, start},
};
use crate::{
    assets::{GameData, Translations},
    base::Screen,
    input::Presses,
    run::Dared,
    save::{Unfinished, UnfinishedRuns},
    ui::{Button, palette::*},
};

/// The run that is about to begin.
#[derive(SystemParam)]
struct Coming<'w> {
    choice: Res<'w, Choice>,
    dared: Option<Res<'w, Dared>>,
}

impl Coming<'_> {
    fn mode(&self) -> Mode {
        self.dared.as_ref().map_or(self.choice.mode, |dared| dared.sim.setup().mode)
    }
}

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Replace, respond, draw);
}

fn respond(presses: Res<Presses>, coming: Coming, mut next: ResMut<NextState<Screen>>, mut commands: Commands) {
    match presses.first() {
        Some(Button::Next) => commands.run_system_cached_with(start, (Screen::Play, IfUnfinished::Replace)),
        Some(Button::Continue) => commands.run_system_cached_with(resume, coming.mode()),
        Some(Button::Back) => next.set(Screen::Levels),
        _ => {}
    }
}

fn draw(
    coming: Coming,
    unfinished_runs: Res<UnfinishedRuns>,
    data: Res<GameData>,
    i18n: Res<Translations>,
    mut menu: Menu,
) {
    menu.burst(422.0, 190.0, VIOLET, VIOLET_SHADE);
    let left = unfinished_runs.offer(coming.mode(), &data).map_or(
        String::new(),
        |Unfinished { checkpoint, score, .. }| {
            let level = data.levels.find(&checkpoint.setup.level).map(|level| data.level(level, coming.mode()));
            let level = level.map_or(checkpoint.setup.level.clone(), |level| i18n.told(&level.title));
            i18n.with("replace-left", [("level", level.into()), ("score", i18n.number(*score).into())])
        },
    );
    menu.ask(&i18n.say("replace-question"), &left);
    menu.back_button();
    menu.answers([(Button::Continue, i18n.say("fight-on")), (Button::Next, i18n.say("replace-new"))]);
}
