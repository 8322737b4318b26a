//! One module a screen. None knows another: it asks the app, through its [`Context`].

pub mod games;
pub mod glossary;
pub mod ladder;
pub mod learn;
pub mod openings;
pub mod play;
pub mod post;
pub mod practice;
pub mod puzzles;
pub mod replay;
pub mod review;
pub mod room;
pub mod waiting;

use crate::context::Context;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::scene::{Mark, Scene};
use crate::io::view::View;
use crate::model::time::Time;
use crate::text::Text;
use gomoku::game::Game;
use gomoku::record::Record;

pub trait Screen {
    fn route(&self) -> Route;

    /// Its name in `data-screen` and `data-for`, and its title.
    fn heading(&self) -> (&'static str, Text);

    /// It hears of every event, if only as a tick.
    fn update(&mut self, _: &Event, _: &mut Context) {}

    fn view(&self, _: &Context, _: &mut View) {}

    /// None without a board.
    fn scene(&self, _: &Context, _: Time) -> Option<Scene> {
        None
    }

    /// Whether the scene will change with time alone.
    fn is_animating(&self, _: &Context, _: Time) -> bool {
        false
    }

    fn next_tick(&self, _: &Context) -> Option<Time> {
        None
    }

    /// What Share sends: the whole record, and the game as far as the board shows it.
    fn shared(&self, _: &Context) -> Option<(Record, Game)> {
        None
    }

    /// What Diagram draws: the game on the board, and the record's marks on it.
    fn diagram(&self) -> Option<(Game, Vec<Mark>)> {
        None
    }

    /// Where a shared link leads, if not to that game.
    fn shared_address(&self) -> Option<Route> {
        None
    }

    /// Whether the device is lying on a table, with a game under way.
    fn keeps_awake(&self) -> bool {
        false
    }

    /// Another screen is about to show.
    fn leave(&mut self, _: &mut Context) {}
}
