//! The explorer: what the stored games have played in the position on the board.

use crate::context::Context;
use crate::context::library::explorer::Explored;
use crate::context::library::shelf::{Shelf, Shelves};
use crate::io::scene::Mark;
use crate::io::view::View;
use crate::text::Text;
use gomoku::rules::Position;

const EVERY_SHELF: &str = "all";
const MOST_MOVES: usize = 30;
const MOST_TAGS: usize = 8;
const MOST_GAMES: usize = 12;

#[derive(Default)]
pub struct Explorer {
    /// None for all of them.
    shelf: Option<Shelf>,
    shelves: Shelves,
    /// The library's revision, and the position, that were explored.
    of: Option<(u32, Position)>,
    found: Explored,
}

impl Explorer {
    pub fn choose(&mut self, value: &str) {
        (self.shelf, self.of) = (value.parse().ok().filter(|_| value != EVERY_SHELF), None);
    }

    /// The record on the board is left out, by its id.
    pub fn follow(&mut self, position: &Position, own: &str, cx: &mut Context) {
        cx.read_cards();
        let (library, of) = (&cx.library, (cx.library.revision, position.clone()));
        if !library.has_cards || self.of.as_ref() == Some(&of) {
            return;
        }
        if self.of.replace(of).is_none_or(|it| it.0 != library.revision) {
            self.shelves = library.shelves();
        }
        let chosen = self.shelf.as_ref().map(|it| self.shelves.find(it));
        self.found = library.explore(position, |card| {
            card.id != own && chosen.is_none_or(|it| self.shelves.of(card) == it)
        });
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        let moves = self.found.moves.iter().take(MOST_TAGS).zip(0..);
        moves.filter_map(|(it, index)| {
            Some(Mark::Tag(it.action.point()?, it.games.to_string(), index == 0))
        })
    }

    pub fn view(&self, cx: &Context, view: &mut View) {
        let (language, Explored { moves, games }) = (cx.language(), &self.found);
        let every = (EVERY_SHELF.to_owned(), language.say(Text::AllGames));
        let shelves = self.shelves.all.iter().map(|it| (it.to_string(), it.name(language)));
        let status = match games.len() {
            _ if self.of.is_none() => language.say(Text::Looking),
            0 => language.say(Text::NoGameHasIt),
            count => language.count(Text::GamesHaveIt, count),
        };
        let listed = games.iter().take(MOST_GAMES).filter_map(|it| {
            let entry = cx.library.summary(it.game)?;
            Some((entry.stored.matchup().ok()?, entry.id, it.next))
        });
        view.options("#explored", [every].into_iter().chain(shelves).collect())
            .value(
                "#explored",
                self.shelf.as_ref().map_or(EVERY_SHELF.to_owned(), Shelf::to_string),
            )
            .shown("#explored", self.shelves.all.len() > 1)
            .text("#explorer-status", status)
            .shown("#results-key", !moves.is_empty())
            .rows("#continuations", "continuation-row", moves.iter().take(MOST_MOVES), |row, it| {
                let [black, draws, white] = it.results;
                row.attribute("button", "data-command", &format!("branch:{}", it.action))
                    .text(".point", language.action(it.action))
                    .text(".games", it.games.to_string())
                    .attribute(
                        "svg",
                        "viewBox",
                        &format!("0 0 {} 1", (black + draws + white).max(1)),
                    )
                    .attribute(".black", "d", &format!("M0 0h{black}v1H0"))
                    .attribute(".drawn", "d", &format!("M{black} 0h{draws}v1H{black}"))
                    .attribute(".white", "d", &format!("M{0} 0h{white}v1H{0}", black + draws))
                    .text(".results", format!("{black} : {draws} : {white}"))
            })
            .rows("#passages", "passage-row", listed, |row, (matchup, id, next)| {
                let details = next
                    .map(|it| language.action(it))
                    .into_iter()
                    .chain([language.result(&matchup)]);
                row.attribute("button", "data-command", &format!("visit:{id}"))
                    .text(".players", language.heading(&matchup))
                    .text(".details", details.collect::<Vec<_>>().join(" · "))
            });
    }
}
