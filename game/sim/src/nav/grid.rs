//! The ground in cells, each holding how far it is from a wall, and any water or barricade. Props are not in it.

use bevy_math::{IVec2, Rect, Vec2};

use super::{FOOTING, Footprint};

const FINEST_CELL: f32 = 0.25;
/// Larger ground gets larger cells, not more of them.
const MOST_CELLS_ACROSS: f32 = 4_352.0;
/// Metres from a wall at which the ground counts as wide open.
const OPEN: f32 = 1.25;
const CENTIMETRES: f32 = 100.0;
/// The room in a cell that a barricade fills: a route may pass, but no one can stand there.
const BARRICADED: u8 = 1;

#[derive(Clone)]
pub struct Grid {
    origin: Vec2,
    pub(super) cell: f32,
    pub(super) size: IVec2,
    /// Centimetres from each cell's centre to the nearest wall or barricade, or 0 where no route can go.
    pub(super) room: Vec<u8>,
    /// Empty where there is no water at all.
    wet: Vec<bool>,
    /// Empty where there are no barricades: each cell's room without them, and the one that is in it.
    bare: Vec<(u8, u16)>,
    /// What each barricade adds to a route through it.
    tolls: Vec<f32>,
}

impl Grid {
    /// It reaches every wall, all the water and each of `spots`.
    pub(super) fn new(walls: &[Footprint], water: &[Footprint], spots: impl Iterator<Item = Vec2>) -> Self {
        let corners = walls.iter().chain(water).flat_map(|it| [it.bounds().min, it.bounds().max]);
        let (low, high) =
            corners.chain(spots).fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
        let cell = ((high - low).max_element() / MOST_CELLS_ACROSS).max(FINEST_CELL);
        // The margin leaves a way round the outermost walls.
        let margin = OPEN + 4.0 * cell;
        let size = ((high - low + 2.0 * margin) / cell).ceil().as_ivec2();
        let room = vec![(OPEN * CENTIMETRES) as u8; size.element_product() as usize];
        let wet = vec![false; if water.is_empty() { 0 } else { room.len() }];
        let mut grid = Self { origin: low - margin, cell, size, room, wet, bare: Vec::new(), tolls: Vec::new() };

        for wall in walls {
            for (index, room) in grid.round(wall) {
                grid.room[index] = grid.room[index].min(room);
            }
        }
        for patch in water {
            grid.round(patch).for_each(|(index, room)| grid.wet[index] |= room == 0);
        }
        grid
    }

    /// The cells near a solid, each with the room that it leaves there.
    fn round(&self, solid: &Footprint) -> impl Iterator<Item = (usize, u8)> + use<> {
        // No wall may be so thin that it slips between two cells.
        let (&Self { origin, cell: side, size, .. }, solid) = (self, *solid);
        self.cells_of(solid.bounds().inflate(OPEN)).map(move |cell| {
            let (distance, _) = solid.distance(origin + (cell.as_vec2() + 0.5) * side);
            let room = if distance < FOOTING.max(side * 0.51) { 0 } else { (distance * CENTIMETRES) as u8 };
            ((cell.y * size.x + cell.x) as usize, room)
        })
    }

    /// Puts up the barricade of this number, or weakens it.
    pub(super) fn raise(&mut self, number: u16, barricade: &Footprint, toll: f32) {
        if self.bare.is_empty() {
            self.bare = self.room.iter().map(|&room| (room, 0)).collect();
        }
        self.tolls.resize(self.tolls.len().max(usize::from(number) + 1), 0.0);
        self.tolls[usize::from(number)] = toll;
        for (index, room) in self.round(barricade) {
            // Where two overlap, a route must pay for the stronger.
            let stronger = self.room[index] != BARRICADED || self.toll(self.bare[index].1) < toll;
            self.bare[index].1 = if room == 0 && stronger { number } else { self.bare[index].1 };
            self.room[index] = self.room[index].min(room.max(BARRICADED));
        }
    }

    /// Takes all barricades off the ground round one, and gives that ground.
    pub(super) fn clear(&mut self, barricade: &Footprint) -> Rect {
        for (index, _) in self.round(barricade) {
            self.room[index] = self.bare[index].0;
        }
        barricade.bounds().inflate(OPEN + self.cell)
    }

    /// The cell that holds a spot, or the nearest on the grid's edge.
    pub(super) fn cell_at(&self, spot: Vec2) -> IVec2 {
        ((spot - self.origin) / self.cell).as_ivec2().clamp(IVec2::ZERO, self.size - 1)
    }

    pub(super) fn cells_of(&self, area: Rect) -> impl Iterator<Item = IVec2> + use<> {
        let (first, last) = (self.cell_at(area.min), self.cell_at(area.max));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
    }

    pub(super) fn centre(&self, cell: IVec2) -> Vec2 {
        self.origin + (cell.as_vec2() + 0.5) * self.cell
    }

    pub(super) fn index(&self, cell: IVec2) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }

    /// Whether a route may pass.
    pub(super) fn is_open(&self, cell: IVec2) -> bool {
        cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all() && self.room[self.index(cell)] > 0
    }

    pub(super) fn is_wet(&self, cell: IVec2) -> bool {
        self.wet.get(self.index(cell)).is_some_and(|&wet| wet)
    }

    pub(super) fn barricade(&self, cell: IVec2) -> Option<u16> {
        let index = self.index(cell);
        (self.room[index] == BARRICADED).then(|| self.bare[index].1)
    }

    pub(super) fn toll(&self, barricade: u16) -> f32 {
        self.tolls[usize::from(barricade)]
    }

    /// The cell nearest a spot in which one can stand. One who brushes a wall may be in a closed cell.
    pub(super) fn footing_near(&self, spot: Vec2) -> Option<IVec2> {
        let (home, holds) = (self.cell_at(spot), |cell: IVec2| self.is_open(cell) && self.barricade(cell).is_none());
        if holds(home) {
            return Some(home);
        }
        let gap = |cell: &IVec2| self.centre(*cell).distance_squared(spot);
        (-2..=2)
            .flat_map(|y| (-2..=2).map(move |x| home + IVec2::new(x, y)))
            .filter(|&cell| holds(cell))
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// Metres from a spot to the nearest wall or barricade, up to a little over one.
    pub fn room_at(&self, spot: Vec2) -> f32 {
        f32::from(self.room[self.index(self.cell_at(spot))]) / CENTIMETRES
    }

    /// Whether a spot is in water, or on its very brink.
    pub(super) fn is_by_water(&self, spot: Vec2) -> bool {
        !self.wet.is_empty() && self.is_wet(self.cell_at(spot))
    }

    /// How many times the straight way between two spots goes into water or out of it.
    pub(crate) fn shores(&self, from: Vec2, to: Vec2) -> usize {
        let steps = if self.wet.is_empty() { 0 } else { (from.distance(to) / self.cell) as usize + 1 };
        let wet = |step: usize| self.is_by_water(from.lerp(to, step as f32 / steps as f32));
        (0..steps).filter(|&step| wet(step) != wet(step + 1)).count()
    }

    /// Whether a body can walk straight between two spots, passing no wall closer than it has to.
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        const COMFORT: f32 = FOOTING + 0.15;
        let needed = self.room_at(from).min(self.room_at(to)).clamp(FOOTING - 0.01, COMFORT);
        let (direction, length) = (to - from).normalize_and_length();
        let mut along = self.cell;
        while along < length {
            let room = self.room_at(from + direction * along);
            if room < needed {
                return false;
            }
            along += (room - needed).max(self.cell / 2.0);
        }
        true
    }
}
