//! The table of how often each star is earned.

use std::collections::BTreeMap;

use red_ink_sim::{
    Difficulty, Outcome, Setup, Sim,
    data::{Deed, Skill},
    modes::story::Deeds,
    testing::bot::Bot,
};
use strum::VariantArray;

use crate::{Bench, LONGEST, Result};

const PLAYERS: [(&str, Difficulty, [&str; 2]); 5] = [
    ("novice", Difficulty::Easy, ["shotgun", "railgun"]),
    ("average", Difficulty::Normal, ["smg", "molotov"]),
    ("expert", Difficulty::Normal, ["shotgun", "railgun"]),
    ("expert-arms", Difficulty::Normal, ["shotgun", "molotov"]),
    ("expert-legs", Difficulty::Normal, ["smg", "railgun"]),
];

/// What was done at each stand that a run cleared.
fn cleared(mut sim: Sim, skill: &Skill) -> Vec<(usize, Deeds)> {
    let (mut bot, mut cleared) = (Bot::new(skill, sim.setup().seed), Vec::new());
    while sim.ending().is_none() && sim.ticks() < LONGEST {
        let command = bot.act(&sim);
        let rated = sim
            .step(command.as_slice())
            .iter()
            .find_map(|it| if let Outcome::Rated { stand, .. } = *it { Some(stand) } else { None });
        cleared.extend(rated.map(|stand| (stand, sim.deeds().clone())));
    }
    cleared
}

impl Bench {
    /// The share of clears that earn each star, and for choosing new ones the tenth, middle and ninth tenth of every deed.
    pub fn stars(&self) -> Result<()> {
        println!("| stand | clears | stars | deeds |\n|---|---|---|---|");
        for level in &self.levels {
            let mut clears = BTreeMap::<usize, Vec<Deeds>>::new();
            for (bot, difficulty, loadout) in PLAYERS {
                let (skill, loadout) = (self.skill(bot)?, loadout.map(String::from).into());
                let setup = Setup { level: level.clone(), difficulty, loadout, ..Setup::default() };
                for (stand, deeds) in self.each_seed(&setup, |sim| cleared(sim, &skill))?.into_iter().flatten() {
                    clears.entry(stand).or_default().push(deeds);
                }
            }
            for (stand, clears) in clears {
                let stand = &self.data.levels[self.data.levels.find(level)?].stands[stand];
                let stars = stand.stars.iter().map(|star| {
                    let earned = clears.iter().filter(|deeds| star.is_met_by(deeds.count(star.0))).count();
                    let fault = if earned == 0 || earned == clears.len() { " FAULT" } else { "" };
                    format!("{} {}: {}%{fault}", <&str>::from(star.0), star.1, 100 * earned / clears.len())
                });
                let deeds = Deed::VARIANTS.iter().map(|&deed| {
                    let mut counts: Vec<u32> = clears.iter().map(|deeds| deeds.count(deed)).collect();
                    counts.sort_unstable();
                    let [low, middle, high] = [1, 5, 9].map(|tenths| counts[counts.len() * tenths / 10]);
                    format!("{} {low}/{middle}/{high}", <&str>::from(deed))
                });
                let [stars, deeds] = [stars.collect::<Vec<_>>(), deeds.collect()].map(|cells| cells.join(", "));
                println!("| {level} `{}` | {} | {stars} | {deeds} |", stand.name, clears.len());
            }
        }
        Ok(())
    }
}
