//! Renders the comic page, a panel a frame. The world draws a kept moment as a `Still`, through that panel's camera,
//! into the panel image. That is then drawn onto the page image, with the panel's lettering.

use std::io::Cursor;

use bevy::{
    prelude::*,
    render::gpu_readback::{Readback, ReadbackComplete},
};
use image::{DynamicImage, ImageFormat, RgbaImage};
use red_ink_sim::{
    Outcome,
    body::{Clip, Motion},
    hazards::{Fire, Force},
};

use crate::{
    base::Frame,
    comic,
    comic::{Comic, PageExported, Panel},
    render::{ComicTargets, FrameUniform, RenderStats, Span, Vertices},
    run::{Download, Moment, Subject, ViewCamera},
    ui::{ComicLayer, Ui},
    world::{
        Still, VfxRng,
        effects::{Effects, Particle},
        gore,
        gore::Remains,
        hazards,
        horde::{BodyInstance, Wounds},
        street::{Fixtures, Surfaces},
        things::Aboard,
    },
};

/// Seconds after a shot, and after a blast, at which what flies is at its best.
const JUST_AFTER: f32 = 0.06;
const IN_BLOOM: f32 = 0.26;

pub(crate) fn plugin(app: &mut App) {
    let is_due = |comic: Res<Comic>, camera: Single<&Camera>, stats: Res<RenderStats>| {
        !comic.is_whole() && camera.is_active && stats.get().complete
    };
    let render = (set_the_scene, enact, letter)
        .chain()
        .run_if(comic::shows.and_then(is_due).and_then(not(resource_exists::<Download>)));
    app.add_systems(Update, (rest, render).chain().after(Frame::React).before(Frame::Draw))
        .add_systems(Update, (light, clear).chain().after(Frame::Draw).before(Frame::Hud).run_if(is_rendering))
        .add_systems(First, read_once)
        .add_systems(PreUpdate, read_back.run_if(|comic: Res<Comic>| comic.wanted && comic.is_whole()));
}

fn is_rendering(comic_targets: Res<ComicTargets>) -> bool {
    comic_targets.size.is_some()
}

fn rest(mut comic_targets: ResMut<ComicTargets>, mut layer: Single<&mut Span, With<ComicLayer>>) {
    (comic_targets.size, **layer) = default();
}

/// Nothing of how the street stands now may show, or the page would not be the one that the replay makes.
fn set_the_scene(
    (comic, remains): (Res<Comic>, Query<Entity, With<BodyInstance>>),
    (mut still, mut camera, mut comic_targets): (ResMut<Still>, ResMut<ViewCamera>, ResMut<ComicTargets>),
    (mut fixtures, mut wounds, mut aboard): (ResMut<Fixtures>, ResMut<Wounds>, ResMut<Aboard>),
    mut frame: ResMut<FrameUniform>,
    mut commands: Commands,
) {
    let panel = &comic.panels[comic.rendered];
    let (sim, size) = (&*panel.moment.sim, ComicTargets::fitted(panel.pixels()));
    (*camera, comic_targets.size) = (panel.angle.camera(sim, size.as_vec2(), panel.aside()), Some(size));
    let is_acted = |is_boss: bool| is_boss && panel.moment.subject == Subject::Boss;
    still.0 = Some(sim.still(|zombie| !is_acted(zombie.is_boss) && !panel.angle.is_blocked_by(zombie, &camera)));
    remains.iter().for_each(|entity| commands.entity(entity).despawn());
    fixtures.mend(sim);
    wounds.forget();
    (*aboard, frame.dawn) = (default(), sim.night_gone().powi(2));
}

