//! Preparing, between the waves of a Last Stand: the yard from above, with a tray of pieces to drag onto it.

mod barred;
mod ink;
mod panels;
mod piece_buttons;
mod yard;

use bevy::prelude::*;
pub(super) use panels::portrait;
use red_ink_sim::{
    Command, Outcome, Sim,
    modes::siege::{Camp, Order, Peg, Piece, Refusal, Route, Ware},
    nav::Stuff,
};

use super::{add_screen, menu::Menu};
use crate::{
    base::{Frame, Screen},
    input::{Drag, Pointers, Presses},
    run::{Run, SimEvent, ViewCamera},
    ui::Button,
};

/// In menu units: how near a piece a finger must come down, and how far over a finger a new piece rides.
const WITHIN_REACH: f32 = 24.0;
const CLEAR_OF_THE_FINGER: f32 = 34.0;
/// How near a piece a tap must be to choose it, when it could as well be placing another.
const ON_A_PIECE: f32 = 6.0;
/// Seconds for which the reason for a refusal is shown.
const EXPLAINED_FOR: f32 = 2.5;

/// What is on the drawing board, which is the camp but for whatever a finger is still dragging.
#[derive(Resource, Default)]
pub(crate) struct Preparation {
    pub camp: Camp,
    /// The ways that the wave would take to that camp.
    pub routes: Vec<Route>,
    /// The order that a drag would give if it ended now, and why it would be refused.
    dragged: Option<(Order, Option<Refusal>)>,
    /// The piece whose buttons are out, or the ware that the next tap places.
    chosen: Option<Chosen>,
    barred: barred::Barred,
    /// With the seconds for which it is still shown.
    refused: Option<(Refusal, f32)>,
}

