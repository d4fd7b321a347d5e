//! The comic page of a run: its best moments, kept as they happen, and drawn again from angles of their own.
//!
//! This decides what is on the page. `rendering.rs` draws it, a panel a frame.

mod angle;
mod dare;
mod rendering;
mod sheet;

pub(crate) use angle::Angle;
use bevy::prelude::*;
use dare::DarePanel;
use red_ink_sim::record::Dare;
pub(crate) use rendering::plugin as render_plugin;
pub(crate) use sheet::{Panel, letter_panel};

pub use crate::render::COMIC_SIZE as SIZE;
use crate::{
    assets::Translations,
    base::{Frame, Screen},
    platform::{Sharing, came_back},
    run::{Run, Subject},
    save::{Scores, check_name},
};

#[derive(Resource, Default)]
pub struct Comic {
    pub(crate) panels: Vec<Panel>,
    pub(crate) masthead: sheet::Masthead,
    /// The run as a dare, if it can be one: its link or its code, and its panel.
    pub(crate) dare: Option<String>,
    dare_panel: Option<DarePanel>,
    /// How many of the panels are on the page image.
    pub(crate) rendered: usize,
    /// The page image is to be read back, as soon as it is whole.
    pub(crate) wanted: bool,
}

impl Comic {
    pub fn is_whole(&self) -> bool {
        self.rendered == self.panels.len()
    }

    /// Each panel's subject and caption, in reading order.
    pub fn story(&self) -> impl Iterator<Item = (Subject, &str)> {
        self.panels.iter().map(|panel| (panel.moment.subject, panel.caption.as_str()))
    }
}

/// The page that was wanted, as a PNG file.
#[derive(Event)]
pub(crate) struct PageExported(pub Vec<u8>);

pub(crate) fn plugin(app: &mut App) {
    // Coming back may be to a new GPU, on which the page image is blank.
    let is_due = shows.and_then(state_changed::<Screen>.or_eager(came_back));
    app.init_resource::<Comic>().add_observer(share).add_systems(Update, compose.run_if(is_due).in_set(Frame::React));
}

pub(crate) fn shows(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Results | Screen::Comic)
}

fn compose(run: Res<Run>, scores: Res<Scores>, i18n: Res<Translations>, sharing: Sharing, mut comic: ResMut<Comic>) {
    let masthead = sheet::Masthead::of(&run, &scores.names_of(&run), &i18n);
    let dare =
        Dare::of(run.sim(), scores.name_of(&run)).filter(|dare| dare.score > 0 && check_name(&dare.name).is_ok());
    let dare = dare.map(|dare| sharing.link_to(&dare.code()));
    let dare_panel = dare.as_ref().and_then(|link| DarePanel::new(link, i18n.say("dare-taunt"), i18n.say("dare-scan")));
    let panels = sheet::lay_out(run.highlights.best(run.sim()), dare_panel.is_some(), &masthead.name, &i18n);
    *comic = Comic { panels, masthead, dare, dare_panel, rendered: 0, wanted: false };
}

fn share(exported: On<PageExported>, run: Res<Run>, mut sharing: Sharing) {
    sharing.share(&format!("red-ink-{}-{}", run.sim().setup().level, run.sim().score().points), &exported.0);
}
