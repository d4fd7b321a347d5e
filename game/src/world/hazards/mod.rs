//! Fire, blasts, poison, what perks do, and whatever is in the air.

mod blasts;
mod flames;
mod missiles;
mod perks;

use bevy::prelude::*;
pub(crate) use blasts::throw_about;
pub(super) use blasts::{BILE, FIREBALL};
pub(crate) use flames::blaze;
pub(super) use flames::flame;

use crate::base::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (blasts::answer, flames::burn, flames::light, missiles::fly, perks::show).in_set(Frame::React),
    );
}
