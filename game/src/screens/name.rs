//! Name entry, on the game's own keyboard. The score is saved already; this only renames it, and its comic page.

use bevy::{prelude::*, state::state::PreviousState};
use red_ink_sim::PlayerId;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    OnceSaved, add_screen,
    buttons::ButtonStyle,
    menu::{BLEED, Menu},
};
use crate::{
    assets::Translations,
    base::Screen,
    input::Presses,
    run::Run,
    save::{Edit, NAME_LENGTH, Scores, check_name, end_run},
    ui::{Area, Button, TextStyle, palette::*, slab},
};

/// Each row of keys, and how far it is indented.
const ROWS: [(&str, f32); 4] = [("1234567890", 0.0), ("QWERTYUIOP", 0.0), ("ASDFGHJKL-", 10.0), ("ZXCVBNM", 0.0)];
const KEYBOARD: Area = Area::new(51.5, 152.0, 781.5, 368.0);
const KEY_PITCH: f32 = KEYBOARD.width() / 10.0;
const DONE: Area = Area::around(734.0, 98.0, 120.0, 60.0);

/// The entry that is to be renamed, if it is not the run's own.
#[derive(Resource)]
pub(super) struct Renaming(pub String);

#[derive(Resource, Default)]
struct Signing {
    /// Of the entry, which practice and a score of nothing do not have.
    id: String,
    score: u64,
    /// It stands until a key is pressed.
    old_name: String,
    typed: Option<String>,
    /// Whose turn it is, if the entry is a pair's.
    player: Option<PlayerId>,
    came_from: Screen,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Signing>().add_systems(OnEnter(Screen::Name), open);
    add_screen(app, Screen::Name, respond, draw);
}

fn open(
    (run, scores): (Res<Run>, Res<Scores>),
    (renaming, previous): (Option<Res<Renaming>>, Option<Res<PreviousState<Screen>>>),
    mut commands: Commands,
) {
    let id = renaming.map_or(run.id.to_string(), |renaming| renaming.0.clone());
    let entry = scores.board().entry(&id);
    commands.remove_resource::<Renaming>();
    commands.insert_resource(Signing {
        score: entry.map_or(run.sim().score().points, |entry| entry.score),
        old_name: entry.map_or(scores.name_of(&run), |entry| &entry.name).into(),
        typed: None,
        player: entry.and_then(|entry| entry.partner.as_ref()).map(|_| PlayerId::FIRST),
        came_from: previous
            .map(|it| **it)
            .filter(|it| matches!(it, Screen::Comic | Screen::Scores))
            .unwrap_or(Screen::Results),
        id,
    });
}

impl Signing {
    fn sign(&self, run: &mut Run, scores: &mut Scores) {
        let Some(name) = self.typed.as_deref().map(str::trim).filter(|name| !name.is_empty()) else { return };
        if self.player == Some(PlayerId::SECOND) {
            return scores.edit(Edit::RenamePartner { id: self.id.clone(), name: name.into() });
        } else if scores.board().entry(&self.id).is_some() {
            scores.edit(Edit::Rename { id: self.id.clone(), name: name.into() });
        }
        if self.id == run.id.to_string() {
            run.name = Some(name.into());
            run.counts().then(|| scores.edit(Edit::NameNext(name.into())));
        }
    }
}

