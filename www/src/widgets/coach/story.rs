//! A review in words, told to the player whom it is about. `foe` is what to call the other.

use super::words::own_moves;
use crate::text::{Language, Text};
use gomoku::coach::{Cause, Fault, Goal, Merit, Moment, Shape};
use gomoku::game::{Game, Outcome};
use gomoku::rules::Point;

impl Language {
    /// One sentence on a mistake, which does not give the better move away.
    pub fn what_decided(self, moment: &Moment, foe: &str) -> String {
        let text = match (&moment.fault, moment.shape) {
            (Fault::MissedWin(1), _) => Text::DecidedFive,
            (Fault::MissedWin(_), _) => Text::DecidedMissedWin,
            (Fault::MissedBlock(_), Some(Shape::OpenThree)) => Text::DecidedThree,
            (Fault::MissedBlock(_), Some(Shape::BrokenThree)) => Text::DecidedBroken,
            (Fault::MissedBlock(_), _) => Text::DecidedFour,
            (Fault::AllowedWin(_), Some(shape)) if moment.is_one_blow => {
                return self.fill(Text::DecidedFork, &[&moment.number, &foe, &self.a_shape(shape)]);
            }
            _ if moment.is_astray => return self.fill(Text::DecidedAstray, &[&moment.number]),
            (Fault::AllowedWin(_), _) => Text::DecidedThreats,
            (Fault::Slip(..), _) => Text::DecidedSlip,
        };
        self.fill(text, &[&moment.number, &foe])
    }

    pub fn verdict(self, cause: Cause, game: &Game, foe: &str) -> String {
        match cause {
            Cause::Move(number) => self.fill(Text::CauseMove, &[&number]),
            Cause::Slide(number) => self.fill(Text::CauseSlide, &[&number]),
            Cause::Start => self.fill(Text::CauseStart, &[&foe]),
            Cause::Unproven if matches!(game.outcome(), Some(Outcome::Time { .. })) => {
                self.say(Text::CauseTime)
            }
            Cause::Unproven => self.say(Text::CauseUnproven),
            Cause::WasWinning => self.say(Text::CauseWasWinning),
            Cause::Won => self.say(Text::CauseWon),
            Cause::NoWinner => self.say(Text::CauseNoWinner),
        }
    }

    /// Where to look for the better move.
    pub fn nudge(self, moment: &Moment, played: Option<Point>, foe: &str) -> String {
        let nudge = match moment.fault {
            Fault::MissedWin(_) => self.say(Text::NudgeWin),
            Fault::MissedBlock(_) => self.fill(Text::NudgeBlock, &[&foe]),
            Fault::AllowedWin(_) => self.fill(Text::NudgeThreat, &[&foe]),
            Fault::Slip(..) => self.say(Text::NudgeBuild),
        };
        played.map_or(self.say(Text::YouPassed), |at| self.fill(Text::YouPlayed, &[&at])) + &nudge
    }

    /// A headline and the reason. `is_punished` says that the opponent found the win.
    pub fn moment(self, moment: &Moment, foe: &str, is_punished: bool) -> (String, String) {
        let shape = self.a_shape(moment.shape.unwrap_or(Shape::Five));
        let (moves, better) = (own_moves(moment.line.len() as u32), &moment.better);
        let (headline, why) = match moment.fault {
            Fault::MissedWin(plies) => {
                return match plies {
                    1 => (self.fill(Text::YouHad, &[&shape]), self.fill(Text::WhyFive, &[better])),
                    _ if moment.is_one_blow => {
                        (self.fill(Text::YouHad, &[&shape]), self.fill(Text::WhyBlow, &[better]))
                    }
                    _ => (
                        self.fill(Text::YouHadWin, &[&moves]),
                        self.fill(Text::WhyWin, &[better, &shape]),
                    ),
                };
            }
            Fault::MissedBlock(_) => {
                let why =
                    if moment.shape >= Some(Shape::Four) { Text::WhyFour } else { Text::WhyThree };
                (self.fill(Text::FoeHad, &[&foe, &shape]), self.say(why))
            }
            Fault::AllowedWin(_) if moment.is_one_blow => {
                let headline = if is_punished { Text::FoeFound } else { Text::FoeCouldMake };
                let why = if moment.shape == Some(Shape::FoulTrap) {
                    Text::WhyTrap
                } else {
                    Text::WhyFork
                };
                (self.fill(headline, &[&foe, &shape]), self.say(why))
            }
            Fault::AllowedWin(_) => {
                let why = if moment.is_seeable() { Text::WhyThreats } else { Text::WhyLongThreats };
                (self.fill(Text::FoeCouldForce, &[&foe]), self.fill(why, &[&shape]))
            }
            Fault::Slip(from, to) => {
                let (headline, why) = if moment.is_astray {
                    (self.say(Text::TooFar), Text::WhyAstray)
                } else if from == 99 {
                    (self.say(Text::LeadLost), Text::WhyLeadLost)
                } else {
                    let headline = if to < 15 { Text::FoeTookOver } else { Text::FoeGained };
                    (self.fill(headline, &[&foe]), Text::WhySlip)
                };
                (headline, self.fill(why, &[&from, &to]))
            }
        };
        let remedy = match (moment.goal, &moment.fault) {
            (Goal::Outlast(_), _) => Text::WouldDelay,
            (_, Fault::Slip(..)) => Text::LooksBetter,
            (_, Fault::MissedBlock(_)) if moment.better_blocks => Text::WouldStop,
            _ if moment.line.first() == Some(better) => Text::TakeItFirst,
            _ => Text::SeemsToHold,
        };
        let mut words = why + &self.fill(remedy, &[better]);
        if let (Fault::MissedBlock(row), true) = (&moment.fault, moment.better_blocks) {
            words += &self.if_far_block(std::slice::from_ref(row), *better);
        }
        (headline, words)
    }

    /// A headline and the reason.
    pub fn merit(self, merit: &Merit, at: Point, foe: &str) -> (String, String) {
        let about = |headline, shape, why| {
            (self.fill(headline, &[&self.a_shape(shape)]), self.fill(why, &[&at, &foe]))
        };
        match merit {
            Merit::Choice => (self.say(Text::MeritChoice), self.fill(Text::WhyChoice, &[&at])),
            Merit::Block(row) => about(Text::MeritBlock, row.shape(), Text::WhyBlock),
            Merit::Fork(figure) => about(Text::MeritFork, figure.shape, Text::WhyOwnFork),
            Merit::Combination(_) => {
                (self.say(Text::MeritWin), self.fill(Text::WhyOwnWin, &[&at, &foe]))
            }
        }
    }
}
