//! The practice screen: a lesson's position, a puzzle or a mistake, and what it adds to the progress.

mod panel;

use crate::context::Context;
use crate::context::wish::Wish;
use crate::io::command::{Command, TrialCommand};
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::scene::Scene;
use crate::io::view::View;
use crate::model::exercise::{Exercise, Series};
use crate::model::time::Time;
use crate::screens::Screen;
use crate::text::Text;
use crate::widgets::trial::{Examiner, News, Trial};
use gomoku::coach::{Goal, Puzzle};
use gomoku::game::Game;
use gomoku::record::Record;

pub struct Practice {
    exercise: Exercise,
    series: Series,
    puzzle: Option<&'static Puzzle>,
    goal: Goal,
    trial: Trial,
    has_slipped: bool,
    /// Before and after this visit's try, if that counted.
    rating: Option<(u16, u16)>,
}

impl Practice {
    pub fn new(exercise: Exercise, series: Series) -> Option<Self> {
        let ((game, goal), puzzle) = (exercise.set_up()?, exercise.puzzle());
        let examiner = match (exercise.drill(), goal) {
            (Some(drill), _) => Examiner::of(drill),
            (None, Goal::Win) => Examiner::PlayOut(puzzle.map(|it| it.plies)),
            (None, _) => Examiner::OneMove(goal, None),
        };
        let trial = Trial::new(game, examiner);
        Some(Self { exercise, series, puzzle, goal, trial, has_slipped: false, rating: None })
    }

    pub fn next_of(series: Series, cx: &mut Context) -> Option<Exercise> {
        if series == Series::Mistakes {
            return cx.progress.due_mistakes(cx.local_now()).find(|it| it.set_up().is_some());
        }
        cx.progress.next_puzzle(cx.settings.puzzle_rule.unwrap_or_default(), series, &mut cx.rng)
    }

    /// Where to go on once it is solved, if anywhere.
    fn next(&self, cx: &Context) -> Option<Route> {
        let following = match (&self.exercise, self.series) {
            (_, Series::Mistakes) => {
                return cx
                    .progress
                    .due_mistakes(cx.local_now())
                    .next()
                    .map(|_| Route::NextOf(self.series));
            }
            (Exercise::Puzzle(_), series) => return Some(Route::NextOf(series)),
            (&Exercise::Lesson(number, index), _) => {
                Some(Exercise::Lesson(number, index + 1)).filter(|it| it.drill().is_some())
            }
            (Exercise::Daily { date, .. }, _) => {
                Exercise::dailies(date).into_iter().find(|it| !cx.progress.has_solved(it))
            }
            (Exercise::Missed(_) | Exercise::Retry(..), _) => None,
        };
        following.map(Route::practice)
    }

    fn note(&mut self, news: News, cx: &mut Context) {
        let (now, before) = (cx.local_now(), cx.progress.clone());
        self.has_slipped |= news == News::Slipped;
        if let Exercise::Lesson(number, index) = self.exercise {
            if news == News::Solved {
                cx.progress.pass_position(number, index);
            }
        } else {
            // A daily puzzle is rated, and comes back, as the puzzle that it is.
            let puzzle = self.puzzle.map(|it| Exercise::Puzzle(it.id.clone()));
            cx.progress.note_try(puzzle.as_ref().unwrap_or(&self.exercise), !self.has_slipped, now);
            for solved in
                puzzle.iter().flat_map(|it| [it, &self.exercise]).filter(|_| news == News::Solved)
            {
                cx.progress.mark_solved(solved, now);
            }
        }
        if cx.progress != before {
            let [was, is] = [&before, &cx.progress].map(|it| it.rating(Time::MAX));
            self.rating = (was != is).then_some((was, is)).or(self.rating);
            cx.save_progress();
        }
    }
}

impl Screen for Practice {
    fn route(&self) -> Route {
        Route::Practice(self.exercise.clone(), self.series)
    }

    fn heading(&self) -> (&'static str, Text) {
        ("practice", self.title())
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        if let Some(news) = self.trial.update(event, cx) {
            self.note(news, cx);
        }
        if matches!(event, Event::Command(Command::Trial(TrialCommand::Study))) {
            // The engine is at hand there.
            if !self.trial.is_solved() {
                self.note(News::Slipped, cx);
            }
            let mut record = Record::from_game(self.trial.start());
            record.title = cx.language().say(self.title());
            cx.wishes.push(Wish::Keep(Box::new(record)));
        }
    }

    fn view(&self, cx: &Context, view: &mut View) {
        self.show(cx, view);
    }

    fn scene(&self, cx: &Context, _: Time) -> Option<Scene> {
        Some(self.trial.scene(cx.language()))
    }

    fn shared(&self, _: &Context) -> Option<(Record, Game)> {
        Some((Record::from_game(self.trial.start()), self.trial.start().clone()))
    }

    fn shared_address(&self) -> Option<Route> {
        Some(Route::practice(self.exercise.clone()))
    }

    fn leave(&mut self, cx: &mut Context) {
        self.trial.stop(cx);
    }
}
