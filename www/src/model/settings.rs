//! The player's preferences, and how they are stored.

use super::form::Fields;
use super::people::People;
use super::setup::Setup;
use super::skin::Skin;
use super::stored::{self, Unreadable};
use crate::text::Language;
use gomoku::rules::Rule;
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
        ["#f5eee0", "#1c1815"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are switches")]
pub struct Settings {
    version: u32,
    pub sound: bool,
    pub move_numbers: bool,
    /// Whether a touch plays at once, or always aims first. With neither, the board's size decides.
    one_tap: bool,
    always_aim: bool,
    /// The opponents say nothing, and keep a straight face.
    pub quiet: bool,
    /// How two people sit. None follows the device.
    pub side_by_side: Option<bool>,
    pub think_seconds: u8,
    /// None follows the browser, as for the language.
    pub theme: Option<Theme>,
    pub language: Option<Language>,
    pub skin: Skin,
    /// How the next game is set up.
    pub setup: Setup,
    pub people: People,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle_rule: Option<Rule>,
    /// What others say in a room is not shown.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub mutes_reactions: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            sound: true,
            move_numbers: false,
            one_tap: false,
            always_aim: false,
            quiet: false,
            mutes_reactions: false,
            side_by_side: None,
            think_seconds: THINK_SECONDS[0],
            theme: None,
            language: None,
            skin: Skin::default(),
            setup: Setup::default(),
            people: People::default(),
            puzzle_rule: None,
        }
    }
}

impl Settings {
    pub fn read(json: &str) -> Result<Self, Unreadable> {
        stored::read_versioned(json, VERSION)
    }

    /// None leaves it to the size of the board.
    pub fn one_tap(&self) -> Option<bool> {
        (self.one_tap || self.always_aim).then_some(self.one_tap)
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
            .ticked("talk", !self.quiet)
            .with(
                "confirm",
                &match self.one_tap() {
                    None => "auto",
                    Some(true) => "never",
                    Some(false) => "always",
                },
            )
            .with("theme", &self.theme.map_or("auto", Theme::name))
            .with("language", &self.language.map_or("auto", Language::tag))
    }

    pub fn take_from(&mut self, form: &Fields) {
        self.skin = Skin::from_form(form);
        self.sound = form.is_ticked("sound");
        self.move_numbers = form.is_ticked("numbers");
        self.quiet = !form.is_ticked("talk");
        self.one_tap = form.text("confirm") == Some("never");
        self.always_aim = form.text("confirm") == Some("always");
        self.theme = [Theme::Light, Theme::Dark]
            .into_iter()
            .find(|it| form.text("theme") == Some(it.name()));
        self.language = form.text("language").and_then(Language::from_tag);
    }
}