impl Preparation {
    /// What a finger holds, or what its next tap or stroke would place.
    fn in_hand(&self, sim: &Sim) -> Option<Ware> {
        match (self.dragged, self.chosen) {
            (Some((Order::Place(ware, ..) | Order::Wall(ware, ..), _)), _) | (None, Some(Chosen::Ware(ware))) => {
                Some(ware)
            }
            (Some((Order::Move(piece, _), _)), _) => sim.camp().find(piece).map(|(ware, _)| ware),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Chosen {
    Piece(Piece),
    Ware(Ware),
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preparation>()
        .add_systems(OnEnter(Screen::Prepare), |mut preparation: ResMut<Preparation>| *preparation = default())
        .add_systems(Update, (heed, plot).chain().in_set(Frame::React).run_if(in_state(Screen::Prepare)));
    add_screen(app, Screen::Prepare, respond, (barred::draw, ink::draw, yard::draw, panels::draw).chain());
}

/// The ground or the roof that is seen at a pixel.
fn spot_under(pixel: Vec2, camera: &ViewCamera, sim: &Sim) -> Vec2 {
    let ray = Ray3d::new(camera.eye.position(), camera.direction(pixel));
    let floor =
        sim.ground().solids.cast(ray, f32::MAX, true).filter(|it| it.stuff == Stuff::Street).map(|it| it.distance);
    ray.get_point(floor.unwrap_or(ray.origin.y / -ray.direction.y.min(-0.01))).xz()
}

/// The piece nearest a pixel, if any is in reach.
fn piece_at(pixel: Vec2, camera: &ViewCamera, sim: &Sim, reach: f32) -> Option<Piece> {
    let gaps = sim.camp().pieces().filter_map(|(piece, _, at)| {
        let spot = spot_under(pixel, camera, sim);
        // A barricade is long, and can be taken by either end.
        let nearest = match piece {
            Piece::Barricade(index) => {
                let (gap, away) = sim.camp().barricades[usize::from(index)].footprint.distance(spot);
                spot - away * gap
            }
            _ => at,
        };
        Some((camera.pixel(sim.ground().floors.on(nearest))?.distance(pixel) + 0.1 * at.distance(spot), piece))
    });
    gaps.filter(|&(gap, _)| gap < reach).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, piece)| piece)
}

/// A barricade is put down at the first angle at which it fits.
fn placing(ware: Ware, spot: Vec2, sim: &Sim) -> Order {
    let orders = [0, 2, 1, 3].map(|turn| Order::Place(ware, Peg::near(spot), turn));
    orders.into_iter().find(|&order| sim.trying(order).is_ok()).unwrap_or(orders[0])
}

/// What a drag orders, if it ends where it is. One that begins on open ground draws a wall, as does any on the yard while
/// a barricade's card is chosen.
fn order_of(drag: Drag, chosen: Option<Chosen>, camera: &ViewCamera, sim: &Sim, menu: &Menu) -> Option<Order> {
    let (under, wares) = (|pixel: Vec2| spot_under(pixel, camera, sim), sim.wares());
    let is_over_the_tray = panels::is_over_the_tray(drag.at, menu);
    let wall = |ware: Ware| Order::Wall(ware, Peg::near(under(drag.began)), Peg::near(under(drag.at)));
    match (drag.button, chosen) {
        (Button::Ware(index), _) if !is_over_the_tray => {
            let raised = if drag.by_finger { CLEAR_OF_THE_FINGER * menu.scale() } else { 0.0 };
            Some(placing(*wares.get(usize::from(index))?, under(drag.at - Vec2::Y * raised), sim))
        }
        (Button::Yard, Some(Chosen::Ware(ware @ Ware::Barricade(_)))) => Some(wall(ware)),
        (Button::Yard, _) => match piece_at(drag.began, camera, sim, WITHIN_REACH * menu.scale()) {
            Some(piece) if is_over_the_tray => Some(Order::Sell(piece)),
            Some(piece) => {
                let from = camera.pixel(sim.ground().floors.on(sim.camp().find(piece)?.1))?;
                Some(Order::Move(piece, Peg::near(under(from + drag.at - drag.began))))
            }
            None => wares.into_iter().find(|ware| matches!(ware, Ware::Barricade(_))).map(wall),
        },
        _ => None,
    }
}

fn respond(
    (presses, pointers, camera, menu): (Res<Presses>, Res<Pointers>, Res<ViewCamera>, Menu),
    mut run: ResMut<Run>,
    mut preparation: ResMut<Preparation>,
    mut next: ResMut<NextState<Screen>>,
) {
    if !run.sim().is_preparing() {
        return next.set(Screen::Play);
    }
    let (sim, mut orders) = (run.sim(), Vec::new());
    for &drag in pointers.ended() {
        let reach = if matches!(preparation.chosen, Some(Chosen::Ware(_))) { ON_A_PIECE } else { WITHIN_REACH };
        let touched = piece_at(drag.began, &camera, sim, reach * menu.scale());
        match (drag.button, preparation.chosen) {
            _ if drag.moved => orders.extend(order_of(drag, preparation.chosen, &camera, sim, &menu)),
            (Button::Yard, Some(Chosen::Ware(ware))) if touched.is_none() => {
                orders.push(placing(ware, spot_under(drag.at, &camera, sim), sim))
            }
            (Button::Yard, Some(Chosen::Piece(piece @ Piece::Barricade(_)))) if touched == Some(piece) => {
                orders.push(Order::Turn(piece))
            }
            (Button::Yard, _) => preparation.chosen = touched.map(Chosen::Piece),
            (Button::Ware(index), chosen) => {
                let ware = sim.wares().get(usize::from(index)).map(|&ware| Chosen::Ware(ware));
                preparation.chosen = ware.filter(|_| ware != chosen);
            }
            _ => {}
        }
    }
    for &button in presses.iter() {
        match (button, preparation.chosen) {
            (Button::Turn, Some(Chosen::Piece(piece))) => orders.push(Order::Turn(piece)),
            (Button::Mend, Some(Chosen::Piece(piece))) => orders.push(Order::Mend(piece)),
            (Button::Sell, Some(Chosen::Piece(piece))) => orders.push(Order::Sell(piece)),
            (Button::Retake(building), _) => orders.push(Order::Retake(building)),
            (Button::Undo, _) => orders.push(Order::Undo),
            (Button::Suggest, _) => orders.push(Order::Suggest),
            (Button::Next, _) => orders.push(Order::Start),
            (Button::Pause | Button::Back, _) => next.set(Screen::Pause),
            _ => {}
        }
    }
    orders.into_iter().for_each(|order| run.give(Command::Order(order)));
}

/// A barricade that has just been put down is ready to be turned, and after a wall the next stroke draws another.
fn heed(mut events: MessageReader<SimEvent>, run: Res<Run>, time: Res<Time>, mut preparation: ResMut<Preparation>) {
    preparation.refused =
        preparation.refused.map(|(why, seconds)| (why, seconds - time.delta_secs())).filter(|it| it.1 > 0.0);
    for outcome in events.read() {
        let Outcome::Ordered(order, refusal) = **outcome else { continue };
        // A piece that is put back where it was needs no excuse.
        preparation.refused = refusal.filter(|&why| why != Refusal::Pointless).map(|why| (why, EXPLAINED_FOR));
        let newest = run.sim().camp().barricades.len().saturating_sub(1) as u8;
        preparation.chosen = match order {
            _ if refusal.is_some() => preparation.chosen,
            Order::Wall(ware, ..) => Some(Chosen::Ware(ware)),
            Order::Place(Ware::Barricade(_), ..) => Some(Chosen::Piece(Piece::Barricade(newest))),
            Order::Move(piece @ Piece::Barricade(_), _) | Order::Turn(piece) | Order::Mend(piece) => {
                Some(Chosen::Piece(piece))
            }
            _ => None,
        };
    }
}

/// Routes are found again only when the camp on the board has changed.
fn plot(
    (run, pointers, camera, menu): (Res<Run>, Res<Pointers>, Res<ViewCamera>, Menu),
    mut preparation: ResMut<Preparation>,
) {
    let sim = run.sim();
    let dropping = pointers.ended().iter().copied().filter(|_| run.has_orders_waiting());
    let order = pointers
        .drags()
        .chain(dropping)
        .filter(|drag| drag.moved)
        .find_map(|drag| order_of(drag, preparation.chosen, &camera, sim, &menu));
    let tried = order.map(|order| sim.trying(order));
    preparation.dragged =
        order.zip(tried.as_ref().map(|it| it.as_ref().err().copied().filter(|&why| why != Refusal::Pointless)));
    let camp = tried.as_ref().and_then(|it| it.as_ref().ok()).unwrap_or(sim.camp());
    if *camp != preparation.camp && sim.is_preparing() {
        (preparation.routes, preparation.camp) = (sim.routes(camp), camp.clone());
    }
}
