//! What the player's actions do. Plain Rust: an [`Event`] goes in, the state changes, and
//! [`Effect`]s come out. What is shown is a function of the state.

mod aim;
mod choices;
mod coach;
pub mod command;
mod dialogs;
mod dispatch;
mod editor;
pub mod effect;
pub mod event;
pub mod form;
pub mod geometry;
mod importing;
mod keeping;
mod learn;
mod library;
mod live;
mod navigation;
mod play;
pub mod pointer;
mod reading;
mod replay;
mod room;
mod route;
pub mod scene;
mod seat;
mod settings;
mod setup;
mod share;
mod shell;
pub mod skin;
mod slot;
pub mod stored;
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod text;
pub mod thinker;
pub mod view;

use editor::Editor;
use effect::Effect;
use event::{Event, Time, Upload};
use gomoku::game::Game;
use gomoku::record::Record;
use gomoku::room::Invitation;
use learn::Practice;
use library::{Entry, Library, Source};
use play::Play;
use replay::{Replay, Review};
use room::Room;
use scene::Scene;
use setup::Setup;
use share::Share;
use shell::Shell;
use skin::Skin;
use slot::Slot;
use text::{Language, Text};
use view::View;

enum Screen {
    Play,
    Games,
    Replay(Box<Replay>),
    Editor(Box<Editor>),
    Learn,
    Practice(Box<Practice>),
    Room(Box<Room>),
}

/// Something to do once the stored games have been read.
enum Errand {
    Replay(String),
    /// The online game that has just ended.
    Review(String),
    Import(Vec<(String, Upload)>),
}

pub struct App {
    shell: Shell,
    screen: Screen,
    /// The game on the table. It waits, clock and computer stopped, while another screen shows.
    play: Play,
    /// An online room that the player is still in, while another screen shows.
    parked: Option<Box<Room>>,
    library: Library,
    errands: Vec<Errand>,
    /// Whether this app added the current entry of the browser's history.
    stepped: bool,
    /// A replay whose last save went out as it was left, in case that is refused.
    left: Option<(table::Table, Slot)>,
    /// The review that Try again was pressed in, and its game.
    interrupted_review: Option<(Game, Review)>,

    /// Whether more than the play screen has shown. Until then the rest stays blank, to start sooner.
    has_moved_on: bool,
    /// What is picked in the New game or Invite a friend dialog, which explains it.
    picked: Setup,
    /// The game that the players dialog will start, when it is not about the one on the table.
    proposed: Option<Game>,
    /// The room to make on the way into it.
    invitation: Option<Invitation>,
    share: Option<Share>,
    /// The games that the chooser offers, and where each came from.
    offered: Vec<Record>,
    sources: Vec<Source>,
    just_imported: Option<(Entry, Source)>,
    /// Text from the Import dialog, kept until it has been read so that a slip can be mended.
    typed: String,
}

impl App {
    /// A first visit: a game against the computer, ready for the first stone.
    pub fn new(seed: u64, now: Time) -> Self {
        let mut shell = Shell::new(seed, now);
        Self {
            play: Play::new(Setup::default().table(now), Slot::new(&mut shell)),
            shell,
            screen: Screen::Play,
            parked: None,
            library: Library::default(),
            errands: Vec::new(),
            stepped: false,
            left: None,
            interrupted_review: None,
            has_moved_on: false,
            picked: Setup::default(),
            proposed: None,
            invitation: None,
            share: None,
            offered: Vec::new(),
            sources: Vec::new(),
            just_imported: None,
            typed: String::new(),
        }
    }

    pub fn update(&mut self, event: Event, now: Time) -> Vec<Effect> {
        self.shell.now = now;
        self.shell.notice.take_if(|notice| notice.until.is_some_and(|until| until <= now));
        // The screen hears of every event, if only as time passing.
        let event = self.handle(event).unwrap_or(Event::Tick);
        if let Some(room) = &mut self.parked {
            let was_live = room.is_live();
            room.update_parked(&event, &mut self.shell);
            // My games may be open as the game ends.
            if let Some((table, slot)) = room.finished_game().filter(|_| was_live) {
                self.library.note(table, slot);
            }
        }
        match &mut self.screen {
            Screen::Play => self.play.update(event, &mut self.shell),
            Screen::Replay(replay) => replay.update(&event, &mut self.shell),
            Screen::Editor(editor) => editor.update(&event, &mut self.shell),
            Screen::Practice(practice) => practice.update(&event, &mut self.shell),
            Screen::Room(room) => room.update(&event, &mut self.shell),
            Screen::Learn => {}
            Screen::Games => {
                if let Event::Command(command) = event {
                    self.library.command(&command, &mut self.shell);
                }
            }
        }
        self.has_moved_on |= self
            .shell
            .effects
            .iter()
            .any(|it| matches!(it, Effect::Open(..) | Effect::ScreenChanged(_)));
        std::mem::take(&mut self.shell.effects)
    }

