//! A boss's name and health, the rings on its open weak points, and the gauge that cancels its move.

use bevy::prelude::*;

use super::Hud;
use crate::{
    assets::Translations,
    run::{Run, ViewCamera},
    ui::{TextStyle, palette::*, slab},
};

const BAR: Vec2 = Vec2::new(230.0, 9.0);
/// Metres across a ring.
const RING: f32 = 0.75;

pub(super) fn draw(run: Res<Run>, camera: Res<ViewCamera>, time: Res<Time>, i18n: Res<Translations>, mut hud: Hud) {
    let data = run.sim().data();
    let Some((zombie, duel)) = run.sim().boss().filter(|(_, duel)| duel.has_begun()) else { return };
    let (kind, posed, scale) = (&data.kinds[zombie.kind], zombie.posed(data), hud.scale());
    let Some(boss) = &kind.boss else { return };

    for part in zombie.health.bared() {
        let centre = posed.centre(part);
        let Some(at) = camera.pixel(centre) else { continue };
        let size = (RING * camera.focal / centre.distance(camera.eye.position()) / scale / 56.0).clamp(0.6, 1.5);
        let mut ring = hud.pixel(at).scaled(size);
        ring.at(0.0, 0.0).turned(time.elapsed_secs_wrapped() * 120.0).sprite("weak_ring");
        if let Some(gauge) = duel.gauge {
            ring.arc(33.0, 9.0, 0.0, 1.0, INK);
            ring.arc(33.0, 5.5, 0.0, gauge, GREEN);
        }
    }

    let mut corner = hud.corner(0.5, 1.0);
    let mut bar = corner.at(0.0, -10.0);
    let strip = |from: f32, to: f32, height: f32| {
        [(from, -0.5), (to, -0.5), (to, 0.5), (from, 0.5)].map(|(x, y)| Vec2::new((x - 0.5) * BAR.x, y * height))
    };
    bar.card(slab(BAR.x + 4.0, BAR.y + 3.0, 3), NIGHT, 2.0, 0.0);
    bar.fill(&strip(0.0, zombie.health.main() / *kind.pools.main, BAR.y), RED);
    for mark in (1..boss.phases.len()).map(|phase| phase as f32 / boss.phases.len() as f32) {
        bar.fill(&strip(mark - 0.005, mark + 0.005, BAR.y + 4.0), PAPER);
    }
    bar.at(-BAR.x / 2.0, -17.0).text(&i18n.told(&boss.title), TextStyle::new(16.0, PAPER).left().edged());
}
