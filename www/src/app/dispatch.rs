//! The events, commands and wishes that concern the whole page rather than one screen.

use super::App;
use super::reading::Batch;
use crate::context::Offer;
use crate::context::wish::Wish;
use crate::io::command::{AppCommand, Command};
use crate::io::dialog::Dialog;
use crate::io::event::{Event, Upload};
use crate::io::route::Route;
use crate::model::form::Fields;
use gomoku::post::{Link, Unreadable};

const LONGEST_MESSAGE: usize = 20_000;

impl App {
    /// Hands back what is for the screen.
    pub(super) fn handle(&mut self, event: Event) -> Option<Event> {
        let Self { cx, nav, dialogs, .. } = self;
        match event {
            Event::Command(Command::App(command)) => return self.command(command),
            Event::Edited(dialog, form) => dialogs.edit(dialog, &form, cx),
            Event::Submitted(dialog, ref form) => {
                // The screen hears of it first, as it may be about to go.
                nav.update(&event, cx);
                self.submit(dialog, form);
            }
            Event::DialogClosed(Dialog::Reading) => self.reader.cancel(cx),
            Event::DialogClosed(dialog) => dialogs.forget(dialog),
            Event::Sent(delivery) => {
                cx.delivery = delivery.text();
                return Some(event);
            }
            Event::Address(hash) => nav.follow_address(hash, cx),
            Event::AddressIsStep => nav.stepped = true,
            Event::Import(files) => self.import(files),
            Event::Read(read) => {
                let (batch, contents) = self.reader.hear(read, cx)?;
                dialogs.offer(self.importer.take(batch, contents, nav, cx)?, cx);
            }
            Event::Server(answers) => cx.is_server_away = !answers,
            Event::ClockOffset(offset) => cx.clock_offset = offset,
            Event::Device(device) => cx.device = device,
            Event::Visible(visible) => {
                cx.visible = visible;
                // A tab that slept may have missed the news of other tabs.
                cx.library.mark_stale();
                return Some(event);
            }
            _ => return self.hear_storage(event),
        }
        None
    }

    fn command(&mut self, command: AppCommand) -> Option<Event> {
        let Self { cx, nav, dialogs, importer, .. } = self;
        match command {
            AppCommand::Open(dialog) => dialogs.open(dialog, &importer.typed, nav, cx),
            AppCommand::Go(route) => nav.go(route, cx),
            AppCommand::Switch(route) => nav.switch(route, cx),
            AppCommand::Back => nav.back(cx),
            AppCommand::Share(format) => dialogs.share(format, cx),
            AppCommand::Choose(index) => dialogs.take_offered()?.choose(index, nav, cx),
            AppCommand::Resume(id) => nav.resume(id, cx),
            AppCommand::Challenge { level, has_head_start } => {
                nav.go(Route::Play, cx);
                nav.play.challenge(level, has_head_start, cx);
            }
            AppCommand::Start(link) => {
                nav.go(Route::Play, cx);
                nav.play.open_link(&link, cx);
            }
            AppCommand::TwoPlayers => {
                nav.go(Route::Play, cx);
                nav.play.seat_two_people(cx);
            }
            AppCommand::LeaveRoom => {
                let shown = nav.shown_room().map(str::to_owned);
                nav.rooms.quit(shown.as_deref(), cx);
            }
            AppCommand::Dismiss => (cx.notice, cx.undo) = (None, None),
            AppCommand::NoticeAction => match cx.take_offer()? {
                Offer::Command(command) => return self.handle(Event::Command(command)),
                Offer::OpenLink(link) => nav.play.open_link(&link, cx),
                Offer::Settings(earlier) => {
                    cx.settings = *earlier;
                    cx.save_settings();
                }
            },
        }
        None
    }

    fn submit(&mut self, dialog: Dialog, form: &Fields) {
        if dialog == Dialog::Import {
            let text = form.text("text").unwrap_or_default();
            text.clone_into(&mut self.importer.typed);
            self.import(Upload::of_text(text));
        } else {
            self.dialogs.submit(dialog, form, &mut self.nav, &mut self.cx);
        }
    }

    fn import(&mut self, files: Vec<(String, Upload)>) {
        if let [(_, Upload::Bytes(bytes))] = &files[..]
            && let Some(text) = letter_in(bytes)
        {
            self.importer.typed.clear();
            return self.nav.go(Route::Letter(text), &mut self.cx);
        }
        self.reader.add(Batch { files, from: self.nav.route(), again: None }, &mut self.cx);
    }

    /// Returns whether there were any.
    pub(super) fn grant_wishes(&mut self) -> bool {
        let Self { cx, nav, dialogs, reader, importer, .. } = self;
        let wishes = std::mem::take(&mut cx.wishes);
        let has_any = !wishes.is_empty();
        for wish in wishes {
            match wish {
                Wish::Go(route) => nav.go(route, cx),
                Wish::Switch(route) => nav.switch(route, cx),
                Wish::PlayFrom(game) => dialogs.propose(game, &nav.play, cx),
                Wish::Keep(record) => importer.keep_position(*record, nav, cx),
                Wish::Reread(id, matchup, rule) => {
                    if let Some(batch) = importer.reread(id, &matchup, rule, nav, cx) {
                        reader.add(batch, cx);
                    }
                }
                Wish::Consulted(id, board) => nav.play.notice_help(&id, &board, cx),
            }
        }
        has_any
    }
}

/// A friend's move in a pasted message. A record's comments may hold anything.
fn letter_in(bytes: &[u8]) -> Option<String> {
    let text = str::from_utf8(bytes).ok().filter(|it| {
        it.len() < LONGEST_MESSAGE && !it.contains("(;") && !it.contains("gomoku-games")
    })?;
    match Link::find(text) {
        Ok(link) => Some(link.to_string()),
        Err(Unreadable::NoLink) => None,
        Err(_) => {
            Some("gmk".chars().chain(text.chars().filter(char::is_ascii_alphanumeric)).collect())
        }
    }
}