    /// When the app wants [`Event::Tick`], if nothing else happens first.
    pub fn next_tick(&self) -> Option<Time> {
        let screens = match &self.screen {
            Screen::Play => self.play.next_tick(self.shell.now),
            Screen::Room(room) => room.next_tick(self.shell.now),
            Screen::Replay(replay) => replay.next_tick(),
            Screen::Practice(practice) => practice.next_tick(),
            Screen::Learn => Some(learn::next_tick(&self.shell)),
            Screen::Games | Screen::Editor(_) => None,
        };
        let notice = self.shell.notice.as_ref().and_then(|notice| notice.until);
        let parked = self.parked.as_ref().and_then(|room| room.next_tick(self.shell.now));
        [screens, notice, parked].into_iter().flatten().min()
    }

    pub fn language(&self) -> Language {
        self.shell.language()
    }

    pub fn has_moved_on(&self) -> bool {
        self.has_moved_on
    }

    pub fn wants_sound(&self) -> bool {
        self.shell.settings.sound
    }

    pub fn skin(&self) -> Skin {
        self.shell.settings.skin
    }

    /// None on a screen without a board.
    pub fn scene(&self, now: Time) -> Option<Scene> {
        let scene = match &self.screen {
            Screen::Play => Some(self.play.scene(&self.shell, now)),
            Screen::Replay(replay) => Some(replay.scene(&self.shell)),
            Screen::Editor(editor) => Some(editor.scene()),
            Screen::Room(room) => Some(room.scene(&self.shell, now)),
            Screen::Practice(practice) => Some(practice.scene()),
            Screen::Games | Screen::Learn => None,
        };
        scene.map(Scene::with_one_numbering)
    }

    pub fn is_animating(&self, now: Time) -> bool {
        match &self.screen {
            Screen::Play => self.play.is_animating(&self.shell, now),
            Screen::Room(room) => room.is_animating(&self.shell, now),
            _ => false,
        }
    }

    pub fn view(&self) -> View {
        let (mut view, shell) = (View::default(), &self.shell);
        let (name, title) = match &self.screen {
            Screen::Learn => ("learn", Text::Learn),
            Screen::Practice(practice) => ("practice", practice.title()),
            Screen::Play => ("play", Text::Gomoku),
            Screen::Room(_) => ("room", Text::OnlineGame),
            Screen::Games => ("games", Text::MyGames),
            Screen::Replay(_) => ("replay", Text::Replay),
            Screen::Editor(_) => ("editor", Text::SetUpPosition),
        };
        view.attribute("", "data-screen", &name).text("#title", self.language().say(title));
        shell.view(&mut view);
        Room::view_parked(self.parked.as_deref(), shell, &mut view);
        if self.has_moved_on {
            self.view_dialogs(&mut view);
        }
        if let Some(scene) = self.scene(shell.now) {
            reading::view(&scene, self.language(), &mut view);
        }
        match &self.screen {
            Screen::Play => self.play.view(shell, &mut view),
            Screen::Games => self.library.view(shell, &mut view),
            Screen::Replay(replay) => replay.view(shell, &mut view),
            Screen::Editor(editor) => editor.view(shell, &mut view),
            Screen::Room(room) => room.view(shell, &mut view),
            Screen::Learn => learn::view(shell, &mut view),
            Screen::Practice(practice) => practice.view(shell, &mut view),
        }
        view
    }

    /// The game as far as the board shows it.
    fn shown_game(&self) -> Game {
        match &self.screen {
            Screen::Replay(replay) => replay.game.clone(),
            Screen::Editor(editor) => editor.game(),
            _ => self.shown_table().game.clone(),
        }
    }

    fn shown_table(&self) -> &table::Table {
        let online =
            if let Screen::Room(room) = &self.screen { room.finished_table() } else { None };
        online.unwrap_or(&self.play.table)
    }
}
