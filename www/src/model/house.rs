//! What two people at one device agree on.

use super::form::Fields;
use gomoku::rules::{Point, Position, Rule, Size, Stone};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Undo {
    #[default]
    Free,
    /// The last move only.
    One,
    Off,
}

const UNDOS: [(Undo, &str); 3] = [(Undo::Free, "free"), (Undo::One, "one"), (Undo::Off, "off")];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct House {
    pub undo: Undo,
    pub no_hints: bool,
}

impl House {
    pub fn from_form(form: &Fields) -> Self {
        let undo = UNDOS.iter().find(|it| form.text("undo") == Some(it.1));
        Self { undo: undo.map(|it| it.0).unwrap_or_default(), no_hints: !form.is_ticked("hints") }
    }

    pub fn add_to(self, form: Fields) -> Fields {
        form.with("undo", &UNDOS[self.undo as usize].1).ticked("hints", !self.no_hints)
    }
}

/// Stones on the board before the first move, for the person at one end. Written `END-STONES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeadStart {
    pub end: u8,
    pub stones: u8,
}

/// From the centre, and no two on a line: an advantage, but no row to finish.
const POINTS: [(i8, i8); 3] = [(0, 0), (2, 1), (-1, 2)];

impl HeadStart {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..2).flat_map(|end| (1..=POINTS.len() as u8).map(move |stones| Self { end, stones }))
    }

    /// Whether a game that starts here has a head start, rather than a position that someone made.
    pub fn is_position(start: &Position) -> bool {
        let Some((_, stone)) = start.board.stones().next() else { return false };
        (1..=POINTS.len() as u8)
            .any(|count| *start == Self::position(start.board.size(), start.rule, stone, count))
    }

    pub fn position(size: Size, rule: Rule, stone: Stone, count: u8) -> Position {
        let (mut position, Point { column, row }) = (Position::new(size, rule), size.centre());
        for &(right, up) in POINTS.iter().take(count.into()) {
            let at = Point::new(column.saturating_add_signed(right), row.saturating_add_signed(up));
            position.board.set(at, Some(stone));
        }
        position
    }
}

impl fmt::Display for HeadStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.end, self.stones)
    }
}

impl FromStr for HeadStart {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Self::all().find(|it| it.to_string() == text).ok_or(())
    }
}
