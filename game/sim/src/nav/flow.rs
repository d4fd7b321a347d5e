//! The flow field: the time that it takes to reach a target from all round it, by Dijkstra, counted in metres of
//! open ground. Water counts double, and a barricade counts as far as one could walk while it is torn down.

use std::{cmp::Reverse, collections::BinaryHeap, f32::consts::SQRT_2};

use bevy_math::{IRect, IVec2, Rect, Vec2};

use super::{Grid, WADING};

/// Metres of route that a zombie looks along.
const LOOKOUT: usize = 8;
/// Cells with fewer centimetres of room cost more, so that routes round corners and do not scrape them.
const TIGHT: u8 = 55;
const TIGHT_COST: f32 = 1.4;
const STEPS: [IVec2; 8] =
    [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y, IVec2::ONE, IVec2::NEG_ONE, IVec2::new(1, -1), IVec2::new(-1, 1)];
const NOWHERE: u8 = u8::MAX;

#[derive(Clone)]
pub struct Flow {
    /// The cells that it covers, edges included.
    cells: IRect,
    metres: Vec<f32>,
    /// For each cell, the step by which the search came to it.
    came_by: Vec<u8>,
    /// The cells that it has still to spread from. The bits of a float that is not negative sort as it does.
    frontier: BinaryHeap<Reverse<(u32, [i32; 2])>>,
}

/// A straight piece of a route.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub to: Vec2,
    /// The barricade that it ends at.
    pub tears: Option<u16>,
}

impl Flow {
    /// To whichever target is nearest. No route leaves the ground that is `within`.
    pub fn new(grid: &Grid, targets: &[Vec2], within: Rect) -> Self {
        let mut flow = Self::begin(grid, targets, within);
        flow.spread(grid, usize::MAX);
        flow.frontier.shrink_to_fit();
        flow
    }

    /// The same, with all of it still to spread.
    pub(super) fn begin(grid: &Grid, targets: &[Vec2], within: Rect) -> Self {
        let cells = IRect::from_corners(grid.cell_at(within.min), grid.cell_at(within.max));
        let count = (cells.size() + 1).element_product() as usize;
        let (metres, came_by) = (vec![f32::INFINITY; count], vec![NOWHERE; count]);
        let mut flow = Self { cells, metres, came_by, frontier: BinaryHeap::new() };
        for &target in targets {
            if let Some(goal) = flow.cell_near(grid, target) {
                let index = flow.index(goal);
                flow.metres[index] = 0.0;
                flow.frontier.push(Reverse((0, goal.to_array())));
            }
        }
        flow
    }

    /// Takes note that some ground has become quicker to cross. That can only shorten routes, so the field stays
    /// good to follow while [`Self::spread`] carries the news outwards.
    pub(crate) fn ease(&mut self, grid: &Grid, area: Rect) {
        for cell in grid.cells_of(area).filter(|&cell| self.cells.contains(cell)) {
            let metres = self.metres[self.index(cell)];
            self.frontier.extend(metres.is_finite().then_some(Reverse((metres.to_bits(), cell.to_array()))));
        }
    }

    pub(crate) fn is_settled(&self) -> bool {
        self.frontier.is_empty()
    }

    /// Searches on from so many cells at most, and gives how many of those it did not need.
    pub(crate) fn spread(&mut self, grid: &Grid, mut budget: usize) -> usize {
        while budget > 0
            && let Some(Reverse((bits, cell))) = self.frontier.pop()
        {
            let (metres, cell) = (f32::from_bits(bits), IVec2::from(cell));
            if metres > self.metres[self.index(cell)] {
                continue;
            }
            budget -= 1;
            let barricade = grid.barricade(cell);
            for (way, step) in (0..).zip(STEPS) {
                let (next, diagonal) = (cell + step, step.x != 0 && step.y != 0);
                let cuts_corner = || !grid.is_open(cell + step.with_x(0)) || !grid.is_open(cell + step.with_y(0));
                if !self.cells.contains(next) || !grid.is_open(next) || diagonal && cuts_corner() {
                    continue;
                }
                let index = self.index(next);
                let length =
                    if diagonal { SQRT_2 } else { 1.0 } * grid.cell / if grid.is_wet(next) { WADING } else { 1.0 };
                let toll = barricade.filter(|&it| grid.barricade(next) != Some(it)).map_or(0.0, |it| grid.toll(it));
                let total = metres + length * if grid.room[grid.index(next)] < TIGHT { TIGHT_COST } else { 1.0 } + toll;
                if total < self.metres[index] {
                    (self.metres[index], self.came_by[index]) = (total, way);
                    self.frontier.push(Reverse((total.to_bits(), next.to_array())));
                }
            }
        }
        budget
    }

