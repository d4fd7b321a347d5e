//! The Last Stands' tables.

use bevy_math::Dir3;
use red_ink_sim::{
    Aim, Command, Difficulty, Mode, Outcome, PlayerId, Setup, Sim,
    data::{Data, Skill, Suggestion},
    modes::siege::{Order, Peg, Piece, Ware},
    testing::{
        bot::Bot,
        report::{Report, Verdict},
    },
};
use strum::VariantArray;

use super::{Bench, LONGEST, Result, mean};

/// Metres from the ring at which the marksman opens fire, and the height at which he aims.
const OPENS_FIRE: f32 = 7.0;
const CHEST: f32 = 1.35;

/// Gives some orders, and lets someone fight the one wave. Gives its report, and the kills of each shot that pierces.
fn one_wave(mut sim: Sim, orders: &[Order], mut act: impl FnMut(&Sim) -> Option<Command>) -> (Report, Vec<f64>) {
    sim.step(
        &orders
            .iter()
            .chain([&Order::Start])
            .map(|&order| Command::Order(order).by(PlayerId::FIRST))
            .collect::<Vec<_>>(),
    );
    let (mut line_ups, data) = (Vec::new(), sim.data().clone());
    while sim.ending().is_none() && sim.left_in_wave() > 0 && sim.ticks() < LONGEST {
        let command = act(&sim).map(|command| command.by(PlayerId::FIRST));
        let outcomes = sim.step(command.as_slice());
        if outcomes.iter().any(|it| matches!(*it, Outcome::Fired { weapon, .. } if data.weapons[weapon].pierces)) {
            let line_up =
                outcomes.iter().find_map(|it| if let Outcome::LineUp { kills } = it { Some(*kills) } else { None });
            let killed = outcomes.iter().any(|it| matches!(it, Outcome::Killed { .. }));
            line_ups.push(line_up.unwrap_or(killed.into()).into());
        }
    }
    (sim.report(), line_ups)
}

fn by_bot(sim: Sim, orders: &[Order], skill: &Skill) -> (Report, Vec<f64>) {
    let mut bot = Bot::new(skill, sim.setup().seed);
    one_wave(sim, orders, |sim| Some(bot.act(sim).pop()?.command))
}

