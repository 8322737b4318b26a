//! The names of the texts, and one file a language. The build script reads this folder too, so it
//! imports nothing.

mod catalogue;

pub use catalogue::Text;

macro_rules! languages {
    ($($name:ident: $file:ident, $tag:literal, $own_name:literal;)*) => {
        $(mod $file;)*

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Language { $($name),* }

        impl Language {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn tag(self) -> &'static str {
                [$($tag),*][self as usize]
            }

            pub fn own_name(self) -> &'static str {
                [$($own_name),*][self as usize]
            }

            /// Which of a counted text's forms goes with a number.
            pub fn plural(self, count: usize) -> usize {
                [$($file::plural),*][self as usize](count)
            }

            /// Whether a Latin name or a number is set off from Chinese characters by a space.
            pub fn spaces_latin(self) -> bool {
                [$($file::SPACES_LATIN),*][self as usize]
            }

            /// What Windows programs such as `RenLib` take text to be, where this is spoken.
            pub fn code_page(self) -> &'static str {
                [$($file::CODE_PAGE),*][self as usize]
            }

            #[allow(dead_code, reason = "the build script packs these, and the page reads the packs")]
            pub fn source(self, text: Text) -> &'static str {
                [$($file::say),*][self as usize](text)
            }
        }
    };
}

languages! {
    English: en, "en", "English";
    Chinese: zh_hans, "zh-Hans", "简体中文";
    TraditionalChinese: zh_hant, "zh-Hant", "繁體中文";
    Japanese: ja, "ja", "日本語";
    Korean: ko, "ko", "한국어";
    Russian: ru, "ru", "Русский";
    Vietnamese: vi, "vi", "Tiếng Việt";
}
