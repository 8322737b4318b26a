//! The course: chapters of four lessons and a game, and the terms that they teach.

use crate::text::Text;
use gomoku::coach::Shape;
use gomoku::player::Level;
use gomoku::rules::{Rule, Stone};

pub struct Lesson {
    /// Its address and the saved progress know it by this, so it never changes.
    pub number: u8,
    pub title: Text,
    pub task: Text,
    pub moral: Text,
}

pub struct Chapter {
    pub title: Text,
    pub lessons: [Lesson; 4],
    /// The game that ends it: the opponent's level, the player's colour and the rule.
    level: u8,
    pub colour: Stone,
    pub rule: Rule,
}

impl Chapter {
    pub fn opponent(&self) -> Level {
        Level::new(self.level).unwrap_or_default()
    }

    /// Its game, as a link.
    pub fn game(&self) -> String {
        format!("rule={}&{}={}", self.rule, self.colour.other(), self.opponent())
    }

    pub fn is_optional(&self) -> bool {
        self.rule != Rule::default()
    }
}

macro_rules! chapters {
    ($($name:ident, $level:literal, $colour:ident, $rule:ident:
        $($number:literal $title:ident $task:ident $moral:ident),*;)*) => {
        pub const CHAPTERS: &[Chapter] = &[$(Chapter {
            title: Text::$name,
            lessons: [$(Lesson {
                number: $number,
                title: Text::$title,
                task: Text::$task,
                moral: Text::$moral,
            }),*],
            level: $level,
            colour: Stone::$colour,
            rule: Rule::$rule,
        }),*];
    };
}

chapters! {
    Chapter1, 1, Black, Freestyle:
        1 Lesson1 Task1 Moral1,
        2 Lesson2 Task2 Moral2,
        3 Lesson3 Task3 Moral3,
        4 Lesson4 Task4 Moral4;
    Chapter2, 2, Black, Freestyle:
        9 Lesson9 Task9 Moral9,
        10 Lesson10 Task10 Moral10,
        11 Lesson11 Task11 Moral11,
        12 Lesson12 Task12 Moral12;
    Chapter3, 3, Black, Freestyle:
        6 Lesson6 Task6 Moral6,
        5 Lesson5 Task5 Moral5,
        13 Lesson13 Task13 Moral13,
        14 Lesson14 Task14 Moral14;
    Chapter4, 2, White, Freestyle:
        15 Lesson15 Task15 Moral15,
        16 Lesson16 Task16 Moral16,
        17 Lesson17 Task17 Moral17,
        18 Lesson18 Task18 Moral18;
    Chapter5, 4, Black, Freestyle:
        19 Lesson19 Task19 Moral19,
        20 Lesson20 Task20 Moral20,
        21 Lesson21 Task21 Moral21,
        22 Lesson22 Task22 Moral22;
    Chapter6, 3, White, Freestyle:
        23 Lesson23 Task23 Moral23,
        24 Lesson24 Task24 Moral24,
        25 Lesson25 Task25 Moral25,
        26 Lesson26 Task26 Moral26;
    Chapter7, 4, White, Freestyle:
        27 Lesson27 Task27 Moral27,
        28 Lesson28 Task28 Moral28,
        29 Lesson29 Task29 Moral29,
        30 Lesson30 Task30 Moral30;
    Chapter8, 5, Black, Freestyle:
        31 Lesson31 Task31 Moral31,
        32 Lesson32 Task32 Moral32,
        33 Lesson33 Task33 Moral33,
        34 Lesson34 Task34 Moral34;
    Chapter9, 3, Black, Renju:
        7 Lesson7 Task7 Moral7,
        35 Lesson35 Task35 Moral35,
        8 Lesson8 Task8 Moral8,
        36 Lesson36 Task36 Moral36;
}

/// Each term, what it means, and the lesson whose first position shows it.
pub const GLOSSARY: [(Text, Text, u8); 17] = [
    (Text::ShapeFive, Text::MeansFive, 1),
    (Text::ShapeFour, Text::MeansFour, 2),
    (Text::ShapeOpenFour, Text::MeansOpenFour, 3),
    (Text::ShapeOpenThree, Text::MeansOpenThree, 9),
    (Text::ShapeBrokenThree, Text::MeansBrokenThree, 10),
    (Text::TermClosedThree, Text::MeansClosedThree, 11),
    (Text::ShapeDoubleThree, Text::MeansDoubleThree, 6),
    (Text::ShapeFourThree, Text::MeansFourThree, 5),
    (Text::ShapeDoubleFour, Text::MeansDoubleFour, 13),
    (Text::TermFours, Text::MeansFours, 15),
    (Text::TermThreats, Text::MeansThreats, 19),
    (Text::TermCounterFour, Text::MeansCounterFour, 24),
    (Text::TermTwo, Text::MeansTwo, 27),
    (Text::TermQuiet, Text::MeansQuiet, 28),
    (Text::TermFoul, Text::MeansFoul, 7),
    (Text::ShapeFoulTrap, Text::MeansFoulTrap, 8),
    (Text::Swap2, Text::AboutSwap2, 36),
];

/// In the order in which they are taught.
pub fn lessons() -> impl Iterator<Item = &'static Lesson> {
    CHAPTERS.iter().flat_map(|it| &it.lessons)
}

pub fn lesson(number: u8) -> Option<&'static Lesson> {
    lessons().find(|it| it.number == number)
}

/// The number of the lesson for whoever overlooked a shape, or made a slow move.
pub fn lesson_on(shape: Option<Shape>) -> u8 {
    match shape {
        Some(Shape::Five) => 1,
        Some(Shape::Four) => 2,
        Some(Shape::OpenFour) => 3,
        Some(Shape::OpenThree) => 4,
        Some(Shape::BrokenThree) => 10,
        Some(Shape::FourThree) => 5,
        Some(Shape::DoubleThree) => 6,
        Some(Shape::DoubleFour) => 13,
        Some(Shape::FoulTrap) => 8,
        None => 27,
    }
}
