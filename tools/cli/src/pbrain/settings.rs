//! What `INFO` has said, and the limits that follow from it.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use gomoku::engine::Limits;
use gomoku::player::{self, Level};
use gomoku::rules::Rule;

const DEFAULT_TURN_MS: u64 = 5000;
/// With a node or depth limit, a clock that nobody set should seldom be what ends the search.
const DEFAULT_FIXED_TURN_MS: u64 = 30_000;
/// The `time_left` that means no limit.
const ENDLESS_MS: i64 = i32::MAX as i64;
const DEFAULT_MEMORY: u64 = 128 << 20;
/// More than a search can fill, and little enough for the system to hand over in the time.
const MEMORY_PER_MS: u64 = 128 << 10;
/// More than this is slow to set up and may not be there to have.
const MOST_MEMORY: u64 = 1 << 30;
/// What the process needs besides the engine's tables: code, stacks and buffers.
const PROCESS_MEMORY: u64 = 6 << 20;

/// They outlast `START`. Nothing set means no limit, or the default.
#[derive(Default)]
pub struct Settings {
    rule: i64,
    level: Option<Level>,
    pub seed: Option<u64>,
    /// Yixin-Board's points are row and column, where every other manager's are column and row.
    pub is_yixin: bool,
    /// Whether to say which move is best so far.
    pub shows_detail: bool,
    turn_ms: Option<u64>,
    match_ms: Option<u64>,
    left_ms: Option<i64>,
    increment_ms: u64,
    /// Whether a move has been made since the manager sent `time_left`.
    left_is_stale: bool,
    max_memory: Option<u64>,
    hash_kb: Option<u64>,
    max_nodes: Option<u64>,
    max_depth: Option<u64>,
    /// `INFO` has no reply, so its errors wait here, by key, for the next move request.
    complaints: BTreeMap<String, anyhow::Error>,
}

impl Settings {
    pub fn set(&mut self, key: &str, value: &str) {
        match self.try_set(key, value) {
            Ok(()) => self.complaints.remove(key),
            Err(error) => self.complaints.insert(key.to_owned(), error),
        };
    }

    fn try_set(&mut self, key: &str, value: &str) -> Result<()> {
        let number = || value.parse::<i64>().ok().context("expected a whole number");
        let amount = || value.parse::<u64>().ok().context("expected a whole number, 0 or more");
        // Managers write "no limit" as 0 or as -1.
        let limit = || number().map(|number| u64::try_from(number).ok().filter(|&limit| limit > 0));
        match key {
            "rule" => self.rule = number()?,
            "level" => {
                let level = value.parse().ok().and_then(Level::new);
                self.level = Some(level.context("expected 1 to 8")?);
            }
            "seed" => self.seed = Some(amount()?),
            "timeout_turn" => self.turn_ms = Some(amount()?),
            "timeout_match" => self.match_ms = Some(amount()?),
            "time_left" => (self.left_ms, self.left_is_stale) = (Some(number()?), false),
            "time_increment" => self.increment_ms = amount()?,
            "show_detail" => self.shows_detail = number()? != 0,
            "max_memory" => self.max_memory = limit()?,
            "hash_size" => self.hash_kb = limit()?,
            "max_node" => self.max_nodes = limit()?,
            "max_depth" => self.max_depth = limit()?,
            _ => {}
        }
        Ok(())
    }

    /// Reports the values that could not be used, once; the earlier ones stay in force.
    pub fn complain(&mut self) -> Result<()> {
        let complaints = std::mem::take(&mut self.complaints).into_iter();
        let texts: Vec<_> = complaints.map(|(key, error)| format!("INFO {key}: {error}")).collect();
        if texts.is_empty() { Ok(()) } else { bail!(texts.join("; ")) }
    }

    pub fn rule(&self) -> Result<Rule> {
        Ok(match self.rule {
            0 => Rule::Freestyle,
            1 => Rule::Standard,
            // Yixin-Board says 2 for Renju; 5 is Renju with "exactly five" spelt out.
            2 | 4 | 5 => Rule::Renju,
            8 => Rule::CaroWithSix,
            9 => Rule::Caro,
            number => bail!("rule {number} is not supported; use 0, 1, 4, 8 or 9"),
        })
    }

    pub fn level(&self) -> Level {
        self.level.unwrap_or(Level::MAX)
    }

    pub fn knows_memory(&self) -> bool {
        self.max_memory.is_some()
    }

    /// The bytes that the engine's tables may take.
    pub fn memory(&self) -> usize {
        let ms = player::time_budget(Some(self.turn()), self.match_ms.filter(|&ms| ms > 0));
        let useful = ms.unwrap_or(0).saturating_mul(MEMORY_PER_MS).clamp(1 << 20, DEFAULT_MEMORY);
        let wanted = self.hash_kb.map_or(useful, |kb| kb.saturating_mul(1024));
        let allowed = self.max_memory.map_or(u64::MAX, |all| all.saturating_sub(PROCESS_MEMORY));
        wanted.min(allowed).min(MOST_MEMORY) as usize
    }

