//! Tags as in chess, and below them PlayOK's turns or typed moves.

use super::draft::Draft;
use super::found::Found;
use super::limits::Tally;
use super::playok::{self, Table};
use super::typed::{self, Moves, Terms};
use super::words::{Word, words};
use super::{Part, ReadError};
use crate::rules::Size;

/// Whether there are tags, or PlayOK's turns without them.
pub(super) fn recognises(text: &str) -> bool {
    playok::chooses_colour(text.lines()) || has_tags(text)
}

pub(super) fn has_tags(text: &str) -> bool {
    text.lines().any(|line| tag(line).is_some())
}

/// `is_playok` is for text that is known to be PlayOK's, whatever its tags.
pub(super) fn read(text: &str, is_playok: bool, tally: &mut Tally) -> Result<Found, ReadError> {
    let lines = text.lines().zip(1..).filter(|(line, _)| words(line).next().is_some());
    let mut lines = lines.peekable();
    let mut found = Found::new(tally);
    if has_tags(text) {
        let is_title = |line: &str| tag(line).is_none() && !typed::looks_like_moves(line);
        while lines.next_if(|(line, _)| is_title(line)).is_some() {
            found.has_text = true;
        }
    }
    while lines.peek().is_some() {
        let mut game =
            Game { draft: Draft::new(Size::default(), tally)?, terms: Terms::default(), is_playok };
        let mut tags = Ok(());
        while let Some(((name, value), number)) =
            lines.peek().and_then(|&(it, at)| Some((tag(it)?, at)))
        {
            tags = tags.and_then(|()| game.tag(name, value).map_err(|it| it.on_line(number)));
            lines.next();
        }
        let mut has_ended = false;
        let turns = lines.clone().take_while(move |(line, _)| {
            let ends = words(line).any(|(word, _)| matches!(word, Word::Result(_)));
            tag(line).is_none() && !std::mem::replace(&mut has_ended, ends)
        });
        found.add(tags.and_then(|()| game.play(turns.clone(), tally)))?;
        lines.by_ref().take(turns.count()).for_each(drop);
    }
    Ok(found)
}

/// The name and value in `[Black "name"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().strip_prefix('[')?.strip_suffix("\"]")?.split_once('"')?;
    let name = name.trim();
    (!name.is_empty() && name.bytes().all(|c| c.is_ascii_alphanumeric())).then_some((name, value))
}

struct Game {
    draft: Draft,
    terms: Terms,
    is_playok: bool,
}

impl Game {
    fn tag(&mut self, name: &str, value: &str) -> Result<(), ReadError> {
        let Self { draft, terms, .. } = self;
        match &*name.to_ascii_lowercase() {
            _ if matches!(value.trim(), "" | "?" | "-" | "*") => {}
            "date" => draft.record.date = value.replace('.', "-"),
            "site" if value.eq_ignore_ascii_case("playok") => self.is_playok = true,
            "gametype" if value.starts_with(|c: char| c.is_ascii_digit()) => {
                self.is_playok = true;
                let size = value.split(',').nth(1).unwrap_or("15").trim();
                terms.tag(draft, "size", size).map_err(|_| ReadError::bad_value(name, value))?;
            }
            "time" | "timecontrol" => draft.leave_out(Part::Times),
            _ if terms.tag(draft, name, value)? => {}
            _ => draft.leave_out_field(name),
        }
        Ok(())
    }

    fn play<'a>(
        self,
        mut turns: impl Iterator<Item = (&'a str, usize)> + Clone,
        tally: &mut Tally,
    ) -> Result<Draft, ReadError> {
        let Self { draft, mut terms, is_playok } = self;
        let mut draft = if is_playok || playok::chooses_colour(turns.clone().map(|(it, _)| it)) {
            terms.imply_playok();
            let mut table = Table::new(draft);
            turns.try_for_each(|(line, at)| {
                table.add_line(line, tally).map_err(|it| it.on_line(at))
            })?;
            table.finish()
        } else {
            let mut moves = Moves::new(draft);
            turns.try_for_each(|(line, at)| {
                moves.add_line(line, tally).map_err(|it| it.on_line(at))
            })?;
            moves.draft
        };
        terms.apply(&mut draft);
        Ok(draft)
    }
}
