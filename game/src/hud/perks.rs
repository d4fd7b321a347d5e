//! The badge of each perk that is acting, and the button of the hero's power.

use bevy::prelude::*;
use red_ink_sim::{
    Outcome, PlayerId,
    data::{Comes, Id, Perk},
};

use super::{Hud, Since};
use crate::{
    assets::Translations,
    run::{Run, SimEvent},
    ui::{Button, TextStyle, circle, palette::*},
};

const SECONDS: f32 = 1.2;
const MOST_BADGES: usize = 4;
/// Of the power's button, while it charges and once it is ready.
const RADII: (f32, f32) = (9.0, 15.0);

#[derive(Resource, Default)]
pub(super) struct Badges {
    /// Each keeps its place for as long as it shows.
    places: [Option<(Id<Perk>, Since)>; MOST_BADGES],
    charged: Since,
}

impl Badges {
    fn show(&mut self, perk: Id<Perk>, since: Since) {
        let own = self.places.iter().position(|place| place.is_some_and(|(its, _)| its == perk));
        if let Some(place) = own.or(self.places.iter().position(Option::is_none)) {
            self.places[place] = Some((perk, since));
        }
    }
}

pub(super) fn notice(mut events: MessageReader<SimEvent>, run: Res<Run>, time: Res<Time>, mut badges: ResMut<Badges>) {
    badges.charged.0 += time.delta_secs();
    for place in &mut badges.places {
        *place = place.map(|(perk, since)| (perk, Since(since.0 + time.delta_secs()))).filter(|it| it.1.0 < SECONDS);
    }
    run.sim().player().build().primed().for_each(|perk| badges.show(perk, Since(SECONDS / 2.0)));
    for outcome in events.read() {
        match **outcome {
            Outcome::Perked { perk, .. } | Outcome::Picked { perk, .. } | Outcome::Evolved(perk) => {
                badges.show(perk, Since::NOW)
            }
            Outcome::Charged => badges.charged = Since::NOW,
            _ => {}
        }
    }
}

/// They stand along the bottom edge beside the strip of guns, under any threat.
pub(super) fn draw_badges(run: Res<Run>, badges: Res<Badges>, mut hud: Hud) {
    let side = hud.settings.side();
    let mut corner = hud.corner(0.5 - side / 2.0, 1.0);
    for (place, badge) in (0_u8..).zip(badges.places).filter(|_| run.sim().offer().is_none()) {
        let Some((perk, since)) = badge else { continue };
        let size = (since.fading(SECONDS) * 8.0).min(1.0) * (0.85 + 0.2 * since.fading(0.15));
        corner
            .at((204.0 + 44.0 * f32::from(place)) * side, -17.0)
            .scaled(size)
            .perk_badge(&run.sim().data().perks[perk]);
    }
}

/// It takes no tap until it is ready, so it costs no shot.
pub(super) fn draw_power(run: Res<Run>, badges: Res<Badges>, time: Res<Time>, i18n: Res<Translations>, mut hud: Hud) {
    let (sim, side) = (run.sim(), hud.settings.side());
    let Some(charge) = sim.power(PlayerId::FIRST).filter(|_| sim.offer().is_none()) else { return };
    let mut corner = hud.corner(0.5 - side / 2.0, 1.0);
    let mut dial = corner.at(30.0 * side, -78.0);
    let throb = 1.0 + 0.05 * ops::sin(time.elapsed_secs_wrapped() * 6.0) + 0.4 * badges.charged.fading(0.25);
    let radius = if charge < 1.0 { RADII.0 } else { RADII.1 * throb };
    dial.disc(radius + 4.0, INK);
    dial.disc(radius, if charge < 1.0 { NIGHT } else { RED });
    dial.within(&circle(radius), |painter| {
        let tint = if charge < 1.0 { PAPER_SHADE } else { Srgba::WHITE };
        painter.at(0.0, 2.3 * radius).scaled(radius / 58.0).tinted(&format!("{}_grim", run.hero), tint);
    });
    dial.arc(radius + 1.5, 2.8, 0.0, charge, YELLOW);
    if charge < 1.0 {
        return;
    }
    dial.button(Button::Power, 54.0, 54.0);
    let mut gifts = sim.data().perks.iter().filter(|(_, perk)| perk.comes == Comes::With(run.hero));
    if let Some((_, perk)) = gifts.next().filter(|_| badges.charged.0 < 3.0) {
        let style = TextStyle::new(19.0, YELLOW).edged();
        dial.at(26.0 * side, 0.0)
            .turned(-4.0)
            .text(&i18n.told(&perk.title), if side > 0.0 { style.left() } else { style.right() });
    }
}
