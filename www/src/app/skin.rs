//! The look of the board and the stones, as chosen in Settings.

use super::form::Fields;
use super::scene::Scene;
use gomoku::record::link;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardSkin {
    #[default]
    Wood,
    Paper,
    Slate,
    Contrast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StoneSkin {
    #[default]
    Glass,
    Shell,
    Flat,
    Contrast,
}

const BOARDS: [(BoardSkin, &str); 4] = [
    (BoardSkin::Wood, "wood"),
    (BoardSkin::Paper, "paper"),
    (BoardSkin::Slate, "slate"),
    (BoardSkin::Contrast, "contrast"),
];
const STONES: [(StoneSkin, &str); 4] = [
    (StoneSkin::Glass, "glass"),
    (StoneSkin::Shell, "shell"),
    (StoneSkin::Flat, "flat"),
    (StoneSkin::Contrast, "contrast"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Skin {
    pub board: BoardSkin,
    pub stones: StoneSkin,
}

impl Skin {
    pub fn from_form(form: &Fields) -> Self {
        fn named<T: Copy + Default>(all: &[(T, &str)], name: Option<&str>) -> T {
            all.iter().find(|it| Some(it.1) == name).map(|it| it.0).unwrap_or_default()
        }
        Self {
            board: named(&BOARDS, form.text("board")),
            stones: named(&STONES, form.text("stones")),
        }
    }

    pub fn add_to(self, form: Fields) -> Fields {
        form.with("board", &BOARDS[self.board as usize].1)
            .with("stones", &STONES[self.stones as usize].1)
    }
}

/// A few moves along the middle of a board, which is all of it that Settings shows.
pub fn preview(numbered: bool) -> Scene {
    let game = link::read("size=13&moves=g7h7f6h8h6e6i8f8e7").expect("the moves are legal");
    Scene::of(&game, numbered)
}
