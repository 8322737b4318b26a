//! Links that carry a game, alone or inside a message: ours, Gomocalc's and PlayOK's.

use super::draft::Draft;
use super::limits::Tally;
use super::words::{Word, plain, words};
use super::{ReadError, charset, link, playok, typed};
use crate::rules::{Rule, Size};
use percent_encoding::percent_decode_str;

/// The game of each line that has such a link.
pub(super) fn read(text: &str, tally: &mut Tally) -> Result<Vec<Draft>, ReadError> {
    let mut drafts = Vec::new();
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| line.contains(['#', '=', '%'])) {
        let line = percent_decode_str(line).decode_utf8_lossy();
        drafts.extend(games(&line, tally).map_err(|error| error.on_line(number))?);
    }
    Ok(drafts)
}

fn games(line: &str, tally: &mut Tally) -> Result<Vec<Draft>, ReadError> {
    if let Some((_, encoded)) = line.split_once("g=gm.") {
        return playok::read(&plain(&charset::text(&base64(encoded), None)), tally);
    }
    if let Some((_, moves)) = line.split_once("g=gm+") {
        let moves = moves.split(['#', '&']).next().unwrap_or_default();
        let draft = game(until_prose(moves), tally)?;
        return Ok(vec![Draft { rule: Some(Rule::Standard), ..draft }]);
    }
    fragment(line).map(|link| game(until_prose(link), tally)).into_iter().collect()
}

/// The line from where a link's game begins. Titles such as `Game #A1` and `Black=Ann` have none.
fn fragment(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let in_url = line.match_indices('#').find_map(|(at, _)| {
        let rest = line[at + 1..].trim_start_matches('/');
        let bare_moves = !line[..at].ends_with(char::is_whitespace)
            && rest.starts_with(char::is_alphabetic)
            && matches!(peek(rest), Some((Word::Move(_), _)));
        (bare_moves || has_key(rest)).then_some(rest)
    });
    let has_stones = || line.contains("moves=") || line.contains("setup=");
    in_url.or_else(|| (has_key(line) && has_stones()).then_some(line))
}

fn has_key(link: &str) -> bool {
    ["moves=", "rule=", "size=", "setup=", "turn=", "black=", "white=", "opening=", "clock="]
        .iter()
        .any(|key| link.get(..key.len()).is_some_and(|start| start.eq_ignore_ascii_case(key)))
}

/// The first word, from the first few characters, so that a long line is not read over and over.
fn peek(text: &str) -> Option<(Word, &str)> {
    words(&text[..text.char_indices().nth(4).map_or(text.len(), |(at, _)| at)]).next()
}

/// A link without the sentence or markup around it. Moves may have spaces between them.
fn until_prose(link: &str) -> &str {
    let link = link.split(['"', '<', '>', ')', ']']).next().unwrap_or_default();
    let is_prose = |rest: &str| match peek(rest) {
        None | Some((Word::Move(_) | Word::Numbering, _)) => false,
        // A mistyped move stays, to be reported.
        Some((Word::Other, spelled)) => !spelled.ends_with(|c: char| c.is_ascii_digit()),
        Some(_) => true,
    };
    let end = link
        .match_indices(char::is_whitespace)
        .find(|(at, space)| is_prose(&link[at + space.len()..]));
    let link = &link[..end.map_or(link.len(), |(at, _)| at)];
    link.trim_end_matches(|c: char| c.is_whitespace() || ".,!?'".contains(c))
}

fn game(text: &str, tally: &mut Tally) -> Result<Draft, ReadError> {
    let mut draft = Draft::new(Size::default(), tally)?;
    draft.record.start = link::start(text)?;
    draft.rule = link::value(text, "rule")?;
    draft.record.opening = link::value(text, "opening")?.unwrap_or_default();
    let moves = link::value::<String>(text, "moves")?.unwrap_or_default();
    typed::add_moves(&mut draft, &moves, tally)?;
    let no_stones = draft.record.start.board.stones().next().is_none();
    if no_stones && link::value::<Size>(text, "size")?.is_none() {
        typed::fit_board(&mut draft);
    }
    Ok(draft)
}

/// Either alphabet, as far as the first other character.
fn base64(text: &str) -> Vec<u8> {
    let digits = text.bytes().map_while(|c| match c {
        b'A'..=b'Z' => Some(c - b'A'),
        b'a'..=b'z' => Some(c - b'a' + 26),
        b'0'..=b'9' => Some(c - b'0' + 52),
        b'+' | b'-' => Some(62),
        b'/' | b'_' => Some(63),
        _ => None,
    });
    let (mut bytes, mut bits, mut count) = (Vec::new(), 0_u16, 0);
    for digit in digits {
        bits = bits << 6 | u16::from(digit);
        count += 6;
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    bytes
}
