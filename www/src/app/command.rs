//! What a button asks for, by its `data-command`: a name, then perhaps `:` and a value.

use super::event::Dialog;
use super::live::Question;
use super::route::Route;
use super::share::Format;
use gomoku::game::Action;
use gomoku::room::Proposal;
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Open(Dialog),
    Go(Route),
    /// As `Go`, without a step in the browser's history.
    Switch(Route),
    Back,
    Dismiss,
    NoticeAction,
    Share(Format),
    Place,

    // Play
    Undo,
    Redo,
    /// A pass, or a choice in the opening.
    Act(Action),
    Ask(Question),
    PlayOn,
    Resign,
    MoveNow,
    Pause,
    Continue,
    PlayAgain,
    ReplayThis,

    // Room
    Propose(Proposal),
    Accept(Proposal),
    Decline,
    FreeSeat,
    Sit,
    SendInvitation,
    LeaveRoom,

    // My games
    Resume(String),
    Delete(String),
    Undelete,
    ShowMore,
    Export,
    /// One of a file's games, or all of them.
    Choose(Option<usize>),

    // Replay
    Step(isize),
    Seek(usize),
    Autoplay,
    Branch(usize),
    Promote,
    Prune,
    Unprune,
    PlayFromHere,
    EditPosition,

    // Coach
    Hint,
    Why,
    Review,
    Moment(isize),
    Retry,
    Analyse,
    Solve {
        fours_only: bool,
    },

    // Editor
    Clear,
    Unclear,
    Keep,
}

impl FromStr for Command {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (name, value) = text.split_once(':').unwrap_or((text, ""));
        Ok(match name {
            "go" => Self::Go(Route::of(value).ok_or(())?),
            "switch" => Self::Switch(Route::of(value).ok_or(())?),
            "hint" => Self::Hint,
            "why" => Self::Why,
            "review" => Self::Review,
            "moment" => Self::Moment(value.parse().or(Err(()))?),
            "retry" => Self::Retry,
            "analyse" => Self::Analyse,
            "solve" => Self::Solve { fours_only: value == "fours" },
            "back" => Self::Back,
            "dismiss" => Self::Dismiss,
            "notice-action" => Self::NoticeAction,
            "send" => Self::Share(value.parse()?),
            "place" => Self::Place,
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "act" => Self::Act(value.parse().ok().filter(|it: &Action| !it.is_ending()).ok_or(())?),
            "propose" => Self::Propose(proposal(value)?),
            "accept" => Self::Accept(proposal(value)?),
            "decline" => Self::Decline,
            "free-seat" => Self::FreeSeat,
            "sit" => Self::Sit,
            "send-invitation" => Self::SendInvitation,
            "leave-room" => Self::LeaveRoom,
            "ask" if value == "pass" => Self::Ask(Question::Pass),
            "ask" if value == "free-seat" => Self::Ask(Question::FreeSeat),
            "ask" => Self::Ask(Question::Resign),
            "play-on" => Self::PlayOn,
            "resign" => Self::Resign,
            "move-now" => Self::MoveNow,
            "pause" => Self::Pause,
            "continue" => Self::Continue,
            "play-again" => Self::PlayAgain,
            "replay" => Self::ReplayThis,
            "resume" => Self::Resume(value.to_owned()),
            "delete" => Self::Delete(value.to_owned()),
            "show-more" => Self::ShowMore,
            "export" => Self::Export,
            "choose" => Self::Choose(value.parse().ok()),
            "step" => Self::Step(value.parse().or(Err(()))?),
            "seek" => {
                Self::Seek(if value == "end" { usize::MAX } else { value.parse().or(Err(()))? })
            }
            "autoplay" => Self::Autoplay,
            "branch" => Self::Branch(value.parse().or(Err(()))?),
            "promote" => Self::Promote,
            "prune" => Self::Prune,
            "play-from-here" => Self::PlayFromHere,
            "edit-position" => Self::EditPosition,
            "clear" => Self::Clear,
            "keep" => Self::Keep,
            _ => Self::Open(Dialog::with_id(name).ok_or(())?),
        })
    }
}

fn proposal(name: &str) -> Result<Proposal, ()> {
    Ok(match name {
        "draw" => Proposal::Draw,
        "take-back" => Proposal::TakeBack,
        "rematch" => Proposal::Rematch,
        _ => return Err(()),
    })
}
