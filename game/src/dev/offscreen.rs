//! Drives the game by hand, frame by frame, with its camera on an image that is drawn only when it is wanted.

use std::sync::mpsc;

use bevy::{
    camera::RenderTarget,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    time::TimeUpdateStrategy,
};
use image::RgbImage;
use red_ink_sim::{
    TICK_RATE,
    body::{Body, Motion},
    data::Id,
};

use crate::{
    audio::OfflineMix,
    base::{DisplayOptions, LoadQueue, Screen, Start},
    comic::{Comic, PageExported},
    dev::Probe,
    render::{DebugRender, DrawOrder, FrameUniform},
    run::{Begin, Purpose, Run},
};

/// Ticks in a frame that no one will see, and how long before a picture frames become single ticks,
/// so that all that flies in it flew as it does in play.
const STRIDE: u32 = 12;
const RUN_UP: u32 = TICK_RATE;
/// Frames to wait for the GPU before giving up on it.
const PATIENCE: u32 = 2000;
/// How far into a run its `play` and `pause` screens are pictured, and how long a run may take to end.
const INTO_RUN: u32 = 12 * TICK_RATE;
const LONGEST: u32 = 3600 * TICK_RATE;

/// What `count.wgsl` adds to a pixel for each fragment.
const COUNT_STEP: f32 = 1.0 / 32.0;

#[derive(Debug, thiserror::Error)]
#[error("the renderer did not draw the frame")]
pub struct Undrawn;

pub struct Offscreen {
    pub app: App,
    camera: Entity,
    film: Handle<Image>,
    overlay: bool,
    /// Ticks since loading. Unlike the simulation's count, it goes on after the run has ended.
    ticks: u32,
}

