//! The fight's way in and out: pausing, being called away, giving up, and the moment between the end and the results.

use bevy::{prelude::*, state::state::StateTransitionSystems};
use red_ink_sim::Ending;

use super::{
    OnceSaved, add_screen, build,
    buttons::{ButtonStyle, HEIGHT},
    menu::Menu,
};
use crate::{
    assets::Translations,
    base::{Respond, Screen},
    input::{Pointers, Presses},
    platform::{Presence, went_away},
    run::{Finisher, Run},
    save::{Journal, Scores, end_run},
    ui::{Area, Button, TextStyle, palette::*},
};

/// Seconds for which the street stays up after the end. It also lets a tapping thumb come to rest.
const LINGER: f32 = 1.8;
/// A win has a finisher, or a sunrise, to see.
const LINGER_ON_A_WIN: f32 = Finisher::SECONDS;

/// Seconds within which the press that gave a window its focus back is sure to have come too.
const PRESS_FOLLOWS: f32 = 0.15;

/// The pause screen's buttons.
const FIGHT_ON: Area = Area::around(422.0, 222.0, 240.0, 64.0);
const OTHERS: Area = Area::around(422.0, 312.0, 600.0, HEIGHT);

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Pause, respond, draw);
    app.add_systems(PreUpdate, play.in_set(Respond).run_if(in_state(Screen::Play)))
        .add_systems(PreUpdate, (interrupt.run_if(went_away.or_eager(loaded_while_away)), go_on).chain().after(Respond))
        .add_systems(OnExit(Screen::Pause), |mut commands: Commands| commands.remove_resource::<AskingToEnd>())
        .add_systems(
            StateTransition,
            (stop_the_clock, forget_interruption.run_if(not(in_state(Screen::Pause))))
                .after(StateTransitionSystems::EnterSchedules),
        );
}

/// The pause was not the player's own doing, so it ends when they come back, unless they come back to use it.
#[derive(Resource, Default)]
struct Interrupted {
    was_hidden: bool,
    /// Seconds since they did.
    back_for: Option<f32>,
}

/// The player has pressed *End the run* once.
#[derive(Resource)]
struct AskingToEnd;

fn loaded_while_away(screen: Res<State<Screen>>, presence: Res<Presence>, mut loaded: Local<bool>) -> bool {
    !std::mem::replace(&mut *loaded, *screen != Screen::Loading) && presence.is_away()
}

fn stop_the_clock(screen: Res<State<Screen>>, mut time: ResMut<Time<Virtual>>) {
    if matches!(**screen, Screen::Pause | Screen::Countdown | Screen::Settings) { time.pause() } else { time.unpause() }
}

fn interrupt(screen: Res<State<Screen>>, run: Res<Run>, mut next: ResMut<NextState<Screen>>, mut commands: Commands) {
    if matches!(**screen, Screen::Play | Screen::Countdown) && !run.is_over() {
        commands.insert_resource(Interrupted::default());
        next.set(Screen::Pause);
    }
}

/// The pause that it asked for is over, or another screen came in its place.
fn forget_interruption(_: If<Res<Interrupted>>, mut commands: Commands) {
    commands.remove_resource::<Interrupted>();
}

