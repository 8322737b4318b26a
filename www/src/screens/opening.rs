//! What shows while a replay's game is read from the database.

use super::Screen;
use crate::io::route::Route;
use crate::text::Text;

/// With the game's id.
pub struct Opening(pub String);

impl Screen for Opening {
    fn route(&self) -> Route {
        Route::Replay(self.0.clone())
    }

    fn heading(&self) -> (&'static str, Text) {
        ("opening", Text::Replay)
    }
}
