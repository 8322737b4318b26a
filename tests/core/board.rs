//! What can be asked of a board: its images, its legal moves, its room for five, and its diagram.

use crate::support::{actions, game, nodes, point, points};
use fastrand::Rng;
use gomoku::coach::Review;
use gomoku::engine::Limits;
use gomoku::game::{Game, Outcome, Protocol};
use gomoku::player::Computer;
use gomoku::rules::{Point, Position, Rule, Size, Stone, Symmetry};

#[test]
fn a_point_has_eight_images_on_odd_and_even_boards() {
    let images = |at, lines| -> Vec<_> {
        Symmetry::all().filter_map(|it| it.point(point(at), Size::new(lines).unwrap())).collect()
    };
    assert_eq!(images("b1", 15), points("b1 a2 n1 o2 b15 a14 n15 o14"));
    assert_eq!(images("b1", 20), points("b1 a2 s1 t2 b20 a19 s20 t19"));
    assert_eq!(images("j1", 9), []);
}

#[test]
fn legal_moves_follow_the_rule_the_opening_and_the_end() {
    let renju = game(Rule::Renju, "f8 a1 g8 a3 h6 a5 h7 a7");
    let legal: Vec<_> = renju.legal_moves().collect();
    assert_eq!((legal.len(), legal.contains(&point("h8"))), (225 - 8 - 1, false));
    assert!(renju.position().legal_moves().eq(legal));
    let opening = Game::with_protocol(Size::default(), Rule::Renju, Protocol::Taraguchi10);
    assert!(opening.unwrap().legal_moves().eq([point("h8")]));
    assert_eq!(game(Rule::Renju, "h8 a1 i8 a2 j8 a3 k8 a4 l8").legal_moves().count(), 0);
}

/// A 9x9 board that is full and holds no five, but for this bottom row.
fn drawn_above(rule: Rule, bottom: &str) -> Position {
    let mut position = Position::new(Size::MIN, rule);
    for at in Size::MIN.points() {
        position.board.set(at, Some(Stone::BOTH[usize::from((at.column / 2 + at.row) % 2)]));
    }
    for (cell, column) in bottom.chars().zip(0..) {
        position.board.set(Point::new(column, 0), "XO".find(cell).map(|side| Stone::BOTH[side]));
    }
    position
}

#[test]
fn a_game_cannot_be_won_once_no_line_has_room_for_five() {
    // Freestyle, standard, Renju, Caro.
    for (bottom, expected) in [
        ("X....O.XO", [true, true, true, true]),
        ("O.X..O.XO", [false, false, false, false]),
        ("OXX.XXXOO", [true, false, false, false]),
        ("XOO.OOOXX", [true, false, true, false]),
        ("OXX.XX.OO", [true, true, true, true]),
        ("OXX.XXOXO", [true, true, true, false]),
        ("OXOXO....", [true, true, true, true]),
        ("OXOXXO.X.", [false, false, false, false]),
    ] {
        let found = Rule::ALL.iter().map(|&it| Game::from_position(drawn_above(it, bottom)));
        assert_eq!(found.map(|it| it.can_be_won()).collect::<Vec<_>>(), expected, "{bottom}");
    }
}

#[test]
fn no_game_is_won_after_it_could_not_be() {
    let (mut rng, mut won, mut dead) = (Rng::with_seed(5), 0, 0);
    for &rule in Rule::ALL.iter().cycle().take(400) {
        let (mut game, mut was_dead) = (Game::new(Size::MIN, rule), false);
        while let Some(at) = rng.choice(game.legal_moves().collect::<Vec<_>>()) {
            was_dead |= !game.can_be_won();
            game.play(at).unwrap();
            // Most early fives are taken back, or few games would get as far as a full board.
            if game.outcome().is_some() && game.moves().count() < 75 && rng.u8(..20) > 0 {
                game.undo();
            }
        }
        let is_won = matches!(game.outcome(), Some(Outcome::Five { .. }));
        assert!(!(is_won && was_dead), "{}", game.position());
        (won, dead) = (won + u32::from(is_won), dead + u32::from(was_dead));
    }
    assert!(won > 100 && dead > 5, "{won} won, {dead} dead");
}

#[test]
fn positions_and_outcomes_print_for_people() {
    let mut game = Game::new(Size::MIN, Rule::Renju);
    for action in actions("a1 c2 resign-black") {
        game.apply(action).unwrap();
    }
    let text = game.position().to_string();
    let lines: Vec<_> = text.lines().collect();
    let end = [
        " 2 . . O . . . . . .",
        " 1 X . . . . . . . .",
        "   a b c d e f g h i",
        "renju, black to move",
    ];
    assert_eq!((lines[0], &lines[7..]), (" 9 . . . . . . . . .", &end[..]));
    assert_eq!(game.outcome().unwrap().to_string(), "white wins by resignation");
    assert!(format!("{:?}", Review::new(&game, Stone::Black)).contains("moments: []"));
}

#[test]
fn a_search_keeps_to_built_limits_and_prints_without_its_tables() {
    let mut computer = Computer::new(1 << 20);
    let limits = nodes(1_000_000).with_depth(3).with_lines(2).with_ms(50).thrifty();
    let Limits { ms, thrifty, .. } = limits;
    assert_eq!((ms, thrifty), (Some(50), true));
    let report = computer.engine().search(game(Rule::Renju, "h8 i9").position(), limits, &|| 0);
    assert_eq!((report.depth, report.lines.len()), (3, 2));
    let printed = format!("{computer:?}");
    assert!(printed.contains("depth: 3") && printed.len() < 300, "{printed}");
}
