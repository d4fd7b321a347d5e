//! The safehouse's own page: what a tap on each place does, and the labels over the drawing.

use bevy::prelude::*;
use red_ink_sim::{
    data::{Boon, Room},
    safehouse::{Act, Household, Want},
};

use super::{
    super::{add_screen, buttons::ButtonStyle, menu::Menu},
    folk, house, want_words, yard,
};
use crate::{
    assets::Translations,
    audio::Cue,
    base::Screen,
    input::Presses,
    save::{Safehouse, Scores},
    ui::{Area, Button, Painter, TextStyle, palette::*},
};

/// The part of the drawing that must be inside the safe area.
const SEEN: Vec2 = Vec2::new(812.0, 368.0);
/// The lunchbox and the way forward, which keep to the drawing's quiet corner.
const LUNCHBOX: Vec2 = Vec2::new(251.0, 157.0);
const PLAY: Vec2 = Vec2::new(338.0, 157.0);

/// What has happened on this visit. Rooms go by their places in the rules, and moments by the screen's age.
#[derive(Resource, Default)]
pub(super) struct Visit {
    /// The shut room that is being asked about.
    asked: Option<usize>,
    pub opened: Option<(usize, f32)>,
    /// The room that was last tapped, which has something to say.
    pub heard: Option<(usize, f32)>,
    /// Produce that has just been picked up, and where.
    gathered: Option<(String, &'static str, f32)>,
    pub deer_startled: Option<f32>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Visit>().add_systems(OnEnter(Screen::Safehouse), |mut visit: ResMut<Visit>| *visit = default());
    add_screen(app, Screen::Safehouse, respond, draw);
}

fn respond(
    (presses, menu): (Res<Presses>, Menu),
    mut safehouse: Safehouse,
    mut visit: ResMut<Visit>,
    mut next: ResMut<NextState<Screen>>,
    mut cues: MessageWriter<Cue>,
) {
    let (data, now) = (safehouse.data.clone(), menu.age());
    let rules = &data.safehouse;
    let Some(&button) = presses.first() else { return };
    match (button, visit.asked.take()) {
        (Button::Next, Some(index)) if let Some(room) = rules.rooms.get(index) => {
            let is_bought = safehouse.act(Act::Buy(room.name.clone()));
            if is_bought {
                (visit.opened, visit.heard) = (Some((index, now)), Some((index, now + house::LIGHTS_IN)));
                cues.write(Cue::of_a_menu("home-open"));
            }
        }
        (_, Some(_)) => {}
        (Button::Next, _) => next.set(Screen::Levels),
        (Button::Back, _) => next.set(Screen::Title),
        (Button::Pantry, _) => next.set(Screen::Pantry),
        (Button::Deer, _) => _ = visit.deer_startled.get_or_insert(now),
        (Button::Tracks, _) if safehouse.act(Act::FollowTheTracks) => {
            visit.gathered = Some((rules.deer.find.clone(), "tracks", now));
            cues.write(Cue::of_a_menu("home-harvest"));
        }
        (Button::Room(index), _) if let Some(room) = rules.rooms.get(usize::from(index)) => match &room.gives {
            _ if !safehouse.household().is_open(room) => visit.asked = Some(index.into()),
            Some(Boon::Workbench) => next.set(Screen::Workbench),
            Some(Boon::Beds(_)) => next.set(Screen::Garden),
            Some(Boon::Shots(_)) if room.name == yard::POND => next.set(Screen::Pond),
            Some(Boon::Eggs(_)) if safehouse.act(Act::TakeTheEggs) => {
                visit.gathered = Some((rules.hens.lay.clone(), "nest", now));
                cues.write(Cue::of_a_menu("home-hen"));
            }
            Some(Boon::Eggs(_)) if safehouse.act(Act::Feed) => _ = cues.write(Cue::of_a_menu("home-hen")),
            _ => visit.heard = Some((index.into(), now)),
        },
        _ => {}
    }
}

/// Pixels in one of the drawing's units.
fn scale(menu: &Menu) -> f32 {
    (menu.display.safe.size() / SEEN).min_element()
}

fn painter<'a>(menu: &'a mut Menu) -> Painter<'a> {
    let (centre, scale) = (menu.display.safe.center(), scale(menu));
    menu.ui.painter(centre, scale)
}

/// The menu's area for a button that lies at a spot on the drawing.
fn area_at(menu: &Menu, spot: Vec2, width: f32, height: f32) -> Area {
    let at = (menu.display.safe.center() + spot * scale(menu) - menu.origin()) / menu.scale();
    Area::around(at.x, at.y / menu.spread(), width, height)
}

