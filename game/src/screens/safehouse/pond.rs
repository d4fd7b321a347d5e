//! The pond: half a minute of shooting at splashes, once between runs.

use bevy::prelude::*;
use red_ink_sim::{
    data::Boon,
    safehouse::{Act, Pond},
};

use super::super::{add_screen, menu::Menu};
use crate::{
    assets::Translations,
    audio::Cue,
    base::Screen,
    input::{Pointers, Presses},
    save::Safehouse,
    ui::{Area, Button, Painter, TextStyle, palette::*},
};

const SCENE: Area = Area::new(52.0, 70.0, 792.0, 308.0);
/// Seconds for which a shot's spray and a caught fish show, and for which a shoal's shadows do after a splash.
const SPRAY: f32 = 0.9;
const SHADOWS: f32 = 1.3;

/// A visit to the pond.
#[derive(Resource)]
pub(crate) struct Angling {
    pond: Pond,
    day: u32,
    /// Each shot, with its age and the fish that it stunned.
    shots: Vec<(Vec2, f32, Vec<Vec2>)>,
    /// In pixels, as it was last drawn.
    water: Rect,
}

impl Angling {
    /// The pixel of each splash, with the fish in its shoal.
    pub fn splashes(&self) -> impl Iterator<Item = (Vec2, usize)> {
        self.pond.splashes().iter().map(|it| (self.water.center() + it.at * self.pixels_a_metre(), it.fish))
    }

    fn pixels_a_metre(&self) -> Vec2 {
        self.water.half_size() / Pond::HALF_SIZE
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Pond), arrive)
        .add_systems(OnExit(Screen::Pond), |mut commands: Commands| commands.remove_resource::<Angling>());
    add_screen(app, Screen::Pond, respond, draw);
}

/// Once a shot has been fired, leaving ends the day's fishing.
fn arrive(safehouse: Safehouse, mut commands: Commands) {
    let (household, home) = (safehouse.household(), safehouse.household().home);
    let shots = if home.catch().is_none() { household.count(Boon::Shots) } else { 0 };
    let pond = Pond::new(safehouse.data.0.clone(), home.day(), shots);
    commands.insert_resource(Angling { pond, day: home.day(), shots: Vec::new(), water: Rect::EMPTY });
}

fn respond(
    (presses, pointers, time): (Res<Presses>, Res<Pointers>, Res<Time>),
    mut safehouse: Safehouse,
    mut angling: ResMut<Angling>,
    mut next: ResMut<NextState<Screen>>,
    mut cues: MessageWriter<Cue>,
) {
    if matches!(presses.first(), Some(Button::Next | Button::Back)) {
        next.set(Screen::Safehouse);
    }
    for tap in pointers.ended().iter().filter(|tap| tap.button == Button::Water) {
        let at = (tap.at - angling.water.center()) / angling.pixels_a_metre();
        let Some(stunned) = angling.pond.shoot(at) else { continue };
        cues.write_batch(["pistol", if stunned.is_empty() { "home-splash" } else { "home-catch" }].map(Cue::of_a_menu));
        safehouse.act(Act::Land(angling.day, angling.pond.catch()));
        angling.shots.push((at, 0.0, stunned));
    }
    angling.pond.advance(time.delta_secs());
    angling.shots.iter_mut().for_each(|(_, age, _)| *age += time.delta_secs());
    cues.write_batch(angling.pond.splashes().iter().find(|it| it.age == 0.0).map(|_| Cue::of_a_menu("home-splash")));
}

