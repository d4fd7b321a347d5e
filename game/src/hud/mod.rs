//! The HUD. Each cluster hangs from an edge of the safe area, and nothing that stays enters the middle.

mod boss;
mod coach;
mod dare;
mod debug;
mod finisher;
mod health;
mod hearing;
mod minimap;
mod offer;
mod pair;
mod perks;
mod points;
mod streak;
mod tags;
mod tally;
mod threats;
mod timer;
mod weapon;
mod words;

use bevy::{ecs::system::SystemParam, prelude::*};
use red_ink_sim::{PlayerId, Sim};

use crate::{
    base::{Frame, Screen, Settings},
    platform::DisplayMetrics,
    render::{DebugRender, FrameUniform},
    run::{Begin, Finisher},
    ui::{DESIGN_SIZE, Painter, Ui},
};

/// The least room, in its own units, in which the clusters do not meet.
const TIGHTEST: Vec2 = Vec2::new(640.0, 320.0);
/// Kept clear inside the screen where there is no notch to do it.
const MARGIN: Vec2 = Vec2::new(16.0, 7.0);

/// How far in from the sides a caption's row is taken: by the score and the multiplier, and lower down by the minimap.
const BESIDE_THE_SCORE: f32 = 164.0;
const BESIDE_THE_MINIMAP: f32 = 64.0;

enum Blank {
    Score,
    Caption,
    PartnersScore,
}

/// What every cluster draws with.
#[derive(SystemParam)]
struct Hud<'w> {
    ui: ResMut<'w, Ui>,
    display: Res<'w, DisplayMetrics>,
    settings: Res<'w, Settings>,
    /// There are neither of these without a renderer.
    frame: Option<ResMut<'w, FrameUniform>>,
    debug: Option<Res<'w, DebugRender>>,
}

impl Hud<'_> {
    /// Pixels in a unit: a dp on a phone, and more on anything larger.
    fn scale(&self) -> f32 {
        let fitted = (self.display.size / DESIGN_SIZE).min_element().max(self.display.pixels_per_dp);
        (fitted * self.settings.hud_size.share()).min((self.display.safe.size() / TIGHTEST).min_element())
    }

    /// The pixel at a point of the safe area: (0, 0) is its top left and (1, 1) its bottom right.
    fn anchor(&self, across: f32, down: f32) -> Vec2 {
        let (scale, DisplayMetrics { size, safe, .. }) = (self.scale(), *self.display);
        let area = safe.intersect(Rect::from_corners(MARGIN * scale, size - MARGIN * scale));
        area.min + area.size() * Vec2::new(across, down)
    }

    fn corner(&mut self, across: f32, down: f32) -> Painter<'_> {
        self.pixel(self.anchor(across, down))
    }

    /// A painter at the foot of a player's strip of guns, and 1 if the middle of the screen is to the right of it.
    /// One player has it under the other thumb, clear of the gun in hand. Two have theirs beside their own guns' buttons.
    fn strip_corner(&mut self, id: PlayerId, sim: &Sim) -> (Painter<'_>, f32) {
        let (inwards, from) = if sim.is_a_pair() { (-outwards(id), 96.0) } else { (self.settings.side(), 0.0) };
        (self.corner(0.5 - inwards / 2.0, 1.0).moved(from * inwards, 0.0), inwards)
    }

    /// Blanks the scenery under a box, in units from an anchor, so that its words lie over no lettering.
    fn blank(&mut self, which: Blank, anchor: Vec2, units: Rect) {
        let (scale, half_screen) = (self.scale(), self.display.size / 2.0);
        let centre = ((anchor + units.center() * scale) / half_screen - 1.0) * Vec2::new(1.0, -1.0);
        let half = (units.half_size() * scale / half_screen).max(Vec2::splat(1e-4));
        let is_wanted = self.debug.as_ref().is_some_and(|it| !it.unblanked);
        if let Some(frame) = self.frame.as_mut().filter(|_| is_wanted) {
            frame.blanks[which as usize] = Vec4::new(centre.x, centre.y, half.x, half.y);
        }
    }

    /// Where a caption of a size stands, clear of the score and the multiplier. An upright screen has room under them,
    /// and on any other it shrinks to fit between.
    fn caption_spot(&mut self, size: Vec2, grown: f32) -> Painter<'_> {
        let is_upright = self.display.size.y > self.display.size.x;
        let (down, taken) = if is_upright { (118.0, BESIDE_THE_MINIMAP) } else { (59.0, BESIDE_THE_SCORE) };
        let room = (self.anchor(1.0, 0.0).x - self.anchor(0.0, 0.0).x) / self.scale() - 2.0 * taken;
        let (top, scale) = (self.anchor(0.5, 0.0), grown * (room / size.x).min(1.0));
        self.blank(Blank::Caption, top, Rect::from_center_size(Vec2::Y * down, (size + 18.0) * scale));
        self.pixel(top).moved(0.0, down).turned(-1.5).scaled(scale)
    }

    fn pixel(&mut self, at: Vec2) -> Painter<'_> {
        let scale = self.scale();
        self.ui.painter(at, scale)
    }
}

