//! The settings that are chosen from a row of stops, and the pages that they are on.

use std::sync::LazyLock;

use strum::VariantArray;

use crate::{
    assets::Translations,
    base::{Gore, Language, Percent, Settings},
};

/// Each page's name and dials. A page with more dials than fit runs on to another tab.
pub(super) static PAGES: LazyLock<Vec<(&str, Vec<Dial>)>> = LazyLock::new(|| {
    let volumes = [0, 20, 40, 60, 80, 100].map(Percent);
    let languages = [None].into_iter().chain(Language::VARIANTS.iter().copied().map(Some));
    let device = vec![
        Dial::new("frame-cap", |it| &mut it.frame_cap, Settings::FRAME_CAPS),
        Dial::new(RENDER_SCALE, |it| &mut it.render_scale, Settings::RENDER_SCALES.map(Percent)),
        Dial::switch("haptics", |it| &mut it.haptics),
        Dial { is_for_desktops: true, ..Dial::switch("full-screen", |it| &mut it.full_screen) },
    ];
    let sound = vec![
        Dial::new("music", |it| &mut it.music, volumes),
        Dial::new("effects", |it| &mut it.effects, volumes),
        Dial::switch("captions", |it| &mut it.captions),
        Dial::switch("direction-marks", |it| &mut it.direction_marks),
    ];
    let hands = vec![
        Dial::switch("left-handed", |it| &mut it.left_handed),
        Dial::new("hud-size", |it| &mut it.hud_size, [90, 100, 115].map(Percent)),
        Dial::new("aim-assist", |it| &mut it.aim_assist, [0, 50, 100].map(Percent)),
        Dial::switch("hold-to-fire", |it| &mut it.hold_to_fire),
    ];
    let comfort = vec![
        Dial::new("shake", |it| &mut it.shake, [0, 50, 100].map(Percent)),
        Dial::switch("reduced-flashes", |it| &mut it.reduced_flashes),
        Dial::new("gore", |it| &mut it.gore, Gore::VARIANTS.iter().copied()),
        Dial::new("language", |it| &mut it.language, languages),
        Dial::switch("camera-cuts", |it| &mut it.camera_cuts),
        Dial::new("game-speed", |it| &mut it.game_speed, [60, 70, 80, 90, 100].map(Percent)),
        Dial::switch("panels-wait", |it| &mut it.panels_wait),
    ];
    vec![("device", device), ("sound", sound), ("hands", hands), ("comfort", comfort)]
});

pub(super) const RENDER_SCALE: &str = "render-scale";

pub(super) struct Dial {
    /// The id of its message, and the start of its buttons' ids.
    pub name: &'static str,
    pub stops: Vec<Stop>,
    /// A phone is always full screen, and a browser's page sees to that for itself.
    pub is_for_desktops: bool,
}

/// One value of one setting.
pub(super) struct Stop {
    pub id: String,
    value: Box<dyn Value>,
    set: Box<dyn Fn(&mut Settings) + Send + Sync>,
}

impl Dial {
    fn new<T: Value + Copy>(
        name: &'static str,
        field: fn(&mut Settings) -> &mut T,
        values: impl IntoIterator<Item = T>,
    ) -> Self {
        let stop = |value: T| Stop {
            id: value.id(),
            value: Box::new(value),
            set: Box::new(move |settings| *field(settings) = value),
        };
        Self { name, stops: values.into_iter().map(stop).collect(), is_for_desktops: false }
    }

    fn switch(name: &'static str, field: fn(&mut Settings) -> &mut bool) -> Self {
        Self::new(name, field, [true, false])
    }

    /// The file may have a figure between two stops.
    pub fn stop(&self, settings: &Settings) -> Option<&Stop> {
        self.stops.iter().find(|stop| {
            let mut turned = settings.clone();
            (stop.set)(&mut turned);
            turned == *settings
        })
    }
}

impl Stop {
    pub fn words(&self, i18n: &Translations) -> String {
        self.value.words(i18n)
    }
}

pub(super) fn turn(name: &str, id: &str, settings: &mut Settings) {
    let dials = PAGES.iter().flat_map(|(_, dials)| dials).filter(|dial| dial.name == name);
    dials.flat_map(|dial| &dial.stops).filter(|stop| stop.id == id).for_each(|stop| (stop.set)(settings));
}

/// What a setting can be.
trait Value: Send + Sync + 'static {
    /// The end of its button's id.
    fn id(&self) -> String;

    fn words(&self, i18n: &Translations) -> String {
        i18n.say(&format!("stop-{}", self.id()))
    }
}

impl Value for bool {
    fn id(&self) -> String {
        if *self { "on" } else { "off" }.into()
    }
}

impl Value for Gore {
    fn id(&self) -> String {
        self.to_string()
    }
}

impl Value for u32 {
    fn id(&self) -> String {
        self.to_string()
    }

    fn words(&self, _: &Translations) -> String {
        self.id()
    }
}

impl<const LEAST: u32, const MOST: u32> Value for Percent<LEAST, MOST> {
    fn id(&self) -> String {
        self.0.to_string()
    }

    fn words(&self, _: &Translations) -> String {
        format!("{}%", self.0)
    }
}

impl Value for Option<Language> {
    fn id(&self) -> String {
        self.map_or("auto".into(), |language| language.to_string())
    }

    fn words(&self, i18n: &Translations) -> String {
        i18n.say(&format!("language-{}", self.id()))
    }
}
