//! The positions that a match's games start from.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gomoku::game::{Action, Game};
use gomoku::record::pos;
use gomoku::rules::{Point, Position, Rule, Size};

/// The openings in a file, or else the built-in ones.
pub fn load(file: Option<&Path>, size: Size, rule: Rule) -> Result<Vec<Game>> {
    let Some(file) = file else { return built_in(size, rule) };
    let context = || format!("cannot read {}", file.display());
    read(&std::fs::read_to_string(file).with_context(context)?, size, rule).with_context(context)
}

fn read(text: &str, size: Size, rule: Rule) -> Result<Vec<Game>> {
    let mut openings = Vec::new();
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        let game = pos::read(line, Position::new(size, rule));
        let game = game.with_context(|| format!("line {number}"))?;
        ensure!(game.outcome().is_none(), "line {number}: the game is over");
        ensure!(!game.actions().contains(&Action::Pass), "line {number}: engines know no pass");
        openings.push(game);
    }
    ensure!(!openings.is_empty(), "it holds no opening");
    Ok(openings)
}

fn built_in(size: Size, rule: Rule) -> Result<Vec<Game>> {
    let text = match rule {
        Rule::Freestyle => include_str!("../data/openings-freestyle.txt"),
        Rule::Standard | Rule::Caro | Rule::CaroWithSix => {
            include_str!("../data/openings-standard.txt")
        }
        Rule::Renju => include_str!("../data/openings-renju.txt"),
    };
    let openings = read(text, Size::default(), rule)?;
    let fitting: Vec<_> = openings.iter().filter_map(|game| centred(game, size)).collect();
    ensure!(!fitting.is_empty(), "no built-in opening fits this board; give --openings");
    Ok(fitting)
}

/// The same moves around the centre of another board, if they fit on it.
fn centred(opening: &Game, size: Size) -> Option<Game> {
    let shift = |line: u8| (line + size.centre().row).checked_sub(opening.size().centre().row);
    let mut game = Game::new(size, opening.rule());
    for action in opening.actions() {
        let at = action.point()?;
        game.play(Point::new(shift(at.column)?, shift(at.row)?)).ok()?;
    }
    Some(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_has_openings_for_every_size() {
        for &rule in Rule::ALL {
            assert_eq!(built_in(Size::default(), rule).unwrap().len(), 220);
            assert_eq!(built_in(Size::MAX, rule).unwrap().len(), 220);
            assert!(built_in(Size::MIN, rule).unwrap().iter().all(|game| game.size() == Size::MIN));
        }
    }

    #[test]
    fn a_bad_line_is_named() {
        for bad in ["h8h8", "h8pass", "a1b1a2b2a3b3a4b4a5"] {
            let error = read(&format!("h8\n\n{bad}"), Size::default(), Rule::Freestyle);
            assert!(error.unwrap_err().to_string().starts_with("line 3"));
        }
    }
}
