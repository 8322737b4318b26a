//! The Learn screen: the lesson and the puzzles.

use super::Screen;
use crate::context::Context;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::exercise::{Exercise, GRADES};
use crate::model::lesson;
use crate::model::time::DAY_MS;
use crate::model::time::Time;
use crate::text::Text;

pub struct Learn;

impl Screen for Learn {
    fn route(&self) -> Route {
        Route::Learn
    }

    fn heading(&self) -> (&'static str, Text) {
        ("learn", Text::Learn)
    }

    /// The next local midnight, when the daily puzzle changes.
    fn next_tick(&self, cx: &Context) -> Option<Time> {
        let local = cx.local_time(cx.wall_time());
        Some(cx.now + DAY_MS - local % DAY_MS)
    }

    fn view(&self, cx: &Context, view: &mut View) {
        let (language, progress) = (cx.language(), &cx.progress);
        let card = |title, about, exercises: Vec<Exercise>| {
            let solved = exercises.iter().filter(|it| progress.has_solved(it)).count();
            let next =
                exercises.iter().find(|it| !progress.has_solved(it)).or(exercises.first()).cloned();
            Some((title, about, solved, exercises.len(), next?))
        };
        let grades = GRADES
            .into_iter()
            .zip(1..)
            .map(|((title, about), grade)| card(title, about, Exercise::of_grade(grade)));
        let cards = [
            card(
                Text::Lesson,
                Text::AboutLesson,
                (0..lesson::STEPS.len()).map(Exercise::Lesson).collect(),
            ),
            card(Text::DailyPuzzle, Text::AboutDaily, vec![Exercise::Daily(cx.today())]),
            card(Text::MissedWins, Text::AboutMissedWins, progress.missed_wins()),
        ];
        view.rows(
            "#courses",
            "course-row",
            cards.into_iter().chain(grades).flatten(),
            |row, (title, about, solved, total, next)| {
                row.attribute("button", "data-command", &format!("go:{}", Route::Practice(next)))
                    .flag("button", "data-done", solved == total)
                    .text(".name", language.say(title))
                    .text(".about", language.say(about))
                    .text(".count", format!("{solved}/{total}"))
            },
        );
    }
}
