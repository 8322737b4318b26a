//! A position in which the player looks for a move, and is shown what comes of it.

mod panel;

use super::aim::Aim;
use super::coach::{Adviser, Hinting, Telling};
use crate::context::Context;
use crate::io::command::{BoardCommand, Command, TrialCommand};
use crate::io::effect::Sound;
use crate::io::event::Event;
use crate::model::drill::{Ask, Drill};
use crate::text::Text;
use crate::worker::tasks::{Finding, Task};
use gomoku::coach::{Goal, Judgement, Outlook, Shape, Verdict, figure};
use gomoku::game::{Action, Choice, Game, IllegalMove};
use gomoku::rules::{Point, Stone};

/// What decides whether a move is right.
#[derive(Clone, Copy)]
pub enum Examiner {
    /// The coach, who defends until there is a five. With the win's length, if that is known.
    PlayOut(Option<u32>),
    /// The coach, of one move. The one that is given needs no asking.
    OneMove(Goal, Option<Point>),
    /// A lesson's own answers.
    Key(&'static Drill),
}

impl Examiner {
    pub fn of(drill: &'static Drill) -> Self {
        match drill.ask {
            Ask::Win(plies) => Self::PlayOut(Some(plies)),
            Ask::Hold => Self::OneMove(Goal::Hold, None),
            Ask::Make(_) | Ask::Block | Ask::Foul | Ask::Choose | Ask::Colour(_) => {
                Self::Key(drill)
            }
        }
    }

