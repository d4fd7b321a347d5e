//! The level's scenery, in two draws: all that is solid, and all that is cut out.

mod bake;
mod fixtures;
mod skyline;
mod surfaces;
mod vertex;

use bake::{Lamp, Plot, bake};
pub(super) use bake::{lamplight, placed};
use bevy::{
    math::bounding::{Aabb3d, BoundingVolume},
    prelude::*,
};
pub(crate) use fixtures::Fixtures;
pub(super) use fixtures::{Fixture, Thing};
use skyline::Skyline;
pub(crate) use surfaces::Surfaces;
pub(super) use vertex::{SceneryShader, Vertex};

use super::Scene;
use crate::{
    assets::{AssetStore, atlas::Atlases, built_in, model},
    base::{Frame, add_load_step},
    render::{AlphaMode, DebugRender, DrawOrder, Indices, Span, Vertices},
    run::{Begin, Run, ViewCamera},
};

#[derive(Component, Default)]
pub(super) struct Street {
    plots: Vec<Plot>,
    /// The plots whose indices are on the GPU.
    shown: Vec<usize>,
    /// The camera, and how many fixtures were broken.
    culled_for: Option<(ViewCamera, usize)>,
}

/// The places that the level's model marks with empty nodes.
#[derive(Resource, Default)]
pub(super) struct Marks {
    pub perches: Vec<Vec3>,
    pub fires: Vec<Vec3>,
}

pub(super) fn plugin(app: &mut App) {
    add_load_step(app, "loading-street", build);
    app.init_resource::<SceneryShader>()
        .init_resource::<Fixtures>()
        .init_resource::<Marks>()
        .init_resource::<Surfaces>()
        .add_observer(|begin: On<Begin>, mut fixtures: ResMut<Fixtures>| fixtures.mend(&begin.sim))
        .add_systems(Update, ((cull, show).chain(), fixtures::douse).in_set(Frame::Draw));
}

pub(super) fn build(
    (run, store): (Res<Run>, Res<AssetStore>),
    shader: Res<SceneryShader>,
    (mut fixtures, mut surfaces): (ResMut<Fixtures>, ResMut<Surfaces>),
    mut old: Query<(&mut Street, &mut Vertices)>,
    mut atlases: Atlases,
    mut commands: Commands,
) {
    let (data, name) = (run.sim().data(), &run.sim().level().set_in);
    let Some(file) = store.model(data, name) else { return };
    // A browser's memory never shrinks, so the old street makes room first.
    *surfaces = default();
    for (mut street, mut vertices) in &mut old {
        (*street, *vertices) = default();
    }
    let (baked, atlas) =
        (bake(&file, &Lamp::all(run.sim())), atlases.of_model(data, built_in::atlas_of(run.sim().level(), data)));
    let corners = baked.meshes[0].vertices.iter().map(|vertex| vertex.position.into()).collect();
    let layers = [(DrawOrder::Street, AlphaMode::Solid), (DrawOrder::StreetCutouts, AlphaMode::Cutout)];
    for ((order, alpha_mode), mesh) in layers.into_iter().zip(baked.meshes) {
        commands.spawn((
            shader.layer(order, alpha_mode, &[], atlas.clone()),
            Vertices::of(mesh.vertices),
            Indices::default(),
            Street { plots: mesh.plots.into_values().collect(), shown: Vec::new(), culled_for: None },
        ));
    }
    fixtures.all = baked.fixtures;
    let marked = |name| {
        let nodes = file.nodes().filter(|node| node.name() == Some(name) && node.mesh().is_none());
        nodes.map(|node| model::placement(&node).w_axis.xyz()).collect()
    };
    commands.insert_resource(Marks { perches: marked("perch"), fires: marked("embers") });
    drop(file);
    *surfaces = Surfaces::new(corners, baked.surfaces);
}

/// Lists the plots in view, nearest first. At a stand that is done once, and again only when something breaks.
fn cull(
    (camera, scene, fixtures, debug): (Res<ViewCamera>, Scene, Res<Fixtures>, Res<DebugRender>),
    mut streets: Query<(&mut Street, &mut Indices)>,
    mut in_view: Local<Vec<usize>>,
) {
    let view = Some((*camera, fixtures.all.iter().filter(|fixture| fixture.broken).count()));
    let mut skyline = None;
    for (mut street, mut indices) in
        streets.iter_mut().filter(|(street, _)| street.culled_for != view || debug.is_changed())
    {
        let skyline = skyline.get_or_insert_with(|| Skyline::new(camera.eye, &scene.sim().ground().solids));
        let Street { plots, shown, culled_for } = &mut *street;
        *culled_for = view;
        in_view.clear();
        in_view.extend((0..plots.len()).filter(|&plot| {
            let Plot { bounds, look, .. } = plots[plot];
            let shows = |bounds: Aabb3d| {
                camera.could_show(bounds.center().xz(), bounds.half_size().xz().length())
                    && (debug.unculled || camera.lift > 0.0 || !skyline.hides(bounds))
            };
            look.is_none_or(|(fixture, broken)| fixtures.all[fixture].broken == broken) && bounds.is_none_or(shows)
        }));
        if *in_view != *shown {
            shown.clone_from(&in_view);
            let distance =
                |&plot: &usize| plots[plot].bounds.map_or(f32::MAX, |it| it.center().xz().distance(camera.eye.at));
            in_view.sort_unstable_by(|a, b| distance(a).total_cmp(&distance(b)).then(a.cmp(b)));
            indices.0.clear();
            in_view.iter().for_each(|&plot| indices.0.extend_from_slice(&plots[plot].indices));
        }
    }
}

fn show(scene: Scene, mut streets: Query<(&Indices, &mut Span), With<Street>>) {
    for (indices, mut span) in &mut streets {
        *span = Span::once(0..if scene.is_seen() { indices.0.len() as u32 } else { 0 });
    }
}
