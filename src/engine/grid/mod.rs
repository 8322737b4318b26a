//! The engine's board. For every vacant cell it knows what each side would make there, and a
//! move updates only the cells on its four lines.

mod blocks;
mod cell;
mod foul;
mod past;
mod patterns;
pub mod spans;
#[cfg(test)]
mod tests;
mod threat_counts;

pub use blocks::Blocks;
pub use cell::{CELLS, Cell, Cells, STRIDE};

use super::shape::{ARM, Shape};
use super::threat::Legality;
use crate::rules::{Position, Rule, Size, Stone};
use cell::ROWS;
use patterns::{Cross, Patterns, Site, VACANT};

const LINES: usize = 64;
/// A move changes its own cell and up to ten on each line.
const CHANGES: usize = 64;
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// Each side's threats on the vacant cells, counted as `threat_counts::UNITS` lays them out.
type Counts = [u64; 2];

/// All that is known of one cell, for Black and for White. It is all zero under a stone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(8))]
struct Spot {
    sites: [Site; 2],
    /// Black's cross in the low half.
    crosses: u32,
}

impl Spot {
    fn cross(self, stone: Stone) -> Cross {
        (self.crosses >> (16 * stone.index())) as Cross
    }
}

/// What it takes to undo a move.
#[derive(Clone)]
struct Frame {
    key: u64,
    counts: Counts,
    length: usize,
    /// The cells that the move changed, its own first, and what each was before.
    cells: [Cell; CHANGES],
    spots: [Spot; CHANGES],
}

impl Frame {
    fn changes(&self) -> impl Iterator<Item = (&Cell, &Spot)> {
        self.cells.iter().zip(&self.spots).take(self.length)
    }
}

pub struct Grid {
    patterns: Patterns,
    rule: Rule,
    size: Size,
    turn: Stone,
    key: u64,
    /// Every line in each direction, two bits a cell, after five cells of wall.
    lines: [[u64; LINES]; 4],
    /// The cells whose shapes a stone can change, as the low bits of a window around it.
    reach: u64,
    spots: [Spot; CELLS],
    threats: [[u8; CELLS]; 2],
    vacant: Cells,
    counts: Counts,
    frames: Vec<Frame>,
    height: usize,
    /// Stones placed so far: the engine's measure of work.
    pub nodes: u64,
}

/// Which line a cell is on in one direction, and the bit at which its window starts.
fn locate(cell: Cell, direction: usize) -> (usize, usize) {
    let (row, column) = (cell.row(), cell.column());
    let (line, place) = match direction {
        0 => (row, column),
        1 => (column, row),
        2 => (column + STRIDE - row, row),
        _ => (column + row, row),
    };
    (line % LINES, 2 * place)
}

