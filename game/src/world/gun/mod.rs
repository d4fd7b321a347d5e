//! Each player's gun: it turns to each shot, sways with the rail, and plays its own clips to fire and reload.

mod muzzle;
mod rack;

use bevy::prelude::*;
use rack::{Casing, Gun, Rack};
use red_ink_sim::{
    Outcome, PlayerId, TICK,
    camera::SAFE_VIEW,
    data::{Id, Weapon},
};
use uuid::Uuid;

use super::street::{SceneryShader, Vertex};
use crate::{
    assets::{AssetStore, atlas::Atlases},
    base::{Frame, Screen, Settings, add_load_step},
    platform::DisplayMetrics,
    render::{AlphaMode, DrawOrder, FrameUniform, GUN_PARTS, Indices, Span, Vertices},
    run::{Begin, Run, SimEvent, ViewCamera},
};

/// The gun is drawn this much smaller and nearer, which looks the same and keeps claws from passing through it.
const SHRINK: f32 = 0.4;
/// Where the grip is held in the eye's space, on a screen that shows just the safe view's height.
const GRIP: Vec3 = Vec3::new(0.3, -0.315, -0.78);
/// Where it points between shots.
const AT_EASE: Vec3 = Vec3::new(0.0, -0.6, -6.0);

#[derive(Resource, Default, Deref, DerefMut)]
struct Hands([Hand; PlayerId::COUNT]);

#[derive(Default)]
struct Hand {
    /// 1 if it is on the right, and -1 if it is on the left.
    side: f32,
    /// In the eye's space, from where it points at ease.
    reach: Vec3,
    /// Dies away from 1 as a gun is drawn.
    lowered: f32,
    /// Seconds since this gun last fired.
    fired: Option<f32>,
    /// The same, as of the frame before.
    had_fired: Option<f32>,
    /// How far through the clip of its last reload it is. From 1 on, that is at rest.
    reloaded: f32,
    /// In the world.
    muzzle: Vec3,
    port: Vec3,
    /// What leaves the port in this frame.
    ejecting: Option<Casing>,
}

/// What the layer's indices are of: a run, and each gun that is in a hand, with whether that is on the left.
#[derive(Component, Default, PartialEq)]
struct Drawn(Uuid, [Option<(Id<Weapon>, bool)>; PlayerId::COUNT]);

/// The first of the second player's vertices, which are a copy of the first's.
#[derive(Component)]
struct PartnersFirst(u32);

pub(super) fn plugin(app: &mut App) {
    add_load_step(app, "loading-guns", load);
    app.init_resource::<Hands>()
        .add_observer(|_: On<Begin>, mut hands: ResMut<Hands>| hands.fill_with(|| Hand { lowered: 1.0, ..default() }))
        .add_systems(Update, (wield, muzzle::blaze).chain().in_set(Frame::React));
}

pub(super) fn load(
    (run, store): (Res<Run>, Res<AssetStore>),
    shader: Res<SceneryShader>,
    mut atlases: Atlases,
    mut commands: Commands,
) {
    let Some(file) = store.model(run.sim().data(), "guns") else { return };
    let mut vertices = Vec::new();
    let rack = Rack::read(&file, &mut vertices);
    let partners_first = PartnersFirst(vertices.len() as u32);
    vertices.extend(vertices.clone().into_iter().map(Vertex::of_the_partner));
    let layer =
        shader.layer(DrawOrder::Gun, AlphaMode::Solid, &["GUN", "ACTOR"], atlases.of_model(run.sim().data(), "guns"));
    commands.spawn((layer, Vertices::of(vertices), Indices::default(), Drawn::default(), partners_first, rack));
}

impl Hand {
    fn follow(&mut self, reloading: Option<f32>, is_put_down: bool, seconds: f32) {
        // It comes back to the middle to reload, where that can be seen.
        self.reach.smooth_nudge(&Vec3::ZERO, if reloading.is_some() { 7.0 } else { 1.2 }, seconds);
        self.lowered.smooth_nudge(&0.0, 12.0, seconds);
        self.lowered = if is_put_down { 1.0 } else { self.lowered };
        // A reload that is cut short races through the rest of its clip.
        self.reloaded = reloading.unwrap_or(if self.reloaded > 0.0 { self.reloaded + 4.0 * seconds } else { 0.0 });
        (self.had_fired, self.fired) = (self.fired, self.fired.map(|since| since + seconds));
    }

    fn answer(&mut self, outcome: &Outcome, eye: Transform) {
        match *outcome {
            Outcome::Fired { to, .. } => {
                let towards = (eye.rotation.inverse() * (to - eye.translation)).normalize();
                self.reach = Vec3::ONE.with_x(self.side) * towards * AT_EASE.length() - AT_EASE;
                // It never rises over the heads on the horizon, and the frame of the shot has the kick in it already.
                self.reach.y = self.reach.y.min(0.0);
                (self.had_fired, self.fired) = (None, Some(TICK));
            }
            Outcome::Shoved { .. } => self.lowered = -0.8,
            Outcome::Switched(_) => (self.lowered, self.fired, self.reloaded) = (1.0, None, 0.0),
            _ => {}
        }
    }

