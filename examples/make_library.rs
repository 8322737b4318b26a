//! Prints a RenLib library for timing the readers: `cargo run --example make_library -- MOVES`.
//! Its lines are legal Renju with the stones close together, and every move has a label.

use fastrand::Rng;
use gomoku::game::{Action, Game};
use gomoku::record::{Mark, NodeId, Record, Tree, renlib};
use gomoku::rules::{Point, Rule, Size};
use std::error::Error;
use std::io::{self, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let moves = std::env::args().nth(1).ok_or("give the number of moves")?.parse()?;
    let mut game = Game::new(Size::default(), Rule::Renju);
    let mut record = Record::from_game(&game);
    grow(&mut record.tree, Tree::ROOT, &mut game, moves, &mut Rng::with_seed(1));
    Ok(io::stdout().write_all(&renlib::write(&record, "utf-8")?)?)
}

/// Adds so many moves after a node, in up to three branches.
fn grow(tree: &mut Tree, id: NodeId, game: &mut Game, mut moves: usize, rng: &mut Rng) {
    let mut branches = rng.usize(1..=3);
    while moves > 0 {
        let near = rng.choice(game.actions()).and_then(|it| it.point());
        let near = near.unwrap_or(game.size().centre());
        let [column, row] = [near.column, near.row].map(|it| (it + rng.u8(0..5)).saturating_sub(2));
        let at = Point::new(column, row);
        if tree.marks(id).any(|mark| mark.at == at) || game.play(at).is_err() {
            continue;
        }
        if game.outcome().is_none() {
            let share = moves.div_ceil(branches);
            tree.add_mark(id, Mark::label(at, ["a", "b", "c"][branches - 1]));
            let child = tree.add(id, Action::Place(at));
            grow(tree, child, game, share - 1, rng);
            (moves, branches) = (moves - share, branches - 1);
        }
        game.undo();
    }
}
