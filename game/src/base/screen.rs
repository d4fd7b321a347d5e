//! Which screen is up: the game's one Bevy state.

use bevy::prelude::*;
use red_ink_sim::Sim;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(
    States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Screen {
    /// Until every pipeline is compiled and every texture is on the GPU.
    #[default]
    Loading,
    /// While an unfinished run's commands are played through.
    Resuming,
    Title,
    Levels,
    Papers,
    /// A chapter's stands, with their stars, to be played alone.
    Stands,
    Loadout,
    /// One that a link or a code has opened.
    Dare,
    /// Asks before a new run takes the place of an unfinished one.
    Replace,
    /// The comic panels before a chapter, and after it.
    Opening,
    Closing,
    Credits,
    Play,
    Pause,
    Countdown,
    /// Between the waves of a Last Stand, and after its last.
    Prepare,
    Dawn,
    Results,
    /// A run's comic page, and its replay.
    Comic,
    Watch,
    Name,
    Scores,
    Settings,
    /// What the self-test found.
    SelfTest,
    Safehouse,
    Workbench,
    Garden,
    Pond,
    Pantry,
}

impl Screen {
    /// Whether a run is on the screen, moving or not.
    pub fn is_fight(self) -> bool {
        matches!(self, Self::Play | Self::Pause | Self::Countdown | Self::Prepare | Self::Watch)
    }

    pub fn is_at_home(self) -> bool {
        matches!(self, Self::Safehouse | Self::Workbench | Self::Garden | Self::Pond | Self::Pantry)
    }

    /// Whether it shows how a run ended.
    pub fn follows_a_run(self) -> bool {
        matches!(self, Self::Dawn | Self::Results | Self::Comic | Self::Name)
    }

    /// The screen on which a run is taken up: this one, unless it is between waves.
    pub(crate) fn or_preparing(self, sim: &Sim) -> Self {
        if sim.is_preparing() && !matches!(self, Self::Pause | Self::Watch) { Self::Prepare } else { self }
    }
}
