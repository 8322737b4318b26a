//! Opening the dialogs, and acting on what is entered in them.

use super::effect::Effect;
use super::event::{Delivery, Dialog, Upload};
use super::form::Fields;
use super::library::import::Source;
use super::route::Route;
use super::seat::Seat;
use super::setup::Setup;
use super::share::Share;
use super::table::Table;
use super::text::Text;
use super::view::View;
use super::{App, Screen, choices, skin};
use gomoku::game::{self, Game};
use gomoku::record::Record;
use gomoku::room::Invitation;
use gomoku::rules::Stone;

/// A dialog that has a state.
pub enum OpenDialog {
    /// New game or Invite a friend, with what is picked in it.
    Setup(Dialog, Setup),
    /// With the seat that held Black when it opened, as the computer may swap meanwhile.
    Players(game::Seat),
    /// Who will play on from this game.
    PlayersFrom(Game),
    Share(Share),
    Choose(Vec<(Record, Source)>),
}

impl OpenDialog {
    pub fn id(&self) -> Dialog {
        match self {
            Self::Setup(dialog, _) => *dialog,
            Self::Players(_) | Self::PlayersFrom(_) => Dialog::Players,
            Self::Share(_) => Dialog::Share,
            Self::Choose(_) => Dialog::Choose,
        }
    }
}

