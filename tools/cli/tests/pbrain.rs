//! `pbrain-gomoku` as a process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

/// Limits that no search would reach while a test waits.
/// Off the centre, where the book would answer at once.
const ENDLESS: &str = "START 15\nINFO timeout_turn 86400000\nBOARD\n5,5,1\n6,6,2\nDONE\n";

fn launch(input: &[u8]) -> (Child, impl Iterator<Item = String> + use<>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-gomoku"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    send(&mut child, input);
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    (child, lines.map(Result::unwrap))
}

fn send(child: &mut Child, input: &[u8]) {
    child.stdin.as_mut().unwrap().write_all(input).unwrap();
}

fn is_answer(line: &impl AsRef<str>) -> bool {
    !line.as_ref().starts_with("MESSAGE")
}

#[test]
fn piped_input_is_answered_to_its_end_whatever_its_bytes() {
    let (mut child, lines) = launch(b"START 15\r\n\xff\xfe\x00\r\nINFO max_node 500\rTURN 7,7");
    assert!(child.wait().unwrap().success());
    let said: Vec<_> = lines.filter(is_answer).collect();
    assert_eq!(said[..2], ["OK", "UNKNOWN command"]);
    assert!(matches!(&said[2..], [reply] if reply.contains(',')), "{said:?}");
}

#[test]
fn stop_ends_a_search_and_other_commands_wait_their_turn() {
    let (mut child, mut lines) = launch(ENDLESS.as_bytes());
    assert!(lines.any(|line| !is_answer(&line)));
    send(&mut child, b"RESTART\nYXSTOP\n");
    let said: Vec<_> = lines.filter(is_answer).take(2).collect();
    assert!(said[0].contains(',') && said[1] == "OK", "{said:?}");
    assert!(child.wait().unwrap().success());
}

#[test]
fn end_exits_during_a_search_without_a_move() {
    let (mut child, mut lines) = launch(ENDLESS.as_bytes());
    assert!(lines.any(|line| !is_answer(&line)));
    send(&mut child, b"END\nABOUT\n");
    assert!(lines.all(|line| !is_answer(&line)));
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_script_that_ends_with_end_gets_its_move() {
    let (mut child, lines) = launch(format!("{ENDLESS}END\n").as_bytes());
    let said: Vec<_> = lines.filter(is_answer).collect();
    assert!(matches!(&said[..], [ok, reply] if ok == "OK" && reply.contains(',')), "{said:?}");
    assert!(child.wait().unwrap().success());
}

#[test]
fn piskvorks_move_now_ends_a_search() {
    let (mut child, mut lines) = launch(ENDLESS.as_bytes());
    assert!(lines.any(|line| !is_answer(&line)));
    send(&mut child, b"INFO timeout_turn 0\r\n");
    assert!(lines.find(is_answer).unwrap().contains(','));
    assert!(child.wait().unwrap().success());
}
