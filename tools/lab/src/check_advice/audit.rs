//! Asks the coach what a player would, and holds each answer against the others.

use gomoku::coach::{
    self, Cause, Fault, Goal, Hint, Idea, Judgement, Moment, Puzzle, Review, RowKind, Verdict,
};
use gomoku::engine::Engine;
use gomoku::game::Game;
use gomoku::record::link;
use gomoku::rules::{Point, Position};

use super::board;
use crate::sparring::{after, rewound};

/// A win that takes more of the player's moves than this is not being played out.
const LONGEST_PLAY: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Recommended,
    Blamed,
    Block,
    Five,
    Story,
}

impl Claim {
    pub const ALL: [Self; 5] =
        [Self::Recommended, Self::Blamed, Self::Block, Self::Five, Self::Story];

    pub fn words(self) -> &'static str {
        match self {
            Self::Recommended => "A move recommended is accepted",
            Self::Blamed => "A move blamed is refused",
            Self::Block => "A block blocks, or nothing does",
            Self::Five => "A missed five is pointed out",
            Self::Story => "The verdict agrees with the moments",
        }
    }
}

pub struct Audit {
    engine: Engine,
    checked: [usize; Claim::ALL.len()],
    pub failures: Vec<(Claim, String)>,
}

impl Audit {
    pub fn new() -> Self {
        Self { engine: Engine::new(coach::TABLE_BYTES), checked: [0; _], failures: Vec::new() }
    }

    /// How often a claim was checked, and how often it failed.
    pub fn count(&self, claim: Claim) -> (usize, usize) {
        (self.checked[claim as usize], self.failures.iter().filter(|it| it.0 == claim).count())
    }

    /// Reviews a game for its loser, tries each moment again, and asks for a hint wherever the
    /// loser had a row to block or either side a five to make.
    pub fn game(&mut self, game: &Game) {
        let loser = game.turn();
        let mut review = Review::new(game, loser);
        while review.step(&mut self.engine) {}
        self.story(game, &review);
        for (index, (stone, action)) in game.moves().enumerate() {
            let before = rewound(game, index);
            let moment = review.moments().iter().find(|it| it.number == index + 1);
            let fives = board::fives(before.position());
            if stone == loser
                && !fives.is_empty()
                && !action.point().is_some_and(|at| fives.contains(&at))
            {
                let first = review.moments().first();
                let is_told = first.is_some_and(|it| {
                    it.fault == Fault::MissedWin(1)
                        && board::fives(rewound(game, it.number - 1).position())
                            .contains(&it.better)
                });
                self.check(Claim::Five, is_told, &before, &first);
            }
            if let Some(moment) = moment {
                self.moment(&before, action.point(), moment);
            } else if !fives.is_empty() || (stone == loser && threat(before.position()).is_some()) {
                self.hint(&before);
            }
        }
    }

    /// A move that the verdict blames is a moment, and one that lost at a stroke is the verdict.
    fn story(&mut self, game: &Game, review: &Review) {
        let (chances, cause, moments) = (review.chances(), review.cause(), review.moments());
        let is_fatal = |number: usize| {
            chances[number - 1] >= Some(30) && chances[number..].iter().all(|&it| it <= Some(10))
        };
        let praised = review.praise().map(|it| it.number);
        let agrees = match cause {
            Cause::Move(number) => moments.iter().any(|it| it.number == number),
            Cause::Slide(number) => {
                praised != Some(number) && !moments.iter().any(|it| is_fatal(it.number))
            }
            Cause::Start | Cause::Unproven | Cause::WasWinning | Cause::Won | Cause::NoWinner => {
                false
            }
        };
        let is_short = moments.len() + usize::from(praised.is_some()) <= 3;
        self.check(Claim::Story, agrees && is_short, game, &(cause, review));
    }

