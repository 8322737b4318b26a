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
mod games;
pub mod geometry;
mod importing;
mod keeping;
mod learn;
mod library;
mod live;
mod navigation;
mod people;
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
pub mod store;
pub mod stored;
mod table;
pub mod tail;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod text;
pub mod thinker;
pub mod view;

use command::Command;
use dialogs::OpenDialog;
use editor::Editor;
use effect::Effect;
use event::{Event, Time};
use games::Games;
use gomoku::game::Game;
use gomoku::room::Invitation;
use importing::Importer;
use learn::Practice;
use play::Play;
use replay::{Replay, Review};
use room::Room;
use scene::Scene;
use setup::Setup;
use shell::Shell;
use skin::Skin;
use slot::Slot;
use text::{Language, Text};
use view::View;

enum Screen {
    /// Until the address is known, no clock and no computer starts.
    Starting,
    Play,
    Games,
    /// A replay whose game is being read, and what it does first.
    Opening {
        id: String,
        then: Option<Command>,
    },
    Replay(Box<Replay>),
    Editor(Box<Editor>),
    Learn,
    Practice(Box<Practice>),
    Room(Box<Room>),
}

pub struct App {
    shell: Shell,
    screen: Screen,
    /// The game on the table. It waits, clock and computer stopped, while another screen shows.
    play: Play,
    games: Games,
    /// An online room that the player is still in, while another screen shows.
    parked: Option<Box<Room>>,
    /// Whether this app added the current entry of the browser's history.
    stepped: bool,
    /// When the browser was asked to go back, until it has.
    going_back: Option<Time>,
    /// The review that Try again was pressed in, and its game.
    interrupted_review: Option<(Game, Review)>,
    /// The room to make on the way into it.
    invitation: Option<Invitation>,
    /// Whether more than the play screen has shown. Until then the rest stays blank, to start sooner.
    has_moved_on: bool,
    dialog: Option<OpenDialog>,
    importer: Importer,
}

impl App {
    /// A first visit: a game against the computer, ready for the first stone.
    pub fn new(seed: u64, now: Time) -> Self {
        let mut shell = Shell::new(seed, now);
        let slot = Slot::new(&mut shell);
        Self {
            play: Play::new(Setup::default().table(now), slot, &shell),
            shell,
            screen: Screen::Starting,
            games: Games::default(),
            parked: None,
            stepped: false,
            going_back: None,
            interrupted_review: None,
            invitation: None,
            has_moved_on: false,
            dialog: None,
            importer: Importer::default(),
        }
    }

    pub fn update(&mut self, event: Event, now: Time) -> Vec<Effect> {
        self.shell.now = now;
        self.shell.end_notices(|until| until <= now);
        // The screen hears of every event, if only as time passing.
        let event = self.handle(event).unwrap_or(Event::Tick);
        if let Some(room) = &mut self.parked {
            room.update_parked(&event, &mut self.shell);
        }
        match &mut self.screen {
            Screen::Play => self.play.update(event, &mut self.shell),
            Screen::Replay(replay) => {
                replay.update(&event, &mut self.shell);
                self.notice_help();
            }
            Screen::Editor(editor) => editor.update(&event, &mut self.shell),
            Screen::Practice(practice) => practice.update(&event, &mut self.shell),
            Screen::Room(room) => room.update(&event, &mut self.shell),
            Screen::Starting | Screen::Opening { .. } | Screen::Learn => {}
            Screen::Games => {
                self.shell.read_index();
                if let Event::Command(command) = event {
                    self.games.command(&command, &mut self.shell);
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

    /// Analysing the position on the table is help with it, whichever game it is reached in.
    fn notice_help(&mut self) {
        let table = &self.play.table;
        if let Screen::Replay(replay) = &self.screen
            && replay.is_consulting()
            && replay.slot.id != self.play.slot.id
            && table.help.hints == 0
            && table.is_unfinished()
            && replay.game.board() == table.game.board()
        {
            self.play.count_hint(&mut self.shell);
        }
    }

    /// When the app wants [`Event::Tick`], if nothing else happens first.
    pub fn next_tick(&self) -> Option<Time> {
        let screens = match &self.screen {
            Screen::Play => self.play.next_tick(self.shell.now),
            Screen::Room(room) => room.next_tick(self.shell.now),
            Screen::Replay(replay) => replay.next_tick(),
            Screen::Practice(practice) => practice.next_tick(),
            Screen::Learn => Some(learn::next_tick(&self.shell)),
            _ => None,
        };
        let notice = self.shell.notices().filter_map(|notice| notice.until).min();
        let parked = self.parked.as_ref().and_then(|room| room.next_tick(self.shell.now));
        [screens, notice, parked].into_iter().flatten().min()
    }

    pub fn language(&self) -> Language {
        self.shell.language()
    }

    pub fn awaits_last_game(&self) -> bool {
        self.shell.library.awaits_last_game()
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
            Screen::Starting | Screen::Opening { .. } | Screen::Games | Screen::Learn => None,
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
            Screen::Opening { .. } => ("opening", Text::Replay),
            Screen::Starting | Screen::Play => ("play", Text::Gomoku),
            Screen::Room(_) => ("room", Text::OnlineGame),
            Screen::Games => ("games", Text::MyGames),
            Screen::Replay(_) => ("replay", Text::Replay),
            Screen::Editor(_) => ("editor", Text::SetUpPosition),
        };
        view.attribute("", "data-screen", &name).text("#title", self.language().say(title));
        shell.view(&mut view);
        self.view_parked(&mut view);
        if self.has_moved_on {
            self.view_dialogs(&mut view);
        }
        if let Some(scene) = self.scene(shell.now) {
            reading::view(&scene, self.language(), &mut view);
        }
        match &self.screen {
            Screen::Play => self.play.view(shell, &mut view),
            Screen::Starting | Screen::Opening { .. } => {}
            Screen::Games => self.games.view(shell, &mut view),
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
