//! Goes over a game for one of its players: the few moves to learn from, and why it went as it did.

use super::assess::Outlook;
use super::goal::Goal;
use super::judge::{Judge, Notes};
use super::moment::{Fault, Moment};
use super::praise::{Played, Praise};
use super::survey::Survey;
use crate::engine::Engine;
use crate::game::{Game, Outcome};
use crate::rules::Stone;
use std::cmp::Reverse;
use std::fmt;

/// With the good move. More would bury the one that matters.
const MOMENTS: usize = 3;
/// So many suspects may prove innocent before the rest are left alone.
const ACQUITTALS: usize = 3;
/// Positions glanced at in one step.
const STRIDE: usize = 4;
/// Chances in percent: at most this is a lost game, and at least that is still a fair one.
const LOST: u8 = 12;
const FAIR: u8 = 40;
/// A smaller fall into a lost game is only the last step of a slide.
const CLIFF: u8 = 18;

/// Why the game went the way it did for the player under review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Cause {
    /// Their move with this number lost it. It is one of the moments.
    Move(usize),
    /// It was lost over several moves, of which this was the first.
    Slide(usize),
    /// It was lost before their first move.
    Start,
    /// They gave up, or ran out of time, in a position that was not lost.
    Unproven,
    /// The same in one that was as good as won.
    WasWinning,
    /// They won.
    Won,
    /// Nobody has won.
    NoWinner,
}

/// A review in progress. Moments come in the order in which to tell them, the simplest first.
pub struct Review {
    side: Stone,
    winner: Option<Stone>,
    survey: Survey,
    notes: Notes,
    /// The indices of the moves still to be looked into, the next one last.
    suspects: Vec<usize>,
    is_surveyed: bool,
    examined: Vec<usize>,
    moments: Vec<Moment>,
    praise: Option<Praise>,
}

impl Review {
    /// Prepares to review one side's moves in a game, finished or not.
    pub fn new(game: &Game, side: Stone) -> Self {
        let survey = Survey::new(game);
        let plain = |index: usize| Fault::plain(&survey.positions[index], survey.moves[index]);
        Self {
            side,
            winner: game.outcome().and_then(Outcome::winner),
            // These need no survey, so a beginner hears the reason at once.
            suspects: simplest_last(survey.turns(side), plain),
            survey,
            notes: Notes::default(),
            is_surveyed: false,
            examined: Vec::new(),
            moments: Vec::new(),
            praise: None,
        }
    }

    /// Does a fraction of a second's work. Returns whether there is more to do.
    pub fn step(&mut self, engine: &mut Engine) -> bool {
        let mut notes = std::mem::take(&mut self.notes);
        let judge = &mut Judge::new(engine, &mut notes);
        if self.is_surveyed || self.moments.is_empty() && !self.suspects.is_empty() {
            self.examine_next(judge);
        } else {
            self.survey_on(judge);
        }
        self.notes = notes;
        if self.is_surveyed {
            self.praise = self.find_praise();
        }
        !self.is_surveyed || self.next_suspect().is_some()
    }

    /// The player's chance in percent before each move and after the last, as far as it is known.
    pub fn chances(&self) -> Vec<Option<u8>> {
        (0..self.survey.positions.len()).map(|it| self.survey.chance(self.side, it)).collect()
    }

    /// The player's mistakes found so far.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// The player's best move, if one stands out and there is room for it.
    pub fn praise(&self) -> Option<&Praise> {
        self.praise.as_ref().filter(|_| self.moments.len() < MOMENTS)
    }

    /// The verdict, once there is no more to do.
    pub fn cause(&self) -> Cause {
        let last = self.chance(self.survey.moves.len());
        match self.winner() {
            None => return Cause::NoWinner,
            Some(winner) if winner == self.side => return Cause::Won,
            Some(_) if last >= 100 - LOST => return Cause::WasWinning,
            Some(_) if last > LOST => return Cause::Unproven,
            Some(_) => {}
        }
        let could_be_saved = |it: &&Moment| !matches!(it.goal, Goal::Outlast(_));
        let mut moments = self.moments.iter().filter(could_be_saved);
        match moments.find(|it| self.is_cliff(it.number - 1)) {
            Some(moment) => Cause::Move(moment.number),
            None => self.slide().map_or(Cause::Start, |index| Cause::Slide(index + 1)),
        }
    }

    /// Who won, or whose win is proven where the record stops.
    pub fn winner(&self) -> Option<Stone> {
        let is_proven = |&side: &Stone| self.survey.proven_from(side).is_some();
        self.winner.or_else(|| Stone::BOTH.into_iter().find(is_proven))
    }

    /// After how many moves the winner had a proven win that they never let go.
    pub fn proven_from(&self) -> Option<usize> {
        self.survey.proven_from(self.winner()?)
    }

    fn chance(&self, index: usize) -> u8 {
        self.survey.chance(self.side, index).unwrap_or(50)
    }

    /// Whether the move at this index took the player from a real chance to none, for good.
    fn is_cliff(&self, index: usize) -> bool {
        let mut later = index + 1..self.survey.positions.len();
        self.chance(index) >= self.chance(index + 1) + CLIFF
            && later.all(|it| self.chance(it) <= LOST)
    }

