//! Games by link: two devices take turns by sending each other the whole game, with no server.
//!
//! ```
//! use gomoku::post::{Correspondence, Link, Verdict};
//! use gomoku::room::{Invitation, Terms};
//! use gomoku::rules::Stone;
//!
//! let invitation = Invitation { terms: Terms::default(), colour: Stone::Black };
//! let mut ann = Correspondence::new(7, invitation, "Ann").ok_or("bad terms")?;
//! ann.act("h8".parse()?)?;
//! let message = format!("Your move: https://example.org/#{}!", ann.send().ok_or("no move")?);
//!
//! let link = Link::find(&message)?;
//! let Verdict::New(bo) = link.verdict(None) else { panic!() };
//! assert_eq!((bo.game(), bo.name(bo.seat().other())), (ann.game(), "Ann"));
//! assert_eq!(link.verdict(Some(&ann)), Verdict::Own);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bytes;
mod link;
mod saved;
mod text;
mod verdict;

pub use link::Link;
pub use text::Unreadable;
pub use verdict::Verdict;

use crate::game::{Action, Game, IllegalMove, Seat};
use crate::room::{Invitation, Terms};

/// One device's side of a game by link. Its serde form is for storing, and has a version.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(into = "saved::Saved", try_from = "saved::Saved")]
pub struct Correspondence {
    /// What would be sent now, so its sender is this device's player.
    now: Link,
    /// While there is something to send, the game as it was before that.
    before: Option<Link>,
}

/// What a game by link waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// This player is to act.
    YourTurn,
    /// This player's turn is complete, or they have ended the game, and the friend has to be told.
    ToSend,
    /// The friend is to act.
    Waiting,
    /// The game is over, and there is nothing to send.
    Over,
}

/// Why a player may not do something. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAllowed {
    /// The friend is to act.
    #[error("it is not your turn")]
    OutOfTurn,
    /// The friend has offered no draw.
    #[error("no draw is offered")]
    NoOffer,
    /// The rules forbid it, or the game is over.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

impl Correspondence {
    /// A game under a random `id`, and without any clock. None if the terms are not allowed.
    pub fn new(id: u64, invitation: Invitation, name: &str) -> Option<Self> {
        let game = invitation.terms.game(&[])?;
        let mut now = Link::new(id, game.seat_of(invitation.colour), game);
        now.rename(name);
        Some(Self::unsent(now))
    }

    /// The same in every round. It finds the stored game that a [`Link`] belongs to.
    pub fn id(&self) -> u64 {
        self.now.id
    }

    /// The game's number between these players, from 1.
    pub fn round(&self) -> u32 {
        self.now.round
    }

    /// What is played.
    pub fn terms(&self) -> Terms {
        self.now.terms()
    }

    /// This round's game, with whatever is still to be sent.
    pub fn game(&self) -> &Game {
        &self.now.game
    }

    /// This device's seat in this round.
    pub fn seat(&self) -> Seat {
        self.now.sender
    }

    /// Text, never markup; may be empty.
    pub fn name(&self, seat: Seat) -> &str {
        self.now.name(seat)
    }

    /// Whose offer of a draw stands.
    pub fn draw_offered_by(&self) -> Option<Seat> {
        self.now.offered_by
    }

    /// Who has turned down a draw, until the other player acts.
    pub fn draw_declined_by(&self) -> Option<Seat> {
        self.now.declined_by
    }

    /// What the game waits for.
    pub fn status(&self) -> Status {
        let is_over = self.game().outcome().is_some();
        match self.before {
            _ if !is_over && self.game().seat_to_act() == self.seat() => Status::YourTurn,
            Some(_) => Status::ToSend,
            None if is_over => Status::Over,
            None => Status::Waiting,
        }
    }

    /// Names this device's player from the next link on. A name is cut to fit.
    pub fn rename(&mut self, name: &str) {
        self.now.rename(name);
        self.before.iter_mut().for_each(|it| it.rename(name));
    }

    /// Makes a move, a pass, or a choice or offer in the opening. It turns down a draw.
    ///
    /// # Errors
    /// Why it is not allowed. Endings have methods of their own.
    pub fn act(&mut self, action: Action) -> Result<(), NotAllowed> {
        self.change(|link| {
            if action.is_ending() {
                return Err(IllegalMove::OutOfStep.into());
            } else if link.game.seat_to_act() != link.sender {
                return Err(NotAllowed::OutOfTurn);
            }
            link.declined_by.take_if(|seat| *seat != link.sender);
            link.decline().ok();
            Ok(link.apply(action)?)
        })
    }

    /// Gives up, on either player's turn.
    ///
    /// # Errors
    /// The game is over.
    pub fn resign(&mut self) -> Result<(), NotAllowed> {
        self.change(|link| Ok(link.resign(link.sender)?))
    }

    /// Offers a draw, which goes with this player's move. If the friend has offered one, agrees.
    ///
    /// # Errors
    /// The game is over.
    pub fn offer_draw(&mut self) -> Result<(), NotAllowed> {
        self.accept_draw().or_else(|_| {
            self.change(|link| {
                link.offered_by = Some(link.sender);
                Ok(())
            })
        })
    }

    /// Agrees to the friend's offer.
    ///
    /// # Errors
    /// There is none.
    pub fn accept_draw(&mut self) -> Result<(), NotAllowed> {
        self.change(|link| {
            link.decline()?;
            Ok(link.apply(Action::Draw)?)
        })
    }

    /// Turns down the friend's offer. They hear of it with the next move.
    ///
    /// # Errors
    /// There is none.
    pub fn decline_draw(&mut self) -> Result<(), NotAllowed> {
        self.change(Link::decline)
    }

    /// Whether anything has been done since the last link was sent or opened.
    pub fn can_take_back(&self) -> bool {
        self.before.as_ref().is_some_and(|before| *before != self.now)
    }

    /// Undoes all that has been done since the last link was sent or opened.
    pub fn take_back(&mut self) {
        if self.can_take_back()
            && let Some(before) = self.before.take()
        {
            // Without actions, it may be an invitation that has yet to go out.
            self.before = before.game.actions().is_empty().then(|| before.clone());
            self.now = before;
        }
    }

    /// The link for the friend, after which nothing in it can be taken back. It may be asked for
    /// again. None during this player's turn.
    pub fn send(&mut self) -> Option<Link> {
        (self.status() != Status::YourTurn).then(|| {
            self.before = None;
            self.now.clone()
        })
    }

    /// The next round, from the other side. None unless the status is [`Status::Over`].
    pub fn rematch(&self) -> Option<Self> {
        self.now.next_round().filter(|_| self.status() == Status::Over).map(Self::unsent)
    }

    fn unsent(now: Link) -> Self {
        Self { before: Some(now.clone()), now }
    }

    fn change(
        &mut self,
        change: impl FnOnce(&mut Link) -> Result<(), NotAllowed>,
    ) -> Result<(), NotAllowed> {
        if self.game().outcome().is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        let mut draft = self.now.clone();
        change(&mut draft)?;
        let before = std::mem::replace(&mut self.now, draft);
        self.before.get_or_insert(before);
        Ok(())
    }
}