    /// Where each of a gun's parts is, in the world.
    fn pose(&mut self, gun: &Gun, stride: f32, clock: f32, camera: &ViewCamera, height: f32) -> [Mat4; GUN_PARTS] {
        let bob = ops::sin(clock * 9.0) * 0.006 * stride + ops::sin(clock * 1.7) * 0.002;
        let sway = Vec3::new(ops::sin(clock * 4.5) * 0.008 * stride, bob, 0.0);
        let grip = GRIP - Vec3::Y * 0.22 * self.lowered + sway + self.reach * Vec3::new(0.02, 0.006, 0.0);
        let aimed = Transform::from_translation(grip).looking_at(AT_EASE + self.reach, Dir3::Y);

        let fire = gun.fire.sample(self.fired.map_or(1.0, |since| since / gun.fire.seconds));
        let reload = gun.reload.sample(self.reloaded);
        let posed = |node: usize| Transform::from_isometry(reload[node] * fire[node] * gun.rest[node]);
        // On a taller screen it slides down to the bottom edge, by a shear, so that it keeps its shape.
        // The lens is for the street, so the gun is narrowed by as much as the zoom would widen it.
        let (zoom, half_height) = (camera.eye.zoom, height / 2.0 / camera.focal);
        let slide =
            Mat4::from_cols(Vec4::X / zoom, Vec4::Y / zoom, Vec4::Z.with_y(half_height - SAFE_VIEW.y / zoom), Vec4::W);
        let eye = camera.transform().with_scale(Vec3::ONE.with_x(self.side) * SHRINK);
        let whole = eye.to_matrix() * slide * (aimed * posed(0)).to_matrix();
        (self.muzzle, self.port) = (whole.transform_point3(gun.muzzle), whole.transform_point3(gun.port));
        std::array::from_fn(|part| whole * posed(1 + part).to_matrix())
    }
}

fn wield(
    mut events: MessageReader<SimEvent>,
    (run, camera, display): (Res<Run>, Res<ViewCamera>, Res<DisplayMetrics>),
    (time, screen, settings): (Res<Time>, Res<State<Screen>>, Res<Settings>),
    layer: Single<(&Rack, &PartnersFirst, &mut Drawn, &mut Indices, &mut Span)>,
    mut hands: ResMut<Hands>,
    mut frame: ResMut<FrameUniform>,
) {
    let (sim, data) = (run.sim(), run.sim().data());
    let (rack, partners_first, mut drawn, mut indices, mut span) = layer.into_inner();
    for ((id, player), hand) in sim.players().zip(hands.iter_mut()) {
        hand.side = if sim.is_a_pair() { [-1.0, 1.0][id.index()] } else { settings.side() };
        hand.follow(player.arsenal().reload_progress(), camera.lift > 0.0, time.delta_secs());
    }
    events.read().for_each(|event| hands[event.player.unwrap_or_default().index()].answer(event, camera.transform()));

    let (mut shown, gun_of) = (Drawn(run.id, default()), |weapon| rack.0.get(data.weapons.name(weapon)));
    for ((id, player), hand) in sim.players().zip(hands.iter_mut()) {
        let held = player.arsenal().held();
        let is_thrown =
            data.weapons[held.weapon].fire.is_some() && held.is_spent() && hand.fired.is_none_or(|it| it > 0.2);
        let is_held =
            screen.is_fight() && camera.is_the_players() && !is_thrown && !(sim.is_a_pair() && player.is_down());
        let gun = gun_of(held.weapon).filter(|_| is_held);
        let due = gun
            .and_then(|gun| gun.ejection)
            .filter(|it| hand.had_fired < Some(it.eject) && hand.fired >= Some(it.eject));
        hand.ejecting = due.map(|ejection| ejection.casing);
        let Some(gun) = gun else { continue };
        shown.1[id.index()] = Some((held.weapon, hand.side < 0.0));
        let (clock, stride) = (time.elapsed_secs_wrapped() + id.index() as f32, sim.rail().speed() / 3.0);
        let parts = hand.pose(gun, stride, clock, &camera, display.size.y);
        frame.world_from_gun[id.index() * GUN_PARTS..][..GUN_PARTS].copy_from_slice(&parts);
        frame.gun_paint[id.index()..].fill(held.paint(data).map_or(Vec4::ZERO, |colour| colour.extend(1.0)));
    }
    if drawn.set_if_neq(shown) {
        indices.0.clear();
        for ((id, _), &(weapon, is_on_the_left)) in
            sim.players().zip(&drawn.1).filter_map(|(who, it)| Some((who, it.as_ref()?)))
        {
            let first = partners_first.0 * id.index() as u32;
            let own = gun_of(weapon).map(|gun| gun.indices(run.hero_of(id), sim.setup())).unwrap_or_default();
            // In a left hand it is seen in a mirror, which turns every triangle over.
            let corners =
                own.as_chunks().0.iter().flat_map(|&[a, b, c]| if is_on_the_left { [a, c, b] } else { [a, b, c] });
            indices.0.extend(corners.map(|index| first + index));
        }
    }
    *span = Span::once(0..indices.0.len() as u32);
}
