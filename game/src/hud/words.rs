//! Sound words over the big hits, the narrator's captions, and the last word of a run.

use std::collections::VecDeque;

use bevy::prelude::*;
use red_ink_sim::{
    Ending, Outcome, Sim,
    body::{Limb, Part},
    camera::lift,
    data::{Does, Perk, Way},
    hazards::Force,
    modes::survivor::Plight,
    player::Feat,
};

use super::{Hud, Since, points, tally::Tally, threats};
use crate::{
    assets::Translations,
    platform::DisplayMetrics,
    run::{LONG_LINE_UP, Run, SimEvent, ViewCamera},
    ui::{TextStyle, palette::*},
};

const WORD_SECONDS: f32 = 0.55;
const FEAT_SECONDS: f32 = 1.0;
const SPEED_LINE_SECONDS: f32 = 0.3;
const MOST_SKULLS: u32 = 12;
/// For which a caption stays, and after which another may take its place.
const CAPTION_SECONDS: f32 = 4.5;
const READ_IN: f32 = 2.2;
/// Half the room that a word takes, and that the largest feat does.
const FEAT_REACH: Vec2 = Vec2::new(190.0, 66.0);
const WORD_REACH: Vec2 = Vec2::new(60.0, 30.0);
/// Shares of the screen at which a feat may stand, the best first.
const FEAT_SPOTS: [Vec2; 4] = [Vec2::new(0.53, 0.3), Vec2::new(0.68, 0.36), Vec2::new(0.32, 0.3), Vec2::new(0.3, 0.68)];

