//! The ladder of opponents, which is also where a new game starts.

use super::Screen;
use crate::context::Context;
use crate::context::library::standings::Standings;
use crate::io::command::Command;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::matchup::Matchup;
use crate::model::stars::rival;
use crate::text::{Text, character};
use gomoku::player::Level;

pub struct Ladder {
    chosen: Level,
    standings: Standings,
    would_lose_a_game: bool,
}

impl Ladder {
    /// With the opponent of the game on the table chosen, or else the last one.
    pub fn new(in_play: &Matchup, cx: &Context) -> Self {
        Self {
            chosen: rival(in_play.next_seats()).map_or(cx.settings.setup.level, |it| it.1),
            standings: Standings::default(),
            would_lose_a_game: in_play.is_unfinished(),
        }
    }
}

impl Screen for Ladder {
    fn route(&self) -> Route {
        Route::Opponents
    }

    fn heading(&self) -> (&'static str, Text) {
        ("opponents", Text::Opponents)
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        cx.read_index();
        self.standings = cx.library.standings("");
        if let Event::Command(Command::Pick(level)) = *event {
            self.chosen = level;
            cx.announcement = cx.language().say(character(level).about);
        }
    }

    fn view(&self, cx: &Context, view: &mut View) {
        let (language, setup, chosen) = (cx.language(), &cx.settings.setup, self.chosen);
        let (standing, (won, all)) = (self.standings.against(chosen), self.standings.stars());
        let record = if standing.won + standing.drawn + standing.lost == 0 {
            language.say(Text::NotPlayedYet)
        } else {
            language.fill(Text::Record, &[&standing.won, &standing.drawn, &standing.lost])
        };
        let colour =
            if setup.in_turn { language.say(Text::InTurn) } else { language.colour(setup.colour) };
        let terms = language.terms(setup.rule, setup.size, setup.clock, setup.opening);
        view.rows("#rungs", "rung-row", Level::all(), |row, level| {
            let stars = self.standings.against(level).stars;
            row.attribute("button", "data-command", &format!("pick:{level}"))
                .attribute("button", "aria-pressed", &(level == chosen))
                .attribute(
                    ".portrait",
                    "data-mood",
                    &if level == chosen { "pleased" } else { "calm" },
                )
                .attribute(".portrait use", "href", &character(level).portrait)
                .text(".name", language.opponent(level))
                .attribute(".stars", "data-lit", &stars.lit())
                .attribute(
                    ".stars",
                    "aria-label",
                    &language.fill(Text::StarsOf, &[&stars.count(), &3]),
                )
        })
        .text("#star-count span", format!("{won} / {all}"))
        .attribute("#star-count", "aria-label", &language.fill(Text::StarsOf, &[&won, &all]))
        .text("#chosen-name", language.opponent(chosen))
        .text("#chosen-level", language.fill(Text::LevelNumber, &[&chosen.number()]))
        .text("#chosen-record", record)
        .text("#chosen-about", language.say(character(chosen).about))
        .attribute("#challenge", "data-command", &format!("challenge:{chosen}"))
        .text("#challenge", language.fill(Text::PlayOpponent, &[&language.opponent(chosen)]))
        .attribute(
            "#choose-terms .stone",
            "data-stone",
            &if setup.in_turn { "both".to_owned() } else { setup.colour.to_string() },
        )
        .attribute(
            "#choose-terms",
            "aria-label",
            &language.fill(Text::ChangeTerms, &[&colour, &terms]),
        )
        .text("#choose-terms span", terms)
        .shown("#will-be-lost", self.would_lose_a_game && cx.library.trouble.is_some());
    }
}
