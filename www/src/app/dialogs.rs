//! Opening the dialogs, and acting on what is entered in them.

use super::effect::Effect;
use super::event::{Delivery, Dialog, Upload};
use super::form::Fields;
use super::library::Import;
use super::route::Route;
use super::seat::Seat;
use super::setup::Setup;
use super::share::Share;
use super::table::Table;
use super::text::Text;
use super::view::View;
use super::{App, Errand, Screen, choices, skin};
use gomoku::game::Game;
use gomoku::record::Record;
use gomoku::room::Invitation;
use gomoku::rules::Stone;

impl App {
    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.proposed = None;
        self.share =
            (dialog == Dialog::Share).then(|| Share::new(self.shown_record(), self.shown_game()));
        let form = match dialog {
            Dialog::NewGame => {
                self.picked = self.shell.settings.setup.clone();
                self.picked.form()
            }
            Dialog::Invite => {
                self.picked = self.shell.settings.setup.clone();
                self.picked
                    .form()
                    .replacing("colour", &"random")
                    .with("name", &self.shell.identity.name)
            }
            Dialog::Name => Fields::default().with("name", &self.shell.identity.name),
            Dialog::Players => Seat::form(&self.play.table.seats),
            Dialog::Settings => self.shell.settings.form(),
            Dialog::Import => Fields::default().with("text", &self.typed),
            _ => Fields::default(),
        };
        self.open_with(dialog, form);
        if dialog == Dialog::Settings {
            self.preview_skin();
        }
    }

    fn preview_skin(&mut self) {
        self.shell.effects.push(Effect::Preview(skin::preview(self.shell.settings.move_numbers)));
    }

    /// Asks who will play on from a position, suggesting that the person moves first.
    pub(super) fn propose(&mut self, game: Game) {
        let mut setup = self.shell.settings.setup.clone();
        setup.colour = game.turn();
        self.proposed = Some(game);
        let mut seats = setup.seats();
        Seat::keep_marks(&mut seats, &self.play.table.seats);
        self.open_with(Dialog::Players, Seat::form(&seats));
    }

    fn open_with(&mut self, dialog: Dialog, form: Fields) {
        let form = form.with("think", &self.shell.settings.think_seconds);
        self.shell.effects.push(Effect::Open(dialog, form));
    }

    pub(super) fn edit(&mut self, dialog: Dialog, form: &Fields) {
        match dialog {
            Dialog::Settings => {
                self.shell.settings.take_from(form);
                self.shell.notice = None;
                self.shell.save_settings();
                self.preview_skin();
            }
            Dialog::NewGame | Dialog::Invite => {
                let before = std::mem::replace(&mut self.picked, Setup::from_form(form));
                if self.picked.reconcile(&before) {
                    let Setup { rule, opening, .. } = &self.picked;
                    let form = form.clone().replacing("rule", rule).replacing("opening", opening);
                    self.shell.effects.push(Effect::Open(dialog, form));
                }
            }
            _ => {}
        }
    }

    pub(super) fn submit(&mut self, dialog: Dialog, form: &Fields) {
        let shell = &mut self.shell;
        shell.settings.take_think_time(form);
        match dialog {
            Dialog::NewGame => {
                shell.settings.setup = Setup::from_form(form);
                shell.save_settings();
                let mut table = shell.settings.setup.table(shell.now);
                Seat::keep_marks(&mut table.seats, &self.play.table.seats);
                self.start(table);
            }
            Dialog::Players => {
                shell.save_settings();
                match self.proposed.take() {
                    Some(game) => {
                        self.start(Table::new(game, Seat::from_form(form), self.shell.now));
                    }
                    None => self.play.change_players(form, shell),
                }
            }
            Dialog::Invite => self.create_room(form),
            Dialog::Name => {
                shell.identity.take_name(form);
                shell.save_identity();
                if let Screen::Room(room) = &mut self.screen {
                    room.rename(shell);
                }
            }
            Dialog::Import => {
                let text = form.text("text").unwrap_or_default();
                text.clone_into(&mut self.typed);
                self.with_library(Some(Errand::Import(Upload::of_text(text))));
            }
            _ => {}
        }
    }

    fn create_room(&mut self, form: &Fields) {
        let shell = &mut self.shell;
        let Some(id) = shell.device.secret.and_then(|secret| secret()) else {
            return shell.warn(Text::NoSecret);
        };
        let colour = form.parse("colour").unwrap_or(Stone::BOTH[shell.rng.usize(..2)]);
        self.invitation = Some(Invitation { terms: Setup::from_form(form).terms(), colour });
        shell.identity.take_name(form);
        self.go(Route::Room(id));
    }

    pub(super) fn report_delivery(&mut self, delivery: Delivery) {
        let text = match delivery {
            Delivery::Copied => Text::Copied,
            Delivery::Downloaded => Text::Downloaded,
            Delivery::Failed => Text::SendFailed,
            Delivery::Shared => return,
        };
        match (&mut self.share, &mut self.screen) {
            (share, Screen::Room(room)) => {
                room.delivery = Some(text);
                if let Some(share) = share {
                    share.status = Some(text);
                }
            }
            (None, _) | (_, Screen::Games) => self.shell.remark(self.shell.language().say(text)),
            (Some(share), _) => share.status = Some(text),
        }
    }

    pub(super) fn view_dialogs(&self, view: &mut View) {
        let language = self.language();
        let fate = if self.shell.saving { Text::WillBeKept } else { Text::WillBeLost };
        let (title, verb) = if self.proposed.is_some() {
            (Text::PlayersFromHere, Text::Start)
        } else {
            (Text::ChangePlayers, Text::Done)
        };
        let [link, moves] = if self.shell.device.share_sheet {
            [Text::SendLink, Text::SendMoves]
        } else {
            [Text::CopyLink, Text::CopyMoves]
        };
        choices::view(&self.picked, language, view);
        let has_server = self.shell.device.server.is_some();
        let last_room = self.shell.identity.way_back(self.shown_room()).filter(|_| has_server);
        let last_room = last_room.map(|id| Route::Room(id.to_owned()));
        let is_online = match &self.screen {
            Screen::Room(room) => room.is_live(),
            _ => self.parked.as_ref().is_some_and(|room| room.is_live()),
        };
        view.shown("#will-leave-room", is_online)
            .shown("#invite form", has_server)
            .shown("#no-server", !has_server)
            .shown("#last-room", last_room.is_some())
            .attribute(
                "#last-room",
                "data-command",
                &format!("go:{}", last_room.unwrap_or(Route::Play)),
            )
            .text("#send-invitation", language.say(link));
        view.text_if_any(
            "#new-game-keeps",
            self.play.table.is_unfinished().then(|| language.say(fate)),
        )
        .text("#players-title", language.say(title))
        .text("#players-done", language.say(verb))
        .text("#send-link", language.say(link))
        .text("#send-moves", language.say(moves));
        Import::view_choices(&self.offered, &self.shell, view);
        if let Some(share) = &self.share {
            share.view(&self.shell, view);
        }
    }

    /// The whole game on the screen, with the names and date that a file should carry.
    fn shown_record(&self) -> Record {
        let (table, mut record) = match &self.screen {
            Screen::Editor(editor) => return Record::from_game(&editor.game()),
            Screen::Replay(replay) => (&replay.table, replay.record.clone()),
            _ => (self.shown_table(), self.shown_table().record()),
        };
        if table.imported.is_none() {
            let language = self.language();
            record.date = self.shell.date(table.created);
            record.players = Stone::BOTH.map(|stone| {
                let seat = table.seat(stone);
                match seat.player.level().filter(|_| seat.name.is_empty()) {
                    Some(level) => {
                        format!("{} ({})", language.say(Text::Computer), language.level_name(level))
                    }
                    None => seat.name.clone(),
                }
            });
        }
        record
    }
}
