//! What a stone's four shapes amount to.

use super::shape::Shape;

/// What playing on a point would make, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Threat {
    None,
    /// Any two.
    Two,
    /// A closed three or two open twos: no threat yet, but the making of one.
    Builder,
    OpenThree,
    DoubleThree,
    Four,
    /// A four and a closed three, so that another four can follow.
    FourPlus,
    FourThree,
    /// An open four or two fours: no one stone stops it.
    OpenFour,
    Five,
}

/// What the shapes alone say of Renju's fouls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Legality {
    Legal,
    /// Two open threes, either of which may be false.
    Suspect,
    Foul,
}

/// `restricted` is true for Black in Renju.
pub fn judge(shapes: [Shape; 4], restricted: bool) -> (Threat, Legality) {
    let count = |least, most| shapes.iter().filter(|shape| (least..=most).contains(*shape)).count();
    let has = |shape| shapes.contains(&shape);
    let fours = count(Shape::Four, Shape::OpenFour);
    let threes = count(Shape::NarrowThree, Shape::OpenThree);
    if has(Shape::Five) {
        return (Threat::Five, Legality::Legal);
    }
    if restricted && (fours > 1 || has(Shape::TwoFours) || has(Shape::Overline)) {
        return (Threat::None, Legality::Foul);
    }
    let threat = match (fours, threes) {
        _ if fours > 1 || has(Shape::OpenFour) => Threat::OpenFour,
        (1, 1..) => Threat::FourThree,
        (1, 0) if has(Shape::Three) => Threat::FourPlus,
        (1, 0) => Threat::Four,
        // Where a double three is legal for Black, at most one of the threes is real.
        (_, 2..) if !restricted => Threat::DoubleThree,
        (_, 1..) => Threat::OpenThree,
        _ if has(Shape::Three) || count(Shape::NarrowTwo, Shape::WideTwo) > 1 => Threat::Builder,
        _ if count(Shape::Two, Shape::WideTwo) > 0 => Threat::Two,
        _ => Threat::None,
    };
    (threat, if restricted && threes > 1 { Legality::Suspect } else { Legality::Legal })
}
