//! The settings that are chosen from a row of stops. Each goes by its key in the file, so the file's checks hold here too.

use serde_json::Value;

use crate::save::Settings;

pub(super) struct Dial {
    /// Its key in the file, with hyphens: the id of its words, and the start of its buttons'.
    pub name: &'static str,
    pub stops: &'static [&'static str],
    /// What follows a stop that is a number.
    pub unit: &'static str,
}

const fn switch(name: &'static str) -> Dial {
    Dial { name, stops: &["on", "off"], unit: "" }
}

const fn percent(name: &'static str, stops: &'static [&'static str]) -> Dial {
    Dial { name, stops, unit: "%" }
}

const VOLUMES: &[&str] = &["0", "20", "40", "60", "80", "100"];

/// Each page's name and dials. The page of keys follows them.
pub(super) static PAGES: [(&str, [Dial; 4]); 4] = [
    (
        "device",
        [
            Dial { name: "frame-cap", stops: &["30", "60", "120"], unit: "" },
            percent("render-scale", &["25", "35", "50", "75", "100", "150", "200"]),
            switch("haptics"),
            switch("full-screen"),
        ],
    ),
    ("sound", [percent("music", VOLUMES), percent("effects", VOLUMES), switch("captions"), switch("direction-marks")]),
    (
        "hands",
        [
            switch("left-handed"),
            percent("hud-size", &["90", "100", "115"]),
            percent("aim-assist", &["0", "50", "100"]),
            switch("hold-to-fire"),
        ],
    ),
    (
        "comfort",
        [
            percent("shake", &["0", "50", "100"]),
            switch("reduced-flashes"),
            Dial { name: "gore", stops: &["red", "ink", "none"], unit: "" },
            Dial { name: "language", stops: &["auto", "en", "es"], unit: "" },
        ],
    ),
];

fn value(stop: &str) -> Value {
    match stop {
        "on" | "off" => (stop == "on").into(),
        "auto" => Value::Null,
        _ => stop.parse::<u32>().map_or(stop.into(), Value::from),
    }
}

fn as_in_the_file(settings: &Settings) -> Value {
    serde_json::to_value(settings).expect("the settings are plain data")
}

impl Dial {
    /// The file may have a figure between two stops.
    pub fn stop(&self, settings: &Settings) -> Option<&'static str> {
        let now = as_in_the_file(settings)[self.name.replace('-', "_")].take();
        self.stops.iter().copied().find(|stop| value(stop) == now)
    }
}

pub(super) fn turn(dial: &str, stop: &str, settings: &mut Settings) {
    let mut file = as_in_the_file(settings);
    file[dial.replace('-', "_")] = value(stop);
    *settings = serde_json::from_value(file).expect("the file takes every stop");
}
