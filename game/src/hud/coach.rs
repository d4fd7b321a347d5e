//! The first minute's teaching: a hand that points at the next thing to tap, until the player has done it.

use bevy::prelude::*;
use red_ink_sim::{Outcome, Sim, body::Part, data::Lesson};

use super::Hud;
use crate::{
    assets::Translations,
    run::{Run, SimEvent, ViewCamera},
    save::Journal,
    ui::{Button, TextStyle, palette::*},
};

/// Reloads after which it gives up on the early one, and the length of a line that is worth pointing at.
const TRIES: u32 = 3;
const A_LINE: usize = 3;
/// The degrees by which the hand is turned to point at the dial.
const BESIDE: f32 = 125.0;

#[derive(Resource, Default)]
pub(super) struct Coach {
    learnt: Vec<Lesson>,
    reloads: u32,
}

enum At {
    World(Vec3),
    Control(Button),
}

pub(super) fn notice(mut events: MessageReader<SimEvent>, mut coach: ResMut<Coach>) {
    for outcome in events.read() {
        coach.reloads += u32::from(matches!(**outcome, Outcome::ReloadBegan(_)));
        let learnt = match **outcome {
            Outcome::Killed { .. } => Lesson::Tap,
            Outcome::ReloadedEarly => Lesson::Reload,
            Outcome::ReloadBegan(_) if coach.reloads > TRIES => Lesson::Reload,
            Outcome::MultiplierRose(3..) => Lesson::Streak,
            Outcome::LineUp { .. } => Lesson::Railgun,
            _ => continue,
        };
        if !coach.learnt.contains(&learnt) {
            coach.learnt.push(learnt);
        }
    }
}

/// What to point at and the id of what to say, if this is a moment for a lesson.
fn cue(lesson: Lesson, sim: &Sim) -> Option<(At, &'static str)> {
    let (data, arsenal) = (sim.data(), sim.player().arsenal());
    let nearest_head =
        || sim.in_view().take(3).find_map(|it| sim.clear_shot(&it.posed(data), Part::Head)).map(At::World);
    match lesson {
        Lesson::Tap => Some((nearest_head()?, "coach-tap")),
        Lesson::Reload => match arsenal.reload_progress(data) {
            Some(_) if arsenal.fumbled => None,
            Some(_) => Some((At::Control(Button::Reload), "coach-early")),
            None => (3 * arsenal.held().loaded <= data.weapons[arsenal.held().weapon].magazine.get())
                .then_some((At::Control(Button::Reload), "coach-reload")),
        },
        Lesson::Streak if sim.player().score().streak.limb.is_some() => None,
        Lesson::Streak => Some((nearest_head()?, "coach-streak")),
        Lesson::Railgun => {
            let slot = arsenal.guns.iter().position(|gun| data.weapons[gun.weapon].pierces && !gun.is_spent())?;
            let front = sim.in_view().take(6).find(|zombie| sim.line_through(zombie) >= A_LINE)?;
            Some(match slot == arsenal.slot {
                true => (At::World(front.posed(data).centre(Part::Torso)), "coach-skewer"),
                false => (At::Control(Button::Slot(slot as u8)), "coach-railgun"),
            })
        }
    }
}

pub(super) fn draw(
    (run, camera, time): (Res<Run>, Res<ViewCamera>, Res<Time>),
    (coach, i18n): (Res<Coach>, Res<Translations>),
    journal: Res<Journal>,
    mut hud: Hud,
) {
    let sim = run.sim();
    let veteran = journal.document().won.contains(&sim.setup().level);
    if veteran
        || sim.setup().horde.is_some()
        || sim.ending().is_some()
        || sim.zombies().iter().any(|it| it.threat().is_some())
    {
        return;
    }
    let mut lessons = sim.stand().teaches.iter().filter(|lesson| !coach.learnt.contains(lesson));
    let Some((at, words)) = lessons.find_map(|&lesson| cue(lesson, sim)) else { return };
    // The hand comes from below at a zombie, and from above and inside at a control.
    let (at, turn) = match at {
        At::World(point) => (camera.pixel(point), -25.0),
        At::Control(button) => {
            let rect = hud.ui.buttons().iter().find(|(its, _)| *its == button).map(|(_, rect)| rect.center());
            (rect, hud.settings.side() * if button == Button::Reload { BESIDE } else { -150.0 })
        }
    };
    let Some(at) = at else { return };
    let mut painter = hud.pixel(at);
    painter
        .at(0.0, 0.0)
        .turned(turn)
        .moved(0.0, 16.0 + 6.0 * ops::sin(time.elapsed_secs_wrapped() * 7.0))
        .scaled(0.8)
        .sprite("pointer");
    let tail = Vec2::from_angle(f32::to_radians(turn)).rotate(Vec2::Y * 88.0);
    // Beside the dial it runs inwards, to stay on the screen.
    let style = match TextStyle::new(17.0, YELLOW).edged() {
        style if turn.abs() != BESIDE => style,
        style if turn > 0.0 => style.right(),
        style => style.left(),
    };
    painter.at(tail.x, tail.y).text(&i18n.say(words), style);
}
