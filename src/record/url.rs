//! Links that carry a game, alone or inside a message: ours, Gomocalc's, PlayOK's, and those of
//! [`sites`].

use super::charset::Charset;
use super::draft::Draft;
use super::found::Found;
use super::limits::Tally;
use super::typed::{self, Moves};
use super::words::{Word, plain, words};
use super::{ReadError, link, sites, tagged};
use crate::rules::{Rule, Size};
use base64::engine::{Engine, GeneralPurpose, general_purpose::NO_PAD};
use percent_encoding::percent_decode_str;

/// The game of each line that has such a link.
pub(super) fn read(text: &str, tally: &mut Tally) -> Result<Found, ReadError> {
    let mut found = Found::new(tally);
    let mut lines = text.lines().map(str::trim).zip(1..).peekable();
    while let Some((line, number)) = lines.next() {
        let Some(mut link) = games(line, tally) else {
            found.has_text = found.has_text || typed::looks_like_moves(line);
            continue;
        };
        // What is only looked at is not counted.
        let is_link = |line| games(line, &mut Tally::new(tally.limits)).is_some();
        let mut above = line;
        while let Some((rest, below)) = lines.next_if(|(it, _)| goes_on(above, it, || is_link(it)))
        {
            link = link.and(Err(ReadError::BrokenLink.on_line(below)));
            above = rest;
        }
        match link {
            Ok(games) => found.nest(games, number),
            Err(error) => found.skip(error.on_line(number))?,
        }
    }
    Ok(found)
}

/// Whether a mail program seems to have broken the link that ends `above`, and `line` is the rest.
fn goes_on(above: &str, line: &str, is_link: impl Fn() -> bool) -> bool {
    let last = above.rsplit(char::is_whitespace).next().unwrap_or_default();
    let line = line.trim_start_matches(['>', ' ']);
    let first = line.split(char::is_whitespace).next().unwrap_or_default();
    if !last.contains(['#', '=', '%']) || first.contains("://") || first.contains('#') {
        false
    } else if is_link() {
        last.ends_with('&')
    } else {
        first.contains(['&', '=', '%'])
            || (first == line && first.contains(|c: char| c.is_ascii_digit()))
            || typed::looks_like_moves(first)
    }
}

/// None if the line has no link.
fn games(line: &str, tally: &mut Tally) -> Option<Result<Found, ReadError>> {
    if !line.contains(['#', '=', '%']) {
        return None;
    }
    let line = percent_decode_str(line).decode_utf8_lossy();
    if let Some((_, encoded)) = line.split_once("g=gm.") {
        let games = base64(encoded).and_then(|bytes| {
            let (text, _) = Charset::of(&bytes, None).decode(&bytes);
            tagged::read(&plain(&text), true, tally)
        });
        return Some(games).filter(|games| !games.as_ref().is_ok_and(|it| it.count() == 0));
    }
    let draft = if let Some((_, moves)) = line.split_once("g=gm+") {
        let moves = moves.split(['#', '&']).next().unwrap_or_default();
        let rule = Some(Rule::Standard);
        game(until_prose(moves), tally).map(|draft| Draft { rule, ..draft })
    } else {
        sites::read(&line, tally).or_else(|| Some(game(until_prose(fragment(&line)?), tally)))?
    };
    Some(draft.map(Found::only))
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
        None | Some((Word::Move(_) | Word::Numbering(_), _)) => false,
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
    let mut game = Moves::new(draft);
    game.add_line(&moves, tally)?;
    let mut draft = game.draft;
    let no_stones = draft.record.start.board.stones().next().is_none();
    if no_stones && link::value::<Size>(text, "size")?.is_none() {
        typed::fit_board(&mut draft);
    }
    Ok(draft)
}

/// Either alphabet, as far as the first other character.
fn base64(text: &str) -> Result<Vec<u8>, ReadError> {
    const ENGINE: GeneralPurpose = GeneralPurpose::new(
        &base64::alphabet::URL_SAFE,
        NO_PAD.with_decode_allow_trailing_bits(true),
    );
    let digits = text.split(|c: char| !c.is_ascii_alphanumeric() && !"+/-_".contains(c)).next();
    let digits = digits.unwrap_or_default().replace('+', "-").replace('/', "_");
    ENGINE.decode(digits).map_err(|_| ReadError::Truncated)
}
