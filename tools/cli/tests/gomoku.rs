//! `gomoku` as a process.

use std::process::Command;

use serde_json::{Value, json};

/// What it prints, or its error.
fn gomoku(arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku"));
    let output = command.args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn analyze(arguments: &str) -> Value {
    let text = gomoku(&format!("analyze {arguments} --nodes 20000 --json")).unwrap();
    serde_json::from_str(&text).unwrap()
}

#[test]
fn a_proven_win_has_its_length() {
    let found = analyze("a1h8a2h10a3h12a4h14");
    assert_eq!((&found["best"], &found["line"]), (&json!("a5"), &json!(["a5"])));
    assert_eq!((&found["win_in"], found.get("loss_in")), (&json!(1), None));
    assert!(found["win_chance"].as_f64().unwrap() > 0.99);
}

#[test]
fn a_proven_loss_has_its_length() {
    let found = analyze("h8a1i8a3j8a5k8");
    assert_eq!((&found["loss_in"], found.get("win_in")), (&json!(2), None));
    assert!(found["win_chance"].as_f64().unwrap() < 0.01);
}

#[test]
fn an_open_position_has_lines_and_no_proof() {
    let found = analyze("h8i9 --lines 3 --rule renju --size 20");
    assert_eq!((found.get("win_in"), found.get("loss_in")), (None, None));
    assert_eq!(found["lines"].as_array().unwrap().len(), 3);
    assert_eq!(found["best"], found["lines"][0]["line"][0]);
}

#[test]
fn without_json_it_is_text() {
    let text = gomoku("analyze a1h8a2h10a3h12a4h14").unwrap();
    assert!(
        text.starts_with("Best move for black: a5\nProven win in 1 ply\n 100%  a5\n"),
        "{text}"
    );
}

#[test]
fn bad_input_is_explained() {
    for (arguments, reason) in [
        ("h8h8", "h8 is already taken"),
        ("h8k10 --size 9", "k10 is off the board"),
        ("a1b1a2b2a3b3a4b4a5", "the game is over: black has won"),
        ("h8 --rule pente", "freestyle, standard, renju or caro"),
    ] {
        let error = gomoku(&format!("analyze {arguments}")).unwrap_err();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn bench_prints_the_cores_signature() {
    let expected = format!("signature {}\n", gomoku::engine::bench().signature);
    assert!(gomoku("bench").unwrap().starts_with(&expected));
}
