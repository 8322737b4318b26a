//! The Learn tab: the chapters of the course, one of them open.

use super::Screen;
use crate::context::Context;
use crate::io::command::Command;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::course::{CHAPTERS, Chapter};
use crate::model::exercise::Exercise;
use crate::text::{Text, character};

#[derive(Default)]
pub struct Learn {
    /// Until one is picked, it is the first that is not finished.
    open: Option<usize>,
}

/// Whether each of its lessons is done, and its game won.
fn done(chapter: &Chapter, cx: &Context) -> Vec<bool> {
    let lessons =
        chapter.lessons.iter().map(|it| cx.progress.has_solved(&Exercise::Lesson(it.number, 0)));
    lessons
        .chain([cx.library.has_beaten(chapter.opponent(), chapter.colour, chapter.rule)])
        .collect()
}

impl Screen for Learn {
    fn route(&self) -> Route {
        Route::Learn
    }

    fn heading(&self) -> (&'static str, Text) {
        ("learn", Text::Learn)
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        cx.read_index();
        if let Event::Command(Command::Chapter(index)) = *event {
            self.open = Some(index);
        }
    }

    fn view(&self, cx: &Context, view: &mut View) {
        let (language, done): (_, Vec<_>) =
            (cx.language(), CHAPTERS.iter().map(|it| done(it, cx)).collect());
        // Whoever has gone on to a later chapter is not held back by a game that they cannot win yet.
        let begun = done.iter().rposition(|it| it[..it.len() - 1].contains(&true)).unwrap_or(0);
        let unfinished =
            |from: usize| (from..done.len()).find(|&index| done[index].contains(&false));
        let open = self.open.or(unfinished(begun)).or(unfinished(0)).unwrap_or(0);
        let (count, all) =
            (done.iter().flatten().filter(|&&it| it).count(), done.iter().flatten().count());
        view.text("#lesson-count", language.fill(Text::LessonsDone, &[&count, &all]));
        view.rows(
            "#chapters",
            "chapter-row",
            CHAPTERS.iter().zip(&done).enumerate(),
            |row, (index, (chapter, done))| {
                let label =
                    if chapter.is_optional() { Text::OptionalChapter } else { Text::ChapterNumber };
                let count = done.iter().filter(|&&it| it).count();
                row.attribute(".chapter", "data-command", &format!("chapter:{index}"))
                    .attribute(".chapter", "aria-expanded", &(index == open))
                    .attribute(".portrait use", "href", &character(chapter.opponent()).portrait)
                    .text(".number", language.fill(label, &[&(index + 1)]))
                    .text(".title", language.say(chapter.title))
                    .attribute(
                        ".beads",
                        "aria-label",
                        &language.fill(Text::LessonsDone, &[&count, &done.len()]),
                    )
                    .rows(".beads", "bead-row", done, |bead, &is_done| {
                        bead.flag("", "data-done", is_done)
                    })
                    .shown(".lessons", index == open);
                view_lessons(chapter, if index == open { done } else { &[] }, cx, row)
            },
        );
    }
}

fn view_lessons<'a>(
    chapter: &Chapter,
    done: &[bool],
    cx: &Context,
    row: &'a mut View,
) -> &'a mut View {
    let (language, next) = (cx.language(), done.iter().position(|&it| !it));
    row.rows(".lessons", "lesson-row", done.iter().enumerate(), |row, (index, &is_done)| {
        let (command, name, note) = match chapter.lessons.get(index) {
            Some(it) => {
                (format!("go:{}", cx.progress.lesson(it.number)), language.say(it.title), None)
            }
            None => (
                format!("start:{}", chapter.game()),
                language.fill(Text::BeatOpponent, &[&language.opponent(chapter.opponent())]),
                Some(language.fill(Text::AsColour, &[&language.colour(chapter.colour)])),
            ),
        };
        let (state, icon, said) = match (is_done, next == Some(index), &note) {
            (true, ..) => ("done", "#icon-check", Some(Text::Done)),
            (_, true, _) => ("next", "#icon-play", Some(Text::Start)),
            (.., Some(_)) => ("later", "#icon-flag", None),
            _ => ("later", "#icon-learn", None),
        };
        let note = [said.map(|it| language.say(it)), note].into_iter().flatten();
        row.attribute("button", "data-command", &command)
            .attribute("button", "data-state", &state)
            .attribute("use", "href", &icon)
            .text("b", name)
            .text("small", note.collect::<Vec<_>>().join(" · "))
    })
}
