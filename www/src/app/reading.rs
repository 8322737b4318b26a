//! Files on their way through the worker that reads them.

use crate::context::Context;
use crate::io::dialog::Dialog;
use crate::io::effect::Effect;
use crate::io::event::Upload;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::form::Fields;
use crate::text::{Language, Text};
use crate::worker::reader::{Contents, Read, Reading};
use gomoku::rules::Rule;
use std::collections::VecDeque;
use std::rc::Rc;

/// Less than this is read before a dialog could be seen.
const QUICK_BYTES: usize = 50_000;

/// Files that came together.
pub struct Batch {
    pub files: Vec<(String, Upload)>,
    /// The screen that showed then.
    pub from: Route,
    /// If a stored game is read again: its id, its index in the file, and the rule.
    pub again: Option<(String, usize, Rule)>,
}

#[derive(Default)]
pub struct Reader {
    /// The first is being read.
    batches: VecDeque<Batch>,
    progress: Option<(usize, usize)>,
    shows_dialog: bool,
}

impl Batch {
    /// A file that could not be loaded has no bytes.
    pub fn bytes(&self, file: usize) -> Rc<[u8]> {
        if let Some((_, Upload::Bytes(bytes))) = self.files.get(file) {
            bytes.clone()
        } else {
            Rc::default()
        }
    }
}

impl Reader {
    pub fn add(&mut self, batch: Batch, cx: &mut Context) {
        self.batches.push_back(batch);
        if self.batches.len() == 1 {
            self.begin(cx);
        }
    }

    /// Returns a batch once it is read, without contents if that failed.
    pub fn hear(
        &mut self,
        read: Option<Read>,
        cx: &mut Context,
    ) -> Option<(Batch, Option<Contents>)> {
        let contents = match read {
            Some(Read::Progress(done, all)) => {
                self.progress = Some((done, all));
                return None;
            }
            Some(Read::Done(contents)) => Some(contents),
            None => None,
        };
        let batch = self.batches.pop_front()?;
        self.stop(cx);
        self.begin(cx);
        Some((batch, contents))
    }

    /// Its dialog has been closed.
    pub fn cancel(&mut self, cx: &mut Context) {
        if self.shows_dialog {
            self.batches.pop_front();
            self.stop(cx);
            self.begin(cx);
            cx.remark(cx.language().say(Text::ImportCancelled));
        }
    }

    fn begin(&mut self, cx: &mut Context) {
        let Some(batch) = self.batches.front() else { return };
        let files: Vec<_> = (0..batch.files.len()).map(|it| batch.bytes(it)).collect();
        self.shows_dialog = files.iter().map(|it| it.len()).sum::<usize>() > QUICK_BYTES;
        cx.effects
            .extend(self.shows_dialog.then(|| Effect::Open(Dialog::Reading, Fields::default())));
        let reading = Reading {
            names: batch.files.iter().map(|it| it.0.clone()).collect(),
            again: batch.again.as_ref().map(|it| (it.1, it.2)),
            language: cx.language(),
            now: cx.wall_time(),
        };
        cx.effects.push(Effect::Read(reading, files));
    }

    fn stop(&mut self, cx: &mut Context) {
        self.progress = None;
        cx.effects.push(Effect::StopReading);
        cx.effects.extend(
            std::mem::take(&mut self.shows_dialog).then_some(Effect::Close(Dialog::Reading)),
        );
    }

    pub fn view(&self, language: Language, view: &mut View) {
        let name = self.batches.front().and_then(|it| it.files.first()).map(|it| it.0.clone());
        let words = self.progress.map(|(done, all)| language.fill(Text::GamesRead, &[&done, &all]));
        view.text("#reading-status", words.or(name).unwrap_or_default());
        match self.progress {
            Some((done, all)) => {
                view.attribute("#reading progress", "value", &(done as f64 / all as f64))
            }
            None => view.flag("#reading progress", "value", false),
        };
    }
}
