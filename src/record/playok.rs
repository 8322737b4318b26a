//! PlayOK's text: tags as in chess, then turns that alternate between two seats, not colours.

use super::draft::Draft;
use super::limits::Tally;
use super::words::{Word, words};
use super::{ReadError, typed};
use crate::game::{Action, Choice, Choices, Protocol};
use crate::rules::{Board, Rule, Size, Stone};

/// The most stones that Swap2 puts down before colours are chosen.
const OPENING: usize = 5;

/// Whether there are tags, or turns that begin with Swap2's choice of colour.
pub(super) fn recognises(text: &str) -> bool {
    let turns = words(text).filter(|&(word, _)| word != Word::Numbering);
    let mut choice = turns
        .take(7)
        .enumerate()
        .skip_while(|(_, (word, _))| matches!(word, Word::Move(_) | Word::Dashes));
    let chooses =
        matches!(choice.next(), Some((3 | 6, (_, word))) if word.parse::<Stone>().is_ok());
    chooses || has_tags(text)
}

pub(super) fn has_tags(text: &str) -> bool {
    text.lines().any(|line| tag(line).is_some())
}

pub(super) fn read(text: &str, tally: &mut Tally) -> Result<Vec<Draft>, ReadError> {
    let heading = text.lines().position(|line| tag(line).is_some()).unwrap_or(0);
    let mut drafts = Vec::new();
    let mut current: Option<Table> = None;
    for (line, number) in text.lines().zip(1..).skip(heading) {
        let tag = tag(line);
        if tag.is_none() && words(line).next().is_none() {
            continue;
        }
        let over = |table: &mut Table| table.ended || (tag.is_some() && table.turns > 0);
        drafts.extend(current.take_if(over).map(Table::finish));
        let table = match &mut current {
            Some(table) => table,
            None => current.insert(Table::new(tally)?),
        };
        match tag {
            Some((name, value)) => table.tag(name, value),
            None => table.play(line, tally),
        }
        .map_err(|error| error.on_line(number))?;
    }
    drafts.extend(current.map(Table::finish));
    Ok(drafts)
}

/// The name and value in `[Black "name"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().strip_prefix('[')?.strip_suffix("\"]")?.split_once('"')?;
    let name = name.trim();
    (!name.is_empty() && name.bytes().all(|c| c.is_ascii_alphanumeric())).then_some((name, value))
}

/// One game being read. Until it is finished, its players are in the order of the seats.
struct Table {
    draft: Draft,
    turns: usize,
    /// The first seat's colour, once chosen.
    first_seat: Option<Stone>,
    /// The first seat's half points.
    score: Option<u8>,
    ended: bool,
}

impl Table {
    fn new(tally: &mut Tally) -> Result<Self, ReadError> {
        let draft = Draft { rule: Some(Rule::Standard), ..Draft::new(Size::default(), tally)? };
        Ok(Self { draft, turns: 0, first_seat: None, score: None, ended: false })
    }

    fn tag(&mut self, name: &str, value: &str) -> Result<(), ReadError> {
        let record = &mut self.draft.record;
        match &*name.to_ascii_lowercase() {
            _ if matches!(value, "?" | "-") => {}
            "black" => value.clone_into(&mut record.players[0]),
            "white" => value.clone_into(&mut record.players[1]),
            "event" => value.clone_into(&mut record.title),
            "date" => record.date = value.replace('.', "-"),
            "result" => {
                if let Some((Word::Result(score), _)) = words(value).next() {
                    self.score = score;
                }
            }
            "gametype" => {
                let size =
                    value.split(',').nth(1).map_or(Ok(Size::default()), |it| it.trim().parse());
                record.start.board =
                    Board::new(size.map_err(|_| ReadError::bad_value(name, value))?);
            }
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, line: &str, tally: &mut Tally) -> Result<(), ReadError> {
        for (word, spelled) in words(line) {
            let moves = self.draft.steps.len();
            let of_seat =
                |stone: Stone| if self.turns.is_multiple_of(2) { stone } else { stone.other() };
            match (word, spelled.parse::<Stone>()) {
                _ if self.ended => return Err(ReadError::unexpected(spelled)),
                (Word::Numbering, _) => continue,
                (Word::Result(score), _) => (self.score, self.ended) = (score.or(self.score), true),
                // Filler and passes look alike. A real pass shows when a colour moves again.
                (Word::Dashes | Word::Move(Action::Pass), _) => {}
                (Word::Move(action), _) => {
                    if of_seat(self.first_seat.unwrap_or(Stone::Black)).index() != moves % 2 {
                        self.draft.push(Action::Pass, tally)?;
                    }
                    self.draft.push(action, tally)?;
                }
                (_, Ok(chosen)) if self.first_seat.is_none() => {
                    self.first_seat = Some(of_seat(chosen));
                    self.draft.record.opening = swap2(moves, of_seat(chosen));
                }
                _ => return Err(ReadError::not_a_move(moves + 1, spelled)),
            }
            self.turns += 1;
        }
        Ok(())
    }

    fn finish(mut self) -> Draft {
        // A game given up before colours were chosen has a winner, but no winning colour.
        let without_swap = (self.draft.steps.len() > OPENING).then_some(Stone::Black);
        let first_seat = self.first_seat.or(without_swap);
        let record = &mut self.draft.record;
        record.result = match (self.score, first_seat) {
            (Some(score), Some(side)) => Some(typed::result(score, side)),
            (Some(1), None) => Some(super::GameResult::Draw),
            _ => None,
        };
        if first_seat == Some(Stone::White) {
            record.players.reverse();
        }
        self.draft
    }
}

/// The choices that give the first seat this colour after so many stones.
fn swap2(stones: usize, first_seat: Stone) -> Choices {
    let colour = [Choice::Stay, Choice::Swap][first_seat.index()];
    let made = (stones == OPENING).then_some(Choice::AddTwo).into_iter().chain([colour]);
    Choices { protocol: Protocol::Swap2, made: made.map(Action::Choose).collect() }
}
