//! The My games screen.

use super::Screen;
use crate::context::Context;
use crate::context::library::{Entry, Then};
use crate::io::command::Command;
use crate::io::command::GamesCommand;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::progress::Progress;
use crate::model::stars::{Stars, rival};
use crate::model::store::Job;
use crate::text::Text;
use crate::text::character;
use crate::widgets::thumbnail;
use gomoku::rules::Board;

/// Rows are drawn a page at a time, since each replays its game for the thumbnail.
const PAGE: usize = 24;

#[derive(Default)]
pub struct Games {
    extra_pages: usize,
}

impl Screen for Games {
    fn route(&self) -> Route {
        Route::Games
    }

    fn heading(&self) -> (&'static str, Text) {
        ("games", Text::MyGames)
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        cx.read_index();
        match event {
            Event::Command(Command::Games(command)) => match command {
                GamesCommand::Delete(id) => cx.delete_game(id.clone()),
                GamesCommand::Undelete => cx.undelete_games(),
                GamesCommand::ShowMore => self.extra_pages = 2 * self.extra_pages + 1,
                GamesCommand::Export => cx.ask_store(Job::ReadAll, Then::Export),
            },
            Event::Sent(delivery) => {
                delivery.text().into_iter().for_each(|text| cx.remark(cx.language().say(text)));
            }
            _ => {}
        }
    }

    /// The report of an import does not follow the player out.
    fn leave(&mut self, cx: &mut Context) {
        cx.notice = None;
    }

    fn view(&self, cx: &Context, view: &mut View) {
        let (is_loaded, shown) = (cx.library.is_loaded, PAGE * (1 + self.extra_pages));
        let entries = if is_loaded { cx.library.summaries() } else { &[] };
        view.shown("#no-games", is_loaded && entries.is_empty())
            .attribute("#game-list", "aria-busy", &!is_loaded)
            .enabled(
                "#export",
                !is_loaded || !entries.is_empty() || cx.progress != Progress::default(),
            )
            .shown("#show-more", entries.len() > shown)
            .rows("#game-list", "game-row", entries.iter().take(shown), |row, entry| {
                game_row(entry, cx, row)
            });
    }
}

fn game_row<'a>(entry: &Entry, cx: &Context, row: &'a mut View) -> &'a mut View {
    let (language, id, matchup) = (cx.language(), &entry.id, entry.stored.matchup().ok());
    let (pairing, details, result) = matchup.as_ref().map_or_else(
        || (language.say(Text::DamagedGame), Vec::new(), String::new()),
        |matchup| {
            let mut details = Vec::new();
            details.extend(matchup.is_online().then(|| language.say(Text::OnlineGame)));
            details.extend([
                language.rule_name(matchup.game.rule()),
                language.move_count(matchup.game.moves().count()),
            ]);
            (language.pairing(matchup), details, language.result(matchup))
        },
    );
    let begun = cx.date(entry.stored.created);
    let date = match &entry.stored.imported {
        Some(file) if file.date.is_empty() => language.fill(Text::AddedOn, &[&begun]),
        Some(file) => file.date.clone(),
        None => begun,
    };
    let board = matchup
        .as_ref()
        .map_or_else(|| Board::new(gomoku::rules::Size::default()), |it| it.game.board().clone());
    let rival = rival(&entry.stored.seats);
    let is_win = rival.is_some_and(|it| entry.stored.result == it.0.to_string());
    let stars = Stars::for_win(entry.stored.help);
    thumbnail::view(&board, row)
        .shown(".portrait", rival.is_some())
        .attribute(".portrait use", "href", &rival.map_or("#chick", |it| character(it.1).portrait))
        .shown(".stars", is_win)
        .attribute(".stars", "data-lit", &stars.lit())
        .attribute(".open", "data-command", &format!("go:{}", Route::Replay(id.clone())))
        .attribute(".resume", "data-command", &format!("resume:{id}"))
        .attribute(".delete", "data-command", &format!("delete:{id}"))
        .attribute(".delete", "aria-label", &language.fill(Text::DeleteGame, &[&pairing]))
        .text_if_any(
            ".resume",
            matchup
                .filter(|it| !it.is_over() && it.is_played_here())
                .map(|_| language.say(Text::Continue)),
        )
        .text(".players", pairing)
        .text(".result", result)
        .text(".date", date)
        .text(".details", details.join(" · "))
}
