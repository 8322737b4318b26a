//! A game and the players at it.

mod bulk;
mod notes;
mod timing;
mod words;

pub use bulk::Bulk;

use super::house::{HeadStart, House};
use super::participant::{Participant, Player, tidy_text};
use super::stored::fingerprint;
use super::time::Time;
use crate::text::{Language, Text};
use gomoku::game::{
    self, Action, Choice, Clock, Game, IllegalMove, Outcome, Protocol, TimeControl,
};
use gomoku::post::Correspondence;
use gomoku::record::{GameResult, ReadError, Record, WonBy, link};
use gomoku::rules::Stone;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matchup {
    pub game: Game,
    /// Black's, then White's. They change places when the players swap colours.
    pub seats: [Participant; 2],
    pub clock: Option<Clock>,
    pub created: Time,
    pub updated: Time,
    pub help: Help,
    pub sitting: Sitting,
    /// Variations and comments, as SGF.
    pub study: Option<String>,
    /// The fingerprints of earlier studies, newest first.
    pub revisions: Vec<String>,
    pub imported: Option<Imported>,
    /// A tree that is too large for `study`, which then has only the main line.
    pub bulk: Option<Bulk>,
    /// What the player has called it; empty if nothing.
    pub name: String,
    /// In a game by link, which the other fields follow.
    pub post: Option<Correspondence>,
}

/// How things stand at the table. None of it is part of the game's record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sitting {
    /// The computer and the clock wait for Continue.
    pub paused: bool,
    /// The fingerprint of the link that opened the game, until a person changes something.
    pub link: Option<String>,
    /// Who plays the next game, if that was changed after the end.
    pub next_seats: Option<[Participant; 2]>,
    /// The coach has been asked about it since the end, which helps whoever plays on after Undo.
    pub reviewed: bool,
    /// The clock that went with an undone loss on time, and comes back in the next game.
    pub lapsed_clock: Option<TimeControl>,
    /// How many actions were made before the clock ran.
    pub untimed: usize,
    /// Increments that were used up before their move was undone, by seat.
    pub owed_ms: [u64; 2],
    /// What two people have agreed, in a game that they started as Two players here.
    pub house: Option<House>,
    /// The resignation at its end stands for a player who left the room.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub was_left: bool,
}

impl Sitting {
    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub title: String,
    pub date: String,
    /// `black`, `white`, `draw` or empty.
    pub result: String,
    /// `resignation`, `time`, `forfeit` or empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub won_by: String,
    /// Empty for a game that came in alone.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub collection: String,
    /// It was a study before it was given names or a result, and still is.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_study: bool,
}

impl Matchup {
    pub fn new(game: Game, mut seats: [Participant; 2], now: Time) -> Self {
        let help = Help { head_start: game.board().stones().next().is_some(), ..Help::default() };
        Participant::give_ends(&mut seats);
        Self {
            game,
            seats,
            clock: None,
            created: now,
            updated: now,
            help,
            sitting: Sitting::default(),
            study: None,
            revisions: Vec::new(),
            imported: None,
            bulk: None,
            post: None,
            name: String::new(),
        }
    }

    /// With its main line alone, until it [takes the study](Self::take_study).
    pub fn from_record(record: &Record, now: Time) -> Self {
        let mut matchup = Self::new(record.main_game(), Default::default(), now);
        (matchup.study, matchup.imported) = (Some(String::new()), Some(Imported::default()));
        matchup.take_details(record);
        matchup
    }

    fn take_details(&mut self, record: &Record) {
        let Some(file) = &mut self.imported else { return };
        (file.title, file.date) = (tidy_text(&record.title), tidy_text(&record.date));
        file.result = result_word(record.result);
        file.won_by = String::from(match record.won_by {
            Some(WonBy::Resignation) => "resignation",
            Some(WonBy::Time) => "time",
            Some(WonBy::Forfeit) => "forfeit",
            None => "",
        });
        for (seat, name) in self.seats.iter_mut().zip(&record.players) {
            seat.name = tidy_text(name);
        }
    }

    /// A side that the link does not name is a person, so the position stays as it was sent.
    pub fn from_link(text: &str, now: Time) -> Result<Self, ReadError> {
        let player = |key| link::value::<Player>(text, key).map(Option::unwrap_or_default);
        let (players, game) = ([player("black")?, player("white")?], link::read(text)?);
        let clock: Option<TimeControl> = link::value(text, "clock")?;
        let control = clock.map(|it| it.to_string()).unwrap_or_default();
        let whole = format!("{} {} {} {control}", link::write(&game), players[0], players[1]);
        let sitting = Sitting {
            link: Some(fingerprint(&whole)),
            untimed: game.actions().len(),
            ..Sitting::default()
        };
        let matchup = Self::new(game, players.map(|it| Participant::new(it, "")), now);
        Ok(Self { clock: clock.map(Clock::new), sitting, ..matchup })
    }

    /// A game with someone elsewhere. `players` are Black's and White's names and earlier wins.
    pub fn online(game: Game, you: Option<Stone>, players: &[(String, u32); 2], now: Time) -> Self {
        let seats = Stone::BOTH.map(|stone| {
            let kind = if you == Some(stone) { Player::Human } else { Player::Online };
            let (name, earlier_wins) = &players[stone.index()];
            Participant { earlier_wins: *earlier_wins, ..Participant::new(kind, name) }
        });
        Self { help: Help::default(), ..Self::new(game, seats, now) }
    }

    pub fn by_link(post: Correspondence, now: Time) -> Self {
        let game = post.game();
        let players = Stone::BOTH.map(|stone| (post.name(game.seat_of(stone)).to_owned(), 0));
        let matchup = Self::online(game.clone(), Some(game.colour_of(post.seat())), &players, now);
        Self { post: Some(post), ..matchup }
    }