impl Offscreen {
    pub fn open(mut app: App, overlay: bool) -> Result<Self, Undrawn> {
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let size = world.resource::<DisplayOptions>().size;
        let film = world.add_asset(Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None));
        let camera = world.query_filtered::<Entity, With<Camera>>().single(world).expect("the renderer has one camera");
        world.entity_mut(camera).insert(RenderTarget::from(film.clone()));
        if overlay {
            let (key_code, logical_key, window) = (KeyCode::F3, Key::F3, Entity::PLACEHOLDER);
            world.write_message(KeyboardInput {
                key_code,
                logical_key,
                state: ButtonState::Pressed,
                text: None,
                repeat: false,
                window,
            });
        }
        let mut offscreen = Self { app, camera, film, overlay, ticks: 0 };
        offscreen.wait(|offscreen| (!offscreen.is_loading()).then_some(()))?;
        Ok(offscreen)
    }

    /// Plays up to a tick, and says whether the run lasted that long.
    pub fn play_to(&mut self, tick: u32) -> bool {
        // Sounds that come in one frame would be mixed as one.
        let hurries = !self.app.world().contains_resource::<OfflineMix>();
        while self.ticks < tick {
            self.frame(if hurries && tick - self.ticks > RUN_UP + STRIDE { STRIDE } else { 1 }, false);
        }
        self.app.world().resource::<Run>().sim().ticks() >= tick
    }

    /// Reaches a screen as a player would, and lets it settle.
    pub fn go_to(&mut self, screen: Screen) {
        match screen {
            Screen::Prepare => {}
            _ if screen.is_fight() => drop(self.play_to(INTO_RUN)),
            _ if screen.follows_a_run() => {
                while self.screen().is_fight() && self.ticks < LONGEST {
                    self.frame(5 * STRIDE, false);
                }
                self.frame(1, false);
            }
            _ => {}
        }
        if screen != self.screen() {
            self.app.world_mut().resource_mut::<NextState<Screen>>().set(screen);
        }
        // Panels come up one by one.
        let seconds = if matches!(screen, Screen::Opening | Screen::Closing) { 6 } else { 2 };
        (0..seconds * TICK_RATE).for_each(|_| self.frame(1, false));
    }

    /// Draws this very moment, once.
    pub fn shoot(&mut self) -> Result<(RgbImage, Probe), Undrawn> {
        self.render_comic()?;
        // The overlay gives the cost of the frame before, so there must have been one.
        if self.overlay {
            self.frame(0, true);
        }
        let (send, receive) = mpsc::channel();
        self.app.world_mut().spawn(Screenshot::image(self.film.clone())).observe(
            move |captured: On<ScreenshotCaptured>| {
                send.send(captured.image.clone()).ok();
            },
        );
        self.frame(0, true);
        let probe = Probe::of(&mut self.app);
        let image = self.wait(|_| receive.try_recv().ok())?;
        let picture = image.try_into_dynamic().map_err(|_| Undrawn)?;
        Ok((picture.into_rgb8(), probe))
    }

    /// Draws frames until any comic page that shows is whole.
    fn render_comic(&mut self) -> Result<(), Undrawn> {
        let shows = matches!(self.screen(), Screen::Results | Screen::Comic);
        for _ in 0..PATIENCE {
            if !shows || self.app.world().resource::<Comic>().is_whole() {
                return Ok(());
            }
            self.frame(0, true);
        }
        Err(Undrawn)
    }

    /// The run's comic page, as a PNG file. A replay is first played out.
    pub fn comic(&mut self) -> Result<Vec<u8>, Undrawn> {
        let (send, receive) = mpsc::channel();
        let world = self.app.world_mut();
        world.resource_mut::<Run>().skip(u32::MAX);
        world.resource_mut::<NextState<Screen>>().set(Screen::Comic);
        world.add_observer(move |exported: On<PageExported>| drop(send.send(exported.0.clone())));
        self.frame(0, false);
        self.render_comic()?;
        self.app.world_mut().resource_mut::<Comic>().wanted = true;
        self.wait(|_| receive.try_recv().ok())
    }

    /// Leaves the HUD or the menu out of the pictures that follow.
    pub fn hide_ui(&mut self) {
        self.app.world_mut().resource_mut::<DebugRender>().without.insert(DrawOrder::Ui);
    }

    /// The same, and puts back the scenery that gives way to the HUD.
    pub fn show_the_world_alone(&mut self) {
        self.hide_ui();
        self.app.world_mut().resource_mut::<DebugRender>().unblanked = true;
    }

    /// Leaves out all but the zombies, and paints each part flat: its number and one, as bits of red, green and blue.
    pub fn paint_parts(&mut self) {
        let world = self.app.world_mut();
        world.resource_mut::<DebugRender>().without.extend([
            DrawOrder::Gun,
            DrawOrder::Street,
            DrawOrder::StreetCutouts,
            DrawOrder::Effects,
            DrawOrder::Ui,
        ]);
        world.resource_mut::<FrameUniform>().paint_parts = 1;
        world.entity_mut(self.camera).insert(Msaa::Off);
    }

    /// The fragments that this moment shades for each pixel, on average, on a GPU that tests depth before it shades.
    pub fn overdraw(&mut self) -> Result<f32, Undrawn> {
        let count = |offscreen: &mut Self, counting| {
            offscreen.app.world_mut().resource_mut::<DebugRender>().counting = counting
        };
        count(self, true);
        // The first frame only makes the pipelines.
        self.frame(0, true);
        let picture = self.shoot()?.0;
        count(self, false);
        let fragments = picture.pixels().map(|pixel| Srgba::gamma_function(f32::from(pixel[0]) / 255.0) / COUNT_STEP);
        Ok(fragments.sum::<f32>() / picture.pixels().len() as f32)
    }

    /// The pixels of this moment that would change if some layers were left out.
    pub fn coverage(&mut self, layers: &[DrawOrder]) -> Result<usize, Undrawn> {
        let (with, before) = (self.shoot()?.0, self.app.world().resource::<DebugRender>().clone());
        self.app.world_mut().resource_mut::<DebugRender>().without.extend(layers);
        let without = self.shoot()?.0;
        self.app.insert_resource(before);
        Ok(with.pixels().zip(without.pixels()).filter(|(with, without)| with != without).count())
    }

    /// Whether to draw even the scenery that buildings hide.
    pub fn draw_hidden(&mut self, drawn: bool) {
        self.app.world_mut().resource_mut::<DebugRender>().unculled = drawn;
    }

    /// Begins the run again.
    pub fn restart(&mut self) {
        let world = self.app.world_mut();
        let purpose = Purpose::New { is_practice: world.resource::<Run>().is_practice() };
        world.trigger(Begin { sim: world.resource::<Start>().sim.clone(), purpose });
    }

    /// Empties the stand but for these bodies, each with its place and the way that it faces.
    pub fn pose(&mut self, models: &[(Id<Body>, Vec2, Vec2, Motion)]) {
        let world = self.app.world_mut();
        world.resource_mut::<Run>().pose(models);
        world.resource_mut::<DebugRender>().without.extend([DrawOrder::Gun, DrawOrder::Ui]);
    }

    fn is_loading(&self) -> bool {
        self.app.world().contains_resource::<LoadQueue>()
    }

    fn screen(&self) -> Screen {
        **self.app.world().resource::<State<Screen>>()
    }

    /// Runs one frame of so many ticks.
    pub fn frame(&mut self, ticks: u32, drawn: bool) {
        let clock = |app: &App| {
            (app.world().resource::<Run>().sim().ticks(), app.world().resource::<Run>().sim().is_preparing())
        };
        let before = clock(&self.app);
        self.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(ticks));
        if let Some(mut camera) = self.app.world_mut().get_mut::<Camera>(self.camera) {
            camera.is_active = drawn;
        }
        self.app.update();
        // No time passes while a bot prepares.
        let after = clock(&self.app);
        self.ticks += if before.1 || after.1 { after.0.saturating_sub(before.0) } else { ticks };
    }

    /// Runs frames in which no time passes, until something is ready.
    fn wait<T>(&mut self, ready: impl Fn(&Self) -> Option<T>) -> Result<T, Undrawn> {
        for _ in 0..PATIENCE {
            self.frame(0, self.is_loading());
            if let Some(ready) = ready(self) {
                return Ok(ready);
            }
            if self.app.should_exit().is_some() {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        Err(Undrawn)
    }
}
