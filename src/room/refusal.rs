use serde::{Deserialize, Serialize};

/// Why the server turned a message down. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each one's message says it")]
pub enum Refusal {
    #[error("the message is not understood")]
    Malformed,
    #[error("the server speaks another version of the protocol")]
    Version,
    #[error("a token is 22 to 64 letters, digits, hyphens or underscores")]
    BadToken,
    #[error("there is no such room, or it has expired")]
    NoSuchRoom,
    #[error("that room exists already")]
    RoomExists,
    #[error("that opening is not played under that rule")]
    BadTerms,
    #[error("a name has at most 24 characters, and no control characters")]
    BadName,

    #[error("a spectator can only watch")]
    Spectator,
    #[error("the other seat is still free")]
    Waiting,
    #[error("it is not your turn")]
    OutOfTurn,
    #[error("the rules do not allow that")]
    Illegal,
    #[error("that has been played already")]
    Repeated,
    #[error("the game has changed since")]
    Stale,
    #[error("the game is over")]
    GameOver,
    #[error("the game is not over yet")]
    GameNotOver,
    #[error("you have no move to take back")]
    NothingToTakeBack,
    #[error("no such proposal is waiting")]
    NoProposal,
    #[error("a proposal is waiting for its answer")]
    ProposalWaiting,
    #[error("without the increment, a player would have no time left")]
    NoTimeToTakeBack,
    #[error("no seat is free")]
    SeatTaken,
    #[error("only the host can free a seat, and only until both have played")]
    SeatKept,
    #[error("your opponent has not been gone for long enough")]
    NotGone,
    #[error("a win can be claimed only once both have played")]
    NothingToWin,

    #[error("the message is too large")]
    TooLarge,
    #[error("too many messages in too short a time")]
    TooFast,
    #[error("the server has no space for another room")]
    TooManyRooms,
    #[error("the server has too many connections")]
    TooManyConnections,
    #[error("the room has too many spectators")]
    TooManySpectators,
    #[error("the server could not save that, so it has not happened")]
    NotStored,

    /// How a refusal from a later version reads.
    #[error("the server refused")]
    #[serde(other)]
    Other,
}
