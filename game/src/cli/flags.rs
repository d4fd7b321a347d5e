//! The flags that several commands share, and the readers of their values.

use std::{str::FromStr, sync::Arc};

use bevy::math::UVec2;
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use jiff::civil::Date;
use red_ink_sim::{
    Difficulty, Mode, Setup, Sim, TICK_RATE,
    data::{Data, Fault, Skill},
    player::Partner,
    record::LONGEST_RUN,
};
use strum::VariantArray;

use super::failure::tell;
use crate::{
    app::Launch,
    assets::atlas::LARGEST_TEXTURE,
    base::{Hero, daily},
};

/// Which table, and which run but for its seed and its guns.
#[derive(Args)]
pub(super) struct Chapter {
    /// The level [default: city]
    #[arg(long)]
    pub level: Option<String>,
    #[arg(long, default_value_t, value_parser = one_of::<Mode>())]
    pub mode: Mode,
    #[arg(long, default_value_t, value_parser = one_of::<Difficulty>())]
    difficulty: Difficulty,
}

impl Chapter {
    pub fn setup(&self) -> Setup {
        let standard = Setup::default();
        Setup {
            level: self.level.clone().unwrap_or(standard.level),
            mode: self.mode,
            difficulty: self.difficulty,
            ..standard
        }
    }
}

#[derive(Args)]
pub(super) struct RunFlags {
    #[command(flatten)]
    pub chapter: Chapter,
    /// The run's seed [default: 1, or in `play` a new one for each run from the menus]
    #[arg(long)]
    pub seed: Option<u64>,
    /// The two weapons carried beside the pistol [default: shotgun,railgun]
    #[arg(long, value_delimiter = ',', value_name = "A,B")]
    loadout: Option<Vec<String>>,
    /// A stress scene: the first stand with this many zombies in view, and no death
    #[arg(long, value_name = "N")]
    pub horde: Option<u32>,
    /// Begin at this stand, and not the first
    #[arg(long, value_name = "NAME", conflicts_with = "horde")]
    pub stand: Option<String>,
    /// Begin a Last Stand at this wave. One past the last is overtime
    #[arg(long, value_name = "N", conflicts_with = "horde")]
    pub wave: Option<u32>,
    /// End the run when its first stand is cleared
    #[arg(long, conflicts_with = "horde")]
    alone: bool,
    /// Begin with these perks
    #[arg(long, value_delimiter = ',', value_name = "A,B,...")]
    perks: Vec<String>,
    /// How many play. The second has the other hero and the same guns, and a bot plays both
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=2))]
    players: u8,
    /// Take these from the safehouse: fittings, a provision, an outfit, or crafted perks and barricades
    #[arg(long, value_delimiter = ',', value_name = "A,B,...")]
    home: Vec<String>,
    /// The day that a daily is of [default: today, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<Date>,
}

impl RunFlags {
    pub fn sim(&self, data: Arc<Data>) -> Result<Sim, Fault> {
        let standard = self.chapter.setup();
        let mut loadout = self.loadout.clone().unwrap_or(standard.loadout);
        // The sidearm is always carried, so naming it changes nothing.
        loadout.retain(|name| name != Setup::SIDEARM);
        let is_daily = standard.mode == Mode::Daily;
        if is_daily && (self.seed.is_some() || self.loadout.is_some()) {
            tell(format_args!("A daily takes its seed and its loadout from the date, which --date sets."));
        }
        if is_daily && self.players > 1 {
            return Err(Fault::new("--players", "a daily is for one player"));
        } else if let Some(name) = self.home.iter().find(|&name| data.safehouse.goods().all(|known| known != name)) {
            let known = data.safehouse.goods().collect::<Vec<_>>().join(", ");
            return Err(Fault::new("--home", format!("the safehouse has no `{name}`, expected one of: {known}")));
        }
        let setup = Setup {
            seed: if is_daily { daily::seed(self.date) } else { self.seed.unwrap_or(standard.seed) },
            wave: self.wave,
            partner: (self.players > 1).then(|| Partner { hero: standard.hero.other(), loadout: loadout.clone() }),
            loadout,
            horde: self.horde,
            stand: self.stand.clone(),
            alone: self.alone,
            perks: self.perks.clone(),
            home: self.home.clone(),
            ..standard
        };
        Sim::new(data, setup).map_err(|fault| Fault { place: format!("--{}", fault.place), ..fault })
    }
}

#[derive(Args)]
pub(super) struct DisplayFlags {
    /// The window, in pixels
    #[arg(long, default_value = "1280x720", value_name = "WxH", value_parser = size)]
    size: UVec2,
    /// Pixels in a dp [default: the window's own]
    #[arg(long, value_parser = scale)]
    scale: Option<f32>,
    /// A pretend notch, in pixels
    #[arg(long, default_value = "0,0,0,0", value_name = "L,T,R,B", value_parser = insets)]
    safe_area: [f32; 4],
    /// Whose hands are on the gun [default: the last one chosen]
    #[arg(long, value_parser = one_of::<Hero>())]
    hero: Option<Hero>,
}

impl DisplayFlags {
    pub fn launch(&self, sim: Sim) -> Launch {
        Launch::new(sim).with(|it| {
            it.display.size = self.size;
            it.display.scale = self.scale;
            it.display.safe_area = self.safe_area;
            it.preferences.hero = self.hero;
        })
    }
}

pub(super) fn bot(name: &str, data: &Data) -> Result<Skill, Fault> {
    data.bots.find(name).map(|bot| data.bots[bot].clone()).map_err(|cause| Fault::new("--bot", cause))
}

/// Reads an enum by its names, which `--help` and the error then list.
pub(super) fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr<Err = strum::ParseError> + Into<&'static str> + Copy + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&variant| variant.into())).try_map(|name| name.parse::<T>())
}

/// Reads seconds of game time, as ticks.
pub(super) fn ticks(seconds: &str) -> Result<u32, String> {
    let ticks = seconds.trim().parse::<f64>().ok().map(|seconds| (seconds * f64::from(TICK_RATE)).round());
    let ticks = ticks.filter(|ticks| (0.0..=f64::from(LONGEST_RUN)).contains(ticks));
    ticks.map(|ticks| ticks as u32).ok_or_else(|| format!("expected seconds, from 0 to {}", LONGEST_RUN / TICK_RATE))
}

fn size(text: &str) -> Result<UVec2, &'static str> {
    let side = |side: &str| side.parse().ok().filter(|side| (64..=LARGEST_TEXTURE).contains(side));
    let size = text.split_once(['x', 'X']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or("expected a width and a height from 64 to 4096, such as 1280x720")
}

fn scale(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|scale| (0.25..=8.0).contains(scale)).ok_or("expected a number from 0.25 to 8")
}

fn insets(text: &str) -> Result<[f32; 4], &'static str> {
    let insets: Option<Vec<f32>> =
        text.split(',').map(|inset| inset.trim().parse().ok().filter(|inset| (0.0..=4096.0).contains(inset))).collect();
    insets.and_then(|insets| insets.try_into().ok()).ok_or("expected four counts of pixels, such as 141,0,141,63")
}
