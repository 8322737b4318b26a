//! The engine's exact parts against brute force that knows only the rules.

use super::defence::Defences;
use super::fours::Fours;
use super::grid::Grid;
use super::tactics::{Verdict, verdict};
use super::threat::Threat;
use super::*;
use crate::rules::Stone;
use std::{collections::HashMap, ops::RangeInclusive};

pub fn play(position: &Position, at: Point) -> Position {
    let mut next = pass(position);
    next.board.set(at, Some(position.turn));
    next
}

fn pass(position: &Position) -> Position {
    Position { turn: position.turn.other(), ..position.clone() }
}

/// Half are Renju, where the subtle cases are.
pub const WITHOUT_CARO: &[Rule] = &[Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Renju];
pub const CAROS: &[Rule] = &[Rule::Caro, Rule::CaroWithSix];

/// Random positions under these rules with many threats, and no five made or ready to be.
pub fn crowded(
    rules: &[Rule],
    seed: u64,
    count: usize,
    lines: RangeInclusive<u8>,
) -> impl Iterator<Item = Position> {
    let mut rng = fastrand::Rng::with_seed(seed);
    (0..count).map(move |round| {
        let size = Size::new(rng.u8(lines.clone())).unwrap();
        let mut position = Position::new(size, rules[round % rules.len()]);
        let corner = rng.u8(..=size.lines() - 9);
        for _ in 0..rng.u32(14..64) {
            let at = Point::new(corner + rng.u8(..9), corner + rng.u8(..9));
            let mut next = position.clone();
            let stone = if rng.u8(..100) < 54 { Stone::Black } else { Stone::White };
            next.board.set(at, Some(stone));
            if position.board.is_vacant(at) && fives_near(&next, at, stone).is_empty() {
                position = next;
            }
        }
        position.turn = Stone::BOTH[rng.usize(..2)];
        position
    })
}

fn is_five(position: &Position, at: Point, stone: Stone) -> bool {
    position.board.is_vacant(at) && position.rule.winning_line(&position.board, at, stone).is_some()
}

fn in_line_with(near: Point) -> impl Iterator<Item = Point> {
    let steps = (-5..=5).filter(|&steps| steps != 0);
    let line = move |way| steps.clone().filter_map(move |steps| near.along(way, steps));
    crate::rules::Direction::ALL.into_iter().flat_map(line)
}

fn fives_near(position: &Position, near: Point, stone: Stone) -> Vec<Point> {
    in_line_with(near).filter(|&at| is_five(position, at, stone)).collect()
}

/// The legal moves after which the opponent makes five on none of these points.
fn blocks(position: &Position, fives: &[Point]) -> Vec<Point> {
    let stops = |&at: &Point| {
        let next = play(position, at);
        fives.iter().all(|&five| !is_five(&next, five, next.turn)) && is_legal(position, at)
    };
    let near = in_line_with(fives[0]).chain([fives[0]]);
    near.filter(|&at| position.board.is_vacant(at)).filter(stops).collect()
}

fn fives(position: &Position, stone: Stone) -> Vec<Point> {
    position.board.vacant_points().filter(|&at| is_five(position, at, stone)).collect()
}

fn is_legal(position: &Position, at: Point) -> bool {
    position.board.is_vacant(at) && position.rule.foul(&position.board, at, position.turn).is_none()
}

/// Whether the side to move wins by fours within `plies`, trying every four there is.
fn wins_by_fours(position: &Position, plies: u32) -> bool {
    try_every_four(position, plies, &mut HashMap::new())
}

fn try_every_four(position: &Position, plies: u32, seen: &mut HashMap<Position, bool>) -> bool {
    if let Some(&wins) = seen.get(position) {
        return wins;
    }
    let (me, foe) = (position.turn, position.turn.other());
    let wins = !fives(position, me).is_empty()
        || plies >= 3
            && position.board.vacant_points().any(|at| {
                let next = play(position, at);
                let made = fives_near(&next, at, me);
                !made.is_empty()
                    && is_legal(position, at)
                    && fives(&next, foe).is_empty()
                    && (blocks(&next, &made).into_iter())
                        .all(|block| try_every_four(&play(&next, block), plies - 2, seen))
            });
    seen.insert(position.clone(), wins);
    wins
}

fn replies(position: &Position) -> impl Iterator<Item = Position> {
    let legal = position.board.vacant_points().filter(|&at| is_legal(position, at));
    legal.map(|at| play(position, at)).chain([pass(position)])
}

/// Plays the solver's moves against every reply, passes included, judged by the rules alone.
fn survives_every_defence(engine: &mut Engine, position: &Position, plies: u8) -> bool {
    if !fives(position, position.turn).is_empty() {
        return true;
    }
    let mut solver = Solver {
        grid: &mut Grid::new(position),
        memory: &mut engine.memories.solver,
        meter: Meter::untimed(u64::MAX),
        attacker: position.turn,
        method: Method::Threats,
    };
    let Some(at) = solver.solve(plies).ok().and_then(|it| it.best).map(grid::Cell::point) else {
        return false;
    };
    let next = play(position, at);
    let mut survives = |reply: Position| survives_every_defence(engine, &reply, plies - 2);
    is_legal(position, at)
        && fives(&next, next.turn).is_empty()
        && match &fives_near(&next, at, position.turn)[..] {
            [] => replies(&next).all(survives),
            made => blocks(&next, made).into_iter().all(|block| survives(play(&next, block))),
        }
}

