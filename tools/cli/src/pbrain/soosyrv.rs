//! Soosyrv-8, as Yixin-Board speaks of it. Each of its steps brings all the stones so far.

use anyhow::{Context, Result, ensure};
use gomoku::game::{Action, Choice, Game, Protocol, Step};
use gomoku::rules::{Rule, Size};

use crate::command::Xy;
use crate::stones::Stones;

pub const COUNT_EXPECTED: &str = "expected 1 to 8 fifth moves";

/// What the engine is asked for: `yxsoosorvstep1` to `6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    FirstThree,
    FirstSwap,
    /// And how many fifth moves are to be offered.
    Fourth,
    /// With so many fifth moves declared.
    SecondSwap(u8),
    Offers(u8),
    Pick,
}

impl Ask {
    /// The opening at this step. Who has swapped is Yixin-Board's to remember.
    pub fn game(self, size: Size, rule: Rule, list: &[Xy]) -> Result<Game> {
        let mut game = Game::with_protocol(size, rule, Protocol::Soosyrv8)
            .context("Soosyrv-8 is for Renju; send INFO rule 2")?;
        let due = match self {
            Self::FirstThree => 0,
            Self::FirstSwap | Self::Fourth => 3,
            Self::SecondSwap(_) | Self::Offers(_) | Self::Pick => 4,
        };
        let (placed, offers) = list.split_at(due.min(list.len()));
        ensure!(
            placed.len() == due && (self == Self::Pick || offers.is_empty()),
            "this step takes {due} stones"
        );
        let (mut stones, stay) = (Stones::new(size), Action::Choose(Choice::Stay));
        for &xy in placed {
            // It names a point that is taken as the manager does.
            stones.play(xy)?;
            game.play(stones.point(xy)?)?;
            if self != Self::FirstSwap && game.allows(stay).is_ok() {
                game.apply(stay)?;
            }
        }
        match self {
            Self::FirstThree | Self::FirstSwap | Self::Fourth => Ok(game),
            Self::SecondSwap(count) => declared(&game, count.into()),
            Self::Offers(count) => offering(&game, count.into()),
            Self::Pick => offered(&game, &stones, offers),
        }
    }

    /// The lines that tell what the engine did in this step.
    pub fn answer(self, size: Size, actions: &[Action]) -> String {
        let point = |at| {
            let Xy(row, column) = Stones::new(size).xy(at);
            format!("{row} {column}")
        };
        let word = |&action: &Action| match action {
            Action::Place(at) | Action::Offer(at) => point(at),
            Action::Choose(Choice::Declare(count)) => count.to_string(),
            Action::Choose(Choice::Swap) => "YES".to_owned(),
            _ => "NO".to_owned(),
        };
        let words: Vec<_> = actions.iter().map(word).collect();
        let lines = match self {
            Self::FirstThree => {
                (1..).zip(words).map(|(number, it)| format!("MOVE{number} {it}")).collect()
            }
            Self::FirstSwap => vec![format!("SWAP1 {}", words.concat())],
            Self::Fourth => vec![format!("MOVE4 {}", words.join(" "))],
            Self::SecondSwap(_) => vec![format!("SWAP2 {}", words.concat())],
            Self::Offers(_) => {
                let all =
                    ["REFRESH"].into_iter().chain(words.iter().map(String::as_str)).chain(["DONE"]);
                all.map(|it| format!("MOVE5 {it}")).collect()
            }
            Self::Pick => vec![format!("MOVE5C {}", words.concat())],
        };
        lines.iter().map(|line| format!("MESSAGE SOOSORV {line}")).collect::<Vec<_>>().join("\n")
    }

    /// Whether the game's next action is still part of this step.
    pub fn wants(self, game: &Game) -> bool {
        match self {
            Self::FirstThree | Self::Fourth => {
                matches!(game.step(), Step::Place { .. } | Step::Declare)
            }
            Self::FirstSwap | Self::SecondSwap(_) => matches!(game.step(), Step::Choose(_)),
            Self::Offers(_) => game.step() == Step::Offer,
            Self::Pick => game.step() == Step::Pick,
        }
    }
}

fn declared(game: &Game, count: usize) -> Result<Game> {
    let (mut game, count) = (game.clone(), count.try_into().unwrap_or(u8::MAX));
    game.apply(Action::Choose(Choice::Declare(count))).ok().context(COUNT_EXPECTED)?;
    Ok(game)
}

fn offering(game: &Game, count: usize) -> Result<Game> {
    let mut game = declared(game, count)?;
    game.apply(Action::Choose(Choice::Stay))?;
    Ok(game)
}

/// The game with these offers made. The manager is the referee, so one that mirrors another is
/// let be, and left out of the choice.
fn offered(game: &Game, stones: &Stones, list: &[Xy]) -> Result<Game> {
    let mut trial = offering(game, list.len())?;
    for &xy in list {
        stones.clone().play(xy)?;
        trial.apply(Action::Offer(stones.point(xy)?)).ok();
    }
    let mut game = offering(game, trial.offers().len())?;
    trial.offers().iter().try_for_each(|&at| game.apply(Action::Offer(at)))?;
    Ok(game)
}