    /// The index of the player's last move from a fair position. White never has much of one.
    fn slide(&self) -> Option<usize> {
        let mut turns = self.survey.turns(self.side);
        let best = turns.clone().map(|index| self.chance(index)).max().filter(|&it| it > LOST)?;
        turns.rfind(|&index| self.chance(index) >= FAIR.min(best - best / 4))
    }

    fn survey_on(&mut self, judge: &mut Judge) {
        for _ in 0..STRIDE {
            let Some(index) = self.survey.next_unknown() else { break };
            let found = judge.glance(&self.survey.positions[index]);
            self.survey.note(index, &found);
        }
        if self.survey.next_unknown().is_none() {
            self.is_surveyed = true;
            self.list_suspects();
        }
    }

    fn suspicion(&self, index: usize) -> Option<Fault> {
        let Survey { positions, moves, .. } = &self.survey;
        let (before, reply) = (self.survey.outlook(index), self.survey.outlook(index + 1));
        let fault = Fault::suspected(&positions[index], moves[index], before, reply)?;
        let is_hopeless = match (&fault, before) {
            (Fault::MissedBlock(_), _) => Fault::plain(&positions[index], moves[index]).is_none(),
            // Nothing would have lasted longer.
            (Fault::AllowedWin(plies), Outlook::Loses(longest)) => plies + 1 >= longest,
            _ => false,
        };
        (!is_hopeless).then_some(fault)
    }

    fn list_suspects(&mut self) {
        let open = self.survey.turns(self.side).filter(|it| !self.examined.contains(it));
        self.suspects = simplest_last(open, |index| self.suspicion(index));
    }

    /// After the simplest reason comes the move that the verdict will name.
    fn next_suspect(&self) -> Option<usize> {
        // A glance may have missed what is wrong with it.
        let is_open = |index: &usize| !self.examined.contains(index);
        let has_lost = self.is_surveyed && matches!(self.cause(), Cause::Slide(_));
        let cliff = self.survey.turns(self.side).find(|&it| has_lost && self.is_cliff(it));
        let turning = cliff.or(self.slide().filter(|_| has_lost)).filter(is_open);
        let (found, simplest) = (self.moments.len(), self.suspects.last().copied());
        let is_weary = self.examined.len() >= found + ACQUITTALS;
        match found {
            MOMENTS.. => None,
            0 if !is_weary || !self.is_surveyed => simplest.or(turning),
            _ if is_weary || found + usize::from(self.praise.is_some()) == MOMENTS => {
                cliff.filter(is_open)
            }
            _ => turning.or(simplest),
        }
    }

    fn examine_next(&mut self, judge: &mut Judge) {
        let Some(index) = self.next_suspect() else { return };
        let Survey { positions, moves, .. } = &self.survey;
        let sequel: Vec<_> = moves[index + 1..].iter().map_while(|&it| it).collect();
        let moment =
            Moment::confirmed(judge, &positions[index], (index + 1, moves[index]), &sequel);
        // The same point, overlooked again, is nothing new to learn.
        let is_new = |new: &Moment| {
            let is_like = |old: &Moment| (old.better, old.shape) == (new.better, new.shape);
            self.is_surveyed && self.is_cliff(index) || !self.moments.iter().any(is_like)
        };
        let moment = moment.filter(is_new);
        self.moments.extend(moment);
        self.examined.push(index);
        self.suspects.retain(|&it| it != index);
        if self.is_surveyed {
            // The graph must say what the moment says.
            for index in [index + 1, index] {
                let found = judge.assess(&self.survey.positions[index]);
                self.survey.note(index, &found);
            }
            self.list_suspects();
        }
    }

    fn find_praise(&self) -> Option<Praise> {
        let (survey, won_from) = (&self.survey, self.survey.proven_from(self.side));
        let is_blamed = |index: usize| self.moments.iter().any(|it| it.number == index + 1);
        let praise = |index: usize| {
            Praise::of(&Played {
                number: index + 1,
                position: &survey.positions[index],
                at: survey.moves[index]?,
                favourite: survey.favourites[index],
                before: survey.outlook(index),
                reply: survey.outlook(index + 1),
                begins_win: won_from.is_some_and(|from| (from..from + 2).contains(&index)),
            })
        };
        // The verdict must not blame the move that is praised.
        let slide = self.slide().filter(|_| self.winner() == Some(self.side.other()));
        let turns = survey.turns(self.side).filter(|&it| !is_blamed(it) && Some(it) != slide);
        turns.filter_map(praise).max_by_key(Praise::rank)
    }
}

/// Of two faults of a kind, the later is the one that was punished.
fn simplest_last(
    indices: impl Iterator<Item = usize>,
    fault: impl Fn(usize) -> Option<Fault>,
) -> Vec<usize> {
    let mut suspects: Vec<_> =
        indices.filter_map(|index| Some((Reverse(fault(index)?.depth()), index))).collect();
    suspects.sort_unstable();
    suspects.into_iter().map(|it| it.1).collect()
}

impl fmt::Debug for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Review")
            .field("chances", &self.chances())
            .field("moments", &self.moments)
            .field("praise", &self.praise)
            .finish_non_exhaustive()
    }
}
