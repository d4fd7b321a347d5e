//! Everything that can be pressed, and the id by which the probe names it.

use std::fmt;

use red_ink_sim::{Difficulty, Mode, PlayerId};
use strum::VariantArray;

use crate::base::{Action, Hero, Input};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    /// Each screen's main button.
    Next,
    Back,
    Pause,
    Reload,
    Power,
    /// A gun in the strip.
    Slot(u8),
    /// One of those, and the second player's.
    Partners(Action),
    /// How many play.
    Players(u8),
    /// Copies the run's dare, and opens one from the clipboard.
    Dare,
    Paste,
    Retry,
    /// Goes on with the run that was left last, or that was lost.
    Continue,
    /// Goes on with one that was lost, as a new run on an easier difficulty.
    Easier,
    /// With the one that was left in another mode.
    ContinueIn(Mode),
    /// Leaves a run for later, and ends it for good.
    Leave,
    GiveUp,
    /// The level select, where `Next` skips it.
    Levels,
    Scores,
    Papers,
    /// The list of a chapter's stands, and one of them by its place in it.
    Stands,
    Stand(u8),
    /// By its place in the story.
    Level(u8),
    Hero(Hero),
    Settings,
    /// A page of the settings and which part of it, one setting's stop, and an action that is to have another key.
    Tab(&'static str, usize),
    Set(&'static str, &'static str),
    Bind(Action),
    Diagnostics,
    SelfTest,
    /// A replay: beginning it, and its speed in percent, of which 0 holds it still.
    Watch,
    Speed(u16),
    /// The comic page: opening it, and saving or sharing it.
    Comic,
    Share,
    Difficulty(Difficulty),
    Input(Input),
    /// One of the two cards of the weapon select, and turning it to another weapon.
    Card(u8),
    Flip {
        card: u8,
        forwards: bool,
    },
    /// A list, which is dragged.
    List,
    Scroll {
        down: bool,
    },
    /// To the daily's table of a later or an earlier day.
    Day {
        later: bool,
    },
    Rename,
    /// Opens the two that follow.
    Backup,
    Export,
    Import,
    /// Puts a notice away.
    Dismiss,
    Key(char),
    RubOut,
    /// Asks whether to clear a table, and answers yes.
    Clear,
    Erase,
    Mode(Mode),
    /// While preparing: the ground, a card of the tray, the chosen piece's buttons, and a lost building.
    Yard,
    Ware(u8),
    Turn,
    Mend,
    Sell,
    Retake(u8),
    Undo,
    Suggest,
    /// The safehouse, and the places on its page. A number is a place in the rules' list.
    Safehouse,
    Room(u8),
    Pantry,
    Deer,
    Tracks,
    Recipe(u8),
    /// Makes the chosen recipe, or takes it along or leaves it at home once it is made.
    Make,
    Use,
    Seed(u8),
    Bed(u8),
    Water,
    Produce(u8),
    /// The testers' overlay.
    Overlay,
}

impl Button {
    /// The control that a finger has for an action. Firing has none.
    pub fn of(action: Action) -> Option<Self> {
        match action {
            Action::Fire => None,
            Action::Reload => Some(Self::Reload),
            Action::Power => Some(Self::Power),
            Action::Pause => Some(Self::Pause),
            Action::Gun1 => Some(Self::Slot(0)),
            Action::Gun2 => Some(Self::Slot(1)),
            Action::Gun3 => Some(Self::Slot(2)),
        }
    }

    /// The same control in a player's own corner. Pausing is anyone's.
    pub fn of_player(self, player: PlayerId) -> Self {
        let action = Action::VARIANTS.iter().copied().find(|&action| Self::of(action) == Some(self));
        action.filter(|&action| !player.is_first() && action != Action::Pause).map_or(self, Self::Partners)
    }

    /// Undoes [`Self::of_player`].
    pub fn with_its_player(self) -> (Self, PlayerId) {
        match self {
            Self::Partners(action) if let Some(button) = Self::of(action) => (button, PlayerId::SECOND),
            _ => (self, PlayerId::FIRST),
        }
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Slot(slot) => write!(f, "slot-{}", slot + 1),
            Self::Difficulty(difficulty) => difficulty.fmt(f),
            Self::Level(level) => write!(f, "level-{}", level + 1),
            Self::Stand(stand) => write!(f, "stand-{}", stand + 1),
            Self::Mode(mode) => mode.fmt(f),
            Self::Ware(ware) => write!(f, "ware-{}", ware + 1),
            Self::Retake(building) => write!(f, "retake-{}", building + 1),
            Self::Room(room) => write!(f, "room-{}", room + 1),
            Self::Recipe(recipe) => write!(f, "recipe-{}", recipe + 1),
            Self::Seed(seed) => write!(f, "seed-{}", seed + 1),
            Self::Bed(bed) => write!(f, "bed-{}", bed + 1),
            Self::Produce(produce) => write!(f, "produce-{}", produce + 1),
            Self::Partners(action) => write!(f, "partner-{}", Self::of(action).unwrap_or(Self::Next)),
            Self::Players(count) => write!(f, "players-{count}"),
            Self::Hero(hero) => hero.fmt(f),
            Self::Input(input) => input.fmt(f),
            Self::Card(card) => write!(f, "card-{}", card + 1),
            Self::Flip { card, forwards } => write!(f, "card-{}-{}", card + 1, if forwards { "right" } else { "left" }),
            Self::Scroll { down } => f.write_str(if down { "down" } else { "up" }),
            Self::Day { later } => f.write_str(if later { "later" } else { "earlier" }),
            Self::ContinueIn(mode) => write!(f, "continue-{mode}"),
            Self::Tab(page, 0) => write!(f, "page-{page}"),
            Self::Tab(page, part) => write!(f, "page-{page}-{}", part + 1),
            Self::Set(setting, stop) => write!(f, "{setting}-{stop}"),
            Self::Bind(action) => write!(f, "bind-{action}"),
            Self::Speed(percent) => write!(f, "speed-{percent}"),
            Self::Key(key) => write!(f, "key-{key}"),
            Self::GiveUp => f.write_str("give-up"),
            Self::SelfTest => f.write_str("self-test"),
            Self::RubOut => f.write_str("rub-out"),
            one_word => f.write_str(&format!("{one_word:?}").to_lowercase()),
        }
    }
}
