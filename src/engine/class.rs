//! A point's four shapes without their directions: what the learned weights are looked up by.

use super::shape::Shape;

/// The shapes that the weights tell apart.
const GRADES: usize = 12;
/// Ways to choose four grades, with repeats.
#[cfg(any(test, feature = "training"))]
pub const CLASSES: usize = 1365;
/// Ways to choose two, and one more that stands for a foul.
pub const PAIRS: usize = GRADES * (GRADES + 1) / 2 + 1;

/// A stone, or a point that makes less than a two. It counts for nothing, so that the empty
/// part of a large board does not.
pub const IDLE: u16 = 0;
/// Any foul. Like [`IDLE`], it takes a number from the points that make less than a two.
pub const FOUL: u16 = 1;

fn grade(shape: Shape) -> usize {
    match shape {
        Shape::Dead | Shape::Overline => 0,
        // A five is played or blocked, never weighed.
        Shape::TwoFours | Shape::OpenFour | Shape::Five => GRADES - 1,
        _ => shape as usize - 1,
    }
}

/// The place of four rising grades among all such.
fn number([a, b, c, d]: [usize; 4]) -> usize {
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}

/// The class of a point that is no foul.
pub fn of(shapes: [Shape; 4]) -> u16 {
    let mut grades = shapes.map(grade);
    grades.sort_unstable();
    if grades[3] < grade(Shape::Two) { IDLE } else { number(grades) as u16 }
}

/// Every class but [`IDLE`], with the six pairs of lines that cross in it. A class's weights
/// are the sum of its pairs', so a rare class learns from the common ones.
pub fn pairs() -> impl Iterator<Item = (usize, [usize; 6])> {
    let pair = |low: usize, high: usize| low + high * (high + 1) / 2;
    let rising = (grade(Shape::Two)..GRADES).flat_map(|d| {
        (0..=d).flat_map(move |c| (0..=c).flat_map(move |b| (0..=b).map(move |a| [a, b, c, d])))
    });
    let lawful = rising.map(move |grades @ [a, b, c, d]| {
        (number(grades), [pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d)])
    });
    lawful.chain([(usize::from(FOUL), [PAIRS - 1; 6])])
}

#[cfg(test)]
mod tests {
    use super::{Shape::*, *};

    #[test]
    fn classes_ignore_direction_and_fill_their_range() {
        assert_eq!(of([Two, Dead, Four, One]), of([Four, One, Two, Dead]));
        assert_ne!(of([Two, Dead, Four, One]), of([Two, Dead, Four, Two]));
        assert_eq!(of([OpenOne, One, Dead, OpenOne]), IDLE);
        let first = usize::from(of([Two, Dead, Dead, Dead]));
        assert!(pairs().map(|(class, _)| class).eq((first..CLASSES).chain([usize::from(FOUL)])));
    }
}