fn draw(safehouse: Safehouse, visit: Res<Visit>, scores: Res<Scores>, i18n: Res<Translations>, mut menu: Menu) {
    let (household, age, whole) = (safehouse.household(), menu.age(), menu.whole());
    menu.painter().fill(&whole, NIGHT);
    let page = &mut painter(&mut menu);
    page.sprite("page_back");
    yard::draw_deer(page, household, &visit, age);
    house::draw(page, household, &visit, &scores, age);
    yard::draw(page, household, age);
    folk::draw(page, household, safehouse.journal.hero(), age);
    yard::draw_weather(page, household.season(), age);
    folk::draw_talk(page, household, &visit, &i18n, age);
    for (index, room) in (0..=u8::MAX).zip(&household.rules().rooms) {
        label(page, index, room, household, age);
    }
    lunchbox(page, household, &visit, age);

    menu.purse(household, &i18n);
    menu.back_button();
    let play = area_at(&menu, PLAY, 114.0 * scale(&menu) / menu.scale(), 48.0);
    menu.button(Button::Next, &i18n.say("play"), play, ButtonStyle::MAIN.sized(30.0));
    if let Some(room) = visit.asked.and_then(|index| household.rules().rooms.get(index)) {
        ask_about(&mut menu, room, household, &i18n);
    }
}

/// A room's button, with its price, or with a sign that there is something to do there.
fn label(page: &mut Painter, index: u8, room: &Room, household: Household, age: f32) {
    let (Some(place), want) = (page.place(&room.name), Want::Room(room)) else { return };
    let mut middle = page.at(place.center().x, place.center().y);
    if household.is_open(room) || household.is_in_reach(want) {
        middle.button(Button::Room(index), place.width(), place.height());
    }
    if household.can_buy(want) {
        let throb = 1.1 + 0.06 * ops::sin(age * 5.0);
        middle.turned(-4.0).scaled(throb).tag("salvage", &room.price.to_string(), YELLOW);
    } else if household.is_in_reach(want) {
        middle.turned(-3.0).scaled(0.85).tag("salvage", &room.price.to_string(), NIGHT);
    } else if let Some(item) = chore(room, household).filter(|_| household.is_open(room)) {
        middle.at(0.0, 10.0 - place.height() / 2.0).beckon(item, age + f32::from(index));
    }
}

/// The item that stands for what can be done in a room.
fn chore<'a>(room: &Room, household: Household<'a>) -> Option<&'a str> {
    let (home, rules) = (household.home, household.rules());
    match room.gives.as_ref()? {
        Boon::Workbench => household.recipes().any(|it| household.can_buy(Want::Recipe(it))).then_some("hammer"),
        Boon::Beds(_) if room.name == yard::GARDEN => {
            let mut beds = (0..household.count(Boon::Beds)).map(|bed| home.bed(bed));
            let ripe = beds.clone().flatten().find(|sown| sown.left == 0).map(|sown| sown.crop.as_str());
            ripe.or(beds.any(|bed| bed.is_none()).then_some("grain"))
        }
        Boon::Shots(_) if room.name == yard::POND => home.catch().is_none().then_some(&rules.pond.gives),
        Boon::Eggs(_) if home.eggs() > 0 => Some(&rules.hens.lay),
        Boon::Eggs(_) => (!home.hens_are_fed() && household.feed().is_some()).then_some("grain"),
        _ => None,
    }
}

/// It holds the next run's provision, and whatever is picked up flies to it.
fn lunchbox(page: &mut Painter, household: Household, visit: &Visit, age: f32) {
    let mut lunchbox = page.at(LUNCHBOX.x, LUNCHBOX.y);
    lunchbox.button(Button::Pantry, 54.0, 52.0);
    lunchbox.item("lunchbox");
    household.home.packed().into_iter().for_each(|packed| lunchbox.at(0.0, -6.0).scaled(0.8).item(packed));
    if let Some((item, from, when)) = &visit.gathered
        && let (Some(from), flown @ ..1.0) = (page.place(from), (age - when) / 0.7)
    {
        let at = from.center().lerp(LUNCHBOX, flown * flown) - Vec2::Y * 200.0 * flown * (1.0 - flown);
        page.at(at.x, at.y).turned(200.0 * flown).item(item);
    }
}

fn ask_about(menu: &mut Menu, room: &Room, household: Household, i18n: &Translations) {
    let [title, line] = want_words(Want::Room(room), household.data, i18n);
    menu.question();
    menu.ask(&title, &line);
    menu.purse(household, i18n);
    let can_buy = household.can_buy(Want::Room(room));
    menu.at(640.0, 84.0).turned(6.0).scaled(1.6).tag("salvage", &room.price.to_string(), YELLOW);
    if can_buy {
        return menu.answers([(Button::Back, i18n.say("home-later")), (Button::Next, i18n.say("home-open"))]);
    }
    let short = u64::from(room.price).saturating_sub(household.salvage());
    let words = i18n.with("home-short", [("count", short.into())]);
    menu.at(422.0, 212.0).text(&words, TextStyle::new(17.0, RED).within(490.0));
    menu.answers([(Button::Next, i18n.say("home-later"))]);
}
