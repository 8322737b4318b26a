//! What the practice screen shows.

use super::{Practice, Stage};
use crate::context::Context;
use crate::io::route::Route;
use crate::io::scene::{Mark, Scene};
use crate::io::view::View;
use crate::model::exercise::{Exercise, GRADES};
use crate::model::matchup::result_of;
use crate::text::{Language, Text};
use crate::widgets::coach::marks;
use gomoku::coach::{Goal, Judgement, Outlook, PuzzleKind, Verdict};
use gomoku::rules::Stone;

impl Practice {
    pub(super) fn draw(&self) -> Scene {
        let (game, step) = (&self.game, self.step());
        let mut scene = Scene::of(game, false).with_result(game);
        let fouls = || game.position().fouls().filter(|_| game.outcome().is_none());
        scene.marks.extend(fouls().map(|foul| Mark::Forbidden(foul.at)));
        match (&self.stage, step) {
            (Stage::Asking(_), Some(step)) if self.shown => {
                scene.marks.extend(step.answers().into_iter().map(Mark::Target));
            }
            (Stage::Asking(_), _) => scene.marks.extend(self.hinting.marks(self.side)),
            (Stage::Wrong(Some(judgement)), _) => {
                scene.marks.extend(refutation(judgement, self.side));
            }
            (Stage::Solved(_), Some(step)) if game.outcome().is_none() => {
                let own = gomoku::coach::rows(game.position(), self.side);
                scene.marks.extend(own.iter().map(|row| marks::row(row, self.side)));
                scene.marks.extend(fouls().flat_map(|foul| foul.lines).map(Mark::FoulRow));
                scene.marks.extend(marks::sequence(&step.sequel(), game.turn()));
            }
            _ => {}
        }
        self.aim.mark(&mut scene, |at| self.is_playable(at).then_some(self.side));
        scene
    }

    pub(super) fn title(&self) -> Text {
        match self.exercise {
            Exercise::Lesson(_) => Text::Lesson,
            Exercise::Puzzle(_) => self
                .exercise
                .puzzle()
                .and_then(|it| GRADES.get(usize::from(it.grade) - 1))
                .map_or(Text::Learn, |it| it.0),
            Exercise::Daily(_) => Text::DailyPuzzle,
            Exercise::Missed(_) => Text::MissedWins,
            Exercise::Retry(..) => Text::TryAgain,
        }
    }

    pub(super) fn show(&self, cx: &Context, view: &mut View) {
        let (language, series) = (cx.language(), self.exercise.series(&cx.progress));
        let place = series.iter().position(|it| *it == self.exercise);
        let next = place
            .and_then(|place| series.get(place + 1))
            .map(|it| format!("switch:{}", Route::Practice(it.clone())));
        let aimed = self.aim.aimed().filter(|&at| self.is_playable(at));
        let main = match (&self.stage, &next) {
            (Stage::Solved(_), Some(next)) => Some((next.as_str(), language.say(Text::Next))),
            (Stage::Solved(_), None) => Some(("back", language.say(Text::Done))),
            (Stage::Wrong(_), _) => Some(("undo", language.say(Text::TryAgain))),
            _ => aimed.map(|at| ("place", language.fill(Text::PlaceAt, &[&at]))),
        };
        let (status, words) = self.words(language);
        let count =
            place.map(|place| format!(" · {}/{}", place + 1, series.len())).unwrap_or_default();
        let is_asking = matches!(self.stage, Stage::Asking(_));
        self.aim.view(view, |at| self.is_playable(at));
        view.card(
            status,
            language.rule_name(self.game.rule()) + &count,
            String::new(),
            matches!(self.stage, Stage::Solved(_)),
        )
        .board_state(&self.game, &result_of(&self.game))
        .text("#practice-words", words)
        .attribute("#practice-main", "data-command", &main.as_ref().map_or("", |it| it.0))
        .text_if_any("#practice-main", main.map(|it| it.1))
        .text_if_any("#practice-hint", is_asking.then(|| language.say(self.hinting.label())))
        .shown("#practice-skip", next.is_some() && !matches!(self.stage, Stage::Solved(_)))
        .attribute("#practice-skip", "data-command", &next.unwrap_or_default());
    }

    /// A headline, and a sentence or two under it.
    fn words(&self, language: Language) -> (String, String) {
        let (side, foe) = (language.colour(self.side), language.colour(self.side.other()));
        match (&self.stage, self.step()) {
            (Stage::Solved(_), Some(step)) => (language.say(Text::Right), language.say(step.moral)),
            (Stage::Wrong(_), Some(step)) => {
                (language.say(Text::NotQuite), language.say(step.task))
            }
            (_, Some(step)) => (language.say(step.title), language.say(step.task)),
            (Stage::Asking(going), None) => {
                let is_trap =
                    self.exercise.puzzle().is_some_and(|it| it.kind == PuzzleKind::FoulTrap);
                let (task, help) = match self.goal {
                    Goal::Win if *going => (Text::KeepGoing, Text::HelpKeepGoing),
                    Goal::Win => {
                        (Text::ToPlayAndWin, if is_trap { Text::HelpTrap } else { Text::HelpWin })
                    }
                    Goal::Keep(_) => (Text::ToPlayBetter, Text::HelpBetter),
                    _ => (Text::ToDefend, Text::HelpDefend),
                };
                let hint = self.hinting.words(self.side, language);
                (
                    language.fill(task, &[&side]),
                    hint.unwrap_or_else(|| language.fill(help, &[&foe])),
                )
            }
            (Stage::Judging, None) => (language.say(Text::Looking), String::new()),
            (Stage::Wrong(judgement), None) => {
                let why =
                    judgement.as_ref().map(|it| language.refusal(it, self.goal, self.side.other()));
                (language.say(Text::NotQuite), why.unwrap_or_default())
            }
            (Stage::Solved(judgement), None) => {
                let words = judgement.as_ref().map_or_else(
                    || language.fill(Text::SolvedWin, &[&foe]),
                    |it| language.praise(it, self.goal, self.side.other()),
                );
                (language.say(Text::Solved), words)
            }
        }
    }
}

/// What shows that a move by this side is wrong.
fn refutation(Judgement { verdict, reply, .. }: &Judgement, side: Stone) -> Vec<Mark> {
    let answer = marks::sequence(&reply.line, side.other());
    match (verdict, reply.outlook) {
        (&Verdict::MissedFive(at), _) => vec![Mark::Target(at)],
        (Verdict::LeftRow(row), _) => vec![marks::row(row, side)],
        (_, Outlook::Wins(_)) => answer.collect(),
        _ => answer.take(1).collect(),
    }
}
