//! The study board: walking through a stored game or an empty board, its variations and its notes.

mod analysis;
mod branches;
mod coaching;
mod editing;
mod explorer;
mod outline;
mod panel;
mod presenting;
mod setup;
mod walking;

use crate::context::Context;
use crate::context::save_slot::SaveSlot;
use crate::context::wish::Wish;
use crate::io::command::{BoardCommand, Command, Pane, ReplayCommand};
use crate::io::dialog::Dialog;
use crate::io::effect::Effect;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::scene::{Mark, Scene};
use crate::io::view::View;
use crate::model::bookmark::Bookmark;
use crate::model::edit::locate;
use crate::model::matchup::{Bulk, Matchup};
use crate::model::participant::Participant;
use crate::model::stored::Stamp;
use crate::model::time::Time;
use crate::screens::Screen;
use crate::text::Text;
use crate::widgets::aim::Aim;
use crate::widgets::coach::Adviser;
use crate::worker::tasks::Task;
use analysis::Analysis;
use branches::Branches;
use editing::{Brush, History};
use explorer::Explorer;
use gomoku::game::Game;
use gomoku::record::{NodeId, Record, Sought, Tree, link};
use outline::Folds;
use presenting::Chalk;
pub use setup::Editor;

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
    branches: Branches,
    folds: Folds,
    history: History,
    aim: Aim,
    brush: Brush,
    pane: Pane,
    analysis: Analysis,
    adviser: Adviser,
    explorer: Explorer,
    shows_threats: bool,
    /// While presenting.
    chalk: Option<Chalk>,
    autoplay: Option<Time>,
    /// Whether this visit has been counted as help.
    is_counted: bool,
}

impl Replay {
    /// Opens at the end of the game, or at the start of a library.
    pub fn new(mut matchup: Matchup, slot: SaveSlot, cx: &mut Context) -> Self {
        let record = matchup.record();
        if matchup.bulk.is_some() && record.tree.moves_added() <= matchup.game.actions().len() {
            cx.warn(Text::LibraryLost);
        } else if matchup.bulk.is_none() && matchup.imported.is_some() {
            matchup.bulk = Bulk::of(&record);
        }
        let usual =
            if matchup.bulk.is_some() { Tree::ROOT } else { record.tree.line_end(Tree::ROOT) };
        let mut replay = Self {
            game: Game::from_position(record.start.clone()),
            aim: Aim::new(matchup.game.size().centre()),
            matchup,
            slot,
            route: None,
            record,
            line: Vec::new(),
            shown: 0,
            branches: Branches::default(),
            folds: Folds::default(),
            history: History::default(),
            brush: Brush::default(),
            pane: Pane::Moves,
            analysis: Analysis::new(),
            adviser: Adviser::default(),
            explorer: Explorer::default(),
            shows_threats: false,
            chalk: None,
            autoplay: None,
            is_counted: false,
        };
        let marked = cx.bookmark.take().filter(|it| it.game == replay.slot.id);
        replay.go_to(marked.map_or(usual, |it| locate(&replay.record.tree, &it.moves).0));
        replay.go_to_sought(cx);
        replay
    }

    /// As it was left, unless the record has changed since. A game that is played has a clock
    /// that changes without its stamp, so that opens afresh.
    pub fn resume(mut self, stored: &Matchup, slot: &SaveSlot, cx: &mut Context) -> Option<Self> {
        let is_same = (slot.stamp, stored.updated) == (self.slot.stamp, self.matchup.updated);
        (is_same && stored.imported.is_some()).then(|| {
            self.go_to_sought(cx);
            self.analyse(None, cx);
            self
        })
    }

    fn go_to_sought(&mut self, cx: &mut Context) {
        let Record { tree, start, .. } = &self.record;
        let found =
            cx.sought.take().and_then(|it| tree.find(start, &Sought::new(&it)).first().copied());
        if let Some((node, _)) = found {
            self.go_to(node);
        }
    }

