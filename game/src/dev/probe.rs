//! The probe: what is on the screen, as JSON, for testers and tests to read.

use std::{io, path::Path, sync::Arc};

use bevy::{diagnostic::FrameCount, ecs::system::RunSystemOnce, prelude::*};
use red_ink_sim::{PlayerId, Sim, body::Part, camera::yaw_of, player::What};
use serde::{Deserialize, Serialize};

use crate::{
    assets::Translations,
    base::Screen,
    input::{Focus, Pads, TapGuard},
    platform::{DisplayMetrics, FramePacing},
    render::RenderStats,
    run::{Run, ViewCamera},
    screens::{Angling, Notices, Preparation},
    ui::Ui,
};

/// How many of the nearest zombies have their parts listed.
const TARGETED: usize = 20;

/// Is given the probe of each frame.
#[derive(Resource, Clone)]
pub struct ProbeReader(pub Arc<dyn Fn(&Probe) + Send + Sync>);

/// Places are in window pixels from the top left.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Probe {
    pub frame: u32,
    pub screen: String,
    pub size: [u32; 2],
    pub draw_calls: u32,
    pub triangles: u32,
    /// Compiled since the start.
    pub pipelines: usize,
    /// Frames a second, and a percentage, as they stand.
    pub frame_cap: u32,
    pub render_scale: u32,
    pub buttons: Vec<ProbedButton>,
    /// A press might be taken for one that was meant for the screen before, and be ignored.
    pub guarded: bool,
    /// The lettering and the sprites of the HUD or the menu.
    pub words: Vec<String>,
    pub pictures: Vec<String>,
    /// For each of `words`: its left, top, width and height, and the percentage that it had to shrink to.
    pub type_boxes: Vec<[i32; 5]>,
    /// Sprites and messages that have been asked for, and are not there.
    pub missing: Vec<String>,
    pub notice: Option<String>,
    /// The first player's, with the whole run's score.
    pub hud: ProbedHud,
    /// Each one's own, when two play.
    pub players: Vec<ProbedHud>,
    /// The button that the keys or a pad are on, and each pad's crosshair.
    pub focus: Option<String>,
    pub crosshairs: Vec<[i32; 2]>,
    /// Of the run.
    pub practice: bool,
    pub seconds: f64,
    pub shots: u32,
    pub kills: u32,
    pub view: ProbedView,
    pub zombies_in_view: usize,
    pub targets: Vec<Target>,
    pub level: String,
    pub stand: String,
    /// What else is in clear view to be shot.
    pub others: Vec<Other>,
    pub boss: Option<ProbedBoss>,
    pub siege: Option<ProbedSiege>,
}

