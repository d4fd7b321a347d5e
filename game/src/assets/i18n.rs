//! The player's text, in the player's language. Each language is one Fluent file in `assets/text/`.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use jiff::civil::Date;
use red_ink_sim::data::{Data, Fault, Star, text};
use strum::VariantArray;

use super::GameData;
use crate::base::{Frame, Language, Missing, Phrase, Preferences, Settings};

/// A language's Fluent file.
pub fn source(language: Language) -> &'static str {
    match language {
        Language::En => include_str!("../../../assets/text/en.ftl"),
        Language::Es => include_str!("../../../assets/text/es.ftl"),
    }
}

pub(crate) fn path_in_a_mod(language: Language) -> String {
    format!("text/{language}.ftl")
}

fn parse(path: &str, bytes: &[u8]) -> Result<FluentResource, Fault> {
    FluentResource::try_new(text(path, bytes)?.into()).map_err(|(read, errors)| {
        let before = read.source().as_bytes().iter().take(errors[0].pos.start);
        Fault::new(format!("{path}:{}", 1 + before.filter(|&&byte| byte == b'\n').count()), &errors[0])
    })
}

/// Says why a mod's messages could not be read, if they could not.
pub(super) fn check(path: &str, bytes: &[u8]) -> Result<(), Fault> {
    let known: Vec<String> = Language::VARIANTS.iter().map(|&language| path_in_a_mod(language)).collect();
    if !known.iter().any(|known| known == path) {
        return Err(Fault::new(path, format!("it would not be read: the languages are {}", known.join(" and "))));
    }
    parse(path, bytes).map(drop)
}

#[derive(Resource)]
pub struct Translations {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
    pub(crate) missing: Missing,
}

impl Translations {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(<&str>::from(language).parse().into_iter().collect());
        // The UI sets one direction of text, and has no glyph for the marks that isolate the other.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source(language).into()).expect("the built-in text is Fluent");
        bundle.add_resource(resource).expect("no message is there twice");
        Self { language, bundle, missing: default() }
    }

    /// With a mod's messages over the game's. A new one that it lacks in this language is taken from another.
    pub fn modded(mut self, data: &Data) -> Self {
        let of_the_mod = |language: Language| parse("", data.files.bytes(&path_in_a_mod(language)).ok()?).ok();
        of_the_mod(self.language).into_iter().for_each(|own| self.bundle.add_resource_overriding(own));
        for other in Language::VARIANTS.iter().filter_map(|&language| of_the_mod(language)) {
            // Its errors are the messages that are here already.
            self.bundle.add_resource(other).ok();
        }
        self
    }

    /// A message that may not be there.
    pub fn find(&self, id: &str) -> Option<String> {
        self.format(id, None)
    }

    fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        Some(self.bundle.format_pattern(pattern, arguments, &mut Vec::new()).into())
    }

    pub fn say(&self, id: &str) -> String {
        self.with(id, [])
    }

    pub fn with<const N: usize>(&self, id: &str, arguments: [(&str, FluentValue); N]) -> String {
        self.expect(id, &arguments.into_iter().collect())
    }

    /// A message that should be there. Its id stands in for one that is not.
    fn expect(&self, id: &str, arguments: &FluentArgs) -> String {
        self.format(id, Some(arguments)).unwrap_or_else(|| {
            if self.missing.note(id) {
                error!("there is no message `{id}`");
            }
            id.into()
        })
    }

    pub fn phrase(&self, phrase: &Phrase) -> String {
        let arguments = phrase.variables.iter().map(|(name, value)| (*name, value.as_str())).collect();
        self.expect(&phrase.id, &arguments)
    }

    /// The message `SORT-NAME`. What a mod has added has none, and goes by its name.
    pub fn name(&self, sort: &str, name: &str) -> String {
        let id = format!("{sort}-{name}");
        self.find(&id).unwrap_or_else(|| {
            self.missing.note(&id);
            name.into()
        })
    }

    /// 284650 as `284,650`.
    pub fn number(&self, number: u64) -> String {
        match number {
            ..1000 => number.to_string(),
            _ => format!("{}{}{:03}", self.number(number / 1000), self.say("thousands-separator"), number % 1000),
        }
    }

    /// `14 Oct`.
    pub fn day(&self, date: Date) -> String {
        let months = self.say("months");
        let month = months.split(' ').nth(date.month() as usize - 1).unwrap_or_default();
        self.with("day", [("day", format!("{:02}", date.day()).into()), ("month", month.into())])
    }

    /// `14 Oct 2027`.
    pub fn date(&self, date: Date) -> String {
        self.with("date", [("day", self.day(date).into()), ("year", date.year().to_string().into())])
    }

    /// What a star asks for.
    pub fn star(&self, Star(deed, count): Star) -> String {
        self.with(&format!("star-{}", <&str>::from(deed)), [("count", count.into())])
    }

    /// A stand's title. A mod's goes by its name.
    pub fn stand(&self, level: &str, stand: &str) -> String {
        self.find(&format!("stand-{level}-{stand}")).unwrap_or_else(|| stand.into())
    }

    /// Words from a data file: `@id` is a message, and anything else is a mod's own text.
    pub fn told(&self, words: &str) -> String {
        words.strip_prefix('@').and_then(|id| self.format(id, None)).unwrap_or_else(|| words.into())
    }
}

pub(crate) fn plugin(app: &mut App) {
    let (preferences, data) = (app.world().resource::<Preferences>(), app.world().resource::<GameData>());
    let is_due = resource_changed::<Settings>.or_eager(resource_changed::<GameData>);
    app.insert_resource(Translations::new(preferences.language).modded(data))
        .add_systems(Update, follow.run_if(is_due).in_set(Frame::Look));
}

fn follow(settings: Res<Settings>, preferences: Res<Preferences>, data: Res<GameData>, mut i18n: ResMut<Translations>) {
    let language = settings.language.unwrap_or(preferences.language);
    if language != i18n.language || data.is_changed() && !data.is_added() {
        *i18n = Translations::new(language).modded(&data);
    }
}

/// Ticks as `10:07`.
pub(crate) fn clock(ticks: u32) -> String {
    let seconds = ticks / red_ink_sim::TICK_RATE;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
