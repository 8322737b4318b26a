use crate::support::{lines, one, sample};
use gomoku::record::{self, GameResult, Note, ReadOptions, psq, sgf};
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
            assert_eq!(record.start.rule, Rule::Caro);
            assert!(!record.notes.contains(&Note::RuleAssumed(Rule::Caro)));
        }
    }
}

#[test]
fn the_game_can_be_played_on_from_a_shut_five() {
    let mut game = one(sample!("caro.sgf")).main_game();
    assert_eq!(game.moves().count(), 11);
    assert_eq!(game.play("a1".parse().unwrap()), Ok(()));
}

#[test]
fn caro_is_the_last_guess_and_comes_with_a_notice() {
    for (text, rule) in [
        ("h8e8g8k8f8e9i8e10j8e11", Rule::Caro),
        ("h8e8g8k8f8e9i8e10j8", Rule::Freestyle),
        ("Caro vs Ann\nh8 i9", Rule::Freestyle),
        ("Ann against Caro\nh8 i9", Rule::Freestyle),
    ] {
        let record = one(text);
        assert_eq!(
            (record.start.rule, record.notes),
            (rule, vec![Note::RuleAssumed(rule)]),
            "{text}"
        );
    }
}

#[test]
fn a_heading_or_gomocups_number_states_it() {
    for text in [
        "Club final, Caro 15x15\nh8 i9",
        "Giải cờ caro\nh8 i9",
        "Rule: Caro\nh8 i9",
        "(;RU[9];B[hh])",
        "#moves=h8&rule=caro",
    ] {
        let record = one(text);
        assert_eq!((record.start.rule, record.notes), (Rule::Caro, vec![]), "{text}");
    }
}

#[test]
fn the_caro_in_which_six_wins_does_not_pass_for_it() {
    let six = "B[ah];W[aa];B[bh];W[ca];B[ch];W[ea];B[eh];W[ga];B[fh];W[ia];B[dh]";
    let record = one(format!("(;RU[8];{six})"));
    assert!(record.notes.contains(&Note::RuleAssumed(Rule::Freestyle)));
    assert_eq!(record.result, Some(GameResult::Win(Stone::Black)));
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
    assert_eq!((record.start.rule, record.main_line().count()), (Rule::Freestyle, 9));
}
