//! A game and the players at it.

use super::event::Time;
use super::seat::{Player, Seat, tidy_name};
use super::text::{Language, Text};
use gomoku::game::{self, Action, Choice, Clock, Game, IllegalMove, Outcome, Protocol};
use gomoku::record::{self, GameResult, ReadError, ReadOptions, Record, Tree, link};
use gomoku::rules::Stone;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub game: Game,
    /// Black's, then White's. They change places when the players swap colours.
    pub seats: [Seat; 2],
    pub clock: Option<Clock>,
    pub created: Time,
    pub updated: Time,
    pub help: Help,
    /// Variations and comments, as SGF.
    pub study: Option<String>,
    pub imported: Option<Imported>,
}

/// What sets a win apart from one gained alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    pub undos: u32,
    pub hints: u32,
    /// It began from a position, or a colour changed hands.
    pub head_start: bool,
}

impl Help {
    pub fn is_any(self) -> bool {
        self != Self::default()
    }
}

/// What the file said of a game that was not played here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub title: String,
    pub date: String,
    /// As [`Table::result`] gives it.
    pub result: String,
}

impl Table {
    pub fn new(game: Game, seats: [Seat; 2], now: Time) -> Self {
        let help = Help { head_start: game.board().stones().next().is_some(), ..Help::default() };
        Self {
            game,
            seats,
            clock: None,
            created: now,
            updated: now,
            help,
            study: None,
            imported: None,
        }
    }

    pub fn from_record(record: &Record, study: String, now: Time) -> Self {
        let seats = record.players.each_ref().map(|name| Seat::new(Player::Human, name));
        let result = record.result.map_or(String::new(), |result| match result {
            GameResult::Win(winner) => winner.to_string(),
            GameResult::Draw => "draw".to_owned(),
        });
        let imported =
            Imported { title: tidy_name(&record.title), date: tidy_name(&record.date), result };
        Self {
            study: Some(study),
            imported: Some(imported),
            ..Self::new(record.main_game(), seats, now)
        }
    }

    /// The game with its variations and comments. Moves played since those were made become
    /// the main line.
    pub fn record(&self) -> Record {
        let plain = Record::from_game(&self.game);
        let read = |sgf: &String| record::read(sgf.as_bytes(), &ReadOptions::default()).ok()?.pop();
        let Some(mut record) = self.study.as_ref().and_then(read) else { return plain };
        let (mut node, mut is_known) = (Tree::ROOT, true);
        for (_, action) in self.game.moves() {
            is_known &= record.tree.children(node).any(|it| record.tree.action(it) == Some(action));
            node = record.tree.add(node, action);
        }
        if !is_known {
            record.tree.promote(node);
        }
        if self.imported.is_none() {
            (record.result, record.opening) = (plain.result, plain.opening);
        }
        record
    }

    /// A side that the link does not name is a person, so the position stays as it was sent.
    pub fn from_link(text: &str, now: Time) -> Result<Self, ReadError> {
        let seat = |key| Ok(Seat::new(link::value::<Player>(text, key)?.unwrap_or_default(), ""));
        let table = Self::new(link::read(text)?, [seat("black")?, seat("white")?], now);
        Ok(Self { clock: link::value(text, "clock")?.map(Clock::new), ..table })
    }

    /// The next game between the same players, with the score carried over.
    pub fn rematch(&self, now: Time) -> Self {
        let Self { game, .. } = self;
        let mut seats = game::Seat::BOTH.map(|seat| game.colour_of(seat)).map(|stone| Seat {
            earlier_wins: self.wins(stone),
            spent_ms: 0,
            ..self.seat(stone).clone()
        });
        // Black has the edge, so friends take turns. Without names, a score belongs to a colour.
        if seats.iter().all(|seat| seat.is_human() && !seat.name.is_empty()) {
            seats.reverse();
        }
        Self {
            clock: self.clock.map(|clock| Clock::new(clock.control())),
            ..Self::new(Game::with_protocol(game.size(), game.rule(), game.protocol()), seats, now)
        }
    }

    pub fn seat(&self, stone: Stone) -> &Seat {
        &self.seats[stone.index()]
    }

