//! What one player sends the other.

use super::NotAllowed;
use crate::game::{Action, Game, IllegalMove, Seat};
use crate::room::{NAME_LENGTH, Terms, plain_name};

/// A whole game as its sender has it. `Display` writes it, and [`find`](Self::find) reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub(super) id: u64,
    pub(super) round: u32,
    /// By their seats in this round.
    pub(super) names: [String; 2],
    pub(super) game: Game,
    pub(super) sender: Seat,
    /// Whether the sender has yet to hear from anyone, so that the other seat is free.
    pub(super) is_invitation: bool,
    pub(super) offered_by: Option<Seat>,
    pub(super) declined_by: Option<Seat>,
}

impl Link {
    pub(super) fn new(id: u64, sender: Seat, game: Game) -> Self {
        Self {
            id,
            round: 1,
            names: Default::default(),
            game,
            sender,
            is_invitation: true,
            offered_by: None,
            declined_by: None,
        }
    }

    /// The [id](super::Correspondence::id) of its game.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The game's number between these players, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// This round's game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who sent it.
    pub fn sender(&self) -> Seat {
        self.sender
    }

    /// Text, never markup; may be empty.
    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    pub(super) fn terms(&self) -> Terms {
        let game = &self.game;
        Terms { rule: game.rule(), size: game.size(), clock: None, opening: game.protocol() }
    }

    pub(super) fn rename(&mut self, name: &str) {
        self.names[self.sender.index()] = fit_name(name);
    }

    pub(super) fn apply(&mut self, action: Action) -> Result<(), IllegalMove> {
        self.game.apply(action)?;
        if self.game.outcome().is_some() {
            (self.offered_by, self.declined_by) = (None, None);
        }
        Ok(())
    }

    pub(super) fn resign(&mut self, seat: Seat) -> Result<(), IllegalMove> {
        self.apply(Action::Resign(self.game.colour_of(seat)))
    }

    pub(super) fn decline(&mut self) -> Result<(), NotAllowed> {
        self.offered_by.take_if(|seat| *seat != self.sender).ok_or(NotAllowed::NoOffer)?;
        self.declined_by = Some(self.sender);
        Ok(())
    }

    /// The same player's link as a rematch begins, if this game is over.
    pub(super) fn next_round(&self) -> Option<Self> {
        self.game.outcome()?;
        let [first, second] = self.names.clone();
        Some(Self {
            round: self.round.checked_add(1)?,
            names: [second, first],
            is_invitation: false,
            ..Self::new(self.id, self.sender.other(), self.game.restarted())
        })
    }
}

/// A name as a room would take and show it.
pub(super) fn fit_name(name: &str) -> String {
    let plain = plain_name(&name.replace(char::is_control, ""));
    plain.chars().take(NAME_LENGTH).collect::<String>().trim_end().to_owned()
}