    /// Solves a puzzle by its hints, and tries its own solution.
    pub fn puzzle(&mut self, puzzle: &Puzzle) {
        let (mut game, goal) = (Game::from_position(puzzle.position()), puzzle.goal());
        self.recommended(&game, puzzle.solution, goal);
        for _ in 0..LONGEST_PLAY {
            let Some(&at) = self.hint(&game).line.first() else { break };
            let judgement = self.recommended(&game, at, goal);
            if goal != Goal::Win || judgement.verdict != Verdict::Meets {
                return;
            }
            if game.play(at).is_ok() && game.outcome().is_some() {
                return;
            }
            if judgement.reply.line.first().is_none_or(|&reply| game.play(reply).is_err()) {
                break;
            }
        }
        self.check(Claim::Recommended, false, &game, &"the hints do not lead to five");
    }

    fn moment(&mut self, game: &Game, played: Option<Point>, moment: &Moment) {
        self.recommended(game, moment.better, moment.goal);
        let hint = self.hint(game);
        match (hint.idea, hint.line.first()) {
            // The review shows the block, where a hint may know of a long win.
            (Idea::ForcedWin(_) | Idea::FourFirst, Some(&at)) if moment.better_blocks => {
                self.recommended(game, at, moment.goal);
            }
            (_, at) => self.check(Claim::Recommended, at == Some(&moment.better), game, &hint),
        }
        if let Some(at) = played {
            let judgement = coach::judge(&mut self.engine, game.position(), at, moment.goal);
            self.check(Claim::Blamed, !judgement.good, game, moment);
        }
        if moment.better_blocks || matches!(moment.goal, Goal::Outlast(..=3)) {
            self.check(Claim::Block, blocks(game.position(), moment.better), game, moment);
        }
    }

    /// The move has to meet the goal, and not only be the best try.
    fn recommended(&mut self, game: &Game, at: Point, goal: Goal) -> Judgement {
        let judgement = coach::judge(&mut self.engine, game.position(), at, goal);
        let meets = judgement.good && judgement.verdict == Verdict::Meets;
        self.check(Claim::Recommended, meets, game, &(at, goal, &judgement));
        judgement
    }

    /// Asks for a hint, and checks what it says of fives and blocks.
    fn hint(&mut self, game: &Game) -> Hint {
        let position = game.position();
        let (hint, fives) = (coach::hint(&mut self.engine, position), board::fives(position));
        let at = hint.line.first().copied();
        if !fives.is_empty() {
            let is_told = hint.idea == Idea::MakeFive && at.is_some_and(|at| fives.contains(&at));
            self.check(Claim::Five, is_told, game, &hint);
            self.overlook_five(game, &fives);
        }
        let is_true = match hint.idea {
            Idea::BlockFour | Idea::AnswerThree => at.is_some_and(|at| blocks(position, at)),
            Idea::CannotBlock | Idea::CannotBlockThree => {
                threat(position).is_some()
                    && board::sequels(position).all(|(at, _)| !blocks(position, at))
            }
            Idea::MakeFive
            | Idea::ForcedWin(_)
            | Idea::FourFirst
            | Idea::StopAttack
            | Idea::Build => return hint,
        };
        self.check(Claim::Block, is_true, game, &hint);
        hint
    }

    /// Tries a move that is not one of the fives.
    fn overlook_five(&mut self, game: &Game, fives: &[Point]) {
        let position = game.position();
        let Some((at, _)) = board::sequels(position).find(|(at, _)| !fives.contains(at)) else {
            return;
        };
        let judgement = coach::judge(&mut self.engine, position, at, Goal::Win);
        let is_told =
            matches!(judgement.verdict, Verdict::MissedFive(five) if fives.contains(&five));
        self.check(Claim::Five, is_told && !judgement.good, game, &(at, judgement));
    }

    fn check(&mut self, claim: Claim, holds: bool, game: &Game, said: &dyn std::fmt::Debug) {
        self.checked[claim as usize] += 1;
        if !holds {
            self.failures.push((claim, format!("{} {said:?}", link::write(game))));
        }
    }
}

/// The worst that the side to move is threatened with.
fn threat(position: &Position) -> Option<RowKind> {
    let passed = Position { turn: position.turn.other(), ..position.clone() };
    [RowKind::Four, RowKind::OpenThree].into_iter().find(|&kind| board::has(&passed, kind))
}

fn blocks(position: &Position, at: Point) -> bool {
    threat(position).is_some_and(|kind| !board::has(&after(position, Some(at)), kind))
}
