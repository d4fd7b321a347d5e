//! The page itself: its panels' frames, and all that is lettered on it.

use bevy::prelude::*;
use red_ink_sim::{
    Ending, Outcome,
    body::Limb,
    data::{Data, Id, Perk},
    hazards::Force,
    player::grade,
};

use super::{Angle, Comic, DarePanel, SIZE};
use crate::{
    assets::{Translations, i18n::clock},
    base::Hero,
    run::{Moment, Run, Subject},
    ui::{Painter, TextStyle, grown, palette::*},
};

/// The page is laid out in units of this many pixels.
const UNIT: f32 = 2.0;
const PAGE: Vec2 = Vec2::new(SIZE.x as f32 / UNIT, SIZE.y as f32 / UNIT);
/// What the panels fill, over the row of perks, and the paper between them.
const FIELD: Rect = Rect { min: Vec2::new(11.0, 68.0), max: Vec2::new(PAGE.x - 11.0, PAGE.y - 36.0) };
const GUTTER: f32 = 11.0;
/// How far a gutter leans from end to end.
const LEAN: f32 = 30.0;

#[derive(Default)]
pub(crate) struct Masthead {
    pub name: String,
    title: String,
    issue: String,
    starring: String,
    score: String,
    grade: char,
    heroes: Vec<Hero>,
    /// The run's, each with its title.
    perks: Vec<(Id<Perk>, String)>,
}

impl Masthead {
    pub(super) fn of(run: &Run, name: &str, i18n: &Translations) -> Self {
        let (sim, setup, choice) = (run.sim(), run.sim().setup(), |name: &str| i18n.name("choice", name).into());
        Self {
            name: name.into(),
            title: i18n.told(&sim.level().title),
            issue: i18n.with(
                "comic-issue",
                [("mode", choice(setup.mode.into())), ("difficulty", choice(setup.difficulty.into()))],
            ),
            starring: i18n.say("comic-starring"),
            score: i18n.number(sim.score().points),
            grade: grade(sim.score().points, sim.level()),
            heroes: sim.players().map(|(id, _)| run.hero_of(id)).collect(),
            perks: sim
                .players()
                .flat_map(|(_, player)| player.build().perks())
                .map(|&it| (it, i18n.told(&sim.data().perks[it].title)))
                .collect(),
        }
    }
}

pub(crate) struct Panel {
    pub moment: Moment,
    pub angle: Angle,
    /// Clockwise from the top left.
    frame: [Vec2; 4],
    pub caption: String,
    /// The hero's mood and words. A survivor, who is in the picture already, has no mood.
    says: Option<(Option<&'static str>, String)>,
    /// The sprite of its sound word.
    noise: Option<&'static str>,
    /// Shouted across its foot.
    feat: Option<String>,
}

impl Panel {
    fn bounds(&self) -> Rect {
        self.frame.iter().fold(Rect::EMPTY, |bounds, &corner| bounds.union_point(corner))
    }

    pub fn pixels(&self) -> Vec2 {
        self.bounds().size() * UNIT
    }

    /// The share of its width by which its subject makes room for the hero.
    pub fn aside(&self) -> f32 {
        if self.has_the_hero() { 0.16 } else { 0.0 }
    }

