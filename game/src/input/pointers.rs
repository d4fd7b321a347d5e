//! Follows every finger, and the mouse and each pad's crosshair as one more. Where one comes down decides what it is for
//! as long as it stays down: a control, the trigger, or nothing.

use bevy::{
    ecs::system::SystemParam,
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};
use red_ink_sim::{Aim, Command, PlayerId};

use super::{Focus, Pads, Presses, TapGuard};
use crate::{
    base::{Action, Binding, Input, RunOptions, Screen, Seat, Settings},
    platform::{DisplayMetrics, Presence},
    run::{Run, ViewCamera},
    ui::{Button, Ui},
};

/// Millimetres round the edge of the screen, where the hand grips and no touch fires.
const GRIP: f32 = 4.0;
/// Millimetres that make a swipe, and a drag.
const SWIPE: f32 = 6.0;
const DRAG: f32 = 1.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Finger(u64),
    Mouse,
    Pad(Entity),
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Trigger(PlayerId),
    /// Came down on a control, so it never fires.
    Control(Button),
}

struct Pointer {
    source: Source,
    role: Role,
    began: Vec2,
    at: Vec2,
    moved: bool,
    is_finger: bool,
}

/// A pointer that came down on a control.
#[derive(Clone, Copy)]
pub(crate) struct Drag {
    pub button: Button,
    pub began: Vec2,
    pub at: Vec2,
    /// It has been too far from where it began to be a tap.
    pub moved: bool,
    pub by_finger: bool,
}

impl Pointer {
    fn drag(&self) -> Option<Drag> {
        let Self { role: Role::Control(button), began, at, moved, is_finger: by_finger, .. } = *self else {
            return None;
        };
        Some(Drag { button, began, at, moved, by_finger })
    }
}

/// Every pointer that is down, oldest first.
#[derive(Resource, Default)]
pub(crate) struct Pointers {
    down: Vec<Pointer>,
    ended: Vec<Drag>,
    cursor: Vec2,
}

impl Pointers {
    /// How far, in pixels, the pointer that holds a button down has moved.
    pub fn drag(&self, button: Button) -> Option<Vec2> {
        self.drags().find(|drag| drag.button == button).map(|drag| drag.at - drag.began)
    }

    pub fn drags(&self) -> impl Iterator<Item = Drag> {
        self.down.iter().filter_map(Pointer::drag)
    }

    /// A tap that a key or a pad's button stands in for.
    pub(super) fn tap(&mut self, button: Button, at: Vec2) {
        self.ended.push(Drag { button, began: at, at, moved: false, by_finger: false });
    }

    /// Those that were lifted this frame.
    pub fn ended(&self) -> &[Drag] {
        &self.ended
    }
}

/// The UI and the camera are still last frame's, so a touch meets what was on the screen.
#[derive(SystemParam)]
pub(super) struct PointerInput<'w> {
    pointers: ResMut<'w, Pointers>,
    pub presses: ResMut<'w, Presses>,
    seat: ResMut<'w, Seat>,
    pub run: ResMut<'w, Run>,
    ui: Res<'w, Ui>,
    camera: Res<'w, ViewCamera>,
    pub display: Res<'w, DisplayMetrics>,
    options: Res<'w, RunOptions>,
    pub settings: Res<'w, Settings>,
    pub screen: Res<'w, State<Screen>>,
    guard: ResMut<'w, TapGuard>,
    pub pads: ResMut<'w, Pads>,
    pub focus: ResMut<'w, Focus>,
}

pub(super) fn read(
    mut touches: MessageReader<TouchInput>,
    mut window: MessageReader<WindowEvent>,
    presence: Res<Presence>,
    mut input: PointerInput,
) {
    input.pointers.ended.clear();
    // The lift of a finger that was down as the player went away is never reported.
    if input.screen.is_changed() || presence.is_away() {
        input.pointers.down.clear();
    }
    for touch in touches.read() {
        input.follow(Source::Finger(touch.id), touch.phase, touch.position * input.display.pixels_per_point);
    }
    // Only this stream keeps the mouse's moves and clicks in their order, which matters on a slow frame.
    for event in window.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                input.pointers.cursor = moved.position * input.display.pixels_per_point;
                input.follow(Source::Mouse, TouchPhase::Moved, input.pointers.cursor);
            }
            WindowEvent::MouseButtonInput(click) => input.click(click.button, click.state),
            WindowEvent::KeyboardInput(key) if !key.repeat && input.fires(key.key_code) => input.press(key.state),

            _ => {}
        }
    }
}

/// A player's newest finger steers an automatic gun, so one that only rests on the screen blocks nothing.
pub(super) fn hold(mut input: PointerInput) {
    for player in [PlayerId::FIRST, PlayerId::SECOND] {
        let trigger = input.pointers.down.iter().rfind(|pointer| pointer.role == Role::Trigger(player));
        let aim = trigger.map(|pointer| input.aim(pointer.source, pointer.at));
        input.run.hold(player, aim);
    }
}

