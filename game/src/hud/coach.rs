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
/// Metres round a head and a chest, and units beyond those, that the hand keeps clear of.
const HEAD: f32 = 0.2;
const CHEST: f32 = 0.4;
const CLEARANCE: f32 = 9.0;
/// In units.
const HAND_LENGTH: f32 = 62.0;

#[derive(Resource, Default)]
pub(super) struct Coach {
    learnt: Vec<Lesson>,
    reloads: u32,
}

enum At {
    /// With its radius.
    World(Vec3, f32),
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
    let nearest_head = || {
        sim.in_view().take(3).find_map(|it| sim.clear_shot(&it.posed(data), Part::Head)).map(|at| At::World(at, HEAD))
    };
    match lesson {
        Lesson::Tap => Some((nearest_head()?, "coach-tap")),
        Lesson::Reload => match arsenal.reload_progress() {
            Some(_) if arsenal.fumbled => None,
            Some(_) => Some((At::Control(Button::Reload), "coach-early")),
            None => (3 * arsenal.held().loaded <= arsenal.held().figures.magazine.get())
                .then_some((At::Control(Button::Reload), "coach-reload")),
        },
        Lesson::Streak if sim.player().score().streak.limb.is_some() => None,
        Lesson::Streak => Some((nearest_head()?, "coach-streak")),
        Lesson::Railgun => {
            let slot = arsenal.guns.iter().position(|gun| data.weapons[gun.weapon].pierces && !gun.is_spent())?;
            let front = sim.in_view().take(6).find(|zombie| sim.line_through(zombie) >= A_LINE)?;
            Some(match slot == arsenal.slot {
                true => (At::World(front.posed(data).centre(Part::Torso), CHEST), "coach-skewer"),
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
        || sim.is_a_pair()
        || sim.setup().horde.is_some()
        || sim.ending().is_some()
        || sim.zombies().iter().any(|it| it.threat().is_some())
    {
        return;
    }
    let mut lessons = sim.stand().teaches.iter().filter(|lesson| !coach.learnt.contains(lesson));
    let Some((at, words)) = lessons.find_map(|&lesson| cue(lesson, sim)) else { return };
    let (scale, middle) = (hud.scale(), hud.display.size.x / 2.0);
    // From above and from the middle of the screen, it covers neither its target nor the body below that.
    let (at, radius, from) = match at {
        At::World(point, metres) => {
            let Some(at) = camera.pixel(point) else { return };
            let from = Vec2::new((middle - at.x).signum(), -0.3).normalize();
            (at, metres * camera.focal / point.distance(camera.eye.position()) / scale, from)
        }
        At::Control(button) => {
            let Some(&(_, rect)) = hud.ui.buttons().iter().find(|(its, _)| *its == button) else { return };
            let from = Vec2::new(0.3 * (middle - rect.center().x).signum(), -1.0).normalize();
            (rect.center(), rect.height() / 2.0 / scale, from)
        }
    };
    let tip = radius + CLEARANCE + 4.0 * (1.0 + ops::sin(time.elapsed_secs_wrapped() * 7.0));
    let mut painter = hud.pixel(at);
    painter.at(0.0, 0.0).turned(Vec2::Y.angle_to(from).to_degrees()).moved(0.0, tip).scaled(0.8).sprite("pointer");
    // Its words run on towards the middle, and so stay on the screen.
    let (tail, style) = (from * (radius + CLEARANCE + HAND_LENGTH + 14.0), TextStyle::new(17.0, YELLOW).edged());
    painter.at(tail.x, tail.y).text(&i18n.say(words), if from.x > 0.0 { style.left() } else { style.right() });
}
