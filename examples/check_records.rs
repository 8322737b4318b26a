//! Checks the readers against files from outside the project:
//! `cargo run --example check_records -- FOLDER`, where `FOLDER/index.tsv` describes the first
//! game of each file in the columns `file`, `board_size`, `main_line_moves`, `first_three` and
//! `last_move`, and perhaps `rule`, `result` and `last_move_makes`.

use gomoku::record::{self, GameResult, Limits, Note, ReadOptions, Record, renlib, sgf};
use gomoku::rules::{Rule, Stone};
use std::{collections::HashMap, error::Error, fs, path::Path, path::PathBuf};

type Row<'a> = HashMap<&'a str, &'a str>;

fn main() -> Result<(), Box<dyn Error>> {
    let folder =
        PathBuf::from(std::env::args().nth(1).ok_or("name the folder that holds index.tsv")?);
    let index = fs::read_to_string(folder.join("index.tsv"))?;
    let mut rows = index.lines().map(|row| row.split('\t'));
    let columns = rows.next().ok_or("index.tsv is empty")?;
    let (mut agreed, mut differed) = (0, 0);
    for cells in rows {
        let row: Row = columns.clone().zip(cells).collect();
        let file = row.get("file").ok_or("index.tsv has no column named file")?;
        match check(&folder.join(file), &row) {
            Ok(()) => agreed += 1,
            Err(error) => {
                differed += 1;
                println!("{file}: {error}");
            }
        }
    }
    println!("{agreed} passed, {differed} failed");
    if agreed > 0 && differed == 0 { Ok(()) } else { Err("the check failed".into()) }
}

fn check(path: &Path, row: &Row) -> Result<(), Box<dyn Error>> {
    let options = ReadOptions { rule: None, limits: Limits::LARGE };
    let records = record::read(&fs::read(path)?, &options)?;
    if let Some(note) = records[0].notes.iter().find(|note| matches!(note, Note::Skipped(_))) {
        return Err(note.to_string().into());
    }
    for (column, found) in facts(&records[0], row) {
        let listed = row.get(column).ok_or(format!("index.tsv gives no {column}"))?;
        if listed.replace(' ', "") != found {
            return Err(format!("{column} is {found}, listed {listed}").into());
        }
    }
    check_result(&records[0], row)?;
    if path.extension().is_some_and(|it| it == "lib")
        && record::read(&renlib::write(&records[0], "utf-8")?, &options)?[0].tree != records[0].tree
    {
        return Err("its library reads back as something else".into());
    }
    for mut record in records {
        let mut back = record::read(sgf::write(&record).as_bytes(), &options)?;
        back.iter_mut().chain([&mut record]).for_each(|it| it.notes.clear());
        if back != [record] {
            return Err("its SGF reads back as something else".into());
        }
    }
    Ok(())
}

/// Each column to compare, with what the record has for it.
fn facts(record: &Record, row: &Row) -> Vec<(&'static str, String)> {
    let game = record.main_game();
    let moves: Vec<_> = game.moves().map(|(_, action)| action.to_string()).collect();
    let joined = |moves: &[String]| if moves.is_empty() { "-".to_owned() } else { moves.concat() };
    let mut facts = vec![
        ("board_size", game.size().to_string()),
        ("main_line_moves", moves.len().to_string()),
        ("first_three", joined(&moves[..moves.len().min(3)])),
        ("last_move", joined(&moves[moves.len().saturating_sub(1)..])),
    ];
    // The index also knows rules that the file itself does not give.
    let assumed = record.notes.iter().any(|note| matches!(note, Note::RuleAssumed(_)));
    if !assumed && row.get("rule").is_some_and(|rule| rule.parse::<Rule>().is_ok()) {
        facts.push(("rule", game.rule().to_string()));
    }
    facts
}

/// A listed result must be found, and none may be made up. A kind not known here is an error.
fn check_result(record: &Record, row: &Row) -> Result<(), Box<dyn Error>> {
    let Some(&listed) = row.get("result") else { return Ok(()) };
    let [black, white] = Stone::BOTH.map(|side| Some(GameResult::Win(side)));
    let on_board = match row.get("last_move_makes").and_then(|it| it.split(' ').next()) {
        Some("black") => black,
        Some("white") => white,
        _ => None,
    };
    let expected = match listed {
        "black wins" => black,
        "white wins" => white,
        "draw" | "0" | "1/2-1/2" => Some(GameResult::Draw),
        "analysis tree" => None,
        "not stated" => on_board,
        // A seat's win has its colour from the five.
        "1-0 (first seat)" | "0-1 (second seat)" if on_board.is_some() => on_board,
        _ => return Err(format!("the result \"{listed}\" cannot be checked").into()),
    };
    let wrong = || format!("the result is {:?}, listed {listed}", record.result).into();
    if record.result == expected { Ok(()) } else { Err(wrong()) }
}
