//! The corners that close in on an attacker as its blow comes.

use bevy::prelude::*;
use red_ink_sim::{body::Part, data::Data, zombie::Zombie};

use super::Hud;
use crate::{lens::Lens, run::Run};

/// The pixels round a zombie's head and chest. Its arms would make the box leap about.
pub(super) fn bounds(zombie: &Zombie, data: &Data, lens: &Lens) -> Option<Rect> {
    let posed = zombie.posed(data);
    let (head, chest) = (lens.pixel(posed.centre(Part::Head))?, lens.pixel(posed.centre(Part::Torso))?);
    let reach = *data.kinds[zombie.kind].radius * 0.85 * lens.focal / zombie.at.distance(lens.eye.at);
    Some(Rect::from_corners(head, chest).inflate(reach))
}

pub(super) fn draw(run: Res<Run>, lens: Res<Lens>, time: Res<Time>, mut hud: Hud) {
    let on_glass = hud.glass.safe.inflate(-14.0 * hud.scale());
    for zombie in run.sim.zombies() {
        let Some((swing, bounds)) =
            zombie.threat().and_then(|swing| Some((swing, bounds(zombie, run.sim.data(), &lens)?)))
        else {
            continue;
        };
        let Rect { min, max } =
            Rect::from_center_size(bounds.center(), bounds.size() * 1.5.lerp(1.0, swing.closing)).intersect(on_glass);
        for (turn, corner) in (0_u8..).zip([min, min.with_x(max.x), max, max.with_x(min.x)]) {
            hud.pixel(corner).turned(90.0 * f32::from(turn)).sprite("threat_corner");
        }
        let pulse = 1.0 + 0.12 * ops::sin(time.elapsed_secs_wrapped() * 3.0 * std::f32::consts::TAU);
        hud.pixel(min.with_x(bounds.center().x)).turned(10.0).scaled(pulse).sprite("threat_badge");
    }
}
