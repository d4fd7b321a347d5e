//! What happened in a tick, for whoever presents it.

use bevy_math::{Dir3, Vec2, Vec3};

use crate::{
    Ending, PlayerId,
    body::Part,
    data::{Id, Kind, Look, Material, Perk, Role, Shape, Star, Way, Weapon},
    hazards::{Force, Placed},
    modes::{
        siege::{Barricade, Order, Refusal},
        survivor::Survivor,
    },
    player::{Feat, Hit, streak::Setback},
    zombie::Zombie,
};

#[derive(Clone, Debug, strum::EnumCount)]
pub enum Outcome {
    /// A shot left the gun, and what it did follows. `to` is where the ray under the aim ended.
    Fired {
        weapon: Id<Weapon>,
        to: Vec3,
    },
    /// The trigger was pulled on an empty gun.
    Dry,
    ReloadBegan(Id<Weapon>),
    ReloadedEarly,
    Switched(Id<Weapon>),
    Shoved {
        at: Vec3,
    },
    /// Kills have added up to at least one whole round.
    AmmoGained,
    Hit(Hit),
    /// That hit took a plate off.
    Unplated(Hit),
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
    /// A zombie died, of a hit on `part` or of a drained main pool, and has left the simulation.
    Killed {
        zombie: Box<Zombie>,
        part: Part,
        along: Dir3,
    },
    /// One piercing shot killed more than one.
    LineUp {
        kills: u32,
    },
    /// A gun killed as soon as it was drawn.
    QuickChange,
    /// One of two players has no hearts left, and is back.
    Downed(PlayerId),
    Revived(PlayerId),
    Teamwork {
        feat: Feat,
        at: Vec3,
    },
    /// An offer's panels turned face up, and the one at that place was taken.
    Offered,
    Picked {
        perk: Id<Perk>,
        place: usize,
    },
    Evolved(Id<Perk>),
    /// A perk did something: along a line, or else within a radius of `to`. What came of it follows.
    Perked {
        perk: Id<Perk>,
        looks: Look,
        from: Vec3,
        to: Vec3,
        radius: f32,
    },
    /// The hero's power became ready, and was used.
    Charged,
    Unleashed,
    MultiplierRose(u32),
    StreakSetBack(Setback),
    /// A zombie began an entrance, which will leave it standing `at`.
    BrokeIn {
        at: Vec3,
        facing: Vec2,
        way: Way,
    },
    /// An attack began.
    WoundUp {
        at: Vec2,
        kind: Id<Kind>,
    },
    /// A blow landed.
    Wounded {
        from: Vec2,
    },
    Thrown {
        from: Vec3,
        is: Shape,
    },
    /// A missile landed, or was shot down.
    Splashed {
        at: Vec3,
        is: Shape,
        shot: bool,
    },
    Blast {
        at: Vec3,
        radius: f32,
        force: Force,
    },
    /// A pool of fire began.
    Lit {
        at: Vec3,
        radius: f32,
    },
    Collected(Placed),
    SurvivorHurt(Survivor),
    /// That stand's survivor got away.
    Rescued {
        stand: usize,
    },
    /// A boss began a phase.
    Roared {
        zombie: u32,
        phase: usize,
    },
    /// A boss's gauge was filled.
    Cancelled,
    /// A wave began that has something to say.
    Caption(String),
    /// The picture cut to another view.
    Cut,
    /// A door or a shutter was shot open, or burst through.
    Opened(Placed),
    StandCleared,
    /// Which of a cleared stand's stars were earned.
    Rated {
        stand: usize,
        stars: [bool; Star::A_STAND],
    },
    /// A fork's signs went up, and one way was taken.
    Forked,
    Turned,
    /// An order was carried out, or else refused.
    Ordered(Order, Option<Refusal>),
    WaveBegan,
    WaveCleared {
        scrap: u32,
    },
    /// A blow landed on a barricade.
    Torn {
        material: Id<Material>,
        at: Vec3,
    },
    /// A barricade fell.
    Breached(Barricade),
    /// A defender fired, and what the round did follows.
    Covered {
        role: Id<Role>,
        from: Vec3,
        to: Vec3,
    },
    DefenderHurt {
        defender: usize,
        at: Vec3,
        fled: bool,
    },
    /// A blow landed on a building's door.
    Raided {
        building: usize,
        taken: bool,
    },
    Ended(Ending),
}
