//! The corners that close in on an attacker or a missile as its blow comes.

use bevy::prelude::*;
use red_ink_sim::{Sim, body::Part, data::Data, zombie::Zombie};

use super::Hud;
use crate::run::{Run, ViewCamera};

/// Metres round a missile.
const MISSILE: f32 = 0.3;

/// The pixels round a zombie's head and chest. Its arms would make the box leap about.
fn bounds(zombie: &Zombie, data: &Data, camera: &ViewCamera) -> Option<Rect> {
    let posed = zombie.posed(data);
    let (head, chest) = (camera.pixel(posed.centre(Part::Head))?, camera.pixel(posed.centre(Part::Torso))?);
    let reach = *data.kinds[zombie.kind].radius * 0.85 * camera.focal / zombie.at.distance(camera.eye.at);
    Some(Rect::from_corners(head, chest).inflate(reach))
}

/// Each attacker's and each missile's pixels, with how near its blow is.
pub(super) fn all(sim: &Sim, camera: &ViewCamera) -> impl Iterator<Item = (Rect, f32)> {
    let attackers = sim.zombies().iter().filter_map(|it| Some((it.threat()?.closing, bounds(it, sim.data(), camera)?)));
    let missiles = sim.missiles().iter().filter_map(|missile| {
        let reach = (MISSILE / missile.at.distance(camera.eye.position())).clamp(0.04, 0.15) * camera.focal;
        Some((missile.closing, Rect::from_center_half_size(camera.pixel(missile.at)?, Vec2::splat(reach))))
    });
    attackers.chain(missiles).map(|(closing, bounds)| (bounds, closing))
}

pub(super) fn draw(run: Res<Run>, camera: Res<ViewCamera>, time: Res<Time>, mut hud: Hud) {
    let (on_screen, scale) = (hud.display.safe.inflate(-14.0 * hud.scale()), hud.scale());
    for (bounds, closing) in all(run.sim(), &camera) {
        let mark = Rect::from_center_size(bounds.center(), bounds.size() * 1.5.lerp(1.0, closing)).intersect(on_screen);
        // Round something small, full-sized corners would hide it.
        let (Rect { min, max }, size) = (mark, (mark.size().min_element() / scale / 70.0).clamp(0.45, 1.0));
        for (turn, corner) in (0_u8..).zip([min, min.with_x(max.x), max, max.with_x(min.x)]) {
            hud.pixel(corner).turned(90.0 * f32::from(turn)).scaled(size).sprite("threat_corner");
        }
        let pulse = 1.0 + 0.12 * ops::sin(time.elapsed_secs_wrapped() * 3.0 * std::f32::consts::TAU);
        hud.pixel(min.with_x(bounds.center().x)).turned(10.0).scaled(pulse * size).sprite("threat_badge");
    }
}
