//! Piskvork's and Gomocup's `.psq`, and the older `.rec`.

use super::draft::{Draft, UnstatedResult, from_top, rule_named};
use super::limits::Tally;
use super::{GameResult, ReadError, Record, WriteError, pos, sgf};
use crate::game::Action;
use crate::rules::{Rule, Size};

const NO_NAME: &str = "?";

/// The main line, names and rule, as Gomocup's judge writes them. Variations and comments are
/// left out, and a win that the board does not show reads back as unknown.
///
/// # Errors
/// The game has a start position or a pass.
pub fn write(record: &Record) -> Result<String, WriteError> {
    let game = record.main_game();
    pos::check_start(&game)?;
    let size = game.size().lines();
    let mut lines = vec![format!("Piskvorky {size}x{size}, 11:11, 0")];
    for (_, action) in game.moves() {
        let at = action.point().ok_or(WriteError::Pass)?;
        lines.push(format!("{},{},0", at.column + 1, size - at.row));
    }
    lines.extend(record.players.iter().map(|name| name_line(name)));
    let result = match record.result {
        Some(GameResult::Draw) => "0",
        Some(GameResult::Win(winner)) => ["1", "2"][winner.index()],
        None => "-1",
    };
    lines.push(format!("-1\r\n{result},{}\r\n", sgf::rule_name(game.rule())));
    Ok(lines.join("\r\n"))
}

/// One line that cannot be taken for any other part of the file.
fn name_line(name: &str) -> String {
    let name = super::words::plain(name).replace(|c: char| c.is_control() || c == '[', " ");
    match name.trim() {
        "" => NO_NAME.to_owned(),
        name if looks_numeric(name) || header(name).is_some() => format!("'{name}'"),
        name => name.to_owned(),
    }
}

/// Whether the text is a psq file, perhaps under a title.
pub(super) fn recognises(text: &str) -> bool {
    lines(text).take(5).any(|(line, _)| header(line).is_some())
}

pub(super) fn read(text: &str, tally: &mut Tally) -> Result<Vec<Draft>, ReadError> {
    let mut drafts = Vec::new();
    let mut lines = lines(text).peekable();
    while let Some((line, number)) = lines.next() {
        let Some(size) = header(line) else { continue };
        let mut draft = Draft::new(square(size).map_err(|error| error.on_line(number))?, tally)?;
        while let Some((x, y)) = lines.peek().and_then(|(line, _)| coordinates(line)) {
            place(&mut draft, x - 1, y - 1, tally)?;
            lines.next();
        }
        let rest = std::iter::from_fn(|| lines.next_if(|(line, _)| header(line).is_none()));
        trailer(&mut draft, rest)?;
        drafts.push(draft);
    }
    Ok(drafts)
}

/// Whether the text is two names and then moves with their times.
pub(super) fn recognises_rec(text: &str) -> bool {
    let timed = |line: &str| coordinates(line).is_some() && line.split(',').count() == 3;
    let mut lines = lines(text).map(|(line, _)| line);
    lines.by_ref().take(2).all(|line| !looks_numeric(line)) && lines.next().is_some_and(timed)
}

pub(super) fn read_rec(text: &str, tally: &mut Tally) -> Result<Vec<Draft>, ReadError> {
    let mut draft = Draft { rule: Some(Rule::Freestyle), ..Draft::new(Size::MAX, tally)? };
    let mut lines = lines(text);
    draft.record.players = [(); 2].map(|()| lines.next().unwrap_or_default().0.to_owned());
    for (line, number) in lines {
        let (x, y) =
            coordinates(line).ok_or_else(|| ReadError::unexpected(line).on_line(number))?;
        place(&mut draft, x, y, tally)?;
    }
    Ok(vec![draft])
}

fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty())
}

/// The `15x15` of a header line.
fn header(line: &str) -> Option<&str> {
    line.get(..9).filter(|word| word.eq_ignore_ascii_case("Piskvorky"))?;
    let size = line[9..].split(',').next()?.trim();
    size.starts_with(|c: char| c.is_ascii_digit()).then_some(size)
}

fn square(size: &str) -> Result<Size, ReadError> {
    let sides = size.split_once(['x', 'X']).filter(|(width, height)| width.trim() == height.trim());
    let lines = sides.and_then(|(width, _)| width.trim().parse().ok());
    lines.ok_or_else(|| ReadError::bad_value("size", size))
}

/// `x,y` or `x,y,ms`.
fn coordinates(line: &str) -> Option<(i64, i64)> {
    let mut numbers = line.trim_end_matches(',').split(',').map(|it| it.trim().parse::<i32>().ok());
    let (x, y) = (numbers.next()??, numbers.next()??);
    numbers.all(|time| time.is_some()).then_some((x.into(), y.into()))
}

fn looks_numeric(line: &str) -> bool {
    line.split(',').next().is_some_and(|first| first.trim().parse::<i32>().is_ok())
}

fn place(draft: &mut Draft, x: i64, y: i64, tally: &mut Tally) -> Result<(), ReadError> {
    let size = draft.record.start.board.size();
    // What no point can name stands just off the board.
    let [x, y] = [x, y].map(|index| u8::try_from(index).unwrap_or(size.lines()));
    draft.push(Action::Place(from_top(size, x, y)), tally)
}

/// Two names, an error code, and the judge's `result,league`; any may be missing.
fn trailer<'a>(
    draft: &mut Draft,
    lines: impl Iterator<Item = (&'a str, usize)>,
) -> Result<(), ReadError> {
    let mut lines = lines.peekable();
    let Some(&(first, first_number)) = lines.peek() else { return Ok(()) };
    let broken_move = || ReadError::unexpected(first).on_line(first_number);
    if looks_numeric(first) && first.contains(',') && league(first).is_none() {
        return Err(broken_move());
    }
    let mut names = 0;
    for (line, _) in lines {
        if coordinates(line).is_some() {
            return Err(broken_move());
        } else if let Some((result, league)) = league(line) {
            draft.rule = rule_named(league);
            match result {
                "0" => draft.record.result = Some(GameResult::Draw),
                // These count from the end of a preset opening, whose length is not recorded.
                "1" | "2" => draft.unstated_result = UnstatedResult::BoardOrForfeit,
                _ => {}
            }
        } else if names < 2 && !looks_numeric(line) {
            if line != NO_NAME {
                line.clone_into(&mut draft.record.players[names]);
            }
            names += 1;
        }
    }
    Ok(())
}

fn league(line: &str) -> Option<(&str, &str)> {
    let (result, league) = line.split_once(',')?;
    let named = league.trim().starts_with(char::is_alphabetic) && !league.contains(',');
    (named && matches!(result.trim(), "-1" | "0" | "1" | "2")).then_some((result.trim(), league))
}
