//! The replay screen: walking through a stored game, its variations and its comments.

mod analysis;
mod coaching;
mod panel;

use crate::context::Context;
use crate::context::save_slot::SaveSlot;
use crate::context::wish::Wish;
use crate::io::command::Command;
use crate::io::command::{BoardCommand, ReplayCommand};
use crate::io::dialog::Dialog;
use crate::io::effect::Effect;
use crate::io::effect::Sound;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::scene::Scene;
use crate::io::view::View;
use crate::model::matchup::Matchup;
use crate::model::participant::Participant;
use crate::model::stored::Stamp;
use crate::model::time::Time;
use crate::screens::Screen;
use crate::text::Text;
use crate::widgets::aim::Aim;
use crate::widgets::coach::Adviser;
use crate::worker::tasks::Task;
use analysis::Analysis;
use gomoku::game::{Action, Game};
use gomoku::record::link;
use gomoku::record::{NodeId, Record, Tree, sgf};
use gomoku::rules::{Point, Position};

const AUTOPLAY_MS: Time = 900;
/// A comment is saved once the typing pauses for this long.
const TYPING_MS: Time = 500;

pub struct Replay {
    matchup: Matchup,
    slot: SaveSlot,
    /// Its address, while there is no stored game to name.
    route: Option<Route>,
    record: Record,
    /// The line being walked, from its first move to its end.
    line: Vec<NodeId>,
    /// How many of its moves are on the board, and the game that they make.
    shown: usize,
    game: Game,
    aim: Aim,
    analysis: Option<Analysis>,
    shows_threats: bool,
    adviser: Adviser,
    autoplay: Option<Time>,
    save_due: Option<Time>,
    /// The tree, and the place in it, before a variation was last deleted.
    unpruned: Option<(Tree, NodeId)>,
    /// Whether this visit has changed the notes, and whether it has been counted as help.
    is_revised: bool,
    is_counted: bool,
}

impl Replay {
    /// Opens at the end of the game.
    pub fn new(matchup: Matchup, slot: SaveSlot) -> Self {
        let record = matchup.record();
        let mut replay = Self {
            game: Game::from_position(record.start.clone()),
            aim: Aim::new(matchup.game.size().centre()),
            matchup,
            slot,
            route: None,
            record,
            line: Vec::new(),
            shown: 0,
            analysis: None,
            shows_threats: false,
            adviser: Adviser::default(),
            autoplay: None,
            save_due: None,
            unpruned: None,
            is_revised: false,
            is_counted: false,
        };
        replay.go_to(replay.record.tree.line_end(Tree::ROOT));
        replay
    }

    /// A study board, which is stored once something is put on it.
    pub fn empty(cx: &mut Context) -> Self {
        let mut record = Record::new(Position::new(cx.settings.setup.size, cx.settings.setup.rule));
        record.title = cx.language().say(Text::StudyBoard);
        let matchup = Matchup::from_record(&record, sgf::write(&record), cx.wall_time());
        let id = format!("0-{:016x}", cx.rng.u64(..));
        Self {
            route: Some(Route::Study),
            ..Self::new(matchup, SaveSlot::existing(id, Stamp::default(), cx))
        }
    }

    /// The engine has been asked about this game, which may yet be played on.
    fn count_hint(&mut self, cx: &mut Context) {
        self.is_counted = self.is_counted || self.slot.count_hint(&mut self.matchup, cx);
    }

    fn pause(&mut self, cx: &mut Context) {
        self.autoplay = None;
        if self.save_due.is_some() {
            self.save(cx);
        }
    }

    fn command(&mut self, command: ReplayCommand, cx: &mut Context) {
        let was_playing = self.autoplay.take().is_some();
        match command {
            ReplayCommand::Step(by) => self.seek(self.shown.saturating_add_signed(by), cx),
            ReplayCommand::Seek(moves) => self.seek(moves, cx),
            ReplayCommand::Autoplay if !was_playing => {
                if self.shown == self.line.len() {
                    self.seek(0, cx);
                }
                self.autoplay = Some(cx.now + AUTOPLAY_MS / 3);
            }
            ReplayCommand::Branch(index) => {
                let branch = self.record.tree.children(self.node()).nth(index);
                self.go_to(branch.unwrap_or(self.node()));
                self.announce(cx);
            }
            ReplayCommand::Promote if self.matchup.is_study() => {
                self.record.tree.promote(self.line.last().copied().unwrap_or(Tree::ROOT));
                self.save(cx);
            }
            ReplayCommand::Prune => self.prune(self.variation_start(), cx),
            ReplayCommand::Unprune => {
                if let Some((tree, node)) = self.unpruned.take() {
                    self.record.tree = tree;
                    self.go_to(node);
                    self.save(cx);
                }
            }
            ReplayCommand::EditPosition => {
                let position = Game::from_position(self.game.position().clone());
                cx.go(Route::Editor(link::write(&position)));
            }
            ReplayCommand::Review => cx.go(Route::review(&self.slot.id)),
            ReplayCommand::PlayLine(first) => self.play_line(first, cx),
            ReplayCommand::Threats => self.shows_threats ^= true,
            ReplayCommand::Analyse => self.toggle_analysis(cx),
            ReplayCommand::Solve { fours_only } => {
                self.analyse(Some(Task::Solve { fours_only }), cx);
            }
            ReplayCommand::Autoplay | ReplayCommand::Promote => {}
        }
    }

