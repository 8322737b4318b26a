//! The worker's side of the computer player, and the messages that reach it.

use super::spelled;
use gomoku::game::Action;
use gomoku::player::{self, Level};
use gomoku::record::link;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub id: u32,
    /// As in a link.
    pub game: String,
    #[serde(with = "spelled")]
    pub level: Level,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Reply {
    pub id: u32,
    #[serde(with = "spelled")]
    pub action: Action,
}

pub fn answer(request: &Request) -> Option<Reply> {
    let game = link::read(&request.game).ok()?;
    Some(Reply { id: request.id, action: player::choose(game.position(), request.seed) })
}
