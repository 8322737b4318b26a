//! The Games screen: finding stored games, and doing things to several at once.

mod filter;
mod row;

use super::Screen;
use crate::context::Context;
use crate::context::library::shelf::{Shelf, Shelves};
use crate::context::library::{Entry, Then};
use crate::io::command::{Command, GamesCommand};
use crate::io::dialog::Dialog;
use crate::io::effect::Effect;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::form::Fields;
use crate::model::participant::tidy_text;
use crate::model::progress::Progress;
use crate::model::store::Job;
use crate::text::Text;
use filter::Filter;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Rows are drawn a page at a time, since each replays its game for the thumbnail.
const PAGE: usize = 24;

#[derive(Default)]
pub struct Games {
    extra_pages: usize,
    shelf: Shelf,
    filter: Filter,
    shows_filters: bool,
    /// Their ids, while games are being selected. All of them are among those found.
    ticked: Option<BTreeSet<String>>,
    found: Found,
}

#[derive(Default)]
struct Found {
    /// What it was found by: the library's revision, and the controls.
    by: Option<(u32, Shelf, Filter)>,
    shelves: Shelves,
    /// Of each shelf's games that pass the filter.
    counts: Vec<usize>,
    /// Those on the chosen shelf, newest first, by their indices in the library.
    games: Vec<usize>,
    is_library_empty: bool,
}

impl Games {
    fn find(&mut self, cx: &Context) {
        let (library, found) = (&cx.library, &mut self.found);
        let by = (library.revision, self.shelf.clone(), self.filter.clone());
        if !library.has_cards || found.by.as_ref() == Some(&by) {
            return;
        }
        if found.by.replace(by).is_none_or(|it| it.0 != library.revision) {
            found.shelves = library.shelves();
        }
        let (chosen, mut passes) =
            (found.shelves.find(&self.shelf), self.filter.test(cx.language()));
        let (mut games, mut still_ticked) = (Vec::new(), BTreeSet::new());
        found.counts = vec![0; found.shelves.all.len()];
        for (index, card) in library.cards().enumerate().filter(|it| passes(&it.1)) {
            let place = found.shelves.of(&card);
            found.counts[place] += 1;
            if place == chosen {
                games.push((Reverse(card.updated), index));
                still_ticked.extend(self.ticked.as_mut().and_then(|it| it.take(card.id)));
            }
        }
        games.sort_unstable();
        found.games = games.into_iter().map(|it| it.1).collect();
        found.is_library_empty = library.cards().next().is_none();
        self.ticked = self.ticked.take().map(|_| still_ticked);
    }

    /// Of the games found, in their order.
    fn ids(&self, cx: &Context) -> Vec<String> {
        let ids: Vec<_> = cx.library.cards().map(|it| it.id).collect();
        self.found.games.iter().map(|&it| ids[it].to_owned()).collect()
    }

    fn ticked_ids(&self, cx: &Context) -> Vec<String> {
        let is_ticked = |id: &String| self.ticked.as_ref().is_some_and(|it| it.contains(id));
        self.ids(cx).into_iter().filter(is_ticked).collect()
    }

    fn command(&mut self, command: &GamesCommand, cx: &mut Context) {
        let count = self.ticked.as_ref().map_or(0, BTreeSet::len);
        match command {
            GamesCommand::Delete(id) => cx.delete_games(vec![id.clone()]),
            GamesCommand::Undelete => cx.undelete_games(),
            GamesCommand::ShowMore => self.extra_pages = 2 * self.extra_pages + 1,
            GamesCommand::Export => cx.ask_store(Job::ReadAll, Then::Export),
            GamesCommand::Shelf(value) => {
                (self.shelf, self.extra_pages) = (value.parse().unwrap_or_default(), 0);
            }
            GamesCommand::Filters => self.shows_filters ^= true,
            GamesCommand::ClearFilters => self.filter = Filter::default(),
            GamesCommand::Select => self.ticked = self.ticked.is_none().then(BTreeSet::new),
            GamesCommand::Tick(id) => {
                if let Some(ticked) = self.ticked.as_mut()
                    && !ticked.remove(id)
                {
                    ticked.insert(id.clone());
                }
            }
            GamesCommand::TickAll if count == self.found.games.len() => {
                self.ticked = Some(BTreeSet::new());
            }
            GamesCommand::TickAll => self.ticked = Some(self.ids(cx).into_iter().collect()),
            _ if count == 0 => {}
            GamesCommand::DeleteTicked => {
                cx.delete_games(self.ticked_ids(cx));
                self.ticked = None;
            }
            GamesCommand::ExportTicked => {
                let ids = self.ticked_ids(cx);
                cx.ask_store(Job::Read(ids.clone()), Then::ExportSome(ids));
            }
            GamesCommand::RenameTicked => {
                let ids = self.ticked_ids(cx);
                let name =
                    cx.library.cards().find(|it| ids == [it.id]).map(|it| it.name.to_owned());
                cx.effects.extend(
                    name.map(|it| {
                        Effect::Open(Dialog::Rename, Fields::default().with("name", &it))
                    }),
                );
            }
        }
    }

