//! Rules assumed, lines cut and results settled, which are the same for every format.

use crate::support::{FIVE, FOUL, OVERLINE, lines, main_line, notes, one};
use gomoku::record::{self, GameResult, Note, ReadOptions};
use gomoku::rules::{Rule, Stone};

#[test]
fn the_first_rule_that_allows_every_move_is_assumed() {
    for (moves, rule) in [(FOUL, Rule::Freestyle), (OVERLINE, Rule::Standard)] {
        let record = one(moves);
        assert_eq!((&*main_line(&record), record.start.rule), (moves, rule));
        assert_eq!(record.notes, [Note::RuleAssumed(rule)]);
    }
}

#[test]
fn failing_that_the_rule_that_gets_furthest() {
    let record = one(format!("{OVERLINE}a1h8"));
    assert_eq!(main_line(&record), OVERLINE);
    assert_eq!(
        notes(&record),
        [
            "no rule is given, so standard is assumed",
            "the game stops before move 13: a1 is already taken"
        ]
    );
}

#[test]
fn the_players_choice_outranks_the_file() {
    let options = ReadOptions { rule: Some(Rule::Renju), ..ReadOptions::default() };
    let records = record::read(format!("#rule=standard&moves={FOUL}").as_bytes(), &options);
    assert_eq!(
        notes(&records.unwrap()[0]),
        ["the game stops before move 9: h8 is forbidden to Black: double three"]
    );
}

#[test]
fn only_the_illegal_part_of_a_tree_is_lost() {
    let record = one("(;RU[0];B[hh](;W[aa])(;W[hh];B[bb](;W[cc])(;W[dd]))(;W[bb];B[hp])(;W[cc]))");
    assert_eq!(lines(&record.tree), ["h8a15", "h8b14", "h8c13"]);
    assert_eq!(record.notes, [Note::VariationsCut(2)]);
}

#[test]
fn only_the_end_of_the_game_settles_an_unstated_result() {
    assert_eq!(one(FOUL).result, None);
    assert_eq!(one("h8h8").result, None);
    assert_eq!(one(FIVE).result, Some(GameResult::Win(Stone::Black)));
    assert_eq!(
        notes(&one(format!("{FIVE}a9")))[1],
        "the game stops before move 10: the game is over"
    );
}
