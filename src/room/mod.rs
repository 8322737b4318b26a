//! An online room: its messages, and the rules by which the server referees it.
//!
//! A [`Room`] knows its visitors by a key, which the server derives from their secret token.
//!
//! ```
//! use gomoku::room::{Invitation, Refusal, Request, Room, Terms};
//! use gomoku::rules::Stone;
//!
//! let invitation = Invitation { terms: Terms::default(), colour: Stone::Black };
//! let mut room = Room::new(invitation, "host's key", "Ann")?;
//! room.join("guest's key", "Bo")?;
//! let revision = room.state("host's key", std::iter::empty(), 0).revision;
//! let h8 = Request::Act { revision, action: "h8".parse()? };
//! assert_eq!(room.hear("guest's key", &h8, 0), Err(Refusal::OutOfTurn));
//! room.hear("host's key", &h8, 0)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod absence;
mod live;
mod loopback;
mod message;
mod proposals;
mod reactions;
mod refusal;
mod saved;
mod seats;
mod time;

pub use live::Live;
pub use loopback::is_loopback_name;
pub use message::{Hello, Invitation, Player, Proposal, Reply, Request, State, Terms, VERSION};
pub use reactions::{REACTION_MS, Reacted, Reaction};
pub use refusal::Refusal;
pub use saved::Saved;
pub use seats::{NAME_LENGTH, plain_name};

use crate::game::{Action, Clock, Game, Seat};
use crate::rules::Stone;
use seats::{Member, checked_name};

/// Whether this can be a room's id or a token: 22 to 64 characters of base64url.
pub fn is_secret(text: &str) -> bool {
    let is_allowed = |c: u8| c.is_ascii_alphanumeric() || matches!(c, b'-' | b'_');
    (22..=64).contains(&text.len()) && text.bytes().all(is_allowed)
}

/// Two seats and the games between them. Whatever it refuses leaves it as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    terms: Terms,
    /// By their seats in this round.
    members: [Option<Member>; 2],
    /// The keys of those whose seat the host has freed, the latest first.
    unseated: Vec<String>,
    round: u32,
    revision: u32,
    game: Game,
    clock: Option<Clock>,
    is_paused: bool,
    /// The seats whose players have yet to see this game.
    awaited: [bool; 2],
    proposal: Option<(Proposal, Seat)>,
    declined_by: Option<Seat>,
    /// From when each seat's player may end a game in which they are alone.
    claim_from: [Option<u64>; 2],
    abandoned_by: Option<Stone>,
    /// Each seat's latest.
    reactions: [Option<Reacted>; 2],
}

impl Room {
    /// A room with its maker seated.
    ///
    /// # Errors
    /// The terms or the name are not allowed.
    pub fn new(invitation: Invitation, key: &str, name: &str) -> Result<Self, Refusal> {
        let Invitation { terms, colour } = invitation;
        let game = terms.game(&[]).ok_or(Refusal::BadTerms)?;
        let clock = terms.clock.map(Clock::new);
        let mut members = [None, None];
        members[colour.index()] = Some(Member::new(key, name)?);
        Ok(Self {
            terms,
            members,
            unseated: Vec::new(),
            round: 1,
            revision: 0,
            game,
            clock,
            is_paused: false,
            awaited: [false; 2],
            proposal: None,
            declined_by: None,
            claim_from: [None; 2],
            abandoned_by: None,
            reactions: [None; 2],
        })
    }

    /// The game's number in this room, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Carries out a visitor's request. A ping is the server's to answer.
    ///
    /// # Errors
    /// Why it is refused.
    pub fn hear(&mut self, key: &str, request: &Request, now: u64) -> Result<(), Refusal> {
        if let Request::Sit { name } = request {
            return self.sit(key, name);
        }
        let seat = self.seat(key).ok_or(Refusal::Spectator)?;
        let before = (self.clock, self.is_paused, self.awaited);
        self.awaited[seat.index()] = false;
        self.resume(now);
        self.carry_out(seat, request, now)
            .inspect_err(|_| (self.clock, self.is_paused, self.awaited) = before)
    }

    fn carry_out(&mut self, seat: Seat, request: &Request, now: u64) -> Result<(), Refusal> {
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
            Request::Decline => self.decline(seat),
            Request::FreeSeat { revision } => {
                self.check_revision(revision)?;
                self.free_seat(seat)
            }
            Request::ClaimWin { revision } => {
                self.check_revision(revision)?;
                self.claim_win(seat, now)
            }
            Request::CallOff { revision } => {
                self.check_revision(revision)?;
                self.call_off(seat, now)
            }
            Request::React { reaction } => self.react(seat, reaction, now),
            Request::Rename { ref name } => {
                let name = checked_name(name)?;
                self.members[seat.index()].iter_mut().for_each(|it| it.name.clone_from(&name));
                Ok(())
            }
            Request::Ping | Request::Sit { .. } => Ok(()),
        }
    }

    /// The room as the visitor with `key` sees it. `present` has the key of each connection.
    pub fn state<'a>(&self, key: &str, present: impl Iterator<Item = &'a str>, now: u64) -> State {
        let (connected, spectators) = self.count(present);
        let you = self.seat(key);
        let colour = |seat| self.game.colour_of(seat);
        let player = |seat: Seat| {
            self.members[seat.index()].as_ref().map(|member| Player {
                name: plain_name(&member.name),
                connected: connected[seat.index()],
                earlier_wins: member.earlier_wins,
                left_ms: self.clock.map(|clock| clock.left_ms(seat, now)),
                reacted: self.reaction(seat, now),
            })
        };
        State {
            terms: self.terms,
            round: self.round,
            revision: self.revision,
            actions: self.game.actions().to_vec(),
            players: Stone::BOTH.map(|stone| player(self.game.seat_of(stone))),
            you: you.map(colour),
            running: self.clock.and_then(|clock| clock.running()).map(colour),
            proposal: self.proposal.map(|(proposal, seat)| (proposal, colour(seat))),
            spectators,
            paused: self.is_paused,
            declined_by: self.declined_by.map(colour),
            may_free_seat: you.is_some_and(|seat| self.may_free_seat(seat)),
            claim_in_ms: you.and_then(|it| Some(self.claim_from[it.index()]?.saturating_sub(now))),
            may_claim_win: you.is_some_and(|seat| self.may_claim_win(seat)),
            abandoned_by: self.abandoned_by,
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
        self.set_clock(now);
        // As at a real board, a draw is offered along with a move and declined by the reply.
        let standing = (self.proposal)
            .filter(|&it| it == (Proposal::Draw, actor) && self.game.outcome().is_none());
        self.revise();
        self.proposal = standing;
        Ok(())
    }

    /// The game has changed, which ends whatever was proposed.
    fn revise(&mut self) {
        self.revision += 1;
        (self.proposal, self.declined_by) = (None, None);
    }
}
