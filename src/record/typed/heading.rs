//! What the text around a game's moves says of it.

use super::line::Key;
use crate::record::draft::Draft;
use crate::record::rule_name;
use crate::record::{ReadError, Tree};
use crate::rules::{Board, Rule, Size, Stone};

/// The rule and size last named, which hold for the games that follow.
#[derive(Clone, Copy, Default)]
pub(in crate::record) struct Terms {
    rule: Option<Rule>,
    size: Option<Size>,
}

impl Terms {
    /// Takes a line such as `Black: Ann`.
    pub(super) fn field(
        &mut self,
        draft: &mut Draft,
        key: Key,
        value: &str,
    ) -> Result<(), ReadError> {
        let record = &mut draft.record;
        match key {
            Key::Player(Stone::Black) => {
                let white = value.to_ascii_lowercase().find("white:").or(value.find("白方："));
                let (black, rest) = value.split_at(white.unwrap_or(value.len()));
                black
                    .trim_end_matches([' ', '\t', ',', ';', '，'])
                    .clone_into(&mut record.players[0]);
                if let Some((_, white)) = rest.split_once([':', '：']) {
                    white.trim().clone_into(&mut record.players[1]);
                }
            }
            Key::Player(Stone::White) => value.clone_into(&mut record.players[1]),
            Key::Date => value.clone_into(&mut record.date),
            Key::Title => {
                let earlier = std::mem::replace(&mut record.title, value.to_owned());
                record.tree.append_comment(Tree::ROOT, &earlier);
            }
            _ if value.is_empty() => {}
            Key::Result => draft.state_field(value),
            Key::Rule => {
                self.size = size_in(value)?.or(self.size);
                self.rule = rule_name::read(value);
                if self.rule.is_none() {
                    draft.leave_out_field("Rule");
                }
            }
            Key::Size => {
                let size = size_in(value)?.or_else(|| value.parse().ok());
                self.size = Some(size.ok_or_else(|| ReadError::bad_value("size", value))?);
            }
        }
        Ok(())
    }

    /// Takes a tag such as `[Rule "Renju"]`, and says whether its name is known.
    pub fn tag(&mut self, draft: &mut Draft, name: &str, value: &str) -> Result<bool, ReadError> {
        Key::of(name).map_or(Ok(false), |key| self.field(draft, key, value).map(|()| true))
    }

    /// Takes a line of words: the first is the title, and the rest the game's comment.
    pub(super) fn words(
        &mut self,
        draft: &mut Draft,
        text: &str,
        typed: &str,
    ) -> Result<(), ReadError> {
        let text = text.to_ascii_lowercase();
        let side =
            text.split_once("size ").and_then(|(_, rest)| rest.split([' ', ',', '.']).next());
        self.size = size_in(&text)?.or_else(|| side?.parse().ok()).or(self.size);
        self.rule = rule_in(&text).or(self.rule);
        let white_first = ["white to play", "white to move", "white starts", "white plays", "白先"];
        let record = &mut draft.record;
        if white_first.iter().any(|words| text.trim_end_matches(['.', ':', ' ']).ends_with(words)) {
            record.start.turn = Stone::White;
        }
        if record.title.is_empty() {
            typed.clone_into(&mut record.title);
        } else {
            record.tree.append_comment(Tree::ROOT, typed);
        }
        Ok(())
    }

    /// PlayOK plays the standard rule.
    pub fn imply_playok(&mut self) {
        self.rule = self.rule.or(Some(Rule::Standard));
    }

    pub fn apply(self, draft: &mut Draft) {
        draft.rule = self.rule;
        match self.size {
            Some(size) => draft.record.start.board = Board::new(size),
            None => super::fit_board(draft),
        }
    }
}

/// Whether the game has this already, so that another must be the next game's.
pub(super) fn has(draft: &Draft, key: Key, terms: Terms) -> bool {
    let record = &draft.record;
    match key {
        Key::Player(side) => !record.players[side.index()].is_empty(),
        Key::Result => record.result.is_some(),
        Key::Rule => terms.rule.is_some(),
        Key::Size => terms.size.is_some(),
        Key::Date => !record.date.is_empty(),
        Key::Title => true,
    }
}

/// The one rule that lower-case words name.
fn rule_in(text: &str) -> Option<Rule> {
    let mut words =
        text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).peekable();
    let is_about_terms =
        |word: &&str| matches!(*word, "rule" | "rules" | "gomoku") || size_in(word) != Ok(None);
    let is_alone = words.clone().filter(|word| !is_about_terms(word)).count() == 1;
    let (mut found, mut last) = (None, "");
    while let Some(word) = words.next() {
        let rule = match word {
            // A standard opening or trick is not the rule.
            "standard" => words.peek().is_none_or(is_about_terms).then_some(Rule::Standard),
            // Caro is also a person's name.
            "caro" => (is_alone || last == "cờ" || words.peek().is_some_and(is_about_terms))
                .then_some(Rule::Caro),
            "renju" | "freestyle" | "soosyrv" | "taraguchi" => rule_name::read(word),
            _ if !word.contains(|c: char| c.is_ascii_alphabetic()) && !word.is_ascii() => {
                rule_name::read(word)
            }
            _ => None,
        };
        if rule.is_some() && found.is_some() && rule != found {
            return None;
        }
        (found, last) = (rule.or(found), word);
    }
    found
}

/// The `19x19` in some words. Small numbers are passed over, as a `3x3` is a fork.
fn size_in(text: &str) -> Result<Option<Size>, ReadError> {
    let number = |digits: Option<&str>| digits?.parse::<u8>().ok();
    let no_digit = |c: char| !c.is_ascii_digit();
    let mut pieces = text.split(['x', 'X', '×', '*']).peekable();
    while let (Some(left), Some(right)) = (pieces.next(), pieces.peek()) {
        let width = number(left.trim_end().rsplit(no_digit).next());
        let height = number(right.trim_start().split(no_digit).next());
        if let Some((width, height)) = width.zip(height)
            && width.min(height) >= Size::MIN.lines()
        {
            let size = Size::new(width).filter(|_| width == height);
            let unfit = || ReadError::bad_value("size", &format!("{width}x{height}"));
            return size.map(Some).ok_or_else(unfit);
        }
    }
    Ok(None)
}