fn go_on(
    mut interrupted: If<ResMut<Interrupted>>,
    (presence, pointers, presses): (Res<Presence>, Res<Pointers>, Res<Presses>),
    (run, screen, time): (Res<Run>, Res<State<Screen>>, Res<Time<Real>>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let is_used = *screen == Screen::Pause
        && (pointers.drags().next().is_some() || presses.iter().any(|&it| it != Button::Overlay));
    let back_for = interrupted.back_for.map_or(0.0, |seconds| seconds + time.delta_secs());
    interrupted.back_for = (!presence.is_away()).then_some(back_for);
    interrupted.was_hidden |= presence.is_hidden();
    let is_due = !presence.is_away() && (interrupted.was_hidden || back_for > PRESS_FOLLOWS);
    if is_used || is_due {
        commands.remove_resource::<Interrupted>();
    }
    if is_due && !is_used && !run.is_over() {
        next.set(Screen::Countdown);
    }
}

fn play(
    presses: Res<Presses>,
    run: Res<Run>,
    time: Res<Time>,
    mut lingered: Local<f32>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    *lingered = run.sim().ending().map_or(0.0, |_| *lingered + time.delta_secs());
    let won = run.sim().ending() == Some(Ending::Won);
    if *lingered > if won { LINGER_ON_A_WIN } else { LINGER } {
        commands.insert_resource(OnceSaved::go_to(match run.sim().level() {
            _ if run.sim().setup().alone => Screen::Stands,
            level if won && level.holdout.is_some() => Screen::Dawn,
            level if won && !level.closing.is_empty() => Screen::Closing,
            _ => Screen::Results,
        }));
    } else if run.sim().is_preparing() {
        next.set(Screen::Prepare);
    } else if presses.contains(&Button::Pause) && run.sim().ending().is_none() {
        next.set(Screen::Pause);
    }
}

fn respond(
    (presses, run, asking): (Res<Presses>, Res<Run>, Option<Res<AskingToEnd>>),
    mut scores: ResMut<Scores>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let has_something_to_lose = || run.counts() && run.replay().is_some_and(|replay| !replay.is_empty());
    match presses.first() {
        Some(Button::Back) if asking.is_some() => commands.remove_resource::<AskingToEnd>(),
        Some(Button::Next | Button::Back) => next.set(Screen::Play.or_preparing(run.sim())),
        Some(Button::Settings) => next.set(Screen::Settings),
        Some(Button::Leave) => {
            scores.enter(&run);
            commands.insert_resource(OnceSaved::go_to(Screen::Title));
        }
        // A stress scene has no score to show.
        Some(Button::GiveUp) if run.sim().setup().horde.is_some() => next.set(Screen::Title),
        Some(Button::GiveUp) if run.sim().setup().alone => next.set(Screen::Stands),
        Some(Button::GiveUp) if asking.is_none() && has_something_to_lose() => commands.insert_resource(AskingToEnd),
        Some(Button::GiveUp) => {
            commands.run_system_cached(end_run);
            commands.insert_resource(OnceSaved::go_to(Screen::Results));
        }
        _ => {}
    }
}

fn draw(
    run: Res<Run>,
    asking: Option<Res<AskingToEnd>>,
    journal: Res<Journal>,
    i18n: Res<Translations>,
    mut menu: Menu,
) {
    let (whole, pop) = (menu.whole(), menu.pop(0.0));
    menu.painter().fill(&whole, NIGHT.with_alpha(0.8));
    menu.at(422.0, 195.0).vignette(INK, 150.0, 330.0);
    if asking.is_some() {
        menu.ask(&i18n.say("give-up-question"), &i18n.say("give-up-detail"));
        let answers = [(Button::GiveUp, "give-up-yes"), (Button::Leave, "leave"), (Button::Next, "fight-on")];
        return menu.answers(answers.map(|(button, words)| (button, i18n.say(words))));
    }
    build::draw(&mut menu, run.sim(), &journal, &i18n);
    let mut title = menu.at(422.0, 54.0).turned(-4.0).scaled(0.56 * pop);
    title.at(0.0, 0.0).stretched(1.0, 1.7).tinted("swipe", RED);
    title.text(&i18n.say("paused"), TextStyle::new(64.0, PAPER).shouted());
    menu.button(Button::Next, &i18n.say("fight-on"), FIGHT_ON, ButtonStyle::MAIN.sized(40.0));
    let others = [(Button::Settings, "settings"), (Button::Leave, "leave"), (Button::GiveUp, "give-up")];
    for ((button, words), column) in others.into_iter().zip(OTHERS.columns(others.len())) {
        let area = column.with_width(column.width() - 10.0);
        if button == Button::Leave && run.is_practice() {
            menu.centre_of(area).moved(0.0, -22.0).passage(&i18n.say("practice-note"), 15.0, 180.0, YELLOW);
        } else if button != Button::Leave || !run.sim().setup().alone {
            menu.button(button, &i18n.say(words), area, ButtonStyle::PLAIN);
        }
    }
}