    /// The limits for the next move.
    pub fn limits(&self) -> Limits {
        let left = self.left().map(|left| left.max(0) as u64);
        let mut limits = Limits::default();
        limits.ms = match left.filter(|_| self.increment_ms > 0) {
            Some(left) => player::time_budget(Some(self.turn()), None)
                .min(Some(player::increment_budget(left, self.increment_ms))),
            None => player::time_budget(Some(self.turn()), left),
        };
        limits.nodes = self.max_nodes;
        limits.depth = self.max_depth.and_then(|depth| depth.try_into().ok());
        limits.thrifty = true;
        limits
    }

    fn turn(&self) -> u64 {
        let fixed = self.max_nodes.is_some() || self.max_depth.is_some();
        self.turn_ms.unwrap_or(if fixed { DEFAULT_FIXED_TURN_MS } else { DEFAULT_TURN_MS })
    }

    /// The time left in the game, if that is limited.
    fn left(&self) -> Option<i64> {
        let whole = self.match_ms.map(|ms| ms.try_into().unwrap_or(ENDLESS_MS));
        self.left_ms.or(whole).filter(|&left| left < ENDLESS_MS && whole != Some(0))
    }

    /// Runs the game's clock down, for managers that do not send `time_left`.
    pub fn spend(&mut self, ms: u64) {
        let after =
            |left: i64| left.saturating_sub_unsigned(ms).saturating_add_unsigned(self.increment_ms);
        self.left_ms = self.left().map(after);
        self.left_is_stale = true;
    }

    /// Forgets the last game's clock. A `time_left` sent since its last move is for the new game.
    pub fn new_game(&mut self) {
        if self.left_is_stale {
            self.left_ms = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(pairs: &[(&str, &str)]) -> Settings {
        let mut settings = Settings::default();
        for (key, value) in pairs {
            settings.set(key, value);
        }
        settings.complain().unwrap();
        settings
    }

    fn ms(pairs: &[(&str, &str)]) -> u64 {
        settings(pairs).limits().ms.unwrap()
    }

    #[test]
    fn a_move_fits_in_the_turn_and_a_turn_of_zero_is_at_once() {
        assert!((500..1000).contains(&ms(&[("timeout_turn", "1000")])));
        assert!(ms(&[("timeout_turn", "0")]) <= 1);
    }

    #[test]
    fn a_move_takes_a_small_part_of_the_match_time() {
        assert!(ms(&[("timeout_match", "1000")]) < 250);
        assert!(ms(&[("timeout_match", "90000"), ("time_left", "1000")]) < 250);
        assert!(ms(&[("time_left", "1000")]) < 250);
        assert!(ms(&[("time_left", "-20")]) <= 1);
    }

    #[test]
    fn an_increment_is_spent_within_the_turn_and_the_time_left() {
        let clock = [("timeout_turn", "10000"), ("time_left", "4000"), ("time_increment", "5000")];
        assert!(ms(&clock[..2]) < 300);
        assert!((1000..4000).contains(&ms(&clock)));
        assert!(ms(&[clock[1], clock[2], ("timeout_turn", "500")]) < 500);
        let mut settings = settings(&clock);
        settings.spend(1000);
        assert_eq!(settings.left(), Some(8000));
    }

    #[test]
    fn a_match_of_zero_has_no_limit() {
        assert_eq!(ms(&[("timeout_match", "0"), ("time_left", "0")]), ms(&[]));
        assert_eq!(ms(&[("time_left", "2147483647")]), ms(&[]));
    }

    #[test]
    fn the_clock_runs_down_without_the_manager_and_starts_again() {
        let mut settings = settings(&[("timeout_match", "1000")]);
        settings.spend(300);
        assert_eq!(settings.left(), Some(700));
        settings.new_game();
        assert_eq!(settings.left(), Some(1000));
        settings.set("time_left", "400");
        settings.new_game();
        assert_eq!(settings.left(), Some(400));
    }

    #[test]
    fn zero_and_minus_one_lift_a_limit() {
        for none in ["0", "-1"] {
            let pairs = [("max_node", "9"), ("max_node", none), ("max_depth", none)];
            let limits = settings(&pairs).limits();
            assert_eq!((limits.nodes, limits.depth), (None, None));
        }
        assert_eq!(settings(&[("max_memory", "0")]).memory(), Settings::default().memory());
    }

    #[test]
    fn the_table_leaves_room_for_the_process() {
        assert_eq!(settings(&[("hash_size", "2048")]).memory(), 2 << 20);
        assert_eq!(settings(&[("timeout_turn", "0")]).memory(), 1 << 20);
        let greedy = ("hash_size", "9223372036854775807");
        assert_eq!(settings(&[greedy, ("max_memory", "33554432")]).memory(), 26 << 20);
        assert_eq!(settings(&[greedy]).memory(), 1 << 30);
    }
}
