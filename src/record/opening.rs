//! The names of Renju's 26 openings.
//!
//! ```
//! use gomoku::record::{link, opening};
//!
//! let named = opening::name(&link::read("h8h9i9")?);
//! assert_eq!(named.map(|it| it.romanised), Some("Kagetsu"));
//! # Ok::<(), gomoku::record::ReadError>(())
//! ```

use crate::game::Game;
use crate::rules::{Point, Symmetry};

/// A named way to place the first three stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// `D1` to `D13` if the second stone is beside the first, `I1` to `I13` if diagonal to it.
    pub code: &'static str,
    /// The name in simplified Chinese.
    pub chinese: &'static str,
    /// The Japanese name in Latin letters, as English texts have it.
    pub romanised: &'static str,
}

/// Columns right and rows up from the centre.
type Offset = (i8, i8);

/// With the second stone on h9 (D) or i9 (I): the third stone, the code and the names.
const OPENINGS: [(Offset, &str, &str, &str); 26] = [
    ((0, 2), "D1", "寒星", "Kansei"),
    ((1, 2), "D2", "溪月", "Keigetsu"),
    ((2, 2), "D3", "疏星", "Sosei"),
    ((1, 1), "D4", "花月", "Kagetsu"),
    ((2, 1), "D5", "残月", "Zangetsu"),
    ((1, 0), "D6", "雨月", "Ugetsu"),
    ((2, 0), "D7", "金星", "Kinsei"),
    ((0, -1), "D8", "松月", "Shogetsu"),
    ((1, -1), "D9", "丘月", "Kyugetsu"),
    ((2, -1), "D10", "新月", "Shingetsu"),
    ((0, -2), "D11", "瑞星", "Zuisei"),
    ((1, -2), "D12", "山月", "Sangetsu"),
    ((2, -2), "D13", "游星", "Yusei"),
    ((2, 2), "I1", "长星", "Chosei"),
    ((2, 1), "I2", "峡月", "Kyogetsu"),
    ((2, 0), "I3", "恒星", "Kosei"),
    ((2, -1), "I4", "水月", "Suigetsu"),
    ((2, -2), "I5", "流星", "Ryusei"),
    ((1, 0), "I6", "云月", "Ungetsu"),
    ((1, -1), "I7", "浦月", "Hogetsu"),
    ((1, -2), "I8", "岚月", "Rangetsu"),
    ((0, -1), "I9", "银月", "Gingetsu"),
    ((0, -2), "I10", "明星", "Myojo"),
    ((-1, -1), "I11", "斜月", "Shagetsu"),
    ((-1, -2), "I12", "名月", "Meigetsu"),
    ((-2, -2), "I13", "彗星", "Suisei"),
];

/// All 26, each with its three moves on a board of 15x15.
pub fn all() -> impl Iterator<Item = (Opening, [Point; 3])> {
    OPENINGS.iter().enumerate().map(|(index, &(third, code, chinese, romanised))| {
        let point = |(right, up): Offset| Point::new((7 + right) as u8, (7 + up) as u8);
        let second = (i8::from(index >= 13), 1);
        (Opening { code, chinese, romanised }, [(0, 0), second, third].map(point))
    })
}

/// The opening that a game's first three moves make, however turned or mirrored. The game must
/// begin on the centre of an empty board.
pub fn name(game: &Game) -> Option<Opening> {
    super::pos::check_start(game).ok()?;
    let middle = game.size().centre();
    let mut stones = game.moves().map(|(_, action)| {
        action
            .point()
            .map(|at| (at.column as i8 - middle.column as i8, at.row as i8 - middle.row as i8))
    });
    let [first, second, third] = [stones.next()??, stones.next()??, stones.next()??];
    if first != (0, 0) || game.size().lines().is_multiple_of(2) {
        return None;
    }
    Symmetry::all().find_map(|symmetry| {
        let family = match symmetry.offset(second) {
            (0, 1) => &OPENINGS[..13],
            (1, 1) => &OPENINGS[13..],
            _ => return None,
        };
        let &(_, code, chinese, romanised) =
            family.iter().find(|it| it.0 == symmetry.offset(third))?;
        Some(Opening { code, chinese, romanised })
    })
}
