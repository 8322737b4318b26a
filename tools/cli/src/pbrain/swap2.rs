//! Swap2, as Gomocup's managers and Yixin-Board each speak of it.

use anyhow::{Context, Result};
use gomoku::game::{Action, Choice, Game, Protocol, Step};
use gomoku::rules::{Rule, Size, Stone};

use crate::command::Xy;
use crate::stones::Stones;

/// What the engine did in one turn of the opening.
pub struct Decision {
    pub placed: Vec<Xy>,
    /// The colour that it holds afterwards.
    pub colour: Stone,
}

/// The opening after these stones.
pub fn game(size: Size, rule: Rule, list: &[Xy]) -> Result<Game> {
    let mut stones = Stones::new(size);
    let mut game = Game::with_protocol(size, rule, Protocol::Swap2)
        .with_context(|| format!("Swap2 is not played in {rule}"))?;
    for &xy in list {
        if matches!(game.step(), Step::Choose(_)) {
            game.apply(Action::Choose(Choice::AddTwo))?;
        }
        // It names a point that is taken as the manager does.
        stones.play(xy)?;
        game.play(stones.point(xy)?)?;
    }
    Ok(game)
}

/// `SWAP`, or one, two or three points.
pub fn gomocup_answer(decision: &Decision) -> String {
    let points: Vec<_> = decision.placed.iter().map(ToString::to_string).collect();
    if points.is_empty() { "SWAP".to_owned() } else { points.join(" ") }
}

/// A line for each stone added to the `earlier` ones, or else whether the engine takes Black.
pub fn yixin_answer(earlier: usize, decision: &Decision) -> String {
    if decision.placed.is_empty() {
        let choice = if earlier == 3 { 1 } else { 2 };
        let answer = if decision.colour == Stone::Black { "YES" } else { "NO" };
        return format!("MESSAGE SWAP2 SWAP{choice} {answer}");
    }
    let line = |(Xy(row, column), number)| format!("MESSAGE SWAP2 MOVE{number} {row} {column}");
    decision.placed.iter().copied().zip(earlier + 1..).map(line).collect::<Vec<_>>().join("\n")
}
