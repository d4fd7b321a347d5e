//! The game's app with no GPU, on a pretend phone, fed the same messages that the window would send.

use std::{num::NonZeroU32, sync::Arc};

use bevy::{
    input::{InputPlugin, touch::TouchPhase},
    prelude::*,
    state::app::StatesPlugin,
    window::{WindowCloseRequested, WindowResolution},
};
use red_ink::{
    app::{GamePlugin, Launch},
    probe::Probe,
    screens::Screen,
    tongue::Language,
};
use red_ink_sim::{
    Setup, Sim,
    data::{Data, Files},
};

/// Pixels in a dp, and in one of the points in which touches are reported.
pub const DENSITY: f32 = 3.0;
pub const MILLIMETRE: f32 = DENSITY * 160.0 / 25.4;

pub struct Handset(pub App);

/// Straight into a run, one tick a frame.
pub fn launch(setup: Setup) -> Launch {
    let sim = Sim::new(Arc::new(Data::load(Files::built_in()).unwrap()), setup).unwrap();
    Launch {
        size: UVec2::new(2532, 1170),
        screen: Screen::Play,
        ticks_per_frame: Some(NonZeroU32::MIN),
        fixed_seed: true,
        language: Language::En,
        ..Launch::new(sim)
    }
}

pub fn played_by(bot: &str, launch: Launch) -> Launch {
    let bots = &launch.sim.data().bots;
    Launch { bot: Some(bots[bots.find(bot).unwrap()].clone()), ..launch.clone() }
}

/// No save is still under way, as one may be on a slow disk.
pub fn is_settled(probe: &Probe) -> bool {
    !matches!(probe.notice.as_deref(), Some("Saving..." | "Guardando..."))
}

pub fn centre_of(probe: &Probe, id: &str) -> Vec2 {
    let button =
        probe.buttons.iter().find(|button| button.id == id).unwrap_or_else(|| panic!("no `{id}` in {probe:?}"));
    let [left, top, width, height] = button.rect.map(|pixels| pixels as f32);
    Vec2::new(left + width / 2.0, top + height / 2.0)
}

impl Handset {
    pub fn new(launch: Launch) -> Self {
        let mut handset = Self::unstarted(launch);
        handset.frames(3);
        handset
    }

    pub fn unstarted(launch: Launch) -> Self {
        let window = Window {
            resolution: WindowResolution::new(launch.size.x, launch.size.y).with_scale_factor_override(DENSITY),
            ..default()
        };
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins,
            InputPlugin,
            StatesPlugin,
            WindowPlugin { primary_window: Some(window), ..default() },
            GamePlugin(launch),
        ));
        Self(app)
    }

    pub fn frames(&mut self, count: u32) -> Probe {
        (0..count).for_each(|_| self.0.update());
        Probe::of(&mut self.0)
    }

    pub fn until(&mut self, done: impl Fn(&Probe) -> bool) -> Probe {
        (0..200_000).map(|_| self.frames(1)).find(done).expect("it never came about")
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, pixel: Vec2) -> &mut Self {
        self.0.world_mut().write_message(TouchInput {
            phase,
            position: pixel / DENSITY,
            window: Entity::PLACEHOLDER,
            force: None,
            id,
        });
        self
    }

    pub fn down(&mut self, id: u64, pixel: Vec2) -> &mut Self {
        self.touch(id, TouchPhase::Started, pixel)
    }

    pub fn tap(&mut self, pixel: Vec2) -> &mut Self {
        self.down(99, pixel).touch(99, TouchPhase::Ended, pixel)
    }

    pub fn swipe(&mut self, from: Vec2, to: Vec2) -> Probe {
        self.down(98, from);
        for step in 1..=8_u8 {
            self.touch(98, TouchPhase::Moved, from.lerp(to, f32::from(step) / 8.0)).frames(1);
        }
        self.touch(98, TouchPhase::Ended, to).frames(2)
    }

    /// Closes the window, and stops on the frame that Bevy's runner would.
    pub fn close(mut self) {
        let world = self.0.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        world.write_message(WindowCloseRequested { window });
        while self.0.should_exit().is_none() {
            self.0.update();
        }
    }

    pub fn button(&mut self, id: &str) -> Vec2 {
        centre_of(&self.frames(0), id)
    }

    pub fn press_each(&mut self, ids: &[&str]) {
        ids.iter().for_each(|id| drop(self.press(id)));
    }

    pub fn press(&mut self, id: &str) -> Probe {
        let centre = self.button(id);
        self.tap(centre).frames(2)
    }
}
