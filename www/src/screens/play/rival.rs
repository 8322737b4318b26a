//! The computer as someone: its face and words, the stars to be won, and where a result leads.

use super::Play;
use crate::context::Context;
use crate::io::view::View;
use crate::model::stars::{Stars, rival};
use crate::text::{Language, Text, character};
use gomoku::game::Outcome;
use gomoku::player::Level;
use gomoku::rules::Stone;

/// A win in no more of the player's own moves than this, without help, was too easy.
const QUICK_MOVES: usize = 12;
const BIGGER_STEP: u8 = 3;
/// After so many losses in a row, something easier is offered.
const DISCOURAGING: usize = 3;

/// (command, label)
pub type Button = (String, String);

impl Play {
    pub(super) fn rival(&self) -> Option<(Stone, Level)> {
        rival(&self.matchup.seats)
    }

    /// Whether the person has won, once the game against the computer has a winner.
    pub(super) fn has_won(&self) -> Option<bool> {
        Some(self.matchup.game.outcome()?.winner()? == self.rival()?.0)
    }

    /// What this game has earned, once it is won.
    fn stars(&self) -> Option<Stars> {
        self.has_won()?.then(|| Stars::for_win(self.matchup.help))
    }

    /// Those of them that no other game has earned.
    pub(super) fn new_stars(&self) -> Option<Stars> {
        Some(self.stars()?.without(self.standings.against(self.rival()?.1).stars))
    }

    /// The stars that this game holds as it is stored, even while Undo looks back through it.
    fn stars_kept(&self) -> Option<(Level, Stars)> {
        let (kept, (you, level)) = (self.kept(), rival(&self.kept().seats)?);
        (kept.game.outcome()?.winner()? == you).then(|| (level, Stars::for_win(kept.help)))
    }

    /// Whether this is a newcomer's first sight of the game.
    pub(super) fn is_welcome(&self) -> bool {
        self.is_unsaved() && self.matchup.game.actions().is_empty()
    }

    /// The face answers only what anyone can see on the board.
    pub(super) fn view_face(&self, level: Level, cx: &Context, view: &mut View) {
        let (language, who, game) = (cx.language(), character(level), &self.matchup.game);
        let is_start = game.moves().nth(2).is_none() && game.outcome().is_none();
        let states_aim = is_start && level.number() == 1 && self.standings.stars().0 == 0;
        let (mood, words) = match (self.has_won(), game.outcome()) {
            _ if states_aim => ("pleased", Some(Text::Aim)),
            _ if cx.settings.quiet => ("calm", None),
            (Some(true), _) => ("dismayed", Some(who.beaten)),
            (Some(false), _) => ("pleased", Some(who.glad)),
            (None, Some(_)) => ("pleased", Some(Text::EvenGame)),
            _ if is_start => ("pleased", Some(who.greeting)),
            _ if self.has_four => ("dismayed", None),
            _ => ("calm", None),
        };
        view.attribute("#face", "data-mood", &mood)
            .attribute("#face use", "href", &who.portrait)
            .shown("#say", words.is_some())
            .flag("#say", "data-aim", states_aim)
            .text("#say .words", words.map(|it| language.say(it)).unwrap_or_default());
    }

    /// The row of faces, which leads to the ladder.
    pub(super) fn view_teaser(&self, level: Level, cx: &Context, view: &mut View) {
        let earned = self
            .stars_kept()
            .map_or(0, |(level, it)| it.without(self.standings.against(level).stars).count());
        let (won, all) = self.standings.stars();
        let is_first = self.is_welcome() && won == 0 && level.number() == 1;
        let title = if is_first { Text::SevenMore } else { Text::Opponents };
        // They come with the stars, so that drawing them does not hold up the board.
        let faces = Level::all().skip(usize::from(is_first)).filter(|_| cx.library.is_loaded);
        view.text("#teaser b", cx.language().say(title))
            .text_if_any(
                "#teaser .count span",
                (!is_first).then(|| format!("{} / {all}", won + earned)),
            )
            .rows("#teaser .faces", "face-row", faces, |row, it| {
                row.flag("", "data-chosen", it == level).attribute(
                    "use",
                    "href",
                    &character(it).portrait,
                )
            });
    }

    /// The next star that this game can still win, with those that are won.
    pub(super) fn prize(&self, level: Level) -> (Stars, Option<Text>) {
        let kept = self.stars_kept().filter(|it| it.0 == level).map(|it| it.1);
        let held = self.standings.against(level).stars.with(kept.unwrap_or_default());
        let open = Stars::for_win(self.matchup.help).without(held);
        let texts = [Text::StarForWin, Text::StarForNoUndo, Text::StarForNoHints];
        (held, texts.into_iter().zip(open.0).find(|it| it.1).map(|it| it.0))
    }

    pub(super) fn view_awards(&self, language: Language, view: &mut View) {
        let stars = self.stars();
        let earned = stars.unwrap_or_default();
        let lacking = |text| if self.matchup.help.head_start { Text::HeadStart } else { text };
        let labels = [
            Text::AwardWon,
            if earned.0[1] { Text::AwardNoUndo } else { lacking(Text::UndoUsed) },
            if earned.0[2] { Text::AwardNoHints } else { lacking(Text::HintUsed) },
        ];
        view.shown("#awards", stars.is_some())
            .attribute("#awards", "data-lit", &earned.lit())
            .attribute_if_any("#awards", "data-new", self.arriving.map(Stars::lit))
            .rows("#awards", "award-row", labels, |row, text| row.text("span", language.say(text)));
    }

    /// After a win, the opponent above.
    pub(super) fn next_opponent(&self) -> Option<Level> {
        Level::new(self.rival()?.1.number() + 1).filter(|_| self.has_won() == Some(true))
    }

    /// A bigger step after an easy win, or some help after a run of losses.
    pub(super) fn other_way(&self, language: Language) -> Option<Button> {
        let ((you, level), game) = (self.rival()?, &self.matchup.game);
        let offer = |text, to: Level| {
            (format!("challenge:{to}"), language.fill(text, &[&language.opponent(to)]))
        };
        if self.has_won()? {
            let is_quick = game.moves().filter(|it| it.0 == you).count() <= QUICK_MOVES
                && matches!(game.outcome(), Some(Outcome::Five { .. }));
            let far = Level::new(level.number() + BIGGER_STEP).unwrap_or(Level::MAX);
            let is_bigger = self.next_opponent().is_some_and(|next| next < far);
            return (is_quick && is_bigger && !self.matchup.help.is_any())
                .then(|| offer(Text::JumpTo, far));
        }
        let losses = self.standings.against(level).losses_in_a_row + 1;
        (losses >= DISCOURAGING).then(|| match Level::new(level.number() - 1) {
            Some(easier) => offer(Text::TryEasier, easier),
            None => (format!("head-start:{level}"), language.say(Text::HeadStart)),
        })
    }
}
