//! A command from its `data-command`: a name, then perhaps `:` and a value.

use super::{
    AppCommand, BoardCommand, Command, EditorCommand, Format, GamesCommand, Pane, PlayCommand,
    PostCommand, Question, ReplayCommand, ReviewCommand, RoomCommand, TrialCommand,
};
use crate::io::dialog::Dialog;
use crate::io::route::Route;
use crate::model::edit::Motion;
use gomoku::game::{Action, Seat};
use gomoku::room::{Proposal, Reaction};
use std::str::FromStr;

impl FromStr for Command {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (name, value) = text.split_once(':').unwrap_or((text, ""));
        (app(name, value).map(Self::App))
            .or_else(|| board(name, value).map(Self::Board))
            .or_else(|| play(name).map(Self::Play))
            .or_else(|| room(name, value).map(Self::Room))
            .or_else(|| post(name, value).map(Self::Post))
            .or_else(|| games(name, value).map(Self::Games))
            .or_else(|| replay(name, value).map(Self::Replay))
            .or_else(|| editor(name).map(Self::Editor))
            .or_else(|| learning(name, value))
            .or_else(|| value.parse().ok().filter(|_| name == "pick").map(Self::Pick))
            .ok_or(())
    }
}

fn app(name: &str, value: &str) -> Option<AppCommand> {
    Some(match (name, value) {
        ("go", _) => AppCommand::Go(Route::of(value)?),
        ("switch", _) => AppCommand::Switch(Route::of(value)?),
        ("back", _) => AppCommand::Back,
        ("dismiss", _) => AppCommand::Dismiss,
        ("notice-action", _) => AppCommand::NoticeAction,
        ("send", "link") => AppCommand::Share(Format::Link),
        ("send", "moves") => AppCommand::Share(Format::Moves),
        ("send", "sgf") => AppCommand::Share(Format::Sgf),
        ("send", "psq") => AppCommand::Share(Format::Psq),
        ("send", "lib") => AppCommand::Share(Format::Lib),
        ("send", "picture") => AppCommand::Share(Format::Picture),
        ("choose", _) => AppCommand::Choose(value.parse().ok()),
        ("resume", _) => AppCommand::Resume(value.to_owned()),
        ("challenge" | "head-start", _) => AppCommand::Challenge {
            level: value.parse().ok()?,
            has_head_start: name == "head-start",
        },
        ("start", _) => AppCommand::Start(value.to_owned()),
        ("two-players", _) => AppCommand::TwoPlayers,
        ("leave-room", _) => AppCommand::LeaveRoom,
        _ => AppCommand::Open(Dialog::with_id(name)?),
    })
}

fn board(name: &str, value: &str) -> Option<BoardCommand> {
    Some(match (name, value) {
        ("place", _) => BoardCommand::Place,
        ("undo", _) => BoardCommand::Undo,
        ("redo", _) => BoardCommand::Redo,
        ("hint", _) => BoardCommand::Hint,
        ("act", _) => BoardCommand::Act(value.parse().ok().filter(|it: &Action| !it.is_ending())?),
        ("ask", "resign") => BoardCommand::Ask(Question::Resign),
        ("ask", "pass") => BoardCommand::Ask(Question::Pass),
        ("ask", "draw") => BoardCommand::Ask(Question::Draw),
        ("ask", "free-seat") => BoardCommand::Ask(Question::FreeSeat),
        ("play-on", _) => BoardCommand::PlayOn,
        ("resign", _) => BoardCommand::Resign,
        ("why", _) => BoardCommand::Why,
        ("play-from-here", _) => BoardCommand::PlayFromHere,
        _ => return None,
    })
}

fn play(name: &str) -> Option<PlayCommand> {
    Some(match name {
        "move-now" => PlayCommand::MoveNow,
        "pause" => PlayCommand::Pause,
        "continue" => PlayCommand::Continue,
        "play-again" => PlayCommand::PlayAgain,
        "retry-move" => PlayCommand::RetryMove,
        "draw" => PlayCommand::Draw,
        "replay" => PlayCommand::Replay,
        _ => return None,
    })
}

