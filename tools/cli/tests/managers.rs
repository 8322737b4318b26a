//! What Yixin-Board and Gomocup's Caro league send, each as a file piped to `pbrain-gomoku`.

use std::io::Write;
use std::process::{Command, Stdio};

/// Every line after the `OK` that answers `START`.
fn said(name: &str) -> Vec<String> {
    let path = format!("{}/tests/managers/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let input = std::fs::read_to_string(path).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-gomoku"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let text = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(text.lines().next(), Some("OK"));
    text.lines().skip(1).map(str::to_owned).collect()
}

fn numbers(line: &str, head: &str) -> Vec<u8> {
    let rest = line.strip_prefix(head).unwrap_or_else(|| panic!("{line} after {head}"));
    rest.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// The points of lines that number them from 1.
fn first_three(name: &str, opening: &str) -> [Vec<u8>; 3] {
    let point =
        |(line, number): (&String, u8)| numbers(line, &format!("MESSAGE {opening} MOVE{number} "));
    let points: Vec<_> = said(name).iter().zip(1..).map(point).collect();
    assert!(matches!(&points[..], [a, b, c] if a != b && b != c && a != c), "{points:?}");
    points.try_into().unwrap()
}

#[test]
fn under_rule_9_it_blocks_rather_than_make_a_shut_five() {
    let said = said("caro-rule-9");
    assert!(matches!(&**said.last().unwrap(), "4,3" | "4,2"), "{said:?}");
}

#[test]
fn under_rule_8_six_wins_between_enemy_stones() {
    assert_eq!(said("caro-rule-8").last().unwrap(), "8,7");
}

#[test]
fn yixins_start_gets_no_complaint() {
    assert_eq!(said("yixin-start-up"), [""; 0]);
}

#[test]
fn yixin_is_told_points_as_it_shows_them() {
    let said = said("yixin-message-points");
    assert_eq!(said.last().unwrap(), "3,6");
    assert!(said.iter().any(|line| line.ends_with("moves g12")), "{said:?}");
}

#[test]
fn yixins_last_mark_is_on_the_move() {
    let said = said("yixin-realtime");
    let mark = said.iter().rev().find_map(|line| line.strip_prefix("MESSAGE REALTIME BEST "));
    assert_eq!(mark, said.last().map(String::as_str));
}

#[test]
fn yixins_increment_is_spent() {
    let start = std::time::Instant::now();
    let said = said("yixin-increment");
    assert!(said.last().unwrap().contains(','));
    // Without it the move would have less than 300 ms. A busy computer can only make this longer.
    assert!(start.elapsed().as_millis() > 400, "{said:?}");
}

#[test]
fn yixins_swap2_is_opened_and_the_better_colour_taken() {
    assert!(first_three("yixin-swap2-step1", "SWAP2").iter().all(|point| point.len() == 2));
    assert_eq!(said("yixin-swap2-step2"), ["MESSAGE SWAP2 SWAP1 YES"]);
}

#[test]
fn yixins_soosyrv_is_opened_in_the_central_squares() {
    for (point, reach) in first_three("yixin-soosorv-step1", "SOOSORV").into_iter().zip(0..) {
        assert!(
            point.len() == 2 && point.iter().all(|line| line.abs_diff(7) <= reach),
            "{point:?}"
        );
    }
}

#[test]
fn yixins_fourth_move_comes_with_a_count() {
    let said = said("yixin-soosorv-step3");
    let [line] = &said[..] else { panic!("{said:?}") };
    let [row @ ..15, column @ ..15, 1..=8] = numbers(line, "MESSAGE SOOSORV MOVE4 ")[..] else {
        panic!("{line}")
    };
    assert!(column != 7 || ![6, 7, 9].contains(&row), "{line}");
}

#[test]
fn yixins_fifth_moves_do_not_mirror_each_other() {
    let (said, head) = (said("yixin-soosorv-step5"), "MESSAGE SOOSORV MOVE5 ");
    let [first, offers @ .., last] = &said[..] else { panic!("{said:?}") };
    assert_eq!([first, last].map(|it| it.strip_prefix(head)), [Some("REFRESH"), Some("DONE")]);
    // The stones fill rows 6 to 9 of column 7, White's at both ends, so there are two mirrors.
    let folded = |line: &String| {
        let point = numbers(line, head);
        ((2 * point[0]).abs_diff(15), point[1].abs_diff(7))
    };
    let folded: Vec<_> = offers.iter().map(folded).collect();
    assert!(matches!(folded[..], [a, b, c] if a != b && b != c && a != c), "{said:?}");
}
