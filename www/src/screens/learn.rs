//! The Learn tab: the steps of the lesson.

use super::Screen;
use crate::context::Context;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::exercise::Exercise;
use crate::model::lesson::STEPS;
use crate::text::Text;
use crate::widgets::course::{self, Course};

pub struct Learn;

impl Screen for Learn {
    fn route(&self) -> Route {
        Route::Learn
    }

    fn heading(&self) -> (&'static str, Text) {
        ("learn", Text::Learn)
    }

    fn view(&self, cx: &Context, view: &mut View) {
        let lessons = || (0..STEPS.len()).map(Exercise::Lesson);
        let whole = Course {
            title: Text::Lesson,
            about: Some(Text::AboutLesson),
            exercises: lessons().collect(),
        };
        let steps = STEPS.iter().zip(lessons());
        let steps =
            steps.map(|(step, it)| Course { title: step.title, about: None, exercises: vec![it] });
        course::view("#lesson", vec![whole], cx, view);
        course::view("#lesson-steps", steps.collect(), cx, view);
    }
}
