//! The top level's first moves, from its own analysis. It draws one of those that are about as
//! good, so that a line which beat it once is seldom played again.

use crate::record::pos;
use crate::rules::{Point, Position, Size, Symmetry};
use fastrand::Rng;

/// A position a line: the rule, the moves that lead to it, and the moves to choose from.
/// `gomoku-lab book` writes it.
const BOOK: &str = include_str!("book.txt");
/// No position in it has more stones.
const LONGEST: usize = 3;

fn entries() -> impl Iterator<Item = (Position, Vec<Point>)> {
    BOOK.lines().filter_map(|line| {
        let mut words = line.split(' ');
        let empty = Position::new(Size::default(), words.next()?.parse().ok()?);
        let game = pos::read(words.next()?, empty).ok()?;
        Some((game.position().clone(), words.flat_map(str::parse).collect()))
    })
}

/// One of the book's moves, if it has the position in any of its eight images.
pub fn choose(position: &Position, rng: &mut Rng) -> Option<Point> {
    let Position { board, turn, rule } = position;
    if board.stones().count() > LONGEST {
        return None;
    }
    let mut moves = Vec::new();
    for (known, choices) in entries().filter(|(it, _)| (it.turn, it.rule) == (*turn, *rule)) {
        for symmetry in Symmetry::all().filter(|it| it.board(&known.board) == *board) {
            moves.extend(choices.iter().filter_map(|&at| symmetry.point(at, board.size())));
        }
    }
    // Not `usize`, which would draw differently in wasm.
    (!moves.is_empty()).then(|| moves[rng.u32(..moves.len() as u32) as usize])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rule;
    use std::collections::BTreeSet;

    #[test]
    fn every_line_is_a_position_with_legal_moves_that_is_found_when_turned() {
        assert!(
            entries().count() == BOOK.lines().count() && entries().count() >= Rule::ALL.len() * 26
        );
        let mut rng = Rng::with_seed(1);
        for ((mut position, moves), symmetry) in
            entries().zip(Symmetry::all().collect::<Vec<_>>().into_iter().cycle())
        {
            assert!(moves.iter().all(|at| position.legal_moves().any(|it| it == *at)));
            position.board = symmetry.board(&position.board);
            let at = choose(&position, &mut rng).unwrap();
            assert!(position.board.is_vacant(at), "{at} in {position:?}");
        }
    }

    #[test]
    fn the_first_reply_varies_and_other_positions_are_left_to_the_search() {
        let (mut rng, read) = (Rng::with_seed(1), |it| crate::record::link::read(it).unwrap());
        let replies: BTreeSet<_> =
            (0..100).map(|_| choose(read("h8").position(), &mut rng)).collect();
        assert!(replies.len() >= 8 && !replies.contains(&None), "{replies:?}");
        for other in ["a1", "size=19&moves=h8", "h8h9i9i8j10"] {
            assert_eq!(choose(read(other).position(), &mut rng), None);
        }
    }
}