fn respond(
    presses: Res<Presses>,
    (mut signing, mut run, mut scores): (ResMut<Signing>, ResMut<Run>, ResMut<Scores>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let signing = &mut *signing;
    for button in presses.iter() {
        match *button {
            Button::Key(key) => {
                let longer = format!("{}{key}", signing.typed.as_deref().unwrap_or(""));
                if check_name(&longer).is_ok() {
                    signing.typed = Some(longer);
                }
            }
            Button::RubOut => {
                let name = signing.typed.get_or_insert_with(|| signing.old_name.clone());
                name.truncate(name.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
            }
            Button::Next => {
                signing.sign(&mut run, &mut scores);
                let partner = scores.board().entry(&signing.id).and_then(|entry| entry.partner.clone());
                if let Some(old_name) = partner.filter(|_| signing.player == Some(PlayerId::FIRST)) {
                    return (signing.player, signing.old_name, signing.typed) =
                        (Some(PlayerId::SECOND), old_name, None);
                } else if signing.came_from == Screen::Results {
                    commands.run_system_cached(end_run);
                }
                let onward = if signing.came_from == Screen::Comic { Screen::Comic } else { Screen::Scores };
                return commands.insert_resource(OnceSaved::go_to(onward));
            }
            Button::Back => next.set(signing.came_from),
            _ => {}
        }
    }
}

/// *Done* is nowhere near the results' *Next*, so that no run of taps in one place can skip the name.
fn draw(signing: Res<Signing>, scores: Res<Scores>, i18n: Res<Translations>, mut menu: Menu) {
    let (spread, age) = (menu.spread(), menu.age());
    menu.burst(560.0, 80.0, VIOLET, VIOLET_SHADE);
    let tray = menu.outline([(-BLEED, 178.0), (BLEED, 122.0), (BLEED, 800.0), (-BLEED, 800.0)]);
    let mut painter = menu.painter();
    painter.at(0.0, -5.0).fill(&tray, RED);
    painter.fill(&tray, INK);
    painter.dots(&tray, VIOLET_SHADE, 7.0, |at| (at.y / spread - 230.0) / 190.0);

    menu.at(738.0, 372.0).turned(14.0 + 3.0 * ops::sin(age * 2.0)).scaled(0.7).sprite("grinning_head");

    let rank = scores.board().rank(&signing.id);
    menu.heading(&i18n.say(if rank == Some(1) { "name-record" } else { "name-who" }), true);
    menu.at(56.0, 104.0)
        .turned(-2.0)
        .label(&rank.map_or(i18n.say("name-unranked"), |rank| i18n.with("name-rank", [("rank", rank.into())])), 20.0);
    let score = i18n.number(signing.score);
    menu.at(262.0, 101.0).turned(-3.0).text(&score, TextStyle::new(36.0, YELLOW).shouted().within(150.0));

    let name = signing.typed.as_deref().unwrap_or(&signing.old_name);
    let mut field = menu.at(506.0, 100.0).turned(-1.0);
    field.card(slab(310.0, 64.0, 5), PAPER, 3.4, 5.0);
    field.at(-40.0, -40.0).label(&i18n.say("name-sign"), 16.0);
    signing.player.into_iter().for_each(|player| field.at(-140.0, -38.0).scaled(1.4).player_mark(player));
    let width = field.measure(name, 44.0).min(250.0);
    field
        .at(-138.0, 0.0)
        .text(name, TextStyle::new(44.0, if signing.typed.is_some() { RED } else { RED_SHADE }).left().within(250.0));
    if age.fract() < 0.65 {
        field.at(-120.0 + width, 15.0).stretched(0.065, 0.12).tinted("swipe", INK);
    }
    field.at(144.0, 22.0).text(
        &i18n.with("name-length", [("length", name.graphemes(true).count().into()), ("most", NAME_LENGTH.into())]),
        TextStyle::new(14.0, INK).right(),
    );

    let height = 52.0 * spread.min(1.3);
    let mut rest = KEYBOARD;
    for (row, ((keys, indent), area)) in (0_u8..).zip(ROWS.into_iter().zip(KEYBOARD.rows(ROWS.len()))) {
        rest = area.with_height(height);
        rest.take_left(indent);
        for (column, key) in (0_u8..).zip(keys.chars()) {
            let style = if row == 0 { ButtonStyle::DARK } else { ButtonStyle::PLAIN };
            let style = style.sized(30.0).tilted(f32::from((column * 5 + row) % 3) - 1.0);
            menu.button(Button::Key(key), &key.to_string(), rest.take_left(KEY_PITCH).with_width(70.0), style);
        }
    }
    let rub_out = rest.take_left(81.0).with_width(76.0);
    menu.button(Button::RubOut, "", rub_out, ButtonStyle::DARK.tilted(-2.0));
    menu.centre_of(rub_out).moved(-1.0, 0.0).sprite("rub_out");
    menu.button(Button::Next, &i18n.say("done"), DONE, ButtonStyle::MAIN);
}
