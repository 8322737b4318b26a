//! Starting, following and stopping the review and the analysis.

use super::analysis::Analysis;
use super::review::Review;
use super::{Coach, Replay};
use crate::app::coach::{Finding, Task};
use crate::app::command::Command;
use crate::app::event::Event;
use crate::app::learn::Exercise;
use crate::app::shell::Shell;
use gomoku::coach::Fault;
use gomoku::game::Game;
use gomoku::record::Tree;
use gomoku::rules::Stone;

impl Replay {
    pub(super) fn coach(&mut self, event: &Event, shell: &mut Shell) {
        match (event, &mut self.coach) {
            (Event::Command(Command::Review), Coach::Review(_))
            | (Event::Command(Command::Analyse), Coach::Analysis(_)) => self.dismiss_coach(shell),
            (Event::Command(Command::Review), _) => self.start_review(shell),
            (Event::Command(Command::Analyse), _) => {
                self.coach = Coach::Analysis(Analysis::new());
                self.analyse(None, shell);
            }
            (&Event::Command(Command::Moment(by)), Coach::Review(review)) => {
                review.selected = review
                    .selected
                    .saturating_add_signed(by)
                    .min(review.found.moments.len().saturating_sub(1));
                self.show_moment(shell);
            }
            (Event::Input(name, moves), Coach::Review(review)) if name == "graph" => {
                let moves = moves.parse().unwrap_or(0);
                // A click on a moment's dot opens that moment.
                let dot = review.found.moments.iter().position(|it| it.number == moves);
                if let Some(index) = dot.filter(|_| review.is_complete()) {
                    review.selected = index;
                    self.show_moment(shell);
                } else {
                    review.is_on_dot = false;
                    self.show_played(moves);
                }
            }
            (&Event::Command(Command::Solve { fours_only }), _) => {
                self.analyse(Some(Task::Solve { fours_only }), shell);
            }
            (Event::Input(name, count), Coach::Analysis(analysis)) if name == "lines" => {
                analysis.lines = count.parse().unwrap_or(1).clamp(1, 5);
                self.analyse(None, shell);
            }
            _ => {}
        }
        match (self.adviser.hear(event, shell), &mut self.coach) {
            (Some(Finding::Review(found)), Coach::Review(review)) => {
                review.found = found;
                if review.is_complete() {
                    review.select_most_telling(&self.table);
                    self.collect_missed_wins(shell);
                    self.show_moment(shell);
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

    pub fn dismiss_coach(&mut self, shell: &mut Shell) {
        self.adviser.cancel(shell);
        self.coach = Coach::Off;
    }

    fn start_review(&mut self, shell: &mut Shell) {
        let resigned = self.table.result().parse().ok().map(Stone::other);
        self.adviser.ask(&self.table.game, Task::Review { resigned }, shell);
        self.coach = Coach::Review(Review::default());
    }

    /// Asks about the position on the board: for the best moves, unless another task is given.
    pub(super) fn analyse(&mut self, task: Option<Task>, shell: &mut Shell) {
        let Coach::Analysis(analysis) = &mut self.coach else { return };
        (analysis.task, analysis.found) =
            (task.unwrap_or(Task::Analyse { lines: analysis.lines }), None);
        if self.game.outcome().is_some() {
            self.adviser.cancel(shell);
        } else {
            self.adviser.ask(&self.game, analysis.task, shell);
        }
    }

    /// A finished review, to be handed back to [`resume_review`](Self::resume_review).
    pub fn finished_review(&self) -> Option<(Game, Review)> {
        let Coach::Review(review) = &self.coach else { return None };
        review.is_complete().then(|| (self.table.game.clone(), review.clone()))
    }

    pub fn resume_review(&mut self, (game, review): (Game, Review), shell: &mut Shell) {
        if game == self.table.game {
            self.coach = Coach::Review(review);
            self.show_moment(shell);
        }
    }

    /// The selected moment as something to try again.
    pub fn exercise(&self) -> Option<Exercise> {
        let Coach::Review(review) = &self.coach else { return None };
        review.moment().map(|moment| Exercise::Retry(moment.goal, self.before_move(moment.number)))
    }

    fn show_moment(&mut self, shell: &mut Shell) {
        let Coach::Review(review) = &mut self.coach else { return };
        review.is_on_dot = true;
        let language = shell.language();
        let sentence =
            review.moment().map(|moment| language.moment(moment, &self.table)).unwrap_or_default();
        shell.announcement = format!("{} {sentence}", review.summary(&self.table, language));
        if let Some(moves) = review.moves_shown() {
            self.show_played(moves);
        }
    }

    /// Shows the game as it was played, after so many moves.
    fn show_played(&mut self, moves: usize) {
        let played = self.table.game.moves().map(|(_, action)| action);
        let end = played.fold(Tree::ROOT, |node, action| self.record.tree.add(node, action));
        self.go_to(end);
        self.autoplay = None;
        self.shown = moves.min(self.shown);
        self.game = self.record.game_at(self.node());
    }

    /// The game just before the move with this number, as in a link.
    fn before_move(&self, number: usize) -> String {
        // Free of any opening protocol, which would ask for choices.
        let mut game = gomoku::record::Record::from_game(&self.table.game).main_game();
        while game.moves().count() >= number && game.undo().is_some() {}
        gomoku::record::link::write(&game)
    }

    /// Wins that a person at this table missed become puzzles.
    fn collect_missed_wins(&self, shell: &mut Shell) {
        let Coach::Review(review) = &self.coach else { return };
        let by_person = |number: usize| {
            let stone = self.table.game.moves().nth(number - 1).map(|it| it.0);
            self.table.imported.is_none() && stone.is_some_and(|it| self.table.seat(it).is_human())
        };
        let missed = review
            .found
            .moments
            .iter()
            .filter(|it| matches!(it.fault, Fault::MissedWin(_)) && by_person(it.number));
        let games: Vec<_> = missed.map(|it| self.before_move(it.number)).collect();
        if !games.is_empty() {
            shell.progress.add_missed(games);
            shell.save_progress();
        }
    }
}
