//! Draws every body in four instanced draws, however many there are, and a boss in one more.
//!
//! The nearest are posed here by the simulation's own function, fades and flinches included.
//! The rest take the nearest key of the same clips, from a table baked while loading.

mod detail;
mod flood;
mod impostor;
mod instance;
mod shapes;
mod tables;
mod wardrobe;
mod wounds;

use bevy::{
    mesh::{VertexBufferLayout, VertexFormat},
    prelude::*,
    render::render_resource::VertexStepMode,
    shader::Shader,
};
use bytemuck::{Pod, Zeroable};
use detail::{Detail, Ration};
use flood::Stream;
pub(crate) use instance::BodyInstance;
use red_ink_modding::limits::TEXELS_PER_POSE;
use red_ink_sim::TICK;
use shapes::{Shapes, Troupe};
use tables::{Keys, Shape, Texel};
use wardrobe::Wardrobe;
pub(crate) use wounds::Wounds;

use super::{
    Scene,
    street::{Fixtures, lamplight},
};
use crate::{
    assets::atlas::Atlases,
    base::{Frame, add_load_step},
    render::{Layer, Span, Texture, Vertices},
    run::{Begin, Run, ViewCamera},
};

const LIVE_POSES: usize = 80;
/// Holds the largest body, lying down or half way through an entrance.
const BOUND: f32 = 4.0;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    at_size: [f32; 4],
    turn: [f32; 4],
    tint_lamp: [f32; 4],
    first_vertex: u32,
    pose: u32,
    /// Bit 0 for a live pose, and bit 1 for a body that lies still.
    flags: u32,
    hidden: u32,
    dyes: [u32; 3],
    wounds: u32,
}

/// The atlases of the cast and of the bosses.
#[derive(Resource)]
pub(super) struct Pictures([Handle<Image>; 2]);

#[derive(Resource)]
struct Horde {
    keys: Keys,
    /// For each body, whether it is one.
    bosses: Vec<bool>,
    wardrobe: Wardrobe,
    live_poses: Handle<Image>,
    /// Of one body, at each detail.
    triangles: [u32; 3],
    impostors: Shape,
    /// Impostors are drawn in place of specks.
    is_a_flood: bool,
    /// The floods of one stand, with its level's name and its own.
    streams: Vec<Stream>,
    streams_of: [String; 2],
    /// This frame's bodies, and their indices, nearest first, each with the distance by which it is ranked.
    cast: Vec<BodyInstance>,
    ranking: Vec<(f32, u32)>,
    /// For each detail. Until it is sent, an instance's first vertex holds its body's index.
    instances: [Vec<Instance>; 4],
}

pub(super) fn plugin(app: &mut App) {
    add_load_step(app, "loading-horde", load_pictures);
    add_load_step(app, "loading-horde", load);
    app.init_resource::<Wounds>().add_observer(|_: On<Begin>, mut wounds: ResMut<Wounds>| wounds.forget()).add_systems(
        Update,
        (
            wounds::note.in_set(Frame::React),
            (gather, pose, send).chain().in_set(Frame::Draw).run_if(resource_exists::<Horde>),
        ),
    );
}

/// A frame before the rest, which would break up the free memory that unpacking them needs.
pub(super) fn load_pictures(run: Res<Run>, mut atlases: Atlases, mut commands: Commands) {
    commands.insert_resource(Pictures(["cast", "bosses"].map(|name| atlases.of_model(run.sim().data(), name))));
}

pub(super) fn load(
    (run, wounds, pictures): (Res<Run>, Res<Wounds>, Res<Pictures>),
    mut atlases: Atlases,
    mut shaders: ResMut<Assets<Shader>>,
    mut commands: Commands,
) {
    let data = run.sim().data().clone();
    let (Shapes { troupes, impostors, wardrobe }, vertices) = Shapes::read(&data);
    let vertices = tables::upload(&mut atlases, vertices, &data, |data| Shapes::read(data).1);
    let (keys, baked) = Keys::bake(&data, &mut atlases);
    let live_poses = atlases.images.add(tables::blank(LIVE_POSES * TEXELS_PER_POSE));
    let textures: Vec<_> = [vertices, baked, live_poses.clone(), wounds.table.clone()].map(Texture::Table).into();
    let shader = shaders.add(Shader::from_wgsl(include_str!("horde.wgsl"), "horde.wgsl"));
    let formats = [VertexFormat::Float32x4; 3].into_iter().chain([VertexFormat::Uint32x4; 2]);
    let layout = VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, formats);
    let mut triangles = [0; 4];
    troupes.iter().for_each(|(.., troupe)| triangles[troupe.detail as usize] += troupe.shape.vertices / 3);
    commands.insert_resource(Horde {
        keys,
        bosses: data.bodies.iter().map(|(_, body)| body.is_a_boss()).collect(),
        triangles: [triangles[0], triangles[1], triangles[2]],
        impostors,
        is_a_flood: false,
        wardrobe,
        live_poses,
        streams: Vec::new(),
        streams_of: default(),
        cast: Vec::new(),
        ranking: Vec::new(),
        instances: default(),
    });
    for (order, alpha_mode, troupe) in troupes {
        let defs: &[&str] = if matches!(troupe.detail, Detail::Near | Detail::Boss) { &["NEAR"] } else { &[] };
        let atlas = pictures.0[usize::from(troupe.detail == Detail::Boss)].clone();
        let (shader, layout, textures) = (shader.clone(), layout.clone(), textures.clone());
        commands.spawn((Layer { order, alpha_mode, shader, defs, layout, atlas, textures }, troupe));
    }
}