fn draw(safehouse: Safehouse, mut angling: ResMut<Angling>, i18n: Res<Translations>, mut menu: Menu) {
    let household = safehouse.household();
    menu.burst(422.0, 150.0, NIGHT, VIOLET_SHADE);
    let panel = menu.fitting("scene_pond", SCENE);
    let scale = menu.scene("scene_pond", panel);
    let (middle, pixels) = (panel.centre() * Vec2::new(1.0, menu.spread()), menu.scale());
    let Some(water) = menu.painter().place("water") else { return };
    let centre = menu.origin() + (middle + water.center() * scale) * pixels;
    angling.water = Rect::from_center_size(centre, water.size() * scale * pixels);
    let (pond, spread) = (&angling.pond, menu.spread());
    if !pond.is_over() {
        menu.centre_of(panel).button(Button::Water, panel.width(), panel.height() * spread);
    }
    let mut surface = menu.centre_of(panel).scaled(scale).moved(water.center().x, water.center().y);
    draw_water(&mut surface, &angling, water.half_size() / Pond::HALF_SIZE, *household.rules().pond.reach);

    menu.heading(&i18n.say("room-pond"), true);
    menu.purse(household, &i18n);
    let mut footer = menu.main_button_of_width(&i18n.say("done"), 130.0);
    let catch = household.home.catch().unwrap_or(0).to_string();
    menu.centre_of(footer.take_left(96.0)).scaled(1.5).tag(&household.rules().pond.gives, &catch, PAPER);
    let (shots, mut belt) = (household.count(Boon::Shots), menu.left_of(footer.take_left(130.0)));
    for shot in 0..shots {
        let x = 14.0 + f32::from(shot) * (110.0 / f32::from(shots)).min(20.0);
        let sprite = if shot < pond.shots() { "bullet_loaded" } else { "bullet_spent" };
        belt.at(x, 0.0).scaled(1.7).sprite(sprite);
    }
    let mut dial = menu.centre_of(footer.take_left(52.0));
    dial.disc(22.0, INK);
    let left = if pond.is_over() { 0.0 } else { pond.seconds() };
    dial.arc(18.0, 4.0, 0.0, left / *household.rules().pond.seconds, YELLOW);
    dial.text(&left.ceil().to_string(), TextStyle::new(19.0, PAPER).within(26.0));
    let advice = match (pond.is_over(), angling.shots.is_empty()) {
        (true, _) => "pond-over",
        (_, true) => "pond-advice",
        _ => "pond-scattered",
    };
    menu.centre_of(footer).moved(0.0, -22.0).turned(-1.0).passage(
        &i18n.say(advice),
        15.0,
        footer.width() - 16.0,
        YELLOW,
    );
}

/// `metre` is how long one is each way.
fn draw_water(surface: &mut Painter, angling: &Angling, metre: Vec2, reach: f32) {
    let ring = |surface: &mut Painter, at: Vec2, size: f32, opacity: f32| {
        surface.at(at.x * metre.x, at.y * metre.y).scaled(size).faded(opacity).sprite("splash_ring");
    };
    let spray = |surface: &mut Painter, at: Vec2, size: f32, age: f32| {
        let sprite = format!("splash_{}", (age * 3.0).min(2.0) as u8);
        surface.at(at.x * metre.x, at.y * metre.y).scaled(size).faded(4.0 * (1.0 - age)).sprite(&sprite);
    };
    for (at, shoal) in angling.pond.fish() {
        let seen = (1.0 - shoal.dived / SHADOWS).max(2.0 * shoal.fright - 1.0);
        let mut shadow = surface.at(at.x * metre.x, at.y * metre.y).turned(shoal.heading.to_angle().to_degrees());
        shadow.at(0.0, 0.0).scaled(0.8).faded(seen).tinted("fish_shadow", NIGHT);
    }
    for splash in angling.pond.splashes() {
        let size = 0.5 + 0.22 * splash.fish as f32;
        ring(surface, splash.at, size * (0.5 + 1.3 * splash.age), 1.0 - splash.age);
        spray(surface, splash.at, size, 2.5 * splash.age);
    }
    for (at, age, stunned) in angling.shots.iter().filter(|(_, age, _)| *age < SPRAY) {
        let age = age / SPRAY;
        // The noise, running out across the water.
        ring(surface, *at, reach + 3.5 * age, 1.0 - age);
        spray(surface, *at, 1.6, 1.6 * age);
        for (order, fish) in (0_u8..).zip(stunned) {
            let lean = (f32::from(order) - (stunned.len() - 1) as f32 / 2.0) * 44.0;
            let at = *fish * metre + Vec2::new(lean * age, -260.0 * age * (1.0 - 0.75 * age));
            surface.at(at.x, at.y).turned(400.0 * age + lean).scaled(1.3).faded(6.0 * (1.0 - age)).sprite("fish_leap");
        }
        surface
            .at(at.x * metre.x + 36.0, at.y * metre.y - 24.0)
            .scaled(0.5)
            .faded(1.0 - 5.0 * age)
            .sprite("fx_flash_0");
    }
}
