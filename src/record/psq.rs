//! Piskvork's and Gomocup's `.psq`, and the older `.rec`.
//!
//! ```
//! use gomoku::record::{self, ReadOptions, psq};
//!
//! let games = record::read(b"h8 i9", &ReadOptions::default())?;
//! assert!(psq::write(&games[0])?.starts_with("Piskvorky 15x15"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::draft::{Draft, UnstatedResult, from_top};
use super::found::Found;
use super::limits::Tally;
use super::rule_name;
use super::{GameResult, Note, Part, ReadError, Record, WriteError, pos};
use crate::game::Action;
use crate::rules::{Rule, Size, Stone};

/// Piskvork takes any name that does not begin so for a program to run.
const PERSON: &str = "homo-";
/// What a spreadsheet may put between numbers, or around them.
const SEPARATORS: [char; 5] = [',', ';', '\t', '|', '"'];

/// The main line, names, rule and result, as Gomocup's judge writes them, and as a game between
/// two people, so that Piskvork can play on from it.
///
/// # Errors
/// The game has a start position or a pass.
pub fn write(record: &Record) -> Result<String, WriteError> {
    pos::check_start(&record.main_game())?;
    let size = record.start.board.size().lines();
    let mut lines = vec![format!("Piskvorky {size}x{size}, 0:0, 0")];
    for action in record.main_line() {
        let at = action.point().ok_or(WriteError::Pass)?;
        // A time of 0 would mark a preset opening, from whose end the result counts.
        lines.push(format!("{},{},1", at.column + 1, size - at.row));
    }
    lines.extend(record.players.iter().zip(1..).map(|(name, slot)| name_line(name, slot)));
    let result = match record.result {
        Some(GameResult::Draw) => "0",
        Some(GameResult::Win(winner)) => ["1", "2"][winner.index()],
        None => "-1",
    };
    lines.push(format!("-1\r\n{result},{}\r\n", rule_name::write(record.start.rule)));
    Ok(lines.join("\r\n"))
}

/// What [`write()`] leaves out of this record.
pub fn left_out(record: &Record) -> Vec<Part> {
    let is_lost = |part: &Part| match part {
        Part::Names | Part::Rule | Part::Size => false,
        // Reading believes a five before the trailer.
        Part::Result => {
            record.result != Some(GameResult::Draw)
                && record.shown_result().is_some_and(|shown| Some(shown) != record.result)
        }
        _ => true,
    };
    Part::all_in(record).filter(is_lost).collect()
}

/// One line that cannot be taken for any other part of the file.
fn name_line(name: &str, slot: u8) -> String {
    let name = super::words::plain(name).replace(|c: char| c.is_control() || c == '[', " ");
    match name.trim() {
        "" => format!("{PERSON}{slot}"),
        name @ ("1" | "2" | "?") => format!("{PERSON}'{name}'"),
        name => format!("{PERSON}{name}"),
    }
}

fn name(line: &str) -> &str {
    let line = line.trim_matches([',', ';', '\t', '|']);
    match line.strip_prefix(PERSON).unwrap_or(line) {
        "1" | "2" | "?" => "",
        name => name,
    }
}

/// Whether the text is a psq file, perhaps under a title.
pub(super) fn recognises(text: &str) -> bool {
    lines(text).take(5).any(|(line, _)| Header::of(line).is_some())
}

pub(super) fn read(text: &str, tally: &mut Tally) -> Result<Found, ReadError> {
    let mut found = Found::new(tally);
    let mut lines = lines(text);
    while let Some((line, number)) = lines.next() {
        match Header::of(line) {
            Some(header) => {
                let body = lines.clone().take_while(|(line, _)| Header::of(line).is_none());
                found.add(game(&header, body, tally).map_err(|error| error.on_line(number)))?;
            }
            None => found.has_text |= found.count() == 0,
        }
    }
    Ok(found)
}

fn game<'a>(
    header: &Header,
    lines: impl Iterator<Item = (&'a str, usize)>,
    tally: &mut Tally,
) -> Result<Draft, ReadError> {
    let mut draft = Draft::new(header.size()?, tally)?;
    let mut lines = lines.peekable();
    let mut opening = None;
    while let Some(played) = lines.peek().and_then(|(line, _)| Move::of(line)) {
        opening = opening.or((played.ms != 0).then_some(draft.steps.len()));
        played.add_to(&mut draft, 1, tally)?;
        lines.next();
    }
    trailer(&mut draft, opening, lines)?;
    if header.second_slot_began {
        draft.record.players.reverse();
    }
    Ok(draft)
}

/// Whether the text is two names and then moves.
pub(super) fn recognises_rec(text: &str) -> bool {
    let mut lines = lines(text).map(|(line, _)| line);
    lines.by_ref().take(2).all(|line| !looks_numeric(line))
        && lines.next().is_some_and(|line| line.contains(SEPARATORS) && Move::of(line).is_some())
}

pub(super) fn read_rec(text: &str, tally: &mut Tally) -> Result<Draft, ReadError> {
    let mut draft = Draft::new(Size::MAX, tally)?;
    draft.rule = Some(Rule::Freestyle);
    let mut lines = lines(text).peekable();
    draft.record.players = [(); 2].map(|()| lines.next().unwrap_or_default().0.to_owned());
    while let Some((line, number)) = lines.next() {
        match (Move::of(line), code(line)) {
            (Some(played), _) => played.add_to(&mut draft, 0, tally)?,
            (_, Some(code)) if lines.peek().is_none() => end_with(&mut draft, code),
            _ => return Err(ReadError::unexpected(line).on_line(number)),
        }
    }
    Ok(draft)
}

