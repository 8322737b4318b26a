//! The core's values in words.

use super::{Language, Text};
use gomoku::game::IllegalMove;
use gomoku::player::Level;
use gomoku::record::ReadError;
use gomoku::rules::{FoulKind, Rule, Stone};

impl Language {
    pub fn colour(self, stone: Stone) -> String {
        self.say([Text::Black, Text::White][stone.index()])
    }

    pub fn rule_name(self, rule: Rule) -> String {
        self.say(rule_texts(rule).0)
    }

    pub fn rule_explained(self, rule: Rule) -> String {
        self.say(rule_texts(rule).1)
    }

    pub fn level_name(self, level: Level) -> String {
        self.fill(Text::LevelName, &[&level.number(), &self.say(level_texts(level).0)])
    }

    pub fn level_explained(self, level: Level) -> String {
        self.say(level_texts(level).1)
    }

    pub fn move_count(self, count: usize) -> String {
        self.fill(if count == 1 { Text::OneMove } else { Text::MoveCount }, &[&count])
    }

    pub fn illegal_move(self, refusal: &IllegalMove) -> String {
        match refusal {
            IllegalMove::GameOver => self.say(Text::GameOver),
            IllegalMove::OffBoard(at) => self.fill(Text::OffBoard, &[at]),
            IllegalMove::Occupied(at) => self.fill(Text::Occupied, &[at]),
            IllegalMove::Foul(foul) => {
                let kind = match foul.kind {
                    FoulKind::Overline => Text::Overline,
                    FoulKind::DoubleFour => Text::DoubleFour,
                    FoulKind::DoubleThree => Text::DoubleThree,
                };
                self.fill(Text::Forbidden, &[&foul.at, &self.say(kind)])
            }
            other => other.to_string(),
        }
    }

    pub fn read_error(self, error: &ReadError) -> String {
        match error {
            ReadError::NotAMove { number, text } => {
                self.fill(Text::AtMove, &[number, &self.fill(Text::NotAMove, &[text])])
            }
            ReadError::Illegal { number, cause } => {
                self.fill(Text::AtMove, &[number, &self.illegal_move(cause)])
            }
            ReadError::BadValue { key, value } => self.fill(Text::BadValue, &[value, key]),
            other => other.to_string(),
        }
    }
}

fn level_texts(level: Level) -> (Text, Text) {
    let texts = [
        (Text::Level1, Text::About1),
        (Text::Level2, Text::About2),
        (Text::Level3, Text::About3),
        (Text::Level4, Text::About4),
        (Text::Level5, Text::About5),
        (Text::Level6, Text::About6),
        (Text::Level7, Text::About7),
        (Text::Level8, Text::About8),
    ];
    texts[usize::from(level.number() - 1)]
}

fn rule_texts(rule: Rule) -> (Text, Text) {
    match rule {
        Rule::Standard => (Text::Standard, Text::StandardRule),
        Rule::Renju => (Text::Renju, Text::RenjuRule),
        _ => (Text::Freestyle, Text::FreestyleRule),
    }
}

/// `0:31`, or `1:02:03` from an hour on.
pub fn clock_time(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    if hours == 0 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{hours}:{minutes:02}:{seconds:02}")
    }
}
