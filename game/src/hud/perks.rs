//! The badge of each perk that is acting, and the button of the hero's power.

use bevy::prelude::*;
use red_ink_sim::{
    Outcome, PlayerId,
    data::{Comes, Id, Perk},
};

use super::{Each, Hud, Since};
use crate::{
    assets::Translations,
    run::{Run, SimEvent},
    ui::{Button, TextStyle, circle, palette::*},
};

const SECONDS: f32 = 1.2;
const MOST_BADGES: usize = 4;
/// Of the power's button, while it charges and once it is ready.
const RADII: (f32, f32) = (9.0, 15.0);

#[derive(Default)]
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

pub(super) fn notice(
    mut events: MessageReader<SimEvent>,
    run: Res<Run>,
    time: Res<Time>,
    mut all: ResMut<Each<Badges>>,
) {
    for ((_, player), badges) in run.sim().players().zip(all.iter_mut()) {
        badges.charged.0 += time.delta_secs();
        for place in &mut badges.places {
            *place =
                place.map(|(perk, since)| (perk, Since(since.0 + time.delta_secs()))).filter(|it| it.1.0 < SECONDS);
        }
        player.build().primed().for_each(|perk| badges.show(perk, Since(SECONDS / 2.0)));
    }
    for outcome in events.read() {
        let badges = &mut all[outcome.player.unwrap_or_default().index()];
        match **outcome {
            Outcome::Perked { perk, .. } | Outcome::Picked { perk, .. } | Outcome::Evolved(perk) => {
                badges.show(perk, Since::NOW)
            }
            Outcome::Charged => badges.charged = Since::NOW,
            _ => {}
        }
    }
}

/// They stand along the bottom edge beside the strip of guns, under any threat. When two play, or a boss's bar
/// is there, they are over the strip.
pub(super) fn draw_badges(run: Res<Run>, all: Res<Each<Badges>>, mut hud: Hud) {
    let sim = run.sim();
    let is_crowded = sim.is_a_pair() || sim.boss().is_some();
    let (first, y, most) = if is_crowded { (96.0, -58.0, 2) } else { (204.0, -17.0, MOST_BADGES as u8) };
    for ((id, _), badges) in sim.players().zip(all.iter()).filter(|_| sim.offer().is_none()) {
        let (mut corner, side) = hud.strip_corner(id, sim);
        for (place, badge) in (0..most).zip(badges.places) {
            let Some((perk, since)) = badge else { continue };
            let size = (since.fading(SECONDS) * 8.0).min(1.0) * (0.85 + 0.2 * since.fading(0.15));
            corner.at((first + 44.0 * f32::from(place)) * side, y).scaled(size).perk_badge(&sim.data().perks[perk]);
        }
    }
}

pub(super) fn draw_powers(
    run: Res<Run>,
    all: Res<Each<Badges>>,
    time: Res<Time>,
    i18n: Res<Translations>,
    mut hud: Hud,
) {
    for ((id, _), badges) in run.sim().players().zip(all.iter()).filter(|((_, player), _)| !player.is_down()) {
        draw_power(id, &run, badges, &time, &i18n, &mut hud);
    }
}

/// It takes no tap until it is ready, so it costs no shot.
fn draw_power(id: PlayerId, run: &Run, badges: &Badges, time: &Time, i18n: &Translations, hud: &mut Hud) {
    let (sim, hero) = (run.sim(), run.hero_of(id));
    let Some(charge) = sim.power(id).filter(|_| sim.offer().is_none()) else { return };
    let (mut corner, side) = hud.strip_corner(id, sim);
    let mut dial = corner.at(30.0 * side, -78.0);
    let throb = 1.0 + 0.05 * ops::sin(time.elapsed_secs_wrapped() * 6.0) + 0.4 * badges.charged.fading(0.25);
    let radius = if charge < 1.0 { RADII.0 } else { RADII.1 * throb };
    dial.disc(radius + 4.0, INK);
    dial.disc(radius, if charge < 1.0 { NIGHT } else { RED });
    dial.within(&circle(radius), |painter| {
        let tint = if charge < 1.0 { PAPER_SHADE } else { Srgba::WHITE };
        painter.at(0.0, 2.3 * radius).scaled(radius / 58.0).tinted(&format!("{hero}_grim"), tint);
    });
    dial.arc(radius + 1.5, 2.8, 0.0, charge, YELLOW);
    if charge < 1.0 {
        return;
    }
    dial.button(Button::Power.of_player(id), 54.0, 54.0);
    let mut gifts = sim.data().perks.iter().filter(|(_, perk)| perk.comes == Comes::With(hero));
    if let Some((_, perk)) = gifts.next().filter(|_| badges.charged.0 < 3.0) {
        let style = TextStyle::new(19.0, YELLOW).edged();
        dial.at(26.0 * side, 0.0)
            .turned(-4.0)
            .text(&i18n.told(&perk.title), if side > 0.0 { style.left() } else { style.right() });
    }
}
