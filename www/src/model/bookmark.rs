//! A place on the study board, which a tab keeps through a reload.

use gomoku::game::Action;
use std::fmt;

const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub game: String,
    pub moves: Vec<Action>,
}

impl Bookmark {
    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        words.next().filter(|&it| it == VERSION)?;
        let game = words.next()?.to_owned();
        Some(Self { game, moves: words.map(|it| it.parse().ok()).collect::<Option<_>>()? })
    }
}

impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION} {}", self.game)?;
        self.moves.iter().try_for_each(|it| write!(f, " {it}"))
    }
}

#[test]
fn version_1_is_read_and_no_other() {
    let stored = "1 0-00000000000000ab h8 pass i9";
    assert_eq!(Bookmark::read(stored).unwrap().to_string(), stored);
    for other in ["", "1", "2 0-00000000000000ab h8", "1 0-00000000000000ab 8h"] {
        assert_eq!(Bookmark::read(other), None);
    }
}
