//! The shapes of the weapons, things, bots and tuning in `assets/rules/`. Metres, seconds and degrees.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::{Amount, Positive, School, Share, Size};
use crate::{Difficulty, body::Limb};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    /// What the weapon select says of it.
    #[serde(skip_serializing)]
    pub blurb: String,
    /// For each pellet.
    pub damage: Positive,
    pub pellets: NonZeroU32,
    /// Shots a second.
    pub rate: Positive,
    /// Keeps firing while held.
    #[serde(default)]
    pub automatic: bool,
    /// Goes through props and zombies.
    #[serde(default)]
    pub pierces: bool,
    /// A hit anywhere does what one on an arm and one on a leg do, to any kind that is light enough to shove.
    #[serde(default)]
    pub staggers: bool,
    pub magazine: NonZeroU32,
    pub reload: Positive,
    /// Left out for a weapon that never runs dry.
    #[serde(default)]
    pub ammo: Option<Ammo>,
    /// Half the cone of every pellet but the first.
    #[serde(default)]
    pub spread: Amount,
    /// Half the cone that a second of unbroken fire opens.
    #[serde(default)]
    pub bloom: Amount,
    /// The speed that one pellet gives a zombie of weight 1.
    pub push: Amount,
    /// How hard it throws the hand and the camera, from 0 to 1.
    #[serde(skip_serializing)]
    pub kick: Amount,
    #[serde(default)]
    pub poison: Option<Poison>,
    /// It is thrown, and does no harm but this.
    #[serde(default)]
    pub fire: Option<Blaze>,
}

impl Weapon {
    /// What a perk lets fly: one round, which does nothing but its damage.
    pub(crate) fn bolt(damage: Positive, pierces: bool) -> Self {
        let (blurb, automatic, staggers, ammo, spread, bloom, push, kick, poison, fire) = Default::default();
        let (pellets, magazine, rate, reload) = (NonZeroU32::MIN, NonZeroU32::MIN, damage, damage);
        Self {
            blurb,
            damage,
            pellets,
            rate,
            automatic,
            pierces,
            staggers,
            magazine,
            reload,
            ammo,
            spread,
            bloom,
            push,
            kick,
            poison,
            fire,
        }
    }

    /// The damage of a shot whose every pellet hits.
    pub fn load(&self) -> f32 {
        *self.damage * self.pellets.get() as f32
    }
}

/// One dose. It drains the main pool, through any armour.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Poison {
    pub per_second: Positive,
    pub seconds: Positive,
    pub most_doses: Positive,
}

/// A pool of fire.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blaze {
    pub radius: Positive,
    pub seconds: Positive,
}

/// Something that a level places, and that answers a shot or a flame.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thing {
    pub size: Size,
    pub height: Positive,
    pub does: Does,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub enum Does {
    /// When it is shot, or fire or a blast reaches it.
    Explode {
        radius: Positive,
        damage: Amount,
        fire: Blaze,
    },
    /// When it is shot, it falls and crushes.
    Fall {
        radius: Positive,
        damage: Amount,
    },
    /// When it is shot, it starts a fire beneath it.
    Spill {
        fire: Blaze,
    },
    /// When fire reaches it.
    Burn {
        fire: Blaze,
    },
    Heal {
        hearts: Amount,
    },
    /// Gives as much ammo as so many kills.
    Load {
        kills: Amount,
    },
    /// It is one of the level's papers.
    Tell,
    /// A door or a shutter. It hides what is behind it until it is shot, or someone comes through it.
    Open,
}

