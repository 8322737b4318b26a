//! Choosing a point on the board by mouse, finger or keyboard, for any screen.

use crate::context::Context;
use crate::io::command::BoardCommand;
use crate::io::command::Command;
use crate::io::event::Event;
use crate::io::pointer::{Gesture, Phase};
use crate::io::scene::{Mark, Scene};
use crate::io::view::View;
use crate::text::Text;
use gomoku::game::IllegalMove;
use gomoku::rules::{Point, Position, Stone};

pub struct Aim {
    gesture: Gesture,
    /// Where the keyboard points, and whether that is shown.
    cursor: Point,
    keyboard: bool,
}

impl Aim {
    pub fn new(cursor: Point) -> Self {
        Self { gesture: Gesture::default(), cursor, keyboard: false }
    }

    /// Where a finger has aimed, for the Place button.
    pub fn aimed(&self) -> Option<Point> {
        self.gesture.aim
    }

    pub fn reset(&mut self) {
        self.gesture.reset();
    }

    /// Follows the player, and returns a point once it is chosen.
    pub fn follow(
        &mut self,
        event: &Event,
        position: &Position,
        one_tap: Option<bool>,
        cx: &mut Context,
    ) -> Option<Point> {
        let size = position.board.size();
        let within = |line: u8, by: i8| line.saturating_add_signed(by).min(size.lines() - 1);
        self.cursor = Point::new(within(self.cursor.column, 0), within(self.cursor.row, 0));
        match *event {
            Event::Pointer(pointer) => {
                if pointer.phase == Phase::Down {
                    self.keyboard = false;
                }
                let one_tap = one_tap.unwrap_or(pointer.has_room(size));
                let chosen = self.gesture.track(pointer, size, one_tap, cx.now);
                // An aim that could never be played is refused at once, not after a second tap.
                let hopeless = self
                    .gesture
                    .aim
                    .filter(|&at| pointer.phase == Phase::Up && !is_open(position, at));
                self.cursor = chosen.or(hopeless)?;
                return Some(self.cursor);
            }
            Event::Command(Command::Board(BoardCommand::Place)) => return self.gesture.aim,
            Event::Enter if self.keyboard => return Some(self.cursor),
            // Nobody means a point that they cannot see.
            Event::Enter => self.keyboard = true,
            Event::Arrow { columns, rows, .. } => {
                self.cursor =
                    Point::new(within(self.cursor.column, columns), within(self.cursor.row, rows));
                self.gesture.reset();
                self.keyboard = true;
            }
            Event::BoardFocus(focused) => self.keyboard = focused,
            _ => return None,
        }
        if self.keyboard {
            self.announce_cursor(position, cx);
        }
        None
    }

    /// Adds the crosshair, the cursor, and a ghost wherever `ghost` gives one.
    pub fn mark(&self, scene: &mut Scene, ghost: impl Fn(Point) -> Option<Stone>) {
        let on_board = |at: &Point| scene.size.contains(*at);
        let (aim, cursor) = (
            self.gesture.aim.filter(on_board),
            self.keyboard.then_some(self.cursor).filter(on_board),
        );
        let pointed = aim.or(cursor).or(self.gesture.hover.filter(on_board));
        scene.marks.extend(aim.map(Mark::Crosshair));
        scene.marks.extend(pointed.and_then(|at| Some(Mark::Ghost(at, ghost(at)?))));
        scene.marks.extend(cursor.map(Mark::Cursor));
    }

    pub fn view(&self, view: &mut View, is_playable: impl Fn(Point) -> bool) {
        view.flag("#board", "data-pointing", self.gesture.hover.is_some_and(is_playable));
    }

    fn announce_cursor(&self, position: &Position, cx: &mut Context) {
        let (language, Position { board, turn, rule }) = (cx.language(), position);
        cx.announcement = if let Some(foul) = rule.foul(board, self.cursor, *turn) {
            language.illegal_move(&IllegalMove::Foul(foul))
        } else {
            let holds = board
                .get(self.cursor)
                .map_or(language.say(Text::Empty), |stone| language.colour(stone));
            language.fill(Text::PointIs, &[&self.cursor, &holds])
        };
    }
}

fn is_open(Position { board, turn, rule }: &Position, at: Point) -> bool {
    board.is_vacant(at) && rule.foul(board, at, *turn).is_none()
}
