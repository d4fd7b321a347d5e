//! The shapes of `rules/perks.ron` and `rules/builds.ron`. Metres, seconds and degrees.

use std::{collections::BTreeMap, num::NonZeroU8};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Amount, Blaze, Colour, Poison, Positive, Share, Spot, Weapon, Yaw};
use crate::{Hero, body::Limb};

/// Anything that changes the player for the rest of a run: a pick, a gun's evolution, a hero's gifts, a daily's twist
/// or something from home.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Perk {
    #[serde(skip_serializing)]
    pub title: String,
    #[serde(skip_serializing)]
    pub line: String,
    /// Sprites from back to front, each with its place, its scale and its turn.
    #[serde(default, skip_serializing)]
    pub picture: Vec<(String, Spot, Positive, Yaw)>,
    #[serde(default)]
    pub school: School,
    #[serde(default)]
    pub comes: Comes,
    /// It is offered only once it has been made at the safehouse.
    #[serde(default)]
    pub crafted: bool,
    /// Its figures and knacks apply to this sort of gun alone.
    #[serde(default)]
    pub gun: Option<Sort>,
    /// What it multiplies each by.
    #[serde(default)]
    pub figures: BTreeMap<Figure, Positive>,
    #[serde(default)]
    pub knacks: Vec<Knack>,
}

/// The way of playing that a perk feeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum School {
    Head,
    Arm,
    Leg,
    Line,
    Fire,
    Acid,
    Reload,
    Barricade,
    #[default]
    Grit,
}

impl From<Limb> for School {
    fn from(limb: Limb) -> Self {
        match limb {
            Limb::Head => Self::Head,
            Limb::Arm => Self::Arm,
            Limb::Leg => Self::Leg,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Comes {
    /// In an offer, to a player who has so many stars.
    Offered {
        stars: u32,
    },
    /// As soon as both of a pair are held. It paints its gun.
    Evolved {
        from: [String; 2],
        #[serde(skip_serializing)]
        colour: Colour,
    },
    With(Hero),
    /// One of these is each daily's twist.
    Daily,
    /// A fitting, a provision or a room's gift, which a run takes from the safehouse.
    Home,
}

impl Default for Comes {
    fn default() -> Self {
        Self::Offered { stars: 0 }
    }
}

/// What a gun is, whatever a mod calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sort {
    Plain,
    Spread,
    Automatic,
    Piercing,
    Poison,
    Thrown,
}

impl Weapon {
    pub fn sort(&self) -> Sort {
        match self {
            Self { fire: Some(_), .. } => Sort::Thrown,
            Self { poison: Some(_), .. } => Sort::Poison,
            Self { pierces: true, .. } => Sort::Piercing,
            Self { automatic: true, .. } => Sort::Automatic,
            _ if self.pellets.get() > 1 => Sort::Spread,
            _ => Sort::Plain,
        }
    }
}

/// A figure of the player's that perks multiply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    Damage,
    /// On top of `Damage`, for an arm or a leg.
    LimbDamage,
    Rate,
    Magazine,
    /// Seconds.
    Reload,
    Pellets,
    Spread,
    /// The rounds that a kill gives.
    Ammo,
    /// The radius of a thrown fire.
    Blaze,
    /// The part of a reload in which a second tap finishes it.
    Window,
    /// The hearts that a blow takes, and that healing gives.
    Harm,
    Healing,
    /// Seconds between shoves.
    Shove,
    /// How fast the power charges.
    Charge,
}

/// Something that a perk does, and when.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Knack {
    pub on: Moment,
    /// Only at each so many such moments.
    #[serde(default = "once")]
    pub every: NonZeroU8,
    /// Seconds for which it then lets them pass.
    #[serde(default)]
    pub rest: Amount,
    /// It is not done at once, but where each of the next so many shots hits.
    #[serde(default)]
    pub primes: u8,
    /// It is done so many times, each so many seconds after the last.
    #[serde(default = "once")]
    pub times: NonZeroU8,
    #[serde(default)]
    pub after: Amount,
    pub does: Effect,
}

