//! The coach's shapes, against a twin that knows only the rules.

use crate::support::{game, point, points};
use fastrand::Rng;
use gomoku::coach::{Shape, Theme, climax, figure, winning_blow};
use gomoku::record::link;
use gomoku::rules::{Board, Point, Position, Rule, Size, Stone};
use std::collections::BTreeSet;

const LINES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

struct Twin {
    rule: Rule,
    stone: Stone,
}

fn along(from: Point, (across, up): (i8, i8), steps: i8) -> Option<Point> {
    Some(Point::new(
        from.column.checked_add_signed(across * steps)?,
        from.row.checked_add_signed(up * steps)?,
    ))
}

impl Twin {
    fn with(&self, board: &Board, at: Point) -> Board {
        let mut board = board.clone();
        board.set(at, Some(self.stone));
        board
    }

    /// The unbroken row through a stone, in order.
    fn run(&self, board: &Board, at: Point, line: (i8, i8)) -> Vec<Point> {
        let own = |steps| along(at, line, steps).filter(|&it| board.get(it) == Some(self.stone));
        let first = (0..).map_while(|steps| own(-steps)).count() as i8;
        (1 - first..).map_while(own).collect()
    }

    fn is_five(&self, board: &Board, at: Point, line: (i8, i8)) -> bool {
        let may_be_longer =
            self.rule == Rule::Freestyle || self.rule == Rule::Renju && self.stone == Stone::White;
        let run = self.run(board, at, line);
        let is_enemy = |steps| {
            along(run[0], line, steps).and_then(|it| board.get(it)) == Some(self.stone.other())
        };
        let is_shut = self.rule == Rule::Caro && is_enemy(-1) && is_enemy(5);
        run.len() == 5 && !is_shut || run.len() > 5 && may_be_longer
    }

    /// Each vacant point of a line, with the board after a stone there.
    fn sequels(&self, board: &Board, at: Point, line: (i8, i8)) -> Vec<(Point, Board)> {
        let vacant =
            (-5..=5).filter_map(|steps| along(at, line, steps)).filter(|&it| board.is_vacant(it));
        vacant.map(|it| (it, self.with(board, it))).collect()
    }

    fn fives(&self, board: &Board, at: Point, line: (i8, i8)) -> Vec<Point> {
        let sequels = self.sequels(board, at, line).into_iter();
        sequels.filter(|(_, next)| self.is_five(next, at, line)).map(|it| it.0).collect()
    }

    /// A line's winning points, or only the first if one enemy stone stops them all.
    fn fours(&self, board: &Board, at: Point, line: (i8, i8)) -> Vec<Point> {
        let mut fives = self.fives(board, at, line);
        let stops = |(block, _): &(Point, Board)| {
            let mut board = board.clone();
            board.set(*block, Some(self.stone.other()));
            self.fives(&board, at, line).is_empty()
        };
        if fives.len() > 1 && self.sequels(board, at, line).iter().any(stops) {
            fives.truncate(1);
        }
        fives
    }

    fn is_open_four(&self, board: &Board, at: Point, line: (i8, i8)) -> bool {
        self.run(board, at, line).len() == 4 && self.fours(board, at, line).len() == 2
    }

