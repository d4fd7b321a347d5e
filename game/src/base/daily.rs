//! The clock, and the seed that stands for a daily's date.

use std::time::SystemTime;

use jiff::{Timestamp, civil::Date, tz::Offset};
use red_ink_sim::{Mode, Setup};

/// The start of 1970, if the clock is absurd.
pub(crate) fn now() -> Timestamp {
    // `Timestamp::now` panics on an absurd clock, but is the only one that a browser has.
    if cfg!(target_arch = "wasm32") { Timestamp::now() } else { SystemTime::now().try_into().unwrap_or_default() }
}

/// In UTC.
pub(crate) fn day_of(time: Timestamp) -> Date {
    Offset::UTC.to_datetime(time).date()
}

pub(crate) fn today() -> Date {
    day_of(now())
}

/// That of a date, or else of today: 20270131 for the 31st of January 2027.
pub(crate) fn seed(date: Option<Date>) -> u64 {
    let date = date.unwrap_or_else(today);
    [date.year(), date.month().into(), date.day().into()]
        .iter()
        .fold(0, |seed, part| seed * 100 + u64::from(part.unsigned_abs()))
}

/// The day that a run is the daily of.
pub(crate) fn date(setup: &Setup) -> Option<Date> {
    let seed = Some(setup.seed).filter(|_| setup.mode == Mode::Daily)?;
    Date::new((seed / 10_000).try_into().ok()?, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}