    /// The next game between the same players, with the score carried over.
    pub fn rematch(&self, now: Time) -> Self {
        let Self { game, sitting, .. } = self;
        let mut seats = game::Seat::BOTH.map(|seat| game.colour_of(seat)).map(|stone| {
            Participant { earlier_wins: self.wins(stone), ..self.seat(stone).clone() }
        });
        // Black has the edge, so friends take turns. Those who came by a link are only colours.
        let is_someone = |seat: &Participant| sitting.house.is_some() || !seat.name.is_empty();
        if seats.iter().all(|seat| seat.is_human() && is_someone(seat)) {
            seats.reverse();
        }
        let seats = sitting.next_seats.clone().unwrap_or(seats);
        let (size, rule) = (game.size(), game.rule());
        let game = Game::with_protocol(size, rule, game.protocol())
            .unwrap_or_else(|| Game::new(size, rule));
        Self {
            clock: self.clock.map(|it| it.control()).or(sitting.lapsed_clock).map(Clock::new),
            ..Self::new(game, seats.map(|seat| Participant { spent_ms: 0, ..seat }), now)
        }
    }

    /// Who plays, or after the end, who will play the next game.
    pub fn next_seats(&self) -> &[Participant; 2] {
        self.sitting.next_seats.as_ref().unwrap_or(&self.seats)
    }

    /// Changes the players in mid-game. Whoever changes colour takes their clock along.
    pub fn reseat(&mut self, wanted: &[Participant; 2]) {
        let (seats, has_exchanged) = Participant::reseat(&self.seats, wanted);
        if !self.game.actions().is_empty() {
            for (old, new) in self.seats.iter().zip(&seats) {
                self.help.head_start |= old.player != new.player;
                // From here on the computer plays what a person would have had to find.
                self.help.hints = self.help.hints.max((old.is_human() && !new.is_human()).into());
            }
        }
        if let Some(clock) = self.clock.as_mut().filter(|_| has_exchanged) {
            let [first, second] = clock.counted_ms();
            *clock = Clock::stopped_at(clock.control(), [second, first]);
            self.sitting.owed_ms.reverse();
        }
        self.seats = seats;
    }

    /// Marks the game as changed, later than ever before whatever the system's time has done.
    pub fn touch(&mut self, by_person: bool, now: Time) {
        self.updated = now.max(self.updated.saturating_add(1));
        self.sitting.link.take_if(|_| by_person);
    }

    pub fn count_hint(&mut self) {
        if self.is_over() {
            self.sitting.reviewed = true;
        } else {
            self.help.hints = self.help.hints.saturating_add(1);
        }
    }

    pub fn seat(&self, stone: Stone) -> &Participant {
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

    /// Whether the game can be put on the table. Others are only replayed.
    pub fn is_played_here(&self) -> bool {
        self.imported.is_none() && !self.is_online()
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Who must act now; nobody after the end.
    pub fn to_move(&self) -> Option<Player> {
        (!self.is_over()).then(|| self.seat(self.game.actor()).player)
    }

    /// Whether there is nothing here that anyone would come back for, such as the computer's
    /// first move alone.
    pub fn is_blank(&self) -> bool {
        let Self { game, .. } = self;
        let is_given = !HeadStart::is_position(game.start())
            && (game.start().board.stones().next().is_some()
                || self.help.head_start && !game.actions().is_empty());
        self.study.is_none() && !self.can_undo() && game.undone().len() == 0 && !is_given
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

    /// The clock is left stopped, here and by `undo` and `redo`. Its time must have been counted.
    pub fn apply(&mut self, action: Action) -> Result<(), IllegalMove> {
        let before = self.game.actions().len();
        self.game.apply(action)?;
        self.sitting.untimed = self.sitting.untimed.min(before);
        self.follow_swap(action);
        self.gain_increment();
        Ok(())
    }

    /// Takes back one action, or against the computer as many as return the turn to the person.
    pub fn undo(&mut self) {
        loop {
            self.return_increment();
            let Some(action) = self.game.undo() else { break };
            self.follow_swap(action);
            // With no time left, the game can only go on without the clock.
            if let Some(clock) = self.clock.take_if(|_| matches!(action, Action::Timeout(_))) {
                self.sitting.lapsed_clock = Some(clock.control());
            }
            if action.is_ending() || !self.is_computers_turn_against_you() {
                break;
            }
        }
        self.help.undos = self.help.undos.saturating_add(1);
    }

    pub fn redo(&mut self) {
        while let Some(action) = self.game.redo() {
            self.follow_swap(action);
            self.gain_increment();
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
            (Player::Computer(level), _) if seat.player != other.player => language.opponent(level),
            (Player::Online, true) => language.say(Text::Opponent),
            _ if self.sitting.house.is_some() => {
                language.fill(Text::PlayerNumber, &[&(seat.end.unwrap_or(0) + 1)])
            }
            _ if self.game.protocol() == Protocol::Free => language.colour(stone),
            // A colour is no name for someone who may swap it.
            _ => language.fill(Text::PlayerNumber, &[&(self.game.seat_of(stone).index() + 1)]),
        }
    }
}

/// `black`, `white`, `draw` or empty.
pub fn result_of(game: &Game) -> String {
    result_word(game.outcome().map(GameResult::from))
}

/// `black`, `white`, `draw` or empty.
pub fn result_word(result: Option<GameResult>) -> String {
    match result {
        Some(GameResult::Win(winner)) => winner.to_string(),
        Some(GameResult::Draw) => "draw".to_owned(),
        None => String::new(),
    }
}
