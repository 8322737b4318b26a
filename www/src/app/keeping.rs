//! What comes back from storage.

use super::App;
use crate::context::library::{Entry, Library, Then};
use crate::io::dialog::Dialog;
use crate::io::effect::Effect;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::model::identity::Identity;
use crate::model::progress::Progress;
use crate::model::settings::Settings;
use crate::model::store::{Done, Job, Records, Save, SaveKind, Trouble, Verdict};
use crate::model::stored::Kept;
use crate::text::Text;

impl App {
    /// Hands back any event that is not from storage.
    pub(super) fn hear_storage(&mut self, event: Event) -> Option<Event> {
        match event {
            Event::Loaded(kept, json) => self.take_small_thing(kept, &json),
            Event::NotKept(trouble) => self.cx.report_unsaved(trouble),
            Event::Bookmarked(place) => self.cx.bookmark = Some(place),
            Event::Started { last_game, journal } => self.come_back(last_game, &journal),
            Event::Stored(answer) => {
                self.cx.retract(&self.language().say(Text::StorageSlow));
                let then = self.cx.library.next_awaited()?;
                self.take_answer(then, answer);
            }
            Event::StorageSlow => self.cx.warn(Text::StorageSlow),
            Event::SavingElsewhere(json) => self.hear_other_tab(&Save::read(&json).ok()?),
            Event::ChangedElsewhere => self.cx.library.mark_stale(),
            _ => return Some(event),
        }
        None
    }

    fn take_small_thing(&mut self, kept: Kept, json: &str) {
        let cx = &mut self.cx;
        let (read, warning) = match kept {
            Kept::Settings => {
                (Settings::read(json).map(|it| cx.settings = it), Text::SettingsSetAside)
            }
            Kept::Progress => {
                let merge = |stored: Progress| {
                    cx.progress.merge(stored.clone());
                    // Another tab has written over what this one had only just saved.
                    if cx.progress != stored {
                        cx.save_progress();
                    }
                };
                (Progress::read(json).map(merge), Text::ProgressSetAside)
            }
            Kept::Identity => {
                (Identity::read(json).map(|it| cx.identity = it), Text::IdentitySetAside)
            }
        };
        if read.is_err() {
            cx.effects.push(Effect::SetAside(kept));
            cx.warn(warning);
        } else if kept == Kept::Settings && self.has_moved_on {
            // Or the next change here would write back what another tab has just changed.
            cx.effects.push(Effect::Fill(Dialog::Settings, cx.settings.form()));
        }
    }

    /// Stores what an earlier visit could not, and finds the game that it left.
    fn come_back(&mut self, last_game: Option<String>, journal: &[String]) {
        self.nav.play.lay(&mut self.cx);
        for save in journal.iter().filter_map(|json| Save::read(json).ok()) {
            Library::save(save, &mut self.cx);
        }
        let unsaved = last_game.as_ref().and_then(|id| self.cx.library.unsaved(id));
        if let Some(Save { id, json, kind: SaveKind::Change, .. }) = unsaved.cloned() {
            return self.nav.play.take_up(vec![(id, json)], &mut self.cx);
        }
        let job = last_game.clone().map_or(Job::ReadNewest, |id| Job::Read(vec![id]));
        self.cx.ask_store(job, Then::ComeBack(last_game));
    }

