//! The flow field: walking distance to one target from all round it, by Dijkstra.

use std::{cmp::Reverse, collections::BinaryHeap, f32::consts::SQRT_2};

use bevy_math::{IRect, IVec2, Rect, Vec2};

use super::Grid;

/// Metres of route that a zombie looks along.
const LOOKOUT: usize = 8;
/// Cells with fewer centimetres of room cost more, so that routes round corners and do not scrape them.
const TIGHT: u8 = 55;
const TIGHT_COST: f32 = 1.4;
const STEPS: [IVec2; 8] =
    [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y, IVec2::ONE, IVec2::NEG_ONE, IVec2::new(1, -1), IVec2::new(-1, 1)];
const NOWHERE: u8 = u8::MAX;

pub struct Flow {
    /// The cells that it covers, edges included.
    cells: IRect,
    metres: Vec<f32>,
    /// For each cell, the step by which the search came to it.
    came_by: Vec<u8>,
}

impl Flow {
    /// No route leaves the ground that is `within`.
    pub fn new(grid: &Grid, target: Vec2, within: Rect) -> Self {
        let cells = IRect::from_corners(grid.cell_at(within.min), grid.cell_at(within.max));
        let count = (cells.size() + 1).element_product() as usize;
        let mut flow = Self { cells, metres: vec![f32::INFINITY; count], came_by: vec![NOWHERE; count] };
        // The bits of a float that is not negative sort as it does.
        let mut frontier = BinaryHeap::new();
        if let Some(goal) = flow.cell_near(grid, target) {
            let index = flow.index(goal);
            flow.metres[index] = 0.0;
            frontier.push(Reverse((0_u32, goal.to_array())));
        }
        while let Some(Reverse((bits, cell))) = frontier.pop() {
            let (metres, cell) = (f32::from_bits(bits), IVec2::from(cell));
            if metres > flow.metres[flow.index(cell)] {
                continue;
            }
            for (way, step) in (0..).zip(STEPS) {
                let (next, diagonal) = (cell + step, step.x != 0 && step.y != 0);
                let cuts_corner = || !grid.is_open(cell + step.with_x(0)) || !grid.is_open(cell + step.with_y(0));
                if !cells.contains(next) || !grid.is_open(next) || diagonal && cuts_corner() {
                    continue;
                }
                let index = flow.index(next);
                let length = if diagonal { SQRT_2 } else { 1.0 } * grid.cell;
                let total = metres + length * if grid.room[grid.index(next)] < TIGHT { TIGHT_COST } else { 1.0 };
                if total < flow.metres[index] {
                    (flow.metres[index], flow.came_by[index]) = (total, way);
                    frontier.push(Reverse((total.to_bits(), next.to_array())));
                }
            }
        }
        flow
    }

    fn index(&self, cell: IVec2) -> usize {
        let offset = cell - self.cells.min;
        (offset.y * (self.cells.width() + 1) + offset.x) as usize
    }

    fn cell_near(&self, grid: &Grid, spot: Vec2) -> Option<IVec2> {
        grid.open_cell_near(spot).filter(|&cell| self.cells.contains(cell))
    }

    /// Walking distance from a spot, if the target can be reached from there.
    pub fn distance(&self, grid: &Grid, spot: Vec2) -> Option<f32> {
        let cell = self.cell_near(grid, spot)?;
        // Off the grid's edge, or against a wall, the way to the nearest open cell counts too.
        let approach = (spot.distance(grid.centre(cell)) - grid.cell).max(0.0);
        Some(self.metres[self.index(cell)] + approach).filter(|metres| metres.is_finite())
    }

    /// The farthest point down the route to which the way is straight: its next turn, or the end of the lookout.
    pub fn next_turn(&self, grid: &Grid, spot: Vec2) -> Option<Vec2> {
        let start = self.cell_near(grid, spot)?;
        let downhill = |cell: &IVec2| STEPS.get(usize::from(self.came_by[self.index(*cell)])).map(|step| *cell - *step);
        let mut route = std::iter::successors(downhill(&start), downhill);
        let stride = (0.5 / grid.cell) as usize;
        let mut marks = [grid.centre(route.next()?); 2 * LOOKOUT];
        for mark in 1..marks.len() {
            marks[mark] = route.by_ref().take(stride.max(1)).last().map_or(marks[mark - 1], |cell| grid.centre(cell));
        }
        let from = if start == grid.cell_at(spot) { spot } else { grid.centre(start) };
        [15, 11, 8, 6, 4, 3, 2, 1]
            .into_iter()
            .map(|mark| marks[mark])
            .find(|&to| grid.is_clear(from, to))
            .or(Some(marks[0]))
    }
}
