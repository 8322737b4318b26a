//! Conversations with the brain, a command or a trap each.

use gomoku::game::Game;
use gomoku::rules::{Board, Position, Rule, Size, Stone};

use crate::brain::Brain;
use crate::command::{Parser, Xy};
use crate::stones::Stones;
use crate::swap2::{Decision, yixin_answer};

/// Black has a double three at 7,7.
const DOUBLE_THREE: &str = "5,7,1;0,0,2;6,7,1;0,2,2;7,5,1;0,4,2;7,6,1;0,6,2";
/// The engine makes six at 3,0, and the opponent five at 4,9.
const OVERLINE: &str = "0,0,1;0,9,2;1,0,1;1,9,2;2,0,1;2,9,2;4,0,1;3,9,2;5,0,1;14,14,2";

/// Everything said in answer to lines separated by `;`.
fn transcript(lines: &str, interrupted: bool) -> Vec<String> {
    let (mut brain, mut parser, mut output) = (Brain::default(), Parser::default(), Vec::new());
    let quick = ["INFO max_node 2000", "INFO hash_size 1024", "INFO seed 1"];
    for command in quick.into_iter().chain(lines.split(';')).flat_map(|line| parser.read(line)) {
        brain.obey(command, &|| interrupted, &mut output).unwrap();
    }
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

fn answers(lines: &str) -> Vec<String> {
    transcript(lines, false).into_iter().filter(|line| !line.starts_with("MESSAGE")).collect()
}

/// The first word of each answer, with `move` for a point.
fn kinds(lines: &str) -> String {
    let kind = |line: &String| match line.parse::<Xy>() {
        Ok(_) => "move".to_owned(),
        Err(_) => line.split(' ').next().unwrap().to_owned(),
    };
    answers(lines).iter().map(kind).collect::<Vec<_>>().join(" ")
}

#[test]
fn start_takes_square_boards_from_9_to_20() {
    assert_eq!(kinds("START 9;START 20;RECTSTART 15,15;start 15 15"), "OK OK OK OK");
    for bad in ["START 8", "START 21", "START", "START x", "START 271", "RECTSTART 15,16"] {
        assert_eq!(kinds(bad), "ERROR", "{bad}");
    }
    assert_eq!(kinds("START 20;TURN 19,19"), "OK move");
}

#[test]
fn nothing_is_played_before_start() {
    for early in ["BEGIN", "TURN 1,1", "BOARD;1,1,2;DONE", "RESTART", "YXSHOWFORBID"] {
        assert_eq!(kinds(&format!("{early};START 15;BEGIN")), "ERROR OK move", "{early}");
    }
}

#[test]
fn a_game_opens_with_begin_or_an_empty_board() {
    assert_eq!(kinds("START 15;BEGIN;BEGIN;RESTART;BEGIN"), "OK move ERROR OK move");
    assert_eq!(kinds("START 15;BOARD;DONE;TURN 0,0"), "OK move move");
}

#[test]
fn its_own_move_stays_on_the_board() {
    let first = &answers("START 15;TURN 7,7")[1];
    assert_eq!(kinds(&format!("START 15;TURN 7,7;TURN {first};TURN 7,7")), "OK move ERROR ERROR");
}

#[test]
fn the_rule_may_come_before_or_after_start_and_outlasts_it() {
    let reply = |first: &str| answers(&format!("{first};BOARD;{OVERLINE};DONE")).pop().unwrap();
    assert_eq!(reply("START 15"), "3,0");
    assert_eq!(reply("START 15;INFO rule 1"), "4,9");
    assert_eq!(reply("INFO rule 4;START 15;START 15;RESTART"), "4,9");
}

#[test]
fn foul_points_are_listed_under_renju_by_either_number() {
    for (rule, fouls) in [(4, "FORBID 0707."), (2, "FORBID 0707."), (0, "FORBID .")] {
        let lines =
            format!("start 15 15;info RULE {rule};yxboard;{DOUBLE_THREE};done;yxshowforbid");
        assert_eq!(answers(&lines), ["OK", fouls]);
    }
}

#[test]
fn an_unsupported_rule_is_reported_at_each_move_request() {
    for rule in [3, 6, 10, 12, -1] {
        let lines = format!("START 15;INFO rule {rule};BEGIN;TURN 1,1;INFO rule 0;TURN 1,1");
        assert_eq!(kinds(&lines), "OK ERROR ERROR move");
    }
}

#[test]
fn an_impossible_value_is_reported_once_at_the_next_move_request() {
    for bad in ["level 9", "level 0", "timeout_turn soon", "timeout_turn -5", "max_memory"] {
        assert_eq!(kinds(&format!("INFO {bad};START 15;BEGIN;BEGIN")), "OK ERROR move", "{bad}");
    }
    assert_eq!(kinds("INFO level 9;INFO level 2;START 15;BEGIN"), "OK move");
}

#[test]
fn other_info_empty_lines_and_an_idle_stop_get_no_answer() {
    let quiet = "INFO;INFO folder C:\\My Games;INFO evaluate 1,1;INFO thread_num 4; ;YXSTOP;STOP";
    assert_eq!(kinds(&format!("START 15;{quiet};YXHASHCLEAR;BEGIN")), "OK move");
}

#[test]
fn about_is_one_line_of_keys() {
    let about = answers("ABOUT");
    assert!(matches!(&about[..], [line] if line.starts_with(r#"name="Gomoku", version=""#)));
}

#[test]
fn takeback_and_play_change_the_board() {
    let said = answers("START 15;PLAY 3,4;PLAY 3,4;TAKEBACK 3,4;TAKEBACK 3,4;PLAY 3,4");
    let expected =
        ["OK", "3,4", "ERROR 3,4 is already taken", "OK", "ERROR 3,4 has no stone", "3,4"];
    assert_eq!(said, expected);
}

#[test]
fn malformed_input_gets_one_answer_and_changes_nothing() {
    let crowd = format!("BOARD;{}DONE", "1,1,1;".repeat(500));
    for bad in [
        "TURN",
        "TURN 1",
        "TURN -1,0",
        "TURN 15,0",
        "TURN 1,2,3",
        "TURN 99999999999,1",
        "DONE",
        "YXNBEST 0",
        "BOARD;1,1,1;1,1,2;DONE",
        "BOARD;1,1,3;DONE",
        "BOARD;what;2,2,1;DONE",
        "YXBOARD;20,0,1;DONE",
        "SWAP2BOARD;7,7;8,7;DONE",
        "SWAP2BOARD;7,7;8,7;7,7;DONE",
        "SWAP2BOARD;7,7,1;8,7,2;9,9,1;DONE",
        "BOARD;1,1,1",
        &crowd,
    ] {
        assert_eq!(kinds(&format!("START 15;{bad};BEGIN")), "OK ERROR move", "{bad}");
    }
    assert_eq!(kinds("START 15;yxsearchall;7,7;\u{fffd};BEGIN"), "OK UNKNOWN UNKNOWN UNKNOWN move");
}

#[test]
fn a_finished_game_has_no_move() {
    let said = answers(&format!("START 15;BOARD;{OVERLINE};DONE;TURN 4,9"));
    assert_eq!(said, ["OK", "3,0", "ERROR the game is over"]);
}

#[test]
fn with_only_a_foul_point_left_it_still_names_a_point() {
    let size = Size::MIN;
    let mut board = Board::new(size);
    for at in size.points() {
        let black = match (at.column, at.row) {
            (0..=5, 0) => true,
            (column, row) => (column + 2 * row) % 4 > 1 && row > 0,
        };
        board.set(at, Some(if black { Stone::Black } else { Stone::White }));
    }
    board.set("c1".parse().unwrap(), None);
    let position = Position { board, turn: Stone::Black, rule: Rule::Renju };
    assert_eq!(position.fouls().count(), 1);
    assert!(Game::from_position(position.clone()).outcome().is_none());

    let line =
        |(at, stone): (_, Stone)| format!("{},{}", Stones::new(size).xy(at), stone.index() + 1);
    let stones = position.board.stones().map(line).collect::<Vec<_>>().join(";");
    assert_eq!(answers(&format!("START 9;INFO rule 4;BOARD;{stones};DONE")), ["OK", "2,8"]);
}

#[test]
fn nbest_gives_that_many_lines_and_then_a_move() {
    let said = transcript("START 15;YXBOARD;7,7,1;8,8,2;DONE;YXNBEST 3", false);
    let [.., first, second, third, reply] = &said[..] else { panic!("{said:?}") };
    for (line, number) in [first, second, third].into_iter().zip(1..) {
        assert!(line.starts_with(&format!("MESSAGE line {number} ")), "{said:?}");
    }
    assert!(reply.parse::<Xy>().is_ok());
}

#[test]
fn a_stopped_search_still_takes_its_win() {
    let lines = format!("INFO max_node -1;START 15;BOARD;{OVERLINE};DONE");
    assert_eq!(transcript(&lines, true).pop().unwrap(), "3,0");
}

#[test]
fn a_seed_repeats_the_play_and_other_seeds_vary_it() {
    let game = |seed| answers(&format!("INFO level 1;INFO seed {seed};START 15;TURN 7,7;TURN 0,0"));
    assert_eq!(game(5), game(5));
    assert!((0..20).any(|seed| game(seed) != game(5)));
}

#[test]
fn swap2_opens_with_three_stones_and_takes_the_better_colour() {
    let reply = |stones: &str| answers(&format!("START 15;SWAP2BOARD;{stones}DONE")).remove(1);
    let points = |reply: String| reply.split(' ').flat_map(str::parse::<Xy>).count();
    assert_eq!(points(reply("")), 3);
    // Black's stones are together in the middle, or apart in the corners.
    assert_eq!(reply("7,7;0,0;8,7;"), "SWAP");
    assert_eq!(points(reply("0,0;7,7;14,14;")), 1);
    assert_eq!(reply("7,7;0,0;8,7;14,0;8,8;"), "SWAP");
    assert_eq!(points(reply("0,0;7,7;14,14;8,7;0,14;")), 1);
}

#[test]
fn a_game_goes_on_after_swap2() {
    let opening = "START 15;SWAP2BOARD;7,7;0,0;8,7;DONE";
    assert_eq!(kinds(&format!("{opening};TURN 6,7")), "OK SWAP move");
    assert_eq!(kinds(&format!("{opening};BOARD;7,7,1;0,0,2;8,7,1;6,7,2;DONE")), "OK SWAP move");
}

const YIXIN: &str = "info show_detail 1;yxshowinfo;START 15 15";

#[test]
fn yixins_database_queries_get_no_answer() {
    for query in ["all", "allt", "one", "text"] {
        let said = transcript(&format!("{YIXIN};yxquerydatabase{query};7,7;6,8;done"), false);
        assert_eq!(said, ["OK"]);
    }
}

#[test]
fn messages_name_the_point_that_the_managers_board_shows() {
    let four = "board;3,2,1;3,1,2;3,3,1;14,0,2;3,4,1;12,0,2;3,5,1;10,0,2;done";
    for (start, name) in [(YIXIN, "moves g12"), ("START 15", "moves d9")] {
        let said = transcript(&format!("{start};{four}"), false);
        assert_eq!(said.last().unwrap(), "3,6");
        assert!(said.iter().any(|line| line.ends_with(name)), "{said:?}");
    }
}

#[test]
fn the_best_move_so_far_is_shown_if_asked_for() {
    let marks = |start: &str| {
        let said = transcript(&format!("{start};board;7,7,2;6,8,1;7,9,2;done"), false);
        let mark = |line: &String| line.strip_prefix("MESSAGE REALTIME BEST ").map(str::to_owned);
        (said.iter().rev().find_map(mark), said.last().cloned())
    };
    for level in [1, 3, 8] {
        let (last_mark, reply) = marks(&format!("{YIXIN};INFO level {level}"));
        assert_eq!(last_mark, reply);
    }
    assert_eq!(marks("START 15").0, None);
}

#[test]
fn yixins_swap2_steps_are_answered_by_messages_alone() {
    let said = |stones: &str, step: u8| {
        let lines = format!("{YIXIN};INFO rule 1;yxboard;{stones}done;yxswap2step{step}");
        transcript(&lines, false).split_off(1)
    };
    let opening = said("", 1);
    let point = |(line, number): (&String, u8)| {
        line.strip_prefix(&format!("MESSAGE SWAP2 MOVE{number} ")).unwrap().parse::<Xy>().unwrap()
    };
    let points: Vec<_> = opening.iter().zip(1..).map(point).collect();
    assert!(matches!(points[..], [a, b, c] if a != b && b != c && a != c), "{opening:?}");
    assert_eq!(said("7,7,2;14,0,1;6,8,2;", 2), ["MESSAGE SWAP2 SWAP1 YES"]);
    assert_eq!(said("0,0,2;7,7,1;14,14,2;", 2), ["MESSAGE SWAP2 SWAP1 NO"]);
    assert_eq!(said("7,7,1;0,0,2;8,7,1;14,0,2;8,8,1;", 3), ["MESSAGE SWAP2 SWAP2 YES"]);
    assert_eq!(said("0,0,1;7,7,2;14,14,1;8,7,2;0,14,1;", 3), ["MESSAGE SWAP2 SWAP2 NO"]);
    assert_eq!(said("7,7,1;", 2), ["ERROR this step takes 3 stones"]);

    let two_more = Decision { placed: vec![Xy(1, 2), Xy(3, 4)], colour: Stone::White };
    assert_eq!(yixin_answer(3, &two_more), "MESSAGE SWAP2 MOVE4 1 2\nMESSAGE SWAP2 MOVE5 3 4");
}

/// The answer to a step of Soosyrv-8, without the words that begin each of its lines.
fn soosyrv(step: &str, list: &str) -> Vec<String> {
    let said = transcript(&format!("{YIXIN};INFO rule 2;yxsoosorvstep{step};{list};done"), false);
    said[1..].iter().map(|line| line.trim_start_matches("MESSAGE SOOSORV ").to_owned()).collect()
}

#[test]
fn yixins_soosyrv_swaps_go_to_the_better_colour() {
    // Kagetsu is a win for Black, and Suisei favours White.
    assert_eq!(soosyrv("2", "7,7;6,7;6,8"), ["SWAP1 YES"]);
    assert_eq!(soosyrv("2", "7,7;6,8;9,5"), ["SWAP1 NO"]);
    assert_eq!(soosyrv("4 1", "7,7;6,7;6,8;0,0"), ["SWAP2 NO"]);
    assert_eq!(soosyrv("4 8", "7,7;6,8;9,5;7,8"), ["SWAP2 YES"]);
}

#[test]
fn yixins_last_soosyrv_step_keeps_the_weakest_offer_though_two_are_alike() {
    assert_eq!(soosyrv("6", "7,7;6,7;8,7;9,7;7,6;0,3;7,8;8,8"), ["MOVE5C 0 3"]);
    assert_eq!(soosyrv("6", "7,7;6,7;8,7;9,7;7,6"), ["MOVE5C 7 6"]);
}

#[test]
fn a_malformed_soosyrv_step_gets_one_error() {
    let four = "7,7;6,7;8,7;9,7";
    for (step, list, reason) in [
        ("2", "7,7", "this step takes 3 stones"),
        ("3", four, "this step takes 3 stones"),
        ("2", "7,7;7,7;8,8", "7,7 is already taken"),
        ("2", "7,7;0,0;8,8", "outside the central 3x3 square"),
        ("4", four, "1 to 8"),
        ("5 0", four, "1 to 8"),
        ("5 9", four, "1 to 8"),
        ("6", four, "1 to 8"),
        ("6", &format!("{four};7,7"), "7,7 is already taken"),
        ("6", &format!("{four};15,0"), "off the board"),
    ] {
        let said = soosyrv(step, list);
        assert!(
            matches!(&said[..], [it] if it.starts_with("ERROR") && it.contains(reason)),
            "{said:?}"
        );
    }
    assert_eq!(kinds("START 15;yxsoosorvstep1;BEGIN"), "OK ERROR move");
}
