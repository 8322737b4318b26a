//! Checks the readers against files from outside the project:
//! `cargo run --example check_records -- FOLDER`, where `FOLDER/index.tsv` describes the first
//! game of each file in the columns `file`, `board_size`, `main_line_moves`, `first_three` and
//! `last_move`, and perhaps `rule` and `result`.

use gomoku::record::{self, GameResult, Note, ReadOptions, Record, sgf};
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
    let records = record::read(&fs::read(path)?, &ReadOptions::default())?;
    for (column, found) in facts(&records[0], row) {
        let listed = row.get(column).ok_or(format!("index.tsv gives no {column}"))?;
        if listed.replace(' ', "") != found {
            return Err(format!("{column} is {found}, listed {listed}").into());
        }
    }
    for mut record in records {
        record.notes.clear();
        if record::read(sgf::write(&record).as_bytes(), &ReadOptions::default())? != [record] {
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
    // The index also knows rules and results that the file itself does not give.
    let assumed = record.notes.iter().any(|note| matches!(note, Note::RuleAssumed(_)));
    if !assumed && row.get("rule").is_some_and(|rule| rule.parse::<Rule>().is_ok()) {
        facts.push(("rule", game.rule().to_string()));
    }
    if let (Some(result), Some(&("black wins" | "white wins" | "draw"))) =
        (record.result, row.get("result"))
    {
        let found = match result {
            GameResult::Win(Stone::Black) => "blackwins",
            GameResult::Win(Stone::White) => "whitewins",
            GameResult::Draw => "draw",
        };
        facts.push(("result", found.to_owned()));
    }
    facts
}
