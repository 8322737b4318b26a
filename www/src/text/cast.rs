//! The eight opponents.

use super::{Language, Text};
use gomoku::player::Level;

pub struct Character {
    /// The id of its portrait in the markup.
    pub portrait: &'static str,
    pub name: Text,
    pub about: Text,
    pub greeting: Text,
    /// When it has won, and when it has lost.
    pub glad: Text,
    pub beaten: Text,
}

macro_rules! cast {
    ($($portrait:literal $name:ident $about:ident $greeting:ident $glad:ident $beaten:ident;)*) => {
        const CAST: &[Character] = &[$(Character {
            portrait: $portrait,
            name: Text::$name,
            about: Text::$about,
            greeting: Text::$greeting,
            glad: Text::$glad,
            beaten: Text::$beaten,
        }),*];
    };
}

cast! {
    "#chick" Level1 About1 Greeting1 Glad1 Beaten1;
    "#rabbit" Level2 About2 Greeting2 Glad2 Beaten2;
    "#cat" Level3 About3 Greeting3 Glad3 Beaten3;
    "#fox" Level4 About4 Greeting4 Glad4 Beaten4;
    "#owl" Level5 About5 Greeting5 Glad5 Beaten5;
    "#wolf" Level6 About6 Greeting6 Glad6 Beaten6;
    "#tiger" Level7 About7 Greeting7 Glad7 Beaten7;
    "#dragon" Level8 About8 Greeting8 Glad8 Beaten8;
}

pub fn character(level: Level) -> &'static Character {
    &CAST[usize::from(level.number() - 1)]
}

impl Language {
    pub fn opponent(self, level: Level) -> String {
        self.say(character(level).name)
    }

    /// With its number.
    pub fn level_name(self, level: Level) -> String {
        self.fill(Text::LevelName, &[&level.number(), &self.opponent(level)])
    }
}
