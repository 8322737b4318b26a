//! Pixels to points and back.

use gomoku::rules::{Point, Size};

/// A square board `side` pixels wide, with a margin of one cell around the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub size: Size,
    pub side: f64,
}

impl Geometry {
    pub fn cell(self) -> f64 {
        self.side / f64::from(self.size.lines() + 1)
    }

    /// Grid lines are a whole number of pixels thick, so that they can be sharp.
    pub fn line_width(self) -> f64 {
        (self.cell() / 34.0).round().max(1.0)
    }

    /// The middle of a line counted from the left or the top, placed so that its edges fall
    /// between pixels.
    pub fn line(self, index: u8) -> f64 {
        let half = self.line_width() / 2.0;
        (f64::from(index + 1) * self.cell() - half).round() + half
    }

    pub fn centre(self, at: Point) -> (f64, f64) {
        (self.line(at.column), self.line(self.size.lines() - 1 - at.row))
    }

    /// The nearest point, unless the pixel is more than half a cell outside the grid.
    pub fn point_at(self, x: f64, y: f64) -> Option<Point> {
        let lines = self.size.lines();
        let nearest = |pixel: f64| {
            let line = (pixel / self.cell()).round();
            (1.0..=f64::from(lines)).contains(&line).then(|| line as u8 - 1)
        };
        Some(Point::new(nearest(x)?, lines - 1 - nearest(y)?))
    }

    pub fn star_points(self) -> Vec<Point> {
        let lines = self.size.lines();
        let near = if lines < 13 { 2 } else { 3 };
        let far = lines - 1 - near;
        let corners = [(near, near), (near, far), (far, near), (far, far)];
        let centre = (lines % 2 == 1).then(|| self.size.centre());
        corners.into_iter().map(|(column, row)| Point::new(column, row)).chain(centre).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_point_is_found_where_it_is_drawn() {
        for (lines, side) in [(9, 333.0), (15, 360.0), (15, 1171.0), (20, 540.0)] {
            let geometry = Geometry { size: Size::new(lines).unwrap(), side };
            for at in geometry.size.points() {
                let ((x, y), reach) = (geometry.centre(at), geometry.cell() * 0.45);
                assert_eq!(geometry.point_at(x - reach, y + reach), Some(at));
                assert!((x - geometry.line_width() / 2.0).fract() < 1e-9, "a blurred line");
            }
        }
    }

    #[test]
    fn more_than_half_a_cell_outside_is_no_point() {
        let geometry = Geometry { size: Size::default(), side: 160.0 };
        assert_eq!(geometry.point_at(5.1, 154.9), Some(Point::new(0, 0)));
        for (x, y) in [(4.9, 80.0), (80.0, 155.1), (-30.0, 80.0), (f64::NAN, 80.0)] {
            assert_eq!(geometry.point_at(x, y), None);
        }
    }
}
