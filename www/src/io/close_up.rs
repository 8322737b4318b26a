//! A square part of the board.

use gomoku::rules::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CloseUp {
    /// The first line that shows, counted from the left and from the top.
    pub left: u8,
    pub top: u8,
    pub lines: u8,
}

impl CloseUp {
    /// The smallest of at least `least` lines that has these points, and a line all around them.
    pub fn around(points: &[Point], size: Size, least: u8) -> Self {
        let (all, middle) = (size.lines(), size.centre());
        let reach = |line: &dyn Fn(&Point) -> u8| {
            let lines = || points.iter().map(line);
            (lines().min().unwrap_or(line(&middle)), lines().max().unwrap_or(line(&middle)))
        };
        let spans = [reach(&|it| it.column), reach(&|it| all - 1 - it.row)];
        let lines = spans.iter().map(|(from, to)| to - from + 3).fold(least, u8::max).min(all);
        let [left, top] =
            spans.map(|(from, to)| ((from + to + 2).saturating_sub(lines) / 2).min(all - lines));
        Self { left, top, lines }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_every_point_and_stays_on_the_board() {
        let (size, mut rng) = (Size::default(), fastrand::Rng::with_seed(1));
        for _ in 0..500 {
            let points = [(); 2].map(|()| Point::new(rng.u8(..15), rng.u8(..15)));
            let CloseUp { left, top, lines } = CloseUp::around(&points, size, 7);
            assert!(lines >= 7 && left.max(top) + lines <= 15);
            let shows = |at: &Point| {
                (left..left + lines).contains(&at.column)
                    && (top..top + lines).contains(&(14 - at.row))
            };
            assert!(points.iter().all(shows), "{points:?}");
        }
        assert_eq!(
            CloseUp::around(&[size.centre()], size, 7),
            CloseUp { left: 4, top: 4, lines: 7 }
        );
    }
}
