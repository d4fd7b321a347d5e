//! The tables of what the safehouse gives over 25 runs, and of what all of it is worth in a fight.

use red_ink_sim::{
    Difficulty, Setup, Sim,
    testing::{bot::Bot, career::Career, report::Verdict},
};

use crate::{Bench, LONGEST, Result};

const RUNS: u64 = 25;

impl Bench {
    pub fn careers(&self, bot: &str) -> Result<()> {
        let skill = self.skill(bot)?;
        println!("| seed | wins | salvage a run | opened | longest wait | goal moved | left | by run |");
        println!("|---|---|---|---|---|---|---|---|");
        let rows = self.each_seed(&Setup::default(), |sim| {
            let (mut career, seed) = (Career::new(self.data.clone()), sim.setup().seed);
            let days: Vec<_> = (0..RUNS).flat_map(|run| career.live_a_day(&skill, seed * RUNS + run)).collect();
            let wins = days.iter().filter(|day| day.outcome == Verdict::Won).count();
            let salvage = days.iter().map(|day| day.salvage).sum::<u32>() / days.len() as u32;
            let opened = days.iter().flat_map(|day| &day.bought).count();
            let wait = days.split(|day| !day.bought.is_empty()).map(|dry| dry.len() + 1).max().unwrap_or(0);
            let moved = days.iter().filter(|day| day.goal.as_ref().is_some_and(|(_, from, to)| *from < to.min(1.0)));
            let (moved, left) = (moved.count(), career.household().wants().count() - opened - 1);
            let story: Vec<_> = days.iter().map(|day| format!("{}:{}", day.salvage, day.bought.join("+"))).collect();
            format!("| {seed} | {wins} | {salvage} | {opened} | {wait} | {moved} | {left} | {} |", story.join(" "))
        })?;
        rows.iter().for_each(|row| println!("{row}"));
        Ok(())
    }

    /// Everything is every room's gift and every recipe, with each provision in turn, or else with the one that is named.
    pub fn with_everything(&self, provision: Option<&str>) -> Result<()> {
        let (rules, skill) = (&self.data.safehouse, self.skill("average")?);
        let (provisions, home): (Vec<_>, Vec<_>) =
            rules.goods().map(String::from).partition(|name| rules.produce().any(|it| it == name));
        let provisions: Vec<_> = provisions.into_iter().filter(|it| provision.is_none_or(|only| only == it)).collect();
        println!("| level | wins on hard |\n|---|---|");
        for level in &self.levels {
            let setup = Setup { level: level.clone(), difficulty: Difficulty::Hard, ..Setup::default() };
            let wins = self.each_seed(&setup, |sim| {
                let provision = &provisions[sim.setup().seed as usize % provisions.len()];
                let setup = Setup { home: home.iter().chain([provision]).cloned().collect(), ..sim.setup().clone() };
                let bot = Bot::new(&skill, setup.seed);
                let sim = Sim::new(self.data.clone(), setup);
                sim.is_ok_and(|mut sim| bot.play(&mut sim, LONGEST).report.outcome == Verdict::Won)
            })?;
            println!("| {level} | {} of {} |", wins.iter().filter(|&&won| won).count(), wins.len());
        }
        Ok(())
    }
}
