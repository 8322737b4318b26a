//! The position as the manager describes it. The manager is the referee, so fouls are let be.

use anyhow::{Context, Result, ensure};
use gomoku::game::Game;
use gomoku::rules::{Board, Point, Position, Rule, Size, Stone};

use crate::command::{Placed, Xy};

/// A board and the side to move. The rule is left out, since it may arrive later.
#[derive(Clone)]
pub struct Stones {
    board: Board,
    turn: Stone,
    last: Option<Point>,
}

impl Stones {
    pub fn new(size: Size) -> Self {
        Self { board: Board::new(size), turn: Stone::Black, last: None }
    }

    pub fn of(position: &Position) -> Self {
        Self { board: position.board.clone(), turn: position.turn, last: None }
    }

    /// The position of a `BOARD`, in which the engine is to move.
    pub fn to_move_in(size: Size, list: &[Placed]) -> Result<Self> {
        let ours = list.iter().filter(|stone| stone.ours).count();
        let black = match (list.len() - ours).checked_sub(ours) {
            Some(0) => true,
            Some(1) => false,
            // Turns were skipped, so only the order can tell.
            _ => list.first().is_some_and(|stone| stone.ours),
        };
        let turn = if black { Stone::Black } else { Stone::White };
        let mut stones = Self::new(size);
        for stone in list {
            stones.turn = if stone.ours { turn } else { turn.other() };
            stones.play(stone.at)?;
        }
        Ok(Self { turn, ..stones })
    }

    /// The position of a `YXBOARD`, which may leave either side to move.
    pub fn in_move_order(size: Size, list: &[Placed]) -> Result<Self> {
        if list.windows(2).any(|pair| pair[0].ours == pair[1].ours) {
            return Self::to_move_in(size, list);
        }
        let mut stones = Self::new(size);
        list.iter().try_for_each(|stone| stones.play(stone.at))?;
        Ok(stones)
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn is_empty(&self) -> bool {
        self.board.stones().next().is_none()
    }

    /// The stones as Black and White might have placed them in turn.
    pub fn in_turn(&self) -> Vec<Xy> {
        let [black, mut white] = Stone::BOTH.map(|side| {
            self.board.stones().filter(move |&(_, stone)| stone == side).map(|(at, _)| self.xy(at))
        });
        let mut list: Vec<_> = black.flat_map(|at| [Some(at), white.next()]).flatten().collect();
        list.extend(white);
        list
    }

    pub fn position(&self, rule: Rule) -> Position {
        Position { board: self.board.clone(), turn: self.turn, rule }
    }

    /// The position as a game that ends in the last move, which the weak levels look near.
    pub fn game(&self, rule: Rule) -> Game {
        let replayed = |at| {
            let mut before = Position { turn: self.turn.other(), ..self.position(rule) };
            before.board.set(at, None);
            let mut game = Game::from_position(before);
            game.play(at).ok().map(|()| game)
        };
        let last = self.last.filter(|&at| self.board.get(at) == Some(self.turn.other()));
        last.and_then(replayed).unwrap_or_else(|| Game::from_position(self.position(rule)))
    }

    /// Places a stone for the side to move.
    pub fn play(&mut self, xy: Xy) -> Result<()> {
        let at = self.point(xy)?;
        ensure!(self.board.is_vacant(at), "{xy} is already taken");
        self.board.set(at, Some(self.turn));
        (self.turn, self.last) = (self.turn.other(), Some(at));
        Ok(())
    }

    /// Removes a stone, whose owner is then to move.
    pub fn take_back(&mut self, xy: Xy) -> Result<()> {
        let at = self.point(xy)?;
        self.turn = self.board.get(at).with_context(|| format!("{xy} has no stone"))?;
        self.board.set(at, None);
        Ok(())
    }

    /// Black's foul points, whoever is to move.
    pub fn fouls(&self, rule: Rule) -> Vec<Xy> {
        let position = Position { turn: Stone::Black, ..self.position(rule) };
        let mut fouls: Vec<_> = position.fouls().map(|foul| self.xy(foul.at)).collect();
        fouls.sort_by_key(|&Xy(x, y)| (x, y));
        fouls
    }

    pub fn xy(&self, at: Point) -> Xy {
        Xy(at.column, self.size().lines() - 1 - at.row)
    }

    pub fn point(&self, xy @ Xy(x, y): Xy) -> Result<Point> {
        let lines = self.size().lines();
        ensure!(x < lines && y < lines, "{xy} is off the board");
        Ok(Point::new(x, lines - 1 - y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(owners: &str) -> Vec<Placed> {
        owners.chars().zip(0..).map(|(who, x)| Placed { at: Xy(x, 0), ours: who == '1' }).collect()
    }

    #[test]
    fn who_is_not_a_colour() {
        use Stone::{Black, White};
        for (owners, turn, first) in [
            ("12", Black, Black),
            ("2211", Black, White),
            ("212", White, Black),
            ("122", White, White),
            ("111", Black, Black),
            ("222", White, Black),
        ] {
            let stones = Stones::to_move_in(Size::default(), &list(owners)).unwrap();
            let top_left = stones.board.get("a15".parse().unwrap());
            assert_eq!((stones.turn, top_left), (turn, Some(first)), "{owners}");
        }
    }

    #[test]
    fn a_set_up_position_may_have_the_opponent_to_move() {
        let turn = |owners| Stones::in_move_order(Size::default(), &list(owners)).unwrap().turn;
        assert_eq!(["121", "212"].map(turn), [Stone::White; 2]);
        assert_eq!(["12", "21", "1122"].map(turn), [Stone::Black; 3]);
    }

    #[test]
    fn taking_back_returns_the_turn() {
        let mut stones = Stones::to_move_in(Size::default(), &list("12")).unwrap();
        stones.take_back(Xy(1, 0)).unwrap();
        assert_eq!(stones.turn, Stone::White);
    }
}