fn once() -> NonZeroU8 {
    NonZeroU8::MIN
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    Shot,
    LastRound,
    /// These three come once for a shot, and never of another perk.
    Hit,
    ArmHit,
    LegHit,
    Kill,
    HeadKill,
    BurningKill,
    PoisonedKill,
    ArmOff,
    LegOff,
    LineUp,
    /// A missile was shot down.
    Parry,
    /// A barricade took a blow, and fell.
    Tear,
    Breach,
    /// These have no place of their own, and happen at the nearest zombie in view.
    Reload,
    PerfectReload,
    Draw,
    StreakRise,
    Wound,
    Power,
}

/// None of these hurts the living.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Effect {
    /// Flies to each of the nearest others, and hits that limb, or else the chest.
    Bolt {
        #[serde(skip_serializing)]
        looks: Look,
        #[serde(default)]
        at: Option<Limb>,
        damage: Positive,
        reach: Positive,
        #[serde(default = "once")]
        count: NonZeroU8,
    },
    /// Hurts all who are near, and throws them off their feet, away from the player.
    Burst {
        #[serde(skip_serializing)]
        looks: Look,
        radius: Positive,
        damage: Amount,
        push: Amount,
    },
    /// A piercing shot from the eye, so many degrees to the right.
    Line {
        #[serde(default)]
        turn: Yaw,
        damage: Positive,
    },
    Freeze {
        radius: Positive,
        seconds: Positive,
    },
    Ignite {
        radius: Positive,
    },
    Pool {
        fire: Blaze,
    },
    Infect {
        radius: Positive,
        poison: Poison,
    },
    /// Puts rounds in the magazine, out of nowhere.
    Load {
        rounds: u8,
    },
    /// Gives as much ammo as so many kills.
    Loot {
        kills: Amount,
    },
    Heal {
        hearts: Amount,
    },
    /// The next blow does nothing.
    Shield,
    /// Gives every standing barricade health back.
    Mend {
        health: Amount,
    },
}

/// How an effect is shown and heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Look {
    Spark,
    Arc,
    Fist,
    Bone,
    Beam,
    Fire,
    Bile,
    Quake,
    Frost,
    /// It happens to the player, and only the HUD shows it.
    Badge,
}

/// The rules of picking perks, of the heroes' powers and of changing gun.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Builds {
    /// Left out, there are none.
    #[serde(default)]
    pub offers: Option<Offers>,
    pub story: Growth,
    pub last_stand: Growth,
    /// The share of a perk's damage that a boss takes, so that it is still beaten by aim.
    pub bosses_take: Share,
    /// The share of the usual ammo that a bolt's or a line's kill gives, so that no gun feeds itself for ever.
    pub ammo: Share,
    /// The most that any effect but a power reaches, so that a thick enough horde still gets through.
    pub crowd: NonZeroU8,
    /// Metres from the eye beyond which only a line has any effect, so that a far horde is seen before it falls.
    pub range: Positive,
    /// The kills that charge a power. Each counts as many times as the multiplier.
    pub power: Positive,
    /// A gun that is put away loads itself, in so many times as long as it would take in hand.
    pub holster: Positive,
    pub quick_change: QuickChange,
    /// So many kills, over all runs, are worth a star.
    #[serde(skip_serializing)]
    pub kills_a_star: std::num::NonZeroU32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offers {
    /// Seconds with no tap, after which the panels turn face up and can be shot.
    pub rest: Amount,
    /// Seconds after which the first is taken.
    pub patience: Positive,
}

/// The share by which each pick raises the difficulty's figures.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Growth {
    /// What a pick counts as on `easy`, `normal` and `hard`.
    pub counts: [Amount; 3],
    #[serde(default)]
    pub crowd: Amount,
    pub tempo: Amount,
    #[serde(default)]
    pub gauge: Amount,
    #[serde(default)]
    pub tearing: Amount,
    /// How many a player who is coping may have near, and how many extras come.
    #[serde(default)]
    pub near: Amount,
    /// The hearts that a blow takes.
    #[serde(default)]
    pub harm: Amount,
    /// Of every zombie but a boss: its speed, and its main pool.
    pub pace: Amount,
    #[serde(default)]
    pub health: Amount,
}

/// The first kill of a gun, so soon after it is drawn, pays more.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuickChange {
    pub seconds: Amount,
    pub points: u32,
}
