//! Starting, following and stopping the review and the analysis.

use super::analysis::Analysis;
use super::review::Review;
use super::{Coach, Replay};
use crate::context::Context;
use crate::context::wish::ReviewToShow;
use crate::io::command::CoachCommand;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::model::exercise::Exercise;
use crate::model::exercise::before_move;
use crate::widgets::coach::most_telling;
use crate::worker::tasks::{Finding, Task};
use gomoku::coach::Fault;
use gomoku::record::Tree;
use gomoku::rules::Stone;

impl Replay {
    pub(super) fn coach_command(&mut self, command: CoachCommand, cx: &mut Context) {
        match (command, &mut self.coach) {
            (CoachCommand::Review, Coach::Review(_))
            | (CoachCommand::Analyse, Coach::Analysis(_)) => self.dismiss_coach(cx),
            (CoachCommand::Review, _) => self.start_review(cx),
            (CoachCommand::Analyse, _) => {
                self.coach = Coach::Analysis(Analysis::new());
                self.analyse(None, cx);
            }
            (CoachCommand::Solve { fours_only }, _) => {
                self.analyse(Some(Task::Solve { fours_only }), cx);
            }
            (CoachCommand::Moment(by), Coach::Review(review)) => {
                let last = review.found.moments.len().saturating_sub(1);
                review.selected = review.selected.saturating_add_signed(by).min(last);
                self.show_moment(cx);
            }
            (CoachCommand::Retry, Coach::Review(review)) => {
                let Some(moment) = review.moment() else { return };
                let game = Box::new(self.matchup.game.clone());
                cx.go(Route::Practice(Exercise::retry(moment, &game)));
                cx.review = Some(ReviewToShow::Kept(game, review.found.clone(), review.selected));
            }
            (CoachCommand::Moment(_) | CoachCommand::Retry, _) => {}
        }
    }

    pub(super) fn coach(&mut self, event: &Event, cx: &mut Context) {
        match (event, &mut self.coach) {
            (Event::Input(name, moves), Coach::Review(review)) if name == "graph" => {
                let moves = moves.parse().unwrap_or(0);
                // A click on a moment's dot opens that moment.
                let dot = review.found.moments.iter().position(|it| it.number == moves);
                if let Some(index) = dot.filter(|_| review.is_complete()) {
                    review.selected = index;
                    self.show_moment(cx);
                } else {
                    review.is_on_dot = false;
                    self.show_played(moves);
                }
            }
            (Event::Input(name, count), Coach::Analysis(analysis)) if name == "lines" => {
                analysis.lines = count.parse().unwrap_or(1).clamp(1, 5);
                self.analyse(None, cx);
            }
            _ => {}
        }
        match (self.adviser.hear(cx), &mut self.coach) {
            (Some(Finding::Review(found)), Coach::Review(review)) => {
                review.found = found;
                if review.is_complete() {
                    review.selected = most_telling(&review.found, &self.matchup);
                    self.collect_missed_wins(cx);
                    self.show_moment(cx);
                }
            }
            (Some(found), Coach::Analysis(analysis)) => analysis.found = Some(found),
            // The worker failed, and a notice says so.
            (None, Coach::Review(review)) if !review.is_complete() && !self.adviser.is_busy() => {
                self.coach = Coach::Off;
            }
            _ => {}
        }
    }

    pub(super) fn dismiss_coach(&mut self, cx: &mut Context) {
        self.adviser.cancel(cx);
        self.coach = Coach::Off;
    }

    fn start_review(&mut self, cx: &mut Context) {
        let resigned = self.matchup.result().parse().ok().map(Stone::other);
        self.adviser.ask(&self.matchup.game, Task::Review { resigned, is_brief: false }, cx);
        self.coach = Coach::Review(Review::default());
    }

    /// Asks about the position on the board: for the best moves, unless another task is given.
    pub(super) fn analyse(&mut self, task: Option<Task>, cx: &mut Context) {
        let Coach::Analysis(analysis) = &mut self.coach else { return };
        (analysis.task, analysis.found) =
            (task.unwrap_or(Task::Analyse { lines: analysis.lines }), None);
        if self.game.outcome().is_some() {
            self.adviser.cancel(cx);
        } else {
            self.adviser.ask(&self.game, analysis.task, cx);
        }
    }

    pub(super) fn open_with_review(&mut self, cx: &mut Context) {
        match cx.review.take() {
            Some(ReviewToShow::New(id)) if id == self.slot.id => self.start_review(cx),
            Some(ReviewToShow::Kept(game, found, selected)) if *game == self.matchup.game => {
                self.coach = Coach::Review(Review { found, selected, is_on_dot: true });
                self.count_hint(cx);
                self.collect_missed_wins(cx);
                self.show_moment(cx);
            }
            _ => {}
        }
    }

    fn show_moment(&mut self, cx: &mut Context) {
        let Coach::Review(review) = &mut self.coach else { return };
        review.is_on_dot = true;
        let language = cx.language();
        let sentence = review
            .moment()
            .map(|moment| language.moment(moment, &self.matchup))
            .unwrap_or_default();
        cx.announcement = format!("{} {sentence}", review.summary(&self.matchup, language));
        if let Some(moves) = review.moves_shown() {
            self.show_played(moves);
        }
    }

    /// Shows the game as it was played, after so many moves.
    fn show_played(&mut self, moves: usize) {
        let played = self.matchup.game.moves().map(|(_, action)| action);
        let end = played.fold(Tree::ROOT, |node, action| self.record.tree.add(node, action));
        self.go_to(end);
        self.autoplay = None;
        self.shown = moves.min(self.shown);
        self.game = self.record.game_at(self.node());
    }

    /// Wins that a person at this table missed become puzzles.
    fn collect_missed_wins(&self, cx: &mut Context) {
        let Coach::Review(review) = &self.coach else { return };
        let by_person = |number: usize| {
            let stone = self.matchup.game.moves().nth(number - 1).map(|it| it.0);
            self.matchup.imported.is_none()
                && stone.is_some_and(|it| self.matchup.seat(it).is_human())
        };
        let missed = review
            .found
            .moments
            .iter()
            .filter(|it| matches!(it.fault, Fault::MissedWin(_)) && by_person(it.number));
        let games: Vec<_> = missed.map(|it| before_move(&self.matchup.game, it.number)).collect();
        if !games.is_empty() {
            cx.progress.add_missed(games);
            cx.save_progress();
        }
    }
}
