//! The core's values in words.

use super::{Language, Text};
use gomoku::game::{Action, Choice, Choices, Game, IllegalMove, Protocol, TimeControl};
use gomoku::record::{Limit, Note, Part, Place, ReadError, Skipped, opening};
use gomoku::rules::{FoulKind, Rule, Size, Stone};

impl Language {
    pub fn colour(self, stone: Stone) -> String {
        self.say([Text::Black, Text::White][stone.index()])
    }

    pub fn rule_name(self, rule: Rule) -> String {
        self.say(rule_texts(rule).0)
    }

    pub fn rule_explained(self, rule: Rule) -> String {
        self.say(rule_texts(rule).1)
    }

    pub fn action(self, action: Action) -> String {
        if action == Action::Pass { self.say(Text::Pass) } else { action.to_string() }
    }

    pub fn last_move(self, game: &Game) -> Option<String> {
        let (stone, action) = game.moves().last()?;
        let text = if action == Action::Pass { Text::Passed } else { Text::Played };
        Some(self.fill(text, &[&self.colour(stone), &action]))
    }

    pub fn time_control(self, control: TimeControl) -> String {
        let (main, increment) = (control.main_ms() / 1000, control.increment_ms() / 1000);
        let main = if main % 60 == 0 {
            self.fill(Text::Minutes, &[&(main / 60)])
        } else {
            self.fill(Text::SecondCount, &[&main])
        };
        if control.is_per_move() {
            self.fill(Text::PerMove, &[&main])
        } else if increment == 0 {
            main
        } else {
            self.fill(Text::PlusSeconds, &[&main, &increment])
        }
    }

