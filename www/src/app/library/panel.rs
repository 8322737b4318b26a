//! What the My games screen shows.

use super::{Entry, Library, PAGE};
use crate::app::route::Route;
use crate::app::shell::Shell;
use crate::app::text::Text;
use crate::app::view::View;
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

impl Library {
    pub fn view(&self, shell: &Shell, view: &mut View) {
        let (language, shown, results) =
            (shell.language(), PAGE * (1 + self.extra_pages), self.results());
        view.shown("#no-games", self.loaded && self.entries.is_empty())
            .attribute("#game-list", "aria-busy", &!self.loaded)
            .enabled("#export", !self.entries.is_empty())
            .shown("#show-more", self.entries.len() > shown)
            .shown("#results", !results.is_empty())
            .rows("#result-rows", "result-row", results, |row, (level, it)| {
                row.text("th", language.level_name(level))
                    .text(".won", it.won.to_string())
                    .text(".helped", it.won_with_help.to_string())
                    .text(".drawn", it.drawn.to_string())
                    .text(".lost", it.lost.to_string())
            })
            .rows("#game-list", "game-row", self.entries.iter().take(shown), |row, entry| {
                game_row(entry, shell, row)
            });
    }

    /// The finished games of a person against the computer.
    fn results(&self) -> BTreeMap<Level, Results> {
        let mut results = BTreeMap::<_, Results>::new();
        for game in
            self.entries.iter().map(|entry| &entry.stored).filter(|it| !it.result.is_empty())
        {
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

fn game_row<'a>(entry: &Entry, shell: &Shell, row: &'a mut View) -> &'a mut View {
    let (language, id, table) = (shell.language(), &entry.id, entry.stored.table().ok());
    let (pairing, details, result) = table.as_ref().map_or_else(
        || (language.say(Text::DamagedGame), Vec::new(), String::new()),
        |table| {
            let mut details: Vec<_> = table
                .seats
                .iter()
                .filter_map(|it| Some(language.level_name(it.player.level()?)))
                .collect();
            details.dedup();
            details.extend(table.is_online().then(|| language.say(Text::OnlineGame)));
            details.extend([
                language.rule_name(table.game.rule()),
                language.move_count(table.game.moves().count()),
            ]);
            (language.pairing(table), details, language.result(table))
        },
    );
    let changed = shell.date(entry.stored.updated);
    let date = match &entry.stored.imported {
        Some(file) if file.date.is_empty() => language.fill(Text::AddedOn, &[&changed]),
        Some(file) => file.date.clone(),
        None => changed,
    };
    let board = table
        .as_ref()
        .map_or_else(|| Board::new(gomoku::rules::Size::default()), |it| it.game.board().clone());
    let side = board.size().lines() + 1;
    row.attribute(".open", "data-command", &format!("go:{}", Route::Replay(id.clone())))
        .attribute(".resume", "data-command", &format!("resume:{id}"))
        .attribute(".delete", "data-command", &format!("delete:{id}"))
        .attribute(".delete", "aria-label", &language.fill(Text::DeleteGame, &[&pairing]))
        .text_if_any(
            ".resume",
            table
                .filter(|it| it.is_unfinished() && entry.stored.is_played_here())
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
