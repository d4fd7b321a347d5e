//! The self-test: a bot plays one fixed minute, and the player is given a report to copy. Nothing is sent anywhere.

mod findings;

use bevy::{
    platform::time::Instant, prelude::*, render::renderer::RenderAdapterInfo, state::state::StateTransitionSystems,
};
use findings::Findings;
use red_ink_sim::{Setup, Sim, testing::bot::Bot};

use super::{BODY, ButtonStyle, Diagnostics, Menu, add_screen};
use crate::{
    assets::{GameData, Translations},
    base::{Frame, Screen, Settings},
    input::Presses,
    platform::{FramePacing, Platform, Sharing},
    render::RenderStats,
    run::{Begin, Purpose, Run},
    save::SaveStore,
    screens::buttons::HEIGHT,
    ui::{Button, TextStyle, palette::*},
};

const SECONDS: f32 = 60.0;
/// It has a close fight, then hundreds at once, then a blaze.
const STAND: &str = "gate";
const BOT: &str = "expert";

/// The test is being played.
#[derive(Resource)]
struct Testing {
    /// What stood behind the menus before.
    backdrop: Sim,
    has_begun: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Findings>()
        .add_systems(
            Update,
            measure.in_set(Frame::React).run_if(resource_exists::<Testing>.and_then(in_state(Screen::Play))),
        )
        .add_systems(
            StateTransition,
            stop.run_if(resource_exists::<Testing>).before(StateTransitionSystems::DependentTransitions),
        )
        .add_systems(OnEnter(Screen::SelfTest), finish);
    add_screen(app, Screen::SelfTest, respond, draw);
}

pub(super) fn begin(
    (run, data): (Res<Run>, Res<GameData>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) -> Result {
    // A mod's City may have no such stand.
    let at = |stand| Sim::new(data.clone(), Setup { stand, ..default() });
    let sim = at(Some(STAND.into())).or_else(|_| at(None))?;
    let bot = data.bots.find(BOT).ok().map(|bot| Bot::new(&data.bots[bot], sim.setup().seed));
    commands.insert_resource(Testing { backdrop: run.sim().clone(), has_begun: false });
    commands.insert_resource(Findings::default());
    commands.trigger(Begin { sim, purpose: Purpose::SelfTest(bot) });
    next.set(Screen::Play);
    Ok(())
}

fn measure(
    (time, run, pacing): (Res<Time<Real>>, Res<Run>, Res<FramePacing>),
    (stats, platform): (Option<Res<RenderStats>>, Option<NonSend<Platform>>),
    (mut testing, mut findings): (ResMut<Testing>, ResMut<Findings>),
) {
    // The first frame's time was the menu's.
    if !std::mem::replace(&mut testing.has_begun, true) {
        return;
    }
    let (sim, stats) = (run.sim(), stats.map(|stats| stats.get()).unwrap_or_default());
    findings.note(time.delta(), pacing.render_scale, stats, sim.zombies().len());
    if sim.seconds().ceil() > findings.played.ceil() {
        let resident = || memory_stats::memory_stats().map(|stats| stats.physical_mem as u64);
        findings.memory = findings.memory.max(platform.and_then(|platform| platform.memory()).or_else(resident));
    }
    findings.played = sim.seconds();
}

/// A pause or a call cuts it short. It has the last word on the screen, so that every way out leads to the report.
fn stop(run: Res<Run>, screen: Res<State<Screen>>, mut next: ResMut<NextState<Screen>>) {
    let coming = match *next {
        NextState::Pending(coming) | NextState::PendingIfNeq(coming) => coming,
        NextState::Unchanged => **screen,
    };
    if coming != Screen::Play || run.sim().seconds() >= SECONDS || run.is_over() {
        next.set(Screen::SelfTest);
    }
}

fn finish(
    testing: If<Res<Testing>>,
    (store, adapter): (Option<Res<SaveStore>>, Option<Res<RenderAdapterInfo>>),
    mut findings: ResMut<Findings>,
    mut commands: Commands,
) {
    let began = Instant::now();
    findings.save = store.map(|store| store.try_out().map(|()| began.elapsed()).map_err(|error| error.to_string()));
    findings.renderer = adapter.map(|adapter| format!("{}, {}", adapter.name, adapter.backend));
    findings.finish();
    commands.remove_resource::<Testing>();
    commands.trigger(Begin { sim: testing.backdrop.clone(), purpose: Purpose::Backdrop });
}

fn respond(
    (presses, findings, i18n): (Res<Presses>, Res<Findings>, Res<Translations>),
    (diagnostics, settings, mut sharing): (Diagnostics, Res<Settings>, Sharing),
    mut next: ResMut<NextState<Screen>>,
) {
    match presses.first() {
        Some(Button::Diagnostics) => {
            let rows = findings.rows().map(|(label, found)| format!("{}: {}", i18n.say(label), i18n.phrase(&found)));
            sharing.copy_diagnostics(&format!("{}\n{}", diagnostics.report(&settings), rows.join("\n")));
        }
        Some(Button::Next | Button::Back) => next.set(Screen::Settings),
        _ => {}
    }
}

fn draw(findings: Res<Findings>, i18n: Res<Translations>, mut menu: Menu) {
    menu.burst(422.0, 190.0, TEAL_SHADE, TEAL);
    menu.sheet([(56.0, 76.0), (790.0, 72.0), (786.0, 302.0), (60.0, 305.0)]);
    let rows = findings.rows();
    for ((label, found), mut area) in rows.iter().zip(BODY.with_height(210.0).rows(rows.len())) {
        let left = area.take_left(190.0);
        menu.left_of(left).text(&i18n.say(label), TextStyle::new(19.0, RED_SHADE).left().within(left.width() - 12.0));
        menu.left_of(area).text(&i18n.phrase(found), TextStyle::new(17.0, INK).left().within(area.width()));
    }
    menu.heading(&i18n.say("self-test"), true);
    let copy = menu.main_button(&i18n.say("done")).take_right(220.0).with_height(HEIGHT);
    menu.button(Button::Diagnostics, &i18n.say("self-test-copy"), copy, ButtonStyle::PLAIN);
}
