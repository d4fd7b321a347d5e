//! `capture`: pictures of a run or a menu, with no window.

use std::{
    fs,
    num::NonZeroU32,
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Args;
use image::{RgbImage, imageops};
use red_ink_sim::{TICK_RATE, data::Data};

use super::{
    Failure,
    failure::tell,
    flags::{self, GlassFlags, RunFlags},
    play::start,
};
use crate::{
    app::{self, Launch},
    save::Vault,
    screens::Screen,
    studio::Studio,
};

/// A contact sheet has this many frames at most, evenly spaced, in rows of `COLUMNS`.
const FILM_FRAMES: u32 = 24;
const COLUMNS: u32 = 4;
const SHEET_WIDTH: u32 = 2400;

#[derive(Args)]
pub(super) struct Capture {
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    glass: GlassFlags,
    /// Who plays: idle, masher, novice, average or expert
    #[arg(long, default_value = "expert", value_name = "NAME")]
    bot: String,
    /// Seconds of game time to write, each as N.png with its probe N.json [default: 10]
    #[arg(long, value_delimiter = ',', value_name = "SECONDS", value_parser = |text: &str| flags::ticks(text).map(|ticks| (ticks, text.trim().to_owned())))]
    at: Vec<(u32, String)>,
    /// Write a menu instead, as NAME.png and NAME.json
    #[arg(long, value_name = "NAME", value_parser = flags::one_of::<Screen>(), conflicts_with_all = ["at", "film"])]
    screen: Option<Screen>,
    /// Write a contact sheet of the frames between two seconds, as film.png
    #[arg(long, value_name = "FROM..TO", value_parser = span)]
    film: Option<(u32, u32)>,
    /// Draw the testers' overlay, as F3 does
    #[arg(long)]
    overlay: bool,
    /// The folder to write to
    #[arg(long, default_value = "captures", value_name = "DIR")]
    out: PathBuf,
}

fn span(text: &str) -> Result<(u32, u32), String> {
    let (from, to) = text.split_once("..").ok_or("expected two seconds, such as 12..12.5")?;
    Some((flags::ticks(from)?, flags::ticks(to)?))
        .filter(|(from, to)| from < to)
        .ok_or("the first second must come before the last".into())
}

impl Capture {
    pub fn run(mut self, data: Arc<Data>, vault: Vault) -> Result<(), Failure> {
        if self.screen == Some(Screen::Loading) {
            return Err(Failure::Bad("--screen: nothing is drawn while loading".into()));
        }
        // The screens of a run are reached by playing it.
        let in_run =
            self.screen.is_none_or(|screen| screen.is_fight() || matches!(screen, Screen::Results | Screen::Name));
        let launch = Launch {
            bot: Some(flags::bot(&self.bot, &data)?),
            screen: self.screen.filter(|_| !in_run).unwrap_or(Screen::Play),
            ticks_per_frame: Some(NonZeroU32::MIN),
            // Menus show the real scores. A bot's run is never saved among them.
            vault: (!in_run).then_some(vault),
            ..self.glass.launch(self.run.sim(data)?)
        };
        fs::create_dir_all(&self.out).map_err(Failure::writing(&self.out))?;
        let mut studio = Studio::open(start(|| app::offscreen(launch))?, self.overlay)?;
        if let Some(screen) = self.screen {
            studio.go_to(screen);
            return keep(&mut studio, &self.out, screen.into());
        }

        if self.at.is_empty() && self.film.is_none() {
            self.at.push((10 * TICK_RATE, "10".into()));
        }
        let film = self
            .film
            .into_iter()
            .flat_map(|(from, to)| (from..=to).step_by((to - from + 1).div_ceil(FILM_FRAMES) as usize));
        let mut moments: Vec<(u32, Option<&str>)> =
            film.map(|tick| (tick, None)).chain(self.at.iter().map(|(tick, name)| (*tick, Some(&**name)))).collect();
        moments.sort();
        let mut frames = Vec::new();
        for (tick, name) in moments {
            if !studio.play_to(tick) {
                tell(format_args!(
                    "The run ended before second {}, so that frame shows what came after.",
                    red_ink_sim::report::seconds(tick)
                ));
            }
            match name {
                Some(name) => keep(&mut studio, &self.out, name)?,
                None => frames.push(studio.shoot()?.0),
            }
        }
        let path = self.out.join("film.png");
        contact_sheet(&frames).map_or(Ok(()), |sheet| sheet.save(&path).map_err(Failure::writing(&path)))
    }
}

fn keep(studio: &mut Studio, folder: &Path, name: &str) -> Result<(), Failure> {
    let ((picture, probe), [png, json]) =
        (studio.shoot()?, ["png", "json"].map(|extension| folder.join(format!("{name}.{extension}"))));
    picture.save(&png).map_err(Failure::writing(&png))?;
    probe.write(&json).map_err(Failure::writing(&json))
}

fn contact_sheet(frames: &[RgbImage]) -> Option<RgbImage> {
    const GUTTER: u32 = 4;
    let first = frames.first()?;
    let width = first.width().min(SHEET_WIDTH / COLUMNS);
    let height = first.height() * width / first.width();
    let mut sheet =
        RgbImage::new((width + GUTTER) * COLUMNS, (height + GUTTER) * (frames.len() as u32).div_ceil(COLUMNS));
    for (index, frame) in (0..).zip(frames) {
        let (x, y) = (index % COLUMNS * (width + GUTTER), index / COLUMNS * (height + GUTTER));
        imageops::replace(&mut sheet, &imageops::thumbnail(frame, width, height), x.into(), y.into());
    }
    Some(sheet)
}
