//! A link's content as bytes, in version 1. docs/links.md has the layout.

use super::Link;
use super::link::fit_name;
use crate::game::{Action, Seat};
use crate::room::Terms;
use crate::rules::{Point, Size};
use std::str::FromStr;

/// Begins an action that is written as a word, so that new kinds need no code here.
const WORD: u8 = 255;
/// Begins a point whose number is this much or more, as only boards above 15x15 have.
const FAR: u8 = 254;

pub fn write(link: &Link) -> Vec<u8> {
    let Terms { rule, size, opening, .. } = link.terms();
    let seat = |seat: Option<Seat>| seat.map_or(0, |it| 1 + it.index() as u8);
    let mut bytes = link.id.to_be_bytes().to_vec();
    bytes.push(
        link.sender.index() as u8
            | u8::from(link.is_invitation) << 1
            | seat(link.offered_by) << 2
            | seat(link.declined_by) << 4,
    );
    bytes.push(size.lines());
    let [first, second] = &link.names;
    for word in [&link.round.to_string(), &rule.to_string(), &opening.to_string(), first, second] {
        write_word(&mut bytes, word);
    }
    for action in link.game.actions() {
        let number = |at: Point| u16::from(at.row) * u16::from(size.lines()) + u16::from(at.column);
        match action.point().map(number) {
            Some(near) if near < FAR.into() => bytes.push(near as u8),
            Some(far) => bytes.extend([FAR, (far - u16::from(FAR)) as u8]),
            None => {
                bytes.push(WORD);
                write_word(&mut bytes, &action.to_string());
            }
        }
    }
    bytes
}

fn write_word(bytes: &mut Vec<u8>, word: &str) {
    bytes.push(word.len() as u8);
    bytes.extend(word.as_bytes());
}

/// None unless it is a legal game, under terms that are known here.
pub fn read(bytes: &[u8]) -> Option<Link> {
    let (id, rest) = bytes.split_first_chunk()?;
    let mut rest = Reader(rest);
    let (flags, size) = (rest.byte().filter(|it| it >> 6 == 0)?, Size::new(rest.byte()?)?);
    let round = rest.word().filter(|&it: &u32| it > 0)?;
    let terms = Terms { rule: rest.word()?, size, clock: None, opening: rest.word()? };
    let names = [rest.word::<String>()?, rest.word()?].map(|it| fit_name(&it));
    let seat = |shift: u8| {
        [None, Some(Seat::First), Some(Seat::Second)].get(usize::from(flags >> shift & 3)).copied()
    };
    let mut link = Link {
        id: u64::from_be_bytes(*id),
        round,
        names,
        game: terms.game(&[])?,
        sender: Seat::BOTH[usize::from(flags & 1)],
        is_invitation: flags & 2 != 0,
        offered_by: seat(2)?,
        declined_by: seat(4)?,
    };
    while !rest.0.is_empty() {
        // There is no clock to lose by.
        link.apply(rest.action(size).filter(|it| !matches!(it, Action::Timeout(_)))?).ok()?;
    }
    Some(link)
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn word<T: FromStr>(&mut self) -> Option<T> {
        let length = usize::from(self.byte()?);
        str::from_utf8(self.0.split_off(..length)?).ok()?.parse().ok()
    }

    fn action(&mut self, size: Size) -> Option<Action> {
        let number = match self.byte()? {
            WORD => return self.word(),
            FAR => u16::from(FAR) + u16::from(self.byte()?),
            near => near.into(),
        };
        let lines = u16::from(size.lines());
        Some(Action::Place(Point::new((number % lines) as u8, (number / lines) as u8)))
    }
}
