//! The tables of what perks are worth.

use std::{collections::BTreeMap, sync::Arc};

use red_ink_sim::{
    Aim, Command, Hero, Mode, PlayerId, Setup, Sim,
    data::{Data, School, Skill},
    testing::{
        bot::Bot,
        report::{Report, Verdict},
    },
};
use strum::VariantArray;

use crate::{Bench, LONGEST, Result, mean};

/// Between them they have a use for every perk.
const LOADOUTS: [[&str; 2]; 3] = [["shotgun", "railgun"], ["smg", "molotov"], ["acid", "railgun"]];

/// For a player who has every star.
fn open(level: &str, loadout: [&str; 2]) -> Setup {
    Setup { level: level.into(), loadout: loadout.map(String::from).into(), stars: u32::MAX, ..Setup::default() }
}

/// Plays until an offer can be shot, or the run is over.
fn play_to_an_offer(sim: &mut Sim, bot: &mut Bot) {
    while sim.ending().is_none() && sim.ticks() < LONGEST && sim.offer().is_none_or(|offer| offer.shown.is_none()) {
        let command = bot.act(sim);
        sim.step(command.as_slice());
    }
}

fn take(sim: &mut Sim, place: usize) {
    let Some(screen) = sim.offer().map(|offer| offer.panel(place).center() / sim.eye().zoom) else { return };
    sim.step(&[Command::Fire(Aim::new(sim.eye().through(screen), 0.0)).by(PlayerId::FIRST)]);
}

impl Bench {
    /// For a new player's expert: how many picks, how alike two seeds' are, and how much the pistol does.
    pub fn picks(&self) -> Result<()> {
        println!(
            "| level | hero | fewest picks | shared by two seeds | with a gun evolved | pistol's kills |\n|---|---|---|---|---|---|"
        );
        for (level, &hero) in self.levels.iter().flat_map(|level| Hero::VARIANTS.iter().map(move |hero| (level, hero)))
        {
            let skill = self.skill("expert")?;
            let runs = self.each_seed(&Setup { level: level.clone(), hero, ..Setup::default() }, |mut sim| {
                let report = Bot::new(&skill, sim.setup().seed).play(&mut sim, LONGEST).report;
                (report, sim.player().arsenal().guns.iter().any(|gun| gun.evolution.is_some()))
            })?;
            let won: Vec<&Report> = runs.iter().map(|run| &run.0).filter(|run| run.outcome == Verdict::Won).collect();
            let shared = |a: &Report, b: &Report| {
                a.perks.iter().filter(|it| b.perks.contains(it)).count() as f64 / a.perks.len() as f64
            };
            let pairs = won.iter().enumerate().flat_map(|(index, a)| won[..index].iter().map(|b| shared(a, b)));
            let pistol = won.iter().map(|run| {
                f64::from(run.kills_by_weapon[Setup::SIDEARM]) / f64::from(run.kills_by_weapon.values().sum::<u32>())
            });
            println!(
                "| {level} | {hero} | {} | {:.0}% | {} | {:.0}%, {:.0}% at most |",
                won.iter().map(|run| run.perks.len()).min().unwrap_or(0),
                100.0 * mean(pairs),
                runs.iter().filter(|run| run.1).count(),
                100.0 * mean(pistol.clone()),
                100.0 * pistol.fold(0.0, f64::max),
            );
        }
        Ok(())
    }

    /// The mean score of an expert who picks from one school whenever it can, with the guns and the limb to suit.
    pub fn builds(&self) -> Result<()> {
        let builds = [
            (School::Head, "expert", 0),
            (School::Arm, "expert-arms", 0),
            (School::Leg, "expert-legs", 0),
            (School::Line, "expert", 0),
            (School::Fire, "expert", 0),
            (School::Acid, "expert", 2),
            (School::Reload, "expert", 0),
        ];
        let names = builds.map(|(school, ..)| <&str>::from(school));
        println!("| level | {} | lowest under highest |\n|---|{}---|", names.join(" | "), "---|".repeat(names.len()));
        for level in &self.levels {
            let score = |(school, bot, guns): (School, &str, usize)| {
                let runs = self.play(
                    &Skill { school: Some(school), ..self.skill(bot)? },
                    &open(level, LOADOUTS[guns]),
                    false,
                )?;
                Ok(mean(runs.iter().map(|run| run.score as f64 / 1000.0)))
            };
            let scores: Vec<f64> = builds.into_iter().map(score).collect::<Result<_>>()?;
            let [low, high] = [f64::min, f64::max].map(|pick| scores.iter().copied().fold(scores[0], pick));
            let cells: Vec<String> = scores.iter().map(|score| format!("{score:.0}")).collect();
            println!("| {level} | {} | {:.0}% |", cells.join(" | "), 100.0 - 100.0 * low / high);
        }
        Ok(())
    }

