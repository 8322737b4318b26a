//! The requests that the server has yet to answer. They outlast a dead line, and go out again.

use gomoku::game::Action;
use gomoku::room::{Request, State, plain_name};

/// Oldest first, which is the order of their answers.
#[derive(Default)]
pub struct Outbox(Vec<Request>);

impl Outbox {
    /// Returns whether it is new.
    pub fn add(&mut self, request: &Request) -> bool {
        let is_new = !self.0.contains(request);
        self.0.extend(is_new.then(|| request.clone()));
        is_new
    }

    pub fn requests(&self) -> &[Request] {
        &self.0
    }

    pub fn action(&self) -> Option<Action> {
        self.0.iter().find_map(|request| match request {
            Request::Act { action, .. } => Some(*action),
            _ => None,
        })
    }

    /// Whether anything waits that the board does not show.
    pub fn has_unseen(&self) -> bool {
        self.0.iter().any(|it| !matches!(it, Request::Act { .. } | Request::React { .. }))
    }

    pub fn note_refusal(&mut self) {
        self.0.drain(..self.0.len().min(1));
    }

    /// Drops what a state answers or makes pointless. Returns whether play has gone on without
    /// a proposal or its acceptance having arrived.
    pub fn settle(&mut self, before: &State, state: &State) -> bool {
        let is_over = state.terms.game(&state.actions).is_some_and(|it| it.outcome().is_some());
        let has_played_on = !is_over
            && state.actions.len() > before.actions.len()
            && state.proposal.is_none_or(|it| Some(it.1) != state.you);
        let was_overtaken = has_played_on
            && self
                .0
                .iter()
                .any(|it| matches!(it, Request::Propose { .. } | Request::Accept { .. }));
        let is_same_proposal = state.proposal.is_some() && state.proposal == before.proposal;
        let name = state.you.and_then(|you| Some(&state.players[you.index()].as_ref()?.name));
        self.0.retain(|request| match *request {
            Request::Sit { .. } => state.you.is_none() && state.players.contains(&None),
            _ if state.you.is_none() => false,
            Request::Act { revision, .. } | Request::FreeSeat { revision } => {
                revision == state.revision
            }
            Request::Propose { revision, proposal } => {
                revision == state.revision && state.proposal != state.you.map(|you| (proposal, you))
            }
            Request::Accept { revision, .. } => revision == state.revision && is_same_proposal,
            Request::Decline => is_same_proposal,
            Request::Resign { round } => round == state.round && !is_over,
            Request::Rename { name: ref wanted } => name != Some(&plain_name(wanted)),
            Request::ClaimWin { revision } | Request::CallOff { revision } => {
                revision == state.revision && state.claim_in_ms.is_some()
            }
            Request::Ping | Request::React { .. } => false,
        });
        was_overtaken
    }
}
