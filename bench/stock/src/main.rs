//! The rival in `tools/bench`: the shambler's model and walk, with a glTF scene, an `AnimationPlayer`, a kinematic body,
//! six colliders and three rays a tick for each zombie. Usage: `stock COUNT WIDTH HEIGHT`.
//!
//! It is spared all that it can be: it has no street, HUD, lights, shadows, crowding or rules, and its body is one draw.

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::gltf::GltfMaterialName;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::WgpuFeatures;
use bevy::render::settings::WgpuLimits;
use bevy::render::settings::WgpuSettings;
use bevy::render::settings::WgpuSettingsPriority;
use bevy::time::TimeUpdateStrategy;
use bevy::winit::WinitSettings;
use bevy::world_serialization::WorldInstanceReady;
use bevy_rapier3d::prelude::*;

const MODEL: &str = "models/cast/shambler.glb";
/// `walk-a`, of the model's clips.
const WALK: usize = 2;
const TICK: f32 = 1.0 / 60.0;
/// One for each part: its bone, half its length and its radius.
const HITBOXES: [(&str, f32, f32); 6] = [
    ("chest", 0.2, 0.2),
    ("head", 0.05, 0.16),
    ("forearm.L", 0.3, 0.07),
    ("forearm.R", 0.3, 0.07),
    ("shin.L", 0.4, 0.09),
    ("shin.R", 0.4, 0.09),
];

#[derive(Component)]
struct Zombie;

#[derive(Resource)]
struct Kit {
    graph: Handle<AnimationGraph>,
    walk: AnimationNodeIndex,
    skin: Handle<StandardMaterial>,
}

fn main() -> AppExit {
    let numbers: Option<Vec<u32>> = std::env::args().skip(1).map(|number| number.parse().ok()).collect();
    let Some(&[count, width, height]) = numbers.as_deref() else {
        eprintln!("usage: stock COUNT WIDTH HEIGHT");
        return AppExit::from_code(2);
    };
    let limits = WgpuLimits { max_texture_dimension_2d: 4096, ..WgpuLimits::downlevel_webgl2_defaults() };
    let wgpu =
        WgpuSettings { priority: WgpuSettingsPriority::WebGL2, features: WgpuFeatures::empty(), limits, ..default() };
    let window = Window { resolution: (width, height).into(), ..default() };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { file_path: concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets").into(), ..default() })
        .set(RenderPlugin { render_creation: wgpu.into(), synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>();
    App::new()
        .add_plugins((engine, RapierPhysicsPlugin::<NoUserData>::default()))
        .insert_resource(WinitSettings::continuous())
        .insert_resource(TimeUpdateStrategy::ManualDuration(std::time::Duration::from_secs_f32(TICK)))
        .insert_resource(TimestepMode::Fixed { dt: TICK, substeps: 1 })
        .add_systems(Startup, (move || count).pipe(set_up))
        .add_systems(Update, steer)
        .run()
}

fn set_up(
    In(count): In<u32>,
    server: Res<AssetServer>,
    mut graphs: ResMut<Assets<AnimationGraph>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
    mut commands: Commands,
) {
    let (graph, walk) = AnimationGraph::from_clip(server.load(GltfAssetLabel::Animation(WALK).from_asset(MODEL)));
    let skin =
        StandardMaterial { base_color_texture: Some(server.load("textures/cast.png")), unlit: true, ..default() };
    commands.insert_resource(Kit { graph: graphs.add(graph), walk, skin: materials.add(skin) });
    commands.spawn((Camera3d::default(), Tonemapping::None, Transform::from_xyz(0.0, 1.65, 0.0)));
    for side in [-1.0, 1.0] {
        commands.spawn((Collider::cuboid(0.5, 3.0, 40.0), Transform::from_xyz(side * 10.0, 3.0, -30.0)));
        commands.spawn((Collider::cuboid(2.3, 0.7, 0.9), Transform::from_xyz(side * 5.0, 0.7, -7.0)));
    }
    for index in 0..count {
        let (row, file) = ((index / 20) as f32, (index % 20) as f32);
        commands
            .spawn((
                Zombie,
                WorldAssetRoot(server.load(GltfAssetLabel::Scene(0).from_asset(MODEL))),
                Transform::from_xyz((file - 9.5) * 0.8, 0.0, -10.0 - row * 0.9),
                RigidBody::KinematicPositionBased,
            ))
            .observe(dress);
    }
}

fn dress(
    ready: On<WorldInstanceReady>,
    kit: Res<Kit>,
    children: Query<&Children>,
    mut parts: Query<(&Name, Option<&GltfMaterialName>, Option<&mut AnimationPlayer>)>,
    mut commands: Commands,
) {
    for entity in children.iter_descendants(ready.entity) {
        let Ok((name, material, player)) = parts.get_mut(entity) else { continue };
        let mut entity = commands.entity(entity);
        if let Some(mut player) = player {
            player.play(kit.walk).repeat().seek_to(ready.entity.index_u32() as f32 * 0.37 % 1.0);
            entity.insert(AnimationGraphHandle(kit.graph.clone()));
        }
        let hitbox = HITBOXES.iter().find(|(bone, ..)| *bone == name.as_str());
        match (material.map(|material| material.0.as_str()), hitbox) {
            _ if matches!(name.as_str(), "far" | "speck") || name.starts_with("hitbox") => entity.try_despawn(),
            (Some("cutout"), _) => entity.try_despawn(),
            (Some(_), _) => drop(entity.try_insert(MeshMaterial3d(kit.skin.clone()))),
            (_, Some(&(_, half, radius))) => {
                // Otherwise the rounding in a bone's scale has Rapier remake its capsule as a hull on every frame.
                entity.insert((Collider::capsule_y(half, radius), ColliderScale::Absolute(Vec3::ONE), Sensor));
            }
            _ => {}
        }
    }
}

/// Walks towards the eye, and bends away from whatever the three rays meet.
fn steer(rapier: ReadRapierContext, mut zombies: Query<&mut Transform, With<Zombie>>) -> Result {
    let rapier = rapier.single()?;
    for mut zombie in &mut zombies {
        let (from, ahead) = (zombie.translation.with_y(0.25), *zombie.back());
        let [left, middle, right] = [0.25, 0.0, -0.25].map(|angle| {
            let ray = rapier.cast_ray(from, Quat::from_rotation_y(angle) * ahead, 4.0, true, QueryFilter::only_fixed());
            ray.map_or(4.0, |(_, distance)| distance)
        });
        let bend = (left - right).signum() * (1.0 - left.min(middle).min(right) / 4.0);
        let heading = Quat::from_rotation_y(ops::atan2(-from.x, -from.z) + bend);
        zombie.rotation = zombie.rotation.rotate_towards(heading, 4.0 * TICK);
        if from.length() > 2.0 {
            zombie.translation += ahead * TICK;
        }
    }
    Ok(())
}
