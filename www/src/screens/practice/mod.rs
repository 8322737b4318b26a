//! The practice screen: the player looks for a move, and the coach answers it.

mod panel;

use crate::context::Context;
use crate::io::command::BoardCommand;
use crate::io::command::Command;
use crate::io::effect::Sound;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::scene::Scene;
use crate::io::view::View;
use crate::model::exercise::Exercise;
use crate::model::lesson::{STEPS, Step};
use crate::model::time::Time;
use crate::screens::Screen;
use crate::text::Text;
use crate::widgets::aim::Aim;
use crate::widgets::coach::{Adviser, Hinting};
use crate::worker::tasks::{Finding, Task};
use gomoku::coach::{Goal, Judgement, Verdict};
use gomoku::game::{Action, Game, IllegalMove};
use gomoku::rules::{Point, Stone};

enum Stage {
    /// Waiting for a move; true once an earlier one was right.
    Asking(bool),
    Judging,
    /// The move is on the board, with the coach's answer to it unless this is the lesson.
    Wrong(Option<Judgement>),
    /// With the coach's answer, unless the move made five or this is the lesson.
    Solved(Option<Judgement>),
}

pub struct Practice {
    exercise: Exercise,
    game: Game,
    goal: Goal,
    side: Stone,
    stage: Stage,
    aim: Aim,
    adviser: Adviser,
    hinting: Hinting,
    /// In the lesson: whether the answer is marked.
    shown: bool,
}

impl Practice {
    pub fn new(exercise: Exercise) -> Option<Self> {
        let (game, goal) = exercise.set_up()?;
        Some(Self {
            exercise,
            side: game.turn(),
            aim: Aim::new(game.size().centre()),
            game,
            goal,
            stage: Stage::Asking(false),
            adviser: Adviser::default(),
            hinting: Hinting::default(),
            shown: false,
        })
    }

    fn step(&self) -> Option<&'static Step> {
        if let Exercise::Lesson(step) = self.exercise { STEPS.get(step) } else { None }
    }

    fn hint(&mut self, cx: &mut Context) {
        if let Some(step) = self.step() {
            let answers: Vec<_> = step.answers().iter().map(Point::to_string).collect();
            cx.announcement = cx.language().fill(Text::LookAt, &[&answers.join(", ")]);
            self.shown = true;
        } else {
            self.hinting.advance(&self.game, cx);
        }
    }

    fn attempt(&mut self, at: Point, cx: &mut Context) {
        let (before, is_answer) =
            (self.game.clone(), self.step().map(|step| step.answers().contains(&at)));
        self.aim.reset();
        match self.game.play(at) {
            // One step of the lesson asks for a forbidden point.
            Err(IllegalMove::Foul(_)) if is_answer == Some(true) => return self.solve(None, cx),
            Err(refusal) => return cx.refuse(&refusal),
            Ok(()) => cx.sound(Sound::Stone),
        }
        self.hinting.clear(cx);
        match is_answer {
            Some(false) => self.stage = Stage::Wrong(None),
            None if self.game.outcome().is_none() => {
                self.adviser.ask(&before, Task::Judge(at, self.goal), cx);
                self.stage = Stage::Judging;
            }
            _ => self.solve(None, cx),
        }
    }

    fn answer(&mut self, judgement: Judgement, cx: &mut Context) {
        if !judgement.good {
            cx.sound(Sound::Refusal);
            self.stage = Stage::Wrong(Some(judgement));
        } else if self.goal == Goal::Win && judgement.verdict == Verdict::Meets {
            let defence = judgement.reply.line.first().copied();
            self.game.apply(defence.map_or(Action::Pass, Action::Place)).ok();
            cx.sound(Sound::Stone);
            cx.announcement = cx.language().last_move(&self.game).unwrap_or_default();
            self.stage = Stage::Asking(true);
        } else {
            self.solve(Some(judgement), cx);
        }
    }

    fn take_back(&mut self) {
        self.game.undo();
        self.aim.reset();
        self.stage = Stage::Asking(false);
    }

    fn solve(&mut self, judgement: Option<Judgement>, cx: &mut Context) {
        self.stage = Stage::Solved(judgement);
        cx.sound(Sound::Win);
        if !matches!(self.exercise, Exercise::Retry(..)) {
            cx.progress.mark_solved(&self.exercise);
            cx.save_progress();
        }
    }

    fn is_playable(&self, at: Point) -> bool {
        matches!(self.stage, Stage::Asking(_)) && self.game.check(at).is_ok()
    }
}

impl Screen for Practice {
    fn route(&self) -> Route {
        Route::Practice(self.exercise.clone())
    }

    fn heading(&self) -> (&'static str, Text) {
        ("practice", self.title())
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        let chosen = self.aim.follow(event, self.game.position(), cx.settings.one_tap(), cx);
        self.hinting.hear(self.side, cx);
        match (&self.stage, event) {
            (Stage::Asking(_), Event::Command(Command::Board(BoardCommand::Hint))) => self.hint(cx),
            (Stage::Asking(_), _) => chosen.into_iter().for_each(|at| self.attempt(at, cx)),
            (Stage::Judging, _) => match self.adviser.hear(cx) {
                Some(Finding::Judgement(judgement)) => self.answer(judgement, cx),
                _ if !self.adviser.is_busy() => self.take_back(),
                _ => {}
            },
            (Stage::Wrong(_), Event::Command(Command::Board(BoardCommand::Undo))) => {
                self.take_back();
            }
            (Stage::Wrong(_), _) if chosen.is_some() || self.aim.aimed().is_some() => {
                self.take_back();
            }
            _ => {}
        }
        if !matches!(self.stage, Stage::Asking(_)) {
            self.aim.reset();
        }
    }

    fn view(&self, cx: &Context, view: &mut View) {
        self.show(cx, view);
    }

    fn scene(&self, _: &Context, _: Time) -> Option<Scene> {
        Some(self.draw())
    }

    fn leave(&mut self, cx: &mut Context) {
        self.adviser.cancel(cx);
        self.hinting.clear(cx);
    }
}
