//! The player's record against each opponent, which follows from the stored games.

use super::Library;
use crate::model::stars::{Stars, rival};
use gomoku::player::Level;
use gomoku::rules::{Rule, Stone};

#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    pub stars: Stars,
    /// Since the last game that was not lost.
    pub losses_in_a_row: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Standings([Standing; 8]);

impl Standings {
    pub fn against(&self, level: Level) -> Standing {
        self.0[usize::from(level.number() - 1)]
    }

    /// The stars won, and all that there are.
    pub fn stars(&self) -> (usize, usize) {
        (self.0.iter().map(|it| it.stars.count()).sum(), 3 * self.0.len())
    }
}

impl Library {
    /// Whether a stored game is a win over this level or a higher one, on these terms.
    pub fn has_beaten(&self, level: Level, colour: Stone, rule: Rule) -> bool {
        let mut wins = self.summaries.iter().map(|it| &it.stored).filter(|game| {
            rival(&game.seats).is_some_and(|it| it.0 == colour && it.1 >= level)
                && game.result.parse() == Ok(colour)
        });
        wins.any(|game| game.rule() == Some(rule))
    }

    /// From every finished game but the one with the id `apart`.
    pub fn standings(&self, apart: &str) -> Standings {
        let games = self.summaries.iter().filter(|it| it.id != apart).map(|it| &it.stored);
        let mut games: Vec<_> = (games.filter(|game| !game.result.is_empty()))
            .filter_map(|game| Some((game, rival(&game.seats)?)))
            .collect();
        games.sort_by_key(|(game, _)| game.created);
        let mut standings = Standings::default();
        for (game, (you, level)) in games {
            let standing = &mut standings.0[usize::from(level.number() - 1)];
            let losses = std::mem::take(&mut standing.losses_in_a_row);
            match game.result.parse::<Stone>() {
                Ok(winner) if winner == you => {
                    standing.won += 1;
                    standing.stars = standing.stars.with(Stars::for_win(game.help));
                }
                Ok(_) => {
                    (standing.lost, standing.losses_in_a_row) = (standing.lost + 1, losses + 1);
                }
                Err(_) => standing.drawn += 1,
            }
        }
        standings
    }
}