/// He has only the railgun. He waits for the leader to come near, and never misses its chest.
fn marksman(sim: &Sim) -> Option<Command> {
    let leader =
        sim.in_view().next().filter(|it| it.gap(sim.eye()) < OPENS_FIRE && sim.player().arsenal().ready_in() == 0.0);
    let aim = leader.and_then(|it| Dir3::new(it.above(CHEST) - sim.eye().position()).ok());
    match sim.data().weapons[sim.player().arsenal().held().weapon].pierces {
        true => aim.map(|aim| Command::Fire(Aim::new(aim, 0.0))),
        false => Some(Command::Select(2)),
    }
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

    /// The same bench for a player who cannot die.
    fn immortal(&self) -> Result<Self> {
        let tuning = String::from_utf8(self.data.files.bytes("rules/tuning.ron")?.to_vec())?;
        let files = self.data.files.clone().with("rules/tuning.ron", tuning.replacen("hearts: ", "hearts: 9999", 1));
        Ok(Self { data: Data::load(files)?.into(), levels: self.levels.clone(), seeds: self.seeds.clone() })
    }

    /// What *Build for me* builds for each wave, against what it built before that: the share of the wave that goes down
    /// its lane, and the hearts and the seconds that the wave costs an `average` bot who cannot die, on `hard`.
    pub fn layouts(&self) -> Result<()> {
        println!("| wave | pieces | down the lane | with the layout before | with this one |\n|---|---|---|---|---|");
        let (bench, skill) = (self.immortal()?, self.skill("average")?);
        for setup in self.last_stands() {
            let mut before = Vec::new();
            for wave in 1..=10 {
                let setup = Setup { wave: Some(wave), difficulty: Difficulty::Hard, ..setup.clone() };
                let sim = Sim::new(bench.data.clone(), setup.clone())?;
                let camp = sim.trying(Order::Suggest).map_err(|_| "there is nothing to build")?;
                let turn = |piece| {
                    if let Piece::Barricade(it) = piece {
                        sim.turn_of(camp.barricades[usize::from(it)].footprint.ahead)
                    } else {
                        0
                    }
                };
                let orders: Vec<Order> =
                    camp.pieces().map(|(piece, ware, at)| Order::Place(ware, Peg::near(at), turn(piece))).collect();
                if orders == before {
                    continue;
                }
                let cost = |orders: &[Order]| {
                    let runs = bench.each_seed(&setup, |sim| by_bot(sim, orders, &skill).0)?;
                    let (hearts, seconds) =
                        (mean(runs.iter().map(|it| it.hearts_lost.into())), mean(runs.iter().map(|it| it.seconds)));
                    Result::Ok(format!("{hearts:.2}, {seconds:.0} s"))
                };
                let lane =
                    bench.each_seed(&setup, |sim| sim.share_down_the_lane(&camp))?.into_iter().fold(1.0, f32::min);
                println!(
                    "| {} {wave} | {} | {lane:.2} | {} | {} |",
                    setup.level,
                    orders.len(),
                    cost(&before)?,
                    cost(&orders)?
                );
                before = orders;
            }
        }
        Ok(())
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

    /// Kills for each shot of the railgun, in open ground and behind the fence and the lane that a layout begins with.
    pub fn funnel(&self) -> Result<()> {
        println!("| level | waves | who | open ground | funnel | times |\n|---|---|---|---|---|---|");
        let expert = self.skill("expert")?;
        for setup in self.last_stands() {
            let mut fences = self.layout(&setup, Some)?;
            fences.truncate(fences.iter().take_while(|it| matches!(it, Order::Place(Ware::Barricade(_), ..))).count());
            for (waves, who) in [(1..=3, "marksman"), (4..=7, "marksman"), (8..=10, "marksman"), (1..=10, "`expert`")] {
                let line_up = |orders: &[Order]| {
                    let fight = |sim| {
                        if who == "marksman" { one_wave(sim, orders, marksman) } else { by_bot(sim, orders, &expert) }
                    };
                    let mut shots = Vec::new();
                    for wave in waves.clone() {
                        shots.extend(
                            self.each_seed(&Setup { wave: Some(wave), ..setup.clone() }, fight)?
                                .into_iter()
                                .flat_map(|it| it.1),
                        );
                    }
                    Result::Ok(mean(shots.into_iter()))
                };
                let (open, funnelled, (first, last)) = (line_up(&[])?, line_up(&fences)?, waves.clone().into_inner());
                println!(
                    "| {} | {first} to {last} | {who} | {open:.2} | {funnelled:.2} | {:.2} |",
                    setup.level,
                    funnelled / open
                );
            }
        }
        Ok(())
    }

    /// Each wave alone on `hard`, for a player who cannot die, with the same scrap spent on one sort of piece: the hearts that it
    /// costs, and the seconds. From the fifth wave on, that is on top of the layout's first fence and lane.
    pub fn buys(&self) -> Result<()> {
        const SCRAP: u32 = 80;
        let bench = self.immortal()?;
        let (skill, wood) = (self.skill("average")?, Ware::named("wood", &self.data)?);
        let is_crafted = |ware: &Ware| ware.material(&self.data).is_some_and(|it| self.data.materials[it].crafted);
        let is_plain = |ware: &Ware| *ware != Ware::Workshop && !is_crafted(ware);
        let wares: Vec<Ware> = Ware::all(&self.data).into_iter().filter(is_plain).collect();
        let names: Vec<&str> = wares.iter().map(|ware| ware.name(&self.data)).collect();
        println!("| wave | nothing | {} | best |\n|---|---|{}---|", names.join(" | "), "---|".repeat(names.len()));
        for (setup, wave) in self.last_stands().flat_map(|setup| (1..=10).map(move |wave| (setup.clone(), wave))) {
            let setup = Setup { wave: Some(wave), difficulty: Difficulty::Hard, ..setup };
            let mut built = self.layout(&setup, |it| (it == wood).then_some(wood))?;
            built.retain(|_| wave >= 5);
            let cost = |bought: &[Order]| {
                let runs = bench.each_seed(&setup, |sim| by_bot(sim, &[bought, &built].concat(), &skill).0)?;
                Result::Ok((mean(runs.iter().map(|it| it.hearts_lost.into())), mean(runs.iter().map(|it| it.seconds))))
            };
            let mut costs = vec![cost(&[])?];
            for &ware in &wares {
                let is_place =
                    |it| if let Ware::Barricade(_) = ware { it == wood } else { matches!(it, Ware::Defender(_)) };
                let mut bought = self.layout(&setup, |it| is_place(it).then_some(ware))?;
                bought.retain(|order| !built.contains(order));
                // Steel that takes the place of wood costs the difference.
                let traded =
                    if built.is_empty() || ware == wood || !is_place(wood) { 0 } else { wood.price(&self.data) };
                bought.truncate((SCRAP / (ware.price(&self.data) - traded)) as usize);
                costs.push(cost(&bought)?);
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