    fn node(&self) -> NodeId {
        self.line[..self.shown].last().copied().unwrap_or(Tree::ROOT)
    }

    /// Shows a node, on the line that leads through it.
    fn go_to(&mut self, node: NodeId) {
        let tree = &self.record.tree;
        (self.line, self.shown) = (tree.path(tree.line_end(node)), tree.path(node).len());
        self.game = self.record.game_at(node);
        self.aim.reset();
    }

    /// Stays on the line, so that going back and forward again returns to the same place.
    fn seek(&mut self, moves: usize, cx: &mut Context) {
        let before = std::mem::replace(&mut self.shown, moves.min(self.line.len()));
        self.game = self.record.game_at(self.node());
        self.aim.reset();
        if self.shown == before + 1 {
            cx.sound(Sound::Stone);
        }
        self.announce(cx);
    }

    fn announce(&self, cx: &mut Context) {
        cx.announcement = cx.language().last_move(&self.game).unwrap_or_default();
    }

    /// Goes to another move that was tried in place of the last one.
    fn switch_variation(&mut self, by: isize, cx: &mut Context) {
        let (tree, node) = (&self.record.tree, self.node());
        let siblings: Vec<_> =
            tree.parent(node).into_iter().flat_map(|parent| tree.children(parent)).collect();
        let index = siblings
            .iter()
            .position(|&it| it == node)
            .and_then(|index| index.checked_add_signed(by));
        if let Some(&sibling) = index.and_then(|index| siblings.get(index)) {
            self.autoplay = None;
            self.go_to(sibling);
            self.announce(cx);
        }
    }

    fn try_move(&mut self, at: Point, cx: &mut Context) {
        self.autoplay = None;
        if let Err(refusal) = self.game.check(at) {
            self.aim.reset();
            return cx.refuse(&refusal);
        }
        let (node, action) = (self.node(), Action::Place(at));
        let is_new =
            self.record.tree.children(node).all(|it| self.record.tree.action(it) != Some(action));
        let next = self.record.tree.add(node, action);
        self.go_to(next);
        self.announce(cx);
        cx.sound(Sound::Stone);
        if is_new {
            self.save(cx);
        }
    }

    /// How many of the line's moves were really played.
    fn played(&self) -> usize {
        let moves = self.line.iter().zip(self.matchup.game.moves());
        moves
            .take_while(|&(&node, (_, action))| self.record.tree.action(node) == Some(action))
            .count()
    }

    /// Where the variation on the board begins. The game as it was played is no variation.
    fn variation_start(&self) -> Option<NodeId> {
        let (tree, added) = (&self.record.tree, self.line.get(self.played()..self.shown)?);
        added.iter().rev().copied().find(|&node| tree.is_variation(node)).or(added.first().copied())
    }

    /// The move on the board, if it was only tried and nothing follows it.
    fn last_try(&self) -> Option<NodeId> {
        let is_tried = self.shown > self.played() || self.matchup.is_study() && self.is_revised;
        let is_last = self.shown > 0 && self.record.tree.children(self.node()).next().is_none();
        (is_tried && is_last).then(|| self.node())
    }

    fn prune(&mut self, start: Option<NodeId>, cx: &mut Context) {
        let Some(start) = start else { return };
        let (before, parent) =
            ((self.record.tree.clone(), self.node()), self.record.tree.parent(start));
        self.record.tree.remove(start);
        self.go_to(parent.unwrap_or(Tree::ROOT));
        self.save(cx);
        self.unpruned = Some(before);
        cx.offer_undo(Text::VariationDeleted, Command::Replay(ReplayCommand::Unprune));
    }

