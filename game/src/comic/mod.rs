//! The comic page of a run: its best moments, kept as they happen, and drawn again from angles of their own.
//!
//! This decides what is on the page. `view/darkroom.rs` develops it, a panel a frame.

mod album;
mod angle;
mod sheet;

pub(crate) use album::Moment;
pub use album::{Album, Subject};
pub(crate) use angle::Angle;
use bevy::prelude::*;
pub(crate) use sheet::{Panel, print};

use crate::{
    app::Frame, lifecycle::came_back, outbox::Outbox, run::Run, save::Scores, screens::Screen, tongue::Tongue,
};

/// In pixels. It is `PRINT` in `sheet.wgsl`.
pub const SIZE: UVec2 = UVec2::new(1920, 1080);

#[derive(Resource, Default)]
pub struct Comic {
    pub(crate) panels: Vec<Panel>,
    pub(crate) masthead: sheet::Masthead,
    /// How many of the panels are on the print.
    pub(crate) developed: usize,
    /// The print is to be read back, as soon as it is whole.
    pub(crate) wanted: bool,
}

impl Comic {
    pub fn is_whole(&self) -> bool {
        self.developed == self.panels.len()
    }

    /// Each panel's subject and caption, in reading order.
    pub fn story(&self) -> impl Iterator<Item = (Subject, &str)> {
        self.panels.iter().map(|panel| (panel.moment.subject, panel.caption.as_str()))
    }
}

/// The page that was wanted, as a PNG file.
#[derive(Event)]
pub(crate) struct Printed(pub Vec<u8>);

pub(crate) fn plugin(app: &mut App) {
    // Coming back may be to a new GPU, on which the print is blank.
    let is_due = shows.and_then(state_changed::<Screen>.or_eager(came_back));
    app.init_resource::<Comic>().add_observer(share).add_systems(Update, compose.run_if(is_due).in_set(Frame::React));
}

pub(crate) fn shows(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Results | Screen::Comic)
}

fn compose(run: Res<Run>, scores: Res<Scores>, tongue: Res<Tongue>, mut comic: ResMut<Comic>) {
    let masthead = sheet::Masthead::of(&run, scores.name_of(&run), &tongue);
    let panels = sheet::lay_out(run.album.best(&run.sim), &masthead.name, &tongue);
    *comic = Comic { panels, masthead, developed: 0, wanted: false };
}

fn share(printed: On<Printed>, run: Res<Run>, mut outbox: Outbox) {
    outbox.share(&format!("red-ink-{}-{}", run.sim.setup().level, run.sim.score().points), &printed.0);
}