    /// A study of these moves or of none, which is stored once something is done to it.
    pub fn unsaved(moves: String, cx: &mut Context) -> Self {
        let (language, setup) = (cx.language(), &cx.settings.setup);
        let read = (!moves.is_empty()).then(|| link::read(&moves));
        let empty = Game::new(setup.size, setup.rule);
        let game = read.transpose().map_err(|it| cx.tell(language.read_error(&it))).ok().flatten();
        let game = game.unwrap_or(empty);
        let mut record = Record::from_game(&game);
        (record.title, record.result) =
            (language.opening(&game).unwrap_or(language.say(Text::StudyBoard)), None);
        let mut matchup = Matchup::from_record(&record, cx.wall_time());
        matchup.take_study(&record);
        let slot = SaveSlot::existing(format!("0-{:016x}", cx.rng.u64(..)), Stamp::default(), cx);
        let mut study = Self { route: Some(Route::Study(moves)), ..Self::new(matchup, slot, cx) };
        if let Some(pane) = cx.pane.take() {
            study.show_pane(pane, cx);
        }
        study
    }

    /// The engine has been asked about this game, which may yet be played on.
    fn count_hint(&mut self, cx: &mut Context) {
        self.is_counted = self.is_counted || self.slot.count_hint(&mut self.matchup, cx);
    }

    fn pause(&mut self, cx: &mut Context) {
        self.autoplay = None;
        self.save_if_due(Time::MAX, cx);
    }

    fn keep_address(&self, cx: &mut Context) {
        cx.effects.push(Effect::Address { hash: self.route().to_string(), is_step: false });
    }

    fn command(&mut self, command: &ReplayCommand, cx: &mut Context) {
        let was_playing = self.autoplay.take().is_some();
        match *command {
            ReplayCommand::Step(by) => self.seek(self.shown.saturating_add_signed(by), cx),
            ReplayCommand::Seek(moves) => self.seek(moves, cx),
            ReplayCommand::Autoplay if was_playing => {}
            ReplayCommand::Autoplay => self.start_autoplay(cx),
            ReplayCommand::Play(action) => self.play(action, cx),
            ReplayCommand::Node(index) => self.go_to_listed(index, cx),
            ReplayCommand::Fold(index) => self.fold(index),
            ReplayCommand::Promote => self.promote(cx),
            ReplayCommand::Prune => self.prune(cx),
            ReplayCommand::Move(motion) => self.move_stones(motion, cx),
            ReplayCommand::Details => self.ask_details(cx),
            ReplayCommand::EditPosition => {
                let position = Game::from_position(self.game.position().clone());
                // Back has no need to return to a position with nothing played or noted.
                let is_bare = self.route.is_some() && self.line.is_empty();
                let wish = if is_bare { Wish::Switch } else { Wish::Go };
                cx.wishes.push(wish(Route::Editor(link::write(&position))));
            }
            ReplayCommand::Review => {
                if self.route.is_some() {
                    self.save(cx);
                }
                cx.go(Route::review(&self.slot.id));
            }
            ReplayCommand::Pane(pane) => {
                self.show_pane(if pane == self.pane { Pane::Moves } else { pane }, cx);
            }
            ReplayCommand::PlayLine(first) => self.play_line(first, cx),
            ReplayCommand::Visit(ref id) => {
                cx.sought = Some(self.game.position().clone());
                cx.go(Route::Replay(id.clone()));
            }
            ReplayCommand::Threats => self.shows_threats ^= true,
            ReplayCommand::Solve { fours_only } => {
                self.analyse(Some(Task::Solve { fours_only }), cx);
            }
            ReplayCommand::Present(on) => self.present(on, cx),
        }
    }

    fn show_pane(&mut self, pane: Pane, cx: &mut Context) {
        // A brush that is out of sight would turn taps into riddles.
        (self.pane, self.brush) = (pane, Brush::default());
        self.analyse(None, cx);
    }

