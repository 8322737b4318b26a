use crate::support::{diagram, game, point, points};
use gomoku::rules::{FoulKind, Rule, Stone};

fn verdict(drawing: &str) -> Option<FoulKind> {
    let (position, marked) = diagram(Rule::Renju, drawing);
    Rule::Renju.foul(&position.board, marked[0], Stone::Black).map(|foul| foul.kind)
}

#[test]
fn a_double_three_names_both_rows() {
    let game = game(Rule::Renju, "f8a1g8a3h9a5h11a7");
    let foul = Rule::Renju.foul(game.board(), point("h8"), Stone::Black).unwrap();
    assert_eq!(foul.kind, FoulKind::DoubleThree);
    assert_eq!(foul.lines, [points("f8 g8 h8"), points("h8 h9 h11")]);
}

#[test]
fn only_black_in_renju_can_foul() {
    let board = game(Rule::Renju, "a1f8a3g8a5h9a7h10").board().clone();
    assert_eq!(Rule::Renju.foul(&board, point("h8"), Stone::White), None);
    assert_eq!(game(Rule::Standard, "f8a1g8a3h9a5h10a7").position().fouls().count(), 0);
}

#[test]
fn two_fours_can_share_a_line() {
    for line in ["X . X * X . X", "X X . * X . X X", "X X X . * . X X X"] {
        assert_eq!(verdict(line), Some(FoulKind::DoubleFour), "{line}");
    }
    assert_eq!(verdict(". X X * X ."), None);
}

#[test]
fn a_four_three_is_legal() {
    let drawing = ". . . . .
                   . . . . X
                   . . . . X
                   O X X X *
                   . . . . .
                   . . . . .";
    assert_eq!(verdict(drawing), None);
}

#[test]
fn a_four_that_only_makes_six_is_no_four() {
    let drawing = ". . . X . . .
                   . . . X . . .
                   . . . X . . .
                   X X X * . X .";
    assert_eq!(verdict(drawing), None);
}

#[test]
fn a_three_without_room_for_a_straight_four_is_no_three() {
    let drawing = ". . . . . . .
                   . . . . X . .
                   . . . . X . .
                   O . X X * . O
                   . . . . . . .
                   . . . . . . .";
    assert_eq!(verdict(drawing), None);
}

#[test]
fn a_three_is_false_when_its_straight_four_would_foul_or_win() {
    let with_column = |top: &str, bottom: &str| {
        verdict(&format!(
            ". . . {top} . .
             . . . X . .
             . . . X X .
             . . . X X .
             . X X . * .
             . . . {bottom} . .
             . . . . . ."
        ))
    };
    // d3 is the row's only way to a straight four.
    assert_eq!(with_column(".", "."), None, "a double four");
    assert_eq!(with_column("X", "X"), None, "an overline");
    assert_eq!(with_column("X", "."), None, "a five");
}

/// Computed positions on which two independent programs agree.
#[test]
fn every_generated_position_has_exactly_its_listed_fouls() {
    let rows: Vec<_> = include_str!("../data/fouls.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 750);
    for row in rows {
        let columns: Vec<_> = row.split('\t').collect();
        let mut listed: Vec<_> = columns[1].split(' ').filter(|&it| it != "-").collect();
        let mut found: Vec<_> = (game(Rule::Renju, columns[0]).position().fouls())
            .map(|foul| format!("{}:{}", foul.at, foul.kind).replace(' ', "-"))
            .collect();
        listed.sort_unstable();
        found.sort_unstable();
        assert_eq!(found, listed, "{}", columns[0]);
    }
}
