//! The things that a level places, the truck, and a Last Stand's barricades and workshops.
//! Those at rest are one draw, and the few that move are another.

use std::{collections::HashMap, f32::consts::PI};

use bevy::prelude::*;
use red_ink_sim::{
    Sim,
    camera::{EYE_HEIGHT, RIDE_HEIGHT, yaw_of},
    data::{Id, Material, Thing},
    hazards::{Condition, Placed},
};

use super::{
    Scene,
    street::{SceneryShader, Vertex, placed},
};
use crate::{
    assets::{AssetStore, atlas::Atlases, model, model::Piece},
    base::{Frame, add_load_step},
    render::{AlphaMode, ComicTargets, DrawOrder, Indices, Span, Vertices},
    run::{Begin, Run, ViewCamera},
};

/// Metres at which a thing is too far to draw, for each metre of its height.
const SEEN_FROM: f32 = 45.0;
/// Metres by which the truck sinks out of view when no one is on it.
const STOWED: f32 = 1.2;
/// Radians by which the eye looks down into it.
const RIDE_PITCH: f32 = 0.12;

/// Each thing's meshes, by its name and theirs: whole, `broken`, and the `chains` that stay behind when it falls.
#[derive(Resource, Default)]
struct Kit(HashMap<String, HashMap<String, Vec<Piece>>>);

const WHOLE: &str = "";

/// A mesh of the kit in its place. It is kept so that a layer is filled only when that would change it.
#[derive(Clone, PartialEq)]
struct Showing {
    of: Of,
    mesh: &'static str,
    place: Mat4,
}

#[derive(Clone, Copy, PartialEq)]
enum Of {
    Thing(Id<Thing>),
    Vehicle,
    Barricade(Id<Material>),
    Workshop,
    Lookout,
}

/// The camp's pieces, and the lookout. A workshop stands against the wall, beside its building's door.
fn works(sim: &Sim) -> impl Iterator<Item = Showing> {
    let place = |spot: Vec2, facing: Vec2| {
        Mat4::from_rotation_translation(Quat::from_rotation_y(yaw_of(facing)), sim.ground().floors.on(spot))
    };
    let barricades = sim.camp().barricades.iter().map(move |it| Showing {
        of: Of::Barricade(it.material),
        mesh: ["broken", "failing", "worn", WHOLE][it.stage(sim.data())],
        place: place(it.footprint.centre, it.footprint.ahead),
    });
    let workshops = sim.camp().buildings.iter().filter(|it| it.workshop && it.is_held()).map(move |it| {
        let out = sim.ground().solids.nearest(it.door, 1.0).map_or(-sim.eye().facing, |wall| wall.away);
        Showing { of: Of::Workshop, mesh: WHOLE, place: place(it.door + out.perp() * 1.9 - out * 0.25, out) }
    });
    let stand = sim.stand();
    let lookout = (*stand.up > 0.0).then(|| Showing {
        of: Of::Lookout,
        mesh: WHOLE,
        place: place(*stand.at, stand.yaw.facing()) * Mat4::from_scale(Vec3::ONE.with_y(*stand.up)),
    });
    barricades.chain(workshops).chain(lookout)
}

#[derive(Component, Default)]
struct ThingsLayer {
    moving: bool,
    shown: Vec<Showing>,
}

/// What is being ridden, and from 0 to 1 how far it has come into view.
#[derive(Resource, Default)]
pub(crate) struct Aboard(String, f32);

pub(super) fn plugin(app: &mut App) {
    add_load_step(app, "loading-things", load);
    app.init_resource::<Kit>()
        .init_resource::<Aboard>()
        .add_observer(|_: On<Begin>, mut aboard: ResMut<Aboard>, mut shelves: Query<&mut ThingsLayer>| {
            *aboard = default();
            shelves.iter_mut().for_each(|mut layer| layer.shown.clear());
        })
        .add_systems(Update, (board, stock).chain().in_set(Frame::Draw));
}

pub(super) fn load(
    (run, store): (Res<Run>, Res<AssetStore>),
    shader: Res<SceneryShader>,
    mut atlases: Atlases,
    mut commands: Commands,
) {
    let Some(file) = store.model(run.sim().data(), "things") else { return };
    let mesh = |name: &str, node: &gltf::Node| Some((name.to_owned(), model::pieces(&file, &node.mesh()?)));
    let things = file.scenes().flat_map(|scene| scene.nodes()).filter_map(|node| {
        let children = node.children().filter_map(|child| mesh(child.name()?, &child));
        Some((node.name()?.to_owned(), children.chain(mesh(WHOLE, &node)).collect()))
    });
    commands.insert_resource(Kit(things.collect()));
    let atlas = atlases.of_model(run.sim().data(), "things");
    for (order, moving) in [(DrawOrder::Things, false), (DrawOrder::Movers, true)] {
        let layer = shader.layer(order, AlphaMode::Solid, &["ACTOR", "FOGGED"], atlas.clone());
        commands.spawn((layer, Indices::default(), ThingsLayer { moving, ..default() }));
    }
}

