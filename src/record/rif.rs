//! RenjuNet's `.rif`: XML in which games name their players, rule and tournament by id.

use super::draft::Draft;
use super::error::{LineCounter, excerpt};
use super::found::Found;
use super::limits::Tally;
use super::result::of_score;
use super::rule_name;
use super::typed::Moves;
use super::{Note, Part, ReadError};
use crate::rules::{Rule, Size, Stone};
use fnv::FnvHashMap;
use xmlparser::{ElementEnd, Reference, Stream, Token, Tokenizer};

/// A game's attributes that hold an id, each with the element that has that id.
const LINKS: [(&str, &str); 4] =
    [("black", "player"), ("white", "player"), ("rule", "rule"), ("tournament", "tournament")];

/// The label in `<?xml version="1.0" encoding="..."?>`.
pub(super) fn charset(bytes: &[u8]) -> Option<&[u8]> {
    let declaration = bytes.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let mut pieces = declaration.split(|byte| b"\"'".contains(byte));
    pieces.find(|piece| piece.ends_with(b"encoding=")).and(pieces.next())
}

pub(super) fn start(text: &str) -> Option<usize> {
    find(text, "database")
}

/// Where the first such tag begins.
fn find(text: &str, name: &str) -> Option<usize> {
    text.match_indices('<').map(|(at, _)| at).find(|at| {
        text[at + 1..].split_at_checked(name.len()).is_some_and(|(word, rest)| {
            word.eq_ignore_ascii_case(name) && rest.starts_with(['>', ' ', '\t', '\n'])
        })
    })
}

pub(super) fn read(text: &str, tally: &mut Tally) -> Result<Found, ReadError> {
    let mut reader = Reader {
        found: Found::new(tally),
        tally,
        counter: LineCounter::new(text),
        names: FnvHashMap::default(),
        links: Vec::new(),
        game: None,
        place: 0,
        passed: 0,
        has_games: false,
    };
    let mut next = start(text);
    while let Some(from) = next {
        next = reader.read_from(text, from)?;
    }
    reader.finish()
}

/// A tag with its attributes, still escaped.
#[derive(Default)]
struct Tag<'a> {
    name: String,
    attributes: Vec<(String, &'a str)>,
}

impl<'a> Tag<'a> {
    fn get(&self, name: &str) -> &'a str {
        self.attributes.iter().find(|it| it.0 == name).map_or("", |it| it.1.trim())
    }
}

/// The game being read.
struct Game<'a> {
    moves: Moves,
    /// For each of [`LINKS`].
    ids: [&'a str; 4],
    begins: usize,
    /// The element in it that is open, and the text in that so far.
    child: Option<(String, String)>,
}

struct Reader<'a, 't> {
    found: Found,
    tally: &'t mut Tally,
    counter: LineCounter<'a>,
    /// By element and id: the name, and a tournament's first day.
    names: FnvHashMap<(&'static str, &'a str), [String; 2]>,
    /// The ids of each game found. The elements that have them may come later.
    links: Vec<[&'a str; 4]>,
    game: Option<Game<'a>>,
    /// Where the last tag began, or where the XML went wrong.
    place: usize,
    /// No game begins before this that has not been read.
    passed: usize,
    has_games: bool,
}

impl<'a> Reader<'a, '_> {
    /// Reads to the end, or passes over a bad game and says where the next one begins.
    fn read_from(&mut self, text: &'a str, from: usize) -> Result<Option<usize>, ReadError> {
        let Err(error) = self.elements(&text[from..], from) else { return Ok(None) };
        let begins = self.game.take().map(|game| game.begins);
        let place = begins.filter(|_| error == ReadError::Truncated).unwrap_or(self.place);
        let error = error.on_line(self.counter.line_at(place));
        if !self.has_games {
            return Err(error);
        }
        self.found.skip(error)?;
        Ok(find(&text[self.passed..], "game").map(|at| self.passed + at))
    }

    fn elements(&mut self, text: &'a str, offset: usize) -> Result<(), ReadError> {
        let (mut tag, mut done) = (Tag::default(), 0);
        for token in Tokenizer::from_fragment(text, 0..text.len()) {
            let Ok(token) = token else {
                let rest = text[done..].trim_start();
                self.place = offset + text.len() - rest.len();
                let length = markup_length(rest);
                self.passed = self.place + length.unwrap_or(rest.len());
                return Err(length.map_or(ReadError::Truncated, |_| ReadError::unexpected(rest)));
            };
            done = token.span().end();
            self.passed = offset + done;
            match token {
                Token::ElementStart { local, span, .. } => {
                    self.place = offset + span.start();
                    tag.name = local.to_ascii_lowercase();
                    tag.attributes.clear();
                    if tag.name == "game" {
                        self.begin_game()?;
                    }
                }
                Token::Attribute { local, value, .. } => {
                    tag.attributes.push((local.to_ascii_lowercase(), value.as_str()));
                }
                Token::ElementEnd { end: ElementEnd::Close(_, name), .. } => {
                    self.close(&name.to_ascii_lowercase())?;
                    if name.eq_ignore_ascii_case("database") {
                        self.found.has_text |= text[done..].contains(char::is_alphanumeric);
                        return Ok(());
                    }
                }
                Token::ElementEnd { end, .. } => {
                    self.open(&tag);
                    if end == ElementEnd::Empty {
                        self.close(&tag.name)?;
                    }
                }
                Token::Text { text } => self.text(&unescape(&text)),
                Token::Cdata { text, .. } => self.text(&text),
                _ => {}
            }
        }
        self.place = offset + text.trim_end().len();
        self.passed = self.place;
        Err(ReadError::Truncated)
    }

