//! Plays the bots through the story and the Last Stands, and prints the tables of docs/balance.md. `tools/balance` runs it.

mod pairs;
mod perks;
mod safehouse;
mod siege;
mod staging;
mod stars;

use std::{collections::BTreeMap, error::Error, fs, ops::RangeInclusive, sync::Arc, thread};

use red_ink_sim::{
    Difficulty, Mode, Setup, Sim, TICK_RATE,
    data::{Data, Files, Skill},
    testing::{
        bot::Bot,
        report::{Report, Verdict},
    },
};
use strum::VariantArray;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: tools/balance [wins|limbs|weapons|stands|dawns|waves|funnel|buys|layouts|framing|beats|night-beats|\
                     picks|builds|perks|late|stars|careers|everything|pairs] \
                     [SEEDS | FIRST..LAST] [LEVEL] [STAND | BOT DIFFICULTY]";
const LONGEST: u32 = 1800 * TICK_RATE;

struct Bench {
    data: Arc<Data>,
    seeds: RangeInclusive<u64>,
    levels: Vec<String>,
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let argument = |index: usize| arguments.get(index).map(String::as_str);
    let data = Arc::new(Data::load(as_saved()?)?);
    let levels = data.levels.iter().map(|(name, _)| name.to_owned());
    let levels = levels.filter(|name| argument(2).is_none_or(|only| only == name)).collect();
    let seeds = argument(1).unwrap_or("30");
    let (first, last) = seeds.split_once("..").unwrap_or(("1", seeds));
    let bench = Bench { seeds: first.parse().map_err(|_| USAGE)?..=last.parse().map_err(|_| USAGE)?, levels, data };
    let (bot, difficulty) = (argument(3).unwrap_or("average"), argument(4).unwrap_or("normal").parse()?);
    match argument(0).unwrap_or("wins") {
        _ if bench.levels.is_empty() || bench.seeds.is_empty() => Err(USAGE.into()),
        "wins" => bench.wins(),
        "limbs" => bench.limbs(),
        "weapons" => bench.weapons(argument(3)),
        "stands" => bench.stands(bot, difficulty),
        "dawns" => bench.dawns(),
        "waves" => bench.waves(bot, difficulty),
        "funnel" => bench.funnel(),
        "buys" => bench.buys(),
        "layouts" => bench.layouts(),
        "picks" => bench.picks(),
        "builds" => bench.builds(),
        "perks" => bench.perks(),
        "late" => bench.late(),
        "stars" => bench.stars(),
        "careers" => bench.careers(bot),
        "everything" => bench.with_everything(argument(3)),
        "pairs" => bench.pairs(bot, difficulty),
        "framing" => bench.framing(),
        "beats" => bench.beats(Mode::Story, bot, difficulty),
        "night-beats" => bench.beats(Mode::LastStand, bot, difficulty),
        _ => Err(USAGE.into()),
    }
}

/// The rules and the levels as they now are under `assets/`, so that tuning needs no build.
#[expect(clippy::disallowed_methods, reason = "this is a tool, and not the rules")]
fn as_saved() -> Result<Files> {
    let mut files = Files::built_in();
    for folder in ["rules", "levels", "last-stands", "maps", "models/cast", "models/bosses"] {
        for entry in fs::read_dir(format!("assets/{folder}"))? {
            let entry = entry?;
            files = files.with(&format!("{folder}/{}", entry.file_name().display()), fs::read(entry.path())?);
        }
    }
    Ok(files)
}

fn mean(figures: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = figures.fold((0.0, 0.0), |(sum, count), figure| (sum + figure, count + 1.0));
    sum / count
}

impl Bench {
    fn skill(&self, bot: &str) -> Result<Skill> {
        Ok(self.data.bots[self.data.bots.find(bot)?].clone())
    }

    /// What comes of each seed, worked out on every core.
    fn each_seed<T: Send>(&self, setup: &Setup, run: impl Fn(Sim) -> T + Sync) -> Result<Vec<T>> {
        Sim::new(self.data.clone(), setup.clone())?;
        let begin = |seed| Sim::new(self.data.clone(), Setup { seed, ..setup.clone() }).expect("it began just now");
        let (cores, run) = (thread::available_parallelism()?.get(), |seed: u64| (seed, run(begin(seed))));
        let results: BTreeMap<u64, T> = thread::scope(|scope| {
            let share =
                |first| scope.spawn(move || self.seeds.clone().skip(first).step_by(cores).map(run).collect::<Vec<_>>());
            let shares: Vec<_> = (0..cores).map(share).collect();
            shares.into_iter().flat_map(|share| share.join().expect("no run panics")).collect()
        });
        Ok(results.into_values().collect())
    }

    /// A run for each seed. With `one_stand` each stops as the rail leaves its first.
    fn play(&self, skill: &Skill, setup: &Setup, one_stand: bool) -> Result<Vec<Report>> {
        self.each_seed(setup, |mut sim| {
            let (mut bot, first) = (Bot::new(skill, sim.setup().seed), sim.rail().stand);
            while sim.ending().is_none() && sim.ticks() < LONGEST && !(one_stand && sim.rail().stand != first) {
                let command = bot.act(&sim);
                sim.step(command.as_slice());
            }
            sim.report()
        })
    }

