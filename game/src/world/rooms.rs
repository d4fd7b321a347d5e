//! Dark rooms, over which light spreads from each door or shutter as it is opened.

use bevy::prelude::*;
use red_ink_sim::{Outcome, Sim, data::Stand, nav::Footprint};

use super::scene::Scene;
use crate::{
    base::Frame,
    render::FrameUniform,
    run::{Begin, SimEvent},
};

/// Metres a second.
const SPREADS: f32 = 4.5;

#[derive(Clone, Copy, Default)]
struct Light {
    /// From 0 to 1: what the room has now, and what it had before the latest light began to spread.
    level: f32,
    before: f32,
    /// Where that came in, and how many metres it has gone.
    from: Vec2,
    reach: f32,
}

#[derive(Resource, Default)]
struct Lights {
    /// The stand whose rooms these are.
    stand: Option<usize>,
    rooms: [Light; Stand::MOST_ROOMS],
    last_opened: Vec2,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lights>()
        .add_observer(|_: On<Begin>, mut lights: ResMut<Lights>| *lights = default())
        .add_systems(Update, (notice.in_set(Frame::React), spread.in_set(Frame::Draw)));
}

fn notice(mut events: MessageReader<SimEvent>, mut lights: ResMut<Lights>) {
    for outcome in events.read() {
        if let Outcome::Opened(thing) = **outcome {
            lights.last_opened = thing.at.xz();
        }
    }
}

/// A stand's rooms can be seen into from the stands before and after it, so they are those of the nearest that has any.
fn lit_stand(sim: &Sim) -> Option<usize> {
    let with_rooms = sim.level().stands.iter().enumerate().filter(|(_, stand)| !stand.rooms.is_empty());
    with_rooms.map(|(index, _)| index).min_by_key(|index| index.abs_diff(sim.rail().stand))
}

fn spread(scene: Scene, time: Res<Time>, mut lights: ResMut<Lights>, mut frame: ResMut<FrameUniform>) {
    let (sim, stand) = (scene.sim(), lit_stand(scene.sim()));
    frame.rooms = default();
    if lights.stand != stand {
        *lights = Lights { stand, ..default() };
    }
    let Some(stand) = stand else { return };
    let rooms = sim.level().stands[stand].rooms.iter().zip(sim.room_lights(stand));
    let from = lights.last_opened;
    for (((room, level), light), uniform) in rooms.zip(&mut lights.rooms).zip(frame.rooms.chunks_exact_mut(3)) {
        if level != light.level && !scene.is_a_still() {
            *light = Light { level, before: light.level, from, reach: 0.0 };
        }
        light.reach += SPREADS * time.delta_secs();
        let shown = if scene.is_a_still() { Light { level, before: level, ..*light } } else { *light };
        let Footprint { centre, half, ahead } = room.into();
        uniform[0] = Vec4::new(centre.x, centre.y, half.x, half.y);
        uniform[1] = ahead.extend(sim.ground().floors.height(centre)).extend(shown.level);
        uniform[2] = shown.from.extend(shown.reach).extend(shown.before);
    }
}