/// The moment's outcomes are answered as they were in play, and then held a little way in.
fn enact(
    comic: Res<Comic>,
    camera: Res<ViewCamera>,
    surfaces: Res<Surfaces>,
    mut effects: ResMut<Effects>,
    mut commands: Commands,
) {
    let Panel { moment: Moment { subject, sim }, angle, .. } = &comic.panels[comic.rendered];
    let (effects, rng) = (&mut *effects, &mut VfxRng::new(sim.ticks().into()));
    let (mut fallen, mut seconds) = (0.0_f32, JUST_AFTER);
    *effects = default();
    for outcome in sim.outcomes() {
        gore::spill(outcome, sim, &surfaces, effects, rng);
        hazards::throw_about(outcome, sim, f32::MAX, effects, rng);
        match *outcome {
            Outcome::Fired { weapon, to } if sim.data().weapons[weapon].pierces => {
                let from = sim.eye().position() - Vec3::Y * 0.1;
                effects.show(Particle { reaches: Some(to), ..Particle::new(&["fx_beam"], from, (0.11, 0.11), 1.0) });
            }
            Outcome::Blast { force, .. } if force != Force::Bile => seconds = IN_BLOOM,
            // Down a line, each is a little less far into its fall than the one before.
            Outcome::Killed { ref zombie, part, along }
                if !(matches!(subject, Subject::Blast(_)) && angle.is_blocked_by(zombie, &camera)) =>
            {
                let into = if zombie.is_boss { 1.5 } else { (0.24 - 0.025 * fallen).max(0.08) };
                let into = if matches!(subject, Subject::Streak(..)) { 0.06 } else { into };
                commands.spawn_batch(gore::falling(zombie, part, along, into, sim).map(|figure| (figure, Remains)));
                fallen += 1.0;
            }
            _ => {}
        }
    }
    if let Some((boss, _)) = sim.boss().filter(|_| *subject == Subject::Boss) {
        let roar = Motion::new(Clip::Roar, 0.45 * sim.data().bodies[boss.body].track(Clip::Roar).seconds());
        commands.spawn((BodyInstance { motion: roar, ..BodyInstance::from(boss) }, Remains));
    }
    let is_behind = |fire: &&Fire| {
        fire.at.xz().distance(camera.eye.at) - fire.radius > angle.focus.xz().distance(camera.eye.at) - 1.0
    };
    sim.fires().iter().filter(is_behind).for_each(|fire| hazards::blaze(fire, sim, 0.0, effects));
    effects.hold(seconds, sim);
}

fn letter(
    comic_targets: Res<ComicTargets>,
    (mut comic, mut ui): (ResMut<Comic>, ResMut<Ui>),
    layer: Single<(&mut Vertices, &mut Span), With<ComicLayer>>,
) {
    comic::letter_panel(ui.painter(Vec2::ZERO, 1.0), &comic, comic_targets.share());
    let ((mut vertices, mut span), drawn) = (layer.into_inner(), ui.take_vertices());
    vertices.set(&drawn);
    *span = Span::once(0..drawn.len() as u32);
    comic.rendered += 1;
}

/// There is no shake, clock or flash in a panel, and no stand is too dark to see.
fn light(camera: Res<ViewCamera>, mut frame: ResMut<FrameUniform>) {
    *frame = FrameUniform {
        clip_from_world: camera.clip_from_world(),
        dot_pitch: 5.0,
        ink: 1.9 / camera.focal,
        dark: frame.dark.min(0.3),
        seconds: 0.0,
        flash: default(),
        blazes: default(),
        ..*frame
    };
}

fn clear(mut still: ResMut<Still>, mut effects: ResMut<Effects>) {
    (*still, *effects) = default();
}

fn read_back(comic_targets: Res<ComicTargets>, mut comic: ResMut<Comic>, mut commands: Commands) {
    comic.wanted = false;

    commands.spawn(Readback::texture(comic_targets.page_image.clone())).observe(
        |read: On<ReadbackComplete>, mut commands: Commands| {
            let (size, mut png) = (comic::SIZE, Cursor::new(Vec::new()));
            let picture = RgbaImage::from_raw(size.x, size.y, read.data.clone());
            let Some(picture) = picture.map(|it| DynamicImage::from(it).into_rgb8()) else { return };
            picture.write_to(&mut png, ImageFormat::Png).expect("a PNG can be written to memory");
            commands.trigger(PageExported(png.into_inner()));
            commands.entity(read.entity).despawn();
        },
    );
}

/// Bevy would read it again on every frame.
fn read_once(readers: Query<Entity, With<Readback>>, mut commands: Commands) {
    readers.iter().for_each(|reader| _ = commands.entity(reader).remove::<Readback>());
}
