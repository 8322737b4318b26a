use crate::support::{diagram, game, point, points};
use gomoku::game::{Game, IllegalMove, Outcome};
use gomoku::rules::{FoulKind, Rule, Stone};

#[test]
fn five_wins_in_each_direction_and_gives_its_line() {
    let cases = [
        ("X X * X X", "a1 b1 c1 d1 e1"),
        ("*\nX\nX\nX\nX", "a1 a2 a3 a4 a5"),
        (". . . . X\n. . . X\n. . X\n. X\n*", "a1 b2 c3 d4 e5"),
        ("X\n. *\n. . X\n. . . X\n. . . . X", "e1 d2 c3 b4 a5"),
    ];
    for &rule in Rule::ALL {
        for (drawing, line) in cases {
            let (position, marked) = diagram(rule, drawing);
            let mut game = Game::from_position(position);
            game.play(marked[0]).unwrap();
            let five = Outcome::Five { winner: Stone::Black, line: points(line) };
            assert_eq!(game.outcome(), Some(&five));
        }
    }
}

#[test]
fn a_row_does_not_wrap_round_the_edge() {
    assert_eq!(game(Rule::Freestyle, "m1h8n1h10o1h12a2j8b2").outcome(), None);
}

#[test]
fn joining_two_groups_into_six_depends_on_the_rule() {
    let moves = "c8a1d8a3e8a5g8a7h8a9";
    let six = Outcome::Five { winner: Stone::Black, line: points("c8 d8 e8 f8 g8 h8") };
    assert_eq!(game(Rule::Freestyle, &format!("{moves}f8")).outcome(), Some(&six));
    assert_eq!(game(Rule::Standard, &format!("{moves}f8")).outcome(), None);
    let refusal = game(Rule::Renju, moves).play(point("f8"));
    assert!(matches!(refusal, Err(IllegalMove::Foul(foul)) if foul.kind == FoulKind::Overline));
}

#[test]
fn whites_six_wins_in_renju_but_not_in_standard() {
    let moves = "a1c8a3d8a5e8a7g8a9h8a11f8";
    assert_eq!(game(Rule::Renju, moves).outcome().unwrap().winner(), Some(Stone::White));
    assert_eq!(game(Rule::Standard, moves).outcome(), None);
}

#[test]
fn a_five_wins_beside_an_overline() {
    for rule in [Rule::Standard, Rule::Renju] {
        let (position, marked) = diagram(
            rule,
            ". . . X . .
             . . . X . .
             . . . X . .
             . . . X . .
             X X X * X X",
        );
        let mut game = Game::from_position(position);
        game.play(marked[0]).unwrap();
        let five = Outcome::Five { winner: Stone::Black, line: points("d1 d2 d3 d4 d5") };
        assert_eq!(game.outcome(), Some(&five));
    }
}