impl Does {
    pub fn is_pickup(self) -> bool {
        matches!(self, Self::Heal { .. } | Self::Load { .. } | Self::Tell)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ammo {
    pub start: u32,
    pub most: u32,
    pub per_kill: Amount,
}

/// How one of the bots plays.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub style: Style,
    pub reaction: Amount,
    /// The standard deviation of a tap on each axis, in millimetres.
    pub scatter: Amount,
    /// Taps a second.
    pub taps: Amount,
    /// The limb that it keeps its streak on, if not the head.
    #[serde(default)]
    pub limb: Option<Limb>,
    /// The perks that it picks when it can, if not its limb's.
    #[serde(default)]
    pub school: Option<School>,
    /// The gun that it keeps to while that has ammo, so that a capture can show it.
    #[serde(skip)]
    pub gun: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Style {
    /// Taps anywhere.
    Random,
    /// Torsos, nearest first, with the pistol.
    Nearest,
    /// Threats first, some heads, and a big gun when pressed.
    Threats,
    /// Keeps a streak, and looks for line-ups.
    Streaks,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub hearts: Positive,
    /// Seconds to take up another gun.
    pub draw: Amount,
    /// Millimetres of glass round a finger in which a near miss still hits.
    #[serde(skip_serializing)]
    pub assist: Amount,
    /// How long an attacker must have been seen before its blow may land.
    pub warning: Amount,
    pub blows: Blows,
    pub wounds: Wounds,
    pub steering: Steering,
    pub points: Points,
    /// The part of a reload in which a second tap finishes it.
    pub early_reload: (Share, Share),
    pub shove: Shove,
    pub burning: Burning,
    pub rescue: Rescue,
    pub director: Directing,
    #[serde(skip_serializing)]
    pub easy: Pressure,
    #[serde(skip_serializing)]
    pub normal: Pressure,
    #[serde(skip_serializing)]
    pub hard: Pressure,
}

impl Tuning {
    pub fn pressure(&self, difficulty: Difficulty) -> &Pressure {
        match difficulty {
            Difficulty::Easy => &self.easy,
            Difficulty::Normal => &self.normal,
            Difficulty::Hard => &self.hard,
        }
    }
}

/// Hearts that each attack costs.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blows {
    pub swing: Amount,
    pub one_armed: Amount,
    pub bite: Amount,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wounds {
    /// Seconds for which a hit stops its victim dead.
    pub freeze: Amount,
    /// How far behind a staggered zombie others trip.
    pub trip: Amount,
    /// Multiplies the ammo from a kill by the arm.
    pub arm_ammo: Amount,
    pub crawl_speed: Positive,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Steering {
    /// Degrees a second.
    pub turn: Positive,
    /// Degrees a second by which whiskers bend the route.
    pub bend: Positive,
    /// Seconds of backing off after a bump.
    pub back_off: Positive,
    /// How far from the ring those without a permit wait.
    pub wait_at: Positive,
    /// How far from the eye they begin to fan out.
    pub fan_from: Positive,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Points {
    pub hit: u32,
    pub kill: u32,
    pub head_kill: u32,
    /// On top of `kill`, for an arm or a leg shot off during its own streak. It takes two true shots to a head's one.
    pub arm_cut: u32,
    /// A leg pays more, since an arm also pays in ammo.
    pub leg_cut: u32,
    /// Times the square of the kills of one piercing shot.
    pub line_up: u32,
    pub longest_line_up: u32,
    /// A kill by something in the level.
    pub hazard: u32,
    pub rescue: u32,
    /// A missile that is shot down, a boss's move that is cancelled, and a boss.
    pub missile: u32,
    pub cancel: u32,
    pub boss: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shove {
    /// Seconds from one to the next.
    pub every: Amount,
    pub push: Amount,
    /// No zombie of this weight can be shoved.
    pub too_heavy: Positive,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Burning {
    pub per_second: Amount,
    /// For which a zombie burns on once it has left the fire.
    pub seconds: Amount,
    /// Metres over which it catches from one to another.
    pub spreads: Amount,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rescue {
    /// That kill a survivor, and the seconds after one in which no other counts.
    pub blows: NonZeroU32,
    pub mercy: Amount,
    pub hearts: Amount,
}

/// The director's mood runs from -1, easing off, to 1.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Directing {
    /// What it gains in a second, and loses for each heart that the player does.
    pub calm: Amount,
    pub wound: Amount,
    /// The share of common zombies that it sends as wild kinds, at its highest.
    pub wild: Share,
}

/// What a difficulty changes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pressure {
    /// How many may attack at once.
    pub permits: NonZeroU32,
    /// Multiplies each spawner's count and rate.
    pub crowd: Positive,
    /// Multiplies each kind's tempo.
    pub tempo: Positive,
    /// Seconds after a wound in which no new attack begins.
    pub mercy: Amount,
    /// The share by which the director may raise or lower the crowd.
    pub sway: Share,
    /// Multiplies what a cleared stand or wave heals.
    pub healing: Amount,
    /// Multiplies a boss's gauge.
    pub gauge: Positive,
}
