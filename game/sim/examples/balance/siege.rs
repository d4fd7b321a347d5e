//! The Last Stands' tables.

use std::mem::discriminant;

use red_ink_sim::{
    Command, Difficulty, Mode, Outcome, Setup, Sim,
    bot::Bot,
    data::{Skill, Suggestion},
    report::{Report, Verdict},
    siege::{Order, Peg, Ware},
};
use strum::VariantArray;

use super::{Bench, LONGEST, Result, mean};

/// What one wave came to.
#[derive(Default)]
struct Tally {
    hearts: f64,
    seconds: f64,
    /// Of the gun that pierces.
    shots: f64,
    skewered: f64,
}

/// Gives some orders, and lets a bot fight the one wave.
fn one_wave(mut sim: Sim, skill: &Skill, orders: &[Order]) -> Tally {
    sim.step(&orders.iter().chain([&Order::Start]).map(|&order| Command::Order(order)).collect::<Vec<_>>());
    let (mut bot, mut tally, data) = (Bot::new(skill, sim.setup().seed), Tally::default(), sim.data().clone());
    while sim.ending().is_none() && sim.left_in_wave() > 0 && sim.ticks() < LONGEST {
        let command = bot.act(&sim);
        let outcomes = sim.step(command.as_slice());
        if outcomes.iter().any(|it| matches!(*it, Outcome::Fired { weapon, .. } if data.weapons[weapon].pierces)) {
            let line_up =
                outcomes.iter().find_map(|it| if let Outcome::LineUp { kills } = it { Some(*kills) } else { None });
            let killed = outcomes.iter().any(|it| matches!(it, Outcome::Killed { .. }));
            (tally.shots, tally.skewered) =
                (tally.shots + 1.0, tally.skewered + f64::from(line_up.unwrap_or(killed.into())));
        }
    }
    let Report { hearts_lost, seconds, .. } = sim.report();
    Tally { hearts: hearts_lost.into(), seconds, ..tally }
}

impl Bench {
    fn last_stands(&self) -> impl Iterator<Item = Setup> {
        self.levels.iter().map(|level| Setup { level: level.clone(), mode: Mode::LastStand, ..Setup::default() })
    }

    /// The level's layout as orders, with each entry of a sort changed to one ware and every other left out.
    fn layout(&self, setup: &Setup, swap: impl Fn(Ware) -> Option<Ware>) -> Result<Vec<Order>> {
        let level = self.data.level(self.data.levels.find(&setup.level)?, setup.mode);
        let entries = level.holdout.iter().flat_map(|holdout| &holdout.layout);
        let place = |it: &Suggestion| {
            Some(Order::Place(swap(Ware::named(&it.is, &self.data).ok()?)?, Peg::near(*it.at), it.turn))
        };
        Ok(entries.filter_map(place).collect())
    }

    pub fn dawns(&self) -> Result<()> {
        println!("| level | bot | easy | normal | hard | minutes | score |\n|---|---|---|---|---|---|---|");
        let mut all = Vec::new();
        for setup in self.last_stands() {
            for bot in ["idle", "masher", "novice", "average", "expert"] {
                let (mut row, mut rest) = (format!("| {} | `{bot}` |", setup.level), String::from(" | |"));
                for &difficulty in Difficulty::VARIANTS {
                    let runs = self.play(&self.skill(bot)?, &Setup { difficulty, ..setup.clone() }, false)?;
                    let won = || runs.iter().filter(|run| run.outcome == Verdict::Won);
                    row += &format!(" {} |", won().count());
                    if difficulty == Difficulty::Normal && won().count() > 0 {
                        let (minutes, score) =
                            (mean(won().map(|it| it.seconds / 60.0)), mean(won().map(|it| it.score as f64)));
                        rest = format!(" {minutes:.1} | {score:.0} |");
                    }
                    all.extend(runs);
                }
                println!("{row}{rest}");
            }
        }
        println!("\n{}", faults(&all));
        Ok(())
    }

