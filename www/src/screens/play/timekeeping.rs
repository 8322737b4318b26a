//! The time that each player has spent, and their clock.

use super::Play;
use crate::context::Context;
use crate::model::time::Time;

/// The time spent ticks every minute, so a longer gap means that the device slept.
const LONGEST_TICK_MS: Time = 61_000;
/// A running clock is saved this often, for a page that is killed and for other tabs.
const SAVE_EVERY_MS: Time = 900;

impl Play {
    pub(super) fn spent_ms(&self) -> Time {
        self.matchup.seats[0].spent_ms.saturating_add(self.matchup.seats[1].spent_ms)
    }

    pub(super) fn charge_time(&mut self, now: Time) {
        if let Some(since) = self.charged.as_mut() {
            let spent = &mut self.matchup.seats[self.matchup.game.actor().index()].spent_ms;
            *spent = spent.saturating_add(now.saturating_sub(*since).min(LONGEST_TICK_MS));
            *since = now;
        }
        if let Some(clock) = self.matchup.clock.as_mut().filter(|it| it.running().is_some()) {
            // A person's clock runs on while the tab sleeps, but the computer sleeps with it.
            clock.stop(self.computer.deadline().map_or(now, |deadline| deadline.min(now)));
            clock.run(&self.matchup.game, now);
        }
    }

    pub(super) fn run_clock(&mut self, cx: &mut Context) {
        let (now, is_on) = (cx.now, !self.is_paused() && self.ended.is_none());
        if let Some(clock) = &mut self.matchup.clock {
            if is_on {
                clock.run(&self.matchup.game, now);
            } else {
                clock.stop(now);
            }
        }
        let has_begun = !self.matchup.game.actions().is_empty();
        self.charged = (is_on && cx.visible && has_begun && !self.matchup.is_over()).then_some(now);
        if !self.is_clock_running() {
            self.clock_saved = None;
        } else if self.clock_saved.is_none_or(|saved| saved + SAVE_EVERY_MS <= now) {
            self.clock_saved = Some(now);
            self.save_time(cx);
        }
    }

    fn is_clock_running(&self) -> bool {
        self.matchup.clock.is_some_and(|clock| clock.running().is_some())
    }

    pub(super) fn save_time(&self, cx: &mut Context) {
        if self.charged.is_some() || self.is_clock_running() {
            self.slot.save_time(&self.matchup, cx);
        }
    }
}
