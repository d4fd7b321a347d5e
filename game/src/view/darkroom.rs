//! Develops the comic page. For one frame each, the view is shown a kept moment in place of the run, through that
//! panel's own lens; the press then lays the picture on the print, with the panel's lettering.

use std::io::Cursor;

use bevy::{
    prelude::*,
    render::gpu_readback::{Readback, ReadbackComplete},
};
use image::{DynamicImage, ImageFormat, RgbaImage};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use red_ink_sim::{
    Outcome, Sim,
    body::{Clip, Motion},
    havoc::{Fire, Force},
};

use super::{
    Whim,
    effects::{Effects, Mote},
    gore::{self, Remains},
    havoc,
    horde::{Figure, Wounds},
    sheet::Print,
    street::{Fixtures, Surfaces},
    things::Aboard,
};
use crate::{
    app::Frame,
    comic::{self, Comic, Moment, Panel, Printed, Subject},
    lens::Lens,
    page::Page,
    press::{Exposure, FrameUniform, Span, Tally, Vertices},
    run::Run,
};

/// Seconds after a shot, and after a blast, at which what flies is at its best.
const JUST_AFTER: f32 = 0.06;
const IN_BLOOM: f32 = 0.26;

/// The run's own simulation, while a moment stands in for it.
#[derive(Resource)]
struct SetAside(Sim);

pub(super) fn plugin(app: &mut App) {
    let is_due = |comic: Res<Comic>, camera: Single<&Camera>, tally: Res<Tally>| {
        !comic.is_whole() && camera.is_active && tally.get().complete
    };
    let stage = (set_the_scene, enact, letter).chain().run_if(comic::shows.and_then(is_due));
    app.add_systems(Update, (rest, stage).chain().after(Frame::React).before(Frame::Draw))
        .add_systems(
            Update,
            (light, strike).chain().after(Frame::Draw).before(Frame::Hud).run_if(resource_exists::<SetAside>),
        )
        .add_systems(First, read_once)
        .add_systems(PreUpdate, read_back.run_if(|comic: Res<Comic>| comic.wanted && comic.is_whole()));
}

fn rest(mut exposure: ResMut<Exposure>, mut print: Single<&mut Span, With<Print>>) {
    (exposure.size, **print) = default();
}

/// Nothing of how the street stands now may show, or the page would not be the one that the replay makes.
fn set_the_scene(
    (comic, remains): (Res<Comic>, Query<Entity, With<Figure>>),
    (mut run, mut lens, mut exposure): (ResMut<Run>, ResMut<Lens>, ResMut<Exposure>),
    (mut fixtures, mut wounds, mut aboard): (ResMut<Fixtures>, ResMut<Wounds>, ResMut<Aboard>),
    mut frame: ResMut<FrameUniform>,
    mut commands: Commands,
) {
    let panel = &comic.panels[comic.developed];
    let (sim, size) = (&*panel.moment.sim, Exposure::fitted(panel.pixels()));
    (*lens, exposure.size) = (panel.angle.lens(sim, size.as_vec2(), panel.aside()), Some(size));
    let is_acted = |is_boss: bool| is_boss && panel.moment.subject == Subject::Boss;
    let still = sim.still(|zombie| !is_acted(zombie.is_boss) && !panel.angle.is_blocked_by(zombie, &lens));
    commands.insert_resource(SetAside(std::mem::replace(&mut run.sim, still)));
    remains.iter().for_each(|entity| commands.entity(entity).despawn());
    fixtures.mend(sim);
    wounds.forget();
    (*aboard, frame.dawn, run.lag) = (default(), sim.night_gone().powi(2), 0.0);
}

/// The moment's outcomes are answered as they were in play, and then held a little way in.
fn enact(
    comic: Res<Comic>,
    lens: Res<Lens>,
    surfaces: Res<Surfaces>,
    mut effects: ResMut<Effects>,
    mut commands: Commands,
) {
    let Panel { moment: Moment { subject, sim }, angle, .. } = &comic.panels[comic.developed];
    let (effects, whim) = (&mut *effects, &mut Whim(Pcg32::seed_from_u64(sim.ticks().into())));
    let (mut fallen, mut seconds) = (0.0_f32, JUST_AFTER);
    *effects = default();
    for outcome in sim.outcomes() {
        gore::spill(outcome, sim, &surfaces, effects, whim);
        havoc::throw_about(outcome, sim, f32::MAX, effects, whim);
        match *outcome {
            Outcome::Fired { weapon, to } if sim.data().weapons[weapon].pierces => {
                let from = sim.eye().position() - Vec3::Y * 0.1;
                effects.show(Mote { reaches: Some(to), ..Mote::new(&["fx_beam"], from, (0.11, 0.11), 1.0) });
            }
            Outcome::Blast { force, .. } if force != Force::Bile => seconds = IN_BLOOM,
            // Down a line, each is a little less far into its fall than the one before.
            Outcome::Killed { ref zombie, part, along }
                if !(matches!(subject, Subject::Blast(_)) && angle.is_blocked_by(zombie, &lens)) =>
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
        commands.spawn((Figure { motion: roar, ..Figure::from(boss) }, Remains));
    }
    let is_behind =
        |fire: &&Fire| fire.at.xz().distance(lens.eye.at) - fire.radius > angle.focus.xz().distance(lens.eye.at) - 1.0;
    sim.fires().iter().filter(is_behind).for_each(|fire| havoc::blaze(fire, sim, 0.0, effects));
    effects.hold(seconds, sim);
}

fn letter(
    exposure: Res<Exposure>,
    (mut comic, mut page): (ResMut<Comic>, ResMut<Page>),
    print: Single<(&mut Vertices, &mut Span), With<Print>>,
) {
    comic::print(page.pen(Vec2::ZERO, 1.0), &comic, exposure.share());
    let ((mut vertices, mut span), drawn) = (print.into_inner(), page.tear_off());
    vertices.set(&drawn);
    *span = Span::once(0..drawn.len() as u32);
    comic.developed += 1;
}

/// There is no shake, clock or flash in a panel, and no stand is too dark to see.
fn light(lens: Res<Lens>, mut frame: ResMut<FrameUniform>) {
    *frame = FrameUniform {
        clip_from_world: lens.clip_from_world(),
        dot_pitch: 5.0,
        ink: 1.9 / lens.focal,
        dark: frame.dark.min(0.3),
        seconds: 0.0,
        flash: default(),
        blazes: default(),
        ..*frame
    };
}

fn strike(world: &mut World) {
    if let Some(SetAside(sim)) = world.remove_resource() {
        world.resource_mut::<Run>().sim = sim;
    }
    world.insert_resource(Effects::default());
}

fn read_back(exposure: Res<Exposure>, mut comic: ResMut<Comic>, mut commands: Commands) {
    comic.wanted = false;

    commands.spawn(Readback::texture(exposure.print.clone())).observe(
        |read: On<ReadbackComplete>, mut commands: Commands| {
            let (size, mut png) = (comic::SIZE, Cursor::new(Vec::new()));
            let picture = RgbaImage::from_raw(size.x, size.y, read.data.clone());
            let Some(picture) = picture.map(|it| DynamicImage::from(it).into_rgb8()) else { return };
            picture.write_to(&mut png, ImageFormat::Png).expect("a PNG can be written to memory");
            commands.trigger(Printed(png.into_inner()));
            commands.entity(read.entity).despawn();
        },
    );
}

/// Bevy would read it again on every frame.
fn read_once(readers: Query<Entity, With<Readback>>, mut commands: Commands) {
    readers.iter().for_each(|reader| _ = commands.entity(reader).remove::<Readback>());
}
