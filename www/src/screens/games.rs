//! The My games screen.

use super::Screen;
use crate::context::Context;
use crate::context::library::{Entry, Then};
use crate::io::command::Command;
use crate::io::command::GamesCommand;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::store::Job;
use crate::text::Text;
use gomoku::player::Level;
use gomoku::rules::{Board, Stone};
use std::collections::BTreeMap;
use std::fmt::Write;

#[derive(Clone, Copy, Default)]
struct Results {
    won: u32,
    won_with_help: u32,
    drawn: u32,
    lost: u32,
}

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
        let (language, results) = (cx.language(), Self::results(entries));
        view.shown("#no-games", is_loaded && entries.is_empty())
            .attribute("#game-list", "aria-busy", &!is_loaded)
            .enabled("#export", !is_loaded || !entries.is_empty())
            .shown("#show-more", entries.len() > shown)
            .shown("#results", !results.is_empty())
            .rows("#result-rows", "result-row", results, |row, (level, it)| {
                row.text("th", language.level_name(level))
                    .text(".won", it.won.to_string())
                    .text(".helped", it.won_with_help.to_string())
                    .text(".drawn", it.drawn.to_string())
                    .text(".lost", it.lost.to_string())
            })
            .rows("#game-list", "game-row", entries.iter().take(shown), |row, entry| {
                game_row(entry, cx, row)
            });
    }
}

impl Games {
    /// The finished games of a person against the computer.
    fn results(entries: &[Entry]) -> BTreeMap<Level, Results> {
        let mut results = BTreeMap::<_, Results>::new();
        for game in entries.iter().map(|entry| &entry.stored).filter(|it| !it.result.is_empty()) {
            let (you, level) = match game.seats.each_ref().map(|seat| seat.player.level()) {
                [None, Some(level)] => (Stone::Black, level),
                [Some(level), None] => (Stone::White, level),
                _ => continue,
            };
            let results = results.entry(level).or_default();
            *match game.result.parse::<Stone>() {
                Ok(winner) if winner != you => &mut results.lost,
                Ok(_) if game.help.is_any() => &mut results.won_with_help,
                Ok(_) => &mut results.won,
                Err(_) => &mut results.drawn,
            } += 1;
        }
        results
    }
}

fn game_row<'a>(entry: &Entry, cx: &Context, row: &'a mut View) -> &'a mut View {
    let (language, id, matchup) = (cx.language(), &entry.id, entry.stored.matchup().ok());
    let (pairing, details, result) = matchup.as_ref().map_or_else(
        || (language.say(Text::DamagedGame), Vec::new(), String::new()),
        |matchup| {
            let mut details: Vec<_> = matchup
                .seats
                .iter()
                .filter_map(|it| Some(language.level_name(it.player.level()?)))
                .collect();
            details.dedup();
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
    let side = board.size().lines() + 1;
    row.attribute(".open", "data-command", &format!("go:{}", Route::Replay(id.clone())))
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
        .attribute(".thumbnail", "viewBox", &format!("0 0 {side} {side}"))
        .attribute(".grid", "d", &grid(side))
        .attribute(".black", "d", &dots(&board, Stone::Black))
        .attribute(".white", "d", &dots(&board, Stone::White))
}

fn grid(side: u8) -> String {
    (1..side).fold(String::new(), |mut path, line| {
        write!(path, "M1 {line}H{0}M{line} 1V{0}", side - 1).ok();
        path
    })
}

/// Lines of no length, which round ends turn into stones.
fn dots(board: &Board, side: Stone) -> String {
    board.stones().filter(|it| it.1 == side).fold(String::new(), |mut path, (at, _)| {
        write!(path, "M{} {}h0", at.column + 1, board.size().lines() - at.row).ok();
        path
    })
}