fn gather(scene: Scene, camera: Res<ViewCamera>, remains: Query<&BodyInstance>, horde: ResMut<Horde>) {
    let Horde { streams, streams_of, cast, ranking, .. } = horde.into_inner();
    let sim = scene.sim();
    let stand = [&sim.setup().level, &sim.stand().name];
    if streams_of.each_ref() != stand {
        (*streams, *streams_of) = (Stream::all(sim), stand.map(String::clone));
    }
    let seconds = sim.seconds() - scene.lag() * TICK;
    let spot = |figure: &BodyInstance| figure.place.translation.xz();
    cast.clear();
    if scene.is_seen() {
        let all = BodyInstance::all(sim, scene.lag()).chain(remains.iter().copied());
        let all = all.chain(streams.iter().flat_map(|stream| stream.figures(seconds)));
        cast.extend(all.filter(|figure| camera.could_show(spot(figure), BOUND)));
    }
    let rank =
        |it: &BodyInstance| spot(it).distance(camera.eye.at) / camera.eye.zoom * if it.settled { 1.8 } else { 1.0 };
    ranking.clear();
    ranking.extend(cast.iter().map(rank).zip(0..));
    // Floats that are not negative are in the order of their bits.
    ranking.sort_unstable_by_key(|&(rank, index)| u64::from(rank.to_bits()) << 32 | u64::from(index));
}

fn pose(
    scene: Scene,
    wounds: Res<Wounds>,
    fixtures: Res<Fixtures>,
    horde: ResMut<Horde>,
    mut images: ResMut<Assets<Image>>,
) {
    let Horde {
        keys, bosses, wardrobe, live_poses, triangles, impostors, is_a_flood, cast, ranking, instances, ..
    } = horde.into_inner();
    let Some(mut image) = images.get_mut(live_poses.id()) else { return };
    let Some(bytes) = &mut image.data else { return };
    let mut slots = (0..).zip(bytes.chunks_exact_mut(size_of::<Texel>() * TEXELS_PER_POSE)).take(LIVE_POSES);
    let data = scene.sim().data();

    instances.iter_mut().for_each(Vec::clear);
    let [near, far, speck] = *triangles;
    *is_a_flood = detail::is_a_flood(cast.len(), speck, *is_a_flood);
    let cheapest = if *is_a_flood { impostors.vertices / 3 } else { speck };
    let mut ration = Ration::new(cast.len(), [near, far, cheapest], cast.iter().any(|it| bosses[it.body.index()]));
    for &(rank, index) in ranking.iter() {
        let figure = &cast[index as usize];
        let detail = if bosses[figure.body.index()] { Detail::Boss } else { ration.take(rank) };
        let deserves_own =
            !figure.settled && (matches!(detail, Detail::Near | Detail::Boss) || !figure.motion.is_plain());
        let live = deserves_own.then(|| slots.next()).flatten().map(|(pose, slot)| {
            let texels = tables::pose_texels(data.bodies[figure.body].pose(&figure.motion));
            slot.chunks_exact_mut(size_of::<Texel>())
                .zip(texels)
                .for_each(|(to, texel)| to.copy_from_slice(bytemuck::bytes_of(&texel)));
            pose
        });
        let at = Vec3::from(figure.place.translation);
        instances[detail as usize].push(Instance {
            at_size: at.extend(figure.size).into(),
            turn: figure.place.rotation.into(),
            tint_lamp: figure
                .tint
                .extend(if detail == Detail::Speck { 0.0 } else { lamplight(&fixtures.burning, at) })
                .into(),
            first_vertex: figure.body.index() as u32,
            pose: live.unwrap_or_else(|| keys.nearest(data, figure.body, figure.motion.now)),
            flags: u32::from(live.is_some()) | u32::from(figure.settled) << 1,
            hidden: u32::from_le_bytes([figure.hidden.bits(), !figure.plated.bits(), 0, 0]),
            dyes: wardrobe.dyes(figure.body, figure.who),
            wounds: wounds.row(figure.who),
        });
    }
}

fn send(horde: Res<Horde>, mut troupes: Query<(&Troupe, &mut Vertices, &mut Span)>, mut own: Local<Vec<Instance>>) {
    for (troupe, mut vertices, mut span) in &mut troupes {
        let shape = if troupe.detail == Detail::Speck && horde.is_a_flood { &horde.impostors } else { &troupe.shape };
        let members = horde.instances[troupe.detail as usize].iter();
        own.clear();
        own.extend(members.map(|it| Instance { first_vertex: shape.firsts[it.first_vertex as usize], ..*it }));
        vertices.set(&own);
        *span = Span { range: 0..shape.vertices, instances: own.len() as u32 };
    }
}
