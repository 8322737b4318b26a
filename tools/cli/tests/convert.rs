//! `gomoku convert` as a process.

use std::io::Write;
use std::process::{Command, Stdio};

/// What it prints if it succeeds, and what it says on stderr.
fn convert(input: impl AsRef<[u8]>, arguments: &str) -> (Option<String>, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_gomoku"))
        .args(["convert", "-"])
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success().then(|| text(output.stdout)), text(output.stderr))
}

const TWO_GAMES: &str = "(;RU[Renju];B[hh](;W[ig])(;W[hg]))(;B[aa];W[aa])";

#[test]
fn pos_is_a_line_for_each_game_with_warnings_apart() {
    let (printed, warnings) = convert(TWO_GAMES, "--to pos");
    assert_eq!(printed.unwrap(), "h8i9\na15\n");
    assert_eq!(
        warnings.lines().collect::<Vec<_>>(),
        [
            "warning: game 1: variations and comments are left out; SGF keeps them",
            "warning: game 1: the rule is left out; SGF keeps it",
            "warning: game 2: no rule is given, so freestyle is assumed",
            "warning: game 2: the game stops before move 2: a15 is already taken",
        ]
    );
}

#[test]
fn a_game_and_a_rule_can_be_chosen() {
    let (printed, _) = convert(TWO_GAMES, "--to psq --game 2 --rule standard");
    assert_eq!(
        printed.unwrap(),
        "Piskvorky 15x15, 0:0, 0\r\n1,1,1\r\nhomo-1\r\nhomo-2\r\n-1\r\n-1,Standard\r\n"
    );
}

#[test]
fn each_format_says_what_it_leaves_out() {
    let game = "(;SZ[19]RU[Renju]GN[Final]DT[2025]PB[Ann]RE[W+T]XO[swap2];B[jj])";
    let left_out = |format: &str| {
        let (_, warnings) = convert(game, &format!("--to {format}"));
        let subject =
            |line: &str| line["warning: ".len()..line.find(" left out").unwrap()].to_owned();
        warnings.lines().map(subject).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(left_out("sgf"), "");
    assert_eq!(
        left_out("psq"),
        "the title is, the date is, how the game was won is, the opening's choices are"
    );
    assert_eq!(
        left_out("pos"),
        "the names are, the title is, the date is, the result is, how the game was won is, \
        the rule is, the board's size is, the opening's choices are"
    );
}

#[test]
fn a_legacy_charset_becomes_utf8() {
    assert!(convert(b"(;CA[Big5]PB[\xB3\x5C])", "--to sgf").0.unwrap().contains("PB[許]"));
}

#[test]
fn what_cannot_be_done_is_explained() {
    for (input, arguments, reason) in [
        ("h8 pass", "--to psq", "cannot hold a pass"),
        ("(;AB[hh])", "--to pos", "cannot hold a start position"),
        (TWO_GAMES, "--to psq", "choose one with --game N"),
        (TWO_GAMES, "--to sgf --game 3", "there is no game 3"),
        ("h8\nii9", "--to sgf", "line 2: move 2: \"ii9\""),
    ] {
        let (printed, error) = convert(input, arguments);
        assert!(printed.is_none() && error.contains(reason), "{error}");
    }
}
