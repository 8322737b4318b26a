//! Every game in one file, and that file merged into another browser's games.

use super::{Entry, Library, fingerprint};
use crate::app::shell::Shell;
use crate::app::stored::{StoredGame, Unreadable, read_versioned, to_json};
use crate::app::text::Text;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

const FORMAT: &str = "gomoku-games";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u32,
    /// (id, the record as it is stored)
    games: Vec<(String, Box<RawValue>)>,
}

/// The text, if it is meant as a backup, whole or not.
pub fn recognise(bytes: &[u8]) -> Option<&str> {
    let text = str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}').trim_start();
    (text.starts_with('{') && text.contains(FORMAT)).then_some(text)
}

/// Ids go into addresses and commands.
fn is_plain_id(id: &str) -> bool {
    (1..100).contains(&id.len())
        && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

impl Library {
    pub(super) fn backup(&self) -> String {
        let own = self.entries.iter().map(|entry| (entry.id.clone(), to_json(&entry.stored)));
        let records = own.chain(self.foreign.iter().cloned());
        let games = records
            .filter_map(|(id, json)| Some((id, RawValue::from_string(json).ok()?)))
            .collect();
        to_json(&Backup { format: FORMAT.to_owned(), version: VERSION, games })
    }

    /// Returns the ids of the games that were added or brought up to date.
    pub(super) fn restore(&mut self, text: &str, shell: &mut Shell) -> Vec<String> {
        let backup: Backup = match read_versioned(text, VERSION) {
            Ok(backup) => backup,
            Err(why) => {
                shell.warn(if why == Unreadable::Newer {
                    Text::BackupFromNewerVersion
                } else {
                    Text::BackupDamaged
                });
                return Vec::new();
            }
        };
        let known: BTreeMap<_, _> =
            self.entries.iter().map(|it| (it.id.as_str(), &it.stored)).collect();
        let (mut added, mut had, mut unreadable) = (BTreeMap::new(), 0, 0);
        for (id, json) in backup.games {
            let stored = StoredGame::read(json.get())
                .ok()
                .filter(|it| is_plain_id(&id) && it.table().is_ok());
            let Some(stored) = stored else {
                unreadable += 1;
                continue;
            };
            // A game that went two ways on two devices is kept both ways.
            let copy = format!("{}-{}", &id[..id.len().min(40)], fingerprint(&stored.content()));
            let holds_it =
                |id: &String| known.get(id.as_str()).is_some_and(|it| it.includes(&stored));
            if holds_it(&id) || holds_it(&copy) {
                had += 1;
            } else {
                let replaces = known.get(id.as_str()).is_none_or(|it| stored.includes(it));
                added.insert(if replaces { id } else { copy }, stored);
            }
        }
        let language = shell.language();
        let skipped = if unreadable > 0 {
            language.fill(Text::Unreadable, &[&unreadable])
        } else {
            String::new()
        };
        shell.tell(language.fill(Text::Imported, &[&added.len(), &had]) + &skipped);
        let ids = added.keys().cloned().collect();
        self.store(added.into_iter().map(|(id, stored)| Entry { id, stored }).collect(), shell);
        ids
    }
}
