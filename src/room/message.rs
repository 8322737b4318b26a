//! What a page and the server say to each other: one JSON object a WebSocket message.
//! docs/protocol.md describes the conversation.

use super::{Reacted, Reaction, Refusal};
use crate::game::{Action, Game, Protocol, TimeControl};
use crate::rules::{Rule, Size, Stone};
use serde::{Deserialize, Serialize};

/// The version of these messages. Fields, requests and refusals may be added without changing it.
pub const VERSION: u32 = 1;

/// What is played in a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Terms {
    /// The rule.
    pub rule: Rule,
    /// The board's size.
    pub size: Size,
    /// None for no clock.
    pub clock: Option<TimeControl>,
    /// How each game begins.
    pub opening: Protocol,
}

impl Terms {
    /// A game under these terms after some actions, if the terms and the actions are allowed.
    pub fn game(&self, actions: &[Action]) -> Option<Game> {
        let mut game = Game::with_protocol(self.size, self.rule, self.opening)?;
        actions.iter().try_for_each(|&action| game.apply(action)).ok().map(|()| game)
    }
}

/// Something that takes both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proposal {
    /// End the game as a draw.
    Draw,
    /// Go back to before the proposer's last action.
    TakeBack,
    /// After the end, play again from the other side.
    Rematch,
}

/// The first message on a connection. It has no `Debug`, to keep the token out of logs.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    /// The [`VERSION`] that the visitor speaks.
    pub version: u32,
    /// The visitor's secret, of their own making. The same token gets the same seat back.
    pub token: String,
    /// For a visitor who takes a seat; may be empty.
    #[serde(default)]
    pub name: String,
    /// Makes the room, unless this token has made it already.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub create: Option<Invitation>,
}

/// What the maker of a room chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// What is played.
    pub terms: Terms,
    /// The colour that the maker begins the first game with.
    pub colour: Stone,
}

/// Any later message from a visitor. A `revision` is that of the [`State`] which they saw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Request {
    /// A move, a pass, or a choice or offer in the opening.
    Act { revision: u32, action: Action },
    /// Gives up the game with this number, whatever has been played in it since.
    Resign { round: u32 },
    /// Asks the opponent. If they have asked for the same draw or rematch, it is agreed.
    Propose { revision: u32, proposal: Proposal },
    /// Agrees to what the opponent has asked.
    Accept { revision: u32, proposal: Proposal },
    /// Turns down the opponent's proposal, or withdraws one's own.
    Decline,
    /// Changes the player's name.
    Rename { name: String },
    /// Asks for [`Reply::Pong`], since a page cannot see WebSocket pings.
    Ping,
    /// From the host: makes the guest a spectator, and clears the board for another.
    FreeSeat { revision: u32 },
    /// From a spectator: takes the free seat.
    Sit {
        #[serde(default)]
        name: String,
    },
    /// Wins a game that the opponent has left.
    ClaimWin { revision: u32 },
    /// Ends a game that the opponent has left, with no winner.
    CallOff { revision: u32 },
    /// Shows everyone in the room a fixed remark.
    React { reaction: Reaction },
}

/// A message from the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply {
    /// Sent to everyone after each change, once it is stored. It is the only acknowledgement.
    State(State),
    /// Sent to one visitor, whose message changed nothing.
    Refused {
        /// For programs.
        reason: Refusal,
        /// For people, in English.
        message: String,
    },
    /// The answer to [`Request::Ping`].
    Pong,
}

impl From<Refusal> for Reply {
    fn from(reason: Refusal) -> Self {
        Self::Refused { reason, message: reason.to_string() }
    }
}

/// The whole room, as one visitor sees it. No earlier message is needed to understand it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct State {
    /// What is played.
    pub terms: Terms,
    /// The game's number in this room, from 1.
    pub round: u32,
    /// Goes up whenever the game changes.
    pub revision: u32,
    /// All that has been done in this game.
    pub actions: Vec<Action>,
    /// Whoever holds Black now, then White. A seat that is still free is None.
    pub players: [Option<Player>; 2],
    /// The colour that this visitor holds now; none for a spectator.
    pub you: Option<Stone>,
    /// The colour whose time is running.
    pub running: Option<Stone>,
    /// What awaits an answer, and the colour of the player who asked.
    pub proposal: Option<(Proposal, Stone)>,
    /// How many are watching.
    pub spectators: u32,
    /// Whether the clock has been stopped because the server cannot store the game.
    #[serde(default)]
    pub paused: bool,
    /// Who declined or withdrew the last proposal, until the game changes or another is made.
    #[serde(default)]
    pub declined_by: Option<Stone>,
    /// Whether this visitor may ask for [`Request::FreeSeat`].
    #[serde(default)]
    pub may_free_seat: bool,
    /// For a player whose opponent is gone: how long until they may end the game, as the message
    /// is sent. No further state comes when that time is up.
    #[serde(default)]
    pub claim_in_ms: Option<u64>,
    /// Whether they may then [claim the win](Request::ClaimWin), as well as call the game off.
    #[serde(default)]
    pub may_claim_win: bool,
    /// The colour whose absence ended the game. The last action is then their resignation if the
    /// win was claimed, and a draw if the game was called off.
    #[serde(default)]
    pub abandoned_by: Option<Stone>,
}

/// A seated player, as everyone sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// Text, never markup; may be empty.
    pub name: String,
    /// Whether they have a connection open.
    pub connected: bool,
    /// In this room's games before this one.
    pub earlier_wins: u32,
    /// On their clock, as the message is sent.
    pub left_ms: Option<u64>,
    /// What they have said in the last few seconds.
    #[serde(default)]
    pub reacted: Option<Reacted>,
}
