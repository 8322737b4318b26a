//! One change to a record on the study board, and the way back from it.

use super::matchup::result_word;
use gomoku::game::{Action, Game, Protocol};
use gomoku::record::{GameResult, Mark, Memo, NodeId, Record, Shape, Tree, WonBy};
use gomoku::rules::{Board, Point, Symmetry};
use serde::{Deserialize, Serialize};

pub const SHAPES: [(Shape, &str); 4] =
    [(Shape::Triangle, "△"), (Shape::Circle, "○"), (Shape::Square, "□"), (Shape::Cross, "×")];

/// A place in the tree is named by the moves that lead to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edit {
    Add(Vec<Action>),
    Remove(Vec<Action>),
    Promote(Vec<Action>),
    Comment(Vec<Action>, String),
    /// A label, or one of [`SHAPES`]. The empty text clears the point.
    Mark(Vec<Action>, Point, String),
    Move(Motion),
    Details(Details),
}

/// Of every stone and mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motion {
    Turn,
    Mirror,
    /// Columns to the right, and rows up.
    Shift(i8, i8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    pub players: [String; 2],
    pub title: String,
    pub date: String,
    /// `black`, `white`, `draw` or empty.
    pub result: String,
}

pub enum Undo {
    Tree(Memo),
    Move(Motion),
    Details(Details, Option<WonBy>),
}

impl Edit {
    /// The moves to the place where it is made.
    pub fn line(&self) -> Option<&[Action]> {
        match self {
            Self::Add(line)
            | Self::Remove(line)
            | Self::Promote(line)
            | Self::Comment(line, _)
            | Self::Mark(line, ..) => Some(line),
            Self::Move(_) | Self::Details(_) => None,
        }
    }

    /// None, changing nothing, if it would take a stone off the board or make a move illegal.
    pub fn apply(&self, record: &mut Record) -> Option<Undo> {
        let line = self.line().unwrap_or_default();
        let mut game = Game::from_position(record.start.clone());
        let (known, count) = locate(&record.tree, line);
        if count < line.len() {
            line.iter().try_for_each(|&it| game.apply(it).ok().filter(|()| it.is_move()))?;
        }
        let tree = &mut record.tree;
        let memo = tree.memo(known);
        let node = line[count..].iter().fold(known, |node, &action| tree.add(node, action));
        match self {
            Self::Add(_) => {}
            Self::Remove(_) => tree.remove(node),
            Self::Promote(_) => tree.promote(node),
            Self::Comment(_, text) => tree.set_comment(node, text.clone()),
            Self::Mark(_, at, _) if !game.size().contains(*at) => {}
            Self::Mark(_, at, text) => {
                tree.remove_mark(node, *at);
                let shape = SHAPES.iter().find(|it| it.1 == text);
                tree.add_mark(
                    node,
                    shape.map_or(Mark::label(*at, text), |it| Mark::shape(*at, it.0)),
                );
            }
            Self::Move(motion) => return motion.apply(record).then_some(Undo::Move(*motion)),
            Self::Details(details) => {
                let undo = Undo::Details(Details::of(record), record.won_by);
                details.clone().put_in(record);
                return Some(undo);
            }
        }
        Some(Undo::Tree(memo))
    }
}

impl Undo {
    pub fn apply(self, record: &mut Record) {
        match self {
            Self::Tree(memo) => record.tree.restore(memo),
            Self::Move(motion) => motion.carry(record, true),
            Self::Details(details, won_by) => {
                details.put_in(record);
                record.won_by = won_by;
            }
        }
    }
}

/// The last node of a line that the tree has, and how many moves lead to it.
pub fn locate(tree: &Tree, line: &[Action]) -> (NodeId, usize) {
    let mut node = Tree::ROOT;
    for (count, &action) in line.iter().enumerate() {
        match tree.children(node).find(|&it| tree.action(it) == Some(action)) {
            Some(child) => node = child,
            None => return (node, count),
        }
    }
    (node, line.len())
}

impl Details {
    pub fn of(record: &Record) -> Self {
        let Record { players, title, date, result, .. } = record;
        Self {
            players: players.clone(),
            title: title.clone(),
            date: date.clone(),
            result: result_word(*result),
        }
    }

    fn put_in(self, record: &mut Record) {
        let draw = (self.result == "draw").then_some(GameResult::Draw);
        let result = self.result.parse().map(GameResult::Win).ok().or(draw);
        record.won_by.take_if(|_| record.result != result);
        (record.players, record.title, record.date, record.result) =
            (self.players, self.title, self.date, result);
    }
}

impl Motion {
    fn apply(self, record: &mut Record) -> bool {
        let is_shift = matches!(self, Self::Shift(..));
        // An opening protocol speaks of the centre.
        if is_shift && (record.opening.protocol != Protocol::Free || !self.keeps_on_board(record)) {
            return false;
        }
        self.carry(record, false);
        // Away from the edge, two threes may become a foul.
        let is_legal = !is_shift || is_legal(record);
        if !is_legal {
            self.carry(record, true);
        }
        is_legal
    }