    fn wins(&self) -> Result<()> {
        println!("| level | bot | easy | normal | hard | minutes | score |\n|---|---|---|---|---|---|---|");
        let mut notes = Vec::new();
        for level in &self.levels {
            let mut all = Vec::new();
            for bot in ["idle", "masher", "novice", "average", "expert"] {
                let mut row = format!("| {level} | `{bot}` |");
                let (mut minutes, mut score) = (0.0, 0.0);
                for &difficulty in Difficulty::VARIANTS {
                    let setup = Setup { level: level.clone(), difficulty, ..Setup::default() };
                    let runs = self.play(&self.skill(bot)?, &setup, false)?;
                    let won = || runs.iter().filter(|run| run.outcome == Verdict::Won);
                    row += &format!(" {} |", won().count());
                    if difficulty == Difficulty::Normal {
                        (minutes, score) =
                            (mean(won().map(|it| it.seconds / 60.0)), mean(won().map(|it| it.score as f64)));
                    }
                    for (seed, run) in self.seeds.clone().zip(&runs) {
                        if run.unseen_hits + run.stuck_zombies > 0
                            || run.longest_lull > 8.0
                            || run.outcome == Verdict::Cut
                        {
                            let Report { unseen_hits, stuck_zombies, longest_lull, outcome, .. } = run;
                            notes.push(format!(
                                "FAULT in {level} by {bot} on {difficulty}, seed {seed}: {outcome:?}, {unseen_hits} unseen, \
                                 {stuck_zombies} stuck, a lull of {longest_lull} s"
                            ));
                        }
                    }
                    all.extend(runs);
                }
                println!(
                    "{row} {} |",
                    if minutes.is_nan() { "|".into() } else { format!("{minutes:.1} | {score:.0}") }
                );
            }
            let visits = |stand: &str| all.iter().filter(|run| run.path.iter().any(|leg| leg.stand == stand)).count();
            let stands = &self.data.levels[self.data.levels.find(level)?].stands;
            let forks = stands.iter().flat_map(|it| &it.fork).map(|way| format!("{} {}", way.to, visits(&way.to)));
            let lull = all.iter().map(|run| run.longest_lull).fold(0.0, f64::max);
            notes.push(format!(
                "{level}: {} runs, longest lull {lull} s, {}",
                all.len(),
                forks.collect::<Vec<_>>().join(", ")
            ));
        }
        println!("\n{}", notes.join("\n"));
        Ok(())
    }

    fn limbs(&self) -> Result<()> {
        println!("| level | heads | arms | legs | lowest under highest |\n|---|---|---|---|---|");
        for level in &self.levels {
            let setup = Setup { level: level.clone(), ..Setup::default() };
            let score = |bot| Ok(mean(self.play(&self.skill(bot)?, &setup, false)?.iter().map(|run| run.score as f64)));
            let scores: Vec<f64> =
                ["expert", "expert-arms", "expert-legs"].into_iter().map(score).collect::<Result<_>>()?;
            let [low, high] = [f64::min, f64::max].map(|pick| scores.iter().copied().fold(scores[0], pick));
            println!(
                "| {level} | {:.0} | {:.0} | {:.0} | {:.0}% |",
                scores[0],
                scores[1],
                scores[2],
                100.0 - 100.0 * low / high
            );
        }
        Ok(())
    }

    /// Each stand alone on `hard`, with the pistol and one gun at most: the hearts that it costs, and the seconds.
    fn weapons(&self, only: Option<&str>) -> Result<()> {
        let weapons: Vec<&str> = self.data.weapons.iter().map(|(name, _)| name).collect();
        println!("| stand | {} | best |\n|---|{}---|", weapons.join(" | "), "---|".repeat(weapons.len()));
        for level in &self.levels {
            let stands = &self.data.levels[self.data.levels.find(level)?].stands;
            for stand in stands.iter().filter(|stand| only.is_none_or(|only| only == stand.name)) {
                let (level, name) = (level.clone(), Some(stand.name.clone()));
                let setup = Setup { level, stand: name, difficulty: Difficulty::Hard, ..Setup::default() };
                let cost = |&weapon: &&str| {
                    let loadout = (weapon != Setup::SIDEARM).then(|| weapon.to_owned()).into_iter().collect();
                    let runs = self.play(&self.skill("average")?, &Setup { loadout, ..setup.clone() }, true)?;
                    let legs = || runs.iter().map(|run| &run.path[0]);
                    Ok((mean(legs().map(|leg| leg.hearts_lost.into())), mean(legs().map(|leg| leg.seconds))))
                };
                let costs: Vec<(f64, f64)> = weapons.iter().map(cost).collect::<Result<_>>()?;
                let best =
                    weapons.iter().zip(&costs).min_by(|a, b| a.1.0.total_cmp(&b.1.0).then(a.1.1.total_cmp(&b.1.1)));
                let cells: Vec<String> =
                    costs.iter().map(|(hearts, seconds)| format!("{hearts:.2}, {seconds:.0} s")).collect();
                println!(
                    "| {} `{}` | {} | {} |",
                    setup.level,
                    stand.name,
                    cells.join(" | "),
                    best.map_or("", |it| it.0)
                );
            }
        }
        Ok(())
    }

    /// Where one bot spends its time and its hearts.
    fn stands(&self, bot: &str, difficulty: Difficulty) -> Result<()> {
        println!("| stand | runs | seconds | hearts | deaths |\n|---|---|---|---|---|");
        for level in &self.levels {
            let runs =
                self.play(&self.skill(bot)?, &Setup { level: level.clone(), difficulty, ..Setup::default() }, false)?;
            for stand in &self.data.levels[self.data.levels.find(level)?].stands {
                let legs = || runs.iter().flat_map(|run| &run.path).filter(|leg| leg.stand == stand.name);
                let died = |run: &&Report| {
                    run.outcome != Verdict::Won && run.path.last().is_some_and(|it| it.stand == stand.name)
                };
                println!(
                    "| {level} `{}` | {} | {:.0} | {:.1} | {} |",
                    stand.name,
                    legs().count(),
                    mean(legs().map(|leg| leg.seconds)),
                    mean(legs().map(|leg| leg.hearts_lost.into())),
                    runs.iter().filter(died).count()
                );
            }
        }
        Ok(())
    }
}
