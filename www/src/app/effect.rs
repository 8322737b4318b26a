//! What the app asks the browser to do.

use super::event::Dialog;
use super::form::Fields;
use super::stored::Save;
use super::thinker::Request;

#[derive(Clone, Debug)]
pub enum Effect {
    /// Fill the dialog's form and show it.
    Open(Dialog, Fields),
    Sound(Sound),
    /// Send this to the worker, starting one if need be.
    Ask(Request),
    KillWorker,
    SaveGame(Save),
    /// Come back to the game with this id after a reload.
    RememberGame(String),
    LoadGames,
    /// Move the record with this id out of the way, whole.
    SetGameAside(String),
    SaveSettings(String),
    SetSettingsAside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Stone,
    Refusal,
    Win,
    /// A loss to the computer, or a draw.
    End,
}
