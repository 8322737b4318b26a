//! A game as a file gives it, and how it becomes a record of legal moves.

use super::error::excerpt;
use super::judge::Verdict;
use super::limits::Tally;
use super::result::Stated;
use super::tree::{Remarks, Slot};
use super::{GameResult, Mark, Note, Part, ReadError, Record, Tree};
use crate::game::{Action, Game};
use crate::rules::{Point, Position, Rule, Size};

/// A notice has room for the names of so many fields.
const NAMED_FIELDS: usize = 8;

/// What every parser makes. Its moves have not been judged.
pub(super) struct Draft {
    /// All but the moves.
    pub record: Record,
    /// The rule that the file states or implies.
    pub rule: Option<Rule>,
    /// Failing that, the rules to try in turn.
    pub guesses: &'static [Rule],
    /// Each move before what follows it, and that before its alternatives.
    pub steps: Vec<Step>,
    /// The steps' comments and marks. Those of the start are in the record.
    pub remarks: Remarks,
    pub unstated_result: UnstatedResult,
    /// The count of the main line's moves, if variations go on from its end.
    pub main_moves: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    /// Counted from 1 along the line.
    pub number: u32,
    pub action: Action,
    pub remarks: Slot,
}

/// Where the result comes from if the file states none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum UnstatedResult {
    Unknown,
    /// The end of the main line, if it ends the game.
    Board,
    /// The same; or else a referee saw the illegal move at which the line is cut; or else this,
    /// which the file makes likely. Without it, the player is told that the result is lost.
    BoardOrForfeit(Option<GameResult>),
}

impl Draft {
    pub fn new(size: Size, tally: &mut Tally) -> Result<Self, ReadError> {
        tally.game()?;
        Ok(Self::of(Record::new(Position::new(size, Rule::default()))))
    }

    /// A game that has been counted already.
    pub fn of(record: Record) -> Self {
        let unstated_result = UnstatedResult::Board;
        Self {
            record,
            rule: None,
            guesses: Rule::ALL,
            steps: Vec::new(),
            remarks: Remarks::default(),
            unstated_result,
            main_moves: None,
        }
    }

    /// Adds a move to the line last added to.
    pub fn push(&mut self, action: Action, tally: &mut Tally) -> Result<(), ReadError> {
        self.branch(self.steps.last().map_or(0, |step| step.number), action, tally)
    }

    /// Adds a move after so many of the line last added to.
    pub fn branch(
        &mut self,
        after: u32,
        action: Action,
        tally: &mut Tally,
    ) -> Result<(), ReadError> {
        tally.node()?;
        self.steps.push(Step { number: after + 1, action, remarks: Slot::default() });
        Ok(())
    }

    /// Adds a line to the comment of a step, or of the start.
    pub fn comment(&mut self, step: Option<usize>, more: &str) {
        let (remarks, slot) = self.remarks_of(step);
        remarks.append_comment(slot, more);
    }

    /// Marks a point in the position after a step, or at the start. The size must be known.
    pub fn mark(&mut self, step: Option<usize>, mark: Mark) {
        if self.record.start.board.size().contains(mark.at) {
            let (remarks, slot) = self.remarks_of(step);
            remarks.add_mark(slot, mark);
        } else {
            self.leave_out(Part::SomeMarks);
        }
    }

    fn remarks_of(&mut self, step: Option<usize>) -> (&mut Remarks, &mut Slot) {
        match step {
            Some(step) => (&mut self.remarks, &mut self.steps[step].remarks),
            None => self.record.tree.remarks_mut(Tree::ROOT),
        }
    }

    pub fn note(&mut self, note: Note) {
        if !self.record.notes.contains(&note) {
            self.record.notes.push(note);
        }
    }

    pub fn leave_out(&mut self, part: Part) {
        self.note(Note::LeftOut(part));
    }

    pub fn leave_out_field(&mut self, name: &str) {
        let name = excerpt(name);
        let listed = self.record.notes.iter_mut().find_map(|note| match note {
            Note::LeftOut(Part::Fields(names)) => Some(names),
            _ => None,
        });
        match listed {
            Some(names) if names.len() < NAMED_FIELDS && !names.contains(&name) => names.push(name),
            Some(_) => {}
            None => self.leave_out(Part::Fields(vec![name])),
        }
    }

