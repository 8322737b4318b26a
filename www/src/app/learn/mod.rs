//! The Learn screen, and the exercises that it and the review lead to.

mod exercise;
mod lesson;
mod practice;
mod progress;

pub use exercise::Exercise;
pub use practice::Practice;
pub use progress::Progress;

use super::event::Time;
use super::route::Route;
use super::shell::Shell;
use super::text::Text;
use super::view::View;
use gomoku::coach::Puzzle;
use std::sync::LazyLock;

const DAY_MS: Time = 86_400_000;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(gomoku::coach::puzzles);

const GRADES: [(Text, Text); 5] = [
    (Text::Grade1, Text::AboutGrade1),
    (Text::Grade2, Text::AboutGrade2),
    (Text::Grade3, Text::AboutGrade3),
    (Text::Grade4, Text::AboutGrade4),
    (Text::Grade5, Text::AboutGrade5),
];

/// The next local midnight, when the daily puzzle changes.
pub fn next_tick(shell: &Shell) -> Time {
    let local = shell.local_time(shell.wall_time());
    shell.now + DAY_MS - local % DAY_MS
}

pub fn view(shell: &Shell, view: &mut View) {
    let (language, progress) = (shell.language(), &shell.progress);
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
        card(Text::DailyPuzzle, Text::AboutDaily, vec![Exercise::Daily(shell.today())]),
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
