//! How the next game is set up, as last chosen.

use super::form::Fields;
use super::house::{HeadStart, House};
use super::matchup::Matchup;
use super::participant::{Participant, Player, tidy_name};
use super::time::Time;
use gomoku::game::{Clock, Game, Protocol, TimeControl};
use gomoku::player::Level;
use gomoku::room::Terms;
use gomoku::rules::{Rule, Size, Stone};
use serde::{Deserialize, Serialize};

/// How many stones a player who keeps losing to the computer is offered.
const HEAD_START: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub level: Level,
    /// The person's, against the computer.
    pub colour: Stone,
    /// Whether that changes with every game.
    pub in_turn: bool,
    pub rule: Rule,
    pub size: Size,
    pub clock: Option<TimeControl>,
    pub opening: Protocol,
    /// Of two people here, by their ends of the table.
    pub names: [String; 2],
    pub house: House,
    pub head_start: Option<HeadStart>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            level: Level::all().next().unwrap_or_default(),
            colour: Stone::Black,
            in_turn: false,
            rule: Rule::default(),
            size: Size::default(),
            clock: None,
            opening: Protocol::Free,
            names: Default::default(),
            house: House::default(),
            head_start: None,
        }
    }
}

impl Setup {
    /// Every field that the dialogs on colour, terms and two players have.
    pub fn form(&self) -> Fields {
        let colour = if self.in_turn { "turn".to_owned() } else { self.colour.to_string() };
        (self.house.add_to(Fields::default()))
            .with("colour", &colour)
            .with("name-0", &self.names[0])
            .with("name-1", &self.names[1])
            .with("head-start", &self.head_start.map(|it| it.to_string()).unwrap_or_default())
            .with("rule", &self.rule)
            .with("size", &self.size)
            .with("clock", &self.clock.map(|it| it.to_string()).unwrap_or_default())
            .with("opening", &self.opening)
    }

    /// Takes the rule, size, clock and opening. A clash between rule and opening is settled in
    /// favour of the one just changed, and the result says whether there was one.
    pub fn take_terms(&mut self, form: &Fields) -> bool {
        let before =
            std::mem::replace(&mut self.opening, form.parse("opening").unwrap_or_default());
        self.rule = form.parse("rule").unwrap_or_default();
        self.size = form.parse("size").unwrap_or_default();
        self.clock = form.parse("clock");
        let clashes = !self.opening.suits(self.rule);
        if clashes && self.opening == before {
            self.opening = Protocol::Free;
        } else if clashes {
            self.rule = Rule::Renju;
        }
        clashes
    }

    pub fn take_colour(&mut self, form: &Fields) {
        self.in_turn = form.text("colour") == Some("turn");
        self.colour = form.parse("colour").unwrap_or(self.colour);
    }

    pub fn take_table(&mut self, form: &Fields) {
        self.names = ["name-0", "name-1"].map(|it| tidy_name(form.text(it).unwrap_or_default()));
        self.house = House::from_form(form);
        self.head_start = form.parse("head-start");
    }

    /// Makes these the players that the next game suggests.
    pub fn take_players(&mut self, seats: &[Participant; 2]) {
        match seats.each_ref().map(|seat| seat.player.level()) {
            [None, None] => {
                for (seat, colour) in seats.iter().zip(0..) {
                    self.names[usize::from(seat.end.unwrap_or(colour).min(1))]
                        .clone_from(&seat.name);
                }
            }
            [None, Some(level)] => (self.level, self.colour) = (level, Stone::Black),
            [Some(level), None] => (self.level, self.colour) = (level, Stone::White),
            [Some(_), Some(_)] => {}
        }
    }

    pub fn terms(&self) -> Terms {
        let mut terms = Terms::default();
        (terms.rule, terms.size, terms.clock, terms.opening) =
            (self.rule, self.size, self.clock, self.opening);
        terms
    }

    /// A person and the computer.
    pub fn seats(&self) -> [Participant; 2] {
        let player =
            |stone| if stone == self.colour { Player::Human } else { Player::Computer(self.level) };
        Stone::BOTH.map(|stone| Participant::new(player(stone), ""))
    }

    pub fn against_computer(&self, has_head_start: bool, now: Time) -> Matchup {
        self.matchup(self.seats(), has_head_start.then_some((self.colour, HEAD_START)), now)
    }

    pub fn two_people(&self) -> [Participant; 2] {
        self.names.each_ref().map(|name| Participant::new(Player::Human, name))
    }

    /// A game of two people here.
    pub fn at_table(&self, mut seats: [Participant; 2], now: Time) -> Matchup {
        Participant::give_ends(&mut seats);
        let head_start = self.head_start.map(|HeadStart { end, stones }| {
            (Stone::BOTH[usize::from(seats[1].end == Some(end))], stones)
        });
        let mut matchup = self.matchup(seats, head_start, now);
        matchup.sitting.house = Some(self.house);
        matchup
    }

    /// A head start takes the place of an opening protocol, which is there to even things out.
    fn matchup(
        &self,
        seats: [Participant; 2],
        head_start: Option<(Stone, u8)>,
        now: Time,
    ) -> Matchup {
        let Self { size, rule, .. } = *self;
        let game = match head_start {
            Some((stone, count)) => {
                Game::from_position(HeadStart::position(size, rule, stone, count))
            }
            None => Game::with_protocol(size, rule, self.opening).unwrap_or(Game::new(size, rule)),
        };
        Matchup { clock: self.clock.map(Clock::new), ..Matchup::new(game, seats, now) }
    }
}
