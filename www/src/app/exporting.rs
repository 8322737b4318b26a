//! Stored games into files.

use super::App;
use crate::context::library::Entry;
use crate::io::effect::{Effect, Parcel};
use crate::model::backup;
use crate::model::store::{Records, Trouble};
use gomoku::record::sgf;
use std::collections::BTreeMap;

impl App {
    pub(super) fn export(&mut self, read: Result<Records, Trouble>) {
        let Some(mut records) = self.cx.or_report(read) else { return };
        self.cx.library.lay_unsaved_over(&mut records, None);
        let text = backup::write(records, &self.cx.progress, &self.cx.settings);
        self.send_games("json", text);
    }

    pub(super) fn export_some(&mut self, ids: &[String], read: Result<Records, Trouble>) {
        let cx = &mut self.cx;
        let Some(mut records) = cx.or_report(read) else { return };
        cx.library.lay_unsaved_over(&mut records, Some(ids));
        let records: BTreeMap<_, _> = records.into_iter().collect();
        let write = |id: &String| {
            let entry = Entry::read(id.clone(), records.get(id)?, cx)?;
            let Entry { stored, .. } = &entry;
            // An imported game's study is its file already.
            if stored.imported.is_some() && stored.bulk.is_none() && stored.name.is_empty() {
                return stored.study.clone();
            }
            let matchup = entry.open(cx)?.0;
            Some(sgf::write(&cx.sign(&matchup, matchup.record())))
        };
        let text = ids.iter().filter_map(write).collect();
        self.send_games("sgf", text);
    }

    fn send_games(&mut self, extension: &str, text: String) {
        let name = format!("gomoku-games-{}.{extension}", self.cx.today());
        self.cx.effects.push(Effect::Send(Parcel::File(name, text)));
    }
}
