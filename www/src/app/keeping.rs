//! What comes back from storage.

use super::command::Command;
use super::effect::{Effect, Kept, Parcel};
use super::event::{Dialog, Event};
use super::learn::Progress;
use super::library::{Entry, Library, Then, backup};
use super::room::Identity;
use super::route::Route;
use super::settings::Settings;
use super::slot::Slot;
use super::store::{Done, Job, Records, Save, SaveKind, Trouble, Verdict};
use super::stored::{Stamp, to_json};
use super::table::Table;
use super::text::Text;
use super::{App, Screen};

impl App {
    /// Hands back any event that is not from storage.
    pub(super) fn hear_storage(&mut self, event: Event) -> Option<Event> {
        match event {
            Event::Loaded(kept, json) => self.take_small_thing(kept, &json),
            Event::NotKept(trouble) => self.shell.report_unsaved(trouble),
            Event::Started { last_game, journal } => self.come_back(last_game, &journal),
            Event::Stored(answer) => {
                self.shell.retract(&self.language().say(Text::StorageSlow));
                let then = self.shell.library.next_awaited()?;
                self.take_answer(then, answer);
            }
            Event::StorageSlow => self.shell.warn(Text::StorageSlow),
            Event::SavingElsewhere(json) => self.hear_other_tab(&Save::read(&json).ok()?),
            Event::ChangedElsewhere => self.shell.library.mark_stale(),
            _ => return Some(event),
        }
        None
    }

    fn take_small_thing(&mut self, kept: Kept, json: &str) {
        let shell = &mut self.shell;
        let (read, warning) = match kept {
            Kept::Settings => {
                (Settings::read(json).map(|it| shell.settings = it), Text::SettingsSetAside)
            }
            Kept::Progress => {
                (Progress::read(json).map(|it| shell.progress = it), Text::ProgressSetAside)
            }
            Kept::Identity => {
                (Identity::read(json).map(|it| shell.identity = it), Text::IdentitySetAside)
            }
        };
        if read.is_err() {
            shell.effects.push(Effect::SetAside(kept));
            shell.warn(warning);
        } else if kept == Kept::Settings && self.has_moved_on {
            // Or the next change here would write back what another tab has just changed.
            shell.effects.push(Effect::Fill(Dialog::Settings, shell.settings.form()));
        }
    }

    /// Stores what an earlier visit could not, and finds the game that it left.
    fn come_back(&mut self, last_game: Option<String>, journal: &[String]) {
        for save in journal.iter().filter_map(|json| Save::read(json).ok()) {
            Library::save(save, &mut self.shell);
        }
        let unsaved = last_game.as_ref().and_then(|id| self.shell.library.unsaved(id));
        if let Some(Save { id, json, kind: SaveKind::Change, .. }) = unsaved.cloned() {
            return self.take_up(vec![(id, json)]);
        }
        let job = last_game.clone().map_or(Job::ReadNewest, |id| Job::Read(vec![id]));
        self.shell.ask_store(job, Then::ComeBack(last_game));
    }

    /// A clock runs in one tab only: the one that last wrote its game.
    fn hear_other_tab(&mut self, save: &Save) {
        let is_later = save.id == self.play.slot.id && save.follows(self.play.slot.stamp);
        if is_later && self.play.is_timed() {
            self.catch_up(vec![(save.id.clone(), save.json.clone())]);
        }
    }