/// Seconds since something happened, on the game's clock, which stops in a pause.
#[derive(Clone, Copy)]
struct Since(f32);

impl Default for Since {
    fn default() -> Self {
        Self(f32::INFINITY)
    }
}

impl Since {
    const NOW: Self = Self(0.0);

    /// From 1 at the moment down to 0 after `seconds`.
    fn fading(self, seconds: f32) -> f32 {
        (1.0 - self.0 / seconds).max(0.0)
    }
}

/// A cluster's memory, for each player.
#[derive(Resource, Default, Deref, DerefMut)]
struct Each<T>([T; PlayerId::COUNT]);

/// Of two players, -1 for the one on the left and 1 for the one on the right.
fn outwards(id: PlayerId) -> f32 {
    if id.is_first() { -1.0 } else { 1.0 }
}

/// Adds a cluster's memory, which a new run wipes.
fn remember<R: Resource<Mutability = bevy::ecs::component::Mutable> + Default>(app: &mut App) {
    app.init_resource::<R>().add_observer(|_: On<Begin>, mut memory: ResMut<R>| *memory = default());
}

pub(crate) fn plugin(app: &mut App) {
    remember::<coach::Coach>(app);
    remember::<Each<health::Vitals>>(app);
    remember::<hearing::Hearing>(app);
    remember::<offer::Taken>(app);
    remember::<Each<perks::Badges>>(app);
    remember::<Each<pair::Shot>>(app);
    remember::<points::Points>(app);
    remember::<tally::Tally>(app);
    remember::<streak::Nerves>(app);
    remember::<Each<weapon::Grip>>(app);
    remember::<words::Words>(app);
    app.init_resource::<debug::Overlay>()
        .add_systems(Update, finisher::draw.in_set(Frame::Hud))
        .add_systems(
            Update,
            (
                health::notice,
                streak::notice,
                weapon::notice,
                (tally::notice, words::notice).chain(),
                hearing::notice,
                points::notice,
                offer::notice,
                pair::notice,
                perks::notice,
                coach::notice,
                debug::toggle,
            )
                .in_set(Frame::React),
        )
        .add_systems(
            Update,
            (
                debug::draw,
                words::draw_speed_lines,
                health::draw_blood,
                tags::draw,
                points::draw,
                words::draw,
                tally::draw,
                threats::draw,
                boss::draw,
                health::draw,
                (timer::draw, dare::draw, pair::draw).chain(),
                minimap::draw,
                streak::draw,
                hearing::draw,
                offer::draw,
                // A replay has its own buttons there.
                (weapon::draw, perks::draw_badges, perks::draw_powers, coach::draw)
                    .chain()
                    .run_if(not(in_state(Screen::Watch))),
            )
                .chain()
                .in_set(Frame::Hud)
                .run_if(not(resource_exists::<Finisher>))
                .run_if(|screen: Res<State<Screen>>| {
                    matches!(**screen, Screen::Play | Screen::Countdown | Screen::Watch)
                }),
        );
}
