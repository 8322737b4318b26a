//! The look of the board and the stones, as chosen in Settings.

use super::form::Fields;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::stored::to_json;

    #[test]
    fn each_skin_is_stored_under_its_name() {
        for ((board, name), (stones, stones_name)) in BOARDS.into_iter().zip(STONES) {
            let json = format!(r#"{{"board":"{name}","stones":"{stones_name}"}}"#);
            assert_eq!(to_json(&Skin { board, stones }), json);
        }
    }
}
