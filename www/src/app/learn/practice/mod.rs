//! The practice screen: the player looks for a move, and the coach answers it.

mod panel;

use super::Exercise;
use super::lesson::{STEPS, Step};
use crate::app::aim::Aim;
use crate::app::coach::{Adviser, Finding, Hinting, Task};
use crate::app::command::Command;
use crate::app::effect::Sound;
use crate::app::event::{Event, Time};
use crate::app::shell::Shell;
use crate::app::text::Text;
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
    pub exercise: Exercise,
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

    pub fn update(&mut self, event: &Event, shell: &mut Shell) {
        let chosen = self.aim.follow(event, self.game.position(), shell.settings.one_tap, shell);
        self.hinting.hear(event, self.side, shell);
        match (&self.stage, event) {
            (Stage::Asking(_), Event::Command(Command::Hint)) => self.hint(shell),
            (Stage::Asking(_), _) => chosen.into_iter().for_each(|at| self.attempt(at, shell)),
            (Stage::Judging, _) => match self.adviser.hear(event, shell) {
                Some(Finding::Judgement(judgement)) => self.answer(judgement, shell),
                _ if !self.adviser.is_busy() => self.take_back(),
                _ => {}
            },
            (Stage::Wrong(_), Event::Command(Command::Undo)) => self.take_back(),
            (Stage::Wrong(_), _) if chosen.is_some() || self.aim.aimed().is_some() => {
                self.take_back();
            }
            _ => {}
        }
        if !matches!(self.stage, Stage::Asking(_)) {
            self.aim.reset();
        }
    }

    pub fn next_tick(&self) -> Option<Time> {
        self.adviser.due().into_iter().chain(self.hinting.due()).min()
    }

    pub fn leave(&mut self, shell: &mut Shell) {
        self.adviser.cancel(shell);
        self.hinting.clear(shell);
    }

    fn step(&self) -> Option<&'static Step> {
        if let Exercise::Lesson(step) = self.exercise { STEPS.get(step) } else { None }
    }

    fn hint(&mut self, shell: &mut Shell) {
        if let Some(step) = self.step() {
            let answers: Vec<_> = step.answers().iter().map(Point::to_string).collect();
            shell.announcement = shell.language().fill(Text::LookAt, &[&answers.join(", ")]);
            self.shown = true;
        } else {
            self.hinting.advance(&self.game, shell);
        }
    }

    fn attempt(&mut self, at: Point, shell: &mut Shell) {
        let (before, is_answer) =
            (self.game.clone(), self.step().map(|step| step.answers().contains(&at)));
        self.aim.reset();
        match self.game.play(at) {
            // One step of the lesson asks for a forbidden point.
            Err(IllegalMove::Foul(_)) if is_answer == Some(true) => return self.solve(None, shell),
            Err(refusal) => return shell.refuse(&refusal),
            Ok(()) => shell.sound(Sound::Stone),
        }
        self.hinting.clear(shell);
        match is_answer {
            Some(false) => self.stage = Stage::Wrong(None),
            None if self.game.outcome().is_none() => {
                self.adviser.ask(&before, Task::Judge(at, self.goal), shell);
                self.stage = Stage::Judging;
            }
            _ => self.solve(None, shell),
        }
    }

    fn answer(&mut self, judgement: Judgement, shell: &mut Shell) {
        if !judgement.good {
            shell.sound(Sound::Refusal);
            self.stage = Stage::Wrong(Some(judgement));
        } else if self.goal == Goal::Win && judgement.verdict == Verdict::Meets {
            let defence = judgement.reply.line.first().copied();
            self.game.apply(defence.map_or(Action::Pass, Action::Place)).ok();
            shell.sound(Sound::Stone);
            shell.announcement = shell.language().last_move(&self.game).unwrap_or_default();
            self.stage = Stage::Asking(true);
        } else {
            self.solve(Some(judgement), shell);
        }
    }

    fn take_back(&mut self) {
        self.game.undo();
        self.aim.reset();
        self.stage = Stage::Asking(false);
    }

    fn solve(&mut self, judgement: Option<Judgement>, shell: &mut Shell) {
        self.stage = Stage::Solved(judgement);
        shell.sound(Sound::Win);
        if !matches!(self.exercise, Exercise::Retry(..)) {
            shell.progress.mark_solved(&self.exercise);
            shell.save_progress();
        }
    }

    fn is_playable(&self, at: Point) -> bool {
        matches!(self.stage, Stage::Asking(_)) && self.game.check(at).is_ok()
    }
}