    fn view_controls(&self, cx: &Context, view: &mut View) {
        let (language, Found { shelves, counts, games, .. }) = (cx.language(), &self.found);
        let (ticked, filters) =
            (self.ticked.as_ref().map_or(0, BTreeSet::len), self.filter.count());
        let label = language.say(Text::Filter);
        self.filter.view(language, view);
        view.shown("#finder", self.found.by.is_some() && !self.found.is_library_empty)
            .text("#to-filters", if filters == 0 { label } else { format!("{label} · {filters}") })
            .attribute("#to-filters", "aria-expanded", &self.shows_filters)
            .shown("#filters", self.shows_filters)
            .attribute("#select", "aria-pressed", &self.ticked.is_some())
            .shown("#ticked", self.ticked.is_some())
            .text("#tick-all", language.fill(Text::TickedOf, &[&ticked, &games.len()]))
            .attribute(
                "#tick-all",
                "aria-checked",
                &if ticked == 0 {
                    "false"
                } else if ticked == games.len() {
                    "true"
                } else {
                    "mixed"
                },
            )
            .enabled("#rename-ticked", ticked == 1)
            .enabled("#export-ticked", ticked > 0)
            .enabled("#delete-ticked", ticked > 0)
            .shown("#shelves", shelves.all.len() > 1)
            .rows(
                "#shelves",
                "shelf-row",
                shelves.all.iter().zip(counts).zip(0..),
                |row, ((shelf, count), index)| {
                    row.attribute("", "data-command", &format!("shelf:{shelf}"))
                        .attribute("", "aria-pressed", &(index == shelves.find(&self.shelf)))
                        .text(".name", shelf.name(language))
                        .text(".number", count.to_string())
                },
            );
    }
}

impl Screen for Games {
    fn route(&self) -> Route {
        Route::Games
    }

    fn heading(&self) -> (&'static str, Text) {
        ("games", Text::MyGames)
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        cx.read_cards();
        if let Some(shelf) = cx.shelf.take() {
            *self = Self { shelf, ..Self::default() };
        }
        self.find(cx);
        match event {
            Event::Command(Command::Games(command)) => self.command(command, cx),
            Event::Input(control, value) if control != "preview" => {
                self.filter.set(control, value);
                self.extra_pages = 0;
            }
            Event::Submitted(Dialog::Rename, form) => {
                let name = tidy_text(form.text("name").unwrap_or_default());
                if let Some(id) = self.ticked.take().and_then(|mut it| it.pop_first()) {
                    cx.ask_store(Job::Read(vec![id.clone()]), Then::Rename(id, name));
                }
            }
            Event::Sent(delivery) => {
                delivery.text().into_iter().for_each(|text| cx.remark(cx.language().say(text)));
            }
            _ => {}
        }
        self.find(cx);
    }

    /// The report of an import does not follow the player out.
    fn leave(&mut self, cx: &mut Context) {
        cx.notice = None;
    }

    fn view(&self, cx: &Context, view: &mut View) {
        let (Found { by, games, is_library_empty, .. }, shown) =
            (&self.found, PAGE * (1 + self.extra_pages));
        let is_filtered = self.filter != Filter::default();
        let entries = games.iter().take(shown).filter_map(|&it| cx.library.summary(it));
        self.view_controls(cx, view);
        view.shown("#no-games", by.is_some() && games.is_empty() && !is_filtered)
            .shown("#none-found", games.is_empty() && is_filtered)
            .attribute("#game-list", "aria-busy", &by.is_none())
            .enabled("#export", !is_library_empty || cx.progress != Progress::default())
            .shown("#show-more", games.len() > shown)
            .rows("#game-list", "game-row", entries, |row, entry: Entry| {
                row::view(&entry, self.ticked.as_ref().map(|it| it.contains(&entry.id)), cx, row)
            });
    }
}