#[test]
fn the_solver_finds_a_win_by_fours_exactly_when_there_is_one() {
    for rules in [WITHOUT_CARO, CAROS] {
        let (mut engine, mut wins) = (Engine::new(1 << 20), 0);
        for position in crowded(rules, 3, 600, 9..=9) {
            let won = matches!(engine.solve(&position, Method::Fours, u64::MAX), Solution::Win(_));
            assert_eq!(won, wins_by_fours(&position, 99), "{position:?}");
            wins += u32::from(won);
        }
        assert!((100..500).contains(&wins), "{wins}");
    }
}

#[test]
fn a_move_outside_the_defences_loses_in_the_stated_plies() {
    for rules in [WITHOUT_CARO, CAROS] {
        let mut threats = 0;
        for position in crowded(rules, 4, if rules == CAROS { 1600 } else { 800 }, 9..=10) {
            let Some(defences) = Defences::find(&mut Grid::new(&position)).filter(|it| it.complete)
            else {
                continue;
            };
            threats += 1;
            for at in
                position.board.vacant_points().filter(|&at| !defences.cells.contains(at.into()))
            {
                let next = play(&position, at);
                let loses = !is_legal(&position, at)
                    || Fours::find(&mut Grid::new(&next))
                        .is_some_and(|it| it.plies() < defences.plies)
                    || wins_by_fours(&next, u32::from(defences.plies) - 1);
                assert!(loses, "{at} in {position:?}");
            }
        }
        assert!(threats > 200, "{threats}");
    }
}

#[test]
fn a_static_win_holds_against_every_reply() {
    for rules in [WITHOUT_CARO, CAROS] {
        let mut forks = 0;
        for position in crowded(rules, 5, 1500, 9..=9) {
            let Verdict::Wins { by, plies } = verdict(&mut Grid::new(&position)) else { continue };
            forks += u32::from(plies == 5);
            assert!(is_legal(&position, by.point()));
            let next = play(&position, by.point());
            assert!(
                replies(&next).all(|reply| wins_by_fours(&reply, u32::from(plies) - 2)),
                "{position:?}"
            );
        }
        assert!(forks > 20, "{forks}");
    }
}

#[test]
fn a_win_by_threats_holds_against_every_defence() {
    let (mut engine, mut checked) = (Engine::new(16 << 20), [0; 5]);
    for position in [WITHOUT_CARO, CAROS].into_iter().flat_map(|it| crowded(it, 6, 6000, 9..=9)) {
        if checked[position.rule as usize] == 20
            || engine.solve(&position, Method::Fours, 3000) != Solution::NoWin
        {
            continue;
        }
        let Solution::Win(line) = engine.solve(&position, Method::Threats, 3000) else { continue };
        let quiet_moves = line.iter().scan(position.clone(), |now, &at| {
            *now = play(now, at);
            Some(now.turn != position.turn && fives(now, position.turn).is_empty())
        });
        // Each move that is not a four multiplies the brute force by the size of the board.
        let is_short = quiet_moves.take(line.len() - 1).filter(|&quiet| quiet).count() <= 2
            && line.len() <= 11;
        if is_short {
            checked[position.rule as usize] += 1;
            assert!(
                survives_every_defence(&mut engine, &position, line.len() as u8),
                "{line:?} in {position:?}"
            );
        }
    }
    assert_eq!(checked, [20; 5]);
}

#[test]
fn the_blocks_of_any_fours_are_the_moves_that_leave_no_five() {
    let (mut rng, mut counts) = (fastrand::Rng::with_seed(7), [0; 3]);
    for mut position in crowded(CAROS, 7, 1500, 9..=12) {
        // Up to two fours, as a position that is set up may have.
        let foe = position.turn.other();
        for _ in 0..rng.u8(1..=2) {
            let fours = Grid::new(&position).cells(foe, Threat::Four).into_iter();
            let fours = fours.map(grid::Cell::point).filter(|&at| !is_five(&position, at, foe));
            if let Some(at) = rng.choice(fours.collect::<Vec<_>>()) {
                position.board.set(at, Some(foe));
            }
        }
        let grid = Grid::new(&position);
        let Some(five) = grid.five_point(foe) else { continue };
        let mut found: Vec<_> =
            grid.blocks(five, foe).into_iter().flatten().map(grid::Cell::point).collect();
        let mut expected = blocks(&position, &fives(&position, foe));
        found.sort_unstable();
        expected.sort_unstable();
        assert_eq!(found, expected, "{position:?}");
        counts[found.len()] += 1;
    }
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}

#[test]
fn an_open_four_is_a_four_that_has_no_block() {
    let mut stoppable_pairs = 0;
    for position in crowded(CAROS, 8, 400, 9..=12) {
        let (grid, me) = (Grid::new(&position), position.turn);
        for at in position.board.vacant_points() {
            let next = play(&position, at);
            let made = fives_near(&next, at, me);
            let is_open = !made.is_empty() && blocks(&next, &made).is_empty();
            let found = [Threat::Four, Threat::OpenFour].map(|it| grid.makes(at.into(), me, it));
            assert_eq!(found, [!made.is_empty(), is_open], "{at} in {position:?}");
            stoppable_pairs += u32::from(made.len() > 1 && !is_open);
        }
    }
    assert!(stoppable_pairs > 20, "{stoppable_pairs}");
}
