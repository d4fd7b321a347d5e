//! The heap of the whole game with a thousand zombies, over a long fight and many restarts.

use std::{num::NonZeroU32, sync::Arc};

use red_ink::{app, app::Launch, audio, audio::OfflineMix, base::Screen, dev::Offscreen};
use red_ink_sim::{TICK_RATE, data::Data};
use serde_json::{Value, json};

use crate::{HEAP, Result, city, expert, rounded};

const MINUTES: u32 = 30;
const RESTARTS: u32 = 50;
/// Ticks in a frame. Only one frame in ten seconds is drawn, since a software renderer would take hours over them all.
const STRIDE: u32 = 6;

fn megabytes() -> f64 {
    let heap = HEAP.stats();
    rounded((heap.bytes_allocated - heap.bytes_deallocated) as f64 / 1e6)
}

/// The sound is mixed, and then thrown away as a speaker would.
fn frame(offscreen: &mut Offscreen, ticks: u32, drawn: bool) {
    offscreen.frame(ticks, drawn);
    offscreen.app.world_mut().resource_mut::<OfflineMix>().samples.clear();
}

fn play(offscreen: &mut Offscreen, seconds: u32) {
    for left in (1..=seconds * TICK_RATE / STRIDE).rev() {
        frame(offscreen, STRIDE, left % (10 * TICK_RATE / STRIDE) == 1);
    }
}

pub fn measure(data: &Arc<Data>) -> Result<Value> {
    let bot = expert(data)?;
    let launch = Launch::new(city(data, Some(1000))?).with(|it| {
        it.start.screen = Screen::Play;
        it.display.size = [480, 220].into();
        it.run.bot = Some(bot);
        it.run.ticks_per_frame = Some(NonZeroU32::MIN);
    });
    let mut game = app::offscreen(launch);
    game.add_plugins(audio::offline_plugin);
    let mut offscreen = Offscreen::open(game, false)?;
    let by_minute: Vec<f64> = (0..MINUTES)
        .map(|_| {
            play(&mut offscreen, 60);
            megabytes()
        })
        .collect();

    let before = HEAP.stats().allocations;
    (0..20).for_each(|_| frame(&mut offscreen, 1, true));
    let allocations = (HEAP.stats().allocations - before) / 20;

    let by_restart: Vec<f64> = (0..RESTARTS)
        .map(|_| {
            offscreen.restart();
            play(&mut offscreen, 5);
            megabytes()
        })
        .collect();
    Ok(json!({
        "most_mb": by_minute.iter().chain(&by_restart).copied().fold(0.0, f64::max),
        "mb_at_minute": {"1": by_minute[0], "5": by_minute[4], "15": by_minute[14], "30": by_minute[29]},
        "mb_at_restart": {"1": by_restart[0], "25": by_restart[24], "50": by_restart[49]},
        "allocations_in_a_frame": allocations,
    }))
}
