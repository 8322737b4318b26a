//! What a button asks for.

mod names;

use super::dialog::Dialog;
use super::route::Route;
use crate::model::edit::Motion;
use gomoku::game::{Action, Seat};
use gomoku::player::Level;
use gomoku::room::{Proposal, Reaction};
use gomoku::rules::Point;

/// By its owner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    App(AppCommand),
    Board(BoardCommand),
    Play(PlayCommand),
    Room(RoomCommand),
    Post(PostCommand),
    Games(GamesCommand),
    Replay(ReplayCommand),
    Editor(EditorCommand),
    Trial(TrialCommand),
    Review(ReviewCommand),
    /// A rung of the ladder.
    Pick(Level),
    /// One to open, by its index.
    Chapter(usize),
    /// How the daily puzzles went.
    ShareToday,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AppCommand {
    Open(Dialog),
    Go(Route),
    /// As `Go`, without a step in the browser's history.
    Switch(Route),
    Back,
    Dismiss,
    NoticeAction,
    Share(Format),
    /// One of a file's games, or all of them.
    Choose(Option<usize>),
    Resume(String),
    /// A new game against the computer.
    Challenge {
        level: Level,
        has_head_start: bool,
    },
    /// A new game, as a link gives it.
    Start(String),
    TwoPlayers,
    LeaveRoom,
}

/// For whichever screen shows the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardCommand {
    Place,
    Undo,
    Redo,
    Hint,
    /// A pass, or a choice in the opening.
    Act(Action),
    Ask(Question),
    PlayOn,
    Resign,
    Why,
    PlayFromHere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    MoveNow,
    Pause,
    Continue,
    PlayAgain,
    RetryMove,
    Draw,
    Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomCommand {
    Propose(Proposal),
    Accept(Proposal),
    Decline,
    FreeSeat,
    Sit,
    SendInvitation,
    ClaimWin,
    CallOff,
    React(Reaction),
    Mute,
}

/// In a game by link, which has a room's proposals too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PostCommand {
    Send,
    /// Take a link on trust, and play on from this seat.
    Sit(Seat),
    /// Leave a link aside, and show the stored game.
    Ignore,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GamesCommand {
    Delete(String),
    Undelete,
    ShowMore,
    Export,
    /// A shelf, as a control's value.
    Shelf(String),
    Filters,
    ClearFilters,
    Select,
    Tick(String),
    TickAll,
    DeleteTicked,
    ExportTicked,
    RenameTicked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplayCommand {
    Step(isize),
    Seek(usize),
    Autoplay,
    /// Go on by this move, which is added if it is new.
    Play(Action),
    /// These two name a node by its index. Without one, the fork is the last before the move shown.
    Node(usize),
    Fold(Option<usize>),
    Promote,
    Prune,
    Move(Motion),
    Details,
    EditPosition,
    Review,
    Pane(Pane),
    /// Add the line of the analysis that begins here.
    PlayLine(Point),
    /// One of the explorer's games, by its id.
    Visit(String),
    Threats,
    Solve {
        fours_only: bool,
    },
    Present(bool),
}

/// What the study board shows beside the moves, or on a phone in their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Moves,
    Engine,
    Explorer,
    Tools,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialCommand {
    Restart,
    NextStone,
    Study,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    Page(usize),
    /// Give the answer.
    Tell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorCommand {
    Clear,
    Unclear,
    Keep,
}

/// What a slip would cost too much, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Resign,
    Pass,
    Draw,
    FreeSeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Link,
    Moves,
    Sgf,
    Psq,
    Lib,
    Picture,
}