    fn begin_game(&mut self) -> Result<(), ReadError> {
        self.has_games = true;
        if self.game.is_some() {
            self.passed = self.place;
            return Err(ReadError::unexpected("<game"));
        }
        let mut draft = Draft::new(Size::default(), self.tally)?;
        draft.guesses = &[Rule::Renju, Rule::Standard];
        self.game =
            Some(Game { moves: Moves::new(draft), ids: [""; 4], begins: self.place, child: None });
        Ok(())
    }

    fn open(&mut self, tag: &Tag<'a>) {
        match &mut self.game {
            Some(game) if tag.name == "game" => {
                game.ids = LINKS.map(|(attribute, _)| tag.get(attribute));
                describe(&mut game.moves.draft, tag);
            }
            // Markup inside a text is passed over, and its words are kept.
            Some(game) => drop(game.child.get_or_insert_with(|| (tag.name.clone(), String::new()))),
            None => {
                if let Some(&(_, element)) = LINKS.iter().find(|it| it.1 == tag.name) {
                    let name = [tag.get("name"), tag.get("surname")].join(" ");
                    let day =
                        Some(tag.get("start")).filter(|it| !it.is_empty() && !it.starts_with('0'));
                    let texts = [name.trim(), day.unwrap_or(tag.get("year"))];
                    let texts = texts.map(|it| unescape(it).replace(['\r', '\n'], " "));
                    self.names.insert((element, tag.get("id")), texts);
                }
            }
        }
    }

    fn text(&mut self, more: &str) {
        match &mut self.game {
            Some(Game { child: Some((_, text)), .. }) => text.push_str(more),
            Some(game) if !more.trim().is_empty() => game.moves.draft.leave_out(Part::Text),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) -> Result<(), ReadError> {
        let Some(game) = &mut self.game else { return Ok(()) };
        if let Some((_, text)) = game.child.take_if(|(open, _)| open == name) {
            match name {
                _ if text.trim().is_empty() => {}
                "move" => game.moves.add_line(&text, self.tally)?,
                "info" => game.moves.draft.comment(None, text.trim()),
                _ => game.moves.draft.leave_out_field(name),
            }
        } else if name == "database" || name == "game" && game.child.is_some() {
            return Err(ReadError::unexpected(&format!("</{name}>")));
        } else if let Some(game) = self.game.take_if(|_| name == "game") {
            self.found.drafts.push(game.moves.draft);
            self.links.push(game.ids);
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Found, ReadError> {
        for (draft, ids) in self.found.drafts.iter_mut().zip(self.links) {
            let mut texts: [[String; 2]; 4] = Default::default();
            for (((attribute, element), id), texts) in LINKS.into_iter().zip(ids).zip(&mut texts) {
                if let Some(known) = self.names.get(&(element, id)) {
                    self.tally.copy(known[0].len() + known[1].len())?;
                    texts.clone_from(known);
                } else if !id.is_empty() {
                    draft.leave_out_field(attribute);
                }
            }
            let [[black, _], [white, _], [rule, _], [title, date]] = texts;
            let record = &mut draft.record;
            (record.players, record.title, record.date) = ([black, white], title, date);
            // RenjuNet's Gomoku is won by exactly five.
            let is_gomoku = rule.to_ascii_lowercase().contains("gomoku");
            draft.rule = rule_name::read(&rule).or(is_gomoku.then_some(Rule::Standard));
        }
        Ok(self.found)
    }
}

/// How much of this bad XML can hold no game: a comment or the like, or else nothing. None if the
/// file ends inside it.
fn markup_length(text: &str) -> Option<usize> {
    let ends = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
    match ends.into_iter().find(|(opening, _)| text.starts_with(opening)) {
        Some((_, end)) => text.find(end),
        None => text.contains('>').then(|| usize::from(text.starts_with('<'))),
    }
}

/// Takes what a game's own tag says of it.
fn describe(draft: &mut Draft, tag: &Tag) {
    for (name, value) in &tag.attributes {
        match (&**name, value.trim()) {
            // The opening follows from the moves.
            ("id" | "opening", _) | (_, "" | "-") | ("btime" | "wtime", "0") => {}
            ("bresult", score) => {
                let halves = score.replace(',', ".").parse().map(|score: f64| 2.0 * score);
                match (0..=2).find(|&it| halves == Ok(f64::from(it))) {
                    Some(halves) => draft.record.result = Some(of_score(halves, Stone::Black)),
                    None => draft.note(Note::ResultUnclear(excerpt(score))),
                }
            }
            ("btime" | "wtime", _) => draft.leave_out(Part::Times),
            (name, _) if LINKS.iter().any(|it| it.0 == name) => {}
            (name, _) => draft.leave_out_field(name),
        }
    }
}

/// An `&` that begins no known entity stands for itself.
fn unescape(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let piece = format!("&{piece}");
        let mut stream = Stream::from(&*piece);
        if let Some(Reference::Char(c)) = stream.try_consume_reference() {
            plain.push(c);
            plain.push_str(&piece[stream.pos()..]);
        } else {
            plain.push_str(&piece);
        }
    }
    plain
}
