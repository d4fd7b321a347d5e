//! The command line. docs/testing.md is its manual.

mod capture;
mod check;
mod failure;
mod flags;
mod headless;
mod import;
mod play;
mod reel;
mod replay;
mod scores;

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, parser::ValueSource};
use directories::UserDirs;
use failure::Failure;
use red_ink_sim::data::{Data, Files};

use crate::{
    app::Launch,
    assets::mods,
    base::mod_name,
    platform::{Folder, data_folder},
    run::Dared,
    save::SaveStore,
};

/// A comic-book zombie rail shooter. With no command, it plays.
#[derive(Parser)]
#[command(name = "red-ink", version)]
struct Cli {
    /// Keep scores and settings here, and not in the platform's data folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Lay this folder of data files over the built-in ones
    #[arg(long = "mod", global = true, value_name = "DIR")]
    mod_folder: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Open the title screen, or go straight into a run when --level, --stand, --wave or --horde is given
    Play(play::Play),
    /// Write frames of a run, or a menu, as PNG files with their probes
    Capture(capture::Capture),
    /// Let a bot play a whole run with no renderer, and print how it went
    Simulate(headless::Simulate),
    /// Run a made-up scene from a JSON file, and print what came of it
    Scenario(headless::Scenario),
    /// Play a recorded run again, and check that it ends as recorded
    Replay(replay::Replay),
    /// Check the built-in data, or a mod, and name each fault that it finds
    Check {
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
    },
    /// Make or extend a mod from an ordinary glTF file
    Import(import::Import),
    /// Read and change the high scores
    #[command(subcommand)]
    Scores(scores::Scores),
}

/// A failure goes to standard error, and then to `alert`.
pub fn main(alert: impl FnOnce(&str)) -> ExitCode {
    let cli = parse().unwrap_or_else(|error| error.exit());
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(alert),
    }
}

/// The start that these flags of `play` ask for, each given as `--name` or `--name=value`.
/// They come from a web address, which gathers other people's parameters as it is shared, so unknown ones are left out.
/// Only a tester's address, which asks for the probe, may say `--ranked`.
pub fn launch(flags: Vec<String>, is_a_testers: bool, files: Files) -> Result<Launch, String> {
    let command = play::Play::command();
    let is_known = |flag: &String| {
        let name = flag.trim_start_matches('-').split('=').next();
        command.get_arguments().any(|known| known.get_long() == name) && (is_a_testers || name != Some("ranked"))
    };
    let flags = std::iter::once("red-ink".into()).chain(flags.into_iter().filter(is_known));
    let play = play::Play::try_parse_from(flags).map_err(|error| error.to_string())?;
    Data::load(files).and_then(|data| play.launch(Arc::new(data))).map_err(|fault| fault.to_string())
}

/// A flag of `play` before another command would be ignored, so it is refused.
fn parse() -> Result<Cli, clap::Error> {
    let matches = Cli::command().try_get_matches()?;
    let given = |flag: &&clap::Arg| {
        !flag.is_global_set() && matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
    };
    match (Cli::command().get_arguments().find(given).and_then(clap::Arg::get_long), matches.subcommand_name()) {
        (Some(flag), Some(command)) => Err(Cli::command()
            .error(clap::error::ErrorKind::ArgumentConflict, format!("--{flag} must come after `{command}`"))),
        _ => Cli::from_arg_matches(&matches),
    }
}

fn run(cli: Cli) -> Result<(), Failure> {
    let data = || mods::load(cli.mod_folder.as_deref()).map(Arc::new);
    let store = || {
        let folder = cli.data_dir.clone().or_else(data_folder);
        folder
            .map(|folder| SaveStore::new(Folder(folder)))
            .ok_or_else(|| Failure::Failed("there is no home folder to keep scores in: give --data-dir".into()))
    };
    // Whoever moves the data folder wants nothing written outside it.
    let outside = |usual: fn(&UserDirs) -> Option<&Path>| {
        cli.data_dir.clone().or_else(|| usual(&UserDirs::new()?).map(PathBuf::from)).or_else(data_folder)
    };
    let at_home = |launch: Launch| {
        launch.with(|it| {
            it.store = store().ok();
            it.folders.mod_folder = cli.mod_folder.clone();
            it.folders.pictures = outside(UserDirs::picture_dir);
            it.folders.documents = outside(UserDirs::document_dir);
        })
    };
    match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(play) => {
            let launch = play.launch(data()?)?;
            if let Some(Err(why)) = launch.start.dare.as_ref().map(|code| Dared::read(code, &launch.data)) {
                return Err(Failure::Bad(format!("--dare: {why}")));
            }
            play::open_window(Launch { store: Some(store()?), ..at_home(launch) })
        }
        Command::Capture(capture) => capture.run(data()?, at_home),
        Command::Simulate(simulate) => simulate.run(data()?),
        Command::Scenario(scenario) => scenario.run(data()?),
        Command::Replay(replay) => replay.run(data()?, at_home),
        Command::Check { folder } => check::run(folder.or(cli.mod_folder).as_deref()),
        Command::Import(import) => import.run(),
        Command::Scores(scores) => scores.run(&store()?, cli.mod_folder.as_deref().map(mod_name), data),
    }
}