    fn index(&self, cell: IVec2) -> usize {
        let offset = cell - self.cells.min;
        (offset.y * (self.cells.width() + 1) + offset.x) as usize
    }

    fn cell_near(&self, grid: &Grid, spot: Vec2) -> Option<IVec2> {
        grid.footing_near(spot).filter(|&cell| self.cells.contains(cell))
    }

    /// Walking distance from a spot, if the target can be reached from there.
    pub fn distance(&self, grid: &Grid, spot: Vec2) -> Option<f32> {
        let cell = self.cell_near(grid, spot)?;
        // Off the grid's edge, or against a wall, the way to the nearest open cell counts too.
        let approach = (spot.distance(grid.centre(cell)) - grid.cell).max(0.0);
        Some(self.metres[self.index(cell)] + approach).filter(|metres| metres.is_finite())
    }

    /// The cells down the route from one, and not that one.
    fn downhill(&self, from: IVec2) -> impl Iterator<Item = IVec2> {
        let step = |cell: &IVec2| STEPS.get(usize::from(self.came_by[self.index(*cell)])).map(|step| *cell - *step);
        std::iter::successors(step(&from), step)
    }

    /// The route from a spot, as far as it is straight: to its next turn, a barricade, or the end of the lookout.
    pub fn next_stretch(&self, grid: &Grid, spot: Vec2) -> Option<Stretch> {
        let start = self.cell_near(grid, spot)?;
        let (mut route, mut barricade) = (self.downhill(start), None);
        let mut marks = [grid.centre(start); 2 * LOOKOUT];
        let mut route = route.by_ref().peekable();
        route.peek()?;
        for mark in 0..marks.len() {
            marks[mark] = marks[mark.saturating_sub(1)];
            for _ in 0..if mark == 0 { 1 } else { ((0.5 / grid.cell) as usize).max(1) } {
                barricade = barricade.or(route.peek().and_then(|&cell| grid.barricade(cell)));
                marks[mark] = route.next_if(|_| barricade.is_none()).map_or(marks[mark], |cell| grid.centre(cell));
            }
        }
        let from = if start == grid.cell_at(spot) { spot } else { grid.centre(start) };
        let mut tries = [15, 11, 8, 6, 4, 3, 2, 1].into_iter().map(|mark| marks[mark]);
        let to = tries.find(|&to| grid.is_clear(from, to) && grid.shores(from, to) <= 1).unwrap_or(marks[0]);
        Some(Stretch { to, tears: barricade.filter(|_| to == marks[marks.len() - 1]) })
    }

    /// Every turn of the route from a spot to its end, through any barricade.
    pub(crate) fn turns(&self, grid: &Grid, mut spot: Vec2) -> Vec<Stretch> {
        let mut turns = Vec::new();
        while let Some(stretch) = self.next_stretch(grid, spot) {
            turns.push(stretch);
            let beyond = || self.downhill(grid.cell_at(stretch.to)).find(|&cell| grid.barricade(cell).is_none());
            spot = stretch.tears.and_then(|_| beyond()).map_or(stretch.to, |cell| grid.centre(cell));
            if stretch.tears.is_some() {
                turns.push(Stretch { to: spot, tears: None });
            }
        }
        turns
    }
}