    fn shape(&self, board: &Board, at: Point) -> Option<Shape> {
        let board = &self.with(board, at);
        let fives = LINES.map(|line| self.fours(board, at, line));
        let is_three = |&(line, fives): &((i8, i8), &Vec<Point>)| {
            let mut sequels = self.sequels(board, at, line).into_iter();
            fives.is_empty()
                && sequels.any(|(next, after)| {
                    self.is_open_four(&after, at, line)
                        && self.run(&after, at, line).contains(&next)
                        && self.rule.foul(board, next, self.stone).is_none()
                })
        };
        let threes: Vec<_> =
            LINES.into_iter().zip(&fives).filter(is_three).map(|it| it.0).collect();
        Some(match (&fives.concat()[..], &threes[..]) {
            _ if LINES.iter().any(|&line| self.is_five(board, at, line)) => Shape::Five,
            _ if LINES.iter().any(|&line| self.is_open_four(board, at, line)) => Shape::OpenFour,
            ([_, _, ..], _) => Shape::DoubleFour,
            (&[block], _) if self.rule.foul(board, block, self.stone.other()).is_some() => {
                Shape::FoulTrap
            }
            ([_], []) => Shape::Four,
            ([_], _) => Shape::FourThree,
            ([], []) => return None,
            ([], &[line]) if self.run(board, at, line).len() == 3 => Shape::OpenThree,
            ([], [_]) => Shape::BrokenThree,
            ([], _) => Shape::DoubleThree,
        })
    }
}

#[test]
fn every_move_of_crowded_positions_has_the_twins_shape_under_every_rule() {
    let rng = &mut Rng::with_seed(1);
    for &rule in Rule::ALL {
        let mut seen = BTreeSet::new();
        for _ in 0..150 {
            let mut position = Position::new(Size::new(9).unwrap(), rule);
            while position.board.stones().count() < 40 {
                position.turn = Stone::BOTH[rng.usize(..2)];
                let twin = Twin { rule, stone: position.turn };
                let at = rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap();
                let shape = twin.shape(&position.board, at);
                assert_eq!(figure(&position, at).map(|it| it.shape), shape, "{at} in\n{position}");
                seen.extend(shape);
                // No game goes on past a four, so none is left on the board.
                if !shape.is_some_and(Shape::has_four) {
                    position.board.set(at, Some(position.turn));
                }
            }
            position.turn = Stone::White;
            for at in position.legal_moves() {
                let shape = Twin { rule, stone: Stone::White }.shape(&position.board, at);
                assert_eq!(figure(&position, at).map(|it| it.shape), shape, "{at} in\n{position}");
                seen.extend(shape);
            }
        }
        let expected = Shape::ALL
            .into_iter()
            .filter(|&it| it != Shape::Five && (it != Shape::FoulTrap || rule == Rule::Renju));
        assert_eq!(seen, expected.collect(), "{rule}");
    }
}

#[test]
fn a_figure_has_the_rows_that_make_it_and_a_stone_beyond_an_end_is_not_among_them() {
    let start = link::read("setup=b4c4d4e5e6/a4d6f6").unwrap();
    let rows = figure(start.position(), point("e4")).unwrap().rows;
    let parts: Vec<_> = rows.into_iter().map(|it| (it.stones, it.points)).collect();
    assert_eq!(
        parts,
        [(points("b4 c4 d4 e4"), points("f4")), (points("e4 e5 e6"), points("e3 e7"))]
    );
    let start = link::read("setup=f6f8f10f11/").unwrap();
    let four = figure(start.position(), point("f9")).unwrap();
    assert_eq!((four.shape, &four.rows[0].stones), (Shape::OpenFour, &points("f8 f9 f10 f11")));
}

#[test]
fn a_line_and_a_game_are_named_by_their_fork() {
    let (start, line) = (link::read("setup=b4c4d4e5e6/a4d6f6").unwrap(), points("e4 f4 e7 e8 e3"));
    assert_eq!(
        climax(start.position(), &line).map(|it| (it.0, it.1.shape)),
        Some((0, Shape::FourThree))
    );
    assert_eq!(Theme::of_win(start.position(), &line), Some((Theme::FourThree, Shape::FourThree)));
    let blow = |moves| winning_blow(&game(Rule::Freestyle, moves)).map(|it| (it.0, it.1.shape));
    assert_eq!(blow("f8a1g8o1h9a15h10o15h8i8h11h12h7"), Some((9, Shape::DoubleThree)));
    assert_eq!(blow("h8a1i8a3j8a5k8l8g8"), Some((7, Shape::OpenFour)));
    assert_eq!(blow("h8a1i8a3j8a5k8"), None);
}