    fn keeps_on_board(self, Record { start, tree, .. }: &Record) -> bool {
        let moves = tree.walk().filter_map(|id| tree.action(id)?.point());
        let marks = tree.walk().flat_map(|id| tree.marks(id)).map(|mark| mark.at);
        let mut points = start.board.stones().map(|it| it.0).chain(moves).chain(marks);
        points.all(|at| start.board.size().contains(self.point(at, &start.board, false)))
    }

    fn carry(self, record: &mut Record, is_back: bool) {
        let before = record.start.board.clone();
        let to = |at| self.point(at, &before, is_back);
        record.start.board = Board::new(before.size());
        for (at, stone) in before.stones() {
            record.start.board.set(to(at), Some(stone));
        }
        for action in &mut record.opening.made {
            if let Action::Offer(at) = action {
                *at = to(*at);
            }
        }
        record.tree.move_points(to);
    }

    /// What Undo may bring back is moved too, even off the board, so this loses no point.
    fn point(self, at: Point, board: &Board, is_back: bool) -> Point {
        let symmetry = match self {
            Self::Turn => Symmetry::TURN,
            Self::Mirror => Symmetry::MIRROR,
            Self::Shift(right, up) => {
                let [right, up] =
                    [right, up].map(|by| if is_back { by.wrapping_neg() } else { by });
                return Point::new(
                    at.column.wrapping_add_signed(right),
                    at.row.wrapping_add_signed(up),
                );
            }
        };
        (if is_back { symmetry.inverse() } else { symmetry }).point(at, board.size()).unwrap_or(at)
    }
}

fn is_legal(Record { start, tree, .. }: &Record) -> bool {
    let (mut game, mut line) = (Game::from_position(start.clone()), Vec::new());
    tree.walk().filter_map(|id| Some((id, tree.action(id)?))).all(|(id, action)| {
        while line.pop_if(|last| Some(*last) != tree.parent(id)).is_some() {
            game.undo();
        }
        line.push(id);
        game.apply(action).is_ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use fastrand::Rng;
    use gomoku::record::{ReadOptions, read, sgf};

    fn any_edit(record: &Record, rng: &mut Rng) -> Edit {
        let tree = &record.tree;
        let node = rng.choice(tree.walk().collect::<Vec<_>>()).unwrap();
        let mut line: Vec<_> =
            tree.path(node).into_iter().filter_map(|it| tree.action(it)).collect();
        let at = Point::new(rng.u8(1..8), rng.u8(1..8));
        let text = rng.choice(["", "A", "好]", "△"]).unwrap().to_owned();
        match rng.u8(..12) {
            0 => Edit::Remove(line),
            1 => Edit::Promote(line),
            2 => Edit::Comment(line, text),
            3 | 4 => Edit::Mark(line, at, text),
            5 => Edit::Move(rng.choice([Motion::Turn, Motion::Mirror]).unwrap()),
            6 => Edit::Move(Motion::Shift(rng.i8(-1..2), rng.i8(-1..2))),
            7 => {
                Edit::Details(Details { title: text, result: "draw".into(), ..Details::of(record) })
            }
            _ => {
                line.push(Action::Place(at));
                Edit::Add(line)
            }
        }
    }

    #[test]
    fn every_edit_is_undone_exactly_and_leaves_a_record_that_reads_back() {
        for seed in 0..40 {
            let mut rng = Rng::with_seed(seed);
            let file = b"(;SZ[9]RU[Renju]RE[B+R]AB[cc];B[ee](;)(;W[dd]LB[ff:a][gg:b]))";
            let mut record = read(file, &ReadOptions::default()).unwrap().remove(0);
            let mut done = Vec::new();
            for _ in 0..60 {
                let before = record.clone();
                match any_edit(&record, &mut rng).apply(&mut record) {
                    Some(undo) => done.push((before, undo)),
                    None => assert_eq!(record, before),
                }
                let read = read(sgf::write(&record).as_bytes(), &ReadOptions::default()).unwrap();
                assert_eq!(sgf::write(&read[0]), sgf::write(&record));
                assert_eq!(
                    Tree::unpack(&record.tree.pack(), record.start.board.size()).unwrap(),
                    record.tree
                );
            }
            for (before, undo) in done.into_iter().rev() {
                undo.apply(&mut record);
                assert_eq!(record, before);
            }
        }
    }

    #[test]
    fn a_shift_that_would_make_a_foul_is_refused() {
        let file = b"(;RU[Renju];B[ah];W[oa];B[bh];W[oc];B[cf];W[oe];B[cg];W[og];B[ch])";
        let mut record = read(file, &ReadOptions::default()).unwrap().remove(0);
        Edit::Move(Motion::Shift(0, -1)).apply(&mut record).unwrap();
        record.tree.move_points(|at| Point::new(at.column.min(10), at.row));
        assert!(Edit::Move(Motion::Shift(2, 0)).apply(&mut record).is_none());
    }
}