    pub fn humans(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_human()).count()
    }

    /// The person's colour in a game against the computer, or online.
    pub fn you(&self) -> Option<Stone> {
        Stone::BOTH.into_iter().find(|&stone| self.humans() == 1 && self.seat(stone).is_human())
    }

    /// Whether this was played in a room, where alone it can go on.
    pub fn is_online(&self) -> bool {
        self.seats.iter().any(|seat| seat.player == Player::Online)
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Who must act now; nobody after the end.
    pub fn to_move(&self) -> Option<Player> {
        (!self.is_over()).then(|| self.seat(self.game.actor()).player)
    }

    /// Whether there is nothing here that anyone would come back for.
    pub fn is_blank(&self) -> bool {
        let Self { game, .. } = self;
        self.study.is_none()
            && game.actions().is_empty()
            && game.undone().len() == 0
            && game.board().stones().next().is_none()
    }

    pub fn is_unfinished(&self) -> bool {
        !self.is_over() && !self.is_blank()
    }

    /// `black`, `white`, `draw` or empty.
    pub fn result(&self) -> String {
        self.imported.as_ref().map_or_else(|| result_of(&self.game), |it| it.result.clone())
    }

    pub fn wins(&self, stone: Stone) -> u32 {
        let won = self.game.outcome().and_then(Outcome::winner) == Some(stone);
        self.seat(stone).earlier_wins.saturating_add(u32::from(won))
    }

    /// Against the computer, its opening move alone is nothing to take back.
    pub fn can_undo(&self) -> bool {
        let Self { game, .. } = self;
        let has_acted = |you| game.taken_back(game.seat_of(you)).is_some();
        game.actions()
            .last()
            .is_some_and(|last| last.is_ending() || self.you().is_none_or(has_acted))
    }

    pub fn apply(&mut self, action: Action, now: Time) -> Result<(), IllegalMove> {
        self.game.apply(action)?;
        self.follow_swap(action);
        self.clock.iter_mut().for_each(|clock| clock.press(&self.game, now));
        Ok(())
    }

    /// Takes back one action, or against the computer as many as return the turn to the person.
    pub fn undo(&mut self) {
        while let Some(action) = self.game.undo() {
            self.follow_swap(action);
            // With no time left, the game can only go on without the clock.
            self.clock.take_if(|_| matches!(action, Action::Timeout(_)));
            if action.is_ending() || !self.is_computers_turn_against_you() {
                break;
            }
        }
        self.help.undos = self.help.undos.saturating_add(1);
    }

    pub fn redo(&mut self) {
        while let Some(action) = self.game.redo() {
            self.follow_swap(action);
            if !self.is_computers_turn_against_you() {
                break;
            }
        }
    }

    fn follow_swap(&mut self, action: Action) {
        if action == Action::Choose(Choice::Swap) {
            self.seats.reverse();
        }
    }

    fn is_computers_turn_against_you(&self) -> bool {
        self.you().is_some_and(|you| you != self.game.actor())
    }

    /// Who would give up: the person against the computer, or else whoever must act.
    pub fn resigner(&self) -> Option<Stone> {
        (!self.is_over() && self.humans() > 0).then(|| self.you().unwrap_or(self.game.actor()))
    }

    /// What to call the player of a colour.
    pub fn name(&self, stone: Stone, language: Language) -> String {
        let (seat, other) = (self.seat(stone), self.seat(stone.other()));
        match (seat.player, other.is_human()) {
            _ if !seat.name.is_empty() => seat.name.clone(),
            (Player::Human, false) => language.say(Text::You),
            (Player::Computer(_), true) => language.say(Text::Computer),
            (Player::Online, true) => language.say(Text::Opponent),
            _ if self.game.protocol() == Protocol::Free => language.colour(stone),
            // A colour is no name for someone who may swap it.
            _ => language.fill(Text::PlayerNumber, &[&(self.game.seat_of(stone).index() + 1)]),
        }
    }
}

/// `black`, `white`, `draw` or empty.
pub fn result_of(game: &Game) -> String {
    let winner = game.outcome().map(Outcome::winner);
    winner.map_or(String::new(), |it| it.map_or("draw".to_owned(), |stone| stone.to_string()))
}
