//! A game: a start position and a stack of actions, from which all else follows.
//!
//! ```
//! use gomoku::game::{Game, IllegalMove};
//! use gomoku::rules::{Rule, Size, Stone};
//!
//! let mut game = Game::new(Size::default(), Rule::Standard);
//! let centre = game.size().centre();
//! game.play(centre)?;
//! assert_eq!(game.play(centre), Err(IllegalMove::Occupied(centre)));
//! game.undo();
//! assert_eq!((game.turn(), game.legal_moves().count()), (Stone::Black, 225));
//! # Ok::<(), IllegalMove>(())
//! ```

mod action;
mod clock;
mod outcome;
mod protocol;
mod seat;

pub use action::{Action, IllegalMove};
pub use clock::{Clock, TimeControl};
pub use outcome::Outcome;
pub use protocol::{Choice, Choices, Protocol, Step};
pub use seat::Seat;

use crate::rules::{Board, Point, Position, Rule, Size, Stone};
use protocol::Stage;

/// A game in progress or finished. It only ever holds legal actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    actions: Vec<Action>,
    undone: Vec<Action>,
    position: Position,
    outcome: Option<Outcome>,
    stage: Stage,
}

impl Game {
    /// A game on an empty board.
    pub fn new(size: Size, rule: Rule) -> Self {
        Self::from_position(Position::new(size, rule))
    }

    /// A game on an empty board that begins by an opening protocol, if that
    /// [suits](Protocol::suits) the rule.
    pub fn with_protocol(size: Size, rule: Rule, protocol: Protocol) -> Option<Self> {
        let stage = Stage::after(protocol, &[]);
        protocol.suits(rule).then(|| Self { stage, ..Self::new(size, rule) })
    }

    /// The same game before its first action.
    pub fn restarted(&self) -> Self {
        Self {
            stage: Stage::after(self.protocol(), &[]),
            ..Self::from_position(self.start.clone())
        }
    }

    /// A game from any position. One that already holds a five, or is full, is over at once.
    pub fn from_position(start: Position) -> Self {
        Self {
            outcome: Outcome::on_board(&start, start.board.stones()),
            position: start.clone(),
            start,
            actions: Vec::new(),
            undone: Vec::new(),
            stage: Stage::default(),
        }
    }

    /// The position before the first action.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The stones now.
    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// How the game begins.
    pub fn protocol(&self) -> Protocol {
        self.stage.protocol
    }

    /// The protocol, and what has been chosen and offered under it.
    pub fn choices(&self) -> Choices {
        let made = self.actions.iter().copied().filter(|action| action.is_choice()).collect();
        Choices { protocol: self.protocol(), made }
    }

    /// What the player to act must do.
    pub fn step(&self) -> Step {
        self.stage.due().map_or(Step::Play, |(step, _)| step)
    }

    /// The fifth moves on offer, until one is picked.
    pub fn offers(&self) -> &[Point] {
        &self.stage.offers
    }

    /// How many fifth moves Black has to offer in all, once the opening has settled that.
    pub fn offers_due(&self) -> Option<usize> {
        self.stage.offers_due
    }

    /// The colour held by the player to act. Outside an opening it is the side to move.
    pub fn actor(&self) -> Stone {
        self.stage.due().map_or(self.turn(), |(_, actor)| actor)
    }

    /// The seat that holds a colour now.
    pub fn seat_of(&self, stone: Stone) -> Seat {
        Seat::BOTH[stone.index() ^ usize::from(self.stage.swapped)]
    }

    /// The colour that a seat holds now.
    pub fn colour_of(&self, seat: Seat) -> Stone {
        Stone::BOTH[seat.index() ^ usize::from(self.stage.swapped)]
    }

    /// The seat of the player to act.
    pub fn seat_to_act(&self) -> Seat {
        self.seat_of(self.actor())
    }

    /// The side to move: the colour of the next stone, whoever places it.
    pub fn turn(&self) -> Stone {
        self.position.turn
    }

