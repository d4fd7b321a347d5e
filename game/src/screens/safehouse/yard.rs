//! What lives and grows outside the house: crops, hens, fish, deer and the weather.

use bevy::prelude::*;
use red_ink_sim::{
    data::{Boon, Haunt, Season},
    safehouse::Household,
};

use super::{garden, page::Visit};
use crate::ui::{Button, Painter, palette::*};

pub(super) const GARDEN: &str = "garden";
pub(super) const POND: &str = "pond";
const FEATHERS: [Srgba; 3] = [Srgba::WHITE, TIMBER, PAPER_SHADE];
/// Where the weather falls.
const SKY: Rect = Rect { min: Vec2::new(50.0, -330.0), max: Vec2::new(480.0, 330.0) };

/// From 0 to 1, and unlike its neighbours'.
fn scatter(index: u8, salt: f32) -> f32 {
    (ops::sin(f32::from(index) * 12.9 + salt) * 437.5).rem_euclid(1.0)
}

pub(super) fn draw(page: &mut Painter, household: Household, age: f32) {
    for bed in 0..household.count(Boon::Beds) {
        let Some((at, sown)) = page.spot(&format!("bed_{bed}")).zip(household.home.bed(bed)) else { continue };
        for x in [-11.0, 0.0, 11.0] {
            garden::plant(&mut page.at(at.x + x, at.y).scaled(0.3), sown, household, age + x);
        }
    }
    if let Some(run) = page.place("hen_run").filter(|_| household.count(Boon::Eggs) > 0) {
        for (hen, feathers) in (0_u8..).zip(FEATHERS) {
            let (clock, is_fed) = (age * 0.3 + f32::from(hen) * 2.1, household.home.hens_are_fed());
            let at = run.center() + run.half_size() * Vec2::new(ops::sin(clock), f32::from(hen) - 1.0);
            let pecks = is_fed && (clock * 9.0).rem_euclid(3.0) < 1.0;
            let mut bird =
                page.at(at.x, at.y).stretched(ops::cos(clock).signum(), 1.0).turned(4.0 * ops::sin(age * 9.0));
            bird.tinted(if pecks { "hen_1" } else { "hen_0" }, feathers);
        }
    }
    if let Some(water) = page.place("ripple") {
        let (cycle, risen) = ((age / 2.6) as u8, (age / 2.6).fract());
        let at = water.min + water.size() * Vec2::new(scatter(cycle, 1.0), scatter(cycle, 2.0));
        page.at(at.x, at.y).scaled(0.1 + 0.5 * risen).faded(0.7 * (1.0 - risen)).sprite("splash_ring");
    }
}

/// They are behind the rest. One at the fence bolts if it is tapped, and when none is there its tracks are.
pub(super) fn draw_deer(page: &mut Painter, household: Household, visit: &Visit, age: f32) {
    let fled = visit.deer_startled.map(|when| age - when);
    let mut at_the_fence = Vec::new();
    for (index, haunt) in (0_u8..).zip(household.deer(household.home.day())) {
        let grazing = if (age * 0.25 + scatter(index, 3.0)).fract() < 0.7 { "deer_0" } else { "deer_1" };
        match (haunt, page.spot(&format!("deer_{index}")), page.spot(&format!("ridge_{index}"))) {
            (Haunt::Fence, Some(at), _) => {
                let run = fled.unwrap_or(0.0);
                let mut deer = page.at(at.x + 170.0 * run, at.y - 14.0 * ops::sin(run * 7.0).abs()).faded(1.5 - run);
                fled.iter().for_each(|_| deer.sprite("deer_2"));
                deer.stretched(-1.0, 1.0).faded(fled.is_none().into()).sprite(grazing);
                at_the_fence.push(at);
            }
            (Haunt::Ridge, _, Some(at)) => page.at(at.x, at.y).scaled(0.34).tinted(grazing, NIGHT),
            _ => {}
        }
    }
    match (at_the_fence.first(), page.place("tracks")) {
        (Some(at), _) if fled.is_none() => page.at(at.x, at.y - 26.0).button(Button::Deer, 52.0, 52.0),
        (None, Some(place)) if household.home.day() > 0 => {
            let (is_fresh, mut ground) = (household.has_fresh_tracks(), page.at(place.center().x, place.center().y));
            ground.at(0.0, 8.0).faded(if is_fresh { 1.0 } else { 0.4 }).sprite("deer_tracks");
            if is_fresh {
                ground.button(Button::Tracks, place.width(), place.height());
                ground.at(0.0, -22.0).beckon(&household.rules().deer.find, age);
            }
        }
        _ => {}
    }
}

pub(super) fn draw_weather(page: &mut Painter, season: Season, age: f32) {
    let (sprite, count, fall) = match season {
        Season::Spring => ("page_petal", 16, 16.0),
        Season::Summer => ("page_firefly", 14, -3.0),
        Season::Autumn => ("page_leaf", 12, 24.0),
        Season::Winter => ("page_flake", 44, 20.0),
    };
    for index in 0..count {
        let [across, down, phase] = [1.0, 2.0, 3.0].map(|salt| scatter(index, salt));
        let (sway, down) = (ops::sin(age + 9.0 * phase), down + age * fall * (0.7 + 0.6 * phase) / SKY.height());
        let at = SKY.min + SKY.size() * Vec2::new(across, down.rem_euclid(1.0)) + Vec2::X * 12.0 * sway;
        let shine = if season == Season::Summer { ops::sin(2.0 * age + 20.0 * phase) } else { 0.9 };
        page.at(at.x, at.y).turned(50.0 * sway).scaled(0.5 + 0.4 * phase).faded(shine).sprite(sprite);
    }
}
