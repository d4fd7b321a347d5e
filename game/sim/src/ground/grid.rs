//! The ground in cells, each holding how far it is from a wall. Props are not in it.

use bevy_math::{IVec2, Vec2};

use super::{FOOTING, Footprint};
use crate::data::Block;

const FINEST_CELL: f32 = 0.25;
/// Larger ground gets larger cells, not more of them.
const MOST_CELLS_ACROSS: f32 = 4_352.0;
/// Metres from a wall at which the ground counts as wide open.
const OPEN: f32 = 1.25;
const CENTIMETRES: f32 = 100.0;

pub struct Grid {
    origin: Vec2,
    pub(super) cell: f32,
    pub(super) size: IVec2,
    /// Centimetres from each cell's centre to the nearest wall, or 0 where no one can stand.
    pub(super) room: Vec<u8>,
}

impl Grid {
    pub(super) fn new<'a>(walls: impl Iterator<Item = &'a Block>, spots: impl Iterator<Item = Vec2>) -> Self {
        let walls: Vec<Footprint> = walls.map(Footprint::from).collect();
        let corners = walls.iter().flat_map(|wall| [wall.centre - wall.reach(), wall.centre + wall.reach()]);
        let (low, high) =
            corners.chain(spots).fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
        let cell = ((high - low).max_element() / MOST_CELLS_ACROSS).max(FINEST_CELL);
        // The margin leaves a way round the outermost walls.
        let margin = OPEN + 4.0 * cell;
        let size = ((high - low + 2.0 * margin) / cell).ceil().as_ivec2();
        let room = vec![(OPEN * CENTIMETRES) as u8; size.element_product() as usize];
        let mut grid = Self { origin: low - margin, cell, size, room };

        // No wall may be so thin that it slips between two cells.
        let solid = FOOTING.max(cell * 0.51);
        for wall in walls {
            let reach = wall.reach() + OPEN;
            let (first, last) = (grid.cell_at(wall.centre - reach), grid.cell_at(wall.centre + reach));
            for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y))) {
                let (distance, _) = wall.distance(grid.centre(cell));
                let index = grid.index(cell);
                let room = if distance < solid { 0 } else { (distance * CENTIMETRES) as u8 };
                grid.room[index] = grid.room[index].min(room);
            }
        }
        grid
    }

    /// The cell that holds a spot, or the nearest on the grid's edge.
    pub(super) fn cell_at(&self, spot: Vec2) -> IVec2 {
        ((spot - self.origin) / self.cell).as_ivec2().clamp(IVec2::ZERO, self.size - 1)
    }

    pub(super) fn centre(&self, cell: IVec2) -> Vec2 {
        self.origin + (cell.as_vec2() + 0.5) * self.cell
    }

    pub(super) fn index(&self, cell: IVec2) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }

    pub(super) fn is_open(&self, cell: IVec2) -> bool {
        cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all() && self.room[self.index(cell)] > 0
    }

    /// The open cell nearest a spot. One who brushes a wall may stand in a closed cell.
    pub(super) fn open_cell_near(&self, spot: Vec2) -> Option<IVec2> {
        let home = self.cell_at(spot);
        if self.is_open(home) {
            return Some(home);
        }
        let gap = |cell: &IVec2| self.centre(*cell).distance_squared(spot);
        (-2..=2)
            .flat_map(|y| (-2..=2).map(move |x| home + IVec2::new(x, y)))
            .filter(|&cell| self.is_open(cell))
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// Metres from a spot to the nearest wall, up to a little over one.
    pub fn room_at(&self, spot: Vec2) -> f32 {
        f32::from(self.room[self.index(self.cell_at(spot))]) / CENTIMETRES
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
