use crate::support::{diagram, game, point};
use gomoku::game::{Action, Game, IllegalMove, Outcome};
use gomoku::rules::{Point, Rule, Size, Stone};

#[test]
fn sizes_run_from_9_to_20() {
    let allowed: Vec<_> = (0..=255).filter(|&lines| Size::new(lines).is_some()).collect();
    assert_eq!(allowed, (9..=20).collect::<Vec<_>>());
    assert_eq!(Size::default().centre(), point("h8"));
}

#[test]
fn only_a_letter_and_a_row_make_a_point() {
    assert_eq!(point("I10"), Point::new(8, 9));
    for text in ["", "h", "8", "h0", "h+8", "h8 ", "é8", "h999"] {
        assert!(text.parse::<Point>().is_err(), "{text}");
    }
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let mut game = game(Rule::Renju, "f8a1g8a3h9a5h10a7b2");
    game.undo();
    let before = game.clone();
    assert_eq!(game.play(point("f8")), Err(IllegalMove::Occupied(point("f8"))));
    assert_eq!(game.play(point("p1")), Err(IllegalMove::OffBoard(point("p1"))));
    assert!(matches!(game.play(point("h8")), Err(IllegalMove::Foul(_))));
    assert_eq!(game, before);
}

#[test]
fn nothing_follows_the_end() {
    let mut game = game(Rule::Freestyle, "h8a1i8a2j8a3k8a4l8");
    for action in [Action::Place(point("a5")), Action::Pass, Action::Resign(Stone::Black)] {
        assert_eq!(game.apply(action), Err(IllegalMove::GameOver));
    }
}

#[test]
fn a_full_board_is_a_draw() {
    let size = Size::default();
    let (black, white): (Vec<_>, Vec<_>) =
        size.points().partition(|at| (at.column / 2 + at.row) % 2 == 0);
    let mut game = Game::new(size, Rule::Freestyle);
    for (index, &at) in black.iter().enumerate() {
        game.play(at).unwrap();
        if let Some(&at) = white.get(index) {
            game.play(at).unwrap();
        }
    }
    assert_eq!(game.outcome(), Some(&Outcome::FullBoard));
}

#[test]
fn two_passes_in_a_row_draw() {
    assert_eq!(game(Rule::Renju, "h8 pass i8 pass").outcome(), None);
    assert_eq!(game(Rule::Renju, "h8 pass pass").outcome(), Some(&Outcome::TwoPasses));
}

#[test]
fn either_side_can_resign_and_take_it_back() {
    let mut game = game(Rule::Freestyle, "h8");
    game.apply(Action::Resign(Stone::Black)).unwrap();
    assert_eq!(game.outcome(), Some(&Outcome::Resignation { winner: Stone::White }));
    game.undo();
    assert_eq!((game.outcome(), game.turn(), game.moves().count()), (None, Stone::White, 1));
}

#[test]
fn undone_stones_do_not_count() {
    let mut game = game(Rule::Freestyle, "h8a1i8a3j8a5k8");
    game.undo();
    game.play(point("l8")).unwrap();
    assert_eq!((game.redo(), game.outcome()), (None, None));
}

#[test]
fn the_turn_comes_from_the_start_position() {
    let (mut position, _) = diagram(Rule::Freestyle, "X X");
    position.turn = Stone::White;
    let mut game = Game::from_position(position);
    game.play(point("h8")).unwrap();
    assert_eq!(game.board().get(point("h8")), Some(Stone::White));
    assert_eq!(game.moves().next(), Some((Stone::White, Action::Place(point("h8")))));
}

#[test]
fn a_start_position_with_a_five_is_already_won() {
    let game = Game::from_position(diagram(Rule::Freestyle, "O O O O O").0);
    assert_eq!(game.outcome().unwrap().winner(), Some(Stone::White));
}
