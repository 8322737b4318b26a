//! Analysis: a deeper look at one position, which adds to the judgement and takes nothing back.

use super::assess::{Assessment, Outlook, assess};
use crate::engine::{Engine, Method, Report, Solution};
use crate::rules::Position;

/// Keeps what is proven about a position, so that the search and the solver tell one story.
#[derive(Debug)]
pub struct Study {
    position: Position,
    known: Assessment,
}

impl Study {
    /// Starts from the coach's judgement, made with this engine, of a game that is not over.
    pub fn new(engine: &mut Engine, position: &Position) -> Self {
        Self { position: position.clone(), known: assess(engine, position) }
    }

    /// The position under study.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The best lines, given the report of any search of the position.
    pub fn lines(&mut self, report: &Report) -> Vec<Assessment> {
        let proofs = std::iter::once(report.proof).chain(std::iter::repeat(None));
        let mut lines: Vec<_> =
            report.lines.iter().zip(proofs).map(|(it, proof)| Assessment::of(it, proof)).collect();
        self.learn(&lines[0]);
        match self.known.outlook {
            Outlook::Wins(_) => {
                lines.retain(|it| it.line.first() != self.known.line.first());
                lines.insert(0, self.known.clone());
                lines.truncate(report.lines.len());
            }
            lost @ Outlook::Loses(_) => lines.iter_mut().for_each(|it| it.outlook = lost),
            Outlook::SeemsWon | Outlook::Open(_) | Outlook::SeemsLost => {}
        }
        lines
    }

    /// As [`Engine::solve`], but a win that is already proven is an answer by threats too,
    /// though its first move may be quiet.
    pub fn solve(&mut self, engine: &mut Engine, method: Method, max_nodes: u64) -> Solution {
        if method == Method::Threats && matches!(self.known.outlook, Outlook::Wins(_)) {
            return Solution::Win(self.known.line.clone());
        }
        let solution = engine.solve(&self.position, method, max_nodes);
        if let Solution::Win(line) = &solution {
            let outlook = Outlook::Wins(line.len() as u32);
            self.learn(&Assessment { outlook, line: line.clone() });
        }
        solution
    }

    /// A proof replaces an estimate, and a longer proof.
    fn learn(&mut self, found: &Assessment) {
        let length = |it: &Assessment| match it.outlook {
            Outlook::Wins(plies) | Outlook::Loses(plies) => plies,
            Outlook::SeemsWon | Outlook::Open(_) | Outlook::SeemsLost => u32::MAX,
        };
        if length(found) < length(&self.known) {
            self.known = found.clone();
        }
    }
}
