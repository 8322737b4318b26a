use crate::support::{FIVE, all, error, main_line, notes, one, sample};
use gomoku::record::{GameResult, Note, Part, WriteError, psq};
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
        assert_eq!(record.players, ["A.zip", "B.zip"]);
        assert_eq!(record.notes, [Note::LeftOut(Part::Times)]);
    }
}

#[test]
fn the_judges_result_counts_from_the_end_of_the_opening() {
    let result = |body| one(file(body)).result;
    let [black, white] = Stone::BOTH.map(|side| Some(GameResult::Win(side)));
    assert_eq!(["A\nB\n-1\n1,Renju", "1,1,0\nA\nB\n-1\n2,Renju"].map(result), [white, black]);
    let two_preset = file("1,1,30\nA\nB\n-1\n1,Renju").replace("1500", "0");
    assert_eq!(one(two_preset).result, black);
    assert_eq!(result("1,1,5\n1,1,0\nA\nB\n-1\n1,Renju"), black);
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
            "the game stops before move 4: p15 is off the board",
            "times are left out",
            "text outside the game is left out",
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
fn it_is_written_as_a_game_of_two_people_without_a_preset_opening() {
    let mut record = one("#h8j10a1&rule=renju");
    record.players = ["1,2".to_owned(), String::new()];
    record.result = Some(GameResult::Win(Stone::Black));
    let text = "Piskvorky 15x15, 0:0, 0\n8,8,1\n10,6,1\n1,15,1\nhomo-1,2\nhomo-2\n-1\n1,Renju\n";
    assert_eq!(psq::write(&record), Ok(text.replace('\n', "\r\n")));
    assert_eq!(one(text), record);
}

#[test]
fn without_times_the_result_is_a_colour_unless_the_judge_may_mean_otherwise() {
    // As version 0.1.0 wrote it.
    let text = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\nAnn\r\n?\r\n-1\r\n1,Renju\r\n";
    let record = one(text);
    assert_eq!(record.players, ["Ann", ""]);
    assert_eq!(record.result, Some(GameResult::Win(Stone::Black)));
    let judged = one(text.replace("Ann", "A.zip").replace('?', "B.zip"));
    assert_eq!((judged.result, judged.notes), (None, vec![Note::LeftOut(Part::Result)]));
}

#[test]
fn piskvorks_names_are_in_the_order_of_its_slots() {
    let record = one("Piskvorky 20x20, 7:7, 1\n8,8,1\nsecond.exe\nfirst.exe\n15\n");
    assert_eq!(record.players, ["first.exe", "second.exe"]);
    assert_eq!(record.notes[0], Note::ResultUnclear("15".to_owned()));
}

#[test]
fn piskvork_ends_a_rec_with_a_code() {
    let saved = one(sample!("saved-by-hand.rec"));
    assert_eq!((&*main_line(&saved), saved.result), ("k10l11k11l12k12m11", None));
    assert_eq!(saved.players, ["homo-1", "pbrain-south.exe"]);
    assert_eq!(one(sample!("tournament-game.rec")).result, Some(GameResult::Win(Stone::Black)));
    assert_eq!(main_line(&one("Ann\nBo\n0,0\n1,1\n-1")), "a20b19");
    assert_eq!(error("Ann\nBo\n0,0,5\n7\n1,1,5"), "line 4: \"7\" does not belong here");
}

#[test]
fn it_reads_the_same_from_a_spreadsheet() {
    let clean = file("Ann\nBo\n-1\n2,Renju\n");
    for separator in [";", "\t", "|"] {
        let padded = clean.replace("\r\n", ",,\r\n,,\r\n");
        assert_eq!(one(padded.replace(',', separator)), one(&clean), "{separator}");
    }
    assert_eq!(error(file("7 7 0\n")), "line 4: \"7 7 0\" does not belong here");
}

#[test]
fn it_says_what_it_cannot_hold() {
    assert_eq!(psq::write(&one("h8 pass")), Err(WriteError::Pass));
    assert_eq!(psq::write(&one("#setup=h8")), Err(WriteError::StartPosition));
    assert_eq!(psq::write(&one("#turn=white")), Err(WriteError::StartPosition));
}
