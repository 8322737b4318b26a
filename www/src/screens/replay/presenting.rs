//! Present: the board and a caption alone, and what a teacher draws on it.

use super::Replay;
use crate::context::Context;
use crate::io::command::Pane;
use crate::io::effect::Effect;
use crate::io::event::Event;
use crate::io::geometry::Geometry;
use crate::io::pointer::Phase;
use crate::io::scene::Mark;
use gomoku::rules::{Point, Size};

/// Lines and rings, which last until the position changes.
#[derive(Default)]
pub struct Chalk {
    strokes: Vec<(Point, Point)>,
    drawing: Option<(Point, Point)>,
}

impl Chalk {
    /// Drawing a stroke again rubs it out.
    pub fn follow(&mut self, event: &Event, size: Size) {
        let Event::Pointer(pointer) = event else { return };
        let at = Geometry { size, side: pointer.side }.point_at(pointer.x, pointer.y);
        let drawn = self.drawing.take().map(|(from, to)| (from, at.unwrap_or(to)));
        match (pointer.phase, drawn) {
            _ if !pointer.primary => {}
            (Phase::Down, _) => self.drawing = at.zip(at),
            (Phase::Move, _) => self.drawing = drawn,
            (Phase::Up | Phase::Leave, Some((from, to))) => {
                let stroke = (from.min(to), from.max(to));
                if self.strokes.extract_if(.., |it| *it == stroke).count() == 0 {
                    self.strokes.push(stroke);
                }
            }
            _ => {}
        }
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.strokes.iter().chain(&self.drawing).map(|&(from, to)| Mark::Stroke(from, to))
    }
}

impl Replay {
    pub(super) fn present(&mut self, on: bool, cx: &mut Context) {
        if on != self.chalk.is_some() {
            self.chalk = on.then(Chalk::default);
            self.show_pane(Pane::Moves, cx);
            cx.effects.push(Effect::FullScreen(on));
        }
    }
}
