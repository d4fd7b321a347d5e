//! The level's scenery, in two draws: all that is solid, and all that is cut out.

mod bake;
mod vertex;

pub(super) use bake::lamplight;
use bake::{Plot, bake};
use bevy::{math::bounding::BoundingVolume, prelude::*};
pub(super) use vertex::{SceneryShader, Vertex};

use super::{model, world_shows};
use crate::{
    app::Frame,
    art,
    lens::Lens,
    press::{Finish, Indices, Order, Span, Vertices},
    run::Run,
    screens::Screen,
};

#[derive(Component)]
struct Street {
    plots: Vec<Plot>,
    /// The plots whose indices are on the GPU.
    shown: Vec<usize>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SceneryShader>().add_systems(Update, (build, cull).chain().in_set(Frame::Draw));
}

/// Builds the scenery whenever the run is in another level than the last.
fn build(
    run: Res<Run>,
    shader: Res<SceneryShader>,
    old: Query<Entity, With<Street>>,
    mut built: Local<String>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let level = &run.sim.setup().level;
    let Some(bytes) = art::scenery(level).filter(|_| *built != *level) else { return };
    built.clone_from(level);
    old.iter().for_each(|street| commands.entity(street).despawn());
    let (file, atlas) = (model::open(bytes), images.add(art::atlas(art::picture(level))));
    let kit: Vec<_> = file.meshes().map(|mesh| model::pieces(&file, &mesh)).collect();
    for (order, finish) in [(Order::Street, Finish::Solid), (Order::StreetCutouts, Finish::Cutout)] {
        let baked = bake(&file, &kit, &run.sim.level().map.lamps, finish == Finish::Cutout);
        commands.spawn((
            shader.layer(order, finish, &[], atlas.clone()),
            Vertices::of(&baked.vertices),
            Indices::default(),
            Street { plots: baked.plots, shown: Vec::new() },
        ));
    }
}

/// Lists the plots in view, nearest first. At a stand the list never changes, so nothing is sent.
fn cull(
    lens: Res<Lens>,
    screen: Res<State<Screen>>,
    mut streets: Query<(&mut Street, &mut Indices, &mut Span)>,
    mut in_view: Local<Vec<usize>>,
) {
    for (mut street, mut indices, mut span) in &mut streets {
        let Street { plots, shown } = &mut *street;
        in_view.clear();
        in_view.extend((0..plots.len()).filter(|&plot| {
            plots[plot].bounds.is_none_or(|bounds| lens.could_show(bounds.center(), bounds.half_size().length()))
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
