use crate::support::{all, comments, error, main_line, notes, one, sample, skipped};
use gomoku::record::GameResult;
use gomoku::rules::Stone;

#[test]
fn the_header_gives_teams_result_date_and_event_in_gbk() {
    let record = one(sample!("ccgc.txt"));
    assert_eq!(main_line(&record), "h8i9i8h9j8j9k8a1g8");
    assert_eq!(record.players, ["松树队", "竹子队"]);
    assert_eq!((&*record.title, &*record.date), ("2026 CCGC", "2026-05-02"));
    assert_eq!(comments(&record.tree)[0], "09:00 某地");
    assert_eq!(record.result, Some(GameResult::Win(Stone::Black)));
    assert_eq!(
        notes(&record),
        ["no rule is given, so renju is assumed", "labels and marks are left out"]
    );
}

#[test]
fn a_result_is_the_first_or_second_players_or_a_draw_or_blank() {
    let draw = Some(GameResult::Draw);
    for (text, result) in [
        ("后手胜", Some(GameResult::Win(Stone::White))),
        ("和棋", draw),
        ("平局", draw),
        (" ", None),
    ] {
        assert_eq!(one(format!("{{[C5][A][B][{text}];B(H,8)}}")).result, result, "{text}");
    }
}

#[test]
fn it_reads_the_same_as_people_type_it() {
    for text in [
        "{[C5];B(H,8);W(J,10)}",
        "A title\r\n{ [c5] [A]\r\n; b(h, 8) ;\r\nw(j,10) mark[-2];}\r\n",
        "{[C5]；B（H，8）；W（J，10）}",
    ] {
        assert_eq!(main_line(&one(text)), "h8j10", "{text}");
    }
}

#[test]
fn a_bad_game_names_the_line_and_is_skipped() {
    for (bad, cause) in [
        ("{[C6][A][B];B(J,10)}", "\"C6 (Connect6)\" is not a possible value of game"),
        ("{[C5];B(H,8);B(I,9)}", "move 2 is white's turn, but is given to the other side"),
        ("{[C5];B(H,8);W(I)}", "\"W(I)}\" does not belong here"),
        ("{[C5];B(H,8);", "the file ends before this is complete"),
        ("{[C5][A", "the file ends before this is complete"),
    ] {
        assert_eq!(error(bad), format!("line 1: {cause}"));
        let records = all(format!("{{[C5];B(A,1)}}\n{bad}\n{{[C5];B(B,2)}}"));
        assert_eq!(records.iter().map(main_line).collect::<Vec<_>>(), ["a1", "b2"]);
        assert_eq!(skipped(&records), [format!("game 2 is skipped: line 2: {cause}")]);
    }
}
