//! The incremental board against slow twins.

use super::*;
use crate::engine::shape::{Shapes, arm};
use crate::engine::tests::{CAROS, WITHOUT_CARO, crowded, play};
use crate::engine::threat::{Threat, judge};
use crate::rules::Direction;

fn assert_same(grid: &Grid, fresh: &Grid) {
    assert_eq!((grid.key, grid.counts, &grid.vacant), (fresh.key, fresh.counts, &fresh.vacant));
    assert!(
        grid.spots == fresh.spots && grid.threats == fresh.threats && grid.lines == fresh.lines
    );
}

#[test]
fn placing_and_undoing_match_a_board_built_afresh() {
    let mut rng = fastrand::Rng::with_seed(1);
    let rules = Rule::ALL.iter().chain(&[Rule::CaroWithSix]);
    for (lines, &rule) in (9..=20).flat_map(|lines| rules.clone().map(move |it| (lines, it))) {
        let mut position = Position::new(Size::new(lines).unwrap(), rule);
        let mut points: Vec<_> = position.board.vacant_points().collect();
        rng.shuffle(&mut points);
        let (mut grid, empty) = (Grid::new(&position), Grid::new(&position));
        for (count, &at) in points.iter().enumerate() {
            grid.place(at.into());
            position = play(&position, at);
            if count % 7 == 0 {
                assert_same(&grid, &Grid::new(&position));
            }
        }
        assert!(grid.is_full());
        grid.undo_many(points.len());
        assert_same(&grid, &empty);
    }
}

#[test]
fn spans_match_those_read_off_the_board() {
    let mut count = 0;
    for position in [WITHOUT_CARO, CAROS].into_iter().flat_map(|it| crowded(it, 5, 60, 9..=20)) {
        let (Position { board, rule, .. }, mut expected) = (&position, Vec::new());
        let ways = board.size().points().flat_map(|at| Direction::ALL.map(|way| (at, way)));
        for ((start, way), stone) in ways.flat_map(|it| Stone::BOTH.map(|stone| (it, stone))) {
            let open = |step: i8| {
                let at = start.along(way, step).filter(|&at| board.size().contains(at))?;
                (board.get(at) != Some(stone.other())).then(|| (at, board.get(at).is_some()))
            };
            let Some(five) = (0..5).map(open).collect::<Option<Vec<_>>>() else { continue };
            let [behind, ahead] = [[-1, -2], [5, 6]]
                .map(|steps| arm(steps.into_iter().map_while(open).map(|it| it.1)));
            let is_exact = matches!(rule, Rule::Standard | Rule::Caro) || rule.restricts(stone);
            let is_overlong = is_exact && [-1, 5].map(open).iter().flatten().any(|it| it.1);
            let filling = five.iter().rev().fold(0, |bits, it| bits << 1 | u16::from(it.1));
            let is_enemy =
                |step| start.along(way, step).and_then(|at| board.get(at)) == Some(stone.other());
            let is_shut = CAROS.contains(rule) && is_enemy(-1) && is_enemy(5);
            if filling > 0 && !is_overlong && !is_shut {
                let vacant: Vec<_> = five.iter().filter(|it| !it.1).map(|it| it.0).collect();
                let kind = 2 * stone.index() as u8 + u8::from(vacant.len() < 4);
                expected.push((filling << 6 | u16::from(behind << 3 | ahead), kind, vacant));
            }
        }
        let (grid, mut spans) = (Grid::new(&position), Vec::new());
        (0..=u8::MAX).for_each(|line| grid.find_spans(line, &mut spans));
        let vacant = |cells: [Cell; 4]| {
            cells.map(Cell::point).into_iter().filter(|&at| board.is_vacant(at)).collect()
        };
        let found: Vec<(_, _, Vec<_>)> =
            spans.iter().map(|it| (it.window, it.kind, vacant(it.cells))).collect();
        assert!(found.len() == expected.len() && expected.iter().all(|it| found.contains(it)));
        count += found.len();
    }
    assert!(count > 3000, "{count}");
}

#[test]
fn threats_and_fouls_match_the_rules() {
    let mut forbidden = 0;
    for position in [WITHOUT_CARO, CAROS].into_iter().flat_map(|it| crowded(it, 2, 600, 9..=20)) {
        let (Position { board, rule, .. }, mut grid) = (&position, Grid::new(&position));
        for stone in Stone::BOTH {
            let mut fours = Cells::default();
            for at in board.vacant_points() {
                let (threat, _) =
                    judge(Shapes::of(*rule, stone).at(board, at, stone), rule.restricts(stone));
                assert_eq!(grid.site(at.into(), stone).threat(), threat as u8);
                assert_eq!(threat == Threat::Five, rule.winning_line(board, at, stone).is_some());
                let foul = rule.foul(board, at, stone).is_some();
                assert_eq!(grid.allows(at.into(), stone), !foul, "{at} in {position:?}");
                forbidden += u32::from(foul);
                if threat >= Threat::Four {
                    fours.insert(at.into());
                }
            }
            assert_eq!(grid.has(stone, Threat::Four), !fours.is_empty());
            assert_eq!(grid.cells(stone, Threat::Four), fours);
        }
    }
    assert!(forbidden > 200, "{forbidden}");
}

#[test]
fn the_generated_foul_positions_are_judged_alike() {
    for row in include_str!("../../../tests/data/fouls.tsv").lines().skip(1) {
        let mut position = Position::new(Size::default(), Rule::Renju);
        let moves = row.split('\t').next().unwrap();
        let starts: Vec<_> =
            moves.match_indices(char::is_alphabetic).map(|it| it.0).chain([moves.len()]).collect();
        for bounds in starts.windows(2) {
            position = play(&position, moves[bounds[0]..bounds[1]].parse().unwrap());
        }
        let mut grid = Grid::new(&position);
        let found =
            position.board.vacant_points().filter(|&at| !grid.allows(at.into(), Stone::Black));
        assert!(found.eq(position.fouls().map(|foul| foul.at)), "{moves}");
    }
}
