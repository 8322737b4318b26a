use crate::support::{all, error, main_line, notes, one};
use gomoku::record::{GameResult, Note, Part};
use gomoku::rules::{Rule, Stone};

fn game(turns: &str) -> String {
    let tags = "[Event \"?\"]\n[Date \"2024.05.06\"]\n[Black \"first\"]\n[White \"second\"]";
    format!("{tags}\n[GameType \"61,15\"]\n\n{turns}\n\n")
}

#[test]
fn names_and_the_result_follow_the_seats_to_their_colours() {
    for (turns, moves, first_seat) in [
        ("1. a1 b1 2. c1 black 3. d1 e1", "a1b1c1d1e1", Stone::White),
        ("1. a1 b1 2. c1 white 3. -- d1 4.\ne1", "a1b1c1d1e1", Stone::Black),
        ("1. a1 b1 2. c1 d1 3. e1 -- 4. black f1", "a1b1c1d1e1f1", Stone::Black),
        ("1. a1 b1 2. c1 d1 3. e1 -- 4. white -- 5. f1", "a1b1c1d1e1f1", Stone::White),
        ("1. a1 b1 2. c1 d1 3. e1 f1", "a1b1c1d1e1f1", Stone::Black),
    ] {
        let record = one(game(&format!("{turns} 1-0")));
        assert_eq!((&*main_line(&record), record.start.rule), (moves, Rule::Standard));
        assert_eq!(record.players[first_seat.index()], "first", "{turns}");
        assert_eq!(record.result, Some(GameResult::Win(first_seat)), "{turns}");
        assert_eq!((&*record.date, &*record.title, record.notes), ("2024-05-06", "", vec![]));
    }
}

#[test]
fn a_pass_counts_unless_it_ends_the_game() {
    let record = one(game("1. a1 b1 2. c1 black 3. d1 -- 4. e1 f1 5. -- 1/2-1/2"));
    assert_eq!((&*main_line(&record), record.result), ("a1b1c1d1passe1f1", Some(GameResult::Draw)));
}

#[test]
fn no_colour_wins_before_colours_are_chosen() {
    let record = one(game("1. a1 b1 2. c1 1-0"));
    assert_eq!((record.result, record.notes), (None, vec![Note::LeftOut(Part::Result)]));
}

#[test]
fn a_file_holds_many_games_and_a_paste_may_lack_tags() {
    let records =
        all([game("1. a1 0-1"), game("1. b1"), game("1. s19 *").replace(",15", ",19")].concat());
    assert_eq!(records.iter().map(main_line).collect::<Vec<_>>(), ["a1", "b1", "s19"]);
    assert_eq!(main_line(&one("1. a1 b1 2. c1 white 3. -- d1")), "a1b1c1d1");
}

#[test]
fn bad_text_names_the_line() {
    assert_eq!(
        error(game("1. e4 e5\n2. Nf3")),
        "line 8: move 3: \"Nf3\" is not a point such as h8"
    );
    assert_eq!(
        error(game("").replace(",15", ",5")),
        "line 5: \"61,5\" is not a possible value of GameType"
    );
}

#[test]
fn a_blank_name_is_no_name() {
    assert_eq!(one(game("1. a1").replace("first", " ")).players[0], "");
}

#[test]
fn the_choices_of_swap2_are_kept() {
    for (turns, choices) in [
        ("1. a1 b1 2. c1 black 3. d1", "swap2,swap"),
        ("1. a1 b1 2. c1 white 3. -- d1", "swap2,stay"),
        ("1. a1 b1 2. c1 d1 3. e1 -- 4. black f1", "swap2,two,stay"),
        ("1. a1 b1 2. c1 d1 3. e1 -- 4. white -- 5. f1", "swap2,two,swap"),
        ("1. a1 b1 2. c1 d1 3. e1 f1", "free"),
    ] {
        assert_eq!(one(game(turns)).opening.to_string(), choices);
    }
}

#[test]
fn other_tags_name_the_rule_and_give_the_result_by_colour() {
    let tags =
        "[Event \"Club final\"]\n[Rule \"Renju\"]\n[Size \"19\"]\n[Round \"3\"]\n[Result \"1-0\"]";
    let record = one(format!("{tags}\n\n1. h8 i9 2. j10 g7 3. h9"));
    assert_eq!((record.start.rule, record.start.board.size().lines()), (Rule::Renju, 19));
    assert_eq!(record.result, Some(GameResult::Win(Stone::Black)));
    assert_eq!(notes(&record), ["fields left out: Round"]);
    assert_eq!(one("[Black \"Ann\"]\nh8").notes, [Note::RuleAssumed(Rule::Freestyle)]);
}

#[test]
fn gaps_and_brackets_are_errors_here_too() {
    assert_eq!(error(game("1. a1 b1 3. c1 d1")), "line 7: number 2 is missing before 3");
    assert!(error(game("1. a1 (b1) c1")).starts_with("line 7: brackets"));
    assert_eq!(all(format!("h8 i9\n{}", game("1. a1"))).len(), 2);
}
