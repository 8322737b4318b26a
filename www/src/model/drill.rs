//! One position of a lesson, and what it asks.

use gomoku::coach::Shape;
use gomoku::game::Game;
use gomoku::record::link;
use gomoku::rules::{Point, Stone};
use std::sync::LazyLock;

/// One a line: the lesson's number, what is asked, the position as in a link, the answers, and
/// any wrong choices. Points are joined by commas.
const DRILLS: &str = include_str!("drills.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Make(Shape),
    /// Leave no four or open three standing.
    Block,
    /// Point at what is forbidden.
    Foul,
    /// Play a win of so many plies out.
    Win(u32),
    /// Leave the opponent no forced win.
    Hold,
    /// Take the best of a few points.
    Choose,
    /// Take the side that stands better. The answers are how the game goes on.
    Colour(Stone),
}

#[derive(Debug)]
pub struct Drill {
    lesson: u8,
    pub ask: Ask,
    pub game: Game,
    pub answers: Vec<Point>,
    pub decoys: Vec<Point>,
}

impl Drill {
    pub fn of_lesson(number: u8) -> Vec<&'static Self> {
        static ALL: LazyLock<Vec<Drill>> =
            LazyLock::new(|| DRILLS.lines().filter_map(Drill::read).collect());
        ALL.iter().filter(|it| it.lesson == number).collect()
    }

    /// The points to choose from, with their letters, which do not give the answer away.
    pub fn choices(&self) -> Vec<(char, Point)> {
        let mut points = [&self.answers[..], &self.decoys].concat();
        points.retain(|_| self.ask == Ask::Choose);
        points.sort_unstable();
        ('A'..).zip(points).collect()
    }

    fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let lesson = words.next()?.parse().ok()?;
        let ask = match words.next()? {
            "five" => Ask::Make(Shape::Five),
            "open-four" => Ask::Make(Shape::OpenFour),
            "open-three" => Ask::Make(Shape::OpenThree),
            "broken-three" => Ask::Make(Shape::BrokenThree),
            "double-three" => Ask::Make(Shape::DoubleThree),
            "four-three" => Ask::Make(Shape::FourThree),
            "double-four" => Ask::Make(Shape::DoubleFour),
            "foul-trap" => Ask::Make(Shape::FoulTrap),
            "block" => Ask::Block,
            "foul" => Ask::Foul,
            "hold" => Ask::Hold,
            "choose" => Ask::Choose,
            other => match other.strip_prefix("win-") {
                Some(plies) => Ask::Win(plies.parse().ok()?),
                None => Ask::Colour(other.parse().ok()?),
            },
        };
        let game = link::read(words.next()?).ok()?;
        let mut points =
            || words.next().unwrap_or_default().split(',').flat_map(str::parse).collect();
        Some(Self { lesson, ask, game, answers: points(), decoys: points() })
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
