//! Everything the page says, in each language.

mod catalogue;
mod phrases;

pub use catalogue::Text;
pub use phrases::{clock_time, date};

use serde::{Deserialize, Serialize};
use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-Hans")]
    Chinese,
}

impl Language {
    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans"][self as usize]
    }

    /// The language for a tag such as `zh-CN`, if the page speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split('-').next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        }
    }

    pub fn say(self, text: Text) -> String {
        text.translations()[self as usize].to_owned()
    }

    /// The text with `{0}`, `{1}`, ... filled in. Braces in a value stay as they are.
    pub fn fill(self, text: Text, values: &[&dyn Display]) -> String {
        let mut pieces = text.translations()[self as usize].split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for (index, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            if let Some(value) = index.parse().ok().and_then(|index: usize| values.get(index)) {
                append(&mut filled, &value.to_string());
            }
            append(&mut filled, rest);
        }
        filled
    }
}

/// Chinese sets a Latin name or a number off with a space.
fn append(text: &mut String, more: &str) {
    let is_han = |c: char| ('\u{4e00}'..='\u{9fff}').contains(&c);
    if let Some((a, b)) = text.chars().last().zip(more.chars().next())
        && (is_han(a) && b.is_ascii_alphanumeric() || a.is_ascii_alphanumeric() && is_han(b))
    {
        text.push(' ');
    }
    *text += more;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn translations_are_present_and_take_the_same_values() {
        for (name, translations) in catalogue::NAMES.iter().zip(catalogue::TRANSLATIONS) {
            let [english, chinese] = translations.map(|text| {
                assert!(!text.is_empty(), "{name}");
                let mut slots: Vec<_> = text.split('{').skip(1).map(|rest| &rest[..1]).collect();
                slots.sort_unstable();
                slots
            });
            assert_eq!(english, chinese, "{name}");
        }
    }

    #[test]
    fn every_text_the_page_names_is_in_the_catalogue() {
        let page = include_str!("../../../index.html");
        let names = ["data-text=\"", "data-label=\"", "data-hint=\""]
            .iter()
            .flat_map(|mark| page.split(mark).skip(1));
        let names: Vec<_> = names.map(|rest| rest.split('"').next().unwrap()).collect();
        assert!(names.len() > 30);
        for name in names {
            assert!(Text::named(name).is_some(), "{name}");
        }
    }

    #[test]
    fn dates_follow_the_calendar() {
        let dates = [0, 951_868_799_999, 1_798_190_000_000].map(date);
        assert_eq!(dates, ["1970-01-01", "2000-02-29", "2026-12-25"]);
    }

    #[test]
    fn chinese_spaces_a_latin_name_only() {
        let names = ["Ann", "小明"].map(|name| Language::Chinese.fill(Text::WinsOnTime, &[&name]));
        assert_eq!(names, ["对方超时，Ann 获胜", "对方超时，小明获胜"]);
    }

    #[test]
    fn a_name_with_braces_is_not_a_slot() {
        assert_eq!(Language::English.fill(Text::Versus, &[&"{1}", &"B"]), "{1} v B");
    }
}