    /// At each offer, the next stand or wave is played once with each panel. The best is the one that scores most there.
    pub fn perks(&self) -> Result<()> {
        let mut tally = BTreeMap::<String, (u32, u32)>::new();
        let runs = [(Mode::Story, "expert"), (Mode::Story, "expert-arms"), (Mode::LastStand, "expert-legs")];
        for (index, level) in self.levels.iter().enumerate() {
            for (turn, (mode, bot)) in runs.into_iter().enumerate() {
                let (skill, setup) =
                    (self.skill(bot)?, Setup { mode, ..open(level, LOADOUTS[(index + turn) % LOADOUTS.len()]) });
                for (perk, is_best) in self.each_seed(&setup, |sim| try_each_panel(sim, &skill))?.into_iter().flatten()
                {
                    let (offered, best) = tally.entry(perk).or_default();
                    (*offered, *best) = (*offered + 1, *best + u32::from(is_best));
                }
            }
        }
        let mut rows: Vec<_> =
            tally.into_iter().map(|(perk, (offered, best))| (100 * best / offered, offered, perk)).collect();
        rows.sort();
        println!("| perk | offered | best |\n|---|---|---|");
        rows.iter().for_each(|(share, offered, perk)| println!("| `{perk}` | {offered} | {share}% |"));
        Ok(())
    }

    /// The seconds that `average` takes over one wave that is all there at once: with nothing, and with a whole run's picks.
    pub fn late(&self) -> Result<()> {
        let kinds = ["shambler", "shambler", "diehard", "shambler", "runner", "shambler", "riot"];
        let spot = |index: u8| (f32::from(index % 10) * 0.9 - 4.0, -7.0 - f32::from(index / 10) * 0.9);
        let waiting: String =
            (0..120).zip(kinds.iter().cycle()).map(|(index, kind)| format!("({kind:?}, {:?}),", spot(index))).collect();
        let level = format!(
            r#"(title: "", speed: 1, grades: (1, 2, 3, 4), loiterers: [], stands: [(name: "wave", at: (0, 0), yaw: 180, waves: [], waiting: [{waiting}])])"#
        );
        let tuning =
            std::str::from_utf8(self.data.files.bytes("rules/tuning.ron")?)?.replace("hearts: 5,", "hearts: 999,");
        let files = self.data.files.clone().with("rules/tuning.ron", tuning).with("levels/range.ron", level);
        let range = Arc::new(Data::load(files.with("maps/range.ron", "(walls: [], props: [], lamps: [], doors: {})"))?);
        println!("| picks from | with none | with them | ratio |\n|---|---|---|---|");
        let (average, expert) = (self.skill("average")?, self.skill("expert")?);
        for level in &self.levels {
            let times = self.each_seed(&Setup { level: level.clone(), ..Setup::default() }, |mut sim| {
                let seed = sim.setup().seed;
                [Vec::new(), Bot::new(&expert, seed).play(&mut sim, LONGEST).report.perks].map(|perks| {
                    let setup = Setup { level: "range".into(), seed, perks, ..Setup::default() };
                    let mut sim = Sim::new(range.clone(), setup).expect("the range takes any picks");
                    Bot::new(&average, seed).play(&mut sim, LONGEST).report.seconds
                })
            })?;
            let [bare, built] = [0, 1].map(|which| mean(times.iter().map(|pair| pair[which])));
            println!("| {level} | {bare:.0} s | {built:.0} s | {:.1} |", bare / built);
        }
        Ok(())
    }
}

/// Each perk that was offered in a run, and whether it was the best of its three. The run goes on with the first.
fn try_each_panel(mut sim: Sim, skill: &Skill) -> Vec<(String, bool)> {
    let (mut bot, mut tried) = (Bot::new(skill, sim.setup().seed), Vec::new());
    play_to_an_offer(&mut sim, &mut bot);
    while let Some(perks) = sim.offer().filter(|_| sim.ticks() < LONGEST).map(|offer| offer.perks.clone()) {
        let mut futures = vec![(sim.clone(), bot); perks.len()];
        for (place, (sim, bot)) in futures.iter_mut().enumerate() {
            take(sim, place);
            play_to_an_offer(sim, bot);
        }
        let best = (0..perks.len()).max_by_key(|&place| futures[place].0.player().score().points);
        tried.extend(
            perks.iter().enumerate().map(|(place, &perk)| (sim.data().perks.name(perk).into(), Some(place) == best)),
        );
        (sim, bot) = futures.swap_remove(0);
    }
    tried
}
