//! The ways to play. Each has a folder, owns its state, and tells the tick how it differs through a table of [`Rules`].

mod ambush;
mod director;
mod horde;
pub mod siege;
pub(crate) mod spawner;
pub mod story;
pub mod survivor;

use serde::{Deserialize, Serialize};
use siege::{Camp, Siege};
use story::Story;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{PlayerCommand, Sim, data::Fault, nav::Navigation, zombie::Target};

/// As the player chooses it, and as files and flags name it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    #[default]
    Story,
    LastStand,
    /// A Last Stand whose seed is the date, as in 20270131, and whose waves and loadout follow from that.
    Daily,
}

impl Mode {
    /// Whether it is played on a level's Last Stand, and not on its story stands.
    pub fn is_siege(self) -> bool {
        matches!(self, Self::LastStand | Self::Daily)
    }
}

#[derive(Clone)]
pub(crate) enum ModeState {
    Story(Box<Story>),
    Siege(Box<Siege>),
    /// The stress scene, with how many it keeps alive.
    Horde(u32),
    /// A test scene or a backdrop: only those who were there at the start, and any barricades.
    Scene(Camp),
}

/// Where the tick asks the mode. Each mode's table overrides what it needs of [`Rules::PLAIN`].
pub(crate) struct Rules {
    /// Whether it can be won or lost.
    pub can_end: bool,
    /// Whether attackers must keep to the safe view and wait their turn.
    pub is_fair: bool,
    /// Carries out the commands that are given while no time passes, and gives back those that follow them.
    pub take_orders: for<'a> fn(&mut Sim, &'a [PlayerCommand]) -> &'a [PlayerCommand],
    /// Moves the rail, lets zombies in, and ends the run when it is won.
    pub advance: fn(&mut Sim),
    /// Whoever fights beside the player.
    pub tick_allies: fn(&mut Sim),
    /// Fills in what zombies may go for beside the player.
    pub targets: for<'a> fn(&Sim, &'a Navigation, &mut [Option<Target<'a>>]),
    /// A blow has landed on the one at that place.
    pub strike: fn(&mut Sim, usize),
    /// A boss has called for help.
    pub reinforce: fn(&mut Sim),
    /// What the report calls one stretch of the run.
    pub leg_name: fn(&Sim, usize) -> String,
}

impl Rules {
    const PLAIN: Self = Self {
        can_end: true,
        is_fair: true,
        take_orders: |_, commands| commands,
        advance: |_| {},
        tick_allies: |_| {},
        targets: |_, _, _| {},
        strike: |_, _| {},
        reinforce: |_| {},
        leg_name: |sim, stand| sim.level().stands[stand].name.clone(),
    };
    const SCENE: Self = Self { can_end: false, is_fair: false, ..Self::PLAIN };
}

impl ModeState {
    pub fn rules(&self) -> &'static Rules {
        match self {
            Self::Story(_) => &story::RULES,
            Self::Siege(_) => &siege::RULES,
            Self::Horde(_) => &horde::RULES,
            Self::Scene(_) => &Rules::SCENE,
        }
    }
}

impl Sim {
    /// Gives a new run its mode, at the stand of that number. A fault's place is the field of the set-up that is wrong.
    pub(crate) fn begin_mode(&mut self, stand: usize) -> Result<(), Fault> {
        match (self.setup.horde, self.setup.mode) {
            (Some(size), _) => self.begin_horde(size),
            (None, Mode::Story) => self.begin_story(stand),
            (None, Mode::LastStand | Mode::Daily) => self.begin_siege(),
        }
    }
}
