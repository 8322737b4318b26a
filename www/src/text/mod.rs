//! Everything the page says, in each language.

mod cast;
mod languages;
mod phrases;
mod shapes;

pub use cast::character;
pub use languages::{Language, Text};
pub use phrases::clock_time;
pub use shapes::theme_name;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt::Display;
use std::sync::OnceLock;

const COUNT: usize = Language::ALL.len();
const PACKS: [&[u8]; COUNT] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

impl Language {
    /// The language for a tag such as `zh-CN`, if the page speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let (base, rest) = tag.split_once('-').unwrap_or((&tag, ""));
        let is_traditional = matches!(rest.split('-').next(), Some("hant" | "tw" | "hk" | "mo"));
        let wanted = match base {
            "zh" if is_traditional => "zh-Hant",
            "zh" => "zh-Hans",
            base => base,
        };
        Self::ALL.iter().copied().find(|it| it.tag() == wanted)
    }

    fn text(self, text: Text) -> &'static str {
        static TEXTS: [OnceLock<Vec<String>>; COUNT] = [const { OnceLock::new() }; COUNT];
        &TEXTS[self as usize].get_or_init(|| {
            let bytes = miniz_oxide::inflate::decompress_to_vec(PACKS[self as usize]);
            let bytes = bytes.expect("the build packed it");
            String::from_utf8_lossy(&bytes).split('\0').map(str::to_owned).collect()
        })[text as usize]
    }

    pub fn say(self, text: Text) -> String {
        self.text(text).to_owned()
    }

    /// The text with `{0}`, `{1}`, ... filled in. `{0/move/moves}` is the form that goes with
    /// that number. Braces in a value stay as they are.
    pub fn fill(self, text: Text, values: &[&dyn Display]) -> String {
        self.fill_in(self.text(text), values)
    }

    /// A text that lists its forms, as in `{0} move|{0} moves`.
    pub fn count(self, text: Text, count: usize) -> String {
        let form = self.text(text).split('|').take(self.plural(count) + 1).last();
        self.fill_in(form.unwrap_or_default(), &[&count])
    }

    fn fill_in(self, text: &str, values: &[&dyn Display]) -> String {
        let mut pieces = text.split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for (slot, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            let mut forms = slot.split('/');
            let value = forms.next().and_then(|index| values.get(index.parse::<usize>().ok()?));
            let value = value.map(ToString::to_string).unwrap_or_default();
            let form = forms.take(self.plural(value.parse().unwrap_or(0)) + 1).last();
            self.append(&mut filled, form.unwrap_or(&value));
            self.append(&mut filled, rest);
        }
        filled
    }

    fn append(self, text: &mut String, more: &str) {
        let is_han = |c: char| ('\u{4e00}'..='\u{9fff}').contains(&c);
        if let Some((a, b)) =
            text.chars().last().zip(more.chars().next()).filter(|_| self.spaces_latin())
            && (is_han(a) && b.is_ascii_alphanumeric() || a.is_ascii_alphanumeric() && is_han(b))
        {
            text.push(' ');
        }
        *text += more;
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tag = String::deserialize(deserializer)?;
        Self::from_tag(&tag).ok_or_else(|| de::Error::custom("not a language of the page"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn translations_are_present_and_take_the_same_values() {
        let slots = |form: &'static str| {
            let mut slots: Vec<_> = form.split('{').skip(1).map(|rest| &rest[..1]).collect();
            slots.sort_unstable();
            slots.dedup();
            slots
        };
        for &text in Text::ALL {
            let english = slots(Language::English.text(text).split('|').next_back().unwrap());
            for language in Language::ALL {
                assert_eq!(language.text(text), language.source(text));
                for form in language.text(text).split('|') {
                    assert!(!form.is_empty() && slots(form) == english, "{text:?}");
                }
            }
        }
    }

    #[test]
    fn a_count_picks_its_form() {
        let moves = |language: Language| [1, 2].map(|it| language.count(Text::MoveCount, it));
        assert_eq!(moves(Language::English), ["1 move", "2 moves"]);
        assert_eq!(moves(Language::Chinese), ["1 手", "2 手"]);
    }

    #[test]
    fn russian_has_three_forms_wherever_a_number_stands() {
        let moves = [1, 3, 5, 11, 21, 22, 112].map(|it| Language::Russian.move_count(it));
        assert_eq!(
            moves,
            ["1 ход", "3 хода", "5 ходов", "11 ходов", "21 ход", "22 хода", "112 ходов"]
        );
        assert_eq!(
            Language::Russian.fill_in("{1} за {0} {0/ход/хода/ходов}", &[&4, &"X"]),
            "X за 4 хода"
        );
    }

    #[test]
    fn a_browsers_tag_finds_its_language_and_script() {
        for (tags, own) in [
            ("zh zh-CN zh-SG zh-Hans-HK", "zh-Hans"),
            ("zh-TW zh-hk zh-MO zh-Hant zh-Hant-CN", "zh-Hant"),
            ("ja-JP", "ja"),
            ("ko-KR", "ko"),
            ("ru-EE", "ru"),
            ("vi", "vi"),
        ] {
            assert!(
                tags.split(' ').all(|it| Language::from_tag(it).unwrap().tag() == own),
                "{tags}"
            );
        }
        assert_eq!(Language::from_tag("de"), None);
    }

    #[test]
    fn each_language_orders_a_date_and_names_all_openings() {
        let dates: Vec<_> = Language::ALL.iter().map(|it| it.date("2026-12-01")).collect();
        assert_eq!(
            dates,
            [
                "2026-12-01",
                "2026-12-01",
                "2026/12/01",
                "2026/12/01",
                "2026. 12. 01.",
                "01.12.2026",
                "01/12/2026"
            ]
        );
        assert!(
            Language::ALL.iter().all(|it| it.text(Text::OpeningNames).split(' ').count() == 26)
        );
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
