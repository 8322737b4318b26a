//! A game clock. It reads no time itself: every call is told the time, in milliseconds.

use super::{Game, Seat};
use crate::rules::ParseError;
use std::{fmt, ops::RangeInclusive, str::FromStr};

const MAIN_S: RangeInclusive<u32> = 1..=6 * 60 * 60;
const LONGEST_INCREMENT_S: u32 = 10 * 60;

/// How much time the players have. Written in seconds: `300+3` is main time and what every turn
/// gains, and `30/move` is a limit for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    main_s: u32,
    refill: Refill,
}

/// What a player gets for handing over the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Refill {
    Seconds(u32),
    ToTheLimit,
}

impl TimeControl {
    /// Main time of one second to six hours, and an increment of up to ten minutes.
    pub fn new(main_s: u32, increment_s: u32) -> Option<Self> {
        (MAIN_S.contains(&main_s) && increment_s <= LONGEST_INCREMENT_S)
            .then_some(Self { main_s, refill: Refill::Seconds(increment_s) })
    }

    /// A limit of one second to six hours for each turn. Time that is not used is not saved up.
    pub fn per_move(limit_s: u32) -> Option<Self> {
        MAIN_S.contains(&limit_s).then_some(Self { main_s: limit_s, refill: Refill::ToTheLimit })
    }

    /// Whether [`main_ms`](Self::main_ms) is a limit for each move.
    pub fn is_per_move(self) -> bool {
        self.refill == Refill::ToTheLimit
    }

    /// The time that each player starts with.
    pub fn main_ms(self) -> u64 {
        u64::from(self.main_s) * 1000
    }

    /// The time that a finished turn adds: none under a limit for each move.
    pub fn increment_ms(self) -> u64 {
        match self.refill {
            Refill::Seconds(seconds) => u64::from(seconds) * 1000,
            Refill::ToTheLimit => 0,
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.refill {
            Refill::Seconds(seconds) => write!(f, "{}+{seconds}", self.main_s),
            Refill::ToTheLimit => write!(f, "{}/move", self.main_s),
        }
    }
}

impl FromStr for TimeControl {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = || {
            if let Some(limit) = text.to_ascii_lowercase().strip_suffix("/move") {
                return Self::per_move(limit.parse().ok()?);
            }
            let (main, increment) = text.split_once('+').unwrap_or((text, "0"));
            Self::new(main.parse().ok()?, increment.parse().ok()?)
        };
        read().ok_or_else(|| ParseError::new(text, "a clock in seconds, as 300+3 or 30/move"))
    }
}

/// The time that each seat has left. It counts differences between the times it is told, not
/// ticks, so it is right however rarely it is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    control: TimeControl,
    left_ms: [u64; 2],
    /// Whose time runs, and up to when `left_ms` has counted it.
    running: Option<(Seat, u64)>,
}

impl Clock {
    /// A stopped clock with the full time on it.
    pub fn new(control: TimeControl) -> Self {
        Self::stopped_at(control, [control.main_ms(); 2])
    }

    /// A stopped clock with this much left for the first seat and the second.
    pub fn stopped_at(control: TimeControl, left_ms: [u64; 2]) -> Self {
        Self { control, left_ms, running: None }
    }

    /// What the clock was set to.
    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// The seat whose time runs.
    pub fn running(&self) -> Option<Seat> {
        self.running.map(|(seat, _)| seat)
    }

    /// The time that a seat has left.
    pub fn left_ms(&self, seat: Seat, now: u64) -> u64 {
        let since = self.running.filter(|it| it.0 == seat).map_or(now, |it| it.1);
        self.left_ms[seat.index()].saturating_sub(now.saturating_sub(since))
    }

    /// What was left for each seat when the clock was last run or stopped.
    pub fn counted_ms(&self) -> [u64; 2] {
        self.left_ms
    }

    /// When the running seat's time will be up.
    pub fn deadline(&self) -> Option<u64> {
        self.running.map(|(seat, since)| since.saturating_add(self.left_ms[seat.index()]))
    }

    /// The running seat, if its time is up.
    pub fn out_of_time(&self, now: u64) -> Option<Seat> {
        self.running().filter(|&seat| self.left_ms(seat, now) == 0)
    }

    /// Counts the time up to now, and stops.
    pub fn stop(&mut self, now: u64) {
        self.left_ms = Seat::BOTH.map(|seat| self.left_ms(seat, now));
        self.running = None;
    }

    /// Runs for the seat that must act. The clock waits for a game's first action.
    pub fn run(&mut self, game: &Game, now: u64) {
        self.stop(now);
        let is_on = game.outcome().is_none() && !game.actions().is_empty();
        self.running = is_on.then(|| (game.seat_to_act(), now));
        // Filled while its player waits, so that a pause in their turn gives them nothing.
        if is_on && self.control.is_per_move() {
            self.left_ms[game.seat_to_act().other().index()] = self.control.main_ms();
        }
    }

    /// Runs on after an action. A player gains the increment by handing over the turn.
    pub fn press(&mut self, game: &Game, now: u64) {
        let pressed_by = self.running();
        self.run(game, now);
        if let Some(seat) = pressed_by.filter(|seat| self.running() == Some(seat.other())) {
            let left = &mut self.left_ms[seat.index()];
            *left = left.saturating_add(self.control.increment_ms());
        }
    }

    /// Stops, as `game` goes back to its first `kept` actions. The time used stays used, and the
    /// increments that the later actions gained are taken away. A limit for each move begins anew.
    pub fn take_back(&mut self, game: &Game, kept: usize, now: u64) {
        if self.control.is_per_move() {
            *self = Self::new(self.control);
            return;
        }
        self.stop(now);
        let mut game = game.clone();
        // The first action is made before the clock runs, so it gains nothing.
        while game.actions().len() > kept.max(1) {
            let handed_to = game.outcome().is_none().then(|| game.seat_to_act());
            game.undo();
            let actor = game.seat_to_act();
            if handed_to == Some(actor.other()) {
                let left = &mut self.left_ms[actor.index()];
                *left = left.saturating_sub(self.control.increment_ms());
            }
        }
    }
}