fn room(name: &str, value: &str) -> Option<RoomCommand> {
    let proposal = match value {
        "draw" => Some(Proposal::Draw),
        "take-back" => Some(Proposal::TakeBack),
        "rematch" => Some(Proposal::Rematch),
        _ => None,
    };
    Some(match name {
        "propose" => RoomCommand::Propose(proposal?),
        "accept" => RoomCommand::Accept(proposal?),
        "decline" => RoomCommand::Decline,
        "free-seat" => RoomCommand::FreeSeat,
        "claim-win" => RoomCommand::ClaimWin,
        "call-off" => RoomCommand::CallOff,
        "react" => RoomCommand::React(*Reaction::ALL.get(value.parse::<usize>().ok()?)?),
        "mute" => RoomCommand::Mute,
        "sit" => RoomCommand::Sit,
        "send-invitation" => RoomCommand::SendInvitation,
        _ => return None,
    })
}

fn post(name: &str, value: &str) -> Option<PostCommand> {
    Some(match name {
        "send-move" => PostCommand::Send,
        "take-seat" => PostCommand::Sit(*Seat::BOTH.get(value.parse::<usize>().ok()?)?),
        "ignore-link" => PostCommand::Ignore,
        _ => return None,
    })
}

fn games(name: &str, value: &str) -> Option<GamesCommand> {
    Some(match name {
        "delete" => GamesCommand::Delete(value.to_owned()),
        "show-more" => GamesCommand::ShowMore,
        "export" => GamesCommand::Export,
        "shelf" => GamesCommand::Shelf(value.to_owned()),
        "filters" => GamesCommand::Filters,
        "clear-filters" => GamesCommand::ClearFilters,
        "select" => GamesCommand::Select,
        "tick" => GamesCommand::Tick(value.to_owned()),
        "tick-all" => GamesCommand::TickAll,
        "delete-ticked" => GamesCommand::DeleteTicked,
        "export-ticked" => GamesCommand::ExportTicked,
        "rename-ticked" => GamesCommand::RenameTicked,
        _ => return None,
    })
}

fn replay(name: &str, value: &str) -> Option<ReplayCommand> {
    Some(match (name, value) {
        ("step", _) => ReplayCommand::Step(value.parse().ok()?),
        ("seek", "end") => ReplayCommand::Seek(usize::MAX),
        ("seek", _) => ReplayCommand::Seek(value.parse().ok()?),
        ("autoplay", _) => ReplayCommand::Autoplay,
        ("branch", _) => ReplayCommand::Play(value.parse().ok()?),
        ("node", _) => ReplayCommand::Node(value.parse().ok()?),
        ("fold", _) => ReplayCommand::Fold(value.parse().ok()),
        ("turn", _) => ReplayCommand::Move(Motion::Turn),
        ("mirror", _) => ReplayCommand::Move(Motion::Mirror),
        ("shift", "left") => ReplayCommand::Move(Motion::Shift(-1, 0)),
        ("shift", "right") => ReplayCommand::Move(Motion::Shift(1, 0)),
        ("shift", "up") => ReplayCommand::Move(Motion::Shift(0, 1)),
        ("shift", "down") => ReplayCommand::Move(Motion::Shift(0, -1)),
        ("edit-details", _) => ReplayCommand::Details,
        ("visit", _) => ReplayCommand::Visit(value.to_owned()),
        ("present", _) => ReplayCommand::Present(value != "off"),
        ("promote", _) => ReplayCommand::Promote,
        ("prune", _) => ReplayCommand::Prune,
        ("edit-position", _) => ReplayCommand::EditPosition,
        ("review", _) => ReplayCommand::Review,
        ("line", _) => ReplayCommand::PlayLine(value.parse().ok()?),
        ("threats", _) => ReplayCommand::Threats,
        ("moves", _) => ReplayCommand::Pane(Pane::Moves),
        ("analyse", _) => ReplayCommand::Pane(Pane::Engine),
        ("explore", _) => ReplayCommand::Pane(Pane::Explorer),
        ("tools", _) => ReplayCommand::Pane(Pane::Tools),
        ("solve", _) => ReplayCommand::Solve { fours_only: value == "fours" },
        _ => return None,
    })
}

fn learning(name: &str, value: &str) -> Option<Command> {
    Some(match name {
        "restart" => Command::Trial(TrialCommand::Restart),
        "next-stone" => Command::Trial(TrialCommand::NextStone),
        "study" => Command::Trial(TrialCommand::Study),
        "page" => Command::Review(ReviewCommand::Page(value.parse().ok()?)),
        "tell" => Command::Review(ReviewCommand::Tell),
        "chapter" => Command::Chapter(value.parse().ok()?),
        "share-today" => Command::ShareToday,
        _ => return None,
    })
}

fn editor(name: &str) -> Option<EditorCommand> {
    match name {
        "clear" => Some(EditorCommand::Clear),
        "keep" => Some(EditorCommand::Keep),
        _ => None,
    }
}
