//! What can happen to the app.

use super::coach::Advice;
use super::command::Command;
use super::effect::Kept;
use super::form::Fields;
use super::pointer::Pointer;
use super::store::{Done, Trouble};
use super::thinker::Reply;

/// Milliseconds since 1970, or on a steady clock that began at about that count.
pub type Time = u64;

#[derive(Clone, Debug)]
pub enum Event {
    Pointer(Pointer),
    Arrow {
        columns: i8,
        rows: i8,
        shifted: bool,
    },
    Enter,
    /// The keyboard came to the board, or left it.
    BoardFocus(bool),
    Command(Command),
    /// A control in this dialog changed.
    Edited(Dialog, Fields),
    Submitted(Dialog, Fields),
    DialogClosed(Dialog),
    /// The part of the address after `#`.
    Address(String),
    /// The app itself once went to that address, so the entry before it is the app's too.
    AddressIsStep,
    /// The control with this `data-input` has this value now.
    Input(String, String),
    /// Picked or dropped files with their names, or pasted text.
    Import(Vec<(String, Upload)>),
    /// What came of an [`Effect::Send`](super::effect::Effect::Send).
    Sent(Delivery),
    /// The time that [`App::next_tick`](super::App::next_tick) asked for has come.
    Tick,
    /// The system's time is now this far ahead of the steady time that comes with events.
    ClockOffset(i64),
    Visible(bool),
    Device(Device),
    Reply(Reply),
    Advice(Advice),
    WorkerFailed,
    SocketOpened,
    SocketMessage(String),
    /// Or it could not be opened.
    SocketClosed,
    /// The device has found a network again.
    Online,
    /// At start-up, or after another tab changed it.
    Loaded(Kept, String),
    /// What came of an [`Effect::Save`](super::effect::Effect::Save) that failed.
    NotKept(Trouble),
    /// What web storage holds at start-up: the id of the game last played, and unfinished saves.
    Started {
        last_game: Option<String>,
        journal: Vec<String>,
    },
    /// The answer to the oldest job that had none.
    Stored(Result<Done, Trouble>),
    /// A job has been waiting for long.
    StorageSlow,
    /// Another tab has begun this save.
    SavingElsewhere(String),
    /// Another tab has changed the stored games.
    ChangedElsewhere,
}

impl Event {
    /// Whether it can change the screen at a moment that the player does not expect.
    pub fn is_unprompted(&self) -> bool {
        matches!(
            self,
            Self::Tick
                | Self::Device(_)
                | Self::Reply(_)
                | Self::Advice(_)
                | Self::WorkerFailed
                | Self::SocketMessage(_)
                | Self::SocketClosed
                | Self::SavingElsewhere(_)
                | Self::ChangedElsewhere
                | Self::StorageSlow
                | Self::Stored(Err(_))
        )
    }
}

#[derive(Clone, Debug)]
pub enum Upload {
    Bytes(Vec<u8>),
    TooLarge { limit_mb: usize },
    Unreadable,
}

impl Upload {
    /// Typed or pasted text, as one file without a name.
    pub fn of_text(text: &str) -> Vec<(String, Self)> {
        vec![(String::new(), Self::Bytes(text.into()))]
    }
}

/// What the browser says of the player's equipment and preferences.
#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct Device {
    pub languages: Vec<String>,
    pub dark: bool,
    pub reduced_motion: bool,
    pub touch: bool,
    /// Whether to share through the system, as on a phone.
    pub share_sheet: bool,
    /// At a moment, since summer time comes and goes.
    pub minutes_ahead_of_utc: Option<fn(Time) -> i64>,
    /// The page's address without its `#`, if a friend could open it.
    pub address: Option<String>,
    /// The address to give a friend, if a game server is behind the page.
    pub server: Option<String>,
    /// Makes a room's id or a token, which the app's own seeded numbers are too weak for.
    pub secret: Option<fn() -> Option<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Copied,
    Downloaded,
    /// The system's share sheet has its own feedback.
    Shared,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    NewGame,
    Players,
    Settings,
    Help,
    Share,
    Import,
    Choose,
    Invite,
    Invitation,
    Name,
}

impl Dialog {
    const IDS: [(Self, &str); 11] = [
        (Self::Menu, "menu"),
        (Self::NewGame, "new-game"),
        (Self::Players, "players"),
        (Self::Settings, "settings"),
        (Self::Help, "help"),
        (Self::Share, "share"),
        (Self::Import, "import"),
        (Self::Choose, "choose-game"),
        (Self::Invite, "invite"),
        (Self::Invitation, "invitation"),
        (Self::Name, "name"),
    ];

    pub fn id(self) -> &'static str {
        Self::IDS[self as usize].1
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::IDS.iter().find(|it| it.1 == id).map(|it| it.0)
    }
}
