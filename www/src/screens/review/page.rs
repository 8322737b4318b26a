//! One moment: first the player is asked, and then told.

use crate::context::Context;
use crate::io::close_up::CloseUp;
use crate::io::command::{Command, ReviewCommand, TrialCommand};
use crate::io::effect::Sound;
use crate::io::event::Event;
use crate::io::scene::{Mark, Scene};
use crate::model::exercise::{Series, rewound};
use crate::text::Language;
use crate::widgets::coach::{Telling, marks};
use crate::widgets::trial::{Examiner, Trial};
use gomoku::coach::{Fault, Figure, Merit, Moment, Praise, Shape, Theme, figure};
use gomoku::game::{Action, Game};
use gomoku::rules::Point;

/// Fewer would leave no sense of the game around the shape.
pub const CLOSE_LINES: u8 = 9;

pub enum Topic {
    Mistake(Moment),
    Praise(Praise),
}

impl Topic {
    pub fn number(&self) -> usize {
        match self {
            Self::Mistake(moment) => moment.number,
            Self::Praise(praise) => praise.number,
        }
    }
}

pub struct Page {
    pub topic: Topic,
    pub played: Action,
    /// Whether the opponent went on as the line does.
    pub is_punished: bool,
    pub trial: Trial,
    /// What the game's own move led to, or what a better one would have.
    pub telling: Telling,
    /// What is lit before its first stone.
    figure: Option<Figure>,
    pub is_told: bool,
}

impl Page {
    pub fn new(topic: Topic, game: &Game) -> Option<Self> {
        let number = topic.number();
        let (played, sequel) = (game.moves().nth(number - 1)?.1, game.moves().nth(number));
        let (before, after) = (rewound(game, number - 1), rewound(game, number));
        let (examiner, telling, figure) = match &topic {
            Topic::Mistake(Moment { fault, goal, line, .. }) => {
                let (telling, row) = match fault {
                    Fault::MissedWin(_) => (Telling::begun(before.clone(), line), None),
                    Fault::MissedBlock(row) => {
                        (Telling::new(after, line), Some(row.clone().into()))
                    }
                    Fault::AllowedWin(_) | Fault::Slip(..) => (Telling::begun(after, line), None),
                };
                (Examiner::OneMove(*goal, None), telling, row)
            }
            Topic::Praise(Praise { merit, goal, .. }) => {
                let lit = match merit {
                    Merit::Block(row) => Some(row.clone().into()),
                    _ => figure(before.position(), played.point()?),
                };
                (Examiner::OneMove(*goal, played.point()), Telling::new(after, &[]), lit)
            }
        };
        let answer = sequel.and_then(|it| it.1.point());
        let is_punished =
            matches!(&topic, Topic::Mistake(it) if it.line.first().copied() == answer);
        let trial = Trial::new(before, examiner);
        Some(Self { topic, played, is_punished, trial, telling, figure, is_told: false })
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Command(Command::Review(ReviewCommand::Tell)) => {
                self.stop(cx);
                self.is_told = true;
            }
            Event::Command(Command::Trial(TrialCommand::NextStone)) if self.is_told => {
                if self.telling.go_on() {
                    cx.sound(Sound::Stone);
                }
            }
            _ if self.is_told => {}
            _ => _ = self.trial.update(event, cx),
        }
    }

    pub fn stop(&mut self, cx: &mut Context) {
        self.trial.stop(cx);
    }

    pub fn moment(&self) -> Option<&Moment> {
        if let Topic::Mistake(moment) = &self.topic { Some(moment) } else { None }
    }

    /// What there is to learn about: a shape, and the puzzles on it.
    pub fn subject(&self) -> (Option<Shape>, Series) {
        let shape = self.moment().map_or(self.figure.as_ref().map(|it| it.shape), |it| it.shape);
        let is_block = self.figure.as_ref().is_some_and(|it| it.stone() != self.trial.side());
        let is_long = self.moment().is_some_and(|it| it.line.len() > 3);
        let theme = match shape {
            Some(row) if is_block => return (shape, Series::Stop(row)),
            Some(Shape::DoubleThree) => Theme::DoubleThree,
            Some(Shape::FourThree) => Theme::FourThree,
            Some(Shape::DoubleFour) => Theme::DoubleFour,
            Some(Shape::FoulTrap) => Theme::FoulTrap,
            Some(Shape::OpenFour | Shape::Five) if !is_long => Theme::Finish,
            Some(_) => Theme::Threats,
            None => Theme::Quiet,
        };
        (shape, Series::Theme(theme))
    }

    pub fn scene(&self, language: Language) -> Scene {
        if !self.is_told {
            return self.trial.scene(language);
        }
        let side = self.trial.side();
        let mut scene = self.telling.scene(side, language);
        let first = self.figure.iter().filter(|_| !self.telling.has_begun());
        scene.marks.extend(first.flat_map(|it| marks::lit(it, side, language)));
        let better = self.moment().map(|it| it.better);
        scene.marks.extend(better.map(Mark::Target));
        let rows = self.figure.iter().flat_map(|it| &it.rows);
        let mut points: Vec<Point> = rows.flat_map(|it| &it.stones).copied().collect();
        points.extend(self.telling.points().into_iter().chain(better).chain(self.played.point()));
        scene.close_up = Some(CloseUp::around(&points, scene.size, CLOSE_LINES));
        scene
    }
}
