use crate::support::{lines, one, sample};
use gomoku::record::{self, GameResult, Note, ReadOptions, Tree, psq, sgf};
use gomoku::rules::{Rule, Stone};

#[test]
fn every_move_and_the_result_are_kept_and_written_back() {
    let white = Some(GameResult::Win(Stone::White));
    for (bytes, moves, result) in [
        (sample!("caro-blocked-five.psq"), "h8e8g8k8f8e9i8e10j8e11a1e12", white),
        (sample!("caro-overline.psq"), "h8e8g8l8f8e9j8c3k8e10i8e11m12e12", white),
        (sample!("caro.sgf"), "h8e8g8k8f8e9i8e10j8e11e12", None),
        (b"Caro\nh8e8g8k8f8e9i8e10j8", "h8e8g8k8f8e9i8e10j8", None),
        (b"Caro\nh8e8g8k8f8e9i8e10j8e11 0-1", "h8e8g8k8f8e9i8e10j8e11", white),
    ] {
        let read = one(bytes);
        for record in [one(sgf::write(&read)), one(psq::write(&read).unwrap()), read] {
            assert_eq!((lines(&record.tree), record.result), (vec![moves.to_owned()], result));
            assert_eq!(record.notes[0], Note::Caro);
        }
    }
}

#[test]
fn the_board_shows_every_stone_although_the_game_stops_at_the_five() {
    let record = one(sample!("caro.sgf"));
    assert_eq!(record.main_game().moves().count(), 9);
    assert_eq!(record.game_at(record.tree.line_end(Tree::ROOT)).board().stones().count(), 11);
}

#[test]
fn a_point_that_is_taken_still_ends_a_line() {
    let record = one("(;RU[Caro];B[hh](;W[aa];B[hh])(;W[bb];B[aa])(;W[];B[];W[cc]))");
    assert_eq!(lines(&record.tree), ["h8a15", "h8b14a15", "h8passpass"]);
}

#[test]
fn the_players_choice_of_rule_outranks_it() {
    let options = ReadOptions { rule: Some(Rule::Freestyle), ..ReadOptions::default() };
    let record = &record::read(sample!("caro.sgf"), &options).unwrap()[0];
    assert_eq!((record.is_caro, record.main_line().count()), (false, 9));
}
