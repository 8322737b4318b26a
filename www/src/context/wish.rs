//! What a screen asks of the app, since it knows no other screen.

use super::Context;
use crate::io::route::Route;
use crate::model::matchup::Matchup;
use gomoku::game::Game;
use gomoku::record::Record;
use gomoku::rules::{Board, Rule};

pub enum Wish {
    Go(Route),
    /// The same without a step in the browser's history.
    Switch(Route),
    /// Ask who plays on from this game, and start it.
    PlayFrom(Box<Game>),
    /// Store this position, and open it.
    Keep(Box<Record>),
    /// Read the imported game with this id again, under another rule.
    Reread(String, Box<Matchup>, Rule),
    /// The engine is being asked about a position of the game with this id.
    Consulted(String, Box<Board>),
}

impl Context {
    pub fn go(&mut self, route: Route) {
        self.wishes.push(Wish::Go(route));
    }
}
