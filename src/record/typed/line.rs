//! What a line of typed text is, by itself.

use crate::record::result::{Stated, side};
use crate::record::words::{Word, words};
use crate::rules::{Board, Point, Size, Stone};

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// In its plain form.
    pub text: &'a str,
    /// As it was typed, for names and titles.
    pub original: &'a str,
    pub number: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind<'a> {
    Blank,
    /// `-----`.
    Divider,
    /// `Black: Ann`.
    Field(Key, &'a str),
    Moves,
    /// Words, and then moves.
    Sentence(&'a str, &'a str),
    Words,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Player(Stone),
    Result,
    Rule,
    Size,
    Date,
    Title,
}

impl Key {
    pub fn of(name: &str) -> Option<Self> {
        let name = name.trim_matches(|c: char| !c.is_alphanumeric());
        if name.len() > 12 {
            return None;
        }
        side(name).map(Self::Player).or_else(|| {
            Some(match &*name.to_ascii_lowercase() {
                "result" | "winner" | "结果" => Self::Result,
                "rule" | "rules" | "variant" | "规则" => Self::Rule,
                "size" | "board" | "boardsize" | "board size" | "棋盘" => Self::Size,
                "date" | "日期" => Self::Date,
                "title" | "event" | "标题" | "赛事" | "標題" | "賽事" => Self::Title,
                _ => return None,
            })
        })
    }
}

impl<'a> Line<'a> {
    pub fn kind(self) -> Kind<'a> {
        let Self { text, original, .. } = self;
        // Chat programs put a fence around pasted text, with its kind after the first.
        let is_fence = |kind: &str| kind.bytes().all(|c| c.is_ascii_alphabetic());
        if text.trim().strip_prefix("```").is_some_and(is_fence) {
            return Kind::Blank;
        }
        if !text.contains(char::is_alphanumeric) {
            if ["---", "===", "___", "***", "~~~"].iter().any(|it| text.contains(it)) {
                return Kind::Divider;
            } else if words(text).next().is_none() {
                return Kind::Blank;
            }
        }
        if let Some((name, value)) = text.split_once([':', '='])
            && let Some(key) = Key::of(name)
            && !(matches!(key, Key::Player(_) | Key::Size) && holds_moves(value))
        {
            let typed = original.split_once([':', '=', '：', '＝']).map_or(value, |(_, it)| it);
            let is_text = matches!(key, Key::Player(_) | Key::Title);
            return Kind::Field(key, if is_text { typed } else { value }.trim());
        }
        match sentence(text) {
            Some((sentence, moves)) => Kind::Sentence(sentence, moves),
            None if looks_like_moves(text) => Kind::Moves,
            None => Kind::Words,
        }
    }

    /// The number that the line begins with, after any caption or colour.
    pub fn first_number(self) -> Option<usize> {
        let mut words = words(self.text).map(|(word, _)| word);
        match words.find(|word| !matches!(word, Word::Caption | Word::Side(_)))? {
            Word::Numbering(number) | Word::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Whether the numbers start again here. `1... i9` is not a new beginning.
    pub fn begins_game(self) -> bool {
        self.first_number() == Some(1) && !self.text.contains("1...")
    }

    /// The moves of `Black: h8 j10 h9`, if the line is so.
    pub fn moves_of(self, side: Stone) -> Option<impl Iterator<Item = &'a str> + Clone> {
        let mut words = words(self.text);
        let is_so = words.next()?.0 == Word::Side(side)
            && words.clone().all(|(word, _)| matches!(word, Word::Move(_)));
        is_so.then(|| words.map(|(_, spelled)| spelled))
    }
}

/// Whether text is mostly moves. A slip such as `hh8` counts as one, so that it is reported.
pub(in crate::record) fn looks_like_moves(text: &str) -> bool {
    let mut start = words(text).map(|(word, _)| word);
    if let [Some(Word::Numbering(_) | Word::Move(_)), Some(Word::Move(_))] =
        [start.next(), start.next()]
    {
        return true;
    }
    let (mut moves, mut prose) = (0, 0);
    let mut words = words(text);
    while let (rest, Some((word, spelled))) = (words.rest(), words.next()) {
        if moves > prose && Stated::in_text(rest, Some(Stone::Black)).is_some() {
            break;
        }
        match word {
            Word::Move(_) => moves += 1,
            Word::Other if is_slip(spelled) => moves += 1,
            Word::Other => prose += 1,
            _ => {}
        }
    }
    moves > prose
}