    fn take_answer(&mut self, then: Then, answer: Result<Done, Trouble>) {
        let (records, verdict) = match answer {
            Ok(Done::Records(records)) => (Ok(records), Ok(Verdict::Write)),
            Ok(Done::Saved(verdict)) => (Ok(Vec::new()), Ok(verdict)),
            Err(trouble) => (Err(trouble.clone()), Err(trouble)),
        };
        match then {
            Then::Saved(save) => self.saved(&save, verdict),
            Then::Index => {
                let index = self.or_report(records);
                if index.is_none() {
                    self.shell.library.is_loaded = true;
                }
                index.into_iter().for_each(|index| Library::load(index, &mut self.shell));
            }
            Then::ComeBack(id) => {
                let records = self.read_of(id.as_slice(), records);
                // It may come late, and must not replace a game begun meanwhile.
                if self.play.is_unsaved() {
                    self.take_up(records);
                }
            }
            Then::Resume(id, from) => {
                let records = self.read_of(&[id], records);
                if self.route() == from {
                    self.go(Route::Play);
                    self.take_up(records);
                }
            }
            Then::CatchUp(id) if id == self.play.slot.id => {
                if self.shell.library.unsaved(&id).is_none() {
                    self.catch_up(records.unwrap_or_default());
                }
            }
            Then::CatchUp(_) => {}
            Then::Replay(id) => {
                let records = self.read_of(std::slice::from_ref(&id), records);
                self.finish_opening(&id, records);
            }
            Then::Export => self.export(records),
            Then::Compare(arrivals) => self.compare(arrivals),
            Then::Merge(arrivals, ids) => {
                // Without knowing what is there, an import could overwrite it.
                if let Some(mut stored) = self.or_report(records) {
                    self.shell.library.lay_unsaved_over(&mut stored, Some(&ids));
                    self.merge(arrivals, stored);
                }
            }
            Then::Added(entries, words) => {
                let words = records.map(|_| self.added(entries)).map_or_else(
                    |trouble| self.language().because(Text::NothingAdded, &trouble),
                    |()| words,
                );
                self.report(vec![words]);
            }
            Then::Restored(entries) => match records {
                Ok(_) => self.restored(entries),
                Err(_) => self.keep_trying(entries),
            },
            Then::Deleted(id, unsaved) => self.deleted(&id, unsaved, records),
            Then::DropTwins(link) => self.drop_twins(&link),
            Then::Dropped(id) => {
                if records.is_ok_and(|deleted| !deleted.is_empty()) {
                    self.shell.library.forget(&id);
                    Library::written(&mut self.shell);
                }
            }
            Then::SetAside(id) => {
                self.shell.library.forget(&id);
                self.shell.warn(if records.is_ok() {
                    Text::GameSetAside
                } else {
                    Text::GameDamaged
                });
            }
        }
    }

    /// A browser that keeps nothing holds no games. Any other failure leaves them unknown.
    fn or_report(&mut self, read: Result<Records, Trouble>) -> Option<Records> {
        match read {
            Ok(records) => Some(records),
            Err(Trouble::Blocked) => {
                if self.shell.library.trouble.is_none() {
                    self.shell.report_unsaved(Trouble::Blocked);
                }
                Some(Vec::new())
            }
            Err(trouble) => {
                self.shell.tell(self.language().because(Text::GamesNotRead, &trouble));
                None
            }
        }
    }

    /// These games as this tab last knew them.
    fn read_of(&mut self, ids: &[String], read: Result<Records, Trouble>) -> Records {
        let mut records = self.or_report(read).unwrap_or_default();
        self.shell.library.lay_unsaved_over(&mut records, Some(ids));
        records
    }

    pub(super) fn open_first(&mut self, records: Records) -> Option<(Table, Slot)> {
        let (id, json) = records.into_iter().next()?;
        Entry::read(id, &json, &mut self.shell)?.open(&mut self.shell)
    }

    fn take_up(&mut self, records: Records) {
        if let Some((table, slot)) = self.open_first(records).filter(|it| it.0.is_played_here()) {
            self.sit_at(table, slot);
        }
    }

    fn catch_up(&mut self, records: Records) {
        if let Some((table, slot)) = self.open_first(records) {
            self.play.catch_up(table, slot, &mut self.shell);
        }
    }

    fn saved(&mut self, save: &Save, verdict: Result<Verdict, Trouble>) {
        let is_behind = verdict == Ok(Verdict::Clash) && save.kind == SaveKind::Time;
        if is_behind && save.id == self.play.slot.id && self.play.is_timed() {
            self.read_table_again();
        }
        if !Library::settle(save, verdict, &mut self.shell) {
            return;
        }
        // A reload must show this tab's copy.
        if self.play.slot.follow_copy(save) {
            self.shell.effects.push(Effect::RememberGame(save.own_id()));
        }
        if let Screen::Replay(replay) = &mut self.screen
            && replay.slot.follow_copy(save)
        {
            let hash = self.route().to_string();
            self.shell.effects.push(Effect::Address { hash, is_step: false });
        }
    }

    fn read_table_again(&mut self) {
        let id = self.play.slot.id.clone();
        self.shell.ask_store(Job::Read(vec![id.clone()]), Then::CatchUp(id));
    }

    fn export(&mut self, read: Result<Records, Trouble>) {
        let Some(mut records) = self.or_report(read) else { return };
        self.shell.library.lay_unsaved_over(&mut records, None);
        let name = format!("gomoku-games-{}.json", self.shell.today());
        self.shell.effects.push(Effect::Send(Parcel::File(name, backup::write(records))));
    }