    fn goal(self) -> Goal {
        match self {
            Self::PlayOut(_) => Goal::Win,
            Self::OneMove(goal, _) => goal,
            // Only the reply is wanted.
            Self::Key(_) => Goal::Keep(100),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum News {
    /// A wrong answer, or a hint.
    Slipped,
    Solved,
}

enum Stage {
    Asking,
    Judging,
    Answered(Box<Answer>),
}

struct Answer {
    is_right: bool,
    /// Where the coach was asked.
    judgement: Option<Judgement>,
    /// What the player's stone made.
    made: Option<Shape>,
    telling: Telling,
}

/// How a win that is being played out stands after the coach's last defence.
#[derive(Clone, Copy)]
struct Going {
    plies: Option<u32>,
    is_slower: bool,
}

pub struct Trial {
    start: Game,
    /// Up to the move that is asked for, which is `tried`.
    game: Game,
    tried: Option<Point>,
    examiner: Examiner,
    stage: Stage,
    going: Option<Going>,
    aim: Aim,
    adviser: Adviser,
    hinting: Hinting,
    /// Whether a lesson's answers are marked.
    is_revealed: bool,
}

impl Trial {
    pub fn new(game: Game, examiner: Examiner) -> Self {
        Self {
            aim: Aim::new(game.size().centre()),
            start: game.clone(),
            game,
            tried: None,
            examiner,
            stage: Stage::Asking,
            going: None,
            adviser: Adviser::default(),
            hinting: Hinting::default(),
            is_revealed: false,
        }
    }

    pub fn start(&self) -> &Game {
        &self.start
    }

    pub fn side(&self) -> Stone {
        self.start.turn()
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.stage, Stage::Asking)
    }

    pub fn is_solved(&self) -> bool {
        self.answer().is_some_and(|it| it.is_right)
    }

    /// Whether a right move has been answered, and the next is still to come or has been wrong.
    pub fn is_under_way(&self) -> bool {
        self.going.is_some()
    }

    /// Of the win that is being played out, from here.
    pub fn plies_left(&self) -> Option<u32> {
        let Examiner::PlayOut(plies) = self.examiner else { return None };
        self.going.map_or(plies, |it| it.plies)
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Option<News> {
        let chosen = self.aim.follow(event, self.game.position(), cx.settings.one_tap(), cx);
        self.hinting.hear(self.side(), cx);
        let command = if let Event::Command(command) = event { Some(command) } else { None };
        let mut news = None;
        match (&mut self.stage, command) {
            (_, Some(Command::Trial(TrialCommand::Restart))) => {
                self.stop(cx);
                *self = Self::new(self.start.clone(), self.examiner);
            }
            (Stage::Asking, Some(Command::Board(BoardCommand::Hint))) => news = self.hint(cx),
            (Stage::Asking, Some(&Command::Board(BoardCommand::Act(Action::Choose(choice))))) => {
                news = self.take_colour(choice, cx);
            }
            (Stage::Asking, _) => news = chosen.and_then(|at| self.attempt(at, cx)),
            (Stage::Judging, _) => match self.adviser.hear(cx) {
                Some(Finding::Judgement(judgement)) => news = self.hear(judgement, cx),
                _ if !self.adviser.is_busy() => self.take_back(),
                _ => {}
            },
            (Stage::Answered(answer), Some(Command::Trial(TrialCommand::NextStone))) => {
                if answer.telling.go_on() {
                    cx.sound(Sound::Stone);
                }
            }
            (Stage::Answered(answer), _) => {
                let is_undo = command == Some(&Command::Board(BoardCommand::Undo));
                if !answer.is_right && (is_undo || chosen.or(self.aim.aimed()).is_some()) {
                    self.take_back();
                }
            }
        }
        if !self.is_asking() {
            self.aim.reset();
        }
        news
    }

    pub fn stop(&mut self, cx: &mut Context) {
        self.adviser.cancel(cx);
        self.hinting.clear(cx);
    }

    fn answer(&self) -> Option<&Answer> {
        if let Stage::Answered(answer) = &self.stage { Some(answer) } else { None }
    }

    fn drill(&self) -> Option<&'static Drill> {
        if let Examiner::Key(drill) = self.examiner { Some(drill) } else { None }
    }

    /// With the move that was tried, if it was legal.
    fn after_try(&self) -> Game {
        let mut game = self.game.clone();
        self.tried.into_iter().for_each(|at| _ = game.play(at));
        game
    }

    fn hint(&mut self, cx: &mut Context) -> Option<News> {
        match self.drill() {
            Some(Drill { ask: Ask::Colour(_), .. }) => return None,
            Some(drill) => {
                let answers: Vec<_> = drill.answers.iter().map(Point::to_string).collect();
                cx.announcement = cx.language().fill(Text::LookAt, &[&answers.join(", ")]);
                self.is_revealed = true;
            }
            None if matches!(self.examiner, Examiner::PlayOut(_)) => {
                self.hinting.point_out(&self.game, cx);
            }
            None => _ = self.hinting.advance(&self.game, cx),
        }
        Some(News::Slipped)
    }

    fn take_colour(&mut self, choice: Choice, cx: &mut Context) -> Option<News> {
        let drill @ &Drill { ask: Ask::Colour(better), .. } = self.drill()? else { return None };
        let taken = if choice == Choice::Swap { Stone::Black } else { Stone::White };
        Some(self.settle(
            taken == better,
            None,
            Telling::new(self.game.clone(), &drill.answers),
            cx,
        ))
    }

    fn attempt(&mut self, at: Point, cx: &mut Context) -> Option<News> {
        self.aim.reset();
        let (drill, check) = (self.drill(), self.game.check(at));
        match (drill.map(|it| it.ask), &check) {
            (Some(Ask::Colour(_)), _) => return None,
            (Some(Ask::Foul), Err(IllegalMove::Foul(_))) => {}
            (_, Err(refusal)) => {
                cx.refuse(refusal);
                return None;
            }
            (Some(Ask::Choose), _) if !self.is_playable(at) => {
                cx.remark(cx.language().say(Text::ChooseALetter));
                return None;
            }
            _ => cx.sound(Sound::Stone),
        }
        self.hinting.clear(cx);
        self.tried = Some(at);
        let is_given = match self.examiner {
            Examiner::Key(drill) => drill.answers.contains(&at),
            Examiner::OneMove(_, given) => given == Some(at),
            Examiner::PlayOut(_) => false,
        };
        let telling = |length| Telling::natural(&self.game, &[at], length);
        let (is_right, telling) = match (drill.map(|it| it.ask), is_given) {
            (Some(Ask::Make(shape)), true) => {
                (true, telling(shape.plies_to_win().unwrap_or(1) as usize))
            }
            (_, true) => (true, telling(1)),
            (None, _) if self.after_try().outcome().is_some() => (true, telling(1)),
            (Some(Ask::Block), _) => (false, Telling::natural(&self.after_try(), &[], 3)),
            (Some(Ask::Make(_)), _) if self.made().is_none() => {
                (false, Telling::natural(&self.after_try(), &[], 1))
            }
            (Some(Ask::Foul), _) if self.made().is_none() => {
                (false, Telling::new(self.after_try(), &[]))
            }
            (Some(Ask::Make(_) | Ask::Foul), _) => (false, telling(2)),
            _ => {
                self.adviser.ask(&self.game, Task::Judge(at, self.examiner.goal()), cx);
                self.stage = Stage::Judging;
                return None;
            }
        };
        Some(self.settle(is_right, None, telling, cx))
    }

    fn hear(&mut self, judgement: Judgement, cx: &mut Context) -> Option<News> {
        let (reply, is_right) = (&judgement.reply, judgement.good && self.drill().is_none());
        if matches!(self.examiner, Examiner::PlayOut(_)) && judgement.verdict == Verdict::Meets {
            let plies =
                if let Outlook::Loses(plies) = reply.outlook { plies.checked_sub(1) } else { None };
            let is_slower =
                self.plies_left().zip(plies).is_some_and(|(before, now)| now + 2 > before);
            self.going = Some(Going { plies, is_slower });
            self.game = self.after_try();
            self.game.apply(reply.line.first().copied().map_or(Action::Pass, Action::Place)).ok();
            cx.sound(Sound::Stone);
            cx.announcement = cx.language().last_move(&self.game).unwrap_or_default();
            self.take_back();
            return None;
        }
        let telling = match (&judgement.verdict, reply.outlook) {
            _ if is_right => Telling::natural(&self.game, self.tried.as_slice(), 1),
            (Verdict::MissedFive(_) | Verdict::LeftRow(_), _) => {
                Telling::new(self.after_try(), &[])
            }
            (_, Outlook::Wins(_)) => Telling::begun(self.after_try(), &reply.line),
            _ => Telling::begun(self.after_try(), &reply.line[..reply.line.len().min(1)]),
        };
        Some(self.settle(is_right, Some(judgement), telling, cx))
    }

    fn made(&self) -> Option<Shape> {
        let legal = self.tried.filter(|&at| self.game.check(at).is_ok());
        Some(figure(self.game.position(), legal?)?.shape)
    }

    fn settle(
        &mut self,
        is_right: bool,
        judgement: Option<Judgement>,
        telling: Telling,
        cx: &mut Context,
    ) -> News {
        self.stage =
            Stage::Answered(Box::new(Answer { is_right, judgement, made: self.made(), telling }));
        cx.sound(if is_right { Sound::Win } else { Sound::Refusal });
        if is_right { News::Solved } else { News::Slipped }
    }

    fn take_back(&mut self) {
        (self.stage, self.tried) = (Stage::Asking, None);
        self.aim.reset();
    }

    fn is_playable(&self, at: Point) -> bool {
        let is_offered = self.drill().is_none_or(|drill| match drill.ask {
            Ask::Choose => drill.choices().iter().any(|it| it.1 == at),
            ask => !matches!(ask, Ask::Colour(_)),
        });
        self.is_asking() && is_offered && self.game.check(at).is_ok()
    }
}