/// One of each at a time, or a crowd would be all lettering.
#[derive(Resource, Default)]
pub(super) struct Words {
    /// Its sprite, the spot that it stands over, and its tilt.
    word: (Option<(&'static str, Vec2, f32)>, Since),
    /// The kills of a line-up, and where on the screen they are told.
    feat: (u32, Since),
    feat_spot: Vec2,
    caption: (String, Since),
    /// Captions that wait until the last has been read.
    queue: VecDeque<String>,
    ended: Since,
}

impl Words {
    /// The pixel of the latest sound word. It stands well above the horizon, on which every head is.
    fn word_at(&self, sim: &Sim, camera: &ViewCamera, hud: &Hud) -> Option<Vec2> {
        let head = camera.pixel(sim.ground().floors.on(self.word.0?.1) + Vec3::Y * 2.1)?;
        Some(head.with_y((head.y - 46.0 * hud.scale()).max(hud.display.size.y * 0.26)))
    }

    /// The pixels that the latest sound word takes, for as long as the points of its kill could last.
    pub fn word_room(&self, sim: &Sim, camera: &ViewCamera, hud: &Hud) -> Option<Rect> {
        let at = self.word_at(sim, camera, hud).filter(|_| self.word.1.0 < points::SECONDS)?;
        Some(Rect::from_center_half_size(at, 0.6 * WORD_REACH * hud.scale()))
    }
}

/// The spot at which a feat covers the fewest heads.
fn clearest_spot(sim: &Sim, camera: &ViewCamera, screen: Vec2) -> Vec2 {
    let covered = |spot: &Vec2| {
        let room = Rect::from_center_half_size(*spot * screen, Vec2::new(0.16, 0.11) * screen);
        sim.zombies().iter().filter_map(|it| camera.pixel(it.above(1.6))).filter(|&head| room.contains(head)).count()
    };
    FEAT_SPOTS.into_iter().min_by_key(covered).unwrap_or(FEAT_SPOTS[0])
}

/// What the narrator has to say of an outcome.
fn narration(outcome: &Outcome, sim: &Sim, i18n: &Translations) -> Option<String> {
    let building = |index: usize| Some(i18n.told(&sim.level().holdout.as_ref()?.buildings[index].name));
    let stranded = |stand: usize| sim.level().stands[stand].survivor.as_ref();
    let describe = |perk| {
        let Perk { title, line, .. } = &sim.data().perks[perk];
        format!("{}: {}", i18n.told(title), i18n.told(line))
    };
    match *outcome {
        Outcome::Caption(ref words) => Some(i18n.told(words)),
        Outcome::WaveCleared { scrap } => Some(i18n.with("wave-cleared", [("scrap", scrap.into())])),
        Outcome::Raided { building: index, taken: true } => {
            Some(i18n.with("building-taken", [("building", building(index)?.into())]))
        }
        Outcome::Raided { building: index, .. }
            if sim.camp().buildings[index].blows + 1 == sim.data().siegecraft.building_blows.get() =>
        {
            Some(i18n.with("building-raided", [("building", building(index)?.into())]))
        }
        Outcome::DefenderHurt { defender, fled: true, .. } => {
            Some(i18n.with("defender-fled", [("name", i18n.told(&sim.camp().defenders[defender].name).into())]))
        }
        Outcome::Revived(id) => Some(i18n.with("pair-revived", [("player", (id.index() + 1).into())])),
        Outcome::Teamwork { feat: Feat::TugOfWar, .. } => Some(i18n.say("pair-tug-of-war")),
        Outcome::Teamwork { feat: Feat::Bowled, .. } => Some(i18n.say("pair-bowled")),
        Outcome::Forked => Some(i18n.say("which-way")),
        Outcome::Evolved(perk) => Some(describe(perk)),
        Outcome::WaveBegan if sim.wave() == 1 => sim.setup().twist(sim.data()).map(describe),
        Outcome::Rescued { stand } => {
            stranded(stand).map(|it| format!("{}: {}", i18n.told(&it.name), i18n.told(&it.thanks)))
        }
        Outcome::SurvivorHurt(survivor) if survivor.plight == Plight::Dead => {
            stranded(survivor.stand).map(|it| i18n.with("too-late", [("name", i18n.told(&it.name).into())]))
        }
        Outcome::Collected(thing) => match sim.data().things[thing.is].does {
            Does::Heal { .. } => Some(i18n.say("healed")),
            Does::Load { .. } => Some(i18n.say("ammo")),
            _ => Some(i18n.told(&sim.level().papers.get(sim.placing(&thing).paper.as_ref()?)?.headline)),
        },
        Outcome::Roared { zombie, phase } => {
            Some(i18n.told(&sim.data().kinds[sim.zombie(zombie)?.kind].boss.as_ref()?.phases[phase].caption))
        }
        _ => None,
    }
}

pub(super) fn notice(
    mut events: MessageReader<SimEvent>,
    (run, camera, display): (Res<Run>, Res<ViewCamera>, Res<DisplayMetrics>),
    time: Res<Time>,
    i18n: Res<Translations>,
    tally: Res<Tally>,
    words: ResMut<Words>,
) {
    let Words { word, feat, feat_spot, caption, queue, ended } = words.into_inner();
    for since in [&mut word.1, &mut feat.1, &mut caption.1, &mut *ended] {
        since.0 += time.delta_secs();
    }

    for outcome in events.read() {
        if matches!(**outcome, Outcome::WaveBegan) {
            (caption.1, *queue) = default();
        }
        queue.extend(narration(outcome, run.sim(), &i18n));
        if matches!(**outcome, Outcome::Turned) {
            let question = i18n.say("which-way");
            queue.retain(|words| *words != question);
            if caption.0 == question {
                caption.1 = Since::default();
            }
        }
        let mut shout = |sprite, over: Vec3| *word = (Some((sprite, over.xz(), -8.0)), Since::NOW);
        match **outcome {
            Outcome::Blast { at, force: Force::Fire, .. } => shout("word_KABOOM", at),
            Outcome::Blast { at, force: Force::Bile, .. } => shout("word_SPLAT", at),
            Outcome::Blast { at, force: Force::Weight, .. } => shout("word_KRASH", at),
            Outcome::Breached(barricade) => shout("word_KRUNCH", lift(barricade.footprint.centre, 0.0)),
            Outcome::Opened(thing) => shout("word_KRUNCH", thing.at),
            Outcome::Teamwork { at, .. } => shout("word_SHRIP", at),
            Outcome::Shoved { at } => shout("word_SHOVE", at),
            Outcome::Cancelled => {
                run.sim().boss().into_iter().for_each(|(boss, _)| shout("word_KRAK", boss.above(0.0)))
            }
            _ => {}
        }
        match &**outcome {
            Outcome::Lit { at, .. } if word.1.0 > 2.0 => *word = (Some(("word_WHOOMP", at.xz(), 6.0)), Since::NOW),
            Outcome::Unplated(hit) if word.1.0 > 2.0 => *word = (Some(("word_TINK", hit.at.xz(), 9.0)), Since::NOW),
            Outcome::Killed { zombie, part, .. } if word.1.0 > WORD_SECONDS + 0.5 => {
                let sprite = match (part, part.limb()) {
                    _ if zombie.push().length() > 4.0 => "word_BOOM",
                    (Part::Head, _) if zombie.id % 2 == 0 => "word_SPLAT",
                    (Part::Head, _) => "word_BLAM",
                    (_, Some(Limb::Arm)) => "word_SHRIP",
                    (_, Some(Limb::Leg)) => "word_KRAK",
                    _ if zombie.push().length() > 2.0 => "word_THUD",
                    _ => continue,
                };
                *word = (Some((sprite, zombie.at, (zombie.id % 5) as f32 * 6.0 - 14.0)), Since::NOW);
            }
            &Outcome::BrokeIn { at, way: way @ (Way::Window | Way::Car), .. } if word.1.0 > WORD_SECONDS => {
                *word =
                    (Some((if way == Way::Window { "word_KRASH" } else { "word_KLANG" }, at.xz(), -9.0)), Since::NOW);
            }
            Outcome::LineUp { kills } => {
                (*feat, *feat_spot, word.0) =
                    ((*kills, Since::NOW), clearest_spot(run.sim(), &camera, display.size), None);
            }
            Outcome::StandCleared | Outcome::Forked => caption.1 = Since::default(),
            Outcome::Ended(_) => (*ended, caption.1, *queue) = (Since::NOW, Since::default(), default()),
            _ => {}
        }
    }
    if let Some(words) = queue.pop_front_if(|_| caption.1.0 > READ_IN && !tally.shows()) {
        *caption = (words, Since::NOW);
    }
}

/// Overshoots on its way in, holds, and shrinks away.
fn pop(since: Since, seconds: f32) -> f32 {
    EaseFunction::BackOut.sample_clamped(0.3 + since.0 / 0.16) * (since.fading(seconds) * seconds / 0.08).min(1.0)
}

pub(super) fn draw(words: Res<Words>, run: Res<Run>, camera: Res<ViewCamera>, i18n: Res<Translations>, mut hud: Hud) {
    let (scale, size) = (hud.scale(), hud.display.size);
    let hides_a_threat = |at: Vec2, reach: Vec2| {
        let word = Rect::from_center_half_size(at, reach * scale);
        threats::all(run.sim(), &camera).any(|(mark, _)| !mark.intersect(word).is_empty())
    };

    if let (Some((sprite, _, tilt)), since) = words.word
        && let Some(at) = words.word_at(run.sim(), &camera, &hud).filter(|&at| !hides_a_threat(at, WORD_REACH))
    {
        hud.pixel(at).turned(tilt).scaled(0.72 * pop(since, WORD_SECONDS)).sprite(sprite);
    }

    let ((kills, since), at) = (words.feat, size * words.feat_spot);
    if since.0 < FEAT_SECONDS && !hides_a_threat(at, FEAT_REACH) {
        let mut feat =
            hud.pixel(at).turned(-7.0).scaled((1.0 + 0.06 * kills.min(10) as f32) * pop(since, FEAT_SECONDS));
        // A stroke behind it keeps it from reading as part of a shop sign.
        feat.at(-16.0, 1.0).stretched(0.46, 0.62).tinted("swipe", RED);
        feat.at(2.0, 0.0).text(&i18n.say("skewer"), TextStyle::new(24.0, YELLOW).shouted().within(96.0));
        feat.at(-52.0, 1.0).text(&format!("×{kills}"), TextStyle::new(28.0, PAPER).right().edged());
        // A skull for each body, one after another.
        let skulls = kills.min(MOST_SKULLS);
        for skull in 0..skulls {
            let stamped = EaseFunction::BackOut.sample_clamped((since.0 - 0.02 * skull as f32) / 0.08);
            feat.at(-16.0 + 19.0 * (skull as f32 - (skulls - 1) as f32 / 2.0), 27.0)
                .scaled(0.9 * stamped)
                .sprite("skull");
        }
    }

    let (caption, since) = &words.caption;
    let slip = Vec2::new(hud.corner(0.5, 0.0).measure(caption, 15.0) + 18.0, 22.0);
    hud.caption_spot(slip, pop(*since, CAPTION_SECONDS)).caption(caption, 15.0);

    // A Last Stand's win has a screen of its own.
    if let Some(ending) = run.sim().ending().filter(|&it| it == Ending::Lost || run.sim().siege().is_none()) {
        let (verdict, colour) = if ending == Ending::Won { ("cleared", YELLOW) } else { ("eaten", PAPER) };
        let mut last =
            hud.pixel(size / 2.0).turned(-5.0).scaled(EaseFunction::BackOut.sample_clamped(words.ended.0 / 0.3));
        last.at(0.0, 0.0).stretched(1.35, 1.9).tinted("swipe", RED);
        last.text(&i18n.say(verdict), TextStyle::new(64.0, colour).shouted().within(480.0));
    }
}

/// Speed lines close in from the edges through the slow motion of a long line-up. They stay out of the middle.
pub(super) fn draw_speed_lines(words: Res<Words>, mut hud: Hud) {
    const LINES: u8 = 44;
    let ((kills, since), half) = (words.feat, hud.display.size / 2.0);
    let strength = since.fading(SPEED_LINE_SECONDS);
    if kills < LONG_LINE_UP || strength == 0.0 || hud.settings.reduced_flashes {
        return;
    }
    let mut painter = hud.ui.painter(half, 1.0);
    for line in (0..LINES).map(f32::from) {
        let scatter = ops::sin(line * 12.9 + (since.0 * 30.0).floor());
        let out = Vec2::from_angle((line + 0.4 * scatter) * std::f32::consts::TAU / f32::from(LINES));
        let (tip, side) = (out * (1.45 - strength.sqrt() * (0.62 + 0.14 * scatter)), out.perp() * 0.018);
        painter.fill(&[tip, out * 1.5 - side, out * 1.5 + side].map(|corner| corner * half), PAPER);
    }
}
