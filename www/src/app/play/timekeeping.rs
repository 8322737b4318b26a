//! The time that each player has spent, and their clock.

use super::Play;
use crate::app::event::Time;
use crate::app::shell::Shell;

/// The time spent ticks every second, so a longer gap means that the device slept.
const LONGEST_TICK_MS: Time = 5000;
/// A running clock is saved this often, for a page that is killed and for other tabs.
const SAVE_EVERY_MS: Time = 900;

impl Play {
    pub(super) fn charge_time(&mut self, now: Time) {
        if let Some(since) = self.charged.as_mut() {
            let spent = &mut self.table.seats[self.table.game.actor().index()].spent_ms;
            *spent = spent.saturating_add(now.saturating_sub(*since).min(LONGEST_TICK_MS));
            *since = now;
        }
        if let Some(clock) = self.table.clock.as_mut().filter(|it| it.running().is_some()) {
            // A person's clock runs on while the tab sleeps, but the computer sleeps with it.
            clock.stop(self.computer.deadline().map_or(now, |deadline| deadline.min(now)));
            clock.run(&self.table.game, now);
        }
    }

    pub(super) fn run_clock(&mut self, shell: &mut Shell) {
        let (now, is_on) = (shell.now, !self.is_paused() && self.ended.is_none());
        if let Some(clock) = &mut self.table.clock {
            if is_on {
                clock.run(&self.table.game, now);
            } else {
                clock.stop(now);
            }
        }
        let has_begun = !self.table.game.actions().is_empty();
        self.charged =
            (is_on && shell.visible && has_begun && !self.table.is_over()).then_some(now);
        if !self.is_clock_running() {
            self.clock_saved = None;
        } else if self.clock_saved.is_none_or(|saved| saved + SAVE_EVERY_MS <= now) {
            self.clock_saved = Some(now);
            self.save_time(shell);
        }
    }

    fn is_clock_running(&self) -> bool {
        self.table.clock.is_some_and(|clock| clock.running().is_some())
    }

    pub(super) fn save_time(&self, shell: &mut Shell) {
        if self.charged.is_some() || self.is_clock_running() {
            self.slot.save_time(&self.table, shell);
        }
    }
}
