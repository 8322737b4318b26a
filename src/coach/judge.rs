//! The coach's one judgement: the move that it recommends, and the moves that it accepts.

use super::assess::{Assessment, Outlook, after, assess, favourites, glance};
use super::best_play;
use super::goal::{Choice, Goal, is_slip};
use super::obvious::natural_moves;
use super::rows::{Row, blocks, fives, left_standing, pressing};
use super::shape::figure;
use crate::engine::Engine;
use crate::rules::{Point, Position};

/// How many of the moves that catch the eye are tried in a lost position with nothing to block.
const LAST_TRIES: usize = 3;

/// Why a move is accepted or refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// It meets the goal.
    Meets,
    /// The coach's own move does not meet the goal either, and is no better.
    BestTry,
    /// There was a five to make here.
    MissedFive(Point),
    /// It had to block this row.
    LeftRow(Row),
    /// The reply shows what is wrong with it.
    FallsShort,
}

/// The answer to an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Judgement {
    /// Whether the move is accepted.
    pub good: bool,
    /// Why.
    pub verdict: Verdict,
    /// The opponent's side of it: the refutation of a bad move, the longest defence to a good one.
    pub reply: Assessment,
}

/// Judges a legal move on its merits, so any move as good as the expected one passes.
/// The move that [`hint`](super::hint) gives passes whatever the goal.
pub fn judge(engine: &mut Engine, position: &Position, at: Point, goal: Goal) -> Judgement {
    let mut judgement = Judge::new(engine, &mut Notes::default()).judge(position, Some(at), goal);
    let next = after(position, Some(at));
    judgement.reply = best_play::defend(engine, &next, judgement.reply);
    judgement.reply.line = best_play::attack(engine, &next, &judgement.reply, &[]);
    judgement
}

/// What has been worked out. It saves time and changes no answer.
#[derive(Default)]
pub(super) struct Notes {
    assessed: Vec<(Position, Assessment)>,
    recommended: Vec<(Position, Choice)>,
}

fn recall<T: Clone>(notes: &[(Position, T)], position: &Position) -> Option<T> {
    notes.iter().find(|(about, _)| about == position).map(|(_, note)| note.clone())
}

/// Each of its answers depends on the question alone.
pub(super) struct Judge<'a> {
    engine: &'a mut Engine,
    notes: &'a mut Notes,
}

impl<'a> Judge<'a> {
    pub fn new(engine: &'a mut Engine, notes: &'a mut Notes) -> Self {
        Self { engine, notes }
    }

    pub fn assess(&mut self, position: &Position) -> Assessment {
        recall(&self.notes.assessed, position).unwrap_or_else(|| {
            let found = assess(self.engine, position);
            self.notes.assessed.push((position.clone(), found.clone()));
            found
        })
    }

    /// The assessment if there is one already, and else a quick one.
    pub fn glance(&mut self, position: &Position) -> Assessment {
        recall(&self.notes.assessed, position).unwrap_or_else(|| glance(self.engine, position))
    }

    /// The line of a proven win, along the moves that were `played` where they are as good.
    pub fn play_out(&mut self, position: &Position, played: &[Point]) -> Vec<Point> {
        let found = self.assess(position);
        best_play::attack(self.engine, position, &found, played)
    }

    pub fn consider(&mut self, position: &Position, at: Option<Point>) -> Choice {
        let fives = fives(position);
        let makes_five = at.is_some_and(|at| fives.contains(&at));
        Choice {
            at,
            reply: self.assess(&after(position, at)),
            missed_five: fives.first().copied().filter(|_| !makes_five),
            left_row: left_standing(position, at),
            is_idle_four: pressing(position).is_empty()
                && at.is_some_and(|at| is_four(position, at)),
        }
    }

    /// The move to play, in a game that is not over.
    pub fn recommend(&mut self, position: &Position) -> Choice {
        recall(&self.notes.recommended, position).unwrap_or_else(|| {
            let best = self.choose(position);
            self.notes.recommended.push((position.clone(), best.clone()));
            best
        })
    }

    pub fn judge(&mut self, position: &Position, at: Option<Point>, goal: Goal) -> Judgement {
        let tried = self.consider(position, at);
        // A chance to keep is also measured against the best move, as a review measures it.
        if tried.meets(goal) && !matches!(goal, Goal::Keep(_)) {
            return Judgement { good: true, verdict: Verdict::Meets, reply: tried.reply };
        }
        let best = self.recommend(position);
        // The recommended move may come with a proof that is not seen from after it.
        let tried = if at == best.at { best.clone() } else { tried };
        let verdict = match (tried.missed_five, &tried.left_row, goal) {
            _ if tried.meets(goal) && !is_slip(best.chance(), tried.chance()) => Verdict::Meets,
            _ if !best.meets(goal) && tried.is_as_good_as(&best) => Verdict::BestTry,
            (Some(five), ..) => Verdict::MissedFive(five),
            (_, Some(row), Goal::Outlast(_)) => Verdict::LeftRow(row.clone()),
            _ => Verdict::FallsShort,
        };
        let good = matches!(verdict, Verdict::Meets | Verdict::BestTry);
        Judgement { good, verdict, reply: tried.reply }
    }

    fn choose(&mut self, position: &Position) -> Choice {
        let found = self.assess(position);
        let favourite = found.line.first().copied();
        if let Some(reply) = found.sequel() {
            let left_row = left_standing(position, favourite);
            return Choice {
                at: favourite,
                reply,
                missed_five: None,
                left_row,
                is_idle_four: false,
            };
        }
        // The search may put in a four before it blocks. A person is better told to block.
        let blocks = blocks(position);
        let only_delays =
            !found.outlook.is_won() && favourite.is_some_and(|at| !blocks.contains(&at));
        let first = if only_delays { self.best_of(position, &blocks) } else { None }
            .unwrap_or_else(|| self.consider(position, favourite));
        if first.meets(Goal::Hold) {
            return first;
        }
        // Before giving the game up, try more than the search's favourite.
        if !matches!(found.outlook, Outlook::Loses(_)) {
            let others = favourites(self.engine, position);
            let candidates = blocks.iter().copied().chain(favourite).chain(others);
            let mut choices = candidates.map(|at| self.consider(position, Some(at)));
            if let Some(holding) = choices.find(|it| it.meets(Goal::Hold)) {
                return holding;
            }
        }
        self.best_of(position, &last_tries(position, blocks)).unwrap_or(first)
    }

    /// The best block that meets a goal.
    pub fn block(&mut self, position: &Position, goal: Goal) -> Option<Choice> {
        self.best_of(position, &blocks(position)).filter(|it| it.meets(goal))
    }

    fn best_of(&mut self, position: &Position, moves: &[Point]) -> Option<Choice> {
        let choices = moves.iter().map(|&at| self.consider(position, Some(at)));
        choices.min_by_key(|it| it.reply.outlook.rank())
    }
}

fn is_four(position: &Position, at: Point) -> bool {
    figure(position, at).is_some_and(|it| it.shape.has_four())
}

/// What a person would play in a lost position.
fn last_tries(position: &Position, blocks: Vec<Point>) -> Vec<Point> {
    if !blocks.is_empty() {
        return blocks;
    }
    let moves = natural_moves(position).into_iter();
    moves.filter(|&at| !is_four(position, at)).take(LAST_TRIES).collect()
}