    /// The rule, and whatever else is not as usual.
    pub fn terms(
        self,
        rule: Rule,
        size: Size,
        clock: Option<TimeControl>,
        opening: Protocol,
    ) -> String {
        let terms = [
            Some(self.rule_name(rule)),
            (size != Size::default()).then(|| format!("{size}×{size}")),
            clock.map(|it| self.time_control(it)),
            self.protocol_name(opening),
        ];
        terms.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// For a player who has just joined. An opening protocol has yet to settle their colour.
    pub fn seated(self, you: Stone, game: &Game) -> String {
        if game.protocol() == Protocol::Free {
            self.say([Text::SeatedAsBlack, Text::SeatedAsWhite][you.index()])
        } else {
            self.terms(game.rule(), game.size(), None, game.protocol())
        }
    }

    /// The rule and the opening, which the board does not show, unless they are the usual ones.
    pub fn unusual_terms(self, game: &Game) -> Option<String> {
        let (rule, opening) = (game.rule(), game.protocol());
        ((rule, opening) != (Rule::default(), Protocol::Free))
            .then(|| self.terms(rule, Size::default(), None, opening))
    }

    pub fn protocol_name(self, protocol: Protocol) -> Option<String> {
        protocol_texts(protocol).map(|texts| self.say(texts.0))
    }

    pub fn protocol_explained(self, protocol: Protocol) -> Option<String> {
        protocol_texts(protocol).map(|texts| self.say(texts.1))
    }

    /// The protocol, and what was chosen under it.
    pub fn choices(self, choices: &Choices) -> Option<String> {
        let words = choices.made.iter().filter_map(|action| {
            let Action::Choose(choice) = action else { return None };
            Some(match choice {
                Choice::Stay => self.say(Text::ChoseStay),
                Choice::Swap => self.say(Text::ChoseSwap),
                Choice::AddTwo => self.say(Text::ChoseTwo),
                Choice::OfferTen => self.say(Text::ChoseTen),
                Choice::Declare(count) => self.fill(Text::ChoseOffers, &[count]),
            })
        });
        let (name, words) = (self.protocol_name(choices.protocol)?, words.collect::<Vec<_>>());
        Some(if words.is_empty() { name } else { format!("{name} ({})", words.join(", ")) })
    }

    pub fn opening(self, game: &Game) -> Option<String> {
        opening::name(game).map(|it| self.opening_name(it))
    }

    pub fn opening_name(self, opening: opening::Opening) -> String {
        let index = opening::all().position(|it| it.0 == opening).unwrap_or_default();
        let name = self.text(Text::OpeningNames).split(' ').nth(index).unwrap_or_default();
        format!("{name} ({})", opening.code)
    }

    pub fn note(self, note: &Note) -> String {
        match note {
            Note::Skipped(games) => self.skipped(games),
            Note::RuleAssumed(rule) => self.fill(Text::RuleAssumed, &[&self.rule_name(*rule)]),
            Note::SizeAssumed(size) => self.fill(Text::SizeAssumed, &[size]),
            Note::VariationsCut(count) => self.fill(Text::VariationsCut, &[count]),
            Note::SetupSkipped => self.say(Text::SetupSkipped),
            Note::PassAdded => self.say(Text::PassAdded),
            Note::Cut { number, cause } => {
                self.fill(Text::CutAt, &[number, &self.illegal_move(cause)])
            }
            Note::ResultUnclear(text) => self.fill(Text::ResultUnclear, &[text]),
            Note::CharsetAssumed(name) => self.fill(Text::CharsetAssumed, &[name]),
            Note::TextDamaged => self.say(Text::CharactersDamaged),
            Note::LeftOut(part) => self.left_out(part),
        }
    }

    /// A notice has room for two of them.
    fn skipped(self, games: &[Skipped]) -> String {
        let (named, others) = games.split_at(games.len().min(2));
        let name =
            |it: &Skipped| self.fill(Text::GameSkipped, &[&it.number, &self.read_error(&it.cause)]);
        let more =
            (!others.is_empty()).then(|| self.fill(Text::MoreGamesSkipped, &[&others.len()]));
        named.iter().map(name).chain(more).collect::<Vec<_>>().join(" ")
    }

    pub fn left_out(self, part: &Part) -> String {
        self.say(match part {
            Part::Study => Text::StudyLeftOut,
            Part::Names => Text::NamesLeftOut,
            Part::Title => Text::TitleLeftOut,
            Part::Date => Text::DateLeftOut,
            Part::Result => Text::ResultLeftOut,
            Part::WonBy => Text::WonByLeftOut,
            Part::Rule => Text::RuleLeftOut,
            Part::Size => Text::SizeLeftOut,
            Part::Opening => Text::OpeningLeftOut,
            Part::Marks => Text::MarksLeftOut,
            Part::SomeMarks => Text::SomeMarksLeftOut,
            Part::Times => Text::TimesLeftOut,
            Part::Text => Text::WordsLeftOut,
            Part::Fields(names) => return self.fill(Text::FieldsLeftOut, &[&names.join(", ")]),
        })
    }

    /// A date that is written as `2026-12-31`. A file may give one in any other way, and that stays.
    pub fn date(self, date: &str) -> String {
        match date.split('-').collect::<Vec<_>>()[..] {
            [year, month, day] if [year.len(), month.len(), day.len()] == [4, 2, 2] => {
                self.fill(Text::DateOrder, &[&year, &month, &day])
            }
            _ => date.to_owned(),
        }
    }

    pub fn move_count(self, count: usize) -> String {
        self.count(Text::MoveCount, count)
    }

    pub fn illegal_move(self, refusal: &IllegalMove) -> String {
        match refusal {
            IllegalMove::GameOver => self.say(Text::GameOver),
            IllegalMove::OffBoard(at) => self.fill(Text::OffBoard, &[at]),
            IllegalMove::Occupied(at) => self.fill(Text::Occupied, &[at]),
            IllegalMove::OutOfStep => self.say(Text::OutOfStep),
            IllegalMove::OutsideSquare { side: 1, .. } => self.say(Text::OnlyCentre),
            IllegalMove::OutsideSquare { at, side } => self.fill(Text::OutsideSquare, &[at, side]),
            IllegalMove::SameOffer { at, twin } if at == twin => {
                self.fill(Text::AlreadyOffered, &[at])
            }
            IllegalMove::SameOffer { at, twin } => self.fill(Text::MirrorsOffer, &[at, twin]),
            IllegalMove::NotOffered(at) => self.fill(Text::NotOffered, &[at]),
            IllegalMove::Foul(foul) => {
                let kind = match foul.kind {
                    FoulKind::Overline => Text::Overline,
                    FoulKind::DoubleFour => Text::DoubleFour,
                    FoulKind::DoubleThree => Text::DoubleThree,
                };
                self.fill(Text::Forbidden, &[&foul.at, &self.say(kind)])
            }
        }
    }

    pub fn read_error(self, error: &ReadError) -> String {
        match error {
            ReadError::NotAMove { number, text } => {
                self.fill(Text::AtMove, &[number, &self.fill(Text::NotAMove, &[text])])
            }
            ReadError::Illegal { number, cause } => {
                self.fill(Text::AtMove, &[number, &self.illegal_move(cause)])
            }
            ReadError::At { place, cause } => {
                let (text, number) = match place {
                    Place::Line(line) => (Text::AtLine, line),
                    Place::Byte(byte) => (Text::AtByte, byte),
                };
                self.fill(text, &[number, &self.read_error(cause)])
            }
            ReadError::Unexpected { text } => self.fill(Text::Unexpected, &[text]),
            ReadError::Truncated => self.say(Text::Truncated),
            ReadError::NoGame => self.say(Text::NoGameFound),
            ReadError::TooLarge(limit) => match limit {
                Limit::Bytes(most) => self.fill(Text::TooLarge, &[&(most >> 20)]),
                Limit::Games(most) => self.fill(Text::TooManyGames, &[most]),
                Limit::Nodes(most) => self.fill(Text::TooManyMoves, &[most]),
                Limit::Marks(most) => self.fill(Text::TooManyMarks, &[most]),
            },
            ReadError::BadValue { key, value } => self.fill(Text::BadValue, &[value, key]),
            ReadError::NumberMissing { missing, given } => {
                self.fill(Text::NumberMissing, &[missing, given])
            }
            ReadError::WrongNumber { number, given } => {
                self.fill(Text::WrongNumber, &[number, given])
            }
            ReadError::WrongSide { number, turn } => {
                self.fill([Text::NotWhitesMove, Text::NotBlacksMove][turn.index()], &[number])
            }
            ReadError::UnevenSides([black, white]) => self.fill(Text::UnevenSides, &[black, white]),
            ReadError::Brackets => self.say(Text::Brackets),
            ReadError::OneGameOrTwo => self.say(Text::OneGameOrTwo),
            ReadError::MoveAmongWords(at) => self.fill(Text::MoveAmongWords, &[at]),
            ReadError::BrokenLink => self.say(Text::BrokenLink),
        }
    }
}

fn protocol_texts(protocol: Protocol) -> Option<(Text, Text)> {
    match protocol {
        Protocol::Swap2 => Some((Text::Swap2, Text::AboutSwap2)),
        Protocol::Taraguchi10 => Some((Text::Taraguchi10, Text::AboutTaraguchi10)),
        Protocol::Soosyrv8 => Some((Text::Soosyrv8, Text::AboutSoosyrv8)),
        Protocol::Free => None,
    }
}

fn rule_texts(rule: Rule) -> (Text, Text) {
    match rule {
        Rule::Standard => (Text::Standard, Text::StandardRule),
        Rule::Renju => (Text::Renju, Text::RenjuRule),
        Rule::Caro | Rule::CaroWithSix => (Text::Caro, Text::CaroRule),
        Rule::Freestyle => (Text::Freestyle, Text::FreestyleRule),
    }
}

/// `0:31`, or `1:02:03` from an hour on.
pub fn clock_time(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    if hours == 0 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{hours}:{minutes:02}:{seconds:02}")
    }
}
