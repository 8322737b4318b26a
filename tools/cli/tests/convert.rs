//! `gomoku convert` as a process.

use std::io::Write;
use std::process::{Command, Stdio};

/// What it prints if it succeeds, and what it says on stderr.
fn convert(input: impl AsRef<[u8]>, arguments: &str) -> (Option<String>, String) {
    let (printed, said) = convert_to_bytes(input, arguments);
    (printed.map(|bytes| String::from_utf8(bytes).unwrap()), said)
}

fn convert_to_bytes(input: impl AsRef<[u8]>, arguments: &str) -> (Option<Vec<u8>>, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_gomoku"))
        .args(["convert", "-"])
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It may refuse its options without reading.
    child.stdin.take().unwrap().write_all(input.as_ref()).ok();
    let output = child.wait_with_output().unwrap();
    (output.status.success().then_some(output.stdout), String::from_utf8(output.stderr).unwrap())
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
        ("(;B[hh])(;SZ[19])", "--to lib", "game 2: this format holds 15x15 only"),
        ("(;C[黑])", "--to lib --charset latin1", "the charset has no \"黑\""),
        ("h8", "--to sgf --charset gbk", "--charset is only for --to lib"),
        ("h8\nii9", "--to sgf", "line 2: move 2: \"ii9\""),
    ] {
        let (printed, error) = convert(input, arguments);
        assert!(printed.is_none() && error.contains(reason), "{error}");
    }
}

#[test]
fn a_bad_game_is_named_once_and_keeps_its_number() {
    let file = "(;RU[0];B[aa])\n(;B[x])\n(;B[cc])";
    let (printed, warnings) = convert(file, "--to pos");
    assert_eq!(printed.unwrap(), "a15\nc13\n");
    assert_eq!(
        warnings,
        "warning: game 2 is skipped: line 2: \"x\" is not a possible value of B\n\
        warning: game 3: no rule is given, so freestyle is assumed\n"
    );
    assert_eq!(convert(file, "--to pos --game 3").0.unwrap(), "c13\n");
    let (printed, error) = convert(file, "--to pos --game 2");
    assert!(printed.is_none() && error.starts_with("error: game 2: line 2: "), "{error}");
}

#[test]
fn games_are_merged_into_one_library() {
    let games = "(;RU[4]C[First];B[hh]LB[ig:A];W[ig])(;RU[4]PB[Ann];B[hh];W[hg])";
    let (library, warnings) = convert_to_bytes(games, "--to lib");
    assert_eq!(
        warnings,
        "warning: game 2: the names are left out; SGF keeps them\n\
        warning: 2 games are merged into one tree, with one label a point\n"
    );
    let sgf = convert(library.unwrap(), "--to sgf").0.unwrap();
    assert!(sgf.ends_with(";B[hh]LB[ig:A]\n(;W[ig]C[First])\n(;W[hg]))\n"), "{sgf}");
}

#[test]
fn a_librarys_charset_is_chosen_or_told() {
    let game = "(;RU[4]C[黑])";
    assert!(convert_to_bytes(game, "--to lib").1.contains("--charset"));
    let (library, warnings) = convert_to_bytes(game, "--to lib --charset gbk");
    assert!(library.unwrap().ends_with(b"\xBA\xDA\0\0") && warnings.is_empty());
}

const LIBRARY: &[u8] = b"\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";

#[test]
fn a_library_of_millions_of_moves_is_converted_whole() {
    // After h8, each ply has every point of its own two rows: 30 + 900 + 27,000 + 810,000 moves,
    // and two labelled moves after each of the last.
    fn ply(file: &mut Vec<u8>, depth: u8) {
        let points = [2 * depth, 2 * depth + 1].map(|row| if row < 7 { row } else { row + 1 });
        let points = points.into_iter().flat_map(|row| (1..=15).map(move |x| row * 16 + x));
        let count = if depth < 4 { 30 } else { 2 };
        for (point, number) in points.zip(1..=count) {
            let has_sibling = if number < count { 0x80 } else { 0 };
            if depth < 4 {
                file.extend([point, has_sibling]);
                ply(file, depth + 1);
            } else {
                file.extend([point, has_sibling | 0x41, 0, 1, b'a', 0]);
            }
        }
    }
    let mut file = [LIBRARY, b"\x00\x00\x78\x00"].concat();
    ply(&mut file, 0);
    let (printed, warnings) = convert_to_bytes(&file, "--to lib");
    assert_eq!(warnings, "warning: no rule is given, so renju is assumed\n");
    assert!(printed == Some(file));
}

#[test]
fn a_library_beyond_the_limit_is_refused() {
    let (printed, error) = convert([LIBRARY, &b"\x78\x00".repeat(10_000_001)].concat(), "--to sgf");
    assert!(printed.is_none() && error.contains("the limit is 10000000 moves"), "{error}");
}
