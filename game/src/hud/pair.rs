//! What only two players see: the line between their sides, whose each shot was, and one who is down.

use bevy::prelude::*;
use red_ink_sim::{Outcome, PlayerId};

use super::{Each, Hud, Since, outwards};
use crate::{
    assets::Translations,
    run::{Run, SimEvent, ViewCamera},
    ui::{TextStyle, palette::*},
};

/// Seconds for which a shot's mark stays.
const MARKED: f32 = 0.3;

/// Where a player last shot.
#[derive(Default)]
pub(super) struct Shot(Vec3, Since);

pub(super) fn notice(mut events: MessageReader<SimEvent>, time: Res<Time>, mut shots: ResMut<Each<Shot>>) {
    shots.iter_mut().for_each(|Shot(_, since)| since.0 += time.delta_secs());
    for event in events.read() {
        if let (&Outcome::Fired { to, .. }, Some(player)) = (&**event, event.player) {
            shots[player.index()] = Shot(to, Since::NOW);
        }
    }
}

pub(super) fn draw(
    (run, camera, shots): (Res<Run>, Res<ViewCamera>, Res<Each<Shot>>),
    i18n: Res<Translations>,
    mut hud: Hud,
) {
    let sim = run.sim();
    if !sim.is_a_pair() || sim.ending().is_some() || sim.offer().is_some() {
        return;
    }
    for ((id, player), Shot(to, since)) in sim.players().zip(shots.iter()) {
        if let Some(at) = camera.pixel(*to).filter(|_| since.0 < MARKED) {
            hud.pixel(at).scaled(0.7 + since.0).faded(2.0 * since.fading(MARKED)).sights(id, colour_of(id));
        }
        if player.is_down() {
            let mut gauge = hud.corner(0.5 + outwards(id) / 2.0, 0.0).moved(-96.0 * outwards(id), 104.0);
            gauge.arc(22.0, 11.0, 0.0, 1.0, INK);
            gauge.arc(22.0, 7.0, 0.0, sim.rally(id), colour_of(id));
            gauge.at(0.0, 0.0).scaled(1.2).sprite("skull");
            let words = i18n.with("pair-rally", [("player", (id.other().index() + 1).into())]);
            gauge.at(0.0, 40.0).text(&words, TextStyle::new(16.0, colour_of(id.other())).edged().within(176.0));
        } else if !sim[id.other()].is_down() {
            border(id, &mut hud);
        }
    }
}

/// A player's edge of the line, which leaves the middle of the screen clear.
fn border(id: PlayerId, hud: &mut Hud) {
    for (down, dashes) in [(0.0, [78.0, 92.0, 106.0]), (1.0, [-52.0, -66.0, -80.0])] {
        let mut edge = hud.corner(0.5, down).moved(1.6 * outwards(id), 0.0);
        dashes.iter().for_each(|&y| edge.line(Vec2::Y * (y - 4.5), Vec2::Y * (y + 4.5), 2.6, colour_of(id)));
    }
}
