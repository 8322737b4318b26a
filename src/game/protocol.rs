//! Tournament openings, which take away Black's edge by letting the players swap colours.

use super::Action;
use crate::rules::{Board, ParseError, Point, Rule, Stone, Symmetry};
use std::{fmt, str::FromStr};

/// How many fifth moves Black offers under Taraguchi-10.
const TEN: usize = 10;

/// How a game begins, written `free`, `swap2`, `taraguchi10` or `soosyrv8`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Protocol {
    /// Black plays anywhere, and the colours stay.
    #[default]
    Free,
    /// One player places three stones. The other picks a colour, or adds two for the first to pick.
    Swap2,
    /// Five stones in growing squares, each followed by the right to swap; or ten fifth moves.
    Taraguchi10,
    /// Three stones and the right to swap; move 4, with how many fifth moves Black must offer, and
    /// the right to swap again.
    Soosyrv8,
}

impl Protocol {
    const ALL: [Self; 4] = [Self::Free, Self::Swap2, Self::Taraguchi10, Self::Soosyrv8];

    fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
            Self::Taraguchi10 => "taraguchi10",
            Self::Soosyrv8 => "soosyrv8",
        }
    }

    /// Whether it is played with this rule: Taraguchi-10 and Soosyrv-8 are for Renju.
    pub fn suits(self, rule: Rule) -> bool {
        match self {
            Self::Free | Self::Swap2 => true,
            Self::Taraguchi10 | Self::Soosyrv8 => rule == Rule::Renju,
        }
    }
}

impl fmt::Display for Protocol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Protocol {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = Self::ALL.into_iter().find(|it| text.eq_ignore_ascii_case(it.name()));
        named.ok_or_else(|| ParseError::new(text, "free, swap2, taraguchi10 or soosyrv8"))
    }
}

/// A decision that an opening asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// Keep the colours.
    Stay,
    /// Exchange the colours. The stones stay as they are.
    Swap,
    /// Swap2: place two more stones, and leave the choice to the opponent.
    AddTwo,
    /// Taraguchi-10: stay Black, and offer ten fifth moves.
    OfferTen,
    /// Soosyrv-8: whoever is Black after the next choice must offer so many fifth moves.
    Declare(u8),
}

impl Choice {
    /// The most fifth moves that can be declared. The least is one.
    pub const MOST_DECLARED: u8 = 8;

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let declarations = (1..=Self::MOST_DECLARED).map(Self::Declare);
        [Self::Stay, Self::Swap, Self::AddTwo, Self::OfferTen].into_iter().chain(declarations)
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stay => f.write_str("stay"),
            Self::Swap => f.write_str("swap"),
            Self::AddTwo => f.write_str("two"),
            Self::OfferTen => f.write_str("ten"),
            Self::Declare(count) => write!(f, "declare-{count}"),
        }
    }
}

/// What the player to act must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Make a move: there is no opening, or it is over.
    Play,
    /// Place an opening stone, which may be of either colour.
    Place {
        /// At most so many lines from the centre, if that is limited.
        reach: Option<u8>,
    },
    /// Make one of these choices.
    Choose(&'static [Choice]),
    /// Say how many fifth moves are to be offered, by [`Choice::Declare`].
    Declare,
    /// Offer one more fifth move.
    Offer,
    /// Place the black stone on one of the offers.
    Pick,
}

/// How far an opening has come. It follows from the actions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Stage {
    pub protocol: Protocol,
    pub swapped: bool,
    pub offers: Vec<Point>,
    /// How many fifth moves are to be offered, once that is settled.
    pub offers_due: Option<usize>,
    stones: u8,
    /// Whether the colours have been chosen, or the choice passed up, since the last stone.
    chosen: bool,
    /// Whether two more stones or ten offers were chosen.
    extended: bool,
}

impl Stage {
    pub fn after(protocol: Protocol, actions: &[Action]) -> Self {
        let mut stage = Self { protocol, ..Self::default() };
        for &action in actions {
            match action {
                _ if stage.due().is_none() => break,
                Action::Place(_) => {
                    (stage.stones, stage.chosen) = (stage.stones + 1, false);
                    stage.offers.clear();
                }
                Action::Choose(Choice::Declare(count)) => stage.offers_due = Some(count.into()),
                Action::Choose(choice) => {
                    stage.chosen = true;
                    stage.swapped ^= choice == Choice::Swap;
                    stage.extended |= matches!(choice, Choice::AddTwo | Choice::OfferTen);
                    stage.offers_due =
                        stage.offers_due.or((choice == Choice::OfferTen).then_some(TEN));
                }
                Action::Offer(at) => stage.offers.push(at),
                Action::Pass | Action::Resign(_) | Action::Timeout(_) | Action::Draw => {}
            }
        }
        stage
    }

