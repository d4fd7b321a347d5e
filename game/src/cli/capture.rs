//! `capture`: pictures of a run or a menu, with no window.

use std::{
    fs,
    num::NonZeroU32,
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Args;
use image::RgbImage;
use red_ink_sim::{
    Mode, TICK_RATE,
    body::{Clip, Motion},
    data::{Data, Fault, Skill},
};

use super::{
    Failure,
    failure::{read, tell},
    flags,
    flags::{DisplayFlags, RunFlags},
    play::start,
    reel,
    reel::{ANIMATION_TICKS, SHEET_FRAMES},
};
use crate::{
    app,
    app::Launch,
    audio,
    audio::OfflineMix,
    base::{LARGEST_FILE, Screen, Settings, decode},
    dev::Offscreen,
};

/// Seconds of an animation at most, since its frames are all held in memory.
const LONGEST_ANIMATION: u32 = 20;

#[derive(Args)]
pub(super) struct Capture {
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    display: DisplayFlags,
    /// Who plays: idle, masher, novice, average, expert, expert-arms or expert-legs
    #[arg(long, default_value = "expert", value_name = "NAME")]
    bot: String,
    /// The bot keeps to this gun of the loadout
    #[arg(long, value_name = "WEAPON")]
    hold: Option<String>,
    /// Seconds of game time to write, each as N.png with its probe N.json [default: 10]
    #[arg(long, value_delimiter = ',', value_name = "SECONDS", value_parser = |text: &str| flags::ticks(text).map(|ticks| (ticks, text.trim().to_owned())))]
    at: Vec<(u32, String)>,
    /// Write a menu instead, as NAME.png and NAME.json
    #[arg(long, value_name = "NAME", value_parser = flags::one_of::<Screen>(), conflicts_with_all = ["at", "film", "gif", "clip"])]
    screen: Option<Screen>,
    /// Write a contact sheet of the frames between two seconds, as film.png
    #[arg(long, value_name = "FROM..TO", value_parser = span)]
    film: Option<(u32, u32)>,
    /// Write an animation of the frames between two seconds, as film.gif
    #[arg(long, value_name = "FROM..TO", value_parser = span)]
    gif: Option<(u32, u32)>,
    /// Write a contact sheet of one of a zombie's clips instead, as NAME.png
    #[arg(long, value_name = "NAME", value_parser = flags::one_of::<Clip>(), conflicts_with_all = ["at", "film", "gif"])]
    clip: Option<Clip>,
    /// Who acts that clip
    #[arg(long, default_value = "shambler", value_name = "NAME", requires = "clip")]
    body: String,
    /// Write the mix, up to the last moment that is captured, as a WAV file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["screen", "clip"])]
    audio: Option<PathBuf>,
    /// Use these settings, which are a file such as the game's own settings.json
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    /// Leave the HUD out
    #[arg(long)]
    no_hud: bool,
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

/// What a frame is taken for.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Use<'a> {
    Still(&'a str),
    Sheet,
    Animation,
}

impl Capture {
    pub fn run(mut self, data: Arc<Data>, at_home: impl Fn(Launch) -> Launch) -> Result<(), Failure> {
        if self.gif.is_some_and(|(from, to)| to - from > LONGEST_ANIMATION * TICK_RATE) {
            return Err(Failure::Bad(format!("--gif: an animation lasts {LONGEST_ANIMATION} seconds at most")));
        }
        let body = data.bodies.find(&self.body).map_err(|cause| Fault::new("--body", cause))?;
        self.hold
            .iter()
            .try_for_each(|gun| data.weapons.find(gun).map(drop))
            .map_err(|cause| Fault::new("--hold", cause))?;
        // The screens of a run are reached by playing it.
        let in_run = self.screen.is_none_or(|screen| screen.is_fight() || screen.follows_a_run());
        if matches!(self.screen, Some(Screen::Prepare | Screen::Dawn)) && !self.run.chapter.mode.is_siege() {
            self.run.chapter.mode = Mode::LastStand;
        }
        let bot = Skill { gun: self.hold.take(), ..flags::bot(&self.bot, &data)? };
        let settings = self.settings.as_deref().map(settings).transpose()?;
        let launch = self.display.launch(self.run.sim(data.clone())?).with(|it| {
            it.run.bot = Some(bot);
            it.start.screen = self.screen.filter(|_| !in_run).unwrap_or(Screen::Play);
            it.run.date = self.run.date;
            it.preferences.settings = settings;
            it.run.ticks_per_frame = Some(NonZeroU32::MIN);
            // It is pictured as a player's run would be.
            it.run.ranked = true;
        });
        // Menus show the real scores. A bot's run is never saved among them.
        let launch = if in_run { launch } else { at_home(launch) };
        let eye = launch.start.sim.eye();
        fs::create_dir_all(&self.out).map_err(Failure::writing(&self.out))?;
        let mut game = start(|| app::offscreen(launch))?;
        if self.audio.is_some() {
            game.add_plugins(audio::offline_plugin);
        }
        let mut offscreen = Offscreen::open(game, self.overlay)?;
        if self.no_hud {
            offscreen.show_the_world_alone();
        }
        if let Some(screen) = self.screen {
            offscreen.go_to(screen);
            return keep(&mut offscreen, &self.out, screen.into());
        }
        if let Some(clip) = self.clip {
            // From the front and from the side, at each of a sheet's moments.
            let moment =
                |frame: u32| data.bodies[body].track(clip).seconds() * frame as f32 / (SHEET_FRAMES - 1) as f32;
            let distance = if data.bodies[body].is_a_boss() { 8.5 } else { 4.8 };
            let frames = (0..SHEET_FRAMES).map(|frame| {
                let views = [(-0.3, -eye.facing), (0.18, -eye.facing.perp())];
                offscreen.pose(&views.map(|(bearing, facing)| {
                    (body, eye.spot(bearing, distance), facing, Motion::new(clip, moment(frame)))
                }));
                Ok(offscreen.shoot()?.0)
            });
            let frames = frames.collect::<Result<Vec<_>, Failure>>()?;
            return keep_sheet(&frames, &self.out.join(format!("{}.png", <&str>::from(clip))));
        }

        if self.at.is_empty() && self.film.is_none() && self.gif.is_none() {
            self.at.push((10 * TICK_RATE, "10".into()));
        }
        let film = self
            .film
            .iter()
            .flat_map(|&(from, to)| (from..=to).step_by((to - from + 1).div_ceil(SHEET_FRAMES) as usize));
        let gif = self.gif.iter().flat_map(|&(from, to)| (from..to).step_by(ANIMATION_TICKS as usize));
        let mut moments: Vec<(u32, Use)> = self.at.iter().map(|(tick, name)| (*tick, Use::Still(name))).collect();
        moments.extend(film.map(|tick| (tick, Use::Sheet)).chain(gif.map(|tick| (tick, Use::Animation))));
        moments.sort();
        let (mut sheet, mut animation) = (Vec::new(), Vec::new());
        for (tick, purpose) in moments {
            if !offscreen.play_to(tick) {
                let second = red_ink_sim::testing::report::seconds(tick);
                tell(format_args!("The run ended before second {second}, so that frame shows what came after."));
            }
            match purpose {
                Use::Still(name) => keep(&mut offscreen, &self.out, name)?,
                Use::Sheet => sheet.push(offscreen.shoot()?.0),
                Use::Animation => animation.push(offscreen.shoot()?.0),
            }
        }
        if let Some(path) = &self.audio {
            offscreen.app.world().resource::<OfflineMix>().write(path).map_err(Failure::writing(path))?;
        }
        let path = self.out.join("film.gif");
        reel::write_animation(&animation, &path).map_err(Failure::writing(&path))?;
        keep_sheet(&sheet, &self.out.join("film.png"))
    }
}

fn settings(path: &Path) -> Result<Settings, Failure> {
    decode(&path.display().to_string(), &read(path, LARGEST_FILE)?).map_err(|error| Failure::Bad(error.to_string()))
}

fn keep_sheet(frames: &[RgbImage], path: &Path) -> Result<(), Failure> {
    reel::contact_sheet(frames).map_or(Ok(()), |sheet| sheet.save(path).map_err(Failure::writing(path)))
}

fn keep(offscreen: &mut Offscreen, folder: &Path, name: &str) -> Result<(), Failure> {
    let ((picture, probe), [png, json]) =
        (offscreen.shoot()?, ["png", "json"].map(|extension| folder.join(format!("{name}.{extension}"))));
    picture.save(&png).map_err(Failure::writing(&png))?;
    probe.write(&json).map_err(Failure::writing(&json))
}
