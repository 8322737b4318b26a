//! Analysis: what the engine is asked about each position, and its answer.

use crate::io::scene::Mark;
use crate::io::view::View;
use crate::text::{Language, Text};
use crate::widgets::coach::marks;
use crate::worker::tasks::{Finding, Task};
use gomoku::coach::{Assessment, Defences};
use gomoku::game::Game;
use gomoku::rules::Point;

/// Enough of a line to see its idea.
const LINE_MOVES: usize = 8;
/// Taraguchi-10 offers so many.
const MOST_LINES: usize = 10;
/// More defences than this are not worth ringing or listing.
const FEW: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Best,
    Defences,
    Balance,
}

const QUESTIONS: [(Question, &str, Text); 3] = [
    (Question::Best, "best", Text::BestMoves),
    (Question::Defences, "defences", Text::AllDefences),
    (Question::Balance, "balance", Text::Balance),
];

pub struct Analysis {
    question: Question,
    lines: usize,
    /// What was last asked about the position on the board, and the answer so far.
    task: Task,
    pub found: Option<Finding>,
    /// The first move of the line that is pointed at.
    pub previewed: Option<Point>,
}

impl Analysis {
    pub fn new() -> Self {
        let (lines, question) = (3, Question::Best);
        Self { question, lines, task: Task::Analyse { lines }, found: None, previewed: None }
    }

    /// Returns whether the control was one of its own, which changes what is asked.
    pub fn set(&mut self, control: &str, value: &str) -> bool {
        match control {
            "lines" => self.lines = value.parse().unwrap_or(1).clamp(1, MOST_LINES),
            "question" => {
                self.question =
                    QUESTIONS.iter().find(|it| it.1 == value).map_or(Question::Best, |it| it.0);
            }
            _ => return false,
        }
        true
    }

    /// Forgets the last answer, and returns what to ask: its question, unless another task is given.
    pub fn begin(&mut self, task: Option<Task>) -> Task {
        let own = match self.question {
            Question::Best => Task::Analyse { lines: self.lines },
            Question::Defences => Task::Defences,
            Question::Balance => Task::Balance { lines: self.lines },
        };
        (self.task, self.found, self.previewed) = (task.unwrap_or(own), None, None);
        self.task
    }

    /// The line that begins with this move, as far as it is listed.
    pub fn line(&self, first: Point) -> Option<&[Point]> {
        self.listed().iter().map(shown).find(|it| it.first() == Some(&first))
    }

    fn listed(&self) -> &[Assessment] {
        if let Some(Finding::Analysis { lines, .. } | Finding::Balance(lines)) = &self.found {
            lines
        } else {
            &[]
        }
    }

    pub fn marks(&self, game: &Game) -> Vec<Mark> {
        match (&self.found, self.previewed.and_then(|it| self.line(it))) {
            (_, Some(line)) => marks::sequence(line, game.turn()).collect(),
            (Some(Finding::Win(line)), _) => marks::sequence(line, game.turn()).collect(),
            (Some(Finding::Defences(defences)), _) => {
                let rings = few(defences).iter().copied().map(Mark::Target);
                defences.losing.iter().copied().map(Mark::Losing).chain(rings).collect()
            }
            _ => {
                let tag = |(it, index): (&Assessment, u32)| {
                    Some(Mark::Tag(
                        *it.line.first()?,
                        format!("{}%", it.outlook.percent()),
                        index == 0,
                    ))
                };
                self.listed().iter().zip(0..).filter_map(tag).collect()
            }
        }
    }

    pub fn view(&self, game: &Game, is_busy: bool, language: Language, view: &mut View) {
        let questions = QUESTIONS.map(|(_, value, text)| (value.to_owned(), language.say(text)));
        let lines = self.listed().iter().filter_map(|it| Some((*it.line.first()?, it)));
        view.text("#analysis-status", self.status(game, is_busy, language))
            .options("#question", questions.into())
            .value("#question", QUESTIONS[self.question as usize].1.to_owned())
            .options(
                "#line-count",
                (1..=MOST_LINES).map(|it| (it.to_string(), it.to_string())).collect(),
            )
            .value("#line-count", self.lines.to_string())
            .enabled("#line-count", self.question != Question::Defences)
            .enabled("#by-fours", game.outcome().is_none())
            .enabled("#by-threats", game.outcome().is_none())
            .rows("#best-lines", "best-row", lines, |row, (first, it)| {
                // By its first move alone, so that it stays the same button while the rest changes.
                row.attribute("button", "data-command", &format!("line:{first}"))
                    .attribute("button", "data-preview", &first)
                    .text(".chance", language.outlook(it.outlook))
                    .text(".line", spell(shown(it)))
            });
    }

    fn status(&self, game: &Game, is_busy: bool, language: Language) -> String {
        let side = language.colour(game.turn());
        match &self.found {
            _ if game.outcome().is_some() => language.say(Text::GameOver),
            Some(Finding::Analysis { depth, .. }) => language.fill(Text::BestFor, &[&side, depth]),
            Some(Finding::Balance(_)) if !is_busy => language.fill(Text::MostEven, &[&side]),
            Some(Finding::Defences(defences)) if defences.untried.is_empty() => {
                match (defences.losing.len(), few(defences)) {
                    (0, _) => language.fill(Text::NoneLoses, &[&side]),
                    _ if defences.standing.is_empty() => language.fill(Text::AllLose, &[&side]),
                    (count, []) => language.fill(Text::SomeLose, &[&side, &count]),
                    (_, standing) => language.fill(Text::OnlyDefences, &[&side, &spell(standing)]),
                }
            }
            Some(Finding::Win(line)) if line.len() == 1 => {
                language.fill(Text::SolverFive, &[&side, &spell(line)])
            }
            Some(Finding::Win(line)) => {
                language.fill(Text::SolverWin, &[&side, &line.len().div_ceil(2), &spell(line)])
            }
            Some(Finding::NoWin) => {
                let fours_only = self.task == Task::Solve { fours_only: true };
                language.fill(
                    if fours_only { Text::NoWinByFours } else { Text::NoWinByThreats },
                    &[&side],
                )
            }
            _ if is_busy => language.say(Text::Looking),
            _ => language.say(Text::SolverUndecided),
        }
    }
}

fn shown(found: &Assessment) -> &[Point] {
    &found.line[..found.line.len().min(LINE_MOVES)]
}

/// The moves that are not shown to lose, once it is known that they are few.
fn few(defences: &Defences) -> &[Point] {
    if defences.untried.is_empty() && defences.standing.len() <= FEW {
        &defences.standing
    } else {
        &[]
    }
}

fn spell(line: &[Point]) -> String {
    line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