    /// The next step, and the colour held by whoever takes it. None once the opening is over.
    #[expect(clippy::match_same_arms, reason = "each protocol is told whole, in its order")]
    pub fn due(&self) -> Option<(Step, Stone)> {
        use Choice::{AddTwo, OfferTen, Stay, Swap};
        use Stone::{Black, White};
        let (anywhere, turn) =
            (Step::Place { reach: None }, Stone::BOTH[usize::from(self.stones % 2)]);
        let fifth_move = match self.offers_due {
            Some(due) if self.offers.len() < due => (Step::Offer, Black),
            _ => (Step::Pick, White),
        };
        Some(match (self.protocol, self.stones, self.chosen, self.extended) {
            (Protocol::Swap2, 0..3, ..) => (anywhere, Black),
            (Protocol::Swap2, 3, false, _) => (Step::Choose(&[Stay, Swap, AddTwo]), White),
            (Protocol::Swap2, 3 | 4, _, true) => (anywhere, White),
            (Protocol::Swap2, 5, false, true) => (Step::Choose(&[Stay, Swap]), Black),

            (Protocol::Taraguchi10, 4, false, _) => (Step::Choose(&[Stay, Swap, OfferTen]), Black),
            (Protocol::Taraguchi10, 4, _, true) => fifth_move,
            (Protocol::Taraguchi10, 1..=5, false, false) => (Step::Choose(&[Stay, Swap]), turn),
            (Protocol::Taraguchi10, 0..5, ..) => (Step::Place { reach: Some(self.stones) }, turn),

            (Protocol::Soosyrv8, 0..3, ..) => (Step::Place { reach: Some(self.stones) }, Black),
            (Protocol::Soosyrv8, 3, false, _) => (Step::Choose(&[Stay, Swap]), White),
            (Protocol::Soosyrv8, 3, true, _) => (anywhere, White),
            (Protocol::Soosyrv8, 4, ..) if self.offers_due.is_none() => (Step::Declare, White),
            (Protocol::Soosyrv8, 4, false, _) => (Step::Choose(&[Stay, Swap]), Black),
            (Protocol::Soosyrv8, 4, true, _) => fifth_move,

            (Protocol::Free | Protocol::Swap2 | Protocol::Taraguchi10 | Protocol::Soosyrv8, ..) => {
                return None;
            }
        })
    }

    /// The offer that this point repeats, itself or by a symmetry of the stones.
    pub fn twin_of(&self, at: Point, board: &Board) -> Option<Point> {
        let stones: Vec<_> = board.stones().collect();
        // A symmetry keeps the stones' centre of mass, which need not be the board's centre.
        let count = stones.len() as i32;
        let sum = |of: fn(Point) -> u8| stones.iter().map(|it| i32::from(of(it.0))).sum::<i32>();
        let middle = (sum(|it| it.column), sum(|it| it.row));
        let offset = |it: Point| {
            (i32::from(it.column) * count - middle.0, i32::from(it.row) * count - middle.1)
        };
        Symmetry::all().find_map(|symmetry| {
            let maps = |from, to| symmetry.offset(offset(from)) == offset(to);
            let keeps = |&(from, colour): &(Point, Stone)| {
                stones.iter().any(|&(to, other)| other == colour && maps(from, to))
            };
            let twin = self.offers.iter().copied().find(|&offer| maps(at, offer));
            twin.filter(|_| stones.iter().all(keeps))
        })
    }
}

/// A protocol with the choices and offers made under it, in order: `swap2,two,stay`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choices {
    /// How the game began.
    pub protocol: Protocol,
    /// Each an [`Action::Choose`] or an [`Action::Offer`].
    pub made: Vec<Action>,
}

impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.protocol.fmt(f)?;
        self.made.iter().try_for_each(|action| write!(f, ",{action}"))
    }
}

impl FromStr for Choices {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut words = text.split(',').map(str::trim);
        let protocol = words.next().unwrap_or_default().parse()?;
        let choice = |word: &str| {
            let action = word.parse().ok().filter(|it: &Action| it.is_choice());
            action.ok_or_else(|| ParseError::new(word, "a choice such as swap"))
        };
        Ok(Self { protocol, made: words.map(choice).collect::<Result<_, _>>()? })
    }
}