    fn added(&mut self, entries: Vec<Entry>) {
        // The game on the table may have gone further on the other device.
        if entries.iter().any(|entry| entry.id == self.play.slot.id) {
            self.read_table_again();
        }
        self.shell.library.note(entries);
        Library::written(&mut self.shell);
    }

    /// Deletes a game that holds nothing of the player's, unless another tab has played it.
    pub(super) fn drop_game(&mut self, id: String, stamp: Stamp) {
        if !Library::withdraw(|save| save.id == id, &mut self.shell).is_empty() {
            self.shell.library.forget(&id);
        }
        self.shell.ask_store(Job::Delete(id.clone(), Some(stamp)), Then::Dropped(id));
    }

    /// Of the untouched games that a link has opened, the newest stays.
    fn drop_twins(&mut self, link: &str) {
        let opened = self.shell.library.summaries().iter();
        let opened = opened.filter(|entry| entry.stored.sitting.link.as_deref() == Some(link));
        let twins = opened.skip(1).filter(|entry| entry.id != self.play.slot.id);
        for (id, stamp) in Vec::from_iter(twins.map(|it| (it.id.clone(), it.stored.stamp))) {
            self.drop_game(id, stamp);
        }
    }

    pub(super) fn delete(&mut self, id: String) {
        let unsaved = Library::withdraw(|save| save.id == id, &mut self.shell).pop();
        let then = Then::Deleted(id.clone(), unsaved.map(|save| save.json));
        self.shell.ask_store(Job::Delete(id, None), then);
    }

    fn deleted(&mut self, id: &str, unsaved: Option<String>, read: Result<Records, Trouble>) {
        let entry = |json: String, app: &mut Self| Entry::read(id.into(), &json, &mut app.shell);
        let record = match read {
            Ok(mut stored) => unsaved.or(stored.pop().map(|it| it.1)),
            Err(Trouble::Blocked) => unsaved,
            Err(trouble) => {
                let unsaved = unsaved.and_then(|json| entry(json, self));
                self.keep_trying(Vec::from_iter(unsaved));
                return self.shell.tell(self.language().because(Text::NotDeleted, &trouble));
            }
        };
        self.shell.library.forget(id);
        self.shell.effects.push(Effect::TellOtherTabs);
        if self.shell.identity.note_deleted(id) {
            self.shell.save_identity();
        }
        let was_on_table = id == self.play.slot.id;
        if was_on_table {
            self.clear_table();
        }
        if let Some(entry) = record.and_then(|json| entry(json, self)) {
            self.games.offer_to_restore(entry, was_on_table, &mut self.shell);
        }
    }

    pub(super) fn restore(&mut self) {
        let entries = std::mem::take(&mut self.games.deleted);
        let records = entries.iter().map(|it| (it.id.clone(), to_json(&it.stored))).collect();
        self.shell.ask_store(Job::Put(records), Then::Restored(entries));
    }

    fn restored(&mut self, entries: Vec<Entry>) {
        self.put_back_on_table(&entries);
        self.added(entries);
    }

    /// Holds games that the database will not take, as it holds any save that fails.
    fn keep_trying(&mut self, entries: Vec<Entry>) {
        for Entry { id, stored } in &entries {
            let save = Save::new(id.clone(), to_json(stored), vec![stored.stamp], SaveKind::Change);
            Library::save(save, &mut self.shell);
        }
        self.put_back_on_table(&entries);
    }

    fn put_back_on_table(&mut self, entries: &[Entry]) {
        let id = self.games.taken_off_table.take_if(|id| entries.iter().any(|it| it.id == *id));
        if let Some(entry) = entries.iter().find(|it| Some(&it.id) == id.as_ref())
            && self.play.is_unsaved()
        {
            self.take_up(vec![(entry.id.clone(), to_json(&entry.stored))]);
        }
    }

    fn finish_opening(&mut self, id: &str, records: Records) {
        let Screen::Opening { id: awaited, then } = &mut self.screen else { return };
        if awaited != id {
            return;
        }
        let (then, is_stored): (Option<Command>, _) = (then.take(), !records.is_empty());
        if let Some((table, slot)) = self.open_first(records) {
            self.begin_replay(table, slot);
            if let (Some(command), Screen::Replay(replay)) = (then, &mut self.screen) {
                replay.update(&Event::Command(command), &mut self.shell);
            }
        } else {
            let said = self.shell.notice.take();
            self.switch(Route::Games);
            self.shell.notice = said;
            if !is_stored && self.shell.notice.is_none() {
                self.shell.warn(Text::NoSuchGame);
            }
        }
    }
}
