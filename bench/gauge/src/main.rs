//! Prints, as JSON, the figures that are taken from inside the game. `gauge ticks` or `gauge memory` takes one half.

mod memory;
mod ticks;

use std::{alloc::System, error::Error, sync::Arc};

use red_ink_sim::{
    Setup, Sim,
    data::{Data, Files, Skill},
};
use serde_json::json;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

/// It sees all that Rust allocates, and nothing that the driver does.
#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let data = Arc::new(Data::load(Files::built_in())?);
    let wanted = |part: &str| std::env::args().nth(1).is_none_or(|only| only == part);
    let ticks = wanted("ticks").then(|| ticks::measure(&data)).transpose()?;
    let memory = wanted("memory").then(|| memory::measure(&data)).transpose()?;
    println!("{:#}", json!({"ticks": ticks, "memory": memory}));
    Ok(())
}

fn city(data: &Arc<Data>, horde: Option<u32>) -> Result<Sim> {
    Ok(Sim::new(data.clone(), Setup { horde, ..Setup::default() })?)
}

fn expert(data: &Data) -> Result<Skill> {
    Ok(data.bots[data.bots.find("expert")?].clone())
}

fn rounded(figure: f64) -> f64 {
    (figure * 1000.0).round() / 1000.0
}