/// The lines that are not empty, each with its number.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> + Clone {
    text.lines().map(str::trim).zip(1..).filter(|(line, _)| cells(line).next().is_some())
}

pub(super) fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(SEPARATORS).map(str::trim).filter(|cell| !cell.is_empty())
}

fn looks_numeric(line: &str) -> bool {
    cells(line).next().is_some_and(|first| first.parse::<i32>().is_ok())
}

/// `Piskvorky 15x15, 11:11, 0`.
struct Header<'a> {
    size: &'a str,
    /// The names are in the order of Piskvork's two slots, and either may have had Black.
    second_slot_began: bool,
}

impl<'a> Header<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let mut cells = cells(line);
        let (word, size) = cells.next()?.split_at_checked(9)?;
        let size = size.trim();
        (word.eq_ignore_ascii_case("Piskvorky") && size.starts_with(|c: char| c.is_ascii_digit()))
            .then(|| Self { size, second_slot_began: cells.nth(1) == Some("1") })
    }

    fn size(&self) -> Result<Size, ReadError> {
        let sides = self.size.split_once(['x', 'X']);
        let square = sides.filter(|(width, height)| width.trim() == height.trim());
        let lines = square.and_then(|(width, _)| width.trim().parse().ok());
        lines.ok_or_else(|| ReadError::bad_value("size", self.size))
    }
}

/// `x,y` or `x,y,ms`.
struct Move {
    x: i32,
    y: i32,
    ms: i32,
}

impl Move {
    fn of(line: &str) -> Option<Self> {
        // An empty cell is a missing number, so it is not passed over.
        let cells = line.trim_matches(SEPARATORS).split([',', ';', '\t', '|']);
        let mut numbers = cells.map(|it| it.trim().trim_matches('"').parse().ok());
        let (x, y, ms) = (numbers.next()??, numbers.next()??, numbers.next().unwrap_or(Some(0))?);
        numbers.all(|more| more.is_some()).then_some(Self { x, y, ms })
    }

    /// `first` is the number of the first row and column.
    fn add_to(&self, draft: &mut Draft, first: i32, tally: &mut Tally) -> Result<(), ReadError> {
        let size = draft.record.start.board.size();
        // What no point can name stands just off the board.
        let index = |number: i32| number.saturating_sub(first).try_into().unwrap_or(size.lines());
        // Ours are all 1, and say nothing.
        if self.ms > 1 {
            draft.leave_out(Part::Times);
        }
        draft.push(Action::Place(from_top(size, index(self.x), index(self.y))), tally)
    }
}

/// Two names, Piskvork's code, and the judge's `result,league`; any may be missing.
/// `opening` is how many moves come before the first with a time.
fn trailer<'a>(
    draft: &mut Draft,
    opening: Option<usize>,
    lines: impl Iterator<Item = (&'a str, usize)>,
) -> Result<(), ReadError> {
    let mut lines = lines.peekable();
    let Some(&(first, first_number)) = lines.peek() else { return Ok(()) };
    let mut names = 0;
    for (line, _) in lines {
        if let Some((result, league)) = league(line) {
            draft.rule = rule_name::read(league);
            let first_to_move = first_to_move(draft, opening);
            let winner = match result {
                "1" => first_to_move,
                "2" => first_to_move.map(Stone::other),
                _ => {
                    draft.record.result = (result == "0").then_some(GameResult::Draw);
                    continue;
                }
            };
            // A real move may take no time either, so the board is believed first.
            draft.unstated_result = UnstatedResult::BoardOrForfeit(winner.map(GameResult::Win));
        } else if let Some(code) = code(line) {
            end_with(draft, code);
        } else if Move::of(line).is_some() || (line == first && is_broken_move(line)) {
            return Err(ReadError::unexpected(first).on_line(first_number));
        } else if names < 2 {
            name(line).clone_into(&mut draft.record.players[names]);
            names += 1;
        } else {
            draft.leave_out(Part::Text);
        }
    }
    Ok(())
}

/// Several cells or words, of which two are numbers or the first is.
fn is_broken_move(line: &str) -> bool {
    let numbers = cells(line).flat_map(str::split_whitespace).flat_map(str::parse::<f32>);
    !line.starts_with(PERSON) && (looks_numeric(line) || numbers.count() > 1)
}

/// The side that the judge's result calls 1: the one to move after the preset opening.
fn first_to_move(draft: &Draft, opening: Option<usize>) -> Option<Stone> {
    // With no times, the judge means that all was preset, and any other writer that nothing was.
    let by_judge = || draft.record.players.iter().all(|name| name.to_lowercase().ends_with(".zip"));
    let is_unclear = || draft.steps.len() % 2 == 1 && by_judge();
    Some(Stone::BOTH[opening.or_else(|| (!is_unclear()).then_some(0))? % 2])
}

/// A number alone, by which Piskvork says how the game ended.
fn code(line: &str) -> Option<i32> {
    let mut cells = cells(line);
    cells.next()?.parse().ok().filter(|_| cells.next().is_none())
}

fn end_with(draft: &mut Draft, code: i32) {
    // The others are timeouts and crashes, which do not say whose they were.
    let is_told = draft.record.notes.iter().any(|note| matches!(note, Note::ResultUnclear(_)));
    if !matches!(code, -1 | 0) && !is_told {
        draft.note(Note::ResultUnclear(code.to_string()));
    }
}

fn league(line: &str) -> Option<(&str, &str)> {
    let mut cells = cells(line);
    let (result, league) = (cells.next()?, cells.next()?);
    let is_named = league.starts_with(char::is_alphabetic) && cells.next().is_none();
    (is_named && matches!(result, "-1" | "0" | "1" | "2")).then_some((result, league))
}
