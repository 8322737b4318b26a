//! The moves that the stored games have played in a position.

use super::Library;
use crate::model::card::Card;
use gomoku::game::Action;
use gomoku::record::{Sought, link};
use gomoku::rules::Position;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A game that has the position, and the move that came next.
pub struct Passage {
    /// Among the library's cards.
    pub game: usize,
    pub next: Option<Action>,
}

pub struct Continuation {
    pub action: Action,
    pub games: usize,
    /// Black's wins, the draws and White's wins.
    pub results: [usize; 3],
}

#[derive(Default)]
pub struct Explored {
    /// The most played first.
    pub moves: Vec<Continuation>,
    /// The latest first.
    pub games: Vec<Passage>,
}

impl Library {
    pub fn explore(&self, position: &Position, counts: impl Fn(&Card) -> bool) -> Explored {
        let (sought, mut starts) = (Sought::new(position), BTreeMap::new());
        let (mut moves, mut games) = (Vec::<Continuation>::new(), Vec::new());
        for (game, card) in self.cards().enumerate().filter(|it| counts(&it.1)) {
            let start = starts
                .entry(card.start)
                .or_insert_with(|| sought.start(link::read(card.start).ok()?.start()));
            let line = card
                .actions
                .split(' ')
                .filter_map(|it| it.parse().ok())
                .filter(|it: &Action| it.is_move());
            let Some(next) = start.and_then(|start| sought.follow(start, line)) else { continue };
            games.push((Reverse(card.updated), Passage { game, next }));
            let Some(action) = next else { continue };
            let index = moves.iter().position(|it| it.action == action).unwrap_or_else(|| {
                moves.push(Continuation { action, games: 0, results: [0; 3] });
                moves.len() - 1
            });
            moves[index].games += 1;
            if let Some(result) =
                ["black", "draw", "white"].iter().position(|it| *it == card.result)
            {
                moves[index].results[result] += 1;
            }
        }
        moves.sort_by_key(|it| (Reverse(it.games), it.action.point()));
        games.sort_by_key(|it| it.0);
        Explored { moves, games: games.into_iter().map(|it| it.1).collect() }
    }
}
