//! What can happen to the app.

use super::form::Fields;
use super::pointer::Pointer;
use super::thinker::Reply;
use std::str::FromStr;

/// Milliseconds since 1970.
pub type Time = u64;

#[derive(Clone, Debug)]
pub enum Event {
    Pointer(Pointer),
    /// An arrow key, as (columns, rows).
    Arrow(i8, i8),
    Enter,
    /// The keyboard came to the board, or left it.
    BoardFocus(bool),
    Command(Command),
    /// A control in this dialog changed.
    Edited(Dialog, Fields),
    Submitted(Dialog, Fields),
    /// The part of the address after `#`.
    Link(String),
    /// The time that [`App::next_tick`](super::App::next_tick) asked for has come.
    Tick,
    Visible(bool),
    Device(Device),
    Reply(Reply),
    WorkerFailed,
    /// Stored settings, at start-up or after another tab changed them.
    SettingsLoaded(String),
    /// The game last played, as (id, record).
    GameLoaded(String, String),
    GamesLoaded(Vec<(String, String)>),
    StorageBlocked,
    Saved,
    SaveFailed,
    /// Another tab has written the game with this id since it was read.
    SaveRefused(String),
}

/// What the browser says of the player's equipment and preferences.
#[derive(Clone, Debug, Default)]
pub struct Device {
    pub languages: Vec<String>,
    pub dark: bool,
    pub reduced_motion: bool,
    pub touch: bool,
}

/// What a button asks for, by its `data-command`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Open(Dialog),
    Undo,
    Redo,
    Place,
    Pass,
    Resign,
    MoveNow,
    Pause,
    Continue,
    PlayAgain,
    Resume(String),
    Dismiss,
    NoticeAction,
}

impl FromStr for Command {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Ok(match name.split_once(':').unwrap_or((name, "")) {
            ("undo", _) => Self::Undo,
            ("redo", _) => Self::Redo,
            ("place", _) => Self::Place,
            ("pass", _) => Self::Pass,
            ("resign", _) => Self::Resign,
            ("move-now", _) => Self::MoveNow,
            ("pause", _) => Self::Pause,
            ("continue", _) => Self::Continue,
            ("play-again", _) => Self::PlayAgain,
            ("resume", id) => Self::Resume(id.to_owned()),
            ("dismiss", _) => Self::Dismiss,
            ("notice-action", _) => Self::NoticeAction,
            _ => Self::Open(Dialog::with_id(name).ok_or(())?),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    NewGame,
    Players,
    Settings,
    Help,
    Games,
}

impl Dialog {
    const IDS: [(Self, &str); 6] = [
        (Self::Menu, "menu"),
        (Self::NewGame, "new-game"),
        (Self::Players, "players"),
        (Self::Settings, "settings"),
        (Self::Help, "help"),
        (Self::Games, "games"),
    ];

    pub fn id(self) -> &'static str {
        Self::IDS[self as usize].1
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::IDS.iter().find(|it| it.1 == id).map(|it| it.0)
    }
}
