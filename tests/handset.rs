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
    base::{Folders, Language, Screen},
    dev::Probe,
    run::Run,
};
use red_ink_sim::{
    Setup, Sim,
    data::{Data, Files},
};

use crate::shell::Shell;

/// Pixels in a dp, and in one of the points in which touches are reported.
pub const DENSITY: f32 = 3.0;
pub const MILLIMETRE: f32 = DENSITY * 160.0 / 25.4;

pub struct Handset(pub App);

/// Straight into a run that counts however it was begun, one tick a frame.
pub fn launch(setup: Setup) -> Launch {
    let sim = Sim::new(Arc::new(Data::load(Files::built_in()).unwrap()), setup).unwrap();
    Launch::new(sim).with(|it| {
        it.display.size = UVec2::new(2532, 1170);
        it.start.screen = Screen::Play;
        it.run.ticks_per_frame = Some(NonZeroU32::MIN);
        it.run.fixed_seed = true;
        it.run.ranked = true;
        it.preferences.language = Language::En;
    })
}

/// The first edition's street, whose camera stands still and level, and whose zombies begin far off.
pub fn in_the_old_street() -> Launch {
    launch(Setup::default()).with(|it| {
        it.data = it.data.in_edition(1).unwrap();
        it.start.sim = Sim::new(it.data.clone(), Setup::default()).unwrap();
    })
}

/// A launch on a screen, with a data folder, and half a second a frame.
pub fn saving(shell: &Shell, screen: Screen, setup: Setup) -> Launch {
    launch(setup).with(|it| {
        it.start.screen = screen;
        it.store = Some(shell.store());
        it.run.ticks_per_frame = NonZeroU32::new(30);
    })
}

pub fn offers(probe: &Probe, id: &str) -> bool {
    probe.buttons.iter().any(|button| button.id == id)
}

pub fn says(probe: &Probe, piece: &str) -> bool {
    probe.words.iter().any(|words| words.contains(piece))
}

pub fn played_by(bot: &str, launch: Launch) -> Launch {
    let bots = &launch.start.sim.data().bots;
    launch.clone().with(|it| it.run.bot = Some(bots[bots.find(bot).unwrap()].clone()))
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
            resolution: WindowResolution::new(launch.display.size.x, launch.display.size.y)
                .with_scale_factor_override(DENSITY),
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
        let probe = Probe::of(&mut self.0);
        // What a mod adds has no sprites or messages, and goes by its name.
        let is_modded = self.0.world().resource::<Folders>().mod_folder.is_some();
        assert!(is_modded || probe.missing.is_empty(), "`{}` asks for {:?}", probe.screen, probe.missing);
        probe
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

    /// As a player would who has looked at the screen.
    pub fn press(&mut self, id: &str) -> Probe {
        while self.frames(0).guarded {
            self.frames(1);
        }
        let centre = self.button(id);
        self.tap(centre).frames(2)
    }

    /// Waits for a screen, and for the disk.
    pub fn on(&mut self, screen: &str) -> Probe {
        let is_there = |probe: &Probe| probe.screen == screen && is_settled(probe);
        Some(self.frames(0)).filter(is_there).unwrap_or_else(|| self.until(is_there))
    }

    /// Taps at the nearest zombie until that has scored.
    pub fn score(&mut self) -> Probe {
        let (before, mut probe) = (self.frames(0).hud.score, self.frames(0));
        while probe.hud.score == before {
            let target = self.until(|probe| !probe.targets.is_empty()).targets[0].at;
            probe = self.tap(IVec2::from(target).as_vec2()).frames(1);
        }
        probe
    }

    /// From the results to the table.
    pub fn sign(&mut self, name: &str) -> Probe {
        self.press("next");
        name.chars().for_each(|key| drop(self.press(&format!("key-{key}"))));
        self.press("next");
        self.on("scores")
    }

    /// Presses a button of the title, and waits while the run catches up.
    pub fn go_on(&mut self, id: &str) -> Probe {
        let probe = self.press(id);
        if probe.screen == "resuming" { self.until(|probe| probe.screen != "resuming") } else { probe }
    }

    pub fn sim(&self) -> &Sim {
        self.0.world().resource::<Run>().sim()
    }
}
