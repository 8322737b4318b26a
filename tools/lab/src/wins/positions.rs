//! Positions in which the side to move has a forced win.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gomoku::game::Game;
use gomoku::record::pos;
use gomoku::rules::{Position, Size};

/// The positions in a file, or else the built-in ones.
pub fn load(file: Option<&Path>) -> Result<Vec<Game>> {
    let Some(file) = file else { return read(include_str!("../../data/wins.tsv")) };
    let context = || format!("cannot read {}", file.display());
    read(&std::fs::read_to_string(file).with_context(context)?).with_context(context)
}

fn read(text: &str) -> Result<Vec<Game>> {
    let rows = text.lines().zip(1..).skip(1).filter(|(row, _)| !row.trim().is_empty());
    let games = rows.map(|(text, number)| row(text).with_context(|| format!("line {number}")));
    let games: Vec<_> = games.collect::<Result<_>>()?;
    ensure!(!games.is_empty(), "it holds no position");
    Ok(games)
}

fn row(text: &str) -> Result<Game> {
    let mut cells = text.split('\t');
    let (rule, moves) = cells.next().zip(cells.next()).context("expected a rule and moves")?;
    let game = pos::read(moves, Position::new(Size::default(), rule.parse()?))?;
    ensure!(game.outcome().is_none(), "the game is over");
    Ok(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_positions_are_legal_and_a_bad_row_is_named() {
        assert_eq!(load(None).unwrap().len(), 150);
        assert_eq!(read("rule\tmoves\nrenju\th8\npente\th8").unwrap_err().to_string(), "line 3");
    }
}
