use super::games::Games;
use super::marks::Marks;
use super::setup::Setup;
use super::tokens::{Token, Tokens, point, unescape};
use crate::game::Action;
use crate::record::draft::{Draft, from_top};
use crate::record::limits::Tally;
use crate::record::tree::append;
use crate::record::{Note, Part, ReadError};
use crate::rules::{Board, Point, Size, Stone};

/// Reads one tree. After an error, `tokens.start` is its place.
pub(super) fn game_tree(tokens: &mut Tokens, tally: &mut Tally) -> Result<Vec<Draft>, ReadError> {
    let begins = tokens.start;
    let mut reader = Reader::new(Draft::new(Size::default(), tally)?);
    let mut property = None;
    let (mut latest, mut is_main_line) = ([None; 2], true);
    while let Some(token) = tokens.next()? {
        if matches!(token, Token::Close)
            && std::mem::take(&mut is_main_line)
            && matches!(latest, [Some(Token::Open), Some(Token::Node)])
        {
            reader.draft.main_moves = Some(reader.cursor.moves as usize);
        }
        latest = [latest[1], Some(token)];
        match token {
            Token::Name(name) => property = Some(name),
            Token::Value(value) => {
                let name = property.ok_or_else(|| ReadError::unexpected("["))?;
                reader.property(name, value, tally)?;
            }
            Token::Node | Token::Open | Token::Close => {
                property = None;
                reader.punctuation(token);
                if reader.open == 0 {
                    tokens.expect_no_node()?;
                    tokens.start = begins;
                    return reader.finish(tally);
                }
            }
        }
    }
    tokens.start = begins;
    Err(ReadError::Truncated)
}

/// The end of the line being read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Cursor {
    moves: u32,
    /// The last move's index among the steps.
    step: Option<u32>,
    /// The line has met a setup that a record cannot hold.
    stopped: bool,
}

struct Reader<'a> {
    /// Until the size is certain, its rows count from the top.
    draft: Draft,
    games: Games<'a>,
    /// A bracket has opened or a move has come since the last bracket closed.
    is_in_line: bool,
    setup: Setup,
    /// How many brackets were open at the deepest setup.
    setup_depth: usize,
    /// The variation that gave the start position has ended, so no other fits it.
    setup_left: bool,
    cursor: Cursor,
    open: usize,
    /// The cursor to go back to as brackets close, and how many brackets running share it.
    forks: Vec<(Cursor, usize)>,
    nodes: usize,
    /// A comment that may belong to a move later in its node.
    pending: String,
    marks: Marks,
    /// The node being read has had a move.
    has_moved: bool,
}

impl<'a> Reader<'a> {
    fn new(draft: Draft) -> Self {
        Self {
            draft,
            games: Games::new(),
            is_in_line: false,
            setup: Setup::default(),
            setup_depth: 0,
            setup_left: false,
            cursor: Cursor::default(),
            open: 0,
            forks: Vec::new(),
            nodes: 0,
            pending: String::new(),
            marks: Marks::default(),
            has_moved: false,
        }
    }

    fn size(&self) -> Size {
        self.draft.record.start.board.size()
    }

    fn step(&self) -> Option<usize> {
        self.cursor.step.map(|step| step as usize)
    }

    fn punctuation(&mut self, token: Token) {
        self.attach_comment();
        self.attach_marks();
        self.has_moved = false;
        match token {
            Token::Open => {
                self.open += 1;
                self.is_in_line = true;
                match self.forks.last_mut() {
                    Some((cursor, count)) if *cursor == self.cursor => *count += 1,
                    _ => self.forks.push((self.cursor, 1)),
                }
            }
            Token::Close => {
                if std::mem::take(&mut self.is_in_line) {
                    self.games.end_line(self.cursor.step);
                }
                self.games.close(self.open);
                self.setup_left |= self.open == self.setup_depth;
                self.open -= 1;
                if let Some((cursor, count)) = self.forks.pop() {
                    self.cursor = cursor;
                    self.forks.extend((count > 1).then_some((cursor, count - 1)));
                }
            }
            _ => self.nodes += 1,
        }
    }

    fn attach_comment(&mut self) {
        if !self.cursor.stopped {
            self.draft.comment(self.step(), &self.pending);
        }
        self.pending.clear();
    }

    fn attach_marks(&mut self) {
        if self.cursor.stopped {
            self.marks.discard();
        } else {
            self.marks.place(self.step(), self.size(), &mut self.draft);
        }
    }

