//! What the app asks the browser to do.

use super::dialog::Dialog;
use super::scene::Scene;
use crate::model::bookmark::Bookmark;
use crate::model::form::Fields;
use crate::model::store::Job;
use crate::model::stored::Kept;
use crate::worker::reader::Reading;
use crate::worker::thinker::Request;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub enum Effect {
    /// Fill the dialog's form and show it.
    Open(Dialog, Fields),
    Fill(Dialog, Fields),
    Close(Dialog),
    /// Draw this in Settings, in the chosen skin.
    Preview(Scene),
    /// Draw this in its dialog.
    Diagram(Picture),
    FullScreen(bool),
    /// Put this after the address's `#`, as a step that Back undoes or in place of what is there.
    Address {
        hash: String,
        is_step: bool,
    },
    Back,
    /// Put the keyboard and the view on the button with this command, or else at the top.
    ScreenChanged(Option<String>),
    Send(Parcel),
    Sound(Sound),
    /// The least that a phone can be felt to do.
    Buzz,
    /// Send this to the worker, starting one if need be.
    Ask(Request),
    KillWorker,
    /// Read these files in a new worker, in place of any that is reading.
    Read(Reading, Vec<Rc<[u8]>>),
    StopReading,
    /// Ask whether the server is there.
    CallServer,
    /// Open a socket to the room with this id, in place of any other to it.
    Connect(String),
    /// (room, text)
    Transmit(String, String),
    /// No event comes from this room's socket after this.
    Disconnect(String),
    Store(Job),
    /// Hold a save in web storage under this name, or let it go.
    Journal(String, Option<String>),
    /// That the stored games have changed.
    TellOtherTabs,
    /// Come back to the game with this id after a reload.
    RememberGame(String),
    /// The same for a place on the study board, or for none.
    RememberPlace(Option<Bookmark>),
    Save(Kept, String),
    SetAside(Kept),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Stone,
    Refusal,
    Win,
    /// The first, second or third to arrive after a win.
    Star(usize),
    /// A loss to the computer, or a draw.
    End,
}

/// Something for the share sheet, or else the clipboard or a download.
#[derive(Clone, Debug)]
pub enum Parcel {
    Link(String),
    Text(String),
    /// (name, content)
    File(String, String),
    Bytes(String, Vec<u8>),
    Picture(String, Picture),
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub scene: Scene,
    /// The paragraphs under the board.
    pub caption: Vec<String>,
}
