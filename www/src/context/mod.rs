//! What every screen shares: the time, settings, notices, and the effects asked for so far.

pub mod consultations;
pub mod library;
pub mod reviews;
pub mod save_slot;
pub mod wish;

use crate::io::command::AppCommand;
use crate::io::command::Command;
use crate::io::command::Pane;
use crate::io::effect::{Effect, Sound};
use crate::io::event::Device;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::bookmark::Bookmark;
use crate::model::identity::Identity;
use crate::model::matchup::Matchup;
use crate::model::progress::Progress;
use crate::model::settings::{Settings, Theme};
use crate::model::stored::{Kept, to_json};
use crate::model::time::Time;
use crate::text::{Language, Text};
use consultations::Consultations;
use fastrand::Rng;
use gomoku::game::IllegalMove;
use gomoku::post::Correspondence;
use gomoku::record::Record;
use gomoku::room::Invitation;
use gomoku::rules::{Position, Stone};
use library::Library;
use library::shelf::Shelf;
use reviews::Reviews;
use save_slot::SaveSlot;
use wish::Wish;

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
    /// Go back to these.
    Settings(Box<Settings>),
}

impl Offer {
    pub fn app(command: AppCommand) -> Self {
        Self::Command(Command::App(command))
    }
}

pub struct Context {
    /// It never jumps, and stands still while the device sleeps.
    pub now: Time,
    /// How far the system's time is ahead of `now`.
    pub clock_offset: i64,
    pub rng: Rng,
    pub device: Device,
    pub settings: Settings,
    pub progress: Progress,
    pub identity: Identity,
    pub visible: bool,
    /// Whether the last call to the server went unanswered.
    pub is_server_away: bool,
    pub library: Library,
    pub notice: Option<Notice>,
    /// The way back from a deletion, which other notices do not displace.
    pub undo: Option<Notice>,
    /// The last thing said to screen readers.
    pub announcement: String,
    /// What came of the last thing sent.
    pub delivery: Option<Text>,
    pub consultations: Consultations,
    pub reviews: Reviews,
    pub effects: Vec<Effect>,
    pub wishes: Vec<Wish>,

    // What one screen leaves for the next.
    /// The room to make on the way into it.
    pub invitation: Option<Invitation>,
    /// The same for a game by link.
    pub post: Option<Correspondence>,
    /// The games to list next, such as those just imported.
    pub shelf: Option<Shelf>,
    /// The position at which to open the next game, if it has it.
    pub sought: Option<Position>,
    /// The tab at which to open the study board.
    pub pane: Option<Pane>,
    /// Where the study board stood before a reload.
    pub bookmark: Option<Bookmark>,
    /// The review's moment that was left after it had been told, for Back from its lesson.
    pub told: Option<Route>,
    /// A game that was changed away from the play screen, which may have it too.
    pub changed: Option<(Matchup, SaveSlot)>,
}

impl Context {
    pub fn new(seed: u64, now: Time) -> Self {
        Self {
            now,
            rng: Rng::with_seed(seed),
            device: Device::default(),
            settings: Settings::default(),
            progress: Progress::default(),
            identity: Identity::default(),
            visible: true,
            is_server_away: false,
            clock_offset: 0,
            library: Library::default(),
            notice: None,
            undo: None,
            announcement: String::new(),
            delivery: None,
            consultations: Consultations::default(),
            reviews: Reviews::default(),
            effects: Vec::new(),
            wishes: Vec::new(),
            invitation: None,
            post: None,
            shelf: None,
            sought: None,
            pane: None,
            bookmark: None,
            told: None,
            changed: None,
        }
    }

    pub fn language(&self) -> Language {
        let browsers = || self.device.languages.iter().find_map(|tag| Language::from_tag(tag));
        self.settings.language.or_else(browsers).unwrap_or(Language::English)
    }

    /// Ids sort by age.
    pub fn new_id(&mut self) -> String {
        format!("{:011x}-{:08x}", self.wall_time(), self.rng.u32(..))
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

    /// Drops a passing remark whose cause has gone.
    pub fn drop_remark(&mut self) {
        self.notice.take_if(|notice| notice.until.is_some() && notice.action.is_none());
    }

    /// Takes back a notice that is no longer true.
    pub fn retract(&mut self, text: &str) {
        self.notice.take_if(|notice| notice.text == text);
    }

    pub fn offer_undo(&mut self, text: Text, command: Command) {
        self.offer(text, Text::Restore, Offer::Command(command));
        self.undo = self.notice.take();
    }

    /// Takes the settings from a file, with a way back if they differ.
    pub fn take_settings(&mut self, settings: Settings) {
        if settings != self.settings {
            let earlier =
                Offer::Settings(Box::new(std::mem::replace(&mut self.settings, settings)));
            self.save_settings();
            self.offer(Text::SettingsTaken, Text::Restore, earlier);
            self.undo = self.notice.take();
        }
    }

    /// What the notice's button does, which ends that notice.
    pub fn take_offer(&mut self) -> Option<Offer> {
        Some(self.notice.take_if(|it| it.action.is_some()).or_else(|| self.undo.take())?.action?.1)
    }

    pub fn end_notices(&mut self, has_ended: impl Fn(Time) -> bool) {
        for notice in [&mut self.notice, &mut self.undo] {
            notice.take_if(|it| it.until.is_some_and(&has_ended));
        }
    }

    pub fn notices(&self) -> impl DoubleEndedIterator<Item = &Notice> {
        self.undo.iter().chain(&self.notice)
    }

    /// The system's time, for dates.
    pub fn wall_time(&self) -> Time {
        self.now.saturating_add_signed(self.clock_offset)
    }

    /// A moment of the system's time, as the local clock showed it.
    pub fn local_time(&self, time: Time) -> Time {
        let minutes = self.device.minutes_ahead_of_utc.map_or(0, |offset_at| offset_at(time));
        time.saturating_add_signed(minutes * 60_000)
    }

    pub fn local_now(&self) -> Time {
        self.local_time(self.wall_time())
    }

    pub fn date(&self, time: Time) -> String {
        crate::model::time::date(self.local_time(time))
    }

    pub fn today(&self) -> String {
        self.date(self.wall_time())
    }

    /// A game's record, with the names and date that a file should carry.
    pub fn sign(&self, matchup: &Matchup, mut record: Record) -> Record {
        if record.title.is_empty() {
            record.title.clone_from(&matchup.name);
        }
        if matchup.imported.is_none() {
            let language = self.language();
            record.date = self.date(matchup.created);
            record.players = Stone::BOTH.map(|stone| {
                let seat = matchup.seat(stone);
                match seat.player.level().filter(|_| seat.name.is_empty()) {
                    Some(level) => {
                        format!("{} ({})", language.say(Text::Computer), language.level_name(level))
                    }
                    None => seat.name.clone(),
                }
            });
        }
        record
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
        let text = self.notices().map(|it| it.text.clone()).reduce(|a, b| format!("{a} {b}"));
        let action = self.notices().rev().find_map(|notice| notice.action.as_ref());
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
