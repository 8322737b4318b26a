//! The puzzles that come with the game. `gomoku-lab mine` writes puzzles.txt.

use super::goal::Goal;
use super::shape::Shape;
use super::theme::Theme;
use crate::rules::{Point, Position, Rule, Size};
use std::{fmt, sync::LazyLock};

/// One puzzle a line, as [`Puzzle`] displays it.
const PUZZLES: &str = include_str!("puzzles.txt");
/// In the order of [`Shape::ALL`].
const SHAPES: [&str; 9] = ["3", "b3", "33", "4", "43", "x", "44", "o4", "5"];

/// A position on 15x15 with something to find in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Ten hexadecimal digits that name the position, however it is turned. They never change.
    pub id: String,
    /// What it is about.
    pub theme: Theme,
    /// The shape that wins, or that has to be stopped.
    pub shape: Shape,
    /// The length of the shortest win by threats, or of the opponent's if the player passed.
    pub plies: u32,
    /// An estimate, on the scale of a rating.
    pub difficulty: u16,
    /// The rule.
    pub rule: Rule,
    /// Black's and White's in turn. A board for each puzzle would take too long to lay.
    stones: String,
    /// A first move that meets the goal. Others may too.
    pub solution: Point,
}

impl Puzzle {
    /// The rules that have puzzles.
    pub const RULES: &[Rule] = &[Rule::Freestyle, Rule::Standard, Rule::Renju];

    /// What each of the player's moves has to achieve.
    pub fn goal(&self) -> Goal {
        if self.theme.defends() { Goal::Hold } else { Goal::Win }
    }

    /// The player is the side to move.
    pub fn position(&self) -> Position {
        let mut position = Position::new(Size::default(), self.rule);
        let mut left = self.stones.as_str();
        while let Some(rest) = left.get(1..) {
            let after = rest.trim_start_matches(|it: char| it.is_ascii_digit());
            if let Ok(at) = left[..left.len() - after.len()].parse() {
                position.board.set(at, Some(position.turn));
            }
            (position.turn, left) = (position.turn.other(), after);
        }
        position
    }

    /// A puzzle that has no difficulty yet. White has as many stones as Black, or is to move with one less.
    #[cfg(feature = "training")]
    #[doc(hidden)]
    pub fn new(
        position: &Position,
        (theme, shape): (Theme, Shape),
        plies: u32,
        solution: Point,
    ) -> Self {
        let [black, white] = crate::rules::Stone::BOTH.map(|side| {
            let own = position.board.stones().filter(|it| it.1 == side);
            own.map(|it| it.0.to_string()).collect::<Vec<_>>()
        });
        let pairs = black.iter().enumerate().flat_map(|(index, at)| [Some(at), white.get(index)]);
        let (id, stones) = (puzzle_id(position), pairs.flatten().cloned().collect());
        Self { id, theme, shape, plies, difficulty: 0, rule: position.rule, stones, solution }
    }

    /// Reads one as it is displayed.
    pub fn read(line: &str) -> Option<Self> {
        let [id, theme, shape, plies, difficulty, rule, stones, solution] =
            line.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Self {
            id: id.to_owned(),
            theme: theme.parse().ok()?,
            shape: Shape::ALL[SHAPES.iter().position(|&it| it == shape)?],
            plies: plies.parse().ok()?,
            difficulty: difficulty.parse().ok()?,
            rule: rule.parse().ok()?,
            stones: stones.to_owned(),
            solution: solution.parse().ok()?,
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, theme, plies, difficulty, rule, stones, solution, .. } = self;
        let shape = SHAPES[self.shape as usize];
        write!(f, "{id} {theme} {shape} {plies} {difficulty} {rule} {stones} {solution}")
    }
}

/// Every puzzle, easiest first.
pub fn puzzles() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| PUZZLES.lines().filter_map(Puzzle::read).collect());
    &ALL
}

/// Ten hexadecimal digits that name a position, however it is turned or mirrored.
/// Saved progress is kept under them, so they must never change.
#[cfg(feature = "training")]
pub fn puzzle_id(position: &Position) -> String {
    use crate::rules::Symmetry;
    use fnv::FnvHasher;
    use std::hash::Hasher;
    let Position { board, turn, rule } = position;
    let hash = |symmetry: Symmetry| {
        // The standard library's hash may change from one release to the next; this one cannot.
        let (image, mut hasher) = (symmetry.board(board), FnvHasher::default());
        for at in board.size().points() {
            hasher.write_u8(image.get(at).map_or(0, |stone| 1 + stone.index() as u8));
        }
        hasher.write_u8(turn.index() as u8);
        hasher.write(rule.to_string().as_bytes());
        hasher.finish()
    };
    format!("{:010x}", Symmetry::all().map(hash).fold(u64::MAX, u64::min) & 0xff_ffff_ffff)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_a_puzzle() {
        assert_eq!(puzzles().len(), PUZZLES.lines().count());
    }
}
