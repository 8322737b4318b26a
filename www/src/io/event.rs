//! What can happen to the app.

use super::command::Command;
use super::dialog::Dialog;
use super::pointer::Pointer;
use crate::model::bookmark::Bookmark;
use crate::model::form::Fields;
use crate::model::store::Save;
use crate::model::store::{Done, Trouble};
use crate::model::stored::Kept;
use crate::model::time::Time;
use crate::text::Text;
use crate::worker::reader::Read;
use crate::worker::tasks::Advice;
use crate::worker::thinker::Answer;
use crate::worker::thinker::Reply;
use std::rc::Rc;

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
    /// From the worker that reads files. None if it has failed.
    Read(Option<Read>),
    /// What came of an [`Effect::Send`](super::effect::Effect::Send).
    Sent(Delivery),
    /// The time that the app asked for has come.
    Tick,
    /// The system's time is now this far ahead of the steady time that comes with events.
    ClockOffset(i64),
    Visible(bool),
    Device(Device),
    Reply(Reply),
    Advice(Advice),
    WorkerFailed,
    /// With the id of its room.
    Socket(String, Line),
    /// Whether it has answered a [call](super::effect::Effect::CallServer).
    Server(bool),
    /// The device has found a network again.
    Online,
    /// At start-up, or after another tab changed it.
    Loaded(Kept, String),
    /// What came of an [`Effect::Save`](super::effect::Effect::Save) that failed.
    NotKept(Trouble),
    /// At start-up, if this tab was on the study board.
    Bookmarked(Bookmark),
    /// What web storage holds at start-up: the id of the game last played, and unfinished saves.
    Started {
        last_game: Option<String>,
        journal: Vec<String>,
    },
    /// The answer to the oldest job that had none.
    Stored(Result<Done, Trouble>),
    /// This save clashed with another tab's, and goes on under its [own id](Save::own_id).
    Copied(Save),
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
                | Self::Socket(..)
                | Self::Server(false)
                | Self::SavingElsewhere(_)
                | Self::ChangedElsewhere
                | Self::StorageSlow
                | Self::Stored(Err(_))
        )
    }
}

#[derive(Clone, Debug)]
pub enum Upload {
    Bytes(Rc<[u8]>),
    TooLarge { limit_mb: usize },
    Unreadable,
}

impl Upload {
    /// Typed or pasted text, as one file without a name.
    pub fn of_text(text: &str) -> Vec<(String, Self)> {
        vec![(String::new(), Self::Bytes(text.as_bytes().into()))]
    }
}

/// What the browser says of the player's equipment and preferences.
#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct Device {
    pub languages: Vec<String>,
    pub dark: bool,
    pub reduced_motion: bool,
    /// Whether the main pointer is a finger.
    pub touch: bool,
    /// Whether to share through the system, as on a phone.
    pub share_sheet: bool,
    /// At a moment, since summer time comes and goes.
    pub minutes_ahead_of_utc: Option<fn(Time) -> i64>,
    /// The page's address without its `#`, if a friend could open it.
    pub address: Option<String>,
    /// The address to give a friend, if a game server is behind the page.
    pub server: Option<String>,
    /// Whether that server is not the one that the page came from.
    pub has_rooms_elsewhere: bool,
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

impl Delivery {
    pub fn text(self) -> Option<Text> {
        match self {
            Self::Copied => Some(Text::Copied),
            Self::Downloaded => Some(Text::Downloaded),
            Self::Failed => Some(Text::SendFailed),
            Self::Shared => None,
        }
    }
}

/// What happens on the line to a room.
#[derive(Clone, Debug)]
pub enum Line {
    Opened,
    Message(String),
    /// Or it could not be opened.
    Closed,
}

impl From<Answer> for Event {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Move(reply) => Self::Reply(reply),
            Answer::Advice(advice) => Self::Advice(advice),
        }
    }
}
