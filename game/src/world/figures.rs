//! Tells the shaders where the nearest zombies are, so that signs, neon, flames and the dead give way behind them.

use bevy::prelude::*;
use red_ink_sim::zombie::Zombie;

use super::scene::Scene;
use crate::{
    base::{Frame, Screen},
    render::FrameUniform,
    run::{Begin, ViewCamera},
};

/// Metres, as the lens has them, within which a zombie counts.
const WITHIN: f32 = 14.0;
/// The height of the middle of what gives way, and half of its height: for a zombie, and for a boss.
const ZOMBIE: (f32, f32) = (1.25, 1.15);
const BOSS: (f32, f32) = (2.0, 2.7);
/// Seconds in which it spreads behind one who has come, and closes behind one who has gone.
const FADE: f32 = 0.35;

struct Figure {
    zombie: u32,
    centre: Vec3,
    radius: f32,
    /// From 0 to 1.
    spread: f32,
}

#[derive(Resource, Default)]
struct Figures(Vec<Figure>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Figures>()
        .add_observer(|_: On<Begin>, mut figures: ResMut<Figures>| figures.0.clear())
        .add_systems(Update, follow.in_set(Frame::Draw));
}

fn follow(
    (scene, camera, time): (Scene, Res<ViewCamera>, Res<Time>),
    screen: Res<State<Screen>>,
    mut figures: ResMut<Figures>,
    mut frame: ResMut<FrameUniform>,
    mut nearest: Local<Vec<(f32, usize)>>,
) {
    let (zombies, eye, room) = (scene.sim().zombies(), camera.eye, frame.figures.len());
    let rank = |zombie: &Zombie| if zombie.is_boss { 0.0 } else { zombie.at.distance(eye.at) / eye.zoom };
    nearest.clear();
    nearest.extend(zombies.iter().map(rank).zip(0..).filter(|&(metres, _)| metres < WITHIN));
    nearest.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let shown = nearest.iter().map(|&(_, index)| &zombies[index]).filter(|it| scene.sim().shows(it)).take(room);

    // A still has no time in which to fade.
    let step = if scene.is_a_still() { 1.0 } else { time.delta_secs() / FADE };
    figures.0.iter_mut().for_each(|figure| figure.spread -= step);
    for zombie in shown.filter(|_| scene.is_a_still() || screen.is_fight() && camera.is_the_players()) {
        let (height, radius) = if zombie.is_boss { BOSS } else { ZOMBIE };
        let known = figures.0.iter().position(|figure| figure.zombie == zombie.id);
        let before = known.map_or(-step, |index| figures.0.remove(index).spread);
        let centre = zombie.rewound(scene.lag()).above(height);
        figures.0.push(Figure { zombie: zombie.id, centre, radius, spread: (before + 2.0 * step).min(1.0) });
    }
    figures.0.retain(|figure| figure.spread > 0.0);

    let clip_from_world = camera.clip_from_world();
    let mut placed = figures.0.iter().rev().filter_map(|figure| {
        let clip = clip_from_world * figure.centre.extend(1.0);
        let half_height = figure.radius * figure.spread.sqrt() * camera.focal / clip.w / (camera.size().y / 2.0);
        (clip.w > 0.5).then(|| (clip.xy() / clip.w).extend(half_height).extend(clip.w))
    });
    frame.aspect = camera.size().x / camera.size().y;
    frame.figures = std::array::from_fn(|_| placed.next().unwrap_or_default());
}
