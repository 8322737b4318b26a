//! What every screen shares: the time, settings, notices, and the effects asked for so far.

use super::command::Command;
use super::effect::{Effect, Kept, Sound};
use super::event::{Device, Time};
use super::learn::Progress;
use super::room::Identity;
use super::settings::{Settings, Theme};
use super::stored::to_json;
use super::text::{Language, Text};
use super::view::View;
use fastrand::Rng;
use gomoku::game::IllegalMove;

const BRIEF_MS: Time = 4000;

#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    pub action: Option<(Text, Offer)>,
    /// A notice without an end stays until it is dismissed or replaced.
    pub until: Option<Time>,
}

/// What a notice's button does.
#[derive(Clone, Debug)]
pub enum Offer {
    Command(Command),
    OpenLink(String),
}

pub struct Shell {
    pub now: Time,
    pub rng: Rng,
    pub device: Device,
    pub settings: Settings,
    pub progress: Progress,
    pub identity: Identity,
    pub visible: bool,
    /// False while games are not reaching storage.
    pub saving: bool,
    pub notice: Option<Notice>,
    /// The last thing said to screen readers.
    pub announcement: String,
    pub effects: Vec<Effect>,
}

impl Shell {
    pub fn new(seed: u64, now: Time) -> Self {
        Self {
            now,
            rng: Rng::with_seed(seed),
            device: Device::default(),
            settings: Settings::default(),
            progress: Progress::default(),
            identity: Identity::default(),
            visible: true,
            saving: true,
            notice: None,
            announcement: String::new(),
            effects: Vec::new(),
        }
    }

    pub fn language(&self) -> Language {
        let browsers = || self.device.languages.iter().find_map(|tag| Language::from_tag(tag));
        self.settings.language.or_else(browsers).unwrap_or(Language::English)
    }

    /// Ids sort by age.
    pub fn new_id(&mut self) -> String {
        format!("{:011x}-{:08x}", self.now, self.rng.u32(..))
    }

    pub fn sound(&mut self, sound: Sound) {
        if self.settings.sound {
            self.effects.push(Effect::Sound(sound));
        }
    }

    pub fn save_settings(&mut self) {
        self.effects.push(Effect::Save(Kept::Settings, to_json(&self.settings)));
    }

    pub fn save_progress(&mut self) {
        self.effects.push(Effect::Save(Kept::Progress, to_json(&self.progress)));
    }

    pub fn save_identity(&mut self) {
        self.effects.push(Effect::Save(Kept::Identity, to_json(&self.identity)));
    }

    /// A notice that goes away by itself.
    pub fn remark(&mut self, text: String) {
        self.notice = Some(Notice { text, action: None, until: Some(self.now + BRIEF_MS) });
    }

    /// A notice that stays.
    pub fn warn(&mut self, text: Text) {
        self.tell(self.language().say(text));
    }

    pub fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, action: None, until: None });
    }

    pub fn refuse(&mut self, refusal: &IllegalMove) {
        self.remark(self.language().illegal_move(refusal));
        self.sound(Sound::Refusal);
    }

    pub fn is_offering(&self, command: &Command) -> bool {
        let offer = self.notice.as_ref().and_then(|notice| notice.action.as_ref());
        matches!(offer, Some((_, Offer::Command(offered))) if offered == command)
    }

    /// The local date at a moment.
    pub fn date(&self, time: Time) -> String {
        super::text::date(time.saturating_add_signed(self.device.minutes_ahead_of_utc * 60_000))
    }

    /// A notice with a button, which stays long enough to reach it.
    pub fn offer(&mut self, text: Text, label: Text, offer: Offer) {
        self.offer_in(self.language().say(text), label, offer);
    }

    pub fn offer_in(&mut self, text: String, label: Text, offer: Offer) {
        let until = Some(self.now + 3 * BRIEF_MS);
        self.notice = Some(Notice { text, action: Some((label, offer)), until });
    }

    pub fn view(&self, view: &mut View) {
        let language = self.language();
        let browsers_theme = if self.device.dark { Theme::Dark } else { Theme::Light };
        let theme = self.settings.theme.unwrap_or(browsers_theme);
        let text = self.notice.as_ref().map(|notice| notice.text.clone());
        let action = self.notice.as_ref().and_then(|notice| notice.action.as_ref());
        view.attribute("", "lang", &language.tag())
            .attribute("", "data-theme", &theme.name())
            .attribute("#theme-colour", "content", &theme.colour())
            .shown("#notice", text.is_some())
            .text("#notice-text", text.clone().unwrap_or_default())
            .text_if_any("#notice-action", action.map(|&(label, _)| language.say(label)))
            .text("#alerter", text.unwrap_or_default())
            .text("#announcer", self.announcement.clone());
    }
}
