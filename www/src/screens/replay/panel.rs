//! What the study board shows.

use super::Replay;
use crate::context::Context;
use crate::io::command::Pane;
use crate::io::scene::{Mark, Scene};
use crate::io::view::View;
use crate::model::matchup::result_of;
use crate::text::{Language, Text};
use crate::widgets::coach::marks;
use crate::widgets::options;
use gomoku::game::Action;

/// Each with its tab, and what it shows.
const PANES: [(Pane, &str, &str); 3] = [
    (Pane::Engine, "#start-analysis", "#analysis"),
    (Pane::Explorer, "#start-explorer", "#explorer"),
    (Pane::Tools, "#start-tools", "#tools"),
];
const SIGNS: [(&str, &str); 6] = [
    ("#sign-stone", ""),
    ("#sign-label", "label"),
    ("#sign-triangle", "△"),
    ("#sign-circle", "○"),
    ("#sign-square", "□"),
    ("#sign-cross", "×"),
];

impl Replay {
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
        if let Some(chalk) = &self.chalk {
            // A library labels the next moves, which the class is to find.
            let tree = &self.record.tree;
            let is_next = |at| {
                tree.children(self.node()).any(|it| tree.action(it) == Some(Action::Place(at)))
                    || self.branches.moves.iter().any(|it| it.1.point() == Some(at))
            };
            let notes = self
                .branches
                .notes
                .iter()
                .filter(|it| !matches!(it, Mark::Note(at, _) if is_next(*at)));
            scene.marks.extend(notes.cloned().chain(chalk.marks()));
            return scene;
        }
        match self.pane {
            Pane::Engine => scene.marks.extend(self.analysis.marks(game)),
            Pane::Explorer => scene.marks.extend(self.explorer.marks()),
            Pane::Moves => scene.marks.extend(self.branches.marks()),
            Pane::Tools => scene.marks.extend(self.branches.notes.iter().cloned()),
        }
        self.aim.mark(&mut scene, |at| {
            (self.brush.sign.is_empty() && game.check(at).is_ok()).then_some(game.turn())
        });
        scene
    }

    pub(super) fn show(&self, cx: &Context, view: &mut View) {
        let (language, game) = (cx.language(), &self.game);
        let place = if self.shown > self.played() { Text::VariationMove } else { Text::MoveOf };
        let is_set_up = game.board().stones().next().is_some() && game.outcome().is_none();
        let status = if self.shown == 0 && is_set_up {
            language.fill(Text::ToMove, &[&language.colour(game.turn())])
        } else if self.shown == 0 {
            language.say(Text::StartPosition)
        } else {
            language.fill(place, &[&self.shown, &self.line.len()])
        };
        let has_result = !self.matchup.is_study() || self.record.result.is_some();
        let mut heading = language.heading(&self.matchup);
        // A study without a name is called after its opening or after the screen. Once is enough.
        let opening = language.opening(game).filter(|it| *it != heading);
        if heading == language.say(Text::StudyBoard) {
            heading.clear();
        }
        let details = [
            Some(language.rule_name(game.rule())),
            opening,
            language.choices(&self.record.opening),
            has_result.then(|| language.result(&self.matchup)),
        ];
        let details = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let comment = self.record.tree.comment(self.node());
        self.aim.view(view, |at| !self.brush.sign.is_empty() || game.check(at).is_ok());
        view.card(status.clone(), heading, details, false)
            .board_state(game, &result_of(game))
            .flag("#table", "data-presenting", self.chalk.is_some())
            .shown("#stage", self.chalk.is_some())
            .text("#caption", if comment.is_empty() { status } else { comment.to_owned() })
            .enabled("#start-review", self.matchup.game.moves().next().is_some())
            .enabled("#undo-edit", self.history.can_undo())
            .enabled("#redo-edit", self.history.can_redo())
            .enabled("#replay-play", game.outcome().is_none())
            .attribute("#start-moves", "aria-pressed", &(self.pane == Pane::Moves))
            .flag("#replay", "data-moves", self.pane == Pane::Moves);
        for (pane, tab, content) in PANES {
            view.attribute(tab, "aria-pressed", &(self.pane == pane))
                .shown(content, self.pane == pane);
        }
        self.view_steps(language, view);
        self.view_moves(language, view);
        match self.pane {
            Pane::Engine => {
                self.analysis.view(game, self.adviser.is_busy(), language, view);
                view.attribute("#show-threats", "aria-pressed", &self.shows_threats);
            }
            Pane::Explorer => self.explorer.view(cx, view),
            Pane::Tools => self.view_tools(language, view),
            Pane::Moves => {}
        }
    }

    fn view_steps(&self, language: Language, view: &mut View) {
        let (shown, length, playing) = (self.shown, self.line.len(), self.autoplay.is_some());
        let aimed = self.aim.aimed().filter(|&at| self.game.check(at).is_ok());
        view.enabled("#to-first", shown > 0)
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
            .text_if_any("#replay-place", aimed.map(|at| language.fill(Text::PlaceAt, &[&at])));
    }

    fn view_moves(&self, language: Language, view: &mut View) {
        let tree = &self.record.tree;
        let is_aside = self.line.iter().any(|&node| tree.is_variation(node));
        let prune =
            if self.variation_start().is_some() { Text::Prune } else { Text::PruneFromHere };
        let twin = self.branches.twin.map(|twin| {
            let moves: Vec<_> =
                self.moves_to(twin).into_iter().map(|it| language.action(it)).collect();
            format!(
                "{} {}",
                language.fill(Text::AlsoReachedBy, &[&moves.join(" ")]),
                tree.comment(twin)
            )
        });
        self.view_outline(language, view);
        view.value("#comment", tree.comment(self.node()).to_owned())
            .text_if_any("#twin", twin)
            .shown("#promote", self.matchup.is_study() && is_aside)
            .text_if_any("#prune", self.to_prune().map(|_| language.say(prune)))
            .rows("#branches", "branch-row", &self.branches.moves, |row, (label, action)| {
                row.attribute("", "data-command", &format!("branch:{action}"))
                    .text("", format!("{label} {}", language.action(*action)))
            });
    }

    fn view_tools(&self, language: Language, view: &mut View) {
        for (selector, sign) in SIGNS {
            view.ticked(selector, self.brush.sign == sign);
        }
        view.shown("#label", self.brush.sign == "label")
            .value("#label", self.brush.label.clone())
            .shown("#edit-details", self.matchup.imported.is_some())
            .shown("#replay-rule-row", self.matchup.imported.is_some() && self.route.is_none())
            .options("#replay-rule", options::rules(language))
            .value("#replay-rule", self.game.rule().to_string());
    }
}
