//! A level, surveyed: its ground, and the routes to each place that zombies make for. Runs share it.
//! A wave of a Last Stand has one of its own, which changes as its barricades fall.

use std::sync::Arc;

use bevy_math::{Rect, Vec2};

use super::viewpoints::{Viewpoint, Viewpoints};
use crate::{
    Sim,
    camera::{Eye, RIDE_HEIGHT},
    data::{Block, Data, Does, Level, Map, Placing, Positive, Size, Stand, View},
    modes::ModeState,
    nav::{Floors, Flow, Ground},
};

/// Metres by which a stand's routes may stray outside all that it names, and how far ahead they always reach.
const STRAY: f32 = 25.0;
const AHEAD: f32 = 35.0;

/// Cells that one look ahead surveys. A field takes about thirty.
const CELLS_AHEAD: usize = 2000;

/// A thing with a longer side than this is in the flow field.
const BULKY: f32 = 2.0;

#[derive(Clone)]
pub(crate) struct Navigation {
    pub ground: Ground,
    /// To the first stand, or to a siege's player.
    pub home: Flow,
    /// For each stand that has a survivor.
    pub rescues: Vec<Option<Rescue>>,
    viewpoints: Arc<Viewpoints>,
    /// To each of a siege's stakes.
    pub stakes: Vec<Flow>,
}

#[derive(Clone)]
pub(crate) struct Rescue {
    pub to_stand: Flow,
    pub to_survivor: Flow,
}

impl Sim {
    /// Surveys a little more of the routes that the next views will need, so that no one tick has a whole field to make,
    /// and frees all others. It changes nothing in any run, but slows those that share its data and are elsewhere.
    pub fn look_ahead(&self) {
        let surveyed = self.data.levels.iter().filter_map(|(_, level)| level.navigation.get());
        let own = &self.navigation.viewpoints;
        surveyed.filter(|it| !Arc::ptr_eq(&it.viewpoints, own)).for_each(|it| it.viewpoints.forget());
        if matches!(self.mode, ModeState::Story(_)) {
            own.prepare(&self.navigation.ground.grid, self.rail.stand, CELLS_AHEAD);
        }
    }
}

impl Navigation {
    /// It is surveyed when it is first asked for.
    pub fn of<'a>(level: &'a Level, data: &Data) -> &'a Arc<Self> {
        level.navigation.get_or_init(|| Arc::new(Self::survey(level, data)))
    }

    fn survey(level: &Level, data: &Data) -> Self {
        let mut map = level.map.clone();
        let floors = Floors::new(&map.floors);
        for block in level.stands.iter().flat_map(|stand| &stand.things).filter_map(|it| solid(it, &floors, data)) {
            if block.size.max_element() > BULKY { &mut map.walls } else { &mut map.props }.push(block);
        }
        let spots = level.stands.iter().flat_map(|stand| stand.survivor.iter().map(|it| *it.at).chain([*stand.at]));
        let spots = spots.chain(map.doors.values().map(|door| *door.at));
        let ground = Ground::new(&map, spots);
        let flow = |stand: &Stand, to: Vec2| Flow::new(&ground.grid, &[to], haunt(stand, &map));
        let rescues = level.stands.iter().map(|stand| {
            let to_survivor = flow(stand, *stand.survivor.as_ref()?.at);
            Some(Rescue { to_stand: flow(stand, *stand.at), to_survivor })
        });
        let viewpoints = level.stands.iter().map(|stand| {
            let mut spots = vec![stand.at];
            for at in stand.views().filter_map(|view| view.at) {
                if !spots.contains(&at) {
                    spots.push(at);
                }
            }
            spots.iter().map(|at| Viewpoint::new(**at, haunt(stand, &map))).collect()
        });
        let (home, viewpoints) = (flow(&level.stands[0], *level.stands[0].at), Viewpoints(viewpoints.collect()));
        Self { home, rescues: rescues.collect(), viewpoints: viewpoints.into(), stakes: Vec::new(), ground }
    }

    pub fn besieged(ground: Ground, player: Vec2, stakes: &[Vec2]) -> Self {
        let stakes = stakes.iter().map(|&stake| ground.flow_to(&[stake])).collect();
        Self { home: ground.flow_to(&[player]), rescues: Vec::new(), viewpoints: Arc::default(), stakes, ground }
    }

    /// To one of a stand's views, or else to the stand. A siege has only `home`, and gives none.
    pub fn flow_to_view(&self, stand: usize, at: Vec2) -> Option<Arc<Flow>> {
        self.viewpoints.flow_to(&self.ground.grid, stand, at)
    }

    /// Those that barricades can change, the player's first.
    pub fn fields(&self) -> impl Iterator<Item = &Flow> {
        [&self.home].into_iter().chain(&self.stakes)
    }

    /// Lowers a barricade's toll, or with none takes it down.
    pub fn weaken(&mut self, number: u16, toll: Option<f32>) {
        let area = self.ground.weaken(number, toll);
        [&mut self.home].into_iter().chain(&mut self.stakes).for_each(|flow| flow.ease(&self.ground.grid, area));
    }

    /// Spreads what has changed over so many cells of the fields.
    pub fn mend(&mut self, cells: usize) {
        let fields = [&mut self.home].into_iter().chain(&mut self.stakes);
        fields.fold(cells, |cells, flow| flow.spread(&self.ground.grid, cells));
    }

    pub fn eye(&self, stand: &Stand) -> Eye {
        self.view(stand, &View::default())
    }

    pub fn view(&self, stand: &Stand, view: &View) -> Eye {
        let at = *view.at.unwrap_or(stand.at);
        Eye {
            at,
            facing: view.yaw.unwrap_or(stand.yaw).facing(),
            floor: self.ground.floors.height(at) + stand.ride.on.as_ref().map_or(*stand.up, |_| RIDE_HEIGHT),
            slant: Vec2::from_angle(view.pitch.unwrap_or(stand.pitch).to_radians()),
            zoom: view.zoom.or(stand.zoom).map_or(1.0, |zoom| *zoom),
        }
    }
}

/// The ground that a stand's zombies walk.
fn haunt(stand: &Stand, map: &Map) -> Rect {
    let doors = stand.spawners().flat_map(|spawner| spawner.doors()).map(|door| map.doors[door].at);
    let spots = doors.chain(stand.waiting.iter().map(|&(_, at)| at)).chain(stand.via.iter().copied());
    let spots =
        spots.chain(stand.survivor.iter().map(|survivor| survivor.at)).chain(stand.views().filter_map(|it| it.at));
    let view = Rect::from_corners(*stand.at, *stand.at + stand.yaw.facing() * AHEAD);
    spots.fold(view, |bounds, spot| bounds.union_point(*spot)).inflate(STRAY)
}

/// What a thing on the ground puts in the way. It is the size of the wreck, so the thing itself is always hit first.
fn solid(placing: &Placing, floors: &Floors, data: &Data) -> Option<Block> {
    let thing = &data.things[data.things.find(&placing.is).ok()?];
    let stands = *placing.up == 0.0 && matches!(thing.does, Does::Explode { .. } | Does::Burn { .. });
    stands.then_some(Block {
        at: placing.at,
        size: Size::try_from(*thing.size * 0.95).ok()?,
        yaw: placing.yaw,
        height: Positive::try_from(floors.height(*placing.at) + (*thing.height / 2.0).min(1.2)).ok()?,
    })
}
