//! The table of how two bots fare together.

use red_ink_sim::{
    Difficulty, Hero, Mode, Setup,
    player::Partner,
    testing::report::{Report, Verdict},
};

use crate::{Bench, Result, mean};

impl Bench {
    pub fn pairs(&self, bot: &str, difficulty: Difficulty) -> Result<()> {
        println!(
            "| level | mode | wins | first player's kills | least | most | unseen hits | stuck | kills | minutes |"
        );
        println!("|---|---|---|---|---|---|---|---|---|---|");
        for (mode, level) in
            [Mode::Story, Mode::LastStand].iter().flat_map(|it| self.levels.iter().map(move |level| (*it, level)))
        {
            let partner = Some(Partner { hero: Hero::Cole, loadout: Setup::default().loadout });
            let setup = Setup { level: level.clone(), mode, difficulty, partner, ..Setup::default() };
            let runs = self.play(&self.skill(bot)?, &setup, false)?;
            let shares = || runs.iter().map(|run| 100.0 * f64::from(run.players[0].kills) / f64::from(run.kills));
            let total = |figure: fn(&Report) -> u32| runs.iter().map(figure).sum::<u32>();
            println!(
                "| {level} | {mode} | {} of {} | {:.0}% | {:.0}% | {:.0}% | {} | {} | {} | {:.1} |",
                total(|run| (run.outcome == Verdict::Won).into()),
                runs.len(),
                mean(shares()),
                shares().fold(100.0, f64::min),
                shares().fold(0.0, f64::max),
                total(|run| run.unseen_hits),
                total(|run| run.stuck_zombies),
                total(|run| run.kills) as usize / runs.len(),
                mean(runs.iter().map(|run| run.seconds / 60.0)),
            );
        }
        Ok(())
    }
}