/// A well-mixed number for each input: the finaliser of the `SplitMix` generator.
pub fn scramble(input: u64) -> u64 {
    let mixed = input.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

fn stone_key(cell: Cell, stone: Stone) -> u64 {
    scramble((cell.index() * 2 + stone.index()) as u64)
}

const TURN_KEY: u64 = 0x6a09_e667_f3bc_c909;

impl Grid {
    pub fn new(position: &Position) -> Box<Self> {
        let Position { board, turn, rule } = position;
        let size = board.size();
        let frame = Frame {
            key: 0,
            counts: [0; 2],
            length: 0,
            cells: [Cell::default(); CHANGES],
            spots: [Spot::default(); CHANGES],
        };
        let mut grid = Box::new(Self {
            patterns: Patterns::of(*rule),
            rule: *rule,
            size,
            turn: *turn,
            key: scramble((*rule as u64 + 1) << 32 | u64::from(size.lines()))
                ^ [0, TURN_KEY][turn.index()],
            lines: [[0; LINES]; 4],
            // A sixth stone matters only where it can spoil a five.
            reach: LOW_BITS
                & match rule {
                    Rule::Freestyle => 0x0f_fffc,
                    Rule::Standard | Rule::Renju | Rule::Caro | Rule::CaroWithSix => 0x3f_ffff,
                },
            spots: [Spot::default(); CELLS],
            threats: [[0; CELLS]; 2],
            vacant: Cells::default(),
            counts: [0; 2],
            frames: vec![frame; board.vacant_points().count().min(ROWS * ROWS)],
            height: 0,
            nodes: 0,
        });
        for at in size.points() {
            grid.toggle(at.into(), board.get(at).map_or(VACANT, |stone| 1 << stone.index()));
        }
        for (at, stone) in board.stones() {
            grid.key ^= stone_key(at.into(), stone);
        }
        for cell in board.vacant_points().map(Cell::from) {
            let shapes = |direction| {
                both(grid.patterns.shapes(grid.window(cell, direction))) << (4 * direction)
            };
            let crosses = (0..4).map(shapes).sum();
            let mut counts = grid.counts;
            grid.set(cell, crosses, &mut counts);
            grid.counts = counts;
            grid.vacant.insert(cell);
        }
        grid
    }

    pub fn turn(&self) -> Stone {
        self.turn
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Tells positions apart, rule, size and turn included.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The key that placing a stone on this cell would give.
    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key ^ stone_key(cell, self.turn) ^ TURN_KEY
    }

    pub fn vacant(&self) -> &Cells {
        &self.vacant
    }

    pub fn is_full(&self) -> bool {
        self.height == self.frames.len()
    }

    /// Black's class on a cell, and White's.
    pub fn classes(&self, cell: Cell) -> [u16; 2] {
        self.spots[cell.index()].sites.map(Site::class)
    }

    /// The class of the side with this index.
    #[inline]
    pub fn class(&self, cell: Cell, side: usize) -> u16 {
        self.spots[cell.index()].sites[side].class()
    }

    pub fn legality(&self, cell: Cell, stone: Stone) -> Legality {
        self.site(cell, stone).legality()
    }

    /// Whether this side can foul.
    pub fn restricts(&self, stone: Stone) -> bool {
        self.rule.restricts(stone)
    }

    /// Hands the turn over. Passing again takes that back.
    pub fn pass(&mut self) {
        self.turn = self.turn.other();
        self.key ^= TURN_KEY;
    }

    /// Places a stone for the side to move on a vacant cell, legal or not.
    pub fn place(&mut self, cell: Cell) {
        assert!(self.vacant.contains(cell));
        self.toggle(cell, 2 >> self.turn.index());
        self.vacant.remove(cell);
        self.nodes += 1;

        // Held apart for the loop, so that the compiler need not reload it after every write.
        let mut frames = std::mem::take(&mut self.frames);
        let frame = &mut frames[self.height];
        let mut counts = self.counts;
        (frame.key, frame.counts, frame.length) = (self.key, counts, 1);
        (frame.cells[0], frame.spots[0]) = (cell, self.spots[cell.index()]);
        self.key ^= stone_key(cell, self.turn);
        self.set(cell, 0, &mut counts);
        self.update_line::<0>(cell, frame, &mut counts);
        self.update_line::<1>(cell, frame, &mut counts);
        self.update_line::<2>(cell, frame, &mut counts);
        self.update_line::<3>(cell, frame, &mut counts);
        (self.frames, self.counts) = (frames, counts);
        self.height += 1;
        self.pass();
    }

    /// Takes back the last stone placed.
    pub fn undo(&mut self) {
        self.height -= 1;
        let frame = &self.frames[self.height];
        for (cell, spot) in frame.changes() {
            let index = cell.index();
            self.spots[index] = *spot;
            [self.threats[0][index], self.threats[1][index]] = spot.sites.map(Site::threat);
        }
        (self.key, self.counts, self.turn) = (frame.key, frame.counts, self.turn.other());
        let cell = frame.cells[0];
        self.vacant.insert(cell);
        self.toggle(cell, 2 >> self.turn.index());
    }

    pub fn undo_many(&mut self, stones: usize) {
        for _ in 0..stones {
            self.undo();
        }
    }

    #[inline]
    fn update_line<const DIRECTION: usize>(
        &mut self,
        cell: Cell,
        frame: &mut Frame,
        counts: &mut Counts,
    ) {
        let (line, start) = locate(cell, DIRECTION);
        let word = self.lines[DIRECTION][line];
        let mut near = (word & word >> 1 & self.reach << start) >> (2 * ARM);
        let (first, mut length) = (cell.along(DIRECTION, -(start as i32 / 2)), frame.length);
        while near != 0 {
            let other_start = near.trailing_zeros();
            near &= near - 1;
            let other = first.along(DIRECTION, other_start as i32 / 2);
            let old = self.spots[other.index()];
            (frame.cells[length % CHANGES], frame.spots[length % CHANGES]) = (other, old);
            length += 1;
            let shapes = both(self.patterns.shapes(word >> other_start));
            self.set(
                other,
                old.crosses & !(0xf_000f << (4 * DIRECTION)) | shapes << (4 * DIRECTION),
                counts,
            );
        }
        frame.length = length;
    }

    #[inline]
    fn set(&mut self, cell: Cell, crosses: u32, counts: &mut Counts) {
        let spot = &mut self.spots[cell.index()];
        spot.crosses = crosses;
        for stone in Stone::BOTH {
            let side = stone.index();
            let new = self.patterns.sites[side].get(spot.cross(stone));
            let old = std::mem::replace(&mut spot.sites[side], new);
            counts[side] = counts[side] + threat_counts::unit(new) - threat_counts::unit(old);
            self.threats[side][cell.index()] = new.threat();
        }
    }

    fn toggle(&mut self, cell: Cell, bits: u64) {
        for direction in 0..4 {
            let (line, start) = locate(cell, direction);
            self.lines[direction][line] ^= bits << (start + 2 * ARM);
        }
    }

    /// The cell's line, shifted so that the cell is the sixth.
    fn window(&self, cell: Cell, direction: usize) -> u64 {
        let (line, start) = locate(cell, direction);
        self.lines[direction][line] >> start
    }

    fn site(&self, cell: Cell, stone: Stone) -> Site {
        self.spots[cell.index()].sites[stone.index()]
    }

    pub fn shape(&self, cell: Cell, stone: Stone, direction: usize) -> Shape {
        patterns::shape_in(self.spots[cell.index()].cross(stone), direction)
    }
}

/// The bit at which a window holds the cell this many steps from its centre.
fn bit_at(steps: i32) -> i32 {
    2 * (ARM as i32 + steps)
}

/// Black's shape and White's, placed as in `Spot::crosses` for the first direction.
fn both([black, white]: [Shape; 2]) -> u32 {
    black as u32 | (white as u32) << 16
}