    fn save(&mut self, cx: &mut Context) {
        // Restoring an old tree would now lose what was done since.
        (self.unpruned, cx.undo, self.save_due) = (None, None, None);
        if !std::mem::replace(&mut self.is_revised, true) {
            self.matchup.supersede(self.matchup.study.clone().as_deref());
        }
        self.matchup.annotate(&self.record);
        self.matchup.touch(true, cx.wall_time());
        self.slot.save(&self.matchup, cx);
        if self.route.take().is_some() {
            cx.effects.push(Effect::Address { hash: self.route().to_string(), is_step: false });
        }
    }
}

impl Screen for Replay {
    fn route(&self) -> Route {
        self.route.clone().unwrap_or_else(|| Route::Replay(self.slot.id.clone()))
    }

    fn heading(&self) -> (&'static str, Text) {
        ("replay", if self.matchup.is_study() { Text::StudyBoard } else { Text::Replay })
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        let before = self.node();
        match *event {
            Event::Arrow { columns, rows: 0, shifted: false } => {
                self.command(ReplayCommand::Step(columns.into()), cx);
            }
            Event::Arrow { rows, shifted: false, .. } => {
                self.switch_variation(-isize::from(rows), cx);
            }
            Event::Command(Command::Replay(command)) => self.command(command, cx),
            Event::Command(Command::Board(command)) if command != BoardCommand::Place => {
                self.autoplay = None;
                match command {
                    BoardCommand::Undo => self.prune(self.last_try(), cx),
                    BoardCommand::PlayFromHere => {
                        cx.wishes.push(Wish::PlayFrom(Box::new(self.game.clone())));
                    }
                    _ => {}
                }
            }
            Event::Input(ref name, ref value) if name == "seek" => {
                self.command(ReplayCommand::Seek(value.parse().unwrap_or(0)), cx);
            }
            Event::Input(ref name, ref text) if name == "comment" => {
                self.record.tree.set_comment(self.node(), text.clone());
                (self.autoplay, self.unpruned, cx.undo) = (None, None, None);
                self.save_due = Some(cx.now + TYPING_MS);
            }
            Event::Visible(false) => self.pause(cx),
            Event::Input(ref name, ref rule) if name == "read-as" => {
                self.pause(cx);
                let wish =
                    |rule| Wish::Reread(self.slot.id.clone(), Box::new(self.matchup.clone()), rule);
                cx.wishes.extend(rule.parse().map(wish));
            }
            // What the computer does from a position of the game is advice on that game.
            Event::Submitted(Dialog::Players, ref form) => {
                if Participant::from_form(form).iter().any(|seat| !seat.is_human()) {
                    self.count_hint(cx);
                }
            }
            // A reload must show this tab's copy.
            Event::Copied(ref save) => {
                if self.slot.follow_copy(save) {
                    cx.effects
                        .push(Effect::Address { hash: self.route().to_string(), is_step: false });
                }
            }
            _ => {
                if let Some(at) =
                    self.aim.follow(event, self.game.position(), cx.settings.one_tap(), cx)
                {
                    self.try_move(at, cx);
                }
            }
        }
        if self.autoplay.is_some_and(|due| due <= cx.now) {
            self.seek(self.shown + 1, cx);
            self.autoplay = (self.shown < self.line.len()).then_some(cx.now + AUTOPLAY_MS);
        }
        self.follow_analysis(event, cx);
        if self.node() != before {
            self.analyse(None, cx);
        }
        if self.adviser.is_busy() {
            cx.wishes
                .push(Wish::Consulted(self.slot.id.clone(), Box::new(self.game.board().clone())));
            self.count_hint(cx);
        }
        if self.save_due.is_some_and(|due| due <= cx.now) {
            self.save(cx);
        }
    }

    fn view(&self, cx: &Context, view: &mut View) {
        self.show(cx, view);
    }

    fn scene(&self, cx: &Context, _: Time) -> Option<Scene> {
        Some(self.draw(cx))
    }

    fn next_tick(&self, _: &Context) -> Option<Time> {
        self.autoplay.into_iter().chain(self.save_due).min()
    }

    fn shared(&self, cx: &Context) -> Option<(Record, Game)> {
        Some((cx.sign(&self.matchup, self.record.clone()), self.game.clone()))
    }

    fn leave(&mut self, cx: &mut Context) {
        // The address is the next screen's by now.
        self.route = None;
        self.pause(cx);
        self.adviser.cancel(cx);
        // What was said of the record does not follow the player out.
        cx.notice = None;
        if self.is_revised || self.is_counted {
            cx.changed = Some((self.matchup.clone(), self.slot.clone()));
        }
    }
}
