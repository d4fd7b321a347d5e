//! The level's scenery, in two draws: all that is solid, and all that is cut out.

mod bake;
mod fixtures;
mod surfaces;
mod vertex;

pub(super) use bake::lamplight;
use bake::{Plot, bake};
use bevy::{math::bounding::BoundingVolume, prelude::*};
pub(crate) use fixtures::Thing;
pub(super) use fixtures::{Fixture, Fixtures};
pub(super) use surfaces::Surfaces;
pub(super) use vertex::{SceneryShader, Vertex};

use super::{model, world_shows};
use crate::{
    app::Frame,
    art,
    lens::Lens,
    press::{Finish, Indices, Order, Span, Vertices},
    run::Run,
    screens::{Screen, add_chore},
};

#[derive(Component)]
struct Street {
    plots: Vec<Plot>,
    /// The plots whose indices are on the GPU.
    shown: Vec<usize>,
}

/// The places that the level's model marks with empty nodes.
#[derive(Resource, Default)]
pub(super) struct Marks {
    pub perches: Vec<Vec3>,
    pub fires: Vec<Vec3>,
}

pub(super) fn plugin(app: &mut App) {
    add_chore(app, "Inking the streets", build);
    app.init_resource::<SceneryShader>()
        .init_resource::<Fixtures>()
        .init_resource::<Marks>()
        .add_observer(fixtures::mend)
        .add_systems(Update, (cull, fixtures::douse).in_set(Frame::Draw));
}

fn build(
    run: Res<Run>,
    shader: Res<SceneryShader>,
    mut fixtures: ResMut<Fixtures>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let level = &run.sim.setup().level;
    let Some(file) = art::scenery(level).map(model::open) else { return };
    let (baked, atlas) = (bake(&file, &run.sim.level().map.lamps), images.add(art::atlas(art::picture(level))));
    let layers = [(Order::Street, Finish::Solid), (Order::StreetCutouts, Finish::Cutout)];
    for ((order, finish), mesh) in layers.into_iter().zip(baked.meshes) {
        commands.spawn((
            shader.layer(order, finish, &[], atlas.clone()),
            Vertices::of(&mesh.vertices),
            Indices::default(),
            Street { plots: mesh.plots.into_values().collect(), shown: Vec::new() },
        ));
    }
    fixtures.all = baked.fixtures;
    let marked = |name| {
        let nodes = file.nodes().filter(|node| node.name() == Some(name) && node.mesh().is_none());
        nodes.map(|node| model::placement(&node).w_axis.xyz()).collect()
    };
    commands.insert_resource(Marks { perches: marked("perch"), fires: marked("embers") });
    commands.insert_resource(Surfaces::new(&baked.surfaces));
}

/// Lists the plots in view, nearest first. At a stand the list changes only when something breaks, so nothing else is sent.
fn cull(
    lens: Res<Lens>,
    screen: Res<State<Screen>>,
    fixtures: Res<Fixtures>,
    mut streets: Query<(&mut Street, &mut Indices, &mut Span)>,
    mut in_view: Local<Vec<usize>>,
) {
    for (mut street, mut indices, mut span) in &mut streets {
        let Street { plots, shown } = &mut *street;
        in_view.clear();
        in_view.extend((0..plots.len()).filter(|&plot| {
            let Plot { bounds, look, .. } = plots[plot];
            look.is_none_or(|(fixture, broken)| fixtures.all[fixture].broken == broken)
                && bounds.is_none_or(|bounds| lens.could_show(bounds.center(), bounds.half_size().length()))
        }));
        if *in_view != *shown {
            shown.clone_from(&in_view);
            let distance =
                |&plot: &usize| plots[plot].bounds.map_or(f32::MAX, |bounds| bounds.center().distance(lens.eye.at));
            in_view.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
            indices.0.clear();
            in_view.iter().for_each(|&plot| indices.0.extend_from_slice(&plots[plot].indices));
        }
        *span = Span::once(0..if world_shows(&screen) { indices.0.len() as u32 } else { 0 });
    }
}
