//! `replay`: checks a recorded run, and shows it or prints its comic page.

use std::{fs, num::NonZeroU32, path::PathBuf, sync::Arc};

use clap::Args;
use red_ink_sim::{data::Data, record};

use super::{
    Failure,
    failure::{LARGEST_INPUT, print_json, read},
    flags::DisplayFlags,
    play::{ProbeFlag, open_window, start},
};
use crate::{app, app::Launch, dev::Offscreen};

#[derive(Args)]
pub(super) struct Replay {
    file: PathBuf,
    /// Show it in a window
    #[arg(long)]
    watch: bool,
    /// Write its comic page
    #[arg(long, value_name = "OUT.png")]
    comic: Option<PathBuf>,
    #[command(flatten)]
    display: DisplayFlags,
    #[command(flatten)]
    probe: ProbeFlag,
}

impl Replay {
    /// The saves give its settings. Watching changes none of them.
    pub fn run(self, data: Arc<Data>, at_home: impl Fn(Launch) -> Launch) -> Result<(), Failure> {
        let (name, refused) = (self.file.display().to_string(), |it: record::Unplayable| Failure::Bad(it.to_string()));
        let replay = record::Replay::read(&name, &read(&self.file, LARGEST_INPUT)?).map_err(refused)?;
        let sim = replay.begin(&name, &data).map_err(refused)?;
        let report = replay.play(sim.clone()).report();
        print_json(&report)?;
        if report != replay.report {
            let recorded = serde_json::to_string(&replay.report).expect("a report is plain data");
            return Err(Failure::Failed(format!("{name} did not end as recorded, which was {recorded}")));
        }
        let launch = at_home(self.display.launch(sim)).with(|it| (it.start.replay, it.data) = (Some(replay), data));
        if let Some(path) = &self.comic {
            let launch = launch.clone().with(|it| it.run.ticks_per_frame = Some(NonZeroU32::MIN));
            let png = Offscreen::open(start(|| app::offscreen(launch))?, false)?.comic()?;
            fs::write(path, png).map_err(Failure::writing(path))?;
        }
        if self.watch { open_window(Launch { probe: self.probe.writer(), ..launch }) } else { Ok(()) }
    }
}
