//! The player's preferences, and how they are stored.

use super::form::Fields;
use super::people::People;
use super::setup::Setup;
use super::skin::Skin;
use super::stored::{self, Unreadable};
use crate::text::Language;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
/// The choices of thinking time for the top level.
pub const THINK_SECONDS: [u8; 4] = [1, 3, 10, 30];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    pub fn name(self) -> &'static str {
        ["light", "dark"][self as usize]
    }

    /// The style sheet's `--table`, for the window's own bars.
    pub fn colour(self) -> &'static str {
        ["#f3efe7", "#191715"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub sound: bool,
    pub move_numbers: bool,
    pub one_tap: bool,
    pub think_seconds: u8,
    /// None follows the browser, as for the language.
    pub theme: Option<Theme>,
    pub language: Option<Language>,
    pub skin: Skin,
    /// The last choices in New game.
    pub setup: Setup,
    pub people: People,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            sound: true,
            move_numbers: false,
            one_tap: false,
            think_seconds: THINK_SECONDS[0],
            theme: None,
            language: None,
            skin: Skin::default(),
            setup: Setup::default(),
            people: People::default(),
        }
    }
}

impl Settings {
    pub fn read(json: &str) -> Result<Self, Unreadable> {
        stored::read_versioned(json, VERSION)
    }

    pub fn think_ms(&self) -> u64 {
        u64::from(self.think_seconds) * 1000
    }

    pub fn take_think_time(&mut self, form: &Fields) {
        self.think_seconds = form.parse("think").unwrap_or(self.think_seconds);
    }

    pub fn form(&self) -> Fields {
        self.skin
            .add_to(Fields::default())
            .ticked("sound", self.sound)
            .ticked("numbers", self.move_numbers)
            .ticked("one-tap", self.one_tap)
            .with("theme", &self.theme.map_or("auto", Theme::name))
            .with("language", &self.language.map_or("auto", Language::tag))
    }

    pub fn take_from(&mut self, form: &Fields) {
        self.skin = Skin::from_form(form);
        self.sound = form.is_ticked("sound");
        self.move_numbers = form.is_ticked("numbers");
        self.one_tap = form.is_ticked("one-tap");
        self.theme = [Theme::Light, Theme::Dark]
            .into_iter()
            .find(|it| form.text("theme") == Some(it.name()));
        self.language = form.text("language").and_then(Language::from_tag);
    }
}
