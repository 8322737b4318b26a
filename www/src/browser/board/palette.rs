//! The colours of each board, and of what is drawn straight on it.

use crate::model::skin::BoardSkin;

pub struct Palette {
    /// From the top left corner to the bottom right.
    pub ground: [&'static str; 3],
    pub lines: &'static str,
    /// The border and the star points.
    pub ink: &'static str,
    pub coordinates: &'static str,
    pub accent: &'static str,
    pub on_accent: &'static str,
    pub foul: &'static str,
    /// Lights up the five.
    pub glow: &'static str,
}

const WOOD: Palette = Palette {
    ground: ["#e6c493", "#deb887", "#d8ae78"],
    lines: "#6b4a28",
    ink: "#4a3018",
    coordinates: "#63431f",
    accent: "#0b6b5f",
    on_accent: "#fff",
    foul: "#b3200e",
    glow: "#fffbe6",
};

const PAPER: Palette = Palette {
    ground: ["#e4dcc6", "#dfd6bd", "#d8ceb2"],
    lines: "#6f8ca8",
    ink: "#3f6285",
    coordinates: "#2f5073",
    glow: "#ffd84d",
    ..WOOD
};

const SLATE: Palette = Palette {
    ground: ["#616d78", "#57636e", "#4d5862"],
    lines: "#9aa6b0",
    ink: "#c9d2d9",
    coordinates: "#e6ebef",
    accent: "#8ff0dd",
    on_accent: "#0c2421",
    foul: "#ffb3a6",
    ..WOOD
};

const CONTRAST: Palette = Palette {
    ground: ["#ffc933"; 3],
    lines: "#000",
    ink: "#000",
    coordinates: "#000",
    accent: "#0033b8",
    foul: "#a30000",
    glow: "#fff",
    ..WOOD
};

pub fn of(skin: BoardSkin) -> &'static Palette {
    match skin {
        BoardSkin::Wood => &WOOD,
        BoardSkin::Paper => &PAPER,
        BoardSkin::Slate => &SLATE,
        BoardSkin::Contrast => &CONTRAST,
    }
}
