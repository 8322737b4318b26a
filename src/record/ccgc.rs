//! The records of CCGC, China's university computer games contest:
//! `{[C5][first team][second team][result][date and place][event];B(H,8);W(I,9)}`.

use super::draft::Draft;
use super::error::LineCounter;
use super::found::Found;
use super::limits::Tally;
use super::result::Stated;
use super::words::plain;
use super::{Part, ReadError};
use crate::game::Action;
use crate::rules::{Point, Rule, Size, Stone};

/// What is not UTF-8 is GBK, which a few names are too little to guess.
pub(super) fn charset(bytes: &[u8]) -> Option<&'static [u8]> {
    bytes.windows(5).any(|it| it.eq_ignore_ascii_case(b"{[C5]")).then_some(b"gbk")
}

/// Where the first game begins. `C6` is Connect6, which is refused by name.
pub(super) fn start(text: &str) -> Option<usize> {
    text.match_indices('{').map(|(at, _)| at).find(|at| {
        let rest = text[at + 1..].trim_start().as_bytes();
        matches!(rest, [b'[', b'C' | b'c', b'5' | b'6', b']', ..])
    })
}

pub(super) fn read(text: &str, tally: &mut Tally) -> Result<Found, ReadError> {
    let mut found = Found::new(tally);
    let mut counter = LineCounter::new(text);
    let mut begins = start(text).unwrap_or(text.len());
    found.has_text = text[..begins].contains(char::is_alphanumeric);
    while begins < text.len() {
        let ends = start(&text[begins + 1..]).map_or(text.len(), |at| begins + 1 + at);
        let mut rest = &text[begins + 1..ends];
        let game = game(&mut rest, tally);
        found.has_text |= game.is_ok() && rest.contains(char::is_alphanumeric);
        let place =
            if matches!(game, Err(ReadError::Truncated)) { begins } else { ends - rest.len() };
        found.add(game.map_err(|error| error.on_line(counter.line_at(place))))?;
        begins = ends;
    }
    Ok(found)
}

/// Reads from after `{` through `}`. After an error, `rest` begins at its place.
fn game(rest: &mut &str, tally: &mut Tally) -> Result<Draft, ReadError> {
    let mut draft = Draft::new(Size::default(), tally)?;
    // The contest plays with fouls, and a game may end in one.
    draft.guesses = &[Rule::Renju];
    let mut index = 0;
    while let Some(inside) = rest.trim_start().strip_prefix('[') {
        let (value, after) = inside.split_once(']').ok_or(ReadError::Truncated)?;
        field(&mut draft, index, value.trim().replace('\n', " "))?;
        (*rest, index) = (after, index + 1);
    }
    loop {
        *rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ";；,".contains(c));
        if let Some(after) = rest.strip_prefix('}') {
            *rest = after;
            return Ok(draft);
        }
        let is_mark = rest.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("MARK"));
        let ends = rest.find([if is_mark { ']' } else { ')' }, '）', ';', '}']);
        let ends = ends.ok_or(ReadError::Truncated)?;
        let (word, after) = rest.split_at(ends);
        let number = draft.steps.len() + 1;
        let turn = Stone::BOTH[draft.steps.len() % 2];
        match stone(word) {
            _ if is_mark && after.starts_with(']') => draft.leave_out(Part::Marks),
            Some((side, at)) if side == turn => draft.push(Action::Place(at), tally)?,
            Some(_) => return Err(ReadError::WrongSide { number, turn }),
            None => return Err(ReadError::unexpected(rest)),
        }
        *rest = after.strip_prefix([']', ')', '）']).unwrap_or(after);
    }
}

fn field(draft: &mut Draft, index: usize, value: String) -> Result<(), ReadError> {
    match (index, &*value) {
        (0, "C6" | "c6") => return Err(ReadError::bad_value("game", "C6 (Connect6)")),
        (0, _) | (_, "") => {}
        (1 | 2, _) => draft.record.players[index - 1] = value,
        (3, "先手胜") => draft.state(Stated::win(Stone::Black, None)),
        (3, "后手胜") => draft.state(Stated::win(Stone::White, None)),
        (3, _) => draft.state_field(&value),
        (4, _) => {
            let is_in_date = |c: char| c.is_ascii_digit() || ".-/".contains(c);
            let (first, place) = value.split_once(char::is_whitespace).unwrap_or((&value, ""));
            let (date, place) =
                if first.chars().all(is_in_date) { (first, place) } else { ("", &*value) };
            draft.record.date = date.replace(['.', '/'], "-");
            draft.comment(None, place.trim());
        }
        (5, _) => draft.record.title = value,
        _ => draft.comment(None, &value),
    }
    Ok(())
}

/// `B(H,8`.
fn stone(word: &str) -> Option<(Stone, Point)> {
    let word = plain(word).replace(|c: char| c.is_whitespace() || c == ',', "");
    let (side, at) = word.split_once('(')?;
    Some((super::result::side(side)?, at.parse().ok()?))
}
