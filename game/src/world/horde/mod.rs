//! Draws every body in four instanced draws, however many there are, and a boss in one more.
//!
//! The nearest are posed here by the simulation's own function, fades and flinches included.
//! The rest take the nearest key of the same clips, from a table baked while loading.

mod detail;
mod impostor;
mod instance;
mod tables;
mod wardrobe;
mod wounds;

use bevy::{
    mesh::{VertexBufferLayout, VertexFormat},
    prelude::*,
    render::render_resource::VertexStepMode,
};
use bytemuck::{Pod, Zeroable};
use detail::{Detail, Ration};
pub(crate) use instance::BodyInstance;
use red_ink_sim::body::Body;
use tables::{Keys, Shape, TEXELS_PER_POSE, Texel};
use wardrobe::Wardrobe;
pub(crate) use wounds::Wounds;

use super::{
    Scene,
    street::{Fixtures, lamplight},
};
use crate::{
    assets::{atlas, model, model::MeshVertex},
    base::{Frame, add_load_step},
    render,
    render::{AlphaMode, DrawOrder, Layer, Span, Texture, Vertices},
    run::{Begin, Run, ViewCamera},
};

const LIVE_POSES: usize = 80;
/// Holds the largest body, lying down or half way through an entrance.
const BOUND: f32 = 4.0;

#[derive(Component)]
struct Troupe {
    detail: Detail,
    shape: Shape,
}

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
    /// This frame's bodies, and their indices, nearest first, each with the distance by which it is ranked.
    cast: Vec<BodyInstance>,
    ranking: Vec<(f32, u32)>,
    /// For each detail. Until it is sent, an instance's first vertex holds its body's index.
    instances: [Vec<Instance>; 4],
}

pub(super) fn plugin(app: &mut App) {
    add_load_step(app, "loading-horde", load);
    app.init_resource::<Wounds>().add_observer(|_: On<Begin>, mut wounds: ResMut<Wounds>| wounds.forget()).add_systems(
        Update,
        (
            wounds::note.in_set(Frame::React),
            (gather, pose, send).chain().in_set(Frame::Draw).run_if(resource_exists::<Horde>),
        ),
    );
}

pub(super) fn load(world: &mut World) {
    let data = world.resource::<Run>().sim().data().clone();
    let open = |(_, body): (&str, &Body)| model::open(data.files.bytes(&body.path).expect("a body was read from it"));
    let files: Vec<_> = data.bodies.iter().map(open).collect();
    let bosses: Vec<bool> = data.bodies.iter().map(|(_, body)| body.path.starts_with(Body::BOSSES)).collect();
    let mut vertices = Vec::new();
    // Bosses are apart, or every zombie would be padded to their size.
    let mut add_shape = |of_bosses: bool, corners: &dyn Fn(&gltf::Gltf) -> Vec<MeshVertex>| {
        let own = files.iter().zip(&bosses).map(|(file, &boss)| (boss == of_bosses).then(|| corners(file)));
        tables::add_shape(&mut vertices, own.collect())
    };
    let impostors = add_shape(false, &|file| impostor::cut_from(&tables::corners(file, "speck", |cutout| !cutout)));
    let troupes = [
        (DrawOrder::NearZombies, AlphaMode::Solid, Detail::Near, "near"),
        (DrawOrder::ZombieRags, AlphaMode::Cutout, Detail::Near, "near"),
        (DrawOrder::FarZombies, AlphaMode::Solid, Detail::Far, "far"),
        (DrawOrder::Specks, AlphaMode::Solid, Detail::Speck, "speck"),
        // There is only one, so all of it can afford the alpha test that its rags need.
        (DrawOrder::Boss, AlphaMode::Cutout, Detail::Boss, "near"),
    ]
    .map(|(order, alpha_mode, detail, mesh)| {
        let takes = |cutout: bool| detail == Detail::Boss || cutout == (alpha_mode == AlphaMode::Cutout);
        let shape = add_shape(detail == Detail::Boss, &|file| tables::corners(file, mesh, takes));
        (order, alpha_mode, Troupe { detail, shape })
    });

    let (keys, baked) = Keys::bake(&data);
    let live = vec![Texel::default(); LIVE_POSES * TEXELS_PER_POSE];
    let [vertices, baked, live_poses] = [vertices, baked, live].map(|texels| world.add_asset(tables::texture(texels)));
    let textures: Vec<_> =
        [vertices, baked, live_poses.clone(), world.resource::<Wounds>().table.clone()].map(Texture::Table).into();
    let shader = render::shader(world, "horde.wgsl", include_str!("horde.wgsl"));
    let atlases =
        ["cast", "bosses"].map(|name| atlas::with(world, |atlases, images| atlases.of_model(&data, name, images)));
    let formats = [VertexFormat::Float32x4; 3].into_iter().chain([VertexFormat::Uint32x4; 2]);
    let layout = VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, formats);
    let mut triangles = [0; 4];
    troupes.iter().for_each(|(.., troupe)| triangles[troupe.detail as usize] += troupe.shape.vertices / 3);
    world.insert_resource(Horde {
        keys,
        bosses,
        triangles: [triangles[0], triangles[1], triangles[2]],
        impostors,
        is_a_flood: false,
        wardrobe: Wardrobe::read(&files),
        live_poses,
        cast: Vec::new(),
        ranking: Vec::new(),
        instances: default(),
    });
    for (order, alpha_mode, troupe) in troupes {
        let defs: &[&str] = if matches!(troupe.detail, Detail::Near | Detail::Boss) { &["NEAR"] } else { &[] };
        let atlas = atlases[usize::from(troupe.detail == Detail::Boss)].clone();
        let (shader, layout, textures) = (shader.clone(), layout.clone(), textures.clone());
        world.spawn((Layer { order, alpha_mode, shader, defs, layout, atlas, textures }, troupe));
    }
}

fn gather(scene: Scene, camera: Res<ViewCamera>, remains: Query<&BodyInstance>, horde: ResMut<Horde>) {
    let Horde { cast, ranking, .. } = horde.into_inner();
    let spot = |figure: &BodyInstance| figure.place.translation.xz();
    cast.clear();
    if scene.is_seen() {
        let all = BodyInstance::all(scene.sim(), scene.lag()).chain(remains.iter().copied());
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
    let Horde { keys, bosses, wardrobe, live_poses, triangles, impostors, is_a_flood, cast, ranking, instances } =
        horde.into_inner();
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