    /// Where one bot spends its time and its hearts.
    pub fn waves(&self, bot: &str, difficulty: Difficulty) -> Result<()> {
        println!("| wave | runs | seconds | hearts | deaths |\n|---|---|---|---|---|");
        for setup in self.last_stands() {
            let runs = self.play(&self.skill(bot)?, &Setup { difficulty, ..setup.clone() }, false)?;
            for wave in 0..runs.iter().map(|run| run.path.len()).max().unwrap_or(0) {
                let legs = || runs.iter().filter_map(|run| run.path.get(wave));
                let deaths =
                    runs.iter().filter(|run| run.outcome != Verdict::Won && run.path.len() == wave + 1).count();
                let (seconds, hearts) =
                    (mean(legs().map(|it| it.seconds)), mean(legs().map(|it| it.hearts_lost.into())));
                println!(
                    "| {} {} | {} | {seconds:.0} | {hearts:.1} | {deaths} |",
                    setup.level,
                    wave + 1,
                    legs().count()
                );
            }
            println!("{} dawns. {}", runs.iter().filter(|run| run.outcome == Verdict::Won).count(), faults(&runs));
        }
        Ok(())
    }

    /// Kills for each shot of the railgun, in open ground and behind the layout's barricades alone.
    pub fn funnel(&self) -> Result<()> {
        println!("| level | open ground | funnel | times |\n|---|---|---|---|");
        let skill = Skill { gun: Some("railgun".into()), ..self.skill("expert")? };
        for setup in self.last_stands() {
            let steel = Ware::named("steel", &self.data)?;
            let fences = self.layout(&setup, |ware| matches!(ware, Ware::Barricade(_)).then_some(steel))?;
            let line_up = |orders: &[Order]| {
                let mut tallies = Vec::new();
                for wave in 6..=10 {
                    tallies.extend(self.each_seed(&Setup { wave: Some(wave), ..setup.clone() }, |sim| {
                        one_wave(sim, &skill, orders)
                    })?);
                }
                Result::Ok(mean(tallies.iter().map(|it| it.skewered)) / mean(tallies.iter().map(|it| it.shots)))
            };
            let (open, funnelled) = (line_up(&[])?, line_up(&fences)?);
            println!("| {} | {open:.2} | {funnelled:.2} | {:.1} |", setup.level, funnelled / open);
        }
        Ok(())
    }

    /// Each wave alone on `hard`, with the same scrap spent on one sort of piece: the hearts that it costs, and the seconds.
    pub fn buys(&self) -> Result<()> {
        const SCRAP: u32 = 50;
        let wares: Vec<Ware> = Ware::all(&self.data).into_iter().filter(|&ware| ware != Ware::Workshop).collect();
        let names: Vec<&str> = wares.iter().map(|ware| ware.name(&self.data)).collect();
        println!("| wave | nothing | {} | best |\n|---|---|{}---|", names.join(" | "), "---|".repeat(names.len()));
        let skill = self.skill("average")?;
        for (setup, wave) in self.last_stands().flat_map(|setup| (1..=10).map(move |wave| (setup.clone(), wave))) {
            let setup = Setup { wave: Some(wave), difficulty: Difficulty::Hard, ..setup };
            let cost = |orders: &[Order]| {
                let tallies = self.each_seed(&setup, |sim| one_wave(sim, &skill, orders))?;
                Result::Ok((mean(tallies.iter().map(|it| it.hearts)), mean(tallies.iter().map(|it| it.seconds))))
            };
            let mut costs = vec![cost(&[])?];
            for &ware in &wares {
                let mut orders =
                    self.layout(&setup, |it| (discriminant(&it) == discriminant(&ware)).then_some(ware))?;
                orders.truncate((SCRAP / ware.price(&self.data)) as usize);
                costs.push(cost(&orders)?);
            }
            let best =
                names.iter().zip(&costs[1..]).min_by(|a, b| a.1.0.total_cmp(&b.1.0).then(a.1.1.total_cmp(&b.1.1)));
            let cells: Vec<String> =
                costs.iter().map(|(hearts, seconds)| format!("{hearts:.2}, {seconds:.0} s")).collect();
            println!("| {} {wave} | {} | {} |", setup.level, cells.join(" | "), best.map_or("", |it| it.0));
        }
        Ok(())
    }
}

fn faults(runs: &[Report]) -> String {
    let sum = |figure: fn(&Report) -> u32| runs.iter().map(figure).sum::<u32>();
    format!(
        "{} runs: {} unseen hits, {} stuck zombies, {} cut short, longest lull {} s",
        runs.len(),
        sum(|run| run.unseen_hits),
        sum(|run| run.stuck_zombies),
        sum(|run| (run.outcome == Verdict::Cut).into()),
        runs.iter().map(|run| run.longest_lull).fold(0.0, f64::max)
    )
}
