//! Draws every body in four instanced draws, however many there are, and a boss in one more.
//!
//! The nearest are posed here by the simulation's own function, fades and flinches included.
//! The rest take the nearest key of the same clips, from a table baked while loading.

mod detail;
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
    assets::{atlas, model},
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
    /// This frame's bodies, nearest first, each with the distance by which it is ranked.
    cast: Vec<(f32, BodyInstance)>,
    instances: Vec<(Detail, Instance)>,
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
    let troupes = [
        (DrawOrder::NearZombies, AlphaMode::Solid, Detail::Near, "near"),
        (DrawOrder::ZombieRags, AlphaMode::Cutout, Detail::Near, "near"),
        (DrawOrder::FarZombies, AlphaMode::Solid, Detail::Far, "far"),
        (DrawOrder::Specks, AlphaMode::Solid, Detail::Speck, "speck"),
        // There is only one, so all of it can afford the alpha test that its rags need.
        (DrawOrder::Boss, AlphaMode::Cutout, Detail::Boss, "near"),
    ]
    .map(|(order, alpha_mode, detail, mesh)| {
        let own = files.iter().zip(&bosses).map(|(file, &boss)| (boss == (detail == Detail::Boss)).then_some(file));
        let takes = |cutout: bool| detail == Detail::Boss || cutout == (alpha_mode == AlphaMode::Cutout);
        let shape = tables::add_shape(&mut vertices, &own.collect::<Vec<_>>(), mesh, takes);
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
        wardrobe: Wardrobe::read(&files),
        live_poses,
        cast: Vec::new(),
        instances: Vec::new(),
    });
    for (order, alpha_mode, troupe) in troupes {
        let defs: &[&str] = if matches!(troupe.detail, Detail::Near | Detail::Boss) { &["NEAR"] } else { &[] };
        let atlas = atlases[usize::from(troupe.detail == Detail::Boss)].clone();
        let (shader, layout, textures) = (shader.clone(), layout.clone(), textures.clone());
        world.spawn((Layer { order, alpha_mode, shader, defs, layout, atlas, textures }, troupe));
    }
}

fn gather(scene: Scene, camera: Res<ViewCamera>, remains: Query<&BodyInstance>, mut horde: ResMut<Horde>) {
    let ranked = BodyInstance::all(scene.sim(), scene.lag()).chain(remains.iter().copied()).filter_map(|figure| {
        let at = figure.place.translation.xz();
        let rank = at.distance(camera.eye.at) / camera.eye.zoom * if figure.settled { 1.8 } else { 1.0 };
        (scene.is_seen() && camera.could_show(at, BOUND)).then_some((rank, figure))
    });
    horde.cast.clear();
    horde.cast.extend(ranked);
    horde.cast.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
}

fn pose(
    scene: Scene,
    wounds: Res<Wounds>,
    fixtures: Res<Fixtures>,
    horde: ResMut<Horde>,
    mut images: ResMut<Assets<Image>>,
) {
    let Horde { keys, bosses, wardrobe, live_poses, triangles, cast, instances } = horde.into_inner();
    let Some(mut image) = images.get_mut(live_poses.id()) else { return };
    let Some(bytes) = &mut image.data else { return };
    let mut slots = (0..).zip(bytes.chunks_exact_mut(size_of::<Texel>() * TEXELS_PER_POSE)).take(LIVE_POSES);
    let data = scene.sim().data();

    instances.clear();
    let mut ration = Ration::new(cast.len(), *triangles, cast.iter().any(|(_, it)| bosses[it.body.index()]));
    for (rank, figure) in cast.iter() {
        let detail = if bosses[figure.body.index()] { Detail::Boss } else { ration.take(*rank) };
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
        instances.push((
            detail,
            Instance {
                at_size: at.extend(figure.size).into(),
                turn: figure.place.rotation.into(),
                tint_lamp: figure
                    .tint
                    .extend(if detail == Detail::Speck { 0.0 } else { lamplight(&fixtures.burning, at) })
                    .into(),
                first_vertex: 0,
                pose: live.unwrap_or_else(|| keys.nearest(data, figure.body, figure.motion.now)),
                flags: u32::from(live.is_some()) | u32::from(figure.settled) << 1,
                hidden: u32::from_le_bytes([figure.hidden.bits(), !figure.plated.bits(), 0, 0]),
                dyes: wardrobe.dyes(figure.body, figure.who),
                wounds: wounds.row(figure.who),
            },
        ));
    }
}

fn send(horde: Res<Horde>, mut troupes: Query<(&Troupe, &mut Vertices, &mut Span)>, mut own: Local<Vec<Instance>>) {
    for (troupe, mut vertices, mut span) in &mut troupes {
        let members = horde.instances.iter().zip(&horde.cast).filter(|((detail, _), _)| *detail == troupe.detail);
        own.clear();
        own.extend(members.map(|(&(_, instance), (_, figure))| Instance {
            first_vertex: troupe.shape.first_vertex(figure.body),
            ..instance
        }));
        vertices.set(&own);
        *span = Span { range: 0..troupe.shape.vertices, instances: own.len() as u32 };
    }
}
