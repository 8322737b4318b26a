//! Analysis inside replay: the engine's best moves, or the solver's answer.

use crate::io::scene::Mark;
use crate::io::view::View;
use crate::text::{Language, Text};
use crate::widgets::coach::marks;
use crate::worker::tasks::{Finding, Task};
use gomoku::coach::Assessment;
use gomoku::game::Game;

/// Enough of a line to see its idea.
const LINE_MOVES: usize = 8;

pub struct Analysis {
    pub lines: usize,
    /// What was last asked about the position on the board, and the answer so far.
    pub task: Task,
    pub found: Option<Finding>,
}

impl Analysis {
    pub fn new() -> Self {
        Self { lines: 3, task: Task::Analyse { lines: 3 }, found: None }
    }

    fn best(&self) -> &[Assessment] {
        if let Some(Finding::Analysis { lines, .. }) = &self.found { lines } else { &[] }
    }

    pub fn marks(&self, game: &Game) -> Vec<Mark> {
        if let Some(Finding::Win(line)) = &self.found {
            return marks::sequence(line, game.turn()).collect();
        }
        let label = |it: &Assessment| {
            Some(Mark::Label(*it.line.first()?, it.outlook.percent().to_string()))
        };
        let best = self.best().first().and_then(|it| it.line.first()).copied().map(Mark::Target);
        self.best().iter().filter_map(label).chain(best).collect()
    }

    pub fn view(&self, game: &Game, is_busy: bool, language: Language, view: &mut View) {
        let (side, fours_only) =
            (language.colour(game.turn()), self.task == Task::Solve { fours_only: true });
        let status = match &self.found {
            _ if game.outcome().is_some() => language.say(Text::GameOver),
            Some(Finding::Analysis { depth, .. }) => language.fill(Text::BestFor, &[&side, depth]),
            Some(Finding::Win(line)) if line.len() == 1 => {
                language.fill(Text::SolverFive, &[&side, &spell(line)])
            }
            Some(Finding::Win(line)) => {
                language.fill(Text::SolverWin, &[&side, &line.len().div_ceil(2), &spell(line)])
            }
            Some(Finding::NoWin) => language
                .fill(if fours_only { Text::NoWinByFours } else { Text::NoWinByThreats }, &[&side]),
            _ if is_busy => language.say(Text::Looking),
            _ => language.say(Text::SolverUndecided),
        };
        view.text("#analysis-status", status)
            .value("#line-count", self.lines.to_string())
            .enabled("#by-fours", game.outcome().is_none())
            .enabled("#by-threats", game.outcome().is_none())
            .rows("#best-lines", "best-row", self.best(), |row, it| {
                row.text(".chance", language.outlook(it.outlook))
                    .text(".line", spell(&it.line[..it.line.len().min(LINE_MOVES)]))
            });
    }
}

fn spell(line: &[gomoku::rules::Point]) -> String {
    line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
