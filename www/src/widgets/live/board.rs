//! The board of a game in progress: what the player points at, and what a move sets off.

use crate::context::Context;
use crate::io::effect::Effect;
use crate::io::effect::Sound;
use crate::io::event::Event;
use crate::io::pointer::Phase;
use crate::io::scene::{Mark, Scene};
use crate::io::view::View;
use crate::model::matchup::Matchup;
use crate::model::time::Time;
use crate::text::Text;
use crate::widgets::aim::Aim;
use gomoku::game::{Action, Game, IllegalMove, Outcome, Step};
use gomoku::rules::{Foul, Point, Position, Rule, Stone};

const DROP_MS: Time = 120;
/// The five lights up a stone at a time.
const LIGHT_MS: Time = 60;

pub struct LiveBoard {
    aim: Aim,
    /// Whether someone at this screen may act now.
    is_open: bool,
    /// Kept from move to move, since the pointer redraws far more often.
    fouls: Vec<Point>,
    refused: Option<Foul>,
    /// When the last stone was let go, if that was on this screen.
    placed: Option<Time>,
}

impl LiveBoard {
    pub fn new(game: &Game) -> Self {
        let last = game.actions().last().and_then(|action| action.point());
        let aim = Aim::new(last.unwrap_or(game.size().centre()));
        Self { aim, is_open: false, fouls: Vec::new(), refused: None, placed: None }
    }

    /// Drops all that was meant for the game as it stood.
    pub fn reset(&mut self, game: &Game, is_open: bool) {
        self.aim.reset();
        (self.refused, self.placed) = (None, None);
        self.open(game, is_open);
    }

    pub fn open(&mut self, game: &Game, is_open: bool) {
        self.is_open = is_open;
        self.fouls.clear();
        if game.outcome().is_none() {
            // White wins by Black's fouls, and so sees them too.
            let blacks = Position { turn: Stone::Black, ..game.position().clone() };
            self.fouls.extend(blacks.fouls().map(|foul| foul.at));
        }
    }

    /// Follows the player, and returns what they do once it is chosen.
    pub fn follow(&mut self, event: &Event, game: &Game, cx: &mut Context) -> Option<Action> {
        if matches!(event, Event::Arrow { .. })
            || matches!(event, Event::Pointer(it) if it.phase == Phase::Down)
        {
            self.refused = None;
        }
        let chosen = self.aim.follow(event, game.position(), cx.settings.one_tap(), cx);
        if !self.is_open {
            self.aim.reset();
        }
        chosen.filter(|_| self.is_open).map(|at| action_at(game, at))
    }

    pub fn refuse(&mut self, refusal: IllegalMove, cx: &mut Context) {
        cx.refuse(&refusal);
        self.aim.reset();
        self.refused = if let IllegalMove::Foul(foul) = refusal { Some(foul) } else { None };
    }

    /// Makes the table's last action seen and heard.
    pub fn present(&mut self, matchup: &Matchup, cx: &mut Context) {
        let Some(&action) = matchup.game.actions().last() else { return };
        let mut before = matchup.game.clone();
        before.undo();
        let is_own = matchup.seat(matchup.game.colour_of(before.seat_to_act())).is_human();
        // What was said of an opponent's choice stays while that opponent moves on.
        if is_own {
            cx.drop_remark();
        }
        let words = cx.language().last_action(matchup);
        cx.announcement = words.clone().unwrap_or_default();
        match action {
            Action::Place(at) => {
                self.placed = Some(cx.now);
                cx.sound(Sound::Stone);
                if is_own && cx.device.touch && cx.settings.sound {
                    cx.effects.push(Effect::Buzz);
                }
                let row = Rule::Freestyle.winning_line(matchup.game.board(), at, before.turn());
                if row.is_some() && !matchup.is_over() {
                    let is_shut = row.is_some_and(|it| it.len() == 5);
                    cx.remark(cx.language().say(if is_shut {
                        Text::ShutFive
                    } else {
                        Text::TooLongToWin
                    }));
                }
            }
            // These leave nothing on the board to notice.
            Action::Pass | Action::Choose(_) => words.into_iter().for_each(|it| cx.remark(it)),
            _ => {}
        }
        if let Some(winner) = matchup.game.outcome().map(Outcome::winner) {
            let cheer = winner.is_some_and(|winner| matchup.you().is_none_or(|you| you == winner));
            cx.sound(if cheer { Sound::Win } else { Sound::End });
        }
    }

    /// `marks` lie under the player's own ghost and cursor.
    pub fn scene(&self, matchup: &Matchup, marks: Vec<Mark>, cx: &Context, now: Time) -> Scene {
        let game = &matchup.game;
        let mut scene = Scene::of(game, cx.settings.move_numbers);
        let age = self.animation_age(game, cx, now);
        if let Some(age) = age.filter(|&age| age < DROP_MS) {
            let left = 1.0 - age as f64 / DROP_MS as f64;
            let last = scene.stones.iter_mut().filter(|piece| piece.last);
            last.for_each(|piece| piece.height = left * left);
        }
        let mut scene = scene.with_offers(game.offers());
        if let Some(Outcome::Five { winner, line }) = game.outcome() {
            let lit =
                age.map_or(line.len(), |age| (age.saturating_sub(DROP_MS) / LIGHT_MS) as usize);
            let stones = line.iter().copied().take(lit).collect();
            scene
                .marks
                .push(Mark::WinningRow { stones, danger: matchup.you() == Some(winner.other()) });
        }
        if let (Step::Place { reach: Some(reach) }, None) = (game.step(), game.outcome()) {
            scene.marks.push(Mark::Square(game.size().centre(), reach));
        }
        let rows = self.refused.iter().flat_map(|foul| &foul.lines);
        scene.marks.extend(rows.cloned().map(Mark::FoulRow));
        scene.marks.extend(self.fouls.iter().copied().map(Mark::Forbidden));
        scene.marks.extend(marks);
        self.aim.mark(&mut scene, |at| self.is_playable(game, at).then_some(game.turn()));
        scene
    }

    /// Whether the scene will change with time alone.
    pub fn is_animating(&self, game: &Game, cx: &Context, now: Time) -> bool {
        self.animation_age(game, cx, now).is_some()
    }

    pub fn is_aiming(&self) -> bool {
        self.aim.aimed().is_some()
    }

    /// The main button: `other` as (command, label), or else Place once a finger has aimed.
    pub fn view(
        &self,
        game: &Game,
        other: Option<(String, String)>,
        cx: &Context,
        view: &mut View,
    ) {
        let aim = self.aim.aimed().filter(|&at| self.is_playable(game, at));
        let place = aim.map(|at| ("place".to_owned(), cx.language().fill(Text::PlaceAt, &[&at])));
        let (command, label) = other.or(place).unwrap_or_default();
        self.aim.view(view, |at| self.is_playable(game, at));
        view.attribute("#main-action", "data-command", &command)
            .shown("#main-action", !command.is_empty())
            .text("#main-label", label);
    }

    fn is_playable(&self, game: &Game, at: Point) -> bool {
        self.is_open && game.allows(action_at(game, at)).is_ok()
    }

    fn animation_age(&self, game: &Game, cx: &Context, now: Time) -> Option<Time> {
        let won = matches!(game.outcome(), Some(Outcome::Five { .. }));
        let length = if won { DROP_MS + 6 * LIGHT_MS } else { DROP_MS };
        now.checked_sub(self.placed?).filter(|&age| age < length && !cx.device.reduced_motion)
    }
}

fn action_at(game: &Game, at: Point) -> Action {
    if game.step() == Step::Offer { Action::Offer(at) } else { Action::Place(at) }
}
