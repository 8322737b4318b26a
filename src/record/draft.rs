//! A game as a file gives it, and how it becomes a record of legal moves.

use super::limits::Tally;
use super::{GameResult, Note, ReadError, Record, Tree};
use crate::game::{Action, Game, IllegalMove};
use crate::rules::{Point, Position, Rule, Size};

/// What every parser makes. Its moves have not been judged.
pub(super) struct Draft {
    /// All but the moves. Its rule is the first to try.
    pub record: Record,
    /// The rule that the file states or implies.
    pub rule: Option<Rule>,
    /// Each move before what follows it, and that before its alternatives.
    pub steps: Vec<Step>,
    pub unstated_result: UnstatedResult,
}

pub(super) struct Step {
    /// Counted from 1 along the line.
    pub number: u32,
    pub action: Action,
    pub comment: String,
}

/// Where the result comes from if the file states none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum UnstatedResult {
    Unknown,
    /// The end of the main line, if it ends the game.
    Board,
    /// The same, or else a referee saw the illegal move at which the line is cut.
    BoardOrForfeit,
}

impl Draft {
    pub fn new(size: Size, tally: &mut Tally) -> Result<Self, ReadError> {
        tally.game()?;
        Ok(Self {
            record: Record::new(Position::new(size, Rule::default())),
            rule: None,
            steps: Vec::new(),
            unstated_result: UnstatedResult::Board,
        })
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
        self.steps.push(Step { number: after + 1, action, comment: String::new() });
        Ok(())
    }

    pub fn note(&mut self, note: Note) {
        if !self.record.notes.contains(&note) {
            self.record.notes.push(note);
        }
    }

    /// Settles the rule, and keeps the moves that are legal under it.
    pub fn finish(mut self, chosen: Option<Rule>) -> Record {
        let known = chosen.or(self.rule);
        let (rule, verdict) = known.map_or_else(|| self.guess(), |rule| (rule, self.judge(rule)));
        let mut record = self.record;
        record.start.rule = rule;
        for text in record.players.iter_mut().chain([&mut record.title, &mut record.date]) {
            if text.trim().is_empty() {
                text.clear();
            }
        }
        record.notes.extend(known.is_none().then_some(Note::RuleAssumed(rule)));
        grow(&mut record.tree, self.steps.drain(..).zip(verdict.kept));
        if record.result.is_none() && self.unstated_result != UnstatedResult::Unknown {
            let game = record.main_game();
            let forfeit =
                verdict.cut.is_some() && self.unstated_result == UnstatedResult::BoardOrForfeit;
            record.result = (game.outcome().map(GameResult::from))
                .or(forfeit.then_some(GameResult::Win(game.turn().other())));
        }
        record.notes.extend(verdict.cut.map(|(number, cause)| Note::Cut { number, cause }));
        if verdict.variations_cut > 0 {
            record.notes.push(Note::VariationsCut(verdict.variations_cut));
        }
        record
    }

    /// The first rule that allows every move, or failing that the most.
    fn guess(&self) -> (Rule, Verdict) {
        let first = self.record.start.rule;
        let mut best = (first, self.judge(first));
        for &rule in Rule::ALL.iter().filter(|&&rule| rule != first) {
            if best.1.lost() > 0 {
                let verdict = self.judge(rule);
                if verdict.lost() < best.1.lost() {
                    best = (rule, verdict);
                }
            }
        }
        best
    }

    /// Plays through every line with one game, taking moves back at each fork.
    fn judge(&self, rule: Rule) -> Verdict {
        let mut game = Game::from_position(Position { rule, ..self.record.start.clone() });
        let mut verdict = Verdict::default();
        let mut on_main_line = true;
        for (index, step) in self.steps.iter().enumerate() {
            let number = step.number as usize;
            on_main_line &= number == index + 1;
            while game.actions().len() >= number {
                game.undo();
            }
            if game.actions().len() + 1 == number {
                match game.apply(step.action) {
                    Ok(()) => {}
                    Err(cause) if on_main_line => verdict.cut = Some((number, cause)),
                    Err(_) => verdict.variations_cut += 1,
                }
            }
            verdict.kept.push(game.actions().len() == number);
        }
        verdict
    }
}

/// What one rule makes of a draft.
#[derive(Default)]
struct Verdict {
    /// For each step, whether it and the moves before it are legal.
    kept: Vec<bool>,
    cut: Option<(usize, IllegalMove)>,
    variations_cut: usize,
}

impl Verdict {
    fn lost(&self) -> usize {
        self.kept.iter().filter(|&&kept| !kept).count()
    }
}

fn grow(tree: &mut Tree, steps: impl Iterator<Item = (Step, bool)>) {
    let mut line = vec![Tree::ROOT];
    for (step, _) in steps.filter(|&(_, kept)| kept) {
        line.truncate(step.number as usize);
        let id = tree.add(line[line.len() - 1], step.action);
        tree.append_comment(id, step.comment);
        line.push(id);
    }
}

/// The point in a format that counts rows from 0 at the top. One below the board keeps its
/// number, and so is off the board still.
pub(super) fn from_top(size: Size, column: u8, row: u8) -> Point {
    Point::new(column, (size.lines() - 1).checked_sub(row).unwrap_or(row))
}

/// The rule that a name implies: a rule's own, an opening rule's, a Gomocup league's, or the
/// Gomocup protocol's number.
pub(super) fn rule_named(name: &str) -> Option<Rule> {
    let name = name.trim().to_ascii_lowercase();
    let has = |words: &str| words.split(' ').any(|word| name.contains(word));
    if has("renju soos taraguchi yamaguchi tarannikov sakata 连珠 連珠 有禁")
        || matches!(&*name, "2" | "4" | "5" | "rif")
    {
        Some(Rule::Renju)
    } else if has("free fastgame 无禁 無禁") || name == "0" {
        Some(Rule::Freestyle)
    } else {
        (has("standard") || name == "1").then_some(Rule::Standard)
    }
}