    /// The rule.
    pub fn rule(&self) -> Rule {
        self.position.rule
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.board().size()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Everything that was done, oldest first.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The stones placed and the passes, oldest first, each with its side.
    pub fn moves(&self) -> impl Iterator<Item = (Stone, Action)> {
        let moves = self.actions.iter().filter(|action| action.is_move());
        moves.scan(self.start.turn, |turn, &action| {
            Some((std::mem::replace(turn, turn.other()), action))
        })
    }

    /// What [`redo`](Self::redo) would bring back, in that order.
    pub fn undone(&self) -> impl ExactSizeIterator<Item = Action> {
        self.undone.iter().rev().copied()
    }

    /// Every point that [`play`](Self::play) would accept now, row by row from a1.
    pub fn legal_moves(&self) -> impl Iterator<Item = Point> {
        self.board().vacant_points().filter(|&at| self.check(at).is_ok())
    }

    /// Whether either side still has room for five: see [`Position::can_be_won`].
    pub fn can_be_won(&self) -> bool {
        self.position.can_be_won()
    }

    /// Whether the next stone may be placed here.
    ///
    /// # Errors
    /// The reason why not.
    pub fn check(&self, at: Point) -> Result<(), IllegalMove> {
        self.allows(Action::Place(at))
    }

    /// Whether an action may be taken now.
    ///
    /// # Errors
    /// The reason why not.
    pub fn allows(&self, action: Action) -> Result<(), IllegalMove> {
        match (action, self.step()) {
            _ if self.outcome.is_some() => Err(IllegalMove::GameOver),
            (Action::Place(at), Step::Place { reach: Some(reach) })
                if at.distance(self.size().centre()) > reach =>
            {
                Err(IllegalMove::OutsideSquare { at, side: 2 * reach + 1 })
            }
            (Action::Place(at), Step::Pick) if !self.offers().contains(&at) => {
                Err(IllegalMove::NotOffered(at))
            }
            (Action::Place(at), Step::Play | Step::Place { .. } | Step::Pick) => {
                self.check_point(at)
            }
            (Action::Offer(at), Step::Offer) => {
                self.check_point(at)?;
                let twin = self.stage.twin_of(at, self.board());
                twin.map_or(Ok(()), |twin| Err(IllegalMove::SameOffer { at, twin }))
            }
            (Action::Choose(choice), Step::Choose(choices)) if choices.contains(&choice) => Ok(()),
            (Action::Choose(Choice::Declare(1..=Choice::MOST_DECLARED)), Step::Declare)
            | (Action::Pass, Step::Play)
            | (Action::Resign(_) | Action::Timeout(_) | Action::Draw, _) => Ok(()),
            (
                Action::Place(_) | Action::Offer(_) | Action::Choose(_) | Action::Pass,
                Step::Play
                | Step::Place { .. }
                | Step::Choose(_)
                | Step::Declare
                | Step::Offer
                | Step::Pick,
            ) => Err(IllegalMove::OutOfStep),
        }
    }

    fn check_point(&self, at: Point) -> Result<(), IllegalMove> {
        if !self.size().contains(at) {
            Err(IllegalMove::OffBoard(at))
        } else if self.board().get(at).is_some() {
            Err(IllegalMove::Occupied(at))
        } else {
            let foul = self.rule().foul(self.board(), at, self.turn());
            foul.map_or(Ok(()), |foul| Err(IllegalMove::Foul(foul)))
        }
    }

    /// Places a stone for the side to move.
    ///
    /// # Errors
    /// An illegal move, which changes nothing.
    pub fn play(&mut self, at: Point) -> Result<(), IllegalMove> {
        self.apply(Action::Place(at))
    }

    /// Takes an action. What was undone is forgotten, unless this repeats the first of it.
    ///
    /// # Errors
    /// An illegal action, which changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), IllegalMove> {
        self.allows(action)?;
        if self.undone.pop() != Some(action) {
            self.undone.clear();
        }
        self.push(action);
        Ok(())
    }

    /// Takes back the last action, if there is one.
    pub fn undo(&mut self) -> Option<Action> {
        let action = self.actions.pop()?;
        if let Action::Place(at) = action {
            self.position.board.set(at, None);
        }
        if action.is_move() {
            self.position.turn = self.turn().other();
        }
        self.outcome = None;
        self.stage = Stage::after(self.protocol(), &self.actions);
        self.undone.push(action);
        Some(action)
    }

    /// The game as it was before this seat's last move or choice, if it has made one.
    pub fn taken_back(&self, seat: Seat) -> Option<Self> {
        let mut game = self.clone();
        while game.undo()?.is_ending() || game.seat_to_act() != seat {}
        Some(game)
    }

    /// Repeats the action last taken back, if there is one.
    pub fn redo(&mut self) -> Option<Action> {
        let action = self.undone.pop()?;
        self.push(action);
        Some(action)
    }

    fn push(&mut self, action: Action) {
        let stone = self.turn();
        self.outcome = match action {
            Action::Place(at) => {
                self.position.board.set(at, Some(stone));
                Outcome::on_board(&self.position, [(at, stone)])
            }
            Action::Pass => (self.actions.last() == Some(&action)).then_some(Outcome::TwoPasses),
            Action::Resign(loser) => Some(Outcome::Resignation { winner: loser.other() }),
            Action::Timeout(loser) => Some(Outcome::Time { winner: loser.other() }),
            Action::Draw => Some(Outcome::Agreement),
            Action::Choose(_) | Action::Offer(_) => None,
        };
        if action.is_move() {
            self.position.turn = stone.other();
        }
        self.actions.push(action);
        self.stage = Stage::after(self.protocol(), &self.actions);
    }
}
