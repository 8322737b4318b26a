//! An online room: its messages, and the rules by which the server referees it.
//!
//! A [`Room`] knows its visitors by a key, which the server derives from their secret token.

mod message;
mod refusal;
mod saved;

pub use message::{Hello, Invitation, Player, Proposal, Reply, Request, State, Terms, VERSION};
pub use refusal::Refusal;
pub use saved::Saved;

use crate::game::{Action, Clock, Game, Outcome, Seat};
use crate::rules::Stone;
use serde::{Deserialize, Serialize};

/// The most characters in a name.
pub const NAME_LENGTH: usize = 24;

/// Whether this can be a room's id or a token: 22 to 64 characters of base64url.
pub fn is_secret(text: &str) -> bool {
    let is_allowed = |c: u8| c.is_ascii_alphanumeric() || matches!(c, b'-' | b'_');
    (22..=64).contains(&text.len()) && text.bytes().all(is_allowed)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Member {
    key: String,
    name: String,
    earlier_wins: u32,
}

impl Member {
    fn new(key: &str, name: &str) -> Result<Self, Refusal> {
        Ok(Self { key: key.to_owned(), name: checked_name(name)?, earlier_wins: 0 })
    }
}

fn checked_name(name: &str) -> Result<String, Refusal> {
    let is_fit = name.chars().count() <= NAME_LENGTH && !name.contains(char::is_control);
    is_fit.then(|| name.trim().to_owned()).ok_or(Refusal::BadName)
}

/// Two seats and the games between them. Whatever it refuses leaves it as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    terms: Terms,
    /// By their seats in this round.
    members: [Option<Member>; 2],
    round: u32,
    revision: u32,
    game: Game,
    clock: Option<Clock>,
    proposal: Option<(Proposal, Seat)>,
}

impl Room {
    /// A room with its maker seated.
    ///
    /// # Errors
    /// The terms or the name are not allowed.
    pub fn new(invitation: Invitation, key: &str, name: &str) -> Result<Self, Refusal> {
        let Invitation { terms, colour } = invitation;
        let game = terms.game(&[]).filter(|_| terms.opening.suits(terms.rule));
        let (game, clock) = (game.ok_or(Refusal::BadTerms)?, terms.clock.map(Clock::new));
        let mut members = [None, None];
        members[colour.index()] = Some(Member::new(key, name)?);
        Ok(Self { terms, members, round: 1, revision: 0, game, clock, proposal: None })
    }

    /// The seat that a visitor holds in this round.
    pub fn seat(&self, key: &str) -> Option<Seat> {
        let holds =
            |seat: &Seat| self.members[seat.index()].as_ref().is_some_and(|it| it.key == key);
        Seat::BOTH.into_iter().find(holds)
    }

    /// Gives a newcomer the free seat, if there is one. Returns whether that changed the room.
    ///
    /// # Errors
    /// The name is not allowed.
    pub fn join(&mut self, key: &str, name: &str) -> Result<bool, Refusal> {
        let (member, is_new) = (Member::new(key, name)?, self.seat(key).is_none());
        let free = self.members.iter_mut().find(|it| is_new && it.is_none());
        Ok(free.map(|seat| *seat = Some(member)).is_some())
    }

    /// When [`call_time`](Self::call_time) will have something to do.
    pub fn deadline(&self) -> Option<u64> {
        self.clock?.deadline()
    }

    /// Ends the game if a player's time is up. Returns whether it did.
    pub fn call_time(&mut self, now: u64) -> bool {
        let loser = self.clock.and_then(|clock| clock.out_of_time(now));
        loser
            .is_some_and(|seat| self.apply(Action::Timeout(self.game.colour_of(seat)), now).is_ok())
    }

    /// Stops the clock, so that the time used so far is in what is saved.
    pub fn pause(&mut self, now: u64) {
        self.clock.iter_mut().for_each(|clock| clock.stop(now));
    }

    /// Starts the clock of a room that was paused or read back.
    pub fn resume(&mut self, now: u64) {
        self.clock.iter_mut().for_each(|clock| clock.run(&self.game, now));
    }

    /// Carries out a visitor's request. A ping is the server's to answer.
    ///
    /// # Errors
    /// Why it is refused.
    pub fn hear(&mut self, key: &str, request: &Request, now: u64) -> Result<(), Refusal> {
        let seat = self.seat(key).ok_or(Refusal::Spectator)?;
        match *request {
            Request::Act { revision, action } => {
                if self.is_repeat(seat, revision, action) {
                    return Err(Refusal::Repeated);
                }
                self.check_revision(revision)?;
                self.check_playing(now)?;
                match action {
                    _ if action.is_ending() => Err(Refusal::Illegal),
                    _ if seat != self.game.seat_to_act() => Err(Refusal::OutOfTurn),
                    _ => self.apply(action, now),
                }
            }
            Request::Resign { round } if round != self.round => Err(Refusal::Stale),
            Request::Resign { .. } => {
                self.check_playing(now)?;
                self.apply(Action::Resign(self.game.colour_of(seat)), now)
            }
            Request::Propose { revision, proposal } => {
                self.check_revision(revision)?;
                self.propose(seat, proposal, now)
            }
            Request::Accept { revision, proposal } => {
                self.check_revision(revision)?;
                self.accept(seat, proposal, now)
            }
            Request::Decline => self.proposal.take().map(drop).ok_or(Refusal::NoProposal),
            Request::Rename { ref name } => {
                let name = checked_name(name)?;
                self.members[seat.index()].iter_mut().for_each(|it| it.name.clone_from(&name));
                Ok(())
            }
            Request::Ping => Ok(()),
        }
    }

