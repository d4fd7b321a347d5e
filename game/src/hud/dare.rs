//! Whether the player is ahead of whoever dared them, beside the clock.

use bevy::prelude::*;

use super::Hud;
use crate::{
    assets::Translations,
    run::{Dared, Run},
    ui::{TextStyle, palette::*},
};

pub(super) fn draw(dared: If<Res<Dared>>, run: Res<Run>, i18n: Res<Translations>, mut hud: Hud) {
    if !dared.is_answered_by(&run) {
        return;
    }
    let mut top = hud.corner(0.5, 0.0).moved(-46.0, 0.0);
    let style = |size, colour| TextStyle::new(size, colour).right().edged().within(104.0);
    top.at(0.0, 9.0).text(&dared.dare.name, style(13.0, PAPER));
    let (words, colour) = match dared.dare.lead_of(run.sim()) {
        None => (i18n.number(dared.dare.score), PAPER),
        Some(lead @ 0..) => (i18n.with("dare-ahead", [("points", i18n.number(lead as u64).into())]), YELLOW),
        Some(lead) => (i18n.with("dare-behind", [("points", i18n.number(-lead as u64).into())]), PAPER),
    };
    top.at(0.0, 25.0).text(&words, style(16.0, colour));
}
