//! The tables of how the fight is framed.

use std::collections::{BTreeMap, BTreeSet};

use red_ink_sim::{
    Difficulty, Mode, Setup, Sim, TICK_RATE,
    data::Skill,
    testing::{bot::Bot, continuity::Continuity, framing::Framing, report::Report},
};

use crate::{Bench, LONGEST, Result};

/// Ticks between measures, and from the start of a wave to the frame that stands for it.
const EVERY: u32 = TICK_RATE / 2;
const SETTLED: u32 = 5 * TICK_RATE / 2;

/// A stand, and its wave as the file counts them. A ride has none.
type Beat = (usize, Option<usize>);

#[derive(Default)]
struct Watched {
    whole: Framing,
    beats: BTreeMap<Beat, Framing>,
    /// The tick at which each began.
    began: BTreeMap<Beat, u32>,
    continuity: Continuity,
}

fn watch(mut sim: Sim, skill: &Skill) -> (Watched, Report) {
    let (mut bot, mut seen) = (Bot::new(skill, sim.setup().seed), Watched::default());
    while sim.ending().is_none() && sim.ticks() < LONGEST {
        let (command, tick) = (bot.act(&sim), sim.ticks());
        sim.step(command.as_slice());
        if sim.ticks() == tick || sim.is_preparing() {
            continue;
        }
        let beat = (sim.rail().stand, sim.listed_wave());
        seen.began.entry(beat).or_insert(tick);
        seen.continuity.note(&sim);
        if tick.is_multiple_of(EVERY) {
            seen.whole.note(&sim);
            seen.beats.entry(beat).or_default().note(&sim);
        }
    }
    (seen, sim.report())
}

fn cells(framing: &Framing) -> String {
    let (gap, middle, empty) = (framing.head_to_chest_mm(), framing.middle_third(), framing.empty());
    format!("{gap:.1} | {middle:.2} | {empty:.2} | {:.1}", framing.longest_still)
}

impl Bench {
    /// For each level, mode and difficulty, the worst that any one run of the `average` bot gives.
    pub fn framing(&self) -> Result<()> {
        println!("| level | mode | difficulty | head to chest | middle third | empty | longest still | kills |");
        println!("|---|---|---|---|---|---|---|---|");
        let skill = self.skill("average")?;
        for (mode, level) in
            [Mode::Story, Mode::LastStand].into_iter().flat_map(|it| self.levels.iter().map(move |level| (it, level)))
        {
            for difficulty in [Difficulty::Easy, Difficulty::Normal] {
                let setup = Setup { level: level.clone(), mode, difficulty, ..Setup::default() };
                let runs = self.each_seed(&setup, |sim| watch(sim, &skill))?;
                let worst = |of: fn(&Framing) -> f32, pick: fn(f32, f32) -> f32| {
                    runs.iter().map(|run| of(&run.0.whole)).reduce(pick).unwrap_or_default()
                };
                let kills = || runs.iter().filter(|run| run.1.outcome == crate::Verdict::Won).map(|run| run.1.kills);
                println!(
                    "| {level} | {mode} | {difficulty} | {:.1} | {:.2} | {:.2} | {:.1} | {} to {} |",
                    worst(Framing::head_to_chest_mm, f32::min),
                    worst(Framing::middle_third, f32::max),
                    worst(Framing::empty, f32::max),
                    worst(|it| it.longest_still, f32::max),
                    kills().min().unwrap_or(0),
                    kills().max().unwrap_or(0),
                );
            }
        }
        Ok(())
    }

    /// The same measures for each wave, with its seconds, the first run and second that show it, and every fault seen.
    pub fn beats(&self, mode: Mode, bot: &str, difficulty: Difficulty) -> Result<()> {
        println!("| wave | seconds | head to chest | middle third | empty | longest still | seed | at |");
        println!("|---|---|---|---|---|---|---|---|");
        let (skill, mut faults) = (self.skill(bot)?, BTreeSet::new());
        for level in &self.levels {
            let setup = Setup { level: level.clone(), mode, difficulty, ..Setup::default() };
            let runs = self.each_seed(&setup, |sim| watch(sim, &skill))?;
            let stands = &self.data.level(self.data.levels.find(level)?, mode).stands;
            for beat @ (stand, wave) in runs.iter().flat_map(|run| run.0.beats.keys().copied()).collect::<BTreeSet<_>>()
            {
                let (mut sum, seen) = (Framing::default(), || {
                    (self.seeds.clone().zip(&runs)).filter(|(_, run)| run.0.beats.contains_key(&beat))
                });
                seen().for_each(|(_, run)| sum.add(&run.0.beats[&beat]));
                let seconds = f64::from(sum.frames * EVERY / TICK_RATE) / seen().count() as f64;
                let (seed, tick) = seen().next().map_or((0, 0), |(seed, run)| (seed, run.0.began[&beat] + SETTLED));
                let (name, wave) = (&stands[stand].name, wave.map_or("ride".into(), |it| (it + 1).to_string()));
                let at = f64::from(tick) / f64::from(TICK_RATE);
                println!("| {level} {name} {wave} | {seconds:.0} | {} | {seed} | {at:.1} |", cells(&sum));
            }
            let mut sum = Framing::default();
            for (seed, (watched, report)) in self.seeds.clone().zip(runs) {
                sum.add(&watched.whole);
                faults.extend(watched.continuity.faults.into_iter().filter(|_| mode == Mode::Story));
                let Report { unseen_hits, stuck_zombies, .. } = report;
                let unfair = unseen_hits + stuck_zombies > 0;
                faults.extend(
                    unfair.then(|| format!("{level}, seed {seed}: {unseen_hits} unseen, {stuck_zombies} stuck")),
                );
            }
            let seconds = f64::from(sum.frames * EVERY / TICK_RATE) / self.seeds.clone().count() as f64;
            println!("| {level} | {seconds:.0} | {} | | |", cells(&sum));
        }
        faults.iter().for_each(|fault| println!("FAULT in {fault}"));
        Ok(())
    }
}
