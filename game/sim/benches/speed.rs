//! How many times faster than real time the rules run: `cargo bench -p red-ink-sim`.

use std::{sync::Arc, time::Instant};

use red_ink_sim::{
    Setup, Sim, TICK_RATE,
    bot::Bot,
    data::{Data, Fault, Files},
};

const RUNS: u64 = 10;

fn main() -> Result<(), Fault> {
    let data = Arc::new(Data::load(Files::built_in())?);
    let cases = [("average", None, 900), ("expert", None, 900), ("expert", Some(200), 30), ("expert", Some(1000), 30)];
    for (name, horde, most_seconds) in cases {
        let skill = &data.bots[data.bots.find(name).map_err(|cause| Fault::new("bot", cause))?];
        let (began, mut played) = (Instant::now(), 0.0);
        for seed in 1..=RUNS {
            let mut sim = Sim::new(data.clone(), Setup { seed, horde, ..Setup::default() })?;
            played += Bot::new(skill, seed).play(&mut sim, most_seconds * TICK_RATE).report.seconds;
        }
        let scene = horde.map_or("the City".into(), |size| format!("a horde of {size}"));
        println!("{name} in {scene}: {:.0} times real time", played / began.elapsed().as_secs_f64());
    }
    Ok(())
}
