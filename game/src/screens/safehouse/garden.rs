//! The garden: a tap sows an empty bed with the chosen seed, or harvests a ripe one.

use bevy::prelude::*;
use red_ink_sim::{
    data::{Boon, Crop},
    safehouse::{Act, Household, Sown},
};

use super::{
    super::{add_screen, menu::Menu},
    perk_words,
};
use crate::{
    assets::Translations,
    audio::Cue,
    base::Screen,
    input::Presses,
    save::Safehouse,
    ui::{Area, Button, Painter, TextStyle, grown, palette::*, slab},
};

const SCENE: Area = Area::new(52.0, 72.0, 792.0, 304.0);
const SEEDS: f32 = 336.0;

#[derive(Resource, Default)]
struct Trowel {
    /// By its place among the crops.
    seed: usize,
    /// The bed that was last worked, at what age of the screen, and what came out of it.
    worked: Option<(u8, f32, Option<(String, u8)>)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trowel>().add_systems(OnEnter(Screen::Garden), open);
    add_screen(app, Screen::Garden, respond, draw);
}

/// It opens on the seed in season of which the pantry has least.
fn open(safehouse: Safehouse, mut trowel: ResMut<Trowel>) {
    let household = safehouse.household();
    let crops = household.rules().garden.crops.iter().enumerate();
    let seed = crops.min_by_key(|(_, crop)| (!is_in_season(crop, household), household.home.stock(&crop.name)));
    *trowel = Trowel { seed: seed.map_or(0, |(index, _)| index), worked: None };
}

fn is_in_season(crop: &Crop, household: Household) -> bool {
    crop.seasons.contains(&household.season())
}

fn respond(
    (presses, menu): (Res<Presses>, Menu),
    mut safehouse: Safehouse,
    mut trowel: ResMut<Trowel>,
    mut next: ResMut<NextState<Screen>>,
    mut cues: MessageWriter<Cue>,
) {
    match presses.first() {
        Some(Button::Next | Button::Back) => next.set(Screen::Safehouse),
        Some(&Button::Seed(seed)) => trowel.seed = seed.into(),
        Some(&Button::Bed(bed)) => {
            let household = safehouse.household();
            let growing = household.home.bed(bed).and_then(|sown| household.rules().crop(&sown.crop));
            let harvest = growing.map(|crop| (crop.name.clone(), household.harvest_of(crop)));
            let sowing = household.rules().garden.crops.get(trowel.seed).map(|crop| Act::Sow(bed, crop.name.clone()));
            if safehouse.act(Act::Harvest(bed)) || sowing.is_some_and(|sow| safehouse.act(sow)) {
                cues.write(Cue::of_a_menu(if harvest.is_some() { "home-harvest" } else { "home-sow" }));
                trowel.worked = Some((bed, menu.age(), harvest));
            }
        }
        _ => {}
    }
}

/// One plant, standing on the painter and swaying.
pub(super) fn plant(painter: &mut Painter, sown: &Sown, household: Household, age: f32) {
    let is_new = household.rules().crop(&sown.crop).is_some_and(|crop| sown.left >= household.runs_to_grow(crop));
    let stage = match sown.left {
        0 => &sown.crop,
        _ if is_new => "sprout",
        _ => "leafy",
    };
    painter.at(0.0, 0.0).turned(2.5 * ops::sin(age * 1.5)).sprite_or(&format!("crop_{stage}"), "crop_leafy");
}

