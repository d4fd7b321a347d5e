//! What happened in a tick, for whoever presents it.

use bevy_math::{Dir3, Vec2, Vec3};

use crate::{
    Ending,
    body::Part,
    data::{Id, Way, Weapon},
    gun::Hit,
    streak::Setback,
    zombie::Zombie,
};

#[derive(Clone, Debug)]
pub enum Outcome {
    /// A shot left the gun, and what it did follows. `to` is where the ray under the aim ended.
    Fired {
        weapon: Id<Weapon>,
        to: Vec3,
    },
    /// The trigger was pulled on an empty gun.
    Dry,
    ReloadBegan(Id<Weapon>),
    Switched(Id<Weapon>),
    /// Kills have added up to at least one whole round.
    AmmoGained,
    Hit(Hit),
    /// A bullet met a wall, a prop or the street.
    Ricochet {
        at: Vec3,
        normal: Vec3,
    },
    /// A part came off. The zombie is as it stood at that moment.
    Severed {
        zombie: Box<Zombie>,
        part: Part,
        along: Dir3,
    },
    /// A zombie died of a hit on `part`, and has left the simulation.
    Killed {
        zombie: Box<Zombie>,
        part: Part,
        along: Dir3,
    },
    /// One piercing shot killed more than one.
    LineUp {
        kills: u32,
    },
    MultiplierRose(u32),
    StreakSetBack(Setback),
    /// A zombie began an entrance, which will leave it standing `at`.
    BrokeIn {
        at: Vec2,
        facing: Vec2,
        way: Way,
    },
    /// An attack on the player began.
    WoundUp {
        at: Vec2,
    },
    /// A blow landed.
    Wounded {
        from: Vec2,
    },
    /// A wave began that has something to say.
    Caption(String),
    StandCleared,
    Ended(Ending),
}