    fn has_the_hero(&self) -> bool {
        matches!(self.says, Some((Some(_), _)))
    }
}

/// One tier, or two of which the lower has no fewer panels. What needs room gets a wider one.
pub(super) fn lay_out(moments: Vec<Moment>, has_a_dare: bool, name: &str, i18n: &Translations) -> Vec<Panel> {
    let width = |moment: &Moment| match moment.subject {
        Subject::LineUp(_) => 1.75,
        Subject::End(_) | Subject::Crowd(_) => 1.45,
        Subject::Blast(_) | Subject::FirstBlood | Subject::CloseCall => 1.2,
        Subject::Streak(..) | Subject::Rescue(_) | Subject::Boss => 1.0,
    };
    let tiers: Vec<&[Moment]> = match moments.split_at(moments.len() / 2) {
        (upper, lower) if moments.len() > 2 => vec![upper, lower],
        _ => vec![&moments],
    };
    let rule = |tier: usize, x: f32| {
        let tilt = if tier.is_multiple_of(tiers.len()) { 0.0 } else { 0.022 * (FIELD.center().x - x) };
        FIELD.min.y.lerp(FIELD.max.y, tier as f32 / tiers.len() as f32) + tilt
    };
    let mut panels = Vec::new();
    for (tier, &moments) in tiers.iter().enumerate() {
        let right = FIELD.max.x - if has_a_dare && tier + 1 == tiers.len() { DarePanel::WIDTH } else { 0.0 };
        let edge = |index: usize, foot: bool| {
            let share = moments[..index].iter().map(width).sum::<f32>() / moments.iter().map(width).sum::<f32>();
            let lean = if index.is_multiple_of(moments.len()) { 0.0 } else { LEAN / 2.0 };
            let x =
                FIELD.min.x.lerp(right, share) + if (index + tier).is_multiple_of(2) == foot { lean } else { -lean };
            Vec2::new(x, rule(tier + usize::from(foot), x))
        };
        for (index, moment) in moments.iter().enumerate() {
            let frame = [edge(index, false), edge(index + 1, false), edge(index + 1, true), edge(index, true)];
            panels.push(told(moment, grown(frame, -GUTTER / 2.0), name, i18n));
        }
    }
    // The hero has the last word, and is never in two panels running.
    for index in (1..panels.len()).rev() {
        if panels[index].has_the_hero() && panels[index - 1].has_the_hero() {
            panels[index - 1].says = None;
        }
    }
    panels
}

fn told(moment: &Moment, frame: [Vec2; 4], name: &str, i18n: &Translations) -> Panel {
    let (sim, data) = (&*moment.sim, moment.sim.data());
    let boss = sim.boss().map(|(boss, _)| boss).or(moment.victims().find(|it| it.is_boss));
    let boss = boss.and_then(|boss| Some(i18n.told(&data.kinds[boss.kind].boss.as_ref()?.title)));
    let force =
        sim.outcomes().iter().find_map(|it| if let Outcome::Blast { force, .. } = it { Some(*force) } else { None });
    let (id, count, mood, noise) = match moment.subject {
        Subject::FirstBlood => ("first", 0, Some("grim"), Some("word_BLAM")),
        Subject::Crowd(count) => ("crowd", count, Some("shock"), None),
        Subject::Streak(Limb::Head, length) => ("streak-head", length as usize, None, Some("word_SPLAT")),
        Subject::Streak(Limb::Arm, length) => ("streak-arm", length as usize, None, Some("word_SHRIP")),
        Subject::Streak(Limb::Leg, length) => ("streak-leg", length as usize, None, Some("word_KRAK")),
        Subject::LineUp(kills) => ("line-up", kills as usize, None, None),
        Subject::Blast(kills) => {
            ("blast", kills, None, Some(if force == Some(Force::Weight) { "word_KRASH" } else { "word_KABOOM" }))
        }
        Subject::Rescue(_) => ("rescue", 0, None, None),
        Subject::Boss => ("boss", 0, None, None),
        Subject::CloseCall => ("close", 0, Some("grim"), Some("word_THUD")),
        Subject::End(Some(Ending::Lost)) => ("death", 0, Some("shock"), Some("word_KRUNCH")),
        Subject::End(None) => ("left", 0, Some("grim"), None),
        Subject::End(_) if sim.siege().is_some() => ("dawn", sim.score().stats.kills as usize, Some("smile"), None),
        Subject::End(_) if boss.is_some() => ("won", 0, Some("smile"), Some("word_BOOM")),
        Subject::End(_) => ("through", 0, None, None),
    };
    let survivor =
        if let Subject::Rescue(stand) = moment.subject { sim.level().stands[stand].survivor.as_ref() } else { None };
    let variables = [
        ("name", name.into()),
        ("time", clock(sim.ticks()).into()),
        ("count", count.into()),
        ("boss", boss.unwrap_or_default().into()),
        ("survivor", survivor.map_or_else(String::new, |it| i18n.told(&it.name)).into()),
    ];
    let says = mood.map(|_| {
        (mood, i18n.say(&format!("comic-{id}-says-{}", sim.score().points.wrapping_add(sim.ticks().into()) % 3 + 1)))
    });
    Panel {
        angle: Angle::on(moment),
        caption: i18n.with(&format!("comic-{id}"), variables),
        says: says.or(survivor.map(|it| (None, i18n.told(&it.thanks)))),
        feat: matches!(moment.subject, Subject::LineUp(_)).then(|| format!("×{count} {}", i18n.say("skewer"))),
        moment: moment.clone(),
        frame,
        noise,
    }
}

/// Draws the next panel, whose picture fills `exposed` of the panel image. The first brings the paper with it, and the
/// last the masthead, which overhangs the panels.
pub(crate) fn letter_panel(painter: Painter, comic: &Comic, exposed: Vec2) {
    let (mut painter, panel) = (painter.scaled(UNIT), &comic.panels[comic.rendered]);
    if comic.rendered == 0 {
        let ui = [Vec2::ZERO, PAGE.with_y(0.0), PAGE, PAGE.with_x(0.0)];
        painter.fill(&ui, PAPER);
        painter.dots(&ui, PAPER_SHADE, 4.0, |at| 0.25 + 0.4 * at.y / PAGE.y);
    }
    let bounds = panel.bounds();
    painter.fill(&grown(panel.frame, 2.8), INK);
    painter.image_quad(panel.frame, |at| (at - bounds.min) / bounds.size() * exposed);
    painter.within(&panel.frame, |painter| dress(painter, panel, &comic.masthead.heroes));
    // The border again, over the picture's hard edge.
    for (&from, &to) in panel.frame.iter().zip(panel.frame.iter().cycle().skip(1)) {
        painter.line(from, to, 2.0, INK);
    }
    letter(&mut painter, panel);
    if comic.rendered + 1 == comic.panels.len() {
        let top = panel.frame[1].y;
        let frame =
            Rect::new(FIELD.max.x - DarePanel::WIDTH + GUTTER / 2.0, top, FIELD.max.x - GUTTER / 2.0, bounds.max.y);
        comic.dare_panel.iter().for_each(|dare| dare.draw(&mut painter, frame, UNIT));
        masthead(&mut painter, &comic.masthead);
        build(&mut painter, &comic.masthead.perks, panel.moment.sim.data());
    }
}

/// What is drawn over the picture, inside its frame.
fn dress(painter: &mut Painter, panel: &Panel, heroes: &[Hero]) {
    const LINES: u8 = 56;
    let (bounds, subject) = (panel.bounds(), panel.moment.subject);
    let centre = bounds.center() + Vec2::X * panel.aside() * bounds.width();
    let mut middle = painter.at(centre.x, centre.y);
    if panel.noise.is_some() || panel.feat.is_some() || subject == Subject::Boss {
        for line in (0..LINES).map(f32::from) {
            let scatter = ops::sin(line * 12.9);
            let out = Vec2::from_angle((line + 0.4 * scatter) * std::f32::consts::TAU / f32::from(LINES));
            let ray = [out * (0.98 + 0.2 * scatter), out * 2.0 - out.perp() * 0.024, out * 2.0 + out.perp() * 0.024];
            middle.fill(&ray.map(|corner| corner * bounds.half_size()), if panel.feat.is_some() { PAPER } else { INK });
        }
    }
    if let Some((Some(mood), _)) = panel.says {
        let foot = panel.frame[3];
        // A second player looks over the first's shoulder.
        for (hero, (x, size)) in heroes.iter().zip([(62.0, 0.64), (122.0, 0.54)]).rev() {
            painter
                .at(foot.x.max(panel.frame[0].x - 12.0) + x, foot.y + 5.0)
                .scaled(size)
                .sprite(&format!("{hero}_{mood}"));
        }
    }
}

fn letter(painter: &mut Painter, panel: &Panel) {
    let ([top_left, top_right, bottom_right, bottom_left], bounds) = (panel.frame, panel.bounds());
    let room = (top_right.x - top_left.x - 16.0).min(300.0);
    let width = painter
        .wrap(&panel.caption, 14.0, room - 14.0)
        .iter()
        .map(|line| painter.measure(line, 14.0))
        .fold(0.0, f32::max);
    let height = painter.at(top_left.x + 12.0 + width / 2.0, top_left.y + 2.0).turned(-1.5).passage(
        &panel.caption,
        14.0,
        room,
        YELLOW,
    );
    match &panel.says {
        Some((Some(_), words)) => {
            let lines = painter.wrap(words, 13.0, 137.0).len() as f32;
            let foot = Vec2::new(bottom_left.x.max(top_left.x) + 86.0, bottom_left.y - 154.0);
            painter
                .at(foot.x, (foot.y - 15.0 * lines).max(top_left.y + height + 11.0))
                .turned(-3.0)
                .balloon(words, 13.0, 150.0, -1.0);
        }
        // It lies across the foot of the picture, so its tail points up.
        Some((None, words)) => {
            let width = bottom_right.x - bottom_left.x - 44.0;
            let lines = painter.wrap(words, 13.0, width - 13.0).len() as f32;
            let mut balloon =
                painter.at(bottom_left.midpoint(bottom_right).x, bottom_left.y - 22.0 - 15.0 * lines).turned(2.0);
            let tail = [(12.0, 3.0), (8.0, -20.0), (32.0, 3.0)].map(Vec2::from);
            balloon.fill(&grown(tail, 2.0), INK);
            balloon.passage(words, 13.0, width, Srgba::WHITE);
            balloon.fill(&tail, Srgba::WHITE);
        }
        None => {}
    }
    if let Some(noise) = panel.noise {
        let right = bottom_right.x.min(top_right.x + 10.0);
        painter
            .at(right - 74.0, bottom_right.y - 36.0)
            .turned(-9.0)
            .scaled(if noise.len() > 10 { 1.0 } else { 1.25 })
            .sprite(noise);
    }
    if let Some(feat) = &panel.feat {
        let mut across = painter.at(bounds.center().x, bounds.max.y - 36.0).turned(-5.0);
        across.at(0.0, 0.0).stretched(0.68, 0.8).tinted("swipe", RED);
        across.text(feat, TextStyle::new(38.0, YELLOW).shouted().within(240.0));
    }
}

fn masthead(painter: &mut Painter, masthead: &Masthead) {
    let band = [(0.0, 0.0), (PAGE.x, 0.0), (PAGE.x, 58.0), (0.0, 63.0)].map(Vec2::from);
    painter.at(0.0, 3.0).fill(&band, RED);
    painter.fill(&band, INK);
    painter.dots(&band, RED_SHADE, 4.0, |at| 0.9 - at.x / 420.0);
    painter.at(108.0, 35.0).turned(-3.0).scaled(0.39).sprite("logo");
    painter.at(222.0, 24.0).text(&masthead.title, TextStyle::new(32.0, PAPER).left().within(250.0));
    painter.at(222.0, 48.0).text(&masthead.issue, TextStyle::new(13.0, YELLOW).left().within(250.0));
    painter.at(600.0, 13.0).text(&masthead.starring, TextStyle::new(12.0, RED));
    painter.at(600.0, 37.0).text(&masthead.name, TextStyle::new(32.0, PAPER).within(210.0));
    painter.at(874.0, 31.0).text(&masthead.score, TextStyle::new(42.0, YELLOW).right().within(150.0));
    let mut stamp = painter.at(918.0, 40.0).turned(8.0);
    stamp.at(0.0, 0.0).scaled(0.24).sprite("grade_burst");
    stamp.at(-1.0, -2.0).scaled(0.26).sprite(&format!("grade_{}", masthead.grade));
}

fn build(painter: &mut Painter, perks: &[(Id<Perk>, String)], data: &Data) {
    let step = (FIELD.width() / perks.len() as f32).min(150.0);
    for (place, (perk, title)) in perks.iter().enumerate() {
        let mut item = painter.at(FIELD.min.x + 22.0 + step * place as f32, PAGE.y - 19.0);
        item.at(0.0, 0.0).scaled(0.8).perk_badge(&data.perks[*perk]);
        let lines = if step < 64.0 { Vec::new() } else { item.wrap(title, 12.0, step - 42.0) };
        for (row, line) in lines.iter().take(2).enumerate() {
            let y = 12.0 * (row as f32 - (lines.len().min(2) - 1) as f32 / 2.0);
            item.at(21.0, y).text(line, TextStyle::new(12.0, INK).left().within(step - 42.0));
        }
    }
}
