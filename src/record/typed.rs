//! Move text as people type it.

use super::draft::Draft;
use super::limits::Tally;
use super::words::{Word, words};
use super::{GameResult, Note, ReadError};
use crate::game::Action;
use crate::rules::{Board, Size, Stone};

/// `text` is the plain form of `original`, from which titles are taken.
pub(super) fn read(text: &str, original: &str, tally: &mut Tally) -> Result<Vec<Draft>, ReadError> {
    let mut lines = text.lines().map(without_label).zip(1..).peekable();
    let mut originals = original.lines().map(str::trim);
    let mut drafts = Vec::new();
    while lines.peek().is_some() {
        let mut title = "";
        while lines.next_if(|(line, _)| !begins_game(line)).is_some() {
            let line = originals.next().unwrap_or_default();
            title = if title.is_empty() { line } else { title };
        }
        let mut after_gap = false;
        let body = lines.clone().take_while(move |(line, _)| {
            !(std::mem::replace(&mut after_gap, line.trim().is_empty()) && is_heading(line))
        });
        for _ in body.clone() {
            lines.next();
            originals.next();
        }
        drafts.extend(games(title, body, tally)?);
    }
    if drafts.is_empty() { Err(no_moves(text)) } else { Ok(drafts) }
}

/// The games under one heading.
fn games<'a>(
    title: &str,
    lines: impl Iterator<Item = (&'a str, usize)> + Clone,
    tally: &mut Tally,
) -> Result<Vec<Draft>, ReadError> {
    let lines = lines.filter(|(line, _)| words(line).next().is_some());
    let game_a_line = is_game_a_line(lines.clone().map(|(line, _)| line));
    let mut drafts: Vec<Draft> = Vec::new();
    let mut ended = true;
    for (line, number) in lines {
        if ended || game_a_line {
            drafts.push(Draft::new(Size::default(), tally)?);
        }
        if let Some(draft) = drafts.last_mut() {
            ended = add_moves(draft, line, tally).map_err(|error| error.on_line(number))?;
        }
    }
    // Once only: a copy for each game could be far larger than the file.
    if let Some(first) = drafts.first_mut() {
        title.clone_into(&mut first.record.title);
    }
    drafts.iter_mut().for_each(fit_board);
    Ok(drafts)
}

/// Adds one line's moves, and says whether a result ends them.
pub(super) fn add_moves(
    draft: &mut Draft,
    line: &str,
    tally: &mut Tally,
) -> Result<bool, ReadError> {
    let mut ended = false;
    for (word, spelled) in words(line) {
        let number = draft.steps.len() + 1;
        match word {
            _ if ended => return Err(ReadError::unexpected(spelled)),
            Word::Move(action) => draft.push(action, tally)?,
            Word::Dashes => draft.push(Action::Pass, tally)?,
            Word::Numbering => {}
            // Moves are numbered singly or in pairs. Any other number is a slip, as 19 for i9.
            Word::Number(given) if given == number || given == number.div_ceil(2) => {}
            Word::Result(score) => {
                draft.record.result = score.map(|score| result(score, Stone::Black));
                ended = true;
            }
            Word::Other if names_side(spelled) => {}
            Word::Number(_) | Word::Other => return Err(ReadError::not_a_move(number, spelled)),
        }
    }
    Ok(ended)
}

/// The result in which this side scored so many half points.
pub(super) fn result(score: u8, side: Stone) -> GameResult {
    match score {
        0 => GameResult::Win(side.other()),
        1 => GameResult::Draw,
        _ => GameResult::Win(side),
    }
}

/// Takes the largest board for a game that names no size and needs more than the usual one.
pub(super) fn fit_board(draft: &mut Draft) {
    let points = draft.steps.iter().filter_map(|step| step.action.point());
    if points.take_while(|&at| Size::MAX.contains(at)).any(|at| !Size::default().contains(at)) {
        draft.record.start.board = Board::new(Size::MAX);
        draft.note(Note::SizeAssumed(Size::MAX));
    }
}

fn names_side(word: &str) -> bool {
    word.parse::<Stone>().is_ok()
}

/// `Moves: h8 i9` without its first word. Rules off between lines, as `-----`, go too.
fn without_label(line: &str) -> &str {
    match line.split_once(':') {
        _ if line.contains("---") && !line.contains(char::is_alphanumeric) => "",
        Some((label, rest)) if moves(label).next().is_none() && !label.trim().is_empty() => {
            if words(label).any(|(word, _)| word == Word::Other) && begins_game(rest) {
                rest
            } else {
                line
            }
        }
        _ => line,
    }
}

fn moves(line: &str) -> impl Iterator<Item = Action> {
    words(line)
        .filter_map(|(word, _)| if let Word::Move(action) = word { Some(action) } else { None })
}

/// Whether a line is moves rather than a title. A slip such as `hh8` must not make it a title.
fn begins_game(line: &str) -> bool {
    let mut start = words(line).map(|(word, _)| word);
    if start.next() == Some(Word::Numbering) && matches!(start.next(), Some(Word::Move(_))) {
        return true;
    }
    let (mut moves, mut prose) = (0, 0);
    for (word, spelled) in words(line) {
        let letters = spelled.trim_end_matches(|c: char| c.is_ascii_digit()).len();
        match word {
            Word::Move(_) => moves += 1,
            Word::Other if names_side(spelled) => {}
            Word::Other
                if (1..=2).contains(&letters) && (1..=2).contains(&(spelled.len() - letters)) =>
            {
                moves += 1;
            }
            Word::Other => prose += 1,
            _ => {}
        }
    }
    moves > prose
}

/// Whether a line below moves begins a new heading. One with any move in it never does.
fn is_heading(line: &str) -> bool {
    let has_prose = words(line).any(|(word, _)| word == Word::Other);
    has_prose && moves(line).next().is_none() && !begins_game(line)
}

/// The slip, if some line begins like a game.
fn no_moves(text: &str) -> ReadError {
    let slip = text.lines().zip(1..).find_map(|(line, number)| {
        let mut words = words(line).filter(|&(word, _)| word != Word::Numbering).peekable();
        words.peek().filter(|(word, _)| matches!(word, Word::Move(_)))?;
        let ((_, spelled), at) = words.zip(1..).find(|((word, _), _)| *word == Word::Other)?;
        Some(ReadError::not_a_move(at, spelled).on_line(number))
    });
    slip.unwrap_or(ReadError::NoGame)
}

/// Whether the lines are a list of games, not one game wrapped: they use the same points again.
fn is_game_a_line<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let mut seen = Board::new(Size::MAX);
    let (mut first, mut repeats, mut long_lines, mut all_lines) = (None, 0, 0, 0);
    for line in lines {
        let points = || moves(line).filter_map(Action::point);
        let opening = points().next();
        repeats += points().filter(|&at| seen.get(at).is_some()).count();
        repeats += usize::from(opening.is_some() && opening == first);
        first = first.or(opening);
        all_lines += 1;
        long_lines += usize::from(points().nth(2).is_some());
        for at in points() {
            seen.set(at, Some(Stone::Black));
        }
    }
    // One repeat is more likely a slip, and so is any in a column of single moves or pairs.
    repeats > 1 && long_lines * 2 > all_lines
}