/// The camera, in metres and degrees, without shake.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProbedView {
    pub at: [f32; 3],
    pub yaw: f32,
    pub pitch: f32,
    pub zoom: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ProbedSiege {
    /// Counts from 1. One past the last is overtime.
    pub wave: usize,
    pub scrap: u32,
    pub pieces: Vec<Other>,
    /// While preparing, the turns of each route that is drawn.
    pub routes: Vec<Vec<[i32; 2]>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ProbedButton {
    pub id: String,
    /// Left, top, width and height.
    pub rect: [i32; 4],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ProbedHud {
    pub score: u64,
    pub hearts: f32,
    pub weapon: String,
    pub magazine: u32,
    pub reserve: Option<u32>,
    pub multiplier: u32,
    /// From 0 to 1, when it is ready.
    pub power: Option<f32>,
    pub perks: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Target {
    pub zombie: u32,
    pub part: Part,
    pub at: [i32; 2],
    pub distance: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Other {
    /// `missile`, `sign`, `survivor`, `offer`, `splash-N` for a shoal of N, or the name of a thing or a piece.
    pub is: String,
    pub at: [i32; 2],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ProbedBoss {
    /// Counts from 1.
    pub phase: usize,
    pub health: f32,
    pub open: Vec<Part>,
    pub gauge: Option<f32>,
}

impl ProbedHud {
    fn of(id: PlayerId, sim: &Sim) -> Self {
        let (player, gun) = (&sim[id], sim[id].arsenal().held());
        Self {
            score: player.score().points,
            hearts: player.hearts(),
            weapon: sim.data().weapons.name(gun.weapon).into(),
            magazine: gun.loaded,
            reserve: gun.reserve(),
            multiplier: player.score().streak.multiplier,
            power: sim.power(id),
            perks: sim.picks_of(id),
        }
    }
}

impl Probe {
    /// The probe of the frame that an app last finished.
    pub fn of(app: &mut App) -> Self {
        app.world_mut().run_system_once(take).expect("the game's plugin adds all that the probe reads")
    }

    /// Where some words are.
    pub fn lettering(&self, words: &str) -> Option<Rect> {
        let [left, top, width, height, _] = self.type_boxes[self.words.iter().position(|it| it == words)?];
        Some(IRect::new(left, top, left + width, top + height).as_rect())
    }

    /// Replaces a file in one step, so that a reader never sees half a probe.
    pub(crate) fn write(&self, path: &Path) -> io::Result<()> {
        let draft = path.with_added_extension("draft");
        std::fs::write(&draft, serde_json::to_vec(self)?)?;
        std::fs::rename(draft, path)
    }
}

pub(crate) fn plugin(app: &mut App) {
    // At the start of a frame the world is as the last one left it, and that one's draws have been counted.
    app.add_systems(First, take.pipe(publish).run_if(resource_exists::<ProbeReader>.and_then(is_wanted)));
}

/// A script reacts faster than an eye can, so it is shown a new screen only once that would take its press. While a
/// thumb hammers on there is no telling when that will be, so it is not kept waiting.
fn is_wanted(screen: Res<State<Screen>>, guard: Res<TapGuard>, ui: Res<Ui>) -> bool {
    *screen != Screen::Loading && (!guard.is_up(**screen, &ui) || guard.is_hammered())
}

fn publish(In(probe): In<Probe>, reader: Res<ProbeReader>) {
    reader.0(&probe);
}

fn take(
    frame: Res<FrameCount>,
    screen: Res<State<Screen>>,
    (display, camera, ui): (Res<DisplayMetrics>, Res<ViewCamera>, Res<Ui>),
    (notices, guard, i18n): (Res<Notices>, Res<TapGuard>, Res<Translations>),
    (stats, focus, pads): (Option<Res<RenderStats>>, Res<Focus>, Res<Pads>),
    (pacing, preparation, angling): (Res<FramePacing>, Res<Preparation>, Option<Res<Angling>>),
    run: Res<Run>,
) -> Probe {
    let (sim, frame_stats) = (run.sim(), stats.map(|stats| stats.get()).unwrap_or_default());
    let (data, score) = (sim.data(), sim.score());
    let fighting = screen.is_fight();
    let in_view: Vec<_> = sim.in_view().filter(|_| fighting).collect();

    let mut targets = Vec::new();
    for zombie in in_view.iter().take(TARGETED).filter(|_| sim.ending().is_none()) {
        let posed = zombie.posed(data);
        targets.extend(Part::ALL.iter().filter_map(|&part| {
            let centre = sim.clear_shot(&posed, part)?;
            let at = camera.pixel(centre).filter(|&at| camera.is_on_screen(at) && ui.button_at(at).is_none())?;
            Some(Target {
                zombie: zombie.id,
                part,
                at: at.round().as_ivec2().into(),
                distance: centre.distance(sim.eye().position()),
            })
        }));
    }
    let others = sim.shootables().filter(|_| fighting).filter_map(|target| {
        let is = match target.what {
            What::Thing(index) => data.things.name(sim.things()[index].is),
            What::Missile(_) => "missile",
            What::Sign(_) => "sign",
            What::Survivor => "survivor",
        };
        Some(Other { is: is.into(), at: camera.pixel(sim.clear_shot_at(&target)?)?.round().as_ivec2().into() })
    });
    let offer = sim.offer().filter(|offer| fighting && offer.shown.is_some());
    let panels = offer.into_iter().flat_map(|offer| (0..offer.perks.len()).map(|place| offer.panel(place).center()));
    let panels =
        panels.filter_map(|screen| camera.pixel(camera.eye.position() + *camera.eye.through(screen / camera.eye.zoom)));
    let others = others.chain(panels.map(|at| Other { is: "offer".into(), at: at.round().as_ivec2().into() }));
    let splashes = angling.iter().flat_map(|angling| angling.splashes());
    let others =
        others.chain(splashes.map(|(at, fish)| Other { is: format!("splash-{fish}"), at: at.as_ivec2().into() }));
    let pixel = |spot: Vec2| Some(camera.pixel(sim.ground().floors.on(spot))?.round().as_ivec2().into());
    let siege = sim.siege().map(|siege| ProbedSiege {
        wave: siege.wave + 1,
        scrap: sim.camp().scrap,
        pieces: sim
            .camp()
            .pieces()
            .filter_map(|(_, ware, at)| Some(Other { is: ware.name(data).into(), at: pixel(at)? }))
            .collect(),
        routes: (preparation.routes.iter().filter(|_| *screen == Screen::Prepare))
            .map(|route| route.turns.iter().filter_map(|turn| pixel(turn.to)).collect())
            .collect(),
    });
    let buttons = ui.buttons().iter().map(|(button, rect)| ProbedButton {
        id: button.to_string(),
        rect: [rect.min.x, rect.min.y, rect.width(), rect.height()].map(|pixels| pixels.round() as i32),
    });
    Probe {
        frame: frame.0,
        screen: screen.to_string(),
        size: display.size.as_uvec2().into(),
        draw_calls: frame_stats.draw_calls,
        triangles: frame_stats.triangles,
        pipelines: frame_stats.pipelines,
        frame_cap: pacing.cap,
        render_scale: pacing.render_scale,
        buttons: buttons.collect(),
        guarded: guard.is_up(**screen, &ui),
        practice: run.is_practice(),
        words: ui.words().iter().map(|it| it.words.clone()).collect(),
        type_boxes: ui
            .words()
            .iter()
            .map(|it| {
                [it.bounds.min.x, it.bounds.min.y, it.bounds.width(), it.bounds.height(), 100.0 * it.squeeze]
                    .map(|it| it.round() as i32)
            })
            .collect(),
        pictures: ui.pictures(),
        missing: [ui.sprites().missing.names(), i18n.missing.names()].concat(),
        notice: notices.shown.clone(),
        hud: ProbedHud { score: score.points, ..ProbedHud::of(PlayerId::FIRST, sim) },
        players: sim.players().filter(|_| sim.is_a_pair()).map(|(id, _)| ProbedHud::of(id, sim)).collect(),
        focus: focus.on(&ui).map(|(button, _)| button.to_string()),
        crosshairs: pads.in_use(sim, &display).map(|(.., at)| at.round().as_ivec2().into()).collect(),
        seconds: red_ink_sim::testing::report::seconds(sim.ticks()),
        shots: score.stats.shots,
        kills: score.stats.kills,
        view: ProbedView {
            at: camera.eye.position().into(),
            yaw: yaw_of(camera.eye.facing).to_degrees().rem_euclid(360.0),
            pitch: camera.eye.slant.to_angle().to_degrees(),
            zoom: camera.eye.zoom,
        },
        zombies_in_view: in_view.len(),
        targets,
        level: sim.setup().level.clone(),
        stand: sim.stand().name.clone(),
        others: others.collect(),
        siege,
        boss: sim.boss().map(|(boss, duel)| ProbedBoss {
            phase: duel.phase + 1,
            health: boss.health.main(),
            open: boss.health.bared().collect(),
            gauge: duel.gauge,
        }),
    }
}
