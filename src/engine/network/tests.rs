use super::kernels::scalar;
use super::weights::{BUILT_IN, MAGIC};
use super::*;
use crate::engine::tests::{crowded, play};
use crate::rules::{Point, Position, Rule, Size};

fn score(position: &Position) -> i32 {
    Network::new(Weights::built_in()).judge(&Grid::new(position))
}

fn after(rule: Rule, moves: &str) -> Position {
    let empty = Position::new(Size::default(), rule);
    moves.split(' ').fold(empty, |position, at| play(&position, at.parse().unwrap()))
}

#[test]
fn it_follows_any_walk_and_its_sums_never_overflow() {
    let (mut rng, mut network) = (fastrand::Rng::with_seed(1), Network::new(Weights::built_in()));
    for position in crowded(Rule::ALL, 3, 24, 9..=20) {
        let mut grid = Grid::new(&position);
        let sides = sides(network.weights, &grid);
        // It drifts upward, until the largest boards are about half full.
        for _ in 0..400 {
            let vacant: Vec<_> = grid.vacant().clone().into_iter().collect();
            match rng.choice(vacant).filter(|_| rng.u8(..10) < 7) {
                Some(cell) => grid.place(cell),
                None => grid.undo_many(grid.height().min(1)),
            }
            if rng.u8(..8) == 0 {
                let exact: [i32; CHANNELS] = std::array::from_fn(|index| {
                    let cells = grid.vacant().clone().into_iter();
                    cells.map(|it| i32::from(scalar::channel(sides, grid.classes(it), index))).sum()
                });
                assert_eq!(network.trail.follow(&grid, sides).sums.0.map(i32::from), exact);
                let mut fresh = Network::new(network.weights);
                assert_eq!(network.judge(&grid), fresh.judge(&grid));
                let [kept, fresh] = [&mut network, &mut fresh]
                    .map(|it| it.surprises(&grid, grid.vacant(), false).collect::<Vec<_>>());
                assert_eq!(kept, fresh);
            }
        }
    }
}

#[test]
fn turning_the_board_or_swapping_equal_colours_changes_nothing() {
    for position in crowded(Rule::ALL, 4, 40, 9..=20) {
        let last = position.board.size().lines() - 1;
        let mut turned = Position::new(position.board.size(), position.rule);
        let colour =
            |stone: Stone| if position.rule == Rule::Renju { stone } else { stone.other() };
        for (at, stone) in position.board.stones() {
            turned.board.set(Point::new(at.row, last - at.column), Some(colour(stone)));
        }
        turned.turn = colour(position.turn);
        assert_eq!(score(&turned), score(&position));
    }
}

#[test]
fn the_built_in_weights_know_a_lead_and_how_to_use_it() {
    for &rule in Rule::ALL {
        let ahead = after(rule, "h8 a1 i8 o1");
        assert!(score(&ahead) > 1 << SCORE_BITS, "{rule}");
        assert!(score(&after(rule, "h8 a1 i8 o1 h10")) < -1 << SCORE_BITS, "{rule}");

        let (grid, mut network) = (Grid::new(&ahead), Network::new(Weights::built_in()));
        let surprises = network.surprises(&grid, grid.vacant(), false);
        let likeliest = surprises.min_by_key(|&(_, surprise)| surprise).unwrap().0;
        assert!(
            likeliest.row().abs_diff(7) <= 2 && (5..=10).contains(&likeliest.column()),
            "{rule}"
        );
    }
}

#[test]
fn only_a_whole_file_of_version_2_is_read() {
    assert!(BUILT_IN.starts_with(b"gomoku-weights 2") && BUILT_IN.len() == 122_632);
    assert!(Weights::read(BUILT_IN).is_some());
    let [earlier, later] = [b"gomoku-weights 1", b"gomoku-weights 3"]
        .map(|it| [it, &BUILT_IN[MAGIC.len()..]].concat());
    let longer = [BUILT_IN, &[0, 0]].concat();
    for bad in [&[], &BUILT_IN[..BUILT_IN.len() - 1], &longer, &earlier, &later[..]] {
        assert!(Weights::read(bad).is_none());
    }
}
