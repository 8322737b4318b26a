//! The names of shapes and of puzzles' themes.

use super::{Language, Text};
use gomoku::coach::{Shape, Theme};

/// Its name alone, its name within a sentence, and a few words on the stone that makes it.
fn texts(shape: Shape) -> [Text; 3] {
    match shape {
        Shape::OpenThree => [Text::ShapeOpenThree, Text::AnOpenThree, Text::MakesThree],
        Shape::BrokenThree => [Text::ShapeBrokenThree, Text::ABrokenThree, Text::MakesThree],
        Shape::DoubleThree => [Text::ShapeDoubleThree, Text::ADoubleThree, Text::MakesFork],
        Shape::Four => [Text::ShapeFour, Text::AFour, Text::MakesFour],
        Shape::FourThree => [Text::ShapeFourThree, Text::AFourThree, Text::MakesFork],
        Shape::FoulTrap => [Text::ShapeFoulTrap, Text::AFoulTrap, Text::MakesTrap],
        Shape::DoubleFour => [Text::ShapeDoubleFour, Text::ADoubleFour, Text::MakesFork],
        Shape::OpenFour => [Text::ShapeOpenFour, Text::AnOpenFour, Text::MakesOpenFour],
        Shape::Five => [Text::ShapeFive, Text::AFive, Text::MakesFive],
    }
}

pub fn theme_name(theme: Theme) -> Text {
    match theme {
        Theme::Finish => Text::ThemeFinish,
        Theme::Block => Text::ThemeBlock,
        Theme::DoubleThree => Text::ShapeDoubleThree,
        Theme::FourThree => Text::ShapeFourThree,
        Theme::DoubleFour => Text::ShapeDoubleFour,
        Theme::Fours => Text::TermFours,
        Theme::Threats => Text::TermThreats,
        Theme::Defence => Text::ThemeDefence,
        Theme::Quiet => Text::TermQuiet,
        Theme::FoulTrap => Text::ShapeFoulTrap,
    }
}

impl Language {
    pub fn shape(self, shape: Shape) -> String {
        self.say(texts(shape)[0])
    }

    pub fn a_shape(self, shape: Shape) -> String {
        self.say(texts(shape)[1])
    }

    /// The shape, and what it means for the other side.
    pub fn shape_made(self, shape: Shape) -> String {
        self.fill(texts(shape)[2], &[&self.a_shape(shape)])
    }
}
