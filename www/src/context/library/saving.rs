//! A save, from the change that makes it until the database has it.

use super::import::Arrivals;
use super::{Entry, Library};
use crate::context::Context;
use crate::io::effect::Effect;
use crate::io::route::Route;
use crate::model::store::{Job, Records, Save, SaveKind, Trouble, Verdict};
use crate::model::stored::{StoredGame, to_json};
use crate::text::Text;

/// What to do with the database's answer to a job.
pub enum Then {
    Index,
    Cards,
    Saved(Save),
    SetAside(String),
    /// Put the game last played back on the table, unless another has begun.
    ComeBack(Option<String>),
    /// Put this game on the table, unless the player has left this screen.
    Resume(String, Route),
    /// The game on the table has gone further elsewhere.
    CatchUp(String),
    /// Show the game that this screen is of.
    Open(Route),
    Export,
    /// As one SGF file, in the order of these ids.
    ExportSome(Vec<String>),
    /// (id, name)
    Rename(String, String),
    /// The summaries are up to date, so look for these games among them.
    Compare(Arrivals),
    /// With the ids of the games that they may be.
    Merge(Arrivals, Vec<String>),
    /// With what to say once they are written.
    Added(Vec<Entry>, String),
    /// The summaries are up to date, so drop earlier openings of this link.
    DropTwins(String),
    /// With the records that the database had yet to take.
    Deleted(Vec<String>, Records),
    /// Of a game that held nothing.
    Dropped(String),
    Restored(Vec<Entry>),
}

pub(super) struct Unsaved {
    save: Save,
    has_failed: bool,
}

impl Library {
    /// This tab's latest state of a game, while the database lacks it.
    pub fn unsaved(&self, id: &str) -> Option<&Save> {
        self.unsaved.iter().rev().map(|it| &it.save).find(|save| save.id == id)
    }

    /// Brings what was read of these games, or of all, up to this tab's state.
    pub fn lay_unsaved_over(&self, records: &mut Records, ids: Option<&[String]>) {
        let saves = self.unsaved.iter().map(|it| &it.save);
        for save in saves.filter(|save| ids.is_none_or(|ids| ids.contains(&save.id))) {
            match (records.iter_mut().find(|it| it.0 == save.id), save.kind) {
                (Some(record), SaveKind::Change) => record.1 = save.whole(),
                (None, SaveKind::Change | SaveKind::FirstCopy) => {
                    records.push((save.id.clone(), save.whole()));
                }
                _ => {}
            }
        }
    }

    pub(super) fn unsaved_games(&self) -> impl Iterator<Item = Entry> {
        let saves = self.unsaved.iter().map(|it| &it.save);
        let is_news = |it: &&Save| it.kind == SaveKind::Change || !self.lists(&it.id);
        let latest = saves.filter(is_news).filter(|it| self.unsaved(&it.id) == Some(it));
        latest.filter_map(|it| {
            Some(Entry { id: it.id.clone(), stored: StoredGame::read(&it.json).ok()? })
        })
    }

    pub fn save(mut save: Save, cx: &mut Context) {
        let is_earlier = |it: &Save| it.id == save.id && save.follows(it.own_stamp());
        let earlier = Self::withdraw(is_earlier, cx);
        // It stands in for those, so it must not give way where they would not.
        if earlier.iter().any(|it| it.kind == SaveKind::Change) {
            save.kind = SaveKind::Change;
        }
        if (save.kind == SaveKind::Change
            || save.kind == SaveKind::FirstCopy && !cx.library.lists(&save.id))
            && let Ok(stored) = StoredGame::read(&save.json)
        {
            cx.library.note(vec![Entry { id: save.id.clone(), stored }]);
        }
        cx.effects.push(Effect::Journal(save.own_id(), Some(to_json(&save))));
        cx.library.unsaved.push(Unsaved { save: save.clone(), has_failed: false });
        cx.ask_store(Job::Save(save.clone()), Then::Saved(save));
    }

    /// Stops trying to store some saves, and returns them.
    pub fn withdraw(is_meant: impl Fn(&Save) -> bool, cx: &mut Context) -> Vec<Save> {
        let saves = cx.library.unsaved.extract_if(.., |it| is_meant(&it.save));
        let saves: Vec<_> = saves.map(|it| it.save).collect();
        cx.effects.extend(saves.iter().map(|save| Effect::Journal(save.own_id(), None)));
        saves
    }

    /// Acts on the answer to a save. Returns whether it goes on as a copy.
    pub fn settle(save: &Save, answer: Result<Verdict, Trouble>, cx: &mut Context) -> bool {
        let verdict = match answer {
            Ok(verdict) => verdict,
            Err(_) if save.kind == SaveKind::Time => Verdict::Needless,
            Err(trouble) => {
                let unsaved = cx.library.unsaved.iter_mut();
                unsaved.filter(|it| it.save == *save).for_each(|it| it.has_failed = true);
                cx.report_unsaved(trouble);
                return false;
            }
        };
        // If it is gone, a later save speaks for it.
        let is_latest = !Self::withdraw(|it| it == save, cx).is_empty();
        let has_clashed = is_latest && verdict == Verdict::Clash && save.kind == SaveKind::Change;
        // A friend cannot play two ways, so what the other tab did stands.
        let is_turn =
            || StoredGame::read(&save.json).is_ok_and(|it| it.post.is_some() && it.study.is_none());
        let is_copied = has_clashed && !is_turn();
        if has_clashed && !is_copied {
            cx.warn(Text::PlayedElsewhere);
        } else if is_copied {
            let mut copy = save.clone();
            copy.id = save.own_id();
            Self::save(copy, cx);
            cx.warn(Text::ChangedElsewhere);
        }
        match (verdict, save.kind) {
            (_, SaveKind::Time) => {}
            (Verdict::Write, _) => Self::written(cx),
            _ => cx.library.mark_stale(),
        }
        is_copied
    }

    /// The database has taken a write, so it may now take those that it could not.
    pub fn written(cx: &mut Context) {
        cx.effects.push(Effect::TellOtherTabs);
        if let Some(trouble) = cx.library.trouble.take() {
            cx.retract(&cx.language().unsaved(&trouble));
        }
        for unsaved in cx.library.unsaved.extract_if(.., |it| it.has_failed).collect::<Vec<_>>() {
            Self::save(unsaved.save, cx);
        }
    }
}

impl Context {
    pub fn report_unsaved(&mut self, trouble: Trouble) {
        self.tell(self.language().unsaved(&trouble));
        self.library.trouble = Some(trouble);
    }
}