fn board(scene: Scene, comic_targets: Res<ComicTargets>, time: Res<Time>, mut aboard: ResMut<Aboard>) {
    let vehicle = scene.sim().stand().ride.on.as_ref().filter(|_| comic_targets.size.is_none());
    vehicle.inspect(|name| aboard.0.clone_from(name));
    aboard.1 = (aboard.1 + time.delta_secs() * if vehicle.is_some() { 2.0 } else { -2.0 }).clamp(0.0, 1.0);
}

/// How a thing shows just now: each mesh with its place, and whether that is moving.
fn looks(thing: &Placed, sim: &Sim, seconds: f32) -> [Option<(&'static str, Mat4, bool)>; 2] {
    let place =
        |at: Vec3, turn: f32| Mat4::from_rotation_translation(Quat::from_rotation_y(yaw_of(thing.facing) + turn), at);
    let listed = sim.placing(thing);
    let hung = sim.ground().floors.on(*listed.at) + Vec3::Y * *listed.up;
    let body = match thing.condition {
        Condition::Spent => ("broken", place(thing.at, 0.0), false),
        Condition::Whole if sim.data().things[thing.is].does.is_pickup() => {
            (WHOLE, place(thing.at + Vec3::Y * (0.08 + 0.05 * ops::sin(seconds * 3.0)), seconds * 1.6), true)
        }
        condition => (WHOLE, place(thing.at, 0.0), matches!(condition, Condition::Falling(_))),
    };
    [Some(body), (*listed.up > 0.0).then(|| ("chains", place(hung, 0.0), false))]
}

fn stock(
    (scene, camera, time): (Scene, Res<ViewCamera>, Res<Time>),
    (kit, aboard): (Res<Kit>, Res<Aboard>),
    mut shelves: Query<(&mut ThingsLayer, &mut Vertices, &mut Indices, &mut Span)>,
    (mut wanted, mut corners): (Local<Vec<Showing>>, Local<Vec<Vertex>>),
) {
    let (sim, data, seconds) = (scene.sim(), scene.sim().data(), time.elapsed_secs_wrapped());
    let in_view = |thing: &&Placed| {
        let (size, at) = (&data.things[thing.is], thing.at.xz());
        camera.could_show(at, size.size.length())
            && at.distance(camera.eye.at) < SEEN_FROM * size.height.clamp(0.5, 3.0)
    };
    for (mut layer, mut vertices, mut indices, mut span) in &mut shelves {
        wanted.clear();
        wanted.extend(works(sim).filter(|_| !layer.moving));
        for thing in sim.things().iter().filter(in_view) {
            let own = looks(thing, sim, seconds).into_iter().flatten().filter(|&(.., moving)| moving == layer.moving);
            wanted.extend(own.map(|(mesh, place, _)| Showing { of: Of::Thing(thing.is), mesh, place }));
        }
        if layer.moving && aboard.1 > 0.0 {
            let jolt = 0.004 * sim.rail().speed() * (ops::sin(seconds * 23.0) + ops::sin(seconds * 7.0));
            // It keeps its place in the view, whatever the stand's pitch.
            let seat = Vec3::Y * (EYE_HEIGHT + RIDE_HEIGHT + STOWED * (1.0 - aboard.1).powi(2) + jolt);
            let turn = Quat::from_rotation_x(RIDE_PITCH) * Quat::from_rotation_y(PI);
            let place = camera.transform().with_scale(Vec2::splat(1.0 / camera.eye.zoom).extend(1.0)).to_matrix()
                * Mat4::from_quat(turn)
                * Mat4::from_translation(-seat);
            wanted.push(Showing { of: Of::Vehicle, mesh: WHOLE, place });
        }
        if *wanted != layer.shown || wanted.is_empty() && !indices.0.is_empty() {
            layer.shown.clone_from(&wanted);
            corners.clear();
            indices.0.clear();
            for &Showing { of, mesh, place } in wanted.iter() {
                let name = match of {
                    Of::Thing(thing) => data.things.name(thing),
                    Of::Vehicle => &aboard.0,
                    Of::Barricade(material) => data.materials.name(material),
                    Of::Workshop => "workshop",
                    Of::Lookout => "lookout",
                };
                for piece in kit.0.get(name).and_then(|meshes| meshes.get(mesh)).into_iter().flatten() {
                    indices.0.extend(piece.indices.iter().map(|index| index + corners.len() as u32));
                    corners.extend(piece.corners.iter().map(|&corner| Vertex::new(placed(corner, place, &[]), false)));
                }
            }
            vertices.set(&corners);
        }
        *span = Span::once(0..if scene.is_seen() { indices.0.len() as u32 } else { 0 });
    }
}