impl App {
    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        let (shell, table) = (&self.shell, &self.play.table);
        let (setup, name) = (shell.settings.setup.clone(), &shell.identity.name);
        let (form, state) = match dialog {
            Dialog::NewGame => (setup.form(), Some(OpenDialog::Setup(dialog, setup))),
            Dialog::Invite => (
                setup.form().replacing("colour", &"random").with("name", name),
                Some(OpenDialog::Setup(dialog, setup)),
            ),
            Dialog::Players => (
                Seat::form(table.sitting.next_seats.as_ref().unwrap_or(&table.seats)),
                Some(OpenDialog::Players(table.game.seat_of(Stone::Black))),
            ),
            Dialog::Share => {
                let share = Share::new(self.shown_record(), self.shown_game());
                (Fields::default(), Some(OpenDialog::Share(share)))
            }
            Dialog::Name => (Fields::default().with("name", name), None),
            Dialog::Settings => (shell.settings.form(), None),
            Dialog::Import => (Fields::default().with("text", &self.importer.typed), None),
            Dialog::Menu | Dialog::Help | Dialog::Choose | Dialog::Invitation => {
                (Fields::default(), None)
            }
        };
        match state {
            Some(state) => self.open_with(state, form),
            None => self.shell.effects.push(Effect::Open(dialog, form)),
        }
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
        let mut seats = setup.seats();
        self.greet(&mut seats);
        self.open_with(OpenDialog::PlayersFrom(game), Seat::form(&seats));
    }

    pub(super) fn open_with(&mut self, dialog: OpenDialog, form: Fields) {
        let form = form.with("think", &self.shell.settings.think_seconds);
        self.shell.effects.push(Effect::Open(dialog.id(), form));
        self.dialog = Some(dialog);
    }

    pub(super) fn edit(&mut self, dialog: Dialog, form: &Fields) {
        match (dialog, &mut self.dialog) {
            (Dialog::Settings, _) => {
                self.shell.settings.take_from(form);
                self.shell.notice = None;
                self.shell.save_settings();
                self.preview_skin();
            }
            (_, Some(OpenDialog::Setup(open, picked))) if *open == dialog => {
                let before = std::mem::replace(picked, Setup::from_form(form));
                if picked.reconcile(&before) {
                    let Setup { rule, opening, .. } = picked;
                    let form = form.clone().replacing("rule", rule).replacing("opening", opening);
                    self.shell.effects.push(Effect::Fill(dialog, form));
                }
            }
            _ => {}
        }
    }

    pub(super) fn submit(&mut self, dialog: Dialog, form: &Fields) {
        let (shell, open) = (&mut self.shell, self.dialog.take_if(|it| it.id() == dialog));
        shell.settings.take_think_time(form);
        match dialog {
            Dialog::NewGame => {
                shell.settings.setup = Setup::from_form(form);
                let table = self.table_as_set_up();
                self.shell.save_settings();
                self.start(table);
            }
            Dialog::Players => self.seat_players(open, Seat::from_form(form)),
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
                text.clone_into(&mut self.importer.typed);
                self.import(Upload::of_text(text));
            }
            _ => {}
        }
    }

    fn seat_players(&mut self, open: Option<OpenDialog>, mut seats: [Seat; 2]) {
        if let Some(OpenDialog::PlayersFrom(game)) = open {
            // What the computer does from a position of the game is advice on that game.
            if let Screen::Replay(replay) = &mut self.screen
                && seats.iter().any(|seat| !seat.is_human())
            {
                replay.count_hint(&mut self.shell);
            }
            self.shell.settings.people.remember(&seats);
            self.shell.save_settings();
            return self.start(Table::new(game, seats, self.shell.wall_time()));
        }
        let holds_black = self.play.table.game.seat_of(Stone::Black);
        if matches!(open, Some(OpenDialog::Players(held)) if held != holds_black) {
            seats.reverse();
        }
        self.play.change_players(seats, &mut self.shell);
        let (table, settings) = (&self.play.table, &mut self.shell.settings);
        let seats = table.sitting.next_seats.as_ref().unwrap_or(&table.seats);
        settings.setup.take_players(seats);
        settings.people.remember(seats);
        self.shell.save_settings();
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
        match (&mut self.dialog, &mut self.screen) {
            (Some(OpenDialog::Share(share)), _) => share.status = Some(text),
            (_, Screen::Room(room)) => room.delivery = Some(text),
            _ => self.shell.remark(self.shell.language().say(text)),
        }
    }

    pub(super) fn view_dialogs(&self, view: &mut View) {
        let (shell, language) = (&self.shell, self.language());
        let link = if shell.device.share_sheet { Text::SendLink } else { Text::CopyLink };
        let has_server = shell.device.server.is_some();
        let last_room = shell.identity.way_back(self.shown_room()).filter(|_| has_server);
        let last_room = last_room.map(|id| Route::Room(id.to_owned()));
        view.shown("#last-room", last_room.is_some())
            .attribute(
                "#last-room",
                "data-command",
                &format!("go:{}", last_room.unwrap_or(Route::Play)),
            )
            .text("#send-invitation", language.say(link));
        choices::view_lists(language, view);
        match &self.dialog {
            Some(OpenDialog::Setup(_, picked)) => self.view_setup(picked, view),
            Some(OpenDialog::Players(_)) => {
                let is_over = self.play.table.is_over();
                let about = if is_over { Text::FromNextGame } else { Text::StonesStay };
                choices::view_players([Text::ChangePlayers, about, Text::Done], language, view);
            }
            Some(OpenDialog::PlayersFrom(_)) => {
                let texts = [Text::PlayersFromHere, Text::StonesStay, Text::Start];
                choices::view_players(texts, language, view);
            }
            Some(OpenDialog::Share(share)) => share.view(shell, view),
            Some(OpenDialog::Choose(offered)) => choices::view_games(offered, language, view),
            None => {}
        }
        if !matches!(self.dialog, Some(OpenDialog::Choose(_))) {
            choices::view_games(&[], language, view);
        }
    }

    fn view_setup(&self, picked: &Setup, view: &mut View) {
        let (shell, language) = (&self.shell, self.language());
        let fate =
            if shell.library.trouble.is_none() { Text::WillBeKept } else { Text::WillBeLost };
        let is_online = match &self.screen {
            Screen::Room(room) => room.is_live(),
            _ => self.parked.as_ref().is_some_and(|room| room.is_live()),
        };
        choices::view_picked(picked, language, view);
        view.shown("#will-leave-room", is_online)
            .shown("#invite form", shell.device.server.is_some())
            .shown("#no-server", shell.device.server.is_none())
            .text_if_any(
                "#new-game-keeps",
                self.play.kept().is_unfinished().then(|| language.say(fate)),
            );
    }

    /// The whole game on the screen, with the names and date that a file should carry.
    fn shown_record(&self) -> Record {
        let (table, mut record) = match &self.screen {
            Screen::Editor(editor) => return Record::from_game(&editor.game()),
            Screen::Replay(replay) => (&replay.table, replay.record.clone()),
            Screen::Play => (self.play.kept(), self.play.kept().record()),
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
