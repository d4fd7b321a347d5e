//! `play`: the game in a window.

use std::{num::NonZeroU32, panic, panic::AssertUnwindSafe, path::PathBuf, sync::Arc};

use bevy::prelude::*;
use clap::{
    Args, Parser,
    builder::{PathBufValueParser, TypedValueParser},
};
use red_ink_sim::data::{Data, Fault};

use super::{
    Failure, flags,
    flags::{DisplayFlags, RunFlags},
};
use crate::{
    app,
    app::Launch,
    base::Screen,
    dev::{Probe, ProbeReader},
    render::FatalError,
};

#[derive(Parser)]
pub(super) struct Play {
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    display: DisplayFlags,
    /// The mouse acts as a finger, with aim assist
    #[arg(long)]
    touch: bool,
    /// Let a bot play: idle, masher, novice, average, expert, expert-arms or expert-legs
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    /// Count the run even if a bot, a later stand or wave, another date, or a locked level or gun makes it practice
    #[arg(long)]
    ranked: bool,
    /// Advance exactly this many ticks each frame, whatever the clock says
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=3600))]
    ticks_per_frame: Option<u32>,
    /// Open a dare, by its code or its link
    #[arg(long, value_name = "CODE", allow_hyphen_values = true)]
    dare: Option<String>,
    #[command(flatten)]
    probe: ProbeFlag,
}

#[derive(Args)]
pub(super) struct ProbeFlag {
    /// After each frame, replace this file with what is on the screen, as JSON
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(replaceable))]
    probe: Option<PathBuf>,
}

impl ProbeFlag {
    pub fn writer(self) -> Option<ProbeReader> {
        let path = self.probe?;
        Some(ProbeReader(Arc::new(move |probe: &Probe| {
            if let Err(error) = probe.write(&path) {
                error_once!("{}: {error}", path.display());
            }
        })))
    }
}

impl Play {
    pub fn launch(self, data: Arc<Data>) -> Result<Launch, Fault> {
        let straight_in = self.run.chapter.level.is_some()
            || self.run.horde.is_some()
            || self.run.stand.is_some()
            || self.run.wave.is_some();
        let bot = self.bot.map(|name| flags::bot(&name, &data)).transpose()?;
        Ok(self.display.launch(self.run.sim(data)?).with(|it| {
            it.run.bot = bot;
            it.start.screen = match self.dare {
                Some(_) => Screen::Dare,
                None if straight_in => Screen::Play,
                None => Screen::Title,
            };
            it.start.dare = self.dare;
            it.run.fixed_seed = self.run.seed.is_some();
            it.run.date = self.run.date;
            it.run.touch = self.touch;
            it.run.ranked = self.ranked;
            it.run.ticks_per_frame = self.ticks_per_frame.and_then(NonZeroU32::new);
            it.probe = self.probe.writer();
        }))
    }
}

pub(super) fn open_window(launch: Launch) -> Result<(), Failure> {
    let mut app = start(|| app::windowed(launch))?;
    let error = app.world().resource::<FatalError>().clone();
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => {
            let cause = error.get().map_or("", String::as_str);
            Err(Failure::Failed(format!("the graphics failed: {cause}")))
        }
    }
}

/// A path that can be renamed over: a plain file, or nothing yet, in a folder that exists.
fn replaceable(path: PathBuf) -> Result<PathBuf, &'static str> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(&path)).unwrap_or(path);
    let fits = (path.is_file() || !path.exists()) && path.parent().is_some_and(|folder| folder.is_dir());
    fits.then_some(path).ok_or("expected a plain file, in a folder that exists")
}

/// Builds an app. Bevy's only way to say that there is no display or no GPU is to panic while it does so.
pub(super) fn start(build: impl FnOnce() -> App) -> Result<App, Failure> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let app = panic::catch_unwind(AssertUnwindSafe(build));
    panic::set_hook(hook);
    app.map_err(|cause| {
        let cause = cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
        Failure::Failed(format!("the game needs a GPU, and `play` a display too. {}", cause.unwrap_or_default()))
    })
}