/// Whether a field's value is moves, and not a name such as `B2B`.
fn holds_moves(value: &str) -> bool {
    looks_like_moves(value) && !matches!(words(value).last(), Some((Word::Side(_), _)))
}

/// Whether words give the moves below them to White: `White`, `White stones`, or a table's
/// `White, Black`.
pub(super) fn gives_white_first(text: &str, is_first_game: bool) -> bool {
    let [white, black] = [Stone::White, Stone::Black].map(|side| Some(Word::Side(side)));
    let mut words =
        words(text).map(|(word, _)| word).filter(|it| !matches!(it, Word::Open | Word::Close));
    let last_two = words.clone().fold([None; 2], |[_, last], word| [last, Some(word)]);
    // At the top, such words are more likely a name.
    last_two == [white, black]
        || (!is_first_game && words.next() == white && words.nth(1).is_none())
}

pub(super) fn is_slip(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
    letters.starts_with(char::is_alphabetic)
        && letters.len() <= 2
        && (1..=2).contains(&(word.len() - letters.len()))
}

/// The words before a line's moves, and the moves. Without a colon it takes two moves, and words
/// that cannot be the pieces of another.
fn sentence(text: &str) -> Option<(&str, &str)> {
    let mut rest = words(text);
    let (mut moves, mut has_prose, mut may_end) = (None, false, false);
    while let (before, Some((word, spelled))) = (rest.rest(), rest.next()) {
        let is_move = |word| matches!(word, Some((Word::Move(_), _)));
        match word {
            Word::Move(_) => moves = Some(before),
            Word::Numbering(1) if spelled != "1:" && is_move(rest.clone().next()) => {
                moves = Some(before);
            }
            Word::Other if is_slip(spelled) => return None,
            Word::Other => (has_prose, may_end) = (true, spelled.len() > 2 || has_prose),
            Word::Number(_) => may_end = false,
            _ => {}
        }
        if moves.is_some() {
            break;
        }
    }
    let moves = moves.filter(|&moves| has_prose && looks_like_moves(moves))?;
    let before = &text[..text.len() - moves.len()];
    let has_colon = before.trim_end().ends_with(':');
    let is_sentence = has_colon || (may_end && points(moves).nth(1).is_some());
    is_sentence.then(|| (before.trim().trim_end_matches(':').trim_end(), moves))
}

pub(super) fn points(text: &str) -> impl Iterator<Item = Point> + Clone {
    words(text).filter_map(|(word, _)| if let Word::Move(it) = word { it.point() } else { None })
}

/// The points of a game so far, by which the next game is told from more of the same.
#[derive(Clone)]
pub(super) struct Seen {
    board: Board,
    first: Option<Point>,
}

impl Seen {
    pub fn new(points: impl Iterator<Item = Point>) -> Self {
        let mut seen = Self { board: Board::new(Size::MAX), first: None };
        seen.add(points);
        seen
    }

    pub fn add(&mut self, points: impl Iterator<Item = Point>) {
        for at in points {
            self.first = self.first.or(Some(at));
            self.board.set(at, Some(Stone::Black));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.first.is_none()
    }

    pub fn has(&self, at: Point) -> bool {
        self.board.get(at).is_some()
    }

    /// How many points come again, with one more if the first is the first again. One alone is
    /// more likely a slip than a new game.
    pub fn repeats(&self, points: impl Iterator<Item = Point> + Clone) -> usize {
        let begins_alike = self.first.is_some() && points.clone().next() == self.first;
        points.filter(|&at| self.has(at)).count() + usize::from(begins_alike)
    }
}

/// Whether the lines are a list of games, not one game wrapped: they use the same points again.
pub(super) fn is_game_a_line<'a>(lines: impl Iterator<Item = Line<'a>>) -> bool {
    let mut seen = Seen::new(std::iter::empty());
    let (mut repeats, mut long_lines, mut all_lines) = (0, 0, 0);
    for Line { text, .. } in lines {
        repeats += seen.repeats(points(text));
        seen.add(points(text));
        all_lines += 1;
        long_lines += usize::from(points(text).nth(2).is_some());
    }
    // In a column of single moves or pairs, any repeat is a slip.
    repeats > 1 && long_lines * 2 > all_lines
}