    pub fn state(&mut self, stated: Stated) {
        (self.record.result, self.record.won_by) = (stated.result, stated.won_by);
    }

    /// Takes the value of a field for the result, or says that it cannot.
    pub fn state_field(&mut self, value: &str) {
        match Stated::in_field(value) {
            Some(Stated { result: None, .. }) => self.unstated_result = UnstatedResult::Unknown,
            Some(stated) => self.state(stated),
            None => self.note(Note::ResultUnclear(excerpt(value))),
        }
    }

    /// Settles the rule, and keeps the moves that are legal under it.
    pub fn finish(self, chosen: Option<Rule>) -> Record {
        let known = chosen.or(self.rule);
        let (rule, verdict) = known.map_or_else(|| self.guess(), |rule| (rule, self.judge(rule)));
        let mut record = self.record;
        record.start.rule = rule;
        for text in record.players.iter_mut().chain([&mut record.title, &mut record.date]) {
            if text.trim().is_empty() {
                text.clear();
            }
        }
        // What was merely left out matters least, so it is told last.
        let (left_out, others) =
            record.notes.drain(..).partition(|note| matches!(note, Note::LeftOut(_)));
        record.notes = others;
        record.notes.extend(known.is_none().then_some(Note::RuleAssumed(rule)));
        grow(&mut record.tree, &self.steps, &verdict.kept, &self.remarks);
        if let Some(moves) = self.main_moves {
            let line = record.tree.path(record.tree.line_end(Tree::ROOT));
            record.tree.end_at(line.into_iter().take(moves).next_back().unwrap_or(Tree::ROOT));
        }
        if record.result.is_none() {
            settle_result(&mut record, self.unstated_result, verdict.cut.is_some());
        }
        record.notes.extend(verdict.cut.map(|(number, cause)| Note::Cut { number, cause }));
        if verdict.variations_cut > 0 {
            record.notes.push(Note::VariationsCut(verdict.variations_cut));
        }
        record.notes.extend::<Vec<_>>(left_out);
        record
    }

    /// The first rule that allows every move, or failing that the most.
    fn guess(&self) -> (Rule, Verdict) {
        let mut best = (self.guesses[0], self.judge(self.guesses[0]));
        for &rule in &self.guesses[1..] {
            if best.1.lost() > 0 {
                let verdict = self.judge(rule);
                if verdict.lost() < best.1.lost() {
                    best = (rule, verdict);
                }
            }
        }
        best
    }

    fn judge(&self, rule: Rule) -> Verdict {
        let start = Position { rule, ..self.record.start.clone() };
        Verdict::of(&self.steps, Game::from_position(start))
    }
}

fn settle_result(record: &mut Record, source: UnstatedResult, is_cut: bool) {
    record.result = match source {
        UnstatedResult::Unknown => None,
        UnstatedResult::Board => record.shown_result(),
        UnstatedResult::BoardOrForfeit(likely) => {
            let offender = record.game_at(record.tree.line_end(Tree::ROOT)).turn();
            let forfeit = is_cut.then_some(GameResult::Win(offender.other()));
            let result = record.shown_result().or(forfeit).or(likely);
            record.notes.extend(result.is_none().then_some(Note::LeftOut(Part::Result)));
            result
        }
    };
}

fn grow(tree: &mut Tree, steps: &[Step], kept: &[bool], remarks: &Remarks) {
    let steps = steps.iter().zip(kept).filter(|&(_, &kept)| kept);
    tree.reserve(steps.clone().count());
    let mut line = vec![Tree::ROOT];
    for (step, _) in steps {
        line.truncate(step.number as usize);
        // A file may give the same move twice, with remarks each time.
        let id = tree.add(line[line.len() - 1], step.action);
        let (own, slot) = tree.remarks_mut(id);
        own.copy(slot, remarks, step.remarks);
        line.push(id);
    }
}

/// The point in a format that counts rows from 0 at the top. One below the board keeps its
/// number, and so is off the board still.
pub(super) fn from_top(size: Size, column: u8, row: u8) -> Point {
    Point::new(column, (size.lines() - 1).checked_sub(row).unwrap_or(row))
}
