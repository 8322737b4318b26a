//! What the player's actions do. Plain Rust: an [`Event`] goes in, the state changes, and
//! [`Effect`]s come out. What is shown is a function of the state.

mod choices;
pub mod effect;
pub mod event;
pub mod form;
pub mod geometry;
mod play;
pub mod pointer;
pub mod scene;
mod seat;
mod settings;
mod setup;
mod shelf;
mod shell;
mod spelled;
pub mod stored;
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod text;
pub mod thinker;
pub mod view;

use effect::Effect;
use event::{Command, Dialog, Event, Time};
use form::Fields;
use gomoku::game::Game;
use play::{Play, Slot};
use scene::Scene;
use settings::Settings;
use setup::Setup;
use shelf::{Shelf, Shelved};
use shell::{Notice, Offer, Shell};
use table::Table;
use text::{Language, Text};
use view::View;

pub struct App {
    shell: Shell,
    play: Play,
    shelf: Shelf,
    /// What is picked in the New game dialog, which explains it.
    picked: Setup,
}

impl App {
    /// A first visit: a game against the computer, ready for the first stone.
    pub fn new(seed: u64, now: Time) -> Self {
        let mut shell = Shell::new(seed, now);
        let play = Play::new(set_table(&Setup::default(), now), Slot::new(&mut shell));
        Self { shell, play, shelf: Shelf::default(), picked: Setup::default() }
    }

    pub fn update(&mut self, event: Event, now: Time) -> Vec<Effect> {
        self.shell.now = now;
        self.shell.notice.take_if(|notice| notice.until.is_some_and(|until| until <= now));
        // The game hears of every event, if only as time passing.
        let event = self.handle(event).unwrap_or(Event::Tick);
        self.play.update(event, &mut self.shell);
        std::mem::take(&mut self.shell.effects)
    }

    /// When the app wants [`Event::Tick`], if nothing else happens first.
    pub fn next_tick(&self) -> Option<Time> {
        let notice_ends = self.shell.notice.as_ref().and_then(|notice| notice.until);
        notice_ends.into_iter().chain(self.play.next_tick()).min()
    }

    pub fn language(&self) -> Language {
        self.shell.language()
    }

    pub fn wants_sound(&self) -> bool {
        self.shell.settings.sound
    }

    pub fn scene(&self, now: Time) -> Scene {
        self.play.scene(&self.shell, now)
    }

    pub fn is_animating(&self, now: Time) -> bool {
        self.play.is_animating(&self.shell, now)
    }

    pub fn view(&self) -> View {
        let (mut view, language) = (View::default(), self.language());
        self.shell.view(&mut view);
        self.play.view(&self.shell, &mut view);
        self.shelf.view(&self.shell, &mut view);
        let fate = if self.shell.saving { Text::WillBeKept } else { Text::WillBeLost };
        choices::view(&self.picked, language, &mut view);
        view.text_if_any(
            "#new-game-keeps",
            self.play.table.is_unfinished().then(|| language.say(fate)),
        );
        view
    }

    /// Deals with what concerns the whole page, and hands back what is for the game.
    fn handle(&mut self, event: Event) -> Option<Event> {
        let shell = &mut self.shell;
        match event {
            Event::Command(command) => return self.command(command).map(Event::Command),
            Event::Edited(Dialog::Settings, form) => {
                shell.settings.take_from(&form);
                shell.notice = None;
                shell.save_settings();
            }
            Event::Edited(Dialog::NewGame, form) => self.picked = Setup::from_form(&form),
            Event::Submitted(Dialog::NewGame, form) => {
                shell.settings.setup = Setup::from_form(&form);
                shell.settings.take_think_time(&form);
                shell.save_settings();
                let table = set_table(&shell.settings.setup, shell.now);
                self.start(table);
            }
            Event::Submitted(Dialog::Players, form) => {
                shell.settings.take_think_time(&form);
                shell.save_settings();
                self.play.change_players(&form, shell);
            }
            Event::Link(link) if !shell.saving && self.play.table.is_unfinished() => {
                shell.offer(Text::ReplaceUnsaved, Text::OpenLink, Offer::OpenLink(link));
            }
            Event::Link(link) => self.open_link(&link),
            Event::Device(device) => shell.device = device,
            Event::Visible(visible) => {
                shell.visible = visible;
                return Some(event);
            }
            _ => return self.handle_storage(event),
        }
        None
    }