fn draw(safehouse: Safehouse, trowel: Res<Trowel>, i18n: Res<Translations>, mut menu: Menu) {
    let (household, age) = (safehouse.household(), menu.age());
    let crops = &household.rules().garden.crops;
    let seed = crops.get(trowel.seed);
    menu.burst(422.0, 150.0, TEAL_SHADE, NIGHT);
    let panel = menu.fitting("scene_garden", SCENE);
    let scale = menu.scene("scene_garden", panel);
    let sowable = seed.filter(|crop| is_in_season(crop, household));
    for bed in 0..u8::MAX {
        let mut scene = menu.centre_of(panel).scaled(scale);
        let Some((plot, foot)) = scene.place(&format!("plot_{bed}")).zip(scene.spot(&format!("plot_{bed}_foot")))
        else {
            break;
        };
        if bed >= household.count(Boon::Beds) {
            scene.at(foot.x, foot.y - 14.0).turned(-8.0).sprite("padlock");
            continue;
        }
        scene.at(plot.center().x, plot.center().y).button(Button::Bed(bed), plot.width(), plot.height());
        let worked = trowel.worked.as_ref().filter(|it| it.0 == bed).map(|(_, when, harvest)| (age - when, harvest));
        draw_bed(&mut scene.at(foot.x, foot.y), bed, worked, sowable, household, age);
    }

    menu.heading(&i18n.name("garden", household.season().into()), true);
    menu.purse(household, &i18n);
    let mut footer = menu.main_button_of_width(&i18n.say("done"), 130.0);
    let packets = footer.take_left(SEEDS.max(48.0 * crops.len() as f32).min(footer.width()));
    for ((index, crop), cell) in (0..=u8::MAX).zip(crops).zip(packets.columns(crops.len())) {
        let (is_sowable, outline) = (is_in_season(crop, household), slab(cell.width() - 14.0, 42.0, index.into()));
        let mut packet = menu.centre_of(cell);
        packet.button(Button::Seed(index), cell.width(), cell.height());
        packet.fill(&grown(outline, if usize::from(index) == trowel.seed { 6.0 } else { 0.0 }), RED);
        packet.card(outline, if is_sowable { PAPER } else { NIGHT }, 2.0, 0.0);
        packet.at(0.0, 0.0).scaled(0.8).faded(if is_sowable { 1.0 } else { 0.35 }).item(&crop.name);
        for (place, &season) in (0_u8..).zip(&crop.seasons).filter(|_| !is_sowable) {
            let sprite = format!("season_{}", <&str>::from(season));
            packet.at(13.0 - 19.0 * f32::from(place), 12.0).scaled(0.4).sprite(&sprite);
        }
    }
    if let Some(crop) = seed {
        let ([title, line], room) = (perk_words(&crop.name, household.data, &i18n), footer.width() - 10.0);
        let title = match is_in_season(crop, household) {
            true => i18n.with("garden-takes", [("crop", title.into()), ("runs", household.runs_to_grow(crop).into())]),
            false => i18n.with("garden-out-of-season", [("crop", title.into())]),
        };
        let mut notes = menu.left_of(footer).moved(10.0, 0.0);
        notes.at(0.0, -15.0).text(&title, TextStyle::new(17.0, YELLOW).left().edged().within(room));
        for (y, line) in [3.0, 18.0].into_iter().zip(notes.wrap(&line, 14.0, room)) {
            notes.at(0.0, y).text(&line, TextStyle::new(14.0, PAPER).left().edged().within(room));
        }
    }
}

fn draw_bed(
    soil: &mut Painter,
    bed: u8,
    worked: Option<(f32, &Option<(String, u8)>)>,
    seed: Option<&Crop>,
    household: Household,
    age: f32,
) {
    let since = worked.map_or(f32::MAX, |(since, _)| since);
    match household.home.bed(bed) {
        Some(sown) => {
            for (order, x) in [(0.0, -55.0), (2.0, 55.0), (1.0, 0.0)] {
                let grown = EaseFunction::BackOut.sample_clamped(since * 4.0 - 0.3 * order);
                plant(&mut soil.at(x, 0.0).scaled(grown), sown, household, age + x);
            }
            if sown.left == 0 {
                soil.at(0.0, -104.0).scaled(1.4).beckon(&sown.crop, age);
            } else {
                let mut stake = soil.at(0.0, 34.0).turned(-2.0);
                stake.at(-42.0, 0.0).scaled(0.7).item(&sown.crop);
                stake.at(8.0, 0.0).scaled(1.15).tag("run", &sown.left.to_string(), PAPER);
            }
        }
        None if since > 0.8 => {
            seed.into_iter().for_each(|crop| soil.at(0.0, -40.0).scaled(1.4).beckon(&crop.name, age))
        }
        None => {}
    }
    if let Some((flown @ ..1.0, Some((crop, count)))) = worked {
        let rise = -30.0 - 70.0 * EaseFunction::CubicOut.sample_clamped(flown);
        soil.at(0.0, rise).scaled(2.0).faded(4.0 * (1.0 - flown)).tag(crop, &format!("+{count}"), YELLOW);
    }
}