    /// A clock runs in one tab only: the one that last wrote its game.
    fn hear_other_tab(&mut self, save: &Save) {
        let is_later = save.id == self.nav.play.slot.id && save.follows(self.nav.play.slot.stamp);
        if is_later && self.nav.play.is_timed() {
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
            Then::Index => match self.cx.or_report(records) {
                Some(index) => Library::load(index, &mut self.cx),
                None => self.cx.library.is_loaded = true,
            },
            Then::Cards => match self.cx.or_report(records) {
                Some(drawers) => Library::load_cards(&drawers, &mut self.cx),
                None => self.cx.library.has_cards = true,
            },
            Then::ExportSome(ids) => self.export_some(&ids, records),
            Then::Rename(id, name) => self.rename(id, name, records),
            Then::ComeBack(id) => {
                let records = self.cx.as_last_known(id.as_slice(), records);
                // It may come late, and must not replace a game begun meanwhile.
                if self.nav.play.is_unsaved() {
                    self.nav.play.take_up(records, &mut self.cx);
                }
            }
            Then::Resume(id, from) => {
                let records = self.cx.as_last_known(&[id], records);
                if self.nav.route() == from {
                    self.nav.go(Route::Play, &mut self.cx);
                    self.nav.play.take_up(records, &mut self.cx);
                }
            }
            Then::CatchUp(id) if id == self.nav.play.slot.id => {
                if self.cx.library.unsaved(&id).is_none() {
                    self.catch_up(records.unwrap_or_default());
                }
            }
            Then::CatchUp(_) => {}
            Then::Open(route) => {
                let ids = Vec::from_iter(route.game().map(str::to_owned));
                let records = self.cx.as_last_known(&ids, records);
                self.nav.finish_opening(route, records, &mut self.cx);
            }
            Then::Export => self.export(records),
            Then::Compare(arrivals) => {
                let ids = self.cx.library.candidates(&arrivals);
                self.cx.ask_store(Job::Read(ids.clone()), Then::Merge(arrivals, ids));
            }
            Then::Merge(arrivals, ids) => {
                // Without knowing what is there, an import could overwrite it.
                if let Some(mut stored) = self.cx.or_report(records) {
                    self.cx.library.lay_unsaved_over(&mut stored, Some(&ids));
                    self.importer.merge(arrivals, stored, &mut self.nav, &mut self.cx);
                }
            }
            Then::Added(entries, words) => {
                let words = records.map(|_| self.added(entries)).map_or_else(
                    |trouble| self.language().because(Text::NothingAdded, &trouble),
                    |()| words,
                );
                self.importer.report(vec![words], &mut self.cx);
            }
            Then::Restored(entries) => {
                if records.is_err() {
                    self.cx.keep_trying(&entries);
                }
                self.nav.play.put_back(entries.iter().map(Entry::record).collect(), &mut self.cx);
                if records.is_ok() {
                    self.added(entries);
                }
            }
            Then::Deleted(ids, unsaved) => {
                if self.cx.note_deletion(&ids, unsaved, records)
                    && ids.contains(&self.nav.play.slot.id)
                {
                    self.nav.play.clear(&mut self.cx);
                }
            }
            Then::DropTwins(link) => self.cx.drop_twins(&link, &self.nav.play.slot.id),
            Then::Dropped(id) => {
                if records.is_ok_and(|deleted| !deleted.is_empty()) {
                    self.cx.library.forget(&[&*id].into());
                    Library::written(&mut self.cx);
                }
            }
            Then::SetAside(id) => {
                self.cx.library.forget(&[&*id].into());
                self.cx.warn(if records.is_ok() { Text::GameSetAside } else { Text::GameDamaged });
            }
        }
    }

    fn catch_up(&mut self, records: Records) {
        if let Some((matchup, slot)) = self.cx.open_first(records) {
            self.nav.play.catch_up(matchup, slot, &mut self.cx);
        }
    }

    fn saved(&mut self, save: &Save, verdict: Result<Verdict, Trouble>) {
        let is_behind = verdict == Ok(Verdict::Clash) && save.kind == SaveKind::Time;
        if is_behind && save.id == self.nav.play.slot.id && self.nav.play.is_timed() {
            self.read_table_again();
        }
        if !Library::settle(save, verdict, &mut self.cx) {
            return;
        }
        // A reload must show this tab's copy.
        if self.nav.play.slot.follow_copy(save) {
            self.cx.effects.push(Effect::RememberGame(save.own_id()));
        }
        self.nav.update(&Event::Copied(save.clone()), &mut self.cx);
    }

    fn read_table_again(&mut self) {
        let id = self.nav.play.slot.id.clone();
        self.cx.ask_store(Job::Read(vec![id.clone()]), Then::CatchUp(id));
    }

    fn rename(&mut self, id: String, name: String, read: Result<Records, Trouble>) {
        let Self { cx, nav, .. } = self;
        let game = if id == nav.play.slot.id {
            Some((nav.play.kept().clone(), nav.play.slot.clone()))
        } else {
            let records = cx.as_last_known(&[id], read);
            cx.open_first(records)
        };
        let Some((mut matchup, mut slot)) = game else { return };
        matchup.name = name;
        matchup.touch(true, cx.wall_time());
        slot.save(&matchup, cx);
        cx.changed = Some((matchup, slot));
        nav.take_changes(cx);
    }

    fn added(&mut self, entries: Vec<Entry>) {
        // The game on the table may have gone further on the other device.
        if entries.iter().any(|entry| entry.id == self.nav.play.slot.id) {
            self.read_table_again();
        }
        self.cx.library.note(entries);
        Library::written(&mut self.cx);
    }
}
