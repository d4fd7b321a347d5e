//! Dark rooms, over which light spreads from each door or shutter as it is opened.

use bevy::prelude::*;
use red_ink_sim::{Sim, data::Stand, nav::Footprint};

use super::scene::Scene;
use crate::{base::Frame, render::FrameUniform, run::Begin};

/// Metres a second.
const SPREADS: f32 = 7.0;

#[derive(Clone, Copy, Default)]
struct Light {
    /// From 0 to 1: what the room has now, and what it had before the latest light began to spread.
    level: f32,
    before: f32,
    /// Where that came in, and how many metres it has gone.
    from: Vec2,
    reach: f32,
}

/// For the rooms of the stand with that number.
#[derive(Resource, Default)]
struct Lights(Option<usize>, [Light; Stand::MOST_ROOMS]);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lights>()
        .add_observer(|_: On<Begin>, mut lights: ResMut<Lights>| *lights = default())
        .add_systems(Update, spread.in_set(Frame::Draw));
}

/// A stand's rooms can be seen into from the stands before and after it, so they are those of the nearest that has any.
fn lit_stand(sim: &Sim) -> Option<usize> {
    let with_rooms = sim.level().stands.iter().enumerate().filter(|(_, stand)| !stand.rooms.is_empty());
    with_rooms.map(|(index, _)| index).min_by_key(|index| index.abs_diff(sim.rail().stand))
}

fn spread(scene: Scene, time: Res<Time>, mut lights: ResMut<Lights>, mut frame: ResMut<FrameUniform>) {
    let (sim, stand) = (scene.sim(), lit_stand(scene.sim()));
    frame.rooms = default();
    if lights.0 != stand {
        *lights = Lights(stand, default());
    }
    let Some(stand) = stand else { return };
    let rooms = sim.level().stands[stand].rooms.iter().zip(sim.room_lights(stand));
    for (((room, lit), light), uniform) in rooms.zip(&mut lights.1).zip(frame.rooms.chunks_exact_mut(3)) {
        if lit.level != light.level && !scene.is_a_still() {
            *light = Light { level: lit.level, before: light.level, from: lit.from, reach: 0.0 };
        }
        light.reach += SPREADS * time.delta_secs();
        let shown = if scene.is_a_still() { Light { level: lit.level, before: lit.level, ..*light } } else { *light };
        let Footprint { centre, half, ahead } = room.into();
        uniform[0] = Vec4::new(centre.x, centre.y, half.x, half.y);
        uniform[1] = ahead.extend(sim.ground().floors.height(centre)).extend(shown.level);
        uniform[2] = shown.from.extend(shown.reach).extend(shown.before);
    }
}
