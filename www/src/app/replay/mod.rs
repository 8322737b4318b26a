//! The replay screen: walking through a stored game, its variations and its comments.

mod analysis;
mod coaching;
mod panel;
mod review;

pub use review::Review;

use super::aim::Aim;
use super::coach::Adviser;
use super::command::Command;
use super::effect::Sound;
use super::event::{Event, Time};
use super::shell::Shell;
use super::slot::Slot;
use super::table::Table;
use super::text::Text;
use analysis::Analysis;
use gomoku::game::{Action, Game};
use gomoku::record::{NodeId, Record, Tree};
use gomoku::rules::Point;

const AUTOPLAY_MS: Time = 900;
/// A comment is saved once the typing pauses for this long.
const TYPING_MS: Time = 500;

enum Coach {
    Off,
    Review(Review),
    Analysis(Analysis),
}

pub struct Replay {
    pub table: Table,
    pub slot: Slot,
    pub record: Record,
    /// The line being walked, from its first move to its end.
    line: Vec<NodeId>,
    /// How many of its moves are on the board, and the game that they make.
    shown: usize,
    pub game: Game,
    aim: Aim,
    coach: Coach,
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
    pub fn new(table: Table, slot: Slot) -> Self {
        let record = table.record();
        let mut replay = Self {
            game: Game::from_position(record.start.clone()),
            aim: Aim::new(table.game.size().centre()),
            table,
            slot,
            record,
            line: Vec::new(),
            shown: 0,
            coach: Coach::Off,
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

    pub fn update(&mut self, event: &Event, shell: &mut Shell) {
        let before = self.node();
        match *event {
            Event::Arrow { columns, rows: 0, shifted: false } => {
                self.command(&Command::Step(columns.into()), shell);
            }
            Event::Arrow { rows, shifted: false, .. } => {
                self.switch_variation(-isize::from(rows), shell);
            }
            Event::Command(ref command) if *command != Command::Place => {
                self.command(command, shell);
            }
            Event::Input(ref name, ref value) if name == "seek" => {
                self.command(&Command::Seek(value.parse().unwrap_or(0)), shell);
            }
            Event::Input(ref name, ref text) if name == "comment" => {
                self.record.tree.set_comment(self.node(), text.clone());
                (self.autoplay, self.unpruned, shell.undo) = (None, None, None);
                self.save_due = Some(shell.now + TYPING_MS);
            }
            Event::Visible(false) => self.leave(shell),
            _ => {
                if let Some(at) =
                    self.aim.follow(event, self.game.position(), shell.settings.one_tap, shell)
                {
                    self.try_move(at, shell);
                }
            }
        }
        if self.autoplay.is_some_and(|due| due <= shell.now) {
            self.seek(self.shown + 1, shell);
            self.autoplay = (self.shown < self.line.len()).then_some(shell.now + AUTOPLAY_MS);
        }
        self.coach(event, shell);
        if self.node() != before {
            self.analyse(None, shell);
        }
        if self.is_consulting() {
            self.count_hint(shell);
        }
        if self.save_due.is_some_and(|due| due <= shell.now) {
            self.save(shell);
        }
    }

    pub fn has_saved(&self) -> bool {
        self.is_revised || self.is_counted
    }

    pub fn is_consulting(&self) -> bool {
        self.adviser.is_busy()
    }

    /// The engine has been asked about this game, which may yet be played on.
    pub fn count_hint(&mut self, shell: &mut Shell) {
        let matters = self.table.is_played_here() && self.table.humans() > 0;
        if matters && !self.table.sitting.reviewed && !std::mem::replace(&mut self.is_counted, true)
        {
            self.table.count_hint();
            self.table.sitting.link = None;
            self.slot.save(&self.table, shell);
        }
    }

    pub fn next_tick(&self) -> Option<Time> {
        self.autoplay.into_iter().chain(self.save_due).chain(self.adviser.due()).min()
    }

    pub fn leave(&mut self, shell: &mut Shell) {
        self.autoplay = None;
        if self.save_due.is_some() {
            self.save(shell);
        }
    }

    fn command(&mut self, command: &Command, shell: &mut Shell) {
        let was_playing = self.autoplay.take().is_some();
        match *command {
            Command::Step(by) => self.seek(self.shown.saturating_add_signed(by), shell),
            Command::Seek(moves) => self.seek(moves, shell),
            Command::Autoplay if !was_playing => {
                if self.shown == self.line.len() {
                    self.seek(0, shell);
                }
                self.autoplay = Some(shell.now + AUTOPLAY_MS / 3);
            }
            Command::Branch(index) => {
                let branch = self.record.tree.children(self.node()).nth(index);
                self.go_to(branch.unwrap_or(self.node()));
                self.announce(shell);
            }
            Command::Promote if self.table.is_study() => {
                self.record.tree.promote(self.line.last().copied().unwrap_or(Tree::ROOT));
                self.save(shell);
            }
            Command::Prune => self.prune(self.variation_start(), shell),
            Command::Undo => self.prune(self.last_try(), shell),
            Command::Unprune => {
                if let Some((tree, node)) = self.unpruned.take() {
                    self.record.tree = tree;
                    self.go_to(node);
                    self.save(shell);
                }
            }
            _ => {}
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
    fn seek(&mut self, moves: usize, shell: &mut Shell) {
        let before = std::mem::replace(&mut self.shown, moves.min(self.line.len()));
        self.game = self.record.game_at(self.node());
        self.aim.reset();
        if self.shown == before + 1 {
            shell.sound(Sound::Stone);
        }
        self.announce(shell);
    }

    fn announce(&self, shell: &mut Shell) {
        shell.announcement = shell.language().last_move(&self.game).unwrap_or_default();
    }

    /// Goes to another move that was tried in place of the last one.
    fn switch_variation(&mut self, by: isize, shell: &mut Shell) {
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
            self.announce(shell);
        }
    }

    fn try_move(&mut self, at: Point, shell: &mut Shell) {
        self.autoplay = None;
        if let Err(refusal) = self.game.check(at) {
            self.aim.reset();
            return shell.refuse(&refusal);
        }
        let (node, action) = (self.node(), Action::Place(at));
        let is_new =
            self.record.tree.children(node).all(|it| self.record.tree.action(it) != Some(action));
        let next = self.record.tree.add(node, action);
        self.go_to(next);
        self.announce(shell);
        shell.sound(Sound::Stone);
        if is_new {
            self.save(shell);
        }
    }

    /// How many of the line's moves were really played.
    fn played(&self) -> usize {
        let moves = self.line.iter().zip(self.table.game.moves());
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
        let is_tried = self.shown > self.played() || self.table.is_study() && self.is_revised;
        let is_last = self.shown > 0 && self.record.tree.children(self.node()).next().is_none();
        (is_tried && is_last).then(|| self.node())
    }

    fn prune(&mut self, start: Option<NodeId>, shell: &mut Shell) {
        let Some(start) = start else { return };
        let (before, parent) =
            ((self.record.tree.clone(), self.node()), self.record.tree.parent(start));
        self.record.tree.remove(start);
        self.go_to(parent.unwrap_or(Tree::ROOT));
        self.save(shell);
        self.unpruned = Some(before);
        shell.offer_undo(Text::VariationDeleted, Command::Unprune);
    }

    fn save(&mut self, shell: &mut Shell) {
        // Restoring an old tree would now lose what was done since.
        (self.unpruned, shell.undo, self.save_due) = (None, None, None);
        if !std::mem::replace(&mut self.is_revised, true) {
            self.table.supersede(self.table.study.clone().as_deref());
        }
        self.table.annotate(&self.record);
        self.table.touch(true, shell.wall_time());
        self.slot.save(&self.table, shell);
    }
}
