//! The file of self-play games: a heading, then a game a line.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use gomoku::game::Game;
use gomoku::record::link;
use gomoku::rules::Stone;

/// How the first line starts. The rest of it says how the games were played.
pub const HEADING: &str = "gomoku-games 1";
/// Chances are stored in ten-thousandths.
const CERTAIN: f32 = 10_000.0;

/// A game, and what the search thought before each move after the opening.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub number: usize,
    pub game: Game,
    /// Black's half points: 0, 1 or 2.
    pub halves: u8,
    /// The chance of winning for the side that made each of the last moves.
    pub chances: Vec<f32>,
}

impl Played {
    /// What the result gave one side, from 0 to 1.
    pub fn points(&self, stone: Stone) -> f32 {
        f32::from(if stone == Stone::Black { self.halves } else { 2 - self.halves }) / 2.0
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}\t", self.number, link::write(&self.game), self.halves)?;
        let chances = self.chances.iter().map(|chance| (chance * CERTAIN).round().to_string());
        f.write_str(&chances.collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Played {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let [number, game, halves, chances] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("a game has four fields");
        };
        let chances =
            chances.split_whitespace().map(|it| Ok(f32::from(it.parse::<u16>()?) / CERTAIN));
        let played = Self {
            number: number.parse()?,
            game: link::read(game)?,
            halves: halves.parse()?,
            chances: chances.collect::<Result<_>>()?,
        };
        ensure!(played.halves <= 2, "the result is 0, 1 or 2");
        ensure!(played.chances.iter().all(|&it| it <= 1.0), "a chance is at most {CERTAIN}");
        ensure!(played.chances.len() <= played.game.actions().len(), "more chances than moves");
        Ok(played)
    }
}

/// The text without the unfinished line that an interruption may have left.
pub fn finished(text: &str) -> &str {
    &text[..text.rfind('\n').map_or(0, |end| end + 1)]
}

/// A file's games by number, however the threads that played them took turns.
pub fn load(file: &Path) -> Result<Vec<Played>> {
    let context = || format!("cannot read {}", file.display());
    let text = std::fs::read_to_string(file).with_context(context)?;
    let mut games = read(&text).collect::<Result<Vec<_>>>().with_context(context)?;
    games.sort_by_key(|played| played.number);
    Ok(games)
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Played>> {
    let known = text.strip_prefix(HEADING).is_some_and(|rest| rest.starts_with([' ', '\n']));
    let refusal = (!known).then(|| Err(anyhow::anyhow!("it does not start with {HEADING:?}")));
    let lines = finished(text).lines().zip(1..).skip(1);
    let games = lines
        .map(|(line, number)| line.parse::<Played>().with_context(|| format!("line {number}")));
    refusal.into_iter().chain(games)
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str =
        "gomoku-games 1 seed=1\n7\trule=renju&moves=h8h9i9\t2\t4200 10000\n8\th8";

    #[test]
    fn version_1_reads_and_writes_the_same() {
        let games: Vec<_> = read(VERSION_1).map(Result::unwrap).collect();
        assert_eq!(games.len(), 1);
        assert_eq!((games[0].number, games[0].halves), (7, 2));
        assert_eq!(games[0].chances, [0.42, 1.0]);
        assert_eq!(games[0].to_string().parse::<Played>().unwrap(), games[0]);
    }

    #[test]
    fn damage_is_refused() {
        assert!(read("gomoku-games 12\n").next().unwrap().is_err());
        for bad in ["1\th8\t2", "1\th8\t3\t5", "1\th8\t2\t5 5", "1\th8\t2\t10001", "1\th8h8\t2\t"] {
            let error = read(&format!("{HEADING}\n{bad}\n")).next().unwrap().unwrap_err();
            assert_eq!(error.to_string(), "line 2", "{bad}");
        }
    }
}