    fn input(&mut self, control: &str, value: &str, cx: &mut Context) {
        match control {
            "seek" => self.command(&ReplayCommand::Seek(value.parse().unwrap_or(0)), cx),
            "comment" => self.comment(value, cx),
            "sign" => value.clone_into(&mut self.brush.sign),
            "label" => value.clone_into(&mut self.brush.label),
            "explored" => self.explorer.choose(value),
            "preview" => self.analysis.previewed = value.parse().ok(),
            "read-as" => {
                self.pause(cx);
                let wish =
                    |rule| Wish::Reread(self.slot.id.clone(), Box::new(self.matchup.clone()), rule);
                cx.wishes.extend(value.parse().map(wish));
            }
            _ if self.analysis.set(control, value) => self.analyse(None, cx),
            _ => {}
        }
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        match *event {
            Event::Arrow { columns, rows: 0, shifted: false } => {
                self.command(&ReplayCommand::Step(columns.into()), cx);
            }
            Event::Arrow { rows, shifted: false, .. } => {
                self.switch_variation(-isize::from(rows), cx);
            }
            Event::Command(Command::Replay(ref command)) => self.command(command, cx),
            Event::Visible(false) => {
                self.pause(cx);
                let (game, moves) = (self.slot.id.clone(), self.moves_to(self.node()));
                cx.effects.push(Effect::RememberPlace(Some(Bookmark { game, moves })));
            }
            // A reload must show this tab's copy.
            Event::Copied(ref save) if self.slot.follow_copy(save) => self.keep_address(cx),
            _ if self.chalk.is_some() => {
                self.chalk.iter_mut().for_each(|it| it.follow(event, self.game.size()));
            }
            Event::Command(Command::Board(BoardCommand::Undo)) => self.undo(cx),
            Event::Command(Command::Board(BoardCommand::Redo)) => self.redo(cx),
            Event::Command(Command::Board(BoardCommand::PlayFromHere)) => {
                self.autoplay = None;
                cx.wishes.push(Wish::PlayFrom(Box::new(self.game.clone())));
            }
            Event::Sent(delivery) => {
                delivery.text().into_iter().for_each(|it| cx.remark(cx.language().say(it)));
            }
            Event::Input(ref control, ref value) => self.input(control, value, cx),
            Event::Submitted(Dialog::Details, ref form) => self.take_details(form, cx),
            // What the computer does from a position of the game is advice on that game.
            Event::Submitted(Dialog::Players, ref form) => {
                if Participant::from_form(form).iter().any(|seat| !seat.is_human()) {
                    self.count_hint(cx);
                }
            }
            _ => self.follow_aim(event, cx),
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
        let before = self.game.position().clone();
        self.analysis.found = self.adviser.hear(cx).or(self.analysis.found.take());
        self.hear(event, cx);
        self.autoplay(cx);
        if *self.game.position() != before {
            self.analyse(None, cx);
            self.chalk.iter_mut().for_each(|it| *it = Chalk::default());
        }
        if self.pane == Pane::Explorer {
            self.explorer.follow(self.game.position(), &self.slot.id, cx);
        }
        if self.adviser.is_busy() {
            cx.wishes
                .push(Wish::Consulted(self.slot.id.clone(), Box::new(self.game.board().clone())));
            self.count_hint(cx);
        }
        self.save_if_due(cx.now, cx);
    }

    fn view(&self, cx: &Context, view: &mut View) {
        self.show(cx, view);
    }

    fn scene(&self, cx: &Context, _: Time) -> Option<Scene> {
        Some(self.draw(cx))
    }

    fn next_tick(&self, _: &Context) -> Option<Time> {
        self.autoplay.into_iter().chain(self.history.save_due).min()
    }

    fn shared(&self, cx: &Context) -> Option<(Record, Game)> {
        Some((cx.sign(&self.matchup, self.record.clone()), self.game.clone()))
    }

    fn diagram(&self) -> Option<(Game, Vec<Mark>)> {
        Some((self.game.clone(), self.branches.notes.clone()))
    }

    fn keeps_awake(&self) -> bool {
        self.chalk.is_some()
    }

    fn leave(&mut self, cx: &mut Context) {
        // The address is the next screen's by now.
        self.route = None;
        self.pause(cx);
        self.present(false, cx);
        cx.effects.push(Effect::RememberPlace(None));
        self.adviser.cancel(cx);
        // What was said of the record does not follow the player out.
        cx.notice = None;
        if self.history.is_revised || self.is_counted {
            cx.changed = Some((self.matchup.clone(), self.slot.clone()));
        }
    }
}
