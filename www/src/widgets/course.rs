//! A card that leads into some exercises.

use super::thumbnail;
use crate::context::Context;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::exercise::Exercise;
use crate::text::Text;

pub struct Course {
    pub title: Text,
    pub about: Option<Text>,
    pub exercises: Vec<Exercise>,
}

/// Each shows, and leads to, its first exercise that is still to be solved.
pub fn view(list: &'static str, courses: Vec<Course>, cx: &Context, view: &mut View) {
    let (language, is_solved) = (cx.language(), |it: &&Exercise| cx.progress.has_solved(it));
    let courses = courses.into_iter().filter_map(|course| {
        let next = course.exercises.iter().find(|it| !is_solved(it)).or(course.exercises.first());
        let (next, (game, _)) = next.and_then(|it| Some((it.clone(), it.set_up()?)))?;
        Some((course, next, game))
    });
    view.rows(list, "course-row", courses, |row, (course, next, game)| {
        let (solved, all) =
            (course.exercises.iter().filter(is_solved).count(), course.exercises.len());
        thumbnail::view(game.board(), row)
            .attribute("button", "data-command", &format!("go:{}", Route::Practice(next)))
            .flag("button", "data-done", solved == all)
            .text(".name", language.say(course.title))
            .text_if_any(".about", course.about.map(|it| language.say(it)))
            .text(".count", format!("{solved}/{all}"))
    });
}
