//! What is left of a zombie, and what flies off it. None of it reaches back into the rules.

mod blood;
mod corpses;
mod limbs;

use bevy::prelude::*;
pub(crate) use blood::spill;
pub(crate) use corpses::falling;

use crate::run::Begin;

/// Cleared away when another run begins.
#[derive(Component, Default)]
pub(crate) struct Remains;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((blood::plugin, corpses::plugin, limbs::plugin)).add_observer(
        |_: On<Begin>, remains: Query<Entity, With<Remains>>, mut commands: Commands| {
            remains.iter().for_each(|entity| commands.entity(entity).despawn());
        },
    );
}
