//! Move text as people type it, by the grammar in `docs/records.md`: every word means something
//! or is an error.

mod heading;
mod line;
mod moves;
mod skip;

pub(super) use heading::Terms;
pub(super) use line::looks_like_moves;
pub(super) use moves::{Moves, Numbering};

use super::draft::Draft;
use super::found::Found;
use super::limits::Tally;
use super::result::Stated;
use super::tree::append;
use super::words::{Word, plain, words};
use super::{Note, ReadError, Record};
use crate::rules::{Board, Point, Position, Rule, Size, Stone};
use line::{Key, Kind, Line, Seen, gives_white_first, is_game_a_line, is_slip, points};

pub(super) fn read(original: &str, tally: &mut Tally) -> Result<Found, ReadError> {
    let original = original.replace(['\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let text = plain(&original);
    let mut lines = (text.lines().zip(original.lines()).zip(1..))
        .map(|((text, original), number)| Line { text, original: original.trim(), number });
    let mut reader = Reader::new(tally);
    while let Some(line) = lines.next() {
        if let Err(error) = reader.take(line, &mut lines) {
            reader.skip_game(error, line, &mut lines)?;
        }
    }
    reader.finish()
}

struct Reader<'a> {
    tally: &'a mut Tally,
    done: Found,
    /// The game being read. Until it has a move, lines are its heading.
    game: Moves,
    seen: Seen,
    terms: Terms,
    /// A blank line has come since the last moves.
    is_after_blank: bool,
    /// A field has come since, or they were one line of a list, so the game has no more of them.
    is_complete: bool,
    /// How many points the last line of moves had.
    last_length: usize,
    /// While the lines are a list of games, which of them this is.
    listed: Option<usize>,
    /// The heading's lines that name a point.
    suspects: Vec<Line<'a>>,
    /// The heading as typed, in case no moves follow it.
    postscript: String,
}

impl<'a> Reader<'a> {
    fn new(tally: &'a mut Tally) -> Self {
        Self {
            game: blank_game(),
            done: Found::new(tally),
            tally,
            seen: Seen::new(std::iter::empty()),
            terms: Terms::default(),
            is_after_blank: false,
            is_complete: false,
            last_length: 0,
            listed: None,
            suspects: Vec::new(),
            postscript: String::new(),
        }
    }

    fn has_moves(&self) -> bool {
        !self.game.draft.steps.is_empty()
    }

    /// Whether the next line stands directly under moves that may go on.
    fn is_open(&self) -> bool {
        self.has_moves() && !(self.is_after_blank || self.is_complete || self.game.has_ended)
    }

    fn take(
        &mut self,
        line: Line<'a>,
        below: &mut (impl Iterator<Item = Line<'a>> + Clone),
    ) -> Result<(), ReadError> {
        let kind = line.kind();
        if kind != Kind::Moves {
            self.listed = None;
        }
        let result = Stated::in_text(line.text, self.has_moves().then(|| self.game.turn()));
        match kind {
            Kind::Blank => self.is_after_blank = true,
            Kind::Divider => self.end_game()?,
            // `White:` above its moves.
            Kind::Field(Key::Player(Stone::White), "") if self.is_open() => {
                return Err(ReadError::unexpected(line.text.trim()));
            }
            Kind::Field(key, value) => self.field(line, key, value)?,
            Kind::Moves => self.moves(line, below)?,
            Kind::Sentence(sentence, moves) => {
                if self.is_open() && self.seen.repeats(points(moves)) < 2 {
                    return Err(ReadError::OneGameOrTwo);
                }
                let words = Line { text: sentence, original: sentence, ..line };
                self.words(words, Stated::in_text(sentence, None))?;
                self.moves(Line { text: moves, ..line }, below)?;
            }
            Kind::Words if self.is_open() => self.add(line.text)?,
            Kind::Words => match result {
                Some(stated) if self.has_moves() && !self.game.has_ended => {
                    self.game.end(stated, line.text.trim())?;
                }
                None if words(line.text).all(|(it, _)| matches!(it, Word::Open | Word::Close)) => {
                    self.add(line.text)?;
                }
                _ => self.words(line, result)?,
            },
        }
        Ok(())
    }

    fn words(&mut self, line: Line<'a>, result: Option<Stated>) -> Result<(), ReadError> {
        self.end_game()?;
        append(&mut self.postscript, line.original);
        if let Some(stated) = result {
            self.game.draft.state(stated);
            return Ok(());
        }
        if gives_white_first(line.text, self.done.count() == 0) {
            return Err(ReadError::WrongSide { number: 1, turn: Stone::Black });
        }
        if points(line.text).next().is_some() {
            self.tally.node()?;
            self.suspects.push(line);
        }
        self.terms.words(&mut self.game.draft, line.text, line.original)
    }

    /// A field directly under the moves is theirs, and so is a result after a blank line.
    fn field(&mut self, line: Line<'a>, key: Key, value: &str) -> Result<(), ReadError> {
        let is_near = !self.is_after_blank || key == Key::Result;
        if self.has_moves() && is_near {
            let is_taken = heading::has(&self.game.draft, key, self.terms);
            let stated = Stated::in_text(value, Some(self.game.turn()));
            if let (Key::Result, Some(stated)) = (key, stated.or_else(|| Stated::in_field(value)))
                && (!is_taken || self.game.has_ended && !self.is_after_blank)
            {
                return self.game.end(stated, value);
            } else if !is_taken {
                self.is_complete = true;
                return self.terms.field(&mut self.game.draft, key, value);
            }
        }
        self.end_game()?;
        append(&mut self.postscript, line.original);
        self.terms.field(&mut self.game.draft, key, value)
    }

    fn moves(
        &mut self,
        line: Line<'a>,
        below: &mut (impl Iterator<Item = Line<'a>> + Clone),
    ) -> Result<(), ReadError> {
        let paragraph = std::iter::once(line)
            .chain(below.clone().take_while(|&it| it.kind() == Kind::Moves && !it.begins_game()));
        if self.has_moves() && (line.begins_game() || self.is_new_game(line, paragraph.clone())?) {
            self.end_game()?;
        }
        if self.listed.is_none() && !self.has_moves() {
            if let Some(moves) = by_colour(line, below)? {
                self.add(&moves)?;
                self.is_complete = true;
                return Ok(());
            }
            self.listed = is_game_a_line(until_result(paragraph)).then_some(0);
        }
        let Some(listed) = &mut self.listed else { return self.add(line.text) };
        *listed += 1;
        let mut rest = words(line.text);
        let is_counted = rest.next().is_some_and(|(word, _)| word == Word::Numbering(*listed));
        self.add(if is_counted { rest.rest() } else { line.text })?;
        self.is_complete = true;
        Ok(())
    }

    /// Whether moves below those of a game are another game's.
    fn is_new_game(
        &self,
        line: Line,
        paragraph: impl Iterator<Item = Line<'a>> + Clone,
    ) -> Result<bool, ReadError> {
        let is_in_column = self.last_length == 1 && points(line.text).nth(1).is_none();
        let names_side = matches!(words(line.text).next(), Some((Word::Side(_), _)));
        if self.game.has_ended || self.is_complete {
            Ok(true)
        } else if !self.is_after_blank || line.first_number().is_some() || is_in_column {
            Ok(false)
        } else if self.seen.repeats(paragraph.flat_map(|line| points(line.text))) > 1 {
            Ok(true)
        } else if names_side && self.game.turn() == Stone::White {
            Ok(false)
        } else {
            Err(ReadError::OneGameOrTwo)
        }
    }

    fn add(&mut self, text: &str) -> Result<(), ReadError> {
        let earlier = self.game.draft.steps.len();
        self.game.add_line(text, self.tally)?;
        let new = &self.game.draft.steps[earlier..];
        self.seen.add(new.iter().filter_map(|step| step.action.point()));
        (self.is_after_blank, self.is_complete, self.last_length) = (false, false, new.len());
        Ok(())
    }

    /// Puts the game by, if it has moves, and begins the next one's heading.
    fn end_game(&mut self) -> Result<(), ReadError> {
        if !self.has_moves() {
            return Ok(());
        }
        self.tally.game()?;
        let mut draft = std::mem::replace(&mut self.game, blank_game()).draft;
        self.terms.apply(&mut draft);
        // A game that begins on the centre has lost no move to its heading.
        if draft.steps[0].action.point() != Some(draft.record.start.board.size().centre()) {
            self.check_suspects(&self.seen, draft.record.start.board.size())?;
        }
        self.done.drafts.push(draft);
        self.begin_game();
        Ok(())
    }

    fn begin_game(&mut self) {
        self.seen = Seen::new(std::iter::empty());
        self.suspects.clear();
        self.postscript.clear();
    }

    /// Passes over the game in which `line` went wrong, or refuses the text if it cannot be told
    /// where that game ends.
    fn skip_game(
        &mut self,
        error: ReadError,
        line: Line<'a>,
        below: &mut (impl Iterator<Item = Line<'a>> + Clone),
    ) -> Result<(), ReadError> {
        if !skip::is_about_one_game(&error) {
            return Err(error.on_line(line.number));
        }
        let error = error.on_line(line.number);
        if self.listed.is_none() && self.seen.is_empty() && skip::is_list(below.clone()) {
            self.listed = Some(1);
        }
        let rest = self
            .listed
            .map_or_else(|| skip::rest_of_game(&self.seen, line, below.clone()), |_| Some(0));
        let Some(rest) = rest else { return Err(error) };
        below.take(rest).for_each(drop);
        self.game = blank_game();
        self.begin_game();
        self.done.skip(error)
    }

    /// Words may speak of a game's points. Any other point among them may be a move gone astray.
    fn check_suspects(&self, game: &Seen, size: Size) -> Result<(), ReadError> {
        let is_stray = |at: &Point| size.contains(*at) && !game.has(*at);
        let stray = self.suspects.iter().find_map(|it| Some((it, points(it.text).find(is_stray)?)));
        stray.map_or(Ok(()), |(line, at)| Err(ReadError::MoveAmongWords(at).on_line(line.number)))
    }

    fn finish(mut self) -> Result<Found, ReadError> {
        self.end_game()?;
        let Some(mut last) = self.done.drafts.pop() else {
            let slip = self.suspects.iter().find_map(|&it| slip(it));
            return slip.filter(|_| self.done.count() == 0).map_or(Ok(self.done), Err);
        };
        let played = Seen::new(last.steps.iter().filter_map(|step| step.action.point()));
        self.check_suspects(&played, last.record.start.board.size())?;
        last.comment(last.steps.len().checked_sub(1), &self.postscript);
        self.done.drafts.push(last);
        Ok(self.done)
    }
}

/// It is counted once it has moves.
fn blank_game() -> Moves {
    Moves::new(Draft::of(Record::new(Position::new(Size::default(), Rule::default()))))
}

/// The moves of `Black: h8 j10` and the `White: i9 g7` below it, taken in turn.
fn by_colour<'a>(
    line: Line<'a>,
    below: &mut (impl Iterator<Item = Line<'a>> + Clone),
) -> Result<Option<String>, ReadError> {
    let Some(black) = line.moves_of(Stone::Black).filter(|it| it.clone().nth(1).is_some()) else {
        return Ok(None);
    };
    let mut rest = below.clone();
    let next = rest.find(|line| line.kind() != Kind::Blank);
    let Some(mut white) = next.and_then(|line| line.moves_of(Stone::White)) else {
        return Ok(None);
    };
    let counts = [black.clone().count(), white.clone().count()];
    if !matches!(counts[0].checked_sub(counts[1]), Some(0 | 1)) {
        return Err(ReadError::UnevenSides(counts));
    }
    *below = rest;
    Ok(Some(black.flat_map(|black| [black, " ", white.next().unwrap_or_default(), " "]).collect()))
}

/// The lines as far as the first that ends its game.
fn until_result<'a>(lines: impl Iterator<Item = Line<'a>>) -> impl Iterator<Item = Line<'a>> {
    let mut has_ended = false;
    lines.take_while(move |line| {
        let mut words = words(line.text);
        let ends = matches!(
            words.clone().filter(|it| it.0 != Word::Close).last(),
            Some((Word::Side(_), _))
        ) || words.any(|(word, spelled)| {
            matches!(word, Word::Result(_)) || word == Word::Other && !is_slip(spelled)
        });
        !std::mem::replace(&mut has_ended, ends)
    })
}

/// The word that spoils a line which begins like a game.
fn slip(line: Line) -> Option<ReadError> {
    let mut words =
        words(line.text).filter(|(word, _)| !matches!(word, Word::Numbering(_))).peekable();
    words.peek().filter(|(word, _)| matches!(word, Word::Move(_)))?;
    let ((_, spelled), number) = words.zip(1..).find(|((word, _), _)| *word == Word::Other)?;
    Some(ReadError::not_a_move(number, spelled).on_line(line.number))
}

/// Takes the largest board for a game that names no size and needs more than the usual one.
pub(super) fn fit_board(draft: &mut Draft) {
    let points = draft.steps.iter().filter_map(|step| step.action.point());
    if points.take_while(|&at| Size::MAX.contains(at)).any(|at| !Size::default().contains(at)) {
        draft.record.start.board = Board::new(Size::MAX);
        draft.note(Note::SizeAssumed(Size::MAX));
    }
}