impl PointerInput<'_> {
    /// Whatever it is bound to, the left button works the menus and the controls.
    fn click(&mut self, button: MouseButton, state: ButtonState) {
        let (action, fighting) = (self.settings.bindings.action(button), *self.screen == Screen::Play);
        let points = !fighting || !state.is_pressed() || self.ui.button_at(self.pointers.cursor).is_some();
        if button == MouseButton::Left && points || self.fires(button) {
            self.press(state);
        } else if fighting && state.is_pressed() {
            self.presses.extend(action.and_then(Button::of));
        }
    }

    fn fires(&self, binding: impl Into<Binding>) -> bool {
        *self.screen == Screen::Play && self.settings.bindings.action(binding) == Some(Action::Fire)
    }

    /// Comes down or lifts where the cursor is.
    fn press(&mut self, state: ButtonState) {
        let phase = if state.is_pressed() { TouchPhase::Started } else { TouchPhase::Ended };
        self.follow(Source::Mouse, phase, self.pointers.cursor);
    }

    pub fn follow(&mut self, source: Source, phase: TouchPhase, at: Vec2) {
        let index = self.pointers.down.iter().position(|pointer| pointer.source == source);
        match (phase, index) {
            (TouchPhase::Started, _) => self.come_down(source, at),
            (TouchPhase::Moved, Some(index)) => self.slide(index, at),
            (TouchPhase::Ended, Some(index)) => self.lift(index, at),
            (TouchPhase::Canceled, Some(index)) => drop(self.pointers.down.remove(index)),
            (_, None) => {}
        }
    }

    fn is_finger(&self, source: Source) -> bool {
        source != Source::Mouse || self.options.touch
    }

    /// Of two players, a touch belongs to the side on which it began. So does a click, unless the other has a pad.
    fn player_of(&self, source: Source, at: Vec2) -> PlayerId {
        match source {
            Source::Pad(pad) => self.pads.player_of(pad, self.run.sim()),
            Source::Mouse if !self.pads.is_empty() => PlayerId::FIRST,
            _ => self.run.sim().keeper_of(at.x - self.display.size.x / 2.0),
        }
    }

    fn aim(&self, source: Source, at: Vec2) -> Aim {
        let assist = if self.is_finger(source) { *self.run.sim().data().tuning.assist } else { 0.0 };
        self.camera.aim(at, self.display.millimetres(assist * self.settings.aim_assist.share()))
    }

    fn come_down(&mut self, source: Source, at: Vec2) {
        self.pointers.down.retain(|pointer| pointer.source != source);
        let (is_finger, fighting) = (self.is_finger(source), *self.screen == Screen::Play);
        let is_a_pad = matches!(source, Source::Pad(_));
        *self.focus = default();
        let gripping =
            is_finger && !is_a_pad && at.min(self.display.size - at).min_element() < self.display.millimetres(GRIP);
        let role = match self.ui.button_at(at).filter(|_| !(is_a_pad && fighting)) {
            None if gripping => return,
            _ if !self.guard.admits(Some(at)) => return,
            // In a fight a control cannot wait for the finger to lift.
            Some(button) => {
                self.presses.extend(fighting.then_some(button));
                Role::Control(button)
            }
            None if !fighting => return,
            None => {
                let (aim, player) = (self.aim(source, at), self.player_of(source, at));
                self.run.give_as(player, Command::Fire(aim));
                Role::Trigger(player)
            }
        };
        if fighting && role != Role::Control(Button::Pause) {
            self.guard.note_fighting();
        }
        self.seat.device = if is_finger { Input::Touch } else { Input::Mouse };
        // A bot's run is filed as touch, whoever pauses it.
        if self.options.bot.is_none() {
            self.run.note_device(self.seat.device, matches!(role, Role::Trigger(_)));
        }
        self.pointers.down.push(Pointer { source, role, began: at, at, moved: false, is_finger });
    }

    fn slide(&mut self, index: usize, to: Vec2) {
        let pointer = &mut self.pointers.down[index];
        pointer.at = to;
        pointer.moved |= to.distance(pointer.began) > self.display.millimetres(DRAG);
        // A swipe along the strip takes up each gun that it passes over, even if it strays above.
        if let (Role::Control(from), Some(over)) = (pointer.role, self.ui.button_at(to.with_y(pointer.began.y)))
            && let ((Button::Slot(_), own), (Button::Slot(_), its)) = (from.with_its_player(), over.with_its_player())
            && over != from
            && own == its
        {
            pointer.role = Role::Control(over);
            self.presses.push(over);
        }
    }

    fn lift(&mut self, index: usize, at: Vec2) {
        self.slide(index, at);
        let Some(drag @ Drag { button, began, .. }) = self.pointers.down.remove(index).drag() else { return };
        self.pointers.ended.push(drag);
        match button {
            _ if *self.screen == Screen::Play => {}
            Button::Card(card) if (at.x - began.x).abs() > self.display.millimetres(SWIPE) => {
                self.presses.push(Button::Flip { card, forwards: at.x < began.x });
            }
            _ if self.ui.button_at(at) == Some(button) => {
                self.guard.note_press(**self.screen, Some((at, button)), &self.ui);
                self.presses.push(button);
            }
            _ => {}
        }
    }
}
