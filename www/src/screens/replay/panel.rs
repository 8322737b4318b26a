//! What the replay screen shows.

use super::Replay;
use crate::context::Context;
use crate::io::scene::{Mark, Scene};
use crate::io::view::View;
use crate::text::Text;
use crate::widgets::coach::marks;
use crate::widgets::options;
use gomoku::game::Action;
use gomoku::record::{NodeId, Shape};

impl Replay {
    /// The moves that follow the one shown, where there is a choice, each with its letter.
    fn branches(&self) -> Vec<(String, Action)> {
        let tree = &self.record.tree;
        let letter =
            |index: usize| ('A'..='Z').nth(index).map_or((index + 1).to_string(), String::from);
        // Letters of ours would be confused with those that the comments speak of.
        let mut own = tree.marks(self.node()).filter(|it| !it.label.is_empty()).peekable();
        let is_labelled = own.peek().is_some();
        let label =
            |index, action: Action| match own.clone().find(|it| Some(it.at) == action.point()) {
                Some(mark) => mark.label.to_owned(),
                None if is_labelled => "•".to_owned(),
                None => letter(index),
            };
        let actions = tree.children(self.node()).filter_map(|it| tree.action(it));
        let branches: Vec<_> =
            actions.enumerate().map(|(index, action)| (label(index, action), action)).collect();
        if tree.children(self.node()).any(|it| tree.is_variation(it)) {
            branches
        } else {
            Vec::new()
        }
    }

    /// The branches, and the record's labels and shapes on the other points.
    fn labels(&self) -> Vec<Mark> {
        let branches = self.branches().into_iter();
        let mut labels: Vec<_> =
            branches.filter_map(|(label, it)| Some((it.point()?, label))).collect();
        for mark in self.record.tree.marks(self.node()) {
            let text = match mark.shape.filter(|_| mark.label.is_empty()) {
                Some(Shape::Triangle) => "△",
                Some(Shape::Circle) => "○",
                Some(Shape::Square) => "□",
                Some(Shape::Cross) => "×",
                None => mark.label,
            };
            if labels.iter().all(|it| it.0 != mark.at) {
                labels.push((mark.at, text.to_owned()));
            }
        }
        labels.into_iter().map(|(at, text)| Mark::Label(at, text)).collect()
    }

    fn view_coach(&self, cx: &Context, view: &mut View) {
        view.shown("#analysis", self.analysis.is_some())
            .enabled("#start-review", self.matchup.game.moves().next().is_some())
            .attribute("#show-threats", "aria-pressed", &self.shows_threats)
            .attribute("#start-analysis", "aria-pressed", &self.analysis.is_some());
        if let Some(analysis) = &self.analysis {
            analysis.view(&self.game, self.adviser.is_busy(), cx.language(), view);
        }
    }

    pub(super) fn draw(&self, cx: &Context) -> Scene {
        let game = &self.game;
        let mut scene = Scene::of(game, cx.settings.move_numbers).with_result(game);
        if self.shown == 4 && self.played() >= 4 {
            let offer =
                |action: &Action| if let Action::Offer(at) = *action { Some(at) } else { None };
            scene = scene.with_offers(
                &self.record.opening.made.iter().filter_map(offer).collect::<Vec<_>>(),
            );
        }
        if game.outcome().is_none() {
            scene.marks.extend(game.position().fouls().map(|foul| Mark::Forbidden(foul.at)));
        }
        if self.shows_threats && game.outcome().is_none() {
            scene.marks.extend(marks::threats(game.position()));
        }
        scene
            .marks
            .extend(self.analysis.as_ref().map_or_else(|| self.labels(), |it| it.marks(game)));
        self.aim.mark(&mut scene, |at| game.check(at).is_ok().then_some(game.turn()));
        scene
    }

    pub(super) fn show(&self, cx: &Context, view: &mut View) {
        let (language, tree, game) = (cx.language(), &self.record.tree, &self.game);
        let (shown, length) = (self.shown, self.line.len());
        let place = if shown > self.played() { Text::VariationMove } else { Text::MoveOf };
        let status = if shown == 0 {
            language.say(Text::StartPosition)
        } else {
            language.fill(place, &[&shown, &length])
        };
        let details = [
            Some(language.rule_name(game.rule())),
            language.opening(game),
            language.choices(&self.record.opening),
            Some(language.result(&self.matchup)),
        ];
        let details = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let aimed = self.aim.aimed().filter(|&at| game.check(at).is_ok());
        let is_aside = self.line.iter().any(|&node| tree.is_variation(node));
        let playing = self.autoplay.is_some();
        self.aim.view(view, |at| game.check(at).is_ok());
        self.view_coach(cx, view);
        view.card(status, language.pairing(&self.matchup), details, false);
        view.board_state(game, &crate::model::matchup::result_of(game))
            .enabled("#to-first", shown > 0)
            .enabled("#step-back", shown > 0)
            .enabled("#step-on", shown < length)
            .enabled("#to-last", shown < length)
            .enabled("#autoplay", length > 0)
            .flag("#autoplay", "data-playing", playing)
            .attribute(
                "#autoplay",
                "aria-label",
                &language.say(if playing { Text::Pause } else { Text::Autoplay }),
            )
            .attribute("#seek", "max", &length)
            .value("#seek", shown.to_string())
            .text_if_any("#replay-place", aimed.map(|at| language.fill(Text::PlaceAt, &[&at])))
            .value("#comment", tree.comment(self.node()).to_owned())
            .shown("#promote", self.matchup.is_study() && is_aside)
            .shown("#untry", self.last_try().is_some())
            .shown("#prune", self.variation_start().is_some())
            .enabled("#replay-play", game.outcome().is_none())
            .shown("#replay-rule-row", self.matchup.imported.is_some() && self.route.is_none())
            .options("#replay-rule", options::rules(language))
            .value("#replay-rule", game.rule().to_string())
            .rows(
                "#branches",
                "branch-row",
                self.branches().into_iter().zip(0..),
                |row, ((label, action), index): (_, u32)| {
                    row.attribute("", "data-command", &format!("branch:{index}"))
                        .text("", format!("{label} {}", language.action(action)))
                },
            );
        let colours = [self.record.start.turn, self.record.start.turn.other()];
        view.rows(
            "#line",
            "line-row",
            self.line.iter().zip(1..),
            |row, (&node, number): (&NodeId, usize)| {
                let siblings = tree.parent(node).into_iter().flat_map(|it| tree.children(it));
                let forks = siblings.last().is_some_and(|last| tree.is_variation(last));
                row.attribute("", "data-command", &format!("seek:{number}"))
                    .attribute("", "aria-current", &(number == shown))
                    .attribute("", "tabindex", &if number == shown.max(1) { 0 } else { -1 })
                    .text(".number", number.to_string())
                    .attribute(".stone", "data-stone", &colours[(number - 1) % 2])
                    .text(
                        ".point",
                        tree.action(node).map(|it| language.action(it)).unwrap_or_default(),
                    )
                    .text(
                        ".signs",
                        [(forks, "+"), (!tree.comment(node).is_empty(), "*")]
                            .map(|(on, sign)| if on { sign } else { "" })
                            .concat(),
                    )
            },
        );
    }
}
