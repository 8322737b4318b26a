//! What is written on the board: a record's labels and signs, the engine's tags and a teacher's strokes.

use super::painter::Painter;
use super::pen::Drawn;
use crate::io::scene::Scene;
use gomoku::record::Shape;
use gomoku::rules::{Point, Stone};

const CHALK: &str = "#e8341c";

impl Painter {
    /// Clears the point of its lines, or a stone of its number, and returns the ink to use there.
    fn clear(&self, at: Point, scene: &Scene) -> Result<&'static str, wasm_bindgen::JsValue> {
        let Some(piece) = scene.stones.iter().find(|it| it.at == at) else {
            self.pen.disc(
                self.geometry.centre(at),
                self.geometry.cell() * 0.4,
                self.palette.ground[1],
            )?;
            return Ok(self.palette.ink);
        };
        self.stone(piece)?;
        Ok(if piece.stone == Stone::Black { "#fff" } else { "#000" })
    }

    pub(super) fn note(&self, at: Point, label: &str, scene: &Scene) -> Drawn {
        let (ink, cell) = (self.clear(at, scene)?, self.geometry.cell());
        let height = cell * if label.chars().count() > 1 { 0.44 } else { 0.58 };
        self.pen.font(700, height);
        self.pen.write_within(label, self.geometry.centre(at), (cell * 0.9, height), ink)
    }

    pub(super) fn sign(&self, at: Point, shape: Shape, scene: &Scene) -> Drawn {
        let (ink, cell, (x, y)) =
            (self.clear(at, scene)?, self.geometry.cell(), self.geometry.centre(at));
        let line = |corners: &[(f64, f64)]| {
            let corners: Vec<_> =
                corners.iter().map(|(dx, dy)| (x + dx * cell, y + dy * cell)).collect();
            self.pen.line(&corners, cell * 0.07, ink);
        };
        match shape {
            Shape::Triangle => line(&[(0.0, -0.28), (0.25, 0.16), (-0.25, 0.16), (0.0, -0.28)]),
            Shape::Square => {
                line(&[(-0.2, -0.2), (0.2, -0.2), (0.2, 0.2), (-0.2, 0.2), (-0.2, -0.2)]);
            }
            Shape::Circle => self.pen.ring((x, y), cell * 0.23, cell * 0.07, ink)?,
            Shape::Cross => [0.2, -0.2].into_iter().for_each(|dy| line(&[(-0.2, -dy), (0.2, dy)])),
        }
        Ok(())
    }

    /// Not round, so that it is not taken for a stone.
    pub(super) fn tag(&self, at: Point, text: &str, is_first: bool) -> Drawn {
        let (pen, cell, (x, y)) = (&self.pen, self.geometry.cell(), self.geometry.centre(at));
        let (accent, light) = (self.palette.accent, self.palette.on_accent);
        let (ground, ink) = if is_first { (accent, light) } else { (light, accent) };
        pen.begin_path();
        pen.rect(x - cell * 0.45, y - cell * 0.27, cell * 0.9, cell * 0.54);
        pen.set_fill_style_str(ground);
        pen.fill();
        pen.outline(cell * 0.05, accent);
        pen.font(700, cell * 0.4);
        pen.write_within(text, (x, y), (cell * 0.82, cell * 0.4), ink)
    }

    pub(super) fn stroke(&self, from: Point, to: Point) -> Drawn {
        let (cell, ends) = (self.geometry.cell(), [from, to].map(|it| self.geometry.centre(it)));
        if from == to {
            return self.pen.ring(ends[0], cell * 0.52, cell * 0.13, CHALK);
        }
        self.pen.line(&ends, cell * 0.16, CHALK);
        Ok(())
    }
}
