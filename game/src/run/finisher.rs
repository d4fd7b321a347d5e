//! The death of the boss that ends a chapter, as four comic panels: its head, its body, its last roar and its fall.
//! The run is over by then, so only the picture knows of it.

use bevy::prelude::*;
use red_ink_sim::{
    Ending, Outcome, Sim,
    body::{Clip, Motion, Part},
    camera::{EYE_HEIGHT, Eye, turned},
    zombie::Zombie,
};

use super::{Begin, Run, SimEvent, ViewCamera};
use crate::{
    base::{Frame, Screen},
    platform::DisplayMetrics,
};

struct Panel {
    /// Seconds from the kill.
    begins: f32,
    clip: Clip,
    /// What is in the middle, and the share of the boss's height that the screen's height holds.
    part: Part,
    frame: f32,
    /// Degrees round from the player's line to it, and by which the picture is tipped.
    swing: f32,
    roll: f32,
    /// The camera's height, as a share of the boss's.
    height: f32,
}

const PANELS: [Panel; 4] = [
    Panel { begins: 0.0, clip: Clip::Stagger, part: Part::Head, frame: 0.5, swing: 16.0, roll: 9.0, height: 0.6 },
    Panel { begins: 0.8, clip: Clip::Stagger, part: Part::Torso, frame: 0.72, swing: -20.0, roll: -10.0, height: 0.35 },
    Panel { begins: 1.6, clip: Clip::Roar, part: Part::Torso, frame: 1.02, swing: 6.0, roll: 4.0, height: 0.15 },
    Panel { begins: 2.8, clip: Clip::DeathBack, part: Part::Torso, frame: 1.25, swing: -12.0, roll: -5.0, height: 1.0 },
];
/// The share of its speed at which the boss moves, and the seconds that its fall is fitted into.
const SLOW_MOTION: f32 = 0.75;
const FALL: f32 = 1.9;
/// The share by which each panel closes in on it in a second.
const CLOSES_IN: f32 = 0.09;

#[derive(Resource)]
pub(crate) struct Finisher {
    boss: Zombie,
    tall: f32,
    /// The seconds of its own that its fall takes.
    fall: f32,
    /// Since the kill.
    pub seconds: f32,
}

impl Finisher {
    pub const SECONDS: f32 = 5.4;
    pub const FALLS_AT: f32 = PANELS[3].begins;

    /// Whether this death is one.
    pub fn is_of(zombie: &Zombie, sim: &Sim) -> bool {
        zombie.is_boss && sim.ending() == Some(Ending::Won)
    }

    /// The number of the panel that shows.
    pub fn panel(&self) -> usize {
        PANELS.iter().rposition(|panel| self.seconds >= panel.begins).unwrap_or(0)
    }

    /// Seconds since that began.
    pub fn age(&self) -> f32 {
        self.seconds - PANELS[self.panel()].begins
    }

    /// The boss, as it is now.
    pub fn boss(&self) -> Zombie {
        let mut boss = self.boss;
        boss.motion = Motion::new(
            PANELS[self.panel()].clip,
            self.age() * if self.seconds < Self::FALLS_AT { SLOW_MOTION } else { self.fall / FALL },
        );
        boss
    }

    /// It leans towards the head, so that the face stays in the picture.
    pub fn focus(&self, sim: &Sim) -> Vec3 {
        let boss = self.boss();
        let posed = boss.posed(sim.data());
        posed.centre(PANELS[self.panel()].part).lerp(posed.centre(Part::Head), 0.25)
    }

    fn camera(&self, sim: &Sim, size: Vec2) -> ViewCamera {
        let (panel, focus, eye) = (&PANELS[self.panel()], self.focus(sim), sim.eye().at);
        let (line, metres) = (self.boss.at - eye).normalize_and_length();
        let swung = self.boss.at - turned(line, panel.swing.to_radians()) * metres.min(1.7 * self.tall);
        // The player's own place is sure to have a view of it.
        let solids = &sim.ground().solids;
        let is_clear = solids.nearest(swung, 0.4).is_none() && !solids.wall_between(swung, self.boss.at);
        let (at, height) = (if is_clear { swung } else { eye }, self.boss.floor + panel.height * self.tall);
        let (facing, across) = (focus.xz() - at).normalize_and_length();
        let sight = Vec2::new(across, focus.y - height);
        let eye = Eye { at, facing, floor: height - EYE_HEIGHT, slant: sight.normalize(), zoom: 1.0 };
        let frame = panel.frame * self.tall * (1.0 - CLOSES_IN * self.age().min(3.0));
        ViewCamera::staged(eye, size.min_element() * sight.length() / frame, size, panel.roll)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (begin, direct).chain().after(Frame::Look).before(Frame::React))
        .add_observer(|_: On<Begin>, mut commands: Commands| commands.remove_resource::<Finisher>());
}

fn begin(mut events: MessageReader<SimEvent>, run: Res<Run>, mut commands: Commands) {
    for outcome in events.read() {
        if let Outcome::Killed { zombie, .. } = &**outcome
            && Finisher::is_of(zombie, run.sim())
        {
            let mut boss = **zombie;
            boss.facing = (run.sim().eye().at - boss.at).normalize_or(boss.facing);
            boss.motion = Motion::new(Clip::Idle, 0.0);
            let posed = boss.posed(run.sim().data());
            let top =
                posed.capsules().map(|(_, [from, to], radius)| from.y.max(to.y) + radius).fold(f32::MIN, f32::max);
            let fall = run.sim().data().bodies[boss.body].track(Clip::DeathBack).seconds();
            commands.insert_resource(Finisher { boss, tall: top - boss.floor, fall, seconds: 0.0 });
        }
    }
}

fn direct(
    (run, display, time, screen): (Res<Run>, Res<DisplayMetrics>, Res<Time>, Res<State<Screen>>),
    mut finisher: If<ResMut<Finisher>>,
    mut camera: ResMut<ViewCamera>,
    mut commands: Commands,
) {
    if screen.is_fight() {
        finisher.seconds += time.delta_secs();
        *camera = finisher.camera(run.sim(), display.size);
    } else {
        commands.remove_resource::<Finisher>();
    }
}