    fn handle_storage(&mut self, event: Event) -> Option<Event> {
        let shell = &mut self.shell;
        match event {
            Event::SettingsLoaded(json) => {
                if let Ok(settings) = Settings::read(&json) {
                    shell.settings = settings;
                } else {
                    shell.effects.push(Effect::SetSettingsAside);
                    shell.warn(Text::SettingsSetAside);
                }
            }
            Event::GameLoaded(id, json) => {
                if let Some(game) = Shelved::read(id, &json, shell) {
                    self.resume(game);
                }
            }
            Event::GamesLoaded(records) => self.shelf.load(records, &self.play.slot.id, shell),
            Event::Saved => shell.saving = true,
            Event::StorageBlocked | Event::SaveFailed => {
                // Once is enough: every move would fail the same way.
                if std::mem::take(&mut shell.saving) {
                    let blocked = matches!(event, Event::StorageBlocked);
                    shell.warn(if blocked { Text::StorageBlocked } else { Text::SaveFailed });
                }
            }
            _ => return Some(event),
        }
        None
    }

    fn command(&mut self, command: Command) -> Option<Command> {
        match command {
            Command::Open(dialog) => self.open_dialog(dialog),
            Command::PlayAgain if self.play.table.is_over() => {
                self.start(self.play.table.rematch(self.shell.now));
            }
            Command::Resume(id) => {
                self.shell.notice = None;
                let game = self.shelf.take(&id)?;
                self.resume(game);
            }
            Command::Dismiss => self.shell.notice = None,
            Command::NoticeAction => match self.shell.notice.take()?.action?.1 {
                Offer::Command(command) => return self.command(command),
                Offer::OpenLink(link) => self.open_link(&link),
            },
            _ => return Some(command),
        }
        None
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        let form = match dialog {
            Dialog::NewGame => {
                self.picked = self.shell.settings.setup.clone();
                self.shell.settings.setup.form()
            }
            Dialog::Players => self.play.players_form(),
            Dialog::Settings => self.shell.settings.form(),
            Dialog::Games => {
                self.shell.effects.push(Effect::LoadGames);
                Fields::default()
            }
            Dialog::Menu | Dialog::Help => Fields::default(),
        };
        let form = form.with("think", &self.shell.settings.think_seconds);
        self.shell.effects.push(Effect::Open(dialog, form));
    }

    fn open_link(&mut self, link: &str) {
        match Table::from_link(link, self.shell.now) {
            Ok(table) => self.start(table),
            Err(error) => {
                let language = self.language();
                let text = language.fill(Text::BadLink, &[&language.read_error(&error)]);
                self.shell.notice = Some(Notice { text, action: None, until: None });
            }
        }
    }

    fn start(&mut self, table: Table) {
        // Reusing a blank game's record keeps storage free of them.
        let mut slot = if self.play.table.is_blank() {
            self.play.slot.clone()
        } else {
            Slot::new(&mut self.shell)
        };
        slot.save(&table, &mut self.shell);
        self.sit_at(Play::new(table, slot));
    }

    fn resume(&mut self, game: Shelved) {
        self.shell.effects.push(Effect::RememberGame(game.id.clone()));
        let slot = Slot::existing(game.id, game.stamp, &mut self.shell);
        self.sit_at(Play::new(game.table, slot));
    }

    fn sit_at(&mut self, play: Play) {
        self.play.leave(&mut self.shell);
        let Play { table, slot, .. } = std::mem::replace(&mut self.play, play);
        if table.is_unfinished() {
            let resume = Offer::Command(Command::Resume(slot.id.clone()));
            self.shell.offer(Text::GameKept, Text::Resume, resume);
            self.shelf.put(Shelved { id: slot.id, stamp: slot.stamp, table });
        }
    }
}

fn set_table(setup: &Setup, now: Time) -> Table {
    Table::new(Game::new(setup.size, setup.rule), setup.seats(), now)
}
