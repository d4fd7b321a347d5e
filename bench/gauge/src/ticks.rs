//! What a tick of the simulation costs, and how that grows with the horde.

use std::{sync::Arc, time::Instant};

use red_ink_sim::{
    Aim, Command, PlayerId, Setup, Sim, TICK_RATE,
    data::{Data, Files},
    testing::bot::Bot,
};
use serde_json::{Value, json};

use crate::{HEAP, Result, city, expert, rounded};

/// Ticks for the horde to reach the player, and then ticks that are measured.
const SETTLE: u32 = 10 * TICK_RATE;
const MEASURED: u32 = 10 * TICK_RATE;
/// Each tick is timed this often, from the same state, and its least time stands. That leaves out the machine's noise.
const TRIES: usize = 2;

struct Ticks {
    /// In order of length.
    milliseconds: Vec<f64>,
    allocations_with_no_shot: usize,
}

impl Ticks {
    /// The expert shoots throughout. Its own thinking is not timed.
    fn of(mut sim: Sim, settle: u32, measured: u32) -> Result<Self> {
        let mut bot = Bot::new(&expert(sim.data())?, 1);
        let mut play = |sim: &mut Sim| {
            let command = bot.act(sim);
            sim.step(command.as_slice());
            command
        };
        (0..settle).for_each(|_| _ = play(&mut sim));
        let start = sim.clone();
        let commands: Vec<_> = (0..measured).map(|_| play(&mut sim)).collect();

        let (mut milliseconds, mut allocations_with_no_shot) = (vec![f64::MAX; commands.len()], 0);
        for _ in 0..TRIES {
            (sim, allocations_with_no_shot) = (start.clone(), 0);
            for (least, command) in milliseconds.iter_mut().zip(&commands) {
                let (began, allocations, shots) =
                    (Instant::now(), HEAP.stats().allocations, sim.player().score().stats.shots);
                sim.step(command.as_slice());
                *least = least.min(began.elapsed().as_secs_f64() * 1000.0);
                if sim.player().score().stats.shots == shots {
                    allocations_with_no_shot += HEAP.stats().allocations - allocations;
                }
            }
        }
        milliseconds.sort_by(f64::total_cmp);
        Ok(Self { milliseconds, allocations_with_no_shot })
    }

    fn percentile(&self, percent: usize) -> f64 {
        self.milliseconds[self.milliseconds.len() * percent / 100]
    }

    fn mean(&self) -> f64 {
        self.milliseconds.iter().sum::<f64>() / self.milliseconds.len() as f64
    }
}

/// The rail leaves one stand and comes to another before a thousand, who then all take their routes from a new field.
fn ride() -> Result<Sim> {
    let spot = |index: u16| (f32::from(index % 20) * 0.7 - 6.65, -22.0 - f32::from(index / 20) * 0.7);
    let waiting: String = (0..1000).map(|index| format!("(\"shambler\", {:?}),", spot(index))).collect();
    let level = format!(
        r#"(title: "Ride", speed: 3, grades: (1, 2, 3, 4), loiterers: [], stands: [
            (name: "from", at: (0, 0), yaw: 180, waves: []),
            (name: "to", at: (0, -6), yaw: 180, waves: [], waiting: [{waiting}])])"#
    );
    city(&Arc::new(Data::load(Files::built_in().with("levels/city.ron", level))?), None)
}

/// One bottle sets the whole horde alight, in a fire that hardly hurts and does not go out.
fn burning(horde: u32) -> Result<Sim> {
    let edit = |files: Files, path: &str, from: &str, to: &str| -> Result<Files> {
        let edited = std::str::from_utf8(files.bytes(path)?)?.replace(from, to);
        Ok(files.with(path, edited))
    };
    let files = edit(Files::built_in(), "rules/tuning.ron", "per_second: 45", "per_second: 0.01")?;
    let files = edit(files, "rules/weapons.ron", "(radius: 2.1, seconds: 6)", "(radius: 900, seconds: 60)")?;
    let setup = Setup { horde: Some(horde), loadout: vec!["molotov".into()], ..Setup::default() };
    let mut sim = Sim::new(Arc::new(Data::load(files)?), setup)?;
    let throw = Command::Fire(Aim::new(sim.eye().through(Default::default()), 0.0));
    for command in [Command::Select(1), throw] {
        sim.step(&[command.by(PlayerId::FIRST)]);
        (0..2 * TICK_RATE).for_each(|_| _ = sim.step(&[]));
    }
    let alight = sim.zombies().iter().filter(|zombie| zombie.status.burning > 0.0).count();
    if alight < horde as usize * 9 / 10 { Err(format!("only {alight} of {horde} are burning").into()) } else { Ok(sim) }
}

pub fn measure(data: &Arc<Data>) -> Result<Value> {
    let thousand = Ticks::of(city(data, Some(1000))?, SETTLE, MEASURED)?;
    let ten_thousand = Ticks::of(city(data, Some(10_000))?, SETTLE, MEASURED)?;
    // The first tick only lets the thousand in.
    let riding = Ticks::of(ride()?, 1, MEASURED)?;
    let [few_alight, many_alight] =
        [Ticks::of(burning(1000)?, SETTLE, MEASURED)?, Ticks::of(burning(4000)?, SETTLE, MEASURED)?];
    let (mut run, began) = (city(data, None)?, Instant::now());
    let played = Bot::new(&expert(data)?, 1).play(&mut run, u32::MAX).report.seconds;
    Ok(json!({
        "city_times_real_time": (played / began.elapsed().as_secs_f64()).round(),
        "mean_ms": {"1000": rounded(thousand.mean()), "10000": rounded(ten_thousand.mean())},
        "10000_over_1000": rounded(ten_thousand.mean() / thousand.mean()),
        "burning_4000_over_1000": rounded(many_alight.mean() / few_alight.mean()),
        "slowest_in_100_over_median": {
            "at_a_stand": rounded(thousand.percentile(99) / thousand.percentile(50)),
            "changing_stand": rounded(riding.percentile(99) / riding.percentile(50)),
        },
        "allocations_with_no_shot": thousand.allocations_with_no_shot,
    }))
}
