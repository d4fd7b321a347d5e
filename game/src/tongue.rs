//! The player's text, in the player's language. Each language is one Fluent file in `assets/text/`.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{
    app::{Frame, Launch},
    phrase::Phrase,
    save::Settings,
};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Language {
    #[default]
    En,
    Es,
}

impl Language {
    /// The first of the system's own languages that the game has.
    pub fn of_the_system() -> Self {
        let language = |locale: String| locale.split('-').next()?.parse().ok();
        sys_locale::get_locales().find_map(language).unwrap_or_default()
    }

    pub fn source(self) -> &'static str {
        match self {
            Self::En => include_str!("../../assets/text/en.ftl"),
            Self::Es => include_str!("../../assets/text/es.ftl"),
        }
    }
}

#[derive(Resource)]
pub struct Tongue {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Tongue {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(<&str>::from(language).parse().into_iter().collect());
        // The page sets one direction of text, and has no glyph for the marks that isolate the other.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(language.source().into()).expect("the built-in text is Fluent");
        bundle.add_resource(resource).expect("no message is there twice");
        Self { language, bundle }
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
        self.format(id, Some(&arguments.into_iter().collect())).unwrap_or_else(|| {
            error_once!("there is no message `{id}`");
            id.into()
        })
    }

    pub fn phrase(&self, phrase: &Phrase) -> String {
        let arguments = phrase.variables.iter().map(|(name, value)| (*name, value.as_str())).collect();
        self.format(&phrase.id, Some(&arguments)).unwrap_or_else(|| phrase.id.clone())
    }

    /// The message `SORT-NAME`. What a mod has added has none, and goes by its name.
    pub fn name(&self, sort: &str, name: &str) -> String {
        self.format(&format!("{sort}-{name}"), None).unwrap_or_else(|| name.into())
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

    /// Words from a data file: `@id` is a message, and anything else is a mod's own text.
    pub fn told(&self, words: &str) -> String {
        words.strip_prefix('@').and_then(|id| self.format(id, None)).unwrap_or_else(|| words.into())
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Tongue::new(app.world().resource::<Launch>().language))
        .add_systems(Update, follow.run_if(resource_changed::<Settings>).in_set(Frame::Look));
}

fn follow(settings: Res<Settings>, launch: Res<Launch>, mut tongue: ResMut<Tongue>) {
    let language = settings.language.unwrap_or(launch.language);
    if language != tongue.language {
        *tongue = Tongue::new(language);
    }
}

/// Ticks as `10:07`.
pub(crate) fn clock(ticks: u32) -> String {
    let seconds = ticks / red_ink_sim::TICK_RATE;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
