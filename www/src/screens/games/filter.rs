//! Which games are wanted.

use crate::io::view::View;
use crate::model::card::Card;
use crate::model::participant::Player;
use crate::text::{Language, Text};
use crate::widgets::options;
use gomoku::game::Action;
use gomoku::player::Level;
use gomoku::record::{Sought, link, opening};
use gomoku::rules::{Position, Rule, Size, Stone};

const RESULTS: [(&str, Text); 6] = [
    ("won", Text::YouWon),
    ("lost", Text::YouLost),
    ("black", Text::BlackWon),
    ("white", Text::WhiteWon),
    ("draw", Text::Draw),
    ("open", Text::Unfinished),
];
const SOURCES: [(&str, Text); 5] = [
    ("computer", Text::AgainstComputer),
    ("here", Text::TwoPlayersHere),
    ("online", Text::OnlineGame),
    ("imported", Text::LooseGames),
    ("study", Text::Studies),
];

/// As the controls give them. The empty text lets every game through.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Filter {
    search: String,
    result: String,
    opponent: String,
    rule: String,
    opening: String,
    source: String,
}

impl Filter {
    pub fn set(&mut self, control: &str, value: &str) {
        let field = match control {
            "search" => &mut self.search,
            "result" => &mut self.result,
            "opponent" => &mut self.opponent,
            "rule" => &mut self.rule,
            "opening" => &mut self.opening,
            "source" => &mut self.source,
            _ => return,
        };
        value.clone_into(field);
    }

    /// How many are set, apart from the search.
    pub fn count(&self) -> usize {
        let all = [&self.result, &self.opponent, &self.rule, &self.opening, &self.source];
        all.iter().filter(|it| !it.is_empty()).count()
    }

    pub fn test(&self, language: Language) -> impl FnMut(&Card) -> bool {
        let words: Vec<_> = self.search.split_whitespace().map(str::to_lowercase).collect();
        let (level, rule) = (self.opponent.parse::<Level>().ok(), self.rule.parse::<Rule>().ok());
        let rule = rule.map(|it| format!("rule={it}"));
        let opening = opening::all().find(|it| it.0.code == self.opening).and_then(|(_, moves)| {
            let game = link::read(&moves.map(|it| it.to_string()).concat()).ok()?;
            Some(Sought::new(game.position()))
        });
        let mut text = String::new();
        move |card| {
            let levels = || card.players.into_iter().flatten().filter_map(Player::level);
            let has_words = |text: &mut String| {
                text.clear();
                let own = [card.name, card.title, card.date, card.collection, card.comments];
                for part in card.names.into_iter().chain(own) {
                    push_lowercase(text, part);
                }
                levels().for_each(|it| push_lowercase(text, &language.opponent(it)));
                words.iter().all(|word| text.contains(word))
            };
            level.is_none_or(|level| levels().any(|it| it == level))
                && rule.as_ref().is_none_or(|it| card.start.split('&').any(|part| part == it))
                && (self.result.is_empty() || has_result(card, &self.result))
                && (self.source.is_empty() || source(card) == self.source)
                && opening.as_ref().is_none_or(|it| begins_with(card, it))
                && (words.is_empty() || has_words(&mut text))
        }
    }

    pub fn view(&self, language: Language, view: &mut View) {
        let named = |all: &[(&str, Text)]| {
            all.iter().map(|it| (it.0.to_owned(), language.say(it.1))).collect::<Vec<_>>()
        };
        let levels = Level::all().map(|it| (it.to_string(), language.opponent(it)));
        let openings =
            opening::all().map(|(it, _)| (it.code.to_owned(), language.opening_name(it)));
        for (selector, any, options, value) in [
            ("#by-result", Text::AnyResult, named(&RESULTS), &self.result),
            ("#by-opponent", Text::AnyOpponent, levels.collect(), &self.opponent),
            ("#by-rule", Text::AnyRule, options::rules(language), &self.rule),
            ("#by-opening", Text::AnyOpening, openings.collect(), &self.opening),
            ("#by-source", Text::AnySource, named(&SOURCES), &self.source),
        ] {
            let any = (String::new(), language.say(any));
            view.options(selector, [any].into_iter().chain(options).collect())
                .value(selector, value.clone());
        }
        view.value("#search", self.search.clone());
    }
}

fn push_lowercase(text: &mut String, part: &str) {
    let start = text.len();
    if part.is_ascii() {
        *text += part;
        text[start..].make_ascii_lowercase();
    } else {
        *text += &part.to_lowercase();
    }
    text.push(' ');
}

fn has_result(card: &Card, wanted: &str) -> bool {
    let you = card.players.and_then(|players| match players.map(|it| it == Player::Human) {
        [true, false] => Some(Stone::Black),
        [false, true] => Some(Stone::White),
        _ => None,
    });
    match (wanted, you.zip(card.result.parse().ok())) {
        ("won" | "lost", Some((you, winner))) => (you == winner) == (wanted == "won"),
        ("open", _) => card.result.is_empty(),
        _ => card.result == wanted,
    }
}

fn source(card: &Card) -> &'static str {
    match card.players {
        None if card.is_study => "study",
        None => "imported",
        Some([Player::Human, Player::Human]) => "here",
        Some(players) if players.contains(&Player::Online) => "online",
        Some(_) => "computer",
    }
}

fn begins_with(card: &Card, opening: &Sought) -> bool {
    let moves =
        card.actions.split(' ').filter_map(|it| it.parse().ok()).filter(|it: &Action| it.is_move());
    let is_plain = card.start.contains("size=15")
        && !card.start.contains("setup=")
        && !card.start.contains("turn=");
    is_plain
        && opening
            .in_line(&Position::new(Size::default(), Rule::default()), moves.take(3))
            .is_some()
}
