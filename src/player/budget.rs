//! How long to think about one move.

use crate::game::TimeControl;

/// Kept back for the move to reach the other side.
const MARGIN_MS: u64 = 10;
/// The time left is shared out as if this many moves were still to come.
const MOVES_AHEAD: u64 = 16;

/// The milliseconds to allow a search, given the limit for a move and the time left in the game.
/// None when neither is limited.
pub fn time_budget(turn_ms: Option<u64>, left_ms: Option<u64>) -> Option<u64> {
    let share = left_ms.map(|left| left / MOVES_AHEAD);
    let allowed = turn_ms.into_iter().chain(share).min()?;
    Some(allowed.saturating_sub(MARGIN_MS + allowed / 32))
}

/// The same for a player who has `left_ms` on a game's clock.
pub fn clock_budget(control: TimeControl, left_ms: u64) -> u64 {
    if control.is_per_move() {
        // Not all of it: a turn in an opening takes several searches, and a tab can be slow.
        time_budget(Some(left_ms / 3), None).unwrap_or(0)
    } else {
        increment_budget(left_ms, control.increment_ms())
    }
}

/// The same on a clock that gains `increment_ms` with each move, but only once it is made.
pub fn increment_budget(left_ms: u64, increment_ms: u64) -> u64 {
    let share = (left_ms / MOVES_AHEAD).saturating_add(increment_ms / 4 * 3).min(left_ms / 3);
    time_budget(Some(share), None).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tighter_limit_counts_and_a_margin_is_kept() {
        assert_eq!(time_budget(None, None), None);
        assert_eq!(time_budget(Some(0), None), Some(0));
        assert_eq!(time_budget(Some(200), Some(1 << 31)), Some(184));
        assert_eq!(time_budget(Some(30_000), Some(3200)), Some(184));
    }

    #[test]
    fn an_increment_is_spent_but_never_before_it_is_gained() {
        assert!((4000..5000).contains(&increment_budget(16_000, 5000)));
        assert!(increment_budget(900, 30_000) < 300);
    }

    #[test]
    fn a_limit_for_each_move_is_used_but_never_neared() {
        let budget = |control: &str, left| clock_budget(control.parse().unwrap(), left);
        assert!((9000..=10_000).contains(&budget("30/move", 30_000)));
        assert_eq!(budget("30+5", 16_000), increment_budget(16_000, 5000));
        // Ten offers and the choice before them are one turn.
        let left = (0..11).fold(5000, |left, _| left - budget("5/move", left));
        assert!(left > 50, "{left}");
    }

    #[test]
    fn the_longest_game_never_runs_out_of_time() {
        let left =
            (0..200).try_fold(5000u64, |left, _| left.checked_sub(time_budget(None, Some(left))?));
        assert!(left.is_some_and(|left| left > 100));
    }
}