    /// The room as the visitor with `key` sees it. `present` has the key of each connection.
    pub fn state<'a>(&self, key: &str, present: impl Iterator<Item = &'a str>, now: u64) -> State {
        let (mut connected, mut spectators) = ([false; 2], 0);
        for visitor in present {
            match self.seat(visitor) {
                Some(seat) => connected[seat.index()] = true,
                None => spectators += 1,
            }
        }
        let colour = |seat| self.game.colour_of(seat);
        let player = |seat: Seat| {
            self.members[seat.index()].as_ref().map(|member| Player {
                name: member.name.clone(),
                connected: connected[seat.index()],
                earlier_wins: member.earlier_wins,
                left_ms: self.clock.map(|clock| clock.left_ms(seat, now)),
            })
        };
        State {
            terms: self.terms,
            round: self.round,
            revision: self.revision,
            actions: self.game.actions().to_vec(),
            players: Stone::BOTH.map(|stone| player(self.game.seat_of(stone))),
            you: self.seat(key).map(colour),
            running: self.clock.and_then(|clock| clock.running()).map(colour),
            proposal: self.proposal.map(|(proposal, seat)| (proposal, colour(seat))),
            spectators,
        }
    }

    /// Whether this is the message that made the last change, sent again.
    fn is_repeat(&self, seat: Seat, revision: u32, action: Action) -> bool {
        let was_theirs = || {
            let mut before = self.game.clone();
            before.undo() == Some(action) && before.seat_to_act() == seat
        };
        revision.checked_add(1) == Some(self.revision) && was_theirs()
    }

    fn check_revision(&self, revision: u32) -> Result<(), Refusal> {
        if revision == self.revision { Ok(()) } else { Err(Refusal::Stale) }
    }

    fn check_playing(&self, now: u64) -> Result<(), Refusal> {
        if self.members.contains(&None) {
            Err(Refusal::Waiting)
        } else if self.game.outcome().is_some() || self.deadline().is_some_and(|it| it <= now) {
            Err(Refusal::GameOver)
        } else {
            Ok(())
        }
    }

    fn apply(&mut self, action: Action, now: u64) -> Result<(), Refusal> {
        let actor = self.game.seat_to_act();
        self.game.apply(action).or(Err(Refusal::Illegal))?;
        self.clock.iter_mut().for_each(|clock| clock.press(&self.game, now));
        self.revision += 1;
        // As at a real board, a draw is offered along with a move and declined by the reply.
        let stands =
            self.proposal == Some((Proposal::Draw, actor)) && self.game.outcome().is_none();
        self.proposal = self.proposal.filter(|_| stands);
        Ok(())
    }

    fn propose(&mut self, seat: Seat, proposal: Proposal, now: u64) -> Result<(), Refusal> {
        match proposal {
            Proposal::Rematch if self.game.outcome().is_none() => return Err(Refusal::GameNotOver),
            Proposal::Rematch => {}
            Proposal::Draw | Proposal::TakeBack => self.check_playing(now)?,
        }
        match self.proposal {
            Some(waiting)
                if waiting == (proposal, seat.other()) && proposal != Proposal::TakeBack =>
            {
                self.accept(seat, proposal, now)
            }
            Some(_) => Err(Refusal::ProposalWaiting),
            None if proposal == Proposal::TakeBack && self.game.taken_back(seat).is_none() => {
                Err(Refusal::NothingToTakeBack)
            }
            None => {
                self.proposal = Some((proposal, seat));
                Ok(())
            }
        }
    }

    fn accept(&mut self, seat: Seat, proposal: Proposal, now: u64) -> Result<(), Refusal> {
        if self.proposal != Some((proposal, seat.other())) {
            return Err(Refusal::NoProposal);
        }
        match proposal {
            Proposal::Draw => {
                self.check_playing(now)?;
                return self.apply(Action::Draw, now);
            }
            Proposal::TakeBack => {
                self.check_playing(now)?;
                self.game = self.game.taken_back(seat.other()).ok_or(Refusal::NothingToTakeBack)?;
                self.resume(now);
            }
            Proposal::Rematch => self.next_round(),
        }
        (self.revision, self.proposal) = (self.revision + 1, None);
        Ok(())
    }

    fn next_round(&mut self) {
        let winner = self.game.outcome().and_then(Outcome::winner);
        if let Some(member) =
            winner.and_then(|it| self.members[self.game.seat_of(it).index()].as_mut())
        {
            member.earlier_wins += 1;
        }
        self.members.reverse();
        self.round += 1;
        (self.game, self.clock) = (self.game.restarted(), self.terms.clock.map(Clock::new));
    }
}
