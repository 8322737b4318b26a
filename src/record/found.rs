//! The games of one file. A bad one does not keep the others out.

use super::draft::Draft;
use super::limits::Tally;
use super::{Limit, Note, Part, ReadError, Record, Skipped};
use crate::rules::Rule;

pub(super) struct Found {
    pub drafts: Vec<Draft>,
    skipped: Vec<Skipped>,
    most: usize,
    /// The file has text that belongs to no game.
    pub has_text: bool,
}

impl Found {
    pub fn new(tally: &Tally) -> Self {
        Self { drafts: Vec::new(), skipped: Vec::new(), most: tally.limits.games, has_text: false }
    }

    /// For a format that holds one game.
    pub fn only(draft: Draft) -> Self {
        Self { drafts: vec![draft], skipped: Vec::new(), most: 1, has_text: false }
    }

    /// How many games have come, good or bad.
    pub fn count(&self) -> usize {
        self.drafts.len() + self.skipped.len()
    }

    pub fn add(&mut self, game: Result<Draft, ReadError>) -> Result<(), ReadError> {
        match game {
            Ok(draft) => self.drafts.push(draft),
            Err(cause) => self.skip(cause)?,
        }
        Ok(())
    }

    /// Passes over a game. Only a limit fails the whole file.
    pub fn skip(&mut self, cause: ReadError) -> Result<(), ReadError> {
        if matches!(cause, ReadError::TooLarge(_)) {
            return Err(cause);
        }
        if self.count() >= self.most {
            return Err(ReadError::TooLarge(Limit::Games(self.most)));
        }
        self.skipped.push(Skipped { number: self.count() + 1, cause });
        Ok(())
    }

    /// Adds the games of a file that stands inside this one, on this line.
    pub fn nest(&mut self, inner: Self, line: usize) {
        let earlier = self.count();
        for Skipped { number, mut cause } in inner.skipped {
            // Its own lines are not the player's to see.
            if let ReadError::At { cause: bare, .. } = cause {
                cause = *bare;
            }
            self.skipped.push(Skipped { number: earlier + number, cause: cause.on_line(line) });
        }
        self.drafts.extend(inner.drafts);
        self.has_text |= inner.has_text;
    }

    /// The records; or if there is none, what is wrong with the first game.
    pub fn finish(mut self, rule: Option<Rule>) -> Result<Vec<Record>, ReadError> {
        let Some(first) = self.drafts.first_mut() else {
            return Err(self.skipped.into_iter().next().map_or(ReadError::NoGame, |it| it.cause));
        };
        if self.has_text {
            first.leave_out(Part::Text);
        }
        // Every record tells of them, as a player may open just one.
        let skipped = (!self.skipped.is_empty()).then(|| Note::Skipped(self.skipped.into()));
        let finish = |mut draft: Draft| {
            if let Some(note) = &skipped {
                draft.record.notes.insert(0, note.clone());
            }
            draft.finish(rule)
        };
        Ok(self.drafts.into_iter().map(finish).collect())
    }
}
