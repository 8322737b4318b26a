//! What this browser keeps of a room: the seat, and the game.

use super::Room;
use super::identity::{Stage, Ticket, Unfinished, game_id};
use super::news::online_table;
use crate::app::shell::Shell;
use crate::app::slot::Slot;
use crate::app::stored::Stamp;
use crate::app::text::Text;
use gomoku::rules::Stone;

impl Room {
    /// Follows the server's last word.
    pub(super) fn keep(&mut self, shell: &mut Shell) {
        self.save_ticket(shell);
        let Some(state) = self.state.as_ref().filter(|it| it.you.is_some()) else { return };
        if !self.table.is_over() || self.is_deleted(shell) {
            self.slot = None;
        } else if self.slot.is_none() {
            self.store(game_id(&self.id, state.round), shell);
        }
    }

    /// Follows what other tabs and My games have done to the ticket.
    pub(super) fn check_ticket(&mut self, shell: &mut Shell) {
        if self.is_deleted(shell) {
            self.slot = None;
        }
        let Some(connection) = self.connection.as_mut().filter(|it| it.is_up()) else { return };
        match (self.table.you(), shell.identity.ticket(&self.id)) {
            // Another tab has written over it, at the moment that it was saved.
            (Some(_), None) if !self.table.is_over() => self.save_ticket(shell),
            (None, Some(ticket)) if ticket.token != connection.hello.token => {
                connection.hello.token.clone_from(&ticket.token);
                connection.call(shell);
            }
            _ => {}
        }
    }

    /// Leaves in mid-game, and is not called back.
    pub fn quit(&mut self, shell: &mut Shell) {
        self.leave(shell);
        if let Some(ticket) = shell.identity.ticket(&self.id) {
            shell.identity.hold(Ticket { stage: Stage::Left, ..ticket.clone() });
            shell.save_identity();
        }
    }

    /// The server has no such room. What was played in it goes into My games.
    pub(super) fn salvage(&mut self, shell: &mut Shell) {
        let ticket = shell.identity.forget(&self.id);
        shell.save_identity();
        // Another tab may have been first to the ticket.
        let copy = ticket.and_then(|it| Some((it.round, it.game?))).or_else(|| self.unfinished());
        let Some((round, Unfinished { terms, actions, names, you })) = copy else { return };
        let Some(game) = terms.game(&actions).filter(|_| !actions.is_empty()) else { return };
        self.table = online_table(game, Some(you), &names.map(|it| (it, 0)), shell.now);
        // Under an id of its own, as a server that is restored may yet see the game finished.
        self.store(game_id(&format!("{}/{}", self.id, actions.len()), round), shell);
        self.obstacle = Some(Text::RoomIsGone);
    }

    fn save_ticket(&self, shell: &mut Shell) {
        let (Some(state), Some(connection)) = (&self.state, &self.connection) else { return };
        let (token, held) = (&connection.hello.token, shell.identity.ticket(&self.id));
        let (room, game) = (self.id.clone(), self.unfinished().map(|it| it.1));
        let ticket = Ticket {
            room,
            token: token.clone(),
            round: state.round,
            stage: self.stage(shell),
            game,
        };
        match state.you {
            Some(_) if held != Some(&ticket) => {
                if held.is_none() {
                    shell.identity.room = Some(self.id.clone());
                }
                shell.identity.hold(ticket);
            }
            None if held.is_some_and(|it| it.token == *token) => {
                shell.identity.forget(&self.id);
            }
            _ => return,
        }
        shell.save_identity();
    }

    fn stage(&self, shell: &Shell) -> Stage {
        match (self.table.is_over(), self.is_waiting()) {
            (true, _) if self.is_deleted(shell) => Stage::Deleted,
            (true, _) => Stage::Over,
            (false, true) => Stage::Waiting,
            (false, false) => Stage::Playing,
        }
    }

    /// With its round.
    fn unfinished(&self) -> Option<(u32, Unfinished)> {
        let state = self.state.as_ref().filter(|_| !self.table.is_over())?;
        let names = Stone::BOTH.map(|stone| self.table.seat(stone).name.clone());
        let actions = state.actions.clone();
        Some((state.round, Unfinished { terms: state.terms, actions, names, you: state.you? }))
    }

    fn is_deleted(&self, shell: &Shell) -> bool {
        let ticket = shell.identity.ticket(&self.id).zip(self.state.as_ref());
        ticket.is_some_and(|(it, state)| it.stage == Stage::Deleted && it.round == state.round)
    }

    /// A copy that has been annotated since an earlier visit is left be.
    fn store(&mut self, id: String, shell: &mut Shell) {
        let slot = self.slot.insert(Slot::existing(id, Stamp::default(), shell));
        slot.save_if_new(&self.table, shell);
    }
}
