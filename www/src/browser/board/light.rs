//! Rows that are talked about: each on a bright band and named, with the rest of the board dimmed.

use super::painter::Painter;
use super::pen::{Drawn, Pixel};
use super::stones::RADIUS;
use crate::io::scene::{Lit, Mark, Scene};
use js_sys::Array;

const VEIL: &str = "#5a351040";
const BAND: &str = "#ffe7b5";
/// For the viewer's own rows and for a danger. They are drawn on the band, so they suit any board.
const INKS: [&str; 2] = ["#0b6b5f", "#b3200e"];

impl Painter {
    pub(super) fn light(&self, scene: &Scene) -> Drawn {
        let lit = scene
            .marks
            .iter()
            .filter_map(|it| if let Mark::Lit(row) = it { Some(row) } else { None });
        let (rows, pen, cell): (Vec<_>, _, _) = (lit.collect(), &self.pen, self.geometry.cell());
        if rows.is_empty() {
            return Ok(());
        }
        pen.set_fill_style_str(VEIL);
        pen.fill_rect(0.0, 0.0, self.geometry.side, self.geometry.side);
        // Fours lie on top.
        rows.iter().rev().try_for_each(|row| self.band(row))?;
        let spans: Vec<_> = rows.iter().flat_map(|it| it.span()).collect();
        // A slanting band reaches under its neighbours too.
        for piece in scene.stones.iter().filter(|it| spans.iter().any(|at| at.distance(it.at) <= 1))
        {
            self.stone(piece)?;
            if !spans.contains(&piece.at) {
                pen.disc(self.geometry.centre(piece.at), cell * RADIUS, VEIL)?;
            }
        }
        let weight = |at| if spans.contains(&at) { 8 } else { 1 };
        let targets = scene
            .marks
            .iter()
            .filter_map(|it| if let Mark::Target(at) = it { Some(*at) } else { None });
        let taken = scene.stones.iter().map(|it| (it.at, weight(it.at) + 4 * u32::from(it.last)));
        let taken = taken.chain(spans.iter().copied().chain(targets).map(|at| (at, 8)));
        let mut taken: Vec<_> =
            taken.map(|(at, weight)| (self.geometry.centre(at), cell * 0.4, weight)).collect();
        for row in rows {
            let ink = INKS[usize::from(row.danger)];
            for &at in &row.points {
                pen.ring(self.geometry.centre(at), cell * 0.15, cell * 0.08, ink)?;
            }
            self.name(row, ink, &mut taken)?;
        }
        Ok(())
    }

    fn ends_of(&self, row: &Lit) -> [Pixel; 2] {
        let span = row.span();
        [span[0], span[span.len() - 1]].map(|at| self.geometry.centre(at))
    }

    fn band(&self, row: &Lit) -> Drawn {
        let (pen, cell, [from, to]) = (&self.pen, self.geometry.cell(), self.ends_of(row));
        let (across, half_turn) = ((to.0 - from.0).atan2(from.1 - to.1), std::f64::consts::PI);
        pen.begin_path();
        pen.arc(from.0, from.1, cell * 0.56, across, across + half_turn)?;
        pen.arc(to.0, to.1, cell * 0.56, across + half_turn, across)?;
        pen.close_path();
        pen.set_fill_style_str(BAND);
        pen.fill();
        if !row.solid {
            pen.set_line_dash(&Array::of2(&(cell * 0.14).into(), &(cell * 0.18).into()))?;
        }
        pen.outline(cell * 0.06, INKS[usize::from(row.danger)]);
        pen.set_line_dash(&Array::new())
    }

    /// Beside one end, where it hides the least. `taken` has each thing's place, half width and weight.
    fn name(&self, row: &Lit, ink: &str, taken: &mut Vec<(Pixel, f64, u32)>) -> Drawn {
        let (pen, cell, ((left, top), side)) = (&self.pen, self.geometry.cell(), self.frame);
        let height = (side / 27.0).min(cell * 0.5);
        let letters: f64 = row.name.chars().map(|it| if it.is_ascii() { 0.56 } else { 1.0 }).sum();
        let half = (letters * height).min(side / 2.0) / 2.0;
        let (across, down) = (half + height + cell * 0.6, height + cell * 0.55);
        let offsets = [
            (0.0, -down),
            (0.0, down),
            (across, 0.0),
            (-across, 0.0),
            (half, -down),
            (-half, -down),
            (half, down),
            (-half, down),
        ];
        let places = self.ends_of(row).into_iter().flat_map(|(x, y)| {
            offsets.map(|(dx, dy)| {
                let x = (x + dx).clamp(left + half + height, left + side - half - height);
                (x, (y + dy).clamp(top + height, top + side - height))
            })
        });
        let hidden = |&(x, y): &Pixel| -> u32 {
            let is_under = |(at, reach, _): &&(Pixel, f64, u32)| {
                (at.0 - x).abs() < half + height * 0.8 + reach
                    && (at.1 - y).abs() < height * 0.8 + cell * 0.4
            };
            taken.iter().filter(is_under).map(|it| it.2).sum()
        };
        let Some((x, y)) = places.min_by_key(hidden) else { return Ok(()) };
        taken.push(((x, y), half + height, 100));
        pen.line(&[(x - half, y), (x + half, y)], height * 1.8, "#fffbe6");
        pen.line(&[(x - half, y), (x + half, y)], height * 1.6, ink);
        pen.font(600, height);
        pen.write_within(&row.name, (x, y), (2.0 * half + height, height), "#fff")
    }
}
