//! How each mark looks. They differ in shape, not in colour alone.

use super::painter::Painter;
use super::palette::Palette;
use super::pen::{Drawn, Pixel};
use super::stones::RADIUS;
use crate::io::scene::{Mark, Scene};
use gomoku::rules::{Point, Stone};
use js_sys::Array;

impl Painter {
    /// The part of a mark that lies under the stones.
    pub(super) fn mark_under(&self, mark: &Mark) {
        let (pen, geometry, cell) = (&self.pen, self.geometry, self.geometry.cell());
        let Palette { accent, glow, .. } = *self.palette;
        match mark {
            Mark::Crosshair(at) => {
                let ((x, y), far) = (geometry.centre(*at), geometry.side - cell);
                pen.line(&[(cell, y), (far, y)], cell * 0.07, accent);
                pen.line(&[(x, cell), (x, far)], cell * 0.07, accent);
            }
            Mark::WinningRow { stones, .. } => {
                pen.set_global_alpha(0.8);
                pen.line(&self.ends(stones), cell * 1.35, glow);
                pen.set_global_alpha(1.0);
            }
            Mark::FoulRow(row) => pen.line(&self.ends(row), cell * 1.05, "#b3200e38"),
            _ => {}
        }
    }

    pub(super) fn mark(&self, mark: &Mark, scene: &Scene) -> Drawn {
        let (pen, geometry, cell) = (&self.pen, self.geometry, self.geometry.cell());
        let Palette { accent, on_accent, foul, .. } = *self.palette;
        match mark {
            Mark::Ghost(at, stone) => {
                pen.set_global_alpha(0.6);
                self.sprites.stamp(pen, *stone, geometry.centre(*at), 1.0)?;
                pen.set_global_alpha(1.0);
            }
            Mark::Crosshair(at) => {
                pen.ring(geometry.centre(*at), cell * 0.56, cell * 0.09, accent)?;
                self.name_tag(*at)?;
            }
            Mark::Cursor(at) => {
                let (x, y) = geometry.centre(*at);
                for (dx, dy) in [(-cell, -cell), (-cell, cell), (cell, -cell), (cell, cell)] {
                    let corner = [(0.52, 0.24), (0.52, 0.52), (0.24, 0.52)];
                    pen.line(&corner.map(|(a, b)| (x + a * dx, y + b * dy)), cell * 0.09, accent);
                }
            }
            Mark::Forbidden(at) => {
                let ((x, y), arm) = (geometry.centre(*at), cell * 0.2);
                pen.line(&[(x - arm, y - arm), (x + arm, y + arm)], cell * 0.11, foul);
                pen.line(&[(x - arm, y + arm), (x + arm, y - arm)], cell * 0.11, foul);
            }
            Mark::Losing(at) => pen.disc(geometry.centre(*at), cell * 0.14, foul)?,
            Mark::Label(at, label) => {
                pen.disc(geometry.centre(*at), cell * 0.36, accent)?;
                let height = cell * if label.chars().count() > 2 { 0.32 } else { 0.44 };
                pen.font(700, height);
                pen.write_within(label, geometry.centre(*at), (cell * 0.68, height), on_accent)?;
            }
            Mark::Note(at, label) => self.note(*at, label, scene)?,
            Mark::Sign(at, shape) => self.sign(*at, *shape, scene)?,
            Mark::Tag(at, text, is_first) => self.tag(*at, text, *is_first)?,
            Mark::Stroke(from, to) => self.stroke(*from, *to)?,
            Mark::Offer(at, number) => {
                self.mark(&Mark::Step(*at, Stone::Black, *number), scene)?;
            }
            Mark::Step(at, stone, number) => {
                pen.set_global_alpha(0.62);
                self.sprites.stamp(pen, *stone, geometry.centre(*at), 0.92)?;
                pen.set_global_alpha(1.0);
                pen.font(700, cell * 0.46);
                pen.write(
                    &number.to_string(),
                    geometry.centre(*at),
                    cell * 0.46,
                    ["#fff", "#000"][stone.index()],
                )?;
            }
            Mark::Target(at) => {
                pen.ring(geometry.centre(*at), cell * 0.47, cell * 0.2, on_accent)?;
                pen.ring(geometry.centre(*at), cell * 0.47, cell * 0.11, accent)?;
            }
            Mark::Row { stones, solid, danger } => {
                let dashes = if *solid {
                    Array::new()
                } else {
                    Array::of2(&(cell * 0.1).into(), &(cell * 0.24).into())
                };
                pen.set_line_dash(&dashes)?;
                pen.line(
                    &self.ends(stones),
                    cell * 0.13,
                    if *danger { "#f0452c" } else { "#12a38f" },
                );
                pen.set_line_dash(&Array::new())?;
            }
            // `light` draws them all together.
            Mark::Lit(_) => {}
            Mark::WinningPoint { at, danger } => {
                let ((x, y), arm) = (geometry.centre(*at), cell * 0.27);
                let diamond =
                    [(x, y - arm), (x + arm, y), (x, y + arm), (x - arm, y), (x, y - arm)];
                pen.line(&diamond, cell * 0.11, if *danger { foul } else { accent });
            }
            Mark::Square(middle, reach) => {
                let ((x, y), arm) = (geometry.centre(*middle), cell * (f64::from(*reach) + 0.5));
                let corners = [(-arm, -arm), (arm, -arm), (arm, arm), (-arm, arm), (-arm, -arm)];
                pen.line(&corners.map(|(dx, dy)| (x + dx, y + dy)), cell * 0.09, accent);
            }
            Mark::FoulRow(row) => self.rings(row, cell * 0.07, foul)?,
            Mark::WinningRow { stones, danger } => {
                self.rings(stones, cell * 0.1, if *danger { foul } else { "#0f8f7e" })?;
            }
        }
        Ok(())
    }

    fn ends(&self, row: &[Point]) -> Vec<Pixel> {
        row.first().into_iter().chain(row.last()).map(|&at| self.geometry.centre(at)).collect()
    }

    fn rings(&self, row: &[Point], width: f64, colour: &str) -> Drawn {
        let radius = self.geometry.cell() * RADIUS;
        row.iter()
            .try_for_each(|&at| self.pen.ring(self.geometry.centre(at), radius, width, colour))
    }

    /// The point's name, at the top of its column or, when the finger is there, at the bottom.
    fn name_tag(&self, at: Point) -> Drawn {
        let (pen, geometry, cell) = (&self.pen, self.geometry, self.geometry.cell());
        let Palette { accent, on_accent, .. } = *self.palette;
        let (x, y) = geometry.centre(at);
        let y = if y < 2.5 * cell { geometry.side - cell * 0.45 } else { cell * 0.45 };
        pen.line(&[(x - cell * 0.4, y), (x + cell * 0.4, y)], cell * 0.76, accent);
        pen.font(700, cell * 0.54);
        pen.write(&at.to_string(), (x, y), cell * 0.54, on_accent)
    }
}
