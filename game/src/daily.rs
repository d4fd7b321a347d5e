//! The day's own seed.

use std::time::SystemTime;

use jiff::{Timestamp, civil::Date, tz::Offset};

/// The start of 1970, if the clock is absurd.
pub(crate) fn now() -> Timestamp {
    // `Timestamp::now` panics on an absurd clock, but is the only one that a browser has.
    if cfg!(target_arch = "wasm32") { Timestamp::now() } else { SystemTime::now().try_into().unwrap_or_default() }
}

/// That of a date, or else of today in UTC: 20270131 for the 31st of January 2027.
pub(crate) fn seed(date: Option<Date>) -> u64 {
    let date = date.unwrap_or_else(|| Offset::UTC.to_datetime(now()).date());
    [date.year(), date.month().into(), date.day().into()]
        .iter()
        .fold(0, |seed, part| seed * 100 + u64::from(part.unsigned_abs()))
}
