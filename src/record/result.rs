//! Results, as files and people write them.

use super::{GameResult, WonBy};
use crate::rules::Stone;

/// No result is longer, so a long line is not read over and over.
const LONGEST: usize = 60;

/// What a file says of a game's end.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Stated {
    /// None if it says that there is no result.
    pub result: Option<GameResult>,
    pub won_by: Option<WonBy>,
}

impl Stated {
    pub const DRAW: Self = Self { result: Some(GameResult::Draw), won_by: None };

    pub fn win(winner: Stone, won_by: Option<WonBy>) -> Self {
        Self { result: Some(GameResult::Win(winner)), won_by }
    }

    /// The value of a field that is meant for a result, where `W` or `0` is enough.
    pub fn in_field(value: &str) -> Option<Self> {
        let value = value.trim().to_lowercase();
        match &*value {
            "?" | "-" | "void" | "unknown" | "unfinished" => Some(Self::default()),
            "0" | "d" | "jigo" | "1/2" | "和" => Some(Self::DRAW),
            _ => Self::in_text(&value, None).or_else(|| {
                let (winner, reason) = value.split_once('+').unwrap_or((&value, ""));
                Some(Self::win(side(winner.trim())?, won_by(reason)))
            }),
        }
    }

    /// Text that is a result and nothing else. A bare `resign` is that of the side to move.
    pub fn in_text(text: &str, turn: Option<Stone>) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let text = text.trim_matches(|c: char| c.is_whitespace() || ".,;!()[]\"".contains(c));
        let text = text.to_lowercase();
        let packed = text.replace(char::is_whitespace, "").replace(':', "-");
        match packed.strip_prefix("result-").unwrap_or(&packed) {
            "*" => Some(Self::default()),
            "1-0" => Some(Self::win(Stone::Black, None)),
            "0-1" => Some(Self::win(Stone::White, None)),
            "1/2-1/2" | "0.5-0.5" | "½-½" | "draw" | "drawn" | "和棋" | "平局" => {
                Some(Self::DRAW)
            }
            "resign" | "resigns" | "resigned" | "认输" => {
                Some(Self::win(turn?.other(), Some(WonBy::Resignation)))
            }
            packed => phrase(packed),
        }
    }
}

/// The result in which this side scored so many half points.
pub(super) fn of_score(score: u8, side: Stone) -> GameResult {
    match score {
        0 => GameResult::Win(side.other()),
        1 => GameResult::Draw,
        _ => GameResult::Win(side),
    }
}

const SIDES: [&[&str]; 2] =
    [&["black", "b", "黑方", "黑棋", "黑"], &["white", "w", "白方", "白棋", "白"]];

/// The side that a word names.
pub(super) fn side(word: &str) -> Option<Stone> {
    let names = |side: &Stone| SIDES[side.index()].iter().any(|it| it.eq_ignore_ascii_case(word));
    Stone::BOTH.into_iter().find(names)
}

/// A side, that it won or lost, and perhaps how: `blackwinsontime`, `w+r`, `黑中盘胜`.
fn phrase(packed: &str) -> Option<Stated> {
    const WINS: [&str; 6] = ["+", "wins", "win", "won", "胜", "勝"];
    const LOSES: [&str; 5] = ["loses", "lost", "负", "負", ""];
    let (side, rest) = Stone::BOTH.into_iter().find_map(|side| {
        Some((side, SIDES[side.index()].iter().find_map(|name| packed.strip_prefix(name))?))
    })?;
    let wins = WINS.iter().map(|verb| (verb, side));
    wins.chain(LOSES.iter().map(|verb| (verb, side.other()))).find_map(|(verb, winner)| {
        // English gives the reason after the verb, and Chinese before it.
        let reason = rest.strip_prefix(verb).or_else(|| rest.strip_suffix(verb))?;
        let won_by = won_by(reason);
        // A reason is a verb of its own in `White resigns`, but not in `white t`.
        let is_whole = if verb.is_empty() {
            won_by.is_some() && reason.len() > 1
        } else {
            won_by.is_some() || matches!(reason, "" | "中盘" | "中盤" | "byfive")
        };
        is_whole.then(|| Stated::win(winner, won_by))
    })
}

fn won_by(reason: &str) -> Option<WonBy> {
    match reason.trim().trim_start_matches("by").trim_start_matches("on") {
        "r" | "resign" | "resigns" | "resigned" | "resignation" | "认输" => {
            Some(WonBy::Resignation)
        }
        "t" | "time" | "timeout" | "超时" => Some(WonBy::Time),
        "f" | "forfeit" | "forfeits" => Some(WonBy::Forfeit),
        _ => None,
    }
}