    fn property(&mut self, name: &str, value: &'a str, tally: &mut Tally) -> Result<(), ReadError> {
        let bad = || ReadError::bad_value(name, value);
        match &*short_name(name) {
            "B" => self.play(Stone::Black, value, tally)?,
            "W" => self.play(Stone::White, value, tally)?,
            "AB" => self.set_up(value, Some(Stone::Black)).ok_or_else(bad)?,
            "AW" => self.set_up(value, Some(Stone::White)).ok_or_else(bad)?,
            "AE" => self.set_up(value, None).ok_or_else(bad)?,
            "PL" if self.draft.steps.is_empty() => {
                self.draft.record.start.turn = side(value).ok_or_else(bad)?;
            }
            "SZ" => {
                let size = size(value).filter(|&it| it == self.size() || !self.marks.are_placed);
                self.draft.record.start.board = Board::new(size.ok_or_else(bad)?);
            }
            "C" | "GC" => {
                append(&mut self.pending, &unescape(value));
                // Some files have the game's comment and then every move in the first node.
                if self.nodes <= 1 {
                    self.attach_comment();
                }
            }
            // These say how the file is written or printed, or follow from the moves.
            "GM" | "FF" | "CA" | "AP" | "ST" | "PM" | "FG" | "PL" | "MN" => {}
            // Go editors write a komi and a handicap of none.
            "KM" | "HA" if value.parse() == Ok(0.0) => {}
            _ if unescape(value).trim().is_empty() => {}
            name if self.marks.take(name, value, &mut self.draft, tally)? => {}
            "TM" | "OT" | "BL" | "WL" | "OB" | "OW" => self.draft.leave_out(Part::Times),
            name if self.games.describe(name, value, self.open, tally)? => {}
            name => self.draft.leave_out_field(name),
        }
        Ok(())
    }

    fn play(&mut self, stone: Stone, value: &str, tally: &mut Tally) -> Result<(), ReadError> {
        let action = match point(value) {
            Some((column, row)) => Action::Place(Point::new(column, row)),
            None if value.trim().is_empty() || value == "pass" => Action::Pass,
            None => return Err(ReadError::bad_value(["B", "W"][stone.index()], value)),
        };
        // Some files have every move in one node.
        if std::mem::replace(&mut self.has_moved, true) {
            self.attach_marks();
        }
        if self.cursor.stopped || self.setup_left {
            self.stop();
            return Ok(());
        }
        if self.draft.steps.is_empty() {
            self.draft.record.start.turn = stone;
        }
        if (stone == self.draft.record.start.turn) != self.cursor.moves.is_multiple_of(2) {
            self.draft.note(Note::PassAdded);
            self.advance(Action::Pass, tally)?;
        }
        self.advance(action, tally)?;
        self.attach_comment();
        Ok(())
    }

    fn advance(&mut self, action: Action, tally: &mut Tally) -> Result<(), ReadError> {
        self.cursor.step = Some(self.draft.steps.len() as u32);
        self.cursor.moves += 1;
        self.is_in_line = true;
        self.draft.branch(self.cursor.moves - 1, action, tally)
    }

    fn set_up(&mut self, value: &str, stone: Option<Stone>) -> Option<()> {
        if value.trim().is_empty() {
            Some(())
        } else if self.draft.steps.is_empty() && !self.setup_left {
            self.setup_depth = self.open;
            self.setup.put(value, stone)
        } else {
            self.stop();
            Some(())
        }
    }

    fn stop(&mut self) {
        self.cursor.stopped = true;
        self.draft.note(Note::SetupSkipped);
    }

    fn finish(mut self, tally: &mut Tally) -> Result<Vec<Draft>, ReadError> {
        let size = self.size();
        self.draft.record.start.board = self.setup.board(size).map_err(|(side, x, y)| {
            let value: String = [x, y].iter().map(|index| char::from(b'a' + index)).collect();
            ReadError::bad_value(["AB", "AW"][side.index()], &value)
        })?;
        for step in &mut self.draft.steps {
            step.action = match step.action.point() {
                // `tt` is the old way to pass, on boards too small to have that point.
                Some(Point { column: 19, row: 19 }) if size < Size::MAX => Action::Pass,
                Some(at) => Action::Place(from_top(size, at.column, at.row)),
                None => Action::Pass,
            };
        }
        self.games.split(self.draft, tally)
    }
}

/// Old files spell names out, as in `AddBlack`, where only the capitals count.
fn short_name(name: &str) -> std::borrow::Cow<'_, str> {
    if !name.contains(|c: char| c.is_ascii_lowercase()) {
        name.into()
    } else if name.contains(|c: char| c.is_ascii_uppercase()) {
        name.chars().filter(|c| !c.is_ascii_lowercase()).collect()
    } else {
        name.to_ascii_uppercase().into()
    }
}

fn side(value: &str) -> Option<Stone> {
    match value.trim() {
        "B" | "b" | "1" => Some(Stone::Black),
        "W" | "w" | "2" => Some(Stone::White),
        name => name.parse().ok(),
    }
}

fn size(value: &str) -> Option<Size> {
    let (width, height) = value.split_once(':').unwrap_or((value, value));
    width.trim().parse().ok().filter(|_| width.trim() == height.trim())
}
