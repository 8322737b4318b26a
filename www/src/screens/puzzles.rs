//! The Puzzles tab: today's, the wins that the player missed, and five grades.

use super::Screen;
use crate::context::Context;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::exercise::{Exercise, GRADES};
use crate::model::time::{DAY_MS, Time};
use crate::text::Text;
use crate::widgets::course::{self, Course};

pub struct Puzzles;

impl Screen for Puzzles {
    fn route(&self) -> Route {
        Route::Puzzles
    }

    fn heading(&self) -> (&'static str, Text) {
        ("puzzles", Text::Puzzles)
    }

    /// The next local midnight, when the daily puzzle changes.
    fn next_tick(&self, cx: &Context) -> Option<Time> {
        Some(cx.now + DAY_MS - cx.local_time(cx.wall_time()) % DAY_MS)
    }

    fn view(&self, cx: &Context, view: &mut View) {
        let course = |(title, about), exercises| Course { title, about: Some(about), exercises };
        let daily =
            course((Text::DailyPuzzle, Text::AboutDaily), vec![Exercise::Daily(cx.today())]);
        let missed = course((Text::MissedWins, Text::AboutMissedWins), cx.progress.missed_wins());
        let grades =
            GRADES.into_iter().zip(1..).map(|(it, grade)| course(it, Exercise::of_grade(grade)));
        course::view("#daily", vec![daily], cx, view);
        course::view("#grades", [missed].into_iter().chain(grades).collect(), cx, view);
    }
}
