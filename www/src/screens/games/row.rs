//! One game in the list.

use crate::context::Context;
use crate::context::library::Entry;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::stars::{Stars, rival};
use crate::text::{Text, character};
use crate::widgets::thumbnail;
use gomoku::rules::Board;

/// `ticked` is none unless games are being selected.
pub fn view<'a>(
    entry: &Entry,
    ticked: Option<bool>,
    cx: &Context,
    row: &'a mut View,
) -> &'a mut View {
    let (language, id, matchup) = (cx.language(), &entry.id, entry.stored.matchup().ok());
    let (pairing, details, result) = matchup.as_ref().map_or_else(
        || (language.say(Text::DamagedGame), Vec::new(), String::new()),
        |matchup| {
            let mut details = Vec::new();
            details.extend((!matchup.name.is_empty()).then(|| language.pairing(matchup)));
            let way = if matchup.post.is_some() { Text::GameByLink } else { Text::OnlineGame };
            details.extend(matchup.is_online().then(|| language.say(way)));
            details.extend([
                language.rule_name(matchup.game.rule()),
                language.move_count(matchup.game.moves().count()),
            ]);
            (language.heading(matchup), details, language.result(matchup))
        },
    );
    let begun = language.date(&cx.date(entry.stored.created));
    let date = match &entry.stored.imported {
        Some(file) if file.date.is_empty() => language.fill(Text::AddedOn, &[&begun]),
        Some(file) => language.date(&file.date),
        None => begun,
    };
    let board = matchup
        .as_ref()
        .map_or_else(|| Board::new(gomoku::rules::Size::default()), |it| it.game.board().clone());
    let rival = rival(&entry.stored.seats);
    let is_win = rival.is_some_and(|it| entry.stored.result == it.0.to_string());
    let stars = Stars::for_win(entry.stored.help);
    let command = if ticked.is_some() {
        format!("tick:{id}")
    } else {
        let post = entry.stored.open_post().map(|it| Route::Post(it.id()));
        format!("go:{}", post.unwrap_or(Route::Replay(id.clone())))
    };
    let title = entry
        .stored
        .imported
        .as_ref()
        .map(|it| it.title.clone())
        .filter(|it| !it.is_empty() && *it != pairing && !details.contains(it));
    let more = matchup.as_ref().and_then(|it| language.ending(it)).into_iter().chain(title);
    let more = more.map(|it| format!(" · {it}")).collect::<Vec<_>>().concat();
    thumbnail::view(&board, row)
        .shown(".portrait", rival.is_some())
        .attribute(".portrait use", "href", &rival.map_or("#chick", |it| character(it.1).portrait))
        .shown(".stars", is_win)
        .attribute(".stars", "data-lit", &stars.lit())
        .attribute(".open", "data-command", &command)
        .attribute_if_any(".open", "aria-pressed", ticked)
        .shown(".delete", ticked.is_none())
        .attribute(".resume", "data-command", &format!("resume:{id}"))
        .attribute(".delete", "data-command", &format!("delete:{id}"))
        .attribute(".delete", "aria-label", &language.fill(Text::DeleteGame, &[&pairing]))
        .text_if_any(
            ".resume",
            matchup
                .filter(|it| !it.is_over() && it.is_played_here() && ticked.is_none())
                .map(|_| language.say(Text::Continue)),
        )
        .text(".players", pairing)
        .text(".result", result)
        .text(".date", date)
        .text(".details", details.join(" · "))
        .text(".more", more)
}
