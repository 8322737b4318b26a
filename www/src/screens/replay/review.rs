//! The review inside replay: the graph, the verdict, and one moment at a time.

use crate::io::scene::Mark;
use crate::io::view::View;
use crate::model::matchup::Matchup;
use crate::text::{Language, Text};
use crate::widgets::coach::marks;
use crate::worker::tasks::Reviewed;
use gomoku::coach::{Fault, Moment};
use gomoku::rules::Stone;
use std::fmt::Write;

#[derive(Clone, Default)]
pub struct Review {
    pub found: Reviewed,
    /// Which moment is shown.
    pub selected: usize,
    /// Whether the graph's pointer is on its dot, though the board may be a move before it.
    pub is_on_dot: bool,
}

impl Review {
    pub fn is_complete(&self) -> bool {
        self.found.verdict.is_some()
    }

    pub fn moment(&self) -> Option<&Moment> {
        self.found.moments.get(self.selected).filter(|_| self.is_complete())
    }

    /// How many moves stand on the board while a moment is shown: a missed chance is seen
    /// before the move, and a punishment after it.
    pub fn moves_shown(&self) -> Option<usize> {
        self.moment().map(|it| {
            it.number - usize::from(matches!(it.fault, Fault::MissedWin(_) | Fault::Slip(..)))
        })
    }

    /// `turn` is the side to move where the moment is shown.
    pub fn marks(&self, turn: Stone) -> Vec<Mark> {
        let Some(moment) = self.moment() else { return Vec::new() };
        let mut all = Vec::new();
        if let Fault::MissedBlock(row) = &moment.fault {
            all.push(marks::row(row, row.stone.other()));
        }
        all.extend(marks::sequence(&moment.line, turn));
        all.push(Mark::Target(moment.better));
        all
    }

    /// The line of small print over the review.
    pub fn summary(&self, matchup: &Matchup, language: Language) -> String {
        let Reviewed { chances, verdict, .. } = &self.found;
        let percent = 95 * chances.iter().flatten().count() / chances.len().max(1);
        verdict.map_or_else(
            || language.fill(Text::Reviewing, &[&percent]),
            |(cause, winner)| language.verdict(cause, winner, &matchup.game),
        )
    }

    /// `at_moment` says that the board shows the selected moment.
    pub fn view(
        &self,
        matchup: &Matchup,
        shown: usize,
        at_moment: bool,
        language: Language,
        view: &mut View,
    ) {
        let Reviewed { chances, moments, .. } = &self.found;
        let moves = matchup.game.moves().count();
        let dot = self.moment().filter(|_| at_moment && self.is_on_dot);
        let shown = dot.map_or(shown, |it| it.number);
        // The graph is 1000 wide and 100 high, with Black's chance filled in from the bottom.
        let x = |index: usize| index * 1000 / moves.max(1);
        let known: Vec<_> = chances
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((x(index), 100 - (*it)?)))
            .collect();
        let left = known.first().map_or(1000, |it| it.0);
        let (mut black, mut dots) = (format!("M{left} 100"), String::new());
        for (x, y) in known {
            write!(black, "L{x} {y}").ok();
        }
        for moment in moments {
            let y = 100 - chances.get(moment.number).copied().flatten().unwrap_or(50);
            write!(dots, "M{} {}h0", x(moment.number), y.clamp(10, 90)).ok();
        }
        let here = chances
            .get(shown)
            .copied()
            .flatten()
            .map(|it| language.fill(Text::ChanceAt, &[&shown, &it]));
        let sentence = self.moment().map(|moment| language.moment(moment, matchup));
        let none_found =
            (self.is_complete() && moments.is_empty()).then(|| language.say(Text::NoMoments));
        let has_line = self.moment().is_some_and(|it| it.line.len() > 1) && at_moment;
        view.attribute("#graph .white", "d", &format!("M{left} 0H1000V100H{left}z"))
            .attribute("#graph .black", "d", &(black + "L1000 100z"))
            .attribute("#graph .moments", "d", &dots)
            .attribute("#graph .here", "d", &format!("M{} 0V100", x(shown.min(moves))))
            .attribute("#graph input", "max", &moves)
            .attribute("#graph input", "aria-valuetext", &here.unwrap_or_else(|| shown.to_string()))
            .value("#graph input", shown.min(moves).to_string())
            .text_if_any("#moment", sentence.or(none_found))
            .shown("#moment-key", has_line)
            .shown("#moment-buttons", self.moment().is_some())
            .shown("#stop-review", !self.is_complete())
            .enabled("#earlier-moment", self.selected > 0)
            .enabled("#later-moment", self.selected + 1 < moments.len())
            .text("#this-moment", format!("{}/{}", self.selected + 1, moments.len()));
    }
}
