use crate::support::{FIVE, all, error, main_line, notes, one};
use gomoku::record::{GameResult, WriteError, psq};
use gomoku::rules::{Rule, Size, Stone};

fn file(body: &str) -> String {
    format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n10,6,1500\n{body}").replace('\n', "\r\n")
}

#[test]
fn the_judges_trailer_gives_names_and_the_rule() {
    for (league, rule) in [
        ("Freestyle15_1", Rule::Freestyle),
        ("Fastgame", Rule::Freestyle),
        ("Standard2", Rule::Standard),
        ("Renju", Rule::Renju),
    ] {
        let record = one(file(&format!("A.zip\nB.zip\n-1\n2,{league}\n")));
        assert_eq!((&*main_line(&record), record.start.rule), ("h8j10", rule));
        assert_eq!((record.players, record.notes), (["A.zip", "B.zip"].map(String::from), vec![]));
    }
}

#[test]
fn the_judges_result_is_not_a_colour() {
    let result = |body| one(file(body)).result;
    assert_eq!(result("A\nB\n-1\n1,Renju"), None);
    assert_eq!(result("A\nB\n-1\n0,Renju"), Some(GameResult::Draw));
    assert_eq!(result("8,8,0\nA\nB\n-1\n1,Renju"), Some(GameResult::Win(Stone::White)));
    assert_eq!(result("A\nB\n0"), None);
    let five = psq::write(&one(FIVE)).unwrap().replace("1,Free", "2,Free");
    assert_eq!(one(five).result, Some(GameResult::Win(Stone::Black)));
}

#[test]
fn piskvork_stores_no_rule_and_maybe_no_times_or_names() {
    let record = one(format!("A title\n{}", file("1,15\n\n16,1,0\n-1\n")));
    assert_eq!((&*main_line(&record), &*record.players[0]), ("h8j10a1", ""));
    assert_eq!(
        notes(&record),
        [
            "no rule is given, so freestyle is assumed",
            "the game stops before move 4: p15 is off the board"
        ]
    );
    assert_eq!(all(file("0\n").repeat(3)).len(), 3);
}

#[test]
fn the_older_rec_counts_from_0_on_20x20() {
    let record = one("Ann\r\nBo\r\n0,0,70\r\n10,10,31\r\n");
    assert_eq!((&*main_line(&record), record.start.board.size()), ("a20k10", Size::MAX));
    assert_eq!(record.players, ["Ann", "Bo"]);
}

#[test]
fn a_broken_move_is_not_taken_for_the_end() {
    assert_eq!(error(file("x,7,0\n3,3,0\n")), "line 4: \"x,7,0\" does not belong here");
    assert_eq!(error(file("7,x,0\n-1\n")), "line 4: \"7,x,0\" does not belong here");
    assert_eq!(
        error("Piskvorky 20x15, 1:1, 0"),
        "line 1: \"20x15\" is not a possible value of size"
    );
}

#[test]
fn it_is_written_as_the_judge_writes_it() {
    let mut record = one("#h8j10&rule=renju");
    record.players = ["1,2".to_owned(), String::new()];
    record.result = Some(GameResult::Draw);
    assert_eq!(
        psq::write(&record),
        Ok(file("").replace("1500", "0") + "'1,2'\r\n?\r\n-1\r\n0,Renju\r\n")
    );
}

#[test]
fn it_says_what_it_cannot_hold() {
    assert_eq!(psq::write(&one("h8 pass")), Err(WriteError::Pass));
    assert_eq!(psq::write(&one("#setup=h8")), Err(WriteError::StartPosition));
    assert_eq!(psq::write(&one("#turn=white")), Err(WriteError::StartPosition));
}
