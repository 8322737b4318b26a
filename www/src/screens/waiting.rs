//! What shows while a replay's or a review's game is read from the database.

use super::Screen;
use crate::io::route::Route;
use crate::text::Text;

pub struct Waiting(pub Route);

impl Screen for Waiting {
    fn route(&self) -> Route {
        self.0.clone()
    }

    fn heading(&self) -> (&'static str, Text) {
        ("opening", if matches!(self.0, Route::Replay(_)) { Text::Replay } else { Text::Review })
    }
}
