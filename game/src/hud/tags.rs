//! What is lettered onto the world: a fork's signs, a survivor's cry, the revenant's name, what a siege has at stake,
//! and a ring on what would kill a crowd.

use bevy::prelude::*;
use red_ink_sim::{
    Sim,
    data::Does,
    hazards::{HUGE_BLAST, Placed},
    modes::story::FORK_SECONDS,
    player::What,
};

use super::Hud;
use crate::{
    assets::Translations,
    run::{Run, ViewCamera},
    save::Scores,
    ui::{TextStyle, palette::*},
};

/// The width of `fork_arrow`.
const ARROW: f32 = 150.0;
/// Metres within which a thing is marked, unless its blast is huge.
const NEAR: f32 = 16.0;

/// Whether a thing is one that a stand is built round, and that a player might not think to shoot.
fn is_the_answer(thing: &Placed, sim: &Sim) -> bool {
    match sim.data().things[thing.is].does {
        Does::Explode { radius, .. } => *radius > HUGE_BLAST && thing.at.distance(sim.eye().position()) < 3.0 * *radius,
        Does::Fall { .. } | Does::Spill { .. } => thing.at.distance(sim.eye().position()) < NEAR,
        _ => false,
    }
}

pub(super) fn draw(
    (run, camera, time): (Res<Run>, Res<ViewCamera>, Res<Time>),
    (scores, i18n): (Res<Scores>, Res<Translations>),
    mut hud: Hud,
) {
    let (sim, scale, seconds) = (run.sim(), hud.scale(), time.elapsed_secs_wrapped());
    let fork = &sim.stand().fork;
    let middle = fork.iter().map(|turning| camera.eye.bearing(*turning.at)).sum::<f32>() / fork.len() as f32;
    for target in sim.shootables() {
        let Some(at) = camera.pixel(target.centre).filter(|&at| camera.is_on_screen(at)) else { continue };
        // Units of the HUD in a metre, where it is.
        let metre = camera.focal / target.centre.distance(camera.eye.position()) / scale;
        match target.what {
            What::Sign(index) => {
                let (left, side) =
                    (sim.choosing().unwrap_or(0.0), (camera.eye.bearing(target.centre.xz()) - middle).signum());
                let grown = EaseFunction::BackOut.sample_clamped((FORK_SECONDS - left) / 0.25);
                let mut post = hud.pixel(at);
                post.line(Vec2::ZERO, Vec2::Y * 1.7 * metre * grown.min(1.0), 0.13 * metre, INK);
                let tilt = side * (-4.0 + 2.0 * ops::sin(seconds * 5.0));
                let mut sign = post.turned(tilt).scaled(grown * 2.2 * target.half.x * metre / ARROW);
                sign.at(0.0, 0.0).stretched(side, 1.0).sprite("fork_arrow");
                sign.at(-8.0 * side, 0.0).text(&i18n.told(&fork[index].label), TextStyle::new(25.0, INK).within(104.0));
            }
            What::Survivor if let Some(survivor) = sim.stranded().filter(|_| !sim.rail().is_riding()) => {
                let mut tag = hud.pixel(at).moved(0.0, -1.45 * metre - 24.0).turned(4.0 * ops::sin(seconds * 6.0));
                tag.fill(&[(-6.0, 14.0), (6.0, 14.0), (0.0, 28.0)].map(Vec2::from), PAPER);
                tag.passage(&i18n.say("help"), 13.0, 60.0, PAPER);
                for blow in (0..survivor.blows).map(|blow| blow as f32 - (survivor.blows - 1) as f32 / 2.0) {
                    tag.at(13.0 * blow, -9.0).scaled(0.24).sprite("heart");
                }
            }
            What::Thing(index) if is_the_answer(&sim.things()[index], sim) && sim.clear_shot_at(&target).is_some() => {
                hud.pixel(at).turned(seconds * 90.0).scaled(0.62 + 0.06 * ops::sin(seconds * 6.0)).sprite("weak_ring");
            }
            _ => {}
        }
    }
    // A door or a defender that is taking blows shows how many more it can stand.
    let full = sim.data().siegecraft.building_blows.get() as f32;
    let doors = sim
        .camp()
        .buildings
        .iter()
        .map(|it| (sim.ground().floors.on(it.door) + Vec3::Y * 3.2, it.blows as f32 / full, "icon_house"));
    let posts =
        sim.camp().defenders.iter().filter_map(|it| Some((it.post?.feet + Vec3::Y * 2.3, it.morale, "icon_rescue")));
    let hurt =
        doors.filter(|&(_, share, _)| share > 0.0 && share < 1.0).chain(posts.filter(|&(_, morale, _)| morale < 0.55));
    for (at, share, icon) in hurt.filter_map(|(point, share, icon)| Some((camera.pixel(point)?, share, icon))) {
        let mut tag = hud.pixel(at).scaled(0.7 + 0.04 * ops::sin(seconds * 6.0));
        tag.arc(17.0, 8.0, 0.0, 1.0, INK);
        tag.arc(17.0, 5.0, 0.0, share, GREEN);
        tag.scaled(0.85).sprite(icon);
    }
    for revenant in sim.zombies().iter().filter(|zombie| sim.is_revenant(zombie) && sim.shows(zombie)) {
        if let Some(at) = camera.pixel(revenant.above(2.2)) {
            hud.pixel(at)
                .turned(-3.0)
                .text(&scores.board().last_name, TextStyle::new(15.0, YELLOW).edged().within(130.0));
        }
    }
}
